"""Which clauses of a sentence are meant as orders, and in what mood the rest of it is said."""

from itertools import pairwise

from tankery.orders.discourse.part import (
    MOVING,
    OURS,
    SHOOTING,
    TALK,
    VERBS,
    Mood,
    Part,
    deed_of,
    is_strong,
    kinds,
)
from tankery.orders.grammar import tree

_HELPERS = kinds("IS CAN WILL SHOULD HAS do does did was were would could")
_SUBJECTS = OURS | kinds("IT YOU THEY THERE ENEMY FRIEND ANYONE this that")
_RELATIVE = kinds("which where who")
_THEIRS = kinds("PLAYER YOU SOMEONE ENEMY FRIEND ELSEWHERE")
# The first word of one of these kinds sets the mood.
_DECISIVE: tuple[tuple[frozenset[str], Mood], ...] = (
    (kinds("PAST REPORT"), "past"),
    (kinds("MUSE NEXT_TURN LATER NOT_AN_ORDER"), "musing"),
    (_THEIRS, "others"),
    (kinds("GREETING DESCRIBE SAY LIFE like"), "aside"),
    (VERBS | kinds("INTEND TILE GARBLED PLACE"), "command"),
)
_RESUMING = kinds("BUT SO CORRECTION COLON DASH BAR CLOSE")
_CITING = kinds("REPORT NEXT_TURN MUSE was")


def settle(parts: list[Part], trailing: frozenset[str], proposal: bool) -> None:
    for part in parts:
        part.mood = "order" if part.piece.node else mood_of(part, part is parts[-1])
    if not proposal:
        _govern(parts)
        if parts and parts[-1].mood == "question" and parts[0].is_spoken and not parts[-1].is_spoken:
            for part in parts:
                part.mood = "question"  # "So "reverse 2" would keep me facing north?"
        if parts and parts[-1].sentence.asks and parts[-1].mood == "order":
            _asked(parts)
    if any(part.mood != "order" for part in parts):
        for at, part in enumerate(parts):
            before, after = parts[at - 1] if at else None, parts[at + 1] if at + 1 < len(parts) else None
            if part.mood == "order" and not _stands(part, before, after, trailing):
                part.mood = "remark" if isinstance(part.piece.node, tree.Address) else mood_of(part, False)


def mood_of(part: Part, last: bool) -> Mood:
    """Of words that are not read as an order."""
    if not part.places:
        return "aside"
    return _by_its_opening(part, last) or _by_its_words(part)


def _by_its_opening(part: Part, last: bool) -> Mood | None:
    first, second, asks = part.place(0), part.place(1), part.sentence.asks
    supposes = first & {"should", "were"} and not asks and not second & (VERBS - {"DO"} | {"be"})
    if first & kinds("IF UNLESS until till") or supposes or (second & {"IF"} and first & {"REPORT"}):
        return "musing" if part.kinds >= {"were", "YOU"} else "condition"
    inverted = first & _HELPERS and (second & _SUBJECTS or (asks and part.order == 0))
    wonders = first & kinds("QUESTION does did") or (first & _RELATIVE and part.order == 0)
    if (
        (last and asks)
        or ((inverted or wonders) and (asks or "BUT" not in part.joints))
        or (first & {"HOLD"} and part.kinds & kinds("QUESTION which does what"))
    ):
        return "question"
    if first & _RELATIVE:
        return None if part.place(1) & VERBS or part.place(2) & VERBS else "aside"
    if (
        part.order
        and "SO" in part.joints
        and first & kinds("that I IT THEY")
        and part.kinds & kinds("CAN NOT")
    ):
        return "aside"
    if first & kinds("BECAUSE like") or (part.order > 0 and _is_a_purpose(part)):
        return "aside"
    if "PLAYER" in part.kinds and all(here & kinds("PLAYER GO AT") for here in part.places):
        return "others"  # "Go on, Tom"
    return None


def _is_a_purpose(part: Part) -> bool:
    """ "To keep them honest", "for a better view", "overlooking the road"."""
    first, second = (
        (part.place(1), part.place(2))
        if "STRANGER" in part.place(0) and part.text.split()[0].endswith("ly")
        else (part.place(0), part.place(1))
    )
    meanwhile = part.tokens[0].thing.form == "ing" and part.kinds.isdisjoint(
        kinds("TILE NUMBER ENEMY COMPASS FIRE")
    )
    return meanwhile or bool(first & kinds("to FOR") and "TILE" not in second and not second & SHOOTING)


def _by_its_words(part: Part) -> Mood:
    places, everything = part.places, part.kinds
    mood: Mood = next((mood for here in places for these, mood in _DECISIVE if here & these), "remark")
    if (
        mood == "others"
        and everything.isdisjoint(["PLAYER", "YOU"])
        and (len(places) < 2 or not places[0] & _THEIRS)
    ):
        return (
            "command" if "STRANGER" in places[0] and "IS" not in everything else "remark"
        )  # "serenade the KV"
    if (
        mood == "aside"
        and everything & kinds("MOVE GO ADVANCE FIRE")
        and everything & kinds("TILE ENEMY")
        and places[0] & (OURS | {"IT"})
    ):
        mood = (
            "aside" if everything & kinds("LIFE PAST PLAYER YOU") or "IS" in everything else "command"
        )  # "I order Abel to go"
    if mood != "command":
        return mood
    if everything & kinds("NEXT_TURN LATER REPORT") or everything >= {"would", "be"}:
        return "musing"
    if (
        "LIFE" in everything
        and everything.isdisjoint(["OWN", "ENEMY"])
        and not (places[0] & MOVING and len(places) < 4)
    ):
        return "aside" if "TILE" not in everything or len(places) > 5 else mood
    states = "IS" in everything and everything.isdisjoint(VERBS)
    return "remark" if states or part.place(1) & kinds("has have") else mood


def _govern(parts: list[Part]) -> None:
    """A mood runs on into the clauses after it: "I could go to J9, shoot Wasp and be home by six"."""
    ruling: Mood | None = parts[0].mood if parts and parts[0].mood in TALK and _reaches_on(parts[0]) else None
    ordered = False
    for before, part in pairwise(parts):
        ordered |= is_strong(before.node)
        if before.node is None and not part.bold and _is_cited(before, part):
            ruling = before.mood if before.mood in TALK else "musing"
        elif ruling and (
            _resumes(before, part, ruling)
            or (ordered and len(before.places) < 2 and part.joints & {"AND", "THEN"})
        ):
            ruling = None
        if part.node and before.node is None and _ends_a_phrase(before, part):
            part.mood = before.mood
        if (
            isinstance(before.node, tree.Address)
            and before.node.who.named
            and part.mood == "others"
            and "YOU" in part.place(0)
        ):
            part.mood = "command"  # "Abel, you ..."
        if ruling and part.mood in ("order", "command", "remark"):
            part.mood = ruling
        elif part.mood in TALK and _reaches_on(part, amid=ordered):
            ruling = part.mood
        if part.mood == "others" and len(part.places) == 1 and before.text.lower().startswith("come"):
            before.mood = "others"  # "Come on out to J7, Tom"
        for one, other in ((before, part), (part, before)):
            if other.mood == "aside" and "LIFE" in other.kinds and _is_a_journey(one):
                one.mood = "aside"


def _is_a_journey(part: Part) -> bool:
    """ "Driving down the A3 to see my sister"."""
    tokens = part.tokens
    return any(
        one.thing.kind == "the" and other.thing.kind == "TILE" and one.end == other.first
        for one in tokens
        for other in tokens
    )


def _resumes(before: Part, part: Part, ruling: Mood) -> bool:
    if ruling == "question" and part.sentence.asks:
        return part.bold
    node = part.piece.node
    whos = node.who if isinstance(node, tree.Order) else ()
    has_subject = isinstance(node, tree.Address) or any(
        who.named or who.group in ("i", "all", "mine") for who in whos
    )
    supposed = "would" in part.kinds
    anew = has_subject and not supposed and (ruling == "others" or "AND" not in part.joints)
    return bool(part.joints & _RESUMING) or (part.bold and not before.bold) or anew


def _is_cited(before: Part, part: Part) -> bool:
    """ "Last turn: J9", "it looks like "move to J9"", "I rolled badly (roll 8)"."""
    cites = before.mood in TALK and bool(before.kinds & _CITING)
    if "QUOTE" in part.joints and part.is_spoken and not before.is_spoken:
        return cites or not ("SAY" in before.kinds or part.joints & {"COLON", "PAUSE"})
    return (cites and "COLON" in part.joints) or ("OPEN" in part.joints and before.mood in ("past", "musing"))


def _ends_a_phrase(before: Part, part: Part) -> bool:
    """ "Torn between B9 and D10": the tile is no order of its own."""
    return part.joints == {"AND"} and bool(part.place(0) & before.place(-1) & kinds("TILE ENEMY OWN"))


def _reaches_on(part: Part, amid: bool = False) -> bool:
    """`amid` orders, a remark is taken to end where it ends, unless it is like an order itself."""
    everything = part.kinds
    like_an_order = bool(
        everything & kinds("TILE PLACE ENEMY") and everything & (VERBS | kinds("TO AT PAST"))
    )
    if part.mood == "question":
        return (
            part.sentence.asks
            or like_an_order
            or (not amid and bool(everything & VERBS or len(part.places) < 2))
        )
    if part.mood == "others":
        calls = all(here & kinds("PLAYER GO AT") for here in part.places) or (
            part.order == 0 and "YOU" in part.place(0)
        )
        return "GREETING" not in everything and (
            calls or like_an_order or (not amid and bool(everything & (VERBS - {"DO"})))
        )
    if part.piece.run_on or "LIFE" in everything:
        return False
    if part.mood == "aside":
        return everything >= {"ENEMY", "TILE"}
    frames = kinds("NEXT_TURN") if amid else kinds("REPORT NEXT_TURN MUSE were")
    return like_an_order or bool(
        (part.place(0) | part.place(-1)) & frames
        and len(part.places) < 5
        and not everything & kinds("LATER was")
    )


def _asked(parts: list[Part]) -> None:
    """Clauses with a question mark. "Could you move Abel to E5?" is an order all the same."""
    polite = any(isinstance(part.node, tree.Order) and part.node.polite for part in parts)
    if polite or isinstance(parts[-1].node, tree.Proviso | tree.Agree):
        return
    wonders = parts[0].place(0) & kinds("IS IT QUESTION")
    for part in parts:
        part.doubtful = True
        if wonders or (parts[0].mood in TALK and not part.bold and "OWN" not in part.kinds):
            part.mood = "question"


def _stands(part: Part, before: Part | None, after: Part | None, trailing: frozenset[str]) -> bool:
    """In a sentence with talk in it, a clause that could be said in passing needs the company of an order."""
    node, next_joints = part.node, after.joints if after else trailing
    led = before is not None and before.node is not None and not isinstance(before.node, tree.Agree)
    leads = after is not None and is_strong(after.node)
    match node:
        case tree.Order():
            waits = isinstance(deed_of(node), tree.Stay | tree.Job) and (
                bool(node.who) or "AND" in next_joints
            )
            marked = part.joints & {"CORRECTION", "COLON", "ELSE"} or "CORRECTION" in next_joints
            marked = marked or part.kinds >= {"NUMBER", "TILES"}
            return bool(
                is_strong(node)
                or (node.negated and len(part.places) < 4 and "PAUSE" in next_joints)
                or led
                or leads
                or waits
                or marked
            )
        case tree.Address() | tree.Call():
            return bool(next_joints & {"COLON", "OPEN"}) or (after.mood not in TALK if after else led)
        case tree.Proviso():
            return led or after is None or after.node is not None
    return True
