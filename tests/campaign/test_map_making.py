import pytest
from msgspec import structs

from tankery.campaign.map_maker import cut_off, generate_map
from tankery.campaign.map_writer import map_text, redrawn
from tankery.campaign.maps import load_map
from tankery.records import grid
from tankery.records.map import Map
from tests.operations.games import Game

WRITTEN = """\
# Our first map
format: 1
name: Fen   # for now
terrain: |   # north is up
  ..T.
  ....
  ~~..
# keep the mill
places: {the mill: B1, the rise: A2-D2}
heights: {the rise: 1}  # gentle
"""


def read(folder, text):
    (folder / "maps").mkdir(exist_ok=True)
    (folder / "maps/one.yaml").write_text(text, "utf-8", newline="")
    return load_map(folder, "one")


@pytest.mark.parametrize("size", [(10, 10), (11, 13), (16, 16), (17, 14), (10, 31), (30, 10)])
def test_a_generated_map_is_symmetric_and_connected(size):
    networkx = pytest.importorskip("networkx")
    for seed in "abcdef":
        board = generate_map(*size, seed)
        assert (board.columns, board.rows) == size
        assert "".join(board.terrain) == "".join(board.terrain)[::-1]
        heights = [board.height(tile) for tile in board.ground]
        assert heights == heights[::-1]
        zones = [tile in board.zones["north"] for tile in board.ground]
        assert zones[::-1] == [tile in board.zones["south"] for tile in board.ground]
        roads = networkx.grid_2d_graph(*size).subgraph(map(grid.xy, board.drivable))
        assert networkx.is_connected(roads)


def test_a_seed_gives_one_map_whose_zones_are_out_of_sight(tmp_path):
    board = generate_map(16, 16, "7", "Heath")
    assert board == generate_map(16, 16, "7", "Heath") != generate_map(16, 16, "8", "Heath")
    assert not any(board.sees(a, b) for a in board.zones["north"] for b in board.zones["south"])
    assert read(tmp_path, map_text(board)) == board


def test_ground_behind_water_is_cut_off():
    assert cut_off(Map((".~..", "~...", "...."))) == {"A1"}


def test_the_command_makes_a_map_that_a_match_can_use(tmp_path):
    game = Game(tmp_path / "league")
    game.run("map", "Long Heath", "--generate", "--size", "12x14", "--text")
    game.run("match", "new", "second", "--map", "long-heath", "--team", "Red", "--team", "Blue")
    game.run("start", "--match", "second")
    assert "already a map" in game.run("map", "long heath", "--generate", code=1).stderr
    assert "from 10x10" in game.run("map", "small", "--generate", "--size", "4x4", code=1).stderr


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_redrawing_keeps_comments_and_whatever_still_holds(tmp_path, end):
    written = WRITTEN.replace("\n", end)
    board = read(tmp_path, written)
    assert redrawn(written, "one.yaml", board) == written
    assert redrawn(written, "one.yaml", board.with_ground("A1", "building")) == written.replace(
        "..T.", "#.T."
    )
    wanted = structs.replace(board, terrain=("..T", "|X."), places={"ford": ("C2",)}, heights={"A2": 1})
    text = redrawn(written, "one.yaml", wanted)
    assert read(tmp_path, text) == wanted
    assert all(
        remark in text for remark in ("Our first", "for now", "north is up", "keep the mill", "gentle")
    )


def test_a_map_given_by_its_size_can_be_painted(tmp_path):
    wanted = Map((".T", ".."), "Two", zones={"north": ("A1",)})
    assert read(tmp_path, redrawn("format: 1\nsize: 2x2\n", "one.yaml", wanted)) == wanted
