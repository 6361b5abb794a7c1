"""A forum's settings, from one of its threads."""

from datetime import UTC

from tankery.forums.online.connect import Connections
from tankery.forums.stamps import Calendar
from tankery.records.campaign import Forum
from tankery.records.problems import Problem, note


def learn_forum(url: str) -> tuple[Forum, list[Problem]]:
    """Its `engine`, `timezone` and `thread`, with whoever opened the thread as `gm`, and what to check."""
    with Connections() as forums:
        site = forums.site(url)
        page = site.first_page().page
    calendar = Calendar(page, Forum(), str(site.address), None, None)
    notes = []
    name = page.zone or ("UTC" if calendar.zone == UTC else str(calendar.zone))
    if site.address.engine != "xenforo" and not calendar.zone_is_shown:
        notes.append(note("The forum does not show a guest its time zone. Choose that of your profile."))
    elif name.startswith("UTC") and name != "UTC":
        notes.append(note(f"The forum's clock is at {name} today. Choose your city, to follow summer time."))
    gm = tuple(filter(None, [page.entries[0].author]))
    return Forum(site.address.engine, name, gm, thread=str(site.address)), notes
