"""`victory:` as a file gives it."""

from tankery.campaign.areas import read_area
from tankery.campaign.document import Document
from tankery.campaign.entries import VictoryEntry
from tankery.campaign.naming import known_name
from tankery.campaign.own.glossary import effects_in
from tankery.records.state import State, Victory
from tankery.text.english import names

_AT = ("victory",)
_COUNTS_IN = {"tiles": ("hold", "escort", "points"), "turns": ("hold",), "unit": ("escort",)}


def read_victory(document: Document, entry: VictoryEntry, state: State) -> Victory:
    tiles = read_area(document, (*_AT, "tiles"), entry.tiles, state.map, state.map.places)
    effects = effects_in(state.rules, state.events)
    units = [*(unit.name for unit in state.units), *(name for one in effects for name in one.reinforce)]
    unit = entry.unit and known_name(document, (*_AT, "unit"), "unit", entry.unit, units)
    if entry.mode == "hold" and not entry.tiles:
        document.fault(_AT, 'To be won by holding ground, a match needs the ground: "tiles: [H7]".')
    if entry.mode == "escort" and not (entry.unit and entry.tiles):
        document.fault(_AT, 'An escort needs a unit and where it must get to: "unit: Lorry, tiles: A1-N1".')
    if entry.mode == "points" and not (entry.tiles or entry.knockout or any(one.points for one in effects)):
        advice = 'Add "knockout: 1", or "tiles:" to hold, or an event with a points effect.'
        document.note(_AT, f"Nothing but the GM's rulings gives points in this match. {advice}")
    ends = {"hold": ("turns", entry.turns), "points": ("points", entry.points)}.get(entry.mode)
    if ends and not (entry.turn_limit or ends[1] or document.faulty(*_AT)):
        means = "holding the ground" if entry.mode == "hold" else "the score"
        document.note(_AT, f"With neither turn_limit nor {ends[0]}, {means} never ends the match.")
    for key, modes in _COUNTS_IN.items():
        if getattr(entry, key) and entry.mode not in modes and not document.faulty(*_AT):
            limit = ' A time limit is "turn_limit".' if key == "turns" else ""
            document.note(_AT, f"{key} counts only with the mode {names(modes, 'or')}.{limit}")
    return Victory(entry.mode, entry.turn_limit, tiles, entry.turns, unit, entry.points, entry.knockout)
