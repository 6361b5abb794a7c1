import msgspec
import pytest

from tankery.records.house import Rules
from tankery.records.state import Result
from tankery.records.units import Unit
from tankery.rules import shown
from tankery.rules.fog import view_of
from tankery.rules.shown import SHOWN
from tests import builders
from tests.builders import unit


@pytest.mark.parametrize("kind", SHOWN)
def test_it_is_decided_who_may_know_each_field(kind):
    listed = " ".join(SHOWN[kind]).split()
    assert sorted(listed) == sorted(kind.__struct_fields__), "List a new field once in rules/shown.py"


@pytest.fixture
def unlisted(monkeypatch):
    """As if `leak` had just been added to the rules, and `fuel` to a unit."""
    for kind, name in ((Rules, "leak"), (Unit, "fuel")):
        public = " ".join(field for field in SHOWN[kind].public.split() if field != name)
        monkeypatch.setitem(SHOWN, kind, SHOWN[kind]._replace(public=public))
    shown._hidden.cache_clear()
    yield
    shown._hidden.cache_clear()


@pytest.mark.parametrize("fog", [True, False])
def test_a_field_that_is_not_listed_is_hidden_until_the_match_ends(unlisted, fog):
    state = builders.match(unit("Abel", "Red", "A1", fuel=7), unit("Misha", "Blue", "A3", fuel=7), fog=fog)
    state.rules = msgspec.structs.replace(state.rules, leak=9)
    for side in ("Red", None):
        view = view_of(state, side)
        assert (view.rules.leak, [tank.fuel for tank in view.units]) == (Rules().leak, [0, 0])
    state.result = Result("Red", "ruling")
    assert view_of(state, None).rules.leak == 9
