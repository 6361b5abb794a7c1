"""Standing and last orders are read by the notation alone."""

import pytest

from tankery.orders.notation.read import read_acts
from tankery.orders.notation.write import write_acts
from tankery.orders.text.scene import Scene
from tankery.records.campaign import Settings
from tankery.rules.fog import whole
from tests.orders.table import given, reading, skirmish

STORED = [
    "hold, hold fire",
    "move to J7 via K9 and K8, face NE, fire APCR at Wasp, else Viper, else fire at will",
    "reverse to K12, face Wasp",
    "turn left, then move 2 forward, then move 1 north-east",
    "full speed back, turn 135 degrees right",
    "move to the ridge, face C6",
    "move 2 toward Mammoth, fire indirect at will",
    "circle Viper, load APCR",
    "Edda fights the fire, 'loader' takes the wheel, repair the tracks",
    "Edda gives first aid to Otter, rescue Stoat, no repairs, bail out",
    "move to J9, at the double, ram Wasp, turret north",
    "fire at Wasp, and nobody else, only within 3 tiles",
]


@pytest.mark.parametrize("text", STORED)
def test_what_is_written_is_read_back(text):
    view = whole(skirmish(modules=["momentum", "walkers"]))
    assert write_acts(view, read_acts(text, Scene(view))) == text


@pytest.mark.parametrize("text", ["shoot Wasp", "move to J9 please", "fire at Hornet", "hold, and so on"])
def test_prose_is_not_notation(text):
    assert read_acts(text, Scene(whole(skirmish()))) is None


def standing(text, settings=None):
    state = skirmish()
    state.unit("Heron").standing_order = text
    return given(reading(state=state, settings=settings))


def test_a_campaigns_words_cannot_change_a_stored_order():
    settings = Settings("Test", vocabulary={"reverse": ("move",), "hold fire": ("fire",)})
    assert standing("move 2 forward, fire at Wasp, else Viper", settings) == (
        "Heron: move to K8, fire at Wasp, else Viper"
    )


def test_prose_that_the_gm_put_in_the_state_file_is_still_read():
    assert standing("creep up a square and shoot the KV") == "Heron: move to K9, fire at Mammoth"
