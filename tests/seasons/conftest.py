import pytest

from tankery.operations.play import publish
from tests.seasons.league import League


@pytest.fixture
def league(tmp_path, monkeypatch):
    monkeypatch.setattr(publish, "draw", lambda *_: b"a map")  # drawing is most of a turn's time
    return League(tmp_path / "league")


@pytest.fixture
def cup(league):
    """SF1 is Ash v Dale, and SF2 is Birch v Cedar."""
    league.run("season", "new", "cup", "--format", "single")
    return league
