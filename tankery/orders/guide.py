"""What the players' page on writing orders shows. The tests read each example back."""

from typing import NamedTuple

from tankery.records.campaign import Settings
from tankery.records.house import Rules
from tankery.records.orders import Phrase
from tankery.rules.modules import hooks_for

_ARGUMENTS = {
    "enemy": "ENEMY",
    "friend": "FRIEND",
    "unit": "UNIT",
    "number": "1",
    "facing": "NE",
    "tile": "E5",
}
_MOST_OF_A_KIND = 3


class Topic(NamedTuple):
    title: str
    examples: tuple[str, ...]


# Badger and Otter are the player's tanks, Viper and Wasp the enemy's, and Edda is in Badger's crew.
TOPICS = (
    Topic("Go somewhere", ("move to F6", "F6 via D7", "to the mill", "toward Viper", "hold")),
    Topic("Go so far", ("forward 3", "two north, then one east", "reverse 2", "full speed ahead")),
    Topic(
        "Leave the tile to the driver",
        ("into the woods", "behind the chapel, out of Viper's sight", "follow Otter", "get a line on Wasp"),
    ),
    Topic("Face", ("face NE", "face Viper", "turn left", "turn around")),
    Topic(
        "Fire",
        ("fire at Viper", "APCR at Viper, else Wasp", "shoot whatever is on E2", "fire at will", "hold fire"),
    ),
    Topic("Describe a target", ("shoot their flag", "shoot the left-hand T-34", "shoot anyone but Viper")),
    Topic(
        "Say when to fire",
        (
            "hold fire unless fired upon",
            "fire at Viper, side or rear only",
            "fire at anything within 3 tiles",
            "shoot whatever enters the mill",
            "APCR only for Wasp",
        ),
    ),
    Topic("Duel", ("circle Viper",)),
    Topic(
        "Crew",
        (
            "repair the tracks",
            "Edda fights the fire",
            "Edda takes the gun",
            "rescue Otter",
            "bail out",
            "surrender",
        ),
    ),
    Topic(
        "Lasting", ("standing order: hold, fire at will", "cancel the standing order", "same as last turn")
    ),
)


def guide_data(settings: Settings, rules: Rules) -> dict[str, object]:
    """For the template: the examples, and the words that this campaign's rules and vocabulary add."""
    by_kind: dict[str, list[str]] = {}
    for phrase in hooks_for(rules).phrases:
        by_kind.setdefault(phrase.kind, []).append(_example(phrase))
    return {
        "topics": [topic._asdict() for topic in TOPICS],
        "module_words": [
            text for texts in by_kind.values() for text in list(dict.fromkeys(texts))[:_MOST_OF_A_KIND]
        ],
        "own_words": [{"meaning": meaning, "words": words} for meaning, words in settings.vocabulary.items()],
        "fog": rules.fog,
    }


def _example(phrase: Phrase) -> str:
    return f"{phrase.says[0]} {_ARGUMENTS[phrase.takes]}" if phrase.takes else phrase.says[0]
