"""Men on foot who are frightened by a walker, and crews who leave one broken."""

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.fog import known_to
from tankery.rules.modules.infantry.squads import active
from tankery.rules.modules.walkers.body import BODY, build, upright
from tankery.rules.modules.walkers.checks import check
from tankery.rules.modules.walkers.events import Check
from tankery.rules.modules.walkers.settings import SETTINGS
from tankery.rules.sight import sees

BROKEN = "he is broken, and will only run"
_MOST_LEGS = 4  # of a walker that frightens


def _terrors(state: State, man: Unit) -> list[Unit]:
    """The nearest first."""
    reach = SETTINGS.under(state.rules).fear
    near = [
        walker
        for walker in state.enemies(man)
        if upright(walker) and build(walker).legs <= _MOST_LEGS
        if state.distance(man.at, walker.at) <= reach
        if state.rules.corrected or sees(state, man, walker)
    ]
    if near and state.rules.corrected:  # under fog, a check would give away a walker that is hidden
        seen = known_to(state, man.team)
        near = [walker for walker in near if seen.unit(walker.name)]
    return sorted(near, key=lambda walker: (state.distance(man.at, walker.at), walker.id))


def try_nerves(battle: Battle) -> None:
    """At the end of a turn. The broken try to rally, and the rest face the nearest walker."""
    for man in battle.units:
        if not man.on_foot:
            continue
        BODY.change(man, afraid_of=None)
        if not active(man):
            continue
        if BODY.of(man).broken:
            BODY.change(man, broken=not check(battle, man, "rally", "nerve"))
        elif (walkers := _terrors(battle.state, man)) and not check(battle, man, "fear", "nerve"):
            BODY.change(man, afraid_of=walkers[0].name)


def break_if_routed(battle: Battle, man: Unit) -> None:
    """A crew that bails out on a failed morale check is broken."""
    checks = (event for event, _ in battle.entries if isinstance(event, Check) and event.check == "morale")
    if any(event.unit == man.bailed_from and not event.passed for event in checks):
        BODY.change(man, broken=True)


def shies_from(state: State, man: Unit, tile: Tile) -> str | None:
    body = BODY.of(man)
    walker = state.unit(body.afraid_of or "")
    if walker and grid.distance(tile, walker.at) < grid.distance(man.at, walker.at):
        return f"he dares go no closer to {walker.name}"
    foes = [foe.at for foe in state.enemies(man)] if body.broken else []

    def clearance(at: Tile) -> int:
        return min(grid.distance(at, foe) for foe in foes)

    return BROKEN if foes and clearance(tile) <= clearance(man.at) else None
