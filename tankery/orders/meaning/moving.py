"""Where a clause sends a unit: tiles, places, distances, and staying put."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from tankery.orders.acts import Act, Doubt, Go, Hold, Leg, Toward
from tankery.orders.language import classes as c
from tankery.orders.language.classes import neighbour
from tankery.orders.language.terms import Term
from tankery.orders.meaning.ground import ground_called
from tankery.orders.meaning.targets import one_unit
from tankery.orders.meaning.utterance import Utterance
from tankery.records.grid import FACINGS

_OWN_WAY = {"advance": "forward", "reverse": "back", "retreat": "back", "move": "forward", "go": "forward"}
_WITHIN_A_LEG = c.SLIGHT | {"tiles", "to", "toward", "for", "via", "with", "it", "me", "own"}
_AROUND_A_HOLD = c.SLIGHT | c.OWN | c.PRONOUNS | c.AUXILIARIES | c.FIELDS | c.PREPOSITIONS
_AROUND_A_HOLD |= {
    "hold",
    "there",
    "do",
    "intend",
    "my tank",
    "role",
    "tile",
    "orders",
    "likewise",
    "standing order",
}
_NOT_MOVES = c.SHOOTING | c.FACING | {"watch", "circle", "rescue"}


def legs(said: Utterance) -> Iterator[Act]:
    """ "Two north, one east", "forward 3", "reverse a tile", "full speed ahead"."""
    if said.doing in c.SHOOTING and said.own_verb:
        return
    if (
        said.thread.last_way
        and said.clause.has("own")
        and said.clause.meanings <= c.SLIGHT | {"own", "number", "tiles"}
    ):
        yield from (Leg(said.thread.last_way, count.count) for count in said.take("number"))  # "and Baker 4"
        return
    found = False
    for run in _runs(said.terms):
        for way, count in _pairs(run):
            if _is_distance(said, way, count):
                said.explain(*run)
                found = True
                yield Leg(way.value if way else _OWN_WAY.get(said.doing, "forward"), count.count)
    hurries = said.clause.has("way") and any(
        term.phrase and term.phrase.slot == "pace" for term in said.terms
    )
    if (said.take("full speed") or hurries) and not found and not said.clause.has("tile", "place", "enemy"):
        yield _full_speed(said)


def _full_speed(said: Utterance) -> Act:
    ways = [way.value for way in said.take("way")]
    implied = "back" if said.clause.has("reverse") else "forward"
    if (
        ways
        or said.clause.has("advance", "reverse", "approach")
        or said.clause.meanings == {"own", "full speed"}
        or any("ahead" in term.text.lower() for term in said.terms)
    ):
        return Leg(next((way for way in ways if way in FACINGS), ways[-1] if ways else implied), None)
    return Doubt(
        "invalid", "It does not say which way to go.", "move", ((Leg(implied, None),),), "unless given"
    )


def _runs(terms: list[Term]) -> Iterator[list[Term]]:
    """Stretches of numbers and ways with nothing of weight between them."""
    run: list[Term] = []
    for at, term in enumerate([*terms, c.NOTHING]):
        counts_other = neighbour(terms, at + 1).meaning in c.UNKNOWN | {"degrees", "shot"}
        counts_other = counts_other or (not run and neighbour(terms, at + 1).meaning == "round")
        if term.meaning == "way" or (
            term.meaning == "number" and not (counts_other and not _in_tiles(terms, at))
        ):
            run.append(term)
        elif term.meaning not in _WITHIN_A_LEG and not _in_tiles(terms, at - 1) and run:
            yield run
            run = []


def _in_tiles(terms: list[Term], at: int) -> bool:
    """ "Three muddy squares"."""
    return neighbour(terms, at).meaning == "number" and neighbour(terms, at + 2).meaning == "tiles"


def _pairs(run: list[Term]) -> Iterator[tuple[Term | None, Term]]:
    """Each number with its way. Of "up 3 north" and "forward 2 to the east" the compass point counts."""
    counts = [term for term in run if term.meaning == "number"]
    ways = [term for term in run if term.meaning == "way"]
    if len(ways) > len(counts):
        ways = [way for way in ways if way.value in FACINGS] or ways[-len(counts) :]
    if len(counts) == 1 and len(ways) <= 1:
        yield (ways[0] if ways else None), counts[0]
    elif len(counts) == len(ways):
        yield from zip(ways, counts, strict=True)


def _is_distance(said: Utterance, way: Term | None, count: Term) -> bool:
    if said.doing in c.FACING | {"swing"} and count.count >= 45:
        return False
    in_tiles = said.clause.has("tiles")
    if way:
        # "One down, three to go" and "two days left" have such words too.
        return way.value in FACINGS or in_tiles or said.trusted or not said.strangers
    # With no way named it is straight on, unless other words may name one.
    bound = (
        any(term.start > said.own_verb.start for term in said.clause.all("to"))
        if said.own_verb
        else said.clause.has("to")
    )
    if (
        bound
        or said.clause.has("toward", "approach", "way", "vaguely", "beside", "avoid", "terrain")
        or _is_past_a_tile(said, count)
    ):
        return False
    diagonal = any(term.key.startswith("diagonal") for term in said.terms)
    if diagonal or any(term.start > (said.own_verb or count).start for term in said.strangers):
        return False
    if said.own_verb is None:
        return in_tiles and said.trusted and not (said.thread.chained or said.strangers)
    bare = said.doing != "go" or said.address.named or said.bold or said.thread.terse  # not "I roll 8"
    return said.doing in _OWN_WAY and (in_tiles or (bare and count.after not in ("at", "for")))


def _is_past_a_tile(said: Utterance, count: Term) -> bool:
    return any(term.key == "past" and term.start > count.start for term in said.clause.all("via"))


def destinations(said: Utterance) -> Iterator[Act]:
    spots = said.open("tile", "place")
    if not spots and _goes_there(said):
        yield Go(next(iter(said.thread.tiles)))
    for spot in spots:
        if spot.after in ("from", "avoid"):
            yield from _start_or_detour(said, spot, len(spots))
        elif _is_a_goal(said, spot):
            said.explain(spot)
            if _is_misplaced(said, spot):
                yield Doubt(
                    "ambiguous",
                    f"{spot.value.capitalize()} is not on that tile.",
                    "move",
                    ((Go(spot.tiles, spot.value),), ()),
                )
            exact = any(tile.after != "via" for tile in said.clause.all("tile"))
            if spot.meaning == "tile" or spot.after == "via" or not exact:
                yield from _destination(said, spot)
        elif spot.after == "watch" or (spot.meaning == "place" and said.doing not in c.FACING):
            said.explain(spot)


def _is_misplaced(said: Utterance, place: Term) -> bool:
    """ "To the mill at E5", where it is not."""
    return any(
        named is place
        and place.value
        and at.key in ("at", "on")
        and tile.meaning == "tile"
        and tile.tiles[0] not in place.tiles
        for named, at, tile in zip(said.terms, said.terms[1:], said.terms[2:], strict=False)
    )


def _goes_there(said: Utterance) -> bool:
    """ "E5 looks safe, so go there"."""
    goes = said.own_verb is not None and said.doing in c.MOVING and said.clause.has("there")
    return goes and len(said.thread.tiles) == 1 and not said.strangers and not said.clause.has("way")


def _is_a_goal(said: Utterance, spot: Term) -> bool:
    if spot.after in ("beside", "around", "watch", "vaguely") or said.clause.has("roughly"):
        return False
    if said.own_verb or spot.meaning == "place":
        return said.doing not in _NOT_MOVES
    there = said.scene.occupants.get(spot.tiles[0])
    spotted = there is not None and there.team not in said.speaker.teams and spot.after not in ("to", "arrow")
    return not spotted and (said.doing not in _NOT_MOVES or spot.after != "at")


def _start_or_detour(said: Utterance, spot: Term, spots: int) -> Iterator[Act]:
    said.explain(spot)
    starts = {said.scene.units[name].at for name in said.address.units if name in said.scene.units}
    if spot.after == "avoid":
        if spot.meaning == "tile":
            yield Doubt(
                "invalid", f"A way cannot be told to avoid {spot.tiles[0]}: name tiles to go via.", "move"
            )
    elif not starts.isdisjoint(spot.tiles):
        return
    elif (said.doing in ("watch", "fire", "attack", "target") or _only_says_whence(said)) and (
        spots == 1 or said.doing == "watch"
    ):
        yield Go(spot.tiles, spot.value)  # "cover her from E5"
    elif spot.meaning == "tile":
        yield Doubt("ambiguous", f"The unit is not on {spot.tiles[0]}.", "move")


def _only_says_whence(said: Utterance) -> bool:
    """ "Shoot Misha. From E5." """
    return bool(said.thread.targets) and said.own_verb is None and not said.strangers


def _destination(said: Utterance, spot: Term) -> Iterator[Act]:
    verb = said.verb.meaning if said.verb else ""
    stays = said.unit is not None and spot.tiles == (said.unit.at,) and not said.scene.view.deploying
    if verb in ("hold", "stay put"):
        said.explain(said.own_verb)
    if spot.after == "toward" or verb == "approach":
        counts = said.take("number")
        yield Toward(tiles=spot.tiles, most=counts[0].count if counts else None)
    elif stays and (said.own_verb is None or verb in ("hold", "stay put")):
        yield from [Hold()] if said.own_verb else []
    elif stays and said.own_verb and said.own_verb.key.startswith(("start", "begin")):
        return
    elif spot.meaning == "tile" or _leads_to(said, spot):
        also_via = (
            said.thread.via
            and said.own_verb is None
            and not spot.after
            and (
                said.clause.links == {"and"}
                or said.thread.goal_in == said.address.run
                or said.thread.following.has("tile")
            )
        )
        backwards = verb == "reverse" or any(way.key in ("in", "backwards") for way in said.clause.all("way"))
        goals = said.clause.all("tile", "place")
        also_via = also_via or (
            spot.after == "tile"
            and said.clause.has("via")
            and goals[0].after != "via"
            and any(goal.after == "via" and goal.start < spot.start for goal in goals)
        )
        yield Go(spot.tiles, spot.value, spot.after == "via" or also_via, backwards)


def _leads_to(said: Utterance, place: Term) -> bool:
    """A place counts only where something leads to it, since its name is also a common word."""
    if said.doing in c.MOVING | {"hold", "manoeuvre"} and said.own_verb:
        return True
    if said.clause.has("do") and place.after in ("do", "to", "at", "way"):
        return True
    return place.after in ("to", "arrow", "via", "way") or (
        not said.strangers and (said.trusted or said.thread.businesslike)
    )


def approaches(said: Utterance) -> Iterator[Act]:
    """ "Toward Misha"."""
    aims = said.own_verb is not None and said.doing in c.SHOOTING | c.FACING | {"swing"}
    if aims or said.clause.has("gun", "turret", "shot", "round"):
        return
    for term in said.open("enemy", "friend"):
        to_enemy = (
            term.after == "to"
            and said.doing in c.MOVING
            and term.meaning == "enemy"
            and not any(word.after == "to" and word.start < term.start for word in said.strangers)
        )
        if to_enemy or term.after in ("toward", "approach"):
            said.explain(term)
            counts = said.take("number")
            yield one_unit(term, "move", partial(Toward, most=counts[0].count if counts else None))


def holds(said: Utterance, moved: bool) -> Iterator[Act]:
    verbs = said.take("stay put", "hold")
    there = said.clause.has("there")
    if moved or said.negated:
        return
    if said.doing in c.MOVING and (said.own_verb or said.thread.heading) and said.take("none"):
        yield Hold()
    elif (
        said.clause.meanings == {"none"}
        and said.clause.links == {"colon"}
        and said.address.named
        and not said.verb
    ):
        yield Hold()  # "Fox: nothing"
    elif any(verb.meaning == "stay put" for verb in verbs):
        if said.trusted or not said.clause.has("life"):
            yield Hold(there)
    elif verbs and _means_hold(said):
        said.take("way")
        yield Hold(there)
    elif verbs and (
        (said.trusted and said.clause.has("terrain", "beside", "vaguely")) or _names_a_spot(said)
    ):
        yield Doubt("invalid", "It names no tile to stay on.", "move", ((Hold(),),), asked="unless given")


def _is_there_already(said: Utterance) -> bool:
    """ "Stay in the wood" is plain to a unit that is in one, and "stay behind the mill" to one next to it."""
    unit, map = said.unit, said.scene.view.map
    if unit is None or not any(term.key.startswith(("stay", "remain")) for term in said.terms):
        return False
    around = [unit.at, *(tile for _, tile in map.neighbours(unit.at) if said.clause.has("beside"))]
    if place := said.clause.first({"place"}):
        return not set(place.tiles).isdisjoint(around)
    return any(
        not set(ground_called(term.key, map)).isdisjoint(around) for term in said.clause.all("terrain")
    )


def _names_a_spot(said: Utterance) -> bool:
    """ "Wait by the windmill"."""
    return any(
        word.key in ("by", "at") and article.key == "the" and thing.meaning == "stranger"
        for word, article, thing in zip(said.terms, said.terms[1:], said.terms[2:], strict=False)
    )


def _has_an_object(said: Utterance) -> bool:
    """ "Holding a sandwich"."""
    return any(
        verb.key.startswith("hold") and article.key in ("a", "an", "my", "his", "her") and said.strangers
        for verb, article in pairwise(said.terms)
    )


def _means_hold(said: Utterance) -> bool:
    """ "Wait", "stay" and "stop" are everyday words, so they need a unit's name or a clause to themselves."""
    clause = said.clause
    if clause.has("beside", "terrain", "place"):
        return said.trusted and _is_there_already(said)
    if (
        _has_an_object(said)
        or _names_a_spot(said)
        or (clause.links == {"run-on"} and said.terms[0].meaning == "is")
    ):
        return False
    if said.address.named or said.bold:
        return not clause.has("life")
    if said.terms[-1].meaning in c.DETERMINERS:
        return False  # "hold that thought"
    interjection = len(said.terms) == 1 and said.terms[0].key in ("wait", "stop", "pass", "rest", "stand")
    return clause.meanings <= _AROUND_A_HOLD - {"for"} and (
        not interjection or said.thread.chained or said.thread.terse
    )
