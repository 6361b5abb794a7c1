import re

import pytest
from msgspec import structs

from tankery.records import events as kinds
from tankery.records.events import Attempt, Contest, Damage, Injury, Move, NoShot, Shot
from tankery.records.orders import Order
from tankery.records.turn import DiceProof, Roll
from tankery.render import story
from tankery.text.english import percent
from tests.builders import match, model, open_map, unit
from tests.render.turns import brawl, play, record_of

STATE = match(
    unit("Baker", "Red", "B2"), unit("Misha", "Blue", "B6"), map=open_map(places={"the mill": ("C3",)})
)
STATE.turn = 1


def shot(unit="Baker", target="Misha", hit=True, **fields):
    numbers = {"die": 6, "skill": 4, "bonus": 0, "against": 1, "factors": {"medium": 2, "uphill": 2}} | fields
    about = {"start": "B2", "end": "B6", "gunner": "gunner", "weapon": "", "ammo": "AP", "phase": "fire"}
    return Shot(unit, target, 4, hit=hit, chance="5/12", **numbers, **about)


def move(name="Baker", path=("B3", "C3"), **fields):
    return Move(name, list(path), "B2", "SE", phase="movement", **fields)


def race(reason, winner="Baker", **fields):
    return Contest(reason, [Attempt("Baker", 5, 4), Attempt("Misha", 2, 3)], winner, at="C3", **fields)


TOLD = [
    (
        kinds.Deploy("Baker", "C3", "N", True, "C4"),
        "Baker, the flag tank, takes up position at the mill (C3), facing north, since C4 was taken.",
    ),
    (move(), "Baker drives to the mill (C3)."),
    (move(path=()), "Baker turns to face south-east."),
    (move(modes=["reverse"] * 2), "Baker reverses to the mill (C3)."),
    (move(to="H9", short="out of reach"), "Baker drives to the mill (C3), as far as it can get towards H9."),
    (move(path=(), short="blocked", blocker="Misha"), "Baker cannot get going, with Misha in the way."),
    (move(path=(), short="no driver"), "Baker stays at B2: nobody is at the wheel."),
    (move(path=(), short="spooked"), "Baker stays at B2: spooked."),
    (move(short="lost from sight"), "Baker is seen at the mill (C3) heading south-east, and then is gone."),
    (race("race"), "Baker and Misha race for the mill (C3), and Baker is the quicker."),
    (race("escape", "Misha"), "Misha slips into cover before Baker can fire."),
    (race("duel", None), "Baker and Misha circle at point-blank range, but end nose to nose."),
    (kinds.Reveal("Baker", "Misha", "B5"), "Baker runs straight into Misha at B5!"),
    (kinds.Ranking("Baker", 3, 4), "Baker is caught up in the traffic."),
    (kinds.Initiative("Baker", 3, 4), "Baker is ready to fire, on an initiative of 7."),
    (shot(), "Baker fires at Misha from 4 tiles (42%) and hits."),
    (kinds.Incoming("Baker", "NW", False), "A shot from somewhere to the north-west misses Baker."),
    (NoShot("Baker", "out of arc", "Misha"), "Baker cannot fire at Misha: the gun will not bear."),
    (Damage("Misha", "top", 10, 5, 0, 1, "glance"), "A hit glances off Misha's roof."),
    (kinds.Harm("Misha", "engine fire", "spilt fuel"), "The fuel spilt in Misha catches fire."),
    (Injury("Misha", "driver", 3, 1, 3), "Misha's driver is badly wounded."),
    (
        kinds.Test("Misha", "loader", "repair", "engineering", 6, 2, 1, 2, True, "fuel", remaining=2),
        "Misha's loader patches the fuel tank, which needs 2 more patches.",
    ),
    (kinds.Leave("Misha", "Ida", "dragged out", "Lotte"), "Lotte drags Ida out of Misha."),
    (kinds.Seat("Misha", "Ida", "gunner"), "In Misha, Ida takes the gun."),
    (kinds.Death("Misha", "driver", "wounds"), "Misha's driver does not pull through."),
    (kinds.Idle("Misha", "repair", "not halted"), "Misha makes no repair: it did not halt."),
    (kinds.Leak("Misha", 3, 0), "Misha leaks 3 turns of fuel, and has none left."),
    (kinds.Dry("Misha", [1, 4], 5), "Misha runs dry, but its driver can coax 5 more tiles out of it."),
    (kinds.KnockOut("Misha", "exploded"), "Misha blows up."),
    (kinds.Hold("Red", 2), "Red holds the ground, which makes 2 turns."),
    (kinds.Defeat("Blue", "flag"), "Blue has lost its flag tank."),
    (kinds.End(None, "turn limit"), "Time is up, and the match is drawn."),
]
ROLLED = [
    (shot(), "Baker at Misha: die 6 + gunnery 4 = 10 v die 1 + medium 2 + uphill 2 = 5, hit (42% to hit)"),
    (
        race("escape"),
        "Dash for cover at C3: Baker die 5 + gunnery 4 = 9 v Misha die 2 + driving 3 = 5, Baker wins",
    ),
    (
        kinds.Initiative("Baker", 3, 4, "re-roll", [2]),
        "Baker, initiative: die 3 + gunnery 4 = 7 (re-roll 2), loses the tie on a re-roll",
    ),
    (
        Damage("Misha", "front", 45, 32.5, -1, 6, "hit", "fuel", 2, 9, effect="leak"),
        "Damage to Misha, 32.5 mm v 45 mm of front armour: "
        "die 6 - penetration 1 = 5, hit; location die 9, fuel; severity die 2, leak",
    ),
    (
        Injury("Misha", "driver", 3, 1, 3, pick=2, among=4),
        "Misha's driver, injury: picked by a 2 on a d4; die 3, unhurt to badly wounded",
    ),
    (
        kinds.Test("Misha", "loader", "repair", "engineering", 1, 2, 5, -2, False, "tracks"),
        "Misha's loader, repair (tracks): die 1 + engineering 2 = 3 v die 5 - easy 2 = 3, failed",
    ),
    (kinds.Dry("Misha", [1, 4], 5), "Misha, last of the fuel: dice 1 + 4 = 5 tiles"),
]


def line(event):
    (only,) = story.tell(record_of(STATE, [event]), None, None)
    return only


@pytest.mark.parametrize(("event", "sentence"), TOLD)
def test_an_event_is_told(event, sentence):
    assert line(event).text == sentence


def test_every_type_of_event_is_among_those_told():
    core = {kind for kind in kinds.Event.__subclasses__() if kind.__module__ == kinds.__name__}
    assert {type(event) for event, _ in TOLD} == core


@pytest.mark.parametrize(("event", "sums"), ROLLED)
def test_a_roll_shows_its_sums(event, sums):
    assert line(event).roll == sums


@pytest.mark.parametrize("seed", range(6))
def test_every_die_of_a_real_battle_is_in_the_line_of_its_event(seed):
    state = match(
        *(unit(f"T{'ABCDEF'[n]}", "Red" if n % 2 else "Blue", f"{'BDFH'[n % 4]}{n + 1}") for n in range(6))
    )
    for before, record in brawl(state, seed):
        lines = {line.event: line for line in story.tell(record, before, None)}
        assert all(
            re.fullmatch(r"\w.*[^ ][.!]", line.text) and "  " not in line.text for line in lines.values()
        )
        for roll in record.dice.rolls:
            assert re.search(rf"(die|dice|re-roll|by a|[,+]) {roll.value}\b", lines[roll.event].roll), roll


def test_an_unknown_event_is_passed_over_but_its_dice_are_shown():
    dice = DiceProof("x", None, None, None, "", (Roll("baker/luck", 20, 17, 1),))
    record = record_of(STATE, [{"type": "omen", "id": 1, "phase": "end", "unit": "Baker"}], dice)
    assert story.tell(record, None, None) == [story.Line(1, "omen", "end", "", "baker/luck: 17 on a d20")]
    assert story.paragraphs(record, None, None) == []


def test_a_shot_what_it_causes_and_the_reply_make_one_paragraph():
    events = [
        shot(),
        Damage("Misha", "side", 30, 90, 6, 2, "hit", "crew", 3, 5, effect="two injuries", phase="fire"),
        Injury("Misha", "driver", 2, 1, 2, phase="fire"),
        Injury("Misha", "driver", 3, 2, 4, phase="fire"),
        shot("Misha", "Baker", hit=False),
    ]
    assert story.paragraphs(record_of(STATE, events), None, None) == [
        "Baker opens up on Misha from 4 tiles (42%) and hits. It punches through the side armour and sprays "
        "the crew with splinters. Inside, driver is knocked unconscious. "
        "Misha lets fly at Baker from 4 tiles (42%) but the shot goes wide."
    ]


def test_a_squad_is_summed_up():
    man = model(crew=1, locomotion="foot")
    men = [unit(name, "Red", f"A{n}", model=man, squad="First Section") for n, name in enumerate("PQR", 1)]
    state = match(*men, unit("Misha", "Blue", "B6"))
    events = [move(name, [f"C{n}"]) for n, name in enumerate("PQR", 1)]
    events += [shot("P"), shot("Misha", "Q", hit=False), shot("R", hit=False)]
    assert story.paragraphs(record_of(state, events), None, None)[0].startswith(
        "The men of First Section move to C1, C2 and C3. "
        "The men of First Section fire 2 shots at Misha (42%): 1 hit, by P."
    )


def test_a_modules_macro_comes_first_and_may_leave_an_event_to_the_core(tmp_path, monkeypatch):
    (tmp_path / "templates/modules").mkdir(parents=True)
    (tmp_path / "templates/modules/hover.txt").write_text(
        '{% macro move(e) %}{% if "hover" in e.modes %}{{ e.unit }} floats off.{% endif %}{% endmacro %}',
        encoding="utf-8",
    )
    monkeypatch.setattr(story, "_module_templates", lambda state: ["modules/hover.txt"])
    lines = story.tell(record_of(STATE, [move(modes=["hover"]), move()]), None, tmp_path)
    assert [line.text for line in lines] == ["Baker floats off.", "Baker drives to the mill (C3)."]


@pytest.mark.parametrize(
    ("events", "headline"),
    [
        ([], "Watching and waiting"),
        ([shot(hit=False)], "Baker misses Misha"),
        ([shot(), Damage("Misha", "top", 10, 5, 0, 1, "glance")], "Misha's armour holds"),
        ([kinds.KnockOut("Misha", "exploded", "Baker")], "Baker knocks out Misha"),
        (
            [kinds.KnockOut("Misha", "exploded", "Baker"), kinds.End("Red", "flag")],
            "Baker knocks out Misha, and Red wins!",
        ),
    ],
)
def test_the_headline_is_the_biggest_news(events, headline):
    assert story.headline(record_of(STATE, events), None) == headline


@pytest.mark.parametrize(
    ("chance", "shown"), [("5/6", "83%"), ("1/1296", "1%"), (0.999, "99%"), ("1", "100%"), (0, "0%")]
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown


def test_a_hit_from_an_unseen_third_side_is_introduced():
    state = match(unit("Abel", "Red", "A1"), unit("Misha", "Blue", "A4"))
    records = (play(state, Order("Misha", targets=()), seed=seed) for seed in range(20))
    record = next(one for one in records if any(event.type == "damage" for event in one.events))
    unseen = structs.replace(record, events=tuple(one for one in record.events if one.type != "shot"))
    assert any(
        text.startswith("A shot from out of sight hits Misha.")
        for text in story.paragraphs(unseen, state, None)
    )
