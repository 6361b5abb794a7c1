"""Where each fixture of a knock-out stands in its bracket, and the bracket as text."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from tankery.seasons.fixtures import Fixture, Seat
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.season import Season

_WIDEST_NAME = 20


class Tie(NamedTuple):
    """A fixture's seats are on two rows, and its winner goes on from the row between them."""

    fixture: Fixture
    column: int
    rows: tuple[int, int]
    feeders: tuple["Tie | None", ...]  # the tie before each seat

    @property
    def middle(self) -> int:
        return sum(self.rows) // 2


class Bracket(NamedTuple):
    ties: list[Tie]  # its last fixture comes last

    @property
    def stages(self) -> dict[int, str]:
        """The heading of each column."""
        return {tie.column: tie.fixture.stage for tie in self.ties}

    @property
    def rows(self) -> int:
        return max(tie.rows[1] for tie in self.ties) + 1


def brackets(season: Season) -> list[Bracket]:
    """Nothing for a season without a knock-out."""

    def of(*kinds: str) -> list[Fixture]:
        return [fixture for fixture in season.fixtures if fixture.bracket in kinds]

    if FORMATS[season.system].losers_bracket:
        parts = [of("main"), of("losers"), *([final] for final in of("final"))]
    else:
        parts = [of("main", "final"), of("third")]
    return [Bracket(_laid_out(fixtures)) for fixtures in parts if fixtures]


def _laid_out(fixtures: Sequence[Fixture]) -> list[Tie]:
    by_id = {fixture.id: fixture for fixture in fixtures}
    rounds = sorted({fixture.round for fixture in fixtures})
    ties: list[Tie] = []
    free_rows = count(0, 2)

    def place(fixture: Fixture) -> Tie:
        rows, feeders = [], []
        for seat in fixture.seats:
            earlier = next((by_id[id] for id in seat.after if id in by_id), None)
            # A seed with a bye starts in the next round, which keeps the picture short.
            feeder = place(earlier) if earlier and Seat() not in earlier.seats else None
            rows.append(feeder.middle if feeder else next(free_rows))
            feeders.append(feeder)
        ties.append(Tie(fixture, rounds.index(fixture.round), (rows[0], rows[1]), tuple(feeders)))
        return ties[-1]

    place(fixtures[-1])
    return ties


def text_bracket(bracket: Bracket) -> list[str]:
    """Plain ASCII lines, which every forum's code box lines up."""
    names = [seat.caption for tie in bracket.ties for seat in tie.fixture.seats]
    names += bracket.stages.values()
    step = min(_WIDEST_NAME, max(len(list(_cells(name))) for name in names)) + 4
    last = bracket.ties[-1]
    page = [[" "] * ((last.column + 2) * step) for _ in range(bracket.rows)]

    def write(row: int, start: int, text: str) -> None:
        cells = list(_cells(text))
        page[row][start : start + len(cells)] = cells

    for tie in bracket.ties:
        start, end = tie.column * step, (tie.column + 1) * step - 1
        for row in range(*tie.rows):
            write(row, end, "|")
        write(tie.middle, end - len(tie.fixture.id) - 1, f"{tie.fixture.id} +")
        for seat, row, feeder in zip(tie.fixture.seats, tie.rows, tie.feeders, strict=True):
            rail = (feeder.column + 1) * step if feeder else start
            write(row, rail, "-" * (end - rail) + "+")
            if seat.team or not feeder:
                write(row, start, f" {_clipped(seat.caption)} ")
    if last.fixture.winner:
        write(last.middle, (last.column + 1) * step, f" {_clipped(last.fixture.winner)}")
    # The heading starts at the margin, since a forum may trim the first line of a code box.
    heading = "".join(bracket.stages.get(column, "").ljust(step) for column in range(last.column + 1))
    return [heading.rstrip(), *("".join(row).rstrip() for row in page)]


def _cells(text: str) -> Iterator[str]:
    """One item to a column of a fixed-width font: a wide letter fills two, and an accent none."""
    for letter in unicodedata.normalize("NFC", text):
        if not unicodedata.combining(letter):
            yield letter
            if unicodedata.east_asian_width(letter) in "WF":
                yield ""


def _clipped(name: str) -> str:
    cells = list(_cells(name))
    if len(cells) <= _WIDEST_NAME:
        return name
    splits_a_letter = cells[_WIDEST_NAME - 1] == ""
    return "".join(cells[: _WIDEST_NAME - 1 - splits_a_letter]) + "~"
