"""Players' own words for momentum and walkers, through the order reader."""

import pytest

from tankery.orders.notation.write import write_order
from tankery.orders.read import read_orders
from tankery.records.campaign import Forum, Settings
from tankery.records.orders import Order, Task
from tankery.records.posts import Post
from tankery.rules.condition import condition, decisions
from tankery.rules.fog import whole
from tankery.rules.modules import MODULES, hooks_for
from tests import builders
from tests.rules.vehicles import walker

STRIDER = walker(2, arms=1, mount="shoulder", transforms="wheeled")


def field(model=STRIDER, **slots):
    abel = builders.unit("Abel", "Red", "E8", model=model, modules=slots)
    map = builders.drawn_map("......... " * 7 + "....T#... " + "......... " * 3)
    return builders.match(
        abel, builders.unit("Misha", "Blue", "E4", "S"), map=map, modules=["momentum", "walkers"]
    )


def read(text, state):
    reading = read_orders(state, [Post("1", "red", text)], Settings("Test", Forum()))
    return reading.orders[0], [problem for problem in reading.problems if problem.post]


@pytest.mark.parametrize(
    ("text", "to", "tasks"),
    [
        ("at the double to E2", "E2", [Task("double")]),
        ("We'll sprint for e2", "E2", [Task("double")]),
        ("full speed ahead", "E6", []),
        ("full speed ahead at the double", "E4", [Task("double")]),
        ("advance to E2", "E2", []),
        ("stop dead", None, [Task("hard stop")]),
        ("dig out and fire at Misha", None, [Task("get free")]),
        ("traverse the turret to the north-east", None, [Task("turret", what="NE")]),
        ("turret left", None, [Task("turret", what="left")]),
        ("point the turret at Misha", None, [Task("turret", unit="Misha")]),
        ("repair the turret", None, [Task("repair", what="turret")]),
        ("sidestep left", None, [Task("sidestep", what="left")]),
        ("sidestep west", None, [Task("sidestep", what="W")]),
        ("side-step to D8", "D8", [Task("sidestep")]),
        ("Abel braces, then fires at Misha", None, [Task("brace")]),
        ("don't brace, fire at Misha", None, []),
        ("squat down and hold fire", None, [Task("stance", what="kneeling")]),
        ("stand fast", None, []),
        ("seal the hull", None, [Task("seal")]),
        ("transform into vehicle mode", None, [Task("transform", what="wheels")]),
        ("pick up a club", None, [Task("club")]),
        ("ram Misha", None, [Task("ram", unit="Misha")]),
        (
            "kick Misha and go for the legs",
            None,
            [Task("fight", unit="Misha"), Task("aim blows", what="tracks")],
        ),
        ("break off to E10", "E10", [Task("break off")]),
        ("jump out", None, [Task("bail out", what="fast")]),
        ("bail out", None, [Task("bail out")]),
        ("fix the leg", None, [Task("repair", what="legs")]),
        ("tear free of the wire", None, [Task("tear free")]),
    ],
)
def test_an_order_is_read_and_reads_back(text, to, tasks):
    state = field()
    order, problems = read(text, state)
    assert (order.to, list(order.tasks), problems) == (to, tasks, [])
    again, _ = read(write_order(whole(state), order), state)
    assert (again.to, again.tasks) == (order.to, order.tasks)


ROLLING = {"momentum": {"heading": "N"}}


@pytest.mark.parametrize(
    ("state", "text", "why"),
    [
        (field(builders.model(locomotion="bike")), "reverse 2", "cannot reverse"),
        (field(builders.model(locomotion="skimmer"), **ROLLING), "reverse 2", "cannot back up"),
        (field(builders.model(turret="none")), "turret east", "no turret"),
        (field(builders.model(locomotion="wheeled"), momentum={"bog": "stuck"}), "get free", "for good"),
        (field(builders.TANK), "at the double", "Where is Abel to go"),
        (field(builders.TANK), "sidestep left", "only a walker"),
        (field(builders.TANK), "squat", "only a walker"),
        (field(builders.TANK), "punch Misha", "only a walker"),
        (field(builders.TANK), "ram Misha", "only by a walker, or at one"),
        (field(), "sidestep right", "cannot sidestep into F8"),
        (field(), "sidestep left 2", "one tile"),
        (field(), "sidestep north", "only sideways"),
        (field(walkers={"hurried": True}), "sidestep left", "more than half"),
        (field(), "brace and move to E6", "one or the other"),
        (field(), "fire at Misha and go for the legs", "not in close combat"),
        (field(walker(4)), "transform", "not built to"),
        (field(walkers={"down": "collapsed"}), "squat", "collapsed"),
    ],
)
def test_an_illegal_order_stops_the_turn_and_says_why(state, text, why):
    _, (problem,) = read(text, state)
    assert (problem.kind, problem.blocking) == ("illegal", True)
    assert why in problem.message


def test_no_words_mean_two_things():
    meanings = {}
    for phrase in (*MODULES["momentum"].phrases, *MODULES["walkers"].phrases):
        for words in phrase.says:
            # The same order may be given with its object or without, as "crush the trench" is.
            assert meanings.setdefault((words.lower(), bool(phrase.takes)), phrase) == phrase
            first = meanings.setdefault(words.lower(), phrase)
            assert (first.kind, first.what, first.slot) == (phrase.kind, phrase.what, phrase.slot)


def test_the_map_is_given_heading_turret_and_badges():
    state = field(momentum={"heading": "N", "turret": 2}, walkers={"sealed": True})
    marks = hooks_for(state.rules).marks(state, state.units[0])
    assert (marks.heading, marks.turret, marks.badges) == ("N", "E", ("sealed",))


@pytest.mark.parametrize(
    ("state", "word", "decision"),
    [
        (field(builders.TANK, momentum={"bog": "bogged"}), "bogged", "bogged"),
        (field(walkers={"down": "toppled"}), "toppled", "toppled"),
        (field(walkers={"job": "clear wire", "actions_left": 4}), "clearing wire", "wire"),
        (field(walkers={"legs": [{"number": 1, "harm": "damaged"}]}), "1 bad leg", "repair"),
        (field(walker(2, calibre=90), walkers={"squatting": True}), "squatting", "recoil"),
    ],
)
def test_a_player_is_told_of_trouble_and_what_he_writes_is_legal(state, word, decision):
    abel = state.units[0]
    (found,) = decisions(state, abel)
    assert (condition(state, abel), found.kind) == ([word], decision)
    assert read(found.order or "hold", state)[1] == []


def test_a_bot_with_a_heavy_gun_on_two_legs_stands_and_braces():
    state = field(walker(2, calibre=90))
    order = MODULES["walkers"].advise(state, state.units[0], Order("Abel", to="D7", targets=("*",)))
    assert (order.to, order.tasks) == (None, (Task("brace"),))


def test_a_bot_on_wheels_stops_short_of_soft_ground():
    state = field(builders.model(locomotion="wheeled"), **ROLLING)
    state.units[0].at = "E11"
    assert MODULES["momentum"].advise(state, state.units[0], Order("Abel", to="E8")).to in (
        "E9",
        "D9",
        "F9",
        "D8",
    )
