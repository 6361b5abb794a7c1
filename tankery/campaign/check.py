"""Every fault in the files that a GM writes, in one run."""

from pathlib import Path

from tankery.campaign import paths
from tankery.campaign.document import Document
from tankery.campaign.entries import MatchFile
from tankery.campaign.load import Campaign, read_campaign
from tankery.campaign.maps import read_map_file
from tankery.campaign.naming import check_title
from tankery.campaign.opening import match_file, read_opening
from tankery.campaign.own.clashes import clashing_words
from tankery.campaign.own.layers import OWN_KEYS
from tankery.records.house import Rules
from tankery.records.problems import InputError, Problem, note
from tankery.records.state import State


def check_files(root: Path) -> tuple[Campaign | None, dict[str, State], list[Problem]]:
    """The campaign if it is sound, the opening state of each sound match, and the problems."""
    campaign, problems = None, []
    try:
        campaign = read_campaign(root)
        check_title(campaign.document, campaign.file.name)
        problems += campaign.document.found()
    except InputError as error:
        problems += error.problems
    sound = not any(problem.blocking for problem in problems)
    states = {}
    try:
        problems += _map_problems(root)
        for match in paths.match_names(root):
            state, found = _check_match(root, campaign, match)
            problems += found
            if state and sound:
                states[match] = state
    except InputError as error:
        problems += error.problems
    return campaign if sound else None, states, list(dict.fromkeys(problems))


def _map_problems(root: Path) -> list[Problem]:
    problems = [problem for name in paths.map_names(root) for problem in read_map_file(root, name)[1]]
    for item in paths.listed(root, "maps"):
        if item.suffix != ".yaml" and {".yaml", ".yml"} & set(map(str.lower, item.suffixes)):
            problems.append(
                note("This is not read as a map. End its name in .yaml.", file=f"maps/{item.name}")
            )
    return problems


def _check_match(root: Path, campaign: Campaign | None, match: str) -> tuple[State | None, list[Problem]]:
    folder = f"matches/{match}"
    problems = [note(why, file=folder)] if (why := paths.unsafe_folder_name(match)) else []
    if campaign is None:
        return None, problems + _faults_of_form(root, match)
    state, found = read_opening(campaign, match)
    if state and (clashes := clashing_words(campaign, state)):
        state, found = None, [*found, *clashes]
    if state is None and (root / folder / "turns").is_dir():
        # The roster moves on after a match has opened, and the match no longer looks at it.
        faults = _faults_of_form(root, match)
        found = [p if p in faults or p.file != match_file(match) else _as_note(p) for p in found]
    return state, problems + found


def _faults_of_form(root: Path, match: str) -> list[Problem]:
    """Those that can be found without the campaign."""
    try:
        document = Document.open(root, match_file(match))
        document.convert(MatchFile, leave=("deploy", "rules", "events"))
        document.convert(Rules, "rules", leave=OWN_KEYS)
    except InputError as error:
        return error.problems
    return document.found()


def _as_note(problem: Problem) -> Problem:
    message = f"{problem.message} The match has started, so this does not affect it."
    return note(message, file=problem.file, line=problem.line) if problem.blocking else problem
