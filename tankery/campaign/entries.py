"""The hand-written files, key for key. The JSON Schemas are made from these."""

from datetime import datetime, timedelta
from typing import Annotated, Any, ClassVar

from msgspec import Meta, field

from tankery.records import limits
from tankery.records.base import FORMAT, Fixed
from tankery.records.campaign import Forum
from tankery.records.effects import CLEAR, Trigger
from tankery.records.grid import Facing
from tankery.records.house import Count, Rules
from tankery.records.map import Minefield
from tankery.records.models import Model
from tankery.records.roster import Allowance, Change, Purse, Waiting
from tankery.records.state import Mode, Patch, Result, Sighting
from tankery.records.units import DEAD, FIT, Damage, Out, Rank

Area = Annotated[tuple[str, ...], Meta(description="Tiles (E5), rectangles (A1-D3) or named places")]
Turns = Annotated[int, Meta(ge=1, le=limits.TURNS)]
Tally = Annotated[int, Meta(ge=0, le=limits.TURNS)]
Remark = Annotated[str, Meta(max_length=2000)]


class VehicleEntry(Model, frozen=True):
    """A vehicle of your own. With `like`, give only what differs from that one."""

    like: str | None = None


class CrewEntry(Fixed, frozen=True):
    """One of the crew. What is left out is as for the default crew."""

    shorthand: ClassVar[str] = "name"
    name: str | None = None
    post: str | None = None
    id: str | None = None
    driving: Rank | None = None
    gunnery: Rank | None = None
    engineering: Rank | None = None
    medicine: Rank | None = None
    leadership: Rank | None = None
    traits: tuple[str, ...] = ()


class UnitEntry(Fixed, frozen=True):
    """A vehicle with its crew, or a soldier."""

    shorthand: ClassVar[str] = "vehicle"
    vehicle: str | None = None
    soldier: str | None = None
    player: str | None = None
    aliases: tuple[str, ...] = ()
    squad: str | None = None
    crew: tuple[CrewEntry, ...] = ()
    traits: tuple[str, ...] = ()
    id: str | None = None
    notes: Remark = ""  # on its crew, for the roster and the archive


class TeamEntry(Fixed, frozen=True):
    """The team's player commands every unit that names no player of its own."""

    player: str | None = None
    stand_ins: tuple[str, ...] = ()
    units: dict[str, UnitEntry] = {}
    reserves: tuple[CrewEntry, ...] = ()
    changes: tuple[Change, ...] = ()
    colour: str | None = None
    id: str | None = None
    motto: Remark = ""


class PlayerEntry(Fixed, frozen=True):
    """Other forum names under which a player posts."""

    shorthand: ClassVar[str] = "aliases"
    aliases: tuple[str, ...] = ()


class CampaignFile(Fixed, frozen=True):
    """campaign.yaml: the forum, the teams and the house rules."""

    format: int = FORMAT
    name: str = ""
    forum: Forum = Forum()
    turn_length: timedelta | None = None
    grace: timedelta = timedelta(0)
    font: str | None = None
    vocabulary: dict[str, tuple[str, ...]] = {}
    players: dict[str, PlayerEntry] = {}
    rules: Rules = Rules()
    allowance: Allowance = Allowance()
    vehicles: dict[str, VehicleEntry] = {}
    teams: dict[str, TeamEntry] = {}
    purse: Purse | None = None
    waiting: tuple[Waiting, ...] = ()


class MapEntry(Fixed, frozen=True):
    """A map: `terrain` drawn a row to a line, or a `size` such as 12x12 of open ground."""

    format: int = FORMAT
    name: str = ""
    size: str | None = None
    terrain: str | tuple[str, ...] | None = None
    heights: dict[str, Annotated[int, Meta(ge=-9, le=99)]] = {}
    places: dict[str, Area] = {}
    zones: dict[str, Area] = {}
    floors: dict[str, Count] = {}
    mines: dict[str, Minefield] = {}


class VictoryEntry(Fixed, frozen=True):
    """How the match is won."""

    shorthand: ClassVar[str] = "mode"
    mode: Mode = "elimination"
    turn_limit: Turns | None = None
    tiles: Area = ()
    turns: Turns | None = None
    unit: str | None = None
    points: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    knockout: Count = 0


class DeployEntry(Fixed, frozen=True):
    """Where a unit or a squad starts. Without `at` or `aboard`, its player deploys it by post."""

    shorthand: ClassVar[str] = "at"
    at: str | None = None
    facing: Facing | None = None
    flag: bool = False
    aboard: str | None = None
    traits: tuple[str, ...] = ()
    status: tuple[str, ...] = ()


class MatchFile(Fixed, frozen=True):
    """matches/NAME/match.yaml: how a match opens."""

    format: int = FORMAT
    name: str = ""
    season: str | None = None
    fixture: str | None = None
    thread: str | None = None
    map: str | MapEntry | None = None
    victory: VictoryEntry = VictoryEntry()
    rules: Rules = Rules()
    deadline: str | None = None
    teams: tuple[str, ...] = ()
    zones: dict[str, Area] = {}
    deploy: dict[str, DeployEntry] = {}
    weather: str = CLEAR
    events: tuple[Trigger, ...] = ()


class PersonState(CrewEntry, frozen=True):
    stage: Annotated[int, Meta(ge=FIT, le=DEAD)] = FIT
    at: str | None = None


class UnitState(Fixed, frozen=True):
    """A unit in play. A new one needs only its team, vehicle and tile."""

    team: str = ""
    at: str = ""
    vehicle: str | None = None
    soldier: str | None = None
    facing: Facing | None = None
    player: str | None = None
    fuel: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    rounds: dict[str, Count] | None = None
    crew: tuple[PersonState, ...] | None = None
    id: str | None = None
    flag: bool = False
    out: Out | None = None
    reserve: Annotated[int, Meta(ge=0)] | None = None
    moved: bool = False
    aliases: tuple[str, ...] = ()
    squad: str | None = None
    carrier: str | None = None
    bailed_from: str | None = None
    standing_order: str | None = None
    last_order: str | None = None
    damage: Damage = field(default_factory=Damage)
    modules: dict[str, dict[str, Any]] = {}
    traits: tuple[str, ...] = ()
    statuses: dict[str, Tally | None] = {}
    used: dict[str, Tally] = {}
    late: bool = False


class TeamState(Fixed, frozen=True):
    player: str = ""
    stand_ins: tuple[str, ...] = ()
    held: Tally = 0
    lost_on: Tally | None = None
    sightings: tuple[Sighting, ...] = ()
    livery: Tally | None = None
    colour: str | None = None
    points: int = 0


class StateFile(Fixed, frozen=True):
    """matches/NAME/state.yaml: the match as it stands."""

    format: int = FORMAT
    record: str = ""
    match: str = ""
    turn: Tally = 0
    name: str = ""
    deadline: datetime | None = None
    result: Result | None = None
    fought: Tally = 0
    deploying: tuple[str, ...] = ()
    missed: dict[str, Tally] = {}
    victory: VictoryEntry = VictoryEntry()
    weather: str = CLEAR
    modules: dict[str, dict[str, Any]] = {}
    weather_until: Tally | None = None
    events: tuple[Trigger, ...] = ()
    fired: tuple[str, ...] = ()
    patches: tuple[Patch, ...] = ()
    units: dict[str, UnitState] = {}
    teams: dict[str, TeamState] = {}
    map: MapEntry = MapEntry()
    vehicles: dict[str, VehicleEntry] = {}
    rules: Rules = Rules()
