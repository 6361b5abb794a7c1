"""Puts units, wrecks, crews on foot and last sightings on the map."""

from collections import defaultdict

from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map import counters
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import FAINT, INK, WHITE, Point, Shape, placed
from tankery.render.map.sheet import shortened
from tankery.rules.modules import hooks_for

_BADGE = "#ffe9a3"


def on_the_map(view: View) -> list[tuple[int, Unit]]:
    """The units that have a counter, with the numbers that the picture and the text map share."""
    numbered = enumerate(view.units, 1)
    standing = [(n, unit) for n, unit in numbered if unit.name not in view.deploying and unit.carrier is None]
    return [(number, unit) for number, unit in standing if unit.out != "removed"]


def badges(view: View, unit: Unit) -> list[str]:
    if unit.out:
        return []
    riders = sum(other.carrier == unit.name and not other.out for other in view.units)
    return [*hooks_for(view.rules).marks(view, unit).badges, *[f"carries {riders}"] * bool(riders)]


def add_units(scene: Scene) -> None:
    view, sheet = scene.view, scene.sheet
    # The fallen go first, since another unit may stand on their tile.
    units = sorted(on_the_map(view), key=lambda entry: entry[1].holds_tile)
    for _, unit in units:
        sheet.keep_clear(unit.at)
        if unit.flag:
            x, y = _flag_spot(unit)
            sheet.keep_clear(unit.at, (x - 12, y - 22, x + 22, y + 2))
    ghosts = view.last_seen()
    for seen in ghosts:
        scene.pieces.append(sheet.on(seen.at, counters.sighting(seen.facing, scene.liveries[seen.team])))
        scene.key["last seen here"] = counters.sighting("N", counters.NEUTRAL)
        sheet.keep_clear(seen.at)
    for _, unit in units:
        scene.pieces.append(sheet.on(unit.at, _piece(scene, unit), unit.name))
    _add_crews(scene)
    _add_names(scene, units)
    for number, unit in units:
        if words := ", ".join(badges(view, unit)):
            _add_label(scene, unit.at, words, _BADGE, f"{scene.writable(unit.name, f'#{number}')}: {words}")
    for seen in ghosts:
        name = scene.writable(seen.unit, "enemy")
        note = f"{name}: last seen on {seen.at}, turn {seen.turn}"
        _add_label(scene, seen.at, f"{shortened(name)}, turn {seen.turn}", "#ffffffd0", note)


def _named_above(unit: Unit) -> bool:
    """A name must not hide the nose, which shows the facing."""
    return unit.facing.startswith("S")


def _flag_spot(unit: Unit) -> Point:
    return 42, 20 if _named_above(unit) else -24


def _piece(scene: Scene, unit: Unit) -> tuple[Shape, ...]:
    livery = scene.liveries[unit.team]
    if unit.out:
        shapes = counters.wreck(unit.model, unit.facing, livery)
        scene.key["out of the fight"] = counters.CROSS
    else:
        marks = hooks_for(scene.view.rules).marks(scene.view, unit)
        shapes = counters.counter(
            unit.model, unit.facing, marks.turret, livery, unit.damage.turret != "blown off"
        )
        if marks.heading:
            shapes += counters.heading(marks.heading)
            scene.key["rolling this way"] = placed(counters.heading("N"), (0, 124), 2)
    if unit.damage.fire != "none":
        shapes += placed(counters.FIRE, (-30, -8))
        scene.key["on fire"] = placed(counters.FIRE, scale=1.7)
    if unit.flag:
        shapes += placed(counters.FLAG, _flag_spot(unit))
        scene.key["flag tank"] = placed(counters.FLAG, scale=1.8)
    return shapes


def _add_crews(scene: Scene) -> None:
    people: defaultdict[Tile, int] = defaultdict(int)
    for unit in scene.view.units:
        for person in unit.crew:
            if person.at and person.alive:
                people[person.at] += 1
    for tile, count in people.items():
        row = (placed(counters.ON_FOOT, (-42 + 13 * n, 24), 0.85) for n in range(min(count, 3)))
        scene.pieces.append(scene.sheet.on(tile, sum(row, ())))
        scene.key["crew outside"] = placed(counters.ON_FOOT, scale=2.2)


def _add_names(scene: Scene, units: list[tuple[int, Unit]]) -> None:
    """A squad is named once, and each of its men carries only the rest of his name, such as 3."""
    squads: defaultdict[str, list[Unit]] = defaultdict(list)
    others = []
    for number, unit in sorted(units, key=lambda entry: bool(entry[1].out)):
        rest = unit.name.removeprefix(f"{unit.squad} ")
        if unit.squad and rest != unit.name and len(rest) <= 2 and scene.sheet.lettering.can_write(unit.name):
            _add_tag(scene, unit, rest)
            squads[unit.squad].append(unit)
        else:
            others.append((number, unit))
    for number, unit in others:
        if not _add_name(scene, unit, unit.name):
            _add_tag(scene, unit, f"#{number}")
            stand_in = f"{scene.writable(unit.model.name, 'unit')} on {unit.at}"
            scene.notes.append(f"#{number} = {scene.writable(unit.name, stand_in)}")
    for squad, men in squads.items():
        if not any(_add_name(scene, man, squad) for man in men):
            scene.notes.append(f"{squad}: around {men[0].at}")


def _plate(scene: Scene, unit: Unit) -> str:
    return FAINT if unit.out else scene.liveries[unit.team].colour


def _add_name(scene: Scene, unit: Unit, name: str) -> bool:
    """Beside the counter, if there is room and the font has the letters."""
    sheet = scene.sheet
    writable = sheet.lettering.can_write(name)
    if label := writable and sheet.beside(
        unit.at, shortened(name), WHITE, _plate(scene, unit), _named_above(unit)
    ):
        scene.labels.append(label)
    return bool(label)


def _add_tag(scene: Scene, unit: Unit, text: str) -> None:
    """On the counter's own edge."""
    sheet, (x, y) = scene.sheet, scene.sheet.centre(unit.at)
    at = (x, y + sheet.tile * (-0.32 if _named_above(unit) else 0.32))
    scene.labels.append(sheet.centred(text, at, sheet.text_size, WHITE, _plate(scene, unit)))
    sheet.take(scene.labels[-1].box)


def _add_label(scene: Scene, tile: Tile, text: str, plate: str, note: str) -> None:
    if label := scene.sheet.beside(tile, text, INK, plate):
        scene.labels.append(label)
    else:
        scene.notes.append(note)
