import hashlib
import json
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tankery.records.grid import xy
from tests.archive.league import ODD_TANK
from tests.browser import PHONE, watched
from tests.operations.games import CAMPAIGN, Game, run
from tests.operations.games import MATCH as QUARRY

MATCH = "matches/quarry"


def visit(page, site, name):
    page.goto(f"{site.as_uri()}/{name}")


def click_tile(page, tile):
    """The map is six tiles of 56 with a margin of 22, centred in its box."""
    box = page.locator("svg.map image").bounding_box()
    x, y = ((22 + 56 * (n + 0.5)) * box["width"] / 380 for n in xy(tile))
    page.locator("svg.map image").click(position={"x": x, "y": y}, force=True)


def test_each_kind_of_page_loads_cleanly_and_fits_a_phone(chromium, played):
    names = sorted(name for name in played.published() if name.endswith(".html"))
    one_of_each = {name if name.count("/") != 1 else name.split("/")[0]: name for name in names}
    with watched(chromium, viewport=PHONE, color_scheme="dark") as page:
        for name in one_of_each.values():
            visit(page, played.site, name)
            page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name


def test_without_javascript_the_replay_leads_to_each_turn(chromium, played):
    with watched(chromium, java_script_enabled=False) as page:
        visit(page, played.site, f"{MATCH}/replay.html")
        assert not page.locator("#play").is_visible()
        page.get_by_role("link", name="Turn 2").click()
        assert page.locator("svg.map [data-unit]").count() == 3
        assert page.get_by_text("a misread post").is_visible()


def test_the_replay_follows_links_keys_and_clicks(tab, played):
    visit(tab, played.site, f"{MATCH}/replay.html#turn-1")
    tab.get_by_text("Turn 1 of 3").wait_for()
    click_tile(tab, "B3")
    assert "B3" in tab.inner_text("#facts")
    assert "Bison at range 3" in tab.inner_text("#facts")
    assert tab.locator(".shading .dim").count() > 0
    tab.keyboard.press("ArrowRight")
    tab.get_by_text("Turn 2 of 3").wait_for()
    assert (tab.url.endswith("#turn-2"), "A2" in tab.inner_text("#facts")) == (True, True)
    click_tile(tab, "C1")
    assert tab.input_value("#unit") == ODD_TANK
    tab.keyboard.press("Space")
    tab.get_by_text("Turn 3 of 3").wait_for()
    assert tab.inner_text("#play") == "Play"


def test_three_clicks_make_an_order_that_the_reader_understands(tab, played):
    visit(tab, played.site, f"{MATCH}/planner.html")
    tab.get_by_text("Click one of your units").wait_for()
    for tile in ("A6", "C6", "A2"):
        click_tile(tab, tile)
    assert "range 4" in tab.inner_text("#targets tr:has(:checked)")
    tab.get_by_label("When to fire").select_option(label="only within 5 tiles")
    tab.get_by_role("button", name="Copy").click()
    tab.get_by_text("Copied.").wait_for()
    files = played.messages(bert=tab.input_value("textarea"))
    order = next(one for one in played.json("orders", *files, code=None)["orders"] if one["unit"] == "Bison")
    # Bison has no turret, and would arrive facing east.
    assert (order["to"], order["face"], order["targets"]) == ("C6", "N", ["Robin"])
    assert order["only_if"] == [{"range": {"max": 5}}]


def test_search_ignores_accents_and_finds_turns(tab, played):
    visit(tab, played.site, "search.html?q=zoe")
    assert "<img src=x>" in tab.inner_text("#results li a")
    tab.fill("#q", "as meant")
    tab.get_by_role("link", name="The fen, turn 2").click()
    assert tab.url.endswith("turn-2.html")


def test_the_chosen_theme_lasts(tab, played):
    def background():
        return tab.evaluate("getComputedStyle(document.body).backgroundColor")

    visit(tab, played.site, "index.html")
    light = background()
    tab.click("#theme")
    tab.reload()
    assert background() != light


@pytest.fixture
def served(played):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=played.site))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()
    server.server_close()


def test_the_dice_check_passes_on_plain_http(tab, played, served):
    tab.add_init_script("delete Crypto.prototype.subtle")  # as on any other host without https
    tab.goto(f"{served}/dice.html")
    tab.get_by_role("button", name="Check its dice").click()
    assert f"all {len(played.record(3)['dice']['rolls'])} rolls agree" in tab.inner_text("#verdict p")
    lengths = [0, 55, 56, 63, 64, 200]
    digests = tab.evaluate("all => all.map(n => sha256(new Array(n).fill(97)))", lengths)
    assert list(map(bytes, digests)) == [hashlib.sha256(b"a" * n).digest() for n in lengths]


@pytest.mark.parametrize(
    "forgery", [('"value":', '"value":1'), ("move to B3", "move to B4"), ('"promised":"', '"promised":"0')]
)
def test_the_dice_check_catches_a_forgery_from_disk(tab, played, tmp_path, forgery):
    site = shutil.copytree(played.site, tmp_path / "site")
    before, mark, proof = (site / MATCH / "turn-1.js").read_text("utf-8").partition('"proof"')
    (site / MATCH / "turn-1.js").write_text(before + mark + proof.replace(*forgery, 1), "utf-8")
    visit(tab, site, f"{MATCH}/turn-1.html")
    tab.get_by_text("Dice proof").click()
    tab.get_by_role("button", name="Check these dice").click()
    assert tab.inner_text("#verdict p").startswith("✗ 1 of")


def dice_verdict(tab, site, turn=1):
    visit(tab, site, f"{MATCH}/turn-{turn}.html")
    tab.get_by_text("Dice proof").click()
    tab.get_by_role("button", name="Check these dice").click()
    tab.wait_for_selector("#verdict p")
    return tab.inner_text("#verdict")


def forge_shot(record):
    shot = next(event for event in record["events"] if event["type"] == "shot")
    shot.update(die=shot["die"] % 6 + 1, hit=not shot["hit"])


def forge_gm_roll(record):
    record["rulings"][0]["after"] = "7 + 7 + 1 = 15"


def drop_the_rolls(record):
    record["dice"]["rolls"] = []


def test_a_forged_record_is_not_published_and_fails_the_browsers_own_check(tab, league):
    league.run("gm", "roll", "2d6+1")
    league.turn()
    league.build()
    assert dice_verdict(tab, league.site).startswith("✓ The fen, turn 1")
    honest, data = league.record_file(1).read_bytes(), league.site / MATCH / "turn-1.js"
    for forge in (forge_shot, forge_gm_roll, drop_the_rolls):
        forge(record := json.loads(honest))
        league.record_file(1).write_text(json.dumps(record), "utf-8")
        assert "fails its audit" in league.run("archive", league.site, code=1).stderr
        league.run("archive", league.site, "--force")
        assert "fails its audit" in league.run("archive", league.site, code=1).stderr
        data.write_text(data.read_text("utf-8").replace('"faulty"', '"replayed"'), "utf-8")
        assert dice_verdict(tab, league.site).startswith("✗")


def test_a_replaced_secret_passes_and_is_named(tab, league):
    league.run("gm", "roll", "d6")
    shutil.rmtree(league.root / ".secrets")
    league.run("gm", "secret", "--why", "a new laptop")
    league.run("gm", "roll", "d20")
    league.turn()
    league.build()
    verdict = dice_verdict(tab, league.site)
    assert verdict.startswith("✓") and "secret was lost" in verdict and "1d6 came from the lost" in verdict


def test_on_a_phone_the_verdict_is_in_view_and_goes_with_its_turn(chromium, played):
    with watched(chromium, viewport={"width": 390, "height": 420}) as page:
        visit(page, played.site, "dice.html")
        page.get_by_role("button", name="Check its dice").click()
        assert "turn 3" in page.inner_text("#verdict p")
        box = page.locator("#verdict p").first.bounding_box()
        assert box["y"] + box["height"] <= 421 and box["x"] + box["width"] <= 390
        page.select_option("#check select", label="The fen, turn 1")
        assert page.inner_text("#verdict") == ""


def test_search_folds_letters_and_apostrophes_and_knows_players(tab, tmp_path):
    names = {"Robin": "Bjørg", "Rook": "Weiß", "Green": "St Anne's"}
    game = Game(
        tmp_path / "league",
        *(re.sub("|".join(names), lambda old: names[old[0]], text) for text in (CAMPAIGN, QUARRY)),
    )
    game.run("archive", tmp_path / "site")
    for typed, found in (("Bjorg", "Bjørg"), ("weiss", "Weiß"), ("anne’s", "St Anne's"), ("bert", "Bison")):
        visit(tab, tmp_path / "site", f"search.html?q={typed}")
        tab.locator("#results").get_by_role("link", name=found).first.wait_for()


def test_the_replay_shows_each_turn_on_its_own_map(tab, league):
    league.turn()
    text = league.state_file.read_text("utf-8")
    league.state_file.write_text(re.sub(r"(?m)^( +[.T]{6})$", r"\1..........", text), "utf-8")
    league.turn("Robin: hold fire", "Bison: hold fire")
    league.build()
    visit(tab, league.site, f"{MATCH}/replay.html#turn-1")
    tab.get_by_text("Turn 1 of 2").wait_for()
    assert tab.get_attribute("svg.map", "viewBox") == "0 0 380 380"
    click_tile(tab, "A6")
    assert tab.input_value("#unit") == "Bison"


def test_the_planner_file_plans_for_a_vehicle_that_is_too_fast_to_stop(tab, tmp_path):
    game = tmp_path / "rally"
    run("new", game, "--example", "rally")
    run("start", "-C", game)
    for turn in "12":
        run("turn", *sorted((game / "orders" / turn).iterdir()), "--force", "-C", game)
    run("planner", "-C", game, "--out", tmp_path / "planner.html")
    visit(tab, tmp_path, "planner.html")
    tab.get_by_text("Click one of your units").wait_for()
    hints = []
    for option in tab.locator("[name=unit] optgroup option").all_inner_texts():
        tab.select_option("[name=unit]", label=option)
        hints.append(tab.inner_text("#hint"))
    assert any("too fast to stop" in hint for hint in hints)
    assert tab.input_value("textarea") == ""
