"""Forums that refuse, stall or mislead, and a GM's computer that stops at the worst moment."""

import io
import os
from collections import Counter
from contextlib import suppress

import pytest
from PIL import Image

from tankery.forums.online import visitor
from tankery.render.map.shrinking import at_most
from tests.online.clubs import PICTURE, STAND_INS


def own(forum):
    return [post for post in forum.posts[1:] if post.author == "Umpire"]


def is_whole(club):
    """Both parts, in order, with one map that is shown at full size."""
    first, second = own(club.forum)
    shown = "[attachment=0]" if club.forum.engine == "phpbb" else f"attach={first.id}0;image[/img]"
    written = [
        (club.game.match / "turns/000" / name).read_text("utf-8").strip()
        for name in ("report.txt", "report-2.txt")
    ]
    without_map = "\n\n".join(block for block in first.text.split("\n\n") if shown not in block)
    return (first.files, second.files, first.text.count(shown), [without_map, second.text]) == (
        [PICTURE],
        [],
        1,
        written,
    )


def once(when, then):
    """A trap that springs at the first request that it fits."""
    armed = [True]

    def trap(request):
        return then(request) if armed and when(request) and armed.pop() else None

    return trap


def writes(request):
    return request.writes


def hang_up(_):
    raise ConnectionAbortedError


class Killed(BaseException):
    pass


@pytest.mark.parametrize("kind", ["smf-2.1", "phpbb"])
def test_killed_before_or_after_any_form_it_sends_each_thing_once(on_stand_in, kind, monkeypatch):
    club = on_stand_in(kind).start(fog=True)
    forum, send, deaths = club.forum, visitor.Visitor.send, Counter()

    def dying(client, url, fields, *rest):
        form = tuple(value for name, value in fields if name in ("message", "to") or "address" in name)
        deaths[form] += bool(form)
        answer = send(client, url, fields, *rest) if deaths[form] != 1 else None
        if deaths[form] in (1, 2):
            raise Killed
        return answer

    monkeypatch.setattr(visitor.Visitor, "send", dying)
    for _ in range(20):
        with suppress(Killed):
            club.run("post")
            break
    parts = [(one.to, one.text.rpartition("rev 1")[2][:8]) for one in forum.messages]
    assert parts == [(to, f", part {n}") for to in ("rosa", "bert") for n in (1, 2)]
    (post,) = own(forum)
    assert post.files == [PICTURE] and ("[img]" in post.text or "[attachment=0]" in post.text)
    assert sum(deaths.values()) >= 12


@pytest.mark.parametrize(
    ("side", "answer"),
    [("before", lambda _: (502, "Bad gateway", {})), ("after", hang_up)],
    ids=["502", "lost"],
)
def test_with_no_answer_it_looks_before_it_sends_again(trap, side, answer):
    setattr(trap.start().forum, side, once(writes, answer))
    trap.run("post")
    assert is_whole(trap)


def test_a_slow_first_try_that_lands_during_the_second_is_not_doubled(trap):
    forum, held = trap.start().forum, []

    def late(request):
        if request.writes and len(held) < 2:
            held.append(request)
            if len(held) == 1:
                raise ConnectionAbortedError
            forum.answer(held[0])
            forum.wait(60)

    forum.before = late
    trap.run("post")
    assert is_whole(trap)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda forum, request: forum.add("rosa", "First!") and None,
        lambda forum, request: request.session["tokens"].clear(),
        lambda forum, request: request.session.clear(),
        lambda forum, request: forum.last_post.update(posts=forum.seconds, Umpire=forum.seconds),
        lambda forum, request: setattr(forum, "flood", 40),
    ],
    ids=["new reply", "expired token", "session ended", "flood", "long flood limit"],
)
def test_what_a_fresh_form_cures_is_cured(trap, mishap):
    trap.start().forum.before = once(writes, lambda request: mishap(trap.forum, request))
    trap.run("post")
    assert is_whole(trap)


@pytest.mark.parametrize(
    ("setting", "value", "says"),
    [("locked", True, "Unlock the thread"), ("longest", 900, "forum.max_length")],
)
def test_a_refusal_is_told_plainly_and_a_second_run_finishes(trap, setting, value, says):
    usual = getattr(trap.start().forum, setting)
    setattr(trap.forum, setting, value)
    assert says in trap.run("post", code=1).stderr
    setattr(trap.forum, setting, usual)
    trap.run("post")
    assert is_whole(trap)


@pytest.mark.parametrize("kind", STAND_INS)
def test_a_map_that_is_too_large_does_not_hold_up_the_report(on_stand_in, kind):
    trap = on_stand_in(kind)
    trap.start().forum.largest = 10
    assert "attach it by hand" in trap.run("post").stderr
    assert [post.files for post in own(trap.forum)] == [[], []]


def test_a_large_map_is_made_small_enough():
    Image.frombytes("RGB", (300, 300), os.urandom(270_000)).save(noise := io.BytesIO(), "PNG")
    small = at_most(noise.getvalue(), 128 * 1024)
    assert len(noise.getvalue()) > 128 * 1024 >= len(small)
    assert Image.open(io.BytesIO(small)).size == (300, 300)


def test_a_post_that_waits_for_a_moderator_is_reported_and_not_repeated(trap):
    trap.start(settings=", auto_play: true").forum.moderated = True
    for _ in range(2):
        assert trap.run("post").stdout.count("Waiting for a moderator") == 2
    assert "do not have all of turn 0" in trap.tend().stdout
    trap.forum.moderated = False
    for post in trap.forum.posts:
        post.queued = False
    trap.run("post")
    assert is_whole(trap)


def test_a_post_that_the_forum_cuts_short_is_reported_and_not_repeated(smf):
    smf.start().forum.after = lambda _: (
        [setattr(post, "text", post.text[:700]) for post in smf.forum.posts] and None
    )
    assert "cut the report of turn 0, part 1 short" in smf.run("post", code=1).stderr
    smf.run("post")
    assert len(own(smf.forum)) == 2


def test_a_report_that_was_pasted_by_hand_is_left_alone(smf):
    pasted = smf.start().says(
        "Umpire", (smf.game.match / "turns/000/report.txt").read_text("utf-8") + "Good luck!"
    )
    smf.says("rosa", (smf.game.match / "turns/000/report-2.txt").read_text("utf-8"))
    smf.run("post")
    assert (pasted.edits, len(own(smf.forum))) == (0, 2)


def test_a_changed_report_is_edited_and_a_correction_is_a_new_post(smf):
    smf.start().run("post")
    smf.run("story", "Dawn breaks, slowly. " * 1000)
    smf.run("post")
    smf.run("story", "Dawn breaks.")
    assert "Edited the report" in smf.run("post").stdout
    first, second, *spares = smf.forum.posts[1:]
    assert first.text.count("Dawn") == 1 and "[img]" in first.text and "part 2 of 2" in second.text
    assert {post.text for post in spares} == {"This part is no longer needed."}
    del smf.forum.posts[3:]
    smf.says("rosa", "Robin: move to A2"), smf.says("bert", "Bison: hold")
    for words in (("turn", "--fetch"), ("post",), ("undo",), ("turn", smf.thread), ("post",)):
        smf.run(*words)
    assert ["Correction" in post.text for post in own(smf.forum)[2::2]] == [False, True]


def test_a_message_that_is_refused_keeps_no_other_side_waiting(trap):
    trap.red = "nobody"
    assert "to nobody was not finished" in trap.start(fog=True).run("post", code=1).stderr
    assert {one.to for one in trap.forum.messages} == {"bert"}


def test_it_stops_at_a_captcha(trap):
    trap.start(fog=True).forum.captcha = True
    assert "asks for a captcha" in trap.run("post", code=1).stderr
    assert trap.forum.messages == []


def test_two_senders_cannot_run_at_once(smf):
    from tankery.store.sent import sending

    with sending(smf.start().game.root):
        assert "Another tankery command is posting" in smf.run("post", code=3).stderr
    assert own(smf.forum) == []


def test_a_seasons_standings_are_posted_when_they_have_changed(smf):
    smf.start().run("season", "new", "spring", "--format", "round-robin")
    for _ in range(2):
        smf.run("post", "--season")
    fixture = smf.game.json("season", "show")["fixtures"][0]["id"]
    smf.run("season", "result", fixture, "--winner", "Red")
    smf.run("post", "--season", "spring")
    assert ["Red" in post.text for post in own(smf.forum)] == [True, True]


def test_a_report_that_is_too_long_is_split_again_for_the_limit_that_the_gm_gives(smf):
    smf.start().forum.longest = 1100
    smf.run("post", code=1)
    file = smf.game.root / "campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("forum: {", "forum: {max_length: 1100, "), "utf-8")
    smf.run("post")
    parts = [post.text.rpartition("part ")[2].removesuffix("[/size]") for post in own(smf.forum)]
    assert len(parts) > 2 and parts == [f"{n} of {len(parts)}" for n in range(1, len(parts) + 1)]
