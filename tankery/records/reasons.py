"""Why a unit did not move, shoot or do a job. Records keep the values; the templates put them into words."""

from enum import StrEnum


class Why(StrEnum):
    """The core's reasons. A rule module names its own beside the rules that give them."""

    OUT = "out"
    ON_FIRE = "on fire"

    NO_DRIVER = "no driver"
    OUT_OF_FUEL = "out of fuel"
    FUEL_TANK_BURST = "fuel tank burst"
    TRACKS_SHOT_OFF = "tracks shot off"
    TRACKS_DAMAGED = "tracks damaged"
    TRACKS_DESTROYED = "tracks destroyed"
    TRACKS_WRECKED = "tracks wrecked"
    OUT_OF_REACH = "out of reach"
    NO_WAY = "no way"
    BLOCKED = "blocked"
    LOST_FROM_SIGHT = "lost from sight"  # this and the next are all that a side is told of an enemy's move
    CAME_INTO_SIGHT = "came into sight"

    NO_GUNNER = "no gunner"
    NO_GUN = "no gun"
    GUN_DAMAGED = "gun damaged"
    GUN_DESTROYED = "gun destroyed"
    NO_AMMUNITION = "no ammunition"
    RESCUING = "rescuing"
    NO_TARGET = "no target"
    NOT_IN_SIGHT = "not in sight"
    NO_SPOTTER = "no spotter"
    ALREADY_OUT = "already out"
    OUT_OF_ARC = "out of arc"
    OUT_OF_RANGE = "out of range"
    TOO_CLOSE = "too close"
    NO_INDIRECT_FIRE = "no indirect fire"
    SAVING_ROUNDS = "saving rounds"
    HOLDING_FIRE = "holding fire"  # a condition of the order was not met

    BUSY = "busy"  # with an action or a stunt
    STOPPED = "stopped"  # by an event on its way
    NOT_MOVING = "not moving"
    WRONG_RANGE = "wrong range"
    NOT_ALLOWED = "not allowed"  # some other condition of an action was not met
    NO_USES_LEFT = "no uses left"

    NOT_ADJACENT = "not adjacent"
    NOT_HALTED = "not halted"
    NOT_ON_ITS_LEVEL = "not on its level"
    NOTHING_TO_MEND = "nothing to mend"
    NOBODY_FREE = "nobody free"
    NOBODY_ABLE = "nobody able"
