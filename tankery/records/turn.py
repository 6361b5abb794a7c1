"""The record of a turn: everything that went in and came out. Reports render from it alone."""

from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from tankery.records import house_events  # noqa: F401 (a record's events are read by their types)
from tankery.records.base import FORMAT, Changing, Fixed
from tankery.records.effects import Stunt
from tankery.records.events import Event
from tankery.records.orders import Order, Unused
from tankery.records.posts import Post
from tankery.records.problems import Problem
from tankery.records.state import State

if TYPE_CHECKING:
    Events = tuple[Event, ...]
else:  # which types there are depends on the match's modules, so the store gives them theirs
    Events = tuple[Any, ...]

REHEARSAL = "rehearsal"  # the dice scheme of a dry run


class Roll(Fixed, frozen=True):
    key: str
    sides: int
    value: int
    event: int | None = None


class DiceProof(Fixed, frozen=True):
    scheme: str
    commitment: str | None  # None, like the secret and salt, in the record that opens a match
    secret: str | None
    salt: str | None
    next_commitment: str
    rolls: tuple[Roll, ...] = ()
    public_value: str | None = None  # what `--salt` mixed in
    salted: tuple[tuple[str, str, str], ...] = ()  # id, author and text of the posts in the salt


class Ruling(Fixed, frozen=True):
    kind: Literal[
        "order",
        "admit",
        "ignore",
        "deadline",
        "roll",
        "edit",
        "player",
        "force",
        "secret",
        "undo",
        "stunt",
        "effect",
    ]
    text: str  # the order, the post's id, the time, the dice, or what was edited
    why: str | None = None
    before: str | None = None
    after: str | None = None  # also what a GM's roll came to
    unit: str | None = None  # under fog, only that unit's side is told
    team: str | None = None  # under fog, only this team is told
    stunt: Stunt | None = None  # what the turn is to carry out


class Correction(Fixed, frozen=True):
    """How a turn that was taken back and played again differs."""

    why: str | None = None
    changes: tuple[Ruling, ...] = ()


class Memory(Changing, omit_defaults=True):
    """What the story keeps of the turns so far, by unit, so that no turn need read them all again."""

    misses: dict[str, dict[str, int]] = {}  # running, of each of its gunners
    kills: dict[str, dict[str, int]] = {}
    glances: dict[str, int] = {}
    hit_on: dict[str, dict[str, int]] = {}  # the turn on which it first hit each enemy
    last_hit: dict[str, tuple[str, str]] = {}  # the unit and the gunner that last hit it
    harmed_by: dict[str, str | None] = {}
    victims: dict[str, dict[str, int]] = {}  # with the turn on which each fell


class Record(Fixed, frozen=True, kw_only=True):
    format: int = FORMAT
    rules_version: int
    turn: int
    revision: int = 1
    previous: str | None = None  # digest of the record before
    resolved: datetime
    deadline: datetime | None = None  # that this turn's orders had; the state has the next
    seen: dict[str, str] = {}  # digest of every post seen, by id
    newest: datetime | None = None  # the time of the latest post that this turn or an earlier one saw
    posts: tuple[Post, ...] = ()  # those used
    orders: tuple[Order, ...] = ()
    unused: tuple[Unused, ...] = ()  # the words of those posts that went into no order
    rulings: tuple[Ruling, ...] = ()
    notes: tuple[Problem, ...] = ()
    correction: Correction | None = None
    story: str | None = None  # the GM's own BBCode
    headline: str | None = None  # the GM's own, in plain text
    past: dict[str, Memory] | None = None  # before this turn: all of it under "", and under fog each side's
    map_url: str | None = None
    dice: DiceProof
    events: Events = ()
    edited: State | None = None  # the state that the turn began from, if the GM had changed it
    state: State
