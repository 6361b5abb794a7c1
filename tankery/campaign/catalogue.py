"""The kinds of vehicle and soldier: those in the files under data/, and a GM's own."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from msgspec import structs

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.entries import VehicleEntry
from tankery.campaign.naming import Names, tidy
from tankery.campaign.scalars import quoted
from tankery.records.models import Model, Soldier, Walker
from tankery.text.names import fold, nearest

_DATA = Path(__file__).parent / "data"


class Catalogue:
    """A name wins over a nickname, and a GM's own vehicle over a built-in one."""

    def __init__(self, with_built_in: bool = True) -> None:
        self.own: dict[str, Model] = {}
        self._nicknames: dict[str, str] = {}
        self._with_built_in = with_built_in

    def add(self, name: str, model: Model) -> None:
        self.own[fold(name)] = model
        for alias in model.aliases:
            self._nicknames.setdefault(fold(alias), fold(name))

    @cached_property
    def _built_in(self) -> dict[str, Model]:
        return _by_any_name(built_in()) if self._with_built_in else {}

    @property
    def models(self) -> list[Model]:
        by_name = {fold(model.name): model for model in self._built_in.values()}
        return list((by_name | self.own).values())

    def find(self, name: str) -> Model | None:
        folded = fold(name)
        if folded in self.own:
            return self.own[folded]
        stock = self._built_in.get(folded)
        if stock and fold(stock.name) == folded:
            return stock
        if folded in self._nicknames:
            return self.own[self._nicknames[folded]]
        return stock and self.own.get(fold(stock.name), stock)

    def unknown(self, name: str) -> str:
        """What to tell someone who asked for a name that is not here."""
        known = _by_any_name(self.models)
        close = nearest(name, known)
        holding = [model.name for key, model in known.items() if len(name) > 2 and fold(name) in key]
        guesses = list(dict.fromkeys([known[close].name] if close else holding))[:4]
        guess = f" Did you mean {' or '.join(map(quoted, guesses))}?" if guesses else ""
        return f"{quoted(name)} is not in the catalogue.{guess} `tankery vehicles` lists it."


def _by_any_name(models: Iterable[Model]) -> dict[str, Model]:
    names = {fold(model.name): model for model in models}
    for model in list(names.values()):
        for alias in model.aliases:
            names.setdefault(fold(alias), model)  # a family's name, such as T-34, means the first listed
    return names


@cache
def built_in() -> tuple[Model, ...]:
    """Every file in data/ is read, so more can be added without any code."""
    catalogue = Catalogue(with_built_in=False)
    for path in sorted(_DATA.glob("*.yaml")):
        document = Document(path.read_text("utf-8"), path.name)
        read_vehicles(document, catalogue)
        document.raise_faults()
    return tuple(catalogue.own.values())


def read_vehicles(document: Document, catalogue: Catalogue, copies: bool = False) -> Catalogue:
    """Adds a file's `vehicles:` to a catalogue. A match's `copies` are taken exactly as they are written."""
    names = Names(document, "vehicle name")
    for key in document.entries("vehicles"):
        at = ("vehicles", key)
        model = _as_written(document, at, catalogue)
        if not (copies and document.has(*at, "name")):
            model = structs.replace(model, name=tidy(key))
        if not copies:
            model = _completed(model, document, at)
            _check(model, document, at)
        if names.claim(tidy(key), at):
            catalogue.add(key, model)
    return catalogue


def _as_written(document: Document, at: At, catalogue: Catalogue) -> Model:
    like = document.convert(str, *at, "like") if document.has(*at, "like") else None
    original = catalogue.find(like) if like else None
    if like and not original:
        document.fault((*at, "like"), catalogue.unknown(like))
        return Model()
    base = structs.replace(VehicleEntry(**structs.asdict(original)), aliases=()) if original else None
    fields = structs.asdict(document.convert(VehicleEntry, *at, base=base) or VehicleEntry())
    del fields["like"]
    return Model(**fields)


def _check(model: Model, document: Document, at: At) -> None:
    if not document.has(*at, "like") and model.locomotion != "foot" and not document.faulty(*at):
        _check_figures(model, document, at)
    if model.gun and not model.gun.ammo and not document.faulty(*at, "gun"):
        document.fault(
            (*at, "gun"), "This gun needs its rounds and their penetration, such as ammo: {AP: 90}."
        )
    rounds = Names(document, "round")
    for name in model.gun.ammo if model.gun else ():
        rounds.claim(name, (*at, "gun", "ammo", name))


def _completed(model: Model, document: Document, at: At) -> Model:
    """Legs imply a walker and a walker has legs; the same goes for a man on foot."""
    if not document.has(*at, "locomotion") and (model.walker or model.soldier):
        model = structs.replace(model, locomotion="walker" if model.walker else "foot")
    if model.locomotion == "walker":
        return structs.replace(model, walker=model.walker or Walker())
    if model.locomotion == "foot":
        return structs.replace(model, soldier=model.soldier or Soldier(), crew=1)
    return model


def _check_figures(model: Model, document: Document, at: At) -> None:
    if lacking := [key for key in ("speed_kmh", "range_km") if not document.has(*at, key)]:
        advice = 'Give the figures, or take them from another vehicle with "like: Panzer IV H".'
        document.fault(at, f"{at[-1]} needs {' and '.join(lacking)}. {advice}")
    elif not document.has(*at, "ps_per_tonne"):
        document.note(at, f"{at[-1]} has no ps_per_tonne, so its mobility is only its speed.")
    if not lacking and not model.armour and model.toughness is None and model.gun:
        document.note(at, f"{at[-1]} has a gun and no armour, so it counts as a soft vehicle.")
