"""A thread that was selected and copied as text: where each post begins and ends, and whose it is."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tankery.forums.page import Entry, Page, Stamp, Words
from tankery.forums.words import visible
from tankery.records.problems import Problem, fault
from tankery.text.dates import split_date

_PROFILE_LINES = 14  # how far above its date a post's author may stand
_FORGED = Problem(
    "ambiguous",
    "The reply numbers here repeat, so a post may hold text that only looks like another's post."
    " Save the page (Ctrl+S) and give that.",
)
_LOOKS_COPIED = r"(?m)Powered by phpBB|Simple Machines$|(software|platform) by XenForo|^Click to expand"


class _Header(NamedTuple):
    first: int  # the first line that is no longer the post above
    body: int  # the line after it
    author: str
    date: str
    number: int | None = None


class _Layout(NamedTuple):
    """How one kind of page lays out a post, once its markup is gone."""

    buttons: str  # a line between header and body
    ending: str  # the first line after the body, above any signature or below it
    edit: str = ""
    marks_signature: bool = True  # the ending comes before the signature, or there are no signatures


_SMF_20 = _Layout(
    r"Quote(Modify|Remove|Split Topic|\s)*",
    r"(Report to moderator\s.*|\s*Logged|Modify message)",
    r"« Last Edit: (.+?) by .+ »",
)
_SMF_21_MEMBER = _Layout("", r"More\.\.\.", r"Last Edit: (.+?) by .+")
_SMF_21_GUEST = _Layout("", r".{0,200}Go Up ?Pages.*", r"Last Edit: (.+?) by .+", marks_signature=False)
_PHPBB = _Layout(
    "", r"Top", r"Last edited by .+ on (.+), edited \d+ times? in total\.", marks_signature=False
)
_PRINT = _Layout("", r"All times are UTC.*|Text only \| Text with Images|SMF 2\.\d.*Simple Machines")


def read_copied(text: str, file: str, names: Collection[str], least: int) -> Page | None:
    """None if it has fewer than `least` posts. The bodies still hold quotes: see `untangle`."""
    lines = [line.rstrip() for line in visible(text).split("\n")]
    member = "More..." in lines
    kinds = (
        (_smf_20, _SMF_20),
        (_smf_21, _SMF_21_MEMBER if member else _SMF_21_GUEST),
        (_phpbb, _PHPBB),
        (_smf_print, _PRINT),
        (_phpbb_print, _PRINT),
    )
    timed = [at for at, line in enumerate(lines) if line and re.search(r"\d:\d\d| ago$", line)]
    found = [
        ([header for at in timed if (header := header_at(lines, at, names))], layout)
        for header_at, layout in kinds
    ]
    headers, layout = max(found, key=lambda each: len(each[0]))
    if len(headers) < least:
        if least == 1 and _looks_copied(text, lines):
            raise fault(
                "This looks like text copied from a forum, but I cannot tell its posts apart. Save the page"
                " (Ctrl+S) and give that. If it is one player's message, give --author.",
                file,
            )
        return None
    ends = [header.first for header in headers[1:]] + [len(lines)]
    # Pages pasted together may repeat a post, but never give one number to two.
    posts = {(header.number, header.author, header.date) for header in headers if header.number}
    forged = len(posts) > len({number for number, _, _ in posts})
    entries = [
        _entry(header, lines[header.body : end], layout, forged)
        for header, end in zip(headers, ends, strict=True)
    ]
    offset = re.search(r"All times are (UTC(?:[+-]\d\d:\d\d)?)", "\n".join(lines[-15:]))
    return Page(
        tuple(entries),
        "copied",
        clock=_clock(lines[: headers[0].first]),
        offset=offset[1] if offset else None,
        signatures=not layout.marks_signature,
    )


def _looks_copied(text: str, lines: list[str]) -> bool:
    profiles = sum(bool(re.match(r"(Posts|Joined|Messages|Beiträge)\b", line)) for line in lines)
    return profiles > 1 or bool(re.search(_LOOKS_COPIED, text)) or sum(map(_is_date, lines[:2000])) > 2


def _is_date(line: str) -> bool:
    if len(line) > 60 or not re.search(r"\d:\d\d", line):
        return False
    written = split_date(line)
    dated = len(written.numbers) > 1 or written.month or written.days_ahead is not None
    return bool(dated) and written.clock is not None and all(len(word) < 4 for word in written.rest)


def _clock(top: list[str]) -> Stamp | None:
    lines = (line.partition(" Unread Posts")[0] for line in top[:40])
    return next((Stamp(line) for line in lines if _is_date(line)), None)


def _entry(header: _Header, body: list[str], layout: _Layout, forged: bool) -> Entry:
    if body and layout.buttons and re.fullmatch(layout.buttons, body[0]):
        body = body[1:]
    # The last, so that a post cannot be cut short by a line of its own.
    endings = [at for at, line in enumerate(body) if re.fullmatch(layout.ending, line)]
    body = body[: endings[-1]] if endings else body
    while body and re.fullmatch(f"|Quote|Quick Edit|Like|{layout.ending}", body[-1]):
        body.pop()
    edits = [(at, found) for at, line in enumerate(body) if (found := re.fullmatch(layout.edit, line[:200]))]
    edited = None
    if edits and layout.edit:
        at, found = edits[0] if edits[0][0] == 0 else edits[-1]
        edited = Stamp(found[1])
        body = body[1:] if at == 0 else body[:at]
    words = Words("\n".join(body).strip("\n"), problems=(_FORGED,) * forged)
    return Entry(header.author, words, Stamp(header.date), edited, number=header.number)


def _smf_20(lines: list[str], at: int, names: Collection[str]) -> _Header | None:
    found = lines[at].startswith("«") and re.fullmatch(r"« (?:Reply #(\d{1,9}) )?on: (.{5,60}) »", lines[at])
    if not found or (name := _poster(lines, at - 1, names, 2)) is None:
        return None
    return _Header(name, at + 1, lines[name].strip(), found[2], int(found[1] or 0))


def _smf_21(lines: list[str], at: int, names: Collection[str]) -> _Header | None:
    above = [line.strip() for line in lines[max(0, at - 4) : at] if line.strip()]
    number = next((int(line[1:]) for line in above if re.fullmatch(r"#[0-9]{1,9}", line)), None)
    if (number is None and not {"Logged", "Show IP address"} & set(above[-2:])) or not _is_date(lines[at]):
        return None
    name = _poster(lines, at, names, 1)
    return None if name is None else _Header(name, at + 1, lines[name].strip(), lines[at], number or 0)


def _poster(lines: list[str], below: int, names: Collection[str], above_stars: int) -> int | None:
    """The line of the author's name. Titles and ranks may stand between it and the row of stars."""
    profile = [at for at in range(below - 1, max(-1, below - _PROFILE_LINES), -1) if lines[at].strip()]
    stars = next((n for n, at in enumerate(profile) if re.fullmatch(r"\s*\*+", lines[at])), None)
    candidates = profile[stars + above_stars :][:3] if stars is not None else []
    return next(
        (at for at in candidates if lines[at].strip() in names), candidates[0] if candidates else None
    )


def _phpbb(lines: list[str], at: int, names: Collection[str]) -> _Header | None:
    found = "»" in lines[at] and re.fullmatch(r"(?:(?:Unread p|P)ost ?)?by (.{1,80}) » (.{5,60})", lines[at])
    if not found:
        return None
    profile = range(at - 2, max(-1, at - _PROFILE_LINES - 10), -1)
    name = next((above for above in profile if lines[above].strip() == found[1]), None)
    return None if name is None else _Header(name, at + 1, found[1], found[2])


def _smf_print(lines: list[str], at: int, names: Collection[str]) -> _Header | None:
    found = (
        at and lines[at - 1].startswith("Title: ") and re.fullmatch(r"Post by: (.+) on (.+)", lines[at][:200])
    )
    return _Header(at - 1, at + 1, found[1], found[2]) if found else None


def _phpbb_print(lines: list[str], at: int, names: Collection[str]) -> _Header | None:
    if 0 < at < len(lines) - 1 and lines[at].startswith("Posted: ") and lines[at + 1].startswith("by "):
        return _Header(at - 1, at + 2, lines[at + 1].removeprefix("by "), lines[at].removeprefix("Posted: "))
    return None
