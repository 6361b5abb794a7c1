"""Adding, replacing and taking out the entries of a GM's own rules, in whichever file has them."""

from pathlib import Path
from typing import Any, NamedTuple

from tankery.campaign.convert import At
from tankery.campaign.document import Document, written_key
from tankery.campaign.editor import append_item, remove, set_value
from tankery.campaign.load import load_campaign
from tankery.campaign.opening import match_file, opening_state
from tankery.campaign.own.glossary import Elsewhere, Glossary
from tankery.campaign.own.layers import BY_NAME, places_in
from tankery.campaign.own.vetting import glossary_of
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.operations.choose import choose_match
from tankery.operations.folder.editing import Edit, rewrite, written
from tankery.records.effects import unnamed
from tankery.records.problems import Problem
from tankery.store.current import STATE, read_current
from tankery.text.names import fold

EVENTS = "match events"  # beside the keys under `rules`


class Book(NamedTuple):
    """The rules that apply somewhere, and the file in which they are changed."""

    file: str
    glossary: Glossary
    title: str
    in_play: bool = False
    fired: tuple[str, ...] = ()


def book_of(root: Path, match: str | None) -> Book:
    """A match that has started is changed in its state file, where each change is a ruling."""
    campaign = load_campaign(root)
    if match is None:
        teams = [team.name for team in campaign.teams]
        units = [unit.name for team in campaign.teams for unit in team.units]
        glossary = Glossary(
            campaign.rules, campaign.catalogue, campaign.teams, teams, units, elsewhere=Elsewhere(root)
        )
        return Book(CAMPAIGN_FILE, glossary, campaign.settings.name)
    folder = choose_match(root, match)
    started = bool(folder.turns())
    state = read_current(folder).state if started else opening_state(campaign, folder.name)
    file = folder.file(STATE) if started else match_file(folder.name)
    return Book(
        file, glossary_of(state, campaign.catalogue, campaign.teams), state.name, started, state.fired
    )


def _path(key: str) -> At:
    return ("events",) if key == EVENTS else ("rules", key)


def places_of(document: Document, key: str, name: str) -> list[At]:
    """Where this file has the entry. Several modifiers may share a name."""
    at = _path(key)
    if key in BY_NAME:
        found = written_key(document.keys(*at), name)
        return [(*at, found)] if found else []
    places = enumerate(places_in(document, at), 1)
    return [
        place for n, place in places if fold(written(document, *place, "name") or unnamed(n)) == fold(name)
    ]


def put_entry(
    root: Path, file: str, version: str, key: str, name: str, entry: Any, more: dict[At, Any] | None = None
) -> list[Problem]:
    """In place of any of that name. `more` are other values that go with it."""
    at = _path(key)

    def change(text: str) -> str:
        places = places_of(Document(text, file), key, name) if name else []
        for place in reversed(places[1:]):
            text = remove(text, place, file)
        if key in BY_NAME:
            text = set_value(text, places[0] if places else (*at, name), entry, file)
        else:
            named = {"name": name, **entry} if name else entry
            text = set_value(text, places[0], named, file) if places else append_item(text, at, named, file)
        for path, value in (more or {}).items():
            text = set_value(text, path, value, file)
        return text

    return rewrite(root, file, change, version=version, edits=[Edit(at, entry, field="entry")])


def drop_entry(root: Path, file: str, version: str, key: str, name: str) -> None:
    """The file's own entry is deleted, and one that it inherits is turned off."""

    def change(text: str) -> str:
        places = places_of(Document(text, file), key, name)
        for place in reversed(places):
            text = remove(text, place, file)
        return text if places else append_item(text, ("rules", "off"), name, file)

    rewrite(root, file, change, version=version, edits=[Edit(_path(key), None, field="entry")])


def turned_off(document: Document) -> list[str]:
    names = written(document, "rules", "off") or []
    return [names] if isinstance(names, str) else list(names)


def turn_on(root: Path, file: str, version: str, name: str) -> None:
    def change(text: str) -> str:
        rest = [other for other in turned_off(Document(text, file)) if other != name]
        return set_value(text, ("rules", "off"), rest, file) if rest else remove(text, ("rules", "off"), file)

    rewrite(root, file, change, version=version)
