"""One post, read clause by clause into what it says to each unit."""

from itertools import pairwise, takewhile

from msgspec import Struct

from tankery.orders.acts import Act, Cancel, Doubt, Fire, Go, Hold, Repeat, Said, Work, part_of
from tankery.orders.echoes import Echoes
from tankery.orders.language import classes as c
from tankery.orders.language.address import Address, Addresses
from tankery.orders.language.clauses import sentences_of
from tankery.orders.language.mood import TALK, Mood, moods_of
from tankery.orders.language.sentence import Clause, Sentence
from tankery.orders.meaning.clause import acts_of
from tankery.orders.meaning.conditions import Condition, conditions_in, under
from tankery.orders.meaning.utterance import NO_CLAUSE, Thread, Utterance
from tankery.orders.meaning.weighing import UNSURE, Verdict, is_concrete, weighed
from tankery.orders.passage import Passage
from tankery.orders.text.scene import Speaker
from tankery.records.orders import AT_WILL

_CITED = Doubt("ambiguous", "A line that begins with > may be a quotation.")
_WHICH_OF_THEM = Doubt("ambiguous", "It may be for the unit last named or for all of them.")
_IS_FOR = c.SLIGHT | {"it", "this is", "is", "orders", "for", "own", "all"}
_WORTH_A_NOTE = ("question", "past", "musing")
_WAITING_LINKS = frozenset(["correction", "else", "then"])  # these outlast a clause that says nothing


class Heard(Struct):
    """What a post says, and what its author should be told was passed over."""

    said: list[Said] = []
    passages: list[Passage] = []
    talk: list[str] = []  # sentences that only look like orders
    elsewhere: list[str] = []  # sentences for another match
    misspelt: dict[str, tuple[str, ...]] = {}
    postponed: bool = False  # it says that orders will follow


def hear(text: str, speaker: Speaker) -> Heard:
    sentences = list(sentences_of(text, speaker))
    listener = _Listener(speaker, sentences)
    for sentence in sentences:
        listener.take(sentence)
    return listener.heard


class _Listener:
    def __init__(self, speaker: Speaker, sentences: list[Sentence]) -> None:

        self._speaker = speaker
        self._addresses = Addresses(speaker, sentences)
        self._thread = Thread(sentences)
        self.heard = Heard(postponed=self._thread.postponed)
        self._disclaimed = {
            sentence.paragraph
            for sentence in sentences
            if sentence.has("not an order") and not sentence.has("next turn")
        }
        self._paragraph = 0
        self._amending = -1  # the last line with a correction in it
        self._amended: Sentence | None = None  # the one in which that correction was given
        self._links: set[str] = set()
        self._standing: Sentence | None = None  # the one that began a standing order
        self._echoes = Echoes()

    def take(self, sentence: Sentence) -> None:
        if sentence.paragraph != self._paragraph:
            self._paragraph, self._thread.heading = sentence.paragraph, None
            self._links &= {"correction"}
        listing = self._thread.targets or (
            self._thread.heading and self._thread.heading.meaning in c.SHOOTING
        )
        if listing and len(sentence.meanings) == 1:
            for term in sentence.clauses[0].all("enemy"):
                term.label = False  # one of a list of targets
        self._addresses.begin(sentence)
        self._thread.begin(sentence)
        moods = moods_of(sentence)
        conditions = conditions_in(sentence.clauses, [mood == "condition" for mood in moods])
        by_clause = []
        for at, (clause, self._thread.following) in enumerate(pairwise([*sentence.clauses, NO_CLAUSE])):
            by_clause.append(self._clause(clause, moods[at], conditions.get(at, []), sentence))
        self._mark_standing(sentence, by_clause)
        said = [one for made in by_clause for one in made]
        _share_out(said, sentence.has("respectively"))
        self.heard.said += said

        last = sentence.clauses[-1]
        if last.terms and not last.has("second choice"):
            self._links &= {"correction"}
        if sentence.heading and all(
            clause.meanings <= c.SLIGHT | c.FIELDS for clause in sentence.clauses[1:]
        ):
            self._thread.heading = sentence.clauses[0].first(c.FIELDS) or self._thread.heading

    def _clause(
        self, clause: Clause, mood: Mood, conditions: list[Condition], sentence: Sentence
    ) -> list[Said]:
        self._follow_links(clause)
        if "correction" in self._links:
            self._amending, self._amended = sentence.line, None
        if not clause.terms:
            return []
        said = Utterance(clause, self._addresses.of(clause, mood in TALK), self._thread, self._speaker)
        self._hand_over(clause)
        acts, query = self._weighed(said, mood, sentence)
        made = self._attributed(said, Verdict(acts, query), conditions, sentence) if acts else []
        self.heard.passages.append(
            Passage(
                said,
                sentence,
                self._thread.following,
                mood,
                [act for act in acts if not isinstance(act, Doubt)],
                self._amending == sentence.line and self._amended in (None, sentence),
            )
        )
        self._thread.remember(said, [] if mood in TALK else acts)
        if made:
            self._links, self._amended = set(), self._amended or sentence
            self._echoes.note(made)
            if "copied" in made[0].links:
                self._addresses.start_again()  # "the same, but shoot Fox"
            self.heard.misspelt |= {
                term.text: term.units or (term.value,) for term in clause.terms if term.misspelt
            }
        return made

    def _hand_over(self, clause: Clause) -> None:
        """ "That is for Abel" says whose the last orders were."""
        owner = next((term for term in clause.all("own", "all") if term.after == "for"), None)
        if (
            owner
            and clause.has("is", "this is")
            and clause.meanings <= _IS_FOR
            and (owner.many or len(owner.units) < 2)
        ):
            for one in takewhile(lambda one: not one.certain, reversed(self.heard.said)):
                one.units, one.certain = owner.units or self._speaker.units, True

    def _follow_links(self, clause: Clause) -> None:
        if "correction" in self._links and clause.meanings <= c.SLIGHT | {"enemy", "way", "number", "tiles"}:
            clause.links.add("correction")  # "Typo. Misha."
        self._links = self._links & _WAITING_LINKS | clause.links
        if clause.has("second choice"):
            self._links.add("else")
        if "correction" in clause.links or clause.has("instead"):
            self._links.add("correction")
            self._addresses.start_again()

    def _weighed(self, said: Utterance, mood: Mood, sentence: Sentence) -> Verdict:
        clause = said.clause
        acts = [] if mood in ("condition", "reason") else self._acts(said)
        if said.address.party == "elsewhere" or (sentence.has("elsewhere") and not said.address.named):
            self.heard.elsewhere += [sentence.text][: len(acts)]
            return Verdict([])
        if (
            mood in _WORTH_A_NOTE
            and (said.own_verb or clause.has("own", "to"))
            and said.address.party == "own"
            and any(map(is_concrete, acts))
        ):
            self.heard.talk.append(sentence.text)
        verdict = weighed(said, acts, mood)
        if verdict.query is None and sentence.paragraph in self._disclaimed and not said.bold:
            return Verdict([act for act in verdict.acts if not isinstance(act, Doubt)], UNSURE)
        return Verdict(verdict.acts, verdict.query or (_CITED if sentence.cited else None))

    def _acts(self, said: Utterance) -> list[Act]:
        acts = self._echoes.amended(said) or acts_of(said)
        if acts == [Repeat()] and said.clause.has("standing order") and self._echoes.last:
            return [one.act for one in self._echoes.last]  # "keep doing that until I say otherwise"
        copied = self._echoes.copied(said)
        if copied and (
            any(term.units for term in said.clause.all("likewise")) or not any(map(is_concrete, acts))
        ):
            self._links.add("copied")
            given = [act for act in acts if is_concrete(act)]
            return [
                *given,
                *(act for act in copied if part_of(act) != "move" or "move" not in map(part_of, given)),
            ]
        return acts

    def _attributed(
        self, said: Utterance, verdict: Verdict, conditions: list[Condition], sentence: Sentence
    ) -> list[Said]:
        address = self._address(said, verdict.acts)
        links = self._links | {"verb" if said.own_verb else "", "strangers" if said.strangers else ""} - {""}
        links |= {"named"} if said.clause.has("own") else set()
        made = []
        for act in verdict.acts:
            act, second_choice, condition = under(conditions, act)
            one = Said(
                act, address.units, sentence.text, sentence.number, address.run, certain=address.certain
            )
            one.links = frozenset(links | {"else", "condition"} if second_choice else links)
            one.amends = self._amending == sentence.line
            one.bold, one.loud = said.bold, said.loud
            one.query = verdict.query or condition or self._which_of_them(said, one)
            made.append(one)
            links = {
                "within",
                *(links & {"strangers"} if _is_parted(said, act) else ()),
                *(said.clause.meanings & {"arrow"}),
            }
        if verdict.query is None and any(not isinstance(act, Doubt | Cancel) for act in verdict.acts):
            self._addresses.ordered(address, any(part_of(act) != "move" for act in verdict.acts))
        return made

    def _address(self, said: Utterance, acts: list[Act]) -> Address:
        own, unnamed = self._speaker.units, not said.clause.has(*c.OWN)
        if said.address.party != "own":
            return Address(units=own, certain=len(own) == 1)
        if unnamed and isinstance(acts[0], Cancel) and not said.address.named:
            return Address(units=own)
        forbidden = (
            said.negated
            and acts in ([Fire(())], [Hold()])
            and said.address.units == own
            and said.terms[0].key not in ("rather", "instead")
        )
        if not said.address.certain and unnamed and (forbidden or all(map(_is_for_all, acts))):
            return Address(units=own)
        several = self._addresses.after_several
        together = said.clause.has("focus fire") and (
            several or not said.address.certain or not said.address.named
        )
        to_all = several and (not said.thread.chained or len(self._addresses.everyone_so_far().units) > 2)
        if unnamed and (together or (to_all and acts in ([Fire((AT_WILL,))], [Fire(())]))):
            return self._addresses.everyone_so_far()
        return said.address

    def _which_of_them(self, said: Utterance, one: Said) -> Doubt | None:
        """ "Abel to C9, Baker to E9. Shoot Misha." """
        loose = (
            self._addresses.after_several and one.units == said.address.units and not said.clause.has("it")
        )
        shareable = part_of(one.act) in ("fire", "facing") and not one.links & {"correction", "else"}
        return _WHICH_OF_THEM if loose and shareable else None

    def _mark_standing(self, sentence: Sentence, by_clause: list[list[Said]]) -> None:
        """A standing order runs to the end of its sentence; of its line or paragraph if it opens one."""
        opener = self._standing
        standing = opener is not None and opener.paragraph == sentence.paragraph
        standing = standing and opener is not None and (opener.heading or opener.line == sentence.line)
        marks = [at for at, clause in enumerate(sentence.clauses) if clause.has("standing order")]
        if marks and not any(by_clause[marks[0] + 1 :]):
            standing = True  # "hold and shoot Misha from now on"
        for at, (clause, made) in enumerate(zip(sentence.clauses, by_clause, strict=True)):
            if clause.has("standing order"):
                standing = True
                self._standing = sentence if not any(by_clause[:at]) else None
            elif clause.has("now"):
                standing, self._standing = False, None
            for one in made:
                one.standing = standing


def _is_parted(said: Utterance, act: Act) -> bool:
    """An unknown word after a tile may say how the next tile is meant."""
    return isinstance(act, Go) and any(word.after in ("tile", "place") for word in said.strangers)


def _is_for_all(act: Act) -> bool:
    """With no unit named, "same again" and "we give up" are said of them all."""
    meant = act.options[0][0] if isinstance(act, Doubt) and act.options and act.options[0] else act
    return meant == Repeat() or (isinstance(meant, Work) and meant.slot == "surrender")


def _share_out(said: list[Said], respectively: bool) -> None:
    """ "Abel and Baker to C9 and E9" gives each unit one of the tiles."""
    groups: dict[tuple[int, type], list[Said]] = {}
    for one in said:
        if len(one.units) > 1 and one.certain and not isinstance(one.act, Doubt | Cancel):
            groups.setdefault((one.run, type(one.act)), []).append(one)
    shared = False
    for (_, kind), group in groups.items():
        listed = all(one.links <= {"and", "pause"} for one in group[1:]) and "and" in group[-1].links
        if len(group) == len(group[0].units) and (respectively or (listed and kind is Go)):
            for name, one in zip(group[0].units, group, strict=True):
                one.units, one.links, shared = (name,), frozenset(), True
    if respectively and not shared and any(len(one.units) > 1 for one in said):
        said[-1].query = Doubt(
            "ambiguous", 'It is not clear which unit gets which, for all its "respectively".'
        )
