"""The typed tree of a clause. Each node is built by the rule of the same name in `orders.grammar`.

A node holds only what the words say. What they refer to is for `tankery.orders.meaning`.
"""

from msgspec import Struct

from tankery.orders.text.tokens import Thing
from tankery.records.conditions import Condition

Maybe = Thing | None


class Node(Struct, frozen=True):
    """A field is filled by what the grammar labels with its name. `parts` takes the nodes with no label."""


class Who(Node, frozen=True):
    named: tuple[Thing, ...] = ()
    group: str = ""  # all, both, others, they, it, i, mine, former, latter, first, last or squad
    count: int | None = None
    but: tuple[Thing, ...] = ()
    person: Maybe = None
    every: bool = False  # "both T-34s"
    some: bool = False  # "one of them"
    crew: bool = False  # "Abel, everybody"
    sized: str = ""  # "the big one"


class Body(Node, frozen=True):
    """One unit, by name or by description."""

    thing: tuple[Thing, ...] = ()
    trait: tuple[Thing, ...] = ()
    on: Maybe = None
    where: "Spot | None" = None
    player: Maybe = None
    pronoun: Maybe = None
    absent: Maybe = None  # a name that nothing in the match bears
    as_unit: Maybe = None  # "same target as Abel"
    flag: bool = False
    unflagged: bool = False
    theirs: bool = False
    own: bool = False
    some: bool = False
    other: bool = False
    same: bool = False
    any: bool = False  # "the enemy"
    every: bool = False  # "any T-34"
    unlike: Maybe = None  # "the one that is not Russian"
    whoever: bool = False  # "anything in the woods", which may be empty as yet
    mapwise: bool = False  # its left and right are the map's
    calibre: int | None = None
    gunned: bool = False  # it has the biggest gun
    lobbing: bool = False  # it has a howitzer


class Occupant(Node, frozen=True):
    on: Thing


class Anyone(Node, frozen=True):
    but: tuple[Body, ...] = ()
    parts: tuple[Node, ...] = ()  # the tests in "whatever comes onto the bridge"


class Ground(Node, frozen=True):
    thing: Thing
    trait: str = ""
    way: Maybe = None
    near: Maybe = None
    own: bool = False
    theirs: bool = False
    called: Maybe = None  # the house, in "the house on F8"
    row: int | None = None
    mapwise: bool = False
    axis: str = ""  # the way that a road runs: N or E


class Onto(Node, frozen=True):
    at: Thing


class Via(Node, frozen=True):
    at: tuple[Thing, ...] = ()


class Start(Node, frozen=True):
    at: Maybe = None


class Stride(Node, frozen=True):
    way: Maybe = None
    count: int | None = None


class Toward(Node, frozen=True):
    mark: Body | Ground
    count: int | None = None


class Spot(Node, frozen=True):
    """A position by its relation to something: "two short of the crossroads"."""

    relation: str
    mark: Body | Ground
    other: Body | Ground | None = None
    count: int | None = None
    way: Maybe = None
    side: str = ""
    mapwise: bool = False
    his: bool = False  # its left and right are the mark's own
    limit: bool = False  # it only bounds a move: "north, keeping east of the road"
    column: Maybe = None  # that it keeps to


class Drive(Node, frozen=True):
    parts: tuple[Onto | Via | Start | Stride | Toward | Spot, ...] = ()
    verb: Maybe = None
    strange: Maybe = None  # an unknown word where the verb stands
    phrases: tuple[Thing, ...] = ()
    advance: bool = False
    reverse: bool = False
    retreat: bool = False
    full: bool = False


class Stay(Node, frozen=True):
    verb: Maybe = None
    firm: bool = False  # in words that can mean nothing else
    there: bool = False
    at: Maybe = None
    parts: tuple[Spot, ...] = ()


class Facing(Node, frozen=True):
    way: Maybe = None
    mark: Body | Ground | None = None
    away: bool = False


class Turning(Node, frozen=True):
    side: Maybe = None
    degrees: int = 90
    around: bool = False


class Shoot(Node, frozen=True):
    targets: tuple[Body | Occupant | Anyone, ...] = ()
    verb: Maybe = None
    strange: Maybe = None
    round: tuple[Thing, ...] = ()
    phrases: tuple[Thing, ...] = ()
    weapon: bool = False
    indirect: bool = False
    will: bool = False
    focus: bool = False
    ranked: bool = False  # a second or later choice
    listed: bool = False  # with no verb of its own
    only: bool = False
    parts: tuple[Node, ...] = ()  # tests
    ward: Maybe = None  # who "her" is, in "guard Abel and shoot whoever fires at her"
    watched: Maybe = None  # the ground that "it" is, in "cover the bridge and shoot whatever crosses it"


class HoldFire(Node, frozen=True):
    pass


class Loading(Node, frozen=True):
    round: Thing


class Keeping(Node, frozen=True):
    """ "Save the APCR for the KV"."""

    round: Thing
    mark: Body
    first: bool = False  # it is also the first choice of target


class Duel(Node, frozen=True):
    mark: Body


class Job(Node, frozen=True):
    verb: Thing
    part: Maybe = None
    post: Maybe = None
    mark: Body | None = None


class Special(Node, frozen=True):
    """A rule module's order, or one of the GM's own actions."""

    phrase: Thing
    mark: Body | None = None
    thing: Maybe = None


class Again(Node, frozen=True):
    as_unit: Maybe = None
    ditto: bool = False  # as the unit before, not as last turn


class Blank(Node, frozen=True):
    """ "Move: none", or just "none" under a heading."""

    part: str = ""


Deed = (
    Drive
    | Keeping
    | Stay
    | Facing
    | Turning
    | Shoot
    | HoldFire
    | Loading
    | Duel
    | Job
    | Special
    | Again
    | Blank
)


class Order(Node, frozen=True):
    parts: tuple[Deed, ...] = ()
    who: tuple[Who, ...] = ()
    but: tuple[Thing, ...] = ()  # excepted after the deed
    by: Who | None = None  # named after the deed: "shoot Misha with Abel"
    negated: bool = False
    unsure: bool = False
    polite: bool = False
    standing: bool = False
    instead: bool = False
    likewise: bool = False


class Address(Node, frozen=True):
    who: Who
    negated: bool = False


class Heading(Node, frozen=True):
    """ "Targets:", over a list."""

    part: str
    who: Who | None = None


class Call(Node, frozen=True):
    who: Who | None = None
    caller: Who | None = None
    negated: bool = False


Mover = Body | Anyone | None


class Sight(Node, frozen=True):
    mark: Mover = None
    unseen: bool = False


class Fired(Node, frozen=True):
    by: Mover = None
    at: tuple[Thing, ...] = ()
    at_flag: bool = False
    at_side: bool = False  # any friend
    at_her: bool = False  # the unit itself, unless it guards another


class Moves(Node, frozen=True):
    mark: Mover = None
    still: bool = False


class Enters(Node, frozen=True):
    ground: Maybe = None
    where: Spot | None = None  # for ground that takes more than a word
    mark: Mover = None


class Within(Node, frozen=True):
    ground: Maybe = None
    where: Spot | None = None
    mark: Mover = None
    outside: bool = False


class Range(Node, frozen=True):
    mark: Mover = None
    most: int | None = None
    below: int | None = None
    above: Maybe = None
    close: bool = False
    nearer: bool = False  # than it is now


class Aspect(Node, frozen=True):
    sides: tuple[Thing, ...] = ()
    mark: Mover = None


class Odds(Node, frozen=True):
    least: int | None = None
    above: int | None = None
    below: int | None = None
    among: int | None = None  # "two in three"


class Pierces(Node, frozen=True):
    mark: Mover = None
    never: bool = False


class Sole(Node, frozen=True):
    """ "And nobody else"."""


class Kept(Node, frozen=True):
    """A round that is only for one target."""

    mark: Body


class Written(Node, frozen=True):
    """A condition in the notation. No rule builds this."""

    condition: Condition


class Proviso(Node, frozen=True):
    parts: tuple[Node, ...] = ()  # tests, all of which must hold
    negated: bool = False  # "unless", "until"
    loosely: bool = False  # "shoot him in the back"


class Cancel(Node, frozen=True):
    what: str = "that"
    part: str = "any"
    who: Who | None = None


class Replace(Node, frozen=True):
    old: Maybe = None
    new: Maybe = None
    other: bool = False  # "the other one"


class Swap(Node, frozen=True):
    part: str = ""


class Reassign(Node, frozen=True):
    who: Who


class Agree(Node, frozen=True):
    pass
