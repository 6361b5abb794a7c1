"""The house numbers for men on foot. Either module takes them under its own `rules.options`."""

from typing import Annotated

import msgspec
from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.house import Count, Modifier, Rules
from tankery.records.models import Gun, Millimetres
from tankery.rules.modules import modules_of

Tiles = Annotated[int, Meta(ge=1, le=12)]


class Numbers(Fixed, frozen=True):
    advance: Tiles = 2
    double: Tiles = 4
    awareness: Tiles = 3  # how far from his leader a man may be
    cover: Modifier = 1  # to the difficulty of a shot at a man in woods, ruins or a building
    earthworks: Modifier = 1
    blast: Modifier = -2  # to the injury die of a man next to one who is hit by a shell
    assault_mm: Millimetres = 30
    machine_gun: Gun = Gun(name="machine gun", range=5, bursts=3)  # of armour whose entry names none
    pistol_range: Count = 2  # of a crew that has bailed out
    crews_count: bool = False  # whether such a crew alone keeps its side in the match


_PRINTED = Numbers()
_RUNNING = Numbers(advance=4)  # the soldier rules' own move, which holds without the terrain rules


def numbers(rules: Rules) -> Numbers:
    """Where both modules set one, the one that takes precedence wins."""
    printed = _RUNNING if rules.corrected and "terrain" not in rules.modules else _PRINTED
    if not rules.options:
        return printed
    given = {
        key: value
        for module in reversed(modules_of(rules))
        if module.fields_on_foot
        for key, value in rules.options.get(module.name, {}).items()
        if key in Numbers.__struct_fields__
    }
    return msgspec.convert({"advance": printed.advance} | given, Numbers)
