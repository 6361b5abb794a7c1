"""Words as terms: each run of words that is a tile, a name, a number or an entry of the vocabulary."""

from collections.abc import Sequence

from msgspec import Struct

from tankery.orders.text import tiles
from tankery.orders.text.lines import Line
from tankery.orders.text.names import Found, Name
from tankery.orders.text.scene import Speaker
from tankery.orders.text.vocabulary import Form, Match
from tankery.orders.text.words import Word, split_words
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Phrase
from tankery.text.names import fold

_MARKS = {
    ".": "stop",
    "!": "stop",
    "。": "stop",
    "?": "?",
    "🎯": "target",
    ">": "arrow",
    "(": "(",
    "[": "(",
    "|": "|",
    "\t": "|",
}
_MARKS |= (
    dict.fromkeys(":=-–—", "colon") | dict.fromkeys(",;/)]、", "pause") | dict.fromkeys('"“”„«', "speech")
)
_BEFORE_A_TYPE = frozenset(["the", "my", "our", "their", "that", "his", "her", "your", "enemy"])
_BEFORE_A_TARGET = frozenset(["shoot", "fire", "target", "engage", "attack"])
_WAYS: dict[str, str] = {name: facing for facing, name in grid.COMPASS.items()}
_WAYS |= {way: way for way in ("forward", "back", "left", "right", "up", "down")}
_MEASURES = frozenset(["%", "mm", "degrees", "percent", "minutes", "years", "days", "hours"])
_ADJECTIVES = ("ical", "tious", "rious", "cious", "eous", "rous", "ful", "ish", "egic", "ssive", "nsive")
_QUOTED_WORDS = 30
_PARTICLES = frozenset(["up", "off", "out", "around", "round", "about", "back", "away", "alone"])
_OBJECTS = frozenset(["unit", "it", "me", "they", "my tank"])
SPECIAL = "special"  # the round that a gun carries besides its usual one


class Term(Struct):
    """`meaning` is a heading of the vocabulary, or one of:

    tile, garbled tile, place, number, way, unit, crew, player, elsewhere, phrase (a rule module's),
    stranger (an unknown word), or a mark. `roles` later makes each unit "own", "friend" or "enemy".
    """

    meaning: str
    key: str = ""  # of its first word
    text: str = ""
    start: int = 0
    end: int = 0
    form: Form = "base"
    value: str = ""  # the way, round or place
    count: int = 0
    tiles: tuple[Tile, ...] = ()
    units: tuple[str, ...] = ()
    many: bool = False  # means all of its units, not one of them
    misspelt: bool = False
    phrase: Phrase | None = None
    bold: bool = False
    loud: bool = False  # in a stretch of bold that reads as an order
    label: bool = False  # a form's field, such as "Move:"
    after: str = ""  # the meaning of the nearest earlier term that matters, such as "to"


def terms_of(line: Line, speaker: Speaker) -> list[Term]:
    words = split_words(line.text)
    terms, at = list[Term](), 0
    while at < len(words):
        length, term = _term_at(words, at, speaker)
        if length == 1 and words[at].key in _PARTICLES and _completes_verb(terms, words[at], speaker):
            term.meaning = ""
        first, last = words[at], words[at + length - 1]
        if first.gap == "-" and terms and terms[-1].meaning == "stranger" and term.meaning in ("move", "go"):
            term.meaning = "stranger"  # "touch-move"
        term.key, term.start, term.end = first.key, first.start, last.end
        term.text, term.bold = line.text[first.start : last.end], bool(line.bold[last.end - 1])
        if term.meaning:
            terms.append(term)
        at += length
    return terms


def _completes_verb(terms: list[Term], particle: Word, speaker: Speaker) -> bool:
    """ "Back it up" and "light the Sherman up" have the verbs "back up" and "light up"."""
    before = [term for term in terms[-5:] if term.meaning not in ("the", "my", "filler") or term.key == "her"]
    verb, thing = [Term(""), Term(""), *before][-2:]
    if " " in verb.text or not (thing.meaning in _OBJECTS or thing.key == "her"):
        return False
    known = speaker.scene.vocabulary.match([Word(verb.key, verb.text, 0, 0), particle], 0)
    if known is None or known.length < 2 or not known.entry.verb:
        return False
    ours = thing.key in ("her", "me", "us") or not speaker.commands.isdisjoint(thing.units)
    if ours and known.entry.meaning in ("attack", "fire"):
        return False  # "take her out to E5"
    verb.meaning, verb.form, verb.phrase = known.entry.meaning, known.form, known.entry.phrase
    return True


def _term_at(words: Sequence[Word], at: int, speaker: Speaker) -> tuple[int, Term]:
    scene, word = speaker.scene, words[at]
    if quoted := _quoted_name(words, at, speaker):
        return quoted
    known = scene.vocabulary.match(words, at)
    if word.mark:
        return (known.length, _known(known)) if known else (1, Term(_MARKS.get(word.key, "")))
    if word.key == "'s":
        return 1, Term("is")
    found = _name_at(words, at, speaker)
    tile = tiles.tile_written(words, at, scene.view.map)
    if found and _is_name(found, words, at, known, tile, speaker):
        mark = words[at + found.length] if at + found.length < len(words) else None
        if found.name.kind == "type" and mark and mark.gap == "-" and mark.key.isdigit():
            return found.length + 1, Term("vehicle")  # a KV-1 is not the KV-2
        closes = at + found.length < len(words) and words[at + found.length].key == ")"
        opened = any(inner.key == "(" for inner in words[at : at + found.length])
        return found.length + (closes and opened), _named(found.name, speaker, found.plural)
    number = words[at + 1] if at + 1 < len(words) else word
    if (
        word.text.isupper()
        and len(word.key) in (2, 3)
        and number.gap == "-"
        and number.key.isdigit()
        and not tile
        and not grid.parse_facing(word.key)
    ):
        return 2, Term("vehicle")  # an IS-2
    if tile and not (known and known.length > tile.length):
        return tile.length, Term("tile", tiles=(tile.tile,)) if tile.tile else Term("garbled tile")
    if known and (known.length > 1 or tiles.number(word) is None):
        return known.length, _known(known)
    return 1, _unknown(word, speaker)


def _name_at(words: Sequence[Word], at: int, speaker: Speaker) -> Found | None:
    """In "KV 2 north" the 2 is a distance, and in "the Sherman I saw" the I is no mark of tank."""
    names = speaker.scene.names
    found = names.match(words, at)
    end = at + found.length if found else at
    if found is None or found.length == 1 or end == len(words) or words[end - 1].gap != " ":
        return found
    known = speaker.scene.vocabulary.match(words, end)
    follows = known.entry.meaning if known else ""

    counted_after = end + 1 < len(words) and tiles.number(words[end + 1]) is not None
    distance = words[end - 1].key.isdigit() and (
        follows == "tiles" or (follows in _WAYS and not counted_after)
    )
    pronoun = words[end - 1].key == "i" and found.name.kind == "type" and not words[end].mark
    return ((distance or pronoun) and names.match(words[at : end - 1], 0)) or found


def _quoted_name(words: Sequence[Word], at: int, speaker: Speaker) -> tuple[int, Term] | None:
    """In single quotes even 'Hold' or 'B2' is a name."""
    if words[at].key != "'":
        return None
    inside = words[at + 1 : at + _QUOTED_WORDS]
    length = next((count for count, word in enumerate(inside) if word.key == "'"), 0)
    name = speaker.scene.names.get("".join(word.text for word in inside[:length])) if length else None
    return (length + 2, _named(name, speaker)) if name else None


def _is_name(
    found: Found,
    words: Sequence[Word],
    at: int,
    known: Match | None,
    tile: tiles.Written | None,
    speaker: Speaker,
) -> bool:
    """Whether a name wins over a tile or a common word that is spelt the same."""
    name, before = found.name, words[at - 1].key if at else ""
    if (
        name.kind == "unit"
        and before in ("a", "an")
        and words[at].text.islower()
        and words[at - 1].text.islower()
    ):
        return False  # "a fox in the garden"
    if tile and words[at].key in tiles.RADIO_LETTERS:
        return before not in ("to", "grid") or tile.tile not in speaker.scene.view.map  # "Yankee 2 north"
    if (known and known.length > found.length) or (tile and tile.length > found.length):
        return False
    if tile and tile.length == found.length and tile.tile in speaker.scene.view.map:
        follows = words[at + found.length].key if at + found.length < len(words) else ""
        addressed = (
            follows in (":", "to") and not before.isalnum() and not speaker.commands.isdisjoint(name.bearers)
        )
        return addressed or before in _BEFORE_A_TYPE or before in _BEFORE_A_TARGET
    if found.length == 1 and words[at].key.isdigit():
        heads_a_clause = (not at or words[at - 1].mark) and len(words[at].key) > 1 and at + 1 < len(words)
        measured = at + 1 < len(words) and (words[at + 1].joined or words[at + 1].key in _MEASURES)
        sent = (
            before in ("move", "send")
            and at + 1 < len(words)
            and words[at + 1].key == "to"
            and len(words[at].key) > 1
        )
        return before in _BEFORE_A_TYPE or (
            (heads_a_clause or sent or before in _BEFORE_A_TARGET) and not measured and words[at].key[0] > "1"
        )
    if known is None or known.length < found.length or known.entry.meaning in ("vehicle", "round", "life"):
        return True
    if name.kind in ("unit", "squad") and name.whole:
        # A tank called Hammer is meant by "hammer", but one called Fire only by "Fire".
        return not words[at].text.islower() or known.entry.meaning in (
            "attack",
            "stranger",
            "terrain",
            "manoeuvre",
        )
    return name.kind == "place" or (name.kind == "type" and name.whole and before in _BEFORE_A_TYPE)


def _named(name: Name, speaker: Speaker, plural: bool = False) -> Term:
    bearers = tuple(name.bearers)
    match name.kind:
        case "place":
            places = speaker.scene.view.map.places
            return (
                Term("place", value=bearers[0], tiles=places[bearers[0]])
                if len(bearers) == 1
                else Term("terrain")
            )
        case "round":
            return Term("round", value=bearers[0])
        case "crew":
            own = tuple(unit for unit in bearers if unit in speaker.commands)
            return Term("crew", units=own) if own else Term("someone", value="crew")
        case "team" if speaker.teams.issuperset(bearers):
            return Term(
                "team",
                units=tuple(u for u in speaker.units if speaker.scene.team_of[u] in bearers),
                many=True,
            )
        case "player" if fold(speaker.name or "") != fold(bearers[0]):
            return Term("player", units=speaker.scene.units_of(bearers[0]))
        case "team" | "player":
            return Term("player" if name.kind == "team" else "filler")
        case "elsewhere":
            return Term("elsewhere", value=bearers[0])
    if name.kind == "squad":
        bearers = speaker.nearest_first(bearers)
    return Term("unit", units=bearers, many=name.kind == "squad", form="s" if plural else "base")


def _known(known: Match) -> Term:
    meaning = known.entry.meaning
    if meaning in _WAYS:
        return Term("way", value=_WAYS[meaning])
    if meaning == "special round":
        return Term("round", value=SPECIAL)
    return Term(meaning, form=known.form, phrase=known.entry.phrase)


def _unknown(word: Word, speaker: Speaker) -> Term:
    names = speaker.scene.names
    if (count := tiles.number(word)) is not None:
        return Term("number", count=count)
    if names.near(word.key) and (name := names.misspelt(word.key)):
        term = _named(name, speaker)
        term.misspelt = True
        return term
    if (len(word.key) > 4 and word.key.endswith("ly")) or (
        len(word.key) > 7 and word.key.endswith(_ADJECTIVES)
    ):
        return Term("filler")
    return Term("stranger", form="past" if len(word.key) > 4 and word.key.endswith("ed") else "base")
