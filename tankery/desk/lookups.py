"""Pages to look things up on, or to copy a post from. Only the page of a match's units changes anything."""

from typing import Any, get_args, get_type_hints

from flask import Blueprint, render_template, request

from tankery.analysis.what_if import LONGEST_RANGE, WhatIf
from tankery.archive.log import Filters, index_post, search_log
from tankery.desk.desk import desk, typed
from tankery.desk.files import Source
from tankery.desk.reports import parts_of
from tankery.desk.teams import OWN_FIGURES
from tankery.operations.choose import choose_with_history
from tankery.operations.folder.catalogue import catalogue_of
from tankery.operations.look.forecast import chances
from tankery.operations.look.guide import guide_posts
from tankery.operations.look.maps import find_scene
from tankery.operations.look.show import match_status
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.tray import pages_on_tray
from tankery.operations.play.turn import TurnOptions, play_turn
from tankery.records.grid import FACINGS, parse_facing, parse_tile
from tankery.records.models import Side
from tankery.records.problems import InputError
from tankery.records.units import STAGES, Damage, Out
from tankery.render import data_sheets
from tankery.seasons.sheets import Sheet
from tankery.store.current import STATE

pages = Blueprint("lookups", __name__)

_MOST_ENTRIES = 500


def _post(title: str, hint: str, posts: list[str], section: str = "") -> str:
    return render_template("desk/post.html", title=title, hint=hint, section=section, parts=parts_of(posts))


@pages.get("/guide")
def guide() -> str:
    hint = "Post it once, with the opening report. It tells the players how to write orders."
    return _post("The players' guide", hint, guide_posts(desk().root, typed("match") or None), "Matches")


@pages.get("/index")
def index() -> str:
    root = desk().root
    posts = index_post(root, choose_with_history(root, None), typed("url") or None)
    return _post("An index of the campaign", "For the thread's first post: each turn in a line.", posts)


@pages.get("/matches/<match>/rehearsal")
def rehearsal(match: str) -> str:
    pages = pages_on_tray(open_turn(desk().root, match))
    played = play_turn(desk().root, pages, match, TurnOptions(force=True, dry_run=True))
    return render_template(
        "desk/rehearsal.html", match=match, record=played.record, parts=parts_of(played.report)
    )


@pages.get("/matches/<match>/units")
def units(match: str) -> str:
    status = match_status(desk().root, match)
    return render_template(
        "desk/units.html",
        match=status.turn.folder.name,
        turn=status.turn,
        source=Source(status.turn.folder.file(STATE)),
        facings={facing: facing for facing in FACINGS},
        fates={"": "In the fight"} | {fate: fate.capitalize() for fate in get_args(Out)},
        damage={part: _states_of(part) for part in ("turret", "gun", "tracks", "fuel", "fire")},
        stages={str(number): words.capitalize() for number, words in enumerate(STAGES) if words},
    )


def _states_of(part: str) -> dict[str, str]:
    return {
        state: state.capitalize().replace("Ok", "Sound") for state in get_args(get_type_hints(Damage)[part])
    }


@pages.get("/history")
def history() -> str:
    folders = choose_with_history(desk().root, typed("match") or None)
    turn = request.args.get("turn", None, int)
    filters = Filters(None if turn is None else (turn, turn), unit=typed("unit") or None, text=typed("text"))
    try:
        entries, problems = search_log(desk().root, folders, filters, typed("side") or None), []
    except InputError as error:
        entries, problems = [], error.problems
    return render_template(
        "desk/history.html",
        matches=[folder.name for folder in choose_with_history(desk().root, None)],
        entries=entries[-_MOST_ENTRIES:],
        more=max(len(entries) - _MOST_ENTRIES, 0),
        problems=problems,
    )


@pages.get("/vehicles")
def vehicles() -> str:
    catalogue, rules = catalogue_of(desk().root)
    rows = [tuple(data_sheets.table_row(model, rules)) for model in catalogue.models]
    chosen = catalogue.find(typed("name"))
    return render_template(
        "desk/vehicles.html",
        sheet=Sheet("Vehicles", data_sheets.HEADINGS, list(rows)),
        own_figures=OWN_FIGURES,
        chosen=chosen,
        figures=data_sheets.data_sheet(chosen, rules) if chosen else [],
    )


@pages.get("/odds")
def odds() -> str:
    """Between two units of the match in the query, or else two vehicles."""
    root, match = desk().root, typed("match") or None
    if match:
        names = [unit.name for unit in find_scene(root, match, everything=True).view.units]
    else:
        names = [model.name for model in catalogue_of(root)[0].models]
    found, problems = None, []
    try:
        if typed("shooter") and typed("target"):
            found = chances(root, typed("shooter"), typed("target"), _what_if(), match)
    except InputError as error:
        problems = error.problems
    shared = {"match": match, "names": names, "sides": get_args(Side), "facings": FACINGS}
    shared["sums"] = data_sheets.shot_sums(found.aim) if found else []
    return render_template("desk/odds.html", found=found, problems=problems, longest=LONGEST_RANGE, **shared)


def _what_if() -> WhatIf:
    ifs: dict[str, Any] = {name: bool(typed(name)) for name in ("moving", "on_the_move", "indirect")}
    for name in filter(typed, ("start", "at")):
        ifs[name] = parse_tile(typed(name))
        if ifs[name] is None:
            raise InputError(f'"{typed(name)}" is no tile. Give one such as E5.')
    for name, least, most in (("range", 1, LONGEST_RANGE), ("gunnery", 0, 20)):
        number = request.args.get(name, None, int)
        ifs[name] = None if number is None else min(max(number, least), most)
    ifs["armour"] = typed("armour") if typed("armour") in get_args(Side) else None
    return WhatIf(facing=parse_facing(typed("facing")), ammo=typed("ammo") or None, **ifs)
