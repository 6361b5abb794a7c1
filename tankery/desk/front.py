"""The campaign as a whole: its matches and its seasons."""

from dataclasses import dataclass, field

from flask import Blueprint, render_template

from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.opening import match_file
from tankery.desk.desk import desk, stamp_of
from tankery.desk.files import Source
from tankery.desk.turns import sheet_of
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.tray import tray_of
from tankery.records.problems import InputError, Problem
from tankery.seasons.load import load_seasons
from tankery.seasons.season import Season
from tankery.store.matches import MatchFolder, match_folders

pages = Blueprint("front", __name__)


@dataclass
class _Overview:
    """A fault in one match or season is shown beside the rest, and hides none of them."""

    playing: list[dict[str, object]] = field(default_factory=list)
    unstarted: dict[str, str] = field(default_factory=dict)  # with their titles
    finished: list[dict[str, object]] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)

    def add_match(self, folder: MatchFolder) -> None:
        last = folder.last_turn()
        if last is None:
            title = Source(match_file(folder.name))("name")
            self.unstarted[folder.name] = title if isinstance(title, str) else folder.name
        elif (glance := folder.glance(last)).state.result:
            self.finished.append(
                {"match": folder.name, "last": glance, "ended": folder.record(last).resolved}
            )
        else:
            turn = open_turn(folder.root, folder.name)
            read = bool(tray_of(turn).inputs or turn.played)
            self.playing.append({"sheet": sheet_of(turn), "stamp": stamp_of(turn), "read": read})

    def add_seasons(self, campaign: Campaign) -> None:
        self.seasons = load_seasons(campaign)[::-1]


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
    return render_template("desk/front.html", **vars(overview))
