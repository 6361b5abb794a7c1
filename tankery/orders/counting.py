"""Which of a post's acts count: bold outranks plain text, and a firm order outranks a flourish."""

from msgspec import structs

from tankery.orders.acts import Asked, Cancel, Doubt, Face, Fire, Go, Hold, Load, Said, part_of
from tankery.orders.audit.check import unaccounted
from tankery.orders.meaning.weighing import UNSURE
from tankery.orders.post import Heard, hear
from tankery.orders.text.scene import Speaker
from tankery.records.orders import AT_WILL

_BESIDE_BOLD = "Only the bold text is the order, but this seems to change it or add to it."
_CHANGES_BOLD = Doubt("ambiguous", _BESIDE_BOLD)


def said_in(text: str, speaker: Speaker) -> list[Said]:
    return counted(hear(text, speaker))[0]


def counted(heard: Heard) -> tuple[list[Said], list[str]]:
    """The acts that count, and the sentences that were passed over although they look like orders."""
    said, passed_over = heard.said, list[str]()
    if bold_only := any(one.loud and _asked(one) == "always" for one in said):
        said, passed_over = _bold_only(said)
    firm = [one for one in said if _is_firm(one)]
    confirmed = {(one.units, one.act) for one in firm if one.certain and isinstance(one.act, Go | Face)}
    ordered = {unit for one in firm for unit in one.units}
    given = {(unit, part_of(one.act)) for one in firm if _settles_its_part(one) for unit in one.units}
    given |= {(unit, "any") for unit in ordered}

    renewed = {
        (unit, part_of(one.act)): one.sentence for one in firm if _starts_afresh(one) for unit in one.units
    }

    def stands(one: Said) -> bool:
        asked = _asked(one)
        if one.query and (one.units, one.act) in confirmed:
            return False
        if (one.query in (UNSURE, _CHANGES_BOLD) or not one.certain) and all(
            renewed.get((unit, part_of(one.act)), -1) > one.sentence for unit in one.units
        ):
            return False  # even if it is an order, it has been replaced
        if asked == "always":
            return True
        if (
            heard.postponed
            and asked != "beside orders"
            and (one.query or not (firm or one.bold or "named" in one.links))
        ):
            return False
        if asked == "beside orders" and ordered.isdisjoint(one.units):
            return False
        part = "any" if asked == "unless ordered" else part_of(one.act)
        covered = [(unit, part) in given for unit in one.units]
        corrects = "correction" in one.links and asked == "unless given" and part != "any"
        return corrects or not (all(covered) if one.certain else any(covered))

    kept = list(filter(stands, said))
    kept = sorted([*kept, *unaccounted(heard.passages, kept, bold_only)], key=lambda one: one.sentence)
    return kept, passed_over if kept else heard.talk


def _asked(one: Said) -> Asked:
    if one.query and one.query.asked != "always":
        return one.query.asked
    if one.act == Hold() and one.query is UNSURE:
        return "unless given"
    if one.act == Hold() and not one.certain:
        return "unless ordered"  # "A quiet turn, no moves." Those that are not told to move hold anyway.
    return one.act.asked if isinstance(one.act, Doubt) else "always"


def _is_firm(one: Said) -> bool:
    return one.query is None and not isinstance(one.act, Doubt | Cancel) and _asked(one) == "always"


def _settles_its_part(one: Said) -> bool:
    """ "And wait there" does not say where the unit was to go, nor "load HEAT" at what it was to shoot."""
    if isinstance(one.act, Hold):
        return not (one.act.there or one.links & {"and", "then"})
    return not isinstance(one.act, Load) and one.act != Fire(None)


def _starts_afresh(one: Said) -> bool:
    whole = isinstance(one.act, Go) or (
        isinstance(one.act, Fire) and one.act.targets is not None and not one.act.listed
    )
    return whole and one.certain and not one.links & {"else", "then", "or", "strangers"}


def _goes_without_saying(one: Said) -> bool:
    return isinstance(one.act, Hold) or one.act == Fire((AT_WILL,))


def _bold_only(said: list[Said]) -> tuple[list[Said], list[str]]:
    bold_sentences = {one.sentence for one in said if one.bold}
    bold_acts = {(one.units, one.act) for one in said if one.bold}
    first_bold = min(bold_sentences)
    bold_parts = {(one.units, part_of(one.act)) for one in said if one.bold}
    bold_units = {unit for one in said if one.bold for unit in one.units}

    def adds(one: Said) -> bool:
        """Plain words for the gun, after a move in bold: "[b]Abel to E5.[/b] No shooting." """
        plain = one.sentence > first_bold and "strangers" not in one.links
        return plain and part_of(one.act) == "fire" and bold_units.issuperset(one.units)

    kept: list[Said] = []
    passed_over = []
    for one in said:
        if one.bold or isinstance(one.act, Cancel):
            kept.append(one)
        elif _asked(one) != "always" or (one.units, one.act) in bold_acts:
            continue
        elif one.amends and one.sentence >= first_bold:
            kept.append(structs.replace(one, query=_CHANGES_BOLD))
        elif (
            one.act == Fire((AT_WILL,))
            and one.sentence in bold_sentences
            and not one.links & {"else", "then"}
        ):
            kept += [one] if (one.units, "fire") not in bold_parts else []
        elif (
            _is_firm(one) and not _goes_without_saying(one) and (one.sentence in bold_sentences or adds(one))
        ):
            kept.append(structs.replace(one, query=Doubt("ambiguous", _BESIDE_BOLD, asked="unless given")))
        elif _is_firm(one):
            passed_over.append(one.words)
    return kept, passed_over
