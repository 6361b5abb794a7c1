from tankery.render.map.text import text_map
from tankery.rules.fog import view_of, whole
from tests.builders import drawn_map, match, open_map, unit


def test_a_small_map_in_full():
    board = drawn_map("..T. ==== .~..", heights={"D1": 2}, places={"the ford": ("B2",)})
    units = (
        unit("Abel", "Blue", "A1", "SE", flag=True),
        unit("Misha", "Red", "D3"),
        unit("Yak", "Red", "C2", out="exploded"),
    )
    assert text_map(whole(match(*units, map=board))).splitlines() == [
        "    A  B  C  D",
        " 1 (1) .  T .2",
        " 2  =  = _3_ =",
        " 3  .  ~  . <2>",
        "",
        "Blue",
        "  (1) Abel on A1, facing SE, flag",
        "",
        "Red",
        "  <2> Misha on D3, facing N",
        "  _3_ Yak on C2, exploded",
        "",
        ". open   = road   T woods   ~ deep water",
        "A number after the ground is its height.",
        "the ford: B2",
    ]


def test_columns_stay_in_line_with_many_units():
    units = [unit(f"U{row}", "Blue", f"AB{row}") for row in range(1, 13)]
    heading, *rows = text_map(whole(match(*units, map=open_map(30, 12)))).splitlines()[:13]
    assert {row.index("(") for row in rows} == {heading.index("AB") - 1}


def test_a_hidden_unit_is_not_on_it():
    state = match(unit("Abel", "Blue", "A1"), unit("Misha", "Red", "E1"), map=drawn_map("..T.."), fog=True)
    assert "Misha" not in text_map(view_of(state, "Blue"))
