"""The yardstick for the bots: drive at the nearest enemy and fire at will."""

from tankery.analysis.bots import Experience, bot_orders
from tankery.records.orders import Order
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.turn import resolve
from tests import builders

_NORTH = ["............", "............", "............", ".TT.........", ".T......#...", ".....#......"]
HAMLET = builders.drawn_map(
    " ".join(_NORTH + [row[::-1] for row in _NORTH[::-1]]), heights={"E4": 1, "H9": 1}
)


def charge(state, team):
    for unit in state.units:
        if unit.team == team and not unit.out:
            nearest = min(state.enemies(unit), key=lambda enemy: state.distance(unit.at, enemy.at))
            yield Order(unit.name, to=nearest.at, targets=("*",))


def bot_wins(start, matches):
    """The share of matches that the bot wins, taking each side in turn. A draw is no win."""
    experience, wins = Experience(start), 0
    names = {unit.name for unit in start.units}
    for number in range(matches):
        bot, other = (team.name for team in (start.teams if number % 2 else start.teams[::-1]))
        state, dice = start, SeededDice(number)
        while state.result is None and state.turn < 40:
            orders = [*bot_orders(view_of(state, bot), bot, names, experience), *charge(state, other)]
            state = resolve(state, orders, dice).state
        wins += bool(state.result and state.result.winner == bot)
    return wins / matches


def mirrored(model=builders.TANK, map=HAMLET, victory=None, tanks=4):
    """The same tanks on each side, in the same places seen from each end."""
    places = [("C11", "J2"), ("E12", "H1"), ("G11", "F2"), ("J12", "C1")][:tanks]
    units = [
        builders.unit(f"{team} {number}", team, tile, facing, model, flag=number == 0)
        for number, tiles in enumerate(places)
        for team, tile, facing in zip(("Red", "Blue"), tiles, "NS", strict=True)
    ]
    return builders.match(*units, map=map, victory=victory)
