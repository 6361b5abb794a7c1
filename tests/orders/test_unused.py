"""Every word of a post goes into an order, raises a question, or is shown as unused."""

import random
from pathlib import Path

import pytest

from tankery.orders.marked import marked
from tankery.records.posts import Post
from tests.orders.table import given, order_of, questions, reading, skirmish, understood

LINES = Path(__file__).with_name("orders.txt").read_text("utf-8").splitlines()
ORDERS = random.Random(1).sample(
    [line.split(" => ")[0].replace("\\n", "\n") for line in LINES if " => " in line and line[0] != "#"], 40
)
RETRACTIONS = [
    "Scratch that.",
    "I take it all back.",
    "Ignore the above, please.",
    "No, wait.",
    "That was only a draft, don't count it yet.",
    "On reflection I withdraw this.",
    "Forget all of that, I had the wrong map.",
]
BANTER = [
    "Thanks m8",
    "Good luck, everyone!",
    "The kettle is on.",
    "Cheers for running this.",
    "What a week.",
]


def unused(post, **options):
    return [(piece.kind, piece.text) for piece in reading(post, **options).unused]


@pytest.mark.parametrize("retraction", RETRACTIONS)
def test_a_retraction_never_leaves_an_order_standing_in_silence(retraction):
    for post in ORDERS:
        read = reading(f"{post}\n{retraction}")
        assert questions(read) or given(read) != understood(post), post


@pytest.mark.parametrize("banter", BANTER)
def test_banter_never_changes_an_order(banter):
    for post in ORDERS:
        assert understood(f"{post}\n\n{banter}") == understood(post), post


def test_a_nonsense_word_is_asked_about_or_shown():
    rng = random.Random(2)
    for post in (post for post in ORDERS * 3 if "[" not in post):
        author, *words = post.split(" ")
        words.insert(rng.randrange(len(words) + 1), "zorb")
        read = reading(" ".join([author, *words]))
        assert questions(read) or any("zorb" in piece.text for piece in read.unused), words


@pytest.mark.parametrize(
    "stunt",
    [
        "Otter: camouflage her with branches",
        "Otter builds a roadblock.",
        "Otter pretends to be broken down.",
        "Otter: wave a flag",
    ],
)
def test_a_stunt_with_no_order_beside_it_is_a_request_and_no_question(stunt):
    read = reading(f"blue: {stunt}")
    assert ([(piece.kind, piece.unit) for piece in read.unused], questions(read)) == (
        [("request", "Otter")],
        [],
    )


def test_what_the_rules_lack_is_a_request_and_the_order_stands():
    post = "una: Move to J9, fire at Wasp. Go hull down. Aim for the gun mantlet. Ram it if I have to!"
    assert understood(post) == "Heron: move to J9, fire at Wasp"
    assert [(piece.kind, piece.unit, piece.text) for piece in reading(post).unused] == [
        ("request", "Heron", "Go hull down."),
        ("request", "Heron", "Aim for the gun mantlet."),
        ("request", "Heron", "Ram it if I have to!"),
    ]


@pytest.mark.parametrize(
    ("post", "left"),
    [
        ("una: J9 and ram Wasp", [("request", "and ram Wasp")]),
        ("una: J9, shoot Wasp and then galumph", [("request", "and then galumph")]),
        ("una: move to J9 and go prone", [("request", "and go prone")]),
        (
            "una: J9. Could I have an extension next turn?",
            [("request", "Could I have an extension next turn?")],
        ),
        ("una: Lovely weather. J9.", [("talk", "Lovely weather.")]),
        ("una: J9, and shoot the mangy KV", [("talk", "mangy")]),
        ("una: J9. Unless the umpire objects.", [("change", "Unless the umpire objects.")]),
    ],
)
def test_the_kinds(post, left):
    assert unused(post) == left
    assert bool(questions(reading(post))) == (left[0][0] == "change")


def test_a_description_of_a_place_does_not_replace_a_tile():
    post = "una: Move to J9. We fly a kite over the ridge."
    assert understood(post) == "Heron: move to J9"
    assert [kind for kind, _ in unused(post)] == ["request"]


def test_a_post_is_marked_by_its_unused_words():
    text = "Morning all.\n[b]Move to J9[/b] and pop smoke"
    assert marked(text, reading(f"una: {text}").unused) == [
        ("Morning all.", "talk"),
        ("\nMove to J9 ", "used"),
        ("and pop smoke", "request"),
    ]


def test_a_later_post_that_may_take_an_order_back_is_a_question():
    change = "una: Best to forget my earlier move, all things considered."
    assert questions(reading("una: J9", change))
    assert questions(reading(change)) == []


class TestQuotes:
    def read(self, reply, quote="Una, you could go to J9 and shoot Wasp", *earlier):
        return reading(*earlier, Post("9", "una", reply, quotes=(quote,)))

    @pytest.mark.parametrize("reply", ["Agreed.", "yes boss", "Sounds good, let's do that."])
    def test_agreeing_to_a_proposal_gives_it(self, reply):
        read = self.read(reply)
        assert (given(read), questions(read)) == ("Heron: move to J9, fire at Wasp", [])

    def test_it_may_be_amended_in_the_same_breath(self):
        assert given(self.read("Yes, but J8.")) == "Heron: move to J8, fire at Wasp"

    @pytest.mark.parametrize("reply", ["No.", "Let me think about it.", "Why there?"])
    def test_refusing_or_putting_off_gives_nothing(self, reply):
        read = self.read(reply)
        assert (given(read), questions(read)) == ("", [])

    def test_an_answer_that_is_neither_is_a_question(self):
        assert questions(self.read("Hm, bold."))[0].candidates == ("Heron: move to J9, fire at Wasp",)

    def test_a_proposal_for_another_unit_is_nothing(self):
        assert given(self.read("Agreed.", "Otter to F9")) == ""

    @pytest.mark.parametrize(
        ("quote", "reply", "meant"),
        [
            ("I'd put Otter on F8.", "Too exposed. She goes to F10.", "Otter: move to F10"),
            ("What about the KV?", "Badger shoots him.", "Badger: hold, fire at Mammoth"),
            ("Can you spare something to watch the road?", "Of course. Otter to F9.", "Otter: move to F9"),
        ],
    )
    def test_a_reply_may_go_back_to_its_quote(self, quote, reply, meant):
        assert understood(Post("9", "blue", reply, quotes=(quote,))) == meant

    def test_ones_own_orders_stand(self):
        assert (
            given(self.read("These stand.", "Heron: move to J9", "una: Heron: move to J9"))
            == "Heron: move to J9"
        )


def test_a_cancel_that_names_a_unit_leaves_the_others():
    read = reading("blue: Otter to F9", typed=["Heron: move to J9", "Otter: cancel"])
    assert given(read) == "Heron: move to J9"


def test_no_move_is_suggested_to_a_tank_without_tracks():
    state = skirmish()
    state.unit("Heron").damage.tracks = "destroyed"
    (problem,) = questions(reading("una: probably J9, and shoot Wasp", state=state))
    assert problem.candidates == ("Heron: hold, fire at Wasp",)


def test_the_flag_is_given_in_the_sentence_after_a_placing():
    state = skirmish()
    state.deploying = ("Badger", "Otter", "Stoat")
    order = order_of(reading("blue: Otter: C12, north. Flag is mine.", state=state), "Otter")
    assert (order.to, order.face, bool(order.task("flag"))) == ("C12", "N", True)
