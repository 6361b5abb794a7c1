"""The report of a turn, from its record alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment

from tankery.orders.form import order_form
from tankery.records.campaign import Engine, Settings
from tankery.records.events import Death
from tankery.records.house_events import Sprung
from tankery.records.state import State, View
from tankery.records.turn import REHEARSAL, Record
from tankery.records.units import DEAD
from tankery.render import markup, sandbox, status
from tankery.render.house import house_of
from tankery.render.memory import ALL, Turns, past_of
from tankery.render.posts import as_posts
from tankery.render.proof import proof_of
from tankery.render.readings import deadline_of, for_players, readings
from tankery.render.sightlines import sightlines
from tankery.render.story import Narrator, Paragraph
from tankery.rules.fog import foggy, record_for, view_of, whole
from tankery.rules.house.seals import digests
from tankery.text.marker import Marker

_MOST_PARAGRAPHS = 16  # of action, before the report keeps to the highlights
_HIGHLIGHTS = 10


def render_report(
    record: Record,
    before: State | None,
    settings: Settings,
    *,
    root: Path | None,
    engine: Engine | None = None,
    side: str | None = None,
    reveal: bool = False,
    past: Turns | None = None,
) -> list[str]:
    """The posts, in order. Give the whole record: under fog it is cut here to `side`, or to the public.

    `reveal` tells a turn under fog in full, once its match has ended. `past` is whole too.
    """
    fog = foggy(record.state) and not reveal
    side = side if fog else None
    began = record.edited or before or record.state
    began = whole(began) if reveal or (not fog and began.rules.fog) else view_of(began, side)
    sealed = [] if record.turn else digests(record.state)
    # The public remembers nothing: that all sides saw a thing is itself a secret.
    memory = None if fog and side is None else past_of(record, past, side or ALL)
    record = record_for(record, side, reveal)
    env = sandbox.environment(root)
    with sandbox.blamed(sandbox.culprit(env, "report.txt")):
        narrator = Narrator(env, record, began, past=memory, side=side)
        position = markup.protect(_position(whole(record.state), settings, side, fog))
        position["house"] = markup.protect(house_of(whole(record.state), sealed, side))
        for player in position["players"]:
            player["decisions"] = [narrator.say("decision", decision) for decision in player["decisions"]]
        text = _render(env, "report.txt", narrator, _turn(record, began, settings, fog), position)
    marker = Marker(record.state.match, record.turn, record.revision)
    return as_posts(text, settings.forum, engine, None if record.dice.scheme == REHEARSAL else marker)


def render_reveal(
    records: Sequence[Record], settings: Settings, *, root: Path | None, engine: Engine | None = None
) -> list[str]:
    """The full story and the dice of a match that was played under fog, from all of its records."""
    turns = []
    for number, record in enumerate(records):
        began = whole(record.edited or records[max(0, number - 1)].state)
        record = record_for(record, None, reveal=True)  # without the half-seen copies of events
        past = [earlier.events for earlier in records[:number]]
        env = sandbox.environment(root)
        with sandbox.blamed(sandbox.culprit(env, "reveal.txt")):
            turn = _turn(record, began, settings, fog=False)
            turns.append(
                _render(
                    env, "reveal.txt", Narrator(env, record, began, past=past), turn, {"first": not number}
                )
            )
    return as_posts("\n\n".join(turns), settings.forum, engine)


def _render(
    env: Environment, template: str, narrator: Narrator, turn: dict[str, Any], more: dict[str, Any]
) -> str:
    paragraphs = narrator.paragraphs()
    told = {
        "headline": narrator.headline(),
        "action": [paragraph.text for paragraph in paragraphs],
        "highlights": [paragraph.text for paragraph in _highlights(paragraphs)],
        "rolls": narrator.rolls(),
        "deaths": any(
            isinstance(event, Death) or getattr(event, "after", 0) == DEAD for event in narrator.events
        ),
    }
    return sandbox.load(env, template).render(narrator.shared | turn | told | more)


def _highlights(paragraphs: list[Paragraph]) -> list[Paragraph]:
    if (
        len(paragraphs) <= _MOST_PARAGRAPHS
        and sum(len(text) for text, _ in paragraphs) < 300 * _MOST_PARAGRAPHS
    ):
        return paragraphs
    weightiest = sorted(range(len(paragraphs)), key=lambda number: -paragraphs[number].weight)[:_HIGHLIGHTS]
    return [paragraphs[number] for number in sorted(weightiest) if paragraphs[number].weight]


def _turn(record: Record, began: View, settings: Settings, fog: bool) -> dict[str, Any]:
    """What went into the turn."""
    turn = {
        "campaign": settings.name,
        "match": record.state.name,
        "revision": record.revision,
        "rehearsal": record.dice.scheme == REHEARSAL,
        "fog": fog,
        "correction": record.correction,
        "rulings": record.rulings,
        "authors": {post.id: post.author for post in record.posts},
        "player_of": {unit.name: unit.player for unit in began.units},
        "story": record.story,
        "sprung": [event for event in record.events if isinstance(event, Sprung)],
        "died_before": any(not person.alive for unit in began.units for person in unit.crew),
        "map_url": record.map_url,
        "orders": readings(began, record.orders),
        "notes": for_players(record.notes),
    }
    return {**markup.protect(turn), "proof": None if turn["rehearsal"] else proof_of(record)}


def _position(view: View, settings: Settings, side: str | None, fog: bool) -> dict[str, Any]:
    """How the turn left the match, and what the players need for the next."""
    commanding = [team for team in view.teams if not view.result and (team.name == side or not fog)]
    names = {team.name for team in commanding if team.lost_on is None}
    units = [unit for unit in view.units if unit.team in names]
    victory = view.victory
    ground = {view.map.place_of(tile) for tile in victory.tiles}
    place = ground.pop() if len(ground) == 1 else None
    forms = [(team.name, order_form(view, team.name)) for team in commanding if team.name in names]
    return {
        "side": side,
        "result": view.result,
        "deadline": deadline_of(view.deadline, settings.forum),
        "text_map": None if settings.forum.images else _text_map(view),
        "map_name": view.map.name,
        "victory": victory,
        "ground": place or status.area(victory.tiles),
        "turns_left": victory.turn_limit and victory.turn_limit - view.fought,
        "modules": view.rules.modules,
        "casualties": view.rules.casualties,
        "teams": status.teams_of(view),
        "sightings": [seen for team in commanding if fog for seen in team.sightings],
        "players": status.players_of(view, units),
        "forces": [] if view.turn else status.forces_of(view),
        "line_up": status.line_up(view) if fog and not view.turn else [],
        "sight": sightlines(view, units),
        "forms": [{"team": team, "lines": lines} for team, lines in forms if lines],
    }


def _text_map(view: View) -> str:
    from tankery.render.map.text import text_map

    return text_map(view)
