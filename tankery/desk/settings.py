"""The campaign's settings: its forum, its clock, and the rules that every match begins from."""

from zoneinfo import available_timezones

from flask import Blueprint, render_template

from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.files import Source
from tankery.render.dialects import DIALECTS
from tankery.rules.modules import MODULES

pages = Blueprint("settings", __name__)

PRESETS = {
    "sport": "Cover counts, tanks can dig in, and sitting still does not pay.",
    "classic": "The original rules, exactly as they were written.",
}
_ENGINES = {"smf": "SMF (Simple Machines)", "phpbb": "phpBB", "xenforo": "XenForo"}


def engines() -> dict[str, str]:
    return {engine: _ENGINES.get(engine, engine.title()) for engine in DIALECTS}


def timezones() -> list[str]:
    return ["UTC", *sorted(name for name in available_timezones() if "/" in name and name[:4] != "Etc/")]


@pages.get("/settings/")
def form() -> str:
    return render_template(
        "desk/settings.html",
        source=Source(CAMPAIGN_FILE),
        engines=engines(),
        timezones=timezones(),
        presets=PRESETS,
        modules={name: name.capitalize() for name in MODULES},
    )
