"""Reading a match's folder. Nothing here writes, so nothing here needs the lock."""

import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import DecodeError, Raw, Struct, json, structs

from tankery.campaign.paths import inside, match_names
from tankery.records.base import FORMAT, Fixed
from tankery.records.events import Event, read_events
from tankery.records.ground import BY_SYMBOL
from tankery.records.problems import InputError, fault
from tankery.records.state import Result, State
from tankery.records.turn import Record
from tankery.store import stored
from tankery.text.shell import argument

RECORD = "record.json"
STORY = "story.json"
WITHDRAWAL = "undo.json"
WITHHELD = (
    "This is a public copy, which has only its reports and maps, in the turns folder. "
    "Its records hold secrets until the match ends."
)
_TURN = re.compile("[0-9]{3}")
_UNDONE = re.compile("([0-9]{3})-([0-9]{1,4})")


class Kept(NamedTuple):
    """A record, with the digest by which the next record and the state file name it."""

    record: Record
    digest: str


class Withdrawal(Fixed, frozen=True, kw_only=True):
    """Why and when a turn was taken back."""

    format: int = FORMAT
    why: str | None = None
    when: datetime | None = None


class Story(Fixed, frozen=True, kw_only=True):
    """The GM's words for a turn, written after it. They lie beside the record, which never changes."""

    format: int = FORMAT
    story: str | None = None
    headline: str | None = None


class _Tagged(Struct):
    type: str


class _Happened(Struct):
    events: list[Raw] = []


class _Callsign(Struct):
    name: str
    aliases: tuple[str, ...] = ()


class _Standing(Struct):
    name: str
    units: list[_Callsign]
    deadline: datetime | None = None
    result: Result | None = None


class Glance(Struct):
    """The little of a record that other matches and later turns need. It is quick to read."""

    turn: int
    state: _Standing
    seen: dict[str, str] = {}
    newest: datetime | None = None


class MatchFolder(Fixed, frozen=True):
    root: Path  # the campaign's
    name: str

    def file(self, *parts: str) -> str:
        """A place in this folder, as messages name it."""
        return "/".join(("matches", self.name, *parts))

    def path(self, *parts: str) -> Path:
        """The same place on disk. A link that leaves the campaign is refused."""
        return inside(self.root, self.file(*parts))

    def turn_folder(self, turn: int) -> Path:
        return self.path(turn_place(turn))

    def turns(self) -> list[int]:
        """Those that stand, from 0, which opens the match. Empty until it has started."""
        turns = sorted(int(name) for name in self._names("turns") if _TURN.fullmatch(name))
        while turns and not self._names(turn_place(turns[-1])):  # a sync makes the folder before its files
            turns.pop()
        return turns

    def withheld(self) -> bool:
        """Whether this is a public backup's copy of a match that still keeps secrets."""
        if self.path("match.yaml").exists() or not (turns := self.turns()):
            return False
        return not any(self.path(turn_place(turn), RECORD).exists() for turn in turns)

    def last_turn(self) -> int | None:
        return max(self.turns(), default=None)

    def undone(self, turn: int | None = None) -> list[tuple[int, int]]:
        """The turn and revision of each that was taken back, oldest first."""
        found = filter(None, map(_UNDONE.fullmatch, self._names("undone")))
        places = sorted((int(one[1]), int(one[2])) for one in found if turn in (None, int(one[1])))
        return [place for place in places if self._names(turn_place(*place))]

    def record(self, turn: int, undone: int | None = None) -> Record:
        """The turn that stands, or the given revision of it that was taken back."""
        return self._decoded(self._read(turn, undone), turn, undone)

    def kept(self, turn: int, undone: int | None = None) -> Kept:
        data = self._read(turn, undone)
        return Kept(self._decoded(data, turn, undone), stored.digest(data))

    def _decoded(self, data: bytes, turn: int, undone: int | None) -> Record:
        record = stored.decode(data, Record, self.record_file(turn, undone))
        place = turn_place(turn, undone), STORY
        if not self.path(*place).is_file():
            return record
        told = stored.decode(
            stored.read_bytes(self.path(*place), self.file(*place)), Story, self.file(*place)
        )
        return structs.replace(record, story=told.story, headline=told.headline)

    def past(self, record: Record, kinds: Iterable[type[Event]]) -> list[tuple[Event, ...]] | None:
        """Some of the core's events of each turn before one, if its record has no memory of them.

        A damaged record must not stop a turn.
        """
        if record.past is not None:
            return None
        tags, tagged = {kind.__struct_config__.tag for kind in kinds}, json.Decoder(_Tagged)
        try:
            turns = (
                json.decode(self._read(number, None), type=_Happened).events for number in range(record.turn)
            )
            return [
                read_events([json.decode(one) for one in events if tagged.decode(one).type in tags])
                for events in turns
            ]
        except (InputError, DecodeError, UnicodeError, RecursionError):
            return None

    def written(self, turn: int) -> dict[str, Any]:
        """A sound record as its file has it, without the defaults of fields that were added since."""
        return json.decode(self._read(turn, None), type=dict[str, Any])

    def report(self, turn: int) -> list[str]:
        """The public posts, as they lie in the turn's folder."""
        names = [name for name in self._names(turn_place(turn)) if re.fullmatch(r"report.*\.txt", name)]
        paths = (
            self.path(turn_place(turn), name) for name in sorted(names, key=lambda name: (len(name), name))
        )
        return [path.read_text("utf-8", "replace").rstrip() for path in paths if path.is_file()]

    def glance(self, turn: int) -> Glance:
        return stored.decode(self._read(turn, None), Glance, self.record_file(turn))

    def last(self) -> Kept:
        turn = self.last_turn()
        if turn is None:
            raise InputError(
                f'The match "{self.name}" has not started. Run `tankery start --match {argument(self.name)}`.'
            )
        last = self.kept(turn)
        if not _hangs_together(last.record, turn):
            raise fault("This record has been changed. Put it back from a backup.", self.record_file(turn))
        return last

    def before(self, record: Record) -> State | None:
        """The state that a turn began from, with the GM's edits."""
        return record.edited or (self.record(record.turn - 1).state if record.turn else None)

    def withdrawal(self, turn: int, revision: int) -> Withdrawal:
        place = turn_place(turn, revision), WITHDRAWAL
        if not self.path(*place).is_file():
            return Withdrawal()
        file = self.file(*place)
        return stored.decode(stored.read_bytes(self.path(*place), file), Withdrawal, file)

    def record_file(self, turn: int, undone: int | None = None) -> str:
        return self.file(turn_place(turn, undone), RECORD)

    def _read(self, turn: int, undone: int | None) -> bytes:
        path, file = self.path(turn_place(turn, undone), RECORD), self.record_file(turn, undone)
        if not path.is_file() and self.withheld():
            raise fault(WITHHELD, self.file())
        if not path.is_file():
            raise fault(
                "This file is missing. If the campaign is being copied or synced, let that finish. If this "
                f"turn was never played, delete the folder {path.parent.name}. "
                "Otherwise put it back from a backup.",
                file,
            )
        return stored.read_bytes(path, file)

    def _names(self, folder: str) -> list[str]:
        path = self.path(folder)
        return [entry.name for entry in path.iterdir()] if path.is_dir() else []


def _hangs_together(record: Record, turn: int) -> bool:
    """What every command takes for granted. `verify` is the full audit."""
    state, rows = record.state, record.state.map.terrain
    if len(set(map(len, rows))) != 1 or not BY_SYMBOL.keys() >= set("".join(rows)):
        return False
    teams = {team.name for team in state.teams}
    placed = all(unit.at in state.map and unit.team in teams for unit in state.units)
    return placed and bool(state.units) and record.turn == state.turn == turn


def turn_place(turn: int, undone: int | None = None) -> str:
    return f"turns/{turn:03}" if undone is None else f"undone/{turn:03}-{undone}"


def match_folders(root: Path) -> list[MatchFolder]:
    """Every match of a campaign, started or not, by name."""
    folders = [MatchFolder(root, name) for name in match_names(root)]
    return [
        folder for folder in folders if folder.path("match.yaml").is_file() or folder.path("turns").is_dir()
    ]


def started_matches(root: Path) -> list[MatchFolder]:
    return [folder for folder in match_folders(root) if folder.turns() and not folder.withheld()]


def refuse_if_copied(folder: MatchFolder, record: Record) -> None:
    """Two matches must not share a secret: the first to reveal it would foretell the other's dice."""
    if record.state.match == folder.name:
        return
    started = bool(folder.turns())
    promised = folder.record(0).dice.next_commitment if started else None
    others = (other for other in started_matches(folder.root) if other != folder)
    if not started or any(other.record(0).dice.next_commitment == promised for other in others):
        raise fault(
            f'This is a copy of the match "{record.state.match}", and would share its dice and its reports\' '
            "marker. To play it as a match of its own, delete everything in this folder but match.yaml, "
            f"then run `tankery start --match {argument(folder.name)}`.",
            folder.file(),
        )
