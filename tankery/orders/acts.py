"""Acts: the single things that a clause can say, before they are put together and checked."""

from typing import Literal

from msgspec import Struct

from tankery.records.grid import Facing, Tile
from tankery.records.orders import Task

Part = Literal["move", "facing", "fire", "task", "any"]
# When a doubt is worth the GM's time.
Asked = Literal[
    "always",
    "unless given",  # a flourish, if the post gives that part of the order elsewhere
    "unless ordered",  # talk, if the post gives the unit any order
    "beside orders",  # talk, unless the post gives the unit orders that lack this part
]


class Go(Struct, frozen=True):
    tiles: tuple[Tile, ...]  # several for a place, whose nearest is meant
    place: str = ""
    via: bool = False
    reverse: bool = False


class Leg(Struct, frozen=True):
    way: str  # a facing, or forward, back, left, right, up or down
    tiles: int | None  # None is full speed


class Toward(Struct, frozen=True):
    unit: str | None = None
    tiles: tuple[Tile, ...] = ()
    most: int | None = None  # tiles to go


class Hold(Struct, frozen=True):
    there: bool = False  # "and wait there", at the end of a move


class Turn(Struct, frozen=True):
    eighths: int  # clockwise


class Face(Struct, frozen=True):
    facing: Facing | None = None
    unit: str | None = None
    tiles: tuple[Tile, ...] = ()


class Fire(Struct, frozen=True):
    targets: tuple[str, ...] | None  # empty is hold fire; None is "fire", with nothing more said
    indirect: bool = False
    listed: bool = False  # a name with no verb of its own, which carries on a list


class Load(Struct, frozen=True):
    ammo: str | None  # None is the gun's default round


class Circle(Struct, frozen=True):
    unit: str


class Work(Struct, frozen=True):
    task: Task
    slot: str


class Repeat(Struct, frozen=True):
    """Same as last turn: all of it, or only the targets or the round."""

    what: Literal["order", "target", "round"] = "order"


class Cancel(Struct, frozen=True):
    what: Literal["that", "last post", "first post", "orders", "standing order"]
    part: Part = "any"


Step = Go | Leg | Toward | Turn
Plain = Step | Hold | Face | Fire | Load | Circle | Work | Repeat


class Doubt(Struct, frozen=True):
    """Something that looks like an order and cannot be taken as one."""

    kind: Literal["invalid", "ambiguous", "illegal"]
    why: str
    part: Part = "any"
    options: tuple[tuple[Plain, ...], ...] = ()  # what it may have meant
    asked: Asked = "always"


Act = Plain | Cancel | Doubt
NOT_UNDERSTOOD = "It looks like an order, but its words are not understood."
TWO_GOALS = "It names two places to go."
UNCLEAR_CANCEL = Doubt("ambiguous", "It is not clear what is taken back.")


def part_of(act: Act) -> Part:
    match act:
        case Go() | Leg() | Toward() | Hold() | Circle():
            return "move"
        case Turn() | Face():
            return "facing"
        case Fire() | Load():
            return "fire"
        case Repeat("target" | "round"):
            return "fire"
        case Work():
            return "task"
        case Doubt() | Cancel():
            return act.part
    return "any"


class Said(Struct):
    """An act, with whom it is for and where in its post it stands."""

    act: Act
    units: tuple[str, ...]
    words: str  # the player's sentence
    sentence: int
    run: int  # acts of one run continue each other; a new run replaces
    links: frozenset[str] = frozenset()  # how its clause joins the one before
    certain: bool = True  # if not, it is for one of the units and nothing says which
    query: Doubt | None = None  # why it must be confirmed before it counts
    bold: bool = False
    loud: bool = False  # in bold that reads as an order
    amends: bool = False  # a correction comes before it in its line
    standing: bool = False
    post: str = ""
    ruling: bool = False  # typed by the GM with `gm order`
    place: int = 0  # among all that was said this turn
