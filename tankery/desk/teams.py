"""The teams: their players, units, crews and reserves."""

import re
from typing import Any, get_args

from flask import Blueprint, Response, render_template, request, url_for

from tankery.archive.press import digest
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.naming import tidy
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.roster import RosterTeam
from tankery.desk.desk import StaleError, beside, desk, done, required, typed
from tankery.desk.files import Source, as_number, form_edits
from tankery.operations.folder.editing import Edit, FieldError, edit_file
from tankery.operations.league import team_edits
from tankery.operations.league.team_edits import NewTeam, NewUnit, refuse_namesakes
from tankery.records.colours import COLOURS
from tankery.records.problems import InputError
from tankery.records.units import BOT, Skill
from tankery.seasons.garage import find_unit, place_of
from tankery.store.disk import locked

pages = Blueprint("teams", __name__)

SKILLS = [skill for skill in get_args(Skill) if skill != "leadership"]
OWN_FIGURES = {
    "speed_kmh": "Speed, km/h",
    "range_km": "Range, km",
    "armour/front": "Front armour, mm",
    "armour/side": "Side armour, mm",
    "armour/rear": "Rear armour, mm",
    "gun/ammo/AP": "Penetration with AP, mm",
}


@pages.get("/teams/")
def index() -> str:
    campaign = load_campaign(desk().root)
    return render_template("desk/teams.html", teams=campaign.teams, models=campaign.catalogue.models)


@pages.get("/team")
def team() -> str:
    """Its name is in the query, since a name may hold a slash."""
    campaign, side = _team()
    players = [side.player, *side.stand_ins, *(unit.player for unit in side.units)]
    return render_template(
        "desk/team.html",
        team=side,
        source=Source(CAMPAIGN_FILE),
        at=list(place_of(campaign, side)),
        places={unit.name: list(place_of(campaign, side, unit)) for unit in side.units},
        players=[name for name in dict.fromkeys(players) if name and name != BOT],
        models=campaign.catalogue.models,
        colours={"": "As it falls"} | {name: name.capitalize() for name in COLOURS},
        skills=SKILLS,
    )


@pages.post("/teams/add")
def add() -> Response:
    teams = typed_teams(load_campaign(desk().root).catalogue)
    notes = team_edits.add_team(desk().root, teams[0])
    return done(url_for(".team", team=teams[0].name), [note.message for note in notes])


@pages.post("/team/unit")
def add_unit() -> Response:
    unit = _typed_unit("unit", load_campaign(desk().root).catalogue)
    if unit is None:
        raise FieldError([("unit/name", "Give it a callsign.")])
    notes = team_edits.add_unit(desk().root, typed("team"), unit)
    return done(said=[f"{unit.name} has joined.", *(note.message for note in notes)])


@pages.post("/team/reserve")
def add_reserve() -> Response:
    team_edits.add_reserve(desk().root, typed("team"), required("name", "Give the reserve's name."))
    return done()


@pages.post("/team/crew")
def save_crew() -> Response:
    """A unit's own fields and its crew's, or the reserves'."""
    with locked(desk().root):
        campaign, side = _team()
        unit = find_unit(side, typed("unit")) if typed("unit") else None
        people = unit.crew if unit else side.reserves
        if typed("people") != digest(people):
            raise StaleError(
                "This crew was changed meanwhile. Nothing was saved, and the page is up to date."
            )
        wanted: dict[tuple[int, str], Any] = {}
        for place, person in enumerate(people):
            for key in ("name", *SKILLS):
                now = typed(f"crew/{place}/{key}")
                if now != str(getattr(person, key)):
                    wanted[place, key] = (now if key == "name" else as_number(now)) if now else None
            traits = [trait.strip() for trait in typed(f"crew/{place}/traits").split(",") if trait.strip()]
            if traits != list(person.traits):
                wanted[place, "traits"] = traits or None
        edits = [*form_edits(), *team_edits.crew_edits(campaign, side, unit, wanted)]
        notes = edit_file(desk().root, CAMPAIGN_FILE, edits)
    return done(said=["Saved." if edits else "Nothing was changed.", *(note.message for note in notes)])


@pages.post("/team/rename")
def rename() -> Response:
    name, unit = tidy(required("name", "Give the new name.")), typed("unit") or None
    try:
        team_edits.rename(desk().root, typed("team"), unit, name)
    except InputError as error:
        raise FieldError(("name", problem.message) for problem in error.problems) from None
    go = url_for(".team", team=typed("team") if unit else name)
    return done(go, ["Renamed. A match that has started keeps the old name."])


@pages.post("/team/remove")
def remove() -> Response:
    unit = typed("unit") or None
    team_edits.remove_from_roster(desk().root, typed("team"), unit)
    return done("" if unit else url_for(".index"), [f"{unit or typed('team')} is removed."])


@pages.post("/teams/vehicle")
def add_vehicle() -> Response:
    name = tidy(required("name", "Give the vehicle a name."))
    with locked(desk().root):
        if load_campaign(desk().root).catalogue.find(name):
            raise FieldError([("name", f'There is a vehicle "{name}" already. Choose another name.')])
        edits = [Edit(("vehicles", name), {"like": typed("like")}, field="name")]
        edits += [
            Edit(("vehicles", name, *key.split("/")), as_number(typed(key)), field=key)
            for key in OWN_FIGURES
            if typed(key)
        ]
        edit_file(desk().root, CAMPAIGN_FILE, edits)
    return done(url_for("lookups.vehicles", name=name), [f"{name} is in the catalogue."])


def _team() -> tuple[Campaign, RosterTeam]:
    campaign = load_campaign(desk().root)
    return campaign, campaign.team(typed("team"))


def typed_teams(catalogue: Catalogue) -> list[NewTeam]:
    """From the fields of the macro `new_team`. One that is left blank is passed over."""
    teams = []
    for key in _rows("team"):
        units = tuple(filter(None, (_typed_unit(row, catalogue) for row in _rows(f"{key}/unit"))))
        if typed(f"{key}/name") or typed(f"{key}/player") or units:
            name = tidy(required(f"{key}/name", "Give the team a name."))
            player = required(f"{key}/player", "Give the player's name on the forum, or bot.")
            if not units:
                raise FieldError([(f"{key}/unit/0/name", "Give the team at least one unit.")])
            refuse_namesakes(units)
            teams.append(NewTeam(name, player, units, f"{key}/name"))
    if not teams:
        raise FieldError([("team/0/name", "Give the team a name.")])
    refuse_namesakes(teams)
    return teams


def _rows(stem: str) -> list[str]:
    return [found[1] for key in request.form if (found := re.fullmatch(rf"({stem}/\d+)/name", key))]


def _typed_unit(key: str, catalogue: Catalogue) -> NewUnit | None:
    if not typed(f"{key}/name"):
        return None
    with beside(f"{key}/model"):
        model = catalogue.find(typed(f"{key}/model"))
        if model is None:
            raise InputError(catalogue.unknown(typed(f"{key}/model")))
    return NewUnit(tidy(typed(f"{key}/name")), model.name, model.locomotion == "foot", f"{key}/name")
