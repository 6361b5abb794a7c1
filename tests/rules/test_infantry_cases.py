"""Rule cases for men on foot. A unit is a rifleman, unless it names a `kind` from the catalogue."""

from pathlib import Path

import pytest

from tests.rules.cases import cases_in, check
from tests.rules.combined import kind


def with_model(fields):
    fields = dict(fields)
    name, stage = fields.pop("kind", "rifleman"), fields.pop("stage", None)
    if name != "tank":
        fields["base"] = kind(name)
    return fields | ({"crew": {"driver": {"stage": stage}}} if stage else {})


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent / "infantry")))
def test_infantry_rule(case):
    check(case | {"units": {name: fields and with_model(fields) for name, fields in case["units"].items()}})
