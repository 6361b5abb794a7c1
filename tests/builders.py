"""Small matches for tests, built without any files."""

import msgspec

from tankery.records.house import EDITION, Rules
from tankery.records.map import Map
from tankery.records.models import Armour, Gun, Model
from tankery.records.state import State, Team, Victory
from tankery.records.units import Person, Unit
from tankery.text.names import slug

# The rulebook's example: 4 tiles a turn, mobility 52, 10 turns of fuel, 90 mm against a 45 mm front.
TANK = Model(
    name="Test Tank",
    crew=4,
    speed_kmh=40,
    ps_per_tonne=12,
    range_km=100,
    weight_t=25,
    armour=Armour(front=45, side=30, rear=20, top=10),
    gun=Gun(calibre=75, ammo={"AP": 90, "APCR": 120}),
)
TRADES = {"commander": "engineering", "gunner": "gunnery", "driver": "driving", "loader": "medicine"}


def model(base=TANK, **changes):
    """The test tank with some figures changed; nested ones may be plain dicts."""
    return msgspec.convert(msgspec.to_builtins(base) | msgspec.to_builtins(changes), Model)


def unit(name, team, at, facing="N", model=TANK, **fields):
    """A unit with a default crew, each named after the post. Its player is the team's name in lower case."""
    if model.crew == 1:
        crew = [Person(f"{slug(name)}.1", name, "driver", driving=4, gunnery=4)]
    else:
        crew = [Person(f"{slug(name)}.{post}", post, post, **{skill: 4}) for post, skill in TRADES.items()]
    defaults = {
        "crew": crew,
        "player": team.lower(),
        "fuel": model.turns_of_fuel(Rules()),
        "rounds": model.rounds(Rules()),
    }
    return Unit(id=slug(name), name=name, team=team, model=model, at=at, facing=facing, **defaults | fields)


def open_map(columns=12, rows=12, **fields):
    return Map(terrain=("." * columns,) * rows, **fields)


def drawn_map(picture, **fields):
    return Map(terrain=tuple(picture.split()), **fields)


def match(*units, map=None, victory=None, **rules):
    teams = [Team(name, name.lower()) for name in dict.fromkeys(unit.team for unit in units)]
    return State(
        match="test",
        name="Test match",
        map=map or open_map(),
        teams=teams,
        units=list(units),
        rules=msgspec.convert({"edition": EDITION} | rules, Rules),
        victory=victory or Victory(),
    )
