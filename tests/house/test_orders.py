"""Actions in the players' own words, and the scenarios that teach them."""

import json

import pytest

from tankery.orders.read import read_orders
from tankery.records.campaign import Settings
from tankery.records.orders import Task
from tests.house.matches import state_of
from tests.operations.games import run

RULES = """\
rules:
  preset: sport
  actions:
    dig: {words: [dig in, heap up earth], costs: shot, do: []}
    mortar: {words: [call a stonk], target: tile, do: []}
"""


@pytest.mark.parametrize(
    ("words", "task", "to", "targets"),
    [
        ("Abel digs in.", Task("action: dig"), None, None),
        ("Abel: move to E7 and heap up earth", Task("action: dig"), "E7", None),
        ("Abel: call a stonk on the bridge", Task("action: mortar", what="E5"), None, None),
        ("Abel: ram Misha", Task("action: ram", unit="Misha"), None, None),
        ("Abel: take careful aim at Misha", Task("action: aimed shot"), None, ("Misha",)),
        ("Abel: zigzag to E6", Task("action: evade"), "E6", None),
        ("Abel: drive evasively to E6", Task("action: evade"), "E6", None),
    ],
)
def test_an_action_is_ordered_in_its_words(words, task, to, targets):
    reading = read_orders(state_of(RULES), [], Settings(""), typed=[words])
    order = reading.orders[0]
    assert (order.tasks, order.to, order.targets) == ((task,), to, targets)


@pytest.mark.parametrize(
    ("example", "happening"),
    [
        ("ambush", {"type": "sprung", "unit": "Anvil"}),
        ("escort", {"type": "deed", "action": "hull down"}),
        ("squalls", {"type": "weather", "weather": "rain"}),
    ],
)
def test_a_scenario_plays_from_its_own_orders(tmp_path, example, happening):
    root, events = tmp_path / example, []
    run("new", root, "--example", example)
    run("start", "-C", root)
    for turn in sorted((root / "orders").iterdir()):
        played = json.loads(run("turn", *turn.iterdir(), "--json", "-C", root).stdout)
        events += played["events"]
        if played["result"]:
            break
    assert any(happening.items() <= event.items() for event in events)
