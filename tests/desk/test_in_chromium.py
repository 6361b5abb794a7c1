"""A GM's evening, in a real browser."""

import json
import re

import pytest

from tests.browser import PHONE
from tests.desk.desks import MATCH, in_thread, press
from tests.operations.games import run

expect = pytest.importorskip("playwright.sync_api").expect

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(tab, file):
    tab.evaluate(DROP, [file.name, file.read_text("utf-8")])
    tab.wait_for_selector(".files")


def paste(tab, html):
    """Through the browser's own clipboard, from another tab."""
    forum = tab.context.new_page()
    forum.set_content(html)
    forum.keyboard.press("ControlOrMeta+A")
    forum.keyboard.press("ControlOrMeta+C")
    forum.close()
    tab.click("h1")
    tab.keyboard.press("ControlOrMeta+V")


def copy(tab, name, within="main"):
    button = tab.locator(within).get_by_role("button", name=name).first
    button.click()
    button.and_(tab.locator(".copied")).wait_for()
    return tab.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n") + "\n"


def test_three_clicks_lead_from_a_dropped_thread_to_the_copied_report(tab, address, game, topic):
    topic.all_to(2)
    tab.goto(address)
    drop(tab, topic.save())
    press(tab, "Resolve turn 1")
    tab.get_by_role("button", name="Yes, resolve it").dblclick()
    assert copy(tab, "Copy the report") == (game.match / "turns/001/report.txt").read_text("utf-8")
    assert game.json("status")["turn"] == 1
    with tab.expect_download() as saving:
        tab.get_by_role("link", name="Save the map").click()
    assert saving.value.suggested_filename == "quarry-001.png"
    assert saving.value.path().read_bytes() == (game.match / "turns/001/map.png").read_bytes()


def test_a_pasted_thread_a_question_an_undo_and_a_correction(tab, address, game, topic):
    topic.all_to(2)
    topic.post("gwen", "Gecko: move to STRUCK H7")
    topic.post("bert", "Bison: fire at Robin or Rook")
    tab.goto(address + MATCH)
    tab.fill("#story", "Rain.")
    paste(tab, topic.save().read_text("utf-8").replace("STRUCK", "<del>G8</del>"))
    tab.locator(".choice", has_text=re.compile("fire at Rook$")).dblclick()
    tab.wait_for_selector("#play.primary")
    press(tab, "Resolve turn 1")
    press(tab, "Yes, resolve it")
    press(tab, "Undo turn 1")
    first = game.record(1)
    assert (first["story"], game.tiles()["Gecko"], first["orders"][2]["targets"]) == ("Rain.", "H7", ["Rook"])
    assert len(first["rulings"]) == 1

    # From here on, by keyboard.
    tab.keyboard.type("Robin was told B2\n")
    tab.wait_for_selector("#unit-Robin summary")
    tab.wait_for_load_state()  # keys, unlike clicks, do not wait for the page's scripts
    tab.press("#unit-Robin summary", "Enter")
    tab.wait_for_selector("#order-Robin:focus")
    tab.keyboard.press("ControlOrMeta+A")
    tab.keyboard.type("Robin: move to Z99\n")
    assert "Z99" in tab.inner_text("#unit-Robin .errors .notice")
    assert tab.input_value("#order-Robin") == "Robin: move to Z99"
    tab.keyboard.press("ControlOrMeta+A")
    tab.keyboard.type("Robin: move to B2\n")
    tab.wait_for_selector("body:not([aria-busy=true]) #play:focus")
    tab.keyboard.press("Enter")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("[data-copy]:focus")
    again = game.record(1)
    assert (game.tiles()["Robin"], again["story"]) == ("B2", "Rain.")
    assert (again["correction"]["why"], again["dice"]["secret"]) == (
        "Robin was told B2",
        first["dice"]["secret"],
    )


def test_nothing_typed_is_lost_to_an_error_a_reload_or_a_command(tab, address, game, topic):
    topic.all_to(2)
    tab.set_viewport_size(PHONE)
    tab.goto(address + MATCH)
    tab.fill("#story", "A long story.")
    tab.fill("#next-deadline", "whenever")
    tab.set_input_files("#files", topic.save())
    tab.wait_for_selector(".files")
    tab.reload()
    assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(tab, "Resolve turn 1")
    press(tab, "Yes, resolve it")
    assert tab.inner_text("#resolve .errors .notice") in game.run("gm", "deadline", "whenever", code=1).stderr
    tab.fill("#next-deadline", "2099-03-04 20:00")
    tab.get_by_text("That is Wed 4 Mar 2099, 20:00").wait_for()
    game.play(3)
    press(tab, "Resolve turn 1")
    press(tab, "Yes, resolve it")
    assert "now stands at turn 1" in tab.inner_text("#news .notice")
    assert (tab.inner_text("h1"), tab.input_value("#story")) == ("The quarry, turn 2", "")
    assert game.json("status")["turn"] == 1
    game.run("undo")
    tab.reload()
    expect(tab.locator("#story")).to_have_value("A long story.")


def test_two_tabs_share_a_story_and_neither_copies_a_withdrawn_report(tab, address, game):
    other = tab.context.new_page()
    for page in (tab, other):
        page.goto(address + MATCH)
    other.fill("#story", "Rain")
    other.evaluate("drafts.share()")
    tab.evaluate("drafts.share()")
    tab.fill("#story", "Rain, and then sleet.")
    tab.evaluate("drafts.share()")
    other.set_input_files("#files", game.all_to(2))
    other.wait_for_selector("#play.primary")
    tab.reload()
    for page in (tab, other):
        expect(page.locator("#story")).to_have_value("Rain, and then sleet.")
    press(tab, "Resolve turn 1")
    press(tab, "Yes, resolve it")
    tab.wait_for_url("**/turns/1/")
    assert game.record(1)["story"] == "Rain, and then sleet."
    other.close()
    tab.wait_for_load_state()
    game.run("undo")
    game.play(3)
    press(tab, "Copy the report")
    assert "Nothing was copied" in tab.inner_text("#news .notice")
    assert copy(tab, "Copy the report") == (game.match / "turns/001/report.txt").read_text("utf-8")


def test_from_an_empty_folder_to_the_copied_opening_report(tab, tmp_path):
    with in_thread(None, tab, home=tmp_path) as address:
        tab.goto(address)
        tab.get_by_role("link", name="Begin a campaign").click()
        tab.get_by_label("Your name on the forum").fill("Ada")
        tab.get_by_label("The campaign's name").fill("Spring Cup")
        press(tab, "Add a team")
        for words in ("Green", "gwen", "Gecko"):
            tab.keyboard.type(words)
            tab.keyboard.press("Tab")
        tab.get_by_role("button", name="Add a unit").last.click()
        tab.keyboard.type("Gull")
        for place, player in enumerate(("rosa", "bert")):
            tab.get_by_label("Its player").nth(place).fill(player)
        press(tab, "Make the campaign")
        for team in ("Red", "Green"):
            tab.get_by_role("checkbox", name=team).check()
        press(tab, "Set up the match")
        press(tab, "Start and write")
        report = copy(tab, "Copy the report")
    assert report == (tmp_path / "matches/red-v-green/turns/000/report.txt").read_text("utf-8")
    assert [name in report for name in ("Rowan", "Gecko", "Gull", "Bishop")] == [True, True, True, False]


def test_a_fault_appears_beside_its_field(tab, address, game):
    tab.goto(address + "settings/")
    tab.get_by_label("Time zone").fill("Mars/Olympus")
    tab.get_by_label("Your name on it").fill("Referee")
    press(tab, "Save")
    assert "Mars/Olympus" in tab.inner_text("label:has-text('Time zone') .fault")
    tab.get_by_label("Time zone").fill("Europe/Oslo")
    press(tab, "Save")
    tab.get_by_text("Saved.").wait_for()
    assert "timezone: Europe/Oslo, gm: [Referee]" in (game.root / "campaign.yaml").read_text("utf-8")


def test_the_next_fixture_is_started_and_played_under_fog(tab, tmp_path):
    root = tmp_path / "cup"
    run("new", root, "--example", "cup")
    with in_thread(root, tab) as address:
        tab.goto(address)
        tab.get_by_role("link", name="Set up QF1").click()
        tab.get_by_label("Fog of war").check()
        press(tab, "Set up the match")
        press(tab, "Start and write")
        tab.get_by_role("link", name="Orders for turn 1").click()
        unit = json.loads(run("status", "-C", root, "--json").stdout)["units"][0]
        paste(
            tab, f"<blockquote>{unit['name']}: surrender</blockquote>{unit['name']}: face <s>north</s> east"
        )
        tab.wait_for_selector("#sender:focus")
        tab.select_option("#sender", label=unit["player"])
        press(tab, "Add the message")
        press(tab, "Play the turn without them")
        press(tab, "Play on regardless")
        tab.wait_for_url("**/turns/1/")
        turn = root / "matches/cup-qf1/turns/001"
        order = json.loads((turn / "record.json").read_bytes())["orders"][0]
        assert (order["face"], order["tasks"]) == ("E", [])
        assert copy(tab, "Copy the public report") == (turn / "report.txt").read_text("utf-8")
        private = copy(tab, "Copy their report", ".private:has-text('For Saltmarsh High only')")
        assert private == (turn / "private/saltmarsh-high/report.txt").read_text("utf-8")

        tab.goto(address)
        tab.get_by_role("link", name="Table and fixtures").click()
        assert "/cup-qf1/" in tab.get_attribute("tr:has-text('QF1') a[href*=matches]", "href")
        with tab.context.expect_page() as opening:
            tab.get_by_role("link", name="Archive").click()
        assert opening.value.inner_text("h1") == "Eight Schools Cup"
        assert opening.value.evaluate("[document.referrer, opener]") == ["", None]
