from pathlib import Path

import pytest

from tests.rules.cases import cases_in, check


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent / "core")))
def test_core_rule(case):
    check(case)
