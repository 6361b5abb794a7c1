"""The dice proof, in the exact lines that `tankery verify` reads back from a pasted report."""

import json
import re
from typing import Any

from tankery.records.turn import DiceProof, Record
from tankery.render import markup
from tankery.store.salt import posts_digest

_LONGEST_LIST = 8000  # characters of posts that a report repeats
_FRAGILE = re.compile(r"[\[\]&<]|(?<= ) ")  # what a forum or a browser may change, even in a code block


def proof_of(record: Record) -> dict[str, Any]:
    """Ready for a template: unlike a player's words, its first line has to read as the head of a proof."""
    proof: dict[str, Any] = markup.protect(_proof(record.dice))
    proof["lines"].insert(0, f"Dice of {markup.protect(record.state.match)} turn {record.turn}")
    return proof


def _proof(dice: DiceProof) -> dict[str, Any]:
    values = {"Commitment": dice.commitment, "Secret": dice.secret, "Salt": dice.salt}
    if dice.public_value is not None and dice.secret:
        values |= {
            "Posts digest": posts_digest(dice.salted),
            "Public value": _quoted(dice.public_value)[1:-1],
        }
    values["Next commitment"] = dice.next_commitment
    rolls = [f"{roll.key} d{roll.sides} = {roll.value}" for roll in dice.rolls] if dice.secret else []
    salted = dice.salted if dice.secret else ()
    posts = ",\n".join(f"[{','.join(map(_quoted, post))}]" for post in salted)
    return {
        "revealed": dice.secret is not None,
        "lines": [
            *(f"{label}: {value}" for label, value in values.items() if value is not None),
            *rolls,
            "End of dice",
        ],
        "posts": f"[{posts}]".splitlines() if 0 < len(posts) <= _LONGEST_LIST else [],
        "sources": [post[:2] for post in salted],
    }


def _quoted(text: str) -> str:
    """A JSON string that survives being posted and copied."""
    quoted = _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text))
    quoted = re.sub(r"(?<=^\") | (?=\"$)", r"\\u0020", quoted).replace("\x7f", "\\u007f")
    return quoted.replace(" ", "\\u0020") if markup.poses_as_ours(text) else quoted
