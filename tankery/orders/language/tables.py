"""A table's rows as labelled fields: under "Move | Fire", "E5 | none" is "move E5, fire none"."""

import re

from msgspec import structs

from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.text.lines import Line

_GAP = re.compile(r"\t|  +")
_HEADINGS = c.FIELDS | {
    "my tank",
    "all",
    "from",
    "to",
    "at",
    "orders",
    "stranger",
    "go",
    "someone",
    "because",
    "question",
}


class Table:
    def __init__(self) -> None:
        self._header: list[Term | None] = []
        self._units: list[Term | None] = []  # of a table that gives each unit a column

    def _by_column(self, cells: list[list[Term]]) -> list[Term]:
        row: list[Term] = []
        for unit, cell in zip(self._units, cells, strict=False):
            if unit and cell and [term.meaning for term in cell] != ["colon"]:
                start, end = cell[0].start, cell[-1].end
                label = (
                    []
                    if cell[0].meaning in c.VERBS - {"hold"}
                    else [structs.replace(cells[0][0], label=True)]
                )
                heads = [structs.replace(term, start=start, end=start, bold=False) for term in (unit, *label)]
                row += [*heads, *cell, Term("stop", start=end, end=end)]
        return row

    def labelled(self, line: Line, terms: list[Term]) -> list[Term]:
        cells = _cells(line, terms)
        if self._units and len(cells) >= len(self._units) and cells[0] and cells[0][0].meaning in c.FIELDS:
            return self._by_column(cells)
        named = [cell[0] if len(cell) == 1 and cell[0].meaning == "unit" else None for cell in cells]
        if all(named) and line.text.startswith(("  ", "\t")):
            cells, named = [[], *cells], [None, *named]  # the corner is left blank
        self._units = (
            named
            if sum(map(bool, named)) > 1
            and not any(cells[at] and not unit for at, unit in enumerate(named) if at)
            and not named[0]
            else []
        )
        if self._units:
            return []
        if _is_header(cells):
            self._header = [
                next((t for t in cell if t.meaning in c.FIELDS | {"from"}), None) for cell in cells
            ]
            return []
        if len(cells) != len(self._header):
            self._header = self._header if terms else []
            return terms
        row: list[Term] = []
        columns = list(zip(self._header, cells, strict=True))
        # The unit's own column comes first, wherever it stands.
        for label, cell in sorted(
            columns,
            key=lambda column: column[0] is not None or not column[1] or column[1][0].meaning != "unit",
        ):
            end = cell[-1].end if cell else row[-1].end if row else 0
            said = [term for term in cell if term.meaning != "colon" or len(cell) > 1]
            if label and said and said[0].meaning not in c.VERBS - {"hold"}:
                row.append(
                    structs.replace(label, label=True, bold=False, start=said[0].start, end=said[0].end)
                )
            row += [*said, Term("|", start=end, end=end)]
        return row


def _cells(line: Line, terms: list[Term]) -> list[list[Term]]:
    cells: list[list[Term]] = [[]]
    ruled = any(term.meaning == "|" for term in terms)
    end = None
    for term in terms:
        if term.meaning == "|" or (not ruled and end is not None and _GAP.search(line.text, end, term.start)):
            cells.append([])
        if term.meaning != "|":
            cells[-1].append(term)
        end = term.end
    return cells


def _is_header(cells: list[list[Term]]) -> bool:
    meanings = [term.meaning for cell in cells for term in cell if term.meaning not in c.SLIGHT | {"colon"}]
    return len(cells) > 1 and _HEADINGS.issuperset(meanings) and not c.FIELDS.isdisjoint(meanings)
