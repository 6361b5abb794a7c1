"""Men on foot for tests, and seeded random matches of every arm under any mix of modules."""

import random
from itertools import combinations

from msgspec import structs

from tankery.campaign.catalogue import Catalogue
from tankery.records import grid
from tankery.records.ground import GROUNDS
from tankery.records.orders import Order, Task
from tankery.rules.fog import view_of
from tankery.rules.modules import MODULES, hooks_for
from tankery.rules.movement import can_enter
from tests import builders
from tests.rules.skirmishes import random_map

MIXES = [list(mix) for size in range(len(MODULES) + 1) for mix in combinations(MODULES, size)]
GROUND = "." * 50 + "==RRDU~" + "".join(ground.symbol for ground in GROUNDS)
MEN = ["rifleman", "rifleman", "machine gunner", "tank hunter", "commando", "medic"]
VEHICLES = [
    "M3 Stuart",
    "Lorry",
    "Troop carrier",
    "Stevedore",
    "Packhorse",
    "Dor Beetle",
    "Pondskater",
    "Hare",
]

kind = Catalogue().find


def man(name, team, at, soldier="rifleman", **fields):
    return builders.unit(name, team, at, model=kind(soldier), **fields)


def battlefield(seed, modules):
    """Each side has a tank and two other vehicles, and a squad and two more men where the mix allows."""
    chance = random.Random(seed)
    map = random_map(chance, 10, GROUND)
    storeys = [tile for tile, ground in map.ground.items() if ground.name in ("ruins", "building", "door")]
    map = structs.replace(map, floors={tile: chance.randint(1, 2) for tile in storeys})
    free = [tile for tile, ground in map.ground.items() if not ground.bars_vehicles]
    chance.shuffle(free)
    units = []
    for team in ("Red", "Blue"):
        vehicles = [
            builders.unit(f"{team} Tank {n}", team, free.pop(), chance.choice(grid.FACINGS), kind(name))
            for n, name in enumerate(["Panzer IV H", *chance.sample(VEHICLES, 2)], 1)
        ]
        units += vehicles
        if any(MODULES[name].fields_on_foot for name in modules):
            units += _infantry(chance, team, free, vehicles)
    return builders.match(*units, map=map, modules=modules, fog=seed % 3 == 2), chance


def _infantry(chance, team, free, vehicles):
    centre = free[-1]
    free.sort(key=lambda tile: -grid.distance(tile, centre))
    men = [
        man(f"{team} Man {n}", team, free.pop(), chance.choice(MEN), squad=f"{team} Section")
        for n in range(4)
    ]
    chance.shuffle(free)
    men.append(man(f"{team} Scout", team, free.pop(), chance.choice(MEN)))
    seats = [vehicle for vehicle in vehicles if vehicle.model.seats]
    return men + [man(f"{team} Rider", team, ride.at, carrier=ride.name) for ride in seats[:1]]


def legal_orders(state, chance):
    """Drawn at random until no module objects. The men of a squad often share one."""
    orders, hooks = [], hooks_for(state.rules)
    for team in state.teams:
        view, shared = view_of(state, team.name), {}
        for unit in view.units:
            if unit.team != team.name or unit.out:
                continue
            order = shared.get(unit.squad) if chance.random() < 0.8 else None
            order = order and structs.replace(order, unit=unit.name)
            while order is None or hooks.objection(view, unit, order):
                order = _any_order(view, unit, chance)
            shared |= {unit.squad: order} if unit.squad else {}
            orders.append(order)
    return orders


def _any_order(view, unit, chance):
    def near(units):
        nearest = sorted(units, key=lambda other: (grid.distance(unit.at, other.at), other.id))[:2]
        return chance.choice(nearest).name if nearest else None

    tiles = [tile for tile in view.map.ground if can_enter(view, unit, tile)]
    foe = near(view.enemies(unit))
    friend = near(other for other in view.units if other.team == unit.team and other is not unit)
    tasks = [Task("first aid", unit=friend)] + [Task("bail out")] * (chance.random() < 0.5)
    for phrase in hooks_for(view.rules).phrases:
        takes = {"number": "1", "facing": "N", "tile": chance.choice(tiles)}
        other = {"enemy": foe, "friend": friend}.get(phrase.takes)
        if other or phrase.takes in (None, *takes):
            tasks.append(Task(phrase.kind, what=takes.get(phrase.takes, phrase.what), unit=other))
    kinds = chance.sample(sorted({task.kind for task in tasks}), chance.choice([0, 1, 1]))
    return Order(
        unit.name,
        to=chance.choice([None, chance.choice(tiles)]),
        via=(chance.choice(tiles),) if chance.random() < 0.1 else (),
        targets=chance.choice([None, None, (), (foe, "*") if foe else None]),
        tasks=tuple(chance.choice([task for task in tasks if task.kind == kind]) for kind in kinds),
    )
