"""Who sees whom, at what range and with what odds."""

import heapq
from collections.abc import Sequence
from typing import Any

from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import take_aim
from tankery.rules.odds import shot_odds
from tankery.rules.sight import sees

_MOST_PAIRS = 200  # past this, each unit looks only at its nearest enemies


def sightlines(view: State, lookers: Sequence[Unit]) -> dict[str, Any]:
    targets = [unit for unit in view.units if _on_the_field(view, unit)]
    lookers = _one_for_each_squad([unit for unit in lookers if _on_the_field(view, unit)])
    nearest = max(2, _MOST_PAIRS // max(1, len(lookers)))
    rows, partial = [], False
    for unit in lookers:
        ranges = [
            (view.distance(unit.at, other.at), n)
            for n, other in enumerate(targets)
            if other.team != unit.team
        ]
        partial |= len(ranges) > nearest
        seen = (targets[n] for _, n in heapq.nsmallest(nearest, ranges) if sees(view, unit, targets[n]))
        rows += [_row(view, unit, target) for target in _one_for_each_squad(list(seen))]
    return {"rows": rows, "partial": partial}


def _on_the_field(view: State, unit: Unit) -> bool:
    return not unit.out and not unit.carrier and unit.name not in view.deploying


def _one_for_each_squad(units: Sequence[Unit]) -> list[Unit]:
    first: dict[tuple[bool, str], Unit] = {}
    for unit in units:
        first.setdefault((True, unit.squad) if unit.squad and unit.on_foot else (False, unit.name), unit)
    return list(first.values())


def _row(view: State, unit: Unit, target: Unit) -> dict[str, Any]:
    row = {"unit": unit.name, "target": target.name, "range": view.distance(unit.at, target.at)}
    aim = take_aim(view, unit, target)
    if isinstance(aim, str):
        return row | {"why_not": aim}
    odds = shot_odds(view, aim)
    return row | {
        "why_not": None,
        "side": aim.side if target.model.armour else None,
        "hit": float(odds.hit),
        "damage": float(odds.damage + odds.critical),
        "knockout": float(odds.knockout),
    }
