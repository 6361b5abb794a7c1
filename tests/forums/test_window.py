from datetime import timedelta

import pytest

from tankery.forums.window import choose_posts
from tankery.records.campaign import Forum, Settings
from tankery.text.marker import Marker
from tests.forums import pages
from tests.forums.pages import START, Reply, kinds, read, smf_20, smf_quote, utc

PLAYERS = ["ada", "bo"]
LAST = Marker("duel", 2)


def hour(n):
    return START + timedelta(hours=n)


def report(number, turn=2, revision=1, match="duel", author="Umpire"):
    return Reply(number, author, f"Bang.<br><i>{Marker(match, turn, revision)}</i>")


def order(number, author="ada", **fields):
    return Reply(number, author, f"Go to A{number}", **fields)


def choose(*files, grace=timedelta(0), gm=("Umpire",), reading=None, **options):
    settings = Settings("Test", Forum(gm=gm), grace=grace, aliases={"Ref": "Umpire", "ada2": "ada"})
    thread = read(*files, players=PLAYERS, **reading or {})
    return choose_posts(thread, settings, **{"marker": LAST, "players": PLAYERS} | options)


def used(window):
    return [post.text.removeprefix("Go to ") for post in window.posts]


def test_posts_count_from_the_last_report_of_this_match():
    page = smf_20(
        report(0, turn=1), order(1), report(2), order(3), report(4, match="other", turn=9), order(5)
    )
    window = choose(page)
    assert (used(window), window.problems) == (["A3", "A5"], ())
    assert len(window.seen) == 6


@pytest.mark.parametrize(
    "false_report",
    [report(2, author="bo"), report(2, author="Umpire_"), Reply(2, "Umpire", smf_quote(str(LAST)) + "Yes.")],
)
def test_only_the_gms_own_marker_counts(false_report):
    assert used(choose(smf_20(order(0), order(1), false_report)))[:2] == ["A0", "A1"]


@pytest.mark.parametrize("name", ["Ref", "UMPIRE"])
def test_the_gm_is_known_by_alias_and_in_any_case(name):
    assert used(choose(smf_20(order(0), report(1, author=name), order(2), order(3, name)))) == ["A2"]


def test_a_report_is_not_trusted_until_the_campaign_names_a_gm():
    assert "gm: [Umpire]" in choose(smf_20(report(0), order(1)), gm=()).problems[0].message


def test_the_marker_names_a_match_by_its_slug():
    page = smf_20(order(0), report(1, match="grand-final-2"), order(2))
    assert used(choose(page, marker=Marker("Grand Final_2", 2))) == ["A2"]


def test_a_report_in_parts_opens_the_turn_with_its_first():
    window = choose(smf_20(report(0), order(1), report(2), order(3)))
    assert (used(window), window.problems) == (["A1", "A3"], ())


def test_a_report_edited_into_the_first_post_does_not_reopen_old_turns():
    seen = choose(smf_20(Reply(0, "Umpire", "Rules."), order(1))).seen
    assert used(choose(smf_20(report(0), order(1), report(2), order(3)), seen=seen)) == ["A3"]


def test_posts_before_a_correction_count_with_a_note():
    window = choose(smf_20(report(0), order(1), report(2, revision=2), order(3)), marker=Marker("duel", 2, 2))
    assert (used(window), [problem.post for problem in window.problems]) == (["A1", "A3"], ["701"])


def test_a_turn_played_again_leaves_the_next_turns_posts_unseen():
    window = choose(smf_20(report(0), order(1), report(2, turn=3), order(3)))
    assert (used(window), kinds(window), "703" in window.seen) == (["A1"], ["note"], False)


@pytest.mark.parametrize("first", [smf_20, pages.smf_print])
@pytest.mark.parametrize("second", [smf_20, pages.smf_print])
def test_without_a_marker_unseen_posts_count_in_any_form_of_the_page(first, second):
    seen = choose(first(order(0), order(1))).seen
    assert used(choose(second(order(0), order(1), order(2)), seen=seen)) == ["A2"]


def test_the_same_pages_again_are_no_new_input():
    page = smf_20(order(0), order(1))
    window = choose(page, seen=choose(page).seen)
    assert (used(window), kinds(window), window.seen) == ([], ["missing"], {})


def test_an_old_post_that_was_edited_into_new_orders_is_listed():
    seen = choose(smf_20(order(0))).seen
    window = choose(smf_20(Reply(0, "ada", "Go to Z9", edited=hour(2)), report(1)), seen=seen)
    assert [(problem.words, problem.settle) for problem in window.problems] == [
        ("Go to Z9", "tankery gm admit 700")
    ]


def test_a_post_between_the_last_save_and_its_report_is_listed():
    window = choose(smf_20(order(0), order(1), report(2), order(3)), seen=choose(smf_20(order(0))).seen)
    assert (used(window), [problem.post for problem in window.problems]) == (["A3"], ["701"])


def test_since_overrides_the_marker_and_what_was_seen():
    page = smf_20(order(0), order(1), report(2), order(3))
    assert used(choose(page, seen=choose(page).seen, since=hour(0.5))) == ["A1", "A3"]


def test_late_and_late_edited_posts_are_listed_and_not_used():
    page = smf_20(report(0), order(1, edited=hour(4)), order(2), order(3, "ada2"), order(4, "watcher"))
    window = choose(page, deadline=hour(2))
    assert (used(window), kinds(window)) == (["A2"], ["note", "note"])
    assert "edited" in window.problems[0].message and "1 hour too late" in window.problems[1].message
    assert used(choose(page, deadline=hour(2), grace=timedelta(hours=1))) == ["A2", "A3"]


def test_the_gm_admits_and_ignores():
    page = smf_20(order(0), report(1), order(2), order(3))
    window = choose(page, deadline=hour(2), admitted=["700", "703", "799"], ignored=["702"])
    assert used(window) == ["A0", "A3"]
    assert ["799" in problem.message for problem in window.problems] == [True]


def test_a_time_without_seconds_gets_the_benefit_of_the_deadlines_minute():
    posts = order(1, posted=hour(1) + timedelta(seconds=40)), order(2, posted=hour(1) + timedelta(seconds=60))
    window = choose(pages.smf_21(report(0), *posts), deadline=hour(1))
    assert used(window) == ["A1"] and "no seconds" in window.problems[0].message
    assert used(choose(smf_20(report(0), *posts), deadline=hour(1))) == []


@pytest.mark.parametrize(
    ("deadline", "problems"), [("01:00", ["ambiguous"]), ("02:00", []), ("00:00", ["note"])]
)
def test_the_hour_that_came_twice_is_a_question_only_at_the_deadline(deadline, problems):
    page = smf_20(report(0), order(1, posted="31 October 2027, 02:30:00"))
    window = choose(page, deadline=utc(f"2027-10-31 {deadline}"), reading={"timezone": "Europe/Oslo"})
    assert kinds(window) == problems


def test_a_post_is_not_made_late_by_the_date_of_a_copied_file():
    page = smf_20(report(0), order(1, posted="Today at 10:00:00 am"))
    assert kinds(choose(page, deadline=hour(3), reading={"modified": hour(48)})) == ["note", "ambiguous"]
    assert used(choose(page, deadline=hour(3), reading={"modified": hour(4)})) == ["A1"]


@pytest.mark.parametrize("build", [smf_20, pages.smf_21, pages.phpbb, pages.xenforo])
def test_a_gap_in_the_reply_numbers_stops_the_turn(build):
    window = choose(build(report(0), order(1)), build(order(5)))
    assert kinds(window) == ["missing"] and "Replies 2 to 4" in window.problems[0].message


def test_a_gap_outside_the_turn_does_not():
    assert choose(smf_20(order(0)), smf_20(report(5), order(6))).problems == ()
    assert "missing" not in kinds(choose(smf_20(report(0), order(2)), smf_20(order(9)), deadline=hour(-1)))


def test_without_a_marker_the_pages_must_join_what_was_seen():
    seen = choose(smf_20(order(0), order(1))).seen
    assert choose(smf_20(order(2)), seen=seen).problems == ()
    assert "Reply 2 is missing" in choose(smf_20(order(3)), seen=seen).problems[0].message


def test_a_gap_between_printed_pages_stops_the_turn():
    first, third = pages.phpbb_print(report(0), pages=3), pages.phpbb_print(order(9), page=3, pages=3)
    assert kinds(choose(first, third)) == ["note", "missing"]


def test_a_later_page_that_was_not_saved_is_noted():
    assert "page 1 of 2" in choose(smf_20(report(0), order(1), pages=2)).problems[0].message


def test_a_fault_in_a_post_stops_the_turn_only_if_the_post_counts():
    deep = "[b]" * 60
    page = smf_20(Reply(0, "ada", deep), report(1), Reply(2, "watcher", deep), Reply(3, "bo", deep))
    assert [problem.settle for problem in choose(page).problems] == ["tankery gm ignore 703"]
    assert choose(page, ignored=["703"]).problems == ()


def test_plain_text_comes_last_and_has_no_deadline_unless_it_is_dated():
    files = [
        ("ada.txt", "Go to B1"),
        ("bo.txt", "Date: 2027-01-18 10:30\nGo to B2"),
        ("bo (2).txt", "Date: 2027-01-19 10:30\nGo to B3"),
        smf_20(report(0), order(1), order(2)),
    ]
    assert used(choose(*files, deadline=hour(3))) == ["A1", "B2", "A2", "B1"]


def test_last_turns_message_neither_passes_for_new_nor_overrules_a_new_post():
    message = ("ada.txt", "Go to B1")
    first = choose(message)
    again = choose(message, seen=first.seen)
    assert (used(again), kinds(again)) == (["B1"], ["note", "missing"])
    assert kinds(choose(message, seen=first.seen, admitted=list(first.seen))) == ["note"]
    assert used(choose(message, smf_20(report(0), order(1)), seen=first.seen)) == ["A1"]
