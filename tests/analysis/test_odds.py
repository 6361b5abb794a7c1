import json
from collections import Counter
from fractions import Fraction

import pytest
from icepool import d6, d10

from tankery.records.events import Damage, Shot
from tankery.records.orders import Order
from tankery.rules.aim import take_aim
from tankery.rules.dice import SeededDice
from tankery.rules.odds import shot_odds
from tankery.rules.turn import resolve
from tests import builders
from tests.operations.games import CAMPAIGN, FOGGY_MATCH, Game, run

# The rulebook's example, against any side.
EXAMPLE = CAMPAIGN.replace("200", "45").replace("AP: 30", "AP: 90, APCR: 130")
OUTCOMES = ("hit", "glance", "damage", "critical", "knockout")


def duel(gunnery=5, front=45, **rules):
    shooter = builders.unit("Abel", "Red", "C9")
    shooter.manning("gunner").gunnery = gunnery
    plated = builders.model(armour={"front": front, "side": 0, "rear": 0, "top": 0})
    return builders.match(shooter, builders.unit("Misha", "Blue", "C5", "S", plated), **rules)


def odds_of(state, **how):
    return shot_odds(state, take_aim(state, *state.units, **how))


def test_the_rulebooks_example():
    odds = odds_of(duel())
    assert [str(getattr(odds, name)) for name in OUTCOMES] == ["5/6", "0", "5/9", "5/18", "19/54"]
    assert odds_of(duel(), moving=True).critical == Fraction(7, 36)
    assert odds_of(duel(worst_from=11)).knockout == Fraction(59, 216)


@pytest.mark.parametrize(("gunnery", "in_36"), list(enumerate([6, 10, 15, 21, 26, 30, 33, 35])))
def test_the_printed_chances_to_hit_at_medium_range(gunnery, in_36):
    assert odds_of(duel(gunnery)).hit == Fraction(in_36, 36)


@pytest.mark.parametrize(
    ("value", "percent"),
    list(enumerate([0, 3.9, 7.8, 11.7, 15.6, 19.4, 32.8, 42.2, 51.7, 61.1, 70.6, 80], -2)),
)
def test_the_printed_knock_outs_and_icepool_agree(value, percent):
    odds = odds_of(duel(front=90 - 10 * value))
    assert round(100 * float(odds.knockout / odds.hit), 1) == percent

    def lowest_fatal_severity(location):
        return (
            5 if location <= 2 else 7 if location <= 4 else 6 if location <= 8 else 5 if location == 9 else 3
        )

    def knocks_out(total):
        return total >= 5 and d10.map(
            lambda place: (6 if total >= 10 else d6) >= lowest_fatal_severity(place)
        )

    hit = (d6 + 5 > d6 + 2).probability(True)
    assert odds.knockout == hit * (d6 + value).map(knocks_out).probability(True)
    assert odds.glance == hit * (d6 + value).probability("<=", 4)
    assert odds.critical == hit * (d6 + value).probability(">=", 10)


def test_the_resolver_comes_out_as_often_as_the_odds_say():
    state, dice, shots, count = duel(front=60), SeededDice(7), 4000, Counter()
    for _ in range(shots):
        for event in resolve(state, [Order("Misha", targets=())], dice).events:
            if isinstance(event, Shot):
                count["hit"] += event.hit
            elif isinstance(event, Damage):
                count["damage" if event.result == "hit" else event.result] += 1
                count["knockout"] += any(word in (event.effect or "") for word in ("blown", "explo", "catas"))
    odds = odds_of(state)
    for name in OUTCOMES:
        assert count[name] / shots == pytest.approx(float(getattr(odds, name)), abs=0.025), name


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "league", EXAMPLE)


@pytest.mark.parametrize(
    ("flags", "hit", "critical"),
    [
        ([], "7/12", "7/36"),
        (["--from", "a4"], "13/18", "13/54"),
        (["--at", "A2", "--moving"], "7/12", "7/36"),
        (["--range", "4", "--gunnery", "5"], "5/6", "5/18"),
        (["--ammo", "apcr"], "7/12", "7/12"),
    ],
)
def test_what_ifs_in_a_match_that_has_not_started(game, flags, hit, critical):
    odds = game.json("odds", "robin", "Bison", *flags)
    assert (odds["hit"], odds["critical"]) == (hit, critical)


def test_the_matchs_own_rules_count_and_the_factors_are_listed(tmp_path):
    game = Game(tmp_path, EXAMPLE + "rules: {factors: {far: 5}}\n")
    assert "die + gunnery 4 must beat die + far 5" in game.run("odds", "Robin", "Bison").stdout


def test_two_vehicles_need_no_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    odds = json.loads(run("odds", "Panzer IV", "T-34/76", "--armour", "front", "--json").stdout)
    assert (odds["hit"], odds["penetration"], odds["armour"], odds["value"]) == ("13/18", 96, 45, 6)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Robin", "Bisonn"], 'Did you mean "Bison"?'),
        (["Robin", "Robin"], "one tile"),
        (["Robin", "Bison", "--from", "Z40"], "off the map"),
        (["Robin", "Bison", "--ammo", "smoke"], "It has: AP, APCR."),
        (["Robin", "Bison", "--indirect", "--range", "5"], "no indirect fire"),
    ],
)
def test_a_shot_that_cannot_be_is_explained(game, words, cause):
    assert cause in game.run("odds", *words, code=1).stderr


def test_a_side_gets_no_odds_on_a_unit_that_it_cannot_see(tmp_path):
    game = Game(tmp_path, EXAMPLE, FOGGY_MATCH)
    said = game.run("odds", "Robin", "Bison", "--side", "Red", "--range", "3", code=1).stderr
    assert 'No unit "Bison" is to be seen' in said
