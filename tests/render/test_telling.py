"""A turn as a story: what comes first, what is remembered, who is quoted, and what is left out."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from tankery.campaign.bundled import bundled
from tankery.records.events import Damage, Death, Injury, KnockOut, Move, NoShot, Shot
from tankery.records.house_events import Status
from tankery.records.orders import Order
from tankery.records.posts import Post
from tankery.render import story
from tankery.render.report import render_report
from tests.builders import match, model, unit
from tests.render import forums
from tests.render.turns import brawl, play, record_of, settings

RED, BLUE = ("Abel", "Baker", "Fox"), ("Misha", "Grisha", "Yankee")


def field(turn=1, **fields):
    state = match(
        *(unit(name, "Red", f"{column}2") for name, column in zip(RED, "BDF", strict=True)),
        *(unit(name, "Blue", f"{column}6") for name, column in zip(BLUE, "BDF", strict=True)),
        **fields,
    )
    state.turn = turn
    return state


def shot(by="Abel", at="Misha", hit=False, gunner="Noor", **fields):
    return Shot(by, at, 4, 3, 4, 0, 3, {}, hit, "1/2", "B2", "B6", gunner, "", "AP", phase="fire", **fields)


def kill(by, at, gunner="Noor"):
    damage = Damage(at, "side", 30, 90, 6, 6, "critical", "ammo", 6, effect="explosion", by=by, phase="fire")
    return [shot(by, at, True, gunner), damage, KnockOut(at, "exploded", by, phase="fire")]


def told(*events, past=None, **fields):
    before, state = field(), field(1 + len(past or ()))
    for number, event in enumerate(events, 1):
        event.id = number
        if isinstance(event, KnockOut):
            state.unit(event.unit).out = event.reason
    return story.paragraphs(record_of(state, events, **fields), before, None, past and [[], *past])


def test_the_losses_lead_and_the_weightiest_fight_comes_next_with_its_moves():
    moves = [Move(name, ["C3", "C4"], "B2", "S", phase="movement") for name in ("Abel", "Baker", "Fox")]
    lead, first, second, rest = told(*moves, shot(), *kill("Baker", "Grisha"))
    assert lead == "First blood to Red. Blue loses Grisha, and is down to two against three."
    assert re.match(r"Baker [a-z ]+ C4. Its gunner Noor .* Grisha blows up.$", first)
    assert re.match(r"Abel [a-z ]+ C4. It .* Misha", second)
    assert re.fullmatch(r"Red: Fox [a-z ]+ C4.", rest)


def test_a_shot_that_is_told_after_its_tanks_end_says_so():
    assert told(shot("Misha", "Fox"), *kill("Abel", "Misha"))[2].startswith("Before it is lost, Misha")


def test_those_who_saw_nothing_share_a_sentence_and_a_wreck_is_not_among_them():
    blind = [NoShot(name, "not in sight", "Yankee", phase="fire") for name in RED]
    text = told(*blind, NoShot("Misha", "no target", phase="fire"), *kill("Fox", "Misha"))
    assert text[-1] == "Abel and Baker cannot see Yankee."
    assert text[1].startswith("With Yankee out of sight, Fox's gunner Noor")


def test_nobody_is_unharmed_and_then_dead():
    hurt = [Injury("Misha", name, 1, 5, 5, phase="fire") for name in ("Mabel", "Ida")]
    text = " ".join(told(shot(hit=True), *hurt, Death("Misha", "Mabel", "wounds", phase="end")))
    assert text.count("Mabel") == 1
    assert "Mabel does not pull through" in text


@pytest.mark.parametrize(
    ("past", "events", "remark"),
    [
        ([[shot()], [shot()]], [shot()], r"[Tt]h(ird|ree) .* Noor\.$"),
        ([[shot()], [shot(hit=True)], [shot()]], [shot()], r"\(50%\) [a-z ]+\.$"),
        ([[shot()]] * 3, [shot(hit=True)], "After three misses, Noor has the range."),
        ([[shot()]], kill("Abel", "Misha"), "Noor .* first kill"),
        ([kill("Abel", "Grisha")], kill("Abel", "Misha"), "That makes two for Noor."),
        ([[shot("Misha", "Abel", True)]], [shot(hit=True)], "Misha's hit of turn 1."),
        ([kill("Misha", "Fox")], kill("Abel", "Misha"), "Fox is avenged."),
    ],
)
def test_the_match_so_far_is_remembered(past, events, remark):
    assert re.search(remark, told(*events, past=past)[-1])


def test_under_fog_only_a_sides_own_record_is_remarked_on():
    state = field(2, fog=True)
    seen = {"seen_by": ["Red", "Blue"], "id": 1}
    past = [[], [shot(**seen)], [shot(**seen)]]
    record = record_of(replace(state, turn=3), [shot(**seen)])
    reports = [
        render_report(record, state, settings(), root=None, side=side, past=past)[0]
        for side in ("Red", "Blue", None)
    ]
    assert [bool(re.search(r"Noor\.", text)) for text in reports] == [True, False, False]


@pytest.mark.parametrize(
    ("post", "quoted"),
    [
        (
            '"Steady, girls. Make it count!" said the commander.\n[b]Fire at Misha[/b]',
            "Steady, girls. Make it count!",
        ),
        ("Fire at Misha\n[i]The turret swings slowly round.[/i]", "The turret swings slowly round."),
        ("It is only a very small hill.\n[b]Fire at Misha[/b]", "It is only a very small hill."),
        ("Sorry, work has been mad.\n[b]Fire at Misha[/b]", None),
        ('Fire at Misha. Is "hull down" a thing?', None),
        ('Fire at Misha\nOOC: "Sorry to be so late!"', None),
        ('[s]"Run for your lives!"[/s] Fire at Misha', None),
        ('"Take us to K10, driver!" No, fire at Misha', None),
    ],
)
def test_a_line_of_role_play_is_quoted_before_its_units_shot(post, quoted):
    order = Order("Abel", "posted", sources=("7",), words=("Fire at Misha",))
    text = told(shot("Baker", "Grisha"), shot(), posts=(Post("7", "rosa", post),), orders=(order,))[1]
    assert text.startswith(f'rosa: "{quoted}" Abel' if quoted else "Abel")


def test_quoted_role_play_stays_text_and_under_fog_stays_with_its_side():
    state = field(0, fog=True)
    line = "Mind the :) and [nosuchtag] brackets!"
    posts = (Post("7", state.unit("Abel").player, f'"{line}"'),)
    record = play(state, Order("Abel", "posted", to="B3", sources=("7",)), posts=posts)
    for side in ("Red", "Blue", None):
        shown = forums.shown(render_report(record, state, settings(), root=None, side=side)[0], "smf")
        assert (line in shown) == (side == "Red")


def test_no_flourish_is_used_four_times_in_a_match():
    calls = (
        re.findall(r'flourish\((?:"[^"]*"|vary\([^)]*\)[^,]*), ((?:"[^"]*",? ?)+)\)', file.read_text("utf-8"))
        for file in bundled("templates").rglob("*.txt")
    )
    flourishes = {words for found in calls for listed in found for words in re.findall('"([^"]*)"', listed)}
    state = field(0)
    for tank in state.units:
        tank.model = model(armour=dict.fromkeys(("front", "side", "rear", "top"), 160))
    texts, past = [], [[]]
    for before, record in brawl(state, seed=1, turns=30):
        texts += story.paragraphs(record, before, None, past)
        past.append(record.events)
    used = Counter({words: " ".join(texts).count(words) for words in flourishes})
    assert len(past) > 12
    assert len(+used) > 25
    assert [words for words, times in used.items() if times > 3] == []


@pytest.mark.parametrize(
    ("past", "events"),
    [
        ([[shot(hit=True)], [shot("Misha", "Abel", True)]], [shot(hit=True)]),  # Abel began it
        ([[shot()]], [*kill("Misha", "Fox"), *kill("Abel", "Misha")]),  # Fox's end may be told last
        (
            [kill("Misha", "Fox"), [shot(hit=True)]],
            [
                Damage("Misha", "top", 0, 0, 3, 6, "hit", phase="end"),
                KnockOut("Misha", "abandoned", phase="end"),
            ],
        ),
    ],
)
def test_no_score_is_settled_where_there_was_none(past, events):
    assert not re.search("avenged|hit of turn", " ".join(told(*events, past=past)))


def test_those_who_fare_alike_share_a_sentence():
    cheered = [Status(name, "inspired", True, phase="end") for name in RED[:2]]
    for event in cheered:
        event.because = 1
    text = told(
        Move("Abel", [], "B2", "S", phase="end"), Status("Abel", "shaken", False, because=1), *cheered
    )
    assert text[0].endswith(". Abel is no longer shaken. Abel and Baker are inspired.")
    reasons = zip(RED, ("out of arc", "out of range", "out of arc"), strict=True)
    assert told(*(NoShot(*one, phase="fire") for one in reasons)) == [
        "Abel cannot fire: the gun will not bear. Nor can Fox, for the same reason. "
        "Baker cannot fire: the range is too long."
    ]


def test_a_result_of_the_gms_own_is_told_in_a_sound_sentence():
    low = Damage(
        "Misha", "side", 30, 90, 6, 6, "hit", "tracks", 2, effect="mud flap", by="Abel", phase="fire"
    )
    worse = [Status("Misha", name, gained, because=2) for name, gained in (("sad", True), ("cross", False))]
    assert told(shot(hit=True), low, *worse)[0].endswith("under the side armour: mud flap. Misha is sad.")


def test_the_wounded_are_named_together_by_how_they_fare():
    stages = {"Ida": 2, "Mabel": 4, "Una": 2, "Vi": 6}
    hurt = [Injury("Misha", name, 1, 1, stage, phase="fire") for name, stage in stages.items()]
    assert told(shot(hit=True), *hurt)[0].endswith(
        "Vi is killed inside Misha; Mabel is knocked unconscious, and Ida and Una are lightly wounded."
    )
