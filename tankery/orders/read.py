"""From a turn's posts to one order for each unit, with every problem."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from msgspec import structs

from tankery.forums import bbcode
from tankery.orders import secondhand
from tankery.orders.acts import Cancel, Doubt, Said
from tankery.orders.ask.questions import Question, problems_from, shortened
from tankery.orders.assemble.deployment import deployment_clashes
from tankery.orders.assemble.ledger import Ledger
from tankery.orders.assemble.unit_order import UnitOrder
from tankery.orders.authors import Authors
from tankery.orders.discourse.post import Heard
from tankery.orders.intent.tiles import in_turn
from tankery.orders.silence import silence
from tankery.orders.text.scene import Speaker
from tankery.records.campaign import Settings
from tankery.records.orders import Order, Unused
from tankery.records.posts import Post
from tankery.records.problems import Problem, note
from tankery.records.state import State
from tankery.records.units import Unit

TRIPPED = Doubt("invalid", "A fault in tankery kept it from reading this post. Type its orders yourself.")


class Reading(NamedTuple):
    orders: tuple[Order, ...]  # one for each unit in the fight
    problems: list[Problem]
    silent: tuple[str, ...]  # players
    unused: tuple[Unused, ...] = ()  # in the order of the posts


def read_orders(
    state: State,
    posts: Sequence[Post],
    settings: Settings,
    *,
    typed: Sequence[str] = (),
    elsewhere: Collection[str] = (),
    overdue: bool = True,
    skip: Collection[str] = (),
) -> Reading:
    """Read the posts that count, in order, and then the GM's `typed` orders.

    `elsewhere` names the units of other matches in the thread. `overdue` says that the deadline has passed.
    Nobody is missed for the units in `skip`, which a bot leads.
    """
    authors = Authors(state, settings, elsewhere)
    turn = _Turn(authors, posts)
    for post in posts:
        turn.read(post)
    for number, text in enumerate(typed):
        turn.rule(number, text)
    orders, questions = turn.orders(state.units)

    led = {
        unit.name: authors.player_of[unit.name]
        for unit in state.units
        if not unit.out and unit.name not in skip
    }
    heard = turn.addressed | {order.unit for order in orders if order.origin == "standing"}
    silent, missing = silence(state, led, heard, overdue)
    problems = [*problems_from(questions, posts), *deployment_clashes(state, orders), *missing, *turn.notes]
    problems += turn.only_talk(silent)
    return Reading(tuple(orders), problems, silent, tuple(turn.unused))


class _Turn:
    def __init__(self, authors: Authors, posts: Sequence[Post]) -> None:
        self._authors, self._posts = authors, posts
        self._places = count()
        self._ledger = Ledger()
        self.notes: list[Problem] = []
        self.addressed: set[str] = set()
        self.unused: list[Unused] = []
        self._last_talk: dict[str, Post] = {}  # by player

    @cached_property
    def _posted_lines(self) -> set[str]:
        return {line for post in self._posts for line in secondhand.lines_in(post.text)}

    def read(self, post: Post) -> None:
        speaker = self._authors.gm if post.author is None else self._authors.speaker(post.author)
        if speaker is None:
            return
        try:
            heard = self._authors.hear(post.text, speaker, self._ledger.has_orders(speaker.name), post.quotes)
            said = secondhand.without_strikes(heard.said) if post.source == "copied" else heard.said
            said = secondhand.with_quotes(post, speaker, heard, said, self._posted_lines)
            said += list(secondhand.doubtful(post, speaker, said))
        except (LookupError, ValueError, TypeError, AttributeError):
            # Prose is endless, and one post that trips the reader must not hold up a campaign.
            words, heard = shortened(" ".join(bbcode.plain(post.text).split())), Heard()
            said = [Said(TRIPPED, speaker.units, words, 0, 0, certain=len(speaker.units) == 1)]
        self._enter(post.id, speaker, said)
        team = next(iter(speaker.teams)) if len(speaker.teams) == 1 else None
        self.unused += [
            structs.replace(piece, post=post.id, author=post.author, team=team) for piece in heard.unused
        ]
        if (
            not said
            and not heard.passed_over
            and not heard.elsewhere
            and post.author is not None
            and speaker.units
        ):
            self._last_talk[self._authors.player_of[speaker.units[0]]] = post
        self.notes += [note(text, post=post.id, author=post.author) for text in _remarks(heard, said)]

    def only_talk(self, silent: Sequence[str]) -> Iterator[Problem]:
        """A silent player who did post may have given an order that was not recognised."""
        for post in filter(None, map(self._last_talk.get, silent)):
            if words := shortened(" ".join(bbcode.plain(post.text).split())):
                yield note(f'No order was found in "{words}".', post=post.id, author=post.author)

    def rule(self, number: int, text: str) -> None:
        said = self._authors.hear(text, self._authors.gm).said
        for one in said:
            one.ruling = True
        self._enter(f"gm order {number}", self._authors.gm, said)

    def _enter(self, post: str, speaker: Speaker, said: list[Said]) -> None:
        for one in said:
            one.post, one.place = post, next(self._places)
            if not isinstance(one.act, Cancel) or one.act.what == "standing order":
                self.addressed.update(one.units)
        self._ledger.enter(speaker.name, said)

    def orders(self, units: Sequence[Unit]) -> tuple[list[Order], list[Question]]:
        orders, questions = [], list[Question]()
        drafts = {
            unit.name: UnitOrder(unit, self._authors.scene(unit.team), self._ledger.for_unit(unit.name))
            for unit in units
            if not unit.out
        }
        # A unit that goes by a friend needs that friend's order first.
        positions = {name: draft.position for name, draft in drafts.items() if draft.position}
        by_team: dict[str, dict[str, Order]] = {unit.team: {} for unit in units}
        team_of = {unit.name: unit.team for unit in units}
        for name in (*(name for name in drafts if name not in positions), *in_turn(positions)):
            by_team[team_of[name]][name] = drafts[name].finish(by_team[team_of[name]])
        for unit in units:
            if unit.name in drafts:
                orders.append(by_team[unit.team][unit.name])
                questions += drafts[unit.name].questions()
                self.notes += [note(text, unit=unit.name) for text in drafts[unit.name].notes]
            elif self._ledger.for_unit(unit.name):
                self.notes.append(
                    note(f"{unit.name} is out of the fight and takes no orders.", unit=unit.name)
                )
        return orders, sorted(questions, key=lambda question: question.said.place)


def _remarks(heard: Heard, said: list[Said]) -> Iterator[str]:
    for text, names in heard.misspelt.items() if said else ():
        yield f'"{text}" was read as {" and ".join(names)}.'
    for words in list(dict.fromkeys(heard.passed_over))[:3]:
        reason = "since the post has orders in bold" if heard.bold else "not as an order"
        yield f'"{shortened(words)}" was taken as talk, {reason}.'
    for words in heard.elsewhere[:1]:
        yield f'"{shortened(words)}" belongs to another match.'
