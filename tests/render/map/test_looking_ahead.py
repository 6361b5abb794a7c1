"""Sight maps, films, colours and the size of pictures."""

import io
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from tankery.operations.play import dice, start
from tankery.records import limits
from tankery.records.state import Team
from tankery.render.map.counters import liveries
from tankery.render.map.outlook import outlook_of
from tankery.render.map.picture import as_png
from tankery.rules.fog import whole
from tests.builders import drawn_map, match, unit
from tests.operations.games import CAMPAIGN, FOGGY_MATCH, MATCH, Game


def picture(game, *words):
    return Image.open(game.json("map", *words)["files"][0])


def test_an_outlook_along_a_lane():
    state = match(unit("Abel", "Red", "B1"), unit("Misha", "Blue", "F1"), map=drawn_map("...T.."))
    seen, seen_from, reach, watched = outlook_of(whole(state), state.units[0])
    assert seen == seen_from == {"A1", "B1", "C1", "D1"}
    assert {"A1", "B1", "C1", "D1"} <= reach and "F1" not in reach
    assert watched == reach & {"D1", "E1"}


def test_a_film_has_the_start_the_driving_and_the_end_of_each_turn(tmp_path):
    game = Game(tmp_path / "league")
    game.run("start")
    assert "nothing to animate" in game.run("map", "--animate", code=1).stderr
    game.play(3)
    game.play(2)
    assert picture(game, "1", "--animate").n_frames == 1 + 2 + 1
    assert picture(game, "--animate").n_frames == 1 + (2 + 1) + (1 + 1)


def test_under_fog_a_sides_pictures_do_not_depend_on_what_it_cannot_see(tmp_path, monkeypatch):
    for module in (dice, start):
        monkeypatch.setattr(module, "new_secret", lambda: b"s" * 32)
    shown = []
    for twin, tile in enumerate(("B7", "A6")):
        game = Game(
            tmp_path / str(twin) / "league", match=FOGGY_MATCH.replace("Gecko: {at: H8", "Gecko: {at: H1")
        )
        game.run("start")
        game.run("turn", "-", "--force", text=f"Bison: move to {tile}\nEveryone else: hold fire")
        asked = (["--sight", "Robin"], ["--animate", "--side", "Red"], ["--animate"], ["--animate", "--all"])
        shown.append([Path(game.json("map", *words)["files"][0]).read_bytes() for words in asked])
    assert [one == other for one, other in zip(*shown, strict=True)] == [True, True, True, False]


def test_a_picture_gives_up_colours_to_fit_and_says_so_when_it_cannot(tmp_path, monkeypatch):
    noise = Image.frombytes("RGB", (400, 400), Random(1).randbytes(480_000))
    assert len(as_png(noise)) <= 128 * 1024 < len(noise.quantize(256).tobytes())
    assert Image.open(io.BytesIO(as_png(noise))).size == (400, 400)
    monkeypatch.setattr(limits, "PICTURE_BYTES", 100)
    game = Game(tmp_path / "league")
    assert all("over the 128 KB" in game.run(command).stderr for command in ("start", "map"))


def test_teams_have_the_colour_they_choose_or_are_named_after():
    state = match(unit("Abel", "Red", "A1"))
    state.teams = [
        Team("Red"),
        Team("The Blues"),
        Team("Elm"),
        Team("Green", colour="#630"),
        Team("Red Kites"),
    ]
    colours = {team: tuple(bytes.fromhex(livery.colour[1:])) for team, livery in liveries(state).items()}
    assert [colours[team].index(max(colours[team])) for team in ("Red", "The Blues")] == [0, 2]
    assert colours["Green"] == (0x66, 0x33, 0)
    assert len(set(colours.values())) == len({livery.emblem for livery in liveries(state).values()}) == 5


@pytest.mark.parametrize(
    ("written", "code"), [("color: Teal", 0), ("colour: tael", 1), ("colour: #123456", 1)]
)
def test_a_colour_is_checked(tmp_path, written, code):
    teams = CAMPAIGN + f"  Elm:\n    {written}\n    player: el\n"
    assert ("A colour is one of" in Game(tmp_path, teams).run("check", code=code).output) == code


@pytest.mark.parametrize(
    ("ground", "named"),
    [
        ("terrain: [.., .., T., .., .., .., .., ..], places: {Crow Wood: A3}", "woods on A3 (Crow Wood)"),
        ("size: 2x8, heights: {A5: 1}", "high ground on A5"),
    ],
)
def test_odds_names_what_blocks_a_line(tmp_path, ground, named):
    lane = MATCH.replace("size: 8x8", ground).replace("C1", "B1").replace("H8", "B8")
    assert named in Game(tmp_path, match=lane).run("odds", "Robin", "Bison", code=1).stderr
