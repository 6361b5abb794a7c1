"""A unit in a match, its damage and its people."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tankery.records.base import Changing, Count
from tankery.records.grid import Facing, Tile
from tankery.records.models import Model

Skill = Literal["driving", "gunnery", "engineering", "medicine", "leadership"]
Rank = Annotated[int, Meta(ge=0, le=20)]
Out = Literal["exploded", "burnt out", "crew lost", "abandoned", "surrendered", "destroyed", "removed"]

FIT, UNCONSCIOUS, DYING, DEAD = 1, 4, 5, 6
STAGES = ("", "fit", "lightly injured", "heavily injured", "unconscious", "at death's door", "dead")
BOT = "bot"  # in place of a player's name


class Person(Changing):
    id: str
    name: str
    post: str  # commander, gunner, driver, loader, ...; only gunner and driver matter to the rules
    driving: Rank = 2
    gunnery: Rank = 2
    engineering: Rank = 2
    medicine: Rank = 2
    leadership: Rank = 4
    stage: Annotated[int, Meta(ge=FIT, le=DEAD)] = FIT
    at: Tile | None = None  # the tile of someone who has left the vehicle
    traits: tuple[str, ...] = ()

    @property
    def conscious(self) -> bool:
        return self.stage < UNCONSCIOUS

    @property
    def alive(self) -> bool:
        return self.stage < DEAD

    def skill(self, skill: Skill) -> int:
        """As it stands, with injuries."""
        rank: int = getattr(self, skill) - self.stage + FIT
        return rank if rank > 0 and self.stage < UNCONSCIOUS else 0


class Damage(Changing):
    turret: Literal["ok", "jammed", "badly jammed", "blown off"] = "ok"
    gun: Literal["ok", "damaged", "destroyed"] = "ok"
    tracks: Literal["ok", "shot off", "damaged", "destroyed", "wrecked"] = "ok"  # wrecked cannot even pivot
    fuel: Literal["ok", "leak", "large leak", "burst"] = "ok"
    patches: Count = 0  # successful repairs so far on a burst fuel tank
    fire: Literal["none", "engine", "catastrophic", "inferno"] = "none"  # an inferno cannot be fought
    heat: Annotated[int, Meta(ge=0)] = 0  # failed attempts on a catastrophic fire

    @property
    def ablaze(self) -> bool:
        """Worse than an engine fire, whether or not it can still be fought."""
        return self.fire in ("catastrophic", "inferno")


class Unit(Changing):
    id: str
    name: str
    team: str
    model: Model
    at: Tile
    facing: Facing
    crew: list[Person]
    player: str = ""
    aliases: tuple[str, ...] = ()
    flag: bool = False
    fuel: Annotated[int, Meta(ge=0)] = 0  # turns left
    reserve: Annotated[int, Meta(ge=0)] | None = None  # tiles left once dry
    rounds: dict[str, Count] = {}  # of each kind that can run out
    damage: Damage = field(default_factory=Damage)
    out: Out | None = None
    moved: bool = False  # counts as moving in the turn just played
    squad: str | None = None
    carrier: str | None = None  # the unit that this one rides in or on
    bailed_from: str | None = None  # the vehicle that a man on foot began the match in
    standing_order: str | None = None
    last_order: str | None = None
    modules: dict[str, dict[str, Any]] = {}  # each module's own state, under its name
    late: bool = False  # a reinforcement, which was in no line-up
    # The GM's own rules. Copies of a unit share these, so they are replaced and never changed.
    traits: tuple[str, ...] = ()
    statuses: dict[str, int | None] = {}  # the last turn of each, if it has one
    used: dict[str, int] = {}  # how often it has taken each action that has few uses

    @property
    def on_foot(self) -> bool:
        return self.model.locomotion == "foot"

    @property
    def holds_tile(self) -> bool:
        """Wrecks do; passengers, fallen men and units that have left the field do not."""
        return self.carrier is None and not (self.out and (self.on_foot or self.out == "removed"))

    @property
    def aboard(self) -> list[Person]:
        """The living people who are still inside."""
        return [person for person in self.crew if person.at is None and person.stage < DEAD]

    @property
    def hands(self) -> list[Person]:
        """The people inside who can act."""
        return [person for person in self.crew if person.at is None and person.stage < UNCONSCIOUS]

    def manning(self, post: Literal["driver", "gunner"]) -> Person | None:
        """Who is at a post and able. Whoever rides a one-seater does both jobs."""
        for person in self.crew:
            if person.post == post and person.at is None and person.stage < UNCONSCIOUS:
                return person
        return next(iter(self.hands), None) if self.model.crew == 1 else None

    def copy(self) -> "Unit":
        return replace(
            self,
            crew=list(map(replace, self.crew)),
            damage=replace(self.damage),
            rounds=dict(self.rounds),
            modules=dict(self.modules),  # a module replaces its entry, never changes it
        )
