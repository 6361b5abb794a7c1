"""Making and painting the campaign's maps, and placing units on them."""

from itertools import combinations, islice, product
from pathlib import Path

from msgspec import structs

from tankery.campaign.bundled import bundled
from tankery.campaign.document import Document
from tankery.campaign.editor import remove, set_value
from tankery.campaign.load import load_campaign
from tankery.campaign.map_maker import cut_off, generate_map
from tankery.campaign.map_writer import map_text, redrawn
from tankery.campaign.maps import load_map, map_file
from tankery.campaign.opening import match_file, opening_state
from tankery.campaign.paths import inside, map_names
from tankery.campaign.scaffold import examples
from tankery.campaign.yaml_reader import plain
from tankery.operations.folder.editing import rewrite
from tankery.operations.folder.naming import file_name
from tankery.records import grid, limits
from tankery.records.grid import Facing, Tile
from tankery.records.ground import BY_SYMBOL
from tankery.records.map import Map
from tankery.records.problems import InputError, Problem, note
from tankery.store.current import STATE
from tankery.store.disk import locked, make_folder, rename, replace_file
from tankery.store.matches import MatchFolder, match_folders
from tankery.text.names import find

_MOST_LINES = 5000  # of sight, between two zones


def add_generated_map(root: Path, name: str, columns: int, rows: int, seed: str) -> str:
    remark = f"Generated at {columns}x{rows}, the same from either end. Change it as you like."
    return add_map(root, name, generate_map(columns, rows, seed, name), remark)


def add_map(root: Path, name: str, board: Map, remark: str = "") -> str:
    """Returns the name of its file, by which a match calls for it."""
    with locked(root):
        stem = file_name(name, "map", map_names(root))
        make_folder(inside(root, "maps"))
        replace_file(inside(root, "maps", f"{stem}.yaml"), map_text(board, remark).encode())
    return stem


def shipped_maps() -> dict[str, Map]:
    """Those of the example campaigns, by name."""
    folders = [bundled("campaigns") / example for example in examples()]
    boards = [load_map(folder, stem) for folder in folders for stem in map_names(folder)]
    return {board.name: board for board in boards}


def resized(board: Map, columns: int, rows: int) -> Map:
    """Cut off, or filled out with open ground, at the east and the south. Empty areas go."""
    if not (0 < columns <= limits.COLUMNS and 0 < rows <= limits.ROWS):
        raise InputError(f"A map is at most {limits.COLUMNS} columns by {limits.ROWS} rows.")
    lines = [*board.terrain, *[""] * rows][:rows]
    bare = Map(tuple(line[:columns].ljust(columns, ".") for line in lines), board.name)
    if not BY_SYMBOL.keys() >= set("".join(bare.terrain)):
        raise InputError("That map has a kind of ground that tankery does not know.")

    def within(areas: dict[str, tuple[Tile, ...]]) -> dict[str, tuple[Tile, ...]]:
        kept = {name: tuple(filter(set(tiles).__contains__, bare.ground)) for name, tiles in areas.items()}
        return {name: tiles for name, tiles in kept.items() if tiles}

    return structs.replace(
        bare,
        places=within(board.places),
        zones=within(board.zones),
        heights={tile: board.heights[tile] for tile in bare.ground if tile in board.heights},
        floors={tile: board.floors[tile] for tile in bare.ground if tile in board.floors},
        mines={tile: board.mines[tile] for tile in bare.ground if tile in board.mines},
    )


def repaint_map(root: Path, name: str, board: Map, version: str) -> None:
    """Only if its file is still that `version`."""
    file = map_file(root, name)
    rewrite(root, file, lambda text: redrawn(text, file, board), version=version)


def delete_map(root: Path, name: str) -> None:
    """Its file is kept under another ending."""
    with locked(root):
        file = inside(root, map_file(root, name))
        for folder in match_folders(root):
            node = Document.open(root, match_file(folder.name)).node("map")
            if node and find(str(plain(node)).removesuffix(".yaml"), [file.stem]):
                raise InputError(f'The match "{folder.name}" uses this map, so it stays.')
        rename(file, file.with_suffix(".deleted"))


def map_warnings(board: Map) -> list[Problem]:
    """What a GM would want to know before a match is played on it."""
    found = []
    if stranded := sorted(cut_off(board), key=grid.xy):
        some = ", ".join(stranded[:6]) + (" and more" if len(stranded) > 6 else "")
        found.append(f"Tanks cannot drive to {some} from the rest of the map.")
    if len(board.zones) < 2:
        found.append("It has fewer than two zones, so teams will start along its edges.")
    for (one, ours), (other, theirs) in combinations(board.zones.items(), 2):
        lines = islice(product(ours, theirs), _MOST_LINES)
        if line := next((line for line in lines if board.sees(*line)), None):
            found.append(f"The zones {one} and {other} see each other, as from {line[0]} to {line[1]}.")
    return list(map(note, found))


def place_unit(folder: MatchFolder, name: str, tile: Tile | None, facing: Facing, version: str) -> None:
    """With no tile, its player places it by post. Once the match has started, this is a ruling."""
    started, file = bool(folder.turns()), units_file(folder)

    def change(text: str) -> str:
        path = ["units", name]
        if not started:
            text, key = _with_entry(folder, text, name)
            path = ["deploy", key]
        for field, value in (("at", tile), ("facing", facing)):
            text = (
                set_value(text, [*path, field], value, file) if tile else remove(text, [*path, field], file)
            )
        return text

    rewrite(folder.root, file, change, version=version)


def units_file(folder: MatchFolder) -> str:
    """The one that says where the units are."""
    return folder.file(STATE) if folder.turns() else match_file(folder.name)


def _with_entry(folder: MatchFolder, text: str, name: str) -> tuple[str, str]:
    """And its key under `deploy`. The first entry for a team must not leave the others out of the match."""
    file = match_file(folder.name)
    state, document = opening_state(load_campaign(folder.root), folder.name, text), Document(text, file)
    keys, unit = document.keys("deploy"), state.unit(name)
    if unit is None:
        raise InputError(f'There is no unit "{name}" in this match.')
    mates = [other for other in state.units if other.team == unit.team]
    if not any(find(word, keys) for one in mates for word in (one.name, one.squad or one.name, *one.aliases)):
        text = set_value(text, ["teams"], [team.name for team in state.teams], file)
        for mate in mates:
            text = set_value(text, ["deploy", mate.name], {}, file)
    return text, next(filter(None, (find(word, keys) for word in (name, *unit.aliases))), name)
