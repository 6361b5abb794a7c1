"""Doubts as problems: what was written, what it may have meant, and the command that settles it."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from tankery.orders.acts import Cancel, Doubt, Said
from tankery.orders.meaning.targets import MOST_CANDIDATES, either
from tankery.records.posts import Post
from tankery.records.problems import Problem

_LONGEST_WORDS = 300
_UNSAFE_IN_A_SHELL = re.compile(r'["$`\\!%]')


class Question(Struct):
    said: Said
    doubt: Doubt
    unit: str
    candidates: list[str]
    settled_by: str | None = None  # what came later and made it moot


def doubt_about(said: Said) -> Doubt | None:
    """Why an act cannot simply be done."""
    if isinstance(said.act, Doubt):
        return said.act
    if said.query or said.certain or isinstance(said.act, Cancel):
        return said.query
    return Doubt("ambiguous", f"It does not say which unit: {either(said.units)}.")


def shortened(words: str) -> str:
    return words if len(words) <= _LONGEST_WORDS else words[: _LONGEST_WORDS - 3] + "..."


def problems_from(questions: Sequence[Question], posts: Mapping[str, Post]) -> list[Problem]:
    """One problem for each fault in a sentence, however many units it touches."""
    groups: dict[tuple[str, int, str], list[Question]] = {}
    for question in questions:
        groups.setdefault((question.said.post, question.said.sentence, question.doubt.why), []).append(
            question
        )
    return [_problem(group, posts.get(group[0].said.post)) for group in groups.values()]


def _problem(group: list[Question], post: Post | None) -> Problem:
    first = group[0]
    words = shortened(first.said.words)
    unsettled = [question for question in group if question.settled_by is None]
    is_open = bool(unsettled) if first.said.certain else len(unsettled) == len(group)
    units = {question.unit for question in unsettled or group}
    where = {
        "unit": (unsettled or group)[0].unit if len(units) == 1 or first.said.certain else None,
        "post": post.id if post else None,
        "file": post.file if post else None,
        "author": post.author if post else None,
        "words": words,
    }
    if not is_open:
        settled_by = next(question.settled_by for question in group if question.settled_by)
        return Problem(
            "note", f'"{words}" was not followed in full; {settled_by} settles it.', False, **where
        )  # type: ignore[arg-type]
    candidates = tuple(dict.fromkeys(text for question in unsettled for text in question.candidates))[
        :MOST_CANDIDATES
    ]
    order = _UNSAFE_IN_A_SHELL.sub("", candidates[0] if candidates else f"{unsettled[0].unit}: hold")
    message = f'"{words}": {first.doubt.why}'
    if len(candidates) > 1:
        message += " It could be " + " or ".join(f'"{text}"' for text in candidates[:3]) + "."
    settle = f'tankery gm order "{order}"'
    return Problem(first.doubt.kind, message, candidates=candidates, settle=settle, **where)  # type: ignore[arg-type]
