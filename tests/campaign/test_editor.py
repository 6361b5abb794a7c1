import copy

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tankery.campaign.editor import append_item, remove, set_value
from tests.campaign.folders import swapped

TEXT = """\
# Über all
name: Cup   # the title
empty:      # nothing yet
teams:
  Red:      # first
    Player: ミホ
    units:
      Abel: {vehicle: Tiger, crew: [Ida, {name: Jo}]}  # the boss
      Baker: StuG   # short
      Cain:
        vehicle: Maus
        crew:
        - name: Kit   # keen
          gunnery: 3
        # between
        - {name: Lou}

  # about Blue
  Blue: {}
story: |
  Once.
last: [a, b, ]
"""
UNITS = ("teams", "Red", "units")


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["name"], "No: 1", "Cup ", '"No: 1" '),
        (["teams", "red", "player"], "x", "ミホ", "x"),
        (["empty"], 4, "empty:", "empty: 4"),
        (["empty", "a", "b"], 4, "yet\n", "yet\n  a: {b: 4}\n"),
        ([*UNITS, "Abel", "player"], "x", "Jo}]}", "Jo}], player: x}"),
        ([*UNITS, "Abel", "crew", 0, "gunnery"], 5, "[Ida,", "[{name: Ida, gunnery: 5},"),
        ([*UNITS, "Baker", "player"], "x", "StuG", "{vehicle: StuG, player: x}"),
        ([*UNITS, "Cain", "crew", 0, "gunnery"], 4, "gunnery: 3", "gunnery: 4"),
        ([*UNITS, "Cain", "crew", 0, "driving"], 4, "gunnery: 3\n", "gunnery: 3\n          driving: 4\n"),
        (
            ["teams", "Red", "reserves"],
            [{"name": "Mo"}],
            "Lou}\n",
            "Lou}\n    reserves:\n      - {name: Mo}\n",
        ),
        (["teams", "Blue", "player"], "x", "{}", "{player: x}"),
        (["story"], "Twice.", "|\n  Once.", "Twice."),
        (["new"], True, "b, ]\n", "b, ]\nnew: true\n"),
    ],
)
def test_setting_changes_nothing_else(path, value, old, new):
    assert set_value(TEXT, path, value) == swapped(TEXT, old, new)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (["last"], "b, ]", "b, z, ]"),
        ([*UNITS, "Cain", "crew"], "Lou}\n", "Lou}\n        - z\n"),
        (["name"], "Cup", "[Cup, z]"),
        (["empty"], "empty:", "empty: [z]"),
    ],
)
def test_appending(path, old, new):
    assert append_item(TEXT, path, "z") == swapped(TEXT, old, new)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ([*UNITS, "Baker"], "      Baker: StuG   # short\n", ""),
        ([*UNITS, "Abel", "crew", 0], "Ida, ", ""),
        ([*UNITS, "Abel", "crew"], ", crew: [Ida, {name: Jo}]", ""),
        ([*UNITS, "Cain", "crew", 1], "        - {name: Lou}\n", ""),
        ([*UNITS, "Cain", "crew", 0, "name"], "name: Kit   # keen\n          ", ""),
        (["absent"], "", ""),
    ],
)
def test_removing(path, old, new):
    assert remove(TEXT, path) == swapped(TEXT, old, new)


def test_windows_line_ends_are_kept():
    assert set_value("a: 1\r\nb: 2", ["c"], 3) == "a: 1\r\nb: 2\r\nc: 3\r\n"


@pytest.mark.parametrize("changed", "abc")
def test_what_an_alias_shares_changes_in_one_place_only(changed):
    text = "a: &usual  # shared\n  crew: {skill: 3}\nb: *usual\nc:\n  <<: *usual\n"
    result = set_value(text, [changed, "crew", "skill"], 5)
    assert yaml.safe_load(result) == {key: {"crew": {"skill": 5 if key == changed else 3}} for key in "abc"}
    assert "# shared" in result


def places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(data[key], (*path, key))


@given(st.data())
def test_a_run_of_edits_does_what_it_does_to_plain_data(data):
    text, expected = TEXT, yaml.safe_load(TEXT)
    for _ in range(4):
        *above, key = path = data.draw(st.sampled_from(list(places(expected))))
        value = data.draw(st.sampled_from(["remove", 1, "a, b", [], {"x": {"y": [1]}}, [{"x": 1}, {"x": 2}]]))
        parent = expected
        for step in above:
            parent = parent[step]
        if value == "remove":
            text = remove(text, path)
            del parent[key]
        else:
            text = set_value(text, path, value)
            parent[key] = copy.deepcopy(value)
        assert yaml.safe_load(text) == expected
