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
from tankery.forums.bbcode import plain
from tankery.forums.words import one_line
from tankery.operations.clock import now
from tankery.orders.ask.questions import shortened
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem, note
from tankery.records.roster import Change
from tankery.records.units import Skill
from tankery.seasons import garage
from tankery.seasons.crews import absences, outings
from tankery.seasons.garage import Balance
from tankery.seasons.load import load_seasons
from tankery.seasons.signup import SignUp, TeamMaker, has_form_lines, read_forms
from tankery.store.disk import locked, replace_file
from tankery.text.names import find, fold
from tankery.text.times import zone

_NO_FORM = (
    "There is no filled-in sign-up here, and nothing inside a quote is read. "
    "`tankery team form` prints the form."
)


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
        passed_over = list(_passed_over(campaign, posts, forms))
        if not forms:
            raise InputError([Problem("invalid", _NO_FORM), *passed_over])
        if faults := [problem for problem in problems if problem.blocking]:
            raise InputError([*faults, *passed_over, _way_on(faults)])
        if added := list(campaign.teams[len(first.teams) :]):
            replace_file(inside(root, CAMPAIGN_FILE), text.encode())
        return added, [*problems, *passed_over]


def _latest_forms(campaign: Campaign, posts: Sequence[Post]) -> list[SignUp]:
    """A player who sends a school's form again has corrected it. The GM's own posts may hold an example."""
    forms = [form for post in posts for form in read_forms(post)]
    forms = [form for form in forms if form.player or not _by_gm(campaign, form.post)]
    return list({(fold(form.school), form.player or form.post.author): form for form in forms}.values())


def _by_gm(campaign: Campaign, post: Post) -> bool:
    return bool(find(post.author or "", campaign.settings.forum.gm))


def _passed_over(campaign: Campaign, posts: Sequence[Post], forms: Sequence[SignUp]) -> Iterator[Problem]:
    """Posts with no form that may have been meant as one: by someone with no team, or with a form's lines."""
    players = [team.player for team in campaign.teams]
    latest = {form.post.author: posts.index(form.post) for form in forms}
    for place, post in enumerate(posts):
        if not post.author or _by_gm(campaign, post) or place <= latest.get(post.author, -1):
            continue
        if has_form_lines(post) or not find(player_named(post.author, campaign.settings), players):
            again = " To change a sign-up, post the whole form again." * (post.author in latest)
            found = note(f"No sign-up was read in this post.{again}", post=post.id, author=post.author)
            yield structs.replace(found, words=shortened(one_line(plain(post.text))) or None)


def _way_on(faults: Sequence[Problem]) -> Problem:
    flags = " ".join(dict.fromkeys(f"--ignore {fault.post}" for fault in faults if fault.post))
    if not flags:
        return note("Nobody was added. Mend the form in its file, and run this again.")
    return note(f"Nobody was added. Ask for the whole form again; to add the others now, give {flags}.")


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
) -> tuple[Change, list[Problem]]:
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
        notes = [note(f"{person.name} will not play next time ({absence}).")] if absence else []
        return _log(campaign, side, text, change), notes


def swap_vehicle(
    root: Path, team: str, unit: str, vehicle: str, why: str | None = None
) -> tuple[Change, list[Problem]]:
    """Swapping back, before the new vehicle has been fielded, takes the first swap back."""
    with _between_matches(root, team) as (campaign, side, left):
        old, model = garage.find_unit(side, unit), garage.allowed_model(campaign, vehicle)
        text = garage.with_vehicle(read_text(root, CAMPAIGN_FILE), campaign, side, old, model)
        change = Change("", "vehicle", old.model.name, model.name, old.name, why=why)
        mistake = garage.swap_reversed(side, change, outings(campaign))
        if mistake is None:
            garage.require_left(side, left.vehicle_swaps, 1, "vehicle swap")
            return _log(campaign, side, text, change), []
        _save(campaign, garage.without_change(text, campaign, side, mistake))
        return structs.replace(change, on=side.changes[mistake].on), [note("The earlier swap is refunded.")]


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
    _save(campaign, garage.with_change(text, campaign, team, change))
    return change


def _save(campaign: Campaign, text: str) -> None:
    load_campaign(campaign.root, text)
    replace_file(inside(campaign.root, CAMPAIGN_FILE), text.encode())
