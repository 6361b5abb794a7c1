"""Names that must differ from each other once case, accents and punctuation are set aside."""

import unicodedata
from collections.abc import Collection

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.scalars import quoted
from tankery.records import limits
from tankery.text.names import did_you_mean, find, fold


def tidy(name: str) -> str:
    """With single spaces, and accents stored as a forum sends them."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def known_name(document: Document, at: At, kind: str, name: str, names: Collection[str]) -> str:
    """The name as it is spelt among `names`, or reported."""
    found = name if name in names else find(name, names)
    if found is None:
        advice = did_you_mean(name, names) or (
            f" The choices are: {', '.join(names)}." if 0 < len(names) < 9 else ""
        )
        document.fault(at, f"There is no {kind} {quoted(name)}.{advice}")
    return found or name


def check_title(document: Document, name: str) -> None:
    """Of a campaign or a match. One that is already being played under a longer name goes on."""
    if len(tidy(name)) > limits.NAME_LENGTH:
        document.fault(
            ("name",), f"{quoted(name)} is over the limit of {limits.NAME_LENGTH} letters for a name."
        )


class Names:
    """The names taken so far, of one kind."""

    def __init__(self, document: Document, kind: str) -> None:
        self.document = document
        self.kind = kind
        self.taken: dict[str, tuple[str, At]] = {}

    def claim(self, name: str, at: At, advice: str = "Rename one of them.") -> bool:
        """Reports a name that cannot be had."""
        if len(name) > limits.NAME_LENGTH:
            self.document.fault(
                at, f"{quoted(name)} is over the limit of {limits.NAME_LENGTH} letters for a name."
            )
        elif not name.strip():
            self.document.fault(at, f"This {self.kind} is empty.")
        elif fold(name) in self.taken:
            other, place = self.taken[fold(name)]
            alike = "is also" if other == name else f"cannot be told apart from {quoted(other)}"
            message = f"The {self.kind} {quoted(name)} {alike} on line {self.document.line(*place)}. {advice}"
            self.document.fault(at, message)
        else:
            self.taken[fold(name)] = name, at
            return True
        return False
