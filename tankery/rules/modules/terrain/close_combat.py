"""Men who come near enough fight it out, in place of firing."""

from tankery.records.events import Attempt
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import gunnery_of
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry.routes import gap
from tankery.rules.modules.infantry.squads import active
from tankery.rules.modules.infantry.weapons import assault_in
from tankery.rules.modules.infantry.wounds import injure_man
from tankery.rules.modules.terrain.records import FOOTING, SETTINGS, Fight
from tankery.rules.sight import sees

FIGHTING = "he is in close combat"


def foes_near(state: State, man: Unit) -> list[Unit]:
    """The nearest first."""
    if not active(man):
        return []
    reach = SETTINGS.under(state.rules).close_combat
    near = [
        foe
        for foe in state.units
        if foe.team != man.team and state.distance(man.at, foe.at) <= reach
        if active(foe) and sees(state, man, foe)
    ]
    return sorted(near, key=lambda foe: (gap((man.at, 0), (foe.at, 0)), foe.id))


def engage(battle: Battle) -> None:
    """A move or an assault starts it, and it goes on for as long as they stay near."""
    men = [unit for unit in battle.units if unit.on_foot]
    eager = {man.name for man in men if man.moved or FOOTING.of(man).engaged or assault_in(battle.order(man))}
    for man in men:
        engaged = any(man.name in eager or foe.name in eager for foe in foes_near(battle.state, man))
        FOOTING.change(man, engaged=engaged)
        if engaged:
            battle.no_shot[man.name] = FIGHTING


def fight_all(battle: Battle) -> None:
    """The pairs are made first. One that a man has fallen out of does not fight."""
    pairs: dict[frozenset[str], tuple[Unit, Unit]] = {}
    for man in battle.units:
        if battle.no_shot.get(man.name) == FIGHTING:
            foes = [foe for foe in foes_near(battle.state, man) if FOOTING.of(foe).engaged]
            if foes:
                pairs.setdefault(frozenset((man.name, foes[0].name)), (man, foes[0]))
    for man, foe in pairs.values():
        if active(man) and active(foe):
            _round(battle, man, foe)


def _round(battle: Battle, man: Unit, foe: Unit) -> None:
    ours, theirs = (
        Attempt(one.name, battle.roll(one, "close-combat", other.id), gunnery_of(battle.state, one))
        for one, other in ((man, foe), (foe, man))
    )
    lead = ours.die + ours.skill - theirs.die - theirs.skill
    winner, loser = (man, foe) if lead > 0 else (foe, man)
    battle.log(Fight(man.name, foe.name, [ours, theirs], winner.name if lead else None))
    if lead:
        injure_man(battle, loser, "close combat", winner)


def disengage(battle: Battle) -> None:
    for man in battle.units:
        if FOOTING.of(man).engaged and not foes_near(battle.state, man):
            FOOTING.change(man, engaged=False)
