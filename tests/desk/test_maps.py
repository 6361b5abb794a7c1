import json

import pytest

from tankery.campaign.maps import load_map
from tankery.operations.look.fairness import Trial
from tankery.records.grid import xy
from tests.desk.desks import Visitor, in_thread, press
from tests.operations.games import MATCH, Game

FEN = "# Ours\nformat: 1\nname: Fen\nsize: 8x8  \nzones: {south: A8-H8, north: A1-H1}  # in order\n"


@pytest.fixture
def league(tmp_path):
    game = Game(tmp_path / "league")
    (game.root / "maps").mkdir()
    (game.root / "maps/fen.yaml").write_text(FEN, "utf-8")
    return game


def point(tab, tile):
    """The map is eight tiles of 56 with a margin of 22."""
    box = tab.locator("#canvas > svg > rect").first.bounding_box()
    x, y = ((22 + 56 * (n + 0.5)) * box["width"] / 492 for n in xy(tile))
    tab.mouse.move(box["x"] + x, box["y"] + y)


def drag(tab, start, end):
    point(tab, start)
    tab.mouse.down()
    point(tab, end)
    with tab.expect_response(lambda response: response.request.method == "POST"):
        tab.mouse.up()
    tab.wait_for_selector("#canvas:not([aria-busy=true])")


def type_keys(tab, *keys):
    with tab.expect_response(lambda response: response.request.method == "POST"):
        for key in keys:
            tab.keyboard.press(key)
    tab.wait_for_selector("#canvas:not([aria-busy=true])")


@pytest.mark.parametrize(
    ("start", "size"),
    [("blank", (12, 11)), ("generated", (12, 11)), ("own:fen", (8, 8)), ("shipped:Three Farms", (15, 15))],
)
def test_a_new_map(league, start, size):
    gm = Visitor(league.root)
    answer = gm.submit("maps/", "Make it", name="Long Heath", start=start, columns="12", rows="11")
    board = load_map(league.root, "long-heath")
    assert ((board.columns, board.rows), board.name) == (size, "Long Heath")
    assert gm.client.get(answer["go"]).status_code == 200
    assert gm.again(name="long heath")["fields"] == ["name"]
    assert gm.again(name="Vast", start="blank", columns="53")["fields"] == ["columns"]


def test_a_stroke_never_overwrites_a_change_made_in_an_editor(league):
    gm = Visitor(league.root)
    drawn = json.loads(gm.look("maps/fen/").css_first("#canvas").attributes["data-drawn"])
    (league.root / "maps/fen.yaml").write_text(FEN + "heights: {B2: 1}\n", "utf-8")
    answer = gm.send("paint", "maps/fen/", map=drawn["map"], columns=9, rows=9, version=drawn["version"])
    assert "changed meanwhile" in answer["problems"][0]
    assert load_map(league.root, "fen").heights == {"B2": 1}


def test_a_map_in_use_is_not_deleted(league):
    gm = Visitor(league.root)
    (league.match / "match.yaml").write_text(MATCH.replace("{size: 8x8}", "fen"), "utf-8")
    assert "uses this map" in gm.submit("maps/fen/", "Delete it")["problems"][0]
    (league.match / "match.yaml").write_text(MATCH, "utf-8")
    gm.again()
    assert gm.texts(".thumb", "maps/") == []


@pytest.mark.parametrize(
    ("trial", "verdict"),
    [
        (Trial(400, 4000, 0, {"a": 204, "b": 196}), "Fair"),
        (Trial(400, 4000, 0, {"a": 120, "b": 280}), "Not fair: b wins 70%"),
        (Trial(10, 100, 0, {"a": 7, "b": 3}), "a is ahead"),
        (Trial(400, 500, 300, {"a": 200, "b": 200}), "Most matches are over at once"),
        (Trial(400, 9000, 0, {"a": 20, "b": 20}), "Most matches end with no winner"),
    ],
)
def test_the_verdict_on_a_trial(trial, verdict):
    assert trial.verdict.startswith(verdict)


def test_painting_with_mouse_and_keyboard(league, tab):
    with in_thread(league.root, tab) as address:
        tab.goto(f"{address}maps/fen/")
        tab.get_by_text("see each other").wait_for()
        drag(tab, "A4", "H4")
        assert load_map(league.root, "fen").terrain[3] == "TTTTTTTT"
        assert not tab.get_by_text("see each other").is_visible()
        type_keys(tab, "ArrowDown", "Space")
        assert load_map(league.root, "fen").terrain[4] == ".......T"
        type_keys(tab, "Control+z")
        assert load_map(league.root, "fen").terrain[4] == "........"

        tab.get_by_label("Places").check()
        tab.get_by_label("The place's name").fill("<b>the mill")
        tab.get_by_label("Fill a rectangle").check()
        drag(tab, "B2", "C3")
        tab.get_by_label("Heights").check()
        tab.get_by_label("Mirror the ground").check()
        drag(tab, "A2", "A2")
        board = load_map(league.root, "fen")
        assert (board.places, board.heights) == (
            {"<b>the mill": ("B2", "C2", "B3", "C3")},
            {"A2": 1, "H7": 1},
        )
        text = (league.root / "maps/fen.yaml").read_text("utf-8")
        assert "# Ours" in text and "{south: A8-H8, north: A1-H1}  # in order" in text

        tab.get_by_label("Sight", exact=True).check()
        drag(tab, "D1", "D1")
        tab.locator("#canvas .dim").nth(31).wait_for()  # the four rows behind the trees
        press(tab, "Let the bots play it")
        tab.get_by_text("south wins").first.wait_for()
        press(tab, "Stop")
        assert tab.locator("#fairness progress").is_hidden()


def test_units_are_dragged_before_the_start_and_after_it(league, tab):
    (league.match / "match.yaml").write_text("format: 1\nmap: fen\nteams: [Red, Blue]\n", "utf-8")
    with in_thread(league.root, tab) as address:
        tab.goto(f"{address}matches/quarry/board")
        with tab.expect_response("**/board"):
            tab.select_option("[name=unit]", "Robin")
        tab.wait_for_selector("#canvas[aria-busy=false]")
        drag(tab, "C6", "C6")
        drag(tab, "C6", "E5")
        type_keys(tab, "r")
        opened = {unit["name"]: (unit["at"], unit["facing"]) for unit in league.json("start")["units"]}
        assert (list(opened), opened["Robin"]) == (["Robin", "Rook", "Bison"], ("E5", "NE"))
        tab.reload()
        drag(tab, "E5", "F5")
        assert league.tiles()["Robin"] == "F5"
        type_keys(tab, "Control+z")
        assert league.tiles()["Robin"] == "E5"
