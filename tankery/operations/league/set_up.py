"""Changing or cancelling a match in which no turn has been played."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tankery.campaign.document import Document
from tankery.campaign.editor import remove, set_value
from tankery.campaign.entries import VictoryEntry
from tankery.campaign.load import load_campaign
from tankery.campaign.opening import match_file, read_opening
from tankery.operations.choose import choose_match
from tankery.operations.folder.editing import Edit, edit_file, rewrite, text_of
from tankery.operations.league.new_match import fielding, find_map, starting_places
from tankery.records.problems import InputError, Problem
from tankery.seasons.line_up import match_entry
from tankery.seasons.load import fixture_of
from tankery.store.disk import locked, rename
from tankery.store.matches import MatchFolder


@contextmanager
def _unplayed(root: Path, match: str) -> Iterator[MatchFolder]:
    with locked(root):
        folder = choose_match(root, match)
        if folder.last_turn():
            raise InputError(
                f'The match "{folder.name}" stands at turn {folder.last_turn()}, so its set-up is past.'
            )
        yield folder


def change(root: Path, match: str, edits: Sequence[Edit]) -> list[Problem]:
    """If it is now won by the flag, each team that has none gives it to its first unit."""
    with _unplayed(root, match) as folder:
        state, _ = read_opening(load_campaign(root), folder.name)
        file, flags = match_file(folder.name), []
        if state and any((edit.path, edit.value) == (("victory", "mode"), "flag") for edit in edits):
            document = Document.open(root, file)
            for team in state.teams:
                placed = [u for u in state.units if u.team == team.name and document.has("deploy", u.name)]
                if placed and not any(unit.flag for unit in placed):
                    flags.append(Edit(("deploy", placed[0].name, "flag"), True))
        return edit_file(root, file, [*edits, *flags])


def line_up_afresh(
    root: Path, match: str, map: str | None, teams: Sequence[str], *, players_deploy: bool, version: str
) -> list[Problem]:
    """New starting tiles, from the rosters as they are now. With no map, on the one that it has."""
    with _unplayed(root, match) as folder:
        campaign, file = load_campaign(root), match_file(folder.name)
        fixture = fixture_of(campaign, folder.name)
        sides = fielding(campaign, fixture[1].teams if fixture else teams)
        written, board = find_map(campaign, map or folder.name, of_match=map is None)
        document = Document(text_of(root, file), file)
        victory = document.convert(VictoryEntry, "victory") or VictoryEntry()
        notes, places = starting_places(board, sides, victory.mode == "flag", players_deploy)

        def lined_up(text: str) -> str:
            text = set_value(text, ("teams",), [team.name for team in sides], file)
            for key in ("deploy", "zones"):
                text = (
                    set_value(text, (key,), places[key], file)
                    if key in places
                    else remove(text, (key,), file)
                )
            if map and isinstance(written, str):
                return set_value(text, ("map",), written, file)
            return remove(text, ("map",), file) + match_entry("map", written) if map else text

        return [*notes, *rewrite(root, file, lined_up, version=version)]


def cancel(root: Path, match: str) -> Path:
    """Its folder is set aside under a hidden name, in case the GM thinks again."""
    with _unplayed(root, match) as folder:
        names = (folder.path().with_name(f".{folder.name}.cancelled-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        rename(folder.path(), aside)
        return aside


def announced_and_cancelled(root: Path) -> list[str]:
    """Their openings may be in the thread, where a new match of the same name would take them for its own."""
    return [turns.parent.name[1:].rpartition(".")[0] for turns in root.glob("matches/.*.cancelled-*/turns")]
