"""A match's own page: reading its orders, and playing the turn."""

from contextlib import suppress

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tankery.campaign.load import load_settings
from tankery.desk.desk import StaleError, desk, done, stamp_of, turn_on_page, typed
from tankery.desk.sheet import as_seen, lay_out
from tankery.operations.choose import choose_match, in_play
from tankery.operations.clock import moment, shown, warn_if_past
from tankery.operations.look.show import team_named
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.orders import OrderSheet, order_sheet, with_warnings
from tankery.operations.play.players import players_of
from tankery.operations.play.publish import Played, font_of
from tankery.operations.play.tray import pages_on_tray, rearranging, tray_of
from tankery.operations.play.turn import TurnOptions, choose_deadline, play_turn
from tankery.operations.play.withdrawing import is_withdrawn
from tankery.records.problems import InputError
from tankery.render.map.picture import draw_map
from tankery.rules.fog import view_of, whole

pages = Blueprint("turns", __name__)


def sheet_of(turn: OpenTurn) -> OrderSheet:
    return with_warnings(order_sheet(turn, pages_on_tray(turn)))


@pages.get("/matches/<match>/")
def orders(match: str) -> ResponseReturnValue:
    root = desk().root
    folder = choose_match(root, match)
    if not folder.turns():
        return redirect(url_for("setup.page", match=folder.name))
    if not in_play(folder):
        return redirect(url_for("reports.report", match=folder.name, turn=folder.last_turn()))
    turn = open_turn(root, folder.name)
    shared = {
        "match": folder.name,
        "turn": turn,
        "stamp": stamp_of(turn),
        "tray": tray_of(turn),
        "players": players_of(turn.state),
        "is_withdrawn": is_withdrawn,
    }
    try:
        sheet = sheet_of(turn)
    except InputError as error:  # the GM must still be able to take the file at fault off the desk
        return render_template("desk/turn.html", sheet=None, layout=None, faults=error.problems, **shared)
    due = choose_deadline(sheet, None)
    return render_template(
        "desk/turn.html", sheet=sheet, layout=lay_out(sheet), seen=as_seen(sheet), due=due, **shared
    )


@pages.get("/matches/<match>/orders.png")
def orders_map(match: str) -> Response:
    """The orders as read, drawn on everything or on what one side knows."""
    turn = open_turn(desk().root, match)
    side = team_named(turn.state, request.args.get("side"))
    own = {unit.name for unit in turn.state.units if side in (None, unit.team)}
    picture = draw_map(
        view_of(turn.state, side) if side else whole(turn.state),
        orders=[order for order in sheet_of(turn).orders if order.unit in own],
        font=font_of(desk().root, turn.settings),
        caption=f"Orders for turn {turn.number}",
    )
    return Response(picture, mimetype="image/png")


@pages.post("/matches/<match>/resolve")
def resolve(match: str) -> Response:
    options = TurnOptions(
        force=bool(typed("force")),
        salt=typed("salt") or None,
        story=typed("story"),
        next_deadline=typed("deadline") or None,
    )
    with turn_on_page(match) as turn:
        if typed("seen") != as_seen(sheet_of(turn)):
            raise StaleError(
                "The orders have changed since this page was drawn. Nothing was played. "
                "Look over them as they are now, then resolve the turn."
            )
        given = pages_on_tray(turn)
        played = play_turn(desk().root, given, match, options, expect=turn.current.digest)
        if given.inputs and not given.supplement:
            with suppress(OSError), rearranging(turn) as tray:  # the turn is played, whatever the disk says
                tray.played = played.record.revision
    return done(_report_of(played), warn_if_past(played.record.state.deadline, played.settings))


@pages.post("/when")
def when() -> Response:
    """How a time that the GM is typing reads."""
    settings = load_settings(desk().root)
    deadline = moment(typed("text"), settings)
    return jsonify(
        text=shown(deadline, settings) + ", which has passed" * bool(warn_if_past(deadline, settings))
    )


def _report_of(played: Played) -> str:
    return url_for("reports.report", match=played.record.state.match, turn=played.record.turn)
