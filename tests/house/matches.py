"""Matches with a GM's own rules, read from YAML as the GM's would be."""

from pathlib import Path

from tankery.campaign.load import read_campaign
from tankery.campaign.opening import read_opening

NOWHERE = Path("no-such-campaign")
# The rulebook's tank: 4 tiles a turn, and 90 mm against 45/30/20/10. Default crew have 4 in their trade.
CAMPAIGN = """\
vehicles:
  Tank:
    crew: 4
    speed_kmh: 40
    ps_per_tonne: 12
    range_km: 100
    armour: {front: 45, side: 30, rear: 20, top: 10}
    gun: {calibre: 75, ammo: {AP: 90, APCR: 120}}
teams:
  Red: {player: rosa, units: {Abel: Tank, Baker: Tank, Cart: Lorry, Dora: {soldier: rifleman}}}
  Blue: {player: bert, units: {Misha: Tank, Nina: Tank}}
"""
MAP = """\
map:
  terrain: [.........., .........., ..T......., .........., ~~~~=~~~~~, .........., .........., ..........,
            .........., ..........]
  places: {the bridge: E5}
"""
DEPLOY = "deploy: {Abel: {at: E8, facing: N}, Misha: {at: E2, facing: S}}\n"


def opening(match, campaign=""):
    """The state, or None, and every problem of both files."""
    loaded = read_campaign(NOWHERE, campaign + ("" if "teams:" in campaign else CAMPAIGN))
    text = match + ("" if "map:" in match else MAP) + ("" if "deploy:" in match else DEPLOY)
    state, problems = read_opening(loaded, "test", text)
    return state, [*loaded.document.found(), *problems]


def state_of(match, campaign=""):
    state, problems = opening(match, campaign)
    assert not [str(problem) for problem in problems if problem.blocking]
    return state
