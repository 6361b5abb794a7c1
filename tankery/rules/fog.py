"""One side's view of a match and of a turn. `shown.py` lists the fields that it may hold."""

from collections.abc import Iterable, Sequence
from copy import copy

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Contest, Deploy, Event, Incoming, Initiative, Move, Shot
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.records.state import Listing, State, Team, View
from tankery.records.turn import Correction, DiceProof, Record, Ruling
from tankery.records.units import Person, Unit
from tankery.rules.shown import Reader, hides_from, shown
from tankery.rules.sight import in_sight_of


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
    if state.result or (isinstance(state, View) and not state.rules.fog):
        return whole(state)
    if not foggy(state):
        view = _frame(state, "owner")
        view.teams = [shown(side, "owner") for side in state.teams]
        if hides_from(Unit, "owner") or hides_from(Person, "owner"):
            view.units = [_unit(unit, "owner") for unit in state.units]
        return view
    in_sight = set.intersection(*(in_sight_of(state, side) for side in _audience(state, team)))
    own = state.team(team) if team else None
    sighted = {sighting.unit for sighting in own.sightings} if own else set()
    players = _players(state, team)
    view = _frame(state, "others")
    view.teams = [_own_team(side, in_sight) if side is own else shown(side, "others") for side in state.teams]
    view.units = [
        _unit(unit, "owner" if unit.team == team else "others")
        for unit in state.units
        if unit.name in in_sight
    ]
    view.missed = {player: turns for player, turns in state.missed.items() if player in players}
    view.roster = tuple(
        Listing(unit.name, unit.aliases, unit.team, unit.model)
        for unit in state.units
        if unit.name not in in_sight and (unit.bailed_from is None or unit.name in sighted)
    )
    return view


def _frame(state: State, reader: Reader) -> View:
    """The match around its teams and units."""
    if isinstance(state, View):
        state = State(*structs.astuple(state)[: len(State.__struct_fields__)])
    view = whole(shown(state, reader))
    view.map, view.rules = shown(state.map, reader), shown(state.rules, reader)
    view.victory = shown(state.victory, reader)
    return view


def _unit(unit: Unit, reader: Reader) -> Unit:
    if hides_from(Person, reader):
        unit = structs.replace(unit, crew=[shown(person, reader) for person in unit.crew])
    return shown(unit, reader)


def _audience(state: State, team: str | None) -> list[str]:
    """A side that has lost sees nothing, and must not blind the public with it."""
    if team:
        return [team]
    return [side.name for side in state.teams if side.lost_on is None] or [side.name for side in state.teams]


def _players(state: State, side: str | None) -> set[str]:
    team = state.team(side) if side else None
    players = {unit.player for unit in state.units if unit.team == side}
    return players | {team.player, *team.stand_ins} if team else players


def _own_team(team: Team, in_sight: set[str]) -> Team:
    hidden_now = tuple(seen for seen in team.sightings if seen.unit not in in_sight)
    return structs.replace(shown(team, "owner"), sightings=hidden_now)


def record_for(record: Record, side: str | None, reveal: bool = False) -> Record:
    """A turn as a team, or the public, may know it. `reveal` is for a match that has since ended."""
    state = record.state
    if reveal or state.result:
        return structs.replace(record, events=_told_once(record.events)) if state.rules.fog else record
    view = view_of(state, side)
    if not foggy(state):
        return structs.replace(record, state=view, edited=record.edited and view_of(record.edited, side))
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


def _events(events: Sequence[Event], audience: list[str], own: set[str], view: View) -> tuple[Event, ...]:
    """Those that all of the audience saw, numbered afresh so that no gap tells of another."""
    seen = _told_once([event for event in events if all(team in (event.seen_by or ()) for team in audience)])
    known = {unit.name for unit in view.units}
    known.update(getattr(event, field, "") for event in seen for field in ("unit", "other"))
    told: list[Event] = []
    numbers: dict[int | None, int] = {}
    for event in seen:
        if part := _seen_part(copy(event), audience, own, view):
            for field in ("by", "blocker"):
                if (name := getattr(part, field, None)) and name not in known:
                    setattr(part, field, None)
            part.id, part.seen_by, part.because = len(told) + 1, None, numbers.get(event.because)
            numbers[event.id] = part.id
            if isinstance(event, Incoming) and event.because:
                numbers[event.because] = part.id  # it stands for the shot
            told.append(part)
    return tuple(told)


def _told_once(events: Sequence[Event]) -> tuple[Event, ...]:
    """Whoever is told of a shot needs no word of its direction."""
    shots = {event.id for event in events if isinstance(event, Shot)}
    return tuple(event for event in events if not (isinstance(event, Incoming) and event.because in shots))


def _seen_part(event: Event, audience: list[str], own: set[str], view: View) -> Event | None:
    match event:
        # A tie for a place in a ranking may have been with a hidden unit.
        case Initiative():
            event.tiebreak, event.rerolls = None, []
        case Contest() if event.tiebreak != "re-roll":
            event.rolls = [structs.replace(roll, rerolls=[]) for roll in event.rolls]
        case Deploy() if event.unit not in own:
            event.wanted = None  # another unit, perhaps a hidden one, is on that tile
        case Move() if event.unit in own:
            event.glimpses = {}
        case Move():
            return _glimpsed(event, audience, view)
    return event


def _glimpsed(move: Move, audience: list[str], view: View) -> Move | None:
    """The last stretch of an enemy's move that was seen without a break. Where it was bound is not seen."""
    watchers = [move.glimpses[team] for team in audience if team in move.glimpses]
    tiles = [move.start, *move.path]
    seen = [number for number, tile in enumerate(tiles) if all(tile in glimpse for glimpse in watchers)]
    if not seen:
        return None
    first = last = seen[-1]
    while first - 1 in seen:
        first -= 1
    vanished = view.unit(move.unit) is None and last < len(tiles) - 1
    if last == 0 and (vanished or move.short):
        return None
    return Move(
        move.unit,
        tiles[first + 1 : last + 1],
        tiles[first],
        grid.bearing(tiles[last - 1], tiles[last]) if vanished else move.facing,
        modes=move.modes[first:last],
        short="lost from sight" if vanished else "came into sight" if first else None,
        phase=move.phase,
    )
