"""Injury dice, deaths, and the unit that has nobody left to fight it."""

from tankery.records.events import Death, Injury, KnockOut
from tankery.records.units import DEAD, DYING, UNCONSCIOUS, Out, Person, Unit
from tankery.rules.battle import Battle
from tankery.rules.modules import profile_of
from tankery.rules.rolls import terms_for


def injure(
    battle: Battle, unit: Unit, person: Person, cause: str, by: Unit | None = None, modifier: int = 0
) -> Injury:
    """One injury die. Each pip over 1 is a stage. Call `check_crew` when the last die has been rolled."""
    # Keyed by the attacker, so that one shot's dice do not depend on another's.
    die, before = battle.roll(by or unit, "injury", person.id), person.stage
    terms = terms_for(battle.state, "injury", unit, by, cause, person)
    modifier += sum(terms.values())
    person.stage = min(DEAD, before + max(1, die + modifier) - 1)
    injury = Injury(unit.name, person.name, die, before, person.stage, cause, modifier)
    injury.person, injury.by, injury.terms = person.id, by.name if by else None, terms
    battle.log(injury)
    return injury


def injure_someone(battle: Battle, unit: Unit, by: Unit | None) -> None:
    """A die to a random living person aboard."""
    aboard = unit.aboard
    if len(aboard) > 1:
        pick = battle.roll(by or unit, "victim", unit.id, len(aboard))
        injury = injure(battle, unit, aboard[pick - 1], "hit", by)
        injury.pick, injury.among = pick, len(aboard)
    elif aboard:
        injure(battle, unit, aboard[0], "hit", by)


def kill(battle: Battle, unit: Unit, person: Person, cause: str) -> None:
    person.stage = DEAD
    battle.log(Death(unit.name, person.name, cause, person.id))


def lose_the_dying(battle: Battle) -> None:
    for unit in battle.units:
        for person in unit.crew:
            if person.stage == DYING:
                kill(battle, unit, person, "wounds")
                check_crew(battle, unit)


def put_out(battle: Battle, unit: Unit, reason: Out, by: Unit | None = None) -> None:
    if not unit.out:
        unit.out = reason
        battle.log(KnockOut(unit.name, reason, by.name if by else None))


def check_crew(battle: Battle, unit: Unit, by: Unit | None = None) -> None:
    """With nobody conscious aboard, the unit is out."""
    for person in unit.crew:
        if person.at is None and person.stage < UNCONSCIOUS:
            return
    if not unit.out and not profile_of(battle.state, unit).crawls_on:
        put_out(battle, unit, "burnt out" if unit.damage.fire == "catastrophic" else "crew lost", by)
