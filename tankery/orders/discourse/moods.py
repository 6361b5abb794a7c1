"""Which clauses of a sentence are meant as orders, and in what mood the rest of it is said."""

from itertools import pairwise
from typing import cast

from tankery.orders.discourse.part import (
    TALK,
    Mood,
    Part,
    deed_of,
    is_anchored,
    is_strong,
    is_verbless,
    kinds,
)
from tankery.orders.discourse.shapes import listed, look_up
from tankery.orders.grammar import tree

_RESUMING = kinds("BUT SO CORRECTION COLON DASH BAR CLOSE")


def settle(parts: list[Part], trailing: frozenset[str], proposal: bool) -> None:
    for part in parts:
        part.mood = "order" if part.piece.node else mood_of(part, part is parts[-1])
    if parts and not proposal:
        _govern(parts)
        _asked(parts)
    if any(part.mood != "order" for part in parts):
        for at, part in enumerate(parts):
            before, after = parts[at - 1] if at else None, parts[at + 1] if at + 1 < len(parts) else None
            if part.mood == "order" and not _stands(part, before, after, trailing):
                part.mood = "remark" if isinstance(part.piece.node, tree.Address) else mood_of(part, False)


def mood_of(part: Part, last: bool) -> Mood:
    """Of words that are not read as an order."""
    facts = part.facts | ({"last"} if last else set())
    return cast(
        "Mood", look_up("mood", part.places, lambda fact, _: fact in facts) if part.places else "aside"
    )


def _govern(parts: list[Part]) -> None:
    """A mood runs on into the clauses after it: "I could go to J9, shoot Wasp and be home by six"."""
    ruling: Mood | None = parts[0].mood if _reaches_on(parts[0], amid=False) else None
    ordered = False
    for before, part in pairwise(parts):
        ordered |= is_strong(before.node)
        if before.node is None and not part.bold and _is_cited(before, part):
            ruling = before.mood if before.mood in TALK else "musing"
        elif ruling and _resumes(before, part, ruling, ordered):
            ruling = None
        _pair(before, part)
        if ruling and part.mood in ("order", "command", "remark"):
            part.mood = ruling
        elif _reaches_on(part, amid=ordered):
            ruling = part.mood


def _pair(before: Part, part: Part) -> None:
    """Where two neighbours are in the same mood, whichever shows it."""
    shares = part.place(0) & before.place(-1) & kinds("TILE ENEMY OWN") or (
        before.mood == "aside" and "between" in before.kinds
    )
    if before.node is None and part.joints == {"AND"} and shares:
        part.mood = before.mood  # "torn between B9 and D10"
    if isinstance(before.node, tree.Address) and before.node.who.named and "YOU" in part.place(0):
        part.mood = "command" if part.mood == "others" else part.mood  # "Abel, you ..."
    if before.mood == "condition" and "THEN" in part.joints and "NOT" in before.kinds:
        part.joints |= {"ELSE"}  # "if he is not to be had, then Misha"
    hailed = len(part.places) < 3 and part.node is None and part.place(-1) & kinds("PLAYER NAME")
    if hailed and before.text.lower().startswith(("come", "do come")):
        before.mood = "others"  # "Come on out to J7, Tom"
    for one, other in ((before, part), (part, before)):
        roads = (token.first for token in one.tokens if token.thing.kind == "TILE" and token.first)
        if "LIFE" in other.kinds and any(one.sentence.words[at - 1].key == "the" for at in roads):
            one.mood = "aside"  # "driving up the A1 to see my sister"


def _resumes(before: Part, part: Part, ruling: Mood, ordered: bool) -> bool:
    if ruling == "question" and part.sentence.asks:
        return part.bold
    node = part.piece.node
    whos = node.who if isinstance(node, tree.Order) else [node.who] if isinstance(node, tree.Address) else []
    ours = any(
        who.group in ("i", "all", "mine") or any(one.kind == "OWN" for one in who.named) for who in whos
    )
    anew = ours and "would" not in part.kinds and (ruling == "others" or "AND" not in part.joints)
    after_a_name = ordered and len(before.places) < 2 and part.joints & {"AND", "THEN"}
    return bool(part.joints & _RESUMING or (part.bold and not before.bold) or anew or after_a_name)


def _is_cited(before: Part, part: Part) -> bool:
    """ "Last turn: J9", "it looks like "move to J9"", "I rolled badly (roll 8)"."""
    cue = (before.place(0) | before.place(-1)) & kinds("REPORT NEXT_TURN MUSE was")
    cites = before.mood in TALK and bool(cue) and "SO" not in part.joints
    if "QUOTE" in part.joints and part.is_spoken and not before.is_spoken:
        return cites or not ("SAY" in before.kinds or part.joints & {"COLON", "PAUSE"})
    return (cites and "COLON" in part.joints) or ("OPEN" in part.joints and before.mood in ("past", "musing"))


def _reaches_on(part: Part, amid: bool) -> bool:
    """`amid` orders, a remark is taken to end where it ends, unless it is like an order itself."""
    facts = part.facts | ({"amid"} if amid else set())
    return part.mood in TALK and look_up("reach", part.places, lambda fact, _: fact in facts) == "on"


def _asked(parts: list[Part]) -> None:
    """Clauses with a question mark. "Could you move Abel to E5?" is an order all the same."""
    first, last = parts[0], parts[-1]
    quoted = last.mood == "question" and first.is_spoken and not last.is_spoken  # 'So "hold" means stay?'
    polite = any(isinstance(part.node, tree.Order) and part.node.polite for part in parts)
    if polite and "OWN" in first.place(1):  # without a please, "Can Abel get to E5?" is about the rules
        quoted = not any(word.key in ("please", "pls") for word in first.sentence.words)
    asks = (
        last.sentence.asks
        and last.node
        and not polite
        and (last.text.lower() == "yes" or not isinstance(last.node, tree.Proviso | tree.Agree))
    )
    quoted |= last.sentence.asks and first.text.lower().startswith(("does ", "is ", "did ")) and not last.bold
    for part in parts if asks or quoted else ():
        part.doubtful = True
        wonders = first.mood in TALK and not part.bold and "OWN" not in part.kinds
        if quoted or wonders or first.place(0) & kinds("IS IT QUESTION"):
            part.mood = "question"


def _stands(part: Part, before: Part | None, after: Part | None, trailing: frozenset[str]) -> bool:
    """In a sentence with talk in it, a clause that could be said in passing needs the company of an order."""
    node, next_joints = part.node, after.joints if after else trailing
    led = before is not None and before.node is not None and not isinstance(before.node, tree.Agree)
    match node:
        case tree.Order():
            deed = deed_of(node)
            plain = isinstance(deed, tree.Stay | tree.Job) or bool(
                isinstance(deed, tree.Shoot) and deed.targets
            )
            reasons = (
                led or (after and is_strong(after.node)),
                _is_an_intent(part, after),
                is_strong(node)
                and (
                    part.bold
                    or is_anchored(part.kinds)
                    or (part.kinds & listed("@plain") and not is_verbless(deed))
                ),
                plain
                and ("NOT" not in part.kinds)
                and (node.who or (isinstance(deed, tree.Stay) and "AND" in next_joints)),
                part.joints & {"CORRECTION", "COLON", "ELSE"} or "CORRECTION" in next_joints,
                isinstance(deed, tree.Shoot)
                and deed.targets
                and "SO" in part.joints,  # "he is close, so shoot him"
                part.kinds >= {"NUMBER", "TILES"} and not part.kinds & {"IS", "times"},
                node.negated and "PAUSE" in next_joints and part.kinds & listed("MOVE/FIRE"),
            )
            return any(reasons)
        case tree.Address() | tree.Call():
            return bool(next_joints & {"COLON", "OPEN"}) or (after.mood not in TALK if after else led)
        case tree.Proviso():
            return led or after is None or after.node is not None
    return True


def _is_an_intent(part: Part, after: Part | None) -> bool:
    """A shot with a condition, or a position with a verb, is too particular to be said in passing."""
    deed, leads_on = deed_of(part.node), part.order == 0 and bool(part.place(0) & kinds("TO TOWARD behind"))
    if isinstance(deed, tree.Drive):
        return (leads_on or not is_verbless(deed)) and any(
            isinstance(step, tree.Spot | tree.Toward) for step in deed.parts
        )
    if isinstance(deed, tree.Shoot) and (
        deed.parts or any(getattr(aim, "parts", ()) for aim in deed.targets)
    ):
        return not deed.listed
    return isinstance(deed, tree.Shoot | tree.HoldFire) and isinstance(after and after.node, tree.Proviso)
