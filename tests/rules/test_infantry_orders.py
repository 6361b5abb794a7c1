"""Players' own words for men on foot, through the order reader, and what they are told in return."""

import pytest

from tankery.orders.notation.write import write_order
from tankery.orders.read import read_orders
from tankery.records.orders import Order, Task
from tankery.records.posts import Post
from tankery.rules.condition import condition, decisions
from tankery.rules.dice import SeededDice
from tankery.rules.fog import whole
from tankery.rules.modules import MODULES
from tankery.rules.turn import resolve
from tests import builders
from tests.render.turns import settings
from tests.rules.combined import kind, man

DOUBLE = Task("double")
PRONE, KNEEL, STAND = (Task("stance", what=what) for what in ("prone", "kneeling", "standing"))
BULLETS, SHELL = Task("weapon", what="machine gun"), Task("weapon", what="main gun")
EVERY_MODULE = list(MODULES)


def field(modules=EVERY_MODULE):
    picture = "......... " * 5 + "U.......~ " + "......... " + "....R.... " + "......... " * 3
    units = [
        man("Abel", "Red", "E8"),
        man("Baker", "Red", "B10", squad="First Section"),
        man("Cole", "Red", "C10", "medic", squad="First Section"),
        man("Dunn", "Red", "F9", carrier="Cart"),
        builders.unit("Cart", "Red", "F9", model=kind("Lorry")),
        builders.unit("Ironside", "Red", "H10"),
        builders.unit("Wader", "Red", "A7", model=kind("Stevedore")),
        man("Misha", "Blue", "E3", "machine gunner", squad="Wolves"),
        man("Nadia", "Blue", "F3", squad="Wolves"),
        builders.unit("Tiger", "Blue", "H2", "S"),
    ]
    return builders.match(*units, map=builders.drawn_map(picture, floors={"E8": 2}), modules=modules)


def read(text, state):
    reading = read_orders(state, [Post("1", "red", text)], settings())
    orders = [order for order in reading.orders if order.origin == "posted"]
    return orders, [problem.message for problem in reading.problems if problem.post]


@pytest.mark.parametrize("modules", [["soldiers"], ["terrain", "soldiers"], EVERY_MODULE], ids="+".join)
@pytest.mark.parametrize(
    ("text", "to", "targets", "tasks"),
    [
        ("Abel: move to E2", "E2", None, []),
        ("Abel: at the double to E2", "E2", None, [DOUBLE]),
        ("Abel moves to E2 at the double", "E2", None, [DOUBLE]),
        ("Abel, double to E2!", "E2", None, [DOUBLE]),
        ("Abel sprints for e2 and hits the dirt", "E2", None, [DOUBLE, PRONE]),
        ("Abel: north at the double", "E4", None, [DOUBLE]),
        ("Abel: go prone", None, None, [PRONE]),
        ("Abel goes prone and fires at Misha", None, ("Misha",), [PRONE]),
        ("Abel: move to E6, then lie down", "E6", None, [PRONE]),
        ("Abel: move to E6, prone", "E6", None, [PRONE]),
        ("Abel takes a knee, fire at will", None, ("*",), [KNEEL]),
        ("Abel: crawl to E7 and stand up", "E7", None, [STAND]),
        ("Abel: get into position at E6", "E6", None, []),
        ("Ironside: get out of the woods and move to H8", "H8", None, []),
        ("Abel: stand still", None, None, []),
        ("Abel: fire at the machine gunner", None, ("Misha",), []),
        ("Abel: close assault Tiger", None, None, [Task("assault", unit="Tiger")]),
        ("Abel assaults the Wolves", None, None, [Task("assault", unit="Misha")]),
        ("Abel gets into Cart", None, None, [Task("mount", unit="Cart")]),
        ("Abel: board the lorry", None, None, [Task("mount", unit="Cart")]),
        ("Dunn: dismount", None, None, [Task("dismount")]),
        ("Dunn gets out of Cart", None, None, [Task("dismount", unit="Cart")]),
        ("Dunn: dismount to G9 and go prone", "G9", None, [Task("dismount"), PRONE]),
        ("Cart: drop off the troops", None, None, [Task("unload")]),
        ("Cole: give first aid to Abel", None, None, [Task("first aid", unit="Abel")]),
        ("Ironside: machine-gun Misha", None, ("Misha",), [BULLETS]),
        ("Ironside: fire the MG at Nadia", None, ("Nadia",), [BULLETS]),
        ("Ironside: fire at Misha with the machine gun", None, ("Misha",), [BULLETS]),
        ("Ironside: fire at Misha with the main gun", None, ("Misha",), [SHELL]),
        ("Ironside: fire the main gun at Misha", None, ("Misha",), [SHELL]),
        ("Ironside: fire at the Wolves", None, ("Misha", "Nadia"), []),
    ],
)
def test_plain_words(text, to, targets, tasks, modules):
    (order,), problems = read(text, field(modules))
    assert (order.to, order.targets, list(order.tasks), problems) == (to, targets, tasks, [])


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("Abel: go upstairs", Task("floor", what="up")),
        ("Abel climbs to the top floor", Task("floor", what="top")),
        ("Abel: climb to floor 2", Task("floor", what="2")),
        ("Abel: come down a floor", Task("floor", what="down")),
        ("Wader: stomp on Misha", Task("stomp", unit="Misha")),
        ("Wader: crush the trench at A6", Task("flatten", what="A6")),
    ],
)
def test_words_for_floors_and_walkers(text, task):
    (order,), problems = read(text, field())
    assert (order.to, order.tasks, problems) == (None, (task,), [])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Abel: move to I6", "deep water"),
        ("Abel: climb to floor 3", "the top floor at E8 is floor 2"),
        ("Abel: mount Ironside", "it takes no passengers"),
        ("Abel: bail out", "nothing to bail out of"),
        ("Abel: circle Tiger", "only two vehicles can duel"),
        ("Abel: stomp Misha", "no order for a man"),
        ("Dunn: move to A1", 'Write "dismount"'),
        ("Cart: move to F5 and unload the passengers", "It can move or unload"),
        ("Ironside: go prone", "cannot"),
        ("Ironside: dismount", "only men on foot get on and off"),
        ("Ironside: stomp Misha", "only a walker"),
        ("Wader: collapse the trench at B6", "no foxhole, trench or gun pit"),
    ],
)
def test_an_illegal_order_is_questioned(text, told):
    assert told in " ".join(read(text, field())[1])


def test_every_phrase_reads_back_as_its_task():
    state = field()
    doers = {"weapon": "Ironside", "unload": "Cart", "dismount": "Dunn"}
    for module in (MODULES["terrain"], MODULES["soldiers"], *MODULES["soldiers"].brings):
        for phrase in module.phrases:
            other = {"enemy": "Tiger", "friend": "Cart"}.get(phrase.takes)
            task = Task(phrase.kind, what="1" if phrase.takes == "number" else phrase.what, unit=other)
            order = Order(doers.get(phrase.kind, "Abel"), to="E2" if task == DOUBLE else None, tasks=(task,))
            text = write_order(whole(state), order)
            assert [read.tasks for read in read(text, state)[0]] == [(task,)], text


@pytest.mark.parametrize(
    ("text", "tiles"),
    [("move to B5", ["B8", "C8"]), ("two north", ["B8", "C8"]), ("double to B2", ["B6", "C6"])],
)
def test_one_order_moves_a_squad(text, tiles):
    state = field()
    after = resolve(state, read(f"First Section: {text}", state)[0], SeededDice(0)).state
    assert [after.unit(name).at for name in ("Baker", "Cole")] == tiles


def test_a_crew_on_foot_takes_orders_by_its_name():
    state = field()
    state = resolve(state, [Order("Ironside", tasks=(Task("bail out"),))], SeededDice(0)).state
    orders, problems = read("Ironside crew: move to H7", state)
    assert ([state.unit(order.unit).bailed_from for order in orders], problems) == (["Ironside"] * 4, [])


def test_what_a_player_is_shown():
    state = field()
    state.unit("Abel").modules = {"terrain": {"floor": 1}, "soldiers": {"stance": "kneeling"}}
    state.unit("Cole").at, state.unit("Cole").crew[0].stage = "I11", 3
    state.unit("Cart").modules = {"soldiers": {"damage": 2}}
    assert {name: condition(state, state.unit(name)) for name in ("Abel", "Baker", "Cole", "Cart")} == {
        "Abel": ["kneeling", "on floor 1"],
        "Baker": ["leader"],
        "Cole": ["prone", "astray", "badly wounded"],
        "Cart": ["damage 2 of 4", "half speed"],
    }
    assert [(found.kind, found.what) for found in decisions(state, state.unit("Cole"))] == [
        ("astray", "Baker")
    ]
