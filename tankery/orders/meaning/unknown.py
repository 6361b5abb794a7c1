"""Clauses with the very shape of an order, but for one word that the reader does not know."""

from collections.abc import Iterator

from tankery.orders.acts import Act, Asked, Doubt, Fire, Go, Leg, Part, Plain, Turn
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.utterance import Utterance
from tankery.text.names import did_you_mean

_BEFORE_A_VERB = c.SLIGHT | {"own", "i", "it", "is", "will", "intend", "role"}
_OF_A_TURN = frozenset(["way", "number", "degrees", "to"])
_OF_A_MOVE = frozenset(["way", "number", "tiles", "place", "for", "to"])
_SHORTEST_VERB = 3  # letters


def no_such_enemy(said: Utterance, word: Term, part: Part, asked: Asked) -> Doubt:
    why = f'No enemy is called "{word.text}".{did_you_mean(word.text, said.scene.team_of)}'
    return Doubt("illegal", why, part, ((Fire(None),),), asked)


def unknown_things(said: Utterance, acts: list[Act]) -> Iterator[Doubt]:
    """Where a target or a group of units belongs: "APCR at Boris", "tutti except Fox"."""
    aimed = any(isinstance(act, Fire) and act.targets is not None for act in acts)
    for word in said.strangers if said.trusted and not aimed else ():
        if word.text.istitle() and _stands_as_a_target(said, word):
            yield no_such_enemy(said, word, "fire", "always")
    excepts = any(term.after == "except" for term in said.clause.all("own"))
    if acts and said.own_verb and said.strangers and excepts and not said.clause.has(*c.OWN - {"own"}):
        yield Doubt("ambiguous", "It is not clear which units are meant, and which is left out.")


def _stands_as_a_target(said: Utterance, word: Term) -> bool:
    clause, thread = said.clause, said.thread
    if word.after in ("at", "to") and word is said.terms[-1]:
        shares_a_verb = not said.own_verb and thread.verb is not None and thread.verb.meaning in c.SHOOTING
        return shares_a_verb or clause.has("round")
    in_a_list = said.terms[0].key in (")", ".") or thread.following.has("enemy")
    return (
        in_a_list and clause.meanings <= c.SLIGHT | {"stranger"} and bool(thread.targets) and thread.chained
    )


def unknown_verb(said: Utterance) -> Iterator[Doubt]:
    """ "Wallow left", "I'm storming the mill"."""
    verb = said.strangers[0] if len(said.strangers) == 1 else c.NOTHING
    heads = "colon" in said.thread.following.links
    if verb.meaning != "stranger" or len(verb.key) < _SHORTEST_VERB or said.thread.real_life or heads:
        return
    words = [term for term in said.terms if term.meaning not in _BEFORE_A_VERB]
    if guess := _guess(said, verb, [term for term in words if term is not verb], words[0] is verb):
        part, meant = guess
        options = (*((act,) for act in meant), ())
        yield Doubt("invalid", f'The word "{verb.text}" is not known.', part, options, "unless given")


def _guess(said: Utterance, verb: Term, rest: list[Term], leads: bool) -> tuple[Part, list[Plain]] | None:
    """The part of an order that the other words belong to, and what they may mean."""
    thread, meanings = said.thread, {term.meaning for term in rest}
    ways = [term.value for term in rest if term.meaning == "way"]
    counts = [term.count for term in rest if term.meaning == "number"]
    if not rest:
        told = said.clause.has("own") and verb.key.endswith("s") and len(said.terms) == 2
        return ("any", []) if told and not thread.ordering else None
    turns: list[Plain] = [Turn(2 if way == "right" else -2) for way in ways if way in ("left", "right")]
    if meanings <= _OF_A_TURN and (turns or "degrees" in meanings or max(counts, default=0) >= 45):
        apart = thread.ordering and not thread.chained
        return ("facing", turns or [Turn(4)]) if not apart and (leads or len(rest) == 1) else None
    if not leads or verb.form == "past":
        return None
    if meanings == {"enemy"}:
        return None if thread.ordering else ("any", [Fire(rest[0].units[:1])])
    if meanings <= _OF_A_MOVE and meanings & {"way", "number", "place"} and all(0 < n < 10 for n in counts):
        goals: list[Plain] = [Go(term.tiles, term.value) for term in rest if term.tiles]
        return "move", goals or [Leg(ways[0] if ways else "forward", counts[0] if counts else 1)]
    return None
