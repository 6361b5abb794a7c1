import json

import pytest
from click.testing import CliRunner

from tankery.cli import main
from tankery.forums.inputs import gather
from tankery.records.problems import InputError
from tests.forums.pages import Reply, smf_20
from tests.forums.test_copied import smf_20 as copied


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number in (2, 10):
        page = smf_20(Reply(number, "ada", "<b>Hold</b>"), zone="Europe/Oslo")
        (tmp_path / f"[Duel] page {number}.html").write_text(page, "utf-8")
    (tmp_path / "[Duel] page 2_files").mkdir()
    (tmp_path / "[Duel] page 2_files" / "advert.html").write_text("<html>", "utf-8")
    (tmp_path / "Thumbs.db").write_bytes(b"\0")
    return tmp_path


def posts(*words, **options):
    return CliRunner().invoke(main, ["posts", *words], catch_exceptions=False, **options)


@pytest.mark.parametrize("paths", [["."], ["[Duel] page*"], ["*.html", ".", "[Duel] page 2.html"]])
def test_folders_and_wildcards_give_each_page_once(paths):
    assert [given.name for given in gather(paths)] == ["[Duel] page 2.html", "[Duel] page 10.html"]


def test_files_that_are_not_there(folder):
    (folder / "empty").mkdir()
    with pytest.raises(InputError) as error:
        gather(["[Duel] page 2.htm", "*.mhtml", "empty"])
    first, second, third = map(str, error.value.problems)
    assert 'Did you mean "[Duel] page 2.html"' in first and "no such file" in second and "holds no" in third


def test_json_needs_no_campaign():
    reply = json.loads(posts(".", "--timezone", "oslo", "--json").stdout)
    first = {
        "id": "702",
        "author": "ada",
        "posted": "2027-01-18T11:00:00Z",
        "edited": None,
        "text": "[b]Hold[/b]",
    }
    assert first.items() <= reply["posts"][0].items() and reply["problems"] == []


def test_an_assumed_zone_is_said():
    result = posts(".")
    assert "Post 702 by ada, Mon 18 Jan 2027, 12:00 UTC\n    [b]Hold[/b]" in result.stdout
    assert "--timezone" in result.stderr and result.exit_code == 0


def test_a_campaign_gives_the_zone(folder):
    (folder / "campaign.yaml").write_text("format: 1\nname: Duel\nforum: {timezone: Europe/Oslo}\n", "utf-8")
    assert "11:00 UTC" in posts(".").stdout


def test_standard_input_cannot_write_to_the_terminal():
    shown = posts("-", input="From: ada\nHold\x1b[2J\x9b").stdout
    assert "by ada, no date\n    Hold" in shown and not {"\x1b", "\x9b"} & set(shown)


def test_a_question_exits_1_until_it_is_answered():
    page = smf_20(Reply(0, "ada", "a", "01/02/2020 10:00"))
    assert posts("-", input=page).exit_code == 1
    assert "2 Jan 2020" in posts("-", "--month-first", input=page).stdout


def test_a_wrong_zone_is_an_error_in_json_too():
    result = posts(".", "--timezone", "Europe/Olso", "--json")
    assert result.exit_code == 1 and "Europe/Oslo" in json.loads(result.stdout)["problems"][0]["message"]


def test_a_question_about_one_post_does_not_fail_the_reading():
    result = posts(
        "-",
        "--json",
        input=copied(0, "ada", "Hold") + copied(1, "bo", "Spoiler: Orders (click to show/hide)"),
    )
    assert [problem["kind"] for problem in json.loads(result.stdout)["problems"] if problem["blocking"]] == [
        "ambiguous"
    ]
    assert result.exit_code == 0
