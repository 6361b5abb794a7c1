"""The digest by which players can tell that a secret event was written before the match."""

import hashlib
import json
from typing import Any

from msgspec import to_builtins

from tankery.records.effects import Trigger
from tankery.records.state import State

_LEFT_OUT = ("secret", "id", "model", "crew")  # the last three are filled in from the campaign


def sealed_text(event: Trigger) -> str:
    """In plain ASCII, which no forum alters."""
    return json.dumps(_written(to_builtins(event)), sort_keys=True)


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _written(item) for key, item in value.items() if key not in _LEFT_OUT and item != {}}
    return [_written(item) for item in value] if isinstance(value, list | tuple) else value


def digest_of(event: Trigger) -> str:
    return hashlib.sha256(sealed_text(event).encode()).hexdigest()


def digests(state: State) -> list[str]:
    """Sorted, so that their order tells nothing."""
    return sorted(digest_of(event) for event in state.events if event.secret)
