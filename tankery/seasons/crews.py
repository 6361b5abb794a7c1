"""Who is fit to play, and who takes the seats of those who are not. It all follows from past matches."""

from collections.abc import Iterator, Sequence
from copy import copy
from datetime import datetime
from itertools import count
from typing import NamedTuple

from tankery.campaign.crew_names import NameBook
from tankery.campaign.crews import person as new_person
from tankery.campaign.crews import trades_of
from tankery.campaign.entries import CrewEntry
from tankery.campaign.load import Campaign
from tankery.records.base import Fixed
from tankery.records.house import Rules
from tankery.records.problems import Problem, note
from tankery.records.state import State
from tankery.records.units import DEAD, STAGES, Person, Skill, Unit
from tankery.seasons.games import entrant_for
from tankery.seasons.load import refuse_if_called_off
from tankery.store.matches import started_matches
from tankery.text.english import count_of
from tankery.text.names import find, slug

# Matches missed, by the stage at which someone ended one. None is for good. The mildest rule comes first.
_MISSED: dict[str, dict[int, int | None]] = {
    "none": {},
    "miss-one": {3: 1, 4: 1, 5: 1, 6: 1},
    "lasting": {3: 1, 4: 2, 5: 2, 6: None},
}
_NEEDS: dict[str, Skill] = {  # in the order in which seats get their pick of the reserves
    "gunner": "gunnery",
    "driver": "driving",
    "soldier": "gunnery",
    "commander": "engineering",
    "loader": "medicine",
}


class Absence(Fixed, frozen=True):
    stage: int
    match: str  # where it happened
    misses: int | None  # matches still to sit out; None is for good

    def __str__(self) -> str:
        if self.misses is None:
            return f"killed in {self.match}"
        hurt = "given up for dead" if self.stage == DEAD else STAGES[self.stage]
        return f"misses {count_of(self.misses, 'match', 'matches')}: {hurt} in {self.match}"


class Outing(NamedTuple):
    """A match that has started."""

    began: datetime
    latest: datetime
    state: State
    teams: list[str]  # by the names that they have now


def outings(campaign: Campaign) -> list[Outing]:
    found, names = [], [team.name for team in campaign.teams]
    for folder in started_matches(campaign.root):
        last = folder.last().record
        teams = [entrant_for(campaign, last.state, team.name, names) for team in last.state.teams]
        found.append(Outing(folder.record(0).resolved, last.resolved, last.state, teams))
    return sorted(found, key=lambda outing: outing.latest)


def absences(history: Sequence[Outing], team: str, rules: Rules) -> dict[str, Absence]:
    """By person's id. The milder of two rules applies: that of the match then, and that of the one now."""
    played = [outing for outing in history if team in outing.teams]
    absent = {}
    for outing in (outing for outing in played if outing.state.result):
        missed = _MISSED[min(rules.casualties, outing.state.rules.casualties, key=list(_MISSED).index)]
        since = [{p.id for p in _people(later.state)} for later in played if later.began >= outing.latest]
        for person in (person for person in _people(outing.state) if person.stage in missed):
            due = missed[person.stage]
            left = due and due - sum(person.id not in fielded for fielded in since)
            if left is None or left > 0:
                absent[person.id] = Absence(person.stage, outing.state.match, left)
    return absent


def _people(state: State) -> Iterator[Person]:
    return (person for unit in state.units for person in unit.crew)


def field_crews(campaign: Campaign, state: State, only: Unit | None = None) -> list[Problem]:
    """Put reserves, then recruits, in the seats of those who cannot play. The notes say who.

    `only` is a unit that joins a match in play.
    """
    if only is None:
        refuse_if_called_off(campaign, state)
    units, seated = [only] if only else state.units, {person.id for person in _people(state)}
    history = [outing for outing in outings(campaign) if outing.state.match != state.match]
    notes = []
    for team in campaign.teams_under(state.rules):
        absent = absences(history, team.name, state.rules)
        bench = [person for person in team.reserves if person.id not in (*absent, *seated)]
        vacant = [(u, p) for u in units if u.team == team.name for p in u.crew if p.id in absent]
        picks = list(_NEEDS)
        for unit, person in sorted(vacant, key=lambda seat: [*picks, seat[1].post].index(seat[1].post)):
            recruit = _recruit(state, unit, person.post, absent)
            reserve = _best_reserve(bench, unit, recruit)
            newcomer = reserve or recruit
            unit.crew[unit.crew.index(person)] = newcomer
            why = "was killed" if absent[person.id].misses is None else "is recovering"
            text = (
                f"{newcomer.name}, a {'reserve' if reserve else 'recruit'}, stands in as {unit.name}'s "
                f"{person.post} for {person.name}, who {why}."
            )
            notes.append(note(text, unit=unit.name))
    return notes


def players_returning(campaign: Campaign, state: State) -> list[Problem]:
    """A change of player lasts one match, which a GM may well forget."""
    latest = {
        unit.id: (unit.player, outing.state.match)
        for outing in outings(campaign)
        for unit in outing.state.units
    }
    replaced = {
        (unit.player, unit.team, *latest[unit.id]): None
        for unit in state.units
        if unit.id in latest and latest[unit.id][0] != unit.player
    }
    return [
        note(
            f"{player} commands for {team} here, though {other} did at the end of {match}. "
            "If that is wrong, run `tankery team replace` before the match starts."
        )
        for player, team, other, match in replaced
    ]


def _best_reserve(bench: list[Person], unit: Unit, recruit: Person) -> Person | None:
    """Takes them off the bench, as good at the seat's trade as the recruit would be, or better.

    Orders name the crew, so nobody joins a namesake.
    """
    post = recruit.post
    trade = _NEEDS.get(post, "engineering")
    free = [person for person in bench if not find(person.name, [other.name for other in unit.crew])]
    if not free:
        return None
    best = max(free, key=lambda person: (person.post == post, person.skill(trade)))
    bench.remove(best)
    seated = copy(best)
    seated.post = post
    for skill in trades_of(post, unit.model):
        setattr(seated, skill, max(seated.skill(skill), recruit.skill(skill)))
    return seated


def _recruit(state: State, unit: Unit, post: str, absent: dict[str, Absence]) -> Person:
    """A point below default crew at the trade. The same one comes each time, unless hurt too."""
    ids = (f"{unit.id}.{slug(post)}.recruit-{number}" for number in count(1))
    id = next(id for id in ids if id not in absent)
    taken = [*(other.name for other in state.units), *(person.name for person in _people(state))]
    rules = state.rules
    green = Rules(trade_skill=max(rules.trade_skill - 1, rules.other_skill), other_skill=rules.other_skill)
    return new_person(CrewEntry(), id, NameBook(taken).name_for(id), post, green, unit.model)
