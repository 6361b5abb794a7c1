"""The links at the top of every page, and the tabs under each."""

from typing import NamedTuple

from flask import request, url_for

from tankery.desk.desk import desk
from tankery.operations.choose import choose_match, in_play


class Section(NamedTuple):
    tabs: dict[str, str]  # labels and endpoints; the first is where the section's own link leads
    blueprints: tuple[str, ...]  # whose other pages are in it too

    @property
    def home(self) -> str:
        return next(iter(self.tabs.values()))


SECTIONS = {
    "Matches": Section(
        {
            "Matches": "front.matches",
            "History": "lookups.history",
            "Players' guide": "lookups.guide",
            "Leave it to run": "online.tending",
        },
        ("front", "setup", "turns", "reports", "lookups"),
    ),
    "Teams": Section(
        {
            "Teams": "teams.index",
            "Sign-ups and players": "players.index",
            "Spending": "spending.index",
            "Vehicles": "lookups.vehicles",
            "Odds": "lookups.odds",
        },
        ("teams", "players", "spending"),
    ),
    "Seasons": Section({"Seasons": "seasons.index", "Hall of fame": "seasons.fame"}, ("seasons",)),
    "Maps": Section({"Maps": "maps.listing"}, ("maps",)),
    "Rules": Section({"The basics": "settings.rules", "House rules and events": "house.listing"}, ("house",)),
    "Settings": Section({"Settings": "settings.form"}, ("settings", "files")),
    "Safekeeping": Section({"Safekeeping": "safekeeping.index"}, ("safekeeping", "begin")),
}


def match_tabs(match: str) -> list[tuple[str, str, str]]:
    """A label, an endpoint and an address for each page that the match has as it stands."""
    folder = choose_match(desk().root, match)
    last = folder.last_turn()
    playing = in_play(folder)
    to_come = playing or last is None
    tabs = [
        (f"Orders for turn {(last or 0) + 1}", "turns.orders", playing),
        ("Reports" if last else "Opening report", "reports.report", last is not None),
        ("Set-up", "setup.page", not last),
        ("Units", "lookups.units", playing),
        ("Board", "maps.board", to_come),
        ("Rules and events", "house.listing", to_come),
        ("Odds", "lookups.odds", to_come),
        ("History", "lookups.history", bool(last)),
        ("Players' guide", "lookups.guide", to_come),
    ]
    return [
        (label, endpoint, url_for(endpoint, match=folder.name, turn=last if "report" in endpoint else None))
        for label, endpoint, shown in tabs
        if shown
    ]


def current() -> str | None:
    if request.args.get("match") or "match" in (request.view_args or ()):
        return "Matches"
    names = [name for name, one in SECTIONS.items() if request.endpoint in one.tabs.values()]
    names += [name for name, one in SECTIONS.items() if request.blueprint in one.blueprints]
    return next(iter(names), None)
