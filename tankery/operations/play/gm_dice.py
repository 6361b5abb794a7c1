"""The GM's own rolls. They come from the open turn's secret, so they can be audited and never re-rolled."""

import re

from tankery.records.problems import InputError
from tankery.rules.dice import keyed_roll
from tankery.store.salt import GM_SALT

MOST_DICE, MOST_SIDES = 100, 1000
_DICE = re.compile(r"([0-9]{0,9})d([0-9]{1,9}|%)([+-][0-9]{1,6})?")


def gm_roll(secret: bytes, number: int, dice: str) -> tuple[str, str]:
    """The turn's nth such roll, counted from 1: the dice as printed, and what they came to."""
    found = _DICE.fullmatch("".join(dice.lower().split()))
    if not found:
        raise InputError(f'"{dice}" is not a roll. Write it like d6, 2d10 or 3d6+1.')
    count, bonus = int(found[1] or 1), int(found[3] or 0)
    sides = 100 if found[2] == "%" else int(found[2])
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise InputError(f"A roll takes 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides.")
    faces = [keyed_roll(secret, GM_SALT, f"gm/{number}/{die}", sides) for die in range(1, count + 1)]
    parts = " + ".join(map(str, faces)) + (f" {'+' if bonus > 0 else '-'} {abs(bonus)}" if bonus else "")
    total = f"{parts} = {sum(faces) + bonus}" if count > 1 or bonus else parts
    return f"{count}d{sides}{f'{bonus:+}' if bonus else ''}", total
