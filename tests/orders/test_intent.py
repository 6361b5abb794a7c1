"""Tiles and targets chosen from a player's intent. The expected ones are worked out from the picture.

   ABCDEFGHIJKL
 1 ............
 2 ....V..W....     V Viper, W Wasp with the flag
 3 ..........M.     M Mammoth
 4 ......#.....     the chapel
 5 ............
 6 ..m.........     the mill
 7 TT.......r..     the ridge
 8 .........r..
 9 ............
10 ...B......H.     B Badger, H Heron
11 .....O.S....     O Otter, S Stoat
"""

import random
from typing import get_args

import pytest
from msgspec.structs import replace

from tankery.orders.intent.situation import Situation
from tankery.orders.intent.targets import choose_targets
from tankery.orders.intent.tiles import choose_tile, in_turn
from tankery.orders.intent.wishes import (
    Description,
    Feature,
    Mark,
    Position,
    Relation,
    Trait,
    UnclearError,
    Where,
)
from tankery.records.orders import Order
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.turn import resolve
from tests.builders import drawn_map, match, model, unit

GROUND = """
    ............
    ............
    ............
    ......#.....
    ============
    ............
    TT..........
    ............
    ............
    ............
    ...........T
    ............
"""
CHAPEL, MILL, RIDGE = Mark(("G4",)), Mark(("C6",)), Mark(("J7", "J8"))
WOODS, ROAD = Mark(feature="woods"), Mark(feature="road")
BADGER, OTTER, HERON, VIPER, WASP = (
    Mark(unit=name) for name in ("Badger", "Otter", "Heron", "Viper", "Wasp")
)


def field(**rules):
    """Every tank moves 4."""
    thin = {"front": 15, "side": 10, "rear": 10, "top": 5}
    return match(
        unit("Badger", "Blue", "D10"),
        unit("Otter", "Blue", "F11", model=model(armour=thin)),
        unit("Stoat", "Blue", "H11", model=model(turret="none")),
        unit("Heron", "Blue", "K10"),
        unit("Viper", "Red", "E2", "S"),
        unit("Wasp", "Red", "H2", "S", flag=True),
        unit("Mammoth", "Red", "K3", "SW", model=model(weight_t=50)),
        map=drawn_map(GROUND, heights={"J7": 1, "J8": 1}),
        **rules,
    )


def situation(name, state=None, order=None, **friends):
    state = state or field()
    view = view_of(state, state.unit(name).team)
    return Situation(view, view.unit(name), order, {key: Order(key, to=to) for key, to in friends.items()})


def tile(name, *wheres, **options):
    return choose_tile(Position(wheres), situation(name, **options))


@pytest.mark.parametrize(
    ("name", "wheres", "sensible"),
    [
        ("Badger", [Where("in", WOODS)], "A7 B7"),
        ("Badger", [Where("in", replace(WOODS, side="E"))], "L11"),
        ("Heron", [Where("in", replace(WOODS, by=MILL))], "B7"),
        ("Stoat", [Where("in", Mark(feature="high ground"))], "J7 J8"),
        ("Heron", [Where("in", Mark(feature="cover"))], "J9 K9 I9 L11"),
        ("Badger", [Where("in", Mark(feature="our edge"))], "A12 B12 C12 D12 E12 F12 G12 H12"),
        ("Viper", [Where("in", Mark(feature="our edge"))], "A1 B1 C1 D1 E1 F1 G1 H1 I1"),
        ("Wasp", [Where("beside", CHAPEL)], "F3 G3 H3 F4 H4"),
        ("Wasp", [Where("side of", CHAPEL, 1, "S")], "G5"),
        ("Badger", [Where("side of", MILL, 2, "E")], "E6"),
        ("Badger", [Where("short of", Mark(("D6",)), 2)], "D8"),
        ("Viper", [Where("behind", CHAPEL)], "F2 G2 H2 E2 F3 G3 H3"),
        ("Heron", [Where("behind", RIDGE), Where("hidden from", WASP)], "J9 J10 K9 K10 K8"),
        ("Viper", [Where("past", ROAD)], "A6 B6 C6 D6 E6 F6 G6 H6 I6"),
        ("Viper", [Where("toward", BADGER), Where("this side of", ROAD)], "D4"),
        ("Viper", [Where("side of", ROAD, way="N"), Where("toward", BADGER)], "D4"),
        ("Otter", [Where("behind", BADGER)], "D11"),
        ("Otter", [Where("in front of", BADGER, 2)], "D8"),
        ("Otter", [Where("side of", BADGER, 1, "left")], "C10"),
        ("Otter", [Where("level with", HERON)], "F10"),
        ("Stoat", [Where("between", BADGER, other=HERON)], "G10 H10"),
        ("Otter", [Where("between", BADGER, other=VIPER)], "D8 D9"),
        ("Wasp", [Where("flank", VIPER, way="E")], "F2 G2 H2 I2 G1 H1 I1 G3 H3 I3"),
        ("Badger", [Where("away from", VIPER)], "A12 B12 C12 D12 E12 F12 G12 H12"),
        ("Badger", [Where("within", VIPER, 5)], "A7 B7 C7 D7 E7 F7 G7 H7"),
        ("Viper", [Where("along", ROAD, way="E")], "I5"),
    ],
)
def test_a_position_is_a_tile_that_a_driver_would_take(name, wheres, sensible):
    assert tile(name, *wheres) in sensible.split()


def test_a_follower_goes_by_where_its_leader_is_ordered():
    assert tile("Otter", Where("follow", BADGER), Badger="D7") in ("C8", "D8", "E8")
    assert tile("Otter", Where("beside", BADGER), Badger="G7") in ("F6", "F7", "F8", "G8", "H8", "H7")


def test_two_units_are_not_sent_to_one_tile():
    first = tile("Heron", Where("in", RIDGE))
    assert {first, tile("Stoat", Where("in", RIDGE), Heron=first)} == {"J7", "J8"}


def test_leaders_are_placed_first_and_a_ring_of_followers_is_broken():
    def follows(mark):
        return Position((Where("follow", mark),))

    assert in_turn({"Otter": follows(BADGER), "Badger": follows(HERON)}) == ["Badger", "Otter"]
    assert sorted(in_turn({"Otter": follows(BADGER), "Badger": follows(OTTER)})) == ["Badger", "Otter"]


def test_reach_comes_before_safety_and_safety_before_nearness():
    def beside_the_house(start, **order):
        map = drawn_map("....... ....... ....... ...#... ....... .......")
        state = match(
            unit("Ours", "Blue", start, model=model(speed_kmh=20)), unit("Foe", "Red", "D1", "S"), map=map
        )
        return tile("Ours", Where("beside", Mark(("D4",))), state=state, order=Order("Ours", **order))

    assert beside_the_house("B5") == "D5"
    assert beside_the_house("A4") == "C4"
    assert beside_the_house("B5", targets=("Foe",)) in ("C4", "C5")


def test_sight_is_gained_and_broken():
    state = field()
    assert not state.map.sees("H2", "D10")
    assert state.map.sees(tile("Badger", Where("sees", WASP)), "H2")
    assert not state.map.sees(tile("Badger", Where("hidden from", VIPER)), "E2")


def test_what_is_not_there_or_lies_two_ways_is_a_question():
    with pytest.raises(UnclearError, match="no water"):
        tile("Badger", Where("in", Mark(feature="water")))
    with pytest.raises(UnclearError, match="No tile"):
        tile("Badger", Where("in", WOODS), Where("beside", CHAPEL))
    with pytest.raises(UnclearError) as asked:
        tile("Viper", Where("side of", CHAPEL, 1, "left"))
    assert asked.value.options == ("H4", "F4")


@pytest.mark.parametrize(
    ("name", "description", "names"),
    [
        ("Heron", Description(traits=("nearest",)), "Mammoth"),
        ("Badger", Description(traits=("flag",)), "Wasp"),
        ("Badger", Description(traits=("heaviest",)), "Mammoth"),
        ("Wasp", Description(traits=("weakest",)), "Otter"),
        ("Wasp", Description(traits=("turretless",)), "Stoat"),
        ("Badger", Description(among=("Viper", "Wasp"), side="left"), "Viper"),
        ("Wasp", Description(side="E"), "Heron"),
        ("Otter", Description(wheres=(Where("behind", CHAPEL),)), "Wasp"),
        ("Wasp", Description(wheres=(Where("near", WOODS),)), "Heron"),
        ("Heron", Description(but=("Wasp",), every=True), "Mammoth Viper"),
    ],
)
def test_a_description_is_the_enemy_that_it_fits(name, description, names):
    assert choose_targets(description, situation(name)) == tuple(names.split())


@pytest.mark.parametrize(
    ("name", "description", "options"),
    [
        ("Badger", Description(traits=("lightest",)), {"Viper", "Wasp"}),
        ("Wasp", Description(side="left"), {"Heron", "Badger"}),
        ("Badger", Description(traits=("damaged",)), set()),
    ],
)
def test_a_description_that_fits_two_or_none_is_a_question(name, description, options):
    with pytest.raises(UnclearError) as asked:
        choose_targets(description, situation(name))
    assert set(asked.value.options) == options


def test_under_fog_no_choice_depends_on_a_hidden_enemy():
    map = drawn_map(
        "........ ........ TTTTTTTT ........ ..#..=.. .....=.. .....=.. ........", heights={"G7": 1}
    )

    def twin(at, facing, flag):
        return match(
            unit("Badger", "Blue", "B8"),
            unit("Otter", "Blue", "E7"),
            unit("Viper", "Red", "H4", "SW"),
            unit("Wasp", "Red", at, facing, flag=flag),
            map=map,
            fog=True,
        )

    def outcome(choose, wish, state):
        try:
            return choose(wish, situation("Badger", state))
        except UnclearError as error:
            return error.why, error.options

    twins, dice = (twin("A1", "S", True), twin("G2", "W", False)), random.Random(1)
    marks = [OTTER, VIPER, WASP, Mark(enemy=Description(traits=("flag",)))]
    marks += [Mark(feature=name) for name in get_args(Feature)]
    wheres = [
        Where(how, mark, dice.choice([None, 1, 3]), dice.choice([None, "N", "left"]))
        for how in get_args(Relation)
        for mark in (WASP, *dice.sample(marks, 5))
    ]
    wishes = [(choose_tile, Position((where,))) for where in wheres]
    wishes += [(choose_targets, Description(wheres=(where,))) for where in wheres]
    wishes += [(choose_targets, Description(traits=(trait,))) for trait in get_args(Trait)]
    outcomes = [[outcome(*wish, state) for wish in wishes] for state in twins]
    assert outcomes[0] == outcomes[1]
    assert sum(isinstance(one, str) for one in outcomes[0]) > 50


def test_a_follower_does_not_cut_across_its_leader():
    state = match(unit("Badger", "Blue", "E8"), unit("Otter", "Blue", "C9"), unit("Viper", "Red", "A1"))
    orders = [
        Order("Badger", to="C6"),
        Order("Otter", to=tile("Otter", Where("follow", BADGER), state=state, Badger="C6")),
    ]
    outcome = resolve(state, orders, SeededDice(1))
    assert [unit.at for unit in outcome.state.units[:2]] == [order.to for order in orders]
    assert "contest" not in [event.type for event in outcome.events]
