"""Changing the files that a GM writes. Comments stay, and a change made meanwhile is never overwritten."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tankery.campaign.convert import Key
from tankery.campaign.document import Document
from tankery.campaign.editor import remove, set_value
from tankery.campaign.entries import MapEntry
from tankery.campaign.load import load_campaign, read_campaign
from tankery.campaign.maps import read_map
from tankery.campaign.opening import read_opening
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.campaign.state_reading import load_state
from tankery.campaign.yaml_reader import plain, read_text
from tankery.records.base import Fixed
from tankery.records.problems import InputError, Problem, fault
from tankery.seasons.load import load_season
from tankery.store.disk import locked, replace_file
from tankery.store.matches import MatchFolder

UNSEEN: Any = object()
_EDITABLE = re.compile(r"campaign\.yaml|(maps|seasons)/[^/]+\.yaml|matches/[^/]+/(match|state)\.yaml")


class Edit(Fixed, frozen=True):
    path: tuple[Key, ...]
    value: Any  # None takes it out
    was: Any = UNSEEN  # what `written` gave when the GM looked
    field: str = ""  # of the form, beside which its faults go


class FieldError(InputError):
    """Faults, each with the name of the field that it belongs beside. The name of none is ""."""

    def __init__(self, faults: Iterable[tuple[str, Problem | str]]) -> None:
        self.faults = [
            (field, Problem("invalid", one) if isinstance(one, str) else one) for field, one in faults
        ]
        super().__init__(problem for _, problem in self.faults)


def written(document: Document, *path: Key) -> Any:
    """What the file says there: text, or lists and mappings of text, or None."""
    node = document.node(*path)
    return plain(node) if node else None


def text_of(root: Path, file: str) -> str:
    if not _EDITABLE.fullmatch(file):
        raise InputError(f'"{file}" is not one of the files that a GM writes.')
    return read_text(root, file)


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def edit_file(root: Path, file: str, edits: Sequence[Edit]) -> list[Problem]:
    """All of the edits or none. The rest of the file may have changed meanwhile. Returns new notes."""

    def change(text: str) -> str:
        document = Document(text, file)
        meanwhile = f"This was changed in {file} meanwhile. Nothing was saved. Reload the page to see it."
        if stale := [
            one for one in edits if one.was is not UNSEEN and one.was != written(document, *one.path)
        ]:
            raise FieldError((one.field, meanwhile) for one in stale)
        for one in edits:
            text = (
                remove(text, one.path, file)
                if one.value is None
                else set_value(text, one.path, one.value, file)
            )
        return text

    return rewrite(root, file, change, edits=edits)


def rewrite(
    root: Path,
    file: str,
    change: Callable[[str], str],
    *,
    version: str | None = None,
    edits: Sequence[Edit] = (),
) -> list[Problem]:
    """Any change to a file's text, under the lock. With `version`, only if it is still `version_of` that.

    A fault that the file had before stops nothing, so that several can be mended one at a time.
    """
    with locked(root):
        old = text_of(root, file)
        if version not in (None, version_of(old)):
            raise fault("It was changed meanwhile, so nothing was saved. Copy your text, and reload.", file)
        new = change(old)
        if new == old:
            return []
        found = problems_in(root, file, new)
        known = {problem.message for problem in problems_in(root, file, old)} if found else set()
        found = [problem for problem in found if problem.message not in known]
        if faults := [problem for problem in found if problem.blocking]:
            raise blamed(faults, edits, new, file)
        replace_file(inside(root, file), new.encode("utf-8", "replace"))
        return found


def problems_in(root: Path, file: str, text: str) -> list[Problem]:
    """Those that the file would have if it said this."""
    try:
        match file.removesuffix(".yaml").split("/"):
            case ["matches", name, "match"]:
                return read_opening(load_campaign(root), name, text)[1]
            case ["matches", name, "state"]:
                load_state(text, file, root, MatchFolder(root, name).last().record.state)
            case ["seasons", name]:
                load_season(load_campaign(root), name, text)
            case ["maps", _]:
                document = Document(text, file)
                read_map(document, (), document.convert(MapEntry) or MapEntry())
                return document.found()
            case _:
                return read_campaign(root, text).document.found()
    except InputError as error:
        if file != CAMPAIGN_FILE and any(problem.file == CAMPAIGN_FILE for problem in error.problems):
            raise  # nothing can be said of this file until that one is sound
        return error.problems
    return []


def blamed(faults: Iterable[Problem], edits: Sequence[Edit], text: str, file: str) -> FieldError:
    """`text` is the file with the edits made."""
    return FieldError(_blame(problem, edits, text, file) for problem in faults)


def _blame(problem: Problem, edits: Sequence[Edit], text: str, file: str) -> tuple[str, Problem]:
    """The field on the fault's line, or the one whose value it quotes. A form needs no line number."""
    if not edits or problem.file != file:
        return "", problem
    on_line: list[Edit] = []
    with suppress(InputError):
        document = Document(text, file)
        on_line = [one for one in edits if document.line(*one.path) == problem.line]
    named = [
        one
        for one in on_line or edits
        if f'"{one.value}"' in problem.message
        or re.match(rf"{re.escape(str(one.path[-1]))}\b", problem.message)
    ]
    named = named or [one for one in on_line or edits if f'"{one.path[-1]}"' in problem.message]
    likely = named or on_line or (edits if len(edits) == 1 else [])
    message = re.sub(r"^\w+ cannot be read: ", "", problem.message) if likely else problem.message
    message = re.sub(r"is also on line \d+", "is in use already", message)
    return likely[0].field if likely else "", replace(problem, message=message, file=None, line=None)
