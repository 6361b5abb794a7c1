"""Who sits where: the people that a GM names, and default crew in the seats that are left."""

from collections.abc import Sequence
from typing import get_args

from tankery.campaign.convert import At
from tankery.campaign.crew_names import NameBook
from tankery.campaign.document import Document
from tankery.campaign.entries import CrewEntry
from tankery.campaign.naming import tidy
from tankery.campaign.scalars import quoted
from tankery.records.house import Rules
from tankery.records.models import Model
from tankery.records.units import Person, Skill
from tankery.text.names import find, nearest, slug

SOLDIER, RESERVE = "soldier", "reserve"
_POSTS = ("commander", "gunner", "driver", "loader", "radio operator", "second loader", "mechanic")
_SMALL_CREWS = {1: ("driver",), 2: ("gunner", "driver")}
_TRADES: dict[str, tuple[Skill, ...]] = {
    "commander": ("engineering",),
    "gunner": ("gunnery",),
    "driver": ("driving",),
    "loader": ("medicine",),
    "mechanic": ("engineering",),
}


def posts_of(model: Model) -> list[str]:
    if model.locomotion == "foot":
        return [SOLDIER]
    hands = [f"hand {number}" for number in range(len(_POSTS) + 1, model.crew + 1)]
    return list(_SMALL_CREWS.get(model.crew) or (*_POSTS[: model.crew], *hands))


def trades_of(post: str, model: Model | None) -> tuple[Skill, ...]:
    if model and model.crew == 1:
        medic = model.soldier and model.soldier.medic
        return ("driving", "gunnery", "medicine") if medic else ("driving", "gunnery")
    return _TRADES.get(post, ())


def person(
    entry: CrewEntry, person_id: str, name: str, post: str, rules: Rules, model: Model | None
) -> Person:
    """Good at the post's own trade and middling at the rest, but for the skills that the entry gives."""
    trades = trades_of(post, model)
    found = Person(entry.id or person_id, name, post, traits=entry.traits)
    for skill in get_args(Skill):
        if (rank := getattr(entry, skill)) is not None:
            setattr(found, skill, rank)
        elif skill != "leadership":
            setattr(found, skill, rules.trade_skill if skill in trades else rules.other_skill)
    return found


def crew_of(
    unit_id: str,
    unit: str,
    model: Model,
    seats: Sequence[tuple[str, CrewEntry]],
    rules: Rules,
    book: NameBook,
) -> list[Person]:
    """Default crew have their unit and post for an id, which a change of vehicle keeps."""
    crew = []
    for post, entry in seats:
        person_id = f"{unit_id}.{slug(post)}"
        name = tidy(entry.name or "") or (unit if post == SOLDIER else book.name_for(entry.id or person_id))
        crew.append(person(entry, person_id, name, post, rules, model))
    return crew


def default_seats(model: Model) -> list[tuple[str, CrewEntry]]:
    return [(post, CrewEntry()) for post in posts_of(model)]


def seat(
    document: Document, at: At, model: Model, entries: Sequence[CrewEntry]
) -> list[tuple[str, CrewEntry]]:
    """Those with a post take it, and the rest fill the free seats in order."""
    posts = posts_of(model)
    if len(entries) > len(posts):
        advice = "Move the others to the team's reserves."
        document.fault(at, f"{len(entries)} crew are listed, and a {model.name} has {len(posts)}. {advice}")
        return default_seats(model)
    seated: dict[str, CrewEntry] = {}
    for index, entry in enumerate(entries):
        if entry.post:
            post = posts[0] if len(posts) == 1 else known_post(document, (*at, index, "post"), entry.post)
            if post in seated:
                document.fault((*at, index, "post"), f"This crew already has a {post}. One person, one post.")
            seated[post] = entry
    # A post that this vehicle does not have takes the place of the last spare hand.
    for post in [post for post in seated if post not in posts]:
        spare = [old for old in posts if old not in (*seated, "gunner", "driver")]
        if not spare:
            document.fault(at, f"A {model.name} has no seat for a {post}. Its posts are: {', '.join(posts)}.")
            return default_seats(model)
        posts[posts.index(spare[-1])] = post
    unposted = iter(entry for entry in entries if not entry.post)
    return [(post, seated.get(post) or next(unposted, CrewEntry())) for post in posts]


def known_post(document: Document, at: At, written: str) -> str:
    """Any title will do for a spare hand, but a misspelt gunner or driver would never fire or drive."""
    if post := find(written, _POSTS):
        return post
    if guess := nearest(written, _POSTS):
        document.fault(at, f'There is no post {quoted(written)}. Did you mean "{guess}"?')
    return guess or tidy(written).lower()
