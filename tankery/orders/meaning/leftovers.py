"""The last net: words of the game in a clause whose verb is unknown, as in "Abel slews left" or "scoot 2"."""

from collections.abc import Iterator

from tankery.orders.acts import Asked, Doubt, Face, Fire, Go, Leg, Part, Turn
from tankery.orders.language import classes as c
from tankery.orders.language.classes import neighbour
from tankery.orders.language.terms import Term
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid

NOT_UNDERSTOOD = "It looks like an order, but its words are not understood."
_TURNS = {"left": Turn(-2), "right": Turn(2)}
_FEW = 3  # more unknown words than this make a clause talk


def leftovers(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    clause = said.clause
    if clause.has("life", "greeting", "you"):
        return
    if "fire" not in parts or clause.has("round"):
        yield from _gunnery(said, parts)
    if "facing" not in parts and not clause.has("terrain", "watch", "enemy", "shot", "gun"):
        yield from _ways(said, parts)
    if not parts:
        yield from _moves(said)
    if (
        not parts
        and clause.has("own")
        and clause.has("number", "watch", "friend", "turret", "shot", "around")
    ):
        yield Doubt("invalid", NOT_UNDERSTOOD, asked="unless ordered")


def _unclear(term: Term) -> str:
    return f'It is not clear what "{term.text}" has to do with the order.'


def _pressing(said: Utterance) -> Asked:
    addressed = said.bold or said.clause.has(*c.OWN)
    return "unless given" if addressed and len(said.strangers) == 1 else "beside orders"


def _gunnery(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    clause = said.clause
    armed = clause.has("round", "gun", "shot") and "move" not in parts and clause.first(c.SHOOTING) is None
    for term in said.strangers:
        is_tank = term.meaning == "vehicle" and said.trusted and (armed or "fire" not in parts)
        if is_tank or (armed and term.after == "at"):
            asked: Asked = "always" if is_tank and armed else "beside orders"
            yield Doubt("illegal", f'No enemy is called "{term.text}".', "fire", asked=asked)
    # "Guns mute", "hold your shots".
    terse = len(said.terms) <= _FEW and bool(said.strangers) and "fire" not in parts
    if terse and (clause.has("gun") or (said.doing == "hold" and said.thread.chained)):
        yield Doubt("invalid", _unclear(said.strangers[0]), "fire", ((Fire(()),), ()), "beside orders")


def _ways(said: Utterance, parts: set[Part]) -> Iterator[Doubt]:
    if said.own_verb and said.doing in c.MOVING and not (said.thread.chained or parts):
        return  # "head north" is asked about as a move
    goal = said.clause.first({"tile", "place"})
    for way in said.open("way")[-1:]:
        at = said.terms.index(way)
        if "move" in parts and (goal is None or way.start < goal.start or way.after == "at"):
            return  # "north to E5", "E5 in the north"
        facing = grid.parse_facing(way.value)
        after_stranger = neighbour(said.terms, at - 1).meaning in ("stranger", "degrees")
        if facing and (len(way.key) > 1 or way.text.isupper()):
            yield Doubt("invalid", _unclear(way), "facing", ((Face(facing),), ()), "beside orders")
        elif way.value in _TURNS and after_stranger and len(said.strangers) == 1:
            yield Doubt("invalid", _unclear(way), "facing", ((_TURNS[way.value],), ()), _pressing(said))


def _moves(said: Utterance) -> Iterator[Doubt]:
    clause, counts = said.clause, said.open("number")
    sideways = any(way.value in (*grid.FACINGS, *_TURNS) for way in said.open("way"))
    plain = not clause.has("terrain", "watch", "enemy", "own", "shot", "gun") and len(said.strangers) < 2
    if said.thread.in_legs and plain and len(said.terms) < 7 and (sideways or counts):
        yield Doubt("invalid", "It names no tile, distance or place on the map for part of the move.", "move")
    if len(said.strangers) != 1 or said.own_verb or clause.has("i"):
        return
    verb = said.strangers[0]
    for count in counts[:1]:
        if count.start > verb.start and (count is said.terms[-1] or clause.has("tiles")) and count.count < 10:
            options = ((Leg("forward", count.count),), (Leg("back", count.count),))
            asked = "unless given" if clause.has("tiles") else _pressing(said)
            yield Doubt("invalid", _unclear(verb), "move", options, asked)
    for place in clause.all("place")[:1]:
        if place.start > verb.start and place.after not in ("beside", "avoid", "from"):
            yield Doubt(
                "invalid", _unclear(verb), "move", ((Go(place.tiles, place.value),),), _pressing(said)
            )
