"""Orders that came by private message stay out of the thread until the turn is played, fog or no fog."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tankery.forums.typed import forum_name
from tankery.operations.play.players import commanded_by, player_named
from tankery.records.posts import Post

if TYPE_CHECKING:
    from tankery.operations.play.orders import OrderSheet


def secretive(sheet: "OrderSheet", typed_too: bool = False) -> set[str]:
    """The players who sent a message: through the forum, or with `typed_too` in any way."""
    authors = (post.author for post in _private(sheet, typed_too) if post.author)
    return {player_named(author, sheet.turn.settings) for author in authors}


def in_public(sheet: "OrderSheet", typed_too: bool = False) -> "OrderSheet":
    """Without anything about such a player's units, since even a ruling on one would give its order away."""
    players, ids = secretive(sheet, typed_too), {post.id for post in _private(sheet, typed_too)}
    units = {unit.name for player in players for unit in commanded_by(sheet.turn.state, player)}
    units |= {order.unit for order in sheet.orders if ids.intersection(order.sources)}
    return _only(sheet, ids | _posts_by(sheet, players), units, keep=False)


def of_player(sheet: "OrderSheet", player: str) -> "OrderSheet":
    units = {unit.name for unit in commanded_by(sheet.turn.state, forum_name(player))}
    return _only(sheet, _posts_by(sheet, {forum_name(player)}), units, keep=True)


def _private(sheet: "OrderSheet", typed_too: bool) -> list[Post]:
    return [post for post in sheet.chosen.posts if post.is_message or (typed_too and post.source == "typed")]


def _posts_by(sheet: "OrderSheet", players: Collection[str]) -> set[str]:
    """With those that did not count, which only a problem names."""
    authors = [(post.id, post.author) for post in sheet.chosen.posts]
    authors += [(problem.post, problem.author) for problem in sheet.problems if problem.post]
    return {id for id, author in authors if player_named(author or "", sheet.turn.settings) in players}


def _only(sheet: "OrderSheet", posts: Collection[str], units: Collection[str], keep: bool) -> "OrderSheet":
    def is_theirs(post: str | None, unit: str | None) -> bool:
        if keep:
            return post in posts if post else unit in units
        return post in posts or unit in units or (post or "").startswith("pm")

    return replace(
        sheet,
        orders=tuple(order for order in sheet.orders if (order.unit in units) == keep),
        problems=[problem for problem in sheet.problems if is_theirs(problem.post, problem.unit) == keep],
        unused=tuple(one for one in sheet.unused if is_theirs(one.post, one.unit) == keep),
    )
