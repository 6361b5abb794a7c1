"""Looks words up in the tables of `shapes.txt`, whose head explains the notation."""

import re
from collections.abc import Callable, Sequence, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

_MOST_PLACES = 40  # what a longer stretch is shows by then
_PLACE = "<[^>]*>"
_GAPS = {"^": "^", "$": "$", "...": f"(?:{_PLACE})*?", "..": f"(?:{_PLACE}){{0,2}}"}


class Row(NamedTuple):
    answer: str
    facts: list[str]
    pattern: str
    example: str


def look_up(table: str, places: Sequence[frozenset[str]], holds: Callable[[str, str], bool]) -> str:
    """The answer of the first row that fits, if any. `holds` says if a fact is true, given a row's answer."""
    shape = "".join(f"< {' '.join(kind for kind in here if kind != '>')} >" for here in places[:_MOST_PLACES])
    for answer, facts, pattern, _ in rows(table):
        if all(holds(fact.lstrip("-"), answer) != (fact[0] == "-") for fact in facts):
            wanted, barred = _compiled(pattern)
            if wanted.search(shape) and not (barred and barred.search(shape)):
                return answer
    return ""


@cache
def _text() -> str:
    return Path(__file__).with_name("shapes.txt").read_text("utf-8")


@cache
def rows(table: str) -> list[Row]:
    lines = _text().partition(f"\n[{table}]\n")[2].partition("\n\n")[0].splitlines()
    cells = ([cell.strip() for cell in line.split("|")] for line in lines)
    return [Row(answer, facts.split(), pattern, example) for answer, facts, pattern, example in cells]


@cache
def _lists() -> dict[str, str]:
    return dict(re.findall(r"^(@\w+) = (\S+)", _text(), re.MULTILINE))


@cache
def listed(choices: str) -> frozenset[str]:
    """The kinds that "A/b/@c" stands for."""
    return frozenset().union(
        *(listed(_lists()[one]) if one.startswith("@") else [one] for one in choices.split("/"))
    )


def lists(kinds: Set[str]) -> list[str]:
    """Those that hold any of these kinds."""
    return [name for name in _lists() if not listed(name).isdisjoint(kinds)]


@cache
def _compiled(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str] | None]:
    items = pattern.split()
    barred = "|".join(_place(item[1:]) for item in items if item[0] == "-")
    wanted = "".join(_GAPS.get(item) or _place(item) for item in items if item[0] != "-")
    return re.compile(wanted), re.compile(barred) if barred else None


def _place(item: str) -> str:
    choices = item.lstrip("!").rstrip("?*")
    among = f"[^>]* (?:{'|'.join(map(re.escape, sorted(listed(choices))))}) "
    return f"(?:<(?{'!' if item[0] == '!' else '='}{among})[^>]*>){item[-1] if item[-1] in '?*' else ''}"
