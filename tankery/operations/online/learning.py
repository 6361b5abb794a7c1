"""A forum's settings, from one of its threads."""

from datetime import UTC
from typing import cast, get_args

from tankery.forums.inputs import Input
from tankery.forums.online.connect import Connections
from tankery.forums.page import Page
from tankery.forums.read import without_markup
from tankery.forums.stamps import Calendar
from tankery.records.campaign import Engine, Forum
from tankery.records.problems import Problem, fault, note


def learn_forum(url: str) -> tuple[Forum, list[Problem]]:
    """Its `engine`, `timezone` and `thread`, with whoever opened the thread as `gm`, and what to check."""
    with Connections() as forums:
        site = forums.site(url)
        page = site.first_page().page
    return _shown_by(page, site.address.engine, str(site.address))


def learn_from_page(given: Input) -> tuple[Forum, list[Problem]]:
    """The same from a saved page, which need not say where it came from."""
    page = next(iter(without_markup(given, Forum(), ()).pages), None)
    if page is None or page.engine not in get_args(Engine):
        raise fault("This is no forum's page. Open the thread, and save it with Ctrl+S.", given.name)
    return _shown_by(page, cast(Engine, page.engine), None)


def _shown_by(page: Page, engine: Engine, thread: str | None) -> tuple[Forum, list[Problem]]:
    calendar = Calendar(page, Forum(), thread or "", None, None)
    notes = []
    name = page.zone or ("UTC" if calendar.zone == UTC else str(calendar.zone))
    if engine != "xenforo" and not calendar.zone_is_shown:
        notes.append(note("The page does not show its time zone. Choose that of your forum profile."))
    elif name.startswith("UTC") and name != "UTC":
        notes.append(note(f"The forum's clock is at {name} today. Choose your city, to follow summer time."))
    first = page.entries[0]
    gm = (first.author,) if first.author and (thread or page.number == 1 or first.number == 0) else ()
    return Forum(engine, name, gm, thread=thread), notes
