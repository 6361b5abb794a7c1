import pytest

from tests.browser import chromium  # noqa: F401
from tests.desk.desks import Visitor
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
