"""Rescue from a stricken vehicle, and first aid for the dying."""

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.reasons import Why
from tankery.records.units import DYING, UNCONSCIOUS, Person, Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import try_task
from tankery.rules.crew import drag_out

Rescues = dict[str, list[Unit]]  # the crews that have come to each unit


def halt_for_rescue(battle: Battle) -> Rescues:
    """A crew that is halted next to the unit that it is to help gives up its shot."""
    rescues: Rescues = {}
    for unit in battle.with_tasks():
        for task in battle.order(unit).tasks:
            other = battle.named.get(task.unit or "")
            if task.kind not in ("rescue", "first aid") or other is None or other is unit:
                continue
            if grid.distance(unit.at, other.at) > 1:
                battle.log(Idle(unit.name, task.kind, Why.NOT_ADJACENT))
            elif unit.moved:
                battle.log(Idle(unit.name, task.kind, Why.NOT_HALTED))
            else:
                battle.no_shot[unit.name] = Why.RESCUING
                rescues.setdefault(other.name, []).append(unit)
    return rescues


def rescue(battle: Battle, rescues: Rescues) -> None:
    """Each rescuer drags one person out of a vehicle that is ablaze or out."""
    for name, crews in rescues.items():
        stricken = battle.named[name]
        if (stricken.out or stricken.damage.ablaze) and not stricken.on_foot:
            for rescuer in (person for crew in crews if not crew.damage.ablaze for person in crew.hands):
                drag_out(battle, stricken, rescuer)


def give_aid(battle: Battle, rescues: Rescues) -> None:
    """Everyone near enough may treat one patient, the best medic first, until the patient is stable."""
    used: set[str] = set()
    for unit in battle.units:
        for patient in unit.crew:
            if patient.stage != DYING:
                continue
            for team_mate, medic in _medics(battle, unit, patient, rescues.get(unit.name, [])):
                if medic.id in used:
                    continue
                used.add(medic.id)
                test = try_task(
                    battle, team_mate, medic, "first aid", "medicine", battle.rules.difficulty.normal
                )
                test.what, test.other = patient.name, unit.name
                if test.passed:
                    patient.stage = UNCONSCIOUS
                    break


def _medics(battle: Battle, unit: Unit, patient: Person, rescuers: list[Unit]) -> list[tuple[Unit, Person]]:
    """Those in the same vehicle, friends on foot beside it, and rescuers. Flames part inside from outside."""
    inside = patient.at is None
    near = [(unit, person) for person in unit.hands] if inside or not unit.damage.ablaze else []
    if not (inside and unit.damage.ablaze):
        near += [(crew, person) for crew in rescuers if not crew.damage.ablaze for person in crew.hands]
        for friend in battle.units:
            for person in friend.crew if friend.team == unit.team else ():
                tile = person.at or (friend.at if friend.on_foot else None)
                if tile and person.conscious and grid.distance(tile, patient.at or unit.at) <= 1:
                    near.append((friend, person))

    def preference(pair: tuple[Unit, Person]) -> tuple[bool, int]:
        task = battle.order(pair[0]).task("first aid")
        return task is None or task.who != pair[1].name, -pair[1].skill("medicine")

    return sorted(near, key=preference)
