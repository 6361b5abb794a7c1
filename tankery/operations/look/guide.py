"""The players' page on writing orders."""

from pathlib import Path

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.operations.choose import choose_match
from tankery.orders.guide import guide_data
from tankery.records.campaign import Engine, Forum, Settings
from tankery.records.house import Rules
from tankery.render.posts import render_posts
from tankery.text.rule_words import own_rules


def guide_posts(
    root: Path | None, match: str | None = None, engine: Engine | None = None, forum: Forum | None = None
) -> list[str]:
    """In a campaign it has the words of its rules, or of one match's."""
    settings, rules = Settings(""), Rules()
    if root:
        campaign = load_campaign(root)
        settings, rules = campaign.settings, campaign.rules
        if match:
            folder = choose_match(root, match)
            rules = (
                folder.last().record.state if folder.turns() else opening_state(campaign, folder.name)
            ).rules
    data = guide_data(settings, rules)
    data["parting_shots"] = rules.parting_shots
    data["own_rules"] = [
        {"title": section.title, "entries": [entry._asdict() for entry in section.entries]}
        for section in own_rules(rules)
    ]
    return render_posts("guide/guide.txt", data, forum or settings.forum, root=root, engine=engine)
