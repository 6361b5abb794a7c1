"""Every word of the game in a clause, against what the orders hold. Each check yields what is missing."""

from collections.abc import Iterator

from tankery.orders.acts import (
    NOT_UNDERSTOOD,
    Doubt,
    Face,
    Fire,
    Go,
    Hold,
    Leg,
    Load,
    Part,
    Plain,
    Toward,
    Turn,
)
from tankery.orders.audit.excuses import forbids_fire, is_landmark, is_remark, is_the_doer
from tankery.orders.audit.holdings import Holdings
from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term
from tankery.orders.meaning.ground import likely_goals
from tankery.orders.post import Passage
from tankery.records import grid
from tankery.records.orders import AT_WILL

_TURNS = {"left": Turn(-2), "right": Turn(2)}
_GUNNERY = c.SHOOTING | {"shot", "round", "default round", "gun", "load"}
_LEADS_TO = frozenset(["to", "toward", "arrow"])
_BEFORE_A_COMMAND = c.SLIGHT - c.DETERMINERS | c.OWN | {"will", "intend", "should", "i", "it", "is", "role"}
_MOVES = frozenset(["move", "advance", "reverse", "retreat", "approach"])
_FEW = 3  # more unknown words than this make a clause talk


class Mentions:
    def __init__(self, passage: Passage, units: tuple[str, ...], held: Holdings, follows: bool) -> None:
        self._follows = follows  # an order comes before it in its sentence
        self._passage, self._said, self._clause = passage, passage.said, passage.said.clause
        self._units, self._held = units, held
        self._here = held.by_sentence.get(passage.sentence.number, set())  # what its own sentence holds
        self._remark = is_remark(passage)
        terse = bool(held.last_in) and len(self._said.strangers) < 2 and len(passage.sentence.clauses) == 1
        # Part of an order, and not just near one.
        self._within = not self._remark and bool(
            self._here or self._said.bold or self._clause.has("own") or passage.commands or terse
        )

    def missing(self) -> Iterator[Doubt]:
        """At most one doubt for each part, and none for a part that is being asked about."""
        asked = {fact.removeprefix("asked ") for fact in self._here if fact.startswith("asked ")}
        checks = (
            self._enemies,
            self._tiles,
            self._rounds,
            self._ways,
            self._distances,
            self._places,
            self._verbs,
            self._commands,
        )
        for check in (self._silence,) if self._said.negated else (self._silence, *checks):
            for doubt in check():
                if not (doubt.part in asked or "any" in asked or (doubt.part == "any" and asked)):
                    asked.add(doubt.part)
                    yield doubt

    def _lacks(self, *facts: str) -> bool:
        return self._here.isdisjoint(facts) and not self._held.each_has(self._units, *facts)

    def _silence(self) -> Iterator[Doubt]:
        if (
            (forbids_fire(self._passage) or self._clause.has("hold fire"))
            and self._lacks("gun")
            and self._held.each_has(self._units, "any")
        ):
            yield Doubt(
                "invalid", "It may mean that the unit is to hold its fire.", "fire", ((Fire(()),), ())
            )

    def _enemies(self) -> Iterator[Doubt]:
        clause = self._clause
        ours = (
            clause.has("has") and clause.has("own", "crew", "role", "i") and not clause.has("see", "describe")
        )
        gunnery = clause.has(*_GUNNERY) or ours or any(term.key == "gunner" for term in clause.terms)
        for term in clause.all("enemy"):
            if not self._lacks(*term.units) or is_landmark(term) or self._said.doing == "watch":
                continue
            aimed = (gunnery or term.after == "at") and not is_the_doer(self._passage, term)
            listed = clause.has("second choice") or bool(clause.links & {"else", "or", "then", "correction"})
            joined = bool(self._here) and "and" in clause.links and not is_the_doer(self._passage, term)
            listed = listed or self._passage.sentence.has("if")
            if self._lacks("gun"):
                counts = aimed or joined or not self._remark
            else:
                counts = listed or (not self._remark and (aimed or bool(self._here))) or (aimed and joined)
            if counts:
                name = term.units[0]
                why = f"It is not clear what the unit is to do about {term.text}."
                yield Doubt("invalid", why, "fire", ((Fire((name,)),), (Toward(name),), (Face(unit=name),)))
        for term in clause.all("vehicle") if self._within and (gunnery or self._lacks("gun")) else ():
            if not is_landmark(term):
                yield Doubt("illegal", f'No enemy is called "{term.text}".', "fire", ((Fire(None),),))

    def _tiles(self) -> Iterator[Doubt]:
        occupants = self._said.scene.occupants
        for term in self._clause.all("tile"):
            tile = term.tiles[0]
            stands_there = tile in occupants and term.after not in _LEADS_TO
            if stands_there or not self._lacks(tile) or term.after in ("watch", "avoid"):
                continue
            if (self._lacks("move") and self._said.address.party == "own") or not (
                self._remark or is_landmark(term)
            ):
                yield _unclear(term, "move", Go(term.tiles))

    def _rounds(self) -> Iterator[Doubt]:
        for term in self._clause.all("round") if self._lacks("round") else ():
            if term.value and (self._here or not self._remark) and not self._clause.has("has"):
                yield _unclear(term, "fire", Load(term.value))

    def _ways(self) -> Iterator[Doubt]:
        clause, terms = self._clause, self._said.terms
        if (
            (self._remark and not (self._follows and len(terms) < _FEW))
            or clause.has("enemy", "foe")
            or len(self._said.strangers) > _FEW
        ):
            return
        goal = clause.first({"tile", "place", "number"})
        for at, way in enumerate(terms):
            if way.meaning != "way" or way.value in self._here or way.after == "at":
                continue
            if beside(terms, at, 1).meaning in ("terrain", "tile", "place"):
                continue  # "the north road"
            if "goal" in self._here and ((goal and way.start < goal.start) or way.after in c.MOVING):
                continue  # "north to E5"
            if (
                "distance" in self._here
                and not self._passage.acts
                and way.after == "to"
                and self._lacks("facing")
            ):
                yield _unclear(way, "move")  # "two up and to the right"
            facing = grid.parse_facing(way.value)
            if (
                facing
                and (len(way.key) > 1 or way.text.isupper())
                and self._lacks("facing")
                and (self._here or not clause.links or self._within)
            ):
                if self._within or len(terms) <= _FEW:
                    yield _unclear(way, "facing", Face(facing))
            elif self._within and way.value in _TURNS and self._lacks("facing", "goal"):
                if neighbour(terms, at - 1).meaning in ("stranger", "degrees", "own"):
                    yield _unclear(way, "facing", _TURNS[way.value])
            elif self._within and way.value in ("forward", "back") and self._lacks("move", "facing"):
                yield _unclear(way, "move", Leg(way.value, 1))

    def _distances(self) -> Iterator[Doubt]:
        terms = self._said.terms

        legs = sum(isinstance(act, Leg | Toward) for act in self._passage.acts)
        for at, term in enumerate(terms) if not self._remark and not legs else ():
            if term.meaning != "number" or not 0 < term.count < 10:
                continue
            after = neighbour(terms, at + 1).meaning
            last = (
                after == ""
                and term.after not in ("the", "at")
                and neighbour(terms, at - 1).meaning not in c.DETERMINERS
            )
            counted = after in ("tiles", "way") or (last and self._within and len(self._said.strangers) < 2)
            if not self._passage.acts and (
                (counted and self._lacks("move"))
                or ("distance" in self._here and self._clause.links and after != "orders")
            ):
                way = self._clause.first({"way"})
                yield _unclear(term, "move", Leg(way.value if way else "forward", term.count))

    def _places(self) -> Iterator[Doubt]:
        aims = self._said.doing in c.FACING | c.SHOOTING and self._passage.acts
        if self._remark or aims or self._said.doing == "watch":
            return
        for term in self._clause.all("place", "terrain") if self._lacks("goal", "hold") else ():
            led = term.after in _LEADS_TO | {"way", "do", "beside"} or (self._within and term.tiles)
            if led and not self._clause.has("gun", "turret") and len(self._said.strangers) < _FEW:
                if term.tiles:
                    yield _unclear(
                        term,
                        "move",
                        (Toward(tiles=term.tiles) if is_landmark(term) else Go(term.tiles, term.value)),
                    )
                elif self._within:
                    yield self._nowhere()
        vague = self._clause.has("vaguely") and not self._said.strangers
        if (
            self._within
            and (self._passage.commands or vague)
            and not self._passage.acts
            and (self._lacks("goal", "hold") or (vague and "distance" in self._here))
        ):
            yield self._nowhere()

    def _nowhere(self) -> Doubt:
        options = (*((act,) for act in likely_goals(self._said)), ())
        return Doubt("invalid", "It names no tile, distance or place on the map.", "move", options)

    def _verbs(self) -> Iterator[Doubt]:
        if not self._within:
            return
        for term in self._said.terms:
            of_the_gun = term.meaning in _GUNNERY | {"hold fire", "fire at will"} or term.key == "gunner"
            if term.meaning == "attack" and term.after not in c.OWN | {"", "will"}:
                continue  # as likely a noun
            if (
                of_the_gun
                and self._lacks("fire", "task")
                and not self._clause.has("way", "watch", "terrain", "place")
            ):
                if not term.label:
                    yield _unclear(term, "fire", Fire((AT_WILL,)), Fire(()))
            elif (
                term.meaning in ("turn", "turn around")
                and not term.label
                and self._lacks("facing", "task", "distance")
            ):
                if not self._clause.has("gun", "turret") and self._lacks("goal"):
                    yield _unclear(term, "facing", Turn(4))
            elif (
                term.meaning in _MOVES or (term.meaning == "go" and term.after in c.OWN)
            ) and not term.label:
                if self._lacks("move", "facing", "task"):
                    yield _unclear(
                        term, "move", Leg("back" if term.meaning[0] == "r" else "forward", 1), Hold()
                    )

    def _commands(self) -> Iterator[Doubt]:
        """An unknown word where a verb belongs: after the unit's name, or after an order's "and"."""
        clause = self._clause
        first = next((term for term in clause.terms if term.meaning not in _BEFORE_A_COMMAND), c.NOTHING)
        if self._remark or self._passage.acts or len(self._said.strangers) > _FEW:
            return
        own = clause.first({"own"})
        if (
            own
            and own.start <= first.start
            and first.meaning != "tile"
            and not self._held.each_has(own.units, "any")
            and (
                self._held.last_in
                or self._said.bold
                or clause.has("number", "watch", "friend", "around", "beside")
            )
        ):
            yield Doubt("invalid", NOT_UNDERSTOOD)
        follows = self._follows and clause.links & {"and", "then"}
        unknown = first.meaning == "stranger" or (
            first.meaning in ("do", "hold", "go") and self._said.strangers
        )
        if follows and unknown and not clause.has("enemy", "tile"):
            yield _unclear(self._said.strangers[0], "fire" if self._lacks("gun") else "any")


def _unclear(term: Term, part: Part, *meant: Plain) -> Doubt:
    why = f'It is not clear what "{term.text}" has to do with the order.'
    return Doubt("invalid", why, part, (*((act,) for act in meant), ()))
