"""Seeded random matches between vehicles of every kind, for the tests of momentum and walkers."""

import random

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Task
from tankery.rules.modules import hooks_for
from tests import builders
from tests.rules.skirmishes import random_map, random_order

GROUND = "........T#m^sfhx-Br%~t"
LOCOMOTIONS = ["tracked", "wheeled", "half-track", "walker", "bike", "skimmer", "jetbike"]


def walker(legs=2, speed_kmh=40, calibre=75, **fittings):
    gun = {"calibre": calibre, "ammo": {"AP": 70}}
    return builders.model(
        locomotion="walker", walker={"legs": legs, **fittings}, speed_kmh=speed_kmh, gun=gun
    )


MODELS = [
    *(builders.model(locomotion=kind, speed_kmh=20 + 10 * n) for n, kind in enumerate(LOCOMOTIONS)),
    walker(2, calibre=105, mount="arm", arms=2, transforms="wheeled"),
    walker(2, close_combat=True),
    walker(4, close_combat=True, transforms="tracked"),
    walker(6, speed_kmh=20, mount="hull"),
    walker(8, speed_kmh=10, calibre=150),
]


def melee(seed, units=9, **rules):
    chance = random.Random(seed)
    map = random_map(chance, 8, GROUND)
    free = [tile for tile, kind in map.ground.items() if not kind.bars_vehicles]
    map = structs.replace(map, mines=dict.fromkeys(chance.sample(free, 3), "tricky"))
    vehicles = [
        builders.unit(
            f"Unit {n}", ("Red", "Blue")[n % 2], tile, chance.choice(grid.FACINGS), chance.choice(MODELS)
        )
        for n, tile in enumerate(chance.sample(free, units))
    ]
    return builders.match(*vehicles, map=map, **rules), chance


def wild_orders(state, chance):
    """Legal or not: the rules must cope with whatever a GM forces through."""
    phrases = sorted(hooks_for(state.rules).phrases, key=lambda phrase: phrase.says)
    kinds = sorted({phrase.kind for phrase in phrases})
    orders = []
    for unit in state.units:
        order = random_order(state, unit, chance)
        near = min(
            state.enemies(unit), key=lambda foe: (grid.distance(unit.at, foe.at), foe.id), default=None
        )
        for kind in chance.sample(kinds, chance.choice([0, 0, 1, 1, 2])):
            phrase = chance.choice([phrase for phrase in phrases if phrase.kind == kind])
            task = Task(kind, what=phrase.what, unit=near.name if near and phrase.takes else None)
            order = structs.replace(
                order, to=None if chance.random() < 0.5 else order.to, tasks=(*order.tasks, task)
            )
        orders.append(order)
    return orders
