"""A match's map, drawn again or as a preview."""

from pathlib import Path

from tankery.campaign.load import load_campaign, load_settings
from tankery.campaign.maps import load_map, map_file
from tankery.campaign.paths import inside
from tankery.operations.choose import choose_match
from tankery.operations.folder.naming import check_out
from tankery.operations.look.forecast import known_unit
from tankery.operations.look.show import shown_record, team_named
from tankery.operations.play.publish import font_of, private_caption, side_place
from tankery.records.base import Fixed
from tankery.records.events import Event
from tankery.records.problems import InputError
from tankery.records.state import State, View
from tankery.records.units import Unit
from tankery.rules.fog import foggy, record_for, view_of, whole
from tankery.store.current import read_current
from tankery.store.disk import locked, replace_file
from tankery.store.matches import turn_place
from tankery.text.names import slug

PREVIEW = "preview.png"


class Scene(Fixed, frozen=True):
    root: Path
    view: View
    file: Path  # a turn's own picture, if this is it, or else a preview
    events: tuple[Event, ...] = ()
    looker: Unit | None = None  # whose outlook is shaded
    caption: str | None = None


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
    return Scene(
        root,
        _view(record.state, side, reveal),
        file,
        record_for(record, team, reveal).events,
        caption=None if reveal else private_caption(record.state, team),
    )


def sight_scene(
    root: Path,
    unit: str,
    match: str | None = None,
    turn: int | None = None,
    *,
    side: str | None = None,
    everything: bool = False,
) -> Scene:
    """What a unit can reach, see and be seen from. Under fog, by default with what its own side knows."""
    if side is None and not everything:
        side = known_unit(find_scene(root, match, turn, everything=True).view, unit).team
    view = find_scene(root, match, turn, side=side, everything=everything).view
    looker = known_unit(view, unit)
    if looker.out or looker.carrier or looker.name in view.deploying:
        raise InputError(f"{looker.name} is not fighting on the map, so it has no sight to show.")
    file = choose_match(root, match).path(f"sight-{slug(looker.name)}.png")
    return Scene(root, view, file, looker=looker, caption=f"From {looker.name}, after turn {view.turn}")


def save_film(
    root: Path,
    out: Path | None = None,
    match: str | None = None,
    turn: int | None = None,
    *,
    side: str | None = None,
    everything: bool = False,
) -> Path:
    """Of one turn, or else of the whole match."""
    from tankery.render.map.film import MOST_FRAMES, Reel, draw_film

    folder = choose_match(root, match)
    last, reveal = shown_record(folder, turn, side)
    team, reveal = team_named(last.state, side), reveal or everything
    if not last.turn:
        raise InputError("Nothing has moved yet, so there is nothing to animate. Play a turn first.")
    if turn is None and last.turn >= MOST_FRAMES:
        raise InputError(
            f"A film holds at most {MOST_FRAMES - 1} turns. Name one, or use the archive's replay."
        )
    reels = []
    for record in [last] if turn else map(folder.record, range(1, last.turn + 1)):
        before = folder.before(record)
        shown = record_for(record, team, reveal)
        reels.append(
            Reel(_view(before, side, reveal) if before else None, shown, _view(record.state, side, reveal))
        )
    audience = "-all" if reveal and foggy(last.state) else f"-{slug(team)}" if team else ""
    out = out or folder.path(f"{f'turn-{turn}' if turn else 'match'}{audience}.gif")
    check_out(out, "film", ".gif")
    replace_file(out, draw_film(reels, font_of(root, load_settings(root))))
    return out


def draw_scene(scene: Scene) -> bytes:
    from tankery.render.map.picture import draw_map

    font = font_of(scene.root, load_settings(scene.root))
    return draw_map(scene.view, scene.events, looker=scene.looker, font=font, caption=scene.caption)


def save_map(scene: Scene, out: Path | None = None) -> Path:
    picture = draw_scene(scene)
    if out is None:
        with locked(scene.root):
            replace_file(scene.file, picture)
        return scene.file
    if out.is_dir():
        out /= f"{scene.view.match}-{scene.view.turn:03}.png"
    check_out(out)
    replace_file(out, picture)
    return out


def _view(state: State, side: str | None, everything: bool) -> View:
    return whole(state) if everything else view_of(state, team_named(state, side))
