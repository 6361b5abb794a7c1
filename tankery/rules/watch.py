"""Under fog: which side saw each event of a turn, and what each side remembers afterwards."""

from copy import copy

from tankery.records import grid
from tankery.records.events import (
    Event,
    Hold,
    Idle,
    Incoming,
    KnockOut,
    Move,
    NoShot,
    Ranking,
    Reveal,
    Shot,
)
from tankery.records.grid import Facing, Tile
from tankery.records.house_events import Arrive, Overrun, Reshape, Score, Shift, Sprung, Try
from tankery.records.state import Sighting, Team
from tankery.records.units import Unit
from tankery.rules.battle import Battle, Entry
from tankery.rules.sight import in_sight_of, lookouts, notice


class Watch:
    """Without fog it does nothing."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        teams = battle.state.teams if battle.rules.fog else []
        self._sides = [_Side(battle, team) for team in sorted(teams, key=lambda team: team.name)]

    def look_round(self) -> None:
        """Once everyone has stopped."""
        for side in self._sides:
            side.look_round()

    def look_again(self) -> None:
        """After smoke and the like, which may hide for the rest of the turn what was just seen."""
        for side in self._sides:
            side.veiled = side.seen - in_sight_of(self._battle.state, side.name)

    def close(self) -> None:
        if not self._sides:
            return
        for side in self._sides:
            at_last = in_sight_of(self._battle.state, side.name)
            side.seen, side.veiled = side.seen | at_last, side.veiled - at_last
        entries: list[Entry] = []
        for event, throws in self._battle.entries:
            witnesses = event.seen_by or []
            event.seen_by = [side.name for side in self._sides if side.name in witnesses or side.saw(event)]
            entries.append((event, throws))
            for side in self._sides:
                if news := side.learns_from(event):
                    # Whoever saw the shot knows its direction too, so that may be public.
                    shared = event.seen_by if isinstance(news, Incoming) else []
                    news.phase, news.seen_by, news.because = event.phase, [side.name, *shared], event.id
                    entries.append((news, []))
        self._battle.entries = entries
        for side in self._sides:
            side.remember()


class _Side:
    def __init__(self, battle: Battle, team: Team) -> None:
        self._battle = battle
        self._team = team
        self.name = team.name
        self._at_first = in_sight_of(battle.before, team.name)
        self.seen: set[str] = set()  # from the end of movement on
        self.veiled: set[str] = set()  # of those, the ones that it lost again before the fire
        self._glimpsed: set[tuple[str, Tile]] = set()
        self._last: dict[str, Sighting] = {sighting.unit: sighting for sighting in team.sightings}
        for unit in battle.before.units:
            if unit.name in self._at_first:
                self._sight(unit, unit.at, unit.facing, battle.before.turn)

    def _sight(self, unit: Unit, at: Tile, facing: Facing, turn: int) -> None:
        if unit.team != self.name:
            out = unit.out is not None and at == unit.at
            self._last[unit.name] = Sighting(unit.name, unit.team, unit.model.name, at, facing, turn, out)

    def look_round(self) -> None:
        """Moves are watched from where the watchers ended theirs."""
        state = self._battle.state
        self.seen = in_sight_of(state, self.name)
        lookers = lookouts(state, self.name)
        for move, _ in self._battle.entries:
            if isinstance(move, Move) and (unit := self._battle.named[move.unit]).team != self.name:
                passing, tiles = copy(unit), [move.start, *move.path]
                for number, passing.at in enumerate(tiles):
                    if notice(state, lookers, passing) or (number == 0 and unit.name in self._at_first):
                        move.glimpses.setdefault(self.name, []).append(passing.at)
                        self._glimpsed.add((unit.name, passing.at))
                        heading = (
                            grid.bearing(tiles[number - 1], passing.at) if number else self._facing(unit)
                        )
                        self._sight(unit, passing.at, heading, state.turn)
        for name in self.seen:
            unit = self._battle.named[name]
            self._sight(unit, unit.at, unit.facing, state.turn)

    def _facing(self, unit: Unit) -> Facing:
        return (self._battle.before.unit(unit.name) or unit).facing

    def saw(self, event: Event) -> bool:
        named, state = self._battle.named, self._battle.state
        if isinstance(event, Hold):
            there = (
                unit for unit in state.units if unit.team == event.team and unit.at in state.victory.tiles
            )
            return any(unit.name in self.seen for unit in there)
        if (told := self._told_of(event)) is not None:
            return told
        if isinstance(event, Ranking):
            return False  # it would tell of a contest, perhaps between hidden units
        if isinstance(event, NoShot | Idle):
            return named[event.unit].team == self.name
        if isinstance(event, Move) and named[event.unit].team != self.name:
            return self.name in event.glimpses and bool(event.path or event.unit in self.seen)
        if self._passed_unseen(event) or self._lost(event):
            return False
        known = self._at_first if event.phase == "orders" and not self._battle.before.deploying else self.seen
        return all(name in known or named[name].team == self.name for name in event.units if name in named)

    def _lost(self, event: Event) -> bool:
        return event.phase not in ("orders", "movement") and not self.veiled.isdisjoint(event.units)

    def _told_of(self, event: Event) -> bool | None:
        """Of a GM's own rules, where seeing the unit is not the test."""
        state = self._battle.state
        match event:
            case Sprung() | Overrun():  # a secret's text may tell of anything, so it waits for the end
                return False
            case Reshape():
                return event.team is None  # else it has named its own witnesses
            case Score():
                return event.team == self.name
            case Try():
                return self._battle.named[event.unit].team == self.name
            case Arrive(at=tile) | Shift(to=tile):
                there = copy(self._battle.named[event.unit])
                there.at = tile
                return there.team == self.name or notice(state, lookouts(state, self.name), there)
        return None

    def _passed_unseen(self, event: Event) -> bool:
        """A hazard that an enemy met on its way would give away a tile of that way."""
        unit, at = self._battle.named.get(getattr(event, "unit", "")), getattr(event, "at", None)
        if event.phase != "movement" or unit is None or unit.team == self.name:
            return False
        return at not in (None, unit.at) and (unit.name, at) not in self._glimpsed

    def learns_from(self, event: Event) -> Event | None:
        named = self._battle.named
        saw = self.name in (event.seen_by or ())
        if isinstance(event, KnockOut) and saw and (last := self._last.get(event.unit)):
            self._last[event.unit] = Sighting(
                last.unit, last.team, last.model, last.at, last.facing, last.turn, True
            )
        if isinstance(event, Shot) and not saw and named[event.target].team == self.name:
            return Incoming(event.target, grid.bearing(event.end, event.start), event.hit)
        if isinstance(event, Move) and event.blocker and named[event.unit].team == self.name:
            drive = self._battle.drives.get(event.unit)
            if event.blocker not in self._at_first and drive and drive.taken < len(drive.plan.steps):
                blocker, tile = named[event.blocker], drive.plan.steps[drive.taken].tile
                if event.blocker not in self.seen:
                    self._sight(blocker, tile, grid.bearing(tile, drive.unit.at), self._battle.state.turn)
                return Reveal(event.unit, event.blocker, tile)
        return None

    def remember(self) -> None:
        """Keep the last sighting of each enemy that is hidden now, and of every wreck."""
        state = self._battle.state
        self._team.sightings = tuple(self._last[name] for name in sorted(self._last))
        now = in_sight_of(state, self.name)
        for name in now:
            unit = self._battle.named[name]
            self._sight(unit, unit.at, unit.facing, state.turn)
        gone = self._battle.named.keys() - {unit.name for unit in state.units}  # back in a crew
        kept = (self._last[name] for name in sorted(self._last.keys() - gone))
        self._team.sightings = tuple(
            sighting for sighting in kept if sighting.out or sighting.unit not in now
        )
