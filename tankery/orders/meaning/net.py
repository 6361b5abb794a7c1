"""The safety net: whatever an order's clause mentions and no act explains becomes a question."""

from collections.abc import Iterator

from tankery.orders.acts import Act, Doubt, Face, Fire, Go, Hold, Leg, Part, Plain, Toward, part_of
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid
from tankery.records.names import did_you_mean

_SOMEWHERE = ("vaguely", "terrain", "way", "beside", "toward", "around", "avoid", "number", "tiles", "there")
_HARMLESS_AFTER = frozenset(["beside", "avoid", "watch", "from", "for", "with", "greeting", "around", "via"])
_FOREIGN_WORDS = 3


def loose_ends(said: Utterance, acts: list[Act]) -> Iterator[Doubt]:
    parts = {part_of(act) for act in acts}
    for term in said.take("garbled tile"):
        if said.trusted or said.own_verb or not said.strangers:
            yield Doubt(
                "invalid", f'"{term.text}" is not a tile. Write its letter and number, as in E5.', "move"
            )
            parts.add("move")
    yield from _loose_tiles(said)
    yield from _loose_units(said, parts)
    if said.trusted or not said.thread.real_life:
        yield from _loose_verbs(said, parts)
    if not acts and (doubt := _unreadable(said)):
        yield doubt


def _loose_tiles(said: Utterance) -> Iterator[Doubt]:
    for term in said.take("tile"):
        part: Part = "fire" if said.doing in c.SHOOTING else "move"
        options = ((Go(term.tiles),),) if term.tiles[0] in said.scene.view.map else ()
        why = f"It is not clear what {term.tiles[0]} has to do with the order."
        yield Doubt("invalid", why, part, options, soft=term.after == "beside")


def _loose_units(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    intends = said.clause.has("will", "intend") or (said.own_verb is not None and said.doing != "watch")
    commands = (
        said.terms[0].meaning == "stranger" and len(said.strangers) < 3 and said.clause.has("the", "at")
    )
    for term in said.take("enemy"):
        if term.after in _HARMLESS_AFTER or said.clause.has("greeting") or said.doing == "watch":
            continue
        if said.trusted or intends or commands:
            name = term.units[0]
            options = ((Fire((name,)),), (Toward(name),), (Face(unit=name),))
            why = f"It is not clear what the unit is to do about {term.text}."
            soft = (
                term.after != "except" and said.doing != "hold fire" and not said.clause.has("fire at will")
            )
            parts.update(("move", "fire") if said.own_verb else ())
            yield Doubt("invalid", why, "fire", options, soft)
    owners = [term for term in said.clause.all("own") if term.after != "except"]
    if len(owners) > 1 and parts and owners[0].units != owners[1].units:
        yield Doubt("ambiguous", f"The order could be for {owners[0].text} or for {owners[1].text}.")


def _loose_verbs(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    clause = said.clause
    if clause.has("delegate"):
        yield Doubt("invalid", "It leaves the choice to someone else.", soft=True)
    if "move" not in parts and _wants_to_move(said):
        yield _nowhere(said)
    if "facing" not in parts and said.doing in c.FACING and said.own_verb and not _is_blank(said):
        if (said.trusted and not clause.has("gun", "turret")) or clause.has("foe", "vaguely", "terrain"):
            yield Doubt("invalid", "It does not say which way to face.", "facing", soft=True)
    verb = clause.first(c.SHOOTING | {"circle"})
    if verb and "fire" not in parts and not (verb.meaning == "circle" and parts) and not _is_blank(said):
        yield from _no_target(said, verb)


def _is_blank(said: Utterance) -> bool:
    """A form's field that was left empty."""
    return bool(
        said.own_verb and said.own_verb.label
    ) and said.clause.meanings <= c.SLIGHT | c.FIELDS | c.OWN | {"none", "likewise", "to", "at"}


def _wants_to_move(said: Utterance) -> bool:
    clause = said.clause
    verb = clause.first(c.MOVING | {"manoeuvre"})
    heads_for_unknown = any(term.after in ("to", "toward", "arrow") for term in said.strangers)
    if verb is None:
        leads = (said.address.named and clause.has("own")) or clause.has("do")
        there = clause.has("terrain") and clause.has("to", "at", "do") and not clause.has("gun", "shot")
        compass = any(way.value in (*grid.FACINGS, "forward") for way in said.open("way"))
        bare = not said.strangers and (compass or any(t.after == "to" for t in clause.all("terrain")))
        near = clause.has("beside") and clause.has("friend", "enemy", "place")
        return said.own_verb is None and (
            bare
            or (
                leads
                and (
                    there
                    or compass
                    or near
                    or (heads_for_unknown and clause.terms[0].meaning == "own" and len(said.strangers) < 3)
                )
            )
        )
    if _is_blank(said):
        return False
    if verb.meaning == "destination" and not verb.label:
        return False
    somewhere = clause.has(*_SOMEWHERE, "place", "friend", "foe") or heads_for_unknown or clause.has("for")
    if (said.address.named and not clause.has("team")) or said.bold:
        return somewhere or verb.meaning != "go" or not said.strangers
    if said.strangers:
        return somewhere and verb.start < said.strangers[0].start and len(said.strangers) < 3
    return somewhere or verb.meaning not in ("go", "manoeuvre", "swing")


def _nowhere(said: Utterance) -> Doubt:
    ways = [way.value for way in said.open("way")]
    way = next((way for way in ways if way in grid.FACINGS), None)
    way = way or ("back" if said.doing in ("reverse", "retreat") or "back" in ways else "forward")
    if len(said.thread.tiles) == 1 and said.clause.has("there"):
        return Doubt(
            "ambiguous", "It does not name the tile.", "move", ((Go(next(iter(said.thread.tiles))),),), True
        )
    options: tuple[tuple[Plain, ...], ...] = ((Leg(way, 1),), (Leg(way, None),), (Hold(),))
    places = "".join(did_you_mean(term.text, said.scene.view.map.places) for term in said.strangers[:1])
    return Doubt(
        "invalid", f"It names no tile, distance or place on the map.{places}", "move", options, soft=True
    )


def _no_target(said: Utterance, verb: Term) -> Iterator[Doubt]:
    unknown = [term for term in said.strangers if term.start > verb.start]
    named = next((term for term in unknown if term.meaning == "vehicle" or term.text.istitle()), None)
    aimed = said.clause.has("at", "the") and verb.meaning != "attack" and not said.clause.has("me", "you")
    leads = not said.strangers or said.strangers[0].start > verb.start
    if not (said.trusted or (leads and (named or aimed))) or (verb.meaning == "target" and not unknown):
        return
    part: Part = "move" if verb.meaning == "circle" else "fire"
    if suspect := named or next(iter(unknown), None):
        hint = did_you_mean(suspect.text, said.scene.team_of)
        yield Doubt("illegal", f'No enemy is called "{suspect.text}".{hint}', part, soft=named is None)
    else:
        yield Doubt("invalid", "It names no enemy.", part, ((Fire(None),),), soft=True)


def _unreadable(said: Utterance) -> Doubt | None:
    """Words about a unit that are not English, or that follow its name as an order would."""
    clause = said.clause
    known = [
        term for term in said.terms if term.meaning not in c.OWN | {"stranger", "enemy"} and len(term.key) > 2
    ]
    foreign = len(said.strangers) >= _FOREIGN_WORDS and not known and clause.has("own", "enemy")
    labelled = "colon" in clause.links and said.address.named and not said.thread.chained
    stressed = clause.has("own") and all(term.bold for term in said.terms)
    foreign = foreign or (
        len(said.strangers) >= 2 and not known and clause.has("own") and not said.terms[-1].text.isascii()
    )
    if (
        said.strangers
        and said.own_verb is None
        and not clause.has("life", "greeting")
        and (foreign or labelled or stressed)
    ):
        return Doubt("invalid", "It looks like an order, but its words are not understood.", soft=True)
    return None
