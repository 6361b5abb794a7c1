import re
from pathlib import Path

import pytest

import tankery
from tests.operations.games import Game, run

MANUAL = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run("new", "club", "--example", "demo")
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1], {})
    printed = capsys.readouterr().out
    assert re.match(r"[1-8] shots in turn 1\n", printed)
    assert printed.endswith("tankery millbrook turn 1 rev 1, part 1 of 2[/size]\nNot played: missing\n")


def test_every_public_name_is_in_the_manual():
    names = [*tankery.__all__, *(name for name in vars(tankery.Match) if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"`\.?{name}\b", MANUAL.read_text("utf-8"))] == []


def test_a_method_returns_what_its_command_prints(tmp_path):
    game = Game(tmp_path / "league")
    match = tankery.Match(game.root)
    match.start()
    assert match.orders(*game.all_to(2)) == game.json("orders", *game.all_to(2))
    assert match.status() == game.json("status")


def test_a_folder_without_a_campaign_is_refused(tmp_path):
    with pytest.raises(tankery.InputError, match=r"no campaign\.yaml"):
        tankery.Match(tmp_path)
