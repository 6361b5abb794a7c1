"""Conditions. They rank a target or hold a shot back, and on anything but a shot they are a question."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tankery.orders.acts import (
    Act,
    Doubt,
    DoubtError,
    Fire,
    Go,
    Hold,
    Load,
    OnlyIf,
    Said,
    Seek,
    Travel,
    mentions,
    part_of,
)
from tankery.orders.discourse.part import Part, deed_of
from tankery.orders.discourse.thread import Thread
from tankery.orders.grammar import tree
from tankery.orders.meaning.conditions import CONDITIONAL, condition_of, opposite, subject_of
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.firing import aimed
from tankery.orders.meaning.marks import units_of
from tankery.records.conditions import Condition, UnitTest, kept_for
from tankery.records.orders import AT_WILL

_LIMITING = frozenset(["only", "but", "just", "wait", "hold", "save"])
_WHOSE_PLACE = Doubt("ambiguous", "It may say where the target is, or where to go.")
_CONDITION_OR_NOT = Doubt("ambiguous", "It is not clear whether the shot must wait for that range.", "fire")
_NEXT_CHOICE = frozenset(["else", "condition"])


class Provisos:
    """Gives each condition to the clause before it or the clause after it."""

    def __init__(self, thread: Thread) -> None:
        self._thread, self._context = thread, thread.context
        self._waiting: list[tuple[Part, tree.Proviso]] = []

    def take(self, node: tree.Proviso, part: Part, following: Part | None) -> None:
        thread, context, blind = self._thread, self._context, _is_blind(node)
        context.units = thread.who.current.units
        if node.loosely and not self._limits_a_shot(part):
            thread.leave(part)
            return
        if self._is_colour(node, part):
            if "range" in part.kinds and "blank" not in part.kinds:
                thread.doubt(part, _CONDITION_OR_NOT)
            else:
                thread.leave(part)
            return
        if self._stands_alone(node, part, following):
            thread.give([Fire(None)], part)
        last = thread.said[-1] if thread.said else None
        after_shot = last is not None and last.sentence == thread.number and part_of(last.act) == "fire"
        trails = (
            after_shot
            and (part.piece.run_on or "BUT" in part.joints)
            and not (blind and self._has_one_choice())
        )
        leads = (
            following.node is not None and not following.joints & {"ELSE", "AND", "BUT"}
            if following
            else part.sentence.asks
        )
        if part.order and not leads and thread.previous and thread.previous.node is None:
            part.mood = "condition"  # it is said of words that were not read
            if after_shot and not any(isinstance(test, tree.Sight | tree.Sole) for test in node.parts):
                thread.doubt(part, CONDITIONAL)
            thread.leave(part)
            return
        if last and (trails or not (leads or blind)):
            self._apply(node, thread.last_clause(), ranks=not self._has_one_choice())
            thread.links &= {"correction"}
            return
        self._waiting.append((part, node))
        if not blind:
            about = _watched(node, context)
            context.in_view, context.anyone = about or context.in_view, about == ()

    def govern(self, made: list[Said]) -> None:
        """Those that wait are said of these acts."""
        if made and self._may_place_the_target(made[0]):
            made[0].query = made[0].query or _WHOSE_PLACE
        while made and self._waiting:
            self._apply(self._waiting.pop(0)[1], made, ranks=True)

    def settle(self, final: bool) -> None:
        """One that nothing followed is said of what came before, but "Can't see him?" waits."""
        waiting, self._waiting = self._waiting, []
        for part, node in waiting:
            if not final and (part.sentence.asks or _is_blind(node)) and len(self._waiting) < 2:
                self._waiting.append((part, node))
            elif self._thread.said:
                self._apply(node, self._thread.last_clause(), ranks=True)
            else:
                part.mood = "condition"
                self._thread.leave(part)

    def _limits_a_shot(self, part: Part) -> bool:
        """After "get behind him and shoot him", "in the back" only says why."""
        acts = [said.act for said in self._thread.last_sentence() if said.sentence == self._thread.number]
        aimed = bool(acts) and part.piece.run_on and part_of(acts[-1]) == "fire"
        return aimed and not any(isinstance(act, Seek) for act in acts)

    def _may_place_the_target(self, said: Said) -> bool:
        """In "shoot the tank in the east, by the woods", the woods are hardly where to go."""
        shot = next((one for one in self._context.recent() if one.piece != said.piece), None)
        if not shot or part_of(shot.act) != "fire" or (shot.sentence, shot.run) != (said.sentence, said.run):
            return False
        if not (isinstance(said.act, Seek) or (isinstance(said.act, Go) and said.act.place)):
            return False
        first = self._context.words.lower().partition(" ")[0]
        heads_there = first in ("to", "into", "onto", "toward", "towards") and "pause" in said.links
        if said.links == {"verb"} or (first == "from" and not said.links):  # it may be the enemy's move
            return shot.act == Fire((AT_WILL,)) or isinstance(shot.act, OnlyIf)
        return said.links <= {"pause", "aside"} and first != "from" and not heads_there

    def _is_colour(self, node: tree.Proviso, part: Part) -> bool:
        """ "Drive up and shoot him point-blank" says how it will be, and holds no shot back."""
        words = {word.key for word in part.sentence.words}
        if node != tree.Proviso((tree.Range(close=True),)) or words & _LIMITING or part.kinds & {"IF"}:
            return False
        own = [said.act for said in self._context.recent() if said.units == self._context.units]
        return any(isinstance(act, Travel) for act in own) and (
            part.piece.run_on or "blank" in words or part_of(own[0]) == "move"
        )

    def _stands_alone(self, node: tree.Proviso, part: Part, following: Part | None) -> bool:
        """ "Side shots only" is an order to fire, where the unit has no other."""
        own = [said.act for said in self._context.recent() if said.units == self._context.units]
        aims_next = following is not None and isinstance(deed_of(following.node), tree.Shoot)
        if aims_next or any(isinstance(act, Fire) for act in own) or "only" not in part.text.lower():
            return False
        if "IF" in part.kinds:  # beside a move, it may be the move's
            return not (own or following) and all(
                isinstance(one, tree.Fired | tree.Pierces) for one in node.parts
            )
        return all(
            isinstance(one, tree.Aspect | tree.Odds) or getattr(one, "close", False) for one in node.parts
        )

    def _has_one_choice(self) -> bool:
        shots = [said.act for said in self._thread.said[-8:] if said.run == self._thread.who.run]
        return sum(len(act.targets or ()) for act in shots if isinstance(act, Fire)) < 2

    def _apply(self, node: tree.Proviso, clause: list[Said], ranks: bool) -> None:
        if ranks and _is_blind(node):
            clause[0].links |= _NEXT_CHOICE
        shot = next((said for said in clause if isinstance(said.act, Fire)), None)
        try:
            for act in _conditioned(node, [said.act for said in clause], self._context):
                if isinstance(act, Fire) and shot:
                    shot.act = act
                else:
                    self._thread.said.append(
                        structs.replace(clause[-1], act=act, links=frozenset(["within"]))
                    )
        except DoubtError as error:
            for said in clause:
                said.query = error.doubt
                if isinstance(said.act, Doubt):  # a faint one would be dropped, and the condition with it
                    said.act = structs.replace(said.act, faint=False)


def _is_blind(proviso: tree.Proviso) -> bool:
    """ "If I can't see him": what goes with it is the next choice."""
    return all(isinstance(test, tree.Sight) and test.unseen != proviso.negated for test in proviso.parts)


def _watched(proviso: tree.Proviso, context: Context) -> tuple[str, ...] | None:
    """Whom it is about: a unit, or with no names anyone at all. None if it does not say."""
    for subject in map(subject_of, proviso.parts):
        if isinstance(subject, tree.Anyone) or (subject and subject.any):
            return ()
        if subject and not subject.pronoun:
            try:
                return units_of(subject, context)
            except DoubtError:
                return None
    return None


def _conditioned(proviso: tree.Proviso, acts: Sequence[Act], context: Context) -> Iterator[Act]:
    """The acts to add to those that it is said of, or a shot in place of theirs."""
    shot, blind = next((act for act in reversed(acts) if isinstance(act, Fire)), None), _is_blind(proviso)
    if kept := next((test for test in proviso.parts if isinstance(test, tree.Kept)), None):
        yield from _kept(kept, shot, acts, context)
        return
    if isinstance(written := proviso.parts[0], tree.Written) and any(part_of(act) == "fire" for act in acts):
        yield OnlyIf(written.condition)
        return
    if isinstance(proviso.parts[0], tree.Sole):
        yield from [structs.replace(shot, only=True)] if shot else []
        return
    if shot is None:
        yield from _without_a_shot(proviso, acts, context)
        return
    about, holds = _watched(proviso, context), shot.targets == ()
    tests = [test for test in proviso.parts if not isinstance(test, tree.Sight)]
    if about and mentions(shot) and mentions(shot).isdisjoint(about) and not blind:
        raise DoubtError(CONDITIONAL)  # it is about one enemy, and the shot at another
    if holds and proviso.negated:
        yield Fire(about or context.in_view or (AT_WILL,), only=bool(about))  # "hold fire unless ..."
    elif (holds and not blind) or (proviso.negated and len(tests) > 1):
        raise DoubtError(CONDITIONAL)
    elif about and shot.targets in (None, (AT_WILL,)) and not blind:
        yield Fire(about, only=True)
    for test in tests:
        condition, whom = condition_of(test, context), shot.targets or ()
        if isinstance(subject := subject_of(test), tree.Body) and len(whom) > 1:
            whom = whom[-1:] if subject.pronoun else about or whom  # "Misha, else Grisha if he moves"
        yield OnlyIf(opposite(condition) if proviso.negated and not holds else condition, whom)


def _without_a_shot(proviso: tree.Proviso, acts: Sequence[Act], context: Context) -> Iterator[Act]:
    """ "APCR only within 3 tiles", or "if I can't see him, hold"."""
    ammo, (test, *more) = next((act.ammo for act in acts if isinstance(act, Load)), None), proviso.parts
    subject = subject_of(test)
    if ammo and not more and (subject is None or (isinstance(subject, tree.Body) and subject.pronoun)):
        wanted = condition_of(test, context)
        yield OnlyIf(kept_for(ammo, opposite(wanted) if proviso.negated else wanted))
    elif not (_is_blind(proviso) and all(isinstance(act, Hold) for act in acts)):
        raise DoubtError(CONDITIONAL)


def _kept(kept: tree.Kept, shot: Fire | None, acts: Sequence[Act], context: Context) -> Iterator[Act]:
    """ "APCR only for the KV"."""
    if ammo := next((act.ammo for act in acts if isinstance(act, Load) and act.ammo), None):
        yield OnlyIf(kept_for(ammo, Condition(target=UnitTest(name=units_of(kept.mark, context)))))
    elif shot and not shot.targets:
        yield from aimed(kept.mark, context)
    else:
        raise DoubtError(CONDITIONAL)
