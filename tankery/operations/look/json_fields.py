"""The fields of `--json`. Their names are promised: add to them, and never rename one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from tankery.records.orders import Unused
from tankery.records.state import State
from tankery.records.units import Unit

if TYPE_CHECKING:
    from tankery.operations.look.show import Status
    from tankery.operations.play.orders import OrderSheet
    from tankery.operations.play.publish import Played


def status_fields(status: "Status") -> dict[str, Any]:
    return _state_fields(status.view) | {"rulings": status.rulings}


def _state_fields(state: State) -> dict[str, Any]:
    return {
        "match": state.match,
        "turn": state.turn,
        "deadline": state.deadline,
        "units": [_unit_fields(unit) for unit in state.units],
        "result": state.result,
        "missed": state.missed,
    }


def sheet_fields(sheet: "OrderSheet") -> dict[str, Any]:
    return {
        "ready": sheet.ready,
        "deadline": sheet.deadline,
        "orders": sheet.orders,
        "silent": sheet.silent,
        "unused": _unused_fields(sheet.unused),
    }


def _unused_fields(unused: Iterable[Unused]) -> list[dict[str, Any]]:
    return [
        {name: getattr(one, name) for name in ("post", "author", "text", "kind", "unit")} for one in unused
    ]


def played_fields(played: "Played") -> dict[str, Any]:
    record = played.record
    return _state_fields(record.state) | {
        "revision": record.revision,
        "orders": record.orders,
        "unused": _unused_fields(record.unused),
        "rulings": record.rulings,
        "events": record.events,
        "dice": asdict(record.dice) | {"next_commitment": record.dice.next_commitment or None},
        "files": [str(path) for path in played.files],
    }


def _unit_fields(unit: Unit) -> dict[str, Any]:
    return {
        "name": unit.name,
        "team": unit.team,
        "player": unit.player,
        "vehicle": unit.model.name,
        "at": unit.at,
        "facing": unit.facing,
        "flag": unit.flag,
        "fuel": unit.fuel,
        "rounds": unit.rounds,
        "damage": unit.damage,
        "out": unit.out is not None,
        "fate": unit.out,
        "crew": [{"name": one.name, "post": one.post, "stage": one.stage, "at": one.at} for one in unit.crew],
        "modules": unit.modules,
    }
