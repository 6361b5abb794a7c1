"""From an empty folder to an opening report, and all that is set up on the way."""

import io
import json
import os
import subprocess
import zipfile

import pytest
from selectolax.lexbor import LexborHTMLParser

from tankery.campaign.bundled import bundled
from tankery.campaign.load import load_campaign
from tankery.desk.desk import Desk
from tankery.operations.folder.launcher import write_launcher
from tests.desk.desks import MATCH, Visitor
from tests.operations.games import run
from tests.seasons.league import League

ANSWERS = {"name": "Spring Cup", "forum/gm": "Ada", "team/0/player": "rosa", "team/1/player": "bert: 2"}
RED, SET_UP = "team?team=Red", "matches/red-v-blue/setup"


def newcomer(home):
    return Visitor(None, Desk(None, home))


@pytest.fixture
def gm(tmp_path):
    gm = newcomer(tmp_path)
    assert gm.submit("begin/new", "Make the campaign", **ANSWERS)["go"].endswith("/setup")
    return gm


def status(gm):
    return json.loads(run("status", "-C", gm.desk.root, "--json").stdout)


def test_an_empty_folder_becomes_a_commented_campaign_with_an_opening_report(gm, tmp_path):
    assert gm.desk.root == tmp_path
    assert gm.submit("setup", "Set up the match")["go"].endswith(SET_UP)
    assert gm.submit(SET_UP, "Start and write")["go"].endswith("/turns/0/")
    players = {unit["name"]: unit["player"] for unit in status(gm)["units"]}
    assert players == {"Rowan": "rosa", "Rascal": "rosa", "Bishop": "bert: 2", "Bramble": "bert: 2"}
    assert "# your own forum name" in (tmp_path / "campaign.yaml").read_text("utf-8")
    run("check", "-C", tmp_path)
    later = newcomer(tmp_path.parent / "elsewhere")
    assert "Spring Cup" in later.texts("li strong", "")
    later.submit("", "Open", folder=f'"{tmp_path}"')
    assert later.texts("h1", "") == ["Spring Cup"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("forum/timezone", "Narnia"),
        ("turn_length", "a while"),
        ("team/1/name", "red"),
        ("team/1/player", ""),
        ("team/1/unit/0/name", "Rowan"),
        ("team/0/unit/1/name", "Rowan"),
    ],
)
def test_a_slip_is_shown_beside_its_field_and_makes_nothing(tmp_path, field, value):
    answer = newcomer(tmp_path).submit("begin/new", "Make the campaign", **ANSWERS | {field: value})
    assert (answer["fields"], list(tmp_path.iterdir())) == ([field], [])


def test_the_forum_is_learnt_from_a_saved_page(tmp_path):
    page = (bundled("campaigns") / "demo/thread/page1.html").read_bytes()
    gm = newcomer(tmp_path)
    assert gm.send("begin/learn", "", file=(io.BytesIO(page), "a.html"))["fill"]["forum/engine"] == "smf"
    assert gm.send("begin/learn", "", file=(io.BytesIO(b"hello"), "a.txt"))["fields"] == ["file"]
    assert gm.send("begin/learn", "")["fields"] == ["forum/thread"]


def test_an_example_goes_beside_what_the_folder_holds_and_an_old_tab_cannot_touch_it(gm, tmp_path):
    old = gm.look("settings/").body.attributes["data-campaign"]
    gm.desk.home = tmp_path
    gm.submit("begin/", "Copy it")
    assert (gm.desk.root, gm.texts("h1", "")) == (tmp_path / "tankery-demo", ["The Millbrook Shield"])
    assert gm.texts(".pill.ready", "matches/millbrook/") == ["Ready"]
    answer = gm.client.post(f"/{gm.desk.token}/safekeeping/backup", headers={"Tankery-Campaign": old}).json
    assert "no longer has open" in answer["problems"][0]


def test_a_set_up_is_changed_lined_up_afresh_started_again_and_cancelled(gm):
    gm.submit("setup", "Set up the match")
    assert gm.submit(SET_UP, "Save the tiles", **{"deploy/Rowan/at": "Z99"})["fields"] == ["deploy/Rowan/at"]
    gm.again(**{"deploy/Rowan/at": "A12"})
    assert gm.submit(SET_UP, "Save", **{"victory/mode": "flag"})["problems"] == []
    gm.submit(SET_UP, "Start and write")
    rowan = status(gm)["units"][0]
    assert (rowan["at"], rowan["flag"]) == ("A12", True)
    gm.submit(RED, "Add the unit", **{"unit/name": "Rex", "unit/model": "tiger i"})
    assert gm.submit(SET_UP, "Line them up", map="20x20")["problems"] == []
    gm.submit(SET_UP, "Start and write")
    assert len(status(gm)["units"]) == 5
    assert max(int(unit["at"][1:]) for unit in status(gm)["units"]) > 12
    gm.submit(SET_UP, "Yes, cancel it")
    assert load_campaign(gm.desk.root).matches == []
    assert gm.submit("setup", "Set up the match")["go"].endswith("/red-v-blue-2/setup")


def test_a_victory_written_in_short_keeps_its_mode(gm):
    gm.submit("setup", "Set up the match", victory="flag")
    file = gm.desk.root / "matches/red-v-blue/match.yaml"
    file.write_text(file.read_text("utf-8").replace("{mode: flag, turn_limit: 30}", "flag"), "utf-8")
    gm.submit(SET_UP, "Save", **{"victory/turn_limit": "9"})
    assert "victory: {mode: flag, turn_limit: 9}" in file.read_text("utf-8")


def test_the_odds_of_a_shot_are_shown_before_the_start(gm):
    gm.submit("setup", "Set up the match")
    asked = "odds?match=red-v-blue&shooter=Rowan&target=Bishop&start=E1&at=E3"
    assert gm.texts("section h2", asked) == ["Rowan at Bishop, 2 tiles"]


def test_a_set_up_that_changed_since_it_was_read_over_is_not_started(gm):
    gm.submit("setup", "Set up the match")
    gm.look(SET_UP)
    gm.second_tab().submit(SET_UP, "Save", name="Another")
    assert gm.send("start", "matches/red-v-blue/")["stale"]


@pytest.mark.parametrize("ticked", [True, False])
def test_the_campaigns_fog_is_ticked_and_can_be_cleared(gm, ticked):
    file = gm.desk.root / "campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("fog: false", "fog: true"), "utf-8")
    assert "checked" in gm.look("setup").css_first("[name=fog]").attributes
    gm.submit("setup", "Set up the match", fog="on" * ticked)
    assert ("fog of war" in gm.texts(".eyebrow", SET_UP)[0]) == ticked


def test_a_crew_is_edited_and_a_renamed_unit_keeps_its_tile(gm):
    gm.submit("setup", "Set up the match")
    assert gm.submit(RED, "Save Rowan", **{"crew/1/gunnery": "99"})["fields"] == ["crew/1/gunnery"]
    gm.again(**{"crew/1/gunnery": "5", "crew/2/name": "Bea", "teams/Red/units/Rowan/vehicle": "Cromwell"})
    assert gm.again(**{"crew/1/gunnery": "6"})["stale"]
    gm.send("team/rename?team=Red&unit=Rowan", "", name="Ærø #1")
    gm.send("team/rename?team=Red", "", name="Reds")
    gm.send("team/remove?team=Blue&unit=Bishop", "")
    unit = load_campaign(gm.desk.root).team("Reds").units[0]
    assert (unit.model.name, unit.crew[1].gunnery, unit.crew[2].name) == ("Cromwell", 5, "Bea")
    gm.submit(SET_UP, "Start and write")
    assert [unit["name"] for unit in status(gm)["units"]] == ["Ærø #1", "Rascal", "Bramble"]


def test_a_renamed_team_keeps_its_place_in_a_season(tmp_path):
    league = League(tmp_path / "county")
    league.run("season", "new", "cup", "--format", "single")
    league.run("season", "result", "SF1", "--winner", "Ash")
    gm = Visitor(league.root)
    assert gm.send("team/rename?team=Ash", "", name="Dale")["fields"] == ["name"]
    assert gm.send("team/rename?team=Ash", "", name="Ash Vale")["problems"] == []
    assert (
        json.loads(run("season", "show", "-C", league.root, "--json").stdout)["fixtures"][0]["winner"]
        == "Ash Vale"
    )
    assert "Withdraw it" in gm.send("team/remove?team=Dale", "")["problems"][0]


def test_a_vehicle_of_ones_own_differs_only_where_it_says(gm):
    gm.submit("vehicles", "Add the vehicle", name="Jumbo", like="M4 Sherman", **{"armour/front": "140"})
    jumbo, sherman = map(load_campaign(gm.desk.root).catalogue.find, ("Jumbo", "M4 Sherman"))
    assert (jumbo.armour.front, jumbo.armour.side, jumbo.gun) == (140, sherman.armour.side, sherman.gun)


def test_a_unit_is_moved_by_a_ruling_that_can_be_withdrawn(game):
    gm = Visitor(game.root)
    gm.submit(f"{MATCH}units", "Rule it so", **{"units/Robin/at": "D4", "units/Robin/crew/0/stage": "2"})
    assert (game.tiles()["Robin"], len(gm.texts(".made li"))) == ("D4", 2)
    gm.submit(MATCH, "Withdraw these edits")
    assert game.tiles()["Robin"] == "A1"


def test_a_report_offers_its_film_and_the_planner_as_files(game):
    game.play(2)
    gm = Visitor(game.root)
    links = gm.look(f"{MATCH}turns/1/").css(".links a")
    film, planner = (gm.client.get(link.attributes["href"]) for link in links)
    assert (film.data[:3], b"Robin" in planner.data) == (b"GIF", True)
    assert planner.headers["Content-Disposition"] == "attachment; filename=planner-2.html"


def test_a_backup_is_saved_and_restored_and_the_archive_written(game, tmp_path):
    game.play(2)
    gm = Visitor(game.root, Desk(game.root, tmp_path))
    gm.submit("safekeeping/", "Write the archive")
    assert (game.root / "site/index.html").is_file()
    gm.submit("safekeeping/", "Save a backup")
    with gm.client.get(gm.look("safekeeping/").css_first("a[download]").attributes["href"]) as saved:
        gm.submit("begin/", "Restore it", backup=(io.BytesIO(saved.data), "league-backup-1.zip"))
    assert gm.desk.root == tmp_path / "league-restored"
    assert gm.play(*game.all_to(3))["problems"] == []
    assert gm.texts(".verdict", "safekeeping/verify")[0].startswith("No fault found. Turns checked: 2")


def test_a_zip_that_leads_out_of_its_folder_is_refused(tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as backup:
        backup.writestr("campaign.yaml", "format: 1")
        backup.writestr("../beside.txt", "")
    home = tmp_path / "home"
    answer = newcomer(home).submit("begin/", "Restore it", backup=(io.BytesIO(packed.getvalue()), "a.zip"))
    assert (answer["fields"], list(tmp_path.iterdir())) == (["backup"], [])


@pytest.mark.skipif(os.name == "nt", reason="it runs a shell script")
def test_the_launcher_opens_the_desk_in_its_own_folder(tmp_path):
    python = tmp_path / "my python"
    python.write_text('#!/bin/sh\necho "$PWD" "$@"\n', "utf-8")
    python.chmod(0o755)
    said = subprocess.run([write_launcher(tmp_path, "linux", str(python))], capture_output=True, text=True)
    assert said.stdout == f"{tmp_path} -P -m tankery desk\n"


def test_every_page_that_is_linked_opens_and_names_no_command(game):
    game.play(2)
    gm = Visitor(game.root)
    front = f"/{gm.desk.token}/"
    waiting, seen = [front], set()
    while waiting:
        address = waiting.pop()
        kind = address.partition("?")[0]
        if kind in seen or kind.endswith((".png", "/archive")):
            continue
        seen.add(kind)
        response = gm.client.get(address, follow_redirects=True)
        assert response.status_code == 200, address
        page = LexborHTMLParser(response.text)
        assert [one.text() for one in page.css("code") if one.text().startswith("tankery ")] == []
        links = (link.attributes["href"] or "" for link in page.css("a[href]:not([download])"))
        waiting += [link.partition("#")[0] for link in links if link.startswith(front)]
    assert len(seen) > 15
