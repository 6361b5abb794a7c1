"""Seasons and rosters as rows and columns, for the terminal, the forum and spreadsheets alike."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from tankery.records.base import Fixed
from tankery.records.roster import Change
from tankery.seasons.awards import Award, HallOfFame
from tankery.seasons.fixtures import Fixture
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.purse import describe
from tankery.seasons.rosters import Member, Roster
from tankery.seasons.season import Season
from tankery.seasons.standings import Standing
from tankery.text.english import count_of, names

Cell = str | int


class Sheet(Fixed, frozen=True):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[Cell, ...]]


def fixture_sheets(season: Season) -> list[Sheet]:
    """One to a stage."""
    stages: dict[str, list[tuple[Cell, ...]]] = {}
    for fixture in season.fixtures:
        stages.setdefault(fixture.stage, []).append((fixture.id, meeting(fixture), outcome(fixture)))
    return [Sheet(stage, ("Fixture", "Teams", "Result"), rows) for stage, rows in stages.items()]


def meeting(fixture: Fixture) -> str:
    if fixture.state == "waiting":
        seats = [seat for seat in fixture.seats if seat.team or seat.label]
        gone = [seat for seat in seats if seat.team and seat.team not in fixture.teams]
        return " v ".join(seat.caption + " (withdrawn)" * (seat in gone) for seat in seats)
    return " v ".join(fixture.teams) or "nobody"


def outcome(fixture: Fixture) -> str:
    replay = f" after {count_of(fixture.replays, 'replay')}" if fixture.replays else ""
    score = "-".join(map(str, sorted(fixture.knockouts.values(), reverse=True)))
    if fixture.winner in fixture.knockouts and len(fixture.knockouts) == 2:
        scored, lost = fixture.knockouts[fixture.winner or ""], fixture.losses[fixture.winner or ""]
        # A flag or the ground can win a match for a side that knocked out no more than it lost.
        score = f"{scored}-{lost}" if scored > lost else f"(KOs {scored}-{lost})"
    match fixture.how or fixture.state:
        case "won":
            return f"{fixture.winner} won {score}".strip() + replay
        case "forfeit" | "walkover":
            return f"{fixture.winner} won by {fixture.how}" if fixture.winner else "forfeited by all"
        case "drawn":
            return f"drawn {score}".strip()
        case "all lost":
            return "lost by both" if len(fixture.teams) == 2 else "lost by all"
        case "playing" if not fixture.started:
            return f"set up as {fixture.matches[-1]}, not started"
        case "playing":
            return f"being {'replayed' if fixture.replays else 'played'} as {fixture.matches[-1]}"
        case "ready":
            return "to be replayed" if fixture.replays else "ready"
    return fixture.state


def table_sheets(season: Season) -> list[Sheet]:
    """One to a group. A knock-out's is only an order of finishing."""
    league = FORMATS[season.system].league
    columns = {"Played": "played", "Won": "won", "Drawn": "drawn", "Lost": "lost", "Byes": "byes"}
    columns |= {"KOs for": "knockouts_for", "KOs against": "knockouts_against"}
    columns |= {"Buchholz": "buchholz", "Points": "points"}
    unused = {
        "Drawn": not (league or any(row.drawn for row in season.standings)),
        "Points": not league,
        "Byes": not (league and any(row.byes for row in season.standings)),
        "Buchholz": "buchholz" not in season.plan.tiebreaks,
    }
    shown = {heading: field for heading, field in columns.items() if not unused.get(heading)}
    groups: dict[str, list[tuple[Cell, ...]]] = {}
    for row in season.standings:
        figures = (getattr(row, field) for field in shown.values())
        groups.setdefault(row.group, []).append((row.place, row.team, *figures, _remark(row)))
    headings = ("Place", "Team", *shown, "Note")
    return [Sheet(f"Group {group}" if group else "Table", headings, rows) for group, rows in groups.items()]


def _remark(row: Standing) -> str:
    if row.withdrawn:
        return "withdrawn"
    return f"placed by {row.decided_by}" if row.decided_by else ""


def award_sheets(title: str, awards: Sequence[Award]) -> list[Sheet]:
    rows: list[tuple[Cell, ...]] = [(award.title, "; ".join(award.names), award.figure) for award in awards]
    return [Sheet(title, ("Award", "Winner", "For"), rows)] if rows else []


def fame_sheets(hall: HallOfFame) -> list[Sheet]:
    rows: list[tuple[Cell, ...]] = [
        (s.title, s.champion or "nobody", s.runner_up or "") for s in hall.seasons
    ]
    sheets = [Sheet("Champions", ("Season", "Champion", "Runner-up"), rows)] if rows else []
    for season in hall.seasons:
        sheets += award_sheets(f"Awards of {season.title}", season.awards)
    return sheets + award_sheets("All-time records", hall.records)


_SKILLS = {"driving": "Drv", "gunnery": "Gun", "engineering": "Eng", "medicine": "Med"}
_DEEDS = ("Matches", "Shots", "Hits", "KOs", "Wounds", "Repairs")


def roster_sheet(roster: Roster, careers: bool) -> Sheet:
    def row(unit: str, one: Member) -> tuple[Cell, ...]:
        done = one.career
        deeds = (len(done.matches), done.shots, done.hits, done.knockouts, done.wounds, done.repairs)
        skills = (one.skills[skill] for skill in _SKILLS)
        return (unit, one.post, one.name, *(deeds if careers else skills), str(one.absence or "fit"))

    rows = [row(f"{unit.name} ({unit.vehicle})", one) for unit in roster.units for one in unit.crew]
    rows += [row("Reserves", one) for one in roster.reserves]
    return Sheet(
        roster.team, ("Unit", "Post", "Name", *(_DEEDS if careers else _SKILLS.values()), "Fitness"), rows
    )


def account_sheets(roster: Roster) -> list[Sheet]:
    """The purse, then the experience of each crew that has had any."""
    accounts = {f"Purse of {roster.team}": roster.purse}
    accounts |= {f"Experience of {unit.name}'s crew": unit.experience for unit in roster.units}
    return [
        Sheet(
            title,
            ("For", "Sum"),
            [*((one.what, one.sum) for one in account.lines), ("left", account.balance)],
        )
        for title, account in accounts.items()
        if account and account.lines
    ]


def to_spend(roster: Roster) -> str:
    if roster.purse:
        return f"{roster.purse.balance} in the purse"
    left = roster.allowance
    return f"{count_of(left.skill_points, 'skill point')} and {count_of(left.vehicle_swaps, 'vehicle swap')}"


def crew_lines(roster: Roster) -> list[str]:
    """What a table has no room for: whose each tank is, its experience, traits and notes."""
    lines = []
    for unit in roster.units:
        facts = [f"played by {unit.player}"] * (len({one.player for one in roster.units}) > 1)
        facts += [f"{unit.experience.balance} experience"] if unit.experience else []
        facts += [f"{one.name} has {names(one.traits)}" for one in unit.crew if one.traits]
        if said := ". ".join(filter(None, ("; ".join(facts), unit.notes))):
            lines.append(f"{unit.name}: {said}")
    return lines


def price_paid(change: Change) -> str:
    if change.experience:
        return f"{change.experience} experience"
    return f"{-change.cost} into the purse" if change.cost < 0 else str(change.cost or "")


def change_line(change: Change) -> str:
    paid = price_paid(change)
    paid = paid and (f", {paid}" if change.cost < 0 else f", for {paid}")
    return f"{change.on}: {describe(change)}{paid}" + (f" ({change.why})" if change.why else "")


def as_csv(sheets: Iterable[Sheet], heading: str) -> str:
    """One table, with each sheet's title in a first column. The mark in front tells Excel it is UTF-8."""
    out = io.StringIO()
    writer, headings = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC), None
    for sheet in sheets:
        if sheet.headings != headings:
            headings = sheet.headings
            writer.writerow((heading, *headings))
        writer.writerows(map(_inert, (sheet.title, *row)) for row in sheet.rows)
    return "\ufeff" + out.getvalue()


def _inert(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts like a formula, and some split a cell again at a semicolon."""
    if isinstance(cell, int):
        return cell
    text = "".join(letter if letter.isprintable() else " " for letter in cell)
    pieces = text.split(";")
    starts = (unicodedata.normalize("NFKC", piece).lstrip(' "')[:1] for piece in pieces)
    return ";".join(
        f"'{p}" if start in ("=", "+", "-", "@") else p for p, start in zip(pieces, starts, strict=True)
    )
