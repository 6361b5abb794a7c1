"""What there is to send: the posts and messages of a turn, each with the key under which it goes once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tankery.campaign.load import load_campaign
from tankery.forums import bbcode
from tankery.forums.seen import short_digest
from tankery.forums.typed import forum_name
from tankery.operations.league import season_posts
from tankery.operations.play.open_turn import OpenTurn
from tankery.records.campaign import Forum, Settings
from tankery.records.state import State
from tankery.records.turn import Record
from tankery.records.units import BOT
from tankery.render.dialects import DIALECTS
from tankery.render.report import render_report, render_reveal
from tankery.rules.fog import foggy
from tankery.store.matches import MatchFolder

_SUBJECT = 45  # SMF cuts one at 60, and the reference must fit


class Letter(NamedTuple):
    key: str
    what: str  # as the GM is told of it
    text: str  # a post's last line is its own, and tells it from any other
    to: str | None = None  # None: the thread
    subject: str = ""  # of a message; it ends in a reference, by which the sent folder knows it
    picture: bytes | None = None
    optional: bool = False  # the game goes on if the forum refuses it


def key_of(record: Record, name: str) -> str:
    """The commitment keeps two campaigns apart, whatever their matches are called."""
    return f"{record.turn}.{record.revision}.{record.dice.next_commitment[:8]}/{name}"


def posts(key: str, what: str, texts: Sequence[str], forum: Forum, signed: bool = False) -> list[Letter]:
    """A text that is not `signed` with a report's marker is given a reference as its last line."""
    letters = []
    for number, text in enumerate(texts, 1):
        part = f"{key}/{number}"
        ending = "" if signed else reference_line(part, forum)
        letters.append(Letter(part, _part(what, number, texts), text.strip() + ending))
    return letters


def reference_line(key: str, forum: Forum) -> str:
    opening, closing = DIALECTS[forum.engine].tags["small"]
    return f"\n\n{opening}tankery ref {short_digest(key)}{closing}"


def messages(key: str, what: str, texts: Sequence[str], to: str, subject: str) -> list[Letter]:
    letters = []
    for number, text in enumerate(texts, 1):
        part = f"{key}/{forum_name(to)}/{number}"
        title = _part(subject, number, texts)
        title = f"{title if len(title) <= _SUBJECT else '...' + title[3 - _SUBJECT :]} ({short_digest(part)})"
        letters.append(Letter(part, f"{_part(what, number, texts)} to {to}", text.strip(), to, title))
    return letters


def _part(what: str, number: int, texts: Sequence[str]) -> str:
    return f"{what}, part {number}" if len(texts) > 1 else what


def turn_letters(turn: OpenTurn) -> list[Letter]:
    """All that the last turn wrote, in the order in which it is to be read."""
    record, folder, forum = turn.current.record, turn.folder, turn.settings.forum
    what = f"the {'correction' if record.correction else 'report'} of turn {record.turn}"
    report = _written(folder, record, "report", forum) or render_report(
        record, folder.before(record), turn.settings, root=folder.root
    )
    letters = posts(key_of(record, "report"), what, report, forum, signed=True)
    picture = folder.path("turns", f"{record.turn:03}", "map.png")
    if forum.images and not record.map_url and picture.is_file():
        letters[0] = letters[0]._replace(picture=picture.read_bytes())
    if not record.state.result:
        return [*letters, *_private_reports(turn)] if foggy(record.state) else letters
    if record.state.rules.fog:
        story = _written(folder, record, "revealed", forum) or render_reveal(
            list(map(folder.record, folder.turns())), turn.settings, root=folder.root
        )
        letters += posts(key_of(record, "revealed"), "the whole story", story, forum)
    campaign = load_campaign(folder.root)
    summary = season_posts.posts(campaign, "summary", season_posts.summary_page(campaign, folder.name))
    return letters + posts(key_of(record, "summary"), "the summary", summary, forum)


def notice_letters(what: str, texts: Sequence[str], forum: Forum) -> list[Letter]:
    """Known by their words, so they are posted again only when something has changed."""
    return posts(short_digest("".join(text.strip() for text in texts)), what, texts, forum)


def _written(folder: MatchFolder, record: Record, stem: str, forum: Forum) -> list[str]:
    """Nothing, if a part is longer than the forum is now known to take."""
    dialect = DIALECTS[forum.engine]
    limit = forum.max_length or dialect.limit
    texts: list[str] = []
    while True:
        name = f"{stem}-{len(texts) + 1}.txt" if texts else f"{stem}.txt"
        path = folder.path("turns", f"{record.turn:03}", name)
        if not path.is_file():
            return [] if any(dialect.length(text, limit) > limit for text in texts) else texts
        texts.append(path.read_text("utf-8-sig", "replace"))


def _private_reports(turn: OpenTurn) -> Iterator[Letter]:
    """With a text map: a message takes no attachment, and anyone can fetch one from a post."""
    record, folder = replace(turn.current.record, map_url=None), turn.folder
    settings = replace(turn.settings, forum=replace(turn.settings.forum, images=False))
    subject = f"{record.state.name}, turn {record.turn}"
    for team in turn.state.teams:
        if players := players_on(turn.state, team.name, settings):
            texts = render_report(record, folder.before(record), settings, root=folder.root, side=team.name)
            for player in players:
                yield from messages(
                    key_of(record, team.name), f"{team.name}'s report", texts, player, subject
                )


def players_on(state: State, side: str, settings: Settings) -> list[str]:
    names = [unit.player for unit in state.units if unit.team == side]
    names += [name for team in state.teams if team.name == side for name in (team.player, *team.stand_ins)]
    gms = set(map(forum_name, settings.forum.gm))
    return [name for name in dict.fromkeys(names) if name and name != BOT and forum_name(name) not in gms]


def with_map(text: str, code: str | None) -> str:
    """Below the heading and the deadline: at the first empty line that is inside no tag."""
    if not code:
        return text
    depth = done = 0
    for token in bbcode.tokens(text):
        if token.kind == "text" and not depth and "\n\n" in token.source:
            cut = done + token.source.index("\n\n")
            return f"{text[:cut]}\n\n{code}{text[cut:]}"
        depth += {"open": 1, "close": -1, "text": 0}[token.kind] * (token.name not in ("*", "hr"))
        done += len(token.source)
    return f"{code}\n{text}"
