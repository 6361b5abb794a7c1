"""Orders in the notation, which the prose reader also takes back as the same order."""

import re
from collections.abc import Iterator, Sequence

from tankery.orders.acts import (
    Circle,
    Face,
    Fire,
    Go,
    Hold,
    Load,
    OnlyIf,
    Plain,
    Seek,
    Target,
    Toward,
    Travel,
    Turn,
    Work,
)
from tankery.orders.notation import intents
from tankery.orders.text.vocabulary import vocabulary_for
from tankery.orders.text.words import split_words
from tankery.records import grid
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.state import View
from tankery.rules.modules import hooks_for

TURNS = {0: "face forward", 2: "turn right", 4: "turn around", 6: "turn left"}
SEATS = {"gunner": "the gun", "driver": "the wheel"}
_SAFE_NAME = re.compile(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]{2,})*(?: \d{1,3})?")


def write_order(view: View, order: Order) -> str:
    """Such as "Abel: move to E5, face NE, fire APCR at Misha, else Grisha"."""
    placing = order.unit in view.deploying
    text = write_acts(view, list(_acts(order, placing)), placing) or "hold"
    if order.standing is not None:
        text += f". Standing order: {order.standing or 'none'}"
    return f"{spelt(view, order.unit)}: {text}"


def _acts(order: Order, placing: bool) -> Iterator[Plain]:
    yield from (Go((tile,), reverse=order.reverse) for tile in (*order.via, order.to) if tile)
    if order.circle:
        yield Circle(order.circle)
    elif not (order.to or order.via or order.tasks or placing):
        yield Hold()
    if order.face or order.face_unit:
        yield Face(order.face, None if order.face else order.face_unit)
    if order.targets is not None or order.indirect:
        yield Fire(order.targets, order.indirect, only=order.only)
    if order.ammo:
        yield Load(order.ammo)
    yield from map(OnlyIf, order.only_if)
    yield from (Work(task, task.kind) for task in order.tasks)


def spelt(view: View, name: str) -> str:
    """A name, in single quotes if it could be taken for a tile or a word of an order."""
    words, vocabulary = split_words(name), vocabulary_for(tuple(hooks_for(view.rules).phrases))
    first = vocabulary.match(words, 0) if words else None
    common = first is not None and first.entry.meaning not in ("vehicle", "life", "terrain")
    if _SAFE_NAME.fullmatch(name) and not (common and first and first.length >= len(words)):
        return name
    return "'" + re.sub(r"""['"’\[\]*~]""", "", name) + "'"


def write_acts(view: View, acts: Sequence[Plain], placing: bool = False) -> str:
    """The words for a draft. "Forward 2" stays so, for an order that is to be given again."""
    steps = [act for act in acts if isinstance(act, Travel)]
    ammo = next((act.ammo for act in acts if isinstance(act, Load)), None)
    aimed = any(isinstance(act, Fire) and act.targets != () for act in acts)
    by_tiles = all(isinstance(step, Go) and len(step.tiles) == 1 for step in steps)
    by_tiles &= not (steps and isinstance(acts[0], Turn))
    parts = [_by_tiles([s for s in steps if isinstance(s, Go)], placing)] if steps and by_tiles else []
    for at, act in enumerate(acts):
        if isinstance(act, Travel):
            parts += [] if by_tiles else [("then " if at else "") + _step(view, act)]
        elif isinstance(act, Fire):
            parts.append(_fire(view, act, ammo))
        elif isinstance(act, Load):
            parts += [f"load {_spelt_round(act.ammo)}"] if act.ammo and not aimed else []
        else:
            parts.append(_other(view, act))
    return ", ".join(filter(None, parts))


def _spelt_round(ammo: str) -> str:
    return ammo if ammo.isalpha() and ammo.isupper() and len(ammo) > 1 else f"'{ammo}'"


def _by_tiles(steps: Sequence[Go], placing: bool) -> str:
    *via, end = (step.tiles[0] for step in steps)
    verb = "deploy at" if placing else "reverse to" if steps[-1].reverse else "move to"
    return f"{verb} {end}" + (f" via {' and '.join(via)}" if via else "")


def _step(view: View, step: Travel) -> str:
    if isinstance(step, Seek):
        return f"move {intents.write_position(view, step.position)}"
    if isinstance(step, Go):
        return f"{'reverse' if step.reverse else 'move'} to {step.place or step.tiles[0]}"
    if isinstance(step, Toward):
        goal = spelt(view, step.unit) if step.unit else step.tiles[0]
        return f"move {f'{step.most} ' if step.most else ''}toward {goal}"
    facing = grid.parse_facing(step.way)
    way = grid.COMPASS[facing] if facing else step.way
    if step.tiles is None:
        return f"{'reverse ' * step.reverse}full speed {way}"
    return f"{'reverse' if step.reverse else 'move'} {step.tiles} {way}"


def _target(view: View, target: Target) -> str:
    if isinstance(target, str):
        return "at will" if target == AT_WILL else spelt(view, target)
    return intents.write_description(view, target)


def _fire(view: View, fire: Fire, ammo: str | None) -> str:
    if fire.targets == ():
        return "hold fire"
    names = [_target(view, name) for name in fire.targets or (AT_WILL,)]
    verb = " ".join(filter(None, ["fire", "indirect" * fire.indirect, ammo and _spelt_round(ammo)]))
    first = names[0] if names[0] == "at will" else f"at {names[0]}"
    return (
        ", else ".join([f"{verb} {first}", *(name.replace("at will", "fire at will") for name in names[1:])])
        + ", and nobody else" * fire.only
    )


def _other(view: View, act: Plain) -> str:
    match act:
        case Turn(eighths):
            side, size = ("right", eighths % 8) if eighths % 8 < 4 else ("left", -eighths % 8)
            return TURNS.get(eighths % 8) or f"turn {45 * size} degrees {side}"
        case Face(facing, unit, tiles, away):
            return f"face {'away from ' * away}{facing or (spelt(view, unit) if unit else tiles[0])}"
        case OnlyIf(condition):
            return intents.write_condition(view, condition)
        case Circle(unit):
            return f"circle {spelt(view, unit)}"
        case Work(task):
            return _task(view, task)
    return "hold"


def _task(view: View, task: Task) -> str:
    other = spelt(view, task.unit) if task.unit else None
    phrases = [phrase for phrase in hooks_for(view.rules).phrases if phrase.kind == task.kind]
    exact = [phrase for phrase in phrases if phrase.what == task.what and bool(phrase.takes) == bool(other)]
    if phrase := next(
        iter(exact or [phrase for phrase in phrases if phrase.takes and not phrase.what]), None
    ):
        return " ".join(filter(None, [phrase.says[0], other or (task.what if phrase.takes else None)]))
    verb, rest = {
        "repair": ("repair", f"the {task.what}" if task.what else ""),
        "firefight": ("fight", "the fire"),
        "take post": ("take", SEATS.get(task.what or "", f"over as {task.what}")),
        "rescue": ("rescue", other or ""),
        "first aid": ("give", f"first aid to {other}" if other else "first aid"),
    }.get(task.kind, (task.kind, ""))
    if task.what == "none":
        return "no repairs"
    return (f"{spelt(view, task.who)} {verb}s {rest}" if task.who else f"{verb} {rest}").strip()
