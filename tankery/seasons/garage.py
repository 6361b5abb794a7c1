"""Between matches: skills raised and vehicles swapped within the allowance, as edits to campaign.yaml."""

from collections.abc import Sequence
from typing import Any

import msgspec

from tankery.campaign.convert import At
from tankery.campaign.crews import posts_of, seat
from tankery.campaign.editor import append_item, remove, set_value
from tankery.campaign.load import Campaign
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.records.base import Fixed
from tankery.records.models import Model
from tankery.records.problems import InputError
from tankery.records.roster import Change
from tankery.records.units import Person, Skill
from tankery.seasons.crews import Outing
from tankery.seasons.season import Season
from tankery.seasons.writing import briefly
from tankery.text.english import count_of
from tankery.text.names import did_you_mean, find


class Balance(Fixed, frozen=True):
    """What a team has left to spend."""

    matches: int
    skill_points: int
    vehicle_swaps: int


def balance(
    campaign: Campaign, team: RosterTeam, history: Sequence[Outing], seasons: Sequence[Season]
) -> Balance:
    """Matches played elsewhere count. Byes, walkovers and forfeits before a first turn do not.

    Nor does a friendly that was made harmless, or teams could earn without risk.
    """
    fixtures = {game.match for season in seasons for game in season.games}
    here = sum(
        state.match in fixtures or state.rules.casualties != "none" or campaign.rules.casualties == "none"
        for state in (out.state for out in history if team.name in out.teams)
        if state.result and state.fought
    )
    typed = [entry for season in seasons for entry in season.plan.results if entry.outcome != "forfeit"]
    matches = here + sum(bool(find(team.name, entry.teams)) for entry in typed)
    skills = [change for change in team.changes if change.kind == "skill"]
    raised = sum(_rank(change.after) - _rank(change.before) for change in skills)
    allowance, swaps = campaign.allowance, len(team.changes) - len(skills)
    return Balance(
        matches, matches * allowance.skill_points - raised, matches * allowance.vehicle_swaps - swaps
    )


def _rank(logged: str) -> int:
    return int(logged) if logged.isdecimal() and len(logged) < 3 else 0


def find_person(team: RosterTeam, name: str) -> tuple[RosterUnit | None, Person]:
    """By name, or as "Abel Ida" or "Abel gunner"."""
    everyone = [(unit, person) for unit in team.units for person in unit.crew]
    people: list[tuple[RosterUnit | None, Person]] = [*everyone, *((None, one) for one in team.reserves)]

    def titles(unit: RosterUnit | None, person: Person) -> list[str]:
        place = unit.name if unit else "reserve"
        return [person.name, f"{place} {person.name}", f"{place} {person.post}", f"{place}'s {person.post}"]

    found = [pair for pair in people if find(name, titles(*pair))]
    if len(found) > 1:
        choices = " or ".join(f'"{titles(*pair)[1]}"' for pair in found)
        raise InputError(f'More than one of {team.name} could be "{name}". Write {choices}.')
    if not found:
        guess = did_you_mean(name, [person.name for _, person in people])
        raise InputError(f'{team.name} has nobody called "{name}".{guess} `tankery roster` lists them.')
    return found[0]


def find_unit(team: RosterTeam, name: str) -> RosterUnit:
    if unit := next((unit for unit in team.units if find(name, (unit.name, *unit.aliases))), None):
        return unit
    raise InputError(
        f'{team.name} has no unit "{name}". It has: {", ".join(unit.name for unit in team.units)}.'
    )


def check_rank(campaign: Campaign, name: str, skill: str, rank: int) -> None:
    if rank > campaign.allowance.max_skill:
        raise InputError(
            f"{name}'s {skill} would be {rank}, and max_skill is {campaign.allowance.max_skill}."
        )


def allowed_model(campaign: Campaign, name: str) -> Model:
    model, heaviest = campaign.catalogue.find(name), campaign.allowance.max_weight_t
    if model is None:
        raise InputError(campaign.catalogue.unknown(name))
    if heaviest and model.weight_t > heaviest:
        raise InputError(f"A {model.name} weighs {model.weight_t:g} t, and max_weight_t is {heaviest:g}.")
    return model


def require_left(team: RosterTeam, left: int, wanted: int, noun: str) -> None:
    if wanted > left:
        raise InputError(
            f"{team.name} has {count_of(max(left, 0), noun)} left, and this takes {wanted}. "
            "Each match played earns more; `allowance` in campaign.yaml says how many."
        )


def with_skill(
    text: str,
    campaign: Campaign,
    team: RosterTeam,
    unit: RosterUnit | None,
    person: Person,
    skill: Skill,
    rank: int,
) -> str:
    if unit is None:
        at = (*_place(campaign, team), "reserves", team.reserves.index(person), skill)
        return set_value(text, at, rank)
    at = (*_place(campaign, team, unit), "crew")
    if (index := _listed(campaign, team, unit).get(person.id)) is not None:
        return set_value(text, (*at, index, skill), rank)
    return append_item(text, at, {"post": person.post, skill: rank})


def with_vehicle(text: str, campaign: Campaign, team: RosterTeam, unit: RosterUnit, model: Model) -> str:
    """Those of the GM's own crew who have no seat in it join the reserves, as the same people."""
    if "foot" in (unit.model.locomotion, model.locomotion):
        raise InputError("Only a vehicle can be swapped, and only for another vehicle.")
    if model.name == unit.model.name:
        raise InputError(f"{unit.name} is a {model.name} already.")
    at, listed, seats = _place(campaign, team, unit), _listed(campaign, team, unit), posts_of(model)
    unseated = [person for person in unit.crew if person.id in listed and person.post not in seats]
    for person in sorted(unseated, key=lambda person: -listed[person.id]):
        text = remove(text, (*at, "crew", listed[person.id]))
        text = append_item(text, (*_place(campaign, team), "reserves"), _as_reserve(person))
    return set_value(text, (*at, "vehicle"), model.name)


def with_change(text: str, campaign: Campaign, team: RosterTeam, change: Change) -> str:
    return append_item(text, (*_place(campaign, team), "changes"), briefly(change))


def swap_reversed(team: RosterTeam, swap: Change, history: Sequence[Outing]) -> int | None:
    """The place in the team's log of the swap that this one reverses, unless the unit has played since."""
    own = [n for n, change in enumerate(team.changes) if (change.kind, change.unit) == (swap.kind, swap.unit)]
    fielded = [unit.model.name for out in history if (unit := out.state.unit(swap.unit or ""))]
    if own and team.changes[own[-1]].before == swap.after and fielded[-1:] != [swap.before]:
        return own[-1]
    return None


def without_change(text: str, campaign: Campaign, team: RosterTeam, index: int) -> str:
    at = (*_place(campaign, team), "changes")
    return remove(text, (*at, index) if len(team.changes) > 1 else at)


def _as_reserve(person: Person) -> dict[str, Any]:
    fields = msgspec.to_builtins(person)
    return {"name": person.name} | {key: fields[key] for key in fields if key not in ("post", "stage", "at")}


def _keys(campaign: Campaign, team: RosterTeam, unit: RosterUnit | None) -> tuple[str, str]:
    """As campaign.yaml spells them."""
    teams = campaign.file.teams
    key = find(team.name, teams) or team.name
    return key, (find(unit.name, teams[key].units) or unit.name) if unit else ""


def _place(campaign: Campaign, team: RosterTeam, unit: RosterUnit | None = None) -> At:
    team_key, unit_key = _keys(campaign, team, unit)
    return ("teams", team_key, "units", unit_key) if unit else ("teams", team_key)


def _listed(campaign: Campaign, team: RosterTeam, unit: RosterUnit) -> dict[str, int]:
    """Where in the unit's `crew:` each person is, by id. Default crew are not there."""
    team_key, unit_key = _keys(campaign, team, unit)
    entries = campaign.file.teams[team_key].units[unit_key].crew
    seats = seat(campaign.document, (), unit.model, entries)
    return {
        person.id: index
        for person, (_, seated) in zip(unit.crew, seats, strict=True)
        for index, entry in enumerate(entries)
        if entry is seated
    }
