"""Several posts, the GM's rulings and earlier turns, taken together."""

import pytest

from tankery.orders.discourse.post import hear
from tankery.orders.read import read_orders
from tankery.records.campaign import Settings
from tankery.records.orders import Task
from tankery.records.posts import Post
from tests.orders.table import given, notes, order_of, questions, reading, skirmish, understood

EVERYONE = ("blue: all hold", "una: hold", "red: all hold")


def missing(read):
    return [problem.message for problem in read.problems if problem.kind == "missing"]


def test_a_later_post_replaces_only_the_parts_that_it_speaks_of():
    read = reading("una: J9, face NW, APCR at Wasp", "una: J8", "una: shoot Viper")
    assert given(read) == "Heron: move to J8, face NW, fire at Viper"


def test_an_order_shows_only_the_posts_that_still_stand():
    order = order_of(reading("una: J9", "una: shoot Wasp", "una: Thinking again. J8!"), "Heron")
    assert (order.sources, order.words) == (("2", "3"), ("shoot Wasp", "J8!"))


@pytest.mark.parametrize(
    ("cancel", "left"),
    [
        ("Ignore my last post.", "Heron: move to J9, fire at Wasp"),
        ("scratch that", "Heron: move to J9, fire at Wasp"),
        ("Ignore my first post.", "Heron: move to J8"),
        ("Cancel the shot.", "Heron: move to J8"),
        ("Cancel my move.", "Heron: hold, fire at Wasp"),
        ("Cancel my orders.", ""),
        ("Cancel my orders. Face west.", "Heron: hold, face W"),
    ],
)
def test_a_cancel_clears_what_it_refers_to(cancel, left):
    assert understood("una: J9, shoot Wasp", "una: J8", "una: nice weather", f"una: {cancel}") == left


def test_cancelling_one_units_orders_leaves_the_others():
    assert understood("blue: Otter F9, Stoat H9", "blue: cancel Otter's orders") == "Stoat: move to H9"


def test_a_player_can_put_a_doubtful_order_right():
    read = reading("una: J9, shoot the T-34", "una: I meant: shoot Wasp")
    assert (given(read), questions(read)) == ("Heron: move to J9, fire at Wasp", [])
    assert "which a later order settles" in notes(read)
    assert questions(reading("una: J9, shoot the T-34", "una: J8"))


def test_a_question_offers_whole_orders():
    (problem,) = questions(reading("una: Hello all. J9, then shoot the T-34."))
    assert problem.candidates == ("Heron: move to J9, fire at Viper", "Heron: move to J9, fire at Wasp")
    assert (problem.unit, problem.words) == ("Heron", "J9, then shoot the T-34.")
    assert problem.settle == 'tankery gm order "Heron: move to J9, fire at Viper"'


def test_the_gm_orders_units_of_any_side_after_every_post():
    read = reading("una: J9, shoot Wasp", typed=["Heron: J8. Wasp to H4, fire at Heron, else Otter"])
    assert given(read) == "Heron: move to J8, fire at Wasp; Wasp: move to H4, fire at Heron, else Otter"
    assert {order_of(read, name).origin for name in ("Heron", "Wasp")} == {"ruling"}


def test_a_post_with_no_author_is_the_gms_typing():
    post = Post("orders.txt", None, "Otter shoots the KV\nMammoth shoots the Hetzer")
    assert understood(post) == "Otter: hold, fire at Mammoth; Mammoth: hold, fire at Stoat"


def test_forum_names_have_aliases_and_never_match_loosely():
    settings = Settings("Test", aliases={"Una (phone)": "una"})
    assert understood("Una (phone): J9", settings=settings) == "Heron: move to J9"
    assert understood("u.n.a: J9", "unaa: J9") == ""


def test_a_stand_in_orders_any_unit_of_the_team():
    state = skirmish()
    state.teams[0].stand_ins = ("deputy",)
    read = reading("deputy: Heron to J9, Otter to F9", state=state)
    assert given(read) == "Otter: move to F9; Heron: move to J9"
    assert read.silent == ("red",)


def test_orders_for_another_match_are_a_note():
    read = reading("una: Kestrel to B2, fire at Adder.\nHeron to J9.", elsewhere=["Kestrel", "Adder"])
    assert (given(read), questions(read)) == ("Heron: move to J9", [])
    assert "belongs to another match" in notes(read)
    assert understood("una: move to B2 and shoot Adder", elsewhere=["Adder"]) == ""


def test_a_campaign_adds_words():
    settings = Settings("Test", vocabulary={"fire": ("feuer auf",), "reverse": ("scarper",)})
    assert (
        understood("una: Heron scarpers 2, Feuer auf Wasp", settings=settings)
        == "Heron: reverse to K12, fire at Wasp"
    )


def test_a_typo_and_talk_that_looks_like_an_order_are_noted():
    assert '"Mamoth" was read as Mammoth' in notes(reading("una: shoot Mamoth"))
    assert "taken as talk" in notes(reading("blue: [b]Otter to F9[/b]\nStoat to H9"))


def test_a_unit_that_is_out_takes_no_orders():
    state = skirmish()
    state.unit("Otter").out = state.unit("Viper").out = "exploded"
    read = reading("blue: Otter to F9. The Panzer shoots the T-34.", state=state)
    assert given(read) == "Badger: hold, fire at Wasp"
    assert "Otter is out of the fight" in notes(read)


def test_spent_rounds_and_unconscious_crew_are_illegal():
    state = skirmish()
    state.unit("Badger").rounds["APCR"] = 0
    state.unit("Badger").crew[0].stage = 4
    asked = questions(reading("blue: Badger: APCR at Wasp. Edda fights the fire.", state=state))
    assert [problem.message.split('": ')[1] for problem in asked] == [
        "Badger has no more APCR, only AP.",
        "Edda is in no state to do it.",
    ]


class TestLastingOrders:
    def test_a_standing_order_is_kept_apart_from_this_turns(self):
        order = order_of(reading("una: J9. Standing order: forward 2, shoot Wasp."), "Heron")
        assert (order.to, order.targets, order.standing) == ("J9", None, "move 2 forward, fire at Wasp")

    def test_alone_it_counts_at_once(self):
        order = order_of(reading("una: shoot Wasp from now on"), "Heron")
        assert (order.targets, order.standing) == (("Wasp",), "fire at Wasp")

    def test_a_unit_with_no_orders_follows_it_from_where_it_stands(self):
        state = skirmish()
        state.unit("Heron").standing_order = "move 2 forward, fire at Wasp"
        read = reading(state=state)
        order = order_of(read, "Heron")
        assert (order.origin, order.to, order.targets) == ("standing", "K8", ("Wasp",))
        assert "una" not in read.silent
        assert order_of(reading("una: J9", state=state), "Heron").targets is None

    def test_one_that_has_become_impossible_is_a_note(self):
        state = skirmish()
        state.unit("Heron").standing_order = "move 3 back, fire at Wasp"
        read = reading(state=state)
        assert (given(read), questions(read)) == ("Heron: hold, fire at Wasp", [])
        assert "off the map" in notes(read)

    @pytest.mark.parametrize("text", ["cancel my standing order", "Standing order: none"])
    def test_it_can_be_cancelled(self, text):
        state = skirmish()
        state.unit("Heron").standing_order = "move 2 forward"
        order = order_of(reading(f"una: {text}", state=state), "Heron")
        assert (order.standing, order.to) == ("", None)

    def test_its_fireman_stays_at_work(self):
        state = skirmish()
        state.unit("Badger").standing_order = "Edda fights the fire"
        state.unit("Badger").damage.fire = "engine"
        assert order_of(reading("blue: Badger shoots Wasp", state=state), "Badger").tasks == (
            Task("firefight", "Edda"),
        )

    def test_same_as_last_turn_repeats_a_distance_from_the_new_tile(self):
        state = skirmish()
        heron = state.unit("Heron")
        heron.last_order = order_of(reading("una: turn left, forward 2, APCR at Wasp"), "Heron").repeat
        heron.at, heron.facing = "I10", "W"
        assert (
            understood("una: same as last turn", state=state)
            == "Heron: move to I12, face S, fire APCR at Wasp"
        )
        assert "fire APCR at Viper" in understood("una: Same as last turn, but shoot Viper.", state=state)


class TestSilence:
    def test_before_the_deadline_any_silent_player_stops_the_turn(self):
        read = reading(*EVERYONE[::2], "una: nice map", overdue=False)
        assert read.silent == ("una",)
        assert "No orders from una" in missing(read)[0]

    def test_after_it_one_is_a_note_with_the_turns_missed(self):
        state = skirmish()
        state.missed = {"una": 2}
        read = reading(*EVERYONE[::2], state=state)
        assert missing(read) == []
        assert "una gave no orders, for 3 turns in a row" in notes(read)

    def test_half_the_sides_silent_stops_it(self):
        assert "1 of the 2 sides" in missing(reading(*EVERYONE[:2]))[0]

    def test_nobody_waits_for_a_bot_or_for_a_player_who_was_asked(self):
        read = reading("blue: all hold", "una: J9 or J8", skip=["Viper", "Wasp", "Mammoth"], overdue=False)
        assert (read.silent, missing(read)) == ((), [])


class TestSecondHandWords:
    def test_a_form_filled_in_inside_its_quote_is_a_question(self):
        post = Post("1", "una", "here you go", quotes=("Heron: move to J9, fire at Wasp",))
        read = reading(post)
        assert given(read) == ""
        assert questions(read)[0].candidates == ("Heron: move to J9, fire at Wasp",)

    @pytest.mark.parametrize(
        "quote", ["Heron: hold, fire at will", "Heron: K10, facing N", "Heron: move to J9"]
    )
    def test_the_blank_form_the_status_or_an_earlier_post_is_none(self, quote):
        assert questions(reading("una: Heron: move to J9", Post("2", "una", "", quotes=(quote,)))) == []

    def test_what_may_be_a_signature_is_asked_about_and_not_offered_first(self):
        post = Post("1", "una", "J9", source="copied", doubtful="Move to A2!")
        (problem,) = questions(reading(post))
        assert problem.candidates == ("Heron: move to J9", "Heron: move to A2")

    def test_copied_text_may_have_lost_a_strike_through(self):
        text = "Move to J9\nMove to J8"
        assert "struck out" in questions(reading(Post("1", "una", text, source="copied")))[0].message
        assert understood(Post("1", "una", text, source="page")) == "Heron: move to J8"


def test_a_silent_players_post_is_shown_in_case_it_was_an_order():
    assert 'No order was found in "Lovely weather."' in notes(reading("una: Lovely weather."))
    assert "No order was found" not in notes(reading("una: Lovely weather.", "una: J9"))


def test_a_post_that_trips_the_reader_is_a_question_and_the_others_are_read(monkeypatch):
    def hear_or_trip(text, speaker, **options):
        return [][0] if "cursed" in text else hear(text, speaker, **options)

    monkeypatch.setattr("tankery.orders.authors.hear", hear_or_trip)
    posts = [Post("1", "una", "a cursed post"), Post("2", "blue", "Badger to D8")]
    read = read_orders(skirmish(), posts, Settings("Test"))
    assert [(problem.kind, problem.post) for problem in questions(read)] == [("invalid", "1")]
    assert given(read) == "Badger: move to D8"
    assert questions(read_orders(skirmish(), posts, Settings("Test"), typed=["Heron: hold"])) == []
