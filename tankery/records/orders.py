"""What a unit has been told to do."""

from typing import Literal

from tankery.records.base import Fixed
from tankery.records.conditions import Condition
from tankery.records.grid import Facing, Tile

AT_WILL = "*"
Origin = Literal["posted", "standing", "default", "ruling"]


class Task(Fixed, frozen=True):
    """A job for the crew, or a rule module's own order.

    The core knows: `repair` (what: tracks, gun, fuel, turret or none), `firefight` (who), `take post`
    (who; what: the post), `rescue` (unit), `first aid` (who, unit: both optional), `bail out`,
    `surrender`, and `flag` while deploying.
    """

    kind: str
    who: str | None = None  # a crew member's name
    what: str | None = None
    unit: str | None = None


class Intent(Fixed, frozen=True):
    """A position or target that a player described, and what it was taken to be."""

    words: str
    to: Tile | None = None
    targets: tuple[str, ...] = ()


class Order(Fixed, frozen=True):
    unit: str
    origin: Origin = "default"
    to: Tile | None = None  # the tile asked for, reached or not
    via: tuple[Tile, ...] = ()
    reverse: bool = False
    face: Facing | None = None
    face_unit: str | None = None
    targets: tuple[str, ...] | None = None  # in order of choice; empty is hold fire, None is not said
    ammo: str | None = None
    indirect: bool = False
    circle: str | None = None
    tasks: tuple[Task, ...] = ()
    sources: tuple[str, ...] = ()  # ids of the posts that it came from
    words: tuple[str, ...] = ()  # what the player wrote
    repeat: str | None = None  # text that gives this order again, for "same as last turn"
    standing: str | None = None  # text of a new standing order; empty cancels the old one
    by_bot: bool = False
    only_if: tuple[Condition, ...] = ()  # all must hold of a shot; a target that fails one is passed over
    only: bool = False  # at nobody but those it names, even for a crew with sense
    intents: tuple[Intent, ...] = ()

    def leaves(self, tile: Tile) -> bool:
        """Whether it sends a unit that is on this tile anywhere."""
        return bool(self.via) or self.to not in (None, tile)

    def task(self, kind: str) -> Task | None:
        for task in self.tasks:
            if task.kind == kind:
                return task
        return None


class Unused(Fixed, frozen=True):
    """Words of a post that went into no order."""

    post: str
    author: str | None
    text: str
    # A request is something to do that the rules lack. A change may alter an order, and raises a question.
    kind: Literal["talk", "request", "change"]
    unit: str | None = None  # that a request is for, where the post shows it
    team: str | None = None  # the only side that may see it under fog; None is the GM alone
    start: int = 0  # in the post's plain text


class Phrase(Fixed, frozen=True):
    """How players give one of a rule module's orders. The reader turns it into a task."""

    kind: str
    says: tuple[str, ...]  # the first is the one that forms and reports use
    what: str | None = None
    takes: Literal["enemy", "friend", "unit", "number", "facing", "tile"] | None = None
    slot: str | None = None  # a later task in the same slot replaces an earlier; by default its kind
    moves: bool = False  # also a verb of movement, as in "sprint to E5"
    fires: bool = False  # also a verb of shooting, as in "machine-gun Fox"
    everyday: bool = False  # no order without what it takes: "get in Cart", but "get in position"
    on_foot: bool = False  # only men are given this order so; a tank that "runs" just moves
    also: str = ""  # more ways to say it, written as in the reader's word lists: "hit dirt/deck, lie down?"
