from tankery.records.events import Injury, KnockOut, Shot
from tankery.records.events import Test as Trial
from tankery.records.state import Result
from tankery.seasons.awards import awards
from tankery.seasons.careers import Careers, merged, tally
from tests.builders import match, unit


def shot(shooter, target, hit, gunner="gunner"):
    return Shot(shooter, target, 1, 3, 4, 0, 3, {}, hit, "1/2", "A1", "A2", gunner, "gun", "AP")


def repair(passed):
    return Trial("Bison", "commander", "repair", "engineering", 3, 4, 3, 0, passed)


EVENTS = [
    *[shot("Robin", "Bison", hit) for hit in (False, True, True, False, True)],
    shot("Bison", "Robin", False),
    Injury("Bison", "driver", 3, 1, 3),
    Injury("Bison", "loader", 1, 1, 1),
    repair(False),
    repair(True),
    shot("Robin", "Bison", True, gunner="loader"),
    KnockOut("Bison", "exploded", "Robin"),
]


def duel(name="test", **rules):
    state = match(unit("Robin", "Red", "A1"), unit("Bison", "Blue", "A2", out="exploded"), **rules)
    state.match, state.result = name, Result("Red", "elimination")
    return state


def figures(career):
    return (
        career.wins,
        career.shots,
        career.hits,
        career.knockouts,
        career.wounds,
        career.repairs,
        career.lost,
    )


def test_deeds_go_to_the_person_the_tank_and_the_team():
    careers = tally(duel(), EVENTS)
    people = {career.id: figures(career) for career in careers.people}
    assert people["robin.gunner"] == (1, 5, 3, 0, 0, 0, 0)
    assert people["robin.loader"] == (1, 1, 1, 1, 0, 0, 0)
    assert people["bison.driver"] == (0, 0, 0, 0, 1, 0, 1)
    both = [(1, 6, 4, 1, 0, 0, 0), (0, 1, 0, 0, 1, 1, 1)]
    assert list(map(figures, careers.units)) == list(map(figures, careers.teams)) == both


def test_a_tank_that_burns_out_later_counts_for_whoever_hit_it_last():
    events = [shot("Robin", "Bison", True), KnockOut("Bison", "burnt out")]
    assert [career.id for career in tally(duel(), events).people if career.knockouts] == ["robin.gunner"]


def test_a_career_follows_a_tank_that_is_renamed():
    second = duel("second")
    second.units[0].name = "Redbreast"
    robin = merged([tally(duel(), EVENTS), tally(second, [])]).units[0]
    assert (robin.name, robin.matches, robin.wins, robin.shots) == ("Redbreast", ("test", "second"), 2, 6)


def test_a_match_under_fog_tells_nothing_until_it_ends():
    state = duel(fog=True)
    assert tally(state, EVENTS).units
    state.result = None
    assert tally(state, EVENTS) == Careers()


def test_awards_go_to_the_best_and_only_when_earned():
    assert [(award.title, award.names, award.figure) for award in awards(tally(duel(), EVENTS))] == [
        ("Top gun", ("loader (Robin, Red)",), "1 knock-out"),
        ("Sharpest eye", ("gunner (Robin, Red)",), "60% of shots hit"),
        ("Golden spanner", ("commander (Bison, Blue)",), "1 repair"),
        ("Most bandaged", ("driver (Bison, Blue)",), "1 wound"),
        ("Tank ace", ("Robin (Red)",), "1 knock-out"),
    ]
    assert awards(tally(duel(), [])) == []


def test_the_dead_are_not_the_most_bandaged():
    state = duel()
    next(person for person in state.unit("Bison").crew if person.name == "driver").stage = 6
    assert "Most bandaged" not in [award.title for award in awards(tally(state, EVENTS))]
