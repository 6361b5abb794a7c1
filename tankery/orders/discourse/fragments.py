"""Clauses so short that only their place in the post says what they mean, or that they mean nothing."""

from tankery.orders.acts import Fire
from tankery.orders.discourse.part import Part, deed_of, is_verbless, kinds
from tankery.orders.discourse.thread import Thread
from tankery.orders.grammar import tree
from tankery.orders.meaning.context import Context
from tankery.orders.text.tiles import SLANG
from tankery.orders.text.tokens import Thing

_WAYS = kinds("COMPASS BACK REVERSE")


def in_context(deed: tree.Deed, previous: Part | None, part: Part, context: Context) -> tree.Deed:
    before = deed_of(previous.node) if previous else None
    match deed:
        case tree.Drive((tree.Stride(None, count),), None) if previous and part.order and is_verbless(deed):
            ways = [token.thing for token in previous.tokens if token.thing.kind in _WAYS]
            if ways and not ("NUMBER" in previous.kinds or isinstance(before, tree.Facing | tree.Turning)):
                way = ways[0] if ways[0].kind == "COMPASS" else Thing("BACK", value="back")
                return tree.Drive((tree.Stride(way, count),))  # "off north, two squares"
        case tree.Drive((tree.Stride(Thing("COMPASS") as way, None),), None) if is_verbless(deed):
            if isinstance(before, tree.Facing):
                return tree.Facing(way)  # "Abel turns to the west, Baker to the east"
        case tree.Drive((tree.Toward(tree.Body() as mark, None),), None) if is_verbless(deed):
            if isinstance(before, tree.Shoot) and "TOWARD" not in part.kinds:
                return tree.Shoot((mark,))  # "Abel fires to Misha and Baker to Grisha"
        case tree.Shoot((tree.Body(pronoun=Thing()),), Thing("take") as verb):
            if context.ground and not context.enemies:
                return tree.Drive((tree.Onto(context.ground),), verb)  # "The hill is free. Take it."
    return deed


def is_in_passing(node: tree.Order, deed: tree.Deed, part: Part, thread: Thread) -> bool:
    """A fragment never outranks an order with a verb: "Thanks, m8", "Sorry, Misha", "Six out"."""
    context = thread.context
    if (
        isinstance(deed, tree.Stay)
        and not deed.firm
        and thread.previous
        and isinstance(thread.previous.node, tree.Cancel)
    ):
        return "wait" in part.kinds  # "Not final, please wait."
    if isinstance(deed, tree.Stay) and context.moved and part.text.lower().startswith("same"):
        return True  # "Edit: hold fire, same square."
    if isinstance(deed, tree.Drive) and node.negated and not deed.parts and "no" in part.place(0):
        return True  # "No hurry."
    if (
        part.text.lower() == "shoot"
        and part.order == 0
        and not (thread.said or part.bold or thread.follows_label)
    ):
        return part.sentence.end < len(part.sentence.words) - 1  # "Shoot! I've spilt my tea."
    if node.who or not is_verbless(deed):
        return False
    if isinstance(deed, tree.Shoot):
        if part.order == 0 and "ENEMY" in part.place(0) and {"has", "is"} & set(part.text.split()):
            return True  # "Misha has the flag, so ..."
        shots = (said for said in context.recent() if isinstance(said.act, Fire))
        return (
            "correction" in thread.links and "NO" not in part.joints and bool(thread.said) and not any(shots)
        )
    if context.heading in ("move", "facing") or thread.follows_label or "SLASH" in part.joints:
        return False
    text, after_talk = part.text.lower(), thread.previous is not None and thread.previous.node is None
    is_a_number = all(here & {"NUMBER"} for here in part.places) and "TILES" not in part.kinds
    is_a_number |= len(part.places) == 2 and "times" in part.kinds
    return (
        is_a_number
        or (text in ("right", "up", "down", "back") and not part.joints & {"AND", "THEN"})
        or (text in SLANG and ((after_talk and part.order > 0) or context.moved))
    )
