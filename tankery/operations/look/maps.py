"""A match's map, drawn again or as a preview."""

from pathlib import Path
from typing import Any

from tankery.campaign.load import load_campaign, load_settings
from tankery.campaign.maps import load_map, map_file
from tankery.campaign.paths import inside
from tankery.operations.choose import choose_match
from tankery.operations.folder.naming import check_picture_name
from tankery.operations.look.show import shown_record, team_named
from tankery.operations.play.publish import draw, side_place
from tankery.records.base import Fixed
from tankery.records.state import State, View
from tankery.rules.fog import foggy, record_for, view_of, whole
from tankery.store.current import read_current
from tankery.store.disk import locked, replace_file
from tankery.store.matches import turn_place

PREVIEW = "preview.png"


class Scene(Fixed, frozen=True):
    root: Path
    view: View
    file: Path  # a turn's own picture, if this is it, or else a preview
    events: tuple[dict[str, Any], ...] = ()


def bare_map(root: Path, name: str) -> Scene:
    """One of the campaign's maps, with its zones and no units."""
    stem = Path(map_file(root, name)).stem
    board = load_map(root, stem)
    return Scene(root, View(stem, board.name or stem, board, [], []), inside(root, "maps", f"{stem}.png"))


def find_scene(
    root: Path,
    match: str | None = None,
    turn: int | None = None,
    *,
    side: str | None = None,
    everything: bool = False,
) -> Scene:
    """With no turn named: the match as it stands, with the GM's edits, or as it would open."""
    folder = choose_match(root, match)
    if not folder.turns() and not turn:
        from tankery.campaign.opening import opening_state

        opening = opening_state(load_campaign(root), folder.name)
        return Scene(root, _view(opening, side, side is None), folder.path(PREVIEW))
    if turn is None and (current := read_current(folder)).edits:
        return Scene(root, _view(current.state, side, everything), folder.path(PREVIEW))
    record, reveal = shown_record(folder, turn, side)
    hidden = foggy(record.state)
    team, reveal = team_named(record.state, side), reveal or everything
    own = f"{turn_place(record.turn)}/{side_place(team if hidden else None)}map.png"
    file = folder.path(PREVIEW if hidden and reveal else own)
    return Scene(root, _view(record.state, side, reveal), file, record_for(record, team, reveal).events)


def draw_scene(scene: Scene) -> bytes:
    return draw(scene.root, load_settings(scene.root), scene.view, scene.events)


def save_map(scene: Scene, out: Path | None = None) -> Path:
    picture = draw_scene(scene)
    if out is None:
        with locked(scene.root):
            replace_file(scene.file, picture)
        return scene.file
    if out.is_dir():
        out /= f"{scene.view.match}-{scene.view.turn:03}.png"
    check_picture_name(out)
    replace_file(out, picture)
    return out


def _view(state: State, side: str | None, everything: bool) -> View:
    return whole(state) if everything else view_of(state, team_named(state, side))
