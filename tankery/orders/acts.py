"""Acts: the single things that a clause can say, before they are put together and checked."""

from typing import Literal

from msgspec import Struct

from tankery.orders.intent.wishes import Description, Mark, Position, Where
from tankery.records.conditions import Condition
from tankery.records.grid import Facing, Tile, parse_facing
from tankery.records.orders import Task

Part = Literal["move", "facing", "fire", "task", "any"]
Target = str | Description
FROM_THE_HULL = {"forward": 0, "right": 2, "back": 4, "left": -2}  # eighths, clockwise
ON_THE_MAP: dict[str, Facing] = {"up": "N", "right": "E", "down": "S", "left": "W"}


class Go(Struct, frozen=True):
    tiles: tuple[Tile, ...]  # several for a place, whose nearest is meant
    place: str = ""
    via: bool = False
    reverse: bool = False


class Leg(Struct, frozen=True):
    way: str  # a facing, or forward, back, left, right, up or down
    tiles: int | None  # None is full speed
    reverse: bool = False


class Toward(Struct, frozen=True):
    unit: str | None = None
    tiles: tuple[Tile, ...] = ()
    most: int | None = None  # tiles to go


class Seek(Struct, frozen=True):
    """Go to whichever tile best fits a description."""

    position: Position
    staying: bool = False  # it was told to stay there, so it should be there already


class Hold(Struct, frozen=True):
    there: bool = False  # "and wait there", at the end of a move


class Turn(Struct, frozen=True):
    eighths: int  # clockwise


class Face(Struct, frozen=True):
    facing: Facing | None = None
    unit: str | None = None
    tiles: tuple[Tile, ...] = ()
    away: bool = False


class Fire(Struct, frozen=True):
    targets: tuple[Target, ...] | None  # empty is hold fire; None is "fire", with nothing more said
    indirect: bool = False
    listed: bool = False  # a name with no verb of its own, which carries on a list
    only: bool = False


class OnlyIf(Struct, frozen=True):
    condition: Condition
    targets: tuple[Target, ...] = ()  # the choices that it is said of, if not all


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


Travel = Go | Leg | Toward | Seek
Step = Travel | Turn
Plain = Step | Hold | Face | Fire | OnlyIf | Load | Circle | Work | Repeat


class Doubt(Struct, frozen=True):
    """Something that looks like an order and cannot be taken as one."""

    kind: Literal["invalid", "ambiguous", "illegal"]
    why: str
    part: Part = "any"
    options: tuple[tuple[Plain, ...], ...] = ()  # what it may have meant
    faint: bool = False  # not worth asking if the post gives that part of the order elsewhere


Act = Plain | Cancel | Doubt
TWO_GOALS = "It names two places to go."
CHANGES = Doubt("invalid", "It seems to change an order, but it is not clear how.")
UNSURE = Doubt("ambiguous", "Is this meant as an order?")
UNCLEAR_CANCEL = Doubt("ambiguous", "It is not clear what is taken back.")


class DoubtError(Exception):
    def __init__(self, doubt: Doubt) -> None:
        self.doubt = doubt


def mentions(act: Act) -> set[str]:
    """The tiles and units that an act names."""
    match act:
        case Go(tiles) | Toward(None, tiles) | Face(_, None, tiles):
            return set(tiles)
        case Toward(str(unit)) | Face(_, str(unit)) | Circle(unit) | Work(Task(unit=str(unit))):
            return {unit}
        case Fire(targets):
            return {target for target in targets or () if isinstance(target, str)}
    return set()


def wheres_of(act: Act) -> tuple[Where, ...]:
    """A general direction as part of a position."""
    match act:
        case Seek(position):
            return position.wheres
        case Go(tiles, via=False):
            return (Where("in", Mark(tiles)),)
        case Toward(unit, tiles, most):
            return (Where("toward", Mark(tiles, unit), most),)
        case Leg(way, None) if facing := parse_facing(way):
            return (Where("toward", Mark(feature="edge", side=facing)),)
    return ()


def part_of(act: Act) -> Part:
    match act:
        case Go() | Leg() | Toward() | Seek() | Hold() | Circle():
            return "move"
        case Turn() | Face():
            return "facing"
        case Fire() | OnlyIf() | Load():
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
    piece: int = -1  # which of its post's clauses it came from
    standing: bool = False
    post: str = ""
    ruling: bool = False  # typed by the GM with `gm order`
    place: int = 0  # among all that was said this turn

    @property
    def in_doubt(self) -> bool:
        return isinstance(self.act, Doubt) or self.query is not None or not self.certain
