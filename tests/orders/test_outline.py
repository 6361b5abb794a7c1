"""The second reading, without the classifier that decides whether it is tried and kept."""

import pytest

from tankery.orders.authors import Authors
from tankery.orders.discourse.hearing import Hearing, parsed
from tankery.orders.notation.write import write_acts
from tankery.records.campaign import Settings
from tankery.rules.fog import whole
from tests.builders import match, model, unit
from tests.orders.table import skirmish, understood


def outlined(text, **rules):
    state = skirmish(**rules)
    post = parsed(text, Authors(state, Settings("Test"), ()).speaker("blue"))
    first = Hearing(post)
    assert first.said == []
    second = Hearing(post, [left.part for left in first.left.values()])
    return [f"{one.units[0]}: {write_acts(whole(state), [one.act])}" for one in second.said]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Otter is far happier on F9", ["Otter: move to F9"]),
        ("Badger has a shell with the name of Wasp on it", ["Badger: fire at Wasp"]),
        ("badger d8 otter f9 zorb bus is here", ["Badger: move to D8", "Otter: move to F9"]),
    ],
)
def test_it_takes_what_could_hardly_mean_anything_else(text, meant):
    assert outlined(text) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Otter serenades Wasp",
        "Otter is not happy on F9",
        "Otter is perhaps happier on F9",
        "Otter likes F9 more than F8",
        "Weasel faces NW",
        "zorb zorb Otter bails out zorb zorb",
    ],
)
def test_it_leaves_what_could(text):
    assert outlined(text) == []


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Otter zorbs the turret a bit zorb left", ["Otter: turret left"]),
        ("Otter zorbs up a stop of the emergency sort", ["Otter: stop dead"]),
        ("Otter never zorbs up a stop of the emergency sort", []),
    ],
)
def test_a_modules_words_may_come_in_any_order(text, meant):
    assert outlined(text, modules=["momentum"]) == meant


def test_ones_own_tank_may_be_called_by_its_size():
    sizes = (("Badger", "C5", 45), ("Otter", "D5", 9), ("Stoat", "E5", 25))
    ours = [unit(name, "Blue", at, model=model(weight_t=tonnes)) for name, at, tonnes in sizes]
    state = match(*ours, unit("Viper", "Red", "C1"))
    post = "blue: The big one goes to C3. The little one goes to D4."
    assert understood(post, state=state) == "Badger: move to C3; Otter: move to D4"
