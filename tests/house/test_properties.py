"""Any mix of a GM's effects, with any modules and fog, leaves a sound match that can be told and stored."""

import random
from datetime import UTC, datetime

import pytest

from tankery.analysis.bots import bot_orders
from tankery.campaign.state_file import dump_state
from tankery.campaign.state_reading import load_state
from tankery.records.campaign import Settings
from tankery.records.turn import DiceProof, Record
from tankery.render.report import render_report
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.modules import MODULES
from tankery.rules.turn import resolve
from tests.house.matches import state_of

SEEDS = range(5)
WHEN = (
    "{enters: A6-J7}",
    "{enters: A3-J4}",
    "{unit: {moving: yes}}",
    "{unit: {fired_upon: yes}}",
    "{unit: {out: yes}}",
    "{range: up to 4}",
    "{turn: 2, unit: {team: Blue}}",
)
EFFECTS = (
    "{say: '{unit} [b]waves[/b].'}",
    "{status: shaken, unit: friends, radius: 3, turns: 2}",
    "{weather: rain, turns: 2}",
    "{ground: smoke, radius: 1, turns: 2}",
    "{ground: deep water, turns: 1}",
    "{ground: building, at: D6}",
    "{hit: it, radius: 2, damage: 2}",
    "{hit: enemies, penetration: 50, armour: top}",
    "{hit: it, result: engine fire}",
    "{injure: it, dice: 2}",
    "{mend: friends}",
    "{move: it, to: E6}",
    "{move: everyone, radius: 3, forward: -1}",
    "{supply: it, fuel: -20}",
    "{reinforce: {Extra: {team: Blue, vehicle: Sandpiper, at: E6}}}",
    "{remove: it}",
    "{remove: it, wreck: yes}",
    "{test: leadership, unit: everyone, pass: [{points: 1}], fail: [{move: it, facing: E}]}",
)


def a_match(chance):
    modules = [name for name in MODULES if chance.random() < 0.5]
    men = ", Dora: {aboard: Cart}" if "soldiers" in modules else ""
    events = "".join(
        f"  - {{when: {chance.choice(WHEN)}, repeat: {chance.random() < 0.5}, "
        f"do: [{', '.join(chance.sample(EFFECTS, 2))}]}}\n"
        for _ in range(4)
    )
    return state_of(
        f"rules: {{preset: sport, fog: {chance.random() < 0.5}, modules: {modules}}}\nevents:\n{events}"
        f"deploy: {{Abel: E8, Baker: G9, Cart: B9, Misha: E2, Nina: H1{men}}}\n"
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_any_effects_leave_a_sound_match(seed):
    state = a_match(random.Random(seed))
    while not state.result and state.turn < 4:
        views = [(view_of(state, team.name), team.name) for team in state.teams]
        names = [unit.name for unit in state.units]
        orders = [order for view, team in views for order in bot_orders(view, team, names)]
        before, (state, events, rolls) = state, resolve(state, orders, SeededDice(f"{seed}/{state.turn}"))
        tiles = [unit.at for unit in state.units if unit.holds_tile]
        assert len(tiles) == len(set(tiles))
        assert len({roll.key for roll in rolls}) == len(rolls)
        assert load_state(dump_state(state, "0"), "state.yaml", before=state) == state
        record = Record(
            rules_version=1,
            turn=state.turn,
            resolved=datetime(2026, 1, 1, tzinfo=UTC),
            dice=DiceProof("rehearsal", None, None, None, "", tuple(rolls)),
            events=tuple(events),
            state=state,
        )
        for side in ("Red", None) if state.turn == 2 else ():
            assert "[b]waves" not in "".join(
                render_report(record, before, Settings("x"), root=None, side=side)
            )
