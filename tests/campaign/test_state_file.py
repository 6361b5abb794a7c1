import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tankery.campaign.edits import differences
from tankery.campaign.entries import PersonState, StateFile, TeamState, UnitState
from tankery.campaign.state_file import dump_state
from tankery.campaign.state_reading import load_state, record_named
from tankery.campaign.yaml_reader import parse, plain
from tankery.campaign.yaml_writer import flow
from tankery.records.orders import Order
from tankery.records.problems import InputError
from tankery.records.state import State, Team
from tankery.records.units import Person, Unit
from tankery.rules.dice import SeededDice
from tankery.rules.turn import resolve
from tests import builders
from tests.campaign.folders import CAMPAIGN, MATCH, line_of, opened, swapped

DIGEST = "1e5" + "0" * 61


@pytest.fixture
def state(tmp_path):
    return opened(tmp_path, CAMPAIGN + "vehicles: {Barrow: {like: CV-33}}\n")


def edited(state, old, new, root=None):
    return load_state(swapped(dump_state(state, DIGEST), old, new), "state.yaml", root, state)


def rulings(before, after):
    return [(ruling.text, ruling.before, ruling.after, ruling.unit) for ruling in differences(before, after)]


def test_every_field_of_a_match_has_its_place_in_the_file():
    for record, written, elsewhere in [
        (State, StateFile, {"so_far"}),
        (Unit, UnitState, {"name", "model"}),
        (Team, TeamState, {"name"}),
        (Person, PersonState, set()),
    ]:
        assert set(record.__struct_fields__) - set(written.__struct_fields__) == elsewhere


@pytest.mark.parametrize("seed", range(4))
def test_a_match_reads_back_as_itself_after_every_turn(tmp_path, seed):
    state = opened(tmp_path, match=MATCH + f"rules: {{fog: {seed % 2}}}\ndeadline: 2026-05-01 20:00\n")
    while state.result is None and state.turn < 6:
        orders = [
            Order(unit.name, to="C4", repeat='go to "C4":\nnow') for unit in state.units if not unit.out
        ]
        state = resolve(state, orders, SeededDice(seed * 100 + state.turn)).state
        text = dump_state(state, DIGEST)
        assert load_state(text, "state.yaml", before=state) == state
        assert dump_state(msgspec.json.decode(msgspec.json.encode(state), type=State), DIGEST) == text


@given(
    st.text(max_size=12)
    | st.sampled_from(["no", "~", "1e3", "<<", "a: b", "a #b", "“a”", "a\u00a0b", "null"])
)
def test_any_text_reads_back_in_any_reader(text):
    written = flow({"key": [text]})
    assert plain(parse(written, "f", [])) == yaml.safe_load(written) == {"key": [text]}


def test_awkward_names_and_two_models_of_one_name():
    faster = builders.model(speed_kmh=60)
    state = builders.match(
        builders.unit("[b]No: 1 #", "yes", "A1"),
        builders.unit("ミホ", "007", "B2", model=faster),
        map=builders.drawn_map("#|- .*. ...", places={"null": ("A1", "B1", "A2", "B2")}),
    )
    assert load_state(dump_state(state, DIGEST), "state.yaml", before=state) == state


def test_a_file_that_another_program_has_rewritten_is_no_ruling(state):
    text = yaml.safe_dump(yaml.safe_load(dump_state(state, DIGEST)))
    assert record_named(text, "state.yaml") == DIGEST
    assert differences(state, load_state(text, "state.yaml", before=state)) == []


@pytest.mark.parametrize(
    ("old", "new", "ruling"),
    [
        ("at: A6", "at: b5", ("Comice's position", "A6", "B5", "Comice")),
        ("gun: ok", "gun: Damaged", ("Comice's gun", "ok", "damaged", "Comice")),
        ("fuel: ok", "fuel: leak", ("Comice's fuel tank", "ok", "leak", "Comice")),
        ("fuel: 21", "fuel: 3 turns", ("Comice's fuel", "21", "3", "Comice")),
        ("APCR: 3", "apcr: 1", ("Comice's rounds APCR", "3", "1", "Comice")),
        (
            "gunner, stage: 1",
            "gunner, stage: 3",
            ("Comice's gunner Wren: health", "fit", "heavily injured", "Comice"),
        ),
        ("  Bosc:", "  Anjou:", ("Anjou's name", "Bosc", "Anjou", "Anjou")),
        ("    .T....", "    .TTT..", ("The ground at C2, D2", "open", "woods", None)),
        ("far: 3", "far: 4", ("The rule factors far", "3", "4", None)),
        ("speed_kmh: 26", "speed_kmh: 30", ("Meech's vehicle speed kmh", "26", "30", "Meech")),
        (
            "result: null",
            "result: {winner: pear, reason: ruling}",
            ("The match's result", "none", "winner Pear, reason ruling", None),
        ),
    ],
)
def test_an_edit_is_a_ruling_with_before_and_after(state, old, new, ruling):
    assert rulings(state, edited(state, old, new)) == [ruling]


def test_a_unit_is_added_in_one_line(state, tmp_path):
    after = edited(
        state, "\nunits:\n", "\nunits:\n  Perry: {team: pear, vehicle: barrow, at: F6}\n", tmp_path
    )
    perry = after.unit("Perry")
    assert (perry.player, perry.fuel, [person.post for person in perry.crew]) == (
        "pia",
        11,
        ["gunner", "driver"],
    )
    assert rulings(state, after) == [("Perry", "not in the match", "Barrow of Pear at F6 facing N", "Perry")]
    assert load_state(dump_state(after, DIGEST), "state.yaml", before=after) == after


def test_another_vehicle_brings_its_own_rounds(state):
    after = edited(state, "vehicle: Panzer IV H", "vehicle: Firefly")
    assert after.units[0].rounds == {"APDS": 3}
    assert ("Comice's vehicle", "Panzer IV H", "Sherman Firefly", "Comice") in rulings(state, after)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("at: A6", "at: A7", "off the map"),
        ("at: A6", "at: E5", "deep water"),
        ("at: A6", "at: C6", "both on C6"),
        ("team: Pear", "team: Peer", 'Did you mean "Pear"?'),
        ("tracks: ok", "tracks: of", "It is one of"),
        ("gunner, stage: 1", "gunner, stage: 7", "limit of 6"),
        ("post: driver", "post: drivr", 'Did you mean "driver"?'),
        ("APCR: 3", "APRC: 3", 'Did you mean "APCR"?'),
        ("turn: 0", "turn: 5", "tankery undo"),
        ("    id: bosc", "    id: comice", "remove every id"),
        ("id: bosc.gunner", "id: pear/wren", "Two people"),
        ("format: 1", "format: 2", "format 2"),
    ],
)
def test_a_bad_edit_is_refused_with_its_line(state, old, new, words):
    with pytest.raises(InputError) as caught:
        edited(state, old, new)
    (problem,) = caught.value.problems
    assert words in problem.message
    assert problem.line == line_of(dump_state(state, DIGEST), old)


def test_a_file_cut_short_is_never_a_ruling(state):
    text = dump_state(state, DIGEST)
    for end in range(0, len(text) - 20, 131):
        with pytest.raises(InputError):
            load_state(text[:end], "state.yaml", before=state)
