"""A turn processor for play-by-forum tank games.

The names in `__all__` are the public interface. Every module below this one is internal.
"""

from typing import TYPE_CHECKING, Any

from tankery.records.problems import InputError, Problem, StoreError, TankeryError

if TYPE_CHECKING:
    from tankery._api import Match

__all__ = ["InputError", "Match", "Problem", "StoreError", "TankeryError"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        # On first use, since the command line starts through this module and must start quickly.
        if name == "Match":
            from tankery._api import Match

            return Match
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
