"""What a rule module of somebody else's can do through the hooks."""

import pytest

from tankery.records.base import Fixed
from tankery.records.events import Initiative, Shot
from tankery.records.orders import Order
from tankery.records.state import Result
from tankery.rules import modules
from tankery.rules.aim import take_aim
from tankery.rules.fog import view_of
from tankery.rules.happenings import TurnEnds
from tankery.rules.hooks import Module, Slot
from tankery.rules.movement import speed
from tankery.rules.odds import shot_odds
from tankery.rules.turn import resolve
from tests import builders
from tests.rules.cases import ForcedDice


class Clock(Fixed, frozen=True):
    hour: int = 0


CLOCK = Slot("dusk", Clock)


class Dusk(Module):
    name = "dusk"
    match_slot = Clock

    def on(self, battle, happening):
        if isinstance(happening, TurnEnds):
            CLOCK.change(battle.state, hour=CLOCK.of(battle.state).hour + 1)

    def terms(self, state, roll, occasion):
        return {"gloom": -1} if roll in ("shot", "initiative", "damage", "move") else {}

    def result(self, state, playing):
        return Result(None, "turn limit") if CLOCK.of(state).hour == 2 else None


@pytest.fixture
def state(monkeypatch):
    monkeypatch.setitem(modules.IN_PLAY, ("dusk",), (Dusk(),))
    units = builders.unit("Abel", "Red", "E8"), builders.unit("Misha", "Blue", "E4", "S")
    return builders.match(*units, modules=["dusk"], fog=True)


def quiet_turn(state):
    return resolve(state, [Order(unit.name, targets=()) for unit in state.units], ForcedDice({})).state


def test_a_module_keeps_its_own_state_of_the_match_and_can_end_it(state):
    first = quiet_turn(state)
    assert (state.modules, first.modules, first.result) == ({}, {"dusk": {"hour": 1}}, None)
    assert view_of(first, "Red").modules == {}
    assert quiet_turn(first).result == Result(None, "turn limit")


def test_one_hook_reaches_the_dice_the_odds_and_the_move(state):
    aim = take_aim(state, *state.units)
    # Gunnery 4, less 1, against medium range 2: one die + 1 beats another 21 times in 36.
    assert str(shot_odds(state, aim).hit) == "7/12"
    assert (aim.value, speed(state, state.units[0])) == (5 - 1, 4 - 1)

    dice = ForcedDice({"abel/shot/misha": 2, "abel/difficulty/misha": 3})
    events = resolve(state, [Order("Misha", targets=())], dice).events
    (shot,) = (event for event in events if isinstance(event, Shot))
    assert (shot.hit, shot.terms, shot.factors) == (False, {"gloom": -1}, {"medium": 2, "gloom": 1})
    assert {event.skill for event in events if isinstance(event, Initiative)} == {3}
