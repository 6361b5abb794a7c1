"""Seeded random matches and orders, for property tests."""

import random

from tankery.records import grid
from tankery.records.map import Map
from tankery.records.orders import Order, Task
from tests import builders

MODELS = [
    builders.TANK,
    builders.model(name="Casemate", turret="none", speed_kmh=30, range_km=30),
    builders.model(name="Howitzer", speed_kmh=60, gun={"ammo": {"HE": 40}, "indirect": True}),
]
TASKS = [
    Task("repair"),
    Task("firefight", who="loader"),
    Task("take post", who="loader", what="gunner"),
    Task("take post", who="commander", what="driver"),
    Task("bail out"),
]


def random_map(chance, size=8, ground="......T#"):
    rows = tuple("".join(chance.choices(ground, k=size)) for _ in range(size))
    tiles = list(Map(rows).ground)
    return Map(rows, heights={tile: chance.randint(1, 2) for tile in chance.sample(tiles, size // 2)})


def skirmish(seed, units=9, size=8, ground="......T#", teams=("Red", "Blue", "Green"), **rules):
    """A crowded little match, and the source of chance that made it."""
    chance = random.Random(seed)
    map = random_map(chance, size, ground)
    free = [tile for tile, kind in map.ground.items() if not kind.bars_vehicles]
    tanks = [
        builders.unit(
            f"Tank {n}", teams[n % len(teams)], tile, chance.choice(grid.FACINGS), chance.choice(MODELS)
        )
        for n, tile in enumerate(chance.sample(free, units))
    ]
    return builders.match(*tanks, map=map, **rules), chance


def random_order(state, unit, chance):
    def sometimes(share, choices):
        return chance.choice(choices) if choices and chance.random() < share else None

    tiles = [tile for tile, kind in state.map.ground.items() if not kind.bars_vehicles]
    enemies = sorted(other.name for other in state.units if other.team != unit.team)
    friends = sorted(other.name for other in state.units if other.team == unit.team and other is not unit)
    target, via = sometimes(0.5, enemies), sometimes(0.2, tiles)
    task = sometimes(0.1, TASKS + [Task("rescue", unit=name) for name in friends])
    return Order(
        unit.name,
        to=sometimes(0.8, tiles),
        via=(via,) if via else (),
        reverse=chance.random() < 0.1,
        face=sometimes(0.2, grid.FACINGS),
        face_unit=sometimes(0.2, enemies),
        targets=(target, "*") if target else sometimes(0.3, [()]),
        ammo=sometimes(0.2, ["APCR"]),
        indirect=unit.model.gun.indirect and chance.random() < 0.5,
        circle=sometimes(0.1, enemies),
        tasks=(task,) if task else (),
    )


def random_orders(state, chance):
    return [random_order(state, unit, chance) for unit in state.units if not unit.out]
