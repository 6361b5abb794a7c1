"""The two bases of every record, and the version of the stored format."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, json

FORMAT = 1

Count = Annotated[int, Meta(ge=0, le=99)]

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Fixed(Struct, frozen=True, forbid_unknown_fields=True):
    """A record that never changes, so copies of a match may share it."""


class Changing(Struct, forbid_unknown_fields=True):
    """A record that a turn changes."""


class Memo(dict[K, V]):
    """A dict that works out what it lacks. A lookup costs far less than a call to a cached function."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


def as_stored(value: object) -> Any:
    """Plain data that equals what a saved match loads. `to_builtins` would leave tuples as tuples."""
    return json.decode(json.encode(value))
