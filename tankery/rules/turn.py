"""The sequence of a turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tankery.records.effects import Stunt
from tankery.records.events import Event
from tankery.records.orders import Order
from tankery.records.state import SoFar, State
from tankery.records.turn import Roll
from tankery.rules import aid, crew, fires
from tankery.rules.battle import Battle
from tankery.rules.deployment import deploy
from tankery.rules.dice import Dice
from tankery.rules.driving import move_all
from tankery.rules.duels import fight_duels
from tankery.rules.firing import fire_all
from tankery.rules.fuel import burn_fuel
from tankery.rules.happenings import (
    AllHaveFired,
    TurnBegins,
    TurnEnds,
)
from tankery.rules.house.script import Script
from tankery.rules.injuries import lose_the_dying
from tankery.rules.modules import tell
from tankery.rules.repairs import repair_all
from tankery.rules.victory import flag_bearers, judge
from tankery.rules.watch import Watch

# Raise it when the same state, orders and dice would give another outcome. `verify` replays only this one.
RULES_VERSION = 1


class Outcome(NamedTuple):
    state: State
    events: list[Event]
    rolls: list[Roll]


def resolve(state: State, orders: Iterable[Order], dice: Dice, stunts: Sequence[Stunt] = ()) -> Outcome:
    """Play one turn. The state that is given is left as it was."""
    battle = Battle(state, orders, dice)
    watch = Watch(battle)
    battle.state.turn += 1
    battle.state.so_far = SoFar()
    for unit in flag_bearers(battle.state):  # a flag that is named in deployment takes its place
        unit.flag = True
    script = Script(battle, stunts)
    if state.deploying:
        deploy(battle)
        script.play("before moving", "after moving", "after firing", "end")
        watch.look_round()
        script.close()
    else:
        battle.state.fought += 1
        _fight(battle, watch, script)
    watch.close()
    battle.state.so_far = None
    return Outcome(battle.state, *battle.close())


def _fight(battle: Battle, watch: Watch, script: Script) -> None:
    fires.burn_out(battle)
    crew.begin_turn(battle)
    script.play("before moving")
    tell(battle, TurnBegins())

    move_all(battle)
    watch.look_round()
    if script.play("after moving"):
        watch.look_again()
    crew.bail_out(battle)
    fight_duels(battle)
    rescues = aid.halt_for_rescue(battle)

    fire_all(battle)
    battle.phase = "close combat"
    script.play("after firing")
    tell(battle, AllHaveFired())

    battle.phase = "end"
    aid.rescue(battle, rescues)
    fires.burn(battle)
    aid.give_aid(battle, rescues)
    repair_all(battle)
    tell(battle, TurnEnds())
    lose_the_dying(battle)
    crew.change_seats(battle)
    burn_fuel(battle)
    script.play("end")
    script.close()
    judge(battle)
