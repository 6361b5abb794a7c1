"""Men who come near enough fight it out, in place of firing."""

from tankery.records.events import Attempt
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import gunnery_of
from tankery.rules.battle import Battle
from tankery.rules.fog import foggy
from tankery.rules.modules.infantry.routes import gap
from tankery.rules.modules.infantry.squads import active, squad_of
from tankery.rules.modules.infantry.weapons import assault_in
from tankery.rules.modules.infantry.wounds import injure_man
from tankery.rules.modules.terrain.records import FOOTING, SETTINGS, Fight
from tankery.rules.rolls import terms_for
from tankery.rules.sight import sees

FIGHTING = "he is in close combat"


def _with_him(state: State, man: Unit) -> list[Unit]:
    """Those whom he draws into a fight: his whole squad."""
    return (squad_of(state, man) if state.rules.corrected else []) or [man]


def _can_meet(state: State, man: Unit, foe: Unit) -> bool:
    """Under fog, a fight with a man unseen would give him away."""
    return (state.rules.corrected and not foggy(state)) or sees(state, man, foe)


def _contacts(state: State, man: Unit) -> list[tuple[Unit, Unit]]:
    """Each man of his unit and enemy who are near enough."""
    reach = SETTINGS.under(state.rules).close_combat
    return [
        (friend, foe)
        for friend in (_with_him(state, man) if active(man) else ())
        for foe in state.units
        if foe.team != man.team and state.distance(friend.at, foe.at) <= reach
        if active(foe) and _can_meet(state, friend, foe)
    ]


def _nearest_foe(state: State, man: Unit) -> Unit | None:
    met = {foe.name: foe for _, near in _contacts(state, man) for foe in _with_him(state, near)}
    foes = (foe for foe in met.values() if FOOTING.of(foe).engaged and _can_meet(state, man, foe))
    return min(foes, key=lambda foe: (gap((man.at, 0), (foe.at, 0)), foe.id), default=None)


def engage(battle: Battle) -> None:
    """A move or an assault starts it, and it goes on for as long as they stay near."""
    men = [unit for unit in battle.units if unit.on_foot]
    eager = {man.name for man in men if man.moved or FOOTING.of(man).engaged or assault_in(battle.order(man))}
    for man in men:
        engaged = any(one.name in eager for pair in _contacts(battle.state, man) for one in pair)
        FOOTING.change(man, engaged=engaged)
        if engaged:
            battle.no_shot[man.name] = FIGHTING


def fight_all(battle: Battle) -> None:
    """The pairs are made first. One that a man has fallen out of does not fight."""
    pairs: dict[frozenset[str], tuple[Unit, Unit]] = {}
    for man in battle.units:
        if battle.no_shot.get(man.name) == FIGHTING and (foe := _nearest_foe(battle.state, man)):
            pairs.setdefault(frozenset((man.name, foe.name)), (man, foe))
    for man, foe in pairs.values():
        if active(man) and active(foe):
            _round(battle, man, foe)


def _attempt(battle: Battle, man: Unit, foe: Unit) -> Attempt:
    terms = terms_for(battle.state, "gunnery", man, foe, "close combat")
    skill = gunnery_of(battle.state, man) + sum(terms.values())
    return Attempt(man.name, battle.roll(man, "close-combat", foe.id), skill, terms=terms)


def _round(battle: Battle, man: Unit, foe: Unit) -> None:
    ours, theirs = _attempt(battle, man, foe), _attempt(battle, foe, man)
    lead = ours.die + ours.skill - theirs.die - theirs.skill
    winner, loser = (man, foe) if lead > 0 else (foe, man)
    with battle.because(Fight(man.name, foe.name, [ours, theirs], winner.name if lead else None)):
        if lead:
            injure_man(battle, loser, "close combat", winner)


def disengage(battle: Battle) -> None:
    for man in battle.units:
        if FOOTING.of(man).engaged and not _contacts(battle.state, man):
            FOOTING.change(man, engaged=False)
