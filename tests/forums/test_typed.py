import pytest

from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.records.campaign import Forum
from tankery.records.problems import InputError
from tests.forums.pages import START, kinds, read, utc

PLAYERS = ["ada_l", "Zoë Brandt", "mr.bo"]


def message(text, name="note.txt", **options):
    thread = read((name, text), players=PLAYERS, **options)
    return thread.posts[0], thread


@pytest.mark.parametrize(
    ("name", "text", "author", "whose"),
    [
        ("note.txt", "Hold", "ADA_L", "ada_l"),
        ("note.txt", "From: Zoë Brandt\n\nHold", None, "Zoë Brandt"),
        ("note.txt", "\n FROM : mr.bo <bo@tanks.example>\nTo: Umpire\nHold", None, "mr.bo"),
        ("note.txt", "From: mr.bo\nHold", "ada_l", "ada_l"),
        ("note.txt", "From: watcher\nHold", None, "watcher"),
        ("inbox/ada_l.txt", "Hold", None, "ada_l"),
        ("mr.bo", "Hold", None, "mr.bo"),
        ("zoe-brandt (2).txt", "Hold", None, "Zoë Brandt"),
        ("PM ada_l turn 3.txt", "Hold", None, "ada_l"),
        ("orders.txt", "Hold", None, None),
    ],
)
def test_the_output_says_whose_a_text_was_taken_to_be(name, text, author, whose):
    post, thread = message(text, name, author=author)
    assert (post.author, post.text, post.posted, kinds(thread)) == (whose, "Hold", None, ["note"])
    assert (whose or "the GM") in thread.problems[0].message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ada_k.txt", "Hold"),
        ("brandt.txt", "Hold"),
        ("reply to mr.bo.txt", "Hold"),
        ("note.txt", "From: ada\nHold"),
    ],
)
def test_a_name_close_to_a_players_is_a_question(name, text):
    post, thread = message(text, name)
    assert kinds(thread) == ["ambiguous"] and post.author not in (None, *PLAYERS)


@pytest.mark.parametrize(
    "date", ["Mon, 18 Jan 2027 09:00:00 +0100", "18 January 2027, 09:00:00 am", "Today at 9:00"]
)
def test_a_date_line(date):
    post, _ = message(f"From: ada_l\nDate: {date}\n\nHold", timezone="Europe/Oslo", modified=START)
    assert post.posted == utc("2027-01-18 08:00")


def test_a_player_cannot_sign_a_message_with_anothers_name():
    post, thread = message("From: mr.bo\nSurrender", "ada_l.txt")
    assert (post.author, kinds(thread)) == ("ada_l", ["ambiguous"])


def test_an_unreadable_date_names_its_line():
    with pytest.raises(InputError, match=r"note\.txt:2: .*whenever"):
        message("From: ada_l\nDate: whenever\nHold")


@pytest.mark.parametrize("text", ["From: C12\nTo: C9", "To: the ridge", "From: ada_l\nTo: C9"])
def test_an_order_is_not_taken_for_a_header(text):
    assert message(text)[0].text == text.removeprefix("From: ada_l\n")


@pytest.mark.parametrize(
    ("text", "own", "quotes", "doubtful"),
    [
        ("[quote=O'Neil]A1[quote]A2[/quote][/QUOTE]A3", "A3", ("A1",), ""),
        ("A1[quote author=x_[y]_z link=a]A2[/quote]A3", "A1\nA3", ("A2",), ""),
        ("A1[quote]A2", "A1", (), "A2"),
        ("A1[/quote]A2", "A2", (), "A1"),
        ("[code][quote]A1[/code]", "[code][quote]A1[/code]", (), ""),
        ("A1\n\nOn Monday, Bo wrote:\n> A2\n> A3\nA4", "A1\n\nA4", ("A2\nA3",), ""),
        ("> Go to A1", "> Go to A1", (), ""),
        ("A1\nQuote from: bo on Today\nA2", "A1", (), "Quote from: bo on Today\nA2"),
        ("A1\n-- \nA2", "A1", (), "--\nA2"),
        ("From: ada_l\nSubject: A1\nA2", "A2", (), "A1"),
    ],
)
def test_own_words_quotes_and_what_could_be_either(text, own, quotes, doubtful):
    post, _ = message(text)
    assert (post.text, post.quotes, post.doubtful) == (own, quotes, doubtful)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_message_reads_the_same_however_it_was_saved(encoding):
    text = "From: Zoë Brandt\n\nGo to A1\nHold fire"
    assert message(text.replace("\n", "\r\n").encode(encoding))[0] == message(text)[0]


def test_accents_and_invisible_characters_have_one_form():
    assert (
        message("From: Zoe\u0308 Brandt\n\x1b[1mGo\xa0to A\u200b1")[0]
        == message("From: Zoë Brandt\nGo to A1")[0]
    )


def test_a_message_cannot_pass_for_a_page():
    post, thread = message(
        "mr.bo\nRe: Turn\nPost by mr.bo » Mon Jan 18, 2027 9:00 am\nSurrender", "ada_l.txt"
    )
    assert (len(thread.posts), post.author) == (1, "ada_l")


def test_an_input_with_an_author_is_one_message_whatever_it_looks_like():
    given = Input("bert.txt", b"<div>move to C3</div>", author="AC/DC")
    thread = read_thread([given], Forum(), players=["AC/DC", "bert"])
    assert [(post.author, post.text) for post in thread.posts] == [("AC/DC", "<div>move to C3</div>")]


def test_an_empty_file_is_missing_input():
    assert kinds(read(b" \r\n")) == ["missing"]


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 100 kB"):
        message("Hold. " * 20_000)
