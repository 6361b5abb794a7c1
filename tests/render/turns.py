"""Real turns for the renderers to tell, made without a campaign folder."""

import hashlib
import random
from datetime import UTC, datetime

from tankery.records import grid
from tankery.records.campaign import Forum, Settings
from tankery.records.orders import Order, Task
from tankery.records.turn import DiceProof, Record
from tankery.render.report import render_report
from tankery.rules.dice import SCHEME, KeyedDice, commitment
from tankery.rules.turn import resolve
from tankery.store import stored
from tankery.store.salt import posts_digest

NOW = datetime(2026, 7, 1, 12, tzinfo=UTC)


def secret(turn, seed=0):
    return hashlib.sha256(f"{seed}/{turn}".encode()).digest()


def record_of(state, events=(), dice=None, **fields):
    """As it is read back from its file."""
    dice = dice or DiceProof(SCHEME, None, None, None, commitment(secret(state.turn + 1)))
    record = Record(
        rules_version=1,
        turn=state.turn,
        resolved=NOW,
        dice=dice,
        events=tuple(events),
        state=state,
        **fields,
    )
    return stored.decode(stored.encode(record), Record, "record.json")


def play(state, *orders, seed=0, salted=(), **fields):
    now, salt = secret(state.turn + 1, seed), posts_digest(salted)
    outcome = resolve(state, orders, KeyedDice(now, salt))
    following = commitment(secret(state.turn + 2, seed))
    dice = DiceProof(SCHEME, commitment(now), now.hex(), salt, following, tuple(outcome.rolls), None, salted)
    return record_of(outcome.state, outcome.events, dice, orders=orders, **fields)


def brawl(state, seed, turns=8):
    """The state before each turn of random orders, and the turn's record."""
    chance = random.Random(seed)
    while state.turn < turns and not state.result:
        orders = [_random_order(state, unit, chance) for unit in state.units if not unit.out]
        record = play(state, *orders, seed=seed)
        yield state, record
        state = record.state


def _random_order(state, unit, chance):
    enemy = chance.choice(state.enemies(unit))
    near = [tile for tile in state.map.ground if grid.distance(tile, enemy.at) == 1]
    friend = chance.choice([other.name for other in state.units if other.team == unit.team])
    tasks = [Task("repair"), Task("take post", what="gunner"), Task("rescue", unit=friend), Task("bail out")]
    return Order(
        unit.name,
        "posted",
        to=chance.choice([None, chance.choice(near)]),
        targets=chance.choice([None, (enemy.name,), (enemy.name, "*")]),
        circle=chance.choice([None, None, enemy.name]),
        tasks=tuple(chance.choices(tasks, [4, 4, 4, 1], k=chance.random() < 0.4)),
    )


def settings(**forum):
    return Settings("Test Cup", Forum(**forum))


def report(record, before=None, root=None, side=None, **forum):
    return render_report(record, before, settings(**forum), root=root, side=side)
