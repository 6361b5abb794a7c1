"""One side's view of a match and of a turn. `shown.py` lists the fields that it may hold."""

from msgspec import structs

from tankery.records.effects import SMOKE
from tankery.records.problems import Problem
from tankery.records.state import Listing, Patch, SoFar, State, Team, View
from tankery.records.turn import Correction, DiceProof, Record, Ruling
from tankery.records.units import Person, Unit
from tankery.rules.shown import Reader, hides_from, shown
from tankery.rules.sight import in_sight_of
from tankery.rules.whose_words import WordsFor, players_of_side
from tankery.rules.witnessed import events_for, in_common_sight, told_once


def foggy(state: State) -> bool:
    """The fog lifts when the match ends."""
    return state.rules.fog and state.result is None


def keeps_secrets(state: State) -> bool:
    """Whether it holds anything that the players may not know yet."""
    if any(event.secret and event.name not in state.fired for event in state.events):
        return True
    rest = structs.replace(state, events=(), fired=())  # no view has them, but open ones are no secret
    return foggy(state) or view_of(rest, None) != whole(rest)


def whole(state: State) -> View:
    """Everything, as the GM sees it."""
    return state if isinstance(state, View) else View(*structs.astuple(state))


def known_to(state: State, team: str) -> State:
    return view_of(state, team) if foggy(state) else state


def view_of(state: State, team: str | None) -> View:
    """What a team knows; with no team, what every side knows that every side knows."""
    if state.result or (isinstance(state, View) and not state.rules.fog):
        return whole(state)
    if not foggy(state):
        view = _frame(state, "owner")
        view.teams = [shown(side, "owner") for side in state.teams]
        if hides_from(Unit, "owner") or hides_from(Person, "owner"):
            view.units = [_unit(unit, "owner") for unit in state.units]
        return view
    in_sight = in_sight_of(state, team) if team else in_common_sight(state)
    own = state.team(team) if team else None
    sighted = {sighting.unit for sighting in own.sightings} if own else set()
    hidden = [unit.name for unit in state.units if unit.name not in in_sight]
    players = players_of_side(state, team)
    view = _frame(state, "others")
    view.so_far = state.so_far and SoFar()
    _add_patches(view, state, team)
    view.teams = [_own_team(side, in_sight) if side is own else shown(side, "others") for side in state.teams]
    view.units = [
        _unit(unit, "owner") if unit.team == team else _unit(_naming_none_of(hidden, unit), "others")
        for unit in state.units
        if unit.name in in_sight
    ]
    view.missed = {player: turns for player, turns in state.missed.items() if player in players}
    view.roster = tuple(
        Listing(unit.name, unit.aliases, unit.team, unit.model)
        for unit in state.units
        if unit.name not in in_sight and (unit.name in sighted or not (unit.bailed_from or unit.late))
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


def _add_patches(view: View, state: State, team: str | None) -> None:
    """Smoke and changed ground that a side has not seen are not there for it."""
    unseen = {p for p in state.patches if p.team and (team is None or team in p.unknown_to)}
    seen = [p for p in state.patches if p not in unseen] if unseen else state.patches
    # One that is there for good is simply the map now.
    view.patches = tuple(
        Patch(p.tile, p.ground, p.was, p.until) for p in seen if p.until or p.ground == SMOKE
    )
    grounds: dict[str, str] = {}
    for patch in (patch for patch in state.patches if unseen and patch.ground != SMOKE):
        if patch in unseen:
            grounds.setdefault(patch.tile, patch.was)
        else:
            grounds.pop(patch.tile, None)
    if grounds:
        view.map = view.map.with_grounds(grounds)


def _unit(unit: Unit, reader: Reader) -> Unit:
    if hides_from(Person, reader):
        unit = structs.replace(unit, crew=[shown(person, reader) for person in unit.crew])
    return shown(unit, reader)


def _naming_none_of(hidden: list[str], unit: Unit) -> Unit:
    """What a module keeps of a unit can be seen on it, but not whom it fights or fears out of sight."""
    if not unit.modules:
        return unit
    slots = {
        module: {field: value for field, value in slot.items() if value not in hidden}
        for module, slot in unit.modules.items()
    }
    return structs.replace(unit, modules={module: slot for module, slot in slots.items() if slot})


def _own_team(team: Team, in_sight: set[str]) -> Team:
    hidden_now = tuple(seen for seen in team.sightings if seen.unit not in in_sight)
    return structs.replace(shown(team, "owner"), sightings=hidden_now)


def record_for(record: Record, side: str | None, reveal: bool = False) -> Record:
    """A turn as a team, or the public, may know it. `reveal` is for a match that has since ended."""
    state = record.state
    if reveal or state.result:
        return structs.replace(record, events=told_once(record.events)) if state.rules.fog else record
    view = view_of(state, side)
    if not foggy(state):
        return structs.replace(record, state=view, edited=record.edited and view_of(record.edited, side))
    words = WordsFor(state, side, record.posts, record.orders)
    notes = words.problems(record.notes)
    correction = record.correction
    return Record(
        rules_version=record.rules_version,
        turn=record.turn,
        revision=record.revision,
        resolved=record.resolved,
        deadline=record.deadline,
        posts=words.posts(),
        orders=words.orders(),
        unused=words.unused(record.unused),
        rulings=(*words.rulings(record.rulings), *_forced(record, notes)),
        notes=notes,
        correction=correction and Correction(words.reason(correction.why), words.rulings(correction.changes)),
        story=record.story,
        headline=record.headline,
        map_url=None if side else record.map_url,
        dice=DiceProof(record.dice.scheme, record.dice.commitment, None, None, record.dice.next_commitment),
        events=events_for(record.events, state, side, view),
        edited=record.edited and view_of(record.edited, side),
        state=view,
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
