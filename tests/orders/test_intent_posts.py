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


def crossing():
    """Heron is on E6 facing north. A road runs down column D, and another along row 3."""
    ground = "...=.... ...=.... ======== ...=.... ...=..#. ...=.... TT.=.... TT.=...."
    units = unit("Heron", "Blue", "E6", player="una"), unit("Viper", "Red", "H1", "S")
    return match(*units, map=drawn_map(ground, places={"the barn": ("G5",)}))


@pytest.mark.parametrize(
    ("words", "tiles"),
    [
        ("get onto the road", "D6"),
        ("drive north to the road", "E3"),
        ("go to the east-west road", "E3"),
        ("go north, keeping south of the east-west road", "E4"),
        ("drive up to the barn", "F4 F5 F6 G4 G6 H4 H5 H6"),
        ("wait at the barn", "F4 F5 F6 G4 G6 H4 H5 H6"),
        ("go to the barn and stop on its west side", "F5"),
        ("go to the barn, on the south side", "G6"),
        ("go to the south end of the woods", "A8 B8"),
        ("go to the woods, but stop at the edge", "A6 B6 C6 C7 C8"),
        ("get on Viper's right", "G1 G2"),  # he faces south
    ],
)
def test_a_position_is_where_the_words_put_it(words, tiles):
    read = reading(f"una: {words}", state=crossing())
    assert not questions(read) and order_of(read, "Heron").to in tiles.split()


@pytest.mark.parametrize("words", ["go to the barn", "go to G5", "get across the road"])
def test_a_building_or_one_of_two_roads_is_a_question(words):
    assert questions(reading(f"una: {words}", state=crossing()))


def test_a_distance_after_a_position_is_no_drive_forward():
    assert order_of(reading("blue: Badger trails Otter by one square"), "Badger").to == "F12"


def test_a_unit_that_keeps_its_distance_goes_no_nearer():
    to = order_of(reading("una: keep your distance from Mammoth"), "Heron").to or "K10"
    assert int(to[1:]) >= 10


def test_out_of_sight_is_not_in_sight():
    state = crossing()
    to = order_of(reading("una: get out of sight of Viper", state=state), "Heron").to
    assert not state.map.sees(to, "H1")


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("don't shoot Wasp unless he moves", "fire at Wasp, only if the target moves"),
        ("do not fire until somebody fires at us", "fire at will, only if fired upon"),
        ("shoot Wasp, but only while he is stationary", "fire at Wasp, only if the target stays still"),
        ("shoot Mammoth if he comes any closer", "fire at Mammoth, only within 6 tiles"),  # K10 to K3 is 7
        ("shoot Wasp, but not at under 40%", "fire at Wasp, only if the chance to hit is at least 40%"),
        ("shoot Wasp with a 3 in 4 chance", "fire at Wasp, only if the chance to hit is at least 75%"),
        ("shoot Wasp if he turns away", "fire at Wasp, only if the target shows its side or rear"),
        ("cover Otter by shooting whoever fires at her", "fire at will, only if the target fires at Otter"),
        ("anyone who enters the mill gets shot", "fire at will, only if the target enters the mill"),
        ("shoot anything on the mill", "fire at will, only if the target is at the mill"),
        ("shoot anyone but their flag", "fire at Mammoth, else Viper, and nobody else"),
        ("shoot whoever has the flag", "fire at Wasp"),
    ],
)
def test_a_shot_keeps_all_that_is_said_of_it(words, order):
    assert understood(f"una: {words}") == f"Heron: hold, {order}"


def test_a_gunner_watches_the_tiles_beside_a_building():
    read = reading("una: shoot whatever comes next to the barn", state=crossing())
    (condition,) = order_of(read, "Heron").only_if
    assert set(condition.target.enters) == {column + row for column in "FGH" for row in "456"}


def test_a_shot_cannot_wait_on_another_enemy():
    assert questions(reading("una: don't shoot Wasp until Viper moves"))


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("take us up to J9", "move to J9"),
        ("go to J9 and nothing else", "move to J9"),
        ("Proceed to J9. Halt. Fire at Wasp.", "move to J9, fire at Wasp"),
        ("go to J9 and shoot Wasp point-blank", "move to J9, fire at Wasp"),
        ("shoot Wasp, after she goes to J9", "move to J9, fire at Wasp"),
        ("shoot Wasp with one shot", "hold, fire at Wasp"),
        ("go to J9, I don't want to get shot", "move to J9"),
    ],
)
def test_a_plain_order_is_not_taken_for_an_intent(words, order):
    assert understood(f"una: {words}") == f"Heron: {order}"


@pytest.mark.parametrize(
    "words",
    [
        "go to the hedge",
        "go to the far woods",
        "go to F6 and shoot Viper at close range",
        "shoot Viper, by the woods",
        "shoot anything that gets near the flag",
        "shoot the second nearest enemy",
    ],
)
def test_words_that_could_be_taken_two_ways_are_a_question(words):
    assert questions(reading(f"una: {words}", state=crossing()))


@pytest.mark.parametrize(
    ("words", "tiles"),
    [
        ("take cover", "A7 B7 A8 B8"),  # the lee of the barn is nearer
        ("go on the road north of the barn", "G3"),
        ("move toward the barn, but no more than one square", "F5 F6"),
    ],
)
def test_a_second_wish_narrows_the_first(words, tiles):
    read = reading(f"una: {words}", state=crossing())
    assert not questions(read) and order_of(read, "Heron").to in tiles.split()


def test_the_way_that_an_enemy_comes_is_no_move():
    order = order_of(
        reading("una: shoot whatever comes down the road to the barn", state=crossing()), "Heron"
    )
    assert order.to is None and order.only_if


def test_anything_near_a_place_waits_while_nobody_is():
    order = order_of(reading("una: shoot anything near the barn", state=crossing()), "Heron")
    assert order.only_if  # Viper is four tiles from it
