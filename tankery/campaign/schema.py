"""JSON Schemas of the hand-written files, for editors' completion. They know the plain spellings only."""

from typing import Any

import msgspec
from msgspec import Struct

from tankery.campaign import entries
from tankery.campaign.own.presets import PRESETS
from tankery.records import conditions, effects
from tankery.rules.modules import MODULES

FILES: dict[str, type[Struct]] = {
    "campaign": entries.CampaignFile,
    "match": entries.MatchFile,
    "map": entries.MapEntry,
    "state": entries.StateFile,
}
_DRAFT = "https://json-schema.org/draft/2020-12/schema"


def schema_of(file: type[Struct]) -> dict[str, Any]:
    whole = msgspec.json.schema(file)
    definitions = whole["$defs"]
    _add_modules(definitions)
    _add_own_rules(definitions)
    for name, definition in list(definitions.items()):
        _loosen(definition)
        record = next(
            filter(None, (getattr(home, name, None) for home in (entries, conditions, effects))), None
        )
        if shorthand := getattr(record, "shorthand", None):
            definitions[name] = {"anyOf": [definition, definition["properties"][shorthand], {"type": "null"}]}
    return {"$schema": _DRAFT, **whole}


def _add_modules(definitions: dict[str, Any]) -> None:
    if "Rules" not in definitions:
        return
    rules = definitions["Rules"]["properties"]
    rules["modules"]["items"] = {"enum": list(MODULES)}
    rules["options"] = {"type": "object", "properties": {}, "additionalProperties": False}
    for name, module in MODULES.items():
        if module.settings:
            rules["options"]["properties"][name] = _inline(module.settings, name, definitions)
        if module.slot and module.deploy_fields and "DeployEntry" in definitions:
            slot = definitions[_inline(module.slot, name, definitions)["$ref"].rpartition("/")[2]]
            definitions["DeployEntry"]["properties"] |= {
                key: slot["properties"][key] for key in module.deploy_fields
            }


def _add_own_rules(definitions: dict[str, Any]) -> None:
    if "Rules" not in definitions:
        return
    rules = definitions["Rules"]["properties"]
    rules["preset"] = {"enum": list(PRESETS)}
    rules["off"] = {"type": "array", "items": {"type": "string"}}
    definitions["Span"] = {"anyOf": [definitions["Span"], {"type": ["integer", "string"]}]}


def _inline(kind: type[Struct], module: str, definitions: dict[str, Any]) -> dict[str, Any]:
    """Two modules may each have a record called Settings, so theirs go by the module's name too."""
    (reference,), parts = msgspec.json.schema_components([kind], ref_template=f"#/$defs/{module}.{{name}}")
    definitions |= {f"{module}.{name}": part for name, part in parts.items()}
    return reference


def _loosen(schema: Any) -> None:
    """A list may be a lone value, a section may be empty, and `like` or a match supplies what is left out."""
    if isinstance(schema, list):
        for item in schema:
            _loosen(item)
    if not isinstance(schema, dict):
        return
    for item in list(schema.values()):
        _loosen(item)
    if schema.get("title") == "Armour":
        schema["required"] = []
    if schema.get("format") in ("duration", "date-time"):
        del schema["format"]
    if schema.get("type") == "object":
        schema["type"] = ["object", "null"]
    elif schema.get("type") == "array" and (
        schema.get("items") == {"type": "string"} or "enum" in (schema.get("items") or ())
    ):
        schema["type"] = ["array", "string", "null"]
