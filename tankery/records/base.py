"""The two bases of every record, and the version of the stored format."""

from typing import Annotated, Any

from msgspec import Meta, Struct, json

FORMAT = 1

Count = Annotated[int, Meta(ge=0, le=99)]


class Fixed(Struct, frozen=True, forbid_unknown_fields=True):
    """A record that never changes, so copies of a match may share it."""


class Changing(Struct, forbid_unknown_fields=True):
    """A record that a turn changes."""


def as_stored(value: object) -> Any:
    """Plain data that equals what a saved match loads. `to_builtins` would leave tuples as tuples."""
    return json.decode(json.encode(value))
