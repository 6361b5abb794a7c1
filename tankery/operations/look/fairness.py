"""Whether a match or a map is fair, judged from a few matches at a time so that the GM can stop it."""

from collections import Counter
from pathlib import Path

from tankery.analysis.simulation import AT_ONCE, interval, simulate
from tankery.campaign.load import load_campaign
from tankery.campaign.maps import load_map
from tankery.campaign.opening import opening_state
from tankery.campaign.yaml_writer import block
from tankery.operations.folder.editing import written
from tankery.records.base import FORMAT, Fixed
from tankery.records.problems import InputError
from tankery.records.state import State

_TANK, _TANKS = "M4 Sherman", 3
_SLACK = 0.05  # of a side's due share, which nobody would call unfair


class Trial(Fixed, frozen=True):
    matches: int = 0
    turns: int = 0
    at_once: int = 0  # those over within `AT_ONCE` turns
    wins: dict[str, int] = {}

    @property
    def verdict(self) -> str:
        decided, due = sum(self.wins.values()), 1 / len(self.wins)
        if 2 * self.at_once > self.matches:
            return "Most matches are over at once. Give the sides more cover, or start them further apart."
        if 2 * decided < self.matches:
            return "Most matches end with no winner. The sides may be unable to reach or to hurt each other."
        best = max(self.wins, key=self.wins.__getitem__)
        low, high = interval(self.wins[best], decided)
        if low > due + _SLACK:
            return f"Not fair: {best} wins {self.wins[best] / decided:.0%} of the matches that are decided."
        if high < due + 2 * _SLACK:
            return "Fair, as far as bots can tell."
        return f"{best} is ahead, but by no more than luck can explain so far."


def carry_on(state: State, trial: Trial, matches: int) -> Trial:
    if state.result:
        raise InputError("This match is over, so there is nothing left to try.")
    tally = simulate(state, matches, f"trial {trial.matches}")
    wins = Counter(trial.wins)
    return Trial(
        trial.matches + matches,
        trial.turns + tally.turns,
        trial.at_once + sum(count for turns, count in tally.lengths.items() if turns <= AT_ONCE),
        {team.name: wins[team.name] + tally.winners[team.name] for team in state.teams},
    )


def equal_forces(root: Path, map_name: str) -> State:
    """The same three tanks in each zone, under the campaign's rules, so that only the map can be unfair."""
    zones = list(load_map(root, map_name).zones)
    if len(zones) < 2:
        raise InputError("Paint at least two zones first, so that the bots have somewhere to start.")
    teams = {
        zone: {"player": "bot", "units": {f"Tank {side}{letter}": _TANK for letter in "abcdef"[:_TANKS]}}
        for side, zone in enumerate(zones)
    }
    rules = written(load_campaign(root).document, "rules") or {}
    campaign = load_campaign(root, block({"format": FORMAT, "rules": rules, "teams": teams}))
    match = {"format": FORMAT, "map": map_name, "teams": zones, "victory": {"mode": "flag", "turn_limit": 30}}
    return opening_state(campaign, "trial", block(match))
