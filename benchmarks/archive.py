"""Times `tankery archive` on 30 matches of 30 turns, and again after one new turn.

    python benchmarks/archive.py [--fog] [--keep DIR]

Every match has eight tanks on a 14x14 map of its own. None has ended, so each needs a planner.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import combinations, cycle
from pathlib import Path

import yaml

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.records.orders import AT_WILL, Order
from tankery.records.state import State
from tankery.records.turn import DiceProof, Record
from tankery.rules.dice import SCHEME, KeyedDice, commitment
from tankery.rules.movement import reach
from tankery.rules.turn import RULES_VERSION, resolve
from tankery.store import stored
from tankery.store.matches import RECORD, MatchFolder
from tankery.store.salt import posts_digest

MATCHES, TURNS = 30, 30
SCHOOLS = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel"]
VEHICLES = ["Panzer IV H", "M4 Sherman", "T-34/85", "Cromwell"]
# Hits only throw tracks, so that every tank fights for all 30 turns.
RULES = {"km_per_turn": 1, "locations": ["tracks"], "tables": {"tracks": ["nothing", "track shot off"] * 3}}
chance = random.Random(1)


def write_yaml(path: Path, data: dict) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump({"format": 1} | data), encoding="utf-8")


def set_up(root: Path, fog: bool) -> list[MatchFolder]:
    units = {s: {f"{s} {n}": {"vehicle": kind} for n, kind in enumerate(VEHICLES, 1)} for s in SCHOOLS}
    teams = {school: {"player": school.lower(), "units": units[school]} for school in SCHOOLS}
    write_yaml(root / "campaign.yaml", {"name": "Long Cup", "rules": RULES | {"fog": fog}, "teams": teams})
    folders = [MatchFolder(root, f"match-{number:02}") for number in range(1, MATCHES + 1)]
    for folder, pair in zip(folders, cycle(combinations(SCHOOLS, 2))):
        rows = ["".join(chance.choices(".T#", (22, 2, 1), k=14)) for _ in range(12)]
        deploy = {
            name: {"at": f"{column}{row}", "facing": facing}
            for school, row, facing in zip(pair, (1, 14), "SN", strict=True)
            for name, column in zip(units[school], "CFIL", strict=True)
        }
        terrain = "\n".join(["." * 14, *rows, "." * 14])
        write_yaml(folder.path("match.yaml"), {"map": {"terrain": terrain}, "deploy": deploy})
    return folders


def secret(folder: MatchFolder, turn: int) -> bytes:
    return random.Random(f"{folder.name} {turn}").randbytes(32)


def keep(folder: MatchFolder, state: State, proof: DiceProof, **fields) -> None:
    """Writes only the record, which is all that the archive reads."""
    resolved = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=3 * state.turn)
    fields["previous"] = folder.kept(state.turn - 1).digest if state.turn else None
    record = Record(
        rules_version=RULES_VERSION, turn=state.turn, resolved=resolved, dice=proof, state=state, **fields
    )
    folder.turn_folder(state.turn).mkdir(parents=True)
    (folder.turn_folder(state.turn) / RECORD).write_bytes(stored.encode(record))


def play(folder: MatchFolder, state: State) -> State:
    orders = [
        Order(
            unit.name, "posted", chance.choice(sorted(reach(state, unit))), targets=(AT_WILL,), words=("go",)
        )
        for unit in state.units
    ]
    key, salt = secret(folder, state.turn + 1), posts_digest(())
    outcome = resolve(state, orders, KeyedDice(key, salt))
    promise = commitment(secret(folder, state.turn + 2))
    proof = DiceProof(SCHEME, commitment(key), key.hex(), salt, promise, tuple(outcome.rolls))
    keep(folder, outcome.state, proof, orders=tuple(orders), events=tuple(outcome.events))
    return outcome.state


def timed(title: str, root: Path, target: float) -> None:
    command = [sys.executable, "-m", "tankery", "archive", str(root / "site"), "-C", str(root)]
    began, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    took, processor = time.perf_counter() - began, sum(os.times()[2:4]) - used
    print(f"{title:<22}{took:5.1f} s ({processor:.1f} s of processor; target {target} s)")


def run(root: Path, fog: bool) -> None:
    folders, campaign = set_up(root, fog), load_campaign(root)
    for folder in folders:
        state = opening_state(campaign, folder.name)
        keep(folder, state, DiceProof(SCHEME, None, None, None, commitment(secret(folder, 1))))
        for _ in range(TURNS):
            state = play(folder, state)
    timed("First build", root, 20)
    play(folder, state)
    timed("After one new turn", root, 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fog", action="store_true", help="play every match under fog")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="a new folder in which to leave the campaign"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run((arguments.keep or Path(scratch)).resolve(), arguments.fog)
