"""Making the campaign's maps."""

from pathlib import Path

from tankery.campaign.map_maker import generate_map
from tankery.campaign.map_writer import map_text
from tankery.campaign.paths import inside, map_names
from tankery.operations.folder.naming import file_name
from tankery.records.map import Map
from tankery.store.disk import locked, make_folder, replace_file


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
