import pytest

from tests.browser import chromium, watched  # noqa: F401
from tests.desk.desks import Visitor, in_thread
from tests.operations.games import Game, Topic


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "league")
    game.run("start")
    return game


@pytest.fixture
def topic(tmp_path):
    topic = Topic(tmp_path)
    topic.report(0)
    return topic


@pytest.fixture
def gm(game):
    return Visitor(game.root)


@pytest.fixture
def tab(chromium):  # noqa: F811
    with watched(chromium, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.set_default_timeout(60_000)
        yield page


@pytest.fixture
def address(game, tab):
    with in_thread(game.root, tab) as address:
        yield address
