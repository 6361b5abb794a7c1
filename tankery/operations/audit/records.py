"""Auditing a match from its records: the chain, the commitments, the salt, the rolls, and a replay."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tankery.campaign.edits import differences
from tankery.campaign.load import load_settings
from tankery.operations.audit.findings import Audit, check_rolls
from tankery.operations.audit.reports import misprinted
from tankery.operations.choose import choose_match
from tankery.operations.play.gm_dice import gm_roll
from tankery.operations.play.open_turn import turn_of
from tankery.operations.play.players import with_replacements
from tankery.records.base import as_stored
from tankery.records.problems import InputError
from tankery.records.turn import Record
from tankery.rules.dice import SCHEME, KeyedDice
from tankery.rules.house.script import stunts_of
from tankery.rules.turn import RULES_VERSION, resolve
from tankery.store.current import STATE
from tankery.store.matches import WITHHELD, Kept, MatchFolder, match_folders, turn_place
from tankery.store.salt import posts_digest, salt_of, salted
from tankery.store.secrets import matching


def verify_campaign(root: Path, match: str | None = None) -> Audit:
    """Every match that has started, or the one named."""
    audit = Audit()
    for folder in [choose_match(root, match)] if match else match_folders(root):
        if folder.withheld():
            audit.skip(f'The match "{folder.name}" was skipped. {WITHHELD}', folder.file())
        elif folder.turns():
            _verify_match(audit, folder)
        elif folder.path(STATE).exists() and not folder.undone():
            audit.fault(
                "The match has a state file but no turns. Put them back from a backup.", folder.file()
            )
    return audit


def verify_turn(folder: MatchFolder, turn: int) -> Audit:
    """One record, against the one before it."""
    audit, tries = Audit(), [folder.record(*place) for place in folder.undone(turn)]
    _verify_turn(audit, folder, turn, folder.record(turn), folder.kept(turn - 1) if turn else None, tries)
    return audit


def _verify_match(audit: Audit, folder: MatchFolder) -> None:
    last: Kept | None = None
    for turn in range(max(folder.turns()) + 1):
        try:
            kept = folder.kept(turn)
            tries = [folder.record(*place) for place in folder.undone(turn)]
            _verify_turn(audit, folder, turn, kept.record, last, tries)
            _verify_report(audit, folder, turn, kept.record)
            last = kept
        except InputError as error:
            audit.problems += error.problems
            last = None
    if last:
        _verify_open_turn(audit, folder)


def _verify_turn(
    audit: Audit, folder: MatchFolder, turn: int, record: Record, last: Kept | None, tries: list[Record]
) -> None:
    where, file = f"Turn {turn}", folder.record_file(turn)
    audit.turns += turn > 0
    if record.turn != turn or record.state.turn != turn:
        audit.fault(f"{where}: this folder holds the record of another turn.", file)
    if record.revision != len(tries) + 1:
        audit.fault(
            f"{where} is revision {record.revision}, but {len(tries)} withdrawn tries are kept.", file
        )
    if last and record.previous != last.digest:
        message = (
            f"Turn {turn - 1} is not the record that turn {turn} follows from: one of the two was changed."
        )
        audit.fault(message, folder.record_file(turn - 1))
    if record.dice.scheme != SCHEME:
        audit.skip(
            f'{where}: its dice were skipped, as their scheme, "{record.dice.scheme}", is unknown.', file
        )
        return
    if last:
        _verify_commitment(audit, where, record, last.record, file)
    if record.dice.secret is None:
        _verify_unplayed(audit, where, record, last, file)
        return
    _verify_salt(audit, where, record, [one for one in tries if one.dice.secret], file)
    secret = matching(record.dice.secret, record.dice.commitment)
    if secret is None:
        audit.fault(f"{where}: the secret does not match the commitment.", file)
        return
    check_rolls(audit, where, secret, record.dice.salt or "", record.dice.rolls, file)
    _verify_gm_rolls(audit, where, record, secret, file)
    if record.rules_version != RULES_VERSION:
        versions = f"rules version {record.rules_version}, and this tankery has version {RULES_VERSION}"
        audit.skip(f"{where}: the replay was skipped. It was played under {versions}.", file)
    elif last:
        _replay(audit, folder, turn, record, last.record, secret)


def _verify_report(audit: Audit, folder: MatchFolder, turn: int, record: Record) -> None:
    """Only its dice: the GM is free to reword a report before pasting it."""
    place = turn_place(turn)
    for what in misprinted("\n".join(folder.report(turn)), record):
        audit.fault(
            f"Turn {turn}: {what} is not the same in its report as in its record. "
            f"`tankery report {turn}` prints the report from the record.",
            folder.file(place),
        )


def _verify_commitment(audit: Audit, where: str, record: Record, last: Record, file: str) -> None:
    promised = last.dice.next_commitment
    for ruling in record.rulings:
        if ruling.kind == "secret" and ruling.before == promised:
            promised = ruling.after or ""
            audit.skip(
                f"{where}: the GM replaced a lost secret, so the earlier commitment binds nothing.", file
            )
    # A record that rolls nothing passes its commitment on unspent.
    if (record.dice.commitment or record.dice.next_commitment) != promised:
        audit.fault(f"{where} does not use the secret that turn {last.turn} committed to.", file)


def _verify_unplayed(audit: Audit, where: str, record: Record, last: Kept | None, file: str) -> None:
    if record.dice.rolls or record.orders or (last and not record.state.result):
        audit.fault(f"{where} was played, but its secret is not in the record.", file)


def _verify_salt(audit: Audit, where: str, record: Record, tries: list[Record], file: str) -> None:
    dice, first = record.dice, (tries or [record])[0]
    if dice.salted != salted(first.posts, first.orders):
        audit.fault(
            f"{where}: the posts in the salt are not the posts that the turn was first played from.", file
        )
    if dice.salt != salt_of(posts_digest(dice.salted), dice.public_value):
        audit.fault(f"{where}: the salt does not follow from the order posts.", file)
    for one in tries:
        if (one.dice.secret, one.dice.salt, one.dice.next_commitment) != (
            dice.secret,
            dice.salt,
            dice.next_commitment,
        ):
            audit.fault(
                f"{where} has other dice than its withdrawn revision {one.revision}: a re-roll.", file
            )


def _verify_gm_rolls(audit: Audit, where: str, record: Record, secret: bytes, file: str) -> None:
    rulings = record.rulings
    replaced = max((place for place, ruling in enumerate(rulings) if ruling.kind == "secret"), default=0)
    rolls = [(place, ruling) for place, ruling in enumerate(rulings) if ruling.kind == "roll"]
    for number, (place, ruling) in enumerate(rolls, 1):
        if place < replaced:
            audit.skip(f"{where}: the GM's {ruling.text} was skipped, as it came from the lost secret.", file)
            continue
        audit.rolls += 1
        _, result = gm_roll(secret, number, ruling.text)
        if result != ruling.after:
            audit.fault(
                f"{where}: the GM's {ruling.text} is given as {ruling.after}, but the dice say {result}.",
                file,
            )


def _replay(
    audit: Audit, folder: MatchFolder, turn: int, record: Record, last: Record, secret: bytes
) -> None:
    where, file = f"Turn {turn}", folder.record_file(turn)
    edited = record.edited or last.state
    if record.edited and len(differences(last.state, edited)) > sum(r.kind == "edit" for r in record.rulings):
        audit.fault(f"{where} began from an edited state, and not every edit is among its rulings.", file)
    try:
        outcome = resolve(
            with_replacements(edited, record.rulings),
            record.orders,
            KeyedDice(secret, record.dice.salt or ""),
            stunts_of(record.rulings),
        )
    except (LookupError, ValueError, AttributeError, AssertionError):
        audit.fault(f"{where} cannot be replayed: its orders do not fit the state before it.", file)
        return
    audit.replayed += 1
    # These two come from the calendar and the thread, not from the rules.
    state = msgspec.structs.replace(outcome.state, deadline=record.state.deadline, missed=record.state.missed)
    replayed = {
        "rolls": as_stored(outcome.rolls),
        "events": as_stored(outcome.events),
        "state": as_stored(state),
    }
    written = _outcome(folder.written(turn))
    if replayed == written:
        return
    known = {*_fields(written), *_fields(_outcome(folder.written(turn - 1)))}
    for part in replayed:
        if _only(known, replayed[part], f"/{part}") != _only(known, written[part], f"/{part}"):
            audit.fault(f"{where}: a replay of its orders does not give the recorded {part}.", file)


def _outcome(record: dict[str, Any]) -> dict[str, Any]:
    return {
        "rolls": record["dice"].get("rolls", []),
        "events": record.get("events", []),
        "state": record["state"],
    }


def _fields(value: Any, path: str = "") -> Iterator[str]:
    """Every field that plain data has anywhere, such as /state/units/fuel."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield (field := _field(path, value, name))
            yield from _fields(item, field)
    elif isinstance(value, list):
        for item in value:
            yield from _fields(item, path)


def _only(known: set[str], value: Any, path: str) -> Any:
    """Without the fields that came after the record's release. One that was merely cut out is still known."""
    if isinstance(value, dict):
        fields = ((name, _field(path, value, name)) for name in value)
        return {name: _only(known, value[name], field) for name, field in fields if field in known}
    return [_only(known, item, path) for item in value] if isinstance(value, list) else value


def _field(path: str, holder: dict[str, Any], name: str) -> str:
    return f"{path}/{holder['type']}.{name}" if "type" in holder else f"{path}/{name}"


def _verify_open_turn(audit: Audit, folder: MatchFolder) -> None:
    """The state file names the last record, which no later record vouches for."""
    try:
        turn = turn_of(folder, load_settings(folder.root))
    except InputError as error:
        audit.problems += error.problems
        return
    if not folder.path(STATE).exists():
        audit.skip(
            f"It is missing, so nothing vouches for turn {turn.number - 1}'s record.",
            folder.file(STATE),
        )
    if turn.state.result is None and turn.find_secret() is None:
        audit.skip(f"The secret of turn {turn.number}, not yet played, is not in this copy.", folder.file())
