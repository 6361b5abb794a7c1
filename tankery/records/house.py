"""The settings under `rules:`. The defaults are the game as printed, with the house rulings."""

from collections.abc import Collection
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, structs

from tankery.records import effects
from tankery.records.base import Count as Count
from tankery.records.base import Fixed, Memo
from tankery.records.conditions import ALWAYS, Condition

Divisor = Annotated[int, Meta(ge=1, le=1000)]
Modifier = Annotated[int, Meta(ge=-20, le=20)]

Location = Literal["turret", "tracks", "crew", "fuel", "ammo"]
Effect = Literal[
    "nothing",
    "turret jammed",
    "turret badly jammed",
    "gun damaged",
    "turret blown off",
    "turret blown off, gunner hit",
    "track shot off",
    "tracks damaged",
    "tracks destroyed",
    "one injury",
    "two injuries",
    "three injuries",
    "engine fire",
    "catastrophic fire",
    "leak",
    "large leak",
    "fuel tank burst",
    "fuel explosion",
    "explosion",
]
TURRET_OFF: tuple[Effect, ...] = ("turret blown off", "turret blown off, gunner hit")
FATAL: tuple[Effect, ...] = ("explosion", "fuel explosion", "catastrophic fire")
KNOCKOUTS = FATAL + TURRET_OFF
Table = Annotated[tuple[str, ...], Meta(min_length=6, max_length=6)]  # those, or the GM's own `results`


class Factors(Fixed, frozen=True):
    """What makes a shot harder; `downhill` alone is a bonus to the gunner."""

    close: Modifier = 1
    medium: Modifier = 2
    far: Modifier = 3
    indirect: Modifier = 4
    moving: Modifier = 2
    uphill: Modifier = 2
    downhill: Modifier = 2
    on_the_move: Modifier = 0


class Difficulty(Fixed, frozen=True):
    easy: Modifier = -2
    normal: Modifier = 0
    difficult: Modifier = 2
    very_difficult: Modifier = 4


class Tables(Fixed, frozen=True):
    """The effect of each severity, 1 to 6, by location."""

    turret: Table = (
        "nothing",
        "turret jammed",
        "turret badly jammed",
        "gun damaged",
        "turret blown off",
        "turret blown off, gunner hit",
    )
    tracks: Table = (
        "nothing",
        "track shot off",
        "tracks damaged",
        "tracks destroyed",
        "tracks destroyed",
        "tracks destroyed",
    )
    crew: Table = (
        "nothing",
        "one injury",
        "two injuries",
        "three injuries",
        "engine fire",
        "catastrophic fire",
    )
    fuel: Table = ("nothing", "leak", "large leak", "fuel tank burst", "fuel explosion", "explosion")
    ammo: Table = ("nothing", "nothing", "catastrophic fire", "catastrophic fire", "explosion", "explosion")

    def of(self, location: Location) -> tuple[str, ...]:
        table: tuple[str, ...] = getattr(self, location)
        return table


_D10: tuple[Location, ...] = (
    "turret",
    "turret",
    "tracks",
    "tracks",
    "crew",
    "crew",
    "crew",
    "crew",
    "fuel",
    "ammo",
)


# Of the rule modules. A match keeps the one that it began under, so that its turns can be replayed.
EDITION = 2


class Term(NamedTuple):
    name: str
    add: int
    when: Condition | None
    owner: str  # the trait or status
    on_target: bool  # who must have that


class InForce(NamedTuple):
    general: list[Term]
    traits: list[Term]
    statuses: list[Term]


class Rules(Fixed, frozen=True, dict=True):
    modules: tuple[str, ...] = ()
    fog: bool = False
    casualties: Literal["none", "miss-one", "lasting"] = "miss-one"  # what wounds mean between matches
    bot_after: Count = 0  # missed turns in a row after which a bot stands in; 0 is never
    crews_with_sense: bool = False  # they make good what an order leaves unsaid

    kmh_per_tile: Divisor = 10
    km_per_turn: Divisor = 10
    diagonals: Literal["one", "alternating"] = "one"  # alternating counts them 1-2-1
    mobility_per_pip: Divisor = 10
    rear_margin: Divisor = 3  # a duel won by this much gives a shot at the rear

    close_range: Count = 2
    medium_range: Count = 5
    factors: Factors = Factors()
    indirect: Literal["added", "band"] = "added"  # to the range factor, or in place of it
    indirect_from: Count = 3
    parting_shots: bool = False  # a unit that is caught on its way to cover may fire back
    special_rounds: Count = 3

    mm_per_point: Divisor = 10
    hit_from: Count = 5
    critical_from: Count = 10
    worst_from: Count = 10  # damage that goes straight to severity 6
    locations: Annotated[tuple[Location, ...], Meta(min_length=1, max_length=100)] = _D10
    tables: Tables = Tables()
    catastrophic_dice: Count = 3

    difficulty: Difficulty = Difficulty()
    leak: Count = 1
    large_leak: Count = 3
    burst_repairs: Divisor = 3
    trade_skill: Count = 4  # of default crew
    other_skill: Count = 2

    # The GM's own. These already hold the preset's entries, so that a match keeps the rules it began with.
    preset: str = "classic"
    sight_range: Annotated[int, Meta(ge=1, le=99)] | None = None
    modifiers: tuple[effects.Modifier, ...] = ()
    traits: dict[str, effects.Quality] = {}
    statuses: dict[str, effects.Quality] = {}
    weather: dict[str, effects.Quality] = {}
    actions: dict[str, effects.Action] = {}
    results: dict[str, tuple[effects.Effect, ...]] = {}  # for the damage tables
    events: tuple[effects.Trigger, ...] = ()  # that every match has, before its own

    options: dict[str, dict[str, Any]] = {}  # each module's own numbers, under its name
    edition: Annotated[int, Meta(ge=1, le=EDITION)] = 1  # a stored match that names none is of the first

    @property
    def corrected(self) -> bool:
        """Whether it has the corrections of the second edition."""
        return self.edition > 1

    @cached_property
    def qualities(self) -> list[tuple[str, str, effects.Quality]]:
        """Every trait, status and kind of weather: the key that it is under, its name, and what it means."""
        keys = ("traits", "statuses", "weather")
        return [(key, name, quality) for key in keys for name, quality in getattr(self, key).items()]

    @cached_property
    def by_roll(self) -> dict[str, list[tuple[str, str, effects.Modifier]]]:
        """Every modifier, with the key that it is under and the trait, status or weather that has it."""
        found: dict[str, list[tuple[str, str, effects.Modifier]]] = {}
        for key, name, quality in (("modifiers", "", effects.Quality(self.modifiers)), *self.qualities):
            for modifier in quality.modifiers:
                found.setdefault(modifier.roll, []).append((key, name, modifier))
        return found

    @cached_property
    def modifier_names(self) -> frozenset[str]:
        return frozenset(one.name or owner for found in self.by_roll.values() for _, owner, one in found)

    @cached_property
    def in_force(self) -> Memo[tuple[str, int, str], InForce]:
        """For a roll, a turn and a kind of weather, the modifiers that can apply."""

        def in_force(key: tuple[str, int, str]) -> InForce:
            (roll, turn, weather), found = key, InForce([], [], [])
            for source, owner, one in self.by_roll.get(roll, ()):
                if (source != "weather" or owner == weather) and turn in (one.when.turn or (turn,)):
                    when = structs.replace(one.when, turn=None)
                    on_target = one.of == "target" if one.of else roll == "difficulty"
                    term = Term(
                        one.name or owner, one.add, None if when == ALWAYS else when, owner, on_target
                    )
                    {"traits": found.traits, "statuses": found.statuses}.get(source, found.general).append(
                        term
                    )
            return found

        return Memo(in_force)

    @cached_property
    def fatal_results(self) -> list[tuple[str, Condition]]:
        """The GM's own results that knock a vehicle out, and when.

        A condition counts only while no other kind of effect has had the chance to change what it tests.
        """

        def ends(effect: effects.Effect, results: Collection[str]) -> bool:
            return effects.IT in effect.remove or (effects.IT in effect.hit and effect.result in results)

        sure = (
            name for name, do in self.results.items() for e in do if e.when == ALWAYS and ends(e, KNOCKOUTS)
        )
        fatal, found = (*KNOCKOUTS, *sure), []
        for name, result in self.results.items():
            leading = list(takewhile(lambda effect: ends(effect, fatal), result))
            found += [(name, e.when) for e in result if e in leading or (e.when == ALWAYS and ends(e, fatal))]
        return found

    @cached_property
    def stopping(self) -> dict[str, set[str]]:
        """For `move` and for `shot`, the keys under which something stops it."""
        return {
            what: {key for key, _, one in self.qualities if what in one.stops} for what in ("move", "shot")
        }

    @cached_property
    def statuses_that_end(self) -> list[tuple[str, Condition]]:
        return [(name, status.until) for name, status in self.statuses.items() if status.until]

    @cached_property
    def has_own_sight(self) -> bool:
        """Whether a trait or status gives a unit a range of sight."""
        return any(quality.sight_range for key, _, quality in self.qualities if key != "weather")

    @cached_property
    def limits_sight(self) -> bool:
        return bool(self.sight_range or any(quality.sight_range for _, _, quality in self.qualities))
