"""Which units are spoken to and which are spoken of.

A unit becomes "own" where it is given the order, "enemy" where it is on another side, and "friend" where it
is a teammate's, or the author's own as the object of a verb.
"""

from itertools import takewhile

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.lists import with_lists, with_owners
from tankery.orders.language.senses.small_words import ORDINALS
from tankery.orders.language.terms import Term
from tankery.orders.text.scene import Speaker

_TAKE_AN_OBJECT = c.SHOOTING | {
    "approach",
    "circle",
    "face",
    "watch",
    "manoeuvre",
    "rescue",
    "first aid",
    "see",
}
_LEAD_TO_AN_OBJECT = frozenset(["to", "toward", "at", "beside", "around", "avoid", "via", "from"])
_BEGIN_AN_ORDER = c.VERBS | {"colon", "to", "tile", "number", "way", "will", "is", "arrow", "|"}
_IN_A_LABEL = frozenset(["unit", "own", "enemy", "friend", "and", "pause", "the"])
_LONGEST_LABEL = 12
_RECEIVES = frozenset(
    [
        "get",
        "gets",
        "getting",
        "receive",
        "receives",
        "eat",
        "eats",
        "cop",
        "cops",
        "catch",
        "catches",
        "have",
        "earns",
    ]
)
_STARTS = c.ENDS | {"", "for", "with", "this is", "except", "nobody"}


class Roles:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._team_of = speaker.scene.team_of
        self._in_turn: dict[str, list[tuple[str, ...]]] = {}  # by role, for "the latter"
        self._named: set[str] = set()  # for "the other T-34"
        # Whoever commands several sides, as the GM does, speaks for that of the unit last addressed.
        self._side = next(iter(speaker.teams)) if len(speaker.teams) == 1 else None

    def cast(self, terms: list[Term]) -> list[Term]:
        terms = self._pinned(terms)
        for at, term in enumerate(terms):
            if term.meaning in ("former", "latter"):
                self._recall(terms, at)
            elif term.meaning == "unit":
                self._cast(terms, at)
                self._in_turn.setdefault(term.meaning, []).append(term.units)
        return with_owners(with_lists(terms))

    def _recall(self, terms: list[Term], at: int) -> None:
        role = "enemy" if beside(terms, at, -1).meaning in c.SHOOTING | {"at"} else "own"
        pair, term = self._in_turn.get(role, [])[-2:], terms[at]
        if term.value:  # "the first two"
            named = tuple(
                dict.fromkeys(
                    name for units in self._in_turn.get("own", [])[-_LONGEST_LABEL:] for name in units
                )
            )
            start = len(named) - term.count if term.value == "last" else ORDINALS.index(term.value)
            term.units, term.many = named[start : start + term.count], True
            term.meaning, term.count = "own" if term.count < len(named) and term.units else "stranger", 0
            if (
                term.value in ("last", "third")
                and len(term.units) < 2
                and len(named) < len(self._speaker.units)
            ):
                term.meaning, term.units = "others", ()
            return
        term.meaning, term.units = (
            (role, pair[term.meaning == "latter"]) if len(pair) == 2 else ("stranger", ())
        )

    def _pinned(self, terms: list[Term]) -> list[Term]:
        """One term for "the T-34 on G3", "Misha (T-34/76)" and "their flag tank"."""
        flags = self._speaker.scene.flags
        kept: list[Term] = []
        last = None  # where in `kept` the last unit stands
        for at, term in enumerate(terms):
            if term.meaning == "flag" and flags and self._is_flag_tank(terms, at):
                term.meaning, term.units = "unit", flags
            if last is not None and len(kept) - last < 5:
                between = {
                    "sitting" if (one.meaning, one.form) == ("hold", "ing") else one.meaning
                    for one in kept[last + 1 :]
                }
                if same := self._same_unit(kept[last], term, between):
                    kept[last].units = same
                    del kept[last + 1 :]
                    continue
            last = len(kept) if term.meaning == "unit" else last
            kept.append(term)
        return kept

    def _is_flag_tank(self, terms: list[Term], at: int) -> bool:
        """Not in "he is the flag", "go with the flag" or a post that deploys."""
        before = beside(terms, at, -1).meaning
        if neighbour(terms, at - 1).meaning in c.BREAKS and neighbour(terms, at + 1).meaning in c.BREAKS:
            return (
                " " in terms[at].text
                and neighbour(terms, at + 1).meaning == "colon"
                and not self._speaker.scene.view.deploying
            )
        if (
            terms[at].text.lower() == "flag"
            and before in c.BREAKS
            and neighbour(terms, at - 1).meaning not in c.SLIGHT
        ):
            return beside(terms, at, 1).meaning in _BEGIN_AN_ORDER  # not "and flag any doubts"
        named = terms[at].key.startswith("flag") or (
            terms[at].key == "with" and before in ("my tank", "number")
        )
        return (
            named
            and (before != "is" or neighbour(terms, at - 1).meaning in ("their", "foe"))
            and not self._speaker.scene.view.deploying
        )

    def _same_unit(self, unit: Term, term: Term, between: set[str]) -> tuple[str, ...]:
        if term.meaning == "unit" and between <= {"(", "the", "my", "their", "pause", "filler"}:
            same = tuple(set(unit.units).intersection(term.units))
            return (
                same
                if len(same) == 1 and not unit.many and term.key not in (unit.key, "who", "which")
                else ()
            )
        if term.meaning == "tile" and between and between <= {"at", "(", "filler", "sitting"}:
            there = self._speaker.scene.occupants.get(term.tiles[0])
            placing = there and there.name in self._speaker.scene.view.deploying
            return (there.name,) if there and there.name in unit.units and not placing else ()
        return ()

    def _cast(self, terms: list[Term], at: int) -> None:
        term, units = terms[at], self._speaker.scene.units
        if neighbour(terms, at - 1).text.lower() == "other" and (others := set(term.units) - self._named):
            term.units, terms[at - 1].meaning = tuple(name for name in term.units if name in others), "filler"
        self._named.update(term.units if len(term.units) == 1 else ())
        standing = (
            tuple(name for name in term.units if name not in units or not units[name].out) or term.units
        )
        own = tuple(name for name in standing if name in self._speaker.commands)
        enemies = tuple(name for name in standing if self._team_of[name] != self._side)
        if own and self._addressed(terms, at, may_be_enemy=bool(enemies and self._side)):
            term.meaning, term.units = "own", own
            self._side = self._team_of[own[0]]
            if (verb := beside(terms, at, -1)).meaning == "attack" and neighbour(terms, at + 2).tiles:
                verb.meaning = "do"  # "pop Abel on C9"
        elif enemies and neighbour(terms, at - 1).meaning != "my":
            term.meaning, term.units = "enemy", enemies
            term.label = _heads_an_order(terms, at)
            _mark_victim(terms, at)
        else:
            term.meaning, term.units = "friend", standing
        # "Both T-34s advance" orders two units, but "shoot the T-34s" does not say which first.
        before = beside(terms, at, -1)
        plural = term.form == "s" or before.meaning in ("both", "all") or before.count == len(term.units) > 1
        if before.key == "both" and len(term.units) == 1:
            before.meaning = "filler"  # "both Abel and Baker"
        if term.count == 1:
            plural = False  # "one of the T-34s"
        elif plural and before.meaning == "number":
            before.meaning = "filler"
        term.many = term.many or (plural and term.meaning == "own")

    def _addressed(self, terms: list[Term], at: int, may_be_enemy: bool) -> bool:
        before, after = beside(terms, at, -1), beside(terms, at, 1)
        if neighbour(terms, at - 1).meaning in ("their", "foe"):
            return False
        of_a_field = neighbour(terms, at - 1).key == "of" and before.meaning in c.FIELDS
        if of_a_field or terms[at].key in ("who", "which"):
            return not may_be_enemy
        if (
            after.meaning == "colon"
            and after.key == ":"
            and not may_be_enemy
            and before.meaning in ("around", "to", "for")
        ):
            return True  # "About Abel: ..."
        if before.key in ("by", "from") and any(
            term.meaning in ("target", "shot", "round") for term in terms[max(0, at - 7) : at]
        ):
            return True  # "Misha gets a shell from Abel"
        if (
            before.key in ("in", "into")
            and beside(terms, at - 1 - (terms[at - 1] is not before), -1).meaning == "round"
        ):
            return not may_be_enemy and any(term.meaning == "load" for term in terms[max(0, at - 5) : at])
        if before.meaning in _LEAD_TO_AN_OBJECT:
            # "Base to Abel: ..."
            caller = beside(terms, at - 1, -1).meaning in _STARTS | c.UNKNOWN | {
                "orders",
                "role",
                "team",
                "pause",
            }
            return before.meaning == "to" and caller and after.meaning in c.ENDS | {"colon", "pause", ""}
        if before.meaning in _TAKE_AN_OBJECT or (
            before.phrase and before.phrase.takes and not before.phrase.moves
        ):
            # In "no shooting baker to e9" one order ends where the next begins.
            goes_on = after.meaning in ("to", "tile", "colon", "at") or (
                before.label and after.meaning in c.VERBS | {"and", "arrow"}
            )
            listed = before.meaning == "face" and after.meaning == "way"  # "point Abel north"
            return (listed or (before.meaning in c.SHOOTING and goes_on)) and not may_be_enemy
        if (
            before.meaning in ("then", "else")
            and after.meaning in c.ENDS | {""}
            and any(term.meaning == "enemy" for term in terms[max(0, at - 3) : at])
        ):
            return False  # the last of a list of targets
        if not may_be_enemy or neighbour(terms, at - 1).meaning == "my":
            return True
        return before.meaning in _STARTS | c.MOVING or (
            after.meaning in _BEGIN_AN_ORDER and before.meaning != "arrow"
        )


def _mark_victim(terms: list[Term], at: int) -> None:
    """ "The Sherman gets it", "Misha can have a shell" and "Misha will do" name a target."""
    words = c.up_to_a_break(terms[at + 1 : at + 7])
    helpers = list(takewhile(lambda term: term.meaning in ("will", "can", "is", "to"), words))
    verb, *rest = words[len(helpers) :] or [c.NOTHING]
    meanings = {term.meaning for term in rest} - c.SLIGHT - {"own", "unit", "stranger", "from"}
    gift = meanings and meanings <= {"shot", "round", "default round", "number"}
    gift = gift and (meanings != {"number"} or rest[0].key == "one")
    it = [term.key for term in rest if term.meaning != "filler"] == ["it"]
    if verb.key in _RECEIVES and rest and rest[0].key == "shot" and any(term.key == "by" for term in rest):
        helpers, verb, rest = [*helpers, verb], rest[0], rest[1:]  # "gets shot at by Abel"
        helpers[-1].meaning = "is"
    receives = verb.key in _RECEIVES and (gift or it) and rest[-1].key != "shot"
    fired_on = verb.key == "shot" or (verb.meaning in c.SHOOTING | {"circle"} and verb.form == "past")
    doomed = any(term.meaning in ("to", "will") for term in helpers) or any(term.key == "by" for term in rest)
    if (
        receives
        or (fired_on and doomed and any(term.meaning == "is" for term in helpers))
        or (verb.key == "do" and helpers and not rest)
    ):
        for term in (*helpers, *(rest if it else ())):
            term.meaning = "filler"
        verb.meaning, verb.form = "circle" if verb.meaning == "circle" else "target", "base"
        verb.label = verb.meaning == "circle"


def _heads_an_order(terms: list[Term], at: int) -> bool:
    """ "Misha: move to D5", "Abel and Misha: hold", or "Misha" on a line of its own."""
    start = end = at
    while start > max(0, at - _LONGEST_LABEL) and terms[start - 1].meaning in _IN_A_LABEL:
        start -= 1
    while end < at + _LONGEST_LABEL and neighbour(terms, end + 1).meaning in _IN_A_LABEL:
        end += 1
    if beside(terms, start, -1).meaning not in c.ENDS | {""}:
        return False
    after = neighbour(terms, end + 1).meaning
    if after in ("colon", "|"):
        return beside(terms, end + 1, 1).meaning in c.VERBS | {"to", "tile", "way", "number", ""}
    joined = any(term.meaning == "and" for term in terms[start:end])
    commands = after in c.MOVING | c.WHOLE_ORDERS | {"to", "tile"}
    return (commands and terms[end].meaning == "pause") or (joined and after in c.VERBS) or len(terms) == 1
