"""Enemies, rounds and words of gunnery that the orders do not account for."""

from collections.abc import Iterator

from tankery.orders.acts import Doubt, Fire, Load
from tankery.orders.audit.excuses import forbids_fire, is_landmark, is_the_doer
from tankery.orders.audit.suspect import Suspect, unclear
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.net import about_enemy
from tankery.records.orders import AT_WILL
from tankery.rules.modules import hooks_for

_GUNNERY = c.SHOOTING | {"shot", "round", "default round", "gun", "load"}


def silence(one: Suspect) -> Iterator[Doubt]:
    forbids = forbids_fire(one.passage) or one.clause.has("hold fire") or _hints_at_silence(one)
    if forbids and one.lacks("gun") and one.held.has(one.units, "any"):
        yield Doubt("invalid", "It may mean that the unit is to hold its fire.", "fire", ((Fire(()),), ()))


def _hints_at_silence(one: Suspect) -> bool:
    clause = one.clause
    ending = [term.meaning for term in clause.terms[-2:]]
    if clause.has("gun"):  # "nothing from the gun", "E5, the gun is asleep"
        return clause.has("none") or (one.follows and one.remark and not clause.has("enemy"))
    if one.said.negated:  # "and nobody plinks"
        unknown_verb = len(one.said.strangers) == 1 and ending[-1] == "stranger"
        return unknown_verb and clause.has("do", "will", "nobody") and one.passage.mood == "order"
    return one.follows and (ending == ["hold", "stranger"] or (ending == ["none"] and not one.passage.acts))


def enemies(one: Suspect) -> Iterator[Doubt]:
    for term in one.clause.all("enemy"):
        if one.lacks(*term.units) and _may_be_a_target(one, term):
            yield about_enemy(term)
    for term in one.clause.all("vehicle", "tile") if one.within else ():
        there = one.said.scene.occupants.get(term.tiles[0]) if term.tiles else None
        if is_landmark(term):
            continue
        if not term.tiles and (
            _is_gunnery(one) or one.lacks("gun") or (one.follows and "target" in one.here)
        ):
            yield Doubt("illegal", f'No enemy is called "{term.text}".', "fire", ((Fire(None),),))
        elif (
            there and there.team not in one.said.speaker.teams and term.after not in ("to", "arrow", "toward")
        ):
            yield from [unclear(term, "fire", Fire((there.name,)))] if one.lacks("target", there.name) else []


def _is_gunnery(one: Suspect) -> bool:
    clause = one.clause
    ours = clause.has("has") and clause.has("own", "crew", "role", "i") and not clause.has("see", "describe")
    ours = ours or (clause.has("own") and clause.has("foe"))
    return ours or clause.has(*_GUNNERY) or any(term.key == "gunner" for term in clause.terms)


def _is_called(one: Suspect) -> bool:
    """ "Look out, Misha!" """
    sentence = one.passage.sentence
    taunt = not sentence.meanings.isdisjoint({"you", "describe", "greeting", "is", "muse", "watch"})
    bare = one.clause.meanings <= c.SLIGHT | {"enemy"} and not one.here
    return bare and taunt and sentence.meanings.isdisjoint(_GUNNERY | {"if", "else"})


def _may_be_a_target(one: Suspect, enemy: Term) -> bool:
    clause, sentence, doer = one.clause, one.passage.sentence, is_the_doer(one.clause, enemy)
    if enemy.after == "beside" and any(isinstance(act, Fire) for act in one.passage.acts):
        return True  # "shoot Misha after Grisha"
    if is_landmark(enemy) or (one.said.doing == "watch" and enemy.after in ("watch", "at", "for")):
        return False
    aimed = (_is_gunnery(one) or enemy.after == "at") and not doer
    joined = bool(one.here and clause.links & {"and", "but"}) and not doer
    if one.lacks("gun"):
        explains = (
            one.passage.mood == "reason" or clause.terms[0].key in ("that", "this") or clause.has("player")
        )
        looks = any(term.start > enemy.start for term in clause.all("describe", "see", "watch"))
        looks = looks or enemy.after == "see"
        described = one.remark and (
            doer or explains or looks or clause.has("will", *c.MOVING) or not one.held.last_in
        )
        return aimed or joined or not (described or _is_called(one))
    bare = sentence.meanings <= {"enemy", "the", "stop"}
    listed = bare or clause.has("second choice") or bool(clause.links & {"else", "or", "then"})
    listed = (
        listed
        or (
            clause.links == {"colon"}
            and one.passage.mood == "order"
            and clause.meanings <= c.SLIGHT | {"enemy"}
        )
        or sentence.has("else")
    )
    listed = listed or one.corrects or sentence.has("if") or (joined and "but" in clause.links)
    return listed or (aimed and joined) or (not one.remark and (aimed or bool(one.here)))


def turret(one: Suspect) -> Iterator[Doubt]:
    """Under rules in which a turret is told where to point, it is no mere colour."""
    word = one.clause.first({"turret"})
    if word and one.here and one.lacks("task", "target"):
        phrases = hooks_for(one.said.scene.view.rules).phrases
        if any(phrase.says[0].startswith(word.key) for phrase in phrases):
            yield Doubt("invalid", 'Name a compass point for the turret, as in "turret north".', "task")


def rounds(one: Suspect) -> Iterator[Doubt]:
    for term in one.clause.all("round") if one.lacks("round") else ():
        fires = not one.lacks("target") and one.said.address.party == "own"
        if term.value and (fires or not one.remark):
            yield unclear(term, "fire", Load(term.value))


def verbs(one: Suspect) -> Iterator[Doubt]:
    if not one.within or not one.lacks("fire", "task") or one.clause.has("way", "watch", "terrain", "place"):
        return
    for term in one.clause.terms:
        noun = term.meaning == "attack" and term.after not in c.OWN | {"", "will"}
        of_the_gun = term.meaning in _GUNNERY | {"fire at will", "anyone"} or term.key == "gunner"
        if of_the_gun and not noun and not term.label:
            yield unclear(term, "fire", Fire((AT_WILL,)), Fire(()))
