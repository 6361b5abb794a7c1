"""What is shown: posts, brackets, pictures and spreadsheets."""

import csv
import io
import shutil

import pytest
from PIL import Image

from tankery.campaign.bundled import bundled
from tankery.forums import bbcode
from tankery.seasons.bracket import brackets, text_bracket
from tankery.seasons.bracket_picture import draw_bracket
from tankery.seasons.plan import Plan
from tankery.seasons.season import play_out
from tests.seasons.running import after, finished, game, new

AWKWARD = "=1+2;@x[/code][u]ミホ"


def test_a_bracket_as_text():
    season = play_out("cup", Plan("single", ("Ash", "ミホ", "Cedar")))
    [bracket] = brackets(after(season, game(season.fixture("SF2"), "Cedar")))
    assert text_bracket(bracket) == [
        "Semi-finals    Final",
        "                Ash ---------+",
        "                           F +",
        " ミホ --------+              |",
        "          SF2 + Cedar -------+",
        " Cedar -------+",
    ]


@pytest.mark.parametrize("system", ["single", "double"])
def test_every_played_fixture_has_its_own_place_in_the_bracket(system):
    for size in [*range(2, 20), 33, 64]:
        season = finished(new(system, size, third_place=system == "single"))
        words = " ".join(line for bracket in brackets(season) for line in text_bracket(bracket)).split()
        assert all(words.count(fixture.id) == 1 for fixture in season.fixtures if fixture.state == "done")
        assert set(season.plan.entrants) <= set(words)


def test_the_picture_gilds_a_champion_once_there_is_one():
    def colours(season):
        return {colour for _, colour in Image.open(io.BytesIO(draw_bracket(season))).getcolors(10**6)}

    gold = (0xF3, 0xD5, 0x77)
    assert gold in colours(finished(new("double", 5))) - colours(new("double", 5))
    assert draw_bracket(new("swiss", 5)) is None


@pytest.fixture
def decided(league):
    league.edit("campaign.yaml", "  Dale:", f'  "{AWKWARD}":')
    league.run(
        "season",
        "new",
        "cup",
        "--format",
        "round-robin",
        "--qualify",
        "2",
        "--team",
        "Ash",
        "--team",
        AWKWARD,
    )
    league.run("season", "result", "R1-1", "--draw")
    league.start("final", "--fixture", "F")
    league.finish("final", AWKWARD, out=["Acorn", "Alder"], hurt={("Acorn", "gunner"): 6})
    return league


@pytest.mark.parametrize("engine", ["smf", "phpbb", "xenforo"])
def test_names_stay_text_in_every_post(decided, engine):
    for words in ("season show", "season fame", "roster", "match summary"):
        post = decided.run(*words.split(), "--engine", engine).stdout
        runs = list(bbcode.runs(bbcode.parse(post)))
        assert any("ミホ" in text for text, _ in runs)
        assert "[/code][u]" not in post
        assert ("[table]" in post.lower()) == (engine != "phpbb")


def test_the_summary_of_a_final_names_the_champion_and_the_casualties(decided):
    post = bbcode.plain(decided.run("match", "summary").stdout)
    assert f"{AWKWARD} are the champions" in post
    assert "Acorn: Ida will miss 1 match" in post


def test_the_hall_of_fame_keeps_a_champion_who_has_left_the_campaign(decided):
    decided.edit("campaign.yaml", f'  "{AWKWARD}":', "  #")
    [season] = decided.json("season", "fame")["seasons"]
    assert (season["champion"], season["runner_up"]) == (AWKWARD, "Ash")


@pytest.mark.parametrize("words", ["season show", "season show fixtures", "roster", "roster --careers"])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_of_a_spreadsheet_is_a_formula(decided, words, delimiter):
    text = decided.run(*words.split(), "--csv").stdout_bytes.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert any("ミホ" in cell for cell in cells)
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_the_example_cup_is_sound_and_ready_to_play(league, tmp_path):
    shutil.copytree(bundled("campaigns") / "cup", league.root, dirs_exist_ok=True)
    league.run("match", "new", "qf1", "--fixture", "QF1", "--map", "millbrook")
    league.run("match", "new", "qf2", "--fixture", "QF2", "--map", "three-farms")
    assert league.json("check")["problems"] == []
    league.run("season", "show", "--png", tmp_path / "bracket.png")
    assert Image.open(tmp_path / "bracket.png").format == "PNG"
    assert len(league.json("season", "show")["standings"]) == 8


def test_a_summary_does_not_call_a_gunless_tank_still_fighting(league):
    league.start("friendly", "--team", "Cedar", "--team", "Dale")
    file = "matches/friendly/state.yaml"
    league.write(file, league.read(file).replace(", gun: ok,", ", gun: destroyed,", 1))
    league.finish("friendly", "Dale")
    summary = league.run("match", "summary").stdout
    assert (summary.count("unarmed"), summary.count("still fighting")) == (1, 1)
