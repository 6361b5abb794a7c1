"""Who may know each field of a match. A field that is not listed here is in no player's view."""

from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct, structs

from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.state import State, Team, Victory
from tankery.records.units import Person, Unit

Part = TypeVar("Part", bound=Struct)
Reader = Literal["owner", "others"]


class Shown(NamedTuple):
    public: str  # to whoever sees the thing itself
    own: str = ""  # under fog, only to its own side; of the match itself, what `view_of` puts back for a side
    secret: str = ""  # to no player until the match has ended, with fog or without


SHOWN: dict[type[Struct], Shown] = {
    State: Shown(
        public="""
        match name map teams units rules victory turn fought deploying deadline missed result weather
        weather_until
        """,
        own="patches so_far",
        secret="events fired modules",
    ),
    Map: Shown(public="terrain name heights places zones floors mines"),
    Victory: Shown(public="mode turn_limit tiles turns unit points knockout"),
    Rules: Shown(
        public="""
        modules fog casualties bot_after kmh_per_tile km_per_turn diagonals mobility_per_pip rear_margin
        close_range medium_range factors indirect indirect_from special_rounds
        mm_per_point hit_from critical_from worst_from locations tables catastrophic_dice
        difficulty leak large_leak burst_repairs trade_skill other_skill options
        crews_with_sense parting_shots
        edition preset sight_range modifiers traits statuses weather actions results events
        """,
    ),
    Team: Shown(
        public="name player stand_ins lost_on livery colour",
        own="held points sightings",
    ),
    Unit: Shown(
        public="""
        id name team model at facing crew player aliases flag fuel reserve rounds damage out moved
        squad carrier bailed_from modules traits statuses late
        """,
        own="standing_order last_order used",
    ),
    Person: Shown(public="id name post driving gunnery engineering medicine leadership stage at traits"),
}


def shown(part: Part, reader: Reader) -> Part:
    """With the default in each field that this reader may not know. Without fog, all read as owners."""
    hidden = _hidden(type(part), reader)
    blanks = {name: blank for name, blank in hidden.items() if getattr(part, name) != blank}
    return structs.replace(part, **blanks) if blanks else part


def hides_from(kind: type[Struct], reader: Reader) -> bool:
    return bool(_hidden(kind, reader))


@cache
def _hidden(kind: type[Struct], reader: Reader) -> dict[str, Any]:
    listed = SHOWN[kind]
    known = f"{listed.public} {listed.own if reader == 'owner' else ''}".split()
    if set(kind.__struct_fields__) <= set(known):
        return {}
    return {
        field.name: field.default if field.default_factory is NODEFAULT else field.default_factory()
        for field in structs.fields(kind)
        if field.name not in known
    }
