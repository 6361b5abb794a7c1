"""What a GM's own rules are made of: modifiers, effects, actions and events. All data, never code."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, field

from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.conditions import ALWAYS, Aspect, Condition, Moment
from tankery.records.grid import Facing, Tile
from tankery.records.models import Model
from tankery.records.units import Person, Skill

# `shot` is the gunner's side of a roll to hit, and `difficulty` the other. `move` and `sight` are tiles.
RollName = Literal["shot", "difficulty", "initiative", "damage", "injury", "move", "duel", "sight", Skill]
Amount = Annotated[int, Meta(ge=-20, le=20)]
Few = Annotated[int, Meta(ge=0, le=20)]
Turns = Annotated[int, Meta(ge=0, le=limits.TURNS)]
Part = Literal["tracks", "gun", "fuel", "turret", "fire", "crew"]
PARTS: tuple[Part, ...] = get_args(Part)
Cost = Literal["nothing", "shot", "move", "both"]

# Words that stand for units or tiles in an effect.
IT, TARGET, FRIENDS, ENEMIES, EVERYONE, HERE = "it", "target", "friends", "enemies", "everyone", "here"
PRONOUNS = (IT, TARGET, FRIENDS, ENEMIES, EVERYONE)
CLEAR = "clear"  # the weather, until something changes it
SMOKE = "smoke"  # lies over the ground, and does not replace it
Whom = tuple[str, ...]  # those words, or the names of units and teams, or tiles


class Modifier(Fixed, frozen=True, omit_defaults=True):
    """A named number added to a roll. In a trait, status or weather it takes that one's name."""

    roll: RollName
    add: Amount
    name: str = ""
    when: Condition = ALWAYS
    # Who must have the trait or status. Unsaid: the target for `difficulty`, else the unit that rolls.
    of: Literal["unit", "target"] | None = None


class Quality(Fixed, frozen=True, omit_defaults=True):
    """What a trait, a status or a kind of weather means."""

    shorthand: ClassVar[str] = "modifiers"
    modifiers: tuple[Modifier, ...] = ()
    sight_range: Annotated[int, Meta(ge=1, le=99)] | None = None  # of whoever has it, or is out in it
    stops: tuple[Literal["move", "shot"], ...] = ()
    until: Condition | None = None  # a status ends when this holds
    about: str = ""  # a sentence for the guide


class Arrival(Fixed, frozen=True, omit_defaults=True):
    """A unit that joins a match in play."""

    team: str
    at: Tile
    vehicle: str | None = None
    soldier: str | None = None
    facing: Facing | None = None
    player: str | None = None
    traits: tuple[str, ...] = ()
    # Filled in from the campaign, since a match in play never looks there.
    id: str = ""
    model: Model | None = None
    crew: tuple[Person, ...] = ()


class Effect(Fixed, frozen=True, omit_defaults=True, dict=True):
    """One thing that happens. It has exactly one of the keys of `TAKES`; the others qualify that one."""

    say: str | None = None
    status: str | None = None
    weather: str | None = None
    ground: str | None = None
    hit: Whom = ()
    injure: Whom = ()
    mend: Whom = ()
    move: Whom = ()
    supply: Whom = ()
    reinforce: dict[str, Arrival] = {}
    remove: Whom = ()
    points: Annotated[int, Meta(ge=-1000, le=1000)] | None = None
    test: Skill | None = None

    when: Condition = ALWAYS  # tried on each unit that the effect would touch
    unit: Whom = ()  # who takes a status, a test or points; unsaid, "it"
    team: str | None = None  # that scores
    at: Whom = ()  # where the ground changes; unsaid, "here"
    radius: Few = 0  # takes in all that is this near
    turns: Turns | None = None  # this one included; unsaid, for good; 0 ends a status
    penetration: Annotated[int, Meta(ge=0, le=5000)] | None = None
    armour: Aspect | None = None  # that is struck
    damage: Amount | None = None  # added to the damage die, in place of penetration against armour
    result: str | None = None  # from the damage tables, in place of any roll
    dice: Annotated[int, Meta(ge=1, le=20)] = 1  # of injury
    part: Part | None = None  # to mend; unsaid, all
    wreck: bool = False  # a removed unit stays as one, and its crew get out
    to: Tile | None = None
    facing: Facing | None = None
    forward: Amount = 0  # tiles; negative is backwards
    fuel: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    rounds: dict[str, Annotated[int, Meta(ge=-99, le=99)]] = {}
    difficulty: Amount | Literal["easy", "normal", "difficult", "very difficult"] = 0
    passed: "tuple[Effect, ...]" = field(default=(), name="pass")
    failed: "tuple[Effect, ...]" = field(default=(), name="fail")

    @cached_property
    def verbs(self) -> list[str]:
        return [verb for verb in VERBS if getattr(self, verb) not in (None, (), {})]


# Each kind of effect, and the fields that may go with it beside `when`.
TAKES: dict[str, tuple[str, ...]] = {
    "say": (),
    "status": ("unit", "radius", "turns"),
    "weather": ("turns",),
    "ground": ("at", "radius", "turns"),
    "hit": ("radius", "penetration", "armour", "damage", "result"),
    "injure": ("radius", "dice"),
    "mend": ("radius", "part"),
    "move": ("radius", "to", "forward", "facing"),
    "supply": ("radius", "fuel", "rounds"),
    "reinforce": (),
    "remove": ("radius", "wreck"),
    "points": ("unit", "radius", "team"),
    "test": ("unit", "radius", "difficulty", "passed", "failed"),
}
VERBS = tuple(TAKES)


class Action(Fixed, frozen=True, omit_defaults=True, dict=True):
    """Something that players order in words of the GM's choosing."""

    do: tuple[Effect, ...]
    words: tuple[str, ...] = ()  # beside its name
    costs: Cost = "nothing"
    uses: Annotated[int, Meta(ge=1, le=99)] | None = None  # by each unit in a match
    when: Condition = ALWAYS
    target: Literal["enemy", "friend", "tile"] | None = None  # that the order must name
    phase: Moment | None = None
    about: str = ""  # a sentence for the guide

    @cached_property
    def moment(self) -> Moment:
        return self.phase or ("after moving" if self.costs == "shot" else "before moving")


class Trigger(Fixed, frozen=True, omit_defaults=True):
    """An entry under `events`."""

    do: tuple[Effect, ...]
    when: Condition = ALWAYS
    name: str = ""
    secret: bool = False
    repeat: bool = False  # in every turn that it holds, and for each unit; else once in the match
    phase: Literal["start", "end"] | None = None  # of the turn; unsaid, as soon as it holds
    seal: str = ""  # random, so that nobody can guess a secret event from its digest


class Stunt(Fixed, frozen=True, omit_defaults=True):
    """The GM's answer to a player's request. With no answer, effects that the GM gives on their own."""

    moment: Moment
    do: tuple[Effect, ...] = ()
    unit: str | None = None
    target: str | None = None
    request: str = ""
    answer: Literal["allowed", "tested", "refused"] | None = None
    costs: Cost = "nothing"
    post: str | None = None  # that asked


def unnamed(number: int) -> str:
    """What an event is called if the GM gave it no name."""
    return f"event {number}"


def is_unnamed(name: str) -> bool:
    return name.removeprefix("event ").isdigit()
