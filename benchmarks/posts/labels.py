"""Labelled posts, and whether a reading agrees with one.

A line is `author | post | label`. In the post, `\\n` is a new line, and words between « and » must be
listed as unused. A label is `ask`, `none`, or for each unit that is given an order, with `;` between
them, its name and then:

    E5              where it goes; without it, or one of the next three, it stays
    in=A1-B3,C4     any of these tiles
    near=E5/2       within so many tiles; `far` is at least so many
    sees=E5         a tile in sight of that one; `unseen` is the opposite
    NE              its facing
    Boris Katya     its targets, in order; `any` is at will, `nofire` holds fire, `not=Boris` leaves one out
    APCR            its round
    if              its shot has a condition
    do=stance:prone a task, with `_` for a space
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.orders.read import Reading, read_orders
from tankery.records import grid
from tankery.records.campaign import Settings
from tankery.records.orders import AT_WILL, Order
from tankery.records.posts import Post
from tankery.records.state import State

HERE = Path(__file__).parent
KINDS = {"ordinary": "heath", "afterthoughts": "heath", "intents": "heath", "modules": "quarry"}
PLACING = {"in", "near", "far", "sees", "unseen"}
SAME = {"assault": "fight"}  # a man does the same on either order
Verdict = Literal["right", "asked", "wrong"]


class Case(NamedTuple):
    kind: str
    author: str
    text: str
    label: str
    request: str


def cases(file: Path) -> Iterator[Case]:
    """The file's name, up to any hyphen, is the kind of its posts."""
    for line in file.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            author, text, label = line.replace("\\n", "\n").split(" | ")
            request = " ".join(re.findall("«(.*?)»", text))
            yield Case(file.stem.partition("-")[0], author, re.sub("[«»]", "", text), label, request)


@cache
def opening(name: str) -> tuple[State, Settings]:
    campaign = load_campaign(HERE / name)
    return opening_state(campaign, name), campaign.settings


def posts(case: Case) -> Sequence[Post]:
    message, settings = Input("post.txt", case.text.encode(), None), opening(KINDS[case.kind])[1]
    return read_thread([message], settings.forum, author=case.author).posts


def read(case: Case) -> Reading:
    state, settings = opening(KINDS[case.kind])
    return read_orders(state, posts(case), settings)


def questions(reading: Reading) -> list[str]:
    return [problem.message for problem in reading.problems if problem.blocking and problem.kind != "missing"]


def judge(case: Case, reading: Reading) -> Verdict:
    """A needless question is safe, and is counted apart from a misreading."""
    if questions(reading):
        return "right" if case.label == "ask" else "asked"
    if case.label == "ask" or not _listed(case.request, reading):
        return "wrong"
    state = opening(KINDS[case.kind])[0]
    parts = [] if case.label == "none" else [part.split() for part in case.label.split(";")]
    meant = {name: words for name, *words in parts}
    posted = any(order.origin == "posted" for order in reading.orders)
    agrees = all(
        _goes(state, order, words := meant.get(order.unit, []))
        and _fires(state, order, words, first_only=case.kind == "intents" and order.unit in meant)
        and _does(order, words)
        for order in reading.orders
    )
    return "right" if agrees and posted == bool(meant) else "wrong"


def _listed(request: str, reading: Reading) -> bool:
    unused = " ".join(part.text for part in reading.unused)
    shown, words = set(re.findall(r"\w+", unused.lower())), re.findall(r"\w+", request.lower())
    return 2 * sum(word in shown for word in words) >= len(words)


def _keyed(words: list[str]) -> list[tuple[str, str]]:
    return [(key, value) for key, _, value in (word.partition("=") for word in words) if value]


def _goes(state: State, order: Order, words: list[str]) -> bool:
    start = next(unit.at for unit in state.units if unit.name == order.unit)
    end = order.to or start
    if any(word in grid.FACINGS and order.face != word for word in words):
        return False
    if tests := [(key, value) for key, value in _keyed(words) if key in PLACING]:
        return all(_placed(state, end, *test) for test in tests)
    if order.task("sidestep"):  # which goes one tile
        return state.distance(start, end) <= 1
    return end == next((word for word in words if word in state.map), start)


def _placed(state: State, end: str, test: str, value: str) -> bool:
    if test == "in":
        x, y = grid.xy(end)
        boxes = ([grid.xy(corner) for corner in box.split("-")] for box in value.split(","))
        return any(box[0][0] <= x <= box[-1][0] and box[0][1] <= y <= box[-1][1] for box in boxes)
    tile, _, tiles = value.partition("/")
    if tiles:
        away = state.distance(end, tile)
        return away <= int(tiles) if test == "near" else away >= int(tiles)
    return state.map.sees(end, tile) == (test == "sees")


def _fires(state: State, order: Order, words: list[str], first_only: bool) -> bool:
    targets = [AT_WILL] if order.targets is None else list(order.targets)
    named = [AT_WILL if word == "any" else word for word in words if word == "any" or state.unit(word)]
    if bool(getattr(order, "only_if", ())) != ("if" in words):
        return False
    if spared := dict(_keyed(words)).get("not"):
        return bool(targets) and not {spared, AT_WILL} & set(targets)
    if "if" not in words and (order.ammo or "AP") != next((w for w in words if w in ("APCR", "HEAT")), "AP"):
        return False
    if "nofire" in words:
        return not targets
    if first_only:
        return bool(targets) and named in ([], targets[:1])
    return targets == (named or [AT_WILL])


def _does(order: Order, words: list[str]) -> bool:
    meant = [value.replace("_", " ").partition(":") for key, value in _keyed(words) if key == "do"]
    tasks = {SAME.get(task.kind, task.kind): (task.what, task.unit, task.who, "") for task in order.tasks}
    details = {SAME.get(kind, kind): detail for kind, _, detail in meant}
    return tasks.keys() == details.keys() and all(details[kind] in tasks[kind] for kind in tasks)
