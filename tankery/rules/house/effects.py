"""Carrying out effects: whom each one touches, and the bounds that keep a turn from hanging."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tankery.records import grid, limits
from tankery.records.conditions import ALWAYS, Condition
from tankery.records.effects import ENEMIES, EVERYONE, FRIENDS, HERE, IT, TARGET, Effect, Whom, is_unnamed
from tankery.records.grid import Tile
from tankery.records.house_events import Overrun, Say, Score, Status, Weather
from tankery.records.units import Person, Skill, Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import best_at, try_task
from tankery.rules.house import field, harm
from tankery.rules.judging import holds
from tankery.rules.occasion import Occasion

_POSTS = {"driving": "driver", "gunnery": "gunner", "leadership": "commander"}
_SHIFTS_THINGS = ("ground", "move", "reinforce", "remove")


class Cause(Struct, frozen=True):
    """What is being carried out, and for whom."""

    kind: str  # action, stunt, event, ruling or result
    name: str
    it: Unit | None = None
    target: Unit | None = None
    here: Tile | None = None
    aimed: Tile | None = None  # the tile that an action names
    by: Unit | None = None  # who is credited with the harm that it does

    @property
    def told(self) -> str:
        """The name, where the story can use it."""
        return "" if is_unnamed(self.name) else self.name


class Effects:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._work = limits.EFFECT_STEPS
        self._depth = 0
        self._cut: set[str] = set()
        # While units are driving, nothing else may put one on a tile or take the ground from under it.
        self.held_back: list[Callable[[], None]] | None = None
        self.halted: set[str] = set()

    def spend(self, name: str, steps: int = 1) -> bool:
        """Whether the turn has room for that much more work."""
        self._work -= steps
        if self._work < 0 <= self._work + steps:
            self._battle.log(Overrun(name, 0))
        return self._work >= 0

    def too_deep(self, name: str) -> None:
        if name not in self._cut:
            self._cut.add(name)
            self._battle.log(Overrun(name, limits.CHAIN))

    def run(self, effects: Iterable[Effect], cause: Cause) -> None:
        if self._depth >= limits.CHAIN:
            self.too_deep(cause.name)
            return
        self._depth += 1
        self._each(effects, cause)
        self._depth -= 1

    def _each(self, effects: Iterable[Effect], cause: Cause) -> None:
        for effect in effects:
            for verb in effect.verbs if self.spend(cause.name, limits.EFFECT_COST) else ():
                if self.held_back is None or verb not in _SHIFTS_THINGS:
                    self._apply(verb, effect, cause)
                    continue
                self.held_back.append(partial(self._apply, verb, effect, cause))
                if verb in ("move", "remove"):
                    self.halted.update(unit.name for unit in self._touched(verb, effect, cause))

    def _apply(self, verb: str, effect: Effect, cause: Cause) -> None:
        battle = self._battle
        if verb in ("say", "weather", "ground", "reinforce") or (verb == "points" and effect.team):
            if self.holds(effect.when, cause.it, cause.target):
                self._to_the_field(verb, effect, cause)
            return
        for unit in self._touched(verb, effect, cause):
            if (verb == "remove" or not unit.out) and self.spend(cause.name, limits.EFFECT_COST):
                self._to_a_unit(verb, effect, unit, cause)
            elif verb == "points" and unit.out:
                score(battle, unit.team, effect.points or 0, cause.told)

    def _to_the_field(self, verb: str, effect: Effect, cause: Cause) -> None:
        battle, until = self._battle, self._last_turn(effect)
        if effect.say is not None:
            battle.log(_said(effect.say, cause))
        elif effect.weather:
            battle.state.weather, battle.state.weather_until = effect.weather, until
            battle.log(Weather(effect.weather, until))
        elif effect.ground:
            tiles = self._tiles(effect.at or (HERE,), effect.radius, cause)
            if tiles and self.spend(cause.name, len(tiles) + len(battle.state.map.ground) // 10):
                field.change_ground(battle, tiles, effect.ground, until, cause.it)
        elif verb == "points":
            score(battle, effect.team or "", effect.points or 0, cause.told)
        for name, arrival in effect.reinforce.items():
            field.reinforce(battle, name, arrival)

    def _to_a_unit(self, verb: str, effect: Effect, unit: Unit, cause: Cause) -> None:
        battle = self._battle
        match verb:
            case "status":
                self._status(unit, effect)
            case "test":
                self._test(unit, effect, cause)
            case "hit":
                harm.hit(battle, unit, effect, cause.by, cause.told)
            case "injure":
                harm.injure(battle, unit, effect, cause.by)
            case "mend":
                harm.mend(battle, unit, effect)
            case "supply":
                harm.supply(battle, unit, effect)
            case "move":
                tiles = self._tiles((effect.to,), 0, cause) if effect.to else []
                field.move(battle, unit, effect, next(iter(tiles), None))
            case "remove":
                field.remove(battle, unit, effect.wreck, cause.by)
            case "points":
                score(battle, unit.team, effect.points or 0, cause.told)

    def _last_turn(self, effect: Effect) -> int | None:
        return None if effect.turns is None else min(limits.TURNS, self._battle.state.turn + effect.turns - 1)

    def _status(self, unit: Unit, effect: Effect) -> None:
        name, until = effect.status or "", self._last_turn(effect)
        if effect.turns == 0:
            end_status(self._battle, unit, name)
        elif unit.statuses.get(name, -1) != until:
            unit.statuses = unit.statuses | {name: until}
            self._battle.log(Status(unit.name, name, True, until))

    def _test(self, unit: Unit, effect: Effect, cause: Cause) -> None:
        assert effect.test
        person = tester(unit, effect.test)
        if unit is not cause.it:
            cause = replace(
                cause, it=unit, here=unit.at, target=cause.target if cause.target is not unit else cause.it
            )
        if person is None:
            self._each(effect.failed, cause)
            return
        difficulty = effect.difficulty
        if isinstance(difficulty, str):
            difficulty = int(getattr(self._battle.rules.difficulty, difficulty.replace(" ", "_")))
        test = try_task(self._battle, unit, person, cause.kind, effect.test, difficulty)
        test.what = cause.told or None
        with self._battle.because(test):
            self._each(effect.passed if test.passed else effect.failed, cause)

    def holds(self, condition: Condition, unit: Unit | None, target: Unit | None = None) -> bool:
        if condition is ALWAYS or condition == ALWAYS:
            return True
        unit = unit or self._battle.units[0]  # then the condition is about no unit
        occasion = Occasion(unit, target, moving=bool(target and target.moved), on_the_move=unit.moved)
        return holds(condition, self._battle.state, occasion)

    def _touched(self, verb: str, effect: Effect, cause: Cause) -> list[Unit]:
        """In an effect's own `when`, `unit` is each unit that it would touch."""
        whom: Whom = effect.unit if verb in ("status", "test", "points") else getattr(effect, verb)
        units = self._units(whom or (IT,), effect.radius, cause)
        if effect.when is ALWAYS:
            return units
        return [
            u for u in units if self.holds(effect.when, u, cause.it if u is cause.target else cause.target)
        ]

    def _units(self, whom: Whom, radius: int, cause: Cause) -> list[Unit]:
        """A radius widens a tile or a unit, and narrows a team, `friends`, `enemies` or `everyone`."""
        battle = self._battle
        if whom == (IT,) and not radius:
            return [cause.it] if cause.it else []
        self.spend(cause.name, len(battle.units) + len(whom))
        side, centre = cause.it.team if cause.it else None, cause.aimed or cause.here
        single = [word for word in whom if word not in (FRIENDS, ENEMIES, EVERYONE)]
        named = {unit.name for word in single if (unit := self._unit(word, cause))}
        places = [word for word in single if radius or not self._unit(word, cause)]
        tiles = set(self._tiles(places, radius, cause)) if places else ()
        teams = {
            team.name
            for team in battle.state.teams
            if EVERYONE in whom
            or team.name in whom
            or (side and (FRIENDS if team.name == side else ENEMIES) in whom)
        }

        def near(unit: Unit) -> bool:
            return not (radius and centre) or battle.state.distance(centre or "", unit.at) <= radius

        return [
            unit
            for unit in battle.units
            if unit.name in named
            or (unit.at in tiles and not unit.carrier)
            or (unit.team in teams and near(unit))
            if unit.out != "removed" and unit.name not in battle.state.deploying
        ]

    def _unit(self, word: str, cause: Cause) -> Unit | None:
        return cause.it if word == IT else cause.target if word == TARGET else self._battle.named.get(word)

    def _tiles(self, words: Iterable[str], radius: int, cause: Cause) -> list[Tile]:
        board, centres = self._battle.state.map, []
        for word in words:
            unit = self._unit(word, cause)
            centres.append(unit.at if unit else {HERE: cause.here, TARGET: cause.aimed}.get(word, word))
        tiles = [tile for tile in centres if tile and tile in board]
        if radius and self.spend(cause.name, len(tiles) * (2 * radius + 1) ** 2):
            span = range(-radius, radius + 1)
            spots = [(x + dx, y + dy) for x, y in map(grid.xy, tiles) for dy in span for dx in span]
            tiles = [grid.tile_at(x, y) for x, y in spots if 0 <= x < board.columns and 0 <= y < board.rows]
        return list(dict.fromkeys(tiles))


def tester(unit: Unit, skill: Skill) -> Person | None:
    """The driver drives, the gunner lays the gun and the commander leads. Else the best hand tries."""
    hands, post = unit.hands, _POSTS.get(skill)
    return best_at(skill, [one for one in hands if one.post == post] or hands)


def _said(text: str, cause: Cause) -> Say:
    """Under fog, a sentence is heard by those who see the units that it is about."""
    unit = cause.it.name if cause.it else None
    target = cause.target.name if cause.target and "{target}" in text else None
    return Say(
        text.replace("{unit}", unit or "").replace("{target}", target or cause.aimed or ""), unit, target
    )


def end_status(battle: Battle, unit: Unit, name: str, quietly: bool = False) -> None:
    if name in unit.statuses:
        unit.statuses = {status: until for status, until in unit.statuses.items() if status != name}
        if not (quietly or unit.out):
            battle.log(Status(unit.name, name, False))


def score(battle: Battle, name: str, points: int, cause: str) -> None:
    if points and (team := battle.state.team(name)):
        team.points += points
        battle.log(Score(name, points, team.points, cause))
