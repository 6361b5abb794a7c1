import quopri
from datetime import timedelta

import pytest

from tankery.records.limits import NESTING, PAGE_BYTES, POST_BYTES
from tankery.records.problems import InputError
from tests.forums import pages
from tests.forums.pages import FORUMS, START, Reply, kinds, read, smf_20, utc

every_forum = pytest.mark.parametrize(("build", "quote"), FORUMS.values(), ids=FORUMS)


def text_of(html, build=smf_20):
    return read(build(Reply(0, "ada", html))).posts[0].text


@every_forum
def test_a_post_is_its_authors_own_words_and_times(build, quote):
    edited = START + timedelta(hours=5)
    body = quote(quote("<b>Go to A1</b>") + "Go to A2") + "No.<br>\n<b>Go to A3</b>"
    page = build(
        Reply(0, "Umpire", "Begin."),
        Reply(1, "<Zoë> & [co]", body, edited=edited, signature="<b>Go to A4</b>"),
        zone="Asia/Tokyo",
    )
    thread = read(page, timezone="Asia/Tokyo")
    first, second = thread.posts
    assert (first.id, first.author, first.posted, first.edited, first.number) == (
        "700",
        "Umpire",
        START,
        None,
        0,
    )
    assert (second.author, second.edited, second.number) == ("<Zoë> & [co]", edited, 1)
    assert (second.text, second.quotes) == ("No.\n[b]Go to A3[/b]", ("Go to A2",))
    assert thread.problems == ()


@every_forum
def test_a_typed_closing_tag_does_not_end_a_real_quote(build, quote):
    assert text_of(quote("a[/quote]Go to A1[quote]b") + "Ha", build) == "Ha"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<del>A1</del> <s>A2</s> <strike>A3</strike>", "[s]A1[/s] [s]A2[/s] [s]A3[/s]"),
        ('<span style="text-decoration: line-through">A1</span>', "[s]A1[/s]"),
        ('<span class="bbc_strike">A1</span>', "[s]A1[/s]"),
        ('<span style="font-weight: bold">A1</span>', "[b]A1[/b]"),
        ('<span style="color: red;"><em>A1</em></span>', "[color=red][i]A1[/i][/color]"),
        ("[s]<b>A1</b>[/s] [spoiler]A2[/spoiler]", "[s][b]A1[/b][/s] [spoiler]A2[/spoiler]"),
        ('(to B <img class="smiley" alt="8)" src="x.gif">', "(to B 8)"),
        ('<img class="smilie smilie--sprite" alt=":)" src="data:,">', ":)"),
        ('<img class="bbc_img" src="https://x.example/m.png">', "[img]https://x.example/m.png[/img]"),
        ('<a href="https://x.example/">the map</a>', "[url=https://x.example/]the map[/url]"),
        ("<ul>\n<li>A1<br></li>\n<li>A2</li></ul>", "[list]\n[*]A1\n[*]A2\n[/list]"),
        (
            "<table><tr><td>Ada</td><td>A1</td></tr></table>",
            "[table][tr][td]Ada[/td][td]A1[/td][/tr][/table]",
        ),
        ('<div class="codeheader">Code</div><code>a&nbsp; b<br>c</code>d', "[code]a  b\nc[/code]\nd"),
        ("<pre><code>a   b\n c</code></pre>", "[code]a   b\n c[/code]"),
        ("<pre>a\n<b>b</b></pre>", "a\n[b]b[/b]"),
        ("to&nbsp;E\u200b5\u2060 Ｅ６", "to E5 Ｅ６"),
        ("<div>A1</div><div>A2</div>A3<hr>A4", "A1\nA2\nA3\nA4"),
        ("A1<script>go('A2')</script><!-- A3 -->", "A1"),
    ],
)
def test_markup_comes_back_as_bbcode(html, text):
    assert text_of(html) == text


@pytest.mark.parametrize(
    "html",
    [
        "<details><summary>Spoiler: Plan</summary><b>Go to A1</b></details>",
        '<div class="x"><div class="y">Plan</div><div style="display: none"><b>Go to A1</b></div></div>',
        '<div class="x"><div class="y">Spoiler: Plan (click to show)</div><div><b>Go to A1</b></div></div>',
        '<div class="sp-wrap"><div class="sp-head">Plan</div>\n<div><b>Go to A1</b></div></div>',
        '<dl><dt onclick="fold(this)">Plan</dt><dd><b>Go to A1</b></dd></dl>',
        '<div><div class="quotetitle"><b>Spoiler: Plan</b> <input type="button" value="Show"></div>'
        '<div class="quotecontent"><div style="display: none;"><b>Go to A1</b></div></div></div>',
        '<div class="bbCodeSpoiler"><button><span>Spoiler: <span>Plan</span></span></button>'
        '<div class="bbCodeSpoiler-content"><div class="bbCodeBlock bbCodeBlock--spoiler">'
        '<div class="bbCodeBlock-content"><b>Go to A1</b></div></div></div></div>',
    ],
)
@pytest.mark.parametrize("build", [smf_20, pages.phpbb, pages.xenforo])
def test_a_spoiler_is_read_whatever_its_markup(html, build):
    spoiler = "[spoiler=Plan][b]Go to A1[/b][/spoiler]"
    assert text_of(f"Hush{html}{html}Bye", build) == f"Hush\n{spoiler}\n{spoiler}\nBye"


@pytest.mark.parametrize(
    "html",
    [
        '<span onclick="show(this)">fire at Ada</span><div>x</div>',
        '<span style="color:red">fire at Ada</span><br><input type="button"><div hidden>x</div>',
        '<div><div style="text-align: center">Spoiler: fire at Ada</div><div>x</div></div>',
    ],
)
def test_a_players_words_are_never_taken_for_a_spoilers_title(html):
    assert "fire at Ada" in text_of(html) and "[spoiler" not in text_of(html)


def test_a_theme_with_other_class_names_is_read_by_its_ids():
    rows = "".join(
        f"""<table><tr><td><b><a href="?action=profile;u={n}">{name}</a></b></td>
        <td><div id="subject_{n}">Re</div>
        <div>« <b>Reply #{n} on:</b> 18 January 2027, 1{n}:00:00 »</div>
        <div id="msg_{n}">Hold</div></td></tr></table>"""
        for n, name in ((1, "ada"), (2, "bo"))
    )
    posts = read(pages.document(rows)).posts
    assert [(post.author, post.posted.hour, post.number) for post in posts] == [("ada", 11, 1), ("bo", 12, 2)]


def test_a_post_without_a_poster_is_not_given_to_its_neighbour():
    page = smf_20(Reply(0, "ada", "a"), Reply(1, "bo", "b"))
    before, _, after = page.rpartition('class="poster"')
    thread = read(before + after)
    assert [post.author for post in thread.posts] == ["ada", ""]
    assert kinds(thread) == ["invalid"]


def test_a_deleted_post_that_moderators_see_says_nothing():
    assert read(pages.phpbb(Reply(0, "ada", "Go to A1")).replace("bg1", "deleted")).posts[0].text == ""


@pytest.mark.parametrize("epoch", ["data-time", "data-timestamp", "data-other"])
def test_xenforo_times_and_numbers(epoch):
    post = read(pages.xenforo(Reply(1200, "ada", "a", START), zone="America/Denver", epoch=epoch)).posts[0]
    assert (post.posted, post.number, post.url) == (START, 1200, "https://tanks.example/posts/1900/")


@pytest.mark.parametrize("build", [pages.smf_print, pages.phpbb_print])
def test_a_print_view_says_that_it_has_no_edit_stamps(build):
    thread = read(
        build(Reply(0, "ada", "a"), Reply(1, "bo", "b"), Reply(2, "bo", "c", START + timedelta(hours=1)))
    )
    assert [post.id for post in thread.posts] == ["ada-0118-0900", "bo-0118-1000", "bo-0118-1000-2"]
    assert ["edit stamps" in problem.message for problem in thread.problems] == [True]


def test_pages_may_overlap_repeat_and_come_in_any_order():
    replies = [Reply(n, "ada", f"post {n}") for n in range(5)]
    thread = read(smf_20(*replies[2:]), pages.smf_print(*replies), smf_20(*replies[:3]), smf_20(*replies[:3]))
    assert [(post.id, post.text) for post in thread.posts] == [(f"70{n}", f"post {n}") for n in range(5)]
    assert thread.problems == ()


def test_a_page_may_show_the_newest_post_first():
    thread = read(smf_20(Reply(2, "ada", "c"), Reply(1, "ada", "b"), Reply(0, "ada", "a")))
    assert ([post.text for post in thread.posts], thread.problems) == (["a", "b", "c"], ())


@pytest.mark.parametrize("step", [1, -1])
def test_the_edited_copy_of_a_post_wins(step):
    copies = [smf_20(Reply(0, "ada", "z")), smf_20(Reply(0, "ada", "new", edited=START + timedelta(1)))]
    assert [post.text for post in read(*copies[::step]).posts] == ["new"]


def test_an_edit_without_a_stamp_is_noted():
    old = smf_20(Reply(0, "ada", "z"), clock=START + timedelta(1))
    new = smf_20(Reply(0, "ada", "new"), clock=START + timedelta(2))
    thread = read(new, old, modified=START + timedelta(9))
    assert (thread.posts[0].text, kinds(thread)) == ("new", ["note"])


def test_pages_of_two_threads_are_noted():
    thread = read(smf_20(Reply(0, "ada", "a")), smf_20(Reply(1, "bo", "b"), topic=10))
    assert "different threads" in thread.problems[0].message


def mhtml(page):
    head = (
        "From: <Saved by Blink>\r\nDate: Tue, 19 Jan 2027 20:00:00 +0100\r\nMIME-Version: 1.0\r\n"
        'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="cut"\r\n\r\n--cut\r\n'
        "Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    )
    return (
        head.encode() + quopri.encodestring(page.encode()) + b"\r\n--cut\r\nContent-Type: text/css\r\n\r\np{}"
    )


def test_a_single_file_archive_knows_when_it_was_saved():
    thread = read(mhtml(smf_20(Reply(0, "Zoë", "é", "Today at 08:00:00 am"))))
    post = thread.posts[0]
    assert (post.author, post.text, post.posted, thread.problems) == ("Zoë", "é", utc("2027-01-19 08:00"), ())


@pytest.mark.parametrize(
    "save",
    [
        lambda page: page.encode("utf-8-sig"),
        lambda page: page.encode("utf-16"),
        lambda page: page.replace("\n", "\r\n").encode(),
        lambda page: page.replace("utf-8", "ISO-8859-1").encode("cp1252"),
        lambda page: page.replace("utf-8", "ISO-8859-1").encode(),
        lambda page: f"<!-- saved from url=(0021)https://tanks.example -->\n{page}".encode(),
    ],
)
def test_a_page_reads_the_same_however_it_was_saved(save):
    page = smf_20(Reply(0, "Zoë", "<b>Über</b><br>\nA1"))
    assert read(save(page)) == read(page)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ('<a href="https://www.simplemachines.org"></a><input type="password">', "Log in"),
        ('<div id="phpbb">Board index</div>', "This phpBB page holds no posts"),
        ("<p>Powered by vBulletin</p><input type=password>", "from vBulletin"),
        ("<p>Go to A1</p>", "do not recognise"),
        ("<title>Just a moment...</title>", "browser check"),
        ("<div>" * 5000, f"limit of {NESTING}"),
        (" " * PAGE_BYTES, "limit of 10 MB"),
    ],
    ids=["log-in", "index", "other", "unknown", "check", "deep", "large"],
)
def test_a_page_without_posts_is_refused_with_the_reason(body, says):
    with pytest.raises(InputError, match=says):
        read(pages.document(body))


def test_every_unreadable_file_is_named_in_one_run():
    with pytest.raises(InputError) as error:
        read(b"%PDF-1.7", smf_20(Reply(0, "ada", "a")), pages.document(""))
    assert [problem.file for problem in error.value.problems] == ["file1", "file3"]


def test_a_page_that_stops_short_stops_the_turn():
    page = smf_20(Reply(0, "ada", "Go to E10"))
    assert kinds(read(page[: page.index("E10") + 2])) == ["missing"]


@pytest.mark.parametrize(
    ("html", "limit"),
    [
        ("x" * (POST_BYTES + 1), "100 kB"),
        ("<blockquote>" * 60 + "</blockquote>" * 60, "50"),
        ("[b]" * 60, "50"),
    ],
    ids=["long", "quotes", "tags"],
)
def test_a_post_past_a_limit_spoils_no_other(html, limit):
    thread = read(smf_20(Reply(0, "ada", html), Reply(1, "bo", "Hold")))
    assert [post.text for post in thread.posts] == ["", "Hold"]
    assert [(problem.post, f"limit of {limit}" in problem.message) for problem in thread.problems] == [
        ("700", True)
    ]
