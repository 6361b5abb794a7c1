import random
from typing import get_args

import pytest

from tankery.orders.intent.wishes import Description, Feature, Mark, Position, Relation, Trait, Where
from tankery.orders.notation.conditions import for_targets, read_condition, write_condition
from tankery.orders.notation.intents import read_description, read_position, write_description, write_position
from tankery.records.conditions import Condition, Span, UnitTest, kept_for
from tankery.rules.fog import whole
from tests.builders import match, open_map, unit

NAMES = ("Badger", "Salt and Pepper", "B2", "Dr. Who, Esq", "Cover")
PLACES = {"the mill": ("C6",), "the woods": ("A1", "A2"), "Rose and Crown": ("D4",)}
VIEW = whole(
    match(*(unit(name, "Red", f"A{n}") for n, name in enumerate(NAMES, 3)), map=open_map(places=PLACES))
)
SIDE, BADGER = Condition(aspect=("side", "rear")), Condition(target=UnitTest(name=("Badger",)))


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (Condition(range=Span(max=3)), "only within 3 tiles"),
        (Condition(unit=UnitTest(fired_upon=True)), "only if fired upon"),
        (SIDE, "only if the target shows its side or rear"),
        (kept_for("APCR", BADGER), "APCR only for Badger"),
        (kept_for("APCR", Condition(range=Span(max=2))), "APCR only within 2 tiles"),
        (for_targets(("Badger",), SIDE), "Badger only if the target shows its side or rear"),
        (
            Condition(target=UnitTest(enters=tuple(VIEW.map.ground))),
            "only if the target enters any open tile",
        ),
        (Condition(target=UnitTest(enters=("C6",))), "only if the target enters the mill"),
        (
            Condition(unless=Condition(target=UnitTest(ground=("woods", "heavy woods")))),
            "not if the target is in woods or heavy woods",
        ),
        (
            Condition(target=UnitTest(moving=False, fired_at=NAMES[1:3]), odds=Span(min=51), penetrates=True),
            "only if the target stays still and the target fires at 'Salt and Pepper' or 'B2'"
            " and the chance to hit is at least 51% and the round can penetrate",
        ),
        (
            Condition(any=(SIDE, Condition(range=Span(2, 4), unless=BADGER))),
            "only if either (the target shows its side or rear)"
            " or (the target is 2 to 4 tiles away and not (the target is Badger))",
        ),
    ],
)
def test_a_condition_is_written_plainly_and_read_back(condition, words):
    assert write_condition(VIEW, condition) == words
    assert read_condition(words, VIEW) == condition


def test_any_position_or_description_is_read_back_as_it_was_written():
    dice = random.Random(1)

    def mark(deep):
        plain = [Mark(unit=dice.choice(NAMES)), Mark(dice.choice([*PLACES.values(), ("E5",)]))]
        if not deep:
            return dice.choice(plain)
        side, by = dice.choice([None, "NW", "left"]), dice.choice([None, mark(False)])
        ground = Mark(feature=dice.choice(get_args(Feature)), by=by, side=side, nearest=dice.random() < 0.3)
        return dice.choice([*plain, ground, Mark(ground="low wall"), Mark(enemy=description())])

    def where(deep):
        how = dice.choice(get_args(Relation))
        tiles = dice.choice([None, 2]) if how in ("past", "behind", "toward", "within", "along") else None
        way = (
            dice.choice([None, "SE", "right"]) if how in ("in", "side of", "flank", "along", "past") else None
        )
        other = dice.choice([None, mark(deep)]) if how in ("between", "behind") else None
        return Where(how, mark(deep), tiles, way, other)

    def description():
        among, but, traits = (
            tuple(dice.sample(all, dice.randrange(3))) for all in (NAMES, NAMES, get_args(Trait))
        )
        wheres = tuple(where(False) for _ in range(dice.randrange(3)))
        return Description(among, but, traits, dice.choice([None, "W"]), wheres, dice.random() < 0.3)

    for _ in range(200):
        wheres = tuple(where(True) for _ in range(dice.randint(1, 3)))
        words = write_position(VIEW, Position(wheres))
        assert read_position(words, VIEW) == Position(wheres, words)
        assert not {",", "."} & set(words)
        words = write_description(VIEW, described := description())
        assert Mark(enemy=described) == read_position(f"near {words}", VIEW).wheres[0].of
        assert read_description(words, VIEW).words == words


@pytest.mark.parametrize(
    "text", ["", "behind", "behind Nobody", "only if it rains", "the target (", "near " * 400], ids=len
)
def test_other_text_is_not_the_notation(text):
    assert [read(text, VIEW) for read in (read_position, read_description, read_condition)] == [None] * 3
