"""Ties the names in conditions and effects to what they mean, and reports those that mean nothing."""

from collections.abc import Collection, Iterable
from typing import Any, Literal

from msgspec import structs

from tankery.campaign import crews
from tankery.campaign.areas import looks_like_tiles, place_named, read_area, read_tile
from tankery.campaign.convert import At
from tankery.campaign.crew_names import NameBook
from tankery.campaign.document import Document
from tankery.campaign.naming import known_name, tidy
from tankery.campaign.own.glossary import Glossary
from tankery.campaign.placing import facing_inward
from tankery.campaign.roster import model_of
from tankery.campaign.scalars import quoted
from tankery.records import limits
from tankery.records.conditions import Condition, Span, UnitTest
from tankery.records.effects import (
    ENEMIES,
    EVERYONE,
    FRIENDS,
    HERE,
    IT,
    PARTS,
    PRONOUNS,
    SMOKE,
    TAKES,
    TARGET,
    VERBS,
    Arrival,
    Effect,
    Whom,
)
from tankery.records.grid import Tile
from tankery.records.ground import BY_NAME
from tankery.rules.modules import modules_of
from tankery.text import english
from tankery.text.names import did_you_mean, find, nearest, slug

GROUNDS = (*BY_NAME, SMOKE)
_PLAIN = Effect()
_KEYS = dict(zip(Effect.__struct_fields__, Effect.__struct_encode_fields__, strict=True))
_SAME_AS = {"self": IT, "itself": IT, "unit": IT, "all": EVERYONE}


class Binder:
    """`it` and `target` say whether the entry that is being read has such a unit."""

    def __init__(self, document: Document, glossary: Glossary, it: bool = True, target: bool = True) -> None:
        self.document = document
        self.glossary = glossary
        self.it = it
        self.target = target

    # Names

    def name(self, at: At, kind: str, name: str, names: Collection[str]) -> str:
        if not find(name, names) and self.glossary.elsewhere(name):
            return name
        return known_name(self.document, at, kind, name, names)

    def text(self, at: At, text: str | None, most: int) -> None:
        if text is not None and not 0 < len(text.strip()) <= most:
            self.document.fault(at, f"{at[-1]} must have from 1 to {most} letters.")

    def names(self, at: At, kind: str, names: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
        words = [part for name in names for part in ([name] if find(name, known) else name.split(","))]
        return tuple(self.name(at, kind, word.strip(), known) for word in words)

    def traits(self, at: At, names: Iterable[str]) -> tuple[str, ...]:
        return self.names(at, "trait", names, self.glossary.rules.traits)

    def weather(self, at: At, name: str) -> str:
        """Any name will do, since the GM may bring it on. One that is nearly another is a slip."""
        known = self.glossary.weathers
        if not find(name, known) and nearest(name, known):
            return self.name(at, "weather", name, known)
        return find(name, known) or tidy(name)

    def brought(self, at: At, kind: Literal["status", "weather"], name: str) -> str:
        """One that something brings on, which should be one that the rules speak of."""
        known, matter = self.glossary.weathers, self.glossary.weathers_that_matter
        if kind == "status":
            known, matter = self.glossary.statuses, self.glossary.statuses_that_matter
        if (
            not find(name, matter)
            and (guess := nearest(name, matter))
            and (kind == "status" or not find(guess, known))
        ):
            return known_name(self.document, at, kind, name, matter)
        if not find(name, matter) and kind == "status":
            self.document.note(at, f"No rule speaks of the status {quoted(name)}, so it is only a label.")
        return find(name, known) or tidy(name)

    def _vehicle(self, at: At, name: str) -> str:
        model = self.glossary.catalogue.find(name)
        if model is None:
            self.document.fault(at, self.glossary.catalogue.unknown(name))
        return model.name if model else name

    def tiles(self, at: At, words: Iterable[str]) -> tuple[Tile, ...]:
        """Where there is no map yet they stay as they are written. So does a place that this map lacks."""
        board, found = self.glossary.board, list[str]()
        for word in words:
            if board:
                found += read_area(self.document, at, [word], board, board.places) or [word]
                continue
            if not (looks_like_tiles(word) or self.glossary.elsewhere(word)):
                self.document.fault(
                    at, f"{quoted(word)} is not a tile like E5, or a place on any of the maps."
                )
            found.append(word)
        return tuple(dict.fromkeys(found))

    def whom(self, at: At, words: Whom, also: tuple[str, ...] = PRONOUNS) -> Whom:
        glossary, found = self.glossary, []
        known = [*also, *glossary.unit_names, *(glossary.teams if also is PRONOUNS else ())]
        places = glossary.board.places if glossary.board else ()
        for written in words:
            word = find(written, known) or _SAME_AS.get(written.lower())
            if word:
                self._needs(at, word)
                found.append(word)
            elif looks_like_tiles(written) or place_named(written, places) or glossary.elsewhere(written):
                found += self.tiles(at, [written])
            else:
                advice = did_you_mean(written, [*known, *places]) or f" Or write {english.names(also, 'or')}."
                self.document.fault(
                    at, f"{quoted(written)} is not a unit, a team, a tile or a place.{advice}"
                )
                found.append(written)
        return tuple(found)

    def _needs(self, at: At, word: str) -> None:
        if word in (IT, HERE, FRIENDS, ENEMIES) and not self.it:
            advice = "Name a unit or a tile in the effect, or one in its condition."
            self.document.fault(at, f'This is about no unit, so "{word}" means nothing. {advice}')
        elif word == TARGET and not self.target:
            self.document.fault(at, 'This has no target, so "target" means nothing. Name a unit or a tile.')

    # Conditions

    def condition(self, at: At, when: Condition) -> Condition:
        if len(when.parts) > limits.CONDITION_PARTS:
            self.document.fault(at, f"This condition is over the limit of {limits.CONDITION_PARTS} parts.")
            return when
        for key in ("odds", "penetrates"):
            if getattr(when, key) is not None:
                self.document.fault(
                    (*at, key), f"Only a player's order can test {key}, since rules change it."
                )
        for key in ("range", "turn"):
            span: Span | None = getattr(when, key)
            if span and span.min is not None and span.max is not None and span.min > span.max:
                self.document.fault(
                    (*at, key), f"No {key} is from {span.min} to {span.max}. Turn them round."
                )
        return structs.replace(
            when,
            unit=when.unit and self._unit_test((*at, "unit"), when.unit),
            target=when.target and self._unit_test((*at, "target"), when.target),
            enters=self.tiles((*at, "enters"), when.enters),
            weather=tuple(self.weather((*at, "weather"), name) for name in when.weather),
            any=tuple(self.condition((*at, "any", n), one) for n, one in enumerate(when.any)),
            unless=when.unless and self.condition((*at, "not"), when.unless),
        )

    def _unit_test(self, at: At, test: UnitTest) -> UnitTest:
        glossary = self.glossary
        return structs.replace(
            test,
            name=self.names((*at, "name"), "unit", test.name, glossary.unit_names),
            fired_at=self.names((*at, "fired_at"), "unit", test.fired_at, glossary.unit_names),
            team=self.names((*at, "team"), "team", test.team, glossary.teams),
            vehicle=tuple(self._vehicle((*at, "vehicle"), name) for name in test.vehicle),
            trait=self.traits((*at, "trait"), test.trait),
            status=self.names((*at, "status"), "status", test.status, glossary.statuses),
            ground=self.names((*at, "ground"), "ground", test.ground, GROUNDS),
            at=self.tiles((*at, "at"), test.at),
            enters=self.tiles((*at, "enters"), test.enters),
        )

    # Effects

    def effects(self, at: At, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        lone = isinstance(getattr(self.document.node(*at), "value", None), dict)
        return tuple(self.effect(at if lone else (*at, n), effect) for n, effect in enumerate(effects))

    def effect(self, at: At, effect: Effect) -> Effect:
        effect = _as_meant(effect)
        if len(effect.verbs) != 1:
            if effect.verbs:
                both = english.names(effect.verbs)
                self.document.fault(at, f"This effect has {both}. Give each an entry of its own in the list.")
            elif not self.document.faulty(*at):
                self.document.fault(at, f"This effect does nothing. It needs one of: {', '.join(VERBS)}.")
            return effect
        verb = effect.verbs[0]
        for field, key in _KEYS.items():
            if field not in (verb, "when", *TAKES[verb]) and getattr(effect, field) != getattr(_PLAIN, field):
                keys = ", ".join(_KEYS[name] for name in ("when", *TAKES[verb]))
                self.document.fault((*at, key), f'"{key}" does not go with {verb}, which takes: {keys}.')
        when = self.condition((*at, "when"), effect.when)
        return structs.replace(effect, when=when, **self._whom(at, verb, effect), **self._what(at, effect))

    def _whom(self, at: At, verb: str, effect: Effect) -> dict[str, Any]:
        if verb == "ground":
            places = self.whom((*at, "at"), effect.at or (HERE,), (HERE, IT, TARGET))
            return {"at": places if effect.at else ()}
        if effect.team:
            return {"team": self.name((*at, "team"), "team", effect.team, self.glossary.teams)}
        if "unit" in TAKES[verb]:
            units = self.whom((*at, "unit"), effect.unit or (IT,))
            return {"unit": units if effect.unit else ()}
        return {verb: self.whom((*at, verb), getattr(effect, verb))} if "radius" in TAKES[verb] else {}

    def _what(self, at: At, effect: Effect) -> dict[str, Any]:
        glossary, found = self.glossary, dict[str, Any]()
        for key in ("say", "status", "weather", "ground"):
            self.text(
                (*at, key), getattr(effect, key), limits.SENTENCE if key == "say" else limits.NAME_LENGTH
            )
        if effect.say and "{unit}" in effect.say:
            self._needs((*at, "say"), IT)
        if effect.status:
            found["status"] = self.brought((*at, "status"), "status", effect.status)
        if effect.weather:
            found["weather"] = self.brought((*at, "weather"), "weather", effect.weather)
        if effect.turns == 0 and not effect.status:
            self.document.fault((*at, "turns"), "turns must be at least 1. Only a status is ended by 0.")
        if effect.ground:
            found["ground"] = known_name(self.document, (*at, "ground"), "ground", effect.ground, GROUNDS)
        if effect.result:
            found["result"] = self.name((*at, "result"), "result", effect.result, glossary.results)
        if (
            effect.hit
            and effect.penetration is None
            and effect.damage is None
            and not effect.result
            and not self.document.faulty(*at)
        ):
            advice = 'Give it "penetration: 60" in mm, "damage: 2" for the die, or "result: engine fire".'
            self.document.fault(at, f"This hit needs a strength. {advice}")
        if effect.move:
            found["to"] = self._destination(at, effect)
        if effect.test:
            inner = Binder(self.document, glossary, target=self.target)
            found["passed"] = inner.effects((*at, "pass"), effect.passed)
            found["failed"] = inner.effects((*at, "fail"), effect.failed)
        found["rounds"] = {self._round((*at, "rounds"), kind): n for kind, n in effect.rounds.items()}
        found["reinforce"] = {
            tidy(name): self._arrival((*at, "reinforce", name), tidy(name), arrival)
            for name, arrival in effect.reinforce.items()
        }
        return found

    def _destination(self, at: At, effect: Effect) -> str | None:
        if not (effect.to or effect.forward or effect.facing):
            self.document.fault(at, 'This move needs "to: E5", "forward: 2" or "facing: N".')
        return effect.to and self.whom((*at, "to"), (effect.to,), (HERE, IT, TARGET))[0]

    def _round(self, at: At, kind: str) -> str:
        guns = (model.gun for model in self.glossary.catalogue.models if model.gun)
        return known_name(self.document, at, "round", kind, {name for gun in guns for name in gun.ammo})

    def _arrival(self, at: At, name: str, arrival: Arrival) -> Arrival:
        """One that the team has in campaign.yaml comes with its own crew."""
        document, glossary, board = self.document, self.glossary, self.glossary.board
        team = self.name((*at, "team"), "team", arrival.team, glossary.teams)
        tile = (read_tile(document, (*at, "at"), arrival.at, board) if board else None) or arrival.at
        traits = self.traits((*at, "traits"), arrival.traits)
        arrival = structs.replace(arrival, team=team, at=tile, traits=traits)
        if board is None or tile not in board or arrival.model:
            return arrival
        if find(name, glossary.units):
            document.fault(at, f"{name} is in the match already. Give this unit another name.")
        members = [unit for side in glossary.roster for unit in side.units if unit.team == team]
        member = next((unit for unit in members if find(name, [unit.name])), None)
        if member and not (arrival.vehicle or arrival.soldier):
            model = member.model
        elif not (found := model_of(document, at, arrival.vehicle, arrival.soldier, glossary.catalogue)):
            return arrival
        else:
            model = found
        if model.locomotion == "foot" and not any(m.fields_on_foot for m in modules_of(glossary.rules)):
            document.fault(
                at, f"{name} is a soldier, and needs the rule module soldiers. Add it under rules."
            )
        unit_id = member.id if member else slug(name)
        if member and member.model == model:
            crew, traits = member.crew, (*traits, *member.traits)
        else:
            book = NameBook(person.name for unit in members for person in unit.crew)
            crew = tuple(
                crews.crew_of(unit_id, name, model, crews.default_seats(model), glossary.rules, book)
            )
        facing = arrival.facing or facing_inward(board, tile)
        player = arrival.player or (member.player if member else None)
        return structs.replace(
            arrival, facing=facing, player=player, traits=traits, id=unit_id, model=model, crew=crew
        )


def _as_meant(effect: Effect) -> Effect:
    """`mend: tracks` and `move: E5` are about the unit itself."""
    if len(effect.mend) == 1 and not effect.part and (part := find(effect.mend[0], PARTS)):
        return structs.replace(effect, mend=(IT,), part=part)
    going = effect.to or effect.forward or effect.facing
    if len(effect.move) == 1 and not going and looks_like_tiles(effect.move[0]):
        return structs.replace(effect, move=(IT,), to=effect.move[0])
    return effect
