"""The terms in which a rule system tells the path finder what is legal."""

from typing import Literal, NamedTuple

from msgspec import Struct

# The cost of one tile. Every fraction that the rules use divides it, so sums are exact.
TILE = 48
RIGHT_ANGLE = 2  # turns are counted in eighths of a circle

Mode = Literal["forward", "reverse", "sidestep"]


class Toll(NamedTuple):
    """What one step asks of a vehicle."""

    cost: int = TILE
    risky: bool = False  # calls for a roll
    climb: bool = False
    obstacle: bool = False  # takes an action besides the move


class Gear(Struct, frozen=True):
    """One way to spend a move. With no allowance it is a halt, on which only `swing` counts."""

    allowance: int = 0
    mode: Mode = "forward"
    swing: int = 0  # eighths that it may turn for nothing, at any points of the move
    finish: int = 0  # more of them, after the last step
    pivot_cost: int | None = None  # of each right angle turned before setting off
    turn: int = 0  # eighths in a turn that is paid for
    turn_cost: int = 0  # also that of a sidestep
    first_run: int = 0  # tiles to go straight before the first such turn
    run: int = 0  # and between two
    sidestep: int = 0  # tiles that it may go sideways in place of such a turn
    opening: int = 0  # eighths from its facing to the side to which it must step first
    leaps: bool = False  # it must climb, and pays nothing more for that
    clambers: bool = False  # it may cross obstacles
    forfeits: str | None = None  # why it costs the shot
    last_resort: bool = False  # not to be used unless it arrives
