"""Changing the teams of campaign.yaml: sign-ups, skills and vehicles. The GM's comments and layout stay."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from tankery.campaign.editor import set_value
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.campaign.roster import RosterTeam, player_named
from tankery.campaign.yaml_reader import read_text
from tankery.operations.clock import now
from tankery.records.names import fold
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem
from tankery.records.roster import Change
from tankery.records.times import zone
from tankery.records.units import Skill
from tankery.seasons import garage
from tankery.seasons.crews import absences, outings
from tankery.seasons.garage import Balance
from tankery.seasons.load import load_seasons
from tankery.seasons.signup import SignUp, TeamMaker, read_forms
from tankery.store.disk import locked, replace_file


def add_teams(
    root: Path, posts: Sequence[Post], roll: bool = False
) -> tuple[list[RosterTeam], list[Problem]]:
    """Every sign-up in the posts, or none if one is at fault. A school that is in already is passed over."""
    with locked(root):
        campaign = first = load_campaign(root)
        text, forms = read_text(root, CAMPAIGN_FILE), _latest_forms(campaign, posts)
        for form in forms:
            if _signed_already(first, campaign, form):
                continue
            team = TeamMaker(campaign, form, roll).team()
            if not any(problem.blocking for problem in form.problems):
                try:
                    trial = set_value(text, ("teams", form.school), team)
                    campaign, text = load_campaign(root, trial), trial
                except InputError as error:
                    for problem in error.problems:
                        form.report(f"It cannot join {CAMPAIGN_FILE}: {problem.message}", problem.kind)
        problems = [problem for form in forms for problem in form.problems]
        if faults := [problem for problem in problems if problem.blocking]:
            raise InputError(faults)
        if added := list(campaign.teams[len(first.teams) :]):
            replace_file(inside(root, CAMPAIGN_FILE), text.encode())
        return added, problems


def _latest_forms(campaign: Campaign, posts: Sequence[Post]) -> list[SignUp]:
    """A player who sends a school's form again has corrected it. The GM's own posts may hold an example."""
    gms = set(map(fold, campaign.settings.forum.gm))
    forms = [form for post in posts for form in read_forms(post)]
    forms = [form for form in forms if form.player or fold(form.post.author or "") not in gms]
    if not forms:
        raise InputError(
            "There is no filled-in sign-up here, and nothing inside a quote is read. "
            "`tankery team form` prints the form."
        )
    return list({(fold(form.school), form.player or form.post.author): form for form in forms}.values())


def _signed_already(first: Campaign, campaign: Campaign, form: SignUp) -> bool:
    team = next((team for team in campaign.teams if fold(team.name) == fold(form.school)), None)
    if team is None:
        return False
    player = player_named(form.player or form.post.author, campaign.settings)
    if team in first.teams and fold(team.player) == fold(player):
        form.report(f"{team.name} has signed up already, and stays as {CAMPAIGN_FILE} has it.", "note")
    else:
        form.report(
            f'There is already a team "{team.name}", played by {team.player}. This one needs another name.'
        )
    return True


def raise_skill(
    root: Path, team: str, crew: str, skill: Skill, by: int = 1, why: str | None = None
) -> Change:
    with _between_matches(root, team) as (campaign, side, left):
        unit, person = garage.find_person(side, crew)
        absence = absences(outings(campaign), side.name, campaign.rules).get(person.id)
        if absence and absence.misses is None:
            raise InputError(f"{person.name} was {absence}.")
        rank: int = getattr(person, skill)
        garage.check_rank(campaign, person.name, skill, rank + by)
        garage.require_left(side, left.skill_points, by, "skill point")
        text = garage.with_skill(
            read_text(root, CAMPAIGN_FILE), campaign, side, unit, person, skill, rank + by
        )
        change = Change(
            "", "skill", str(rank), str(rank + by), unit.name if unit else None, person.name, skill, why
        )
        return _log(campaign, side, text, change)


def swap_vehicle(root: Path, team: str, unit: str, vehicle: str, why: str | None = None) -> Change:
    with _between_matches(root, team) as (campaign, side, left):
        old, model = garage.find_unit(side, unit), garage.allowed_model(campaign, vehicle)
        text = garage.with_vehicle(read_text(root, CAMPAIGN_FILE), campaign, side, old, model)
        garage.require_left(side, left.vehicle_swaps, 1, "vehicle swap")
        return _log(
            campaign, side, text, Change("", "vehicle", old.model.name, model.name, old.name, why=why)
        )


@contextmanager
def _between_matches(root: Path, name: str) -> Iterator[tuple[Campaign, RosterTeam, Balance]]:
    with locked(root):
        campaign = load_campaign(root)
        team, history = campaign.team(name), outings(campaign)
        if playing := [out.state.match for out in history if team.name in out.teams and not out.state.result]:
            raise InputError(f"{team.name} is playing {playing[0]}. Changes wait until that match is over.")
        yield campaign, team, garage.balance(campaign, team, history, load_seasons(campaign))


def _log(campaign: Campaign, team: RosterTeam, text: str, change: Change) -> Change:
    """The change and its entry in the log are one write."""
    change = structs.replace(
        change, on=now().astimezone(zone(campaign.settings.forum.timezone)).date().isoformat()
    )
    text = garage.with_change(text, campaign, team, change)
    load_campaign(campaign.root, text)
    replace_file(inside(campaign.root, CAMPAIGN_FILE), text.encode())
    return change
