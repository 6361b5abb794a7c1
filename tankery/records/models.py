"""Technical data: a kind of vehicle or of soldier, as the catalogue or a GM describes it."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from tankery.records.base import Count, Fixed

if TYPE_CHECKING:
    from tankery.records.house import Rules  # whose effects may name a model

Locomotion = Literal["tracked", "half-track", "wheeled", "walker", "bike", "skimmer", "jetbike", "foot"]
Turret = Literal["none", "slow", "normal", "fast"]
Side = Literal["front", "side", "rear", "top"]
WeightClass = Literal["light", "medium", "heavy", "super-heavy"]
Mount = Literal["shoulder", "arm", "hull"]
Millimetres = Annotated[float, Meta(ge=0, le=5000)]


@lru_cache(maxsize=1024)
def nearest_whole(number: float) -> int:
    """Halves go up, which `round` does not do."""
    return math.floor(round(number, 6) + 0.5)


class Armour(Fixed, frozen=True):
    front: Millimetres
    side: Millimetres
    rear: Millimetres
    top: Millimetres

    def on(self, side: Side) -> float:
        thickness: float = getattr(self, side)
        return thickness


class Gun(Fixed, frozen=True):
    calibre: Millimetres = 0
    ammo: dict[str, Millimetres] = {}  # penetration by round, the default first; small arms have none
    indirect: bool = False
    name: str = ""
    range: Count | None = None  # in tiles, where sight is not the only limit
    shots: Count | None = None  # where even the default round runs out
    bursts: Annotated[int, Meta(ge=1, le=9)] = 1  # rolls to hit per shot

    @property
    def default_round(self) -> str | None:
        return next(iter(self.ammo), None)


class Walker(Fixed, frozen=True):
    legs: Literal[2, 4, 6, 8] = 2
    weight_class: WeightClass = field(default="medium", name="class")
    mount: Mount | None = None  # of the main gun; unsaid, the shoulder, or the hull where there is no turret
    hopper: bool = True  # whether a gun on the arm or shoulder feeds from one
    arms: Annotated[int, Meta(ge=0, le=8)] = 0  # auxiliary ones, which can grip
    close_combat: bool = False  # fitted to punch and kick
    tall: bool = True  # three times a man's height, or more
    transforms: Literal["wheeled", "tracked"] | None = None


class Soldier(Fixed, frozen=True):
    load: Count = 0  # tiles off every move
    special_forces: bool = False  # the first wound does nothing
    medic: bool = False


class Model(Fixed, frozen=True):
    name: str = ""
    aliases: tuple[str, ...] = ()
    nation: str = ""
    crew: Annotated[int, Meta(ge=1, le=20)] = 5
    speed_kmh: Annotated[float, Meta(ge=0, le=500)] = 0
    ps_per_tonne: Annotated[float, Meta(ge=0, le=1000)] = 0
    range_km: Annotated[float, Meta(ge=0, le=100_000)] = 0
    weight_t: Annotated[float, Meta(ge=0, le=10_000)] = 0
    locomotion: Locomotion = "tracked"
    turret: Turret = "normal"
    armour: Armour | None = None  # men and soft vehicles have none
    gun: Gun | None = None
    small_arms: Gun | None = None  # a vehicle's machine gun, or a man's own weapon
    seats: Count = 0  # for passengers
    toughness: Count | None = None  # of a soft vehicle
    walker: Walker | None = None
    soldier: Soldier | None = None
    estimates: tuple[str, ...] = ()  # the figures that have no source
    traits: tuple[str, ...] = ()

    @property
    def mobility(self) -> int:
        return nearest_whole(self.ps_per_tonne + self.speed_kmh)

    def rating(self, rules: "Rules") -> int:
        """Tiles a turn."""
        return max(1, nearest_whole(self.speed_kmh / rules.kmh_per_tile))

    def turns_of_fuel(self, rules: "Rules") -> int:
        return int(self.range_km // rules.km_per_turn)

    def rounds(self, rules: "Rules") -> dict[str, int]:
        """The ammunition that can run out, as loaded for a match."""
        if self.gun is None:
            return {}
        if self.gun.shots is not None:
            return dict.fromkeys(self.gun.ammo, self.gun.shots)
        return dict.fromkeys(list(self.gun.ammo)[1:], rules.special_rounds)
