"""The command that a question offers is the likeliest meaning, since a GM will paste it."""

import pytest

from tests.orders.table import given, questions, reading, skirmish, understood


def offered(post, **options):
    return {
        problem.settle.removeprefix("tankery gm order ").strip('"')
        for problem in questions(reading(post, **options))
    }


@pytest.mark.parametrize(
    ("post", "order"),
    [
        ("una: don't shoot Viper, shoot the T-34", "Heron: hold, fire at Wasp"),
        ("una: J9, and the KV gets the benefit of our opinion.", "Heron: move to J9, fire at Mammoth"),
        ("una: Move to J8. Hmm, too far, J9.", "Heron: move to J9"),
        ("una: Shoot Wasp. She must turn for that.", "Heron: hold, face Wasp, fire at Wasp"),
        ("una: probably J9, and shoot the T-34", "Heron: move to J9, fire at Viper"),
        ("una: Shoot Wasp. Shoot Viper if it crosses the river.", "Heron: hold, fire at Viper, else Wasp"),
        ("blue: It is enough, we give up.", "Badger: surrender; Otter: surrender; Stoat: surrender"),
        (
            "una: standing order: hold and shoot the T-34",
            "Heron: hold, fire at Viper. Standing order: hold, fire at Viper",
        ),
    ],
)
def test_the_first_suggestion(post, order):
    assert offered(post) == {order}


def after(last_order):
    state = skirmish()
    for unit in state.units:
        unit.last_order = last_order
    return state


@pytest.mark.parametrize(
    ("post", "meant"),
    [
        ("blue: Badger same target, don't move", "Badger: hold, fire at Wasp"),
        ("blue: Badger shoots Viper with the same ammo", "Badger: hold, fire APCR at Viper"),
        ("blue: Badger again!", "Badger: move to D9, fire APCR at Wasp"),
    ],
)
def test_a_part_of_the_last_order_is_repeated(post, meant):
    assert understood(post, state=after("move 1 forward, fire APCR at Wasp")) == meant


def test_same_again_is_for_every_unit():
    state = after("hold, fire at Wasp")
    assert given(reading("blue: same again", state=state), state).count("fire at Wasp") == 3


def test_staying_in_a_wood_needs_no_tile_for_a_unit_that_is_in_one():
    state = skirmish()
    assert questions(reading("blue: Otter stays in the wood", state=state))
    state.units[1].at = "B7"
    assert understood("blue: Otter stays in the wood", state=state) == "Otter: hold"
