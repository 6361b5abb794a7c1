"""A clause while it is being read: what surrounds it, and which of its terms are still unexplained."""

from collections.abc import Sequence
from functools import cached_property

from tankery.orders.acts import Act, Cancel, Doubt, Face, Fire, Go, Leg, Load, part_of
from tankery.orders.language import classes as c
from tankery.orders.language.address import Address
from tankery.orders.language.sentence import Clause, Sentence
from tankery.orders.language.subjects import calls_player
from tankery.orders.language.terms import Term
from tankery.orders.text.scene import Speaker
from tankery.orders.text.tiles import RADIO_LETTERS
from tankery.records.units import Unit

# These say how a thing is done, so another verb in the clause says what.
_MANNERS = frozenset(["full speed", "load", "indirect", "second choice", "fire at will"])
_OF_WEIGHT = (
    c.VERBS | c.OBJECTS | c.UNKNOWN | {"terrain", "number", "vaguely", "shot", "gun", "likewise", "to"}
)
_NOT_SHARED = c.FACING | c.WHOLE_ORDERS | {"watch", "load"}
_CHATTY = (
    c.UNKNOWN
    | c.AUXILIARIES - {"will"}
    | {"?", "player", "you", "describe", "greeting", "muse", "later", "report"}
)
_KEPT_AWAY = frozenset(["avoid", "beside", "from", "not"])
_MOST_REMEMBERED = 9
NO_CLAUSE = Clause([], set(), set())


class Thread:
    """What the post has said so far, for the clauses that lean on it."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        # A post of a few words, all of them known, can only be meant as an order.
        self.businesslike = all(sentence.meanings.isdisjoint(_CHATTY) for sentence in sentences)
        self.postponed = any(sentence.has("later") for sentence in sentences)  # orders will follow
        self.terse = self.businesslike and len(sentences) < 3
        self.ordering = False  # the post has given an order
        self.shooting = False  # the post has spoken of a shot, clearly or not
        self.heading: Term | None = None  # a field's label on a line of its own
        self.enemies: dict[tuple[str, ...], None] = {}  # what "him" may mean
        self.tiles: dict[tuple[str, ...], None] = {}  # what "there" may mean
        self.targets: tuple[str, ...] = ()  # for "same target"
        self.goal_in = -1  # the last run that named where to end
        self._aimed_in = -1  # the run that named them
        self.load: tuple[tuple[str, ...], Load] | None = None  # whose and which, for "same ammo"

    def begin(self, sentence: Sentence) -> None:
        self.verb = self.heading  # the last one, which "Abel at Misha, Baker at Grisha" shares
        self.person: Term | None = None  # the crew member who was just called, as in "Ida, take the gun"
        self.partner: Term | None = (
            None  # the "Duchess" of "Duchess and Fox advance", if it is not the author's
        )
        self.via = self.negated = self.loaded = self.after_talk = self.after_condition = (
            False  # of the clause before
        )
        self.last_clause = sentence.clauses[-1]
        self.previous = self.following = NO_CLAUSE
        self.in_view: dict[tuple[str, ...], None] = {}  # the enemies at which a bare "fire" may be aimed

        self.last_way = ""  # of the last distance, for "Abel north 3, Baker 2"
        self.faced = False  # the clause before gave a facing
        self.chained = False  # the sentence has already given an order
        self.real_life = any(clause.has("life") for clause in sentence.clauses)
        # The sentence calls a player, or has begun to guess at the enemy's plans.
        self.advises = calls_player(sentence.clauses[0]) and not sentence.clauses[0].has("greeting")
        self.chatted = any(map(calls_player, sentence.clauses))
        self.speech = sentence.has("speech")
        self.foreign = sentence.is_foreign

    def remember(self, said: "Utterance", acts: Sequence[Act]) -> None:
        clause = said.clause
        if "if" in clause.links and clause.has("enemy"):
            self.enemies.clear()
        for term in clause.all("enemy", "tile"):
            mentioned = self.enemies if term.units else self.tiles
            if len(mentioned) < _MOST_REMEMBERED:
                mentioned[term.units or term.tiles] = None
        self.in_view |= {term.units: None for term in clause.all("enemy") if term.after not in _KEPT_AWAY}
        self.previous = clause
        self.chatted |= not acts and (
            clause.has("their", "muse") or (clause.has("enemy") and clause.has("is", "has"))
        )
        self.after_condition = "if" in clause.links and (bool(self.targets) or clause.has("shot", "fire"))
        self.person = None if acts else clause.first({"crew", "role"})
        self.negated, self.after_talk = said.negated, not acts and not clause.has(*c.OWN, "role")
        named = [term for term in said.terms if term.meaning not in c.DETERMINERS]
        is_a_name = len(named) == 1 and (
            named[0].meaning in ("friend", "vehicle")
            or (named[0].units and named[0].label)
            or (named[0].meaning == "stranger" and named[0].text.istitle() and not self.chained)
            or named[0].key in RADIO_LETTERS
        )
        self.partner = named[0] if is_a_name else None
        if clause.links & {"if", "because"}:
            return
        aimed = [act.targets for act in acts if isinstance(act, Fire) and act.targets]
        if aimed:
            goes_on = self._aimed_in == said.address.run and (
                said.own_verb is None or "else" in clause.links or clause.has("second choice")
            )
            self.targets = tuple(
                dict.fromkeys((*(self.targets[:_MOST_REMEMBERED] if goes_on else ()), *aimed[-1]))
            )
            self._aimed_in = said.address.run
        self.shooting = self.shooting or any(part_of(act) == "fire" for act in acts)
        self.via = any(isinstance(act, Go) and act.via for act in acts)
        ways = [act.way for act in acts if isinstance(act, Leg)]
        self.last_way, self.faced = (
            ways[0] if len(ways) == 1 else "",
            any(isinstance(act, Face) for act in acts),
        )
        if any(isinstance(act, Go) and not act.via for act in acts):
            self.goal_in = said.address.run
        self.chained = self.chained or any(not isinstance(act, Doubt | Cancel) for act in acts)
        self.ordering = self.ordering or self.chained
        self.loaded = self.loaded or any(isinstance(act, Load) for act in acts)
        self.load = next(((said.address.units, act) for act in acts if isinstance(act, Load)), self.load)
        if said.own_verb is None:
            awaited = self.verb is not None and self.verb.meaning == "target" and not self.targets
            self.verb = Term("fire") if aimed else self.verb if awaited else said.verb
        else:
            self.verb = (
                self.heading if acts and said.doing in _NOT_SHARED and not said.own_verb.label else said.verb
            )


class Utterance:
    def __init__(self, clause: Clause, address: Address, thread: Thread, speaker: Speaker) -> None:
        self.clause, self.address, self.thread = clause, address, thread
        self.speaker, self.scene = speaker, speaker.scene
        self.terms = clause.terms
        self.strangers = clause.all(*c.UNKNOWN)
        self._explained: set[int] = set()
        verbs = [term for term in self.terms if term.meaning in c.VERBS]
        plain = [term for term in verbs if term.meaning not in _MANNERS]
        self.own_verb = plain[-1] if plain else verbs[0] if verbs else None
        shares = not self.strangers and not clause.has("do", "greeting")
        self.verb = self.own_verb or (thread.verb if shares else None)
        still_negated = "or" in clause.links or (
            self.own_verb is None and clause.links == {"run-on"} and not clause.has("do", "others", "all")
        )
        self.negated = clause.has("not", "nobody") or (thread.negated and still_negated)
        self.bold = any(term.bold for term in self.terms if term.meaning in _OF_WEIGHT)
        self.loud = any(term.loud for term in self.terms if term.meaning in _OF_WEIGHT)
        # Whether more than its own words shows that it is meant as an order.
        self.trusted = address.named or self.bold or thread.chained

    @cached_property
    def doing(self) -> str:
        """The meaning of its verb, or of the one that it shares."""
        if self.verb is None:
            return ""
        phrase = self.verb.phrase
        return "move" if phrase and phrase.moves else "fire" if phrase and phrase.fires else self.verb.meaning

    @cached_property
    def unit(self) -> Unit | None:
        """The one unit that it addresses, if it is one."""
        units = self.address.units
        return self.scene.units.get(units[0]) if len(units) == 1 else None

    def explain(self, *terms: Term | None) -> None:
        self._explained.update(map(id, terms))

    def open(self, *meanings: str) -> list[Term]:
        """The terms with these meanings that nothing has explained yet."""
        if self.clause.meanings.isdisjoint(meanings):
            return []
        return [term for term in self.terms if term.meaning in meanings and id(term) not in self._explained]

    def take(self, *meanings: str) -> list[Term]:
        if terms := self.open(*meanings):
            self.explain(*terms)
        return terms
