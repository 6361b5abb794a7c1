from collections import Counter

import msgspec
import pytest

from tankery.records.base import as_stored
from tankery.records.events import Damage, Leak, Shot, event_types, read_events
from tankery.rules.dice import KeyedDice
from tankery.rules.modules import MODULES
from tankery.rules.turn import resolve
from tests.rules.skirmishes import random_orders, skirmish

STAMP = {"id": 1, "phase": "end", "seen_by": None, "because": None}


def fights():
    for seed in range(30):
        state, chance = skirmish(seed, units=3, size=6, fog=bool(seed % 2))
        yield resolve(state, random_orders(state, chance), KeyedDice(b"events", str(seed))).events


def test_no_two_types_share_a_name():
    assert list(MODULES.values())
    names = Counter(kind.__struct_config__.tag for kind in event_types())
    assert [name for name, count in names.items() if count > 1] == []


def test_events_come_back_from_a_record_as_they_went_in():
    for events in fights():
        assert list(read_events(as_stored(events))) == events


def test_damage_names_the_shot_that_did_it_even_in_a_record_that_stored_no_causes():
    found = 0
    for events in fights():
        old = read_events([{k: v for k, v in event.items() if k != "because"} for event in as_stored(events)])
        for damage in (event for event in (*events, *old) if isinstance(event, Damage)):
            shot = events[damage.because - 1]
            assert isinstance(shot, Shot)
            assert (shot.unit, shot.target, shot.hit) == (damage.by, damage.unit, True)
            found += 1
    assert found > 20


def test_a_later_releases_types_and_fields_are_carried():
    stored = [
        {"type": "air strike", "unit": "Abel", "bombs": [1, 2], **STAMP},
        {"type": "leak", "unit": "Abel", "lost": 1, "left": 2, "smell": "petrol", **STAMP},
    ]
    strike, leak = events = read_events(stored)
    assert (strike.type, strike.units, isinstance(leak, Leak)) == ("air strike", ["Abel"], True)
    assert as_stored(events) == stored


@pytest.mark.parametrize("damaged", [{"unit": "Abel"}, {"type": "leak", "unit": "Abel"}, 7])
def test_a_damaged_event_is_refused(damaged):
    with pytest.raises(msgspec.ValidationError):
        read_events([damaged])
