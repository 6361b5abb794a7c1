from datetime import timedelta

import pytest

from tests.forums import pages
from tests.forums.pages import START, Reply, kinds, read, smf_20, utc

SAVED = utc("2027-04-20 12:00")


def dated(*texts, **options):
    return read(smf_20(*(Reply(n, "ada", "a", text) for n, text in enumerate(texts))), **options)


@pytest.mark.parametrize(
    "text",
    [
        "April 13, 2027, 09:05:00 pm",
        "April 13, 09:05:00 PM",
        "2027-04-13, 21:05:00",
        "13 April 2027, 21:05:00",
        "13-04-2027, 21:05:00",
        "04/13/27 9:05pm",
        "Apr 13th, '27, 21:05",
        "Tuesday, April 13th, 2027, 9:05 p.m.",
        "21:05 13.04.2027",
        "13. April 2027, 09:05:00 Nachmittag",
        "mar. 13 avr. 2027 21h05",
        "Mar Abr 13, 2027 9:05 pm",
        "13 de Abril de 2027, 21:05",
        "13 kwietnia 2027, 21:05",
        "Вт апр 13, 2027 9:05 pm",
        "13. huhtikuuta 2027 21.05",
        "13 Nisan 2027, 09:05:00 ös",
        "2027年4月13日(火) 21:05",
    ],
)
def test_date_formats_and_languages(text):
    thread = dated(text, saved_at=SAVED)
    assert (thread.posts[0].posted, thread.problems) == (utc("2027-04-13 21:05"), ())


def test_a_date_without_a_year_is_before_the_page_was_saved():
    thread = dated("December 30, 12:10:00 am", "January 02, 12:10:00 pm", saved_at=utc("2027-01-03"))
    assert [post.posted for post in thread.posts] == [utc("2026-12-30 00:10"), utc("2027-01-02 12:10")]


@pytest.mark.parametrize(
    ("texts", "options", "last"),
    [
        (["13/02/2027 10:00", "01/03/2027 10:00"], {"day_first": False}, "03-01"),
        (["02/13/2027 10:00", "03/01/2027 10:00"], {}, "03-01"),
        (["01/02/2027 10:00"], {"day_first": True}, "02-01"),
        (["01/02/2027 10:00"], {"day_first": False}, "01-02"),
        (["01.02.2027 10:00"], {}, "02-01"),
        (["03/01/2027 10:00", "01/02/2027 10:00"], {}, "02-01"),  # else the posts run backwards
        (["04/09/2027 10:00"], {}, "04-09"),  # else it was posted after it was saved
    ],
)
def test_day_order_comes_from_the_page_or_the_setting(texts, options, last):
    thread = dated(*texts, saved_at=SAVED, **options)
    assert (thread.posts[-1].posted, thread.problems) == (utc(f"2027-{last} 10:00"), ())


def test_day_order_is_never_guessed():
    thread = dated("01/02/2027 10:00", saved_at=SAVED)
    assert kinds(thread) == ["ambiguous"] and "day_first" in thread.problems[0].message


@pytest.mark.parametrize(
    "today", ["<strong>Today</strong> at 01:00:00 am", "Heute um 01:00", "Aujourd'hui à 01:00"]
)
def test_today_is_dated_by_the_pages_own_clock(today):
    replies = Reply(0, "ada", "a", "Yesterday at 11:00:00 pm"), Reply(1, "ada", "b", today)
    page = smf_20(*replies, zone="Pacific/Auckland", clock=utc("2027-01-20 13:00"))
    thread = read(page, timezone="Pacific/Auckland", saved_at=SAVED)
    assert [post.posted for post in thread.posts] == [utc("2027-01-20 10:00"), utc("2027-01-20 12:00")]
    assert (thread.saved, thread.problems) == (utc("2027-01-20 13:00"), ())


def test_without_a_clock_today_is_the_given_time_or_else_the_files():
    told = dated("Today at 08:00", saved_at=START, modified=SAVED)
    assert (told.posts[0].posted, told.problems) == (utc("2027-01-18 08:00"), ())
    guessed = dated("Today at 08:00", modified=SAVED)
    assert guessed.posts[0].posted == utc("2027-04-20 08:00") and "--saved-at" in guessed.problems[0].message


def test_a_dated_copy_of_a_post_corrects_a_guess():
    guessed = smf_20(Reply(0, "ada", "a", "Today at 09:00:00 am"))
    assert read(smf_20(Reply(0, "ada", "a")), guessed, modified=SAVED).posts[0].posted == START


def test_minutes_ago():
    page = pages.phpbb_print(
        Reply(0, "ada", "a", "15 minutes ago"), Reply(1, "bo", "b", "less than a minute ago")
    )
    assert [post.posted for post in read(page, saved_at=SAVED).posts] == [
        SAVED - timedelta(minutes=15),
        SAVED,
    ]


def test_a_phpbb_edit_is_dated_by_the_footers_zone_and_the_posts_today():
    page = pages.phpbb(Reply(0, "ada", "a", edited="Today, 15:00"), zone="Europe/Oslo", today=START.date())
    thread = read(page, timezone="America/Lima", modified=SAVED)
    assert (thread.posts[0].edited, thread.problems) == (utc("2027-01-18 14:00"), ())


def test_smf_21_shows_the_viewers_offset():
    thread = read(
        pages.smf_21(Reply(0, "ada", "a"), zone="Asia/Kolkata", clock=SAVED), timezone="Europe/Oslo"
    )
    assert thread.posts[0].posted == START and "UTC+05:30" in thread.problems[0].message


def test_a_clock_that_is_whole_hours_off_the_time_of_saving_points_to_the_zone():
    page = smf_20(Reply(0, "ada", "a"), zone="Europe/Oslo", clock=SAVED)
    assert "out by 2 h" in read(page, modified=SAVED + timedelta(seconds=40)).problems[0].message
    assert read(page, timezone="Europe/Oslo", modified=SAVED).problems == ()


def test_two_views_in_different_zones_are_a_question():
    reply = Reply(0, "ada", "a")
    assert kinds(read(smf_20(reply), smf_20(reply, zone="Europe/Oslo"))) == ["ambiguous"]


def test_times_follow_the_clock_changes():
    # Oslo's clocks go forward at 01:00 UTC on 28 March, and back at 01:00 UTC on 31 October.
    times = ["03-28 00:30", "03-28 01:30", "10-31 00:40", "10-31 01:10", "10-31 01:50", "10-31 02:30"]
    replies = [Reply(n, "ada", "a", utc(f"2027-{time}")) for n, time in enumerate(times)]
    thread = read(smf_20(*replies, zone="Europe/Oslo"), timezone="Europe/Oslo")
    assert ([post.posted for post in thread.posts], thread.problems) == (
        [reply.when for reply in replies],
        (),
    )


def test_an_unreadable_time_is_named_and_the_post_keeps_its_place():
    thread = dated("18 January 2027, 10:00", "Stardate 41153.7", "18 January 2027, 12:00")
    assert [post.id for post in thread.posts] == ["700", "701", "702"]
    assert [(problem.post, "Stardate" in problem.message) for problem in thread.problems] == [("701", True)]


def test_times_that_run_backwards_are_a_question():
    thread = dated("18 January 2027, 10:00 fm", "18 January 2027, 02:00 em")
    assert ([post.id for post in thread.posts], kinds(thread)) == (["700", "701"], ["ambiguous"])
