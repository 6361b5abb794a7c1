import io
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat
from ttf_opensans import OPENSANS_BOLD

from tankery.records.events import Move, Shot
from tankery.records.grid import FACINGS, tile_at
from tankery.records.ground import GROUNDS
from tankery.records.models import Locomotion
from tankery.records.orders import Order
from tankery.records.problems import InputError
from tankery.records.state import Sighting, Victory
from tankery.render.map.lettering import Fonts
from tankery.render.map.picture import draw_map
from tankery.render.map.scene import lay_out
from tankery.render.map.sheet import MARGIN, Sheet
from tankery.render.map.svg import BrowserFont, ground_svg, scene_svg
from tankery.rules.fog import view_of, whole
from tests.builders import drawn_map, match, model, open_map, unit

TITLE = 34


def grey_tiles(state, tiles, *events, **options):
    """The inside of each tile as a colour-blind reader might see it."""
    picture = Image.open(io.BytesIO(draw_map(whole(state), events, **options))).convert("L")
    sheet = Sheet(state.map, Fonts())
    half = sheet.tile // 2 - 2
    centres = [(round(x), round(y) + TITLE) for x, y in map(sheet.centre, tiles)]
    return [picture.crop((x - half, y - half, x + half, y + half)) for x, y in centres]


def unlike(one, other):
    """Whether at least a few pixels differ by more than a palette's rounding."""
    return ImageStat.Stat(ImageChops.difference(one, other).point(lambda step: step > 24)).sum[0] > 8


def scene_of(state, *events, **options):
    return lay_out(whole(state), Fonts(), events, **options)


def test_every_kind_of_ground_differs_from_every_other_even_in_grey():
    symbols = "".join(f"{ground.symbol}." for ground in GROUNDS)
    rows = [row for start in range(0, 80, 16) for row in (symbols[start : start + 16], "." * 16)]
    state = match(unit("A", "Blue", "P10"), map=drawn_map(" ".join(rows)))
    tiles = grey_tiles(state, [tile_at(n % 8 * 2, n // 8 * 2) for n in range(len(GROUNDS))])
    pairs = combinations(zip(GROUNDS, tiles, strict=True), 2)
    assert [(a.name, b.name) for (a, one), (b, other) in pairs if not unlike(one, other)] == []


@pytest.mark.parametrize(
    "variants",
    [
        [{"team": f"Team {n}"} for n in range(8)],
        [{"facing": facing} for facing in FACINGS],
        [{"model": model(locomotion=kind)} for kind in get_args(Locomotion)],
        [{}, {"flag": True}, {"out": "exploded"}],
    ],
    ids=["teams", "facings", "ways of moving", "flag and wreck"],
)
def test_counters_differ_even_in_grey(variants):
    places = [tile_at(n % 4 * 3, n // 4 * 3 + 1) for n in range(len(variants))]
    units = [unit(" " * n + "A", at=places[n], **{"team": "Blue"} | one) for n, one in enumerate(variants)]
    assert all(unlike(*pair) for pair in combinations(grey_tiles(match(*units), places), 2))


def test_paths_shots_plans_and_heat_mark_the_tiles_they_cross():
    state = match(unit("Abel", "Blue", "B2"), unit("Misha", "Red", "J2"))
    move = Move("Abel", ["B5", "B4", "B3", "B2"], "B6", "N")
    shot = Shot("Abel", "Misha", 8, 6, 4, 0, 1, {}, True, "1", "B2", "J2", "Hanne", "", "AP")
    tiles = ["B5", "F2", "J4", "F9", "H11"]
    bare = grey_tiles(state, tiles)
    drawn = grey_tiles(state, tiles, move, shot, orders=[Order("Misha", to="J6")], heat={"F9": 3})
    assert list(map(unlike, bare, drawn)) == [True, True, True, True, False]


def test_the_legend_explains_what_is_on_this_map_and_no_more():
    board = drawn_map("..T ~.. ...", heights={"B2": 1})
    state = match(unit("A", "Blue", "A1", flag=True), unit("B", "Red", "C3"), map=board)
    state.victory = Victory("hold", tiles=("B2",))
    state.units[1].damage.fire = "engine"
    teams, ground = {"Blue", "Red"}, {"open", "woods", "deep water", "+1 is its height"}
    assert set(dict(scene_of(state).legend())) == teams | ground | {"flag tank", "on fire", "ground to hold"}


def test_a_name_that_the_font_lacks_becomes_a_number():
    scene = scene_of(match(unit("Гриша", "Blue", "B2"), unit("戦車", "大洗", "F6")))
    assert {label.text for label in scene.labels} == {"Гриша", "#2"}
    assert scene.notes == ["#2 = Test Tank on F6"]
    assert "Team 2" in dict(scene.legend())


def test_in_a_crowd_no_names_overlap_and_every_unit_is_named_or_numbered():
    units = [unit(f"Long name {n}", "Blue", tile_at(n % 6, n // 6)) for n in range(24)]
    scene = scene_of(match(*units))
    named = [label for label in scene.labels if not label.text.startswith("#")]
    assert {label.text for label in named} | {note.split(" = ")[1] for note in scene.notes} == {
        one.name for one in units
    }
    for a, b in combinations((label.box for label in named), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_a_squad_is_named_once():
    man = model(locomotion="foot", crew=1)
    men = [unit(f"Rifles {n}", "Blue", tile_at(n, 3), model=man, squad="Rifles") for n in (1, 2, 3)]
    assert [label.text for label in scene_of(match(*men)).labels] == ["1", "2", "3", "Rifles"]


def test_under_fog_a_side_gets_the_last_sighting_and_not_the_unit():
    def seen_by_blue(hiding_place):
        board = drawn_map("..T.. " * 5)
        state = match(unit("Abel", "Blue", "A1"), unit("Misha", "Red", hiding_place), map=board, fog=True)
        state.teams[0].sightings = (Sighting("Misha", "Red", "Test Tank", "B4", "E", 2),)
        return view_of(state, "Blue")

    assert draw_map(seen_by_blue("E1")) == draw_map(seen_by_blue("D5"))
    assert "Misha, turn 2" in [label.text for label in lay_out(seen_by_blue("E1"), Fonts()).labels]


def test_units_still_to_deploy_have_a_zone_and_no_counter():
    state = match(unit("Abel", "Blue", "A1"), map=open_map(zones={"Blue": ("A1", "B1")}))
    state.deploying = ("Abel",)
    scene = scene_of(state)
    assert (scene.pieces, "zone of Blue" in scene.key) == ([], True)
    assert [label.text for label in scene_of(state, orders=[Order("Abel", to="B1")]).labels] == ["Abel"]


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (14, 14), (52, 3), (2, 99)])
def test_any_shape_of_map_can_be_drawn(columns, rows):
    state = match(unit("A very long name indeed", "Blue", "A1"), map=open_map(columns, rows))
    state.name = "W" * 300
    picture = Image.open(io.BytesIO(draw_map(whole(state))))
    assert picture.width >= 26 * columns + 2 * MARGIN
    assert picture.width <= 750 or columns > 26


def test_a_font_that_is_none_is_refused_by_name(tmp_path):
    view = whole(match(unit("Abel", "Blue", "A1")))
    assert draw_map(view, font=OPENSANS_BOLD.path) == draw_map(view)
    (tmp_path / "odd.ttf").write_bytes(b"not a font")
    with pytest.raises(InputError, match=r"odd\.ttf"):
        draw_map(view, font=tmp_path / "odd.ttf")


def test_names_stay_text_in_the_svg():
    name = '"><a>&\x07'
    state = match(unit(name, "Blue", "B2"))
    picture = ElementTree.fromstring(ground_svg(state.map, scene_svg(lay_out(whole(state), BrowserFont()))))
    assert '"><a>& ' in [text.text for text in picture.findall(".//{*}text")]
    assert picture.find(".//{*}a") is None


def test_teams_whose_own_colours_clash_are_told_apart():
    state = match(unit("Abel", "Red", "A1"), unit("Zed", "Blue", "C3"))
    state.teams[0].livery, state.teams[1].livery = 1, 9
    assert len({one.colour for one in lay_out(whole(state), Fonts()).liveries.values()}) == 2


def test_no_label_covers_a_flag():
    board = open_map(10, 9, places={"the pump house": ("C8",)})
    scene = lay_out(whole(match(unit("Newt", "Red", "B8", flag=True), map=board)), Fonts())
    x, y = scene.sheet.centre("B8")
    x, y = x + 0.45 * scene.sheet.tile, y - 0.34 * scene.sheet.tile
    assert not [one for one in scene.labels if one.box[0] < x < one.box[2] and one.box[1] < y < one.box[3]]
