"""A turn's page, and the data from which the replay draws it and the browser checks its dice."""

from typing import Any, NamedTuple

from markupsafe import Markup

from tankery.archive.board import board_of, replay_units
from tankery.archive.chronicle import Turn, change_text, ruling_text
from tankery.archive.markup import as_html, web_address
from tankery.archive.press import Press, page_of
from tankery.archive.proof import Finding, proof_of
from tankery.archive.summary import MatchSummary, TurnSummary
from tankery.forums import bbcode
from tankery.records.state import View
from tankery.records.units import FIT, STAGES
from tankery.render import markup, sandbox
from tankery.render.map.counters import emblem, liveries
from tankery.render.map.svg import swatch_svg
from tankery.render.memory import Past
from tankery.render.readings import for_players
from tankery.render.story import Narrator
from tankery.rules.condition import condition

_ORIGINS = {"posted": "", "standing": "standing order", "default": "no orders", "ruling": "set by the GM"}


class OrderRow(NamedTuple):
    reading: str
    origin: str
    words: str
    posts: list[tuple[str, str | None]]  # a caption, and the address on the forum


class Force(NamedTuple):
    team: str
    emblem: Markup
    units: list[tuple[str, str, str, str, str, bool]]  # name, page, type, place, state, whether out


def add_turn(
    press: Press, match: MatchSummary, turn: Turn, stamp: str, last: bool, finding: Finding, past: Past | None
) -> TurnSummary:
    record, view = turn.record, turn.view
    with sandbox.blamed():
        narrator = Narrator(sandbox.environment(press.root), record, turn.before, past=past)
        headline = markup.plain(narrator.headline())
        action = [paragraph.text for paragraph in narrator.paragraphs()]
        rolls = list(map(markup.plain, narrator.rolls()))
    paragraphs = list(map(markup.plain, action))
    board, orders = board_of(view, record.events), _orders(turn)
    rulings = [ruling_text(ruling) for ruling in record.rulings]
    correction = record.correction
    place = f"matches/{match.folder}/turn-{record.turn}"
    press.page(
        f"{place}.html",
        "turn",
        match=heading_of(match),
        number=record.turn,
        last=last,
        resolved=record.resolved,
        headline=headline,
        story=as_html(record.story or ""),
        paragraphs=[Markup(markup.restore(str(as_html(text)))) for text in action],
        board=board,
        forces=forces_of(view),
        orders=orders,
        notes=for_players(record.notes),
        rulings=rulings,
        correction=correction
        and {"why": correction.why, "changes": list(map(change_text, correction.changes))},
        rolls=rolls,
        dice=record.dice,
    )
    frame = {
        "ground": board.ground,
        "scene": str(board.scene),
        "legend": str(board.legend),
        "grid": board.grid,
    }
    told = {"headline": headline, "paragraphs": paragraphs, "units": replay_units(view, record)}
    press.data(f"{place}.js", frame | told | {"proof": proof_of(turn, finding)})
    story = bbcode.plain(record.story or "").splitlines()
    lines = [
        headline,
        *story,
        *paragraphs,
        *rulings,
        *(f'Order: "{row.words}"' for row in orders if row.words),
    ]
    checkable = record.dice.secret is not None
    return TurnSummary(
        record.turn,
        stamp,
        record.resolved,
        headline,
        [*filter(None, lines)],
        board.ground,
        checkable,
        finding == "faulty",
    )


def heading_of(match: MatchSummary) -> dict[str, Any]:
    """All that a turn's page may say of its match: the page is not made again when later turns are played."""
    return {"name": match.name, "over": match.result is not None, "foggy": match.foggy}


def forces_of(view: View) -> list[Force]:
    forces = {
        team: Force(team, Markup(swatch_svg(emblem(livery))), []) for team, livery in liveries(view).items()
    }
    for unit in view.units:
        hurt = [f"{one.name} {STAGES[one.stage]}" for one in unit.crew if one.stage > FIT and not unit.out]
        state = ", ".join(["flag"] * unit.flag + condition(view, unit) + hurt)
        place = "to deploy" if unit.name in view.deploying else f"{unit.at} {unit.facing}"
        home = view.unit(unit.bailed_from or "") or unit
        row = (unit.name, page_of("tanks", home.id), unit.model.name, place, state, bool(unit.out))
        forces[unit.team].units.append(row)
    return list(forces.values())


def _orders(turn: Turn) -> list[OrderRow]:
    posts = {post.id: post for post in turn.record.posts if post.author}
    rows = []
    for order in turn.record.orders:
        own_words = order.origin == "posted" and not order.by_bot
        sources = [posts[source] for source in order.sources if source in posts]
        links = [(f"{post.author}", web_address(post.url)) for post in sources]
        origin = "given by a bot" if order.by_bot else _ORIGINS[order.origin]
        rows.append(OrderRow(turn.reading(order), origin, " … ".join(order.words) * own_words, links))
    return rows
