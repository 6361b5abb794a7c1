"""Rule cases as `tests/rules/cases.py` describes them, with the match given as a GM's YAML."""

from pathlib import Path

import msgspec
import pytest

from tankery.campaign.state_file import dump_state
from tankery.campaign.state_reading import load_state
from tests.house.matches import state_of
from tests.rules.cases import cases_in, fits, play_turn


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent / "cases")))
def test_a_rule(case):
    for run in range(2):
        state = state_of(case["match"], case.get("campaign", ""))
        for number, turn in enumerate([case, *case.get("then", ())]):
            state = play_turn(state, turn, f"{run}-{number}")
            assert fits(msgspec.to_builtins(state), turn.get("state", {})), state
    assert load_state(dump_state(state, "0"), "state.yaml", before=state) == state
