"""Tiles, places, directions, distances and verbs of moving that the orders do not account for."""

from collections.abc import Iterator

from tankery.orders.acts import Doubt, Face, Go, Hold, Leg, Toward, Turn
from tankery.orders.audit.excuses import is_landmark
from tankery.orders.audit.suspect import FEW, Suspect, nowhere, unclear
from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term
from tankery.records import grid

_TURNS = {"left": Turn(-2), "right": Turn(2)}
_LEADS_TO = frozenset(["to", "toward", "arrow"])
_WAY_OF = {
    "move": "forward",
    "advance": "forward",
    "approach": "forward",
    "reverse": "back",
    "retreat": "back",
}


def tiles(one: Suspect) -> Iterator[Doubt]:
    terms = one.clause.terms
    if one.passage.mood != "order" and one.held.sent_after(one.units, one.passage.sentence.number):
        return  # even if it is an order, it has been replaced
    for at, term in enumerate(terms):
        if term.meaning != "tile" or term.after in ("watch", "avoid", "cancel"):
            continue
        tile, sender = term.tiles[0], neighbour(terms, at - 2)
        # "Abel to E5" is so like an order that no remark excuses it, and the tile must be Abel's own.
        sent = (
            term.after in _LEADS_TO
            and bool(sender.units)
            and sender.meaning != "enemy"
            and sender.after != "manoeuvre"
        )
        if sent and one.said.speaker.commands.issuperset(sender.units) and len(sender.units) == 1:
            if not one.held.has(sender.units, tile, "asked move", "asked any"):
                yield unclear(term, "move", Go(term.tiles))
        elif one.lacks(tile) and (tile not in one.said.scene.occupants or term.after in _LEADS_TO):
            unmoved = one.lacks("move") and (one.said.address.party == "own" or one.bare)
            afterthought = (
                one.said.address.party == "own" and bool(one.clause.links & {"but", "so"}) and one.follows
            )
            if unmoved or afterthought or one.corrects or not (one.remark or is_landmark(term)):
                yield unclear(term, "move", Go(term.tiles))


def ways(one: Suspect) -> Iterator[Doubt]:
    clause, terms = one.clause, one.clause.terms
    of_facing = bool(one.held.last_in) and one.passage.sentence.has("face")
    in_passing = one.remark and not (of_facing or (one.follows and len(terms) <= FEW))
    if in_passing or clause.has("enemy", "foe") or len(one.said.strangers) > FEW:
        return
    goal = clause.first({"tile", "place", "number"})
    for at, way in enumerate(terms):
        used = way.value in one.here and (way not in one.said.open("way") or not one.said.strangers)
        if way.meaning != "way" or used or way.after == "at":
            continue
        if (
            one.clause.meanings <= c.SLIGHT | {"way"}
            and not one.here
            and not one.corrects
            and "colon" not in clause.links
            and not one.lacks(way.value)
        ):
            continue  # "Two north. Yes, north."
        describes = beside(terms, at, 1).meaning in ("terrain", "tile", "place")  # "the north road"
        leads = (goal is not None and way.start < goal.start) or (
            way.after in c.MOVING and not one.said.strangers
        )  # "north to E5"
        if not describes and not (leads and "goal" in one.here):
            yield from _way(one, way, neighbour(terms, at - 1))


def _way(one: Suspect, way: Term, before: Term) -> Iterator[Doubt]:
    facing = grid.parse_facing(way.value)
    if "distance" in one.here and not one.passage.acts and way.after == "to" and one.lacks("facing"):
        yield unclear(way, "move")  # "two up and to the right"
    elif facing and (len(way.key) > 1 or way.text.isupper()):
        short = len(one.clause.terms) <= FEW and bool(
            one.here or (one.held.last_in and one.clause.links <= {"colon"})
        )
        if (one.within or short or one.passage.sentence.has("face")) and (
            one.lacks("facing") or (one.corrects and one.lacks(facing))
        ):
            yield unclear(way, "facing", Face(facing))
    elif way.value in _TURNS:
        told = (
            before.meaning in ("stranger", "degrees", "own")
            or (way.key != "right" and not one.passage.acts and bool(one.here) and not way.after)
        ) and one.lacks("facing")
        if one.within and (told or (one.corrects and not one.here)):
            yield unclear(way, "facing", _TURNS[way.value])
    elif one.within and way.value in ("forward", "back"):
        returns = one.follows and len(one.clause.terms) == 1 and not one.passage.acts and way.value == "back"
        if returns or one.lacks("move", "facing"):
            yield unclear(way, "move", Leg(way.value, 1))


def distances(one: Suspect) -> Iterator[Doubt]:
    terms, way = one.clause.terms, one.clause.first({"way"})
    if any(isinstance(act, Go) and act.via for act in one.passage.acts) and one.lacks("distance"):
        yield from (
            unclear(term, "move") for term in one.clause.all("tiles") if term.after == "number"
        )  # "two tiles past E5"
    if any(isinstance(act, Leg) for act in one.passage.acts) and terms[-1].meaning == "stranger":
        yield from (
            unclear(term, "move") for term in one.said.open("number") if term is terms[-2]
        )  # "one east two yonder"
    goes_on = (
        "distance" in one.here and one.follows and [term.meaning for term in terms[:2]] == ["number", "way"]
    )
    if one.passage.acts or (one.remark and not (one.corrects or goes_on)):
        return
    for at, term in enumerate(terms):
        if term.meaning != "number" or not 0 < term.count < (20 if one.corrects else 10):
            continue
        before, after = neighbour(terms, at - 1).meaning, neighbour(terms, at + 1).meaning
        last = (
            not after and term.after != "at" and before not in c.DETERMINERS and len(one.said.strangers) < 2
        )
        counted = (
            after in ("tiles", "way")
            or (way is not None and one.within and len(one.said.strangers) < 2)
            or (last and one.within)
        )
        unknown_way = after == "stranger" and at + 2 == len(terms) <= 3 and bool(one.here) and not one.follows
        counted = counted or unknown_way
        another_leg = "distance" in one.here and (bool(one.clause.links) or unknown_way) and after != "orders"
        if another_leg or (counted and (one.corrects or one.lacks("move"))):
            yield unclear(term, "move", Leg(way.value if way else "forward", term.count))


def places(one: Suspect) -> Iterator[Doubt]:
    clause, said = one.clause, one.said
    aims = said.doing in c.FACING | c.SHOOTING and bool(one.passage.acts)
    wanted = bool(one.held.last_in) and one.passage.sentence.has("intend")
    if (one.remark and not wanted) or aims or said.doing == "watch" or clause.has("gun", "turret", "gone"):
        return
    unplaced = one.lacks("goal", "hold")
    for term in clause.all("place", "terrain") if unplaced and len(said.strangers) < FEW else ():
        led = term.after in _LEADS_TO | {"way", "do", "beside"}
        if term.tiles and (led or one.within or wanted):
            yield unclear(
                term, "move", Toward(tiles=term.tiles) if is_landmark(term) else Go(term.tiles, term.value)
            )
        elif led and one.within:
            yield nowhere(one)
    if unplaced and one.here and not one.passage.acts and _ends_somewhere_strange(one):
        yield nowhere(one)
    vague = clause.has("vaguely") and not said.strangers and not clause.has("none")
    bound = one.passage.commands or (bool(one.here) and said.doing in c.MOVING and clause.has("to", "toward"))
    if (
        one.within
        and not one.passage.acts
        and (((bound or vague) and unplaced) or (vague and "distance" in one.here))
    ):
        yield nowhere(one)


def _ends_somewhere_strange(one: Suspect) -> bool:
    """ "Abel takes the depot", "hustle it to the depot"."""
    lead, article, word = [c.NOTHING, c.NOTHING, *one.clause.terms][-3:]
    led = lead.meaning in ("to", "toward") or (one.clause.has("own") and lead.key in ("on", "take", "takes"))
    return led and article.key == "the" and word.meaning == "stranger" and not one.follows


def verbs(one: Suspect) -> Iterator[Doubt]:
    if not one.within or not one.lacks("facing", "task"):
        return
    for term in one.clause.terms:
        if term.label:
            continue
        if (
            term.meaning in ("turn", "turn around")
            and one.lacks("goal")
            and not one.clause.has("gun", "turret")
        ):
            target = next((name for name in one.said.thread.targets if name in one.said.scene.units), None)
            yield unclear(term, "facing", Face(unit=target) if target and term.meaning == "turn" else Turn(4))
        elif (term.meaning in _WAY_OF or (term.meaning == "go" and term.after in c.OWN)) and one.lacks(
            "move"
        ):
            yield unclear(term, "move", Leg(_WAY_OF.get(term.meaning, "forward"), 1), Hold())
