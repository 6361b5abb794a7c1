"""A sentence as clauses, and the stretches between them that no clause accounts for."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, structs

from tankery.orders.grammar.chart import TOKEN, Chart, Parse
from tankery.orders.grammar.rules import rule
from tankery.orders.grammar.tree import Node
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Token

_CLAUSE, _RUN_ON = 4, 4  # costs: of a clause, and more if nothing parts it from the one before
_LONGEST_TRAIL = 20  # words
_MARGIN = 40
_STRETCH, _UNREAD = 8, 16  # of a stretch, and of each word in it


class Piece(Struct, frozen=True):
    """A clause, or with no `node` a stretch of words that is not one."""

    first: int
    end: int
    joints: frozenset[str] = frozenset()  # the kinds of token that lead up to it, such as THEN
    node: Node | None = None
    rival: Node | None = None  # another reading that is just as good
    loose: tuple[Token, ...] = ()  # unknown words within a clause
    run_on: bool = False  # nothing parts it from the clause before
    outlined: bool = False  # it was made out by what it names, not by the grammar


class _Path(NamedTuple):
    cost: int
    before: "_Path | None" = None
    piece: Piece | None = None
    joints: frozenset[str] = frozenset()  # since the last piece
    idle: int = 0  # words just passed over, which belong to a stretch if one follows


def parse(sentence: Sentence) -> list[Piece]:
    """The cheapest way through it. A clause begins only at a joint, or where another ends."""
    return _Parser(sentence, Chart(sentence)).pieces()


def islands(sentence: Sentence, first: int, end: int) -> Iterator[Piece]:
    """The longest clauses within a stretch. They may be offered in a question."""
    chart = Chart(structs.replace(sentence, first=first, end=end))
    while first < end:
        parses = chart.clauses(first)
        stop = min(parses, key=lambda stop: parses[stop].cost - _UNREAD * stop, default=first + 1)
        yield from [_clause(first, stop, parses[stop], frozenset(), False)] if parses else []
        first = stop


def _clause(first: int, end: int, parse: Parse, joints: frozenset[str], run_on: bool) -> Piece:
    nodes = [reading[-1][1] for reading in parse.readings]
    rival = nodes[-1] if nodes[-1] != nodes[0] else None
    return Piece(first, end, joints, nodes[0], rival, parse.loose, run_on)


class _Parser:
    def __init__(self, sentence: Sentence, chart: Chart) -> None:
        self._sentence, self._chart = sentence, chart
        self._joint, self._aside, self._harmless = (
            rule(name).first for name in ("joint", "aside", "harmless")
        )
        self._margin = 0 if chart.rambles else _MARGIN
        self._bold_edges = _bold_edges(sentence)
        # By word, and by whether a clause has just ended with no joint after it.
        self._paths: dict[tuple[int, bool], _Path] = {(sentence.first, False): _Path(0)}
        self._stops: list[int] = []  # where a stretch may end
        covered, unbroken = sentence.first, rule("unbroken").first
        for at in range(sentence.first, sentence.end):
            self._stops += [at] if at >= covered and (at in self._bold_edges or self._joints(at)) else []
            covered = max(
                [covered, *(token.end for token in sentence.tokens[at] if token.thing.kind in unbroken)]
            )
        self._stops.append(sentence.end)

    def pieces(self) -> list[Piece]:
        sentence = self._sentence
        for at in range(sentence.first, sentence.end):
            if at in self._bold_edges and (path := self._paths.get((at, True))):
                self._reach(at, False, path._replace(cost=path.cost + 1, joints=frozenset(["PAUSE"])))
            for run_on in (False, True):
                if path := self._paths.get((at, run_on)):
                    if not self._is_outrun(at, path):
                        self._step(at, run_on, path)
                    elif not run_on:  # the way that outran it may lead nowhere
                        self._pass_over(at, run_on, path)
        ends = (self._paths.get((sentence.end, run_on)) for run_on in (False, True))
        last: _Path | None = min(filter(None, ends), key=lambda path: path.cost)
        pieces = [Piece(sentence.end, sentence.end, last.joints)] if last and last.joints else []
        while last:
            pieces += [last.piece] if last.piece else []
            last = last.before
        return pieces[::-1]

    def _is_outrun(self, at: int, path: _Path) -> bool:
        """Whether another way has come further for much less, so that this one would only take time."""
        further = (
            self._paths.get((word, run_on)) for word in range(at + 1, at + 8) for run_on in (False, True)
        )
        return any(other and other.cost + self._margin < path.cost for other in further)

    def _joints(self, at: int) -> list[Token]:
        here = self._sentence.tokens[at]
        return [
            token for token in here if token.thing.kind in self._joint and token.end <= self._sentence.end
        ]

    def _reach(self, at: int, run_on: bool, path: _Path) -> None:
        if (at, run_on) not in self._paths or path.cost < self._paths[at, run_on].cost:
            self._paths[at, run_on] = path

    def _step(self, at: int, run_on: bool, path: _Path) -> None:
        for end, parse in self._chart.clauses(at).items():
            piece = _clause(at, end, parse, path.joints, run_on)
            self._reach(end, True, _Path(path.cost + parse.cost + _CLAUSE + _RUN_ON * run_on, path, piece))
        for token in self._joints(at):
            cost = path.cost + TOKEN + (token.thing.kind == "COLON")
            self._reach(
                token.end, False, path._replace(cost=cost, joints=path.joints | {token.thing.kind}, idle=0)
            )
        for token, cost, shown in self._chart.idle(at):
            if not shown:
                self._reach(
                    token.end,
                    run_on,
                    path._replace(cost=path.cost + cost + 1, idle=path.idle + token.end - at),
                )
        self._pass_over(at, run_on, path)

    def _pass_over(self, at: int, run_on: bool, path: _Path) -> None:
        stop = self._stops[bisect_right(self._stops, at)]
        if not run_on or self._may_trail(at, stop):
            piece = Piece(at - path.idle * (not run_on), stop, path.joints, run_on=run_on)
            self._reach(stop, False, _Path(path.cost + _STRETCH + _UNREAD * (stop - at), path, piece))

    def _may_trail(self, at: int, stop: int) -> bool:
        """Whether words can follow a clause with no joint and leave it whole: "to E5 to see better"."""
        tokens = self._sentence.tokens
        if any(token.thing.kind in self._aside for token in tokens[at]):
            return True
        return stop - at <= _LONGEST_TRAIL and all(
            not here or any(token.thing.kind in self._harmless for token in here) for here in tokens[at:stop]
        )


def _bold_edges(sentence: Sentence) -> set[int]:
    """Where bold begins and ends, unless it only marks a word or a tile."""
    edges, start = set[int](), None
    for at in range(sentence.first, sentence.end + 1):
        bold = at < sentence.end and sentence.is_bold(at)
        if bold and start is None:
            start = at
        elif not bold and start is not None:
            if any(word.gap == " " and not word.mark for word in sentence.words[start + 1 : at]):
                edges |= {start, at}
            start = None
    return edges
