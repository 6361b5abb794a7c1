"""Renders a template as posts that are ready to paste."""

from collections.abc import Mapping
from pathlib import Path

from tankery.records.campaign import Engine, Forum
from tankery.render import markup, sandbox
from tankery.render.dialects import DIALECTS
from tankery.render.splitting import split
from tankery.render.translate import Translator
from tankery.text.marker import Marker

_ONLINE = 120  # for what is added as it is posted: the map, or a reference
_SPARE = 8  # for line ends that a file or a paste adds


def render_posts(
    template: str,
    data: Mapping[str, object],
    forum: Forum,
    *,
    root: Path | None,
    engine: Engine | None = None,
) -> list[str]:
    """`data` may hold records; every string in it is shown as it is. `root` is the campaign's folder."""
    env = sandbox.environment(root)
    with sandbox.blamed(sandbox.culprit(env, template)):
        text = sandbox.load(env, template).render(markup.protect(data))
    return as_posts(text, forum, engine)


def as_posts(
    text: str, forum: Forum, engine: Engine | None = None, marker: Marker | None = None
) -> list[str]:
    """A template's output in a forum's dialect. Every part gets the marker, as any may be the one saved."""
    if engine not in (None, forum.engine):
        forum = Forum(engine or forum.engine)  # the campaign's spoiler and limit are another forum's
    dialect = DIALECTS[forum.engine]
    limit = forum.max_length or dialect.limit

    def length(piece: str) -> float:
        return dialect.length(piece, limit)

    def footer(number: int, count: int) -> str:
        words = [str(marker)] * bool(marker) + [f"part {number} of {count}"] * (count > 1)
        opening, closing = dialect.tags["small"]
        return f"\n\n{opening}{', '.join(words)}{closing}" if words else ""

    translator = Translator(dialect, dialect.has_spoiler(forum))
    body = translator.pieces(markup.parse(text))
    room = limit - length(footer(9999, 9999)) - _SPARE
    room -= _ONLINE + len(forum.thread) if forum.thread else 0
    posts = [*split(body, room, length), *split(translator.details, room, length)] or [""]
    return [(post + footer(number, len(posts))).lstrip() for number, post in enumerate(posts, 1)]
