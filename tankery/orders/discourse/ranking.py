"""Which of a post's acts count: bold outranks plain text, and a firm order outranks a flourish."""

from collections.abc import Sequence

from msgspec import structs

from tankery.orders.acts import (
    Cancel,
    Doubt,
    Fire,
    Go,
    Hold,
    Load,
    Said,
    mentions,
    part_of,
)
from tankery.orders.discourse.part import Part, deed_of, is_definite
from tankery.orders.grammar import tree
from tankery.orders.intent.wishes import Description
from tankery.records.orders import AT_WILL

_BESIDE_BOLD = Doubt("ambiguous", "Only the bold text is the order, but this seems to add to it.")
_WHICH_GETS_WHICH = Doubt("ambiguous", "It is not clear which unit gets which.")
_NEARBY = 12  # acts


def has_bold_orders(parts: Sequence[Part]) -> bool:
    """Bold that only marks a name or a tile does not count."""
    deeds = (deed_of(part.node) for part in parts if part.bold and len(part.places) > 1)
    return any(deed and is_definite(deed) for deed in deeds)


def ranked(said: list[Said], parts: Sequence[Part], bold: bool) -> tuple[list[Said], list[Said]]:
    """What counts, and what is outranked: plain words by bold, a character's speech by the author's."""
    loud = [any(parts[one.piece].boldness) or not (bold or parts[one.piece].is_spoken) for one in said]
    leading = [one for one, is_loud in zip(said, loud, strict=True) if is_loud]
    sentences = {one.sentence for one in leading}
    given = {(unit, part) for one in leading for unit in one.units for part in (part_of(one.act), "unit")}
    first = min(sentences, default=0)
    kept, outranked, amending = list[Said](), list[Said](), -1
    for one, is_loud in zip(said, loud, strict=True):
        part = parts[one.piece]
        amending = one.sentence if "correction" in one.links and one.sentence >= first else amending
        adds = not isinstance(one.act, Doubt) and not any(
            (unit, part_of(one.act)) in given for unit in one.units
        )
        amends = (
            one.sentence == amending
            or part.sentence.edits
            or not isinstance(part.node, tree.Order)
            or (adds and one.sentence in sentences)
        )
        if is_loud or not leading or (adds and not bold) or (amends and not part.is_spoken):
            kept.append(one)
        elif (
            (adds or _contradicts(one, leading))
            and not part.is_spoken
            and one.sentence > first
            and _matters(one)
            and all((unit, "unit") in given for unit in one.units)
        ):
            kept.append(structs.replace(one, query=one.query or _BESIDE_BOLD))
        else:
            outranked.append(one)
    return kept, outranked


def _contradicts(one: Said, leading: Sequence[Said]) -> bool:
    """ "[b]Forward one.[/b] Oh, be bold. Forward four." """
    rivals = [
        other for other in leading[-_NEARBY:] if other.units == one.units and type(other.act) is type(one.act)
    ]
    return bool(rivals) and all(other.act != one.act and other.sentence < one.sentence for other in rivals)


def _matters(one: Said) -> bool:
    return not isinstance(one.act, Hold) and one.act not in (Fire((AT_WILL,)), Fire(None))


def firm(said: list[Said]) -> tuple[list[Said], list[Said]]:
    """What stands, and the faint doubts that the post's orders answer: "Onward! To E5." """
    given = {
        (unit, part)
        for one in filter(_settles, said)
        for unit in one.units
        for part in (part_of(one.act), "any")
    }

    # "E5, I think? Yes, E5."
    sure = {(one.units, one.act) for one in said if one.query is None and isinstance(one.act, Go)}
    said = [
        one for one in said if not (one.query and isinstance(one.act, Go) and (one.units, one.act) in sure)
    ]

    def is_answered(one: Said) -> bool:
        if isinstance(one.act, Doubt):
            faint, part = one.act.faint, one.act.part
        else:
            faint, part = not one.certain and one.act in (Hold(), Fire(None)), "any"
        covered = [(unit, part) in given for unit in one.units]
        return faint and (all(covered) if one.certain else any(covered))

    return [one for one in said if not is_answered(one)], list(filter(is_answered, said))


def _settles(one: Said) -> bool:
    """ "And wait there" does not say where the unit was to go, nor "load HEAT" at what it was to shoot."""
    if isinstance(one.act, Hold) and (one.act.there or one.links & {"and", "then"}):
        return False
    return one.certain and not isinstance(one.act, Doubt | Cancel | Load) and one.act != Fire(None)


def share_out(said: list[Said], parts: Sequence[Part]) -> None:
    """ "Abel and Baker to C9 and E9" gives each unit one of the tiles."""
    groups: dict[tuple[int, int, type], list[Said]] = {}
    for one in said:
        if len(one.units) > 1 and one.certain and not isinstance(one.act, Doubt | Cancel):
            groups.setdefault((one.run, one.sentence, type(one.act)), []).append(one)
    for (_, _, kind), group in groups.items():
        respectively = "RESPECTIVELY" in parts[group[-1].piece].kinds
        listed = (
            all(one.links <= {"and", "pause", "within"} for one in group[1:]) and "and" in group[-1].links
        )
        if len(group) == len(group[0].units) and (respectively or (listed and kind is Go)):
            for name, one in zip(group[0].units, group, strict=True):
                one.units, one.links = (name,), frozenset()
        elif respectively and kind in (Go, Fire):
            group[-1].query = _WHICH_GETS_WHICH


def spare(said: list[Said], ruled_out: set[str], units: set[str]) -> None:
    """ "Fire at will, but don't shoot Misha" is anyone but Misha. No question offers what was forbidden."""
    spared = tuple(sorted(ruled_out & units))
    for one in said if ruled_out else ():
        act = one.act
        if isinstance(act, Fire) and spared and act.targets:
            others = Description(but=spared, every=True, words=one.words)
            one.act = structs.replace(
                act, targets=tuple(others if aim == AT_WILL else aim for aim in act.targets)
            )
        elif isinstance(act, Doubt):
            allowed = (
                acts for acts in act.options if all(ruled_out.isdisjoint(mentions(act)) for act in acts)
            )
            one.act = structs.replace(act, options=tuple(allowed))
