import pytest
from PIL import Image

from tankery.analysis.simulation import LONGEST, interval
from tests.operations.games import CAMPAIGN, Game

DEADLY = CAMPAIGN.replace("200", "45").replace("AP: 30", "AP: 90")


def test_the_same_seed_gives_the_same_result_for_any_jobs_and_only_the_heat_map_is_written(tmp_path):
    game = Game(tmp_path, DEADLY)
    before = game.snapshot()
    alone, shared, other = (
        game.json("simulate", "--matches", 25, "--seed", seed, "--jobs", jobs)
        for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert alone == shared != other
    assert sum(alone["wins"].values()) + alone["draws"] == alone["matches"] == 25
    assert alone["turns"] == sum(int(turns) * count for turns, count in alone["lengths"].items())
    assert sum(alone["losses"].values()) >= 2 * 25
    assert set(game.snapshot()) - set(before) == {"matches/quarry/simulation.png"}
    assert Image.open(alone["files"][0]).width > 300


def test_a_match_that_nobody_can_win_is_drawn_and_says_why(tmp_path):
    result = Game(tmp_path).run("simulate", "--matches", 1)
    assert f"A match lasts {LONGEST}.0 turns" in result.stdout
    assert "Red can hurt nobody" in result.stderr


@pytest.mark.parametrize(("count", "total", "ends"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_wilsons_interval(count, total, ends):
    assert interval(count, total) == pytest.approx(ends, abs=0.0001)


def test_it_says_when_most_matches_end_at_once_and_who_never_had_a_shot(tmp_path):
    point_blank = "format: 1\nmap: {size: 2x2}\ndeploy: {Robin: {at: A1}, Bison: {at: A2}}\n"
    game = Game(tmp_path, DEADLY.replace("AP: 90", "AP: 400"), point_blank)
    assert "Most matches end at once" in game.run("simulate", "--matches", 20).stdout
    found = game.json("simulate", "--matches", 20)
    assert "Most matches end at once" in found["problems"][0]["message"]
    assert 0 < sum(found["unfired"].values()) <= sum(found["losses"].values())
