"""Technical data: a kind of vehicle or of soldier, as the catalogue or a GM describes it."""

import math
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.house import Count, Rules
from tankery.records.soldier import Soldier
from tankery.records.walker import Walker

Locomotion = Literal["tracked", "half-track", "wheeled", "walker", "bike", "skimmer", "jetbike", "foot"]
Turret = Literal["none", "slow", "normal", "fast"]
Side = Literal["front", "side", "rear", "top"]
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

    @property
    def mobility(self) -> int:
        return nearest_whole(self.ps_per_tonne + self.speed_kmh)

    def rating(self, rules: Rules) -> int:
        """Tiles a turn."""
        return max(1, nearest_whole(self.speed_kmh / rules.kmh_per_tile))

    def turns_of_fuel(self, rules: Rules) -> int:
        return int(self.range_km // rules.km_per_turn)

    def rounds(self, rules: Rules) -> dict[str, int]:
        """The ammunition that can run out, as loaded for a match."""
        if self.gun is None:
            return {}
        if self.gun.shots is not None:
            return dict.fromkeys(self.gun.ammo, self.gun.shots)
        return dict.fromkeys(list(self.gun.ammo)[1:], rules.special_rounds)
