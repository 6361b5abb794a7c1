"""The desk's buttons that go online: fetching the thread, posting the report, logging in and out."""

from flask import Blueprint, Response, request, url_for

from tankery.desk.desk import beside, desk, done, required, settings, turn_on_page, typed
from tankery.operations.choose import choose_match
from tankery.operations.online.threads import required_thread, thread_of

pages = Blueprint("online", __name__)


@pages.app_template_global()
def thread_address(match: str) -> str | None:
    return thread_of(settings(), choose_match(desk().root, match))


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
    said = list(map(str, deliveries)) or ([] if problems else ["The forum has it all already."])
    return done(said=said, problems=problems)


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
