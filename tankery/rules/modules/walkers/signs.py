"""What players are shown of a walker's state, and what it gives them to think about."""

from collections.abc import Iterator

from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.hooks import Decision
from tankery.rules.modules.walkers.actions import DOING
from tankery.rules.modules.walkers.body import BODY, mount, on_legs
from tankery.rules.modules.walkers.closing import engaged_with
from tankery.rules.modules.walkers.guns import must_brace, submerged
from tankery.rules.modules.walkers.legs import next_to_mend
from tankery.rules.sight import sees


def badges(state: State, unit: Unit) -> tuple[str, ...]:
    body = BODY.of(unit)
    if not on_legs(unit):
        return ("legs folded",) if unit.model.walker else ()
    if body.down == "toppled":
        return ("toppled",)
    shown = {
        "collapsed": body.down,
        "squatting": body.squatting,
        "submerged": submerged(state, unit),
        "braced": body.braced,
        "sealed": body.sealed,
        "arm down": body.unready and mount(unit) == "arm",
        "hopper spent": body.hopper_spent,
        "1 bad leg" if len(body.legs) == 1 else f"{len(body.legs)} bad legs": body.legs and not body.down,
        "trailing wire": body.trailing_wire,
        "has a club": body.club,
        "in close combat": body.foe,
        "afraid": body.afraid_of,
        "broken": body.broken,
    }
    words = [word for word, holds in shown.items() if holds]
    return (*words, DOING[body.job]) if body.job else tuple(words)


def decisions(state: State, unit: Unit) -> Iterator[Decision]:
    body, name = BODY.of(unit), unit.name
    if body.down == "toppled":
        yield Decision(name, "toppled", order="bail out")
        return
    if body.job == "clear wire":
        yield Decision(name, "wire", str(body.actions_left), "tear free")
    if not body.down and next_to_mend(unit):
        yield Decision(name, "repair", "legs", "repair the legs")
    for foe in engaged_with(state, unit)[:1]:
        yield Decision(name, "close combat", foe.name, "break off")
    if must_brace(state, unit, main_gun(unit)) and any(sees(state, unit, foe) for foe in state.enemies(unit)):
        yield Decision(name, "recoil", order="brace")
