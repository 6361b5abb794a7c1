"""Making a record a turn: its reports and maps, and the commit."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from tankery.campaign.paths import inside
from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.campaign import Settings
from tankery.records.events import Event
from tankery.records.problems import InputError, Problem, note
from tankery.records.state import State, View
from tankery.records.turn import Record
from tankery.rules.fog import foggy, record_for, view_of
from tankery.store import stored
from tankery.store.commit import commit_turn
from tankery.store.matches import MatchFolder
from tankery.text.names import slug


class Played(Fixed, frozen=True):
    root: Path
    record: Record
    before: State | None
    settings: Settings
    report: list[str]  # the public posts
    files: list[Path]  # none after a dry run
    problems: list[Problem]  # notes, and whatever `force` passed over


def publish(
    folder: MatchFolder,
    record: Record,
    before: State | None,
    settings: Settings,
    problems: Sequence[Problem] = (),
    next_secret: bytes | None = None,
    dry_run: bool = False,
) -> Played:
    """Everything is rendered before anything is written, so a failing template leaves the turn unplayed."""
    from tankery.render.memory import REMEMBERED, after

    if record.turn:
        last = folder.record(record.turn - 1)
        record = replace(record, past=after(last, folder.past(last, REMEMBERED)))
    # Rendering what will be read back keeps `tankery report` the same as the file.
    record = stored.decode(stored.encode(record), Record, folder.record_file(record.turn))
    texts = reports_of(folder, record, before, settings, public_only=dry_run)
    report = texts["report"]
    if dry_run:
        return Played(folder.root, record, before, settings, report, [], list(problems))
    files = as_files(texts) | {"map.png": _turn_map(folder.root, record, settings, None)}
    for team in record.state.teams if foggy(record.state) else ():
        files[f"{side_place(team.name)}map.png"] = _turn_map(folder.root, record, settings, team.name)
    files = dict(sorted(files.items(), key=lambda file: file[0].rpartition("/")[0]))
    paths = commit_turn(folder, record, files, next_secret)
    return Played(folder.root, record, before, settings, report, paths, [*problems, *oversized(files)])


def oversized(files: Mapping[str, bytes]) -> list[Problem]:
    """A note for each picture that a forum may refuse."""
    advice = "Ask the forum's staff for a higher limit, or put it on an image host and link to it."
    return [
        note(
            f"At {len(data) // 1024} KB, this is over the 128 KB that SMF allows by default. {advice}",
            file=name,
        )
        for name, data in files.items()
        if name.endswith((".png", ".gif")) and len(data) > limits.PICTURE_BYTES
    ]


def draw(
    root: Path, settings: Settings, view: View, events: Sequence[Event], caption: str | None = None
) -> bytes:
    from tankery.render.map.picture import draw_map

    return draw_map(view, events, font=font_of(root, settings), caption=caption)


def font_of(root: Path, settings: Settings) -> Path | None:
    return inside(root, settings.font) if settings.font else None


def web_address(url: str | None) -> str | None:
    if url and not re.match(r"https?://\S", url.strip(), re.IGNORECASE):
        raise InputError(f'The map\'s address must begin with http:// or https://, and "{url}" does not.')
    return url.strip() if url else None


def private_caption(state: State, side: str | None) -> str | None:
    """So that the GM does not send a side's map to another."""
    return f"Turn {state.turn}, for {side} only" if side and foggy(state) else None


def side_place(side: str | None) -> str:
    """Where in a turn's folder a side's own files are."""
    return "" if side is None else f"private/{slug(side)}/"


def reports_of(
    folder: MatchFolder, record: Record, before: State | None, settings: Settings, public_only: bool = False
) -> dict[str, list[str]]:
    """Posts by the stem of their files. Under fog each side has its own, and the end has the whole story."""
    from tankery.render.memory import REMEMBERED
    from tankery.render.report import render_report, render_reveal

    past = folder.past(record, REMEMBERED)
    sides = [team.name for team in record.state.teams] if foggy(record.state) and not public_only else []
    texts = {
        f"{side_place(side)}report": render_report(
            record, before, settings, root=folder.root, side=side, past=past
        )
        for side in (None, *sides)
    }
    if record.state.rules.fog and record.state.result and not public_only:
        records = [*map(folder.record, range(record.turn)), record]
        texts["revealed"] = render_reveal(records, settings, root=folder.root)
    return texts


def _turn_map(root: Path, record: Record, settings: Settings, side: str | None) -> bytes:
    return draw(
        root,
        settings,
        view_of(record.state, side),
        record_for(record, side).events,
        private_caption(record.state, side),
    )


def as_files(texts: Mapping[str, Sequence[str]]) -> dict[str, bytes]:
    return {
        f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt": f"{post.rstrip()}\n".encode()
        for stem, posts in texts.items()
        for number, post in enumerate(posts, 1)
    }
