"""How a match stands, as plain data for the report: units, sides, and what each player has to do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.state import State, Team, View
from tankery.records.units import BOT, UNCONSCIOUS, Unit
from tankery.rules.condition import condition, decisions
from tankery.rules.movement import can_enter, speed

Plain = dict[str, Any]
_HEALTH = ("", "fit", "wounded", "wounded", "unconscious", "unconscious", "dead")


def teams_of(view: State) -> list[Plain]:
    return [_team(view, team, [unit for unit in view.units if unit.team == team.name]) for team in view.teams]


def _team(view: State, team: Team, units: Sequence[Unit]) -> Plain:
    squads: dict[tuple[bool, str], list[Unit]] = {}
    for unit in units:
        together = bool(unit.squad) and unit.on_foot
        squads.setdefault((together, str(unit.squad) if together else unit.name), []).append(unit)
    return {
        "name": team.name,
        "lost": team.lost_on is not None,
        "held": team.held,
        "units": len(units),
        "fighting": sum(not unit.out for unit in units),
        "rows": [_row(view, name, members, together) for (together, name), members in squads.items()],
    }


def _row(view: State, name: str, members: Sequence[Unit], squad: bool) -> Plain:
    """One unit, or a squad summed up."""
    active = [unit for unit in members if not unit.out]
    shown = active or members
    first = shown[0]
    states = {unit.name: condition(view, unit) for unit in shown}
    common = [word for word in states[first.name] if all(word in words for words in states.values())]
    own = {name: [word for word in words if word not in common] for name, words in states.items()}
    rounds: Counter[str] = Counter()
    for unit in active:
        rounds.update(unit.rounds)
    return {
        "name": name,
        "squad": squad,
        "model": first.model.name,
        "player": first.player,
        "flag": any(unit.flag for unit in members),
        "out": not active,
        "deploying": first.name in view.deploying,
        "tiles": [f"{unit.name} {unit.at}" if squad else unit.at for unit in shown if not unit.carrier],
        "carrier": next((unit.carrier for unit in shown if unit.carrier), None),
        "facing": None if first.on_foot or not active else first.facing,
        "health": _health(members),
        "fuel": first.fuel if active and not first.on_foot else None,
        "reserve": first.reserve if active and not first.fuel else None,
        "rounds": dict(rounds),
        "condition": common + [f"{name} ({', '.join(words)})" for name, words in own.items() if words],
    }


def _health(units: Iterable[Unit]) -> dict[str, int]:
    """A man on foot who is not out is awake, however badly he is hurt."""
    stages = (
        min(person.stage, UNCONSCIOUS - 1) if unit.on_foot and not unit.out else person.stage
        for unit in units
        for person in unit.crew
    )
    return dict(Counter(_HEALTH[stage] for stage in sorted(stages)))


def forces_of(view: State) -> list[Plain]:
    """Every vehicle's figures, for the report that opens a match."""
    return [
        {
            "name": unit.name,
            "model": unit.model.name,
            "speed": speed(view, unit),
            "mobility": unit.model.mobility,
            "armour": unit.model.armour,
            "ammo": unit.model.gun.ammo if unit.model.gun else {},
            "crew": [
                {
                    "name": person.name,
                    "post": person.post,
                    "gunnery": person.gunnery,
                    "driving": person.driving,
                }
                for person in unit.crew
            ],
        }
        for unit in view.units
        if not unit.on_foot
    ]


def line_up(view: View) -> list[Plain]:
    """Under fog, each side's units and vehicles, which all know from the start."""
    units = [
        *((unit.team, unit.name, unit.model) for unit in view.units),
        *((u.team, u.name, u.model) for u in view.roster),
    ]
    return [
        {
            "team": team.name,
            "units": [
                {"name": name, "model": model.name}
                for side, name, model in sorted(units, key=itemgetter(1))
                if side == team.name
            ],
        }
        for team in view.teams
    ]


def players_of(view: State, units: Iterable[Unit]) -> list[Plain]:
    """Those who command these units and have something to see to."""
    commands: dict[str, list[Unit]] = {}
    for unit in units:
        if not unit.out and unit.player != BOT:
            commands.setdefault(unit.player, []).append(unit)
    players = [
        {
            "name": player,
            "missed": view.missed.get(player, 0),
            "deploy": _deployment(view, [unit for unit in own if unit.name in view.deploying]),
            "decisions": [decision for unit in own for decision in decisions(view, unit)],
        }
        for player, own in commands.items()
    ]
    return [player for player in players if player["missed"] or player["deploy"] or player["decisions"]]


def _deployment(view: State, units: Sequence[Unit]) -> Plain | None:
    if not units:
        return None
    first = units[0]
    zone = view.map.zones.get(first.team, ())
    return {
        "units": list(dict.fromkeys(unit.squad or unit.name for unit in units)),
        "zone": area(zone),
        "at": next((tile for tile in zone[len(zone) // 2 :] if can_enter(view, first, tile)), first.at),
        "facing": first.facing,
    }


def area(tiles: Sequence[Tile]) -> str:
    """`A1 to N2` for a rectangle, a few tiles by name, or nothing where only the map can show it."""
    if len(tiles) <= 4:
        return ", ".join(tiles)
    columns, rows = zip(*map(grid.xy, tiles), strict=True)
    if len(set(tiles)) == (max(columns) - min(columns) + 1) * (max(rows) - min(rows) + 1):
        return f"{grid.tile_at(min(columns), min(rows))} to {grid.tile_at(max(columns), max(rows))}"
    return ", ".join(tiles) if len(tiles) <= 12 else ""
