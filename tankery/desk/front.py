"""The campaign as a whole: its matches, its seasons and its archive."""

from dataclasses import dataclass, field
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tankery.archive.site import build_archive
from tankery.campaign.load import Campaign, load_campaign
from tankery.desk.desk import desk, done, stamp_of, typed
from tankery.desk.turns import sheet_of
from tankery.operations.league.new_match import TURN_LIMIT, new_match
from tankery.operations.league.season_posts import season_page
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.publish import font_of
from tankery.operations.play.tray import tray_of
from tankery.records.problems import InputError, Problem
from tankery.rules.modules import MODULES
from tankery.seasons.bracket_picture import draw_bracket
from tankery.seasons.load import choose_season, load_seasons
from tankery.seasons.season import Season
from tankery.store.matches import Glance, MatchFolder, match_folders
from tankery.text.names import slug

pages = Blueprint("front", __name__)


@dataclass
class _Overview:
    """A fault in one match or season is shown beside the rest, and hides none of them."""

    playing: list[dict[str, object]] = field(default_factory=list)
    unstarted: list[str] = field(default_factory=list)
    finished: dict[str, Glance] = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    maps: list[str] = field(default_factory=list)
    modules: dict[str, bool] = field(default_factory=dict)  # whether the campaign plays with each

    def add_match(self, folder: MatchFolder) -> None:
        last = folder.last_turn()
        if last is None:
            self.unstarted.append(folder.name)
        elif (glance := folder.glance(last)).state.result:
            self.finished[folder.name] = glance
        else:
            turn = open_turn(folder.root, folder.name)
            read = bool(tray_of(turn).inputs or turn.played)
            self.playing.append({"sheet": sheet_of(turn), "stamp": stamp_of(turn), "read": read})

    def add_seasons(self, campaign: Campaign) -> None:
        self.seasons = load_seasons(campaign)[::-1]
        self.maps = campaign.maps or campaign.matches
        self.modules = {name: name in campaign.rules.modules for name in MODULES}


@pages.get("/")
def matches() -> str:
    root, overview = desk().root, _Overview()
    for folder in match_folders(root):
        try:
            overview.add_match(folder)
        except InputError as error:
            overview.faults += error.problems
    try:
        overview.add_seasons(load_campaign(root))
    except InputError as error:
        overview.faults += error.problems
    overview.faults = list(dict.fromkeys(overview.faults))
    return render_template("desk/front.html", turn_limit=TURN_LIMIT, **vars(overview))


@pages.get("/seasons/<name>/")
def season(name: str) -> str:
    campaign = load_campaign(desk().root)
    chosen = choose_season(campaign, name)
    tables = season_page(campaign, chosen, "table")["tables"]
    return render_template(
        "desk/season.html", season=chosen, page=season_page(campaign, chosen), tables=tables
    )


@pages.get("/seasons/<name>/bracket.png")
def bracket(name: str) -> Response:
    campaign = load_campaign(desk().root)
    picture = draw_bracket(choose_season(campaign, name), font_of(campaign.root, campaign.settings))
    return Response(picture, mimetype="image/png") if picture else abort(404)


@pages.post("/seasons/<name>/fixture")
def set_up(name: str) -> Response:
    root = desk().root
    fixture = choose_season(load_campaign(root), name).fixture(typed("fixture"))
    made = new_match(
        root,
        slug(f"{name} {fixture.id}" + f" replay {fixture.replays}" * bool(fixture.replays)),
        typed("map"),
        fixture=fixture.id,
        season=name,
        victory="flag" if typed("victory") == "flag" else "elimination",
        turn_limit=request.form.get("turn_limit", TURN_LIMIT, int),
        modules=request.form.getlist("modules"),
        fog=bool(typed("fog")),
        players_deploy=bool(typed("players_deploy")),
    )
    return done(url_for("turns.orders", match=made.name), made.notes)


@pages.get("/archive")
def archive() -> ResponseReturnValue:
    """Built in a temporary folder. `tankery archive` writes the copy that is published."""
    build_archive(desk().root, Path(desk().archive.name))
    return redirect(url_for("archived", file="index.html"))
