"""What `run` does, and what it leaves to the GM."""

import pytest

from tankery.forums.online import visitor
from tankery.operations.play.orders import OrderSheet
from tankery.records.orders import Unused

AUTO = ", auto_play: true"


def ordered(club, **how):
    club.start(**how).run("post")
    club.says("rosa", "Robin: move to A3")
    club.says("bert", "Bison: move to B6")
    return club


def turn(club):
    return club.game.json("status")["turn"]


def test_it_posts_no_report_and_plays_no_turn_unless_it_may(smf):
    assert "waits for you: `tankery post`" in smf.start().tend().stdout
    assert len(smf.forum.posts) == 1
    smf.run("post")
    smf.says("rosa", "Robin: move to A3"), smf.says("bert", "Bison: hold")
    smf.set_deadline()
    assert "ready for you to play" in smf.tend().stdout
    assert turn(smf) == 0


def test_a_dry_run_shows_all_and_changes_nothing(smf):
    assert "move to B6" in ordered(smf, settings=AUTO).tend("--dry-run").stdout
    smf.set_deadline()
    before, posts = smf.game.snapshot(), 5
    assert "would be played" in smf.tend("--dry-run").stdout
    assert (smf.game.snapshot(), len(smf.forum.posts)) == (before, posts)


def test_the_receipt_is_edited_only_when_something_has_changed(smf):
    ordered(smf).tend()
    receipt = smf.forum.posts[-1]
    smf.forum.wait(7200)
    smf.tend()
    assert receipt.edits == 0
    smf.says("bert", f"[quote]{receipt.text}[/quote]Thanks!")
    smf.says("rosa", "Robin: move to A2")
    smf.tend()
    assert receipt.edits == 1 and "Robin: move to A2" in receipt.text
    assert smf.forum.messages == []  # the quote raised no question


def test_an_order_by_message_is_receipted_by_message(smf):
    ordered(smf).says("bert", "Bison: move to C7 and fire at Rook", privately=True)
    smf.says("bert", "Bison: move to Z99", privately=True)
    smf.tend()
    public = smf.forum.posts[-1].text
    assert "A3" in public and not any(word in public for word in ("Bison", "C7", "Z99"))
    assert [(one.to, "Z99" in one.text, "Robin" in one.text) for one in smf.forum.messages[2:]] == [
        ("bert", True, False)
    ]


@pytest.mark.parametrize("what", ["question", "request", "undo"])
def test_it_leaves_the_turn_to_the_gm_while_anything_is_open(smf, what, monkeypatch):
    ordered(smf, settings=AUTO)
    if what == "question":
        smf.says("rosa", "Rook: move to Z99")
    elif what == "request":
        plea = Unused("104", "rosa", "Ram him", "request")
        monkeypatch.setattr(OrderSheet, "open_requests", property(lambda _: (plea,)))
    smf.set_deadline()
    if what == "undo":
        smf.run("turn", "--fetch"), smf.run("undo")
    assert "waits for you" in smf.tend().stdout
    assert turn(smf) == 0


def test_a_turn_that_was_played_but_not_posted_is_finished_next_time(smf):
    ordered(smf, settings=AUTO).set_deadline()
    smf.forum.before = lambda request: setattr(smf.forum, "locked", (smf.game.match / "turns/001").exists())
    assert "Turn 1 was played, and not all of it is posted" in smf.tend(code=3).stderr
    smf.forum.before, smf.forum.locked = lambda _: None, False
    smf.tend()
    assert turn(smf) == 1 and "turn 1 rev 1, part 2" in smf.forum.posts[-1].text


def test_the_loop_logs_in_once_outlasts_an_outage_and_ends_with_the_match(smf, monkeypatch):
    forum = ordered(smf, settings=AUTO, turns=1).forum
    smf.set_deadline(minutes=45)
    down = forum.seconds + 300, forum.seconds + 900
    forum.before = lambda request: (503, "", {}) if down[0] < request.at < down[1] else None
    monkeypatch.setattr("tankery.operations.clock.now", forum.now)
    monkeypatch.setattr(visitor, "wait", forum.wait)
    forum.requests.clear()
    result = smf.run("run", "--every", "10")
    assert result.stdout.count("is open until") == 1 and "The match is over" in result.stdout
    assert "HTTP 503" in result.stderr
    assert sum(one.query.get("action") == "login2" for one in forum.requests) == 1


def test_a_long_retry_after_holds_for_a_schedulers_later_runs(smf):
    smf.start().forum.before = lambda _: (429, "", {"Retry-After": "3600"})
    assert "stay away for 60 minutes" in smf.tend(code=1).stderr
    assert "stay away until" in smf.tend().stdout
    assert len(smf.forum.requests) == 1


def test_messages_past_the_hours_limit_go_in_the_next(smf):
    smf.start().run("post")
    smf.set_deadline(hours=3)
    smf.forum.hourly = 1
    assert "in an hour" in smf.tend().stderr
    smf.forum.wait(3600)
    smf.tend()
    assert [one.to for one in smf.forum.messages] == ["rosa", "bert"]
