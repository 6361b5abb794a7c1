"""Setting a match up, reading it over, changing it, and starting or cancelling it."""

from itertools import count

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tankery.analysis.balance import warnings
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.maps import read_map_file
from tankery.campaign.opening import match_file, opening_state, read_opening
from tankery.desk.desk import StaleError, beside, desk, done, required, typed
from tankery.desk.files import Source, form_edits
from tankery.desk.settings import PRESETS
from tankery.operations.choose import choose_match
from tankery.operations.clock import deadline_after, moment
from tankery.operations.folder.editing import FieldError, text_of, version_of
from tankery.operations.league import set_up
from tankery.operations.league.new_match import TURN_LIMIT, new_match
from tankery.operations.play.publish import draw
from tankery.operations.play.start import start_match
from tankery.records.grid import FACINGS
from tankery.records.problems import InputError
from tankery.rules.fog import whole
from tankery.rules.modules import MODULES
from tankery.seasons.crews import field_crews
from tankery.seasons.load import choose_season
from tankery.store.disk import locked
from tankery.text.names import find, slug

pages = Blueprint("setup", __name__)

_OPEN_GROUND = ("12x12", "20x20")


@pages.get("/setup")
def new() -> str:
    """A friendly, or with `season` and `fixture` in the query, that fixture."""
    campaign = load_campaign(desk().root)
    season = choose_season(campaign, typed("season")) if typed("season") else None
    return render_template(
        "desk/setup_new.html",
        campaign=campaign,
        season=season,
        ready=[fixture for fixture in season.fixtures if fixture.state == "ready"] if season else [],
        maps=_maps(campaign),
        modules=MODULES,
        turn_limit=TURN_LIMIT,
    )


@pages.post("/setup")
@pages.post("/seasons/<season>/fixture")
def make(season: str = "") -> Response:
    campaign, teams = load_campaign(desk().root), request.form.getlist("teams")
    if season:
        fixture = choose_season(campaign, season).fixture(typed("fixture"))
        stem = f"{season} {fixture.id}" + f" replay {fixture.replays}" * bool(fixture.replays)
    elif len(teams) < 2:
        raise FieldError([("teams", "Tick at least two teams.")])
    else:
        stem = typed("name") or (" v ".join(teams) if len(teams) == 2 else "melee")
    stem = slug(stem)[:40].strip("-")
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    taken = [*campaign.matches, *set_up.announced_and_cancelled(campaign.root)]
    made = new_match(
        campaign.root,
        next(name for name in names if not find(name, taken)),
        typed("map"),
        fixture=typed("fixture") or None,
        season=season or None,
        teams=teams,
        victory="flag" if typed("victory") == "flag" else "elimination",
        turn_limit=request.form.get("turn_limit", TURN_LIMIT, int),
        modules=request.form.getlist("modules"),
        fog=bool(typed("fog")),
        players_deploy=bool(typed("players_deploy")),
        title=typed("name") or None,
    )
    return done(url_for(".page", match=made.name), made.notes)


@pages.get("/matches/<match>/setup")
def page(match: str) -> ResponseReturnValue:
    campaign, folder = load_campaign(desk().root), choose_match(desk().root, match)
    if folder.last_turn():
        return redirect(url_for("turns.orders", match=folder.name))
    state, problems = read_opening(campaign, folder.name)
    try:
        source = Source(match_file(folder.name))
    except InputError:
        source = None
    return render_template(
        "desk/setup.html",
        match=folder.name,
        campaign=campaign,
        started=bool(folder.turns()),
        source=source,
        state=state,
        problems=[*problems, *(warnings(state) if state else ())],
        stand_ins=field_crews(campaign, state.copy()) if state else [],
        due=(state and state.deadline) or deadline_after(None, campaign.settings),
        maps=_maps(campaign, but=folder.name),
        modules={name: name.capitalize() for name in MODULES},
        presets=PRESETS,
        facings={"": "Inward"} | {facing: facing for facing in FACINGS},
    )


@pages.get("/matches/<match>/setup.png")
def picture(match: str) -> Response:
    campaign = load_campaign(desk().root)
    state = opening_state(campaign, choose_match(campaign.root, match).name)
    return Response(draw(campaign.root, campaign.settings, whole(state), ()), mimetype="image/png")


@pages.post("/matches/<match>/setup/rules")
def change(match: str) -> Response:
    notes = set_up.change(desk().root, match, form_edits())
    return done(said=["Saved.", *(note.message for note in notes)])


@pages.post("/matches/<match>/setup/line-up")
def line_up(match: str) -> Response:
    notes = set_up.line_up_afresh(
        desk().root,
        match,
        typed("map") or None,
        request.form.getlist("teams"),
        players_deploy=bool(typed("players_deploy")),
        version=required("version", "Reload the page."),
    )
    return done(said=["The teams are lined up afresh.", *(note.message for note in notes)])


@pages.post("/matches/<match>/setup/cancel")
def cancel(match: str) -> Response:
    set_up.cancel(desk().root, match)
    return done(url_for("front.matches"), ["The match is cancelled."])


@pages.post("/matches/<match>/start")
def start(match: str) -> Response:
    root = desk().root
    with beside("deadline"):
        deadline = moment(typed("deadline"), load_campaign(root).settings) if typed("deadline") else None
    with locked(root):
        if typed("version") not in ("", version_of(text_of(root, match_file(match)))):
            raise StaleError("The set-up has changed meanwhile. Read it over as it is now, then start it.")
        story, again = typed("story") or None, bool(typed("again"))
        played = start_match(root, match, deadline=deadline, story=story, again=again)
    said = [problem for problem in played.problems if not problem.line]  # the page has shown the file's notes
    return done(url_for("reports.report", match=played.record.state.match, turn=0), said)


def _maps(campaign: Campaign, but: str = "") -> dict[str, str]:
    borrowed = {name: f"the map of {name}" for name in campaign.matches if name != but and not campaign.maps}
    boards = {name: read_map_file(campaign.root, name)[0] for name in campaign.maps}
    return (
        {name: board.name if board else name for name, board in boards.items()}
        | borrowed
        | {size: f"open ground, {size}" for size in _OPEN_GROUND}
    )
