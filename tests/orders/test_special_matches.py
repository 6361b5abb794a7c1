"""Fog, deployment by post, squads and the rule modules' words."""

import pytest
from msgspec import structs

from tankery.orders.acts import Work
from tankery.orders.discourse.post import hear
from tankery.orders.text.scene import Scene, Speaker
from tankery.records.orders import Task
from tankery.records.state import Sighting
from tankery.rules.fog import whole
from tankery.rules.modules import MODULES, hooks_for
from tests.builders import drawn_map, match, unit
from tests.orders.table import given, order_of, questions, reading, skirmish, understood

WALL = "..... ..... TTTTT ..... ....."


def foggy(viper_at):
    units = unit("Heron", "Blue", "C5"), unit("Viper", "Red", viper_at, "S", flag=True)
    return match(*units, map=drawn_map(WALL), fog=True)


@pytest.mark.parametrize(
    "text",
    [
        "fire at whatever is on B1",
        "shoot the tank on B1",
        "shoot Viper on B1",
        "toward Viper",
        "face Viper",
        "circle Viper",
        "move to B1",
        "B1",
        "shoot their flag tank",
        "shoot Viper",
    ],
)
def test_a_reading_under_fog_is_the_same_wherever_the_enemy_hides(text):
    assert reading(f"blue: {text}", state=foggy("B1")) == reading(f"blue: {text}", state=foggy("E2"))
    ruling = [f"Heron: {text}"]
    assert reading(state=foggy("B1"), typed=ruling) == reading(state=foggy("E2"), typed=ruling)


def test_under_fog_the_gm_still_orders_both_sides_at_once():
    state = foggy("B1")
    read = reading(state=state, typed=["Heron: C4, fire at Viper. Viper: B2, fire at Heron."])
    assert given(read, state) == "Heron: move to C4, fire at Viper; Viper: move to B2, fire at Heron"


def test_a_hidden_unit_can_be_named_and_is_sought_where_it_was_last_seen():
    state = foggy("B1")
    state.teams[0].sightings = (Sighting("Viper", "Red", "Test Tank", "E4", "S", 1),)
    order = order_of(reading("blue: toward Viper, shoot Viper", state=state), "Heron")
    assert (order.to, order.targets) == ("E4", ("Viper",))


@pytest.fixture
def deploying():
    state = skirmish()
    zone = tuple(f"{column}{row}" for column in "ABCDEFGHIJKL" for row in (10, 11, 12))
    state.map = structs.replace(state.map, zones={"Blue": zone})
    state.deploying = ("Badger", "Otter", "Stoat")
    return state


def test_players_deploy_by_post(deploying):
    read = reading(
        "blue: Otter at C12 facing north-east, flag. Badger on D10, E.", state=deploying, overdue=False
    )
    assert given(read, deploying) == "Badger: deploy at D10, face E; Otter: deploy at C12, face NE, flag"
    assert [problem for problem in read.problems if problem.blocking] == []


def test_a_tile_outside_the_zone_is_illegal_and_the_nearest_is_offered(deploying):
    (problem,) = questions(reading("blue: Otter at C8", state=deploying))
    assert (problem.kind, problem.candidates) == ("illegal", ("Otter: deploy at C10",))
    assert "already placed" in questions(reading("una: J9", state=deploying))[0].message


def test_a_side_has_one_flag(deploying):
    post = "blue: Otter at C12, flag. Stoat at E12, flag."
    (problem,) = questions(reading(post, state=deploying))
    assert "cannot both carry the flag" in problem.message
    read = reading(post, state=deploying, typed=problem.candidates)
    assert (order_of(read, "Stoat").to, order_of(read, "Stoat").tasks, questions(read)) == ("E12", (), [])


def with_squads(**rules):
    state = skirmish(**rules)
    for name in ("Otter", "Stoat"):
        state.unit(name).squad = "First Section"
    for name in ("Viper", "Wasp"):
        state.unit(name).squad = "Jackals"
    return state


def test_a_squads_name_gives_each_man_the_same_order():
    assert understood("blue: First Section to G9, fire at the Jackals", state=with_squads()) == (
        "Otter: move to G9, fire at Viper, else Wasp; Stoat: move to G9, fire at Viper, else Wasp"
    )


def test_a_squad_is_approached_by_its_nearest_man():
    assert order_of(reading("una: toward the Jackals", state=with_squads()), "Heron").to == "I3"


@pytest.mark.parametrize(
    ("text", "to", "tasks"),
    [
        ("J8 at the double", "J8", (Task("double"),)),
        ("sprint to J8", "J8", (Task("double"),)),
        ("don't go at the double, move to J8", "J8", ()),
        ("I'll double check the map tonight", None, ()),
    ],
)
def test_a_modules_words_are_read_where_it_is_on(text, to, tasks):
    read = reading(f"una: {text}", state=skirmish(modules=["momentum"]))
    order = order_of(read, "Heron")
    assert (order.to, order.tasks, questions(read)) == (to, tasks, [])


def test_a_modules_objection_is_a_question_and_leaves_the_rest():
    read = reading("una: J9, brace", state=skirmish(modules=["walkers"]))
    assert [problem.kind for problem in questions(read)] == ["illegal"]
    assert given(read) == "Heron: move to J9"


def test_every_modules_phrase_is_heard():
    state = skirmish(modules=list(MODULES))
    speaker = Speaker(Scene(whole(state)), "una", ["Heron"])
    arguments = {
        "enemy": "Wasp",
        "friend": "Otter",
        "unit": "Wasp",
        "number": "1",
        "facing": "NE",
        "tile": "J9",
        None: "",
    }
    deaf = [
        text
        for phrase in hooks_for(state.rules).phrases
        if not phrase.on_foot
        for text in (f"Heron: {says} {arguments[phrase.takes]}" for says in phrase.says)
        if not any(isinstance(said.act, Work) and not said.query for said in hear(text, speaker).said)
    ]
    assert deaf == []


def test_a_man_who_runs_goes_at_the_double_and_a_tank_just_moves():
    state = skirmish(modules=["soldiers"])
    assert understood("una: run to J9", state=state) == "Heron: move to J9"
    state.units[3].model = structs.replace(state.units[3].model, locomotion="foot")
    said = hear("run to J9", Speaker(Scene(whole(state)), "una", ["Heron"])).said
    assert Work(Task("double"), "pace") in [one.act for one in said]


def test_where_pace_and_turret_are_orders_they_are_not_lost():
    state = skirmish(modules=["momentum"])
    assert order_of(reading("una: go with full speed to the ridge", state=state), "Heron").task("double")
    assert questions(reading("una: J9, turret pointing at the mill", state=state))


def test_the_rest_of_the_squad_is_not_the_rest_of_the_force():
    state = skirmish()
    state.units[0].squad = state.units[1].squad = "Scouts"
    meant = "Badger: hold, fire at Wasp; Otter: hold, fire at Viper"
    assert understood("blue: Badger shoots Wasp, the rest of the squad shoot Viper", state=state) == meant
