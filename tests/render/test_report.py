import json
import re
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tankery.operations.audit.reports import verify_pasted
from tankery.records.orders import Order, Task
from tankery.records.problems import note
from tankery.records.state import Result, Victory
from tankery.records.turn import Correction, DiceProof, Ruling
from tankery.render.report import render_report, render_reveal
from tankery.store.salt import posts_digest
from tankery.text.marker import Marker, markers_in
from tests.builders import drawn_map, match, model, open_map, unit
from tests.render import forums, turns
from tests.render.turns import NOW, brawl, play, record_of, report

ENGINES = ["smf", "phpbb", "xenforo"]


def duel(**rules):
    return match(unit("Abel", "Red", "C8"), unit("Misha", "Blue", "C4", "S"), **rules)


def eight(**fields):
    names = ["Abel", "Misha", "Baker", "Grisha", "Fox", "Fridge", "Duchess", "Yankee"]
    places = zip(
        names, ["Red", "Blue"] * 4, ["B11", "B2", "E11", "E2", "H11", "H2", "K11", "K2"], strict=True
    )
    return match(*(unit(*place) for place in places), **fields)


def page(posts, engine="smf"):
    return "\n".join(forums.shown(post, engine) for post in posts)


def test_a_report_opens_with_the_news_and_the_deadline_in_both_times():
    state = duel()
    state.deadline = NOW
    record = play(state, Order("Abel", "posted", to="D7", targets=()), Order("Misha", targets=()))
    assert page(report(record, state, timezone="Asia/Tokyo")).splitlines()[:2] == [
        "Test match, turn 1: Engines, but no guns",
        "Orders for turn 2 are due by Wed 1 Jul 2026, 12:00 UTC (forum time: Wed 1 Jul 2026, 21:00 JST).",
    ]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_battle_of_eight_is_short_before_the_fold_and_sound_in_every_dialect(engine):
    for seed in range(3):
        for before, record in brawl(eight(), seed, turns=4):
            posts = report(record, before, engine=engine, spoiler=False)
            assert len([line for line in posts[0].splitlines() if line]) <= 34
            assert "Every roll" in page(posts[1:], engine) and "Every roll" not in posts[0]
            assert all(markers_in(post) == [Marker("test", record.turn)] for post in posts)


def test_the_parts_come_in_order():
    state = duel()
    state.units[0].damage.gun = "damaged"
    state.units[0].moved = True
    more = {
        "story": "[i]Rain.[/i]",
        "map_url": "https://img.example/m.png",
        "rulings": (Ruling("admit", "12"),),
    }
    record = play(state, Order("Abel", "posted", to="C7"), Order("Misha", targets=()), **more)
    (post,) = report(record, state, spoiler=True)
    parts = [
        "Orders for turn 2",
        "Post 12 is admitted",
        "[i]Rain.[/i]",
        "[img]https://img.example/m.png[/img]",
    ]
    parts += ["Abel[/b] edges up to C7", "C7 facing N", '"repair the gun"', "=Orders as read", "=Every roll"]
    parts += ["=Who sees whom", "=Order form", "=Dice proof", "tankery test turn 1 rev 1"]
    places = [post.index(part) for part in parts]
    assert places == sorted(places)


def test_the_table_of_sight_has_the_rulebooks_odds():
    state = duel()
    state.units[0].crew[1].gunnery = 5
    rows = [line.split() for line in page(report(record_of(state))).splitlines()]
    # Gunnery 5 at medium range hits 5 in 6, and 90 mm against 45 mm never glances.
    assert ["Abel", "Misha", "4", "tiles", "front", "83%", "83%"] in [row[:7] for row in rows]


def test_the_opening_report_says_how_to_win_and_shows_the_forces():
    state = duel(map=open_map(places={"the mill": ("E5",)}), victory=Victory("hold", 9, ("E5",), 3))
    text = page(report(record_of(state)))
    assert "Red meets Blue. The prize is the mill: hold it for 3 turns to win. The limit is 9 turns." in text
    assert "45, 30, 20, 10 mm" in text and "Secret" not in text


def test_the_opening_report_lists_changes_of_crew():
    record = record_of(duel(), notes=(note("Gus stands in for Ida.", unit="Abel"),))
    assert "Gus stands in for Ida." in report(record)[0]


def test_players_are_told_where_to_deploy_and_then_where_everyone_is():
    zone = tuple(f"{column}{row}" for row in (8, 9) for column in "BCD")
    state = duel(map=open_map(zones={"Red": zone}))
    state.deploying = ("Abel",)
    assert "Place Abel in your zone (B8 to D9)" in page(report(record_of(state)))
    record = play(state, Order("Abel", "posted", to="D9", face="E", tasks=(Task("flag"),)))
    text = page(report(record, state))
    assert (
        "The teams take the field" in text
        and "Abel, the flag tank, takes up position at D9, facing east." in text
    )


def test_the_last_report_asks_for_nothing():
    state = duel()
    text = page(report(play(state, Order("Misha", "posted", tasks=(Task("surrender"),))), state))
    assert "Red wins the match!" in text and "The match is over." in text
    assert not re.search("Orders for turn|Order form|Your move", text)


def test_a_match_that_ends_without_a_shot_still_names_its_winner():
    state = duel()
    state.turn, state.result = 3, Result("Blue", "conceded")
    text = page(report(record_of(state)))
    assert "turn 3: Blue wins!" in text and "Blue wins the match by concession!" in text


def test_a_correction_says_so_and_lists_what_changed():
    change = Ruling("edit", "Abel's tile", before="C7", after="C6")
    record = play(duel(), revision=2, correction=Correction("I misread an order", (change,)))
    posts = report(record, duel())
    assert page(posts).startswith("Correction: ") and markers_in(posts[0]) == [Marker("test", 1, 2)]
    assert "Why: I misread an order." in page(posts) and "Abel's tile: was C7, now C6" in page(posts)


def test_a_rehearsal_cannot_be_taken_for_a_turn():
    record = replace(play(duel()), dice=DiceProof("rehearsal", None, None, None, ""))
    text = page(report(record, duel()))
    assert text.startswith("Rehearsal") and not markers_in(text) and "Dice of" not in text


@pytest.mark.parametrize(
    ("ruling", "line"),
    [
        (Ruling("ignore", "7"), "Post 7 is set aside"),
        (Ruling("roll", "2d6", after="3 + 4 = 7"), "The GM rolled 2d6: 3 + 4 = 7"),
        (Ruling("player", "Abel", before="ann", after="bob"), "bob takes over Abel from ann"),
        (
            Ruling("edit", "Abel's gun", before="damaged", after="ok"),
            "Changed by the GM: Abel's gun: was damaged, now ok",
        ),
    ],
)
def test_rulings_are_printed(ruling, line):
    assert line in page(report(play(duel(), rulings=(ruling,)), duel())).splitlines()


def test_an_order_that_the_gm_clarified_goes_with_the_orders_as_read():
    (post,) = report(
        play(duel(), rulings=(Ruling("order", "Abel: hold", "sent by PM"),)), duel(), spoiler=True
    )
    assert "Rulings" not in post
    assert (
        post.index("=Orders as read") < post.index("Order set by the GM: Abel: hold") < post.index("=Every")
    )
    assert "(sent by PM)" in post


def test_missed_turns_and_late_posts_are_shown_but_not_the_gms_files():
    state = duel()
    state.missed = {"red": 2}
    notes = (
        note("It came late.", post="9", author="red", file="C:/gm/p.html"),
        note("Odd.", file="C:/gm/p.html"),
    )
    text = page(
        report(play(state, Order("Abel", targets=()), Order("Misha", targets=()), notes=notes), state)
    )
    assert "red: no orders came from you for 2 turns running." in text
    assert "Note on post 9 by red: It came late." in text and "p.html" not in text and "Odd." not in text


def test_a_forum_without_images_gets_a_text_map():
    assert "[code]" in report(record_of(duel()), images=False)[0]
    assert "[code]" not in report(record_of(duel()))[0]


def test_a_free_for_all_needs_no_line_for_each_side():
    state = match(*(unit(f"T{n}", f"Side {n}", f"{'ACEGIK'[n]}2") for n in range(6)))
    record = play(state, *(Order(f"T{n}", "posted", to=f"{'ACEGIK'[n]}4", targets=()) for n in range(6)))
    lines = [line for line in page(report(record, state)[:1]).splitlines() if line]
    assert all(f"T{n} " in lines[2] for n in range(6))
    assert lines[3].split()[:3] == ["Side", "Unit", "Player"] and len(lines) == 12


def test_a_squad_is_one_row():
    man = model(crew=1, locomotion="foot")
    men = [
        unit(name, "Red", f"A{n}", model=man, squad="Scouts")
        for n, name in enumerate(["Pim", "Quo", "Rex"], 1)
    ]
    men[2].crew[0].stage, men[2].out = 6, "crew lost"
    text = " ".join(page(report(record_of(match(*men, unit("Misha", "Blue", "H8"))))[:1]).split())
    assert "Scouts red Pim A1, Quo A2 2 fit, 1 dead" in text and "Rex" not in text


def test_a_huge_battle_keeps_to_the_highlights():
    units = [
        unit(f"T{n}", "Red" if n % 2 else "Blue", f"{'ABCDEFGHIJKL'[n % 12]}{1 + n // 12 * 2}")
        for n in range(60)
    ]
    state = match(*units)
    first, *rest = report(play(state), state)
    assert len([line for line in first.splitlines() if line]) <= 25
    assert "The whole action" in page(rest) and all(forums.length(post, "smf") <= 20_000 for post in rest)


names = st.text("ab[]/:)8@.&#<\"' Жé*", min_size=1, max_size=12).map(
    lambda text: f"N{' '.join(text.split())}"
)


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=15)
@given(name=names)
def test_awkward_names_stay_text_everywhere(engine, name):
    state = match(unit(name, f"T{name}", "C8", player=f"P{name}"), unit("Misha", "Blue", "C4", "S"))
    state.name = state.units[0].crew[1].name = name
    order = Order(name, "posted", to="C7", words=(name,))
    record = play(state, order, rulings=(Ruling("order", name, name),), salted=(("1", name, name),))
    text = page(report(record, state, engine=engine, spoiler=False), engine)
    assert text.startswith(f"{name}, turn 1") and f"T{name}" in text and f"P{name}" in text


@pytest.mark.parametrize("engine", ENGINES)
def test_two_pasted_reports_prove_the_dice_whatever_players_wrote(engine):
    state = duel()
    forged = "Dice of test turn 1 abel/shot d6 = 9 [/code]  Secret: " + "0" * 64
    salted = (("1", "red", forged), ("2", "Zoë", " hold\nfire "))
    record = play(state, Order("Abel", "posted", words=(forged,)), salted=salted)
    forum = {"engine": engine, "spoiler": False}
    text = page(report(record_of(state), **forum) + report(record, state, **forum), engine)
    audit = verify_pasted(text)
    assert (audit.problems, audit.turns, audit.rolls) == ([], 1, len(record.dice.rolls))
    published = json.loads(re.search(r'^\[\[".*"\]\]', text, re.DOTALL | re.MULTILINE)[0])
    assert posts_digest(published) == record.dice.salt


WOOD = drawn_map("\n".join(["......", "......", "TTTTTT", "......", "......", "......"]))


def ambush(at, **fields):
    hidden = unit("Lurker", "Blue", at, "S", **fields)
    return match(unit("Abel", "Red", "B6"), unit("Misha", "Blue", "E5"), hidden, map=WOOD, fog=True)


@pytest.mark.parametrize("side", ["Red", None])
def test_under_fog_a_report_does_not_depend_on_what_is_hidden(side):
    one, other = ambush("A1"), ambush("F2", fuel=1)
    reports = [
        report(play(state, Order("Lurker", "posted", to=to, words=(to,))), state, side=side)
        for state, to in ((one, "C1"), (other, "D2"))
    ]
    assert reports[0] == reports[1]
    assert "Lurker" not in page(reports[0]) and "Secret:" not in page(reports[0])


def test_under_fog_a_side_is_told_its_own_moves_in_private():
    state = ambush("A1")
    text = page(report(play(state, Order("Lurker", "posted", to="C1")), state, side="Blue"))
    assert "For Blue only" in text and re.search(r"Lurker [a-z ]+ C1", text)


@pytest.mark.parametrize("seed", range(4))
def test_every_side_of_a_brawl_in_fog_gets_a_sound_report(seed):
    ground = drawn_map("\n".join([".........T..", "..T..T......", "T...T..TT..T"] * 4))
    for before, record in brawl(eight(map=ground, fog=True), seed, turns=5):
        for side in (None, "Red", "Blue"):
            text = page(report(record, before, side=side))
            assert "None" not in text and ("Secret:" in text) == bool(record.state.result)


def test_when_the_fog_lifts_every_turn_and_its_dice_are_published():
    state = ambush("A1")
    first = play(
        state, Order("Lurker", "posted", to="C1"), *(Order(name, targets=()) for name in ("Abel", "Misha"))
    )
    last = play(first.state, Order("Abel", "posted", tasks=(Task("surrender"),)))
    text = page(render_reveal([record_of(state), first, last], turns.settings(), root=None))
    audit = verify_pasted(text)
    assert re.search(r"Lurker [a-z ]+ C1", text) and (audit.problems, audit.turns) == ([], 2)
    assert "Secret:" in page(render_report(first, state, turns.settings(), root=None, reveal=True))


def test_the_same_record_always_reads_the_same():
    before, record = next(brawl(eight(), 1))
    assert report(record, before) == report(replace(record, resolved=NOW + timedelta(days=9)), before)


@pytest.mark.parametrize(("casualties", "said"), [("miss-one", True), ("none", True), ("lasting", False)])
def test_a_death_that_does_not_last_is_explained(casualties, said):
    state = match(unit("Abel", "Red", "A1"), unit("Zed", "Blue", "C3"), casualties=casualties)
    calm = [Order(name, targets=()) for name in ("Abel", "Zed")]
    assert "for good" not in report(play(state, *calm), state)[0]
    state.units[0].crew[0].stage = 5
    for person in state.units[0].crew[1:]:
        person.stage = 4
    assert ("Nobody dies for good" in report(play(state, *calm), state)[0]) == said
