"""Keeping players in the game: the waiting list, replacements, and a tank for one who has none."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from tankery.campaign import crews, placing
from tankery.campaign.crew_names import NameBook
from tankery.campaign.deployment import Deployment
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.roster import RosterTeam, RosterUnit, player_named
from tankery.campaign.state_file import dump_state
from tankery.campaign.yaml_reader import read_text
from tankery.operations.choose import in_play
from tankery.operations.folder.editing import rewrite
from tankery.operations.league.teams import dated, save_campaign
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.players import players_of
from tankery.operations.play.rulings import replace_player
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.problems import InputError
from tankery.records.roster import Change, Waiting
from tankery.records.state import State
from tankery.records.turn import Ruling
from tankery.records.units import BOT, Unit
from tankery.rules.victory import armed
from tankery.seasons import garage
from tankery.seasons.crews import field_crews
from tankery.seasons.games import entrant_for
from tankery.store.current import STATE
from tankery.store.disk import locked
from tankery.store.matches import match_folders
from tankery.store.rulings import add_ruling
from tankery.text.english import names
from tankery.text.names import did_you_mean, find, fold, slug


def join_waiting_list(root: Path, player: str, school: str | None = None) -> str:
    with locked(root):
        campaign = load_campaign(root)
        player = player_named(player, campaign.settings)
        if player in ("", BOT):
            raise InputError("Give the player's forum name.")
        if garage.waits(campaign, player) is not None:
            raise InputError(f"{player} is on the waiting list already.")
        entry = Waiting(player, campaign.team(school).name if school else None)
        save_campaign(campaign, garage.with_waiting(read_text(root, CAMPAIGN_FILE), entry))
        return f"{player} is number {len(campaign.file.waiting) + 1} on the waiting list."


def leave_waiting_list(root: Path, player: str) -> str:
    with locked(root):
        campaign = load_campaign(root)
        if garage.waits(campaign, player) is None:
            guess = did_you_mean(player, [entry.player for entry in campaign.file.waiting])
            raise InputError(f'"{player}" is not on the waiting list.{guess}')
        save_campaign(campaign, garage.without_waiting(read_text(root, CAMPAIGN_FILE), campaign, player))
        return f"{player} is off the waiting list."


def replace_for_good(root: Path, player: str, new: str | None = None, why: str | None = None) -> list[str]:
    """Also in each match in play. Unless named, the new player comes off the waiting list."""
    with locked(root):
        campaign = load_campaign(root)
        everyone = [name for team in campaign.teams for name in team.players]
        old = find(player_named(player, campaign.settings), everyone)
        if old is None:
            raise InputError(f'No team has a player "{player}".{did_you_mean(player, everyone)}')
        teams = [team for team in campaign.teams if old in team.players]
        new = player_named(new, campaign.settings) or _next_waiting(campaign, teams)
        new = find(new, everyone) or new
        if new == old:
            raise InputError(f"{old} cannot take over from {old}.")
        turns = [open_turn(root, folder.name) for folder in match_folders(root) if in_play(folder)]
        turns = [turn for turn in turns if old in players_of(turn.state)]
        for turn in turns:
            _refuse_both_sides(turn.state, old, new)
        text, said = garage.without_waiting(read_text(root, CAMPAIGN_FILE), campaign, new), []
        for team in teams:
            text = garage.with_player(text, campaign, team, old, new)
            text = garage.with_change(
                text, campaign, team, dated(campaign, Change("", "player", old, new, why=why))
            )
            tanks = names(unit.name for unit in team.units if unit.player == old) or "the lead"
            said.append(f"{new} takes over {tanks} of {team.name} from {old}.")
        load_campaign(root, text)
        for turn in turns:  # first, so that running it again finishes what a crash cut short
            replace_player(root, old, new, turn.folder.name, why)
            said.append(
                f"In {turn.folder.name} that holds from turn {turn.number}, and the report will say so."
            )
        save_campaign(campaign, text)
        return said


def _next_waiting(campaign: Campaign, teams: Sequence[RosterTeam]) -> str:
    """Whoever asked for this school first, or else has waited longest."""
    waiting = campaign.file.waiting
    if not waiting:
        raise InputError("Nobody is on the waiting list. Name the new player, or bot.")
    wishing = (entry for entry in waiting if find(entry.school or "", [team.name for team in teams]))
    return player_named(next(wishing, waiting[0]).player, campaign.settings)


def _refuse_both_sides(state: State, old: str, new: str) -> None:
    theirs, heirs = ({unit.team for unit in state.units if unit.player == name} for name in (old, new))
    if new != BOT and heirs - theirs:
        raise InputError(f"{new} plays against {old} in {state.match}. Name somebody else.")


def without_a_tank(state: State) -> list[str]:
    """The players whose side fights on, but who have nothing left to fight with."""
    standing = {team.name for team in state.teams if team.lost_on is None}
    fighting = {unit.player for unit in state.units if armed(state, unit)}
    players = (unit.player for unit in state.units if unit.team in standing)
    return [player for player in dict.fromkeys(players) if player not in (*fighting, BOT, "")]


def not_yet_playing(campaign: Campaign, state: State, names: Iterable[str]) -> dict[str, str | None]:
    """Of these, whoever has a side in this match and no unit, with that side, or has not signed up at all."""
    playing = [unit.player for unit in state.units]
    known = [*campaign.forum_names, *(entry.player for entry in campaign.file.waiting)]
    found: dict[str, str | None] = {}
    for name in names:
        if not find(name, known):
            found[name] = None
        elif not find(player_named(name, campaign.settings), playing):
            with suppress(InputError):
                found[name] = _side_of(campaign, state, name)[1]
    return found


def give_tank(
    root: Path,
    player: str,
    unit: str | None = None,
    *,
    vehicle: str | None = None,
    at: str | None = None,
    match: str | None = None,
    why: str | None = None,
) -> str:
    """Unless told which: a tank of the school's that is not in the match, or else a team-mate's spare."""
    with locked(root):
        campaign, turn = load_campaign(root), open_turn(root, match)
        state, (player, side) = turn.state, _side_of(campaign, turn.state, player)
        school = entrant_for(campaign, state, side, [team.name for team in campaign.teams])
        team = next((team for team in campaign.teams if team.name == school), None)
        present = {one.id for one in state.units} | {fold(one.name) for one in state.units}
        benched = [
            one for one in (team.units if team else ()) if present.isdisjoint((one.id, fold(one.name)))
        ]
        benched.sort(key=lambda one: one.player != player)
        spares = _spares(state, side, player)
        choices = [one.name for one in benched] + [one.name for one in spares]
        chosen = find(unit, choices) if unit else next(iter(choices), None)
        reserve = next((one for one in benched if one.name == chosen), None)
        if vehicle:
            reserve = _new_tank(campaign, state, team, player, unit, vehicle)
        if reserve:
            said = _bring_on(campaign, turn, reserve, side, player, at)
            if why:  # which an edit has no place for
                add_ruling(
                    turn.folder, turn.number, Ruling("player", reserve.name, why, "", player, reserve.name)
                )
            return said
        if chosen is None:
            offer = (
                f"There is {names(choices, 'or')}." if choices else "To give a new one, add --vehicle NAME."
            )
            what = f'"{unit}" is no' if unit else f"{side} has no"
            raise InputError(f"{what} tank in reserve, nor a spare of a team-mate who has two. {offer}")
        if at:
            raise InputError(f"{chosen} is on the map already, so it takes no tile.")
        ruling = replace_player(root, chosen, player, turn.folder.name, why)
        return f"{player} takes over {chosen} from {ruling.before} for this match. The report will say so."


def _side_of(campaign: Campaign, state: State, player: str) -> tuple[str, str]:
    """Someone who has joined the school since the match began has a side too."""
    schools = [team.name for team in campaign.teams]
    playing = {entrant_for(campaign, state, team.name, schools): team.name for team in state.teams}
    sides = {
        name: playing[team.name] for team in campaign.teams if team.name in playing for name in team.players
    }
    sides |= {unit.player: unit.team for unit in state.units}
    name = find(player_named(player, campaign.settings), sides)
    if name is None:
        raise InputError(f'Nobody called "{player}" plays in {state.match}.{did_you_mean(player, sides)}')
    if any(team.name == sides[name] and team.lost_on is not None for team in state.teams):
        raise InputError(f"{sides[name]} is out of this match.")
    return name, sides[name]


def _spares(state: State, side: str, player: str) -> list[Unit]:
    """From whoever has most, and a flag tank last."""
    units = [
        unit for unit in state.units if unit.team == side and unit.player != player and armed(state, unit)
    ]
    owners = [unit.player for unit in units]
    spares = [unit for unit in reversed(units) if unit.player == BOT or owners.count(unit.player) > 1]
    return sorted(spares, key=lambda unit: (unit.flag, unit.player != BOT, -owners.count(unit.player)))


def _new_tank(
    campaign: Campaign, state: State, team: RosterTeam | None, player: str, name: str | None, vehicle: str
) -> RosterUnit:
    """For this match only, with default crew."""
    model = campaign.catalogue.find(vehicle)
    if model is None:
        raise InputError(campaign.catalogue.unknown(vehicle))
    taken = [unit.name for unit in state.units] + [unit.name for one in campaign.teams for unit in one.units]
    if name and find(name, taken):
        raise InputError(f'There is a unit called "{name}" already. The new one needs another name.')
    stem = next((unit.name for unit in state.units if unit.player == player), "Reserve")
    numbered = (f"{stem} {number}" for number in range(2, len(taken) + 3))
    name = name or next(one for one in numbered if not find(one, taken))
    book = NameBook([*taken, *(person.name for unit in state.units for person in unit.crew)])
    crew = crews.crew_of(slug(name), name, model, crews.default_seats(model), state.rules, book)
    return RosterUnit(slug(name), name, team.name if team else "", model, player, crew=tuple(crew))


def _bring_on(
    campaign: Campaign, turn: OpenTurn, member: RosterUnit, side: str, player: str, at: str | None
) -> str:
    """As an edit of the state file, which is checked, recorded and printed like any other."""
    state = turn.current.state.copy()
    unit = Deployment(campaign.document, (), state.rules, state.map).enlist(member)
    unit.team, unit.player, unit.at = side, player, _entry_tile(turn, side, at)
    unit.facing = placing.facing_inward(state.map, unit.at)
    state.units.append(unit)
    notes = field_crews(campaign, state, only=unit)
    rewrite(campaign.root, turn.folder.file(STATE), lambda _: dump_state(state, turn.current.digest))
    said = f"{unit.name} ({unit.model.name}) joins {side} at {unit.at}, for {player}. The report will say so."
    return " ".join((said, *(one.message for one in notes)))


def _entry_tile(turn: OpenTurn, side: str, at: str | None) -> Tile:
    """Where it is told, or else the free tile nearest to where its side began."""
    state = turn.state
    free = [t for t, ground in state.map.ground.items() if not ground.bars_vehicles and not state.occupant(t)]
    if at:
        if (tile := grid.parse_tile(at)) not in free:
            raise InputError(f'"{at}" is not a free tile of this map on which a vehicle can stand.')
        return str(tile)
    home = state.map.zones.get(side) or [u.at for u in turn.folder.record(0).state.units if u.team == side]
    home = home or [unit.at for unit in state.units if unit.team == side]
    if not (free and home):
        raise InputError("There is no free tile for it to begin on. To name one, add --at TILE.")
    return min(free, key=lambda tile: (min(grid.distance(tile, start) for start in home), grid.xy(tile)))
