import json

import pytest

from tankery.desk.clipboard import as_message
from tankery.records.limits import PAGE_BYTES, POST_BYTES
from tests.desk.desks import MATCH


def test_dropping_pages_shows_who_has_yet_to_post_and_keeps_only_their_posts(game, gm, topic):
    topic.post("rosa", "Robin: move to A2")
    gm.look()
    before = game.snapshot()
    gm.drop(("page.html", topic.save().read_bytes().replace(b"<body>", b"<body>IP: 203.0.113.9")))
    assert "Yet to post: bert and gwen" in gm.texts(".match p", "")
    assert gm.readings()[0] == "Robin: move to A2"
    new = dict(game.snapshot().items() - before.items())
    assert new.pop("matches/quarry/desk/.gitignore") == b"*\n"
    (kept,) = new.values()
    assert b"Robin: move to A2" in kept
    assert [one["data"] for one in json.loads(kept)["inputs"].values()] == [""]
    assert b"203.0.113.9" not in kept


def test_an_unreadable_file_is_refused_in_the_command_lines_words_and_the_rest_are_kept(game, gm, tmp_path):
    shop = tmp_path / "shop.html"
    shop.write_text("<html><body><p>Buy a tank</p></body></html>", "utf-8")
    (problem,) = gm.drop(shop, ("bert.txt", b"move to B7"))["problems"]
    assert problem.startswith("shop.html: ")
    assert problem in game.run("orders", shop, code=1).stderr
    assert "Bison: move to B7" in gm.readings()


def test_the_size_limits_apply(gm):
    assert "limit of 10 MB" in gm.drop(("big.html", b"x" * (PAGE_BYTES + 1)))["problems"][0]
    assert "limit of 10 MB" in gm.paste("x" * (PAGE_BYTES + 1))["problems"][0]
    assert "100 kB" in gm.send("message", text="x " * POST_BYTES, **{"from": "gm"})["problems"][0]
    assert "limit of 50" in gm.paste("<div>" * 5000)["problems"][0]
    assert gm.texts(".files li") == []


def test_two_pages_saved_under_one_name_are_both_read_and_a_repeat_is_not(gm, topic):
    topic.all_to(2)
    first, second = (("thread.html", topic.save(*span).read_bytes()) for span in ((0, 2), (2, 4)))
    gm.drop(first, second, second)
    assert gm.texts(".files span") == ["thread.html", "thread (2).html"]
    assert gm.texts(".question.blocking") == []


def test_a_player_who_goes_back_to_an_earlier_message_is_followed(gm):
    gm.look()
    for tile in ("B7", "A7", "B7"):
        gm.send("message", text=f"move to {tile}", **{"from": "player:bert"})
    assert "Bison: move to B7" in gm.readings()


def test_a_message_is_never_taken_for_the_gms_unless_the_gm_says_so(gm):
    gm.look()
    assert "Choose who" in gm.send("message", text="Robin: move to A2")["problems"][0]
    gm.send("message", text="From: bert\nmove to B7")
    gm.send("message", text="Gecko: move to G7", **{"from": "gm"})
    assert gm.readings() == [
        "Robin: hold no orders",
        "Rook: hold no orders",
        "Bison: move to B7",
        "Gecko: move to G7",
    ]


def test_two_messages_in_one_paste_stay_their_writers_own(gm):
    gm.look()
    both = "From: rosa\nRobin: move to A2\n\nFrom: bert\nmove to B7"
    assert gm.send("message", text=both, **{"from": "player:gwen"})["fields"] == ["from"]
    gm.send("message", text=both)
    assert gm.texts(".post .bbcode") == ["Robin: move to A2", "move to B7"]
    assert "Bison: move to B7" in gm.readings()


def test_a_file_of_doubtful_authorship_is_settled_with_a_click(gm):
    gm.drop(("berts.txt", b"move to B7"))
    assert "It is from bert" in gm.texts(".question button")
    gm.send("tray", name="berts.txt", author="bert")
    assert "Bison: move to B7" in gm.readings()
    gm.send("tray", name="berts.txt")
    assert "Bison: hold no orders" in gm.readings()


def test_posts_can_be_taken_from_a_given_time(gm, topic):
    topic.all_to(2)
    gm.drop(topic.save())
    assert gm.send("times", since="the day after never")["problems"]
    gm.send("times", since=topic.time(2).isoformat())
    assert gm.readings()[::2] == ["Robin: hold no orders", "Bison: move to B7"]


@pytest.mark.parametrize(
    "title", ["<details><summary>Orders</summary></details>", "<div>Spoiler: Show</div>"]
)
def test_a_closed_spoiler_in_a_pasted_thread_is_a_question(gm, topic, title):
    topic.all_to(2)
    post = topic.post("bert", "New orders. TITLE")
    gm.paste(topic.save().read_text("utf-8").replace("TITLE", title))
    (question,) = gm.texts(".question.blocking")
    assert question.startswith(f"Post {post} by bert It has a closed spoiler")
    gm.send("rule/admit", text=post)
    assert gm.texts(".question.blocking") == []


def test_nothing_that_is_uploaded_comes_back_as_markup(gm, topic):
    topic.post("rosa", "Robin: hold\n<img src=x onerror=alert(1)> [url=javascript:alert(1)]go[/url]")
    page = topic.save().read_bytes().replace(b"<body>", b"<body><script>alert(2)</script><h6>Theirs</h6>")
    gm.drop(("<h6>.html", page))
    shown = gm.look()
    assert "<img src=x onerror=alert(1)>" in shown.css_first(".post").text()
    assert shown.css("main script, h6, [onerror], [href^=javascript]") == []
    assert "alert(2)" not in gm.get(MATCH).text


@pytest.mark.parametrize(
    ("html", "text", "message"),
    [
        ('<p style="color: rgb(0, 0, 0);">go to <del>A2</del> A3</p>', "go to A2 A3", "go to [s]A2[/s] A3"),
        (
            "<blockquote><cite>bert</cite>go to A2</blockquote>hold",
            "bert go to A2 hold",
            "hold\n[quote]go to A2[/quote]",
        ),
        ('<div style="white-space: pre-wrap">hold\n<s>fire</s></div>', "hold\nfire", "hold\n[s]fire[/s]"),
        ('<span style="color: red">hold</span>', "hold\nfire", "hold\nfire"),
    ],
)
def test_a_pasted_message_keeps_the_markup_that_changes_an_order(html, text, message):
    assert as_message(html, text) == message


def test_line_ends_that_only_the_plain_text_shows_are_kept():
    html = "<div><span><b>Rook: hold</b>\n<b>Wren: move\nto E5</b></span></div>"
    assert as_message(html, "Rook: hold\nWren: move to E5") == "[b]Rook: hold[/b]\n[b]Wren: move to E5[/b]"
