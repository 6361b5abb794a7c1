"""A first turn to look at."""

from itertools import count
from pathlib import Path

from tankery.campaign.scaffold import copy_example
from tankery.forums.inputs import Input, gather
from tankery.operations.clock import now
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.publish import Played
from tankery.operations.play.start import start_match
from tankery.operations.play.thread import Pages
from tankery.operations.play.tray import put_on_tray
from tankery.operations.play.turn import play_turn
from tankery.store.disk import locked

_DEADLINE = "2026-04-10T19:00:00Z"  # that the saved thread was written to


def unused_folder(parent: Path) -> Path:
    names = (f"tankery-demo-{number}" if number > 1 else "tankery-demo" for number in count(1))
    return next(parent / name for name in names if not (parent / name).exists())


def play_demo(folder: Path) -> Played:
    """Copy the example campaign into a new folder, start its match and play the turn in its saved thread."""
    copy_example("demo", folder)
    start_match(folder)
    pages = gather(map(str, sorted((folder / "thread").glob("*.html"))))
    return play_turn(folder, Pages(pages, deadline=_DEADLINE))


def open_first_turn(example: Path) -> str | None:
    """If an example comes with orders, start its match and put the first turn's on the desk."""
    files = sorted([*example.glob("thread/*.html"), *example.glob("orders/1/*.txt")])
    if not files:
        return None
    match = start_match(example).record.state.match
    with locked(example):
        put_on_tray(open_turn(example, match), (Input(file.name, file.read_bytes(), now()) for file in files))
    return match
