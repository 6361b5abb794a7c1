"""A GM's own rules and rulings, played on the command line."""

import hashlib
import html
import re
import zipfile

import pytest

from tests.operations.games import FOGGY_MATCH, MATCH, Game

SECRET = """\
events:
  - {name: gorgon, secret: yes, when: {enters: A3}, do: [{say: A gorgon wakes.}, {hit: it, damage: 0}]}
  - {secret: yes, when: {turn: 30}, do: [{reinforce: {Kraken: {team: Blue, vehicle: Maus, at: D8}}}]}
"""


def published(game, tmp_path):
    """All that a player could be given."""
    game.run("archive", tmp_path / "site")
    backup = tmp_path / f"public-{len(list(tmp_path.glob('*.zip')))}.zip"
    game.run("backup", "--public", backup)
    with zipfile.ZipFile(backup) as packed:
        files = [packed.read(name) for name in packed.namelist()]
    files += [path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file()]
    files += [path.read_bytes() for path in game.match.rglob("report*.txt")]
    shown = [game.run(command, "--side", "Red", "--json").stdout for command in ("status", "report")]
    return b"".join(files).decode(errors="replace").lower() + "".join(shown).lower()


def test_a_secret_event_is_nowhere_until_it_fires_and_then_matches_its_digest(tmp_path):
    game = Game(tmp_path / "club", match=MATCH + SECRET)
    game.run("start")
    game.play(2)
    assert not re.search("gorgon|kraken", published(game, tmp_path))
    sprung = next(event for event in game.play(3)["events"] if event["type"] == "sprung")
    assert hashlib.sha256(sprung["sealed"].encode()).hexdigest() in game.report(0)
    assert sprung["sealed"] in html.unescape(game.report(2))
    assert "A gorgon wakes." in game.report(2)
    assert "kraken" not in published(game, tmp_path)
    game.run("verify")


def test_a_stunt_is_rolled_told_verified_and_survives_an_undo(tmp_path):
    game = Game(tmp_path / "club")
    game.run("start")
    sure = ("--test", "driving", "--difficulty", "-9", "--pass", "move to D4", "--pass-say", "It flies.")
    game.run("gm", "stunt", "robin", "jump the quarry", *sure, "--fail", "remove it")
    game.run("gm", "stunt", "Bison", "call the navy", "--refuse", "--why", "no sea")
    game.run("gm", "effect", "ground", "rubble", "at", "E5-F5", "--say", "The cliff falls.")
    game.run("gm", "effect", "remove Gecko")
    game.run("gm", "withdraw")
    first = game.play(2)
    assert {unit["name"]: (unit["at"], unit["out"]) for unit in first["units"]}["Robin"] == ("D4", False)
    assert not any(unit["out"] for unit in first["units"])
    assert "robin/stunt/robin.driver" in [roll["key"] for roll in first["dice"]["rolls"]]
    for words in ("jump the quarry", "It flies.", "call the navy", "no sea", "The cliff falls.", "rubble"):
        assert words in game.report(1)
    game.run("verify")
    game.run("undo")
    assert game.tiles()["Robin"] == "A1"
    assert game.json("turn")["events"] == first["events"]


def test_a_ruling_that_cannot_be_read_is_refused_and_leaves_nothing(tmp_path):
    game = Game(tmp_path / "club")
    game.run("start")
    before = game.snapshot()
    assert 'Did you mean "Robin"?' in game.run("gm", "effect", "remove Robbin", code=1).stderr
    assert "about no unit" in game.run("gm", "effect", "mend tracks", code=1).stderr
    assert (
        'Did you mean "driving"?' in game.run("gm", "stunt", "Robin", "x", "--test", "drivin", code=1).stderr
    )
    game.run("gm", "stunt", "Robin", "x", "--refuse", "--allow", code=2)
    assert game.snapshot() == before


def test_an_event_that_is_added_in_the_state_file_is_checked_and_happens(tmp_path):
    game = Game(tmp_path / "club")
    game.run("start")
    game.edit("\nvictory:", "\nevents: [{secret: yes, when: {turn: 2}, do: [{remove: Gecco}]}]\nvictory:")
    assert 'Did you mean "Gecko"?' in game.run("check", code=1).output
    game.edit("Gecco", "Gecko")
    game.play(2)
    assert "digests of the secret events" in game.report(1)
    assert "remove" not in game.report(1)
    assert [unit["name"] for unit in game.play(3)["units"] if unit["out"]] == ["Gecko"]
    game.run("verify")


@pytest.mark.parametrize(
    "ruling",
    [
        (
            "stunt",
            "Bison",
            "dig",
            "--do",
            "ground trench; ground smoke at C8 for 3 turns; points 2; status low",
        ),
        ("stunt", "Bison", "sing", "--test", "leadership", "--pass-say", "La.", "--fail-say", "Hm."),
        ("stunt", "Bison", "whistle", "--do", "reinforce Boar team Blue vehicle Maus at D8; move to E7"),
    ],
)
def test_under_fog_what_a_hidden_unit_does_changes_nothing_for_the_others(tmp_path, ruling):
    told = []
    for twin in ("plain", "busy"):
        game = Game(tmp_path / twin / "club", match=FOGGY_MATCH)
        game.run("start")
        if twin == "busy":
            game.run("gm", *ruling)
        game.json("turn", *game.messages(rosa="Robin: move to A2. All: hold fire", bert="hold", gwen="hold"))
        folder = game.match / "turns" / "001"
        reports = [game.report(1), game.report(1, "private/red")]
        told.append([re.sub(r"[0-9a-f]{64}|.*initiative.*\n", "", report) for report in reports])
        told[-1] += [(folder / side / "map.png").read_bytes() for side in ("", "private/red")]
    assert told[0] == told[1]
    assert ruling[2] in game.report(1, "private/blue")


@pytest.mark.parametrize("file", ["state.yaml", "match.yaml"])
def test_a_secret_that_is_in_no_record_yet_stays_out_of_a_public_backup(tmp_path, file):
    game = Game(tmp_path / "club")
    game.run("start")
    with (game.match / file).open("a") as stream:
        stream.write("events: [{secret: yes, when: {turn: 2}, do: [{say: Gorgon.}]}]\n")
    assert "gorgon" not in published(game, tmp_path)


def test_a_rule_that_is_added_in_play_is_told_in_words_and_named_in_odds_and_the_planner(tmp_path):
    game = Game(tmp_path / "club")
    game.run("start")
    game.edit("modifiers: []", "modifiers: [{name: glare, roll: difficulty, add: 2}]")
    game.play(2)
    assert "+2 to the difficulty of a shot" in game.report(1)
    assert "+ glare 2" in game.report(1)
    assert game.json("odds", "Robin", "Bison")["factors"]["glare"] == 2
    game.run("archive", tmp_path / "site")
    assert "glare -2" in (tmp_path / "site/matches/quarry/plans.js").read_text("utf-8")
    assert "Glare" in (tmp_path / "site/matches/quarry/rules.html").read_text("utf-8")
    game.run("verify")
