from datetime import UTC, datetime

import msgspec
import pytest

from tankery.records import grid
from tankery.records.events import Move
from tankery.records.orders import Order, Task
from tankery.records.problems import Problem
from tankery.records.turn import DiceProof, Record, Ruling
from tankery.rules.dice import SCHEME, KeyedDice
from tankery.rules.fog import record_for, view_of
from tankery.rules.turn import resolve
from tests import builders
from tests.builders import unit
from tests.rules.skirmishes import random_order, random_orders, skirmish

COPSE = builders.drawn_map("....... ....... ..TTT.. ....... .......")


def play(state, *orders):
    """Everyone without an order holds fire."""
    given = {order.unit: order for order in orders}
    orders = tuple(given.get(unit.name) or Order(unit.name, targets=()) for unit in state.units)
    outcome = resolve(state, orders, KeyedDice(b"fog", "salt"))
    return Record(
        rules_version=1,
        turn=outcome.state.turn,
        resolved=datetime(2026, 1, 1, tzinfo=UTC),
        orders=orders,
        dice=DiceProof(SCHEME, "c", "secret", "salt", "n", tuple(outcome.rolls)),
        events=tuple(outcome.events),
        state=outcome.state,
    )


def ambush(*more, misha="D1"):
    return builders.match(unit("Abel", "Red", "D5"), unit("Misha", "Blue", misha), *more, map=COPSE, fog=True)


def of_type(record, kind):
    return [event for event in record.events if event.type == kind]


def names(view):
    return [unit.name for unit in view.units]


def test_a_side_sees_what_its_units_see_and_the_public_what_all_see():
    state = ambush(unit("Sasha", "Blue", "G5"))
    assert names(view_of(state, "Red")) == ["Abel", "Sasha"]
    assert names(view_of(state, "Blue")) == ["Abel", "Misha", "Sasha"]
    assert names(view_of(state, None)) == ["Abel", "Sasha"]
    assert [listing.name for listing in view_of(state, "Red").roster] == ["Misha"]


def test_a_unit_that_drives_out_of_sight_is_remembered_where_it_was_last_seen():
    record = record_for(play(ambush(misha="G5"), Order("Misha", via=("G3",), to="F2", targets=())), "Red")
    (move,) = of_type(record, "move")
    assert (move.start, move.path, move.to) == ("G5", ["G4", "G3"], None)
    assert [(seen.unit, seen.at) for seen in record.state.team("Red").sightings] == [("Misha", "G3")]
    assert names(record.state) == ["Abel"]


def test_an_unseen_shot_tells_only_its_direction():
    howitzer = builders.model(gun={"ammo": {"HE": 0}, "indirect": True})
    state = ambush(unit("Sasha", "Blue", "G5"), unit("Tom", "Blue", "C1", model=howitzer))
    state.unit("Abel").model = builders.model(armour={"front": 50, "side": 50, "rear": 50, "top": 50})
    record = play(state, Order("Tom", targets=("Abel",), indirect=True))
    for told in (record_for(record, "Red"), record_for(record, None)):
        assert [(event.unit, event.direction) for event in of_type(told, "incoming")] == [("Abel", "N")]
        assert b"Tom" not in msgspec.json.encode(told.events)
    assert of_type(record_for(record, "Blue"), "incoming") == []
    assert of_type(record_for(record, None, reveal=True), "incoming") == []


def test_driving_into_an_unseen_tank_stops_the_move_and_reveals_it():
    record = record_for(play(ambush(misha="D2"), Order("Abel", to="D1", targets=())), "Red")
    assert record.state.unit("Abel").at == "D3"
    assert [(event.other, event.at) for event in of_type(record, "reveal")] == [("Misha", "D2")]
    assert record.state.unit("Misha").at == "D2"


def test_a_wreck_once_seen_stays_on_the_map():
    state = ambush(unit("Sasha", "Blue", "G3", out="exploded"))
    state = play(play(state).state, Order("Abel", to="A3", targets=())).state
    assert not state.map.sees("A3", "G3")
    assert "Sasha" in names(view_of(state, "Red"))


def test_the_dice_and_the_enemys_orders_wait_for_the_end_of_the_match():
    during = record_for(play(ambush()), "Red")
    assert (during.dice.secret, during.dice.salt, during.dice.rolls) == (None, None, ())
    assert [order.unit for order in during.orders] == ["Abel"]
    last = play(ambush(), Order("Abel", tasks=(Task("surrender"),)))
    assert record_for(last, None) == last


def test_states_that_differ_only_in_what_is_hidden_look_the_same():
    compared = 0
    for seed in range(80):
        state, chance = skirmish(seed, units=2, size=12, ground="..TT", teams=("Red", "Blue"), fog=True)
        orders = random_orders(state, chance)
        shown = [seen for _ in range(8) if (seen := _with_a_lurker(state, orders, chance))]
        compared += max(0, len(shown) - 1)
        assert all(seen == shown[0] for seen in shown), seed
    assert compared > 60


def _with_a_lurker(state, orders, chance):
    """What Red and the public are shown with one more Blue tank, if it stays out of everyone's way."""
    state = state.copy()
    lurker = unit("Lurker", "Blue", chance.choice(list(state.map.ground)), chance.choice(grid.FACINGS))
    lurker.fuel, lurker.damage.fire = chance.randint(1, 3), chance.choice(["none", "none", "engine"])
    if state.occupant(lurker.at):
        return None
    state.units.append(lurker)
    order = msgspec.structs.replace(random_order(state, lurker, chance), indirect=False, tasks=())
    outcome = resolve(state, [*orders, order], KeyedDice(b"fog", "salt"))
    trodden = {tank.name: {tank.at} for tank in state.units}
    for event in outcome.events:
        if isinstance(event, Move):
            trodden[event.unit] |= set(event.path)
    for tank in state.units[:-1]:
        for tile, other in ((a, b) for a in trodden["Lurker"] for b in trodden[tank.name]):
            if grid.distance(tile, other) <= 2 or (tank.team == "Red" and state.map.sees(tile, other)):
                return None
    record = play(state, *orders, order)
    if record.state.result or not record.state.unit("Lurker").hands:
        return None
    return [msgspec.json.encode(record_for(record, side)) for side in ("Red", None)]


@pytest.mark.parametrize("side", ["Red", None])
def test_a_view_holds_no_standing_order_of_the_enemy(side):
    state = ambush(unit("Sasha", "Blue", "G5", standing_order="wait at G1", last_order="hold"))
    sasha = view_of(state, side).unit("Sasha")
    assert (sasha.standing_order, sasha.last_order) == (None, None)


def test_the_tile_that_an_enemy_lost_in_deployment_is_not_told():
    state = ambush(unit("Sasha", "Blue", "A1"), misha="F2")
    state.deploying = ("Sasha",)
    state.map = msgspec.structs.replace(state.map, zones={"Blue": ("F2", "G4")})
    record = play(state, Order("Sasha", to="F2"))
    assert [event.wanted for event in of_type(record_for(record, "Blue"), "deploy")] == ["F2"]
    assert [event.wanted for event in of_type(record_for(record, "Red"), "deploy")] == [None]


def test_a_side_is_not_told_of_the_enemys_troubles():
    state = ambush()
    state.unit("Abel").player, state.unit("Misha").player = "rosa", "bert"
    record = msgspec.structs.replace(
        play(state),
        notes=(Problem("illegal", "Z9 is off the map.", unit="Misha", author="an alias of bert"),),
        rulings=(Ruling("edit", "Blue's turns held", team="Blue"), Ruling("force", "1 unsettled problem")),
    )
    record.state.missed = {"bert": 2}
    for side in ("Red", None):
        told = record_for(record, side)
        assert (told.notes, told.rulings, told.state.missed) == ((), (), {})
    told = record_for(record, "Blue")
    assert (told.notes, told.state.missed) == (record.notes, {"bert": 2})
    assert [ruling.kind for ruling in told.rulings] == ["edit", "force"]


def test_the_public_report_does_not_tell_a_side_that_a_hidden_enemy_watched_it():
    state = ambush(unit("Cain", "Red", "G4", out="exploded"))
    state.unit("Abel").at = "C4"
    record = play(state, Order("Abel", via=("A4",), to="B5", targets=()))
    red, blue, public = (record_for(record, side) for side in ("Red", "Blue", None))
    assert [move.unit for move in of_type(blue, "move")] == ["Abel"]
    assert (names(red.state), names(blue.state)) == (["Abel", "Cain"], ["Misha", "Cain"])
    assert (public.events, names(public.state)) == ((), [])


def test_the_public_report_does_not_tell_of_a_third_sides_hidden_watcher():
    wreck = unit("Cain", "Red", "G4", out="exploded")
    state = ambush(wreck, unit("Gecko", "Green", "D1"), misha="A5")
    assert all("Cain" in names(view_of(state, side)) for side in ("Red", "Blue", "Green"))
    assert "Gecko" not in names(view_of(state, "Red"))
    assert names(view_of(state, None)) == []


def test_a_unit_in_sight_does_not_name_the_hidden_one_that_it_fears():
    state = ambush(unit("Sasha", "Blue", "G5"), unit("Gecko", "Green", "D2"))
    for dreaded, shown in (("Gecko", {}), ("Abel", {"afraid_of": "Abel"})):
        state.unit("Sasha").modules = {"walkers": {"afraid_of": dreaded, "broken": True}}
        assert view_of(state, "Red").unit("Sasha").modules == {"walkers": {"broken": True, **shown}}
        assert view_of(state, "Blue").unit("Sasha").modules["walkers"]["afraid_of"] == dreaded
