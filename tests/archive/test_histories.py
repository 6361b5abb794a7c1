"""Teams and people keep their histories, and the planner file keeps a side's secrets."""

from collections import Counter

import pytest

from tankery.archive.chronicle import Turn
from tankery.archive.proof import proof_of
from tests.archive.league import WALLED, League
from tests.render import turns
from tests.rules.combined import MIXES, battlefield, legal_orders


@pytest.mark.parametrize("modules", [MIXES[0], MIXES[-1]])
def test_every_die_that_an_honest_story_shows_was_rolled_for_that_event(modules, seeds=4):
    checked = 0
    for seed in range(seeds):
        state, chance = battlefield(seed, modules)
        while state.turn < 4 and not state.result:
            record = turns.play(state, *legal_orders(state, chance), seed=seed)
            values = {roll.key: roll.value for roll in record.dice.rolls}
            for row in proof_of(Turn(record, state, None), "replayed")["shown"]:
                rolled = [values[key] for key in row["keys"]]
                assert not Counter(row["faces"]) - Counter(rolled), row
                assert "shot" not in row or row["faces"] == rolled
                checked += 1
            state = record.state
    assert checked > 20


def test_a_team_renamed_with_its_id_keeps_its_history(league):
    league.turn()
    league.run("gm", "end", "--winner", "Blue")
    file = league.root / "campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("  Blue:\n", "  Navy:\n    id: blue\n"), "utf-8")
    league.build()
    pages = league.published()
    assert "teams/blue.html" not in pages and not any("teams/blue.html" in text for text in pages.values())
    assert "The fen won" in league.page("teams/navy.html").text


def test_people_keep_the_post_and_the_tank_that_they_began_in(tmp_path):
    league = League(tmp_path / "league", rules={"modules": ["soldiers"]})
    crew = league.json("start")["units"][-1]["crew"]
    driver = next(person["name"] for person in crew if person["post"] == "driver")
    league.turn("Robin: hold fire", f"{driver} takes the gun")
    league.turn("Robin: bail out", "Bison: hold fire")
    league.build()
    assert len([name for name in league.published() if name.startswith("tanks/")]) == 3
    pages = [league.page(name).text for name in league.published() if name.startswith("crew/")]
    assert any(driver in text and "Driver of Bison" in text for text in pages)
    assert any("Zoë" in text and "Gunner of Robin" in text for text in pages)


def test_a_sides_planner_does_not_depend_on_what_it_cannot_see(tmp_path):
    pages = []
    for tile in ("A6", "F5"):
        league = League(tmp_path / tile / "league", terrain=WALLED, bison=tile, rules={"fog": True})
        league.run("start")
        assert "--side" in league.run("planner", code=1).stderr
        for side in ("Blue", "rouge title i noir"):
            league.run("planner", "--side", side, "--out", tmp_path / "planner.html")
            pages.append((tmp_path / "planner.html").read_text("utf-8"))
    assert pages[0] != pages[2] and pages[1] == pages[3]
    assert "<script>alert" not in pages[1]
