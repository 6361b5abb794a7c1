"""What a clause may lean on: whose order it is, and what the post has said so far."""

from msgspec import Struct

from tankery.orders.acts import Act, Said
from tankery.orders.text.scene import Scene, Speaker
from tankery.orders.text.tokens import Thing
from tankery.records.units import Unit

_LOOK_BACK = 200  # acts; a bound that keeps reading linear


class Context(Struct):
    speaker: Speaker
    units: tuple[str, ...] = ()  # that the clause is for
    person: Thing | None = None  # of the crew, who is to do it
    words: str = ""  # the clause's
    said: list[Said] = []
    enemies: list[tuple[str, ...]] = []  # those that the last sentence to name any named
    named: set[str] = set()  # every enemy so far
    in_view: tuple[str, ...] = ()  # whom this sentence has turned the unit to, or watches for
    ground: Thing | None = None  # the last tile or place, for "there"
    heading: str = ""  # the part of an order that a list is about, as under "Targets:"
    anyone: bool = False  # "it" is whatever a condition spoke of
    moved: bool = False  # the unit has just been sent somewhere

    @property
    def scene(self) -> Scene:
        return self.speaker.scene

    @property
    def unit(self) -> Unit | None:
        return self.scene.units.get(self.units[0]) if len(self.units) == 1 else None

    def foes(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Those that are not on the side of the units addressed."""
        sides = {self.scene.team_of[unit] for unit in self.units}
        return tuple(name for name in names if {self.scene.team_of[name]} != sides)

    def last_act(self) -> Act | None:
        """What was said last, if it was for the same units."""
        return self.said[-1].act if self.said and self.said[-1].units == self.units else None

    def recent(self) -> list[Said]:
        """The latest first."""
        return self.said[: -_LOOK_BACK - 1 : -1]
