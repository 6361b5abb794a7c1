"""Where a GM begins: making a campaign, copying an example, or opening one."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from flask import Blueprint, Response, jsonify, render_template, request, url_for

from tankery.campaign.bundled import bundled
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.load import load_settings
from tankery.campaign.paths import CAMPAIGN_FILE, find_root
from tankery.campaign.scaffold import BLANK, copy_example, examples, is_empty
from tankery.campaign.yaml_reader import read_text
from tankery.desk.desk import beside, desk, done, plainly, required, typed
from tankery.desk.intake import uploads
from tankery.desk.settings import PRESETS, engines, timezones
from tankery.desk.teams import typed_teams
from tankery.operations.folder.begin import begin_campaign, recent_campaigns, remember, restore_backup
from tankery.operations.folder.demo import open_first_turn
from tankery.operations.folder.editing import Edit, FieldError
from tankery.operations.folder.launcher import write_launcher
from tankery.records.problems import InputError
from tankery.text.names import slug

pages = Blueprint("begin", __name__)

_SETTINGS = ("name", "forum/thread", "forum/engine", "forum/timezone", "turn_length", "rules/preset")


@pages.get("/begin/")
def choose() -> str:
    near = sorted(file.parent for file in desk().home.glob(f"*/{CAMPAIGN_FILE}"))
    return render_template(
        "desk/begin.html",
        known={folder: _name_of(folder) for folder in (*recent_campaigns(), *near)},
        examples={name: _about(name) for name in sorted(examples(), key="demo".__ne__) if name != BLANK},
    )


@pages.get("/begin/new")
def form() -> str:
    return render_template(
        "desk/begin_new.html",
        engines=engines(),
        timezones=timezones(),
        presets=PRESETS,
        models=Catalogue().models,
        here=_is_meant_for_it(desk().home),
    )


@pages.post("/begin/new")
def make() -> Response:
    name = required("name", "Give the campaign a name.")
    gm = required("forum/gm", "Give your name on the forum, by which your reports are known.")
    settings = [Edit(tuple(key.split("/")), typed(key), field=key) for key in _SETTINGS if typed(key)]
    settings.append(Edit(("forum", "gm"), [gm], field="forum/gm"))
    teams = [] if typed("teams") == "later" else typed_teams(Catalogue())
    with beside("folder"):
        folder = _new_folder(name)
        begin_campaign(folder, settings, teams)
    return _opened(
        folder,
        url_for("setup.new" if len(teams) > 1 else "teams.index" if teams else "players.index"),
        made=True,
    )


@pages.post("/begin/learn")
def learn() -> Response:
    """Fills in the forum's fields from a saved page, or from the thread itself. It saves nothing."""
    from tankery.operations.online.learning import learn_forum, learn_from_page

    saved = uploads()
    with beside("file" if saved else "forum/thread"):
        if saved:
            forum, notes = learn_from_page(saved[0])
        else:
            forum, notes = learn_forum(required("forum/thread", "Give the thread's address first."))
    found = {
        "forum/engine": forum.engine,
        "forum/thread": forum.thread,
        "forum/gm": None if typed("forum/gm") else next(iter(forum.gm), None),
        "forum/timezone": None if notes else forum.timezone,  # the GM's own guess is the better one then
    }
    said = [f"It runs {engines()[forum.engine]}. Look over what is filled in.", *map(plainly, notes)]
    return jsonify(fill={name: value for name, value in found.items() if value}, said=said)


@pages.post("/begin/example")
def example() -> Response:
    folder = _new_folder(f"tankery {typed('example')}")
    copy_example(typed("example"), folder)
    if match := open_first_turn(folder):
        return _opened(folder, url_for("turns.orders", match=match), made=True)
    return _opened(folder, made=True)


@pages.post("/begin/backup")
def backup() -> Response:
    upload = request.files.get("backup")
    if upload is None or not upload.filename:
        raise FieldError([("backup", "Choose the backup's zip first.")])
    folder = _new_folder(f"{Path(upload.filename).stem.partition('-backup-')[0]} restored")
    with beside("backup"):
        restore_backup(upload.stream.read(), folder)
    return _opened(folder, made=True)


@pages.post("/begin/open")
def open_folder() -> Response:
    with beside("folder"):
        return _opened(
            find_root(typed_folder(required("folder", "Give the campaign's folder."), desk().home))
        )


def typed_folder(text: str, base: Path) -> Path:
    """Windows puts quotes round a path that is copied."""
    if "\0" in text:
        raise InputError("That is not the name of a folder.")
    return Path(os.path.realpath(base / os.path.expanduser(text.strip('"'))))  # noqa: PTH111 (never raises)


def _new_folder(name: str) -> Path:
    home = desk().home
    if typed("folder"):
        return typed_folder(typed("folder"), home)
    stem = slug(name)
    names = chain(
        [home] * _is_meant_for_it(home), [home / stem], (home / f"{stem}-{number}" for number in count(2))
    )
    return next(filter(is_empty, names))


def _is_meant_for_it(folder: Path) -> bool:
    """An empty folder is taken to have been made for the campaign, unless it is one that everybody has."""
    return is_empty(folder) and folder != Path.home() and folder.name not in ("Desktop", "Documents")


def _opened(root: Path, page: str = "", made: bool = False) -> Response:
    desk().open(root)
    remember(root)
    said = [f"The campaign is in the folder {root}."] * made
    with suppress(OSError):
        said += [f"Next time, double-click “{write_launcher(root).stem}” there."] if made else []
    return done(page or url_for("front.matches"), said)


def _name_of(root: Path) -> str:
    try:
        return load_settings(root).name
    except (InputError, OSError):
        return root.name


def _about(example: str) -> str:
    """The first line of its opening comment, without a sentence that leads on to commands."""
    first = read_text(bundled("campaigns") / example, CAMPAIGN_FILE).partition("\n")[0]
    return re.sub(r"\. [^.]*:$", "", first.lstrip("# ")).rstrip(".:") + "."
