"""Does turn 500 of a match cost more than turn 5?

Plays one match from a growing forum thread, keeps a copy of it before each of the two turns, and then
times the whole cold `tankery turn` on each, alternately. From the checkout:

    python -m benchmarks.long_match
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.operations.games import Game, Topic

EARLY, LATE = 5, 500
POSTS_ON_A_PAGE = 15
RUNS = 15


def play_up_to_late(folder: Path) -> dict[int, tuple[Path, Path]]:
    """For each of the two turns, the campaign before it and the page that it is played from."""
    game, topic, kept = Game(folder / "league"), Topic(folder), {}
    game.run("start")
    for turn in range(1, LATE + 1):
        topic.report(turn - 1)
        topic.all_to(2 + turn % 2)
        page = topic.save(max(0, len(topic.posts) - POSTS_ON_A_PAGE))
        if turn in (EARLY, LATE):
            kept[turn] = shutil.copytree(game.root, folder / f"before-{turn}"), page
        game.run("turn", page)
    return kept


def time_turn(campaign: Path, page: Path, turn: int) -> float:
    """Puts the campaign back afterwards, which is quicker than copying it."""
    match = campaign / "matches" / "quarry"
    state = (match / "state.yaml").read_bytes()
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "tankery", "turn", page, "-C", campaign], check=True, capture_output=True
    )
    took = time.perf_counter() - began
    shutil.rmtree(match / "turns" / f"{turn:03}")
    (match / "state.yaml").write_bytes(state)
    return took


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        kept = play_up_to_late(Path(folder))
        runs = [[time_turn(*kept[turn], turn) for turn in (EARLY, LATE)] for _ in range(RUNS)]
    early, late = map(statistics.median, zip(*runs, strict=True))
    print(f"turn {EARLY}: {early * 1000:.0f} ms; turn {LATE}: {late * 1000:.0f} ms; ratio {late / early:.2f}")
    print(f"(medians of {RUNS} cold runs each)")


if __name__ == "__main__":
    main()
