"""Looking ahead: the odds of a shot, and how a match is likely to go."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tankery.analysis.what_if import MEDIUM_RANGE, WhatIf, aim_if, firing_range
from tankery.campaign.load import load_campaign, load_settings
from tankery.campaign.opening import opening_state
from tankery.operations.choose import choose_unfinished
from tankery.operations.folder.catalogue import catalogue_of
from tankery.operations.folder.naming import check_out
from tankery.operations.look.show import team_named
from tankery.operations.play.publish import font_of
from tankery.records.problems import InputError, Problem
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.fog import view_of, whole
from tankery.rules.odds import shot_odds
from tankery.rules.shots import Aim, Odds
from tankery.store.current import read_current
from tankery.store.disk import replace_file
from tankery.store.matches import MatchFolder, match_folders
from tankery.text.names import did_you_mean, find, fold

if TYPE_CHECKING:
    from tankery.analysis.simulation import Tally

HEAT_MAP = "simulation.png"


@dataclass(frozen=True)
class Chances:
    aim: Aim
    odds: Odds
    notes: list[Problem]


@dataclass(frozen=True)
class Forecast:
    state: State  # that every match began from
    tally: "Tally"
    heat_map: Path


def as_it_stands(folder: MatchFolder) -> State:
    if folder.turns():
        return read_current(folder).state
    return opening_state(load_campaign(folder.root), folder.name)


def chances(
    root: Path | None,
    shooter: str,
    target: str,
    what_if: WhatIf,
    match: str | None = None,
    side: str | None = None,
) -> Chances:
    """The names are two units of a match, or else two vehicles of the catalogue."""
    catalogue, rules = catalogue_of(root)
    models = catalogue.find(shooter), catalogue.find(target)
    state = None
    if root and (match or match_folders(root)):
        try:
            state = as_it_stands(choose_unfinished(root, match))
        except InputError:
            if match or None in models:
                raise
    view = state and (view_of(state, team_named(state, side)) if side else whole(state))
    if models[0] and models[1] and not (view and _unit(view, shooter) and _unit(view, target)):
        if what_if.start or what_if.at:
            raise InputError("--from and --at are for units in a match. For two vehicles, give --range.")
        field = firing_range(view.rules if view else rules, models[0], models[1])
        units, what_if = field.units, replace(what_if, range=what_if.range or MEDIUM_RANGE)
    elif view:
        field, units = view, [known_unit(view, name) for name in (shooter, target)]
    else:
        raise InputError(catalogue.unknown(target if models[0] else shooter))
    field, aim, notes = aim_if(field, units[0], units[1], what_if)
    return Chances(aim, shot_odds(field, aim), notes)


def _unit(state: State, name: str) -> Unit | None:
    return next((unit for unit in state.units if find(name, (unit.name, *unit.aliases))), None)


def known_unit(state: State, name: str) -> Unit:
    """By callsign, or by its vehicle where only one unit has that."""
    typed = [unit for unit in state.units if fold(name) in map(fold, (unit.model.name, *unit.model.aliases))]
    if unit := _unit(state, name) or (typed[0] if len(typed) == 1 else None):
        return unit
    names = [unit.name for unit in state.units]
    guess = did_you_mean(name, names) or " Name two units, or two vehicles of the catalogue."
    raise InputError(f'No unit "{name}" is to be seen in this match.{guess}')


def forecast(
    root: Path,
    matches: int,
    seed: str,
    jobs: int,
    progress: Callable[[int], None],
    match: str | None = None,
    out: Path | None = None,
) -> Forecast:
    """Bots play on from where the match stands. Only the heat map is written."""
    from tankery.analysis.simulation import simulate
    from tankery.render.map.picture import draw_map

    folder, settings = choose_unfinished(root, match), load_settings(root)
    state = as_it_stands(folder)
    if state.result:
        raise InputError(f'The match "{folder.name}" is over, so there is nothing left to simulate.')
    if out:
        check_out(out)
    tally = simulate(state, matches, seed, jobs, progress)
    caption = f"Losses in {matches} match{'es' * (matches > 1)}"
    picture = draw_map(whole(state), heat=tally.wrecks, font=font_of(root, settings), caption=caption)
    out = out or folder.path(HEAT_MAP)
    replace_file(out, picture)
    return Forecast(state, tally, out)
