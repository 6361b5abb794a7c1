"""What a clause tells a unit to shoot at, and with what."""

from collections.abc import Iterator
from functools import partial

from tankery.orders.acts import Act, Asked, Circle, Doubt, Fire, Load
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.targets import one_unit
from tankery.orders.meaning.utterance import Utterance
from tankery.records.orders import AT_WILL

_WEAPONS = ("gun", "turret", "shot", "round", "default round")
_NOT_AIMED_AT = frozenset(["beside", "avoid", "from", "via", "around", "watch", "except", "with"])
_AROUND_A_SHOT = c.SHOOTING | c.OWN | c.PRONOUNS | c.AUXILIARIES | c.SLIGHT - {"the", "their"}
_AROUND_A_SHOT |= {
    "intend",
    "do",
    "role",
    "round",
    "default round",
    "with",
    "load",
    "standing order",
    "likewise",
}
_BARE = (
    c.DETERMINERS
    | c.OWN
    | {"enemy", "tile", "way", "round", "to", "arrow", "at", "anyone", "foe", "respectively"}
)


def circles(said: Utterance) -> Iterator[Act]:
    for term in said.open("enemy", "friend"):
        driven_round = (
            term.after == "around" and said.doing in c.MOVING and not said.clause.has("tile", "place")
        )
        if driven_round or (said.doing == "circle" and said.own_verb):
            said.explain(term)
            yield one_unit(term, "move", Circle)


def shots(said: Utterance) -> Iterator[Act]:
    if said.take("hold fire") or _field_says_no(said):
        yield Fire(())
        return
    if not _is_shooting(said):
        return
    indirect = bool(said.take("indirect"))
    aimed = list(_aimed(said, indirect))
    yield from aimed
    if said.take("fire at will", "anyone") and not any(isinstance(act, Fire) for act in aimed):
        if not aimed and not (
            said.clause.has("there") and said.thread.targets
        ):  # "at E5, on whoever is there"
            yield Fire((AT_WILL,), indirect, listed=said.own_verb is None)
    elif not aimed and said.own_verb:
        yield from _unaimed(said, indirect)


def _field_says_no(said: Utterance) -> bool:
    """ "Fire: none", or "Fox: none" under that heading."""
    field = said.clause.first(c.SHOOTING) or (said.verb if said.doing in c.SHOOTING else None)
    return field is not None and bool(said.take("none") or (field.label and said.take("hold")))


def _is_shooting(said: Utterance) -> bool:
    clause = said.clause
    if clause.first(c.SHOOTING) or clause.has("fire at will", "same target") or said.doing == "fire":
        return True
    if clause.has(*_WEAPONS) and clause.has("enemy", "friend", "anyone", "at", "vehicle"):
        return said.trusted or clause.has("do", "load", "i") or clause.terms[0].meaning not in c.UNKNOWN
    if said.trusted and clause.has("enemy") and not clause.has("avoid") and _gives(said):
        return True  # "give the Sherman what for"
    if said.own_verb or said.strangers or clause.has("greeting"):
        return False
    if "correction" in clause.links and clause.has("enemy") and said.thread.targets:
        return True
    gunner = said.thread.person is not None and said.thread.person.key == "gunner"
    if clause.has("enemy") and (
        gunner or "else" in clause.links or any(term.key in ("first", "if") for term in said.terms)
    ):
        return True
    if clause.has("do"):
        return False
    if said.doing in c.SHOOTING or ("else" in clause.links and bool(said.thread.targets)):
        return True
    aims = any(term.after == "at" for term in clause.all("enemy", "anyone"))
    return said.trusted and (aims or (clause.meanings <= _BARE and clause.has("enemy", "anyone")))


def _gives(said: Utterance) -> bool:
    lets_have_it = (
        said.terms[0].key.startswith("let") and said.clause.has("has") and said.terms[-1].key == "it"
    )
    return said.own_verb is None and (
        lets_have_it or any(verb.key.startswith("giv") for verb in said.clause.all("do"))
    )


def _aimed(said: Utterance, indirect: bool) -> Iterator[Act]:
    listed = said.own_verb is None and not said.clause.has(*_WEAPONS, *c.OWN)
    for term in said.open("enemy", "friend", "tile", "place", "same target", "it", "they"):
        if term.meaning in ("enemy", "friend") and _is_aimed_at(said, term):
            if term.many:
                yield Fire(term.units, indirect, listed)
            else:
                yield one_unit(term, "fire", partial(_at, indirect=indirect, listed=listed))
        elif term.tiles and _is_target_tile(said, term):
            yield _on_tile(said, term, indirect)
        elif term.meaning == "same target" and not said.clause.has("enemy"):
            targets = said.thread.targets
            yield (
                Fire(targets, indirect)
                if targets
                else Doubt("ambiguous", "No target was named before.", "fire")
            )
        elif (
            term.meaning in ("it", "they")
            and term.after in c.SHOOTING | {"at"}
            and not said.clause.has("enemy")
        ):
            yield _meant_by_pronoun(said, term, indirect)
        else:
            continue
        said.explain(term)
        listed = True


def _at(name: str, indirect: bool, listed: bool = False) -> Fire:
    return Fire((name,), indirect, listed)


def _is_aimed_at(said: Utterance, term: Term) -> bool:
    if term.after == "arrow" and said.doing not in c.SHOOTING and not said.clause.has("tile", *_WEAPONS):
        return said.thread.chained
    moves_to = (
        term.after in ("to", "toward") and said.doing not in c.SHOOTING and not said.clause.has(*_WEAPONS)
    )
    pierced = term.after == "via" and said.clause.has("shot", "round")
    listed = said.clause.has("second choice", "target") and term.after in ("with", "for")
    return (term.after not in _NOT_AIMED_AT or pierced or listed) and not moves_to


def _is_target_tile(said: Utterance, tile: Term) -> bool:
    if (
        tile.after == "from"
        or said.clause.has("enemy")
        or (tile.value and not (tile.after == "at" and said.own_verb))
    ):
        return False
    if said.own_verb is None:
        weapon = said.clause.first(set(_WEAPONS))
        return (weapon is not None and weapon.start < tile.start) or (
            tile.after == "at" and said.doing in c.SHOOTING
        )
    return said.doing in c.SHOOTING


def _on_tile(said: Utterance, term: Term, indirect: bool) -> Act:
    """The words are the same whether the tile is empty or hides a unit."""
    there = tuple(unit.name for unit in map(said.scene.occupants.get, term.tiles) if unit and not unit.out)
    if not there:
        why = f"No enemy can be seen on {term.value or term.tiles[0]} to shoot at."
        return Doubt("illegal", why, "fire", ((Fire(None),),))
    return one_unit(Term("enemy", text=term.text, units=there), "fire", partial(_at, indirect=indirect))


def _meant_by_pronoun(said: Utterance, term: Term, indirect: bool) -> Act:
    enemies = [said.thread.targets[:1]] if said.clause.has("likewise") else list(said.thread.enemies)
    if len(enemies) == 1 and len(enemies[0]) == 1:
        return Fire(enemies[0], indirect)
    options = tuple((Fire(units[:1], indirect),) for units in enemies[:4])
    asked: Asked = "unless given" if said.trusted or said.doing != "attack" else "beside orders"
    asked = "always" if said.doing == "fire" and term.meaning == "it" else asked
    return Doubt("ambiguous", f'Nothing says who "{term.text}" is.', "fire", options, asked)


def _unaimed(said: Utterance, indirect: bool) -> Iterator[Act]:
    """ "Move to E5 and fire" is fire at will. A lone "shoot" is as likely to be an oath."""
    verb, clause = said.clause.first({"fire", "focus fire", "indirect", "target"}), said.clause
    if verb is None or verb.key == "return":
        return
    if clause.has("foe"):
        plain = clause.meanings <= _AROUND_A_SHOT | c.SLIGHT | {"at", "to", "my tank", "all", "see"}
    else:
        meant = said.trusted or said.thread.terse or clause.has("round")
        plain = meant and clause.meanings <= _AROUND_A_SHOT and verb.meaning != "target" and not verb.label
    if plain and len(said.thread.in_view) == 1 and not clause.has("foe") and not said.thread.targets:
        enemy = Term("enemy", text="it", units=next(iter(said.thread.in_view)))  # "face Misha and fire"
        yield one_unit(enemy, "fire", partial(_at, indirect=indirect))
    elif plain:
        yield Fire(None, indirect)


def loads(said: Utterance) -> Iterator[Act]:
    rounds = said.take("round", "default round")
    commanded = len(said.terms) == 2 and said.terms[0].meaning == "stranger"
    if said.strangers and not (said.trusted or commanded or said.clause.has("enemy", "load")):
        return
    kinds = list(dict.fromkeys(term.value or term.text.upper() for term in rounds if term.meaning == "round"))
    if len(kinds) > 1:
        yield Doubt(
            "ambiguous", "A unit fires one kind of round a turn.", "fire", tuple((Load(k),) for k in kinds)
        )
    elif rounds:
        yield Load(kinds[0] if kinds else None)
