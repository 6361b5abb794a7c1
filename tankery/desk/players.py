"""The players: sign-ups, the waiting list, replacements, and a tank for one who has none."""

from flask import Blueprint, Response, render_template, request

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import beside, desk, done, required, turn_on_page, typed
from tankery.desk.files import Source
from tankery.desk.intake import uploads
from tankery.desk.posting import as_post
from tankery.forums.inputs import Input
from tankery.operations.clock import now
from tankery.operations.folder.editing import FieldError
from tankery.operations.league import players, season_posts, teams
from tankery.records.posts import Post
from tankery.records.roster import Allowance

pages = Blueprint("players", __name__)
pages.add_app_template_global(players.without_a_tank)


def posts_given() -> list[Post]:
    """From the fields of the macro `posts` in desk/league.html."""
    pasted = [Input("Pasted text", typed("text").encode(), now(), typed("author") or None)]
    inputs = uploads() + pasted * bool(typed("text"))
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
    before = load_campaign(desk().root)
    grown, notes = teams.add_teams(desk().root, posts_given(), bool(typed("roll")), partly=True)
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
