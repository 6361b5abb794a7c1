"""The two bases of every record, and the version of the stored format."""

from msgspec import Struct

FORMAT = 1


class Fixed(Struct, frozen=True, forbid_unknown_fields=True):
    """A record that never changes, so copies of a match may share it."""


class Changing(Struct, forbid_unknown_fields=True):
    """A record that a turn changes."""
