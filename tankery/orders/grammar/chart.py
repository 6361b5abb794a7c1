"""Every clause that begins at a word of a sentence, with its cost. Each rule is tried once at each word."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tankery.orders.grammar.rules import (
    Choice,
    Field,
    Pattern,
    Remark,
    Repeated,
    Row,
    Rule,
    Terminal,
    Unless,
    rule,
)
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Token

TOKEN, SKIPPED = 2, 3  # the costs of a token that is used, and of one that is passed over
_UNKNOWN = {"adverb": 5, "adjective": 10}
_MOST_SKIPPED = 30  # in cost, between two tokens
_LOOSE = 12
_LONGEST = 48  # words of a clause, which keeps reading linear
_RAMBLING, _LONGEST_IN_A_RAMBLE = 150, 10  # words of a sentence, and of a clause in one so long
_MOST_READINGS = 2  # enough to know that there is more than one


class Parse(NamedTuple):
    cost: int
    readings: tuple[tuple[Field, ...], ...]  # that tie, and differ
    loose: tuple[Token, ...] = ()  # unknown words within it


Parses = dict[int, Parse]  # by the word at which they end
_Ahead = dict[str, list[tuple[Token, int, tuple[Token, ...]]]]
_NOTHING = Parse(0, ((),))


class Chart:
    def __init__(self, sentence: Sentence, loosely: bool = False) -> None:
        """`loosely` lets any word be passed over that cannot bear on an order."""
        self._tokens, self._end, self.loosely = sentence.tokens, sentence.end, loosely
        self._ignored, self._nouns = rule("ignored").first, rule("noun").first
        self._endings = rule("joint").first | {"PLEASE", "NOW", "OWN"}
        self._weighty = _weighty(sentence) if loosely else frozenset()
        self.rambles = sentence.end - sentence.first > _RAMBLING
        self._longest = _LONGEST_IN_A_RAMBLE if self.rambles else _LONGEST
        self._ahead: dict[int, _Ahead] = {}
        self._known: dict[tuple[Pattern, int], Parses] = {}

    def clauses(self, at: int) -> Parses:
        return {end: parse for end, parse in self._match(rule("clause"), at).items() if end > at}

    def idle(self, at: int) -> Iterator[tuple[Token, int, bool]]:
        """The tokens at a word that may be passed over, each with its cost and whether it must be shown."""
        here = [token for token in self._tokens[at] if token.end <= self._end] if at < self._end else []
        for token in here:
            if token.thing.kind in self._ignored and not self._is_a_subject(token):
                yield token, SKIPPED, False
            elif token.thing.kind == "STRANGER" and token.thing.value:
                yield token, _UNKNOWN[token.thing.value] + token.cost, True
        if self.loosely and here and self._is_slight(at, here):
            after = {token.thing.kind for token in self._tokens[at + 1]} if at + 1 < self._end else set()
            governs = "to" in after and any(token.thing.kind == "UNKNOWN_VERB" for token in here)
            if "NUMBER" not in after and not (governs and not self._is_a_tile(at + 2)):  # "longs to go"
                yield here[-1], _LOOSE, True

    def _is_a_tile(self, at: int) -> bool:
        return at < self._end and any(token.thing.kind == "TILE" for token in self._tokens[at])

    def _is_a_subject(self, token: Token) -> bool:
        """ "That should do" and "a scratch" are not "should do" and "scratch"."""
        if token.thing.kind != "THE" or token.end >= self._end:
            return False
        after = {other.thing.kind for other in self._tokens[token.end]}
        return not after.isdisjoint(rule("never_a_noun").first) and after.isdisjoint(self._nouns)

    def _is_slight(self, at: int, here: list[Token]) -> bool:
        """After "the", even a verb of the game is only a noun: "shoot him in the face"."""
        weighty = self._weighty
        if not (at and any(token.thing.kind in ("THE", "MY") for token in self._tokens[at - 1])):
            weighty |= rule("weighty_verb").first
        return all(token.thing.kind not in weighty for token in here)

    def _next(self, at: int) -> _Ahead:
        """The tokens that may come next, by kind, each with the cost of the words passed over to reach it."""
        if at not in self._ahead:
            ahead = self._ahead[at] = {}
            reached: dict[int, tuple[int, tuple[Token, ...]]] = {at: (0, ())}
            while reached:
                cost, loose = reached.pop(here := min(reached))
                describing = bool(loose) and loose[-1].thing.value == "adjective" and not self.loosely
                for token in self._tokens[here] if here < self._end else ():
                    if token.end <= self._end and not (describing and token.thing.kind not in self._nouns):
                        ahead.setdefault(token.thing.kind, []).append(
                            (token, cost + TOKEN + token.cost, loose)
                        )
                for token, more, shown in self.idle(here):
                    most = _MOST_SKIPPED * (1 + 2 * self.loosely)
                    if cost + more <= min(most, reached.get(token.end, (most,))[0]):
                        reached[token.end] = cost + more, loose + (token,) * shown
        return self._ahead[at]

    def _match(self, pattern: Pattern, at: int) -> Parses:
        ahead = self._ahead.get(at) or self._next(at)
        if not pattern.optional and pattern.first.isdisjoint(ahead):
            return {}
        match pattern:
            case Terminal():
                return _terminal(pattern, ahead)
            case Rule():
                return self._rule(pattern, at)
            case Row():
                return self._row(pattern, at)
            case Choice():
                return self._choice(pattern, at)
            case Repeated():
                return self._repeated(pattern, at)
            case Remark():
                return {at: Parse(pattern.cost, (pattern.fields,))}
        if isinstance(pattern, Unless):
            return {at: _NOTHING} if pattern.kinds.isdisjoint(ahead) else {}
        return {at: _NOTHING} if self._is_at_an_end(at) else {}

    def _is_at_an_end(self, at: int) -> bool:
        return at >= self._end or any(token.thing.kind in self._endings for token in self._tokens[at])

    def _rule(self, pattern: Rule, at: int) -> Parses:
        if (pattern, at) not in self._known:
            parses = self._match(pattern.body, at)
            if pattern.node:
                parses = {
                    end: one._replace(readings=_distinct(map(pattern.built, one.readings)))
                    for end, one in parses.items()
                }
            self._known[pattern, at] = parses
        return self._known[pattern, at]

    def _row(self, pattern: Row, at: int) -> Parses:
        parses = {at: _NOTHING}
        for item in pattern.items:
            if not (parses := self._extended(parses, item, at)):
                break
        return parses

    def _choice(self, pattern: Choice, at: int) -> Parses:
        parses: Parses = {}
        ahead = self._ahead[at]
        for item in pattern.items:
            if item.optional or not item.first.isdisjoint(ahead):
                for end, parse in self._match(item, at).items():
                    _keep(parses, end, parse)
        return parses

    def _extended(self, parses: Parses, item: Pattern, start: int) -> Parses:
        longer: Parses = {}
        for at, parse in parses.items():
            if item.idles and item.first.isdisjoint(self._ahead.get(at) or self._next(at)):
                _keep(longer, at, parse)
                continue
            for end, more in self._match(item, at).items():
                if more is _NOTHING or parse is _NOTHING:
                    _keep(longer, end, parse if more is _NOTHING else more)
                elif end - start <= self._longest:
                    both = tuple(one + other for one in parse.readings for other in more.readings)
                    _keep(
                        longer,
                        end,
                        Parse(parse.cost + more.cost, both[:_MOST_READINGS], parse.loose + more.loose),
                    )
        return longer

    def _repeated(self, pattern: Repeated, start: int) -> Parses:
        parses, waiting = {start: _NOTHING}, {start}
        while waiting:
            waiting.remove(at := min(waiting))
            for end, parse in self._extended({at: parses[at]}, pattern.item, start).items():
                if end > at:
                    _keep(parses, end, parse)
                    waiting |= set() if pattern.once else {end}
        return parses


def _weighty(sentence: Sentence) -> frozenset[str]:
    tokens = (token for here in sentence.tokens[sentence.first : sentence.end] for token in here)
    exact = any(token.thing.kind == "TILE" for token in tokens)
    return rule("weighty").first | (frozenset() if exact else rule("scenery").first)


def _terminal(pattern: Terminal, ahead: _Ahead) -> Parses:
    parses: Parses = {}
    for kind in sorted(pattern.first.intersection(ahead)):
        for token, cost, loose in ahead[kind]:
            fields = ((pattern.label, token.thing),) if pattern.label else ()
            unknown = (token,) if kind in ("STRANGER", "UNKNOWN_VERB") else ()
            _keep(parses, token.end, Parse(cost, (fields,), loose + unknown))
    return parses


def _distinct(readings: Iterable[tuple[Field, ...]]) -> tuple[tuple[Field, ...], ...]:
    kept: list[tuple[Field, ...]] = []
    for reading in readings:
        kept += [] if reading in kept else [reading]
    return tuple(kept[:_MOST_READINGS])


def _keep(parses: Parses, end: int, parse: Parse) -> None:
    rival = parses.get(end)
    if rival is None or parse.cost < rival.cost:
        parses[end] = parse
    elif parse.cost == rival.cost and parse.readings != rival.readings:
        parses[end] = rival._replace(readings=_distinct(rival.readings + parse.readings))
