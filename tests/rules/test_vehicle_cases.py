from pathlib import Path

import pytest

from tests.rules.cases import cases_in, check


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent / "momentum")))
def test_momentum_rule(case):
    check(case)


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent / "walkers")))
def test_walker_rule(case):
    check(case)
