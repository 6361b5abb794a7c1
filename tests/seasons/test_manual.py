"""The manual's cup, run as it is printed."""

import json
import re
import shlex
import shutil
from pathlib import Path

from tests.operations.games import run

MANUAL = (Path(__file__).parents[2] / "docs" / "seasons.md").read_text("utf-8")
BLOCKS = re.findall(r"(?ms)^```\w*\n(.*?)^```", MANUAL.partition("## Formats")[0])


def follow(block, **changes):
    for line in block.splitlines():
        for old, new in changes.items():
            line = line.replace(old, new)
        words = shlex.split(line)
        if words[1] == "turn":
            units = json.loads(run("status", "--json").stdout)["units"]
            loser = next(unit for unit in units if unit["team"] != "Elm Park")
            Path("page1.html").write_text(f"{loser['name']}: surrender", "utf-8")
            words.append("--force")
        said = run(*words[1:]).stdout
    return said


def test_four_schools_go_from_sign_ups_to_a_champion(tmp_path, monkeypatch):
    opening, form, signing, drawing, map, playing, between = BLOCKS
    making, _, posting = opening.splitlines()
    monkeypatch.chdir(tmp_path)
    follow(making)
    monkeypatch.chdir("county")
    shutil.rmtree("matches")
    settings = Path("campaign.yaml").read_text("utf-8")
    Path("campaign.yaml").write_text(re.sub(r"(?m)^teams:\n(  .*\n)+", "teams:\n", settings), "utf-8")
    follow(posting)
    others = [
        f"School: {name} High\nPlayer: {name}\nTank: {name}wood\nVehicle: KV-1"
        for name in ("Ash", "Oak", "Yew")
    ]
    Path("page1.html").write_text("\n".join(["From: eve\n", form, *others]), "utf-8")
    follow(signing)
    follow(drawing)
    Path("maps/moor.yaml").write_text(map, "utf-8")
    follow(playing)
    follow(playing, SF1="SF2", semi="second")
    follow(between)
    assert "Elm Park are the champions" in follow(playing, SF1="F", semi="final")
    assert "Champions: Elm Park" in follow("tankery season show --bbcode")
    run("check")
