"""The GM's rulings for the open turn: making each kind, and withdrawing it."""

import re

from flask import Blueprint, Response, abort, request, url_for

from tankery.archive.press import digest
from tankery.desk.desk import StaleError, beside, desk, done, required, turn_on_page, typed
from tankery.operations.play import rulings
from tankery.operations.play.ending import end_match
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.withdrawing import withdraw_ruling
from tankery.text.names import unaccented

pages = Blueprint("rulings", __name__)


@pages.post("/matches/<match>/rule/<kind>")
def rule(match: str, kind: str) -> Response:
    root, text, why = desk().root, typed("text"), typed("why") or None
    with turn_on_page(match) as turn:
        if kind == "order":
            text = _addressed(text, typed("unit"), turn)
        if kind not in ("roll", "player") and [(one.kind, one.text) for one in turn.rulings[-1:]] == [
            (kind, text)
        ]:
            return done()  # a second click
        match kind:
            case "order":
                said = [f"Read as {reading}" for reading in rulings.rule_order(root, text, match, why)[1]]
            case "admit" | "ignore":
                post = rulings.rule_post(root, kind, text, match, why).text
                said = [f"Post {post} is {'admitted' if kind == 'admit' else 'ignored'}"]
            case "deadline":
                said = [f"The deadline is now {rulings.rule_deadline(root, text, match, why).text}"]
            case "roll":
                with beside("text"):
                    roll = rulings.rule_roll(root, text, match, why)
                said = [f"{roll.text} came to {roll.after}"]
            case "player":
                player = required("player", "Give the new player's forum name, or bot.")
                new = rulings.replace_player(root, text, player, match, why)
                said = [f"{new.after} takes over {'from ' * (new.text == new.before)}{text}"]
            case "secret":
                promise = rulings.replace_secret(root, match, why).after
                said = [f"Post the new commitment in the thread now, before the deadline: `{promise}`"]
            case _:
                abort(404)
    return done(said=[f"{'. '.join(said)}. The report will print this ruling."])


def _addressed(text: str, unit: str, turn: OpenTurn) -> str:
    """What is typed beside a unit is for that unit, unless it begins by saying whom it is for."""
    names = [name for one in turn.state.units for name in (one.name, *one.aliases, one.squad) if name]
    named = any(re.match(rf"{re.escape(unaccented(name))}(?!\w)", unaccented(text)) for name in names)
    to_all = re.match(r"(?i)(all|both|everyone|everybody)( \w+)?\s*:", text)
    return text if named or to_all or not unit else f"{unit}: {text}"


@pages.post("/matches/<match>/withdraw")
def withdraw(match: str) -> Response:
    with turn_on_page(match) as turn:
        if typed("rulings") != digest(turn.rulings):
            raise StaleError("The rulings have changed since this page was drawn. None was withdrawn.")
        ruling = withdraw_ruling(desk().root, request.form.get("number", 0, int), match)
    if ruling.kind == "roll":
        return done(said=["The roll is withdrawn. The report still prints it, since no roll is ever hidden."])
    return done(said=["The ruling is withdrawn."])


@pages.post("/matches/<match>/end")
def end(match: str) -> Response:
    outcome, _, winner = required("outcome", "Say who has won.").partition(":")
    with turn_on_page(match):
        played = end_match(desk().root, match, winner if outcome == "won" else None, typed("why") or None)
    return done(url_for("reports.report", match=match, turn=played.record.turn))


@pages.post("/matches/<match>/restore")
def restore(match: str) -> Response:
    _, aside = rulings.restore_state(desk().root, match)
    kept = f" The edited file is kept as {aside.name}." if aside else ""
    return done(said=[f"The match is as the last turn left it.{kept}"])
