"""Forms over the campaign's files."""

import pytest

from tests.desk.desks import Visitor
from tests.operations.games import run

SETTINGS = "settings/"


@pytest.fixture
def file(tmp_path):
    run("new", tmp_path / "club")
    return tmp_path / "club" / "campaign.yaml"


def change(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_only_the_changed_field_is_written_and_comments_stay(file):
    before, gm = file.read_text("utf-8"), Visitor(file.parent)
    assert gm.submit(SETTINGS, "Save")["said"] == ["Nothing was changed."]
    gm.again(**{"forum/timezone": "Europe/Oslo"})
    assert file.read_text("utf-8") == before.replace("timezone: UTC", "timezone: Europe/Oslo")


def test_a_change_made_meanwhile_is_kept_and_never_overwritten(file):
    gm = Visitor(file.parent)
    gm.submit(SETTINGS, "Save")
    change(file, "gm: [GM]", "gm: [Ada]")
    assert gm.again(**{"forum/gm": "Bob", "forum/engine": "phpbb"})["fields"] == ["forum/gm"]
    assert "engine: smf" in file.read_text("utf-8")
    gm.again(**{"forum/engine": "phpbb"})
    assert all(line in file.read_text("utf-8") for line in ("engine: phpbb", "gm: [Ada]"))


def test_a_match_in_play_is_given_a_thread_of_its_own(file):
    run("start", "-C", file.parent)
    gm, thread = Visitor(file.parent), "https://forum.example/index.php?topic=7.0"
    assert gm.submit(SETTINGS, "Save it", thread=thread)["problems"] == []
    assert thread in gm.texts("#post p", "matches/first/turns/0/")[0]


def test_each_fault_names_its_field_and_nothing_is_written(file):
    before = file.read_bytes()
    typed = {"forum/timezone": "Mars/Olympus", "forum/max_length": "12", "forum/gm": "Ada"}
    answer = Visitor(file.parent).submit(SETTINGS, "Save", **typed)
    assert (sorted(answer["fields"]), file.read_bytes()) == (["forum/max_length", "forum/timezone"], before)


def test_a_broken_file_is_mended_as_text_unless_it_changed_meanwhile(file):
    sound, gm, page = file.read_text("utf-8"), Visitor(file.parent), "files/campaign.yaml"
    change(file, "name: My campaign", "name: [")
    assert page in gm.look("").css_first(".notice a").attributes["href"]
    assert gm.submit(page, "Save", text=sound.replace("smf ", "usenet "))["problems"]
    change(file, "name: [", "name: [[")
    assert "meanwhile" in gm.again(text=sound)["problems"][0]
    gm.submit(page, "Save", text=sound)
    assert file.read_text("utf-8") == sound


@pytest.mark.parametrize("other", [".gitignore", "matches/first/turns/000/record.json", "maps/../../x.yaml"])
def test_no_other_file_is_shown(file, other):
    assert Visitor(file.parent).look(f"files/{other}").css("textarea") == []
