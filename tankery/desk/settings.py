"""The campaign's settings: its forum, its clock, and the rules that every match begins from."""

from contextlib import suppress
from zoneinfo import available_timezones

from flask import Blueprint, render_template

from tankery.campaign.load import read_campaign
from tankery.campaign.opening import match_file
from tankery.campaign.own import presets
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import desk
from tankery.desk.files import Source
from tankery.operations.choose import in_play
from tankery.records.problems import InputError
from tankery.render.dialects import DIALECTS
from tankery.rules.modules import MODULES
from tankery.store.matches import match_folders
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
    matches = {}
    for folder in match_folders(desk().root):
        with suppress(InputError):  # the match's own page says what is wrong
            if in_play(folder) or not folder.turns():
                matches[folder.name] = Source(match_file(folder.name))
    return render_template(
        "desk/settings.html",
        source=Source(CAMPAIGN_FILE),
        matches=matches,
        engines=engines(),
        timezones=timezones(),
    )


@pages.get("/rules/basics")
def rules() -> str:
    return render_template(
        "desk/basic_rules.html",
        source=Source(CAMPAIGN_FILE),
        rules=read_campaign(desk().root).rules,
        presets=PRESETS,
        modules={name: name.capitalize() for name in MODULES},
    )
