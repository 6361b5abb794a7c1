"""A season's brackets as one PNG."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from tankery.render.map.lettering import Fonts
from tankery.seasons.bracket import Bracket, Tie, brackets
from tankery.seasons.fixtures import Seat
from tankery.seasons.season import Season

_PAPER, _INK, _FAINT, _RULE = "#f6f3ea", "#23272b", "#6b7075", "#a9a89f"
_PLATE, _WON, _GOLD = "#ffffff", "#dcebd5", "#f3d577"
_MARGIN, _HEAD, _ROW = 28, 52, 24
_PLATE_WIDTH, _PLATE_HEIGHT, _STEP = 208, 30, 240


def draw_bracket(season: Season, font: Path | None = None) -> bytes | None:
    """None for a season without a knock-out."""
    parts = brackets(season)
    if not parts:
        return None
    columns = max(bracket.ties[-1].column for bracket in parts) + 1
    height = sum(_height(bracket) for bracket in parts) + _HEAD + _MARGIN
    sheet = _Sheet(season, Fonts(font), (2 * _MARGIN + columns * _STEP + _PLATE_WIDTH, height))
    title = season.title if sheet.fonts.can_write(season.title) else season.name
    sheet.write(_MARGIN, _MARGIN + 6, title, 24, _INK, sheet.image.width - 2 * _MARGIN)
    top = _HEAD + 12
    for bracket in parts:
        sheet.bracket(bracket, top)
        top += _height(bracket)
    png = io.BytesIO()
    sheet.image.save(png, "PNG")
    return png.getvalue()


def _height(bracket: Bracket) -> int:
    return _HEAD + bracket.rows * _ROW + 16


class _Sheet:
    def __init__(self, season: Season, fonts: Fonts, size: tuple[int, int]) -> None:
        self.season, self.fonts = season, fonts
        self.image = Image.new("RGB", size, _PAPER)
        self.pen = ImageDraw.Draw(self.image)

    def write(self, x: float, y: int, text: str, size: int, colour: str, room: int = _PLATE_WIDTH) -> None:
        while self.fonts.width(text, size) > room:
            text = text[:-2].rstrip() + "…"
        stencil = self.fonts.stencil(text, size)
        self.image.paste(colour, (round(x), y - stencil.height // 2), stencil)

    def bracket(self, bracket: Bracket, top: int) -> None:
        for column, stage in bracket.stages.items():
            self.write(_MARGIN + column * _STEP, top + 16, stage, 14, _FAINT)
        top += _HEAD
        for tie in bracket.ties:
            self._tie(tie, top)
        last = bracket.ties[-1]
        if self.season.champion and last.fixture == self.season.final:
            x, y = _MARGIN + (last.column + 1) * _STEP, top + last.middle * _ROW
            self.pen.line([(x - (_STEP - _PLATE_WIDTH) // 2, y), (x, y)], _RULE, 2)
            self._plate(x, y, Seat(self.season.champion), _GOLD, _INK)
            self.write(x, y - _PLATE_HEIGHT + 2, "Champion", 14, _FAINT)

    def _tie(self, tie: Tie, top: int) -> None:
        fixture, x = tie.fixture, _MARGIN + tie.column * _STEP
        joint = (_STEP + _PLATE_WIDTH) // 2
        self.pen.line([(x + joint, top + row * _ROW) for row in tie.rows], _RULE, 2)
        for seat, row, feeder in zip(fixture.seats, tie.rows, tie.feeders, strict=True):
            y = top + row * _ROW
            start = _MARGIN + feeder.column * _STEP + joint if feeder else x
            self.pen.line([(start, y), (x + joint, y)], _RULE, 2)
            won = seat.team is not None and seat.team == fixture.winner
            alive = won or (seat.team in fixture.teams and not fixture.settled)
            self._plate(x, y, seat, _WON if won else _PLATE, _INK if alive else _FAINT)
            if seat.team in fixture.knockouts:
                score = str(fixture.knockouts[seat.team or ""])
                self.write(x + _PLATE_WIDTH - 8 - self.fonts.width(score, 14), y, score, 14, _INK)
        words = f"{fixture.how}, {fixture.id}" if fixture.how in ("walkover", "forfeit") else fixture.id
        self.write(x + joint - 8 - self.fonts.width(words, 11), top + tie.middle * _ROW, words, 11, _FAINT)

    def _plate(self, x: int, y: int, seat: Seat, fill: str, ink: str) -> None:
        half = _PLATE_HEIGHT // 2
        self.pen.rounded_rectangle((x, y - half, x + _PLATE_WIDTH, y + half), 5, fill, _RULE)
        name = seat.caption
        if seat.team:
            seed = str(self.season.plan.entrants.index(seat.team) + 1)
            self.write(x + 12 - self.fonts.width(seed, 11) / 2, y, seed, 11, _FAINT)
            name = name if self.fonts.can_write(name) else f"Seed {seed}"
        self.write(x + 24, y, name, 14, ink, _PLATE_WIDTH - 46)
