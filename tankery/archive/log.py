"""The history as a list of entries, with filters; and as an index post for the top of the thread."""

from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from tankery.archive.chronicle import Chronicle, Turn, change_text, ruling_text
from tankery.archive.markup import web_address
from tankery.archive.press import match_place
from tankery.campaign.load import load_settings
from tankery.forums import bbcode
from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.campaign import Engine
from tankery.records.events import Event, event_types
from tankery.records.problems import InputError, Problem
from tankery.render.posts import render_posts
from tankery.render.story import headline, tell
from tankery.store.matches import MatchFolder
from tankery.text.names import did_you_mean, fold, unaccented
from tankery.text.times import show_time, zone

_CREW_FIELDS = ("crew", "gunner", "helper", "what")
_OWN_TYPES = ("story", "correction", "ruling", "order")


class Filters(Fixed, frozen=True):
    """An entry must pass them all."""

    turns: tuple[int, int] | None = None  # the first and the last
    team: str | None = None
    unit: str | None = None
    crew: str | None = None
    kinds: tuple[str, ...] = ()
    text: str = ""


class Entry(Struct):
    match: str
    turn: int
    type: str  # an event's, or story, correction, ruling or order
    text: str
    teams: list[str] = []
    units: list[str] = []
    crew: list[str] = []
    roll: str = ""
    event: Event | None = None


class _Names:
    """What the turns read so far have named, to tell a mistyped filter from one that finds nothing."""

    def __init__(self) -> None:
        kinds = [str(kind.__struct_config__.tag) for kind in event_types()]
        self.known: dict[str, set[str]] = {"team": set(), "unit": set(), "crew member": set()}
        self.known["kind of entry"] = {*_OWN_TYPES, *kinds}

    def learn(self, turn: Turn) -> None:
        view = turn.view
        self.known["team"] |= {team.name for team in view.teams}
        self.known["unit"] |= {unit.name for unit in view.units} | {unit.name for unit in view.roster}
        self.known["crew member"] |= {person.name for unit in view.units for person in unit.crew}
        self.known["kind of entry"] |= {event.type for event in turn.record.events}

    def faults(self, filters: Filters, side: str | None) -> Iterator[Problem]:
        asked = [
            ("team", filters.team),
            ("team", side),
            ("unit", filters.unit),
            ("crew member", filters.crew),
        ]
        for what, name in (*asked, *(("kind of entry", kind) for kind in filters.kinds)):
            known = sorted(self.known[what])
            if name is not None and fold(name) not in map(fold, known):
                choices = f" There are: {', '.join(known)}." if 0 < len(known) <= 60 else ""
                yield Problem(
                    "invalid", f'The log has no {what} "{name}".{did_you_mean(name, known) or choices}'
                )


def search_log(
    root: Path, folders: Sequence[MatchFolder], filters: Filters, side: str | None = None
) -> list[Entry]:
    """Under fog, what every side knows; or with `side`, what that team does."""
    chronicle, names = Chronicle(side), _Names()
    first, last = filters.turns or (0, limits.TURNS)
    found = []
    for folder in folders:
        numbers = folder.turns()
        for turn in chronicle.turns(folder, [n for n in numbers if first <= n <= last or n == numbers[-1]]):
            names.learn(turn)
            if first <= turn.record.turn <= last:
                found += _search_turn(root, folder.name, turn, filters)
    if folders and (faults := list(names.faults(filters, side))):
        raise InputError(faults)
    return found


def _search_turn(root: Path, match: str, turn: Turn, filters: Filters) -> list[Entry]:
    entries = _Entries(match, turn)
    found = [entry for entry in entries.before_play() if _passes(entry, filters)]
    events = [entries.of_event(event) for event in turn.record.events]
    # Putting a turn into words is the slow part, so it waits until an event is wanted.
    if wanted := [number for number, entry in enumerate(events) if _passes(entry, filters)]:
        told = tell(turn.record, turn.before, root)
        for number in wanted:
            events[number].text, events[number].roll = told[number].text, told[number].roll
            found.append(events[number])
    words = unaccented(filters.text).split()
    return [
        entry for entry in found if all(word in unaccented(f"{entry.text} {entry.roll}") for word in words)
    ]


class _Entries:
    """Makes a turn's entries, each with those whom it involves."""

    def __init__(self, match: str, turn: Turn) -> None:
        self.match, self.turn, view = match, turn, turn.view
        self.team_of = {unit.name: unit.team for unit in view.roster}
        self.team_of |= {unit.name: unit.team for unit in view.units}
        self.teams = {team.name for team in view.teams}
        self.people = {person.name for unit in view.units for person in unit.crew}

    def before_play(self) -> Iterator[Entry]:
        record = self.turn.record
        if record.story:
            yield self._entry("story", " ".join(bbcode.plain(record.story).split()))
        if correction := record.correction:
            parts = ["Taken back and played again", correction.why, *map(change_text, correction.changes)]
            yield self._entry("correction", "; ".join(filter(None, parts)))
        for ruling in record.rulings:
            yield self._entry("ruling", ruling_text(ruling), [ruling.unit])
        for order in record.orders:
            yield self._entry(
                "order", self.turn.reading(order), [order.unit], [task.who for task in order.tasks]
            )

    def of_event(self, event: Event) -> Entry:
        def values(*fields: str) -> list[object]:
            return [getattr(event, field, None) for field in fields]

        entry = self._entry(event.type, "", [*event.units, *values("by", "blocker")], values(*_CREW_FIELDS))
        entry.teams = entry.teams or _among(self.teams, values("team", "winner"))
        entry.event = event
        return entry

    def _entry(
        self, kind: str, text: str, units: Sequence[object] = (), crew: Sequence[object] = ()
    ) -> Entry:
        named = _among(self.team_of, units)
        teams = _among(self.teams, [self.team_of[name] for name in named])
        return Entry(self.match, self.turn.record.turn, kind, text, teams, named, _among(self.people, crew))


def _among(known: Container[str], values: Sequence[object]) -> list[str]:
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value in known))


def _passes(entry: Entry, filters: Filters) -> bool:
    asked = ((filters.team, entry.teams), (filters.unit, entry.units), (filters.crew, entry.crew))
    if filters.kinds and fold(entry.type) not in map(fold, filters.kinds):
        return False
    return all(name is None or fold(name) in map(fold, names) for name, names in asked)


def index_post(
    root: Path, folders: Sequence[MatchFolder], address: str | None = None, engine: Engine | None = None
) -> list[str]:
    """Every match and turn in a line each. With the archive's `address`, each links to its page."""
    settings, chronicle, matches = load_settings(root), Chronicle(), []
    local = zone(settings.forum.timezone)
    if address is not None and not web_address(address):
        raise InputError(f'"{address}" is not a web address. Give one that begins with https://.')
    home = address and address.removesuffix("index.html").rstrip("/") + "/"
    for folder in folders:
        place, turns = home and home + match_place(folder.name), []
        for turn in chronicle.turns(folder, folder.turns()):
            state, day = turn.record.state, turn.record.resolved.astimezone(local)
            link = place and f"{place}turn-{state.turn}.html"
            told = headline(turn.record, root)
            turns.append({"number": state.turn, "day": f"{day.day} {day:%b}", "headline": told, "link": link})
        deadline = state.deadline and show_time(state.deadline, local)
        teams = [team.name for team in state.teams]
        about = {"name": state.name, "teams": teams, "result": state.result, "deadline": deadline}
        matches.append(about | {"link": place and f"{place}replay.html", "turns": turns})
    data = {"campaign": settings.name, "link": home and f"{home}index.html", "matches": matches}
    return render_posts("archive/index.txt", data, settings.forum, root=root, engine=engine)
