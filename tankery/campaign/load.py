"""Opening a campaign's folder."""

from dataclasses import dataclass
from pathlib import Path

from tankery.campaign import paths
from tankery.campaign.catalogue import Catalogue, read_vehicles
from tankery.campaign.document import Document
from tankery.campaign.entries import CampaignFile
from tankery.campaign.house_rules import rules_of
from tankery.campaign.own.vetting import vet_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.roster import RosterReader, RosterTeam, check_players, check_prices
from tankery.campaign.settings import read_settings
from tankery.records.campaign import Settings
from tankery.records.house import Rules
from tankery.records.roster import Allowance, Purse
from tankery.text.names import team_among


@dataclass(frozen=True)
class Campaign:
    root: Path
    settings: Settings
    rules: Rules
    allowance: Allowance
    catalogue: Catalogue
    teams: tuple[RosterTeam, ...]
    file: CampaignFile  # as written
    document: Document

    @property
    def purse(self) -> Purse | None:
        return self.file.purse

    @property
    def matches(self) -> list[str]:
        return paths.match_names(self.root)

    @property
    def maps(self) -> list[str]:
        return paths.map_names(self.root)

    @property
    def forum_names(self) -> list[str]:
        """Every name under which a player may post."""
        players = [name for team in self.teams for name in (team.player, *team.stand_ins)]
        players += [unit.player for team in self.teams for unit in team.units]
        return [*dict.fromkeys(filter(None, players)), *self.settings.aliases]

    def team(self, name: str) -> RosterTeam:
        teams = {team.name: team for team in self.teams}
        return teams[team_among(name, list(teams), CAMPAIGN_FILE)]

    def teams_under(self, rules: Rules) -> tuple[RosterTeam, ...]:
        """With default crew as skilled as a match's own rules make them."""
        if (rules.trade_skill, rules.other_skill) == (self.rules.trade_skill, self.rules.other_skill):
            return self.teams
        return RosterReader(self.document, self.settings, rules, self.catalogue).teams(self.file.teams)


def load_settings(root: Path) -> Settings:
    """All that a turn needs. A match in play has its own copy of the rules and units."""
    document = Document.open(root, CAMPAIGN_FILE)
    unneeded = ("rules", "allowance", "purse", "waiting", "vehicles", "teams")
    file = document.convert(CampaignFile, leave=unneeded) or CampaignFile()
    settings = read_settings(root, document, file)
    document.raise_faults()
    return settings


def load_campaign(root: Path, text: str | None = None) -> Campaign:
    """With `text`, the campaign as it would be if campaign.yaml said that."""
    campaign = read_campaign(root, text)
    campaign.document.raise_faults()
    return campaign


def read_campaign(root: Path, text: str | None = None) -> Campaign:
    """As much as can be read. The faults are left in its `document`."""
    document = Document.open(root, CAMPAIGN_FILE) if text is None else Document(text, CAMPAIGN_FILE)
    file = document.convert(CampaignFile, leave=("rules", "vehicles")) or CampaignFile()
    settings = read_settings(root, document, file)
    rules = rules_of(document)
    catalogue = read_vehicles(document, Catalogue())
    teams = RosterReader(document, settings, rules, catalogue).teams(file.teams)
    check_players(document, settings, teams)
    check_prices(document, file, catalogue, rules)
    rules = vet_campaign(root, document, rules, catalogue, teams)
    return Campaign(root, settings, rules, file.allowance, catalogue, teams, file, document)
