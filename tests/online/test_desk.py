"""The desk's buttons."""

from tests.desk.desks import Visitor
from tests.online.standin import PASSWORD


def test_a_turn_from_log_in_to_posted_report(smf, monkeypatch, ring):
    monkeypatch.delenv("TANKERY_FORUM_PASSWORD")
    tab, match = Visitor(smf.start().game.root), f"matches/{smf.name}/"
    assert "under Settings" in tab.submit(f"{match}turns/0/", "Post it now")["problems"][0]
    assert tab.submit("settings/", "Log in", user="Umpire", password="no")["fields"] == ["password"]
    tab.again(user="Umpire", password=PASSWORD)
    assert "Posted the report of turn 0, part 2" in tab.submit(f"{match}turns/0/", "Post it now")["said"][1]
    assert tab.again()["said"] == ["The forum has it all already."]

    smf.says("rosa", "Robin: move to A3")
    tab.submit(match, "Fetch the thread")
    smf.says("bert", "Bison: move to B6", privately=True)
    tab.submit(match, "Fetch the thread")
    assert len(tab.texts(".files li", match)) == 3
    assert any(text.startswith("A private message") for text in tab.texts(".post small", match))
    tab.send("resolve", match)
    assert smf.game.tiles() == {"Robin": "A3", "Rook": "C1", "Bison": "B6"}
    tab.submit("settings/", "Log out")
    assert ring.kept == {}


def test_the_desk_tends_the_game_and_a_trial_posts_nothing(smf):
    tab = Visitor(smf.start().game.root)
    smf.run("post")
    smf.says("rosa", "Robin: move to A3")
    before = len(smf.forum.posts)
    assert tab.send("tending", "", trial="yes")["said"]
    assert len(smf.forum.posts) == before
    assert tab.send("tending", "")["wait"] == 600
    assert len(smf.forum.posts) == before + 1


def test_a_report_that_has_been_replaced_is_not_posted(smf):
    tab = Visitor(smf.start().game.root)
    tab.submit(f"matches/{smf.name}/turns/0/", "Post it now")
    smf.run("turn", *smf.game.messages(rosa="Robin: hold", bert="Bison: hold"))
    assert "Nothing was posted" in tab.again()["problems"][0]
    assert len(smf.forum.posts) == 3


def test_a_match_may_have_a_thread_of_its_own(smf):
    thread, smf.thread = smf.thread, smf.thread.replace("=7", "=8")
    with (smf.start().game.match / "match.yaml").open("a", encoding="utf-8") as file:
        file.write(f"thread: {thread}\n")
    smf.run("post")
    assert len(smf.forum.posts) == 3


def test_any_post_that_the_desk_shows_can_be_posted_once(smf):
    tab = Visitor(smf.start().game.root)
    for page in ("guide", "teams/form", f"matches/{smf.name}/reminder"):
        before = len(smf.forum.posts)
        assert tab.submit(page, "Post it now")["said"][0].startswith("Posted")
        assert tab.again()["said"] == ["The forum has it all already."]
        assert len(smf.forum.posts) == before + 1


def test_a_report_says_when_it_is_in_the_thread(smf):
    tab, page = Visitor(smf.start().game.root), f"matches/{smf.name}/turns/0/"
    assert tab.texts(".hint .pill", page) == []
    tab.submit(page, "Post it now")
    assert tab.texts(".hint .pill", page) == ["In the thread"]


def test_sign_ups_are_fetched(smf):
    tab = Visitor(smf.start().game.root)
    smf.says("bert", "School: Elm Park\nPlayer: cleo\nTank name: Ember\nVehicle: Cromwell")
    assert tab.submit("teams/players", "Fetch the thread", thread="")["fields"] == ["thread"]
    assert "Added Elm Park" in tab.submit("teams/players", "Fetch the thread")["said"][0]


def test_a_sign_up_among_the_orders_joins_in_two_clicks(smf):
    tab, match = Visitor(smf.start().game.root), f"matches/{smf.name}/"
    smf.run("post")
    smf.says("cleo", "School: Blue\nTank name: Ember\nVehicle: Cromwell")
    tab.submit(match, "Fetch the thread")
    assert tab.submit(match, "Sign them up")["said"] == ["cleo joins Blue: Ember (Cromwell)."]
    assert "Ember" in tab.submit(match, "Bring them into this one")["said"][0]
    assert tab.texts("#orders form.notice", match) == []
    assert "cleo Blue" in tab.texts(".seat h3", match)


def test_resolving_warns_of_a_report_that_was_passed_over(smf):
    tab, match = Visitor(smf.start().game.root), f"matches/{smf.name}/"
    assert tab.texts("#unposted", match) == []  # this GM may paste them all
    smf.run("post")
    assert tab.texts("#unposted", match) == []
    smf.run("turn", *smf.game.messages(rosa="Robin: hold", bert="Bison: hold"))
    assert len(tab.texts("#unposted", match)) == 1
