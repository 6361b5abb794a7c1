"""Seasons: drawing one, its fixtures and results, withdrawals, and its tables to copy."""

from flask import Blueprint, Response, abort, render_template, request, url_for

from tankery.campaign.load import Campaign, load_campaign
from tankery.desk.desk import beside, desk, done, required, typed
from tankery.desk.files import Source
from tankery.desk.posting import as_download, as_post
from tankery.operations.folder.editing import FieldError
from tankery.operations.league import season_posts, seasons
from tankery.operations.play.publish import font_of
from tankery.records.problems import InputError
from tankery.seasons import sheets
from tankery.seasons.bracket_picture import draw_bracket
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.load import choose_season, load_seasons, season_file
from tankery.seasons.plan import Outcome
from tankery.seasons.season import Season

pages = Blueprint("seasons", __name__)

_OUTCOMES: dict[str, Outcome] = {"won": "won", "drawn": "drawn", "lost": "all lost", "forfeit": "forfeit"}


@pages.get("/seasons/")
def index() -> str:
    campaign = load_campaign(desk().root)
    found = load_seasons(campaign)[::-1]
    return render_template("desk/seasons.html", seasons=found, teams=campaign.teams, formats=FORMATS)


@pages.post("/seasons/")
def draw() -> Response:
    name, system = required("name", "Give the season a name."), typed("system")
    seeds = {team: _number(f"seed/{team}", 999) for team in request.form.getlist("teams")}
    if len(seeds) < 2:
        raise FieldError([("teams", "Tick at least two teams.")])
    if system not in FORMATS:
        abort(400)
    chosen = {
        "twice": bool(typed("twice")),
        "third_place": bool(typed("third_place")),
        "reset": not typed("no_reset"),
        "rounds": _number("rounds", 0) or None,
        "groups": _number("groups", 1),
        "qualify": _number("qualify", 0),
    }
    # The fields of other formats are only hidden, and still come with the form.
    used = [*FORMATS[system].options, *["groups", "qualify"] * FORMATS[system].league]
    used += ["third_place"] * bool(FORMATS[system].league and (chosen["qualify"] or chosen["groups"] != 1))
    settings = {key: value for key, value in chosen.items() if key in used}
    teams = sorted(seeds, key=seeds.__getitem__)
    changed = seasons.new_season(desk().root, name, system, teams, bool(typed("shuffle")), **settings)
    return done(url_for(".season", name=changed.season.name), [f"{changed.season.title} is drawn."])


@pages.get("/seasons/<name>/")
def season(name: str) -> str:
    campaign, chosen = _season(name)
    return render_template(
        "desk/season.html",
        season=chosen,
        page=season_posts.season_page(campaign, chosen),
        tables=sheets.table_sheets(chosen),
        league=FORMATS[chosen.system].league,
        source=Source(season_file(chosen.name)),
        meeting=sheets.meeting,
        outcome=sheets.outcome,
    )


@pages.get("/seasons/<name>/bracket.png")
def bracket(name: str) -> Response:
    campaign, chosen = _season(name)
    picture = draw_bracket(chosen, font_of(campaign.root, campaign.settings))
    return Response(picture, mimetype="image/png") if picture else abort(404)


@pages.get("/seasons/<name>/post")
def post(name: str) -> str:
    campaign, chosen = _season(name)
    page = season_posts.season_page(campaign, chosen, "table" if typed("part") else None)
    return as_post(campaign, "season", page, chosen.title, "For the season's thread.")


@pages.get("/seasons/<name>/<any(table, fixtures):part>.csv")
def spreadsheet(name: str, part: str) -> Response:
    chosen = _season(name)[1]
    found = sheets.table_sheets(chosen) if part == "table" else sheets.fixture_sheets(chosen)
    return as_download(found, "Stage", f"{chosen.name}-{part}")


@pages.post("/seasons/<name>/result")
def result(name: str) -> Response:
    how, _, team = required("outcome", "Say how it ended.").partition(":")
    fixture = _season(name)[1].fixture(typed("fixture"))
    scored = [one for one in fixture.teams if typed(f"knockouts/{one}")]
    changed = seasons.record_result(
        desk().root,
        fixture.id,
        _OUTCOMES.get(how) or abort(400),
        team if how == "won" else None,
        forfeits=([team] if team else fixture.teams) if how == "forfeit" else (),
        knockouts={one: _number(f"knockouts/{one}", 0) for one in scored},
        why=typed("why") or None,
        season=name,
    )
    return _tell(changed, f"{fixture.id}: {sheets.outcome(changed.season.fixture(fixture.id))}.")


@pages.post("/seasons/<name>/clear")
def clear(name: str) -> Response:
    return _tell(seasons.clear_result(desk().root, typed("fixture"), name), "The result is taken back.")


@pages.post("/seasons/<name>/withdraw")
def withdraw(name: str) -> Response:
    team = required("team", "Say which team.")
    return _tell(
        seasons.withdraw_team(desk().root, team, typed("why") or None, name), f"{team} has withdrawn."
    )


@pages.post("/seasons/<name>/reinstate")
def reinstate(name: str) -> Response:
    return _tell(seasons.reinstate_team(desk().root, typed("team"), name), f"{typed('team')} is back.")


@pages.post("/seasons/<name>/extra")
def extra(name: str) -> Response:
    with beside("teams"):
        changed = seasons.add_fixture(desk().root, request.form.getlist("teams"), name)
    return _tell(changed, "The fixture is added.")


@pages.get("/fame")
def fame() -> str:
    page = season_posts.fame_page(load_campaign(desk().root))
    return render_template("desk/fame.html", sheets=page["sheets"])


@pages.get("/fame/post")
def fame_post() -> str:
    campaign = load_campaign(desk().root)
    return as_post(campaign, "fame", season_posts.fame_page(campaign), "Hall of fame", "For the thread.")


def _season(name: str) -> tuple[Campaign, Season]:
    campaign = load_campaign(desk().root)
    return campaign, choose_season(campaign, name)


def _number(name: str, usual: int) -> int:
    with beside(name):
        if typed(name) and not (typed(name).isdecimal() and len(typed(name)) < 4):
            raise InputError("Give a whole number.")
    return int(typed(name) or usual)


def _tell(changed: seasons.Changed, news: str) -> Response:
    champion = changed.season.champion
    crowned = champion and not (changed.before and changed.before.champion == champion)
    return done(said=[news, *changed.notes, *[f"{champion} are the champions."] * bool(crowned)])
