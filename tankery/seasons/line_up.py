"""Where the teams of a new match start, and the match.yaml that says so."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from tankery.campaign.entries import MapEntry
from tankery.campaign.placing import line_up
from tankery.campaign.roster import RosterTeam
from tankery.campaign.yaml_writer import block, entry
from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.map import Map
from tankery.records.problems import InputError
from tankery.seasons.writing import briefly
from tankery.text.names import find

Zones = dict[str, tuple[Tile, ...]]


def map_zones(board: Map, teams: Sequence[RosterTeam]) -> dict[str, str] | None:
    """Each team's zone: the one of its own name, else the next one free. None if the map has too few."""
    own = {team.name: zone for team in teams if (zone := find(team.name, board.zones))}
    spare = iter(zone for zone in board.zones if zone not in own.values())
    chosen = {team.name: own.get(team.name) or next(spare, "") for team in teams}
    return chosen if all(chosen.values()) else None


def edge_zones(board: Map, teams: Sequence[RosterTeam]) -> Zones:
    """Stretches of the edge, evenly spaced clockwise from the north, and as deep as the teams need."""
    half = min(45, 150 / len(teams))
    for depth in range(2, max(board.columns, board.rows) // 2 + 3):
        rim = [tile for tile in board.ground if _from_edge(board, tile) < depth]
        zones = {
            team.name: tuple(
                t
                for t in rim
                if abs((_angle(board, *grid.xy(t)) - 360 * n / len(teams) + 180) % 360 - 180) < half
            )
            for n, team in enumerate(teams)
        }
        if all(len(line_up(board, zones[team.name], len(team.units))) == len(team.units) for team in teams):
            return zones
    raise InputError("There is no room on this map for all the units. Use a larger one, or give it zones.")


def _from_edge(board: Map, tile: Tile) -> int:
    x, y = grid.xy(tile)
    return min(x, y, board.columns - 1 - x, board.rows - 1 - y)


def _middle(zone: Sequence[Tile]) -> tuple[float, float]:
    places = list(map(grid.xy, zone))
    return fmean(x for x, _ in places), fmean(y for _, y in places)


def _front(zone: Sequence[Tile], facing: Facing) -> list[Tile]:
    """Its foremost row, so that teams in like zones start equally far forward. A corner has no rows."""
    dx, dy = grid.VECTORS[facing]
    depths = {tile: grid.xy(tile)[0] * dx + grid.xy(tile)[1] * dy for tile in zone}
    foremost = max(depths.values())
    return [tile for tile in zone if depths[tile] == foremost or (dx and dy)]


def _angle(board: Map, x: float, y: float) -> float:
    """From the centre, with the map squeezed to a square."""
    return round(math.degrees(math.atan2((2 * x + 1) / board.columns - 1, 1 - (2 * y + 1) / board.rows)), 6)


def deployment(
    board: Map, teams: Sequence[RosterTeam], zones: Zones, flags: bool
) -> dict[str, dict[str, Any]]:
    """Each team is spread over its zone, facing the middle. Its first unit has the flag."""
    deploy: dict[str, dict[str, Any]] = {}
    for team in teams:
        zone, count, taken = zones[team.name], len(team.units), {place["at"] for place in deploy.values()}
        facing = grid.FACINGS[round((_angle(board, *_middle(zone)) + 180) / 45) % 8]
        tiles = line_up(board, _front(zone, facing), count, taken)
        if len(tiles) < count:
            tiles = line_up(board, zone, count, taken)
        if len(tiles) < count:
            raise InputError(f"The zone of {team.name} has room for {len(tiles)} of its {count} units.")
        deploy |= {
            unit.name: {"at": tile, "facing": facing} for unit, tile in zip(team.units, tiles, strict=True)
        }
        if flags:
            deploy[team.units[0].name]["flag"] = True
    return deploy


def match_text(settings: Mapping[str, Any]) -> str:
    head = "# Until the match starts, change anything here. `tankery map` draws it as it would open.\n"
    return head + "".join(match_entry(key, value) for key, value in settings.items() if value)


def match_entry(key: str, value: Any) -> str:
    return _drawn(value) if isinstance(value, MapEntry) else entry(key, value)


def _drawn(board: MapEntry) -> str:
    fields = briefly(board)
    fields.pop("terrain", None)
    rows = "".join(f"    {row}\n" for row in board.terrain or ())
    return "map:\n" + (f"  terrain: |\n{rows}" if rows else "") + block(fields, 2)
