"""From match.yaml and the roster to the state in which a match opens."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import structs

from tankery.campaign import maps
from tankery.campaign.deployment import NOWHERE, Deployment, team_zones
from tankery.campaign.document import Document
from tankery.campaign.entries import MapEntry, MatchFile
from tankery.campaign.house_rules import read_rules, rules_of
from tankery.campaign.load import Campaign
from tankery.campaign.naming import check_title, known_name, tidy
from tankery.campaign.objectives import read_victory
from tankery.campaign.own.presets import preset_named
from tankery.campaign.own.vetting import read_events, vet_match
from tankery.campaign.roster import RosterTeam
from tankery.campaign.standing import check_standing, within_unit_limit
from tankery.records.grid import parse_tile
from tankery.records.map import Map
from tankery.records.problems import InputError, Problem
from tankery.records.state import State, Team
from tankery.text.names import find, fold
from tankery.text.times import parse_when, zone


def match_file(match: str) -> str:
    return f"matches/{match}/match.yaml"


def opening_state(campaign: Campaign, match: str, text: str | None = None) -> State:
    """With `text`, the state that the match would open in if its match.yaml said that."""
    state, problems = read_opening(campaign, match, text)
    if state is None:
        raise InputError(problems)
    return state


def read_opening(
    campaign: Campaign, match: str, text: str | None = None
) -> tuple[State | None, list[Problem]]:
    """The state, unless one of the problems is a fault."""
    elsewhere: list[Problem] = []
    try:
        file = match_file(match)
        document = Document.open(campaign.root, file) if text is None else Document(text, file)
        state = _state(campaign, match, document, elsewhere)
    except InputError as error:
        return None, [*elsewhere, *error.problems]
    problems = [*elsewhere, *document.found()]
    return None if any(problem.blocking for problem in problems) else state, problems


def _state(campaign: Campaign, match: str, document: Document, elsewhere: list[Problem]) -> State | None:
    file = document.convert(MatchFile, leave=("rules", "deploy", "events")) or MatchFile()
    check_title(document, file.name)
    inherited, preset = campaign.rules, preset_named(document)
    if preset not in (None, inherited.preset):
        inherited = rules_of(campaign.document.muted(), preset)
    rules = read_rules(document, inherited)
    board = _map(campaign.root, document, file.map, elsewhere)
    deadline = _deadline(campaign, document, file.deadline)
    deployment = Deployment(document, campaign.teams_under(rules), rules, board)
    deployment.read()
    teams = _teams(document, file, deployment)
    if not within_unit_limit(document, ("deploy",), len(deployment.units)) or board is None:
        return None
    waiting = list(dict.fromkeys(deployment.units[name].team for name in deployment.by_post))
    zones = team_zones(document, file.zones, board, [team.name for team in teams], waiting)
    for name, tiles in zones.items():
        deployment.line_up(name, tiles, board)
    deployment.board_passengers()
    units = [
        deployment.units[unit.name] for team in teams for unit in team.units if unit.name in deployment.units
    ]
    roster = [team.name for team in campaign.teams]
    state = State(
        match=match,
        name=tidy(file.name) or match,
        map=structs.replace(board, zones=zones),
        teams=[
            Team(team.name, team.player, team.stand_ins, livery=roster.index(team.name), colour=team.colour)
            for team in teams
        ],
        units=[unit for unit in units if unit.at != NOWHERE],
        rules=rules,
        weather=tidy(file.weather),
        events=read_events(document),
        deploying=tuple(unit.name for unit in units if unit.name in deployment.by_post),
        deadline=deadline,
    )
    vet_match(document, state, campaign.catalogue, deployment.teams, inherited, deployment.place_of)
    state.victory = read_victory(document, file.victory, state)
    check_standing(document, state, deployment.place_of)
    _note_confusable_names(document, deployment, board)
    if state.victory.mode == "flag":
        for team in teams:
            _check_flag(document, deployment, team, team.name in waiting)
    return state


def _map(
    root: Path, document: Document, entry: str | MapEntry | None, elsewhere: list[Problem]
) -> Map | None:
    if isinstance(entry, MapEntry):
        return maps.read_map(document, ("map",), entry)
    if entry is None:
        if not document.faulty("map"):
            document.fault(
                ("map",), 'This match needs a map: the name of one in maps/, or "map: {size: 12x12}".'
            )
        return None
    try:
        maps.map_file(root, entry)
    except InputError as error:
        document.fault(("map",), str(error))
        return None
    board, problems = maps.read_map_file(root, entry)
    elsewhere += problems
    return board


def _deadline(campaign: Campaign, document: Document, text: str | None) -> datetime | None:
    if text is None or campaign.document.faulty("forum", "timezone"):
        return None
    forum = campaign.settings.forum
    try:
        return parse_when(text[:200], zone(forum.timezone), datetime.now(UTC), forum.day_first)
    except InputError as error:
        document.fault(("deadline",), str(error))
        return None


def _teams(document: Document, file: MatchFile, deployment: Deployment) -> list[RosterTeam]:
    """Those that the match names anywhere. If it names none, all that have units."""
    roster = {team.name: team for team in deployment.teams}
    names: list[str | None] = []
    for key, written in [
        *(("teams", name) for name in file.teams),
        *(("zones", name) for name in file.zones),
    ]:
        names.append(known_name(document, (key, written), "team", written, roster))
    deployed = {unit.team for unit in deployment.units.values()}
    names += [name for name in roster if name in deployed]
    if deployment.board and not file.teams and (isinstance(file.map, MapEntry) or not names):
        names += [find(name, roster) for name in deployment.board.zones]
    teams = [roster[name] for name in dict.fromkeys(names) if name and name in roster]
    echo = any(map(document.faulty, ("teams", "zones", "deploy")))
    if not teams and not echo:
        teams = [team for team in roster.values() if team.units]
    for team in teams:
        deployment.add_team(team)
        if not team.units:
            document.fault(("teams",), f"{team.name} has no units. Give it some in campaign.yaml.")
        if (left_out := [unit.name for unit in team.units if unit.name not in deployment.units]) and not echo:
            document.note(("deploy",), f"Not under deploy, and so not in this match: {', '.join(left_out)}.")
    if len(teams) < 2 and not echo:
        document.fault(("deploy",), "A match needs the units of at least two teams under deploy.")
    return teams


def _note_confusable_names(document: Document, deployment: Deployment, board: Map) -> None:
    places = {fold(name) for name in board.places}
    for unit in deployment.units.values():
        if parse_tile(unit.name) in board or fold(unit.name) in places:
            message = f"{unit.name} is also a place on this map, so an order may mean either. Rename one."
            document.note(deployment.place_of(unit), message)


def _check_flag(document: Document, deployment: Deployment, team: RosterTeam, by_post: bool) -> None:
    units = [unit for unit in deployment.units.values() if unit.team == team.name]
    flags = [unit for unit in units if unit.flag]
    if len(flags) > 1:
        message = (
            f"{team.name} has {len(flags)} flag tanks: {', '.join(unit.name for unit in flags)}. Keep one."
        )
        document.fault((*deployment.place_of(flags[1]), "flag"), message)
    elif (
        not flags and not by_post and not any(document.faulty(*deployment.place_of(u), "flag") for u in units)
    ):
        document.fault(
            ("victory",), f'{team.name} has no flag tank. Add "flag: true" to one unit under deploy.'
        )
