"""The acts of one clause."""

from tankery.orders.acts import Act, Cancel, Doubt, Fire, Go, Hold, Leg, Toward
from tankery.orders.language import classes as c
from tankery.orders.meaning import crew, facing, firing, moving, net
from tankery.orders.meaning.utterance import Utterance
from tankery.records.orders import AT_WILL, Task

_NOT_WHAT = "It is not clear what the unit is not to do."
_SMALL_TALK = (
    c.SLIGHT | c.UNKNOWN | c.PRONOUNS | c.AUXILIARIES | {"greeting", "describe", "player", "at", "for"}
)
_PARTICULARS = ("tile", "place", "enemy", "friend", "way", "round", "me", "you", "terrain", "life", "vehicle")


def acts_of(said: Utterance) -> list[Act]:
    """Each reader takes the terms that it understands, and the net takes what is left."""
    if said.clause.meanings <= _SMALL_TALK and not said.trusted:
        return []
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


def _other_refusals(said: Utterance) -> list[Act]:
    if said.clause.has("repair"):
        return [crew.work(Task("repair", what="none"))]
    # "And no plinking", "don't blaze".
    verbs = [
        term for term in said.strangers if term.key.endswith("ing") or said.clause.has("do", "will", "nobody")
    ]
    if verbs and len(said.strangers) == 1 and len(said.terms) <= 5 and not said.clause.has("the"):
        return [Doubt("invalid", _NOT_WHAT, "fire", ((Fire(()),), ()), "beside orders")]
    return []


def _attacks(said: Utterance) -> bool:
    """ "Don't hit anything" is said to a driver."""
    meant = said.thread.ordering or said.clause.has("own", "do")
    return meant and any(not verb.key.startswith(("hit", "break")) for verb in said.clause.all("attack"))


def _refusals(said: Utterance) -> list[Act]:
    """ "Don't move" and "no shooting" are orders. "Don't shoot Fox" is none."""
    clause = said.clause
    if clause.has("enemy") and said.thread.targets == (AT_WILL,) and said.thread.chained:
        return [Doubt("invalid", "Fire at will cannot leave a unit out. List the targets in order.", "fire")]
    particular = any(term.meaning != "me" or term.after != "from" for term in clause.all(*_PARTICULARS))
    if particular or any(term.after in c.SHOOTING | {"at"} for term in clause.all("it", "they")):
        return []
    act: Fire | Hold
    if clause.has("fire", "target", "shot", "gun") or (said.trusted and _attacks(said)):
        act = Fire(())
    elif clause.has("phrase"):
        return []
    elif (
        clause.has("move", "advance")
        or any(term.key.startswith("move") for term in said.terms)
        or (clause.has("go") and clause.has("vaguely"))
    ):
        act = Hold()
    else:
        return _other_refusals(said)
    if said.strangers and not (said.trusted and said.own_verb):
        return (
            [Doubt("invalid", _NOT_WHAT, "fire", ((act,),), "beside orders")] if isinstance(act, Fire) else []
        )
    return (
        [act]
        if said.own_verb
        or said.trusted
        or clause.meanings <= c.SLIGHT | {"not", "shot", "do", "or", "from", "someone"}
        else []
    )
