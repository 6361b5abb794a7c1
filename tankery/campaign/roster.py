"""The teams of a campaign, with their units and people, outside any match."""

from msgspec import structs

from tankery.campaign import crews
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.convert import At
from tankery.campaign.crew_names import NameBook
from tankery.campaign.document import Document, written_key
from tankery.campaign.entries import CampaignFile, CrewEntry, TeamEntry, UnitEntry
from tankery.campaign.naming import Names, tidy
from tankery.campaign.scalars import quoted
from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.campaign import Settings
from tankery.records.colours import COLOURS, colour_code
from tankery.records.house import Rules
from tankery.records.models import Model
from tankery.records.roster import Change
from tankery.records.units import BOT, Person
from tankery.text.names import did_you_mean, find, fold, slug


class RosterUnit(Fixed, frozen=True):
    id: str
    name: str
    team: str
    model: Model
    player: str
    aliases: tuple[str, ...] = ()
    squad: str | None = None
    crew: tuple[Person, ...] = ()
    traits: tuple[str, ...] = ()
    notes: str = ""


class RosterTeam(Fixed, frozen=True):
    id: str
    name: str
    player: str
    stand_ins: tuple[str, ...] = ()
    units: tuple[RosterUnit, ...] = ()
    reserves: tuple[Person, ...] = ()
    changes: tuple[Change, ...] = ()
    colour: str | None = None
    motto: str = ""

    @property
    def players(self) -> list[str]:
        """Its own first, and no bot."""
        names = (self.player, *(unit.player for unit in self.units))
        return [name for name in dict.fromkeys(names) if name and name != BOT]


def player_named(name: str | None, settings: Settings) -> str:
    """The player's main forum name, whichever of their names was written."""
    name = tidy(name or "")
    return BOT if name.lower() == BOT else settings.aliases.get(name, name)


def model_of(
    document: Document, at: At, vehicle: str | None, soldier: str | None, catalogue: Catalogue
) -> Model | None:
    name = vehicle or soldier
    model = catalogue.find(name) if name else None
    if vehicle and soldier:
        document.fault(at, f"{at[-1]} has both a vehicle and a soldier. Keep one.")
    elif name and not model:
        document.fault((*at, "vehicle" if vehicle else "soldier"), catalogue.unknown(name))
    elif not name and not document.faulty(*at):
        document.fault(at, f'{at[-1]} needs a vehicle, such as "vehicle: M4 Sherman", or a soldier.')
    elif model and soldier and model.locomotion != "foot":
        document.fault((*at, "soldier"), f'A {model.name} is no soldier. Write "vehicle: {model.name}".')
    return model


class RosterReader:
    def __init__(self, document: Document, settings: Settings, rules: Rules, catalogue: Catalogue) -> None:
        self.document = document
        self.settings = settings
        self.rules = rules
        self.catalogue = catalogue
        self.callsigns = Names(document, "name")
        self.ids: dict[str, dict[str, At]] = {kind: {} for kind in ("team", "unit", "person")}
        self.book = NameBook(())

    def teams(self, entries: dict[str, TeamEntry]) -> tuple[RosterTeam, ...]:
        units = sum(len(team.units) for team in entries.values())
        if units > limits.ROSTER_UNITS:
            limit = f"{limits.ROSTER_UNITS} in a campaign and {limits.UNITS} in a match"
            self.document.fault(("teams",), f"The teams have {units} units. The limit is {limit}.")
            self.document.raise_faults()
        self.book = NameBook(
            name for key, team in entries.items() for name in (key, *_names_in(team)) if name
        )
        names = Names(self.document, "team")
        teams = [
            (names.claim(tidy(key), ("teams", key)), self.team(key, team)) for key, team in entries.items()
        ]
        return tuple(team for sound, team in teams if sound)

    def team(self, key: str, entry: TeamEntry) -> RosterTeam:
        at, name = ("teams", key), tidy(key)
        team_id, player = entry.id or slug(name), player_named(entry.player, self.settings)
        if not self.document.faulty(*at):
            self.claim_id("team", team_id, at)
        people = Names(self.document, "reserve's name")
        units = [
            self.unit((*at, "units", callsign), unit, name, team_id, player)
            for callsign, unit in entry.units.items()
        ]
        for squad, first in {unit.squad: unit for unit in reversed(units) if unit.squad}.items():
            self.callsigns.claim(squad, (*at, "units", first.name, "squad"))
        reserves = [
            self.reserve((*at, "reserves", n), one, team_id, people) for n, one in enumerate(entry.reserves)
        ]
        stand_ins = tuple(player_named(other, self.settings) for other in entry.stand_ins)
        return RosterTeam(
            team_id,
            name,
            player,
            stand_ins,
            tuple(units),
            tuple(reserves),
            entry.changes,
            self.colour(at, entry),
            entry.motto,
        )

    def colour(self, at: At, entry: TeamEntry) -> str | None:
        # Without quotes, YAML takes #336699 for a comment, and the value is empty.
        if written_key(self.document.keys(*at), "colour") and not colour_code(entry.colour or ""):
            choices = f'{", ".join(COLOURS)}, or a code in quotes, such as "#336699"'
            guess = did_you_mean(entry.colour or "", COLOURS)
            self.document.fault((*at, "colour"), f"A colour is one of {choices}.{guess}")
        return entry.colour

    def unit(self, at: At, entry: UnitEntry, team: str, team_id: str, team_player: str) -> RosterUnit:
        name = tidy(str(at[-1]))
        unit_id = entry.id or slug(name)
        player = player_named(entry.player, self.settings) or team_player
        if not player and not self.document.faulty(*at[:2]):
            advice = 'Give the team a "player:" with their forum name, or "player: bot".'
            self.document.fault(at[:2], f"Nobody commands {name}. {advice}")
        sound = self.callsigns.claim(name, at) and self.claim_id("unit", unit_id, at)
        aliases = tuple(tidy(alias) for alias in entry.aliases if fold(alias) != fold(name))
        for alias in aliases:
            self.callsigns.claim(alias, (*at, "aliases"))
        model = model_of(self.document, at, entry.vehicle, entry.soldier, self.catalogue) or Model()
        seats = crews.seat(self.document, (*at, "crew"), model, entry.crew) if model.name else []
        seats = [(post, self.identified(member, team_id, unit_id)) for post, member in seats]
        crew = crews.crew_of(unit_id, name, model, seats, self.rules, self.book)
        if sound:
            self.claim_crew((*at, "crew"), entry.crew, crew)
        squad = tidy(entry.squad or "") or None
        return RosterUnit(
            unit_id, name, team, model, player, aliases, squad, tuple(crew), entry.traits, entry.notes
        )

    def claim_crew(self, at: At, entries: tuple[CrewEntry, ...], crew: list[Person]) -> None:
        names = Names(self.document, "crew name")
        for index, entry in enumerate(entries):
            if entry.name:
                names.claim(tidy(entry.name), (*at, index))
        for person in crew:
            if not self.document.faulty(*at):
                self.claim_id("person", person.id, at)

    def reserve(self, at: At, entry: CrewEntry, team_id: str, people: Names) -> Person:
        name = tidy(entry.name or "")
        post = crews.known_post(self.document, (*at, "post"), entry.post) if entry.post else crews.RESERVE
        entry = self.identified(entry, team_id, f"{team_id}.{crews.RESERVE}")
        found = crews.person(entry, "", name, post, self.rules, None)
        if people.claim(name, at):
            self.claim_id("person", found.id, at)
        return found

    def identified(self, entry: CrewEntry, team_id: str, place_id: str) -> CrewEntry:
        """Someone with a name is the same person in any seat of the team. A namesake goes by their place."""
        if entry.id or not entry.name:
            return entry
        name = slug(entry.name)
        own = f"{team_id}/{name}"
        namesake = own in self.ids["person"]
        return structs.replace(entry, id=f"{place_id}/{name}" if namesake else own)

    def claim_id(self, kind: str, new_id: str, at: At) -> bool:
        first = self.ids[kind].get(new_id)
        if first:
            message = f"The id {quoted(new_id)} is also on line {self.document.line(*first)}."
            self.document.fault(at, f'{message} Give one of them another, with "id:".')
        self.ids[kind].setdefault(new_id, at)
        return not first


def _names_in(team: TeamEntry) -> list[str | None]:
    names = [team.player, *team.units, *(person.name for person in team.reserves)]
    for unit in team.units.values():
        names += [unit.player, unit.squad, *unit.aliases, *(person.name for person in unit.crew)]
    return names


def check_players(document: Document, settings: Settings, teams: tuple[RosterTeam, ...]) -> None:
    """Slips that would leave somebody's orders unread."""
    playing = {
        player: team.name
        for team in teams
        for player in (team.player, *team.stand_ins, *(unit.player for unit in team.units))
        if player
    }
    for name in settings.forum.gm:
        if name in playing:
            advice = "Give those orders with `tankery gm order`."
            document.note(
                ("forum", "gm"),
                f"{name} plays for {playing[name]}, but a GM's posts are never orders. {advice}",
            )
    for key in document.keys("players")[: limits.FAULTS]:
        if tidy(key) not in playing and (guess := did_you_mean(key, playing)):
            document.note(("players", key), f"{quoted(key)} commands no unit.{guess}")


def check_prices(document: Document, file: CampaignFile, catalogue: Catalogue, rules: Rules) -> None:
    """That what is on offer exists."""
    places: list[tuple[At, str]] = [
        *((("allowance", "vehicles", n), name) for n, name in enumerate(file.allowance.vehicles)),
        *((("purse", "prices", name), name) for name in (file.purse.prices if file.purse else ())),
    ]
    for at, name in places:
        if not catalogue.find(name):
            document.fault(at, catalogue.unknown(name))
    for name in file.purse.experience.traits if file.purse else ():
        if not find(name, rules.traits):
            message = f"There is no trait {quoted(name)}.{did_you_mean(name, rules.traits)}"
            document.fault(("purse", "experience", "traits", name), f"{message} Define it under rules.")
