"""The text of a season's file: new, or with a result changed and the GM's comments kept."""

from collections.abc import Sequence

import msgspec
from msgspec import structs

from tankery.campaign.editor import append_item, remove
from tankery.campaign.yaml_writer import flow
from tankery.records.base import Fixed
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.plan import Plan


def new_file(plan: Plan) -> str:
    options = [*FORMATS[plan.system].options, *(("groups", "qualify", "third_place") if plan.qualify else ())]
    lines = [
        "# The fixtures follow from what is here. `tankery season show` lists them.",
        f"format: {plan.format}",
        *(f"{key}: {flow(getattr(plan, key))}" for key in ("name", "began", "system")),
        *(f"{key}: {flow(value)}" for key in options if (value := getattr(plan, key)) is not None),
        f"points: {flow(plan.points)}",
        f"tiebreaks: {flow(plan.tiebreaks)}",
        f"lot: {flow(plan.lot)}  # drawn once, for ties that nothing else breaks",
        "",
        "# The top seed first. Keep the order once a fixture has been played.",
        "entrants:",
        *(f"  - {flow(team)}" for team in plan.entrants),
    ]
    return "\n".join(lines) + "\n"


def amended(
    text: str, file: str, key: str, drop: Sequence[int] = (), add: Fixed | Sequence[str] | None = None
) -> str:
    """One of the file's lists, without some items and with another."""
    if add is not None:
        text = append_item(text, (key,), briefly(add) if isinstance(add, Fixed) else add, file)
    for index in sorted(drop, reverse=True):
        text = remove(text, (key, index), file)
    return text


def briefly(record: Fixed) -> dict[str, object]:
    defaults = {field.name: field.default for field in structs.fields(record)}
    fields = msgspec.to_builtins(record)
    return {name: value for name, value in fields.items() if value and value != defaults[name]}
