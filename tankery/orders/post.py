"""One post, read clause by clause into what it says to each unit."""

from collections.abc import Iterator

from msgspec import Struct, structs

from tankery.orders.acts import Act, Cancel, Doubt, Fire, Go, Hold, Load, Said, part_of
from tankery.orders.language import classes as c
from tankery.orders.language.address import Address, Addresses
from tankery.orders.language.clauses import Clause, Sentence, sentences_of
from tankery.orders.language.mood import TALK, Mood, moods_of
from tankery.orders.language.scene import Speaker
from tankery.orders.meaning import moving
from tankery.orders.meaning.clause import acts_of, is_hazy
from tankery.orders.meaning.conditions import Condition, conditions_in, under
from tankery.orders.meaning.utterance import Thread, Utterance
from tankery.records.orders import AT_WILL

UNSURE = Doubt("ambiguous", "It is not clear whether this is meant as an order.")
_QUERIES: dict[Mood, Doubt] = {
    "unsure": UNSURE,
    "maybe": Doubt("ambiguous", "The player has not made up their mind.", soft=True),
    "can": structs.replace(UNSURE, soft=True),
    "next turn": Doubt("ambiguous", "It may be meant for this turn or for a later one.", soft=True),
}
_CITED = Doubt("ambiguous", "A line that begins with > may be a quotation.")
_WHICH_OF_THEM = Doubt("ambiguous", "It may be for the unit last named or for all of them.")


class Heard(Struct):
    """What a post says, and what its author should be told was passed over."""

    said: list[Said] = []
    talk: list[str] = []  # sentences that only look like orders
    elsewhere: list[str] = []  # sentences for another match
    misspelt: dict[str, tuple[str, ...]] = {}
    postponed: bool = False  # it says that orders will follow
    disclaimed: set[int] = set()  # the paragraphs that say they are no orders


class PostReader:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._addresses = Addresses(speaker)
        self._thread = Thread()
        self._heard = Heard()
        self._links: set[str] = set()  # joints that wait for the next act, as after "No, wait."
        self._corrections = 0
        self._standing: tuple[int, int | None] | None = None  # the paragraph, and line, of a standing order
        self._last: list[Said] = []  # the acts of the last units ordered, for "Baker too"

    def read(self, text: str) -> Heard:
        sentences = list(sentences_of(text, self._speaker))
        self._thread.alone = len(sentences) == 1
        self._heard.disclaimed = {
            sentence.paragraph
            for sentence in sentences
            if any(clause.has("not an order") for clause in sentence.clauses)
        }
        for number, sentence in enumerate(sentences):
            if number and sentence.paragraph != sentences[number - 1].paragraph:
                self._thread.heading = None
                self._links &= {"correction"}
            self._sentence(sentence, number)
        return self._heard

    def _sentence(self, sentence: Sentence, number: int) -> None:
        thread, clauses = self._thread, sentence.clauses
        self._addresses.begin(sentence)
        thread.verb, thread.chained, thread.negated, thread.person = thread.heading, False, False, None
        thread.real_life = any(clause.has("life") for clause in clauses)
        moods = moods_of(sentence)
        conditions = conditions_in(clauses, [mood == "condition" for mood in moods])
        start = len(self._heard.said)
        marked_at = None
        for at, (clause, mood) in enumerate(zip(clauses, moods, strict=True)):
            if clause.has("standing order") and mood not in TALK:
                marked_at = len(self._heard.said)
                self._standing = (
                    sentence.paragraph,
                    None if sentence.heading else sentence.line if at == 0 else -1,
                )
            elif clause.has("now"):
                self._standing = None
            self._clause(clause, mood, conditions.get(at, []), sentence, number, marked_at is not None)
        if marked_at is not None and marked_at == len(self._heard.said):
            for said in self._heard.said[start:]:
                said.standing = True  # "hold from now on"
        self._share_out(self._heard.said[start:], any(clause.has("respectively") for clause in clauses))
        if len(clauses) == 1 and sentence.heading:
            thread.heading = clauses[0].first(c.FIELDS) or thread.heading

    def _clause(
        self,
        clause: Clause,
        mood: Mood,
        conditions: list[Condition],
        sentence: Sentence,
        number: int,
        marked: bool,
    ) -> None:
        self._note_links(clause)
        if not clause.terms:
            return
        address = self._addresses.of(clause, mood in TALK)
        said = Utterance(clause, address, self._thread, self._speaker.scene)
        acts = acts_of(said) if mood not in ("condition", "reason") else []
        if mood == "order" and not acts and clause.has("likewise") and clause.has(*c.OWN):
            acts = [earlier.act for earlier in self._last]
        acts, query = self._weighed(said, acts, mood, sentence)
        self._remember(said, acts)
        if not acts:
            return
        address = self._settled(said, acts)
        standing = marked or self._standing in (
            (sentence.paragraph, None),
            (sentence.paragraph, sentence.line),
        )
        made = [
            Said(
                act,
                address.units,
                sentence.text,
                number,
                address.run + self._corrections,
                frozenset(links),
                address.certain,
                condition or query,
            )
            for act, links, condition in self._conditioned(acts, conditions, said)
        ]
        loud = any(term.loud for term in clause.terms if term.meaning in c.VERBS | c.OBJECTS)
        for one in made:
            one.bold, one.loud, one.standing = said.bold or loud, loud, standing
            if self._is_for_several(said, one):
                one.query = _WHICH_OF_THEM
        self._last = (
            [*self._last[-8:], *made] if self._last and self._last[-1].units == address.units else made
        )
        self._heard.said += made
        self._links = set()
        if any(not isinstance(act, Doubt | Cancel) for act in acts):
            self._addresses.ordered(address)
            self._thread.chained = True

    def _note_links(self, clause: Clause) -> None:
        self._links = self._links & {"correction", "else", "then"} | clause.links
        if clause.has("second choice"):
            self._links.add("else")
        if (clause.has("instead") and not self._thread.chained) or "correction" in clause.links:
            self._links.add("correction")
            self._corrections += 1000
        self._heard.postponed |= clause.has("later")

    def _weighed(
        self, said: Utterance, acts: list[Act], mood: Mood, sentence: Sentence
    ) -> tuple[list[Act], Doubt | None]:
        """The acts that count, given who is addressed and in what mood, and any reason to ask first."""
        firm = [act for act in acts if not isinstance(act, Doubt) or not act.soft]
        party = said.address.party
        if party == "elsewhere" or (said.clause.has("elsewhere") and not said.address.named):
            self._heard.elsewhere.append(sentence.text)
            return [], None
        if party != "own":
            return self._for_another(said, firm) if mood == "order" else [], None
        if (
            mood == "past"
            and self._thread.chained
            and said.clause.links & {"and", "run-on"}
            and said.own_verb
        ):
            mood = "unsure"  # "move to E5 and shot Fox"
        if mood in TALK:
            if mood not in ("remark", "report") and any(
                not isinstance(act, Doubt | Hold | Load) for act in acts
            ):
                self._heard.talk.append(sentence.text)
            return [], None
        if mood == "can" and all(act in (Hold(), Fire((AT_WILL,))) for act in acts):
            mood = "order"  # "Baker can stay put"
        if mood == "order" and is_hazy(said, acts):
            return ([], None) if said.clause.has("life") else (firm, UNSURE)
        if mood != "order":
            return firm, _QUERIES[mood]
        if sentence.paragraph in self._heard.disclaimed and not said.bold:
            return firm, UNSURE
        return acts, _CITED if sentence.cited else None

    def _for_another(self, said: Utterance, acts: list[Act]) -> list[Act]:
        """Advice and predictions are talk. A plain command to another's unit is a question."""
        address, clause = said.address, said.clause
        if not any(not isinstance(act, Doubt | Hold | Load) for act in acts) and not (acts and said.bold):
            if (
                address.party == "enemy"
                and clause.has("do")
                and clause.has("shot", "round")
                and self._heard.said
            ):
                return [Doubt("ambiguous", UNSURE.why, "fire", ((Fire(address.units[:1]),),), soft=True)]
            return []
        loud = any(term.loud for term in clause.terms)
        if address.party == "player":
            return [UNSURE] if loud and not clause.has("you", "someone", "player") else []
        predicts = clause.has("should", "will", "is") and not (
            address.party == "friend" and clause.has("will")
        )
        if not loud and (predicts or said.strangers or not address.units):
            return []
        return [Doubt("illegal", f"{address.units[0]} is not this player's to order.")]

    def _settled(self, said: Utterance, acts: list[Act]) -> Address:
        if said.address.party != "own":
            return Address(units=self._speaker.units, certain=len(self._speaker.units) == 1, run=-1)
        if isinstance(acts[0], Cancel) and not said.clause.has(*c.OWN):
            return Address(units=self._speaker.units)
        together = said.clause.has("focus fire") or (
            self._addresses.after_several and Fire((AT_WILL,)) in acts
        )
        if (
            together
            and not said.clause.has(*c.OWN)
            and (self._addresses.after_several or not said.address.certain)
        ):
            return self._addresses.everyone_so_far()
        return said.address

    def _is_for_several(self, said: Utterance, one: Said) -> bool:
        """ "Abel to C9, Baker to E9. Shoot Misha." """
        unnamed = self._addresses.after_several and not said.address.named and one.units == said.address.units
        return (
            unnamed
            and one.query is None
            and part_of(one.act) in ("fire", "facing")
            and not one.links & {"correction", "else"}
        )

    def _conditioned(
        self, acts: list[Act], conditions: list[Condition], said: Utterance
    ) -> Iterator[tuple[Act, set[str], Doubt | None]]:
        links = self._links | ({"verb"} if said.own_verb else set())
        for act in acts:
            act, second, query = under(conditions, act)
            yield act, links | {"else"} if second else links, query
            links = {"within", "arrow"} if said.clause.has("arrow") else {"within"}

    def _remember(self, said: Utterance, acts: list[Act]) -> None:
        thread, clause = self._thread, said.clause
        for term in clause.terms:
            if term.misspelt and acts:
                self._heard.misspelt[term.text] = term.units or (term.value,)
            if term.meaning == "enemy" and len(thread.enemies) < 9:
                thread.enemies[term.units] = None
            if term.meaning == "tile" and len(thread.tiles) < 9:
                thread.tiles[term.tiles] = None
        if "if" in clause.links and clause.has("enemy"):
            thread.enemies = {term.units: None for term in clause.all("enemy")}
        thread.person = clause.first({"crew", "role"}) or (None if clause.has(*c.OWN) else thread.person)
        thread.negated = said.negated
        if not clause.links & {"if", "because"}:
            shoots = any(isinstance(act, Fire) and act.targets for act in acts)
            thread.verb = said.verb if said.own_verb or not shoots else moving.SHOOT
            if said.own_verb and said.doing in c.FACING | c.WHOLE_ORDERS | {"watch", "load"} and acts:
                thread.verb = thread.heading
        for act in acts:
            thread.targets = act.targets or () if isinstance(act, Fire) else thread.targets
            thread.verb = moving.VIA if isinstance(act, Go) and act.via else thread.verb

    def _share_out(self, said: list[Said], respectively: bool) -> None:
        """ "Abel and Baker to C9 and E9" gives each unit one of the tiles."""
        groups: dict[tuple[int, type], list[Said]] = {}
        for one in said:
            if len(one.units) > 1 and one.certain and not isinstance(one.act, Doubt | Cancel):
                groups.setdefault((one.run, type(one.act)), []).append(one)
        for (_, kind), group in groups.items():
            listed = all(one.links <= {"and", "pause"} for one in group[1:]) and "and" in group[-1].links
            if len(group) == len(group[0].units) and (respectively or (listed and kind is Go)):
                for name, one in zip(group[0].units, group, strict=True):
                    one.units, one.links = (name,), frozenset()
