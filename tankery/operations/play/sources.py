"""What the GM names as a turn's posts: files, addresses, or the match's own thread."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tankery.forums.inputs import gather, is_address
from tankery.operations.play.thread import Pages


def pages_from(root: Path, match: str | None, files: Sequence[str], fetch: bool = False, **how: Any) -> Pages:
    """`how` is the rest of `Pages`. Without an address or `fetch`, nothing goes online."""
    if fetch or any(map(is_address, files)):
        from tankery.operations.online.fetch import gather_for_turn

        return Pages(gather_for_turn(root, match, files, fetch, how.get("since")), **how)
    return Pages(gather(files) if files else (), **how)
