"""The units of state.yaml. What a newly added one leaves out is filled in as at the start of a match."""

from collections import Counter
from functools import cached_property

from msgspec import structs

from tankery.campaign import crews
from tankery.campaign.areas import read_tile
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.convert import At
from tankery.campaign.crew_names import NameBook
from tankery.campaign.document import Document
from tankery.campaign.entries import PersonState, UnitState
from tankery.campaign.house_rules import module_states
from tankery.campaign.naming import Names, known_name
from tankery.campaign.placing import facing_inward
from tankery.campaign.roster import model_of
from tankery.campaign.state_file import SELDOM_SET
from tankery.records.models import Model
from tankery.records.state import State
from tankery.records.units import Person, Unit
from tankery.text.names import fold, slug

_COPIED_ADVICE = "If you copied another unit's lines, remove every id from the copy."


class UnitReader:
    def __init__(self, document: Document, state: State, catalogue: Catalogue, before: State | None) -> None:
        self.document = document
        self.state = state
        self.catalogue = catalogue
        self.before = {unit.id: unit for unit in before.units} if before else {}
        self.entries: dict[str, UnitState] = {}
        self.callsigns = Names(document, "name")
        self.unit_ids = Names(document, "id")
        self.people: list[tuple[str, str, At]] = []  # ids of unit and person, and where in the file

    def old(self, unit_id: str) -> Unit | None:
        return self.before.get(unit_id)

    @cached_property
    def book(self) -> NameBook:
        people = [person.name for unit in self.entries.values() for person in unit.crew or () if person.name]
        return NameBook([*self.entries, *people])

    def units(self, entries: dict[str, UnitState]) -> list[Unit]:
        self.entries = entries
        units = [unit for name, entry in entries.items() if (unit := self.unit(name, entry))]
        tiles = {unit.name: unit.at for unit in units}
        for unit in units:
            unit.at = tiles.get(unit.carrier or "", unit.at)  # passengers go where their carrier is put
        self.check_people()
        return units

    def check_people(self) -> None:
        """Nobody may be in two places, unless the rules themselves have recorded them so."""
        recorded = {(unit.id, person.id) for unit in self.before.values() for person in unit.crew}
        counts = Counter(person_id for _, person_id, _ in self.people)
        seen = set()
        for unit_id, person_id, at in self.people:
            if counts[person_id] > 1 and (
                (unit_id, person_id) not in recorded or (unit_id, person_id) in seen
            ):
                self.document.fault(at, f'Two people have the id "{person_id}". {_COPIED_ADVICE}')
            seen.add((unit_id, person_id))

    def unit(self, name: str, entry: UnitState) -> Unit | None:
        at, document, rules = ("units", name), self.document, self.state.rules
        for key in ("team", "at"):
            if not getattr(entry, key) and not document.faulty(*at):
                document.fault(at, f'{name} needs its "{key}:".')
        teams = [team.name for team in self.state.teams]
        team = entry.team and self.state.team(known_name(document, (*at, "team"), "team", entry.team, teams))
        tile = read_tile(document, (*at, "at"), entry.at, self.state.map) if entry.at else None
        model = model_of(document, at, entry.vehicle, entry.soldier, self.catalogue)
        unit_id = entry.id or slug(name)
        sound = self.callsigns.claim(name, at) and self.unit_ids.claim(unit_id, (*at, "id"), _COPIED_ADVICE)
        for alias in entry.aliases if self.before else ():
            if fold(alias) != fold(name) and alias not in getattr(self.old(unit_id), "aliases", ()):
                self.callsigns.claim(alias, (*at, "aliases"))
        if not (sound and team and tile and model):
            return None
        return Unit(
            id=unit_id,
            name=name,
            team=team.name,
            model=model,
            at=tile,
            facing=entry.facing or facing_inward(self.state.map, tile),
            crew=self.crew(at, unit_id, model, entry.crew),
            player=team.player if entry.player is None else entry.player,
            fuel=model.turns_of_fuel(rules) if entry.fuel is None else entry.fuel,
            rounds=self.rounds(at, unit_id, model, entry.rounds),
            carrier=entry.carrier
            and known_name(document, (*at, "carrier"), "unit", entry.carrier, self.entries),
            modules=module_states(self.document, (*at, "modules"), lambda module: module.slot)
            if entry.modules
            else {},
            **{key: getattr(entry, key) for key in SELDOM_SET if key != "carrier"},
            damage=entry.damage,
        )

    def rounds(self, at: At, unit_id: str, model: Model, given: dict[str, int] | None) -> dict[str, int]:
        old, loaded = self.old(unit_id), model.rounds(self.state.rules)
        if given is None:
            return loaded if model.gun or not old else {}
        if old and old.rounds == given:
            return given if old.model.name == model.name else loaded
        kinds = list(loaded) or list(given)
        return {
            known_name(self.document, (*at, "rounds"), "counted round", kind, kinds): n
            for kind, n in given.items()
        }

    def crew(
        self, at: At, unit_id: str, model: Model, entries: tuple[PersonState, ...] | None
    ) -> list[Person]:
        if entries is None or (entries and not any(entry.id for entry in entries) and not self.old(unit_id)):
            seats = crews.seat(self.document, (*at, "crew"), model, entries or ())
        else:
            posts = crews.posts_of(model)
            free = (post for post in posts if all(entry.post != post for entry in entries))
            seats = [
                (self.post((*at, "crew", n), entry, unit_id) or next(free, "hand"), entry)
                for n, entry in enumerate(entries)
            ]
        crew = []
        for index, (post, entry) in enumerate(seats):
            place = (*at, "crew", index)
            if entry.name and not entry.id:
                entry = structs.replace(entry, id=f"{unit_id}/{slug(entry.name)}")
            person = crews.crew_of(unit_id, str(at[-1]), model, [(post, entry)], self.state.rules, self.book)[
                0
            ]
            self.people.append((unit_id, person.id, place))
            if isinstance(entry, PersonState):
                person.stage = entry.stage
                person.at = entry.at and read_tile(self.document, (*place, "at"), entry.at, self.state.map)
            crew.append(person)
        return crew

    def post(self, at: At, entry: PersonState, unit_id: str) -> str | None:
        """As it was recorded, or checked if it is new."""
        old = self.old(unit_id)
        if not entry.post or (old and any(person.post == entry.post for person in old.crew)):
            return entry.post
        return crews.known_post(self.document, (*at, "post"), entry.post)
