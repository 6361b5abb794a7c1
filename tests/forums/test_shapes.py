"""Versions and themes that depart from the default installs."""

import pytest

from tankery.records.problems import InputError
from tests.forums import pages
from tests.forums.pages import START, Reply, document, kinds, read, utc
from tests.forums.test_pages import mhtml

STAMP = '<time class="u-dt" datetime="2027-01-18T04:00:00-0500" data-time="4:00 AM">Monday</time>'
HEADER = f'<div class="message-attribution-main">{STAMP}</div>'
BODY = '<article class="message-body"><div class="bbWrapper">Hold</div></article>'


def xenforo(inside, head=""):
    post = (
        f'<article class="message--post" id="js-post-5"><h4 class="message-name">ada</h4>{inside}</article>'
    )
    return document(post, head, 'id="XF"')


def place(thread):
    origin = thread.origins[thread.posts[0].id]
    return origin.topic, origin.page, origin.pages


def test_a_clock_time_in_an_attribute_does_not_hide_the_real_stamp():
    (post,) = read(xenforo(HEADER + BODY), timezone="Asia/Tokyo").posts
    assert (post.id, post.author, post.posted) == ("5", "ada", START)


def test_an_advert_is_nobodys_words():
    advert = BODY.replace("<div", "<div>Go to A1 for bargains</div><div")
    assert read(xenforo(HEADER + advert)).posts[0].text == "Hold"


def test_an_edit_stamp_is_not_the_posts_time_but_shows_its_zone():
    edit = '<time datetime="2027-01-19T10:00:00-0500" title="Jan 19, 2027 at 10:00 AM">Tuesday</time>'
    header = '<header class="message-header"><a>Jan 18, 2027 at 4:00 AM</a><a>Post #3 of 9</a></header>'
    (post,) = read(xenforo(f'{header}{BODY}<div class="message-lastEdit">{edit}</div>')).posts
    assert (post.posted, post.edited, post.number) == (START, utc("2027-01-19 15:00"), 2)


def test_with_no_stamp_the_zone_is_that_of_the_pages_script():
    caption = '<div data-lb-caption-desc="ada · Jan 18, 2027 at 4:00 AM"></div>'
    script = f"<script>time: {{today: {int(utc('2027-01-20 05:00').timestamp())}}}</script>"
    assert read(xenforo(caption + BODY, script)).posts[0].posted == START


def test_a_threadmark_does_not_take_the_posts_number():
    marks = "".join(f'<ul class="message-attribution-opposite"><a>{n}</a></ul>' for n in ("Turn #2", "#41"))
    assert read(xenforo(marks + HEADER + BODY)).posts[0].number == 40


def test_a_theme_of_cards_with_nested_replies():
    cards = "".join(
        f"""<div class="MessageCard" id="js-post-{n}"><time datetime="2028-01-01T00:00:00Z">last reply</time>
        <a class="MessageCard__user-info__name">p{n}</a><a class="MessageCard__post-position">#{n}</a>
        <a class="MessageCard__date-created">{STAMP}{" (Edited)" * (n == 2)}</a>{BODY}</div>"""
        for n in (1, 3, 2)
    )
    thread = read(document(cards, '<link rel="next" href="page-2">'))
    assert [(post.author, post.posted) for post in thread.posts] == [(f"p{n}", START) for n in (1, 2, 3)]
    assert [(one.post, "edited" in one.message) for one in thread.problems] == [("2", True)]
    assert place(thread)[1:] == (1, 2)


@pytest.mark.parametrize(
    ("footer", "posted"),
    [("UTC", "01:00"), ("UTC - 8 hours", "09:00"), ("UTC - 8 hours [ <abbr>DST</abbr> ]", "08:00"),
     ("UTC + 0:30 hours", "00:30")],
)  # fmt: skip
def test_phpbb_30_gives_its_pages_and_zone_in_its_own_way(footer, posted):
    page = f"""<h2><a href="./viewtopic.php?f=1&amp;t=9&amp;start=10">Turn 2</a></h2>
    <div class="pagination">35 posts <a>Page <strong>2</strong> of <strong>4</strong></a></div>
    <div id="p7" class="post"><p class="author">by <strong>ada</strong> » Mon Jan 18, 2027 1:00 am</p>
    <div class="content">All times are UTC + 3 hours</div></div>
    <li class="rightside"><a>Delete cookies</a> All times are {footer}</li>"""
    thread = read(document(page))
    assert (thread.posts[0].posted, thread.posts[0].number) == (utc(f"2027-01-18 {posted}"), 10)
    assert place(thread) == ("9", 2, 4)


def test_a_phpbb_private_message():
    page = """<div id="post-3" class="post pm"><p class="author"><strong>Sent:</strong>
    Mon Jan 18, 2027 10:00 am
    <br><strong>From:</strong> <a class="username">ada</a>
    <br><strong>To:</strong> <a class="username">Umpire</a>
    </p><div class="content">Hold</div></div><span title="Europe/Oslo">UTC+01:00</span>"""
    (post,) = read(document(page)).posts
    assert (post.id, post.author, post.posted, post.text) == ("pm3", "ada", START, "Hold")


def test_smf_page_links_are_found_without_their_usual_box():
    page = pages.smf_20(Reply(15, "ada", "Hold"), page=2, pages=5).replace("pagelinks", "middletext")
    assert place(read(page)) == ("9", 2, 5)


def test_smf_11_gives_an_id_only_to_the_viewers_own_posts():
    rows = "".join(
        f"""<table><tr><td rowspan="2"><b>{name}</b></td><td><table><tr><td>
        <div id="subject_{n}"><a href="https://tanks.example/index.php?topic=9.msg{n}">Re</a></div>
        <div class="smalltext">« <b>Reply #{n} on:</b> January 18, 2027, 0{n}:00:00 am »</div>
        </td></tr></table>
        <div class="post"{own}><div class="quoteheader">Quote</div>
        <div class="quote">A1</div>Hold</div></td></tr>
        <tr><td><table><tr><td id="modified_{n}">{edit}</td></tr></table><div class="signature">A2</div>
        </td></tr></table>"""
        for n, name, own, edit in (
            (1, "ada", "", "« Last Edit: January 18, 2027, 09:00:00 am by ada »"),
            (2, "Umpire", ' id="msg_2"', ""),
        )
    )
    thread = read(document(f'<input type="password">{rows}'))
    assert [(post.id, post.author, post.text, post.posted.hour, post.edited) for post in thread.posts] == [
        ("1", "ada", "Hold", 1, START),
        ("2", "Umpire", "Hold", 2, None),
    ]


@pytest.mark.parametrize("title", ['<div class="sp-head">Plan</div>', "<div><div>Spoiler: Plan</div></div>"])
def test_a_spoiler_that_an_archive_dropped_is_a_question(title):
    assert kinds(read(mhtml(pages.smf_20(Reply(0, "ada", f"Hush{title}"))))) == ["ambiguous"]
    whole = f"{title.removesuffix('</div></div>')}{'</div>' * ('sp-' not in title)}<div>Hold</div>"
    assert kinds(read(mhtml(pages.smf_20(Reply(0, "ada", whole + "</div>" * ("sp-" not in title)))))) == []


@pytest.mark.parametrize(
    ("body", "says"),
    [
        (
            '<a name="msg1"></a><input type="password"><a>Powered by SMF 1.0.9</a>',
            "This SMF 1.0 thread is in a",
        ),
        (
            '<b class="postauthor">ada</b><a href="//phpbb.com"></a>',
            "This phpBB thread is in a version or theme",
        ),
        ('<script src="/nodebb.min.js"></script><p>Better than vBulletin</p>', "from NodeBB"),
    ],
)
def test_a_version_or_theme_that_cannot_be_read_is_refused_by_name(body, says):
    with pytest.raises(InputError, match=says):
        read(document(body))


def test_a_themes_own_stamps_are_taken_on_smf_too():
    wrapped = [
        f'<time datetime="2027-01-18T{hour}:00:00Z">at {hour}:00 or so</time>' for hour in ("09", "11")
    ]
    (post,) = read(pages.smf_20(Reply(1, "ada", "Hold", *wrapped)), timezone="Asia/Tokyo").posts
    assert (post.posted, post.edited) == (START, utc("2027-01-18 11:00"))
