"""What must hold for any text, any name and any order."""

import random
from pathlib import Path

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from msgspec import structs

from tankery.orders.form import order_form
from tankery.orders.notation.write import write_order
from tankery.records.grid import FACINGS
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.posts import Post
from tankery.rules.fog import whole
from tests.builders import match, unit
from tests.orders.table import given, order_of, questions, reading, skirmish

CORPUS = "".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.txt")))
POSTS = [
    line.split(" => ")[0].replace("\\n", "\n")
    for line in CORPUS.splitlines()
    if ": " in line and line[0] != "#"
]
AWKWARD_NAMES = [
    *(
        "Hold",
        "Fire",
        "North",
        "Will",
        "All",
        "Not",
        "If",
        "Hammer",
        "Last Turn",
        "Standing Order",
        "B2",
        "7",
    ),
    *(
        "Red 2",
        "O'Malley",
        "Devil's Own",
        "Żubr",
        "あんこう",
        "[b]old",
        'The "Beast"',
        "No. 5, Esq.",
        "A",
        "Fox & Hound",
    ),
]


def essence(order):
    return structs.replace(order, origin="default", sources=(), words=(), repeat=None)


@settings(max_examples=150)
@for_all(st.text(max_size=80))
def test_no_text_crashes_the_reader(text):
    assert len(reading(f"una: {text}", typed=[text]).orders) == 7


def test_no_jumble_of_real_words_crashes_it():
    rng, state = random.Random(1), skirmish(modules=["momentum", "walkers"])
    words = [*CORPUS.replace("\\n", " \n ").split(" "), *".,;:!?()|>'\"\n"]
    for _ in range(400):
        text = " ".join(rng.choices(words, k=rng.randint(1, 14)))
        read = reading(f"{rng.choice(['una', 'blue'])}: {text}", state=state)
        assert all(problem.settle for problem in questions(read))


def test_quoting_a_post_never_yields_an_order():
    for post in POSTS:
        author, text = post.split(": ", 1)
        inline, apart = Post("1", author, f"[quote]{text}[/quote]"), Post("2", author, "", quotes=(text,))
        assert given(reading(inline, apart)) == ""


TILES = st.sampled_from([f"{column}{row}" for column in "CEHL" for row in (1, 5, 9, 12)])
TARGETS = st.lists(st.sampled_from(["Viper", "Wasp", "Mammoth"]), unique=True).map(tuple)
TASKS = [
    *(Task("repair", what=part) for part in (None, "tracks", "gun", "fuel", "turret", "none")),
    *(Task("firefight", who) for who in (None, "Edda", "loader")),
    *(Task("take post", "Edda", post) for post in ("gunner", "driver")),
    *(Task(kind, unit="Otter") for kind in ("rescue", "first aid")),
    *(Task(kind) for kind in ("first aid", "bail out", "surrender")),
]


@st.composite
def orders(draw):
    path = draw(st.lists(TILES, max_size=3, unique=True))
    targets = draw(st.none() | TARGETS | TARGETS.map(lambda names: (*names, AT_WILL)))
    face = draw(st.sampled_from([None, "Wasp", *FACINGS]))
    return Order(
        "Badger",
        to=path[-1] if path else None,
        via=tuple(path[:-1]),
        reverse=bool(path) and draw(st.booleans()),
        face=face if face in FACINGS else None,
        face_unit=face if face == "Wasp" else None,
        targets=targets,
        ammo=draw(st.sampled_from([None, "AP", "APCR"])),
        circle=draw(st.sampled_from([None, None, "Viper"])),
        tasks=tuple(draw(st.lists(st.sampled_from(TASKS), max_size=2, unique_by=lambda task: task.kind))),
        standing=draw(st.sampled_from([None, None, "move 2 forward, fire at Wasp"])),
    )


@settings(max_examples=250)
@for_all(orders())
def test_a_written_order_reads_back_as_itself(order):
    text = write_order(whole(skirmish()), order)
    for read in (reading(f"blue: {text}"), reading(typed=[text])):
        assert (essence(order_of(read, "Badger")), questions(read)) == (order, []), text


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_whatever_the_units_are_called(name):
    state = match(unit(name, "Blue", "D9"), unit("Otter", "Blue", "F9"), unit("Viper", "Red", "D2"))
    for author, order in (
        ("blue", Order(name, to="E7", face="NE", targets=("Viper",))),
        ("red", Order("Viper", face_unit=name, targets=(name, "Otter"))),
        ("red", Order("Viper", targets=("Otter", name))),
    ):
        read = reading(f"{author}: {write_order(whole(state), order)}", state=state)
        assert (essence(order_of(read, order.unit)), questions(read)) == (order, [])


@pytest.mark.parametrize("deploying", [(), ("Badger", "Otter", "Stoat", "Heron")])
def test_the_form_reads_back_as_itself(deploying):
    state = skirmish()
    state.deploying = deploying
    lines = order_form(whole(state), "Blue")
    read = reading("blue: " + "\n".join(lines[:3]), f"una: {lines[3]}", state=state)
    assert (given(read, state), questions(read)) == ("; ".join(lines), [])
