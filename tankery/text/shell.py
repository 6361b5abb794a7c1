"""Commands for the GM to paste. They mean the same in sh, PowerShell and cmd."""

import re
import unicodedata

_BARE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_PUNCTUATION = frozenset(" .,:;-_/'()#+=>*?")  # none of these shells acts on them between double quotes


def argument(text: str) -> str:
    """One argument, with only what is known to be safe. Names still match, since they ignore punctuation."""
    kept = "".join(filter(_allowed, " ".join(text.replace("’", "'").split()))).lstrip("- ")
    return kept if _BARE.fullmatch(kept) else f'"{kept}"'


def gm_order(text: str) -> str:
    return f"tankery gm order {argument(text)}"


def _allowed(letter: str) -> bool:
    kind = unicodedata.category(letter)
    if "\u02b0" <= letter <= "\u036f":  # Windows' code pages turn some of these marks into quotes
        return False
    return letter in _PUNCTUATION or kind[0] in "LM" or kind == "Nd" or (kind == "So" and letter >= "\u2600")
