"""Whether a clause's acts count, given whom it addresses and in what mood."""

from collections.abc import Iterable
from typing import NamedTuple

from tankery.orders.acts import Act, Doubt, Face, Fire, Go, Hold, Leg, Load
from tankery.orders.language import classes as c
from tankery.orders.language.mood import TALK, Mood
from tankery.orders.language.terms import Term
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import AT_WILL
from tankery.rules.movement import speed

_MEANT = "It is not clear whether this is meant as an order."
UNSURE = Doubt("ambiguous", _MEANT)
_IN_PASSING = Doubt("ambiguous", _MEANT, asked="beside orders")
_A_CHOICE = Doubt("ambiguous", "It gives a choice, and nothing decides it.")
_BY_MOOD: dict[Mood, Doubt] = {
    "unsure": UNSURE,
    "maybe": Doubt("ambiguous", "The player has not made up their mind.", asked="unless given"),
    "can": Doubt("ambiguous", _MEANT, asked="unless given"),
    "next turn": Doubt("ambiguous", "It may be meant for this turn or a later one.", asked="unless ordered"),
}

_TAKE_A_VERB = ("avoid", "except", "from", "around", "question", "via")
_LEADS_TO_A_TILE = ("to", "at", "toward", "arrow", "for", "way", "via")


class Verdict(NamedTuple):
    acts: list[Act]
    query: Doubt | None = None  # why to ask before they count


def is_concrete(act: Act) -> bool:
    return not isinstance(act, Doubt | Hold | Load) and act != Fire(None)


def weighed(said: Utterance, acts: list[Act], mood: Mood) -> Verdict:
    firm = [act for act in acts if not isinstance(act, Doubt) or act.asked == "always"]
    plainly_ordered = said.address.party == "own" and mood == "order"
    if _is_an_alternative(said, mood) and not (
        plainly_ordered and any(not isinstance(act, Doubt) for act in acts)
    ):
        return Verdict([_A_CHOICE]) if not firm or said.address.party != "own" else Verdict(firm, _A_CHOICE)
    if said.address.party != "own":
        return Verdict(_for_another(said, firm) if mood == "order" else [])
    if mood in TALK:
        return _talk(said, acts, mood)
    if mood == "can" and (_gives_leave(said) or all(act in (Hold(), Fire((AT_WILL,))) for act in acts)):
        mood = "order"
    if mood != "order":
        return Verdict(firm, _BY_MOOD[mood])
    if said.address.after_advice and not said.bold:
        return Verdict(firm, UNSURE)
    if "or" in said.clause.links and not said.thread.chained and said.thread.previous.terms and not said.bold:
        return Verdict(firm, _A_CHOICE)  # of which the first was not understood
    if (
        said.thread.real_life
        and not said.trusted
        and any(term.key == "on" for term in said.terms)
        and said.own_verb
    ):
        return Verdict(acts, _IN_PASSING)  # "driving south on I-5 this weekend"
    if any(not isinstance(act, Doubt) for act in acts) and (name := _strange_subject(said)):
        return Verdict(firm, Doubt("illegal", f'No unit of this player is called "{name.text}".'))
    if _is_hazy(said, acts):
        elsewhere = said.clause.has("life") or (said.thread.real_life and _is_far_off(said, acts))
        return Verdict(acts, _IN_PASSING if elsewhere and not _names_unknown_unit(said) else UNSURE)
    if said.thread.partner and "and" in said.clause.links and said.clause.has("own") and acts:
        return Verdict(firm, Doubt("illegal", f"{said.thread.partner.text} is not this player's to order."))
    return Verdict(acts)


def _is_far_off(said: Utterance, acts: list[Act]) -> bool:
    goals = [act.tiles[0] for act in acts if isinstance(act, Go)]
    return not said.trusted and not any(within_reach(said, said.address.units, goal) for goal in goals)


def _gives_leave(said: Utterance) -> bool:
    """Among other orders, "Baker can go to E5" is one too. "Baker can reach E5" is only a fact."""
    verb = said.own_verb
    able = (
        verb is None
        or verb.key in ("reach", "hit", "kill", "penetrate", "get")
        or said.clause.has("from", "there")
    )
    sent = said.clause.has("own") and any(term.after == "to" for term in said.clause.all("tile"))
    return not able and (
        said.thread.ordering or said.bold or sent or any(term.key == "may" for term in said.terms)
    )


def _is_an_alternative(said: Utterance, mood: Mood) -> bool:
    """What follows an order's "or" or "otherwise" changes that order, however it is worded."""
    if (
        not (said.thread.chained and said.clause.links & {"or", "else"})
        or said.negated
        or mood == "condition"
    ):
        return False
    return said.clause.has(*c.OBJECTS, "number", "vaguely", "terrain", "vehicle", "there") or (
        said.terms[0].meaning == "stranger" and len(said.terms) < 3
    )


def _talk(said: Utterance, acts: list[Act], mood: Mood) -> Verdict:
    """Talk that names a move or a shot which the post's orders lack may be an order oddly put."""
    clause = said.clause
    kept: list[Act] = [
        act for act in acts if isinstance(act, Go | Leg) or (isinstance(act, Fire) and act.targets)
    ]
    first = clause.first(c.VERBS | {"to", "arrow", "shot", "round", "gun"})
    marker = clause.first({"is", "has", "describe", "see"})
    if mood == "past" and first and not clause.has("past", "has"):
        return Verdict(kept, _IN_PASSING)  # "moved to E5", "and shot Fox"
    if mood == "musing" and first and first is said.terms[0] and first.form == "ing":
        return Verdict(kept, _IN_PASSING)
    if mood != "remark" or marker is None:
        return Verdict([])
    subject = clause.first({"own", "i"})
    if (
        subject
        and subject.start <= marker.start
        and marker.meaning != "see"
        and clause.has("tile")
        and not clause.has("can", "enemy", "place", "terrain")
    ):
        # "I fancy E5", "Abel is on E5" where it is not
        near = [
            act
            for act in kept
            if isinstance(act, Go) and not act.place and within_reach(said, said.address.units, act.tiles[0])
        ]
        if (
            near
            and not said.negated
            and not any(
                term.meaning in ("describe", "is")
                for term in said.terms
                if term.start > said.clause.all("tile")[0].start
            )
        ):
            return Verdict([*near], _BY_MOOD["can"])
    if first is None:
        return Verdict([])
    oddly_put = first.start < marker.start or (said.thread.chained and "pause" not in clause.links)
    return Verdict(kept if oddly_put else [], _IN_PASSING)


def _for_another(said: Utterance, acts: list[Act]) -> list[Act]:
    """Advice and predictions are talk. A plain command to another's unit is a question."""
    address, clause = said.address, said.clause

    standing = {(unit.at,) for unit in map(said.scene.units.get, address.units) if unit}
    acts = [act for act in acts if not (isinstance(act, Go) and act.tiles in standing)]  # "Misha: D3"
    labelled = address.party != "player" and address.named and "colon" in clause.links
    if not any(map(is_concrete, acts)) and not (acts and (said.bold or labelled)):
        return []
    if address.party == "player":
        if _is_for_any_unit(said):
            return [UNSURE]
        if clause.has("you", "someone", "player", "should"):
            return []
        # After "right, Tom," a tile that only the author can reach is hardly advice.
        theirs = address.units if said.own_verb or clause.has("do") else ()
        goals = [
            act
            for act in acts
            if isinstance(act, Go) and not within_reach(said, theirs, act.tiles[0], turns=2)
        ]
        mine = bool(address.units) and any(
            within_reach(said, said.speaker.units, goal.tiles[0]) for goal in goals
        )
        return [UNSURE] if said.loud or mine else []
    predicts = clause.has("should", "is") or (clause.has("will") and address.party == "enemy")
    advised = said.thread.advises and not clause.has("i")
    predicts = predicts or advised or (said.thread.chatted and address.party == "enemy")
    if not address.units or (not said.loud and (predicts or (said.strangers and address.party == "enemy"))):
        return []
    return [Doubt("illegal", f"{address.units[0]} is not this player's to order.")]


def _is_for_any_unit(said: Utterance) -> bool:
    """ "Somebody go to E5"."""
    verb, clause = said.own_verb, said.clause
    commands = verb is not None and verb.form == "base" and not clause.has("should", "will", "is")
    return (
        said.terms[0].key in ("someone", "somebody")
        and commands
        and clause.has("tile")
        and not said.thread.advises
    )


def within_reach(said: Utterance, names: Iterable[str], tile: Tile, turns: int = 1) -> bool:
    units = filter(None, map(said.scene.units.get, names))
    return any(grid.distance(unit.at, tile) <= turns * speed(said.scene.view, unit) for unit in units)


def _is_hazy(said: Utterance, acts: list[Act]) -> bool:
    """Whether words that the reader does not know could turn these acts into something else."""
    clause = said.clause
    first = clause.first(c.VERBS | c.OBJECTS)
    only_faces = said.thread.chained and all(isinstance(act, Face) for act in acts)
    if first is None or only_faces or (said.loud and not _names_unknown_unit(said)):
        return False
    goes = any(isinstance(act, Go) for act in acts)
    next_word = said.thread.following.opener
    spoken_of = next_word.meaning == "is" or (next_word.meaning == "describe" and next_word.form == "s")
    rumoured = any(term.key == "that" for term in said.terms[:3]) and said.terms[0].meaning == "stranger"
    if spoken_of and said.thread.following.links == {"run-on"} and (rumoured or not (said.trusted or goes)):
        return True  # "fire at will sounds unkind", "talk that Abel will flee to E5 is a lie"
    dangling = (said.thread.previous.terms or [c.NOTHING])[-1].meaning
    if (
        clause.links == {"run-on"}
        and first is said.terms[0]
        and first.meaning in c.VERBS
        and (dangling in _TAKE_A_VERB or (dangling == "to" and said.thread.after_talk and not said.trusted))
    ):
        return True  # "avoid shooting Fox"
    if not said.trusted and (
        (said.doing == "attack" and clause.has("i")) or (first.key, first.meaning) == ("come", "go")
    ):
        return True  # a boast or a dare, as likely as not
    following = said.thread.following
    if (
        goes
        and first.after == "at"
        and following.links == {"run-on"}
        and following.has("watch", "see")
        and not said.thread.ordering
    ):
        return True  # "Abel on E5 covers the road"
    subject = clause.first(c.OWN | {"i", "it", "my tank", "role"})
    lead = [term for term in said.strangers if term.start < first.start]
    if not lead:
        return (
            goes and said.own_verb is None and bool(said.strangers) and not said.trusted and not first.after
        )
    if first.meaning in c.VERBS:
        # "Dreams of shooting", or a subject that is nobody's unit.
        aside = len(lead) == 1 and lead[0].text.islower() and goes
        nobody = subject is None and (first.form == "s" or not (said.trusted or aside))
        return (
            first.after == "to"
            or (first.form == "ing" and not clause.has("is"))
            or nobody
            or _names_unknown_unit(said)
        )
    if not goes:
        return subject is None and not said.trusted
    if subject:
        return (clause.first({"tile", "place"}) or first).after not in _LEADS_TO_A_TILE
    return len(lead) > 1 or _names_unknown_unit(said) or first.after != "to" or said.terms[0].meaning == "the"


def _strange_subject(said: Utterance) -> Term | None:
    """Among several units' orders, one for a name that is not known must not go to the unit last named."""
    words = said.clause.words + [c.NOTHING] * 2
    subject, verb = words[:2]
    if (
        len(said.speaker.units) < 2
        or not said.thread.ordering
        or subject.meaning not in ("stranger", "vehicle")
    ):
        return None
    named = subject.text.istitle() or said.terms[0].key == "the" or said.thread.chained
    acts = (
        verb.meaning in c.VERBS | {"way"}
        and verb.form in ("base", "s")
        and not said.clause.has(*c.OWN, "i", "it")
    )
    return (
        subject
        if named and acts and (verb.form == "s" or said.clause.links) and subject.form != "past"
        else None
    )


def _names_unknown_unit(said: Utterance) -> bool:
    """ "Charlie to H9"."""
    at = next((at for at, term in enumerate(said.terms) if term.meaning not in c.SLIGHT), -1)
    first, second = c.neighbour(said.terms, at), c.neighbour(said.terms, at + 1)
    verb = first.key.endswith("ing") or second.key == "her" or (second.meaning == "to" and " " in second.text)
    like_a_name = first.meaning in c.UNKNOWN and first.text[:1].isupper() and not verb
    return (like_a_name or first.meaning == "vehicle") and not said.clause.has(*c.OWN, "i", "it")
