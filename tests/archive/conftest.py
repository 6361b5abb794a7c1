import pytest

from tests.archive.league import STORY, League
from tests.browser import chromium, tab  # noqa: F401


@pytest.fixture
def league(tmp_path):
    league = League(tmp_path / "league")
    league.run("start")
    return league


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A season, and a match with a story, a ruling and a correction, published. Tests only read it."""
    league = League(tmp_path_factory.mktemp("played") / "league")
    league.run("season", "new", "spring", "--format", "round-robin")
    league.run("start")
    story = league.root.parent / "story.txt"
    story.write_text(STORY, "utf-8")
    league.turn("Robin: move to B3, fire at Bison", "Bison: fire at Robin", "--story", story)
    league.turn("Robin: move to B4", "Bison: hold fire")
    league.run("undo", "--why", "a misread post")
    league.run("gm", "order", "Robin: move to A2, fire at Bison", "--why", "as meant")
    league.turn("Robin: move to B4", "Bison: hold fire")
    league.turn("Robin: fire at Bison", "Bison: fire at will", "--salt", "lottery 4 8 15")
    league.build()
    return league
