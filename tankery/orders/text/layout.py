"""Tables as labelled fields: under "Move | Fire", "E5 | none" is "move: E5 | fire: none"."""

import re
from collections.abc import Sequence

from tankery.orders.text.scene import Speaker
from tankery.orders.text.words import Word

_GAP = re.compile(r"\t|  +")
_LABELS = {
    **dict.fromkeys(["move", "destination", "to", "go"], "move"),
    **dict.fromkeys(["fire", "target", "shot", "attack"], "target"),
    "face": "facing",
    "load": "ammo",
    "from": "from",
    "via": "via",
    "second choice": "backup",
}
Cells = list[list[Word]]


class Table:
    """Is given each line in turn. The words that it adds take up no room in the line."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._labels: list[str] = []  # of its columns
        self._units: list[Word | None] = []  # of a table that gives each unit a column

    def labelled(self, text: str, words: list[Word]) -> list[Word]:
        cells = _cells(text, words)
        if len(cells) < 2:
            self._labels, self._units = ([], []) if not words else (self._labels, self._units)
            return words
        if not any(word.key.isalnum() for word in words):
            return []  # a rule under the header
        labels = [self._label(cell) for cell in cells]
        if self._units and labels[0] and len(cells) >= len(self._units):
            return self._by_column(labels[0], cells)
        units = [cell[0] if len(cell) == 1 and self._is_unit(cell) else None for cell in cells]
        if all(units) and text.startswith(("  ", "\t")):
            units = [None, *units]  # the corner is left blank
        if not units[0] and sum(map(bool, units)) > 1 and all(units[1 : -1 if not cells[-1] else None]):
            self._units = units
            return []
        if any(labels) and all(
            label or self._is_title(cell) for label, cell in zip(labels, cells, strict=True)
        ):
            self._labels = labels
            return []
        return self._by_row(cells) if len(cells) == len(self._labels) else words

    def _label(self, cell: Sequence[Word]) -> str:
        """What a cell that is no more than a column's title is the title of."""
        cell = [word for word in cell if not word.mark]
        found = (
            [self._speaker.scene.vocabulary.match(cell, at) for at in range(len(cell))]
            if len(cell) < 4
            else []
        )
        labels = (_LABELS.get(match.entry.meaning, "") for match in found if match)
        return next(filter(None, labels), "") if self._is_title(cell) else ""

    def _is_title(self, cell: Sequence[Word]) -> bool:
        names, vocabulary = self._speaker.scene.names, self._speaker.scene.vocabulary
        meanings = (found.entry.meaning for at in range(len(cell)) if (found := vocabulary.match(cell, at)))
        return (
            len(cell) < 4
            and not any(word.key.isdigit() or names.match(cell, at) for at, word in enumerate(cell))
            and {"hold", "none", "hold fire", "fire at will"}.isdisjoint(meanings)
        )

    def _is_unit(self, cell: Sequence[Word]) -> bool:
        found = self._speaker.scene.names.match(cell, 0) if cell else None
        return bool(found and found.name.kind in ("unit", "type", "squad"))

    def _by_row(self, cells: Cells) -> list[Word]:
        row: list[Word] = []
        columns = zip(self._labels, cells, strict=True)
        # The unit's own column comes first, wherever it stands.
        for label, cell in sorted(
            columns, key=lambda column: bool(column[0]) or not self._is_unit(column[1])
        ):
            if any(not word.mark for word in cell):
                row += [*self._titled(label, cell), _added("|", cell[-1].end)]
        return row

    def _by_column(self, label: str, cells: Cells) -> list[Word]:
        row: list[Word] = []
        for unit, cell in zip(self._units, cells, strict=False):
            if unit and any(not word.mark for word in cell):
                name = Word(unit.key, unit.text, cell[0].start, cell[0].start)
                row += [name, _added(":", name.end), *self._titled(label, cell), _added(".", cell[-1].end)]
        return row

    def _titled(self, label: str, cell: list[Word]) -> list[Word]:
        found = self._speaker.scene.vocabulary.match(cell, 0)
        has_verb = found and found.entry.verb and (label == "move" or found.entry.meaning != "hold")
        return (
            cell
            if has_verb or not label
            else [_added(label, cell[0].start), _added(":", cell[0].start), *cell]
        )


def _added(key: str, at: int) -> Word:
    return Word(key, key, at, at, mark=not key.isalpha())


def _cells(text: str, words: list[Word]) -> Cells:
    cells: Cells = [[]]
    ruled = any(word.key == "|" for word in words)
    for before, word in zip([None, *words], words, strict=False):
        if word.key == "|" or (not ruled and before and _GAP.search(text, before.end, word.start)):
            cells.append([])
        if word.key != "|":
            cells[-1].append(word)
    return cells
