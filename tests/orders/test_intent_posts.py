"""Intents from a post to the order. The map is drawn in test_intent.py."""

import pytest
from msgspec.structs import replace

from benchmarks.posts.labels import HERE, cases, judge, read
from tankery.records.orders import Intent
from tests.builders import drawn_map, match, unit
from tests.orders.table import order_of, questions, reading, skirmish, understood


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("hold fire unless fired upon", "fire at will, only if fired upon"),
        ("fire at Wasp, side or rear only", "fire at Wasp, only if the target shows its side or rear"),
        ("fire at will, but nothing beyond 5", "fire at will, only within 5 tiles"),
        ("shoot Wasp at better than 50%", "fire at Wasp, only if the chance to hit is at least 51%"),
        ("shoot Wasp unless it would bounce", "fire at Wasp, only if the round can penetrate"),
        ("if Viper moves, shoot him", "fire at Viper, only if the target moves"),
        ("overwatch on the mill", "fire at will, only if the target enters the mill"),
        ("shoot whoever fires at Otter", "fire at will, only if the target fires at Otter"),
        ("APCR only for the KV", "fire at will, APCR only for Mammoth"),
        ("fire at Viper, else Wasp if it moves", "fire at Viper, else Wasp, Wasp only if the target moves"),
    ],
)
def test_a_condition_reaches_the_order_and_reads_back(words, order):
    assert understood(f"una: {words}") == f"Heron: hold, {order}"
    assert understood(f"una: Heron: hold, {order}") == f"Heron: hold, {order}"


@pytest.mark.parametrize(
    "words",
    [
        "shoot Wasp if he looks shifty",
        "shoot Wasp, though never from an awkward range",
        "fire only when the omens are kind",
        "shoot whatever crosses the river",
        "back off if Viper moves",
    ],
)
def test_a_condition_that_cannot_be_tested_is_a_question(words):
    assert questions(reading(f"una: {words}"))


def test_the_order_keeps_the_words_beside_the_tile():
    order = order_of(reading("blue: Badger: into the woods. Shoot the right-hand T-34."), "Badger")
    assert order.to in ("A7", "B7")
    assert [replace(intent, words="") for intent in order.intents] == [
        Intent("", order.to),
        Intent("", None, ("Wasp",)),
    ]
    assert "into the woods" in order.intents[0].words


def test_a_follower_goes_by_its_leaders_order_whoever_posts_first():
    read = reading("una: follow Stoat", "blue: Stoat to H8")
    assert order_of(read, "Heron").to == "I9"  # on H9 it might stop in Stoat's way


def test_a_standing_intent_is_worked_out_afresh():
    state = skirmish()
    state.unit("Otter").standing_order = order_of(
        reading("blue: Otter: standing order: follow Badger"), "Otter"
    ).standing
    for post, behind in (("Badger to D8", ("D9", "E9")), ("Badger to G10", ("F10", "F11"))):
        assert order_of(reading(f"blue: {post}", state=state), "Otter").to in behind


@pytest.mark.parametrize(
    "words", ["take cover", "hide from Wasp", "flank Wasp", "shoot the nearest tank by the woods"]
)
def test_under_fog_a_post_is_read_the_same_wherever_a_hidden_enemy_is(words):
    def twin(at):
        units = unit("Badger", "Blue", "B6"), unit("Viper", "Red", "F4"), unit("Wasp", "Red", at)
        state = match(*units, map=drawn_map("...... ...... TTTTTT ...... ..#... ......"), fog=True)
        read = reading(f"blue: {words}", state=state)
        return order_of(read, "Badger"), questions(read)

    assert twin("A1") == twin("F2")


def test_the_open_intents_are_read():
    verdicts = [judge(case, read(case)) for case in cases(HERE / "open" / "intents.txt")]
    assert verdicts.count("wrong") == 0 and verdicts.count("right") >= 0.95 * len(verdicts)


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("go to J9 and put one into Wasp's side", "move to J9, fire at Wasp"),
        ("fire at Wasp from cover", "hold, fire at Wasp"),
        ("duck behind the house at J9", "move to J9"),
    ],
)
def test_words_of_place_do_not_move_a_unit_that_was_not_told_to(words, order):
    assert understood(f"una: {words}") == f"Heron: {order}"
