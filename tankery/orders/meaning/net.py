"""The safety net: whatever an order's clause mentions and no act explains becomes a question.

The less the clause looks like an order, the more readily its doubt gives way: see `Doubt.asked`.
"""

from collections.abc import Iterator

from tankery.orders.acts import (
    NOT_UNDERSTOOD,
    Act,
    Asked,
    Doubt,
    Face,
    Fire,
    Go,
    Hold,
    Leg,
    Load,
    Part,
    Toward,
    part_of,
)
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.ground import likely_goals
from tankery.orders.meaning.unknown import no_such_enemy, unknown_things, unknown_verb
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid
from tankery.text.names import did_you_mean

_SOMEWHERE = (
    "vaguely",
    "terrain",
    "way",
    "beside",
    "toward",
    "around",
    "avoid",
    "number",
    "tiles",
    "there",
    "place",
)
_HARMLESS_AFTER = frozenset(["beside", "avoid", "watch", "from", "for", "with", "greeting", "around", "via"])
_BLANK = c.SLIGHT | c.FIELDS | c.OWN | {"none", "likewise", "to", "at", "orders"}
_BOUND_FOR = ("to", "toward", "arrow")


def loose_ends(said: Utterance, acts: list[Act]) -> Iterator[Doubt]:
    parts = {part_of(act) for act in acts if not (isinstance(act, Load) and said.strangers)}
    doubts = [*_loose_tiles(said), *_loose_enemies(said)]
    yield from doubts
    if said.own_verb and doubts:
        parts |= {"move", "fire"}
    yield from unknown_things(said, acts)
    owners = [term for term in said.clause.all("own") if term.after != "except"]
    if acts and len(owners) > 1 and owners[0].units != owners[1].units:
        yield Doubt("ambiguous", f"The order could be for {owners[0].text} or for {owners[1].text}.")
    blank = said.own_verb and said.own_verb.label and said.clause.meanings <= _BLANK
    blank = blank or (
        said.terms[0].meaning == "greeting"
        and said.clause.meanings.isdisjoint(c.OBJECTS)
        and len(said.terms) < 3
    )
    if not blank and (said.trusted or not said.thread.real_life):
        yield from _loose_verbs(said, parts)
    if [term.meaning for term in said.terms if term.meaning != "filler"] == ["own", "to"]:
        yield _nowhere(said, "unless given")  # the tile has been left out
    if (
        any(word.after == "to" for word in said.strangers)
        and acts
        and all(isinstance(act, Go) and act.via for act in acts)
    ):
        yield _nowhere(said, "always")  # only the way there is known
    if not acts and _looks_addressed(said):
        yield Doubt("invalid", NOT_UNDERSTOOD, asked="unless given")
    elif not acts and not doubts:
        yield from unknown_verb(said)


def _loose_tiles(said: Utterance) -> Iterator[Doubt]:
    part: Part = "fire" if said.doing in c.SHOOTING else "move"
    for term in said.take("garbled tile"):
        if said.trusted or said.own_verb or not said.strangers:
            yield Doubt(
                "invalid", f'"{term.text}" is not a tile. Write a letter and a number, as in E5.', part
            )
    for term in said.take("tile"):
        why = f"It is not clear what {term.tiles[0]} has to do with the order."
        yield Doubt(
            "invalid",
            why,
            part,
            ((Go(term.tiles),),),
            "unless given" if term.after in ("beside", "around") else "always",
        )


def _loose_enemies(said: Utterance) -> Iterator[Doubt]:
    """Only where the clause has the form of a command. The audit sees to the rest."""
    clause = said.clause
    commands = said.terms[0].meaning == "stranger" and len(said.strangers) < 3 and clause.has("the", "at")
    if (
        clause.has("greeting")
        or said.doing == "watch"
        or not (said.own_verb or commands or clause.has("will", "intend"))
    ):
        return
    for term in said.take("enemy"):
        if term.after not in _HARMLESS_AFTER:
            yield about_enemy(term, "always" if term.after == "except" else "unless given")


def about_enemy(enemy: Term, asked: Asked = "always") -> Doubt:
    name = enemy.units[0]
    options = ((Fire((name,)),), (Toward(name),), (Face(unit=name),))
    return Doubt(
        "invalid", f"It is not clear what the unit is to do about {enemy.text}.", "fire", options, asked
    )


def _loose_verbs(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    clause = said.clause
    if clause.has("delegate"):
        yield Doubt("invalid", "It leaves the choice to someone else.", asked="unless given")
    for term in clause.all("impossible") if said.trusted or said.thread.terse else ():
        yield Doubt("invalid", f'The rules of this match have no order "{term.text}".')
    if "move" not in parts and (asked := _wants_to_move(said)):
        # Another stretch of the move does not make up for this one.
        measured = (
            asked == "unless given"
            and clause.has("number")
            and clause.has("tiles")
            and "to" in {word.after for word in said.strangers}
        )
        yield _nowhere(said, "always" if measured else asked)
    turns = said.own_verb and said.doing in c.FACING and not clause.has("gun", "turret")
    kept = any(term.key.startswith(("keep", "maintain", "retain", "same")) for term in said.terms)
    if (
        "facing" not in parts
        and turns
        and not kept
        and not clause.has("life")
        and (
            said.trusted
            or clause.has("foe", "vaguely", "terrain")
            or [term.meaning for term in said.terms] in (["face", "stranger"], ["turn", "stranger"])
        )
    ):
        targets = [name for name in said.thread.targets if name in said.scene.units]
        options = (*((Face(unit=name),) for name in targets[:1]), ())
        yield Doubt("invalid", "It does not say which way to face.", "facing", options, "unless given")
    verb = clause.first(c.SHOOTING | {"circle"})
    if verb and "fire" not in parts and not (verb.meaning == "circle" and parts):
        yield from _no_target(said, verb)


def _wants_to_move(said: Utterance) -> Asked | None:
    clause = said.clause
    bound = any(term.after in _BOUND_FOR for term in said.open(*c.UNKNOWN, *_SOMEWHERE, "friend"))
    verb = clause.first(c.MOVING | {"manoeuvre"})
    if verb is None or (verb.meaning == "destination" and not verb.label):
        return None if said.own_verb and verb is None else _verbless_move(said, bound)
    bound = bound or (verb.text.endswith(" for") and bool(said.strangers))
    somewhere = bound or bool(said.open(*_SOMEWHERE, "friend", "foe", "for", "destination", "gone"))
    if (said.address.named or said.bold) and not (clause.has("life") and clause.has("i")):
        evident = (
            somewhere or verb.meaning not in ("go", "swing") or not (said.strangers or clause.has("way"))
        )
        return "unless given" if evident else "beside orders" if said.strangers else None
    if clause.has("tiles", "degrees", "full speed") and not clause.has("life"):
        return "unless given"
    other_subject = said.strangers and said.strangers[0].start < verb.start
    a_die = verb.key.startswith("roll") and clause.has("number") and not clause.has("way", "tiles")
    if a_die or verb.form == "s" or clause.has("life", "orders") or other_subject:
        return "beside orders" if bound and said.thread.chained else None
    if said.strangers:
        return "unless given" if somewhere and len(said.strangers) < 3 else "beside orders" if bound else None
    return "unless given" if somewhere or verb.meaning not in ("go", "manoeuvre", "swing") else None


def _verbless_move(said: Utterance, bound: bool) -> Asked | None:
    """ "Abel to the mill", "north a bit", "get her behind the church"."""
    clause = said.clause
    words = [term.meaning for term in said.terms if term.meaning not in c.SLIGHT | {"will", "terrain"}]
    if words in (["own", "to", "life"], ["own", "to", "stranger"]) and clause.has("the"):
        return "unless given"  # "Abel to the pub"
    if clause.has("life", "gun", "shot", "greeting"):
        return None
    placed = clause.has("terrain", "place", "friend") and clause.has("to", "at", "beside", "toward")
    ahead = any(way.value in (*grid.FACINGS, "forward") for way in said.open("way"))
    led = clause.has("own", "will") or (
        clause.has("do") and (not said.strangers or clause.has("it", "me", "i"))
    )
    if (led and (placed or ahead or (bound and clause.has("it", "me")))) or (
        not said.strangers and (ahead or bound) and not clause.has("you")
    ):
        return "unless given"
    bound = bound and len(said.strangers) < 3 and all(term.after for term in said.strangers)
    if bound and (said.address.named or said.bold):
        return "unless given"
    return "beside orders" if (bound or placed) and said.trusted else None


def _nowhere(said: Utterance, asked: Asked) -> Doubt:

    ways = [way.value for way in said.open("way")]
    backward = said.doing in ("reverse", "retreat") or "back" in ways
    way = next((way for way in ways if way in grid.FACINGS), "back" if backward else "forward")
    hint = "".join(did_you_mean(term.text, said.scene.view.map.places) for term in said.strangers[:1])
    options = (*((act,) for act in likely_goals(said)), (Leg(way, 1),), (Leg(way, None),), (Hold(),))
    return Doubt("invalid", f"It names no tile, distance or place on the map.{hint}", "move", options, asked)


def _no_target(said: Utterance, verb: Term) -> Iterator[Doubt]:
    clause = said.clause
    unknown = [term for term in said.strangers if term.start > verb.start]
    name = next((term for term in unknown if term.meaning == "vehicle" or term.text.istitle()), None)
    aimed = clause.has("at", "the") and verb.meaning != "attack" and not clause.has("me", "you")
    leads = len(unknown) == len(said.strangers) and verb.form != "s" and said.terms[0].meaning != "the"
    asked: Asked = (
        "unless given"
        if said.trusted or said.thread.terse or (leads and (name or aimed))
        else "beside orders"
    )
    part: Part = "move" if verb.meaning == "circle" else "fire"
    if asked == "beside orders" and (verb.meaning == "attack" or clause.has("life") or not leads):
        return
    following = said.thread.following
    if "(" in following.links and following.meanings == {"enemy"}:
        return  # "shoot the little Czech one (Fox)"
    if suspect := name or next(iter(unknown), None):
        yield no_such_enemy(said, suspect, part, "always" if name and asked != "beside orders" else asked)
    elif verb.meaning != "target" or len(said.terms) > 1:
        yield Doubt("invalid", "It names no enemy.", part, ((Fire(None),),), asked)


def _looks_addressed(said: Utterance) -> bool:
    """Words about a unit that are not English, or that follow its name as an order would."""
    clause = said.clause
    if said.terms[0].key in ("execute", "implement", "initiate") and not clause.has("life"):
        return True  # a plan that was agreed elsewhere
    if not said.strangers or said.own_verb or clause.has("life", "greeting"):
        return False
    foreign = said.thread.foreign and clause.has("own", "enemy")
    labelled = "colon" in clause.links and said.address.named and not said.thread.chained
    return foreign or labelled or (clause.has("own") and all(term.bold for term in said.terms))
