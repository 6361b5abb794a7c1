"""All the pages of one match. A turn whose record has not changed keeps the page that it has."""

from collections.abc import Callable, Sequence
from itertools import chain
from statistics import median

from tankery.archive.board import board_of
from tankery.archive.chronicle import Chronicle, Turn
from tankery.archive.folder import SiteFolder
from tankery.archive.planner import plans_of
from tankery.archive.press import Press, digest
from tankery.archive.proof import Finding
from tankery.archive.rule_pages import add_rules
from tankery.archive.summary import Deed, Hit, MatchSummary
from tankery.archive.turn_pages import add_turn, forces_of, heading_of
from tankery.records import grid
from tankery.records.events import Event, KnockOut, Shot
from tankery.records.state import View
from tankery.render.map.svg import ground_svg
from tankery.render.map.troops import on_the_map
from tankery.rules.fog import foggy
from tankery.seasons.careers import tally
from tankery.store.matches import RECORD, STORY, MatchFolder, turn_place

Auditor = Callable[[MatchFolder, int], Finding]


def add_match(
    press: Press, site: SiteFolder, chronicle: Chronicle, folder: MatchFolder, audit: Auditor
) -> MatchSummary:
    numbers = folder.turns()
    stamps = _record_stamps(folder, numbers)
    match = MatchSummary(folder.name, digest(press.stamp, stamps))
    kept = site.matches.get(folder.name)
    if kept and kept.stamp == match.stamp and site.has(kept.files):
        return kept

    (latest,) = chronicle.turns(folder, numbers[-1:])
    state, place = latest.record.state, f"matches/{folder.name}"
    match.name, match.teams = state.name, [team.name for team in state.teams]
    match.result, match.deadline, match.foggy = state.result, state.deadline, foggy(state)
    earlier = {summary.stamp: summary for summary in kept.turns} if kept else {}
    past: list[Sequence[Event]] = []
    for turn in chronicle.turns(folder, numbers):
        number, last = turn.record.turn, turn.record.turn == state.turn
        stamp = digest(
            press.stamp, heading_of(match), last, stamps.get(number), stamps.get(number - 1), number
        )
        files = [f"{place}/turn-{number}.html", f"{place}/turn-{number}.js"]
        summary = (
            earlier[stamp]
            if stamp in earlier and site.has(files)
            else add_turn(
                press, match, turn, stamp, last, audit(folder, number), None if match.foggy else past
            )
        )
        if (ground := f"{place}/{summary.ground}") not in press.files:
            press.add(ground, ground_svg(turn.view.map))
        match.turns.append(summary)
        match.files += files
        _note(match, turn)
        past.append(turn.record.events)
    match.careers = tally(state, chain.from_iterable(past))
    _add_overviews(press, match, latest)
    match.files = sorted({*match.files, *(name for name in press.files if name.startswith(f"{place}/"))})
    return match


def _record_stamps(folder: MatchFolder, numbers: Sequence[int]) -> dict[int, tuple[int, int, int]]:
    """The times of the files, and nothing of their contents, which under fog are secret."""
    home, stamps = folder.path(), {}
    for number in numbers:
        try:
            facts = home.joinpath(turn_place(number), RECORD).stat()
        except FileNotFoundError:
            continue  # reading it will say so
        story = home.joinpath(turn_place(number), STORY)
        narrated = story.stat().st_mtime_ns if story.exists() else 0
        stamps[number] = facts.st_mtime_ns, facts.st_ctime_ns, narrated
    return stamps


def _note(match: MatchSummary, turn: Turn) -> None:
    record = turn.record
    match.enrol(record.state)
    match.luck.count(record)
    losses = (event for event in record.events if isinstance(event, KnockOut))
    match.deeds += [Deed(record.turn, event.unit, event.reason, event.by) for event in losses]
    for shot in (event for event in record.events if isinstance(event, Shot) and event.hit):
        if match.longest_hit is None or shot.range > match.longest_hit.range:
            match.longest_hit = Hit(record.turn, shot.unit, shot.target, shot.range)


def _focus(view: View) -> str:
    spots = [grid.xy(unit.at) for _, unit in on_the_map(view)]
    if not spots:
        return "center"
    x, y = (median(axis) + 0.5 for axis in zip(*spots, strict=True))
    return f"{x / view.map.columns:.0%} {y / view.map.rows:.0%}"


def _add_overviews(press: Press, match: MatchSummary, latest: Turn) -> None:
    place, view = f"matches/{match.folder}", latest.view
    board = board_of(view, latest.record.events)
    about = {"match": heading_of(match), "summary": match}
    press.page(
        f"{place}/index.html", "match", board=board, forces=forces_of(view), victory=view.victory, **about
    )
    press.page(f"{place}/replay.html", "replay", board=board, **about)
    if not match.result:
        plans = plans_of(view)
        press.data(f"{place}/plans.js", plans)
        press.page(
            f"{place}/planner.html", "planner", board=board_of(view), usable=bool(plans["units"]), **about
        )
    add_rules(press, f"{place}/rules.html", view.rules, heading_of(match))
    match.focus = _focus(view)
    press.add(f"{place}/map.svg", ground_svg(view.map, board.scene))
    press.data(f"{place}/search.js", {"name": match.name, "turns": {t.number: t.lines for t in match.turns}})
