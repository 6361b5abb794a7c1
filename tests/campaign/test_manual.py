import re
from pathlib import Path

from tankery.campaign.entries import CampaignFile, MapEntry, MatchFile, TeamEntry, UnitEntry
from tankery.records.campaign import Forum
from tankery.records.ground import GROUNDS
from tests.campaign.folders import opened

DOCS = Path(__file__).parents[2] / "docs"
FILES = (DOCS / "files.md").read_text("utf-8")


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)


def test_the_examples_make_a_campaign(tmp_path):
    campaign, board, match, by_post = examples(FILES)
    (vehicles,) = examples((DOCS / "vehicles.md").read_text("utf-8"))
    campaign = campaign.replace("Hetzer", "Jumbo") + vehicles
    state = opened(tmp_path, campaign, match, **{"cider-mill": board})
    assert (state.map.height("A5"), state.map.height("B5"), state.units[1].model.armour.front) == (2, 1, 102)
    assert opened(tmp_path, campaign, by_post).deploying == ("Comice", "Bosc", "Vranja")


def test_every_key_and_every_ground_is_listed():
    for record in (CampaignFile, Forum, TeamEntry, UnitEntry, MapEntry, MatchFile):
        assert [key for key in record.__struct_fields__ if not re.search(rf"[`.]{key}[`.:]", FILES)] == []
    assert all(f"{ground.symbol}` {ground.name}" in FILES for ground in GROUNDS)
