"""The campaign's maps and their painter, the board on which units are dragged, and "Is it fair?"."""

import os
from typing import Any, TypeVar

import msgspec
from flask import Blueprint, Response, jsonify, render_template, url_for
from markupsafe import Markup

from tankery.campaign.map_maker import generate_map
from tankery.campaign.maps import load_map, map_file, read_map_file
from tankery.campaign.paths import map_names
from tankery.desk.desk import beside, desk, done, required, typed
from tankery.operations.choose import choose_match
from tankery.operations.folder import maps
from tankery.operations.folder.editing import text_of, version_of
from tankery.operations.look.fairness import Trial, carry_on, equal_forces
from tankery.operations.look.forecast import as_it_stands
from tankery.records.grid import Facing, Tile
from tankery.records.ground import GROUNDS
from tankery.records.map import Map
from tankery.records.problems import InputError
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map.scene import lay_out
from tankery.render.map.sheet import MARGIN
from tankery.render.map.svg import BrowserFont, ground_svg, scene_svg, swatch_svg
from tankery.render.map.terrain import ground_shapes
from tankery.rules.fog import whole
from tankery.store.matches import MatchFolder

T = TypeVar("T")
pages = Blueprint("maps", __name__)

_USUAL_GROUND = ".=T#~,Rtbh"
_MOST_AT_A_TIME = 100


class _Placing(msgspec.Struct):
    unit: str
    at: Tile | None
    facing: Facing


@pages.get("/maps/")
def listing() -> str:
    boards = {name: read_map_file(desk().root, name)[0] for name in map_names(desk().root)}
    return render_template("desk/maps.html", boards=boards, shipped=maps.shipped_maps())


@pages.post("/maps/")
def new() -> Response:
    root, name = desk().root, required("name", "Give the map a name.")
    kind, _, source = typed("start").partition(":")
    if kind in ("blank", "generated"):
        with beside("columns"):
            size = _number("columns"), _number("rows")
            board = generate_map(*size, _seed()) if kind == "generated" else maps.resized(Map(()), *size)
    else:
        board = load_map(root, source) if kind == "own" else maps.shipped_maps()[source]
    with beside("name"):
        stem = maps.add_map(root, name, msgspec.structs.replace(board, name=name))
    return done(go=url_for("maps.painter", name=stem))


@pages.get("/maps/<name>/picture.svg")
def picture(name: str) -> Response:
    board = read_map_file(desk().root, name)[0] or Map((".",))
    return Response(_drawn(_bare(board))["svg"], mimetype="image/svg+xml")


@pages.get("/maps/<name>/")
def painter(name: str) -> str:
    grounds = [
        (ground, Markup(swatch_svg(ground_shapes(ground.name))), ground.symbol in _USUAL_GROUND)
        for ground in GROUNDS
    ]
    file = map_file(desk().root, name)
    return render_template("desk/painter.html", name=name, file=file, grounds=grounds, data=_painted(name))


@pages.post("/maps/<name>/paint")
def paint(name: str) -> Response:
    """Each stroke is saved, so that nothing is left in the tab alone."""
    board = _sent("map", Map)
    size = _number("columns"), _number("rows")
    board = generate_map(*size, _seed(), board.name) if typed("generate") else maps.resized(board, *size)
    maps.repaint_map(desk().root, name, board, typed("version"))
    return jsonify(_painted(name))


@pages.post("/maps/<name>/sight")
def sight(name: str) -> Response:
    board, start = load_map(desk().root, name), typed("tile")
    return jsonify(hidden=[tile for tile in board.ground if start in board and not board.sees(start, tile)])


@pages.post("/maps/<name>/delete")
def delete(name: str) -> Response:
    maps.delete_map(desk().root, name)
    return done(go=url_for("maps.listing"), said=["The map is deleted."])


@pages.get("/matches/<match>/board")
def board(match: str) -> str:
    folder = choose_match(desk().root, match)
    state = as_it_stands(folder)
    return render_template(
        "desk/board.html", match=folder.name, state=state, started=bool(folder.turns()), data=_placed(folder)
    )


@pages.post("/matches/<match>/board")
def place(match: str) -> Response:
    folder = choose_match(desk().root, match)
    if typed("placing"):
        placing = _sent("placing", _Placing)
        maps.place_unit(folder, placing.unit, placing.at, placing.facing, typed("version"))
    return jsonify(_placed(folder, typed("looker")))


@pages.post("/fairness")
def fairness() -> Response:
    root = desk().root
    state = (
        equal_forces(root, typed("map")) if typed("map") else as_it_stands(choose_match(root, typed("match")))
    )
    trial = carry_on(state, _sent("trial", Trial), max(1, min(_number("matches"), _MOST_AT_A_TIME)))
    return jsonify(trial=msgspec.to_builtins(trial), verdict=trial.verdict)


def _painted(name: str) -> dict[str, Any]:
    root = desk().root
    # The version before the map: a change between the two is then refused, not overwritten.
    version, board = version_of(text_of(root, map_file(root, name))), load_map(root, name)
    notes = [problem.message for problem in maps.map_warnings(board)]
    # As text, since Flask would sort the zones, whose order says which team has which.
    return _drawn(_bare(board)) | {
        "map": msgspec.json.encode(board).decode(),
        "version": version,
        "notes": notes,
    }


def _placed(folder: MatchFolder, looker: str = "") -> dict[str, Any]:
    version, view = version_of(text_of(folder.root, maps.units_file(folder))), whole(as_it_stands(folder))
    units = {unit.name: unit for unit in view.units if not unit.carrier}
    placings = [
        _Placing(name, None if name in view.deploying else unit.at, unit.facing)
        for name, unit in units.items()
    ]
    shaded = None if looker in view.deploying else units.get(looker)
    return _drawn(view, shaded) | {"units": msgspec.to_builtins(placings), "version": version}


def _bare(board: Map) -> View:
    return View("", board.name, board, [], [])


def _drawn(view: View, looker: Unit | None = None) -> dict[str, Any]:
    scene = lay_out(view, BrowserFont(), looker=looker)
    return {
        "svg": ground_svg(view.map, scene_svg(scene)),
        "grid": f"{view.map.columns} {view.map.rows} {scene.sheet.tile} {MARGIN}",
        "legend": [(text, swatch_svg(shapes) if shapes else "") for text, shapes in scene.legend()],
    }


def _seed() -> str:
    return typed("seed") or os.urandom(4).hex()


def _number(name: str) -> int:
    if not (typed(name).isascii() and typed(name).isdecimal() and len(typed(name)) < 9):
        raise InputError(f"Give the {name} as a whole number.")
    return int(typed(name))


def _sent(name: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(typed(name), type=kind)
    except msgspec.DecodeError as trouble:
        raise InputError(f"The page sent something that makes no sense ({trouble}). Reload it.") from None
