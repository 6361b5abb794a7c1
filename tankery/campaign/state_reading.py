"""Reading state.yaml, which a GM may have changed in any way."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from tankery.campaign.catalogue import Catalogue, read_vehicles
from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.entries import StateFile
from tankery.campaign.house_rules import module_states, read_rules
from tankery.campaign.load import read_campaign
from tankery.campaign.maps import read_map
from tankery.campaign.naming import Names, known_name
from tankery.campaign.objectives import read_victory
from tankery.campaign.own.presets import CLASSIC, preset_named
from tankery.campaign.own.vetting import read_events, vet_state
from tankery.campaign.roster import RosterTeam
from tankery.campaign.standing import check_standing, within_unit_limit
from tankery.campaign.state_units import UnitReader
from tankery.records.effects import Trigger
from tankery.records.house import Rules
from tankery.records.problems import InputError, fault
from tankery.records.state import State, Team

# The last is the file's last line, so that a file cut short is never taken for a ruling.
_SECTIONS = (("units",), ("teams",), ("map",), ("rules",), ("rules", "options"))


def record_named(text: str, file: str) -> str:
    """The digest of the record that the file was written from."""
    found = re.findall(r'^record: "?([0-9a-f]+)"?$', text, re.MULTILINE)
    named = found[0] if len(found) == 1 else getattr(Document(text, file).node("record"), "value", None)
    if not isinstance(named, str):
        raise fault('This file has lost its "record:" line, which says what turn it comes from.', file, 1)
    return named


def load_state(text: str, file: str, root: Path | None = None, before: State | None = None) -> State:
    """`root` is the campaign whose vehicles may be added; `before` is what the file was written from."""
    document = Document(text, file)
    if lost := [key for key in _SECTIONS if not document.node(*key)]:
        raise fault(
            f'This file has no "{lost[0][-1]}:" section. It may have been cut short.',
            file,
            document.line(*lost[0]),
        )
    entry = document.convert(StateFile, leave=("rules", "vehicles", "events")) or StateFile()
    rules = read_rules(document, Rules(preset=_preset(document, before)))
    board = read_map(document, ("map",), entry.map)
    for key in ("match", "turn"):
        if before and getattr(entry, key) != getattr(before, key) and not document.faulty(key):
            advice = "To take a turn back, use `tankery undo`."
            document.fault(
                (key,), f"{key} cannot be changed: set it to {getattr(before, key)} again. {advice}"
            )
    if not within_unit_limit(document, ("units",), len(entry.units)) or board is None:
        raise InputError(document.found())
    state = State(
        match=entry.match,
        name=entry.name,
        map=board,
        teams=_teams(document, entry),
        units=[],
        rules=rules,
        turn=entry.turn,
        fought=entry.fought,
        deadline=entry.deadline,
        missed=entry.missed,
        result=entry.result,
        weather=entry.weather,
        modules=module_states(document, ("modules",), lambda module: module.match_slot),
        weather_until=entry.weather_until,
        events=_sealed(read_events(document, entry.fired), entry.record, before),
        fired=entry.fired,
        patches=entry.patches,
    )
    reader = UnitReader(document, state, _catalogue(document, entry, root), before)
    state.units = reader.units(entry.units)
    vet_state(document, state, before, lambda: _campaign(root))
    state.victory = read_victory(document, entry.victory, state)
    _check_names(document, entry, state)
    settled = [
        unit.name
        for unit in state.units
        if before and (old := reader.old(unit.id)) and (old.at, old.carrier) == (unit.at, unit.carrier)
    ]
    check_standing(document, state, lambda unit: ("units", unit.name), settled)
    document.raise_faults()
    return state


def _preset(document: Document, before: State | None) -> str:
    """Here it is only a label: the preset's entries are written out among the rules."""
    preset = preset_named(document) or CLASSIC
    if before and preset != before.rules.preset:
        advice = f"Set it to {before.rules.preset} again, and change the rules themselves."
        document.fault(("rules", "preset"), f"A match keeps its preset. {advice}")
    return preset


def _sealed(events: tuple[Trigger, ...], record: str, before: State | None) -> tuple[Trigger, ...]:
    """A secret event that is added in play takes its seal from the record, which no player has."""
    old = before.events if before else events
    return tuple(
        structs.replace(event, seal=record[:32])
        if event.secret and not event.seal and event not in old
        else event
        for event in events
    )


def _campaign(root: Path | None) -> tuple[Catalogue, Sequence[RosterTeam]]:
    campaign = read_campaign(root) if root else None
    return (campaign.catalogue, campaign.teams) if campaign else (Catalogue(), ())


def _catalogue(document: Document, entry: StateFile, root: Path | None) -> Catalogue:
    """The match's own copies, and behind them the campaign's, which is opened only if it may be needed."""
    copies = document.entries("vehicles")
    strangers = any((unit.vehicle or unit.soldier) not in copies for unit in entry.units.values())
    catalogue = read_campaign(root).catalogue if root and strangers else Catalogue()
    return read_vehicles(document, catalogue, copies=True)


def _teams(document: Document, entry: StateFile) -> list[Team]:
    names = Names(document, "team")
    return [
        Team(name, **structs.asdict(team))
        for name, team in entry.teams.items()
        if names.claim(name, ("teams", name))
    ]


def _check_names(document: Document, entry: StateFile, state: State) -> None:
    """Whatever names a team or a unit must name one that is here."""
    teams, units = [team.name for team in state.teams], list(entry.units)
    if not units:
        document.fault(("units",), "A match needs units.")
    state.deploying = tuple(
        known_name(document, ("deploying",), "unit", name, units) for name in entry.deploying
    )
    if state.result and state.result.winner:
        winner = known_name(document, ("result", "winner"), "team", state.result.winner, teams)
        state.result = structs.replace(state.result, winner=winner)
    zones = {
        known_name(document, ("map", "zones", name), "team", name, teams): tiles
        for name, tiles in state.map.zones.items()
    }
    state.map = structs.replace(state.map, zones=zones)
    for unit in state.units:
        if unit.name in state.deploying and unit.team not in zones:
            document.fault(("deploying",), f"{unit.name} cannot deploy: {unit.team} has no zone on the map.")
    for team in state.teams:
        for index, seen in enumerate(team.sightings):
            at: At = ("teams", team.name, "sightings", index)
            if seen.at not in state.map:
                document.fault(at, f"{seen.at} is not a tile of the map.")
