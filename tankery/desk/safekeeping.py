"""Keeping a campaign safe and honest: checks, backups, the archive and the launcher."""

from pathlib import Path

from flask import Blueprint, Response, redirect, render_template, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from tankery.campaign.paths import inside, listed
from tankery.desk.begin import typed_folder
from tankery.desk.desk import beside, desk, done, required, typed
from tankery.desk.intake import uploads
from tankery.forums.inputs import Input
from tankery.operations.audit.findings import Audit
from tankery.operations.audit.pages import verify_files
from tankery.operations.audit.records import verify_campaign
from tankery.operations.clock import now
from tankery.operations.folder.backup import back_up
from tankery.operations.folder.check import check_campaign
from tankery.operations.folder.launcher import desktop, write_launcher
from tankery.operations.look import publishing
from tankery.records.problems import InputError
from tankery.text.english import count_of

pages = Blueprint("safekeeping", __name__)


@pages.get("/safekeeping/")
def index() -> str:
    zips = [file for file in listed(desk().root, "backups") if file.suffix == ".zip"]
    return render_template(
        "desk/safekeeping.html",
        backups=sorted(zips, key=lambda file: file.stat().st_mtime, reverse=True)[:6],
        desktop=desktop(),
    )


@pages.get("/safekeeping/check")
def check() -> str:
    problems = check_campaign(desk().root)
    faults = sum(problem.blocking for problem in problems)
    verdict = f"{count_of(faults, 'fault')} to mend." if faults else "No faults."
    return render_template("desk/findings.html", title="The files", verdict=verdict, problems=problems)


@pages.get("/safekeeping/verify")
def verify() -> str:
    audit = verify_campaign(desk().root, None)
    verdict = f"{_verdict(audit)} Turns replayed: {audit.replayed}."
    return render_template(
        "desk/findings.html", title="The records and the dice", verdict=verdict, problems=audit.problems
    )


@pages.post("/safekeeping/verify")
def verify_posted() -> Response:
    given = uploads() + [Input("Pasted text", typed("text").encode(), now())] * bool(typed("text"))
    if not given:
        raise InputError("Paste two reports in a row, or choose the saved pages that have them.")
    audit = verify_files(given)
    if not audit.sound:
        raise InputError(audit.problems)
    return done(said=[_verdict(audit), *audit.problems])


def _verdict(audit: Audit) -> str:
    found = "No fault found." if audit.sound else "The check failed."
    return f"{found} Turns checked: {audit.turns}. Rolls checked: {audit.rolls}."


@pages.post("/safekeeping/backup")
def backup() -> Response:
    with beside("folder"):
        out = typed_folder(typed("folder"), desk().root) if typed("folder") else None
        if out and not out.is_dir():
            raise InputError(f'There is no folder "{out}". Is its disk plugged in?')
        made = back_up(desk().root, out, public=bool(typed("public")))
    return done(said=[f"Saved as {made.path}.", *made.notes])


@pages.get("/safekeeping/backups/<name>")
def download(name: str) -> Response:
    return send_from_directory(inside(desk().root, "backups"), name, as_attachment=True)


@pages.get("/archive")
def archive() -> ResponseReturnValue:
    """To look at, in a temporary folder."""
    publishing.write_archive(desk().root, Path(desk().archive.name), force=True)
    return redirect(url_for("archived", file="index.html"))


@pages.post("/safekeeping/archive")
def write_archive() -> Response:
    with beside("folder"):
        built = publishing.write_archive(
            desk().root, typed_folder(required("folder", "Name a folder."), desk().root), bool(typed("force"))
        )
    files = f"{count_of(built.files, 'file')}, of which {built.changed} changed"
    return done(
        said=[f"The archive is in {built.front_page.parent}: {files}. Upload that folder to publish it."]
    )


@pages.post("/safekeeping/launcher")
def launcher() -> Response:
    folder = desktop() if typed("where") == "desktop" else None
    return done(said=[f"Double-click {write_launcher(folder or desk().root)} to open the desk."])
