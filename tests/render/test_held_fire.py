"""The report names the condition that was not met, and each modifier of a roll."""

import pytest
from msgspec import convert

from tankery.records.conditions import Condition
from tankery.records.events import Initiative, Injury, NoShot
from tankery.records.orders import Order
from tankery.rules.turn import resolve
from tests import builders
from tests.render.test_story import line, shot
from tests.rules.cases import ForcedDice

STATE = builders.match(builders.unit("Baker", "Red", "E8"), builders.unit("Misha", "Blue", "E4", "S"))


@pytest.mark.parametrize(
    ("condition", "told"),
    [
        ({"range": {"max": 3}}, "the range to Misha is 4, and the order was 3 or less"),
        ({"odds": {"min": 80}}, "the odds of hitting Misha are 72%, and the order was 80% or more"),
        ({"aspect": ["side", "rear"]}, "Misha shows its front, and the order was side or rear only"),
        ({"unit": {"fired_upon": True}}, "it has not been fired upon"),
        ({"target": {"moving": True}}, "Misha has not moved"),
        ({"target": {"fired_at": ["Abel"]}}, "Misha has not fired at Abel"),
        ({"any": [{"target": {"enters": ["A1"]}}, {"target": {"at": ["A1"]}}]}, "Misha has not come onto A1"),
        ({"not": {"target": {"ground": ["open"]}}}, "the ground that Misha is on (open) was ruled out"),
        ({"not": {"target": {"name": ["Misha"]}}}, "its order rules out Misha"),
    ],
)
def test_the_unmet_condition_is_named(condition, told):
    orders = [Order("Baker", only_if=(convert(condition, Condition),)), Order("Misha", targets=())]
    (held,) = (event for event in resolve(STATE, orders, ForcedDice({})).events if isinstance(event, NoShot))
    assert line(held).text == f"Baker holds its fire: {told}."


def test_a_modifier_stands_on_its_own_side_of_the_roll():
    aimed = shot()
    aimed.terms, aimed.factors = {"aimed": 2}, {"medium": 2, "in cover": 1, "aimed": -2}
    assert "die 6 + gunnery 4 + aimed 2 = 12 v die 1 + medium 2 + in cover 1 = 4" in line(aimed).roll
    assert "die 3 + gunnery 4 - shaken 1 = 6" in line(Initiative("Baker", 3, 3, terms={"shaken": -1})).roll
    assert "die 3 - liner 2," in line(Injury("Misha", "driver", 3, 1, 1, "hit", -2, terms={"liner": -2})).roll
