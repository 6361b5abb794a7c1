"""The grammar and the tables are data, so their slips show only here."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tankery.orders import grammar
from tankery.orders.discourse import shapes
from tankery.orders.grammar.rules import rule
from tankery.orders.text.vocabulary import meanings
from tests.orders.table import understood

TEXT = "\n".join(file.read_text("utf-8") for file in Path(grammar.__file__).parent.glob("*.grammar"))
NAMES = re.findall(r"^(\w+)(?: \(\w+\))? =", TEXT, re.MULTILINE)


def test_every_rule_is_defined_once_and_can_be_read():
    assert [name for name, times in Counter(NAMES).items() if times > 1] == []
    assert all(rule(name).first or rule(name).optional for name in NAMES)


@pytest.mark.parametrize("table", ["mood", "reach", "sure", "hint"])
def test_every_row_of_a_table_can_be_read(table):
    assert len(shapes.rows(table)) > 3
    assert shapes.look_up(table, [frozenset(["nothing"])], lambda *_: False) in ("", "remark", "talk")


def test_the_headings_that_a_campaign_may_have_used_are_all_there():
    released = """advance, all, and, anyone, approach, around, at, attack, avoid, back, bail out, because,
    beside, between points, both, but, can, cancel, circle, correction, default round, degrees,
    delegate, describe, destination, do, down, east, else, except, face, filler, fire,
    fire at will, firefight, first aid, flag, focus fire, foe, for, former, forward, from, fuel,
    full speed, go, gone, greeting, guess, gun, has, hold, hold fire, i, if, impossible,
    indirect, instead, intend, is, it, later, latter, left, life, likewise, load, manoeuvre,
    maybe, me, move, muse, my, my tank, next turn, no standing order, nobody, none, north,
    north-east, north-west, not, not an order, now, or, orders, others, past, pause, please,
    question, repair, repeat, report, rescue, respectively, retreat, reverse, right, role,
    roughly, round, same round, same target, say, second choice, see, shot, should, so, someone,
    south, south-east, south-west, special round, standing order, stay put, surrender, swing,
    take over, take the gun, take the wheel, target, terrain, the, their, then, there, they,
    this is, tiles, to, toward, tracks, turn, turn around, turret, unless, up, vaguely, vehicle,
    via, watch, west, will, with, you"""
    assert set(re.split(r",\s+", released)) <= set(meanings())


def test_a_long_post_is_read_to_its_end():
    post = "una: " + "The kettle is on and the cat is out. " * 200 + "move to J9 and " * 100 + "shoot Wasp"
    assert understood(post) == "Heron: move to J9, fire at Wasp"
