"""A wish or a shot's condition in words that the grammar lacks, which must not pass for talk or a stunt."""

from typing import Literal

from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.hints import Given
from tankery.orders.discourse.part import SHOOTING, Part, kinds

_LIMITING = kinds("IF UNLESS NOT NONE only until till when moment beyond within than")
_OF_A_SHOT = kinds("NUMBER TILES PLACE TERRAIN TILE ROUND % range distance close side flank rear front")
_OF_A_SHOT |= kinds("armour armor chance odds penetrate pen bounce")
_ON_THE_FIELD = kinds("OWN FRIEND ENEMY FOE FLAG PLACE TERRAIN SEE BESIDE AVOID TILES FIRE")


def missed(left: Left, given: Given, request: bool) -> Literal["condition", "wish"] | None:
    """`request` says that the words would else be listed as one."""
    part, these, beside = left.part, left.part.kinds, left.number in given.sentences
    tale = part.mood == "past" and not (beside and "fired" in these)  # "is to be fired on" is none
    if tale or part.mood in ("question", "musing") or part.is_spoken or "LIFE" in these:
        return None
    if given.bold and not (part.bold or beside):
        return None
    limits = bool(these & _LIMITING)
    if (
        (left.after_shot or "fired" in these)
        and beside
        and limits
        and these & _OF_A_SHOT
        and part.mood != "others"
    ):
        return "condition"
    if given.units or "IMPOSSIBLE" in these or _is_to_another(part) or part.place(1) & kinds("IS has I"):
        return None
    commands = request or part.mood == "command" or bool(part.place(0) & kinds("OWN NOT"))
    if commands and limits and these & (SHOOTING - {"LOAD"}):
        return "condition"
    return "wish" if request and these & _ON_THE_FIELD and len(part.places) > 1 else None


def _is_to_another(part: Part) -> bool:
    sentence = part.sentence
    return any(
        token.thing.kind in ("YOU", "ELSEWHERE") or (token.thing.kind == "PLAYER" and at == sentence.first)
        for at in range(sentence.first, sentence.end)
        for token in sentence.tokens[at]
    )
