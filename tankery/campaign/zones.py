"""Which part of the map each team deploys in."""

from collections.abc import Sequence

from tankery.campaign.areas import read_area
from tankery.campaign.document import Document
from tankery.records.grid import Tile
from tankery.records.map import Map
from tankery.text.names import find


def team_zones(
    document: Document,
    given: dict[str, tuple[str, ...]],
    board: Map,
    teams: Sequence[str],
    waiting: Sequence[str],
) -> dict[str, tuple[Tile, ...]]:
    """The match's own `zones:`, else the map's zone of the team's name, else the map's others in order."""
    zones = {}
    for team in teams:
        if key := find(team, given):
            zones[team] = read_area(document, ("zones", key), given[key], board, board.places | board.zones)
        elif key := find(team, board.zones):
            zones[team] = board.zones[key]
    spare = [tiles for tiles in board.zones.values() if tiles not in zones.values()]
    shared_out = dict(zip([team for team in teams if team not in zones], spare, strict=False))
    for team in waiting:
        if team in shared_out:
            zones[team] = shared_out[team]
        elif team not in zones:
            advice = f'Give each unit an "at" under deploy, or write "zones: {{{team}: A1-D2}}".'
            document.fault(("deploy",), f"{team} has nowhere to start. {advice}")
    return zones
