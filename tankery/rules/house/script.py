"""When in a turn the GM's actions, stunts and events happen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import get_args

from msgspec.structs import replace

from tankery.records import limits
from tankery.records.conditions import ALWAYS, Condition, Moment, about_a_pair, about_a_unit, waits_until
from tankery.records.effects import CLEAR, Action, Stunt, Trigger
from tankery.records.events import Idle
from tankery.records.house_events import Deed, Sprung, Try, Weather
from tankery.records.orders import Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.turn import Ruling
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.house import actions, field
from tankery.rules.house.effects import Cause, Effects, end_status
from tankery.rules.house.seals import digest_of, sealed_text
from tankery.rules.judging import unmet
from tankery.rules.movement import can_enter, cannot_move
from tankery.rules.occasion import Occasion
from tankery.rules.plans import Drive
from tankery.rules.sight import lookouts, notice

_MOMENTS: tuple[Moment, ...] = get_args(Moment)


def stunts_of(rulings: Iterable[Ruling]) -> list[Stunt]:
    return [ruling.stunt for ruling in rulings if ruling.stunt]


def _scripted(state: State, stunts: Sequence[Stunt]) -> bool:
    rules = state.rules
    lasting = state.patches or state.weather_until or any(unit.statuses for unit in state.units)
    return bool(stunts or state.events or rules.events or rules.actions or rules.results or lasting)


class Script:
    def __init__(self, battle: Battle, stunts: Sequence[Stunt]) -> None:
        self._battle = battle
        self._stunts = stunts
        self._effects = Effects(battle)
        turn, events = battle.state.turn, (*battle.rules.events, *battle.state.events)
        self._events = [event for event in events if not event.when.turn or turn in event.when.turn]
        self._repeated: set[tuple[str, str]] = (
            set()
        )  # each event of this turn, with the unit that it fired for
        self._wanted = _scripted(battle.state, stunts)
        if self._wanted:
            battle.script = self

    @property
    def watches_steps(self) -> bool:
        """Whether anything can happen to a unit in mid-move."""
        hidden_ground = any(patch.unknown_to for patch in self._battle.state.patches)
        return hidden_ground or any(event.when.entering for event in self._events)

    def play(self, *moments: Moment) -> bool:
        """Returns whether anything happened."""
        logged = len(self._battle.entries)
        for moment in moments if self._wanted else ():
            self._play(moment)
            field.discover(self._battle.state)
        return len(self._battle.entries) > logged

    def _play(self, moment: Moment) -> None:
        """Events come first, and again after anything that a unit or the GM has done."""
        battle = self._battle
        self._fire_events(moment)
        logged = len(battle.entries)
        for stunt in self._stunts:
            self._stunt(stunt, moment)
        for unit, deeds in self._ordered if battle.rules.actions and not battle.before.deploying else ():
            for name, action, task in deeds if not unit.out else ():
                if moment in (action.moment, "before moving"):
                    self._act(unit, name, action, task, moment)
        if len(battle.entries) > logged:
            self._fire_events(moment)
        for status, until in battle.rules.statuses_that_end:
            for unit in battle.units if _known_by(until, moment) else ():
                if status in unit.statuses and self._effects.holds(until, unit):
                    end_status(battle, unit, status)

    def close(self) -> None:
        """What had its last turn is over."""
        battle, state = self._battle, self._battle.state
        battle.script = None  # or each would keep the other alive
        for unit in battle.units if self._wanted else ():
            for status, until in unit.statuses.items():
                if unit.out or (until is not None and until <= state.turn):
                    earlier = battle.before.unit(unit.name)
                    end_status(battle, unit, status, quietly=not (earlier and status in earlier.statuses))
        if state.weather_until is not None and state.weather_until <= state.turn:
            state.weather, state.weather_until = CLEAR, None
            battle.log(Weather(CLEAR))
        field.restore_ground(battle)

    # Actions and stunts

    @cached_property
    def _ordered(self) -> list[tuple[Unit, list[tuple[str, Action, Task]]]]:
        rules, orders = self._battle.rules, self._battle.orders
        tasked = (unit for unit in self._battle.units if unit.name in orders and orders[unit.name].tasks)
        return [(unit, list(actions.ordered(rules, orders[unit.name]))) for unit in tasked]

    def _act(self, unit: Unit, name: str, action: Action, task: Task, moment: Moment) -> None:
        battle = self._battle
        if moment == "before moving" != action.moment:
            self._pay_ahead(unit, action.costs, action.moment)
        if action.moment != moment or unit.out:
            return
        target, words = battle.named.get(task.unit or ""), actions.words_for(name, action)[0]
        if reason := self._hindrance(unit, name, action, task):
            battle.log(Idle(unit.name, words, reason))
            return
        self._pay(unit, action.costs)
        if action.uses:
            unit.used = unit.used | {name: unit.used.get(name, 0) + 1}
        told = any(first.say or (first.status and not first.unit) for first in action.do[:1])
        deed = Deed(unit.name, name, words, task.unit, told)
        with battle.because(deed):
            self._effects.run(action.do, Cause("action", name, unit, target, unit.at, task.what, unit))

    def _hindrance(self, unit: Unit, name: str, action: Action, task: Task) -> str | None:
        battle, state = self._battle, self._battle.state
        target = battle.named.get(task.unit or "")
        if action.target == "enemy" and not (target and notice(state, lookouts(state, unit.team), target)):
            return Why.NOT_IN_SIGHT
        if target and target.out:
            return Why.ALREADY_OUT
        if action.target == "tile" and task.what in state.map:
            target = replace(unit, at=task.what or "")  # so that `range` and `ground` can test the tile
        if action.target and target is None:
            return Why.NO_TARGET
        if actions.uses_left(unit, name, action) == 0:
            return Why.NO_USES_LEFT
        if action.when is ALWAYS:
            return None
        moving = unit.moved
        if action.moment == "before moving" and "move" not in actions.spent_on(action.costs):
            moving = battle.order(unit).leaves(unit.at)
        occasion = Occasion(unit, target, moving=bool(target and target.moved), on_the_move=moving)
        key = unmet(action.when, state, occasion)
        return _why_not(key, moving) if key else None

    def _pay_ahead(self, unit: Unit, costs: str, moment: Moment) -> None:
        """What would be over by the time of the deed is given up beforehand, come what may."""
        parts = [part for part in actions.spent_on(costs) if part == "move" or moment != "after moving"]
        for part in parts:
            self._pay(unit, part)

    def _pay(self, unit: Unit, costs: str) -> None:
        battle, spent = self._battle, actions.spent_on(costs)
        if "move" in spent:
            battle.no_move[unit.name] = Why.BUSY
        if "shot" in spent:
            battle.no_shot[unit.name] = Why.BUSY
            if battle.order(unit).targets is None:  # then nobody needs telling that it did not fire
                battle.orders[unit.name] = replace(battle.order(unit), targets=())

    def _stunt(self, stunt: Stunt, moment: Moment) -> None:
        battle = self._battle
        unit, target = battle.named.get(stunt.unit or ""), battle.named.get(stunt.target or "")
        if unit and moment == "before moving":
            self._pay_ahead(unit, stunt.costs, stunt.moment)
        if moment != stunt.moment:
            return
        if stunt.answer is None:
            self._effects.run(stunt.do, Cause("ruling", "", unit, target, unit.at if unit else None))
        elif stunt.answer == "refused":
            return
        elif unit and unit.out:
            battle.log(Try(unit.name, stunt.request, "too late"))
        elif unit:
            self._pay(unit, stunt.costs)
            with battle.because(Try(unit.name, stunt.request, stunt.answer)):
                self._effects.run(stunt.do, Cause("stunt", "", unit, target, unit.at, by=unit))

    # Events

    def _fire_events(self, moment: Moment) -> None:
        """Round after round, since one may set off another."""
        if not self._events:
            return
        for _ in range(limits.CHAIN):
            if not list(self._round(moment, run=True)):
                return
        for name in self._round(moment, run=False):
            self._effects.too_deep(name)

    def _round(self, moment: Moment, run: bool) -> Iterator[str]:
        for event in self._events:
            if _due(event, moment) and self._may_fire(event, None):
                for unit, target in self._occasions(event, self._battle.units):
                    if self._may_fire(event, unit):
                        if run:
                            self._fire(event, unit, target)
                        yield self._title(event)

    def _may_fire(self, event: Trigger, unit: Unit | None) -> bool:
        if event.repeat:
            return (event.name, unit.name if unit else "") not in self._repeated
        return event.name not in self._battle.state.fired

    def _title(self, event: Trigger) -> str:
        return "a secret event" if event.secret and event.name not in self._battle.state.fired else event.name

    def _occasions(self, event: Trigger, units: Sequence[Unit]) -> Iterator[tuple[Unit | None, Unit | None]]:
        """Each unit of which the condition holds, with the nearest enemy that it holds against."""
        battle, when, effects = self._battle, event.when, self._effects
        looks_at_all = not when.keys.isdisjoint(("seen", "fired", "fired_at", "fired_upon"))
        steps = len(when.parts) * (1 + looks_at_all * len(battle.units) // 20)
        paired = about_a_pair(when)
        if not (paired or about_a_unit(when)):
            yield from [(None, None)] if effects.holds(when, None) else []
            return
        wrecks = any(test.out for part in when.parts for test in (part.unit, part.target) if test)
        present = [u for u in battle.units if (wrecks or not u.out) and u.name not in battle.state.deploying]
        for unit in units if effects.spend(self._title(event), len(units) * steps) else ():
            if (unit.out and not wrecks) or unit.name in battle.state.deploying:
                continue
            if not paired:
                yield from [(unit, None)] if effects.holds(when, unit) else []
            elif effects.holds(Condition(unit=when.unit), unit) and effects.spend(
                self._title(event), len(present) * steps
            ):
                fits = [e for e in present if e.team != unit.team and effects.holds(when, unit, e)]
                if fits:
                    yield unit, min(fits, key=lambda enemy: battle.state.distance(unit.at, enemy.at))

    def _fire(self, event: Trigger, unit: Unit | None, target: Unit | None) -> None:
        state = self._battle.state
        self._repeated.add((event.name, unit.name if unit else ""))
        if event.name not in state.fired:
            state.fired = (*state.fired, event.name)
            if event.secret:
                self._battle.log(Sprung(digest_of(event), sealed_text(event), unit.name if unit else None))
        self._effects.run(event.do, Cause("event", event.name, unit, target, unit.at if unit else None))

    # What the rest of the rules call

    def set_off(self) -> None:
        self._effects.held_back = []

    def stepped(self, drive: Drive) -> str | None:
        """Fire what waits for a unit to enter this tile. Returns why it can go no farther."""
        unit, state, logged = drive.unit, self._battle.state, len(self._battle.entries)
        for event in self._events:
            if (
                unit.at in event.when.entering
                and event.phase is None
                and _known_by(event.when, "after moving")
            ):
                for _, target in self._occasions(event, [unit]) if self._may_fire(event, unit) else ():
                    self._fire(event, unit, target)
        if drive.taken == len(drive.plan.steps):
            return None
        if unit.name in self._effects.halted:
            return Why.STOPPED
        ahead = drive.plan.steps[drive.taken].tile
        blocked = state.patches and not can_enter(state, unit, ahead)
        if blocked and any(patch.tile == ahead and unit.team in patch.unknown_to for patch in state.patches):
            return Why.NO_WAY
        return cannot_move(state, unit) if unit.out or len(self._battle.entries) > logged else None

    def pulled_up(self) -> None:
        waiting, self._effects.held_back = self._effects.held_back, None
        self._effects.halted.clear()
        for effect in waiting or ():
            effect()

    def result(self, unit: Unit, name: str, by: Unit | None) -> None:
        """One of the GM's own results in a damage table."""
        self._effects.run(self._battle.rules.results[name], Cause("result", name, unit, by, unit.at, by=by))


def _why_not(key: str, moving: bool) -> Why:
    if key == "unit.moving":
        return Why.NOT_HALTED if moving else Why.NOT_MOVING
    return Why.WRONG_RANGE if key == "range" else Why.NOT_ALLOWED


def _due(event: Trigger, moment: Moment) -> bool:
    """One that repeats for whoever is somewhere waits for the end of the turn, when all have stopped."""
    if event.phase:
        return moment == ("before moving" if event.phase == "start" else "end")
    if event.repeat and not event.when.entering and about_a_unit(event.when):
        return moment == "end"
    return _known_by(event.when, moment)


def _known_by(when: Condition, moment: Moment) -> bool:
    """Nobody has moved before the moves or fired before the fire, so a test of that waits."""
    return _MOMENTS.index(moment) >= _MOMENTS.index(waits_until(when))
