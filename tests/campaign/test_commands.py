import json
import re

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from tankery.campaign.check import check_files
from tankery.campaign.scaffold import examples
from tankery.cli import main
from tests.campaign.folders import CAMPAIGN, MATCH, swapped, write


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def valid(kind, path):
    schema = json.loads(run("schema", kind).stdout)
    # YAML 1.2, as editors read it, has no dates.
    data = json.loads(json.dumps(yaml.safe_load(path.read_text("utf-8")), default=str))
    return [error.message for error in jsonschema.Draft202012Validator(schema).iter_errors(data)] == []


def test_a_new_campaign_runs_as_it_is(tmp_path):
    root = tmp_path / "deep" / "my cup"
    assert run("new", root).exit_code == 0
    assert ".secrets/" in (root / ".gitignore").read_text("utf-8").split("\n")
    checked = run("check", "-C", root / "maps")
    assert (checked.exit_code, checked.stdout) == (0, "No faults.\n")
    assert run("start", "-C", root).exit_code == 0
    assert valid("state", root / "matches/first/state.yaml")


def test_every_setting_that_the_new_campaign_suggests_works(tmp_path):
    run("new", tmp_path)
    for file in (tmp_path / "campaign.yaml", tmp_path / "matches/first/match.yaml"):
        text = re.sub(
            r"(?m)^( *)# (?= *- \{|[a-z_]+:|  +[\w -]+:)(?!  zones)", r"\1", file.read_text("utf-8")
        )
        file.write_text(text, "utf-8")
    campaign, states, problems = check_files(tmp_path)
    assert not any(problem.blocking for problem in problems)
    assert campaign.catalogue.find("Up-armoured Sherman").armour.front == 100
    assert states["first"].rules.fog


@pytest.mark.parametrize("example", examples())
def test_each_example_is_sound_and_fits_the_schemas(tmp_path, example):
    assert run("new", tmp_path, "--example", example).exit_code == 0
    assert check_files(tmp_path)[2] == []
    kinds = {
        "campaign": "campaign.yaml",
        "map": "maps/*.yaml",
        "match": "matches/*/match.yaml",
        "season": "seasons/*.yaml",
    }
    for kind, pattern in kinds.items():
        assert all(valid(kind, path) for path in tmp_path.glob(pattern))


def test_the_schema_refuses_what_check_refuses(tmp_path):
    assert valid("campaign", write(tmp_path) / "campaign.yaml")
    assert not valid("campaign", write(tmp_path, swapped(CAMPAIGN, "gunnery", "gunery")) / "campaign.yaml")


def test_new_overwrites_nothing(tmp_path):
    write(tmp_path)
    assert run("new", tmp_path).exit_code == 1
    assert (tmp_path / "campaign.yaml").read_text("utf-8") == CAMPAIGN
    refused = run("new", tmp_path / "other", "--example", "blnk")
    assert 'Did you mean "blank"?' in refused.stderr
    assert not (tmp_path / "other").exists()


def test_check_lists_faults_as_text_and_as_json(tmp_path):
    write(tmp_path, CAMPAIGN.replace("Hetzer", "Hezter"), MATCH.replace("A6", "Z6"))
    done = run("check", "-C", tmp_path)
    assert (done.exit_code, done.stdout) == (1, "2 faults to mend.\n")
    assert "campaign.yaml:13: " in done.stderr
    found = json.loads(run("check", "-C", tmp_path, "--json").stdout)["problems"]
    assert [(p["file"], p["line"]) for p in found] == [("campaign.yaml", 13), ("matches/one/match.yaml", 14)]


def test_a_hidden_file_ending_is_named(tmp_path):
    (tmp_path / "campaign.yaml.txt").write_text(CAMPAIGN, "utf-8")
    assert "Rename this file to campaign.yaml" in run("check", "-C", tmp_path).stderr


def test_vehicles_needs_no_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert re.search(
        r"Panzer IV H +5 +4 +50 +21 +80/30/20/12 +AP 96, APCR 120, HEAT 100\*", run("vehicles").stdout
    )
    assert run("vehicles", "king", "tiger").stdout.startswith("Tiger II\n")
    assert 'Did you mean "M4 Sherman"?' in run("vehicles", "shermn").stderr


def test_vehicles_goes_by_the_campaign_even_while_its_teams_are_faulty(tmp_path):
    own = "rules: {kmh_per_tile: 5}\nvehicles: {Barrow: {like: Cromwell, speed_kmh: 15}}\n"
    write(tmp_path, CAMPAIGN.replace("Hetzer", "Hezter") + own)
    (barrow,) = json.loads(run("vehicles", "barrow", "-C", tmp_path, "--json").stdout)["vehicles"]
    assert (barrow["name"], barrow["move"], barrow["fuel"]) == ("Barrow", 3, 26)
