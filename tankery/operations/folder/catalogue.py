"""The vehicles and rules that apply in a folder, whether or not it is a campaign."""

from pathlib import Path

from tankery.campaign.catalogue import Catalogue
from tankery.campaign.load import read_campaign
from tankery.campaign.paths import find_root
from tankery.records.house import Rules
from tankery.records.problems import InputError


def campaign_near(folder: Path | None) -> Path | None:
    try:
        return find_root(folder)
    except InputError:
        if folder and not folder.is_dir():
            raise
        return None


def catalogue_of(root: Path | None) -> tuple[Catalogue, Rules]:
    if root is None:
        return Catalogue(), Rules()
    # A GM comes here to look up the very name that `check` has refused, so faults in the teams stop nothing.
    campaign = read_campaign(root)
    if campaign.document.faulty("vehicles") or campaign.document.faulty("rules"):
        campaign.document.raise_faults()
    return campaign.catalogue, campaign.rules
