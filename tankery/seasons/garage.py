"""What a team may have, and each change to it between matches as an edit to campaign.yaml."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from tankery.campaign.crews import posts_of, seat
from tankery.campaign.editor import append_item, remove, set_value
from tankery.campaign.entries import UnitEntry
from tankery.campaign.load import Campaign
from tankery.campaign.roster import RosterTeam, RosterUnit, player_named
from tankery.records.base import Fixed
from tankery.records.models import Model
from tankery.records.problems import InputError, Problem, note
from tankery.records.roster import Change, Waiting
from tankery.records.units import Person
from tankery.seasons.crews import Outing, outings
from tankery.seasons.load import load_seasons
from tankery.seasons.purse import describe, paying
from tankery.seasons.season import Season
from tankery.seasons.writing import briefly
from tankery.text.english import count_of, names
from tankery.text.names import did_you_mean, find, fold, slug

_MOVED_BY = {"walker": "walkers", "bike": "momentum", "skimmer": "momentum", "jetbike": "momentum"}


class Balance(Fixed, frozen=True):
    """What a team has left to spend."""

    matches: int
    skill_points: int
    vehicle_swaps: int


def balance(
    campaign: Campaign, team: RosterTeam, history: Sequence[Outing], seasons: Sequence[Season]
) -> Balance:
    """Matches played elsewhere count. Byes, walkovers and forfeits do not. With a purse, none is earned."""
    here = sum(team.name in out.teams for out in paying(campaign, history, seasons))
    typed = [entry for season in seasons for entry in season.plan.results if entry.outcome != "forfeit"]
    matches = here + sum(bool(find(team.name, entry.teams)) for entry in typed)
    if campaign.purse:
        return Balance(matches, 0, 0)
    unpaid = [change for change in team.changes if not (change.cost or change.experience)]
    raised = sum(_rank(change.after) - _rank(change.before) for change in unpaid if change.kind == "skill")
    allowance, swaps = campaign.allowance, sum(change.kind == "vehicle" for change in unpaid)
    return Balance(
        matches, matches * allowance.skill_points - raised, matches * allowance.vehicle_swaps - swaps
    )


def overspent(campaign: Campaign, match: str) -> Iterator[Problem]:
    """Of a match whose result has been taken back. An allowance may be owed, and the next match pays it."""
    history, seasons = outings(campaign), load_seasons(campaign)
    playing = [name for out in history if out.state.match == match for name in out.teams]
    for team in (team for team in campaign.teams if team.name in playing):
        left = balance(campaign, team, history, seasons)
        owed = {"skill point": -left.skill_points, "vehicle swap": -left.vehicle_swaps}
        if debts := [count_of(count, noun) for noun, count in owed.items() if count > 0]:
            yield note(f"{team.name} has spent {names(debts)} that it earns again only when this match ends.")


def _rank(logged: str) -> int:
    return int(logged) if logged.isdecimal() and len(logged) < 3 else 0


def find_person(team: RosterTeam, name: str) -> tuple[RosterUnit | None, Person]:
    """By name, or as "Abel Ida" or "Abel gunner"."""
    everyone = [(unit, person) for unit in team.units for person in unit.crew]
    people: list[tuple[RosterUnit | None, Person]] = [*everyone, *((None, one) for one in team.reserves)]

    def titles(unit: RosterUnit | None, person: Person) -> list[str]:
        place = unit.name if unit else "reserve"
        placed = [f"{place} {person.name}", f"{place} {person.post}", f"{place}'s {person.post}"]
        return [person.name, *placed, *[person.post] * (len(team.units) == 1 and unit is not None)]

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
    if (listed := _listed_models(campaign)) and model not in listed:
        choices = ", ".join(other.name for other in listed)
        raise InputError(f"A {model.name} is not allowed in this campaign. The vehicles are: {choices}.")
    return model


def _listed_models(campaign: Campaign) -> list[Model]:
    return list(filter(None, map(campaign.catalogue.find, campaign.allowance.vehicles)))


def on_offer(campaign: Campaign) -> list[Model]:
    """Those that the GM lists, or else each with a gun whose way of moving the campaign's rules know."""
    modules, heaviest = set(campaign.rules.modules), campaign.allowance.max_weight_t
    known = (
        model
        for model in campaign.catalogue.models
        if model.gun and model.locomotion != "foot"
        if _MOVED_BY.get(model.locomotion) in (None, *modules)
    )
    return [
        model for model in _listed_models(campaign) or known if not heaviest or model.weight_t <= heaviest
    ]


def require_left(team: RosterTeam, left: int, wanted: int, noun: str) -> None:
    if wanted > left:
        raise InputError(
            f"{team.name} has {count_of(max(left, 0), noun)} left, and this takes {wanted}. "
            "Each match played earns more; `allowance` in campaign.yaml says how many."
        )


def with_person(
    text: str,
    campaign: Campaign,
    team: RosterTeam,
    unit: RosterUnit | None,
    person: Person,
    key: str,
    value: Any,
) -> str:
    at = (*place_of(campaign, team, unit), "crew" if unit else "reserves")
    if (index := listed_crew(campaign, team, unit).get(person.id)) is not None:
        return set_value(text, (*at, index, key), value)
    return append_item(text, at, {"post": person.post, key: value})


def with_unit(
    text: str, campaign: Campaign, team: RosterTeam, name: str, entry: dict[str, Any], player: str | None
) -> str:
    own = {"player": player} if player and fold(player) != fold(team.player) else {}
    return set_value(text, (*place_of(campaign, team), "units", name), entry | own)


def with_player(text: str, campaign: Campaign, team: RosterTeam, old: str, new: str) -> str:
    if team.player == old:
        text = set_value(text, (*place_of(campaign, team), "player"), new)
    for unit in team.units:
        if unit.player == old and _written(campaign, team, unit).player:
            text = set_value(text, (*place_of(campaign, team, unit), "player"), new)
    return text


def with_joiner(text: str, campaign: Campaign, team: RosterTeam, entry: dict[str, Any]) -> str:
    """`entry` is the team that their form would have made."""
    at = place_of(campaign, team)
    for name, unit in entry["units"].items():
        text = with_unit(text, campaign, team, name, unit, entry["player"])
    for reserve in entry.get("reserves", ()):
        text = append_item(text, (*at, "reserves"), reserve)
    return set_value(text, (*at, "motto"), entry["motto"]) if "motto" in entry and not team.motto else text


def waits(campaign: Campaign, player: str) -> int | None:
    """Their place in the waiting list."""
    listed = [fold(player_named(entry.player, campaign.settings)) for entry in campaign.file.waiting]
    name = fold(player_named(player, campaign.settings))
    return listed.index(name) if name in listed else None


def with_waiting(text: str, entry: Waiting) -> str:
    return append_item(text, ("waiting",), briefly(entry) if entry.school else entry.player)


def without_waiting(text: str, campaign: Campaign, player: str) -> str:
    if (index := waits(campaign, player)) is None:
        return text
    return remove(text, ("waiting", index) if len(campaign.file.waiting) > 1 else ("waiting",))


def as_before(text: str, campaign: Campaign, team: RosterTeam, index: int) -> str:
    """With one change of the team's log undone, if nothing since rests on it."""
    change = team.changes[index]
    if change.kind in ("joined", "player"):
        raise InputError(f'"{describe(change)}" is no purchase, and cannot be refunded.')
    # A unit that has been renamed since keeps its id.
    unit = next((unit for unit in team.units if unit.id == (change.unit_id or slug(change.unit or ""))), None)
    unit = unit or (find_unit(team, change.unit) if change.unit else None)
    since = InputError(f'"{describe(change)}" has been built on since. Take the later change back first.')
    if change.kind in ("skill", "trait"):
        home, person = find_person(team, f"{unit.name if unit else 'reserve'} {change.crew}")
        if change.kind == "trait":
            kept = [trait for trait in person.traits if fold(trait) != fold(change.after)]
            return with_person(text, campaign, team, home, person, "traits", kept)
        if not change.skill or getattr(person, change.skill) != _rank(change.after):
            raise since
        return with_person(text, campaign, team, home, person, change.skill, _rank(change.before))
    if unit is None or unit.model.name != change.after:
        raise since
    if change.kind == "vehicle":
        if (model := campaign.catalogue.find(change.before)) is None:
            raise InputError(campaign.catalogue.unknown(change.before))
        return with_vehicle(text, campaign, team, unit, model)
    if any(later.unit == change.unit for later in team.changes[index + 1 :]):
        raise since
    return remove(text, place_of(campaign, team, unit))


def with_vehicle(text: str, campaign: Campaign, team: RosterTeam, unit: RosterUnit, model: Model) -> str:
    """Those of the GM's own crew who have no seat in it join the reserves, as the same people."""
    if "foot" in (unit.model.locomotion, model.locomotion):
        raise InputError("Only a vehicle can be swapped, and only for another vehicle.")
    if model.name == unit.model.name:
        raise InputError(f"{unit.name} is a {model.name} already.")
    at, listed, seats = place_of(campaign, team, unit), listed_crew(campaign, team, unit), posts_of(model)
    unseated = [person for person in unit.crew if person.id in listed and person.post not in seats]
    for person in sorted(unseated, key=lambda person: -listed[person.id]):
        text = remove(text, (*at, "crew", listed[person.id]))
        text = append_item(text, (*place_of(campaign, team), "reserves"), _as_reserve(person))
    return set_value(text, (*at, "vehicle"), model.name)


def with_change(text: str, campaign: Campaign, team: RosterTeam, change: Change) -> str:
    return append_item(text, (*place_of(campaign, team), "changes"), briefly(change))


def swap_reversed(team: RosterTeam, swap: Change, history: Sequence[Outing]) -> int | None:
    """The place in the team's log of the swap that this one reverses, unless the unit has played since."""
    own = [n for n, change in enumerate(team.changes) if (change.kind, change.unit) == (swap.kind, swap.unit)]
    fielded = [unit.model.name for out in history if (unit := out.state.unit(swap.unit or ""))]
    if own and team.changes[own[-1]].before == swap.after and fielded[-1:] != [swap.before]:
        return own[-1]
    return None


def without_change(text: str, campaign: Campaign, team: RosterTeam, index: int) -> str:
    at = (*place_of(campaign, team), "changes")
    return remove(text, (*at, index) if len(team.changes) > 1 else at)


def _as_reserve(person: Person) -> dict[str, Any]:
    fields = msgspec.to_builtins(person)
    return {"name": person.name} | {key: fields[key] for key in fields if key not in ("post", "stage", "at")}


def place_of(campaign: Campaign, team: RosterTeam, unit: RosterUnit | None = None) -> tuple[str, ...]:
    """As campaign.yaml spells it."""
    teams = campaign.file.teams
    key = find(team.name, teams) or team.name
    return ("teams", key, "units", find(unit.name, teams[key].units) or unit.name) if unit else ("teams", key)


def _written(campaign: Campaign, team: RosterTeam, unit: RosterUnit) -> UnitEntry:
    _, team_key, _, unit_key = place_of(campaign, team, unit)
    return campaign.file.teams[team_key].units[unit_key]


def listed_crew(campaign: Campaign, team: RosterTeam, unit: RosterUnit | None) -> dict[str, int]:
    """Where each person is in the unit's `crew:`, or in `reserves:`, by id. Default crew are not there."""
    if unit is None:
        return {person.id: index for index, person in enumerate(team.reserves)}
    entries = _written(campaign, team, unit).crew
    seats = seat(campaign.document, (), unit.model, entries)
    return {
        person.id: index
        for person, (_, seated) in zip(unit.crew, seats, strict=True)
        for index, entry in enumerate(entries)
        if entry is seated
    }
