"""Reading a forum as a good guest, and where the password may go."""

import json
import zipfile
from itertools import pairwise
from urllib.parse import quote_plus

import pytest

import tankery
from tankery.forums.online import visitor
from tankery.forums.online.address import origin_of, thread_at
from tankery.operations.online.learning import learn_forum
from tankery.records.limits import PAGE_BYTES
from tests.forums import pages
from tests.online.standin import PASSWORD, redirect
from tests.online.standin_smf import Smf
from tests.online.test_traps import hang_up, once
from tests.operations.games import run


@pytest.fixture
def guest(smf, monkeypatch):
    monkeypatch.delenv("TANKERY_FORUM_PASSWORD")
    return smf


@pytest.fixture
def stranger():
    yield (forum := Smf("2.1"))
    forum.close()


@pytest.mark.parametrize(
    ("url", "tidy"),
    [
        ("https://A.example:443/smf/index.php?PHPSESSID=1&topic=12.msg9#msg9", "https://a.example/smf/index.php?topic=12.0"),
        ("https://a.example/index.php/topic,12.30.html", "https://a.example/index.php?topic=12.0"),
        ("http://[::1]:81/b/viewtopic.php?f=2&t=5&start=10", "http://[::1]:81/b/viewtopic.php?t=5"),
        ("https://a.example/c/threads/turn-2.77/page-3", "https://a.example/c/threads/77/"),
        ("https://a.example/index.php?threads/tanks.77/", "https://a.example/index.php?threads/77/"),
    ],
)  # fmt: skip
def test_an_address_is_understood_as_a_browser_shows_it(url, tidy):
    assert str(thread_at(url)) == tidy


def test_a_whole_thread_is_read_by_a_guest_who_names_itself_and_waits(trap, monkeypatch):
    monkeypatch.delenv("TANKERY_FORUM_PASSWORD")
    for number in range(7):
        trap.says("rosa", f"post {number}")
    posts = json.loads(run("posts", trap.thread, "--json").stdout)["posts"]
    assert [post["text"] for post in posts[1:]] == [f"post {number}" for number in range(7)]
    requests = trap.forum.requests
    assert len(requests) == 3 and all(one.agent.startswith("tankery/") for one in requests)
    assert min(later.at - earlier.at for earlier, later in pairwise(requests)) >= 1


def test_xenforo_is_read_from_its_last_page_back(guest):
    def page(request):
        number = min(int(request.path.partition("page-")[2] or 1), 2)
        links = f'<li class="pageNav-page--current">{number}</li><li class="pageNav-page">2</li></body>'
        return (
            200,
            pages.xenforo(pages.Reply(number - 1, "ada", f"on {number}")).replace("</body>", links),
            {},
        )

    guest.forum.before = page
    posts = json.loads(run("posts", f"{guest.forum.origin}/threads/tanks.9/", "--json").stdout)["posts"]
    assert [post["text"] for post in posts] == ["on 1", "on 2"]


def test_a_turn_fetches_only_from_the_last_report_on(trap):
    for number in range(30):
        trap.says("lurker", f"chat {number}")
        trap.forum.wait(600)
    trap.start().run("post")
    for name, text in (("rosa", "Robin: move to A3"), *[("lurker", "Go on!")] * 4, ("bert", "Bison: hold")):
        trap.says(name, text)
    trap.forum.requests.clear()
    assert tankery.Match(trap.game.root).orders(trap.thread)["ready"]
    assert (
        sum("start" in one.query or "." in one.query.get("topic", "")[:2] for one in trap.forum.requests[3:])
        == 3
    )


@pytest.mark.parametrize("kind", ["smf-2.0", "one at a time", "phpbb"])
def test_the_inbox_is_read_over_several_pages_and_only_players_messages(on_stand_in, kind):
    club = on_stand_in("smf-2.1" if kind == "one at a time" else kind).start()
    club.forum.one_at_a_time = kind == "one at a time"
    club.run("post")
    club.says("rosa", "Robin: move to A3", privately=True)
    others = [club.says("lurker", "A secret", privately=True) for _ in range(7)]
    for row in range(7, 4, -1):
        club.says("bert", f"Bison: move to B{row}", privately=True)
    assert "A secret" not in club.run("posts", "--fetch").stdout
    assert [one["to"] for one in club.game.json("orders", "--fetch")["orders"]] == ["A3", None, "B5"]
    assert not any(one.read for one in others)


def test_retry_after_is_honoured_and_it_gives_up_in_the_end(guest):
    forum = guest.forum
    forum.before = once(lambda _: True, lambda _: (429, "", {"Retry-After": "90"}))
    run("posts", guest.thread)
    assert forum.requests[1].at - forum.requests[0].at >= 90
    forum.requests.clear()
    forum.before = hang_up
    assert "was lost. I gave up after 4 tries" in run("posts", guest.thread, code=1).stderr
    assert [round(later.at - earlier.at) for earlier, later in pairwise(forum.requests)] == [2, 4, 8]


def test_a_forum_that_never_answers_is_a_plain_message(guest, monkeypatch):
    import socket

    monkeypatch.setattr(visitor, "PATIENCE", 0.02)
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/index.php?topic=1.0"
        assert "did not answer in time" in run("posts", url, code=1).stderr


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        ((403, "<title>Just a moment...</title>", {}), "checks for bots"),
        ((503, "", {"Retry-After": "7200"}), "stay away for 120 minutes"),
        ((200, " " * (PAGE_BYTES + 1), {}), "limit of 10 MB"),
    ],
    ids=["bot check", "long wait", "large"],
)
def test_some_answers_end_it_at_once(guest, answer, says):
    guest.forum.before = lambda _: answer
    assert says in run("posts", guest.thread, code=1).stderr
    assert len(guest.forum.requests) == 1


def test_a_thread_for_members_or_none_at_all_is_explained(trap, monkeypatch):
    assert "Check the address" in run("posts", trap.thread.replace("=7", "=8"), code=1).stderr
    trap.forum.members_only = True
    run("posts", trap.thread)
    monkeypatch.delenv("TANKERY_FORUM_PASSWORD")
    assert "tankery login" in run("posts", trap.thread, code=1).stderr


def test_it_stops_at_a_second_factor(smf):
    form = '<form action="?action=logintfa"><input name="tfa_code"></form>'
    smf.forum.after = lambda request: (200, form, {}) if request.method == "POST" else None
    assert "a second factor" in run("posts", smf.thread, code=1).stderr


def test_a_forums_settings_are_learnt_from_a_thread(trap):
    forum, _ = learn_forum(trap.thread)
    assert (forum.engine, forum.timezone, forum.gm) == (trap.forum.engine, "UTC", ("Umpire",))


def test_login_keeps_the_password_in_the_keyring_and_nowhere_else(guest, ring):
    assert "tankery login" in guest.start().run("post", code=1).stderr
    assert "Password incorrect" in guest.run("login", text="Umpire\nwrong\n", code=1).stderr
    assert ring.kept == {}
    said = guest.run("login", "--user", "Umpire", text=f"{PASSWORD}\n").output + guest.run("post").output
    guest.run("backup")
    kept = [said.encode(), *guest.game.snapshot().values()]
    with zipfile.ZipFile(next(guest.game.root.glob("backups/*.zip"))) as backup:
        kept += map(backup.read, backup.namelist())
    assert not any(PASSWORD[:6].encode() in data for data in kept)
    carrying = (one for one in guest.forum.requests if quote_plus(PASSWORD).encode() in one.raw)
    assert {one.query["action"] for one in carrying} == {"login2"}
    guest.run("logout")
    assert ring.kept == {}


def test_a_kept_password_that_is_refused_is_not_tried_again(guest, ring):
    guest.start().run("login", text=f"Umpire\n{PASSWORD}\n")
    ring.kept = {key: value.replace("wh33ls", "old") for key, value in ring.kept.items()}
    guest.forum.requests.clear()
    for _ in range(3):
        assert "tankery login" in guest.tend(code=1).stderr
    assert sum(one.method == "POST" for one in guest.forum.requests[2:]) <= 1


def test_a_strangers_campaign_is_never_sent_the_password(smf, stranger):
    smf.thread = stranger.thread
    assert "TANKERY_FORUM_ORIGIN" in smf.start().run("post", code=1).stderr
    smf.run("orders", "--fetch", code=1)
    assert {one.method for one in stranger.requests} == {"GET"}


@pytest.mark.parametrize("way", ["redirect", "form", "resent"])
def test_no_redirect_or_form_leads_the_password_elsewhere(smf, stranger, way):
    def mislead(request):
        if way == "form":
            status, page, headers = smf.forum.answer(request)
            return status, page.replace(smf.forum.origin, stranger.origin), headers
        if way == "redirect" or request.method == "POST":
            return 307, *redirect(f"{stranger.script}?action=login2")[1:]
        return None

    smf.forum.before = mislead
    assert "I sent nothing there" in run("posts", smf.thread, code=1).stderr
    assert stranger.requests == []


def test_a_password_never_travels_without_https(smf, monkeypatch):
    """The stand-in plays a forum on another machine."""
    monkeypatch.setattr("tankery.forums.online.account.is_loopback", lambda _: False)
    assert "is not https" in run("posts", smf.thread, code=1).stderr
    assert "is not https" in run("login", smf.thread, code=1).stderr
    assert smf.forum.requests == []


def test_only_this_machine_is_loopback():
    from tankery.forums.online.address import is_loopback

    hosts = ("localhost", "127.0.0.1:81", "[::1]", "127.0.0.1.example", "localhost.example")
    assert [is_loopback(origin_of(f"http://{host}/")) for host in hosts] == [True] * 3 + [False] * 2


def test_with_no_address_given_nothing_goes_online(smf):
    smf.start().run("turn", *smf.game.messages(rosa="Robin: hold", bert="Bison: hold"))
    assert smf.forum.requests == []
