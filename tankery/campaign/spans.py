"""Where each part of a YAML text starts and ends, for the editor."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from tankery.campaign.yaml_reader import Loader


@dataclass
class Span:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int  # of a block, where its last value ends, without the comments after it
    anchor: str | None = None  # that it has, or that an alias names
    text: str = ""
    flow: bool = False
    keys: list["Span"] = field(default_factory=list)
    values: list["Span"] = field(default_factory=list)


def spans_of(text: str) -> Span:
    """The text must have passed the reader, which bounds its nesting."""
    # The Python parser counts in characters; what libyaml counts in depends on its version.
    events = yaml.parse(text, Loader if text.isascii() else yaml.BaseLoader)
    return _span(next(event for event in events if isinstance(event, yaml.NodeEvent)), events)


def _span(event: Any, events: Iterator[Any]) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Span("alias", start, end, event.anchor)
    if isinstance(event, yaml.ScalarEvent):
        return Span("scalar", start, end, event.anchor, event.value)
    is_mapping = isinstance(event, yaml.MappingStartEvent)
    span = Span("mapping" if is_mapping else "list", start, end, event.anchor, flow=bool(event.flow_style))
    while type(event := next(events)) not in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
        if is_mapping:
            span.keys.append(_span(event, events))
            event = next(events)
        span.values.append(_span(event, events))
    span.end = event.end_mark.index if span.flow else span.values[-1].end
    return span
