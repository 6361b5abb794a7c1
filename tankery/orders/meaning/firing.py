"""What a clause tells a unit to shoot at, and with what."""

from collections.abc import Iterator
from functools import partial

from tankery.orders.acts import Act, Asked, Circle, Doubt, Fire, Load, Repeat
from tankery.orders.language import classes as c
from tankery.orders.language.terms import SPECIAL, Term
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
    him = any(term.after == "circle" for term in said.clause.all("it"))
    if him and len(said.thread.enemies) == 1:
        yield one_unit(Term("enemy", text="it", units=next(iter(said.thread.enemies))), "move", Circle)


def shots(said: Utterance) -> Iterator[Act]:
    if said.take("hold fire") or _field_says_no(said):
        yield Fire(())
        return
    if said.thread.after_condition and [term.key for term in said.terms[-2:]] in (
        ["take", "it"],
        ["takes", "it"],
    ):
        yield Fire(None)  # "if I have a shot at Fox I'll take it"
        return
    sends = any(term.key.startswith(("send", "sling")) for term in said.clause.all("do"))
    if (
        sends
        and said.clause.meanings <= c.SLIGHT | {"do", "round"}
        and said.clause.has("round")
        and len(said.thread.in_view) == 1
    ):
        yield _in_view(said, False)  # "face the KV and send the APCR"
        return
    if (
        said.doing == "fire"
        and not said.own_verb
        and said.clause.meanings <= c.SLIGHT | {"own", "from", "tile"}
        and said.clause.has("own")
        and said.clause.has("from")
        and said.thread.targets
    ):
        yield Fire(said.thread.targets)  # "Abel shoots him from E5, Baker from F5"
        return
    if not _is_shooting(said):
        return
    indirect = bool(said.take("indirect")) or _lobs(said)
    aimed = list(_aimed(said, indirect))
    yield from aimed
    if said.take("fire at will", "anyone") and not any(isinstance(act, Fire) for act in aimed):
        from_a_list = (
            len(said.thread.targets) > 0
            and any(term.key == "first" for term in said.clause.all("anyone"))
            and "else" not in said.clause.links
        )
        if (
            not aimed and not from_a_list and not (said.clause.has("there") and said.thread.targets)
        ):  # "at E5, on whoever is there"
            yield Fire((AT_WILL,), indirect, listed=said.own_verb is None)
    elif not aimed and said.own_verb:
        yield from _unaimed(said, indirect)


def _lobs(said: Utterance) -> bool:
    """Reports say "lobs a shell" of indirect fire, so a gun that can fire so is taken to."""
    gun = said.unit.model.gun if said.unit else None
    return bool(gun and gun.indirect) and any(term.key.startswith("lob") for term in said.clause.all("fire"))


def _field_says_no(said: Utterance) -> bool:
    """ "Fire: none", or "Fox: none" under that heading."""
    field = said.clause.first(c.SHOOTING) or (said.verb if said.doing in c.SHOOTING else None)
    if "run-on" in said.thread.following.links and not said.own_verb:
        return False  # "nothing ventured"
    return field is not None and bool(said.take("none") or (field.label and said.take("hold")))


def _is_shooting(said: Utterance) -> bool:
    clause = said.clause
    if clause.first(c.SHOOTING) or clause.has("fire at will", "same target") or said.doing == "fire":
        return True
    if clause.has(*_WEAPONS) and clause.has("enemy", "friend", "anyone", "at", "vehicle"):
        return said.trusted or clause.has("do", "load", "i") or clause.terms[0].meaning not in c.UNKNOWN
    if (
        (said.trusted or said.thread.ordering)
        and clause.has("enemy")
        and not clause.has("avoid")
        and _gives(said)
    ):
        return True  # "give the Sherman what for"
    if clause.has("shot", "round") and clause.has("do") and _at_him(said):
        return True  # "put a round into him"
    if said.own_verb or said.strangers or clause.has("greeting"):
        return False
    if "correction" in clause.links and clause.has("enemy") and said.thread.shooting:
        return True
    if clause.has("enemy") and clause.meanings <= c.SLIGHT | c.OWN | {"enemy"} and _is_due_a_target(said):
        return True
    gunner = any(
        term and _is_the_gunner(said, term) for term in (said.thread.person, clause.first({"role", "crew"}))
    )
    if clause.has("enemy") and (
        gunner or "else" in clause.links or any(term.key in ("first", "if") for term in said.terms)
    ):
        return True
    if clause.has("do"):
        return False
    if said.doing in c.SHOOTING or ("else" in clause.links and bool(said.thread.targets)):
        return True
    aims = any(term.after == "at" for term in clause.all("enemy", "anyone"))
    return (said.trusted or said.thread.after_condition) and (
        aims or (clause.meanings <= _BARE and clause.has("enemy", "anyone"))
    )


def _is_the_gunner(said: Utterance, term: Term) -> bool:
    gunners = (person.name for person in (said.unit.aboard if said.unit else ()) if person.post == "gunner")
    return term.key == "gunner" or (
        term.meaning == "crew" and any(term.text in name.split() for name in gunners)
    )


def _at_him(said: Utterance) -> bool:
    return bool(said.thread.enemies) and any(term.after in ("to", "via") for term in said.clause.all("it"))


def _is_due_a_target(said: Utterance) -> bool:
    """A bare name: "Misha if I can see him", "if not, Grisha", "E5. North. Misha." """
    thread = said.thread
    in_a_list = thread.after_condition or bool(thread.following.links & {"if", "else"})
    alone = said.clause is thread.last_clause and not said.clause.links
    return in_a_list or (
        alone
        and thread.businesslike
        and thread.ordering
        and not thread.targets
        and len(said.speaker.units) == 1
    )


def _gives(said: Utterance) -> bool:
    lets_have_it = (
        said.terms[0].key.startswith("let") and said.clause.has("has") and said.terms[-1].key == "it"
    )
    return said.own_verb is None and (
        lets_have_it or any(verb.key.startswith("giv") for verb in said.clause.all("do"))
    )


def _aimed(said: Utterance, indirect: bool) -> Iterator[Act]:
    listed = said.own_verb is None and not said.clause.has(*_WEAPONS, *c.OWN)
    for term in said.open("enemy", "friend", "tile", "place", "same target", "it", "they", "others"):
        if term.meaning in ("enemy", "friend") and _is_aimed_at(said, term):
            if term.many:
                yield Fire(term.units, indirect, listed)
            else:
                yield one_unit(term, "fire", partial(_at, indirect=indirect, listed=listed))
        elif term.tiles and _is_target_tile(said, term):
            yield _on_tile(said, term, indirect)
        elif term.meaning == "same target" and not said.clause.has("enemy"):
            yield Fire(said.thread.targets, indirect) if said.thread.targets else Repeat("target")
        elif term.meaning == "others" and term.after in c.SHOOTING | {"at"} and (other := _the_other(said)):
            yield Fire((other,), indirect, listed)
        elif (
            term.meaning in ("it", "they")
            and (term.after in c.SHOOTING | {"at"} or (term is said.terms[-1] and _at_him(said)))
            and not said.clause.has("enemy")
            and not (term.key == "that" and said.clause.has("anyone"))
        ):
            yield _meant_by_pronoun(said, term, indirect)
        else:
            continue
        said.explain(term)
        listed = True


def _the_other(said: Utterance) -> str | None:
    """The one enemy still in the fight that the post has not named."""
    scene = said.scene
    left = [
        name
        for name, team in scene.team_of.items()
        if team not in said.speaker.teams
        and (name,) not in said.thread.enemies
        and not (name in scene.units and scene.units[name].out)
    ]
    return left[0] if len(left) == 1 else None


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
        weapon = said.clause.first({*_WEAPONS, "anyone"})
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
    following = said.thread.following
    if said.thread.previous.has("anyone") and "if" in said.thread.previous.links:
        return Fire((AT_WILL,), indirect)  # "if anything shows itself, shoot it"
    if following.links == {"pause"} and following.meanings <= c.SLIGHT | {"enemy"} and not enemies:
        enemies = [named.units for named in following.all("enemy")]  # "shoot him, Misha that is"
    if len(enemies) == 1 and len(enemies[0]) == 1:
        return Fire(enemies[0], indirect)
    options = tuple((Fire(units[:1], indirect),) for units in enemies[:4])
    asked: Asked = "unless given" if said.trusted or said.doing != "attack" else "beside orders"
    asked = "always" if said.doing == "fire" and term.meaning == "it" and not said.thread.speech else asked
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
    if plain and len(said.thread.in_view) == 1 and not clause.has("foe", "own") and not said.thread.targets:
        yield _in_view(said, indirect)  # "face Misha and fire"
    elif plain:
        yield Fire(None, indirect)


def _in_view(said: Utterance, indirect: bool) -> Act:
    enemy = Term("enemy", text="it", units=next(iter(said.thread.in_view)))
    return one_unit(enemy, "fire", partial(_at, indirect=indirect))


def _kind(said: Utterance, term: Term) -> str:
    """ "Sabot" is whichever round the guns carry besides their first. A shaped charge is only ever HEAT."""
    if term.value != SPECIAL:
        return term.value or term.text.upper()
    guns = [said.scene.units[name].model.gun for name in said.address.units if name in said.scene.units]
    kinds = {kind for gun in guns if gun for kind in list(gun.ammo)[1:]}
    if term.key in ("hollow", "shaped"):
        return "HEAT"
    if term.key.startswith(("sab", "sub", "tung")):
        kinds = {kind for kind in kinds if kind.upper().startswith(("AP", "HV"))}
    return kinds.pop() if len(kinds) == 1 else term.text


def loads(said: Utterance) -> Iterator[Act]:
    if said.take("same round"):
        units, load = said.thread.load or ((), Repeat("round"))
        yield from [load] if units != said.address.units else []
    rounds = said.take("round", "default round")
    commanded = len(said.terms) == 2 and said.terms[0].meaning == "stranger"
    if said.strangers and not (said.trusted or commanded or said.clause.has("enemy", "load")):
        return
    named = [term for term in rounds if term.meaning == "round"]
    exact = [term for term in named if term.value != SPECIAL] or named
    kinds = list(dict.fromkeys(_kind(said, term) for term in exact))
    if said.thread.loaded and exact and exact[0].value == SPECIAL:
        return  # "APCR, the good stuff"
    if len(kinds) > 1:
        yield Doubt(
            "ambiguous", "A unit fires one kind of round a turn.", "fire", tuple((Load(k),) for k in kinds)
        )
    elif rounds:
        yield Load(kinds[0] if kinds else None)
