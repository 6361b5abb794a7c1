"""The GM's answer to a player's request, and effects that the GM gives on their own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from tankery.campaign.load import read_campaign
from tankery.campaign.naming import tidy
from tankery.campaign.own.glossary import Glossary
from tankery.campaign.own.typed import bound_effects, written_effects
from tankery.campaign.own.vetting import glossary_of
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.rulings import make_ruling
from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.conditions import Moment
from tankery.records.effects import Cost, Stunt
from tankery.records.problems import InputError, Problem
from tankery.records.state import State
from tankery.records.turn import Ruling
from tankery.records.units import Skill, Unit
from tankery.rules.house.script import stunts_of
from tankery.text.names import did_you_mean, fold
from tankery.text.rule_words import stunt_words

SKILLS: tuple[Skill, ...] = get_args(Skill)


class Outcome(Fixed, frozen=True):
    """As the GM types it. Either part may be left out."""

    says: str = ""
    effects: str = ""

    def written(self) -> list[Any]:
        return [*([{"say": tidy(self.says)}] if self.says.strip() else []), *written_effects(self.effects)]


class Answer(Fixed, frozen=True):
    """With a skill it is a test; without, `passed` is what happens."""

    skill: str | None = None
    difficulty: str = "normal"
    passed: Outcome = Outcome()
    failed: Outcome = Outcome()
    target: str | None = None
    costs: Cost = "nothing"
    moment: Moment = "after moving"


def rule_stunt(
    root: Path,
    unit: str,
    request: str,
    answer: Answer | None,
    match: str | None = None,
    why: str | None = None,
    post: str | None = None,
) -> tuple[Ruling, list[Problem]]:
    """No answer is a refusal. Returns the ruling, and notes on it."""

    def make(turn: OpenTurn) -> tuple[Ruling, list[Problem]]:
        doer, asked = _unit(turn.state, unit), tidy(request).strip('"').rstrip(".")
        if not asked or len(asked) > limits.REQUEST_LENGTH:
            raise InputError(
                f'Give the request, such as "ram the gate", in {limits.REQUEST_LENGTH} letters or less.'
            )
        if doer.out and answer:
            raise InputError(
                f"{doer.name} is out of the fight. For something that befalls it, give an effect."
            )
        stunt, notes = (
            Stunt("end", unit=doer.name, request=asked, answer="refused", post=post),
            list[Problem](),
        )
        if answer:
            target = _unit(turn.state, answer.target).name if answer.target else None
            do, notes = bound_effects(
                _written(answer), glossary_for(turn), it=True, target=target is not None
            )
            verdict: Any = "tested" if answer.skill else "allowed"
            stunt = Stunt(answer.moment, do, doer.name, target, asked, verdict, answer.costs, post)
        return Ruling("stunt", stunt_words(stunt), why, unit=doer.name, stunt=stunt), notes

    return _with_notes(root, match, make)


def _written(answer: Answer) -> list[Any]:
    passed, failed = answer.passed.written(), answer.failed.written()
    if answer.skill:
        return [{"test": answer.skill, "difficulty": answer.difficulty, "pass": passed, "fail": failed}]
    if failed:
        raise InputError(f"Only a test can fail. Name its skill: {', '.join(SKILLS)}.")
    return passed


def rule_effect(
    root: Path,
    outcome: Outcome,
    moment: Moment = "before moving",
    match: str | None = None,
    why: str | None = None,
) -> tuple[Ruling, list[Problem]]:
    def make(turn: OpenTurn) -> tuple[Ruling, list[Problem]]:
        do, notes = bound_effects(outcome.written(), glossary_for(turn), it=False, target=False)
        if not do:
            raise InputError('Say what is to happen, such as "weather rain" or "mend Abel tracks".')
        stunt = Stunt(moment, do)
        return Ruling("effect", stunt_words(stunt), why, stunt=stunt), notes

    return _with_notes(root, match, make)


def _with_notes(
    root: Path, match: str | None, make: Callable[[OpenTurn], tuple[Ruling, list[Problem]]]
) -> tuple[Ruling, list[Problem]]:
    notes: list[Problem] = []

    def ruling(turn: OpenTurn) -> Ruling:
        made, found = make(turn)
        notes.extend(found)
        return made

    return make_ruling(root, match, ruling), notes


def glossary_for(turn: OpenTurn) -> Glossary:
    """A unit that an earlier ruling of this turn brings in may be named too."""
    campaign = read_campaign(turn.folder.root)
    glossary = glossary_of(turn.state, campaign.catalogue, campaign.teams)
    glossary.units = [
        *glossary.units,
        *(n for s in stunts_of(turn.rulings) for e in s.do for n in e.reinforce),
    ]
    return glossary


def _unit(state: State, name: str) -> Unit:
    for unit in state.units:
        if fold(name) in map(fold, (unit.name, *unit.aliases)):
            return unit
    guess = did_you_mean(name, [unit.name for unit in state.units])
    raise InputError(f'There is no unit "{name}" in this match.{guess}')
