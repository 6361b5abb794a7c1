"""Arranges a turn's events as a story: the result, then each fight, the weightiest first, then the rest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from tankery.records.events import (
    Contest,
    Damage,
    Death,
    Defeat,
    End,
    Event,
    Harm,
    Incoming,
    Initiative,
    Injury,
    KnockOut,
    Move,
    NoShot,
    Ranking,
    Reveal,
    Shot,
    Test,
)
from tankery.records.house_events import Deed, Status, Strike
from tankery.records.reasons import Why
from tankery.records.units import DEAD, DYING

Beat = list[Event]  # what is told in one breath, such as a shot and all that it does
Cast = Mapping[str, Mapping[str, Any]]

_WEIGHTS = {"end": 200, "defeat": 100, "hold": 30, "out": 20, "harm": 3, "reveal": 3, "fall": 3, "say": 3}
_BLIND = (Why.NO_TARGET, Why.NOT_IN_SIGHT, Why.NO_SPOTTER, Why.ALREADY_OUT)


class Scene(NamedTuple):
    """A paragraph."""

    kind: Literal["result", "field", "fight", "team", "idle"]
    beats: list[Beat]

    @property
    def events(self) -> list[Event]:
        return [event for beat in self.beats for event in beat]

    @property
    def weight(self) -> int:
        return sum(map(_weight, self.events))


class _Attack(NamedTuple):
    by: str | None  # a squad or a unit; under fog it may be unknown
    at: str
    events: Beat


def scenes_of(events: Sequence[Event], cast: Cast) -> list[Scene]:
    return [scene for scene in _Plot(events, cast).scenes() if scene.beats]


def links_in(scenes: Sequence[Scene], events: Sequence[Event]) -> Iterator[tuple[Event, dict[str, object]]]:
    """How a shot, a move, a blow or a death stands to what has been told before it."""
    passed_over = {one.unit: one for one in reversed(events) if isinstance(one, NoShot) and one.target}
    lost: dict[str, int] = {}
    for scene in scenes:
        deeds = {one.action for one in scene.events if isinstance(one, Deed)}
        for previous, event in pairwise([None, *scene.events]):
            match event:
                case Shot():
                    moved = (
                        isinstance(previous, Move) and previous.unit == event.unit and not previous.blocker
                    )
                    earlier, first_choice = (
                        lost.get(event.unit, 0) > event.id,
                        passed_over.pop(event.unit, None),
                    )
                    yield event, {"after_move": moved, "earlier": earlier, "first_choice": first_choice}
                case Move():
                    yield (
                        event,
                        {"outdriven": isinstance(previous, Contest) and previous.winner == event.blocker},
                    )
                case Death():
                    just_hurt = (
                        getattr(previous, "after", 0) == DYING and getattr(previous, "crew", "") == event.crew
                    )
                    yield event, {"just_hurt": just_hurt}
                case Strike() | Harm():
                    yield event, {"of_deed": event.cause in deeds}
                case KnockOut():
                    lost[event.unit] = event.id


def _weight(event: Event) -> int:
    if isinstance(event, Damage):
        return 1 if event.effect in (None, "nothing") else 5
    wounded = hasattr(event, "crew") and getattr(event, "after", 0) > getattr(event, "before", 0)
    return _WEIGHTS.get(event.type, 0) + wounded


class _Plot:
    def __init__(self, events: Sequence[Event], cast: Cast) -> None:
        self._cast = cast
        self._result: Beat = []
        self._field: dict[bool, Beat] = {False: [], True: []}  # about no unit: before the action, and after
        self._attacks: list[_Attack] = []
        self._engaged: set[str | None] = set()
        # What a unit or a squad did by itself, before its fight and after.
        self._before: dict[str, Beat] = defaultdict(list)
        self._after: dict[str, Beat] = defaultdict(list)
        self._caught_up: dict[tuple[str, str], str] = {}  # in a friend's fight, as riders and rescuers are
        self._idle: dict[str, NoShot] = {}
        homes: dict[int | None, Beat] = {}
        for event in _worth_telling(events, cast):
            if isinstance(event, NoShot):
                self._idle.setdefault(event.unit, event)
                continue
            follows = event.because in homes and not isinstance(event, Defeat | End)
            home = homes[event.because] if follows else self._home_of(event)
            home.append(event)
            homes[event.id] = home

    def _body(self, name: str) -> str:
        return self._cast.get(name, {}).get("squad") or name

    def _team(self, name: str) -> str:
        return str(self._cast.get(name, {}).get("team", ""))

    def _home_of(self, event: Event) -> Beat:
        if isinstance(event, Defeat | End):
            return self._result
        if not event.units:
            return self._field[event.phase != "orders"]
        first, last = event.units[0], event.units[-1]
        if isinstance(event, Contest) and event.reason not in ("duel", "escape"):
            return self._before[self._body(last if event.winner == first else first)]
        if self._team(first) != self._team(last) and not isinstance(event, Reveal):
            return self._attack(self._body(first), self._body(last))
        body, latest = self._body(first), self._attacks[-1] if self._attacks else None
        if isinstance(event, Incoming):
            return self._attack(None, body)
        fighting = event.phase in ("fire", "close combat")
        if fighting and latest and latest.events[-1].phase == event.phase and body in (latest.by, latest.at):
            return latest.events
        if fighting and isinstance(event, Damage):
            return self._attack(None, body)
        if not (event.phase in ("close combat", "end") or (fighting and body in self._engaged)):
            return self._before[body]
        if last != first and any(attack.at == self._body(last) for attack in self._attacks):
            self._caught_up[body, event.phase] = self._body(last)
        return self._after[self._caught_up.get((body, event.phase), body)]

    def _attack(self, by: str | None, at: str) -> Beat:
        self._attacks.append(_Attack(by, at, []))
        self._engaged |= {by, at}
        return self._attacks[-1].events

    def scenes(self) -> Iterator[Scene]:
        yield Scene("result", [self._result] if self._result else [])
        yield Scene("field", [self._field[False]] if self._field[False] else [])
        for targets, attacks in sorted(self._fights(), key=lambda fight: -self._stake(*fight)):
            yield Scene("fight", [_in_telling_order(beat) for beat in self._beats(targets, attacks) if beat])
        yield from self._elsewhere()
        yield Scene("idle", self._without_a_shot())
        yield Scene("field", [self._field[True]] if self._field[True] else [])

    def _without_a_shot(self) -> list[Beat]:
        """A beat for each squad and each reason, and last for all who saw nothing."""
        beats: dict[object, Beat] = defaultdict(list)
        for one in self._idle.values():
            unit = self._cast[one.unit]
            alike = None if one.reason in _BLIND else (one.reason, unit["on_foot"])
            beats[unit["squad"] or alike].append(one)
        blind = beats.pop(None, [])
        return [beat for beat in (*beats.values(), blind) if beat]

    def _fights(self) -> list[tuple[list[str], list[_Attack]]]:
        """A fight is all the attacks on one unit, and on any with which it trades blows."""
        pairs = dict.fromkeys((attack.by, attack.at) for attack in self._attacks)
        stricken = (
            body for part in (self._before, self._after) for body in part if self._stake([body], []) > 2
        )
        together = {body: [body] for body in (*(at for _, at in pairs), *stricken)}
        for by, at in pairs:
            if by and (at, by) in pairs and together[by] is not together[at]:
                joined = together[at] + together[by]
                together |= dict.fromkeys(joined, joined)
        fights: dict[str, tuple[list[str], list[_Attack]]] = {one[0]: (one, []) for one in together.values()}
        for attack in self._attacks:
            fights[together[attack.at][0]][1].append(attack)
        return list(fights.values())

    def _stake(self, targets: list[str], attacks: list[_Attack]) -> int:
        own = (part.get(body, []) for body in targets for part in (self._before, self._after))
        return sum(_weight(event) for beat in (*own, *(one.events for one in attacks)) for event in beat)

    def _beats(self, targets: list[str], attacks: list[_Attack]) -> Iterator[Beat]:
        """A unit's move is told where it first matters."""
        opener = attacks[0].by if attacks else None
        bodies = dict.fromkeys([*targets, *(attack.by for attack in attacks if attack.by)])
        for own in (self._before[body] for body in bodies):
            race = own[0] if own and isinstance(own[0], Contest) and own[0].reason == "race" else None
            if race and self._body(race.winner or "") in bodies:
                yield [own.pop(0)]
        yield from (self._before.pop(body, []) for body in targets if body != opener)
        volleys: dict[object, tuple[str | None, Beat]] = {}
        for number, (by, at, events) in enumerate(attacks):
            key = (by, at, events[0].phase) if by and events[0].phase != "movement" else number
            volleys.setdefault(key, (by, []))[1].extend(events)
        for by, events in volleys.values():
            yield self._before.pop(by or "", [])
            yield events
        yield from (self._after.pop(body, []) for body in targets)

    def _elsewhere(self) -> Iterator[Scene]:
        """By team. Moves of which there is no more to say share a sentence."""
        free_for_all = len(self._cast) < 2 * len({unit["team"] for unit in self._cast.values()})
        teams = {self._body(name): "" if free_for_all else self._team(name) for name in self._cast}
        beats: dict[str, list[Beat]] = defaultdict(lambda: [[]])
        for body in dict.fromkeys([*self._before, *self._after]):
            own, of_team = self._before.get(body, []) + self._after.get(body, []), beats[teams.get(body, "")]
            if len(own) == 1 and isinstance(own[0], Move) and self._is_plain(own[0]):
                of_team[0] += own
            else:
                of_team.append(own)
        for team in sorted(beats):
            yield Scene("team", [_in_telling_order(beat) for beat in beats[team] if beat])

    def _is_plain(self, move: Move) -> bool:
        drives = self._cast[move.unit]["locomotion"] in ("tracked", "wheeled")
        return drives and bool(move.path) and not move.short and set(move.modes) <= {"forward"}


def _worth_telling(events: Sequence[Event], cast: Cast) -> Iterator[Event]:
    """Every die is still among the rolls."""
    fired = {event.unit for event in events if isinstance(event, Shot)}
    blockers = {one.unit: one.blocker for one in events if isinstance(one, Move) and one.short == Why.BLOCKED}
    paths = {one.unit: one.path for one in events if isinstance(one, Move)}
    dying = {(event.unit, event.crew) for event in events if isinstance(event, Death)}
    jostled: set[str] = set()
    for event in events:
        match event:
            case Initiative() | Ranking():
                continue
            case NoShot() if event.unit in fired or _goes_without_saying(event, cast[event.unit]):
                continue
            case Injury() if event.before == event.after:
                if (event.unit, event.crew) in dying or event.cause in ("fire", "firefighting"):
                    continue
            case Test(task="escape", passed=True) | Status(gained=False, because=None):
                continue
            case Contest(reason="race") if event.at not in paths.get(event.winner or "", [event.at]):
                continue  # a third unit had the tile
            case Contest(reason="block" | "crash"):
                loser = next(unit for unit in event.units if unit != event.winner)
                if loser in jostled or blockers.get(loser, loser) not in (event.winner, None):
                    continue
                jostled.add(loser)
        yield event


def _goes_without_saying(idle: NoShot, unit: Mapping[str, Any]) -> bool:
    """Of a wreck, a lorry, a tank with no gun left, and a man whose wound has been told."""
    return bool(
        unit["out"]
        or (idle.reason == Why.NO_GUN and unit["round"] is None and idle.target is None)
        or (idle.reason in (Why.GUN_DESTROYED, Why.NO_TARGET) and unit["disarmed"])
        or (idle.reason == Why.NO_GUNNER and unit["on_foot"])
    )


def _in_telling_order(beat: Beat) -> Beat:
    """A volley comes before all that it does, and a death is told once."""
    dead = {(one.unit, one.crew) for one in beat if isinstance(one, Death)}
    hurt = any(isinstance(one, Injury) and one.before != one.after for one in beat)
    killed = {one.units[0] for one in beat if isinstance(one, Death) or getattr(one, "after", 0) == DEAD}

    def told(event: Event) -> bool:
        if isinstance(event, Injury):
            unchanged = event.before == event.after
            return not (hurt if unchanged else event.after == DYING and (event.unit, event.crew) in dead)
        # A man on foot is a unit whose crew bears its name.
        return not (isinstance(event, KnockOut) and event.unit in killed and event.unit in people)

    people = {getattr(event, "crew", None) for event in beat}
    kept = list(filter(told, beat))
    if sum(isinstance(event, Shot) for event in kept) > 1:
        return sorted(kept, key=lambda event: not isinstance(event, Shot | Contest))
    blast = next(
        (n for n, one in enumerate(kept) if isinstance(one, Death) and one.cause == "explosion"), None
    )
    if blast is not None:
        kept[blast:] = sorted(kept[blast:], key=lambda event: not isinstance(event, KnockOut))
    return kept
