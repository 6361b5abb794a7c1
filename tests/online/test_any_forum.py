"""What must hold on any forum."""

import json

from tests.operations.games import run


def holding(texts, words):
    return [text for text in texts if words in text]


def test_a_report_is_posted_once_and_its_answers_are_fetched(club):
    club.start()
    assert "Would post the report of turn 0, part 1, with the map" in club.run("post", "--dry-run").stderr
    assert club.posts() == []
    assert club.run("post").stderr == ""  # the map is shown, and every word was read back
    assert "has it all already" in club.run("post").stderr
    (club.game.match / "sent.json").unlink()
    club.run("post")
    assert [text[-11:] for text in club.posts()] == ["part 1 of 2", "part 2 of 2"]

    club.says(club.red, "[b]Robin: move to A3[/b] Zoë's <idea> & mine")
    club.says(club.blue, "Bison: move to B6", privately=True)
    orders = {one["unit"]: one["to"] for one in club.game.json("orders", "--fetch")["orders"]}
    assert orders == {"Robin": "A3", "Rook": None, "Bison": "B6"}
    receipt = club.run("orders", "--fetch", "--bbcode").stdout
    assert "A3" in receipt and "B6" not in receipt
    last = json.loads(run("posts", club.thread, "--json").stdout)["posts"][-1]
    assert (last["author"], last["text"]) == (club.red, "[b]Robin: move to A3[/b] Zoë's <idea> & mine")


def test_run_plays_a_whole_match(club):
    club.start(settings=", auto_play: true", turns=2).tend()
    club.says(club.red, "Robin: move to Z99")
    with club.watching(club.red) as asked, club.watching(club.blue) as reminded:
        club.set_deadline(hours=1)
        assert "Still waiting for" in club.tend().stdout
        club.tend()
    assert ["Z99" in text for text in asked] == [True]
    assert ["no orders have come" in text for text in reminded] == [True]

    club.says(club.red, "Robin: move to A3")
    club.says(club.blue, "Bison: move to B6")
    club.set_deadline()
    assert "Turn 1 was played" in club.tend().stdout
    club.says(club.red, "Robin: move to A4")
    club.says(club.blue, "Bison: move to B5")
    club.set_deadline()
    assert "The match is over" in club.tend().stdout
    assert "No match is in play" in club.tend().stderr

    assert club.game.tiles() == {"Robin": "A4", "Rook": "C1", "Bison": "B5"}
    posts = club.posts()
    (receipt,) = holding(posts, "turn 1: orders so far")
    assert "move to B6" in receipt and "Z99" not in receipt
    assert [len(holding(posts, f"turn {turn} rev 1, part 1")) for turn in range(3)] == [1, 1, 1]
    assert len(holding(posts, "At the end")) == 1
    club.run("verify")


def test_under_fog_each_side_hears_only_its_own(club):
    club.start(fog=True, settings=", auto_play: true", turns=2)
    with club.watching(club.red) as red, club.watching(club.blue) as blue:
        club.tend()
        club.says(club.red, "Robin: move to B3", privately=True)
        club.says(club.blue, "Bison: move to C7", privately=True)
        club.tend()
        club.set_deadline()
        club.tend()
    assert holding(red, "For Red only") and "[code]" in holding(red, "For Red only")[0]
    assert len(holding(red, "orders so far")) == 1
    assert holding(red, "B3") and holding(blue, "C7")
    assert not holding([*blue, *club.posts()], "B3") and not holding([*red, *club.posts()], "C7")

    club.says(club.red, "Robin: move to C3", privately=True)
    club.says(club.blue, "Bison: hold", privately=True)
    club.set_deadline()
    club.tend()
    assert club.game.tiles() == {"Robin": "C3", "Rook": "C1", "Bison": "C7"}
    assert holding(club.posts(), "B3")
