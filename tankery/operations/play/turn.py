"""Playing a turn: read the orders, resolve them, render the reports, commit."""

from contextlib import nullcontext
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from msgspec.structs import replace

from tankery.operations.choose import choose_match
from tankery.operations.clock import When, deadline_after, moment, now, warn_if_past
from tankery.operations.play.dice import TurnDice, real_dice, rehearsal_dice
from tankery.operations.play.ending import close_match
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.orders import NotReadyError, OrderSheet, order_sheet
from tankery.operations.play.players import count_missed
from tankery.operations.play.publish import Played, publish, web_address
from tankery.operations.play.requests import not_ruled_on
from tankery.operations.play.thread import Pages, by_players
from tankery.records.base import Fixed
from tankery.records.house_events import Overrun
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem, note
from tankery.records.turn import Record, Ruling
from tankery.rules.house.script import stunts_of
from tankery.rules.turn import RULES_VERSION, resolve
from tankery.store.current import stray_copies
from tankery.store.disk import locked

_Filed = TypeVar("_Filed", Post, Problem)


class TurnOptions(Fixed, frozen=True):
    force: bool = False  # play on past problems that would stop the turn
    salt: str | None = None  # a public value to mix into the dice
    story: str | None = None  # the GM's own BBCode
    map_url: str | None = None
    next_deadline: When | None = None
    dry_run: bool = False
    seed: str | None = None  # of a dry run's dice


def play_turn(
    root: Path,
    pages: Pages,
    match: str | None = None,
    options: TurnOptions | None = None,
    *,
    expect: str | None = None,
) -> Played:
    """`expect` is the digest of the last record that the caller saw, so a repeated request plays once."""
    options = options or TurnOptions()
    folder = choose_match(root, match)
    expect = expect or folder.last().digest
    with nullcontext() if options.dry_run else locked(root):
        turn = open_turn(root, folder.name)
        if turn.current.digest != expect:
            raise InputError(
                f"Another command has changed the match meanwhile: it now stands at turn {turn.number - 1}. "
                "Nothing was played. `tankery report` shows that turn."
            )
        if turn.state.result:  # written into the state file
            return close_match(turn, turn.state, story=options.story, dry_run=options.dry_run)
        sheet = order_sheet(turn, pages)
        if not (sheet.ready or options.force or _forced_before(sheet, pages)):
            raise NotReadyError(sheet)
        dice = rehearsal_dice(options.seed) if options.dry_run else real_dice(sheet, options.salt)
        record = _corrected(turn, _resolved(sheet, dice, options))
        notes = [
            *sheet.problems,
            *not_ruled_on(sheet.open_requests),
            *_overruns(record),
            *stray_copies(folder),
            *warn_if_past(record.state.deadline, turn.settings),
        ]
        return publish(
            turn.folder, record, turn.state, turn.settings, notes, dice.next_secret, options.dry_run
        )


def _resolved(sheet: OrderSheet, dice: TurnDice, options: TurnOptions) -> Record:
    turn = sheet.turn
    next_deadline = choose_deadline(sheet, options.next_deadline)
    outcome = resolve(turn.state, sheet.orders, dice.dice, stunts_of(turn.rulings))
    state = replace(
        outcome.state,
        deadline=None if outcome.state.result else next_deadline,
        missed=count_missed(turn.state, sheet.silent),
    )
    story = turn.played.story if turn.played and options.story is None else options.story
    posts = by_players(turn, sheet.chosen.posts)
    kept = {post.id for post in posts}
    return Record(
        rules_version=RULES_VERSION,
        turn=turn.number,
        revision=turn.revision,
        previous=turn.current.digest,
        resolved=now(),
        deadline=sheet.deadline,
        seen=sheet.chosen.seen,
        newest=sheet.chosen.newest,
        posts=tuple(map(_without_folder, posts)),
        orders=sheet.orders,
        unused=tuple(one for one in sheet.unused if one.post in kept),
        rulings=(*turn.current.edits, *turn.rulings, *_forced(sheet)),
        notes=(*map(_without_folder, sheet.problems), *not_ruled_on(sheet.open_requests)),
        story=story or None,
        headline=turn.played.headline if turn.played else None,
        map_url=web_address(options.map_url),
        dice=replace(dice.proof, rolls=tuple(outcome.rolls)),
        events=tuple(outcome.events),
        edited=turn.edited,
        state=state,
    )


def choose_deadline(sheet: OrderSheet, asked: When | None) -> datetime | None:
    turn = sheet.turn
    if asked is not None:
        return moment(asked, turn.settings)
    announced = turn.played.state.deadline if turn.played else None
    if announced and announced > now():
        return announced
    return deadline_after(sheet.deadline, turn.settings)


def _overruns(record: Record) -> list[Problem]:
    advice = "Mend the rule in state.yaml; `tankery undo` takes the turn back."
    return [
        note(f'The house rule "{event.name}" ran past the limit for one turn, and was cut short. {advice}')
        for event in record.events
        if isinstance(event, Overrun)
    ]


def _forced(sheet: OrderSheet) -> list[Ruling]:
    """Only the kind: under fog the problems themselves are for their own sides."""
    kinds = {"missing" if one.kind == "missing" else "unclear" for one in sheet.problems if one.blocking}
    return [Ruling("force", f"{' and '.join(sorted(kinds))} orders")] if kinds else []


def _forced_before(sheet: OrderSheet, pages: Pages) -> bool:
    """A redo from the record needs no second `force` for the very problems that the first try passed over."""
    played = sheet.turn.played
    if pages.inputs or not played:
        return False
    passed = {(problem.post, problem.message) for problem in played.notes}
    return all((one.post, one.message) in passed for one in sheet.problems if one.blocking)


def _corrected(turn: OpenTurn, record: Record) -> Record:
    if not turn.withdrawn:
        return record
    from tankery.operations.play.correction import correction

    return replace(record, correction=correction(turn.folder, turn.withdrawn[-1], record, turn.state))


def _without_folder(item: _Filed) -> _Filed:
    """Records get published, and the GM's folders are nobody's business."""
    return replace(item, file=PureWindowsPath(item.file).name) if item.file else item
