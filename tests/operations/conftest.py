import pytest

from tankery.operations.play import publish
from tests.operations.games import FOGGY_MATCH, Game, Topic


@pytest.fixture
def no_pictures(monkeypatch):
    """Drawing is most of a turn's time, and few of these tests look at a map."""
    monkeypatch.setattr(publish, "draw", lambda *_: b"a map")


@pytest.fixture
def unstarted(tmp_path):
    return Game(tmp_path / "league")


@pytest.fixture
def game(unstarted, no_pictures):
    unstarted.run("start")
    return unstarted


@pytest.fixture
def foggy(tmp_path, no_pictures):
    game = Game(tmp_path / "league", match=FOGGY_MATCH)
    game.run("start")
    return game


@pytest.fixture
def topic(tmp_path):
    return Topic(tmp_path)
