"""The GM's own words in a player's post: a report that was quoted, or pasted back without quote tags."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tankery.forums import bbcode
from tankery.forums.words import one_line, tidy
from tankery.records.posts import Post
from tankery.text.marker import Marker, markers_in
from tankery.text.names import fold

_TELLING = 20  # letters in a line that nobody would write by chance
# What a forum adds around a code block or a spoiler, and a copy of the page picks up.
_FURNITURE = re.compile(
    r"(?i)^\W*(code\b\W*(select( all)?)?\W*(expand)?|spoiler\b( for\b)?|quote from\b.*)"
    r"|\(?click to [\w /]+\)?"
)
_LABEL = re.compile(r"([^:]{1,130}):\s*\S")


class Changed(NamedTuple):
    """A line of an order form that is no longer as the report had it."""

    label: str  # the unit or squad whose line it is
    line: str


class Original:
    """What the GM posted, however a forum has laid it out since."""

    def __init__(self, texts: Iterable[str]) -> None:
        nodes = [node for text in texts for node in (*bbcode.parse(text), "\n")]
        runs = [(_untagged(words), "code" in tags) for words, tags in bbcode.runs(nodes)]
        keys = [fold(line) for line in "".join(words for words, _ in runs).splitlines()]
        self.lines, self.letters = set(keys), "".join(keys)
        coded = (line for words, in_code in runs if in_code for line in words.splitlines())
        self.form = {fold(line): found[1] for line in coded if (found := _LABEL.match(line))}
        self.labels = {fold(label): label for label in self.form.values()}

    def label_of(self, line: str) -> str | None:
        found = _LABEL.match(line)
        return self.labels.get(fold(found[1])) if found else None

    def has(self, line: str) -> bool:
        """A line of the form must be whole: "Rook: hold" is a change to "Rook: hold, fire at will"."""
        if self.label_of(line):
            return fold(line) in self.lines
        return fold(line) in self.letters or fold(_FURNITURE.sub("", line)) in self.letters

    def tells(self, line: str) -> bool:
        key = fold(line)
        return len(key) >= _TELLING and key in self.lines and key not in self.form

    def compare(self, lines: Iterable[str]) -> tuple[list[Changed], list[str]]:
        """The changes to the form, and any other lines that the GM did not write."""
        changed, foreign = [], []
        above = None  # the label of the form's line just above
        for line in filter(fold, lines):
            label = self.label_of(line)
            if self.has(line):
                above = self.form.get(fold(line))
            elif label:
                changed.append(Changed(above := label, line))
            elif above:
                changed.append(Changed(above, line if ":" in line else f"{above}: {line}"))
            else:
                foreign.append(line)
        return changed, foreign


def without_echoes(
    post: Post, original: Callable[[Sequence[Marker]], Original]
) -> tuple[Post, list[Changed]]:
    """The post less the GM's words, and what it changed in an order form among them.

    `original` gives the reports that some markers name, with the latest. Lines of unknown origin within a
    report stay quoted or become doubtful, so they are never an order without a question.
    """
    pasted = markers_in(post.text) or markers_in(post.doubtful)
    if not (pasted or post.quotes):
        return post, []
    gms = original(markers_in("\n".join([post.text, post.doubtful, *post.quotes])))
    changed: list[Changed] = []
    quotes = []
    for quote in post.quotes:
        lines = _lines(quote)
        if markers_in(quote) or any(map(gms.tells, lines)):
            changes, foreign = gms.compare(line for line in lines if not markers_in(line))
            changed += changes
            quote = "\n".join(foreign)
        quotes += [quote] if quote else []
    kept = [post.text, post.doubtful]
    unknown: list[str] = []
    for place, text in enumerate(kept if pasted else ()):
        own: list[str] = []
        for before, report in _pasted_reports(text, gms):
            changes, foreign = gms.compare(_lines(report))
            own, changed, unknown = [*own, before], changed + changes, unknown + foreign
        kept[place] = tidy(own)
    post = replace(post, text=kept[0], doubtful=tidy([kept[1], *unknown]), quotes=tuple(quotes))
    return post, list(dict.fromkeys(changed))


def _pasted_reports(text: str, gms: Original) -> Iterator[tuple[str, str]]:
    """The author's words, then a report: from the first line that can only be the GM's to the marker."""
    lines, done = text.splitlines(), 0
    for end, line in enumerate(lines):
        if markers_in(line):
            known = (n for n in range(done, end) if any(map(gms.tells, _lines(lines[n]))))
            start = next(known, end)
            yield "\n".join(lines[done:start]), "\n".join(lines[start:end])
            done = end + 1
            if own := _after_marker(line):
                yield own, ""
    yield "\n".join(lines[done:]), ""


def _after_marker(line: str) -> str:
    """A player may type straight after what they pasted."""
    found = re.search(r"(?i)\brev\s+\d+(?:, part \d+ of \d+)?(?:\[/\w+\])*(.*)", line)
    return found[1] if found else ""


def _lines(text: str) -> list[str]:
    runs = bbcode.runs(bbcode.parse(text))
    words = "".join(_untagged(words) for words, tags in runs if "s" not in tags or "td" in tags)
    return [one_line(line) for line in words.splitlines()]


def _untagged(words: str) -> str:
    """Half of a pair, left over where a text was cut."""
    return re.sub(r"\[/[a-z]{1,8}\]", "", words)
