"""The sets of rules that come with tankery. Each is a file of `rules:` as a GM would write it."""

from pathlib import Path

from tankery.campaign.document import Document
from tankery.campaign.scalars import quoted
from tankery.text.names import did_you_mean, find

CLASSIC = "classic"
PRESETS = {
    CLASSIC: "the game as written, which is deadly and often over in a turn or two",
    "sport": "a longer game with cover, smoke and other actions, whose crews usually get out",
}


def preset_text(name: str) -> str:
    return (Path(__file__).parent.parent / "presets" / f"{name}.yaml").read_text(encoding="utf-8")


def preset_document(name: str) -> Document:
    return Document(preset_text(name), f"the {name} preset")


def no_such_preset(name: str) -> str:
    return f"There is no preset {quoted(name)}.{did_you_mean(name, PRESETS)} They are: {', '.join(PRESETS)}."


def preset_named(document: Document) -> str | None:
    written = document.convert(str, "rules", "preset") if document.has("rules", "preset") else None
    name = find(written, PRESETS) if written else None
    if written and not name:
        document.fault(("rules", "preset"), no_such_preset(written))
    return name
