"""The d20 rolls: checks, which are rolled under, and footing, which fails high."""

from typing import Literal

from tankery.records.house import Rules
from tankery.records.units import Person, Skill, Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import best_at
from tankery.rules.modules.walkers.events import Check, Footing
from tankery.rules.modules.walkers.settings import D20, SETTINGS
from tankery.rules.rolls import terms_for

HALF, QUARTER = 2, 4


def number_for(rules: Rules, skill: int) -> int:
    settings = SETTINGS.under(rules)
    return settings.check_base + settings.check_per_skill * skill


def pilot(unit: Unit) -> Person | None:
    """The driver, or whoever is best able to take his place for a moment."""
    return unit.manning("driver") or best_at("driving", unit.hands)


def leader(unit: Unit) -> Person | None:
    commander = next((person for person in unit.hands if person.post == "commander"), None)
    return commander or best_at("leadership", unit.hands)


def roll_under(
    battle: Battle, unit: Unit, name: str, needs: int, modifiers: dict[str, int] | None = None
) -> Check:
    die, modifiers = battle.roll(unit, name, sides=D20), modifiers or {}
    check = Check(
        unit.name, name, die, modifiers, needs, die < D20 and die + sum(modifiers.values()) <= needs
    )
    battle.log(check)
    return check


def check(
    battle: Battle,
    unit: Unit,
    name: str,
    uses: Literal["driving", "nerve"] = "driving",
    share: int = 1,
    modifiers: dict[str, int] | None = None,
    what: str | None = None,
) -> bool:
    person = pilot(unit) if uses == "driving" else leader(unit)
    trade: Skill = "driving" if uses == "driving" else "leadership"
    terms = terms_for(battle.state, trade, unit, task=name, person=person)
    skill = (person.skill(trade) if person else 0) + sum(terms.values())
    rolled = roll_under(battle, unit, name, number_for(battle.rules, skill) // share, modifiers)
    rolled.uses, rolled.skill, rolled.share, rolled.what = uses, skill, share, what
    rolled.terms = terms
    return rolled.passed


def keeps_footing(
    battle: Battle,
    unit: Unit,
    cause: str,
    risk: Literal["bog", "fall"],
    fails_from: int,
    modifier: int = 0,
    re_roll: bool = False,
) -> bool:
    dice = [battle.roll(unit, "footing", sides=D20)]
    if re_roll and dice[0] + modifier < fails_from:
        dice.append(battle.roll(unit, "footing", sides=D20))
    failed = dice[-1] + modifier >= fails_from
    battle.log(Footing(unit.name, cause, dice, modifier, fails_from, risk, failed))
    return not failed
