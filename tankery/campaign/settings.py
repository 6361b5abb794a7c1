"""The part of campaign.yaml that may change during a match: the forum, the clock and the players' names."""

import os
from pathlib import Path

from msgspec import structs

from tankery.campaign.document import Document
from tankery.campaign.entries import CampaignFile
from tankery.campaign.naming import known_name, tidy
from tankery.campaign.paths import inside
from tankery.campaign.scalars import quoted
from tankery.records.campaign import Settings
from tankery.records.problems import InputError
from tankery.text.times import zone

SHORTEST_POST = 1000  # below this a report cannot be split into posts


def read_settings(root: Path, document: Document, file: CampaignFile) -> Settings:
    forum = structs.replace(file.forum, gm=tuple(map(tidy, file.forum.gm)))
    try:
        zone(forum.timezone)
    except InputError as error:
        document.fault(("forum", "timezone"), str(error))
    if forum.max_length is not None and forum.max_length < SHORTEST_POST:
        document.fault(("forum", "max_length"), f"max_length must be at least {SHORTEST_POST} characters.")
    if file.font:
        _check_font(root, document, file.font)
    return Settings(
        name=tidy(file.name) or os.fsencode(root.name).decode(errors="replace"),
        forum=forum,
        turn_length=file.turn_length or None,
        grace=file.grace,
        aliases=_aliases(document, file),
        vocabulary=_vocabulary(document, file),
        font=file.font,
    )


def _vocabulary(document: Document, file: CampaignFile) -> dict[str, tuple[str, ...]]:
    if not file.vocabulary:
        return {}
    from tankery.orders.text.vocabulary import meanings

    known = meanings()
    return {
        known_name(document, ("vocabulary", heading), "vocabulary heading", heading, known): words
        for heading, words in file.vocabulary.items()
    }


def _check_font(root: Path, document: Document, font: str) -> None:
    try:
        if not os.path.isfile(inside(root, font)):  # noqa: PTH113 (pathlib raises for an overlong name)
            document.fault(("font",), f"There is no font file {quoted(font)} in the campaign's folder.")
    except InputError as error:
        document.fault(("font",), str(error))


def _aliases(document: Document, file: CampaignFile) -> dict[str, str]:
    owners = {tidy(player).casefold(): tidy(player) for player in file.players}
    aliases = {}
    for key, entry in file.players.items():
        player = tidy(key)
        for alias in map(tidy, entry.aliases):
            owner = owners.setdefault(alias.casefold(), player)
            if owner != player:
                message = f"{quoted(alias)} is already a name of {owner}. A forum name belongs to one player."
                document.fault(("players", key), message)
            elif alias != player:
                aliases[alias] = player
    return aliases
