"""All that a run of words may stand for. Tokens overlap and never change: the grammar picks among them.

A token's kind is a heading of the word lists in capitals, a word's own stem in lower case, or one of:

    TILE GARBLED PLACE NUMBER COMPASS GARBLED_WAY ROUND     things on the map and in the gun
    VACANT                                                  a tile or place with no unit to be seen on it
    OWN FRIEND ENEMY CREW TEAM PLAYER ELSEWHERE             names, from where the author stands
    PHRASE MOVING_PHRASE PACE_PHRASE FIRING_PHRASE          a rule module's words, or the GM's
    PHRASE_AT_UNIT (_NUMBER, _FACING, _TILE), PHRASE_LACKING    those that take something, and without it
    STRANGER UNKNOWN_VERB NAME ADJECTIVE PAST               an unknown word and what it could be; a past tense
    STOP PAUSE COLON DASH ARROW SLASH BAR OPEN CLOSE QUOTE NOISE    marks
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from tankery.orders.text import tiles
from tankery.orders.text.names import Found, Name
from tankery.orders.text.scene import Speaker
from tankery.orders.text.vocabulary import Form, Match, stems
from tankery.orders.text.words import Word
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Phrase
from tankery.text.names import fold

SPECIAL = "special"  # the round that a gun carries besides its usual one
UNITS = frozenset(["OWN", "FRIEND", "ENEMY"])
_MARKS = {
    mark: kind
    for kind, marks in {
        "STOP": ".!?。",
        "PAUSE": ",;、",
        "COLON": ":=",
        "DASH": "-–—",
        "ARROW": ">",
        "SLASH": "/",
        "BAR": "|",
        "OPEN": "([",
        "CLOSE": ")]",
        "QUOTE": '"“”„«»',
        "TARGET": "🎯",
        "TITLE_ENDS": "\n",
    }.items()
    for mark in marks
}
_COMPASS = {name: facing for facing, name in grid.COMPASS.items()}
# The words of these idioms mean nothing apart: "next turn" is not "next", then "turn".
_BINDING = frozenset(
    [
        "NEXT_TURN",
        "REPORT",
        "LATER",
        "NOT_AN_ORDER",
        "IMPOSSIBLE",
        "LIFE",
        "FIRE_AT_WILL",
        "DESCRIBE",
        "VAGUELY",
    ]
)
_OUSTED = ("FIRE", "ATTACK")  # by a rule module's order in the same words, such as "unload"
_DETERMINERS = frozenset(["the", "a", "an", "my", "our", "their", "that", "his", "her", "your", "both"])
_PRAISE = frozenset(["good", "nice", "great", "lovely", "poor", "damn", "brave", "bad", "fancy", "wee"])
_AFTER_AN_ANGLE = frozenset(
    ["degrees", "degree", "left", "right", "point", "points", "step", "steps", "to", "face"]
)
_QUOTED_WORDS = 30
_ADJECTIVES = ("ical", "tious", "rious", "cious", "eous", "rous", "ful", "egic", "ssive", "nsive")


class Thing(Struct, frozen=True):
    kind: str
    text: str = ""
    value: str = ""  # the way, round, place, player or stem
    count: int | None = None
    tiles: tuple[Tile, ...] = ()
    units: tuple[str, ...] = ()
    many: bool = False  # means all of its units, not one of them
    misspelt: bool = False
    phrase: Phrase | None = None
    form: Form = "base"


class Token(Struct, frozen=True):
    thing: Thing
    first: int  # among the line's words
    end: int
    cost: int = 0  # how unlikely this reading is


def tokens_of(words: Sequence[Word], text: str, speaker: Speaker) -> list[list[Token]]:
    """For each word, the tokens that begin at it."""
    lexer = _Lexer(words, text, speaker)
    tokens: list[list[Token]] = []
    while len(tokens) < len(words):
        at = len(tokens)
        found, bound = lexer.at(at)
        tokens += [found, *([] for _ in range(at + 1, bound))]
    return tokens


def spelling(tokens: Sequence[Sequence[Token]], first: int, end: int) -> list[Token]:
    """For words that no grammar has read: the longest tokens at each place."""
    chosen: list[Token] = []
    while first < end:
        here = [token for token in tokens[first] if token.end <= end]
        first = max((token.end for token in here), default=first + 1)
        chosen += [token for token in here if token.end == first]
    return chosen


class _Lexer:
    def __init__(self, words: Sequence[Word], text: str, speaker: Speaker) -> None:
        self._words, self._text, self._speaker, self._scene = words, text, speaker, speaker.scene

    def at(self, at: int) -> tuple[list[Token], int]:
        """The tokens that begin at a word, and the next word at which any may."""
        word = self._words[at]
        if quoted := self._quoted_name(at):
            return quoted, quoted[0].end
        known = [
            token
            for match in self._scene.vocabulary.matches(self._words, at)
            for token in self._known(at, match)
        ]
        # Where two modules have the same words, the first one's are meant.
        distinct = {(token.thing.kind, token.thing.value, token.end): token for token in reversed(known)}
        known = [token for token in reversed(distinct.values()) if not self._is_in_the_rules(token)]
        phrased = {token.end for token in known if token.thing.kind == "PHRASE"}
        known = [token for token in known if token.end not in phrased or token.thing.kind not in _OUSTED]
        if word.mark:
            pictured = unicodedata.category(word.key[0]) == "So" and not known
            kind = _MARKS.get(word.key, "PAUSE" if pictured else "NOISE")
            marks = [] if known and kind == "NOISE" and word.key != "@" else [self._token(at, 1, Thing(kind))]
            return [*known, *marks, self._token(at, 1, Thing(word.key))], at + 1
        if turn := self._turn(at):
            return [turn], turn.end
        exact = [*self._names(at, known), *self._tile(at)]
        exact += [
            self._token(at, token.end - at, Thing("VACANT")) for token in exact if self._is_vacant(token)
        ]
        whole = [token for token in exact if token.end > at + 1 and self._words[at + 1].gap != " "]
        if whole:  # neither the E nor the 5 of E5 means anything
            longer = [token for token in known if token.end > whole[0].end]
            return exact + longer, min(token.end for token in whole)
        idioms = [token for token in known if token.end > at + 1 and _binds(token.thing)]
        if idioms and not exact:
            end = max(token.end for token in idioms)
            return [token for token in known if token.end >= end], end
        if any(token.thing.kind == "PLACE" or token.thing.units for token in exact):
            known = [token for token in known if token.thing.kind not in ("TERRAIN", "VEHICLE")]
        if self._is_hailed(at, exact):
            known = [token for token in known if token.thing.kind not in ("GO", "MOVE")]
        if word.text == "n" and at + 1 < len(self._words) and self._words[at + 1].key.isalpha():
            known = [structs.replace(token, cost=token.cost + 6) for token in known]
            known.append(self._token(at, 1, Thing("AND")))
        found = exact + known
        if (count := tiles.number(word)) is not None:
            found.append(self._token(at, 1, Thing("NUMBER", count=count), 12 * (bool(exact) and count > 20)))
        if not any(token.end == at + 1 for token in found):
            found += self._unknown(at, bool(found))
        elif word.key in _PRAISE and self._is_determined(at):
            found.append(self._token(at, 1, Thing("ADJECTIVE")))
        spelt = {stem: form for stem, form in reversed([*stems(word.key)]) if form != "past"}
        found += [self._token(at, 1, Thing(stem, value=stem, form=form)) for stem, form in spelt.items()]
        return found, at + 1

    def _is_vacant(self, token: Token) -> bool:
        return bool(token.thing.tiles) and self._scene.occupants.keys().isdisjoint(token.thing.tiles)

    def _is_hailed(self, at: int, exact: list[Token]) -> bool:
        """In "Perch, fire", the name of one's own unit is no verb."""
        marked = at == 0 or any(word.key in (",", ":", "to") for word in self._words[at + 1 : at + 2])
        return marked and any(token.thing.kind == "OWN" for token in exact)

    def _is_in_the_rules(self, token: Token) -> bool:
        """Whether this match has an order for what is otherwise a stunt, as it may for "ram"."""
        within = range(token.first, token.end) if token.thing.kind == "IMPOSSIBLE" else ()
        return any(
            found.entry.phrase for at in within for found in self._scene.vocabulary.matches(self._words, at)
        )

    def _turn(self, at: int) -> Token | None:
        """ "Turn 4" is this one, or else is to come or has been."""
        words = self._words[at : at + 3]
        number = tiles.number(words[1]) if len(words) > 1 and words[0].key == "turn" else None
        if number is None:
            return None
        if (len(words) > 2 and not words[2].mark and words[2].key != "orders") and words[
            2
        ].key in _AFTER_AN_ANGLE:
            return None
        now = self._scene.view.turn + 1
        kind = "NOW" if number == now else "NEXT_TURN" if number > now else "REPORT"
        return None if number % 45 == 0 and number != now else self._token(at, 2, Thing(kind))

    def _is_determined(self, at: int) -> bool:
        """Whether a word stands where an adjective would."""
        return (
            any(word.key in _DETERMINERS for word in self._words[max(0, at - 2) : at])
            and not self._words[at - 1].mark
        )

    def _token(self, at: int, length: int, thing: Thing, cost: int = 0) -> Token:
        if thing.kind == "ENEMY" and self._speaker.commands.issuperset(thing.units):
            cost += 2  # to the GM, a name on its own is more likely spoken to than shot at
        first, last = self._words[at], self._words[at + length - 1]
        text = first.text if length == 1 else self._text[first.start : last.end]
        return Token(structs.replace(thing, text=text), at, at + length, cost)

    def _known(self, at: int, match: Match) -> Iterator[Token]:
        for thing in self._things(match):
            yield self._token(at, match.length, thing, -2 if match.entry.added else 0)

    def _things(self, match: Match) -> Iterator[Thing]:
        meaning, phrase = match.entry.meaning, match.entry.phrase
        if match.form == "past":
            yield Thing("PAST", value=meaning)
        elif phrase:
            yield from (Thing(kind, phrase=phrase, form=match.form) for kind in _kinds_of(phrase))
        elif meaning in _COMPASS:
            yield Thing("COMPASS", value=_COMPASS[meaning])
        elif meaning == "between points":
            yield Thing("GARBLED_WAY")
        elif meaning == "special round":
            yield Thing("ROUND", value=SPECIAL)
        else:
            yield Thing(meaning.upper().replace(" ", "_"), value=meaning, form=match.form)
            if meaning == "flag" and self._scene.view.deploying:
                yield Thing("PLACING_FLAG", value=meaning)

    def _tile(self, at: int) -> Iterator[Token]:
        if written := tiles.tile_written(self._words, at, self._scene.view.map):
            thing = Thing("TILE", tiles=(written.tile,)) if written.tile else Thing("GARBLED")
            yield self._token(at, written.length, thing, 0 if written.tile in self._scene.view.map else 2)
        elif self._is_model(at):
            yield self._token(at, 2, Thing("VEHICLE"), 1)

    def _is_model(self, at: int) -> bool:
        """Like IS-2, or the KV-2 where there is only a KV-1."""
        word, number = self._words[at], self._words[min(at + 1, len(self._words) - 1)]
        if number.gap != "-" or not number.key.isdigit() or grid.parse_facing(word.key):
            return False
        found = self._scene.names.match(self._words, at)
        return found.length == 1 and found.name.kind == "type" if found else word.text.isupper()

    def _names(self, at: int, known: list[Token]) -> Iterator[Token]:
        words = self._words
        found = None if self._is_model(at) else self._scene.names.match(words, at)
        while found:
            if self._may_be_name(at, found, known):
                end = at + found.length
                opened = any(word.key == "(" for word in words[at:end])
                length = found.length + (opened and end < len(words) and words[end].key == ")")
                cost = 3 if words[at].key.isdigit() and length == 1 and not self._is_determined(at) else -1
                yield from (
                    self._token(at, length, thing, cost) for thing in self._named(found.name, found.plural)
                )
            # In "KV 2 north" the 2 may be a distance.
            apart = found.length > 1 and words[at + found.length - 1].gap == " "
            found = self._scene.names.match(words[at : at + found.length - 1], 0) if apart else None

    def _may_be_name(self, at: int, found: Found, known: list[Token]) -> bool:
        word, name = self._words[at], found.name
        before = self._words[at - 1].key if at else ""
        if word.key.isdigit() and found.length == 1 and name.kind == "type":
            return len(word.key) > 1 and word.key[0] > "1"
        if not word.text.islower():
            return name.kind in ("unit", "squad", "place", "round", "type") or not known
        if name.kind == "unit" and before in ("a", "an"):
            return False  # "a fox in the garden"
        common = {token.thing.kind for token in known if token.end - at >= found.length}
        return name.kind == "place" or not common - {
            "VEHICLE",
            "ROUND",
            "LIFE",
            "ATTACK",
            "TERRAIN",
            "MANOEUVRE",
        }

    def _quoted_name(self, at: int) -> list[Token]:
        """In single quotes even 'Hold' or 'B2' is a name."""
        if self._words[at].key != "'":
            return []
        inside = self._words[at + 1 : at + _QUOTED_WORDS]
        length = next((count for count, word in enumerate(inside) if word.key == "'"), 0)
        name = self._scene.names.get("".join(word.text for word in inside[:length])) if length else None
        return [self._token(at, length + 2, thing) for thing in self._named(name)] if name else []

    def _named(self, name: Name, plural: bool = False) -> Iterator[Thing]:
        speaker, bearers = self._speaker, tuple(name.bearers)
        match name.kind:
            case "place" if len(bearers) == 1:
                yield Thing("PLACE", value=bearers[0], tiles=self._scene.view.map.places[bearers[0]])
            case "place":
                yield Thing("TERRAIN")
            case "round" | "elsewhere":
                yield Thing(name.kind.upper(), value=bearers[0])
            case "crew":
                own = tuple(unit for unit in bearers if unit in speaker.commands)
                yield Thing("CREW", units=own) if own else Thing("SOMEONE")
            case "team" if speaker.teams.issuperset(bearers):
                units = tuple(unit for unit in speaker.units if self._scene.team_of[unit] in bearers)
                yield Thing("TEAM", units=units, many=True)
            case "team":
                units = tuple(unit for unit, team in self._scene.team_of.items() if team in bearers)
                yield Thing("PLAYER", value=bearers[0], units=units)
            case "player" if fold(speaker.name or "") != fold(bearers[0]):
                yield Thing("PLAYER", value=bearers[0], units=self._scene.units_of(bearers[0]))
            case "player" | "gm":
                yield Thing("FILLER", value=name.kind)
            case _:
                yield from self._units(
                    speaker.nearest_first(bearers) if name.kind == "squad" else bearers, name, plural
                )

    def _units(self, bearers: tuple[str, ...], name: Name, plural: bool) -> Iterator[Thing]:
        """To whoever speaks for several sides, each unit is both their own and an enemy."""
        speaker, team_of = self._speaker, self._scene.team_of
        own = tuple(unit for unit in bearers if unit in speaker.commands)
        friends = tuple(unit for unit in bearers if team_of[unit] in speaker.teams and unit not in own)
        enemies = tuple(unit for unit in bearers if {team_of[unit]} != speaker.teams and unit not in friends)
        for kind, units in (("OWN", own), ("FRIEND", friends), ("ENEMY", enemies)):
            fighting = tuple(unit for unit in units if not getattr(self._scene.units.get(unit), "out", None))
            if units:
                yield Thing(
                    kind, units=fighting or units, many=name.kind == "squad", form="s" if plural else "base"
                )

    def _misspelt(self, at: int) -> Name | None:
        """A place needs its article or preposition: "her burrow" is no slip for "the barrow"."""
        key, names = self._words[at].key, self._scene.names
        placed = at > 0 and self._words[at - 1].key in ("the", "to", "towards", "toward")
        name = names.misspelt(key) if names.near(key) else None
        return None if name and name.kind == "place" and not placed else name

    def _unknown(self, at: int, begins_an_entry: bool) -> Iterator[Token]:
        word, names = self._words[at], self._scene.names
        if word.key == "'s":
            yield self._token(at, 1, Thing("IS"))
        elif (
            word.key.endswith("s") and (name := names.get(word.key[:-1])) and name.kind in ("unit", "player")
        ):
            yield from (self._token(at, 1, thing) for thing in self._named(name))  # "toms tank"
        elif name := self._misspelt(at):
            yield from (
                self._token(at, 1, structs.replace(thing, misspelt=True)) for thing in self._named(name)
            )
        elif re.fullmatch(r".{2,}[^e]ed", word.key) and not self._is_determined(at):
            yield self._token(at, 1, Thing("PAST"))
        else:
            adorns = (len(word.key) > 4 and word.key.endswith("ly")) or word.key.endswith(_ADJECTIVES)
            form: Form = "ing" if word.key.endswith("ing") else "s" if word.key.endswith("s") else "base"
            describes = self._is_determined(at) and not begins_an_entry
            stranger = Thing("STRANGER", value="adverb" if adorns else "adjective" * describes, form=form)
            yield self._token(at, 1, stranger, 8 * begins_an_entry)
            if not stranger.value:
                yield self._token(at, 1, structs.replace(stranger, kind="UNKNOWN_VERB"), 8 * begins_an_entry)
            if word.text[:1].isupper() and not adorns and not begins_an_entry:
                yield self._token(at, 1, Thing("NAME"))


def _binds(thing: Thing) -> bool:
    return thing.kind in _BINDING


def _kinds_of(phrase: Phrase) -> Iterator[str]:
    if phrase.takes:
        yield "PHRASE_AT_" + (
            phrase.takes.upper() if phrase.takes in ("number", "facing", "tile") else "UNIT"
        )
        yield from () if phrase.everyday else ("PHRASE_LACKING",)
    elif phrase.moves or phrase.fires:
        yield "MOVING_PHRASE" if phrase.moves else "FIRING_PHRASE"
    else:
        yield "PHRASE"
        yield from ("PACE_PHRASE",) if phrase.slot == "pace" else ()
