"""The example through the command line, the odds against men, careers, reports and the manual."""

import json
from fractions import Fraction
from pathlib import Path

import msgspec
import pytest
import yaml

from tankery.records.orders import Order, Task
from tankery.render.story import paragraphs
from tankery.rules.aim import take_aim
from tankery.rules.modules import MODULES
from tankery.rules.odds import shot_odds
from tankery.rules.turn import resolve
from tankery.seasons.careers import tally
from tests import builders
from tests.render.turns import play
from tests.rules.cases import ForcedDice
from tests.rules.combined import kind, man
from tests.rules.test_vehicle_examples import played, tankery


def test_the_example_plays(tmp_path):
    root = tmp_path / "example"
    turns = played("combined-arms", root)
    places = {unit["name"]: unit["at"] for unit in turns[0]["units"]}
    assert [places[name] for name in ("Sable", "Novak", "Garrick", "Zelenka")] == ["C6", "F5", "H11", "I4"]
    assert {"climb", "ride", "posture", "shot"} <= {
        event["type"] for turn in turns for event in turn["events"]
    }
    assert "Badgers go at the double to" in tankery("report", 1, "-C", root)


def test_a_squad_deploys_by_post_round_one_tile(tmp_path):
    root = tmp_path / "example"
    tankery("new", root, "--example", "combined-arms")
    (root / "matches/tannery/match.yaml").write_text(
        "format: 1\nmap: {size: 12x12}\nzones: {Fellside Yeomanry: A9-L12}\n"
        "deploy: {Foxes: {}, Wagon: {}, Sable: {aboard: Wagon}, Tinker: {at: A1}}\n",
        "utf-8",
    )
    (root / "Ottoline.txt").write_text("Foxes: deploy at E11.\nWagon: deploy at K12.", "utf-8")
    tankery("start", "-C", root)
    turn = json.loads(tankery("turn", "-C", root, "--json", root / "Ottoline.txt"))
    places = {unit["name"]: unit["at"] for unit in turn["units"]}
    assert places["Sable"] == places["Wagon"] == "K12"
    assert {places[name] for name in ("Garrick", "Ibbotson", "Tembo", "Quill", "Lavery")} < {
        column + row for column in "DEF" for row in ("10", "11", "12")
    }


HIT = Fraction(26, 36)  # gunnery 4 at medium range
HIT_PRONE = Fraction(15, 36)  # as a man with two wounds is


@pytest.mark.parametrize(
    ("shooter", "target", "stage", "knockout"),
    [
        ("rifleman", "rifleman", 1, 0),
        ("rifleman", "rifleman", 3, HIT_PRONE),
        ("machine gunner", "rifleman", 1, HIT**3),
        ("machine gunner", "rifleman", 3, 1 - (1 - HIT_PRONE) ** 3),
        ("machine gunner", "commando", 1, 0),
        ("machine gunner", "Field car", 1, HIT**3),
        ("M3 Stuart", "rifleman", 1, HIT / 2),
        ("M3 Stuart", "commando", 1, HIT / 3),
        ("M3 Stuart", "Lorry", 1, HIT / 2),
    ],
)
def test_the_odds_of_a_knock_out(shooter, target, stage, knockout):
    ours = builders.unit("Abel", "Red", "A1", "S", kind(shooter))
    theirs = builders.unit("Zed", "Blue", "A5", model=kind(target))
    theirs.crew[0].stage = stage
    state = builders.match(ours, theirs, modules=["soldiers"])
    odds = shot_odds(
        state, take_aim(state, ours, theirs, Order("Abel", tasks=(Task("weapon", what="main gun"),)))
    )
    hit = HIT if stage == 1 else HIT_PRONE
    assert (odds.hit, odds.glance + odds.damage + odds.critical, odds.knockout) == (hit, hit, knockout)


def test_a_crewman_on_foot_keeps_his_career_and_is_no_unit_of_his_own():
    state = builders.match(
        builders.unit("Robin", "Red", "E8"),
        builders.unit("Wren", "Red", "L12"),
        man("Zed", "Blue", "E4"),
        modules=["soldiers"],
    )
    state.unit("Robin").crew[1].name = "Ilse"
    misses = {"robin/shot/zed": 1, "robin/difficulty/zed": 6}
    turns = [
        ({"Robin": {"targets": ("Zed",), "ammo": "AP"}}, misses),
        ({"Robin": {"tasks": (Task("bail out"),)}}, {}),
        (
            {"Zed": {"to": "E5", "targets": ("Ilse",)}},
            {"zed/shot/robin-ilse": 6, "zed/difficulty/robin-ilse": 1},
        ),
    ]
    events = []
    for told, dice in turns:
        orders = [Order(unit.name, **{"targets": ()} | told.get(unit.name, {})) for unit in state.units]
        state, happened, _ = resolve(state, orders, ForcedDice(dice))
        events += happened
    careers = tally(state, events)
    ilse = next(person for person in careers.people if person.id == "robin.gunner")
    assert (ilse.unit, ilse.shots, ilse.wounds) == ("Robin", 1, 1)
    assert [unit.name for unit in careers.units] == ["Robin", "Wren", "Zed"]


def test_the_report_sums_a_squad_up():
    men = [man(f"Man {n}", "Red", f"{column}9", squad="Foxes") for n, column in enumerate("CDEF")]
    state = builders.match(*men, builders.unit("Tiger", "Blue", "L1"), modules=["terrain", "soldiers"])
    tasks = (Task("double"), Task("stance", what="prone"))
    record = play(state, Order("Tiger", targets=()), *(Order(one.name, to="C2", tasks=tasks) for one in men))
    assert paragraphs(record, state, None) == [
        "Red: The men of Foxes go at the double to C5, D5, E5 and F5. Four men of Foxes go prone.",
        "Four men of Foxes have no shot (they went at the double).",
    ]


@pytest.mark.parametrize("name", ["terrain", "soldiers"])
def test_the_manual_gives_every_setting_with_its_default(name):
    def listed(page, heading):
        text = (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text("utf-8")
        return yaml.safe_load(text.split(f"{heading}:\n\n```yaml")[1].split("```")[0])

    given = listed(name, f"`rules.options.{name}`") | listed("soldiers", "under either")
    settings = MODULES[name].settings
    assert set(given) == set(settings.__struct_fields__)
    assert msgspec.convert(given, settings) == settings()
