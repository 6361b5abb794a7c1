import pytest

from tankery.operations.play.requests import unanswered
from tankery.records.effects import Stunt
from tankery.records.orders import Unused
from tankery.records.turn import Ruling

GATE = Unused("4", "ann", "We ram the farm gate", "request", "Robin")
SMOKE = Unused("4", "ann", "Light a smoky bonfire", "request", "Robin")
TIME = Unused("5", "bob", "Could I have another day?", "request")
SONG = Unused("5", "bob", "The crew sing", "request", "Bison")


@pytest.mark.parametrize(
    ("unit", "words", "post", "answered"),
    [
        ("Robin", "ram the gate", None, GATE),
        ("Robin", SMOKE.text, "4", SMOKE),
        ("Bison", "a chorus", None, SONG),
        ("Robin", "something else", None, None),
        ("Rook", "ram the gate", None, None),
    ],
)
def test_a_ruling_answers_one_request_at_most(unit, words, post, answered):
    ruling = Ruling("stunt", "", stunt=Stunt("end", unit=unit, request=words, answer="refused", post=post))
    requests = (GATE, SMOKE, TIME, SONG)
    left = unanswered([Unused("4", "ann", "Hello", "talk"), *requests], [ruling])
    assert left == tuple(one for one in requests if one != answered)
