"""Doubts as problems: what was written, what it may have meant, and the command that settles it."""

from collections.abc import Sequence

from msgspec import Struct, structs

from tankery.orders.acts import Cancel, Doubt, Said
from tankery.orders.meaning.marks import MOST_CANDIDATES, either
from tankery.records.posts import Post
from tankery.records.problems import Problem
from tankery.text.shell import gm_order

_LONGEST_WORDS = 300
_SHOWN_CANDIDATES = 3
# Names match whatever their punctuation, so these can go from a command that the GM will paste.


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
    if len(said.units) == 1:
        return Doubt("ambiguous", f"Is it meant for {said.units[0]}?")
    return Doubt("ambiguous", f"It does not say which unit: {either(said.units)}.")


def shortened(words: str) -> str:
    return words if len(words) <= _LONGEST_WORDS else words[: _LONGEST_WORDS - 3] + "..."


def problems_from(questions: Sequence[Question], posts: Sequence[Post]) -> list[Problem]:
    """One problem for each fault in a sentence, however many units it touches."""
    by_id = {post.id: post for post in posts}
    groups: dict[tuple[str, int, str], list[Question]] = {}
    for question in questions:
        groups.setdefault((question.said.post, question.said.sentence, question.doubt.why), []).append(
            question
        )
    problems = []
    for (post_id, _, _), group in groups.items():
        problem, post = _problem(group), by_id.get(post_id)
        problems.append(
            structs.replace(problem, post=post.id, file=post.file, author=post.author) if post else problem
        )
    return list(dict.fromkeys(problems))  # two questions about a sentence are settled in one note


def _problem(group: list[Question]) -> Problem:
    said, doubt = group[0].said, group[0].doubt
    words = shortened(said.words)
    unsettled = [question for question in group if question.settled_by is None]
    # An order for one of several units is settled once any of them has been ordered.
    if not unsettled or (not said.certain and len(unsettled) < len(group)):
        settled = next(question for question in group if question.settled_by)
        message = f'"{words}" raised a question, which {settled.settled_by} settles.'
        return Problem("note", message, False, settled.unit, words=words)
    candidates = tuple(dict.fromkeys(text for question in unsettled for text in question.candidates))
    message = f'"{words}": {doubt.why}'
    if len(candidates) > 1:
        message += " It could be " + " or ".join(f'"{text}"' for text in candidates[:_SHOWN_CANDIDATES]) + "."
    return Problem(
        doubt.kind,
        message,
        unit=unsettled[0].unit if said.certain else None,
        words=words,
        candidates=candidates[:MOST_CANDIDATES],
        settle=gm_order(_likeliest(unsettled if said.certain and not said.standing else unsettled[:1])),
    )


def _likeliest(questions: list[Question]) -> str:
    """One order for each unit that the sentence was for."""
    orders = {one.unit: next(iter(one.candidates), f"{one.unit}: hold") for one in reversed(questions)}
    return "; ".join(reversed(orders.values()))
