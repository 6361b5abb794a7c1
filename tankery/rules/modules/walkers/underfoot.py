"""Men and soft vehicles under a walker that stamps or falls, and the riders on its back."""

from tankery.records import grid
from tankery.records.units import FIT, Unit
from tankery.rules.battle import Battle
from tankery.rules.injuries import kill, put_out
from tankery.rules.modules.infantry import rides
from tankery.rules.modules.infantry.errands import errand_in
from tankery.rules.modules.infantry.wounds import injure_man, kill_man
from tankery.rules.modules.walkers.checks import HALF, number_for, roll_under
from tankery.rules.modules.walkers.settings import SETTINGS

CLIMBING = "the rungs take both his actions"


def agile(
    battle: Battle, man: Unit, name: str, share: int = 1, modifiers: dict[str, int] | None = None
) -> bool:
    """A skill check for a man on foot, whose wounds count against him."""
    hurt = max((person.stage - FIT for person in man.crew), default=0)
    skill = max(0, SETTINGS.under(battle.rules).foot_skill - hurt) if man.hands else 0
    check = roll_under(battle, man, name, number_for(battle.rules, skill) // share, modifiers)
    check.uses, check.skill, check.share = "skill", skill, share
    return check.passed


def crush(battle: Battle, walker: Unit, victim: Unit, share: int = 1) -> None:
    """A man may dive clear. A vehicle with no armour is flattened, with all who are in it."""
    if victim.on_foot:
        if not agile(battle, victim, "dive", share):
            kill_man(battle, victim, "crushed", walker)
        return
    put_out(battle, victim, "destroyed", walker)
    for person in victim.aboard:
        kill(battle, victim, person, "crushed")


def collapse_on(battle: Battle, walker: Unit) -> None:
    """Those beneath it are the men who have come up to assault it or to climb on."""
    for man in battle.fighting():
        errand = errand_in(battle.order(man)) if man.on_foot and man.holds_tile else None
        if errand and errand.unit == walker.name and grid.distance(man.at, walker.at) == 1:
            crush(battle, walker, man, HALF)


def use_the_rungs(battle: Battle, man: Unit) -> None:
    """Of a standing walker. To jump down saves an action, at the risk of a fall."""
    task = battle.order(man).task("dismount")
    if man.carrier or task is None or task.what != "fast":
        battle.no_shot[man.name] = CLIMBING
    elif not agile(battle, man, "leap", HALF):
        injure_man(battle, man, "fall", modifier=SETTINGS.under(battle.rules).drop_injury)


def shed_riders(battle: Battle, walker: Unit, modifier: int) -> None:
    rides.follow(battle)
    rides.throw_off(battle, walker, modifier)
