"""What stance, load and wounds do to a man."""

from typing import get_args

from tankery.records.events import Idle
from tankery.records.house import Rules
from tankery.records.models import Soldier
from tankery.records.units import FIT, Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.soldiers.records import BODY, SETTINGS, Posture, Stance

CRAWLS_FROM = 2  # wounds
_STANCES: dict[str | None, Stance] = {stance: stance for stance in get_args(Stance)}
_PLAIN = Soldier()


def kit(man: Unit) -> Soldier:
    return man.model.soldier or _PLAIN


def wounds_of(man: Unit) -> int:
    return max((person.stage - FIT for person in man.crew), default=0)


def stance_of(man: Unit) -> Stance:
    return "prone" if wounds_of(man) >= CRAWLS_FROM else BODY.of(man).stance


def hampered(rules: Rules, man: Unit, tiles: int) -> int:
    """In this order: stance, load, wounds. That he can always go one tile comes after."""
    settings, wounds = SETTINGS.under(rules), wounds_of(man)
    cap = {"kneeling": settings.kneeling_move, "prone": settings.prone_move}.get(stance_of(man), tiles)
    tiles = min(tiles, cap) - kit(man).load
    return min(tiles, 1) if wounds >= CRAWLS_FROM else tiles // 2 if wounds else tiles


def badges(man: Unit) -> list[str]:
    return [] if stance_of(man) == "standing" else [stance_of(man)]


def gunnery(man: Unit) -> int:
    """One less for any wounds that still let him fire."""
    person = man.manning("gunner")
    return max(0, person.gunnery - (person.stage > FIT)) if person else 0


def change_stance(battle: Battle, man: Unit) -> None:
    """After his move, so the stance that he began in has set how far he could go."""
    task = battle.order(man).task("stance")
    wanted = _STANCES.get(task.what) if task else None
    if wanted is None or wanted == stance_of(man):
        return
    if wounds_of(man) >= CRAWLS_FROM:
        battle.log(Idle(man.name, "get up", "he is too badly hurt"))
    else:
        BODY.change(man, stance=wanted)
        battle.log(Posture(man.name, wanted))


def fall_prone(battle: Battle, man: Unit) -> None:
    if stance_of(man) != BODY.of(man).stance:
        BODY.change(man, stance="prone")
        if man.hands and man.holds_tile:
            battle.log(Posture(man.name, "prone", forced=True))
