"""Enemies, rounds and words of gunnery that the orders do not account for."""

from collections.abc import Iterator

from tankery.orders.acts import Doubt, Face, Fire, Load, Toward
from tankery.orders.audit.excuses import forbids_fire, is_landmark, is_the_doer
from tankery.orders.audit.suspect import Suspect, unclear
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.records.orders import AT_WILL

_GUNNERY = c.SHOOTING | {"shot", "round", "default round", "gun", "load"}


def silence(one: Suspect) -> Iterator[Doubt]:
    """Words that may forbid the unit to fire, down to a bare "none" among its orders."""
    bare = one.follows and one.clause.meanings == {"none"} and not one.passage.acts
    # "And nobody plinks", "we shall not be blazing".
    unknown = one.said.negated and len(one.said.strangers) == 1 and one.clause.has("do", "will", "nobody")
    unknown = unknown and one.clause.terms[-1].meaning == "stranger" and one.passage.mood == "order"
    unknown = unknown or (
        one.follows and [term.meaning for term in one.clause.terms[-2:]] == ["hold", "stranger"]
    )
    forbids = forbids_fire(one.passage) or one.clause.has("hold fire") or bare or unknown
    if forbids and one.lacks("gun") and one.held.has(one.units, "any"):
        yield Doubt("invalid", "It may mean that the unit is to hold its fire.", "fire", ((Fire(()),), ()))


def enemies(one: Suspect) -> Iterator[Doubt]:
    for term in one.clause.all("enemy"):
        if one.lacks(*term.units) and _may_be_a_target(one, term):
            name = term.units[0]
            why = f"It is not clear what the unit is to do about {term.text}."
            yield Doubt("invalid", why, "fire", ((Fire((name,)),), (Toward(name),), (Face(unit=name),)))
    for term in one.clause.all("vehicle", "tile") if one.within else ():
        there = one.said.scene.occupants.get(term.tiles[0]) if term.tiles else None
        if is_landmark(term):
            continue
        if not term.tiles and (_is_gunnery(one) or one.lacks("gun")):
            yield Doubt("illegal", f'No enemy is called "{term.text}".', "fire", ((Fire(None),),))
        elif (
            there and there.team not in one.said.speaker.teams and term.after not in ("to", "arrow", "toward")
        ):
            yield from [unclear(term, "fire", Fire((there.name,)))] if one.lacks("target", there.name) else []


def _is_gunnery(one: Suspect) -> bool:
    clause = one.clause
    ours = clause.has("has") and clause.has("own", "crew", "role", "i") and not clause.has("see", "describe")
    return ours or clause.has(*_GUNNERY) or any(term.key == "gunner" for term in clause.terms)


def _may_be_a_target(one: Suspect, enemy: Term) -> bool:
    clause, doer = one.clause, is_the_doer(one.clause, enemy)
    if is_landmark(enemy) or (one.said.doing == "watch" and enemy.after in ("watch", "at", "for")):
        return False
    aimed = (_is_gunnery(one) or enemy.after == "at") and not doer
    joined = bool(one.here) and "and" in clause.links and not doer
    if one.lacks("gun"):
        return aimed or joined or not one.remark
    listed = clause.has("second choice") or bool(clause.links & {"else", "or", "then"})
    listed = listed or one.corrects or one.passage.sentence.has("if")
    return listed or (aimed and joined) or (not one.remark and (aimed or bool(one.here)))


def rounds(one: Suspect) -> Iterator[Doubt]:
    for term in one.clause.all("round") if one.lacks("round") else ():
        if term.value and (one.here or not one.remark) and not one.clause.has("has"):
            yield unclear(term, "fire", Load(term.value))


def verbs(one: Suspect) -> Iterator[Doubt]:
    if not one.within or not one.lacks("fire", "task") or one.clause.has("way", "watch", "terrain", "place"):
        return
    for term in one.clause.terms:
        noun = term.meaning == "attack" and term.after not in c.OWN | {"", "will"}
        of_the_gun = term.meaning in _GUNNERY | {"fire at will", "anyone"} or term.key == "gunner"
        if of_the_gun and not noun and not term.label:
            yield unclear(term, "fire", Fire((AT_WILL,)), Fire(()))
