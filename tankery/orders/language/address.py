"""Whom each clause addresses: some of the author's units, or somebody else."""

from msgspec import Struct, structs

from tankery.orders.language import classes as c
from tankery.orders.language.sentence import Clause, Sentence
from tankery.orders.language.subjects import (
    OTHERS,
    SELF,
    SPOKEN,
    Party,
    calls_player,
    is_excepted,
    size_of,
    subject_of,
)
from tankery.orders.language.terms import Term
from tankery.orders.text.scene import Speaker


class Address(Struct, frozen=True):
    party: Party = "own"
    units: tuple[str, ...] = ()
    certain: bool = True  # if not, one of the units is meant and nothing says which
    named: bool = False  # in this sentence, or as the label above it
    after_advice: bool = False  # the sentence before spoke to another player, and this one may too
    run: int = 0  # changes whenever units are named anew


class Addresses:
    """Follows a post from clause to clause. An order with no name is for the unit last named."""

    def __init__(self, speaker: Speaker, sentences: list[Sentence]) -> None:
        self._speaker, self._all = speaker, speaker.units
        terms = (term for sentence in sentences for clause in sentence.clauses for term in clause.all("own"))
        self._in_post = {name for term in terms for name in term.units}
        self._current = self._unnamed = Address(units=self._all, certain=len(self._all) == 1)
        self._ordered: dict[str, None] = {}
        self._lately: dict[str, None] = {}  # those ordered in this sentence
        self._label = False  # the current units stand as a heading
        self._only_in_talk = False  # they were named in a remark, which counts only for its line
        self._named_lately = False  # this sentence has named a unit
        self._runs_on = False  # some unit's orders have run past the sentence that named it
        self._pronoun = False  # the last clause was only "she" or "he"
        self._detailed = False  # this sentence has ordered more than moves
        self._bracketed = 0  # tiles in brackets in this sentence
        self._called: Address | None = None  # another player, called by name
        self._interrupted: Address | None = None  # whose orders the last clause broke into with a name
        self._left_out: tuple[str, ...] = ()  # of the last group
        self._line = self._paragraph = self._runs = 0
        self.after_several = False  # this sentence follows one that ordered different units

    def begin(self, sentence: Sentence) -> None:
        new_line, new_paragraph = sentence.line != self._line, sentence.paragraph != self._paragraph
        # Once a unit's orders have run on past its own sentence, the next unit's may do so too.
        self._runs_on = self._runs_on or bool(self._lately and not self._named_lately)
        apart = new_paragraph or (new_line and not self._runs_on and not self._label)
        self.after_several = len(self._ordered if apart else self._lately) > len(self._current.units)
        self._named_lately = False
        labelled = self._current.named and self._current.party in ("friend", "enemy") and self._label
        if self._current.party != "own" and not labelled and (new_line or self._current.party != "elsewhere"):
            self._current = self._unnamed
        if new_line and self._only_in_talk:
            self._current = self._unnamed
        elif self._called and not new_line:
            goes_on = bool(sentence.clauses[0].links & {"and", "then"})
            self._current = self._called if goes_on else structs.replace(self._unnamed, after_advice=True)
        elif self._current.after_advice:
            self._current = self._unnamed
        self._called = self._interrupted = None
        # "Apart from Fox, all hold."
        apart_from = [
            clause for clause in sentence.clauses if clause.terms and clause.terms[0].meaning == "except"
        ]
        self._excepted = {
            name for clause in apart_from for term in clause.all("own")[:1] for name in term.units
        }
        self._current = structs.replace(self._current, named=self._label and not new_paragraph)
        self._line, self._paragraph, self._lately = sentence.line, sentence.paragraph, {}
        self._bracketed, self._detailed, self._pronoun = 0, False, False
        self._look_ahead(sentence.clauses)

    def _look_ahead(self, clauses: list[Clause]) -> None:
        """ "Go to E5, Tom" and "move up and shoot with Abel" say at the end whom they address."""
        first = next((clause for clause in clauses if clause.has(*c.OWN, "i")), None)
        if first is None:
            commands = not any(term.form == "ing" for term in clauses[0].terms)
            invites = any(term.key == "come" for term in clauses[0].terms)
            last = next((clause for clause in clauses[1:] if invites and clause.has("player")), clauses[-1])
            if (
                commands
                and (calls_player(last) or (invites and last.has("player")))
                and not last.has("greeting")
            ):
                self._current = Address("player")
        elif (own := first.first(c.OWN - {"crew"})) and first is not clauses[0]:
            called = first.meanings <= c.SLIGHT | c.OWN and "and" not in first.links
            last = next(clause for clause in reversed(clauses) if clause.terms)
            trailing = called and (first is last or self._only_in_talk or not self._current.certain)
            if called and clauses[0].has("you"):
                trailing = self._label = True  # "off you go to E5, Abel"
            opener = clauses[0].terms[:1]
            fronted = not self._current.certain and any(
                term.meaning == "with" or term.form == "ing" for term in opener
            )
            placed = clauses[0].has("tile") and not first.has("tile") and clauses[0].first(c.VERBS) is None
            fronted = fronted or (placed and any(term.meaning in ("at", "to") for term in opener))
            if (
                trailing
                or (fronted and first is clauses[1])
                or (own.after in ("with", "for") and own.meaning == "own")
            ):
                self._name(self._units(first, own))

    def of(self, clause: Clause, is_talk: bool) -> Address:
        resumed, self._interrupted = self._interrupted, None
        if resumed and clause.links & {"and", "then"}:
            self._current = resumed  # "turn to port (left, Tom) and fire"
        if calls_player(clause):
            self._interrupted = self._current if self._lately else None
            if not clause.has("greeting") and "run-on" not in clause.links:
                self._current = Address("player", clause.all("player")[0].units, named=True)
            return Address("player")
        # In "Abel (D11) and Baker (F12) fire" the last name is not the only one.
        self._bracketed += "(" in clause.links and clause.meanings in ({"tile"}, {"round"}) and self._label
        afterthought = len(self._lately) > max(1, len(self._current.units)) and clause.links == {"pause"}
        self.after_several |= self._bracketed > 1 or (afterthought and not self._label and not self._detailed)
        if self._current.after_advice and clause.has("now"):
            self._current = self._unnamed  # "as for me"

        subject = subject_of(clause)
        if subject and subject.meaning in OTHERS:
            return self._other(subject, clause, is_talk)
        if subject:
            self._own(subject, clause, is_talk)
        elif "(" in clause.links and len(self._left_out) == 1 and self._lately:
            self._name(Address(units=self._left_out))  # "nobody moves but Fox (to E5)"
            self._left_out = ()
        elif self._current.party != "own" and self._is_back_to_self(clause):
            self._current = self._unnamed
        elif self._current.party == "player" and clause.first(c.VERBS):
            self._called = self._current  # the advice may run on into the next sentence
        self._pronoun = clause.meanings == {"it"}
        return self._current

    def start_again(self) -> None:
        """After "no, wait" the same units get a new order."""
        self._runs += 1
        self._unnamed = structs.replace(self._unnamed, run=self._runs)
        self._current = structs.replace(self._current, run=self._runs)

    def ordered(self, address: Address, beyond_moving: bool) -> None:
        if address.certain:
            self._ordered.update(dict.fromkeys(address.units))
            self._lately.update(dict.fromkeys(address.units))
            self._only_in_talk = False
            self._detailed |= beyond_moving

    def everyone_so_far(self) -> Address:
        return Address(units=tuple(self._ordered) or self._all, named=True, run=self._current.run)

    def _is_back_to_self(self, clause: Clause) -> bool:
        verb = clause.first(c.VERBS)
        if (verb and verb.form == "ing" and "pause" in clause.links and not self._called) or clause.has(
            "now"
        ):
            return True
        return (
            self._current.party == "enemy"
            and not clause.links & {"and", "then", "run-on", "colon"}
            and (verb is not None and verb.form == "base" and not self._current.named)
        )

    def _other(self, subject: Term, clause: Clause, is_talk: bool) -> Address:
        called = clause.meanings <= SPOKEN | {subject.meaning}
        if subject.meaning == "you" and self._current.party == "own" and self._current.named and self._label:
            return self._current  # "Fox, you go left"
        address = Address(OTHERS[subject.meaning], subject.units, named=called)
        if (called and clause.has("greeting")) or (subject.meaning == "player" and clause.has("me")):
            return address
        advises = subject.meaning != "enemy" and clause.has(
            "tile", "place", "enemy", "friend", "should", "tiles"
        )
        if subject.meaning == "friend" and self._current.party == "player" and self._current.named:
            self._called = self._current  # "Tom, I'd keep the Sherman back"
        if (advises or not is_talk) and not (subject.meaning == "someone" and "if" in clause.links):
            self._current, self._label = address, called and subject.meaning != "you"
            self._called = address if advises and subject.meaning in ("player", "you") else self._called
        return address

    def _own(self, subject: Term, clause: Clause, is_talk: bool) -> None:
        mine = self._current.party == "own"
        if (
            subject.key in ("he", "she")
            and mine
            and self._current.certain
            and len(self._current.units) > 1
            and not is_talk
        ):
            one = len(self._left_out) == 1  # "all but Fox: she goes to E5"
            self._name(Address(units=self._left_out if one else self._current.units, certain=one))
        elif subject.meaning == "it":
            stands_for_unit = len(self._all) > 1 and self._current.certain and not self._only_in_talk
            self._current = structs.replace(self._current, named=self._current.named or stands_for_unit)
        elif subject.meaning in SELF:
            self._current = self._current if mine and not self._current.after_advice else self._unnamed
            self._called = self._called if "if" in clause.links else None
        elif "this is" in clause.meanings and mine and self._current.named:
            return  # "Baker, this is Abel"
        elif is_talk and subject.meaning in ("nobody", "all"):
            return  # "nobody has ever won that way"
        elif (
            clause.terms[0].meaning == "except"
            and mine
            and self._current.certain
            and len(self._current.units) > 1
            and not self._lately
        ):
            self._left_out = subject.units  # "all my tanks, except Fox, advance"
        elif not (is_talk and clause.links & {"if", "unless", "because", "purpose"} and self._lately):
            chosen = self._units(clause, subject)
            if self._pronoun and "and" in clause.links and self._current.certain:  # "she and Baker"
                chosen = structs.replace(
                    chosen, units=tuple(dict.fromkeys((*self._current.units, *chosen.units)))
                )
            same = ("then" in clause.links or self._named_lately) and chosen.units == self._current.units
            self._name(chosen, same or subject.meaning in ("crew", "they"))
            self._label = clause.meanings <= c.SLIGHT | c.OWN | {"for", "orders", "my tank", "this is", "to"}
            self._only_in_talk = is_talk

    def _name(self, chosen: Address, same_run: bool = False) -> None:
        self._runs += not (same_run and chosen.units == self._current.units)
        self._current, self._called = structs.replace(chosen, named=True, run=self._runs), None
        self.after_several, self._named_lately = self._bracketed > 1, True

    def _units(self, clause: Clause, subject: Term) -> Address:
        current = self._current if self._current.party == "own" else self._unnamed
        excepted = {name for term in clause.all("own") if is_excepted(clause, term) for name in term.units}
        excepted |= self._excepted
        self._left_out = tuple(excepted)
        if subject.meaning == "crew" and current.certain and set(current.units) & set(subject.units):
            return Address(units=tuple(name for name in current.units if name in subject.units))
        if subject.units:
            return Address(units=subject.units, certain=subject.many or len(subject.units) == 1)
        units = tuple(name for name in self._group(subject, clause, current) if name not in excepted)
        size = {"both": 2}.get(subject.meaning) or size_of(subject)
        return Address(units=units or self._all, certain=bool(units) and size in (None, len(units)))

    def _group(self, subject: Term, clause: Clause, current: Address) -> tuple[str, ...]:
        if subject.meaning == "others":
            units = self._speaker.scene.units
            squads = {units[name].squad for name in current.units if name in units and current.certain} - {
                None
            }
            in_squad = squads and subject.text.lower().endswith(("squad", "section", "men"))
            pool = [
                name for name in self._all if not in_squad or (name in units and units[name].squad in squads)
            ]
            left = tuple(name for name in pool if name not in (self._ordered or self._in_post))
            return left or tuple(name for name in self._all if name not in (self._lately or current.units))
        if (
            subject.meaning == "both"
            or subject.key == "neither"
            or clause.has("they")
            or subject.text.lower().endswith("of them")
        ):
            if current.certain and len(current.units) > 1:
                return current.units
            lately = self._lately if len(self._lately) > 1 else self._ordered
            return tuple(lately) or (() if subject.key == "they" and len(self._all) > 1 else self._all)
        return self._all
