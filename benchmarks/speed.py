"""Speed beside the `diplomacy` package, the nearest turn engine in Python, as ratios from one run.

From the checkout, with the `benchmark` extra installed:

    python -m benchmarks.speed [CAMPAIGN]

CAMPAIGN is the one to simulate; by default the demo.
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from diplomacy import Game as Diplomacy
from diplomacy.utils.export import to_saved_game_format

from tankery.campaign.bundled import bundled
from tankery.records import grid
from tests.operations.games import Game, Topic

RUNS = 15
CROWDED_RUNS = 3
EVERYTHING = {"fog": True, "modules": ["momentum", "terrain", "walkers", "soldiers"]}
# The rules, and how many matches of each to simulate.
SIMULATED = {
    "classic": ({}, 10_000),
    "sport": ({"preset": "sport"}, 5_000),
    "fog and four modules": (EVERYTHING, 300),
}
POSTS_ON_A_PAGE = 15
VEHICLES = ("Panzer IV H", "T-34/76", "Cromwell", "StuG III", "M4 Sherman", "KV-2")

DIPLOMACY_TURN = """
import json, random, sys
from diplomacy.utils.export import from_saved_game_format, to_saved_game_format
game = from_saved_game_format(json.load(open(sys.argv[1])))
legal = game.get_all_possible_orders()
for power in game.powers:
    places = game.get_orderable_locations(power)
    game.set_orders(power, [random.choice(legal[at]) for at in places if legal[at]])
game.process()
json.dump(to_saved_game_format(game), open(sys.argv[2], "w"))
"""
# The peak is read in the process itself: a child's own figure would start from this one's.
TURN_WITH_PEAK = """
import atexit, re, sys
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
from tankery.__main__ import run
run()
"""


def timed(*words: object) -> tuple[float, str]:
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True, text=True)
    return time.perf_counter() - began, done.stdout


def random_phase(game: Diplomacy, chance: random.Random) -> None:
    legal = game.get_all_possible_orders()
    for power in game.powers:
        places = game.get_orderable_locations(power)
        game.set_orders(power, [chance.choice(sorted(legal[at])) for at in places if legal[at]])
    game.process()


def diplomacy_phases_a_second(games: int = 4, phases: int = 100) -> float:
    played, began = 0, time.perf_counter()
    for seed in range(games):
        game, chance = Diplomacy(), random.Random(seed)
        for _ in range(phases):
            if not game.is_game_done:
                random_phase(game, chance)
                played += 1
    return played / (time.perf_counter() - began)


def cold_diplomacy(folder: Path) -> Callable[[], float]:
    saved = folder / "diplomacy.json"
    saved.write_text(json.dumps(to_saved_game_format(Diplomacy())), "utf-8")
    return lambda: timed("-c", DIPLOMACY_TURN, saved, folder / "next.json")[0]


class Battle:
    """A started match of two sides, and two saved pages with an order for every unit."""

    def __init__(
        self, folder: Path, units: int, size: int, rules: Mapping[str, object] | None = None
    ) -> None:
        chance = random.Random(units)
        rows = ["".join(chance.choices(".T", (12, 1), k=size)) for _ in range(size)]
        teams, deploy, topic = {}, {}, Topic(folder)
        folder.mkdir()
        topic.report(0)
        for number in range(POSTS_ON_A_PAGE):
            topic.post("onlooker", f"Good luck, all of you. My money has changed sides {number} times now.")
        for team, home, way in (("Red", 0, 1), ("Blue", size - 1, -1)):
            names = [f"{team} {number + 1}" for number in range(units // 2)]
            places = [(2 * n % size, home + way * (2 * n // size)) for n in range(len(names))]
            teams[team] = {
                "player": team.lower(),
                "units": {n: {"vehicle": chance.choice(VEHICLES)} for n in names},
            }
            deploy |= {name: {"at": grid.tile_at(*place)} for name, place in zip(names, places, strict=True)}
            orders = (
                f"{name}: move to {grid.tile_at(x, y + 4 * way)}, fire at will."
                for name, (x, y) in zip(names, places, strict=True)
            )
            topic.post(team.lower(), " ".join(orders))
        campaign = {"format": 1, "name": "Benchmark", "forum": {"gm": ["Umpire"]}, "teams": teams}
        match = {"format": 1, "map": {"terrain": "\n".join(rows)}, "deploy": deploy, "rules": rules or {}}
        self.game = Game(folder / "fresh", json.dumps(campaign), json.dumps(match))
        self.game.run("start")
        self.pages = [topic.save(0, POSTS_ON_A_PAGE), topic.save(POSTS_ON_A_PAGE)]

    def turn(self, *python: str) -> tuple[float, str]:
        copy = shutil.copytree(self.game.root, self.game.root.with_name("played"))
        try:
            return timed(*(python or ("-m", "tankery")), "turn", *self.pages, "-C", copy)
        finally:
            shutil.rmtree(copy)


def under(rules: Mapping[str, object], source: Path, folder: Path) -> Path:
    """A copy of a campaign with these rules in its one match."""
    campaign = shutil.copytree(source, folder, copy_function=shutil.copyfile)
    (match,) = campaign.glob("matches/*/match.yaml")
    match.write_text(f"{match.read_text('utf-8')}\nrules: {json.dumps(rules)}\n", "utf-8")
    return campaign


def simulate(campaign: Path, matches: int, jobs: int = 1) -> float:
    """Turns a second, the whole command included."""
    took, out = timed(
        "-m", "tankery", "simulate", "-C", campaign, "--matches", matches, "--jobs", jobs, "--json"
    )
    return json.loads(out)["turns"] / took


def cold_turns(folder: Path) -> None:
    small, large = Battle(folder / "small", 12, 16), Battle(folder / "large", 120, 52)
    theirs = cold_diplomacy(folder)
    runs = [(theirs(), small.turn()[0], large.turn()[0]) for _ in range(RUNS)]
    other, cold, crowded = map(statistics.median, zip(*runs, strict=True))
    print(f"cold turn: {cold:.3f} s against {other:.3f} s, ratio {cold / other:.2f}")
    print(f"120 units against 12: {crowded:.3f} s against {cold:.3f} s, ratio {crowded / cold:.2f}")
    if sys.platform == "linux":
        print(f"120 units: {int(large.turn('-c', TURN_WITH_PEAK)[1].split()[-1]) / 1024:.0f} MB at most")


def crowded_turns(folder: Path) -> None:
    sizes = {"few": (48, EVERYTHING), "many": (480, EVERYTHING), "plain": (480, {})}
    battles = [Battle(folder / name, units, 52, rules) for name, (units, rules) in sizes.items()]
    runs = [[battle.turn()[0] for battle in battles] for _ in range(CROWDED_RUNS)]
    few, many, plain = map(statistics.median, zip(*runs, strict=True))
    print(f"fog and modules, 480 units against 48: {many:.2f} s against {few:.2f} s, ratio {many / few:.1f}")
    print(f"the same 480 against a plain turn of {plain:.2f} s: ratio {many / plain:.1f}")


def simulations(folder: Path, source: Path) -> None:
    for name, (rules, matches) in SIMULATED.items():
        campaign, before = under(rules, source, folder / name), diplomacy_phases_a_second()
        rate = simulate(campaign, matches)
        phases = (before + diplomacy_phases_a_second()) / 2
        print(f"simulate, {name}: {rate:.0f} turns/s against {phases:.0f} phases, ratio {rate / phases:.2f}")
        if not rules:
            two = simulate(campaign, matches, jobs=2)
            print(f"two jobs against one: {two:.0f} turns a second, ratio {two / rate:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cold_turns(folder)
        crowded_turns(folder)
        simulations(folder, Path(sys.argv[1]) if sys.argv[1:] else bundled("campaigns") / "demo")


if __name__ == "__main__":
    main()
