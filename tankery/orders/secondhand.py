"""Words in a post that may not be its author's: a quoted form, or copied text that lost its quote marks."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from tankery.forums import bbcode
from tankery.orders.acts import Cancel, Doubt, Face, Fire, Go, Hold, Said, part_of
from tankery.orders.discourse import cues
from tankery.orders.discourse.post import Heard, hear
from tankery.orders.text.scene import Speaker
from tankery.orders.text.sentences import sentences_of
from tankery.records.orders import AT_WILL
from tankery.records.posts import Post
from tankery.text.names import fold

_FORM = Doubt("ambiguous", "The order stands inside a quote, as if the form was filled in there.")
_SAVE = "Saving the page as a file, not copying its text, avoids this."
# Its first option is the order without these words, since a signature is the likelier.
_COPIED = Doubt(
    "ambiguous", f"In copied text this may be an order, a quote or a signature. {_SAVE}", options=((),)
)
_STRUCK = Doubt("ambiguous", f"Copied text does not show which of two orders was struck out. {_SAVE}")
_PROPOSED = Doubt(
    "ambiguous", "The post quotes this for its own unit, and it is not clear whether it agrees."
)
_MOST_QUOTES = 10
_FEW_WORDS = 8
_LONGEST_LABEL = 3  # words


def _read(text: str, speaker: Speaker) -> list[Said]:
    said = hear(text, speaker).said
    return [one for one in said if not isinstance(one.act, Doubt | Cancel) and one.query is None]


def lines_in(text: str) -> set[str]:
    return {fold(line) for line in bbcode.plain(text).splitlines()} - {""}


def with_quotes(
    post: Post, speaker: Speaker, heard: Heard, own: list[Said], posted: Collection[str]
) -> list[Said]:
    """A post that agrees to a quoted proposal gives that order, before any of its own."""
    if not post.quotes or (not heard.agrees and (own or heard.declines)):
        return own
    quotes = [quote for quote in post.quotes[:_MOST_QUOTES] if not cues.EXAMPLE.search(quote)]
    if heard.agrees:
        # A line of this turn's posts that is put to nobody is its own author's order.
        meant = [
            quote for quote in quotes if _is_put_to(quote, speaker) or lines_in(quote).isdisjoint(posted)
        ]
        proposed = [one for one in _proposed(meant, speaker) if not _is_answered(one, own)]
        for one in own if len({one.units for one in proposed}) == 1 else ():  # "This, but H12."
            one.units, one.certain = (
                (one.units, True) if one.certain else (proposed[0].units, proposed[0].certain)
            )
        return [*proposed, *own]
    form = list(_filled_form(post, speaker, posted))
    proposed = _proposed([quote for quote in quotes if _is_put_to(quote, speaker)], speaker)
    if form or not bbcode.plain(post.text).strip() or all(_changes_nothing(one, speaker) for one in proposed):
        return form
    return [
        structs.replace(one, query=_PROPOSED) for one in proposed if not isinstance(one.act, Doubt | Cancel)
    ]


def _is_answered(proposed: Said, own: list[Said]) -> bool:
    """A reply that spells its order out settles what was unclear in the proposal."""
    doubtful = isinstance(proposed.act, Doubt) or not proposed.certain
    return doubtful and any(part_of(proposed.act) in ("any", part_of(one.act)) for one in own)


def _is_put_to(quote: str, speaker: Speaker) -> bool:
    """Whether it orders a unit of the author's by name, names the author, or says "you"."""
    lines = (sentence.tokens[sentence.first : sentence.end] for sentence in sentences_of(quote, speaker))
    things = (token.thing for line in lines for here in line for token in here)
    addressed = any(
        thing.kind == "YOU" or (thing.kind, thing.value) == ("FILLER", "player") for thing in things
    )
    return addressed or any("named" in one.links for one in _proposed([quote], speaker))


def _proposed(quotes: Sequence[str], speaker: Speaker) -> list[Said]:
    """What they would have the author's units do. What they say of anyone else's is nothing."""
    said = hear("\n\n".join(quotes), speaker, proposal=True).said
    return [structs.replace(one, sentence=-100 - one.sentence, run=-100 - one.run) for one in said]


def _filled_form(post: Post, speaker: Speaker, posted: Collection[str]) -> Iterator[Said]:
    """For a post with no orders of its own. A quote of one of this turn's `posted` lines is only a quote."""
    own_words = len(bbcode.plain(post.text).split())
    for quote in post.quotes if own_words <= _FEW_WORDS else ():
        lines = [line for line in bbcode.plain(quote).splitlines() if fold(line) not in posted]
        in_fields = any(
            0 < len(line.partition(":")[0].partition("(")[0].split()) <= _LONGEST_LABEL
            for line in lines
            if ":" in line
        )
        said = _read("\n".join(lines), speaker) if in_fields or not own_words else []
        if not all(_changes_nothing(one, speaker) for one in said):
            yield from (structs.replace(one, query=_FORM) for one in said)


def _changes_nothing(said: Said, speaker: Speaker) -> bool:
    """As the form offers it, or as the status table gives it."""
    unit = speaker.scene.units[said.units[0]]
    return said.act in (Hold(), Fire((AT_WILL,)), Go((unit.at,)), Face(unit.facing))


def doubtful(post: Post, speaker: Speaker, own: list[Said]) -> Iterator[Said]:
    given = {(one.units, one.act) for one in own}
    for one in _read(post.doubtful, speaker) if post.doubtful else ():
        if (one.units, one.act) not in given:
            yield structs.replace(one, query=_COPIED, sentence=-1 - one.sentence)


def without_strikes(said: list[Said]) -> list[Said]:
    """Copied text has lost its strike-through, so either of two orders may be the cancelled one."""
    first: dict[tuple[tuple[str, ...], str, type], Said] = {}
    for one in said:
        if "correction" in one.links:
            first.clear()
        earlier = first.setdefault((one.units, part_of(one.act), type(one.act)), one)
        differs = earlier.sentence != one.sentence and earlier.act != one.act
        if differs and not one.links & {"then", "else"} and part_of(one.act) != "task":
            one.query = one.query or _STRUCK
    return said
