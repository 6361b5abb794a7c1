"""Pasting a thread and copying the report, through Firefox's own clipboard."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.desk.desks import MATCH, in_thread
from tests.operations.games import Game, Topic


@pytest.fixture
def firefox(installed):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    # Every host but this one goes to a closed port here, so the browser's own updates reach nobody.
    for name, value in {
        "type": 1,
        "http": "127.0.0.1",
        "http_port": 9,
        "ssl": "127.0.0.1",
        "ssl_port": 9,
    }.items():
        options.set_preference(f"network.proxy.{name}", value)
    options.set_preference("network.proxy.failover_direct", False)
    service = webdriver.FirefoxService(str(installed / "gecko/bin/geckodriver"))
    with webdriver.Firefox(options, service) as browser:
        browser.set_window_size(1300, 1000)
        yield browser


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "league")
    game.run("start")
    return game


def control(firefox, letters):
    webdriver.ActionChains(firefox).key_down(Keys.CONTROL).send_keys(letters).key_up(Keys.CONTROL).perform()


def shown(firefox, xpath):
    def first(_):
        return next((one for one in firefox.find_elements("xpath", xpath) if one.is_displayed()), None)

    return WebDriverWait(firefox, 30).until(first)


def press(firefox, words):
    shown(firefox, f"//button[starts-with(normalize-space(), '{words}')]").click()


def carry(firefox, page, address):
    """Select all and copy on the forum's page, then paste at the desk."""
    firefox.get(page.as_uri())
    control(firefox, "ac")
    firefox.get(address + MATCH)
    shown(firefox, "//h1").click()
    control(firefox, "v")


def test_a_thread_is_pasted_and_the_report_is_copied(firefox, game, tmp_path):
    topic = Topic(tmp_path)
    topic.report(0)
    topic.all_to(2)
    topic.post("gwen", "Gecko: move to STRUCK H7")
    page = topic.save()
    page.write_text(page.read_text("utf-8").replace("STRUCK", "<del>G8</del>"), "utf-8")
    with in_thread(game.root) as address:
        carry(firefox, page, address)
        shown(firefox, "//*[@id='play' and contains(@class, 'primary')]").click()
        press(firefox, "Yes, resolve it")
        press(firefox, "Copy the report")
        shown(firefox, "//button[contains(@class, 'copied')]")
    assert game.tiles() == {"Robin": "A2", "Rook": "C1", "Bison": "B7", "Gecko": "H7"}
    firefox.get("data:text/html,<textarea></textarea>")
    box = shown(firefox, "//textarea")
    box.click()
    control(firefox, "v")
    assert box.get_property("value") + "\n" == (game.match / "turns/001/report.txt").read_text("utf-8")


def test_a_pasted_message_keeps_line_breaks_that_only_its_style_shows(firefox, game, tmp_path):
    page = tmp_path / "message.html"
    words = "Robin: move to A2\nRook: face <s>north</s> east"
    page.write_text(f"<style>div {{ white-space: pre-wrap }}</style><div>{words}</div>", "utf-8")
    with in_thread(game.root) as address:
        carry(firefox, page, address)
        box = shown(firefox, "//textarea[@id='message']")
        WebDriverWait(firefox, 30).until(lambda _: box.get_property("value"))
        assert box.get_property("value").splitlines() == ["Robin: move to A2", "Rook: face [s]north[/s] east"]
