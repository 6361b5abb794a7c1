"""A map while it is being laid out."""

from tankery.records.state import View
from tankery.render.map.counters import emblem, liveries
from tankery.render.map.shapes import Figure, Label, Shape
from tankery.render.map.sheet import Sheet


class Scene:
    """The layers over the ground, from the bottom up, and what the legend must explain."""

    def __init__(self, view: View, sheet: Sheet) -> None:
        self.view, self.sheet = view, sheet
        self.liveries = liveries(view)
        self.lines: list[Figure] = []
        self.pieces: list[Figure] = []
        self.labels: list[Label] = []
        self.key: dict[str, tuple[Shape, ...]] = {}
        self.notes: list[str] = []  # what found no room on the map, or no letters in the font

    def legend(self) -> list[tuple[str, tuple[Shape, ...]]]:
        """Words, each with its picture if it has one."""
        teams = [(self.team_name(team), emblem(livery)) for team, livery in self.liveries.items()]
        return [*teams, *self.key.items(), *((note, ()) for note in self.notes)]

    def writable(self, text: str, otherwise: str) -> str:
        return text if self.sheet.lettering.can_write(text) else otherwise

    def team_name(self, team: str) -> str:
        return self.writable(team, f"Team {list(self.liveries).index(team) + 1}")
