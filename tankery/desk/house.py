"""The GM's own rules and events by form, and stunts and effects for the open turn."""

from typing import Any, get_args

from flask import Blueprint, Response, abort, render_template, request, url_for
from msgspec import to_builtins

from tankery.campaign.convert import At
from tankery.campaign.yaml_writer import flow
from tankery.desk import rule_forms as forms
from tankery.desk.desk import desk, done, required, turn_on_page, typed
from tankery.desk.files import Source, as_number
from tankery.desk.rule_forms import Plain
from tankery.operations.folder.editing import FieldError
from tankery.operations.folder.own_rules import (
    EVENTS,
    Book,
    book_of,
    drop_entry,
    places_of,
    put_entry,
    turn_on,
    turned_off,
)
from tankery.operations.play import stunts
from tankery.operations.play.open_turn import OpenTurn
from tankery.records.conditions import Moment
from tankery.records.effects import Cost
from tankery.records.house import Location
from tankery.text.rule_words import Entry, event_words, own_rules

pages = Blueprint("house", __name__)

# The title of each kind of entry, and what one is called.
KINDS = {
    EVENTS: ("This match's events", "an event"),
    "actions": ("Actions", "an action"),
    "modifiers": ("Modifiers", "a modifier"),
    "statuses": ("Statuses", "a status"),
    "traits": ("Traits", "a trait"),
    "weather": ("Weather", "a kind of weather"),
    "results": ("Results of damage", "a result"),
    "events": ("Events of every match", "an event"),
}
_QUALITIES = ("statuses", "traits", "weather")


@pages.app_context_processor
def _for_forms() -> dict[str, Any]:
    return {"rule_forms": forms, "skills": stunts.SKILLS, "suggestions_for": _suggestions_for}


def _suggestions_for(turn: OpenTurn) -> dict[str, list[str]]:
    return forms.suggestions(stunts.glossary_for(turn))


def _book() -> Book:
    return book_of(desk().root, typed("match") or None)


def _entries(book: Book, key: str, name: str) -> list[Any]:
    entries = book.glossary.events if key == EVENTS else getattr(book.glossary.rules, key)
    if isinstance(entries, dict):
        return [to_builtins(entries[name])] if name in entries else []
    return [to_builtins(entry) for entry in entries if entry.name == name]


@pages.get("/rules/")
def listing() -> str:
    book = _book()
    source, glossary = Source(book.file), book.glossary
    listed = {section.key: section.entries for section in own_rules(glossary.rules)}
    listed[EVENTS] = [
        Entry(one.name, "Secret. " * one.secret + event_words(one, telling=True)) for one in glossary.events
    ]
    return render_template(
        "desk/rules.html",
        match=typed("match") or None,
        book=book,
        source=source,
        kinds={key: words for key, words in KINDS.items() if key != EVENTS or glossary.board},
        listed=listed,
        is_own=lambda key, name: bool(places_of(source.document, key, name)),
        off=turned_off(source.document),
    )


@pages.get("/rules/entry")
def entry() -> str:
    book, key, name = _book(), _kind(), typed("name")
    return render_template(
        "desk/rule.html",
        match=typed("match") or None,
        book=book,
        source=Source(book.file),
        key=key,
        called=KINDS[key][1],
        name=name,
        values=_fields(key, _entries(book, key, name)),
        suggestions=forms.suggestions(book.glossary),
        locations=get_args(Location),
    )


def _kind() -> str:
    return typed("key") if typed("key") in KINDS else abort(404)


def _fields(key: str, entries: list[Any]) -> Plain | None:
    """What the form shows at first, or None for an entry that says more than the form can."""
    first = entries[0] if entries else {}
    values: Plain = {"do": first} if key == "results" else dict(first)
    parts: list[Any] = [forms.condition_rows(values.get("when") or values.get("until") or {})]
    modifiers = entries if key == "modifiers" else values.get("modifiers", ())
    shown = [one | {"when": forms.condition_rows(one.get("when", {}))} for one in modifiers]
    parts += [forms.outcome_fields(list(values.get("do") or ())), *(one["when"] for one in shown)]
    if (
        None in parts
        or (key == "modifiers" and len(entries) > 1)
        or any(one.get("name") for one in values.get("modifiers", ()))
    ):
        return None
    return values | {"when": parts[0], "outcome": parts[1], "modifiers": shown}


@pages.post("/rules/entry")
def save() -> Response:
    book, key = _book(), _kind()
    name = typed("name") if key == EVENTS else required("name", "Give it a name. Reports call it that.")
    tables: dict[At, Any] = {}
    if key == "results" and typed("location") in get_args(Location):
        table = list(getattr(book.glossary.rules.tables, typed("location")))
        table[min(max(request.form.get("severity", 1, int), 1), 6) - 1] = name
        tables["rules", "tables", typed("location")] = table
    notes = put_entry(desk().root, book.file, typed("version"), key, name, _written(book, key, name), tables)
    said = "Saved. The next report prints the change." if book.in_play else "Saved."
    return done(
        url_for("house.listing", match=typed("match") or None), [said, *(note.message for note in notes)]
    )


def _written(book: Book, key: str, name: str) -> Any:
    if key == "modifiers":
        return _modifier("modifier/0")
    if key in _QUALITIES:
        modifiers = [_modifier(row) for row in forms.rows("modifier") if typed(f"{row}/add")]
        quality = {"modifiers": modifiers, **_given("sight_range", "about")}
        quality |= {"stops": request.form.getlist("stops"), "until": forms.form_condition("when")}
        return {field: value for field, value in quality.items() if value}
    do = forms.form_outcome()
    if not do:
        raise FieldError([("do/0/verb", "Choose what happens.")])
    if key == "results":
        return do
    if key == "actions":
        words = [text.strip() for text in typed("words").split(",") if text.strip()]
        entry = {"words": words, **_given("costs", "uses", "target", "phase", "about")}
    else:
        entry = {flag: bool(typed(flag)) for flag in ("secret", "repeat")} | _given("phase")
        entry["seal"] = next((old.get("seal") for old in _entries(book, key, name)), None)
    entry |= {"when": forms.form_condition("when"), "do": do}
    return {field: value for field, value in entry.items() if value}


def _given(*names: str) -> Plain:
    return {name: as_number(typed(name)) for name in names if typed(name)}


def _modifier(row: str) -> Plain:
    add = required(f"{row}/add", "Give a number, such as 2 or -1.")
    modifier = {"roll": typed(f"{row}/roll"), "add": as_number(add.removeprefix("+"))}
    more = {"of": typed(f"{row}/of"), "when": forms.form_condition(f"{row}/when")}
    return modifier | {key: value for key, value in more.items() if value}


@pages.post("/rules/drop")
def drop() -> Response:
    drop_entry(desk().root, _book().file, typed("version"), _kind(), typed("name"))
    return done(said=[f'"{typed("name")}" is no longer among these rules.'])


@pages.post("/rules/restore")
def restore() -> Response:
    turn_on(desk().root, _book().file, typed("version"), typed("name"))
    return done(said=[f'"{typed("name")}" is on again.'])


@pages.post("/matches/<match>/stunt")
def stunt(match: str) -> Response:
    answer = None
    if typed("answer") != "refuse":
        tested = typed("answer") == "test"
        answer = stunts.Answer(
            skill=typed("skill") if tested else None,
            difficulty=typed("difficulty"),
            passed=_outcome("do"),
            failed=_outcome("fail") if tested else stunts.Outcome(),
            target=typed("target") or None,
            costs=_choice("costs", get_args(Cost)),
            moment=_choice("moment", get_args(Moment)),
        )
    unit = required("unit", "Say which unit tries it.")
    asked = required("request", "Say what it is to try.")
    with turn_on_page(match):
        why, post = typed("why") or None, typed("post") or None
        ruling, notes = stunts.rule_stunt(desk().root, unit, asked, answer, match, why, post)
    return done(said=[f"{ruling.text}.", *(note.message for note in notes)])


@pages.post("/matches/<match>/effect")
def effect(match: str) -> Response:
    outcome, moment = _outcome("do"), _choice("moment", get_args(Moment))
    with turn_on_page(match):
        ruling, notes = stunts.rule_effect(desk().root, outcome, moment, match, typed("why") or None)
    return done(said=[f"When the turn is played: {ruling.text}.", *(note.message for note in notes)])


def _outcome(prefix: str) -> stunts.Outcome:
    return stunts.Outcome(typed(f"{prefix}-says"), flow(forms.form_effects(prefix)))


def _choice(name: str, choices: tuple[Any, ...]) -> Any:
    return typed(name) if typed(name) in choices else abort(400)
