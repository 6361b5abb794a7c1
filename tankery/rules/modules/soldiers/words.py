"""The orders that change a man's stance."""

from tankery.records.orders import Phrase

PHRASES = (
    Phrase(
        "stance",
        (
            "go prone",
            "prone",
            *(f"{verb} prone" for verb in ("drop", "lie", "get", "fall", "stay", "remain", "drop to")),
            *("lie down", "lie flat", "lay flat"),
            *(f"hit the {what}" for what in ("dirt", "deck", "ground")),
            "go to ground",
        ),
        what="prone",
    ),
    Phrase(
        "stance",
        ("kneel", "kneel down", "take a knee", "go kneeling", "get on one knee", "crouch", "crouch down"),
        what="kneeling",
    ),
    Phrase(
        "stance", ("stand up", "stand", "get up", "rise", "get to your feet", "on your feet"), what="standing"
    ),
)
