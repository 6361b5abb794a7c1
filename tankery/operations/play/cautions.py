"""What a GM would want to be told of a turn's orders, though they read cleanly."""

from collections.abc import Iterator, Sequence
from copy import copy
from datetime import datetime

from tankery.operations.clock import now, shown
from tankery.records.campaign import Settings
from tankery.records.orders import AT_WILL, Order
from tankery.records.problems import Problem, note
from tankery.records.state import State, View
from tankery.rules.aim import take_aim
from tankery.rules.driving import wanted_facing
from tankery.rules.fog import view_of
from tankery.rules.movement import plan_move
from tankery.rules.victory import flag_bearers

_CANNOT = {
    "not in sight": ("see", 'With "else at will" it would fire at whatever it can see.'),
    "out of range": ("reach", "Its weapon's range is too short."),
    "out of arc": ("bring its gun to bear on", "It does not turn unless it is told to."),
}


def default_flags(state: State, orders: Sequence[Order]) -> Iterator[Problem]:
    named = [order.unit for order in orders if state.deploying and order.task("flag")]
    for unit in flag_bearers(state, named):
        yield note(f"{unit.team} has named no flag tank, so {unit.name} carries the flag.", unit=unit.name)


def on_silence(saved: datetime | None, deadline: datetime | None, settings: Settings) -> Iterator[Problem]:
    """Whether saving the pages again could bring the missing orders."""
    if deadline is None or now() < deadline:
        return
    if saved:
        side = "before the deadline, which has now passed" if saved < deadline else "after the deadline"
        yield note(f"These pages were saved {shown(saved, settings)}, {side}.")
    if saved is None or saved >= deadline:
        yield note(
            "If a player has left, `tankery gm player NAME bot` has a bot play for them. "
            "`bot_after` under rules does that by itself."
        )


def likely_wasted(state: State, orders: Sequence[Order]) -> Iterator[Problem]:
    """Shots and duels that will fail unless the enemy moves, judged by what the unit's side knows."""
    for team in state.teams if not state.deploying else ():
        view = view_of(state, team.name)
        own = {unit.name for unit in view.units if unit.team == team.name}
        for order in orders:
            if order.unit in own and not order.by_bot and (why := _hindrance(view, order)):
                yield note(why, unit=order.unit)


def _hindrance(view: View, order: Order) -> str | None:
    names = () if order.indirect or AT_WILL in (order.targets or ()) else order.targets or ()
    unit, rival = copy(view.unit(order.unit)), view.unit(order.circle or "")
    if unit is None or not (names or rival):
        return None
    for step in plan_move(view, unit, order).steps[-1:]:
        unit.at, unit.facing = step.tile, step.facing
    if rival and view.map.height(unit.at) != view.map.height(rival.at):
        return f"{unit.name} cannot circle {rival.name} while they are on different levels."
    unit.facing = wanted_facing(view, unit, order.face, order.face_unit) or unit.facing
    aims = [target and take_aim(view, unit, target, order) for target in map(view.unit, names)]
    if not aims or not all(isinstance(aim, str) and aim in _CANNOT for aim in aims):
        return None
    cannot, advice = _CANNOT[str(aims[0])]
    return f"From {unit.at}, {unit.name} cannot {cannot} {' or '.join(names)} as things stand. {advice}"
