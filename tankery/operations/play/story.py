"""Narrating a turn after it has been played. Its record and dice stay as they are."""

import re
from pathlib import Path

from msgspec.structs import replace

from tankery.campaign.load import load_settings
from tankery.operations.choose import choose_match
from tankery.operations.look.show import shown_record
from tankery.operations.play.publish import Played, as_files, reports_of
from tankery.records import limits
from tankery.records.problems import InputError, note
from tankery.store import disk, stored
from tankery.store.matches import STORY, Story

LONGEST_HEADLINE = 120
_TEXTS = re.compile(r"(report|revealed)-\d+\.txt")


def set_story(
    root: Path,
    story: str | None,
    headline: str | None = None,
    match: str | None = None,
    turn: int | None = None,
    *,
    expect: str | None = None,
) -> Played:
    """None leaves the story or the headline as it is, and an empty text takes it away.

    `expect` is the digest of the record that the GM was looking at.
    """
    headline = headline and " ".join(headline.split())
    if len(headline or "") > LONGEST_HEADLINE:
        raise InputError(f"A headline may have at most {LONGEST_HEADLINE} characters. Shorten it.")
    if len((story or "").encode("utf-8", "replace")) > limits.POST_BYTES:
        raise InputError(f"This story is past the limit of {limits.POST_BYTES // 1000} kB for a post.")
    folder, settings = choose_match(root, match), load_settings(root)
    folder.last()  # a match that has not started gets no lock file
    with disk.locked(root):
        record, _ = shown_record(folder, turn, None)
        if expect not in (None, folder.kept(record.turn).digest):
            raise InputError(
                f"Turn {record.turn} has been played again since. Read it before you narrate it."
            )
        told = Story(
            story=record.story if story is None else story.strip() or None,
            headline=record.headline if headline is None else headline or None,
        )
        record, before = replace(record, story=told.story, headline=told.headline), folder.before(record)
        texts = reports_of(folder, record, before, settings)  # a failing template must change nothing
        place = folder.turn_folder(record.turn)
        files = {place / name: data for name, data in as_files(texts).items()}
        disk.replace_file(place / STORY, stored.encode(told))
        for path, data in files.items():
            disk.make_folder(path.parent)
            disk.replace_file(path, data)
        for path in [path for path in place.rglob("*.txt") if _TEXTS.fullmatch(path.name)]:
            if path not in files:  # a part that a shorter story no longer needs
                path.unlink()
    advice = note(
        "If the report is in the thread already, edit that post: orders count from the last report."
    )
    return Played(root, record, before, settings, texts["report"], list(files), [advice])
