"""Whether the sport preset is a good game: flag matches by bots, on every map that comes with tankery.

    python -m benchmarks.sport [--matches N] [--generated N] [--only TEXT] [CAMPAIGN ...]

A CAMPAIGN's matches are played too.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from tankery.analysis.bots import Experience, bot_orders
from tankery.analysis.simulation import CAUTIONS, Tally, simulate
from tankery.campaign.bundled import bundled
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.house_rules import preset_rules
from tankery.campaign.load import load_campaign
from tankery.campaign.map_maker import generate_map
from tankery.campaign.maps import load_map
from tankery.campaign.opening import opening_state
from tankery.records import grid
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.state import State, Team, Victory, View
from tankery.records.units import Person, Unit
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.house.actions import ACTION, spent_on, uses_left
from tankery.rules.turn import resolve

FORCE = ("Panzer IV H", "T-34/76", "Cromwell", "StuG III")
TRADES = {"commander": "engineering", "gunner": "gunnery", "driver": "driving", "loader": "medicine"}
OWN = "own forces"
FLAG_MATCH = Victory("flag", turn_limit=20)

Player = Callable[[View, str, float], list[Order]]


def under(preset: str, state: State) -> State:
    """A flag match with no fog and no events of its own."""
    rules = replace(preset_rules(preset), crews_with_sense=state.rules.crews_with_sense)
    victory = state.victory if state.victory.mode == "flag" else FLAG_MATCH
    return replace(state, rules=rules, victory=victory, events=())


def equal_forces(board: Map) -> State:
    """Four tanks a side along the north and south edges, placed alike as seen from each."""
    units = []
    for team, facing, turn in (("North", "S", False), ("South", "N", True)):
        for number, name in enumerate(FORCE):
            x, y = board.columns * (2, 3, 1, 4)[number] // 5, 0
            spot = grid.tile_at(*((board.columns - 1 - x, board.rows - 1) if turn else (x, y)))
            free = sorted(board.drivable - {unit.at for unit in units})
            at, model = min(free, key=partial(grid.distance, spot)), Catalogue().find(name)
            call = f"{team}{number}"
            crew = [Person(f"{call}.{post}", post, post, **{skill: 4}) for post, skill in TRADES.items()]
            stores = {"fuel": model.turns_of_fuel(Rules()), "rounds": model.rounds(Rules())}
            units.append(Unit(call, call, team, model, at, facing, crew, flag=number == 0, **stores))
    return State("", "", board, [Team("North"), Team("South")], units, Rules(crews_with_sense=True))


def fields(campaigns: list[Path], generated: int) -> Iterator[tuple[str, State]]:
    """Each plain match with its own forces, and each map with equal ones."""
    boards: dict[tuple[str, ...], tuple[str, Map]] = {}
    for root in (*campaigns, *sorted(path.parent for path in bundled("campaigns").glob("*/campaign.yaml"))):
        campaign = load_campaign(root)
        for path in sorted(root.glob("matches/*/match.yaml")):
            state, name = opening_state(campaign, path.parent.name), f"{root.name}/{path.parent.name}"
            boards.setdefault(state.map.terrain, (name, state.map))
            if state.victory.mode in ("flag", "elimination") and not state.rules.modules:
                yield f"{name}, {OWN}", state
        for path in sorted(root.glob("maps/*.yaml")):
            board = load_map(root, path.stem)
            boards.setdefault(board.terrain, (f"{root.name}/{path.stem}", board))
    for seed in range(generated):
        board = generate_map(12 + 4 * (seed % 3), 12 + 4 * (seed % 3), str(seed))
        boards[board.terrain] = f"generated {seed}", board
    for name, board in boards.values():
        yield name, equal_forces(board)


def bot(start: State, rules: Rules | None = None) -> Player:
    """With other rules, a bot that believes in those."""
    experience = Experience(replace(start, rules=rules or start.rules))

    def orders(view: View, team: str, caution: float) -> list[Order]:
        believed = replace(view, rules=rules) if rules else view
        return bot_orders(believed, team, {unit.name for unit in view.units}, experience, caution)

    return orders


def blind(start: State) -> Player:
    """It knows every rule but cover and the actions."""
    others = tuple(one for one in start.rules.modifiers if not (one.when.target and one.when.target.ground))
    return bot(start, replace(start.rules, modifiers=others, actions={}))


def with_habit(start: State, habit: str) -> Player:
    """Whenever it has an enemy in sight, it takes this one action, or shuffles one tile and fires."""
    sensible, action = bot(start), start.rules.actions.get(habit)

    def by_habit(view: View, order: Order) -> Order:
        unit = view.unit(order.unit)
        seen = [enemy for enemy in view.enemies(unit) if view.clear(unit.at, enemy.at)]
        if not seen or (action and uses_left(unit, habit, action) == 0):
            return order
        foe = min(seen, key=lambda enemy: view.distance(unit.at, enemy.at))
        if action is None:
            free = (
                t for _, t in view.map.neighbours(unit.at) if t in view.map.drivable and not view.occupant(t)
            )
            to = max(free, key=lambda tile: view.clear(tile, foe.at), default=None)
            return replace(order, to=to, tasks=(), targets=(AT_WILL,))
        spent, task = spent_on(action.costs), Task(ACTION + habit, unit=foe.name if action.target else None)
        to = None if "move" in spent else foe.at if action.target else order.to
        return replace(order, to=to, tasks=(task,), targets=() if "shot" in spent else (AT_WILL,))

    return lambda view, team, caution: [by_habit(view, order) for order in sensible(view, team, caution)]


def hider(start: State) -> Player:
    """It goes where the fewest tiles can see it, digs in, and waits."""
    board, rules = start.map, start.rules
    exposure = {tile: sum(start.clear(tile, other) for other in board.drivable) for tile in board.drivable}
    dens: dict[str, str] = {}
    for unit in start.units:
        near = sorted(t for t in board.drivable - set(dens.values()) if grid.distance(t, unit.at) <= 4)
        dens[unit.name] = min(near, key=exposure.__getitem__)
    lasting = [
        name for name, action in rules.actions.items() if action.do[-1].status and not action.do[-1].turns
    ]

    def orders(view: View, team: str, caution: float) -> list[Order]:
        own = [unit for unit in view.units if unit.team == team and not unit.out]
        tasks = tuple(Task(ACTION + name) for name in lasting[:1])
        return [Order(u.name, to=dens[u.name], tasks=tasks if u.at == dens[u.name] else ()) for u in own]

    return orders


def duel(start: State, one: Player, other: Player, matches: int) -> tuple[float, float]:
    """The first one's share of decided matches, taking each side in turn; and the share that are drawn."""
    teams, results = [team.name for team in start.teams], []
    for number in range(matches):
        dice, state = SeededDice(f"duel/{number}"), start
        sides = zip((one, other), teams if number % 2 else teams[::-1], strict=True)
        seats = [(player, team, CAUTIONS[dice.roll(team, len(CAUTIONS)) - 1]) for player, team in sides]
        while state.result is None:
            orders = [o for player, team, mood in seats for o in player(view_of(state, team), team, mood)]
            state = resolve(state, orders, dice).state
        results += [state.result.winner == seats[0][1]] if state.result.winner else []
    return mean(results or [0]), 1 - len(results) / matches


def ends_changed(state: State) -> State:
    state, half = state.copy(), len(state.units) // 2
    for one, other in zip(state.units[:half], state.units[half:], strict=True):
        one.at, other.at, one.facing, other.facing = other.at, one.at, other.facing, one.facing
    return state


def row(name: str, state: State, matches: int) -> str:
    equal = OWN not in name
    starts = (state, ends_changed(state)) if equal else (state,)
    tally, classic = Tally(), Tally()
    for seed, start in enumerate(starts):
        tally.add(simulate(under("sport", start), matches // len(starts), str(seed)))
        classic.add(simulate(under("classic", start), matches // len(starts), str(seed)))
    sport, draws = under("sport", state), tally.winners[None]
    shares = (
        tally.share_over_by(3),
        draws / matches,
        tally.deaths.total() / classic.deaths.total(),
        tally.unfired.total() / tally.losses.total(),
        duel(sport, bot(sport), blind(sport), matches)[0],
    )
    first = f"{tally.winners[state.teams[0].name] / (matches - draws):.0%}" if equal else ""
    return f"| {' | '.join([name, f'{tally.turns / matches:.1f}', *(f'{n:.0%}' for n in shares), first])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaigns", nargs="*", type=Path)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--generated", type=int, default=3)
    parser.add_argument("--only", default="")
    given = parser.parse_args()
    chosen = [field for field in fields(given.campaigns, given.generated) if given.only in field[0]]
    print("| Map | Turns | Over by turn 3 | Drawn | Deaths | Lost unfired | Cover wins | Equal forces |")
    for name, state in chosen:
        print(row(name, state, given.matches), flush=True)
    name, state = next((field for field in chosen if OWN not in field[0]), chosen[0])
    sport = under("sport", state)
    print(f"\nOn {name}, against a bot with its wits about it:")
    rivals = {f"always {habit}": with_habit(sport, habit) for habit in (*sport.rules.actions, "shuffle")}
    for habit, player in (rivals | {"only hide": hider(sport)}).items():
        won, drawn = duel(sport, player, bot(sport), given.matches)
        print(f"| {habit} | wins {won:.0%} | {drawn:.0%} drawn |", flush=True)


if __name__ == "__main__":
    main()
