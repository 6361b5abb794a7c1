"""What the files hand on to the rule modules."""

import msgspec
import pytest

from tankery.campaign.state_file import dump_state
from tankery.campaign.state_reading import load_state
from tankery.campaign.yaml_writer import flow
from tankery.records import grid
from tankery.rules.modules import MODULES
from tests.campaign.folders import CAMPAIGN, MATCH, faults, opened, swapped

WITH_MEN = (
    CAMPAIGN
    + "".join(f"      {name}: {{soldier: rifleman, squad: Pickers}}\n" for name in ("Sarge", "Pip", "Core"))
    + "vehicles: {KV-2: {like: KV-2, seats: 2}}\n"
)
SOLDIERS = "rules: {modules: [soldiers]}\n"


def stored(record):
    return msgspec.json.decode(msgspec.json.encode(record))


@pytest.mark.parametrize("name", MODULES)
def test_all_of_a_module_s_settings_and_state_read_back(tmp_path, name):
    module = MODULES[name]
    options = stored(module.settings()) if module.settings else {}
    state = opened(
        tmp_path, match=MATCH + f"rules: {flow({'modules': [name], 'options': {name: options}})}\n"
    )
    assert state.rules.options == {name: options}
    if module.slot:
        state.units[0].modules[name] = stored(module.slot())
    assert load_state(dump_state(state, "a"), "state.yaml", before=state) == state


@pytest.mark.parametrize("name", MODULES)
def test_an_unknown_option(tmp_path, name):
    (found,) = faults(tmp_path, CAMPAIGN + f"rules:\n  options:\n    {name}: {{sparkle: 3}}\n")
    assert found.startswith("campaign.yaml:21: ")


def test_a_match_adds_to_the_campaign_s_options(tmp_path):
    name, (first, second, *_) = next(
        (name, numbers)
        for name, module in MODULES.items()
        if module.settings
        and len(numbers := [item for item in stored(module.settings()).items() if type(item[1]) is int]) > 1
    )
    campaign, match = (f"rules: {{options: {{{name}: {{{key}: +{n}}}}}}}\n" for key, n in (first, second))
    assert opened(tmp_path, CAMPAIGN + campaign, MATCH + match).rules.options == {name: dict([first, second])}


def test_a_squad_is_placed_round_its_leader(tmp_path):
    state = opened(tmp_path, WITH_MEN, MATCH + "  Pickers: {at: B1, facing: S, stance: Prone}\n" + SOLDIERS)
    leader, *men = state.units[4:]
    assert (leader.at, [person.name for person in leader.crew]) == ("B1", ["Sarge"])
    assert all(grid.distance(man.at, "B1") == 1 and man.at != "A1" for man in men)
    assert all(man.modules == {"soldiers": {"stance": "prone"}} for man in (leader, *men))


def test_passengers_start_on_their_carrier_and_move_with_it(tmp_path):
    state = opened(tmp_path, WITH_MEN, MATCH + "  Pickers: {aboard: meech}\n  Sarge: E1\n" + SOLDIERS)
    assert [(man.at, man.carrier) for man in state.units[4:]] == [
        ("E1", None),
        ("F1", "Meech"),
        ("F1", "Meech"),
    ]
    moved = load_state(swapped(dump_state(state, "a"), "at: F1", "at: F2"), "state.yaml", before=state)
    assert [unit.at for unit in moved.units[3:]] == ["F2", "E1", "F2", "F2"]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("  Sarge: B1\n", "needs the rule module soldiers or terrain"),
        (
            "  Sarge: {at: B1, stance: prone}\nrules: {modules: terrain}\n",
            "stance needs the rule module soldiers",
        ),
        ("  Sarge: {at: B1, stance: pron}\n" + SOLDIERS, 'Did you mean "prone"?'),
        ("  Pickers: {aboard: Meech}\n" + SOLDIERS, "seats for 2"),
        ("  Sarge: {aboard: Bosc}\n" + SOLDIERS, 'Quince has no unit "Bosc"'),
    ],
)
def test_men_who_cannot_be_deployed(tmp_path, more, words):
    assert words in faults(tmp_path, WITH_MEN, MATCH + more)[0]
