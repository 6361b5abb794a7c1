"""Being knocked over, collapsing, and what that does to the crew."""

from tankery.records import grid
from tankery.records.grid import FACINGS, Facing, Tile
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.battle import Battle
from tankery.rules.crew import abandon
from tankery.rules.injuries import check_crew, injure, kill
from tankery.rules.modules.infantry.weapons import soft
from tankery.rules.modules.walkers import ramming, underfoot
from tankery.rules.modules.walkers.body import BODY, build, upright
from tankery.rules.modules.walkers.checks import HALF, check
from tankery.rules.modules.walkers.events import Fall
from tankery.rules.modules.walkers.ground import going_at
from tankery.rules.modules.walkers.settings import D20, SETTINGS
from tankery.rules.movement import can_enter

# The d20 on which a certain fall is a topple, by legs. Any other, and any walker with more, collapses.
_TOPPLES_ON = {2: range(10, 19), 4: range(15, 20)}
_BY_THE_ENEMY = 2
_FURTHEST_TUMBLE = 6


def fall(battle: Battle, unit: Unit, by: Unit | None, hostile: bool) -> None:
    """It is certain to come down, one way or the other."""
    if not upright(unit):
        return
    topples_on = _TOPPLES_ON.get(build(unit).legs)
    die = battle.roll(unit, "fall", sides=D20) if topples_on else None
    if topples_on and die in topples_on:
        _topple(battle, unit, None, by, hostile, die)
    else:
        collapse(battle, unit, by, die)


def knock_over(battle: Battle, unit: Unit, direction: Facing | None = None, by: Unit | None = None) -> None:
    """In a random direction, if none is given. Six or eight legs collapse instead."""
    if not upright(unit):
        return
    if build(unit).legs in _TOPPLES_ON:
        _topple(battle, unit, direction, by, by is not None and by.team != unit.team, None)
    else:
        collapse(battle, unit, by)


def collapse(battle: Battle, unit: Unit, by: Unit | None, die: int | None = None) -> None:
    _come_down(battle, unit, Fall(unit.name, "collapsed", unit.at, die=die, by=by.name if by else None))
    modifier = SETTINGS.under(battle.rules).drop_injury
    shake_crew(battle, unit, modifier, by)
    underfoot.collapse_on(battle, unit)
    underfoot.shed_riders(battle, unit, modifier)


def _come_down(battle: Battle, unit: Unit, event: Fall) -> None:
    unit.at = event.at
    BODY.change(unit, down=event.how, squatting=False, braced=False, job=None, actions_left=0, foe=None)
    battle.log(event)


def _topple(
    battle: Battle, unit: Unit, direction: Facing | None, by: Unit | None, hostile: bool, die: int | None
) -> None:
    settings = SETTINGS.under(battle.rules)
    event = Fall(unit.name, "toppled", unit.at, direction, die, by=by.name if by else None)
    if battle.state.map.ground[unit.at].name == "steep hill":
        event.tumbled, event.at = True, _foot_of_hill(battle, unit)
    elif direction is None:
        event.direction_die = battle.roll(unit, "fall-direction", sides=len(FACINGS))
        event.direction = FACINGS[event.direction_die - 1]
    _come_down(battle, unit, event)
    modifier = settings.tumble_injury if event.tumbled else settings.topple_injury
    shake_crew(battle, unit, modifier, by)
    if going_at(battle.state, unit.at).water:
        _swim_for_it(battle, unit, by)
    elif not unit.out:
        modifiers = {"enemy action": _BY_THE_ENEMY} if hostile else {}
        steady = check(battle, unit, "morale", "nerve", modifiers=modifiers)
        stays = not battle.rules.corrected or check(battle, unit, "bail-out")
        if not (steady and stays):
            abandon(battle, unit)
    if event.direction and not event.tumbled:
        _land_on(battle, unit, grid.step(unit.at, event.direction))
    underfoot.shed_riders(battle, unit, modifier)


def shake_crew(battle: Battle, unit: Unit, modifier: int, by: Unit | None = None) -> None:
    for person in unit.aboard:
        injure(battle, unit, person, "fall", by, modifier)
    check_crew(battle, unit, by)


def _swim_for_it(battle: Battle, unit: Unit, by: Unit | None) -> None:
    """One check for the whole crew. Whoever is left inside drowns."""
    swollen = battle.rules.corrected and going_at(battle.state, unit.at).flood
    if unit.hands and check(battle, unit, "drowning", share=1 if swollen else HALF):
        abandon(battle, unit)
    for person in unit.aboard:
        kill(battle, unit, person, "drowning")
    check_crew(battle, unit, by)


def _land_on(battle: Battle, unit: Unit, tile: Tile | None) -> None:
    under = battle.state.occupant(tile) if tile else None
    if under and not under.out and soft(under):
        underfoot.crush(battle, unit, under)
    elif under and not under.out:
        ramming.strike(battle, unit, under, "fall")


def _foot_of_hill(battle: Battle, unit: Unit) -> Tile:
    """The nearest free tile off the slope, a lower one if there is any."""
    state, map = battle.state, battle.state.map

    def downhill(tile: Tile) -> bool:
        free = can_enter(state, unit, tile) and state.occupant(tile) is None
        return free and map.height(tile) <= map.height(unit.at)

    near = paths.flood(map, unit.at, downhill, _FURTHEST_TUMBLE)
    feet = [tile for tile in near if map.ground[tile].name != "steep hill"]
    return min(
        feet,
        key=lambda tile: (map.height(tile) == map.height(unit.at), near[tile], _off_course(unit, tile)),
        default=unit.at,
    )


def _off_course(unit: Unit, tile: Tile) -> float:
    """It rolls back the way that it came, where there is a choice."""
    return -grid.degrees_off(unit.at, unit.facing, tile)
