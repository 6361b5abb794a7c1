"""The acts of one clause."""

from tankery.orders.acts import Act, Cancel, Doubt, Fire, Go, Hold, Leg, Toward, Work
from tankery.orders.language import classes as c
from tankery.orders.meaning import crew, facing, firing, moving, net
from tankery.orders.meaning.utterance import Utterance
from tankery.records.orders import AT_WILL, Task


def acts_of(said: Utterance) -> list[Act]:
    """Each reader takes the terms that it understands, and the net takes what is left."""
    meta = crew.about_orders(said)
    if isinstance(meta, Cancel):
        return [meta]
    if said.negated:
        return _refusals(said)
    acts: list[Act] = [meta] if meta else []
    acts += crew.tasks(said)
    acts += firing.circles(said)
    moves = [*moving.legs(said), *moving.approaches(said)]
    gunnery = [*firing.shots(said), *firing.loads(said)]
    moves += moving.destinations(said)
    moved = any(isinstance(act, Go | Leg | Toward) for act in moves)
    acts += [*moves, *moving.holds(said, moved), *facing.turns(said, moved), *gunnery]
    return acts + list(net.loose_ends(said, acts))


def _refusals(said: Utterance) -> list[Act]:
    """ "Don't move" and "no shooting" are orders. "Don't shoot Fox" is none."""
    clause = said.clause
    if clause.has("enemy", "friend") and said.own_verb is None and said.thread.targets == (AT_WILL,):
        return [Doubt("invalid", "Fire at will cannot leave a unit out: list the targets.", "fire")]
    particular = clause.has(
        "tile", "place", "enemy", "friend", "way", "round", "me", "you", "terrain", "life", "vehicle"
    )
    object_of_verb = any(term.after in c.SHOOTING | {"at"} for term in clause.all("it", "they"))
    if particular or object_of_verb or (said.strangers and not said.trusted) or clause.has("tiles", "number"):
        return [Hold()] if clause.has("tiles") and clause.has("move") and not particular else []
    if clause.has("fire", "attack", "target", "shot") and not any(
        term.key in ("hit", "kill") for term in said.terms
    ):
        return [Fire(())]
    if clause.has("move", "advance", "destination") or (clause.has("go") and clause.has("vaguely")):
        return [Hold()]
    if clause.has("repair"):
        return [Work(Task("repair", what="none"), "repair")]
    return []


def is_hazy(said: Utterance, acts: list[Act]) -> bool:
    """Whether words that the reader does not know could turn these acts into something else."""
    first = said.clause.first(c.VERBS | c.OBJECTS)
    if first is None or any(term.loud for term in said.terms):
        return False
    lead = [term for term in said.strangers if term.start < first.start]
    goes = any(isinstance(act, Go) for act in acts)
    if said.doing == "attack" and said.clause.has("i") and not said.thread.chained and not said.address.named:
        return True  # a boast, as likely as not
    if not lead:
        return (
            said.own_verb is None and goes and bool(said.strangers) and not said.trusted and first.after == ""
        )
    subject = said.clause.first(c.OWN | {"i", "it", "my tank", "role"})
    if first.meaning in c.VERBS:
        # "Dreams of shooting", or a subject that is nobody's unit.
        governs = first.after == "to" or first.form == "ing"
        return governs or (subject is None and (first.form == "s" or not said.trusted))
    if not goes:
        return subject is None and not said.trusted
    if subject is not None:
        return first.after not in ("to", "at", "toward", "arrow", "for", "way", "via")
    looks_like_a_name = lead[0].meaning == "vehicle" or (
        lead[0].text.istitle() and not lead[0].key.endswith("ing")
    )
    return len(lead) > 1 or looks_like_a_name or first.after != "to" or said.terms[0].meaning in c.DETERMINERS
