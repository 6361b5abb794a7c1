"""The links at the top of every page, and the tabs under each."""

from typing import NamedTuple

from flask import request


class Section(NamedTuple):
    tabs: dict[str, str]  # labels and endpoints; the first is where the section's own link leads
    blueprints: tuple[str, ...]  # whose other pages are in it too

    @property
    def home(self) -> str:
        return next(iter(self.tabs.values()))


SECTIONS = {
    "Matches": Section(
        {"Matches": "front.matches", "History": "lookups.history", "Players' guide": "lookups.guide"},
        ("front", "setup", "turns", "reports", "lookups"),
    ),
    "Teams": Section(
        {"Teams": "teams.index", "Vehicles": "lookups.vehicles", "Odds": "lookups.odds"},
        ("teams",),
    ),
    "Maps": Section({"Maps": "maps.listing"}, ("maps",)),
    "Settings": Section({"Settings": "settings.form"}, ("settings", "files")),
    "Safekeeping": Section({"Safekeeping": "safekeeping.index"}, ("safekeeping", "begin")),
}


def current() -> str | None:
    if request.args.get("match") or "match" in (request.view_args or ()):
        return "Matches"
    names = [name for name, one in SECTIONS.items() if request.endpoint in one.tabs.values()]
    names += [name for name, one in SECTIONS.items() if request.blueprint in one.blueprints]
    return next(iter(names), None)
