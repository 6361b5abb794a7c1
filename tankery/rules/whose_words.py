"""Whose words reach a side. Under fog, what a player or the GM wrote is read only by the side it is for."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from tankery.records.orders import Order, Unused
from tankery.records.posts import Post
from tankery.records.problems import Problem
from tankery.records.state import State
from tankery.records.turn import Ruling
from tankery.text.names import slug, unaccented


def players_of_side(state: State, side: str | None) -> set[str]:
    team = state.team(side) if side else None
    players = {unit.player for unit in state.units if unit.team == side}
    return players | {team.player, *team.stand_ins} if team else players


class WordsFor:
    """What a team, or with none the public, may read of a turn's posts and of all that quotes them.

    A post is a side's if its author plays for that side alone. What the GM typed for any unit, and what a
    player on two sides wrote, is nobody's: each side is shown only how its own orders were read.
    """

    def __init__(
        self, state: State, side: str | None, posts: Iterable[Post], orders: Iterable[Order]
    ) -> None:
        self._state, self._side = state, side
        self._open = not state.rules.fog or state.result is not None
        self._units = {unit.name for unit in state.units if unit.team == side}
        self._ours = self._players([side])
        self._theirs = self._players(team.name for team in state.teams if team.name != side)
        self._posts, self._orders = {post.id: post for post in posts}, tuple(orders)
        self._ordering: dict[str, set[bool]] = {}  # by post: whether each unit that it orders is the side's
        for order in self._orders:
            for source in order.sources:
                self._ordering.setdefault(source, set()).add(order.unit in self._units)

    def _players(self, sides: Iterable[str | None]) -> set[str]:
        return {
            player.casefold() for side in sides for player in players_of_side(self._state, side) if player
        }

    def may_read(self, post: str | None, author: str | None) -> bool:
        if self._open:
            return True
        if author is None or author.casefold() in self._theirs:
            return False
        # A player's alias is known by the units that it orders.
        return author.casefold() in self._ours or self._ordering.get(post or "") == {True}

    def posts(self) -> tuple[Post, ...]:
        return tuple(post for post in self._posts.values() if self.may_read(post.id, post.author))

    def orders(self) -> tuple[Order, ...]:
        if self._open:
            return self._orders
        withheld = self._posts.keys() - {post.id for post in self.posts()}
        return tuple(
            # A message's id is a digest of its words.
            replace(order, words=(), sources=(), intents=())
            if withheld.intersection(order.sources)
            else order
            for order in self._orders
            if order.unit in self._units
        )

    def unused(self, unused: Iterable[Unused]) -> tuple[Unused, ...]:
        """Talk, requests and role-play."""
        return tuple(one for one in unused if self.may_read(one.post, one.author))

    def problems(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        if self._open:
            return tuple(problems)
        return tuple(filter(None, map(self._problem, problems)))

    def _problem(self, problem: Problem) -> Problem | None:
        if not problem.unit:
            return problem if self.may_read(problem.post, problem.author) else None
        if problem.unit not in self._units:
            return None
        if not problem.post or self.may_read(problem.post, problem.author):
            return problem
        if not problem.blocking or (problem.author or "").casefold() in self._theirs - self._ours:
            return None
        message = f"{problem.unit}'s orders raise a question, which the GM will put to you."
        return Problem(problem.kind, message, unit=problem.unit)

    def rulings(self, rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
        if self._open:
            return tuple(rulings)
        return tuple(filter(None, map(self._ruling, rulings)))

    def _ruling(self, ruling: Ruling) -> Ruling | None:
        if ruling.unit or ruling.team:
            own = ruling.team in (None, self._side) and ruling.unit in (None, *self._units)
            return ruling if own else None
        if ruling.kind in ("order", "force"):  # it may be anybody's
            return None
        if ruling.kind == "effect":  # each side is told what it sees of it
            return Ruling("effect", "", self.reason(ruling.why))
        if ruling.kind in ("admit", "ignore"):
            if self.may_read(ruling.text, self._author_of(ruling.text)):
                return ruling
            return replace(ruling, why=None) if ruling.text.isdecimal() else None
        return replace(ruling, why=self.reason(ruling.why))

    def _author_of(self, id: str) -> str | None:
        """An ignored post is in no record, but a message's id begins with its author."""
        if id in self._posts:
            return self._posts[id].author
        named = [player for player in self._ours | self._theirs if slug(player) == id.rpartition("-")[0]]
        return named[0] if len(named) == 1 else None

    def reason(self, why: str | None) -> str | None:
        """The GM's reason for something that concerns all sides, unless it speaks of the field."""
        if self._open or not why:
            return why
        tiles = re.findall(r"(?<![^\W_])([A-Z]{1,2})-?(\d\d?)(?!\d)", why.upper())
        others = (unit for unit in self._state.units if unit.name not in self._units)
        names = (re.escape(unaccented(name)) for unit in others for name in (unit.name, *unit.aliases))
        named = re.search(rf"(?<!\w)({'|'.join(names)})(?!\w)", unaccented(why))
        return None if named or any(column + row in self._state.map for column, row in tiles) else why
