"""Tables: points, then the season's tie-breaks in order."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from tankery.records.base import Changing
from tankery.seasons.fixtures import Fixture
from tankery.seasons.plan import Plan, Points, TieBreak
from tankery.text.names import fold


class Standing(Changing):
    team: str
    points: int = 0
    place: int = 0
    group: str = ""
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    knockouts_for: int = 0
    knockouts_against: int = 0
    buchholz: int = 0  # the points of everyone it has met
    decided_by: TieBreak | None = None  # what set it apart from those on the same points
    withdrawn: bool = False


def points_of(fixtures: Iterable[Fixture], points: Points) -> Counter[str]:
    totals: Counter[str] = Counter()
    for fixture in fixtures:
        if fixture.state == "bye" and fixture.winner and not fixture.bracket:
            totals[fixture.winner] += points.bye
        for team in fixture.teams if fixture.state == "done" else ():
            beaten = points.draw if fixture.how == "drawn" else points.loss
            totals[team] += points.win if team == fixture.winner else beaten
    return totals


def league_table(
    teams: Sequence[str], fixtures: Sequence[Fixture], plan: Plan, withdrawn: Collection[str], group: str
) -> list[Standing]:
    """Teams that have withdrawn keep their points, at the foot."""
    rows = _rows(teams, fixtures, plan, withdrawn)
    rows.sort(key=lambda row: (row.withdrawn, -row.points))
    table: list[Standing] = []
    for _, level in groupby(rows, key=lambda row: (row.withdrawn, row.points)):
        table += _break_tie(list(level), fixtures, plan)
    return _numbered(table, group)


def knockout_table(fixtures: Sequence[Fixture], plan: Plan, withdrawn: Collection[str]) -> list[Standing]:
    """Those still in come first, then the others by how far they got."""
    reach = dict.fromkeys(plan.entrants, (False, 0, 0))
    for fixture in sorted(fixtures, key=lambda fixture: fixture.round):
        for team in fixture.teams if fixture.bracket else ():
            won = team == fixture.winner
            if fixture.bracket == "third":
                reach[team] = (False, reach[team][1], won)
            else:
                reach[team] = (not fixture.settled, fixture.round * fixture.settled, won)
    rows = _rows(plan.entrants, fixtures, plan, withdrawn)
    return _numbered(sorted(rows, key=lambda row: (reach[row.team], row.points), reverse=True), "")


def _rows(
    teams: Sequence[str], fixtures: Sequence[Fixture], plan: Plan, withdrawn: Collection[str]
) -> list[Standing]:
    points = points_of(fixtures, plan.points)
    rows = {team: Standing(team, points[team], withdrawn=team in withdrawn) for team in teams}
    for fixture in fixtures:
        for row in (rows[team] for team in fixture.teams if team in rows):
            row.byes += fixture.state == "bye"
            row.played += fixture.replays
            row.drawn += fixture.replays
            if fixture.state == "done":
                row.played += 1
                row.won += row.team == fixture.winner
                row.drawn += fixture.how == "drawn"
                row.lost = row.played - row.won - row.drawn
                row.knockouts_for += fixture.knockouts.get(row.team, 0)
                row.knockouts_against += fixture.losses.get(row.team, 0)
                row.buchholz += sum(points[other] for other in fixture.teams if other != row.team)
    return list(rows.values())


def _numbered(rows: list[Standing], group: str) -> list[Standing]:
    for place, row in enumerate(rows, 1):
        row.place, row.group = place, group
    return rows


def _break_tie(rows: list[Standing], fixtures: Sequence[Fixture], plan: Plan) -> list[Standing]:
    """Any who are still level after one tie-break start again from the first."""
    if len(rows) == 1 or not any(row.played for row in rows):
        return rows
    tiebreaks: tuple[TieBreak, ...] = (*plan.tiebreaks, "lot")
    for tiebreak in tiebreaks:
        scores = _scores(tiebreak, rows, fixtures, plan)
        if len(set(scores)) > 1:
            break
    ordered = []
    for score in sorted(set(scores), reverse=True):
        level = [row for row, its in zip(rows, scores, strict=True) if its == score]
        for row in level:
            row.decided_by = tiebreak
        ordered += _break_tie(level, fixtures, plan)
    return ordered


def _scores(tiebreak: TieBreak, rows: list[Standing], fixtures: Sequence[Fixture], plan: Plan) -> list[int]:
    """Higher is better."""
    match tiebreak:
        case "head-to-head":
            return _head_to_head([row.team for row in rows], fixtures, plan.points)
        case "knockout-difference":
            return [row.knockouts_for - row.knockouts_against for row in rows]
        case "knockouts-for":
            return [row.knockouts_for for row in rows]
        case "knockouts-against":
            return [-row.knockouts_against for row in rows]
        case "wins":
            return [row.won for row in rows]
        case "buchholz":
            return [row.buchholz for row in rows]
        case "seed":
            return [-plan.entrants.index(row.team) for row in rows]
        case "lot":
            return [lot_of(row.team, plan.lot) for row in rows]


def _head_to_head(teams: list[str], fixtures: Sequence[Fixture], points: Points) -> list[int]:
    """Points from the games among these teams, which count only once each has met all the others."""
    tied = set(teams)
    among = [f for f in fixtures if f.state == "done" and len(tied.intersection(f.teams)) > 1]
    met = {(one, other) for fixture in among for one in fixture.teams for other in fixture.teams}
    totals = points_of(among if all((one, other) in met for one in teams for other in teams) else (), points)
    return [totals[team] for team in teams]


def lot_of(team: str, lot: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{lot}:{fold(team)}".encode()).digest())
