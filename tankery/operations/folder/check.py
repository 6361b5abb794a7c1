"""Every fault in a campaign's files, in one run. Nothing here writes."""

from pathlib import Path

from tankery.analysis.balance import warnings
from tankery.campaign.check import check_files
from tankery.operations.play.open_turn import turn_of
from tankery.records.campaign import Settings
from tankery.records.problems import InputError, Problem, note
from tankery.render.sandbox import check_templates
from tankery.seasons.load import season_faults
from tankery.store.current import STATE, restore_command, stray_copies
from tankery.store.matches import MatchFolder, match_folders, refuse_if_copied, turn_place


def check_campaign(root: Path) -> list[Problem]:
    campaign, openings, problems = check_files(root)
    problems = [*problems, *check_templates(root)]
    try:
        for folder in match_folders(root):
            if folder.turns():
                problems += _check_match(folder, campaign.settings if campaign else Settings(""))
            elif folder.name in openings:
                problems += warnings(openings[folder.name])
        if campaign:
            problems += season_faults(campaign)
    except InputError as error:
        problems += error.problems
    return list(dict.fromkeys(problems))


def _check_match(folder: MatchFolder, settings: Settings) -> list[Problem]:
    try:
        turn = turn_of(folder, settings)
        refuse_if_copied(folder, turn.current.record)
    except InputError as error:
        return error.problems
    file, restore = folder.file(STATE), restore_command(folder)
    problems = [
        note(f"A ruling for the next report: {edit.text}, from {edit.before} to {edit.after}.", file=file)
        for edit in turn.current.edits
    ]
    problems += [
        Problem(
            "missing", "This turn is missing. Put it back from a backup.", file=folder.file(turn_place(lost))
        )
        for lost in sorted(set(range(turn.number)).difference(folder.turns()))
    ]
    problems += stray_copies(folder)
    if not folder.path(STATE).exists():
        message = (
            f"This file is missing, but nothing is lost. To get it back from the last turn, run `{restore}`."
        )
        problems.append(Problem("missing", message, file=file, settle=restore))
    elif turn.current.stale:
        problems.append(note("This is a stale copy. Run `tankery status` before you edit it.", file=file))
    if turn.state.result is None and turn.find_secret() is None:
        problems.append(turn.lost_secret())
    return problems
