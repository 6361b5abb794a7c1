"""Who commands which unit: replacements, missed turns, and the bots that stand in."""

from collections.abc import Collection, Iterable

from tankery.forums.typed import forum_name
from tankery.records.campaign import Settings
from tankery.records.problems import InputError
from tankery.records.state import State
from tankery.records.turn import Ruling
from tankery.records.units import BOT, Unit
from tankery.text.names import did_you_mean, find


def players_of(state: State) -> list[str]:
    """Everyone whose posts can be orders."""
    names = [unit.player for unit in state.units]
    names += [name for team in state.teams for name in (team.player, *team.stand_ins)]
    return [name for name in dict.fromkeys(names) if name and name != BOT]


def player_named(author: str, settings: Settings) -> str:
    """Whose forum name this is, in the form in which names are compared."""
    aliases = {forum_name(alias): forum_name(name) for alias, name in settings.aliases.items()}
    return aliases.get(forum_name(author), forum_name(author))


def commanded_by(state: State, player: str) -> list[Unit]:
    """`player` is as `player_named` gives it. A stand-in commands the whole team."""
    teams = {team.name for team in state.teams if player in map(forum_name, team.stand_ins)}
    return [unit for unit in state.units if forum_name(unit.player or "") == player or unit.team in teams]


def replacement(state: State, who: str, player: str, why: str | None) -> Ruling:
    """`who` is a player, whose units all change hands, or one unit, or a team."""
    if not player.strip():
        raise InputError("Give the new player's forum name, or `bot`.")
    holders = {unit.name: unit.player for unit in state.units}
    holders |= {team.name: team.player for team in state.teams if team.name not in holders}
    holders |= {name: name for name in players_of(state)}
    name = who if who in holders else find(who, holders)
    if name is None:
        raise InputError(
            f'No player, unit or team in this match is called "{who}".{did_you_mean(who, holders)}'
        )
    player = BOT if player.strip().lower() == BOT else player.strip()
    return Ruling("player", name, why, holders[name], player)


def with_replacements(state: State, rulings: Iterable[Ruling]) -> State:
    for ruling in rulings:
        if ruling.kind == "player":
            state = state.copy()
            _replace(state, ruling.text, ruling.before or "", ruling.after or "")
    return state


def absent(state: State) -> set[str]:
    """Players who have missed so many turns that a bot stands in until they post again."""
    after = state.rules.bot_after
    return {player for player, missed in state.missed.items() if after and missed >= after}


def count_missed(state: State, silent: Collection[str]) -> dict[str, int]:
    return {player: state.missed.get(player, 0) + 1 for player in players_of(state) if player in silent}


def _replace(state: State, who: str, old: str, new: str) -> None:
    one_unit = state.unit(who) if who != old else None
    if one_unit:
        one_unit.player = new
    else:
        for team in state.teams:
            if team.player == old and who in (old, team.name):
                team.player = new
            if who == old:
                team.stand_ins = tuple(new if name == old else name for name in team.stand_ins)
        for unit in state.units:
            if unit.player == old and who in (old, unit.team):
                unit.player = new
    playing = players_of(state)
    state.missed = {player: missed for player, missed in state.missed.items() if player in playing}
