"""The two example campaigns, played from their order files as a GM would."""

import json
from pathlib import Path

import msgspec
import pytest
import yaml
from click.testing import CliRunner

from tankery.cli import main
from tankery.rules.modules import MODULES


def tankery(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def played(example, root):
    """Each turn's result. The dice are real, so only what no die decides can be asserted."""
    tankery("new", root, "--example", example)
    tankery("check", "-C", root)
    tankery("start", "-C", root)
    turns = [
        json.loads(tankery("turn", "-C", root, "--json", *sorted(folder.glob("*.txt"))))
        for folder in sorted((root / "orders").iterdir())
    ]
    tankery("verify", "-C", root)
    return turns


@pytest.mark.parametrize(
    ("example", "places", "happens", "told"),
    [
        (
            "rally",
            {"Biscuit": "D14", "Comet": "I14", "Flea": "P10", "Dray": "D3", "Skip": "M4", "Midge": "A5"},
            {"air", "bog_check", "halt", "turret", "shot"},
            "over the rise|leaps the crest",
        ),
        (
            "striders",
            {
                "Docker": "H10",
                "Stilts": "C11",
                "Peewit": "K14",
                "Dobbin": "D3",
                "Scarab": "K1",
                "Porter": "H5",
            },
            {"action", "melee", "shot"},
            "Scarab sidesteps to K1",
        ),
    ],
)
def test_an_example_plays(example, places, happens, told, tmp_path):
    turns = played(example, tmp_path / example)
    assert {unit["name"]: unit["at"] for unit in turns[0]["units"]} == places
    assert happens <= {event["type"] for turn in turns for event in turn["events"]}
    report = tankery("report", 1, "-C", tmp_path / example)
    assert any(words in report for words in told.split("|"))


@pytest.mark.parametrize("name", ["momentum", "walkers"])
def test_the_manual_gives_every_setting_with_its_default(name):
    page = (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8")
    listed = yaml.safe_load(page.split(f"`rules.options.{name}`:\n\n```yaml")[1].split("```")[0])
    assert listed == json.loads(msgspec.json.encode(MODULES[name].settings()))
