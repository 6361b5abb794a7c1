"""What a browser needs to check a turn's dice: the secret, the rolls, and the dice that the story shows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal

from tankery.archive.chronicle import Turn
from tankery.records.base import as_stored
from tankery.records.events import Contest, Event, Ranking, Shot
from tankery.records.turn import Record
from tankery.store.salt import GM_SALT, canonical

Finding = Literal["replayed", "not replayed", "faulty"]  # of tankery's own audit, as the site is built
_DIE_FIELD = re.compile(r"(\w+_)?(die|dice)|against|rerolls|severity")


def proof_of(turn: Turn, finding: Finding) -> dict[str, Any] | None:
    record, dice = turn.record, turn.record.dice
    if dice.secret is None:
        return None
    promised, remarks = turn.promised, []
    for ruling in record.rulings:
        if ruling.kind == "secret" and ruling.before == promised:
            promised = ruling.after
            remarks = ["The GM announced that this turn's secret was lost. The check is of its replacement."]
    gm_rolls, unchecked = _gm_rolls(record)
    remarks += [f"The GM's {roll} came from the lost secret, so it is left out." for roll in unchecked]
    keys = _keys_by_event(record)
    return {
        "turn": f"{record.state.name}, turn {record.turn}",
        "promised": promised,
        "secret": dice.secret,
        "salt": dice.salt,
        "posts": canonical(dice.salted),
        "public_value": dice.public_value,
        "rolls": dice.rolls,
        "shown": [row for event in record.events if (row := _shown(event, keys[event.id]))],
        "gm_salt": GM_SALT,
        "gm_rolls": gm_rolls,
        "audit": finding,
        "remarks": remarks,
    }


def _keys_by_event(record: Record) -> defaultdict[int | None, list[str]]:
    """A driver rolls once in a turn, and that die stands in each of his contests."""
    keys = defaultdict(list)
    for roll in record.dice.rolls:
        keys[roll.event].append(roll.key)
    contests = [event for event in record.events if isinstance(event, Contest | Ranking)]
    rolled = [key for event in contests for key in keys[event.id]]
    ids = {unit.name: unit.id for unit in record.state.units}
    for event in contests:
        drivers = tuple(f"{ids.get(name)}/" for name in event.units)
        keys[event.id] = list(
            dict.fromkeys([*keys[event.id], *(key for key in rolled if key.startswith(drivers))])
        )
    return keys


def _shown(event: Event, keys: list[str]) -> dict[str, Any] | None:
    """An event's dice, with the keys of the rolls that were made for it."""
    faces = list(_faces(as_stored(event)))
    row: dict[str, Any] = {
        "what": f"{event.type.replace('_', ' ')}: {', '.join(event.units)}",
        "faces": faces,
        "keys": keys,
    }
    if isinstance(event, Shot):
        row["shot"] = {"plus": event.skill + event.bonus - sum(event.factors.values()), "hit": event.hit}
    return row if faces else None


def _faces(fields: dict[str, Any]) -> Iterator[int]:
    for name, value in fields.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict) and name == "rolls":
                yield from _faces(item)
            elif (
                type(item) is int
                and _DIE_FIELD.fullmatch(name)
                and not (name == "severity" and fields.get("forced"))
            ):
                yield item


def _gm_rolls(record: Record) -> tuple[list[dict[str, Any]], list[str]]:
    """Those that can be checked, and those made before the secret was replaced."""
    rolls: list[dict[str, Any]] = []
    lost: list[str] = []
    for ruling in record.rulings:
        if ruling.kind == "secret":
            lost, rolls = [*lost, *(roll["dice"] for roll in rolls)], []
        elif ruling.kind == "roll":
            rolls.append({"number": len(lost) + len(rolls) + 1, "dice": ruling.text, "result": ruling.after})
    return rolls, lost
