"""Which of a post's acts count: bold outranks plain text, and a firm order outranks a flourish."""

from msgspec import structs

from tankery.orders.acts import Cancel, Doubt, Fire, Hold, Said, part_of
from tankery.orders.post import Heard
from tankery.records.orders import AT_WILL

_BESIDE_BOLD = Doubt(
    "ambiguous", "Only the bold text is the order, but this seems to change it or add to it."
)


def counted(heard: Heard) -> tuple[list[Said], list[str]]:
    """The acts that count, and the sentences that were passed over although they look like orders."""
    said, passed_over = heard.said, []
    if any(one.loud and not _is_soft(one) for one in said):
        said, passed_over = _bold_only(said)
    given = {
        (unit, part)
        for one in said
        if _is_firm(one)
        for unit in one.units
        for part in (part_of(one.act), "any")
    }
    kept = [one for one in said if not _yields(one, given, heard.postponed)]
    return kept, passed_over or ([] if kept else heard.talk)


def _is_soft(one: Said) -> bool:
    return (isinstance(one.act, Doubt) and one.act.soft) or (one.query is not None and one.query.soft)


def _is_firm(one: Said) -> bool:
    return one.query is None and not isinstance(one.act, Doubt | Cancel)


def _bold_only(said: list[Said]) -> tuple[list[Said], list[str]]:
    bold_sentences = {one.sentence for one in said if one.bold}
    bold_acts = {(one.units, one.act) for one in said if one.bold}
    kept, passed_over = [], []
    for one in said:
        if one.bold or isinstance(one.act, Cancel):
            kept.append(one)
        elif _is_soft(one) or (one.units, one.act) in bold_acts:
            continue
        elif "correction" in one.links and one.sentence >= min(bold_sentences):
            kept.append(structs.replace(one, query=_BESIDE_BOLD))
        elif one.sentence in bold_sentences and one.act not in (Hold(), Fire((AT_WILL,))) and _is_firm(one):
            kept.append(structs.replace(one, query=structs.replace(_BESIDE_BOLD, soft=True)))
        elif _is_firm(one):
            passed_over.append(one.words)
    return kept, passed_over


def _yields(one: Said, given: set[tuple[str, str]], postponed: bool) -> bool:
    if not _is_soft(one):
        return False
    if one.query and one.query.soft and postponed:
        return True
    conditional = one.query is not None and not one.query.soft
    later = one.query is not None and "later" in one.query.why
    part = "any" if later else part_of(one.act)
    ordered = [(unit, part) in given for unit in one.units]
    return (all(ordered) if one.certain else any(ordered)) and not (conditional and "correction" in one.links)
