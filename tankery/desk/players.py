"""The players: sign-ups, the waiting list, replacements, and a tank for one who has none."""

from collections.abc import Sequence
from contextlib import suppress

from flask import Blueprint, Response, render_template, request

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import beside, desk, done, required, settings, turn_on_page, typed
from tankery.desk.files import Source
from tankery.desk.intake import uploads
from tankery.desk.posting import as_post
from tankery.desk.turns import sheet_of
from tankery.forums.inputs import Input
from tankery.operations.clock import now
from tankery.operations.folder.editing import FieldError
from tankery.operations.league import players, season_posts, teams
from tankery.records.posts import Post
from tankery.records.problems import InputError
from tankery.records.roster import Allowance
from tankery.records.state import State
from tankery.seasons.signup import read_forms

pages = Blueprint("players", __name__)
pages.add_app_template_global(players.without_a_tank)

_DAYS = 30  # that are fetched of a thread which may be a year long


def posts_given() -> list[Post]:
    """From the fields of the macro `posts` in desk/league.html."""
    pasted = [Input("Pasted text", typed("text").encode(), now(), typed("author") or None)]
    inputs = uploads() + pasted * bool(typed("text"))
    if typed("fetch"):
        from tankery.operations.online.fetch import fetch_recent

        with beside("thread"):
            inputs += fetch_recent(required("thread", "Give the thread's address."), settings().forum, _DAYS)
    if not inputs:
        raise FieldError([("file", "Choose the thread's saved pages, or paste a message.")])
    return teams.posts_in(desk().root, inputs, typed("author") or None)


@pages.get("/teams/players")
def index() -> str:
    campaign = load_campaign(desk().root)
    return render_template(
        "desk/players.html", campaign=campaign, source=Source(CAMPAIGN_FILE), usual=Allowance()
    )


@pages.get("/teams/form")
def form() -> str:
    campaign = load_campaign(desk().root)
    page = season_posts.form_page(campaign, min(20, max(1, request.args.get("tanks", 1, int))))
    return as_post(
        campaign, "form", page, "The sign-up form", "Post it, and bring the replies back to Players."
    )


@pages.post("/teams/sign-up")
def sign_up() -> Response:
    return _sign_up(posts_given())


@pages.app_template_global()
def newcomers(posts: Sequence[Post], state: State) -> dict[str, str | None]:
    """Who has posted a sign-up among the orders, with their side if they are in and need only a tank."""
    authors = [post.author for post in posts if post.author and read_forms(post)]
    with suppress(InputError):  # a slip in the teams must not stop a turn
        return players.not_yet_playing(load_campaign(desk().root), state, authors) if authors else {}
    return {}


@pages.post("/matches/<match>/sign-up")
def sign_up_late(match: str) -> Response:
    with turn_on_page(match) as turn:
        return _sign_up([post for post in sheet_of(turn).chosen.posts if post.author == typed("player")])


def _sign_up(posts: Sequence[Post]) -> Response:
    before = load_campaign(desk().root)
    grown, notes = teams.add_teams(desk().root, posts, bool(typed("roll")), partly=True)
    said = [f"{line}." for team in grown for line in teams.welcome(team, before)] or ["No tank was added."]
    faults = [one for one in notes if one.blocking]
    if faults and load_campaign(desk().root).file == before.file:
        raise FieldError(("", one) for one in notes)  # so that what was pasted stays, to be put right
    return done(said=[*said, *(one for one in notes if not one.blocking)], problems=faults)


@pages.post("/teams/wait")
def wait() -> Response:
    with beside("player"):
        return done(said=[players.join_waiting_list(desk().root, typed("player"), typed("school") or None)])


@pages.post("/teams/unwait")
def unwait() -> Response:
    return done(said=[players.leave_waiting_list(desk().root, typed("player"))])


@pages.post("/teams/replace")
def replace() -> Response:
    with beside("new"):
        return done(
            said=players.replace_for_good(desk().root, typed("player"), typed("new"), typed("why") or None)
        )


@pages.post("/matches/<match>/reserve")
def reserve(match: str) -> Response:
    player = required("player", "Say which player.")
    with turn_on_page(match):
        how = {key: typed(key) or None for key in ("unit", "vehicle", "at", "why")}
        return done(said=[players.give_tank(desk().root, player, match=match, **how)])
