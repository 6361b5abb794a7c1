import pytest

from tankery.records.problems import InputError
from tests.forums.pages import kinds, read, utc


def smf_20(number, author, body, signature="", title=""):
    reply = f"Reply #{number} " if number else ""
    date = f"« {reply}on: January 18, 2027, 0{number + 1}:00:00 pm »"
    return (
        f"{author}\n{title}Veteran\n***\nPosts: 7\n\nRe: Duel\n{date}\nQuote\n{body}\n Logged\n{signature}\n"
    )


def smf_21(number, author, body, signature=""):
    date = f"{f'#{number}' if number else ''}\n\nJan 18, 2027, 0{number + 1}:00 PM"
    return f"{author}\n\n*\nVeteran\nPosts: 7\nLogged\n{date}\n{body}\nQuote\nMore...\n{signature}\n"


def phpbb(number, author, body, signature=""):
    date = f"Post by {author} » Mon Jan 18, 2027 {number + 1}:00 pm"
    return f"{author}\nPosts: 7\nRe: Duel\n{date}\n\n{body}\n{signature}\nTop\n"


def smf_print(number, author, body):
    return f"Title: Re: Duel\nPost by: {author} on January 18, 2027, 0{number + 1}:00:00 pm\n{body}\n"


def phpbb_print(number, author, body):
    return f"Re: Duel\nPosted: Mon Jan 18, 2027 {number + 1}:00 pm\nby {author}\n{body}\n"


def words(thread):
    return [(post.author, post.text, post.doubtful) for post in thread.posts]


@pytest.mark.parametrize("post", [smf_20, smf_21, phpbb, smf_print, phpbb_print])
def test_posts_are_told_apart_and_the_gm_is_advised_to_save_the_page(post):
    thread = read("Tank Club\n" + post(0, "ada", "Go to A1") + post(1, "Zoë B", "Hold"))
    assert words(thread) == [("ada", "Go to A1", ""), ("Zoë B", "Hold", "")]
    assert thread.posts[1].posted == utc("2027-01-18 14:00")
    assert kinds(thread) == ["note"] and "save the page" in thread.problems[0].message


def test_a_quote_of_a_whole_post_ends_where_that_post_ends_even_on_another_page():
    first = smf_20(0, "ada", "Go to A1\n\nFire")
    second = smf_20(1, "bo", "Quote from: ada on January 18, 2027, 01:00:00 pm\nGo to A1\n\nFire\nGo to B2")
    assert words(read(second, first))[1] == ("bo", "Go to B2", "")


@pytest.mark.parametrize("header", ["Quote from: ada on Today at 01:00:00 pm", "Quote", "ada wrote:"])
def test_after_any_other_quote_nothing_is_certain(header):
    thread = read(
        smf_20(0, "ada", "Go to A1\nFire") + smf_20(1, "bo", f"Well.\n{header}\nGo to A1\nGo to B2")
    )
    assert words(thread)[1] == ("bo", "Well.", f"{header}\nGo to A1\nGo to B2")


@pytest.mark.parametrize("post", [smf_20, smf_21])
def test_a_marked_signature_is_left_out(post):
    assert words(read(post(0, "ada", "Hold", "Go to A1") + post(1, "bo", "Hi")))[0] == ("ada", "Hold", "")


def test_an_unmarked_signature_is_doubtful():
    text = (
        phpbb(0, "ada", "Hi", "Go to A1")
        + phpbb(1, "ada", "Ho\nHold", "Go to A1")
        + phpbb(2, "bo", "Hm\nFire")
    )
    assert words(read(text, text)) == [
        ("ada", "Hi", "Go to A1"),
        ("ada", "Ho\nHold", "Go to A1"),
        ("bo", "Hm", "Fire"),
    ]


@pytest.mark.parametrize(
    ("post", "body"),
    [
        (smf_20, "Hold\n« Last Edit: January 19, 2027, 09:00:00 am by ada »"),
        (smf_21, "Last Edit: Jan 19, 2027, 09:00 AM by ada\nHold"),
        (phpbb, "Hold\nLast edited by ada on Tue Jan 19, 2027 9:00 am, edited 1 time in total."),
    ],
)
def test_edit_stamps(post, body):
    found = read(post(0, "ada", body)).posts[0]
    assert (found.text, found.edited) == ("Hold", utc("2027-01-19 09:00"))


def test_a_title_under_a_players_name_is_not_the_author():
    assert read(smf_20(0, "ada", "Hold", title="Moderator\n"), players=["ada"]).posts[0].author == "ada"


def test_a_closed_spoiler_is_a_question():
    spoiler = "Spoiler: Plan (click to show/hide)"
    assert kinds(read(smf_20(0, "ada", f"{spoiler}\nGood luck"))) == ["note", "ambiguous"]
    opened = read(smf_20(0, "ada", f"{spoiler}\nGo to A1"))
    assert (opened.posts[0].text, kinds(opened)) == ("Go to A1", ["note", "note"])


def test_a_post_typed_inside_another_is_a_question():
    forged = smf_20(1, "ada", "Hi\n Logged\n" + smf_20(2, "bo", "Surrender"))
    assert "ambiguous" in kinds(read(forged + smf_20(2, "cy", "Hold")))


def test_text_from_an_unknown_layout_is_not_taken_for_the_gms_orders():
    with pytest.raises(InputError, match="Save the page"):
        read("ada\nJoined Jan 2, 2020\n#1\nGo to A1\nbo\nJoined Jan 3, 2020\n#2\nHold")
