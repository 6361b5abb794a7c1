"""The campaign's settings: its forum, its clock, and the rules that every match begins from."""

from zoneinfo import available_timezones

from flask import Blueprint, render_template

from tankery.campaign.load import read_campaign
from tankery.campaign.own import presets
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import desk
from tankery.desk.files import Source
from tankery.render.dialects import DIALECTS
from tankery.rules.modules import MODULES
from tankery.text.english import capital, sentence

pages = Blueprint("settings", __name__)

PRESETS = {name: sentence(capital(about)) for name, about in reversed(presets.PRESETS.items())}
_ENGINES = {"smf": "SMF (Simple Machines)", "phpbb": "phpBB", "xenforo": "XenForo"}


def engines() -> dict[str, str]:
    return {engine: _ENGINES.get(engine, engine.title()) for engine in DIALECTS}


def timezones() -> list[str]:
    return ["UTC", *sorted(name for name in available_timezones() if "/" in name and name[:4] != "Etc/")]


@pages.get("/settings/")
def form() -> str:
    source = Source(CAMPAIGN_FILE)
    return render_template("desk/settings.html", source=source, engines=engines(), timezones=timezones())


@pages.get("/rules/basics")
def rules() -> str:
    return render_template(
        "desk/basic_rules.html",
        source=Source(CAMPAIGN_FILE),
        rules=read_campaign(desk().root).rules,
        presets=PRESETS,
        modules={name: name.capitalize() for name in MODULES},
    )
