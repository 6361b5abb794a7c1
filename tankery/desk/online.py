"""What goes online: fetching the thread, posting the report, tending, logging in and out."""

from collections.abc import Sequence
from contextlib import suppress

from flask import Blueprint, Response, jsonify, render_template, request, url_for

from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import beside, desk, done, plainly, required, settings, turn_on_page, typed
from tankery.desk.files import Source
from tankery.operations.choose import choose_match
from tankery.operations.online.threads import required_thread, thread_of
from tankery.records.problems import InputError, Problem
from tankery.records.turn import Record
from tankery.store.sent import SENT, read_journal

pages = Blueprint("online", __name__)


@pages.app_template_global()
def thread_address(match: str | None = None) -> str | None:
    with suppress(InputError):  # the page must still open
        return thread_of(settings(), choose_match(desk().root, match) if match else None)
    return None


@pages.app_template_global()
def is_posted(match: str, record: Record, parts: int = 1) -> bool | None:
    """Whether so many parts of a report have been seen in the thread. None if the GM posts all by hand."""
    from tankery.operations.online.letters import key_of

    folder = choose_match(desk().root, match)
    sent = read_journal(folder.root, folder.file(SENT)).sent
    if not any("/report/" in key for key in sent):
        return None
    last = sent.get(f"{key_of(record, 'report')}/{parts}")
    return last is not None and last.state in ("sent", "by hand")


@pages.post("/matches/<match>/fetch")
def fetch(match: str) -> Response:
    from tankery.operations.online.fetch import fetch_for_tray, put_fetched

    with turn_on_page(match) as turn:
        pass  # a slow forum must not hold the campaign's lock
    inputs = fetch_for_tray(turn)
    with turn_on_page(match) as turn:
        faults = put_fetched(turn, inputs)
    return done(url_for("turns.orders", match=match), ["The thread has been fetched."], faults)


@pages.post("/matches/<match>/post")
def post(match: str) -> Response:
    from tankery.operations.online.outbox import Delivery
    from tankery.operations.online.posting import post_turn

    deliveries: list[Delivery] = []
    problems = post_turn(desk().root, match, deliveries.append, expect=typed("digest") or "none")
    return _delivered(deliveries, problems)


@pages.post("/post")
def post_shown() -> Response:
    """The guide, a table, a reminder: the words that the page showed, and no others."""
    from tankery.operations.online.outbox import Delivery
    from tankery.operations.online.posting import post_notice

    deliveries: list[Delivery] = []
    texts = [text.replace("\r\n", "\n") for text in request.form.getlist("part")]
    match, what = typed("match") or None, f"“{typed('what')}”"
    problems = post_notice(desk().root, match, what, texts, deliveries.append)
    return _delivered(deliveries, problems)


def _delivered(deliveries: Sequence[object], problems: list[Problem]) -> Response:
    said = list(map(str, deliveries)) or ([] if problems else ["The forum has it all already."])
    return done(said=said, problems=problems)


@pages.get("/tending")
def tending() -> str:
    return render_template("desk/tending.html", source=Source(CAMPAIGN_FILE))


@pages.post("/tending")
def visit() -> Response:
    """One visit for every match. The page asks again after `wait` seconds, if there is a wait."""
    from tankery.forums.online.connect import Connections
    from tankery.operations.online.outbox import Delivery
    from tankery.operations.online.tending import as_error, pause_after, tend

    sent: list[Delivery] = []
    with Connections() as forums:
        visits = list(tend(forums, desk().root, None, sent.append, dry_run=bool(typed("trial"))))
    pause, failures = pause_after(visits, min(abs(request.form.get("failures", 0, int)), 99))
    said: list[object] = [*sent] if visits else ["No match is in play."]
    for one in visits:
        said += [f"{one.match}: {as_error(one) or one.news}", *one.problems, *one.waiting]
    return jsonify(said=list(map(plainly, said)), wait=pause and pause.total_seconds(), failures=failures)


@pages.post("/login")
def log_in() -> Response:
    from tankery.operations.online import posting

    thread, user = required_thread(settings()), required("user", "Give your name on the forum.")
    with beside("password"):
        name = posting.log_in(thread, user, request.form.get("password", ""))
    return done(said=[f"You are logged in as {name}."])


@pages.post("/logout")
def log_out() -> Response:
    from tankery.operations.online import posting

    return done(said=[posting.log_out(required_thread(settings()))])
