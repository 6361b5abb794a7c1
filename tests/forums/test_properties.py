from hypothesis import given
from hypothesis import strategies as st

from tankery.forums import bbcode
from tankery.forums.words import own_words
from tankery.records.problems import InputError
from tankery.text.times import parse_duration, parse_when, zone
from tests.forums import pages
from tests.forums.pages import FORUMS, START, Reply, read


def soup(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=4), max_size=25).map("".join)


BBCODE = soup(
    *[
        "[b]",
        "[/b]",
        "[s]",
        "[/s]",
        "[quote]",
        "[/quote]",
        "[quote=",
        "[code]",
        "[/code]",
        "[nobbc]",
        "[*]",
        "[list]",
        "[",
        "]",
        '"',
        "A1",
    ],
    "\n",
)
HTML = soup(
    *[
        "<b>",
        "</b>",
        "<div>",
        "</div>",
        "<blockquote>",
        "<details>",
        "<summary>",
        "<pre>",
        "<code>",
        "<td>",
        "<li>",
        "<img>",
        "<br>",
        "&#0;",
    ]
)
TIMES = soup(
    *[
        "0",
        "5",
        "12",
        "31",
        "99",
        "2027",
        ":",
        "/",
        ".",
        "-",
        "+",
        "am",
        "pm",
        "March",
        "Friday",
        "Today",
        "GMT",
        "CET",
        "minutes",
        "ago",
        "in",
        "h",
        "T",
        "Z",
    ],
    " ",
    " ",
)
LINES = soup(
    *[
        "\n",
        "\n",
        "From: ",
        "Date: ",
        "« on: ",
        " »",
        "Post by a » ",
        "Posted: ",
        "by ",
        "Title: ",
        "Post by: a on ",
        "a\n",
        "*\n",
        "#1\n",
    ],
    *["Logged\n", "Quote", "Today at 1:00", "<html>", "Content-Type: multipart/related"],
)


def is_read_or_refused(function, *arguments, **options):
    try:
        return function(*arguments, **options) is not None
    except InputError as error:
        return bool(error.problems)


@given(BBCODE)
def test_tokens_lose_nothing_and_a_tree_keeps_the_words(text):
    assert "".join(token.source for token in bbcode.tokens(text)) == text
    assert bbcode.plain(f"{text}\nlast").count("last") >= 1


@given(BBCODE)
def test_quoting_a_post_leaves_none_of_its_words_as_ones_own(text):
    balanced = text.replace("[/quote]", "")
    assert own_words(f"[quote]{balanced}[/quote]").own == ""
    assert "Go to A1" not in own_words(f"[quote]Go to A1 {text}[/quote]").own


@given(st.sampled_from(list(FORUMS.values())), BBCODE)
def test_quoting_on_a_page_leaves_only_the_reply(forum, text):
    build, quote = forum
    typed = text.replace("&", "&amp;").replace("<", "&lt;")
    assert read(build(Reply(0, "ada", quote(typed) + "No."))).posts[0].text == "No."


@given(st.sampled_from(list(FORUMS.values())), HTML, st.integers(0, 900), st.integers(0, 300))
def test_no_damage_to_a_page_crashes_the_reader(forum, html, at, length):
    page = forum[0](Reply(0, "ada", html, edited=START), Reply(1, "bo", html))
    assert is_read_or_refused(read, page[:at] + page[at + length :])


@given(LINES | st.binary())
def test_no_text_crashes_the_reader(text):
    assert is_read_or_refused(read, text, players=["ada"])


@given(TIMES)
def test_no_time_crashes_its_reader(text):
    assert is_read_or_refused(parse_when, text, zone("Europe/Oslo"), START)
    assert is_read_or_refused(parse_duration, text) and is_read_or_refused(zone, text)
    assert is_read_or_refused(read, pages.smf_20(Reply(0, "ada", "a", text, text), clock=text))
