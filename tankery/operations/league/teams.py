"""Sign-ups: new schools, players who join one, and those who must wait. The GM's comments and layout stay."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from tankery.campaign.editor import set_value
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.campaign.roster import RosterTeam, player_named
from tankery.campaign.yaml_reader import read_text
from tankery.forums.bbcode import plain
from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.forums.words import one_line
from tankery.operations.clock import now
from tankery.orders.ask.questions import shortened
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem, note
from tankery.records.roster import Change, Waiting
from tankery.seasons import garage
from tankery.seasons.purse import price_of
from tankery.seasons.signup import SignUp, TeamMaker, has_form_lines, read_forms
from tankery.seasons.writing import briefly
from tankery.store.disk import locked, replace_file
from tankery.text.english import count_of
from tankery.text.names import find, fold
from tankery.text.times import zone

_NO_FORM = (
    "There is no filled-in sign-up here, and nothing inside a quote is read. "
    "`tankery team form` prints the form."
)


def posts_in(
    root: Path, inputs: Sequence[Input], author: str | None, ignore: Collection[str] = ()
) -> list[Post]:
    """Of a thread of sign-ups or requests."""
    campaign = load_campaign(root)
    thread = read_thread(inputs, campaign.settings.forum, author=author)
    if faults := [problem for problem in thread.problems if problem.blocking and problem.post not in ignore]:
        raise InputError(faults)
    return [post for post in thread.posts if post.id not in ignore]


def add_teams(
    root: Path, posts: Sequence[Post], roll: bool = False, partly: bool = False
) -> tuple[list[RosterTeam], list[Problem]]:
    """Returns the teams that are new or have grown. Unless `partly`, one form at fault stops them all."""
    with locked(root):
        campaign = first = load_campaign(root)
        text, forms = read_text(root, CAMPAIGN_FILE), _latest_forms(campaign, posts)
        for form in forms:
            try:
                trial = _enrolled(campaign, text, form, roll)
                campaign, text = campaign if trial == text else load_campaign(root, trial), trial
            except InputError as error:
                for problem in error.problems:
                    form.report(f"It cannot join {CAMPAIGN_FILE}: {problem.message}", problem.kind)
        problems = [problem for form in forms for problem in form.problems]
        passed_over = list(_passed_over(campaign, posts, forms))
        if not forms:
            raise InputError([Problem("invalid", _NO_FORM), *passed_over])
        if not partly and (faults := [problem for problem in problems if problem.blocking]):
            raise InputError([*faults, *passed_over, _way_on(faults)])
        if campaign is not first:
            save_campaign(campaign, text)
        sizes = {team.name: len(team.units) for team in first.teams}
        return [team for team in campaign.teams if len(team.units) != sizes.get(team.name)], [
            *problems,
            *passed_over,
        ]


def welcome(team: RosterTeam, before: Campaign) -> list[str]:
    """What sign-ups have added to a team, a line for each player."""
    old = next((other for other in before.teams if other.name == team.name), None)
    known = {unit.name for unit in old.units} if old else set()
    lines: list[str] = []
    for player in team.players or [team.player]:
        tanks = ", ".join(
            f"{u.name} ({u.model.name})" for u in team.units if u.player == player and u.name not in known
        )
        if tanks and (old or lines):
            lines.append(f"{player} joins {team.name}: {tanks}")
        elif tanks:
            reserves = ", ".join(person.name for person in team.reserves)
            lines.append(
                f"Added {team.name} ({player}): {tanks}" + f". Reserves: {reserves}" * bool(reserves)
            )
    return lines


def _latest_forms(campaign: Campaign, posts: Sequence[Post]) -> list[SignUp]:
    """A player who sends a school's form again has corrected it. The GM's own posts may hold an example."""
    forms = [form for post in posts for form in read_forms(post)]
    forms = [form for form in forms if form.player or not by_gm(campaign, form.post)]
    return list({(fold(form.school), form.player or form.post.author): form for form in forms}.values())


def by_gm(campaign: Campaign, post: Post) -> bool:
    return bool(find(post.author or "", campaign.settings.forum.gm))


def _passed_over(campaign: Campaign, posts: Sequence[Post], forms: Sequence[SignUp]) -> Iterator[Problem]:
    """Posts with no form that may have been meant as one: by someone with no team, or with a form's lines."""
    players = [player for team in campaign.teams for player in team.players]
    players += [entry.player for entry in campaign.file.waiting]
    latest = {form.post.author: posts.index(form.post) for form in forms}
    for place, post in enumerate(posts):
        if not post.author or by_gm(campaign, post) or place <= latest.get(post.author, -1):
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


def _enrolled(campaign: Campaign, text: str, form: SignUp, roll: bool) -> str:
    """The text of campaign.yaml with what one form asks for. A fault is left in the form."""
    player = player_named(form.player or form.post.author, campaign.settings)
    team = next((team for team in campaign.teams if fold(team.name) == fold(form.school)), None)
    if reason := _signed_already(campaign, form, team, player):
        form.report(reason, "note")
        return text
    full = team is not None and len(team.players) >= campaign.allowance.max_players
    if player and (full or (form.waiting and not form.tanks)):
        return _waiting(campaign, text, form, Waiting(player, team.name if team else None), full)
    entry = TeamMaker(campaign, form, roll).team()
    log = _opening_log(campaign, form, entry, player if team else None)
    if any(problem.blocking for problem in form.problems):
        return text
    text = garage.without_waiting(text, campaign, player)
    if team is None:
        return set_value(
            text, ("teams", form.school), entry | ({"changes": list(map(briefly, log))} if log else {})
        )
    if taken := [name for name in entry["units"] if find(name, [unit.name for unit in team.units])]:
        form.report(f'{team.name} has a tank called "{taken[0]}" already. This one needs another name.')
        return text
    text = garage.with_joiner(text, campaign, team, entry)
    for change in log:
        text = garage.with_change(text, campaign, team, change)
    return text


def _signed_already(campaign: Campaign, form: SignUp, team: RosterTeam | None, player: str) -> str | None:
    """Why a form is passed over, so that a thread can be read again as it grows."""
    if team and find(player, team.players):
        return f"{player} has signed up for {team.name} already, which stays as {CAMPAIGN_FILE} has it."
    left = [one.before for other in campaign.teams for one in other.changes if one.kind == "player"]
    if team and find(player, [one.before for one in team.changes if one.kind == "player"]):
        return (
            f"{player} has been replaced at {team.name}. `tankery team wait` puts them on the waiting list."
        )
    theirs = next((other for other in campaign.teams if find(player, other.players)), None)
    if theirs and (team or not form.tanks):
        return f"{player} plays for {theirs.name} already, so this was passed over."
    if not form.tanks and form.waiting and find(player, left):
        return f"{player} has played and left. `tankery team wait` puts them on the waiting list again."
    return None


def _waiting(campaign: Campaign, text: str, form: SignUp, entry: Waiting, full: bool) -> str:
    place = garage.waits(campaign, entry.player)
    why = f"{entry.school} is full, with {count_of(campaign.allowance.max_players, 'player')}. " * full
    number = 1 + (len(campaign.file.waiting) if place is None else place)
    form.report(f"{why}{entry.player} is number {number} on the waiting list.", "note")
    return garage.with_waiting(text, entry) if place is None else text


def _opening_log(campaign: Campaign, form: SignUp, entry: dict[str, Any], joiner: str | None) -> list[Change]:
    """Under a purse, each player pays for their tanks out of what they bring."""
    purse = campaign.purse
    log = [Change("", "joined", after=joiner, cost=-purse.start if purse else 0)] if joiner else []
    bought = [
        Change("", "bought", after=model.name, unit=name, cost=price_of(campaign, model))
        for name, unit in entry["units"].items()
        if purse and (model := campaign.catalogue.find(unit["vehicle"]))
    ]
    if purse and (cost := sum(change.cost for change in bought)) > purse.start:
        prices = ", ".join(f"{change.after} {change.cost}" for change in bought)
        form.report(f"These tanks cost {cost} ({prices}), and a player has {purse.start} to spend.")
    return [dated(campaign, change) for change in (*log, *bought)]


def dated(campaign: Campaign, change: Change) -> Change:
    return structs.replace(
        change, on=now().astimezone(zone(campaign.settings.forum.timezone)).date().isoformat()
    )


def save_campaign(campaign: Campaign, text: str) -> None:
    load_campaign(campaign.root, text)
    replace_file(inside(campaign.root, CAMPAIGN_FILE), text.encode())
