"""Which match the GM means."""

from pathlib import Path

from tankery.records.problems import InputError
from tankery.store.matches import MatchFolder, match_folders, started_matches
from tankery.text.names import did_you_mean, find, slug


def choose_match(root: Path, name: str | None) -> MatchFolder:
    """The one named, else the only one in play, else the only one started, else the only one."""
    folders = match_folders(root)
    if name is not None:
        return _named(folders, name)
    if len(folders) > 1:
        started = started_matches(root)
        folders = [folder for folder in started if in_play(folder)] or started or folders
    return _only(folders)


def choose_unstarted(root: Path, name: str | None) -> MatchFolder:
    folders = match_folders(root)
    if name is not None:
        return _named(folders, name)
    return _only([folder for folder in folders if not folder.turns()] or folders)


def choose_unfinished(root: Path, name: str | None) -> MatchFolder:
    """For looking ahead: the one in play, else the one that has yet to start."""
    folders = match_folders(root)
    if name is not None:
        return _named(folders, name)
    unstarted = [folder for folder in folders if not folder.turns()]
    return _only([folder for folder in folders if in_play(folder)] or unstarted or folders)


def choose_started(root: Path, name: str | None) -> MatchFolder:
    """A finished match is a candidate too, since its last turn may be the one to take back."""
    folders = match_folders(root)
    if name is not None:
        return _named(folders, name)
    return _only([folder for folder in folders if folder.turns()] or folders)


def choose_with_history(root: Path, name: str | None) -> list[MatchFolder]:
    """The one named, else all that have started. The one begun first comes first."""
    if name is None:
        return sorted(started_matches(root), key=lambda folder: folder.record(0).resolved)
    folder = choose_match(root, name)
    if not folder.turns():
        raise InputError(f'The match "{folder.name}" has not started, so it has no history yet.')
    return [folder]


def in_play(folder: MatchFolder) -> bool:
    turn = folder.last_turn()
    return turn is not None and not folder.withheld() and folder.glance(turn).state.result is None


def _named(folders: list[MatchFolder], name: str) -> MatchFolder:
    by_name = {folder.name: folder for folder in folders}
    found = name if name in by_name else find(name, by_name) or find(slug(name), by_name)
    if found is None:
        there = ", ".join(by_name) or "none"
        raise InputError(
            f'There is no match "{name}".{did_you_mean(name, by_name)} The campaign has: {there}.'
        )
    return by_name[found]


def _only(folders: list[MatchFolder]) -> MatchFolder:
    if not folders:
        raise InputError(
            "This campaign has no match yet. Set one up with `tankery match new NAME --map MAP`."
        )
    if len(folders) > 1:
        names = ", ".join(folder.name for folder in folders)
        raise InputError(f"More than one match could be meant: {names}. Say which with --match NAME.")
    return folders[0]
