"""Setting up a match from the rosters and a map, as a fixture or a friendly."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from msgspec import structs

from tankery.campaign import maps
from tankery.campaign.areas import write_area
from tankery.campaign.document import Document
from tankery.campaign.entries import MapEntry, MatchFile
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.opening import match_file, read_opening
from tankery.campaign.paths import inside
from tankery.campaign.roster import RosterTeam
from tankery.campaign.yaml_writer import entry
from tankery.operations.folder.naming import file_name
from tankery.records.base import FORMAT
from tankery.records.map import Map
from tankery.records.problems import InputError, Problem, note
from tankery.records.state import State
from tankery.seasons.crews import players_returning
from tankery.seasons.line_up import deployment, edge_zones, map_zones, match_text
from tankery.seasons.load import choose_season
from tankery.store.disk import locked, make_folder, rename, sync_folder, write_file
from tankery.text.names import find

TURN_LIMIT = 30  # so that a season cannot stall on two stranded tanks


@dataclass(frozen=True)
class NewMatch:
    name: str
    file: Path
    state: State  # as it would open
    notes: list[Problem]


def new_match(
    root: Path,
    name: str,
    map: str,
    *,
    fixture: str | None = None,
    season: str | None = None,
    teams: Sequence[str] = (),
    victory: Literal["elimination", "flag"] = "elimination",
    turn_limit: int = TURN_LIMIT,
    fog: bool | None = None,
    players_deploy: bool = False,
    modules: Sequence[str] | None = None,
    title: str | None = None,
) -> NewMatch:
    """`map` is one in maps/, another match's, or a size such as 12x12. A friendly is of all by default."""
    with locked(root):
        campaign = load_campaign(root)
        folder = file_name(name, "match", campaign.matches)
        heading, sides = (
            _fixture(campaign, fixture, season) if fixture is not None else _friendly(campaign, teams)
        )
        written, board = find_map(campaign, map)
        notes, places = starting_places(board, sides, victory == "flag", players_deploy)
        rules: dict[str, Any] = {"fog": fog} if fog or fog not in (None, campaign.rules.fog) else {}
        if modules is not None and set(modules) != set(campaign.rules.modules):
            rules["modules"] = list(modules)
        text = match_text(
            {"format": FORMAT}
            | heading
            | ({"name": title} if title else {})
            | {"map": written, "victory": {"mode": victory, "turn_limit": turn_limit}}
            | {"rules": rules, "teams": [team.name for team in sides]}
            | places
        )
        state, problems = read_opening(campaign, folder, text)
        if state is None:
            raise InputError(_unplaced(problems, match_file(folder)))
        if state.rules.fog and not players_deploy:
            notes.append(
                note("Anyone can work out these starting tiles. Under fog, change them in match.yaml.")
            )
        notes += players_returning(campaign, state)
        return NewMatch(folder, _write(root, folder, text), state, [*notes, *problems])


def _fixture(campaign: Campaign, id: str, name: str | None) -> tuple[dict[str, Any], list[RosterTeam]]:
    season = choose_season(campaign, name)
    fixture = season.fixture(id)
    if fixture.state != "ready":
        raise InputError(f"{fixture.id} cannot be set up: {fixture.why_not_ready()}.")
    stage = fixture.stage.replace("-finals", "-final") + " replay" * bool(fixture.replays)
    teams = " v ".join(fixture.teams)
    title = f"{stage}: {teams}" if len(teams) <= 90 else f"{stage} ({fixture.id})"
    return {"name": title, "season": season.name, "fixture": fixture.id}, fielding(campaign, fixture.teams)


def _friendly(campaign: Campaign, names: Sequence[str]) -> tuple[dict[str, Any], list[RosterTeam]]:
    sides = fielding(campaign, names or [team.name for team in campaign.teams if team.units])
    teams = " v ".join(team.name for team in sides)
    return {"name": teams if len(teams) <= 90 else f"{len(sides)}-way melee"}, sides


def fielding(campaign: Campaign, names: Sequence[str]) -> list[RosterTeam]:
    teams = list({team.name: team for team in map(campaign.team, names)}.values())
    if len(teams) < 2:
        raise InputError("A match needs at least two teams with units in campaign.yaml.")
    if empty := [team.name for team in teams if not team.units]:
        raise InputError(f"{empty[0]} has no units. Give it some in campaign.yaml.")
    return teams


def find_map(campaign: Campaign, name: str, of_match: bool = False) -> tuple[str | MapEntry, Map]:
    """As match.yaml will have it, and as it is."""
    if of_match:
        return _own_map(campaign, Document.open(campaign.root, match_file(name)))
    if not find(name, campaign.maps):
        if re.fullmatch(r"[0-9]+ *[x×] *[0-9]+", name.strip().lower()):
            try:
                return _own_map(campaign, Document(entry("map", {"size": name.strip()}), "--map"))
            except InputError as error:
                raise InputError(_unplaced(error.problems, "--map")) from None
        if match := find(name, campaign.matches):
            return _own_map(campaign, Document.open(campaign.root, match_file(match)))
    try:
        stem = Path(maps.map_file(campaign.root, name)).stem
    except InputError as error:
        borrow = f", or a match whose map to copy, such as {campaign.matches[0]}" if campaign.matches else ""
        raise InputError(f"{error} You can also give a size such as 12x12 for open ground{borrow}.") from None
    return stem, maps.load_map(campaign.root, stem)


def _own_map(campaign: Campaign, document: Document) -> tuple[str | MapEntry, Map]:
    others = [field for field in MatchFile.__struct_fields__ if field != "map"]
    written = (document.convert(MatchFile, leave=others) or MatchFile()).map or MapEntry()
    if isinstance(written, str):
        return written, maps.load_map(campaign.root, written)
    board = maps.read_map(document, ("map",), written)
    document.raise_faults()
    assert board is not None
    return structs.replace(written, terrain=board.terrain if written.terrain else None), board


def starting_places(
    board: Map, teams: Sequence[RosterTeam], flags: bool, players_deploy: bool
) -> tuple[list[Problem], dict[str, Any]]:
    named = map_zones(board, teams)
    zones = {team: board.zones[zone] for team, zone in named.items()} if named else edge_zones(board, teams)
    lacking = "too few zones" if board.zones else "no zones"
    notes = [] if named else [note(f"The map has {lacking}, so the teams start along its edges.")]
    if players_deploy:
        return notes, {"zones": named or {team: write_area(tiles) for team, tiles in zones.items()}}
    return notes, {"deploy": deployment(board, teams, zones, flags)}


def _unplaced(problems: Sequence[Problem], file: str) -> list[Problem]:
    """Without the name of a file that was never written."""
    return [structs.replace(one, file=None, line=None) if one.file == file else one for one in problems]


def _write(root: Path, name: str, text: str) -> Path:
    """The folder appears with its file or not at all."""
    folder, draft = inside(root, "matches", name), inside(root, "matches", f".{name}.new")
    make_folder(folder.parent)
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir()
        write_file(draft / "match.yaml", text.encode())
        rename(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    sync_folder(folder.parent)
    return folder / "match.yaml"
