"""One side's view of a match and of a turn. What is not listed here is not shown."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.records.state import Listing, State, Team, View
from tankery.records.turn import Correction, DiceProof, Record, Ruling
from tankery.records.units import Unit
from tankery.rules.sight import in_sight_of

Plain = dict[str, Any]


def foggy(state: State) -> bool:
    """The fog lifts when the match ends."""
    return state.rules.fog and state.result is None


def whole(state: State) -> View:
    """Everything, as the GM sees it."""
    return state if isinstance(state, View) else View(*structs.astuple(state))


def known_to(state: State, team: str) -> State:
    return view_of(state, team) if foggy(state) else state


def view_of(state: State, team: str | None) -> View:
    """What a team knows; with no team, what every side knows."""
    if not foggy(state):
        return whole(state)
    shown = set.intersection(*(in_sight_of(state, side) for side in _audience(state, team)))
    own = state.team(team) if team else None
    sighted = {sighting.unit for sighting in own.sightings} if own else set()
    hidden = [unit for unit in state.units if unit.name not in shown]
    return View(
        match=state.match,
        name=state.name,
        map=state.map,
        teams=[_own_team(side, shown) if side is own else _other_team(side) for side in state.teams],
        units=[
            unit if unit.team == team else _from_outside(unit) for unit in state.units if unit.name in shown
        ],
        rules=state.rules,
        victory=state.victory,
        turn=state.turn,
        fought=state.fought,
        deploying=state.deploying,
        deadline=state.deadline,
        missed={player: turns for player, turns in state.missed.items() if player in _players(state, team)},
        roster=tuple(
            Listing(unit.name, unit.aliases, unit.team, unit.model)
            for unit in hidden
            if unit.bailed_from is None or unit.name in sighted
        ),
    )


def _audience(state: State, team: str | None) -> list[str]:
    """A side that has lost sees nothing, and must not blind the public with it."""
    if team:
        return [team]
    return [side.name for side in state.teams if side.lost_on is None] or [side.name for side in state.teams]


def _players(state: State, side: str | None) -> set[str]:
    team = state.team(side) if side else None
    players = {unit.player for unit in state.units if unit.team == side}
    return players | {team.player, *team.stand_ins} if team else players


def _own_team(team: Team, shown: set[str]) -> Team:
    return structs.replace(team, sightings=tuple(seen for seen in team.sightings if seen.unit not in shown))


def _other_team(team: Team) -> Team:
    return Team(
        team.name, team.player, team.stand_ins, lost_on=team.lost_on, livery=team.livery, colour=team.colour
    )


def _from_outside(unit: Unit) -> Unit:
    seen = copy(unit)
    seen.standing_order = seen.last_order = None
    return seen


def record_for(record: Record, side: str | None, reveal: bool = False) -> Record:
    """A turn as a team, or the public, may know it. `reveal` is for a match that has since ended."""
    state = record.state
    if reveal or not foggy(state):
        return structs.replace(record, events=_told_once(record.events)) if state.rules.fog else record
    view = view_of(state, side)
    own = {unit.name for unit in state.units if unit.team == side}
    orders, notes = told_to(state, side, record.orders, record.notes)
    sources = {source for order in orders for source in order.sources}
    others = {source for order in record.orders if order.unit not in own for source in order.sources}
    correction = record.correction
    return Record(
        rules_version=record.rules_version,
        turn=record.turn,
        revision=record.revision,
        resolved=record.resolved,
        deadline=record.deadline,
        posts=tuple(post for post in record.posts if post.id in sources - others),
        orders=orders,
        rulings=(*_rulings(record.rulings, side, own), *_forced(record, notes)),
        notes=notes,
        correction=correction and Correction(correction.why, _rulings(correction.changes, side, own)),
        story=record.story,
        map_url=None if side else record.map_url,
        dice=DiceProof(record.dice.scheme, record.dice.commitment, None, None, record.dice.next_commitment),
        events=_events(record.events, _audience(state, side), own, view),
        edited=record.edited and view_of(record.edited, side),
        state=view,
    )


def told_to(
    state: State, side: str | None, orders: Iterable[Order], problems: Iterable[Problem]
) -> tuple[tuple[Order, ...], tuple[Problem, ...]]:
    """The orders, and the problems with them, that a team or the public may read."""
    if not foggy(state):
        return tuple(orders), tuple(problems)
    own = {unit.name for unit in state.units if unit.team == side}
    # Whoever plays on two sides may have written about either.
    others = (_players(state, team.name) for team in state.teams if team.name != side)
    players = {player.casefold() for player in _players(state, side).difference(*others) if player}
    return (
        tuple(order for order in orders if order.unit in own),
        tuple(
            one
            for one in problems
            if (one.unit in own if one.unit else (one.author or "").casefold() in players)
        ),
    )


def _rulings(rulings: tuple[Ruling, ...], side: str | None, own: set[str]) -> tuple[Ruling, ...]:
    """An order that names no unit may be anybody's."""
    return tuple(
        ruling
        for ruling in rulings
        if ruling.team in (None, side)
        and (ruling.unit in own if ruling.unit else ruling.kind not in ("order", "force"))
    )


def _forced(record: Record, notes: tuple[Problem, ...]) -> list[Ruling]:
    """That a turn was forced is told to the sides whose problems were passed over, and never how many."""
    common = (note for note in record.notes if not (note.unit or note.author or note.words))
    concerned = any(note.blocking for note in (*notes, *common))
    return [
        structs.replace(one, text="unsettled problems")
        for one in record.rulings
        if one.kind == "force" and concerned
    ]


def _events(events: tuple[Plain, ...], audience: list[str], own: set[str], view: View) -> tuple[Plain, ...]:
    seen = _told_once(
        [event for event in events if all(team in (event.get("seen_by") or ()) for team in audience)]
    )
    known = {unit.name for unit in view.units}
    known.update(event.get(field) or "" for event in seen for field in ("unit", "other"))
    shown: list[Plain] = []
    for event in seen:
        told = event | {"id": len(shown) + 1, "seen_by": None}
        for field in ("by", "blocker"):
            if told.get(field) and told[field] not in known:
                told[field] = None
        _hide_ties(told)
        if told["type"] == "deploy" and told["unit"] not in own:
            told["wanted"] = None  # another unit, perhaps a hidden one, is on that tile
        if told["type"] == "move":
            told = told | {"glimpses": {}} if told["unit"] in own else _glimpsed(told, audience, view) or {}
        if told:
            shown.append(told)
    return tuple(shown)


def _told_once(events: Sequence[Plain]) -> tuple[Plain, ...]:
    """Whoever is told of a shot needs no word of its direction, which is the event after it."""
    shots = {event["id"] for event in events if event["type"] == "shot"}
    return tuple(event for event in events if not (event["type"] == "incoming" and event["id"] - 1 in shots))


def _hide_ties(event: Plain) -> None:
    """A tie for a place in a ranking may have been with a hidden unit."""
    if event["type"] == "initiative":
        event["tiebreak"], event["rerolls"] = None, []
    elif event["type"] == "contest" and event["tiebreak"] != "re-roll":
        event["rolls"] = [roll | {"rerolls": []} for roll in event["rolls"]]


def _glimpsed(move: Plain, audience: list[str], view: View) -> Plain | None:
    """The last stretch of an enemy's move that was seen without a break. Where it was bound is not seen."""
    watchers = [move["glimpses"][team] for team in audience if team in move["glimpses"]]
    tiles = [move["start"], *move["path"]]
    seen = [number for number, tile in enumerate(tiles) if all(tile in glimpse for glimpse in watchers)]
    if not seen:
        return None
    first = last = seen[-1]
    while first - 1 in seen:
        first -= 1
    vanished = view.unit(move["unit"]) is None and last < len(tiles) - 1
    if last == 0 and (vanished or move["short"]):
        return None
    facing = grid.bearing(tiles[last - 1], tiles[last]) if vanished else move["facing"]
    return move | {
        "start": tiles[first],
        "path": tiles[first + 1 : last + 1],
        "modes": move["modes"][first:last],
        "facing": facing,
        "to": None,
        "short": "lost from sight" if vanished else "came into sight" if first else None,
        "blocker": None,
        "glimpses": {},
    }
