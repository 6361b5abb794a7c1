"""Words that stand where a command would, and that gave no order."""

from collections.abc import Iterator

from tankery.orders.acts import NOT_UNDERSTOOD, UNCLEAR_CANCEL, Doubt, Fire
from tankery.orders.audit.suspect import FEW, Suspect, nowhere, unclear
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term

_BEFORE_A_COMMAND = c.SLIGHT - c.DETERMINERS | c.OWN | {"will", "intend", "should", "i", "it", "is", "role"}
_OF_THE_GAME = ("number", "watch", "friend", "around", "beside", "terrain", "vaguely")
_LAST_LATIN = "\u024f"
_A_GREETING = 8  # letters


def _first_word(one: Suspect) -> Term:
    return next((term for term in one.clause.terms if term.meaning not in _BEFORE_A_COMMAND), c.NOTHING)


def _is_idle(one: Suspect) -> bool:
    return not (one.remark or one.passage.acts or len(one.said.strangers) > FEW)


def unordered(one: Suspect) -> Iterator[Doubt]:
    """A unit that is spoken to and is left with no order."""
    own, first = one.clause.first({"own"}), _first_word(one)
    if own is None or not _is_idle(one) or one.held.has(own.units, f"sentence {one.passage.sentence.number}"):
        return
    heading = one.clause.meanings == {"own"} and len(one.passage.sentence.clauses) == 1 and not one.corrects
    if heading and (one.said.thread.postponed or one.held.has(own.units, "any")):
        return
    # An order for everyone does not explain what was said to this one.
    placed = one.clause.has("beside", "friend") and one.lacks("move")
    if one.held.has(own.units, "by itself") and not placed:
        return
    called = (
        first is c.NOTHING
        and one.clause is not one.passage.sentence.clauses[-1]
        and one.clause is one.passage.sentence.clauses[0]
    )
    sent = own.after == "do" and first.form == "base" and one.clause.has("vaguely", "beside")
    leads = (
        own.start <= first.start or (not own.after and first.meaning in c.DETERMINERS)
    ) and first.meaning != "tile"
    subject = called or one.corrects or leads or sent
    not_english = len(one.said.strangers) > 1 and one.clause.meanings <= {"own", "stranger", "do", "filler"}
    if subject and (
        one.held.last_in or not_english or one.bare or one.said.bold or one.clause.has(*_OF_THE_GAME)
    ):
        yield Doubt("invalid", NOT_UNDERSTOOD, options=nowhere(one).options)


def is_foreign(word: Term) -> bool:
    return len(word.key) > 3 and min(word.key) > _LAST_LATIN


def foreign(one: Suspect) -> Iterator[Doubt]:
    """In another script not even a unit's name can be made out."""
    letters = sum(len(word.key) for word in one.said.strangers if is_foreign(word))
    if letters > _A_GREETING and not one.held.last_in:
        yield Doubt("invalid", "It may be an order, but it is not in English.")


def vague_move(one: Suspect) -> Iterator[Doubt]:
    """ "Hide, and shoot Misha": a command to be somewhere, in a sentence of orders that do not say where."""
    clause, first = one.clause, _first_word(one)
    if (
        not (_is_idle(one) and one.here)
        or first.form not in ("base", "s")
        or first.label
        or clause.has("gun", "turret")
    ):
        return
    placed = clause.has("beside", "avoid", "vaguely", "toward", "see")
    moves = first.meaning in c.MOVING | {"manoeuvre"} or (first.meaning in ("do", "hold", "avoid") and placed)
    goes_on = one.follows and "then" in clause.links and first.meaning in c.MOVING and clause.has("way")
    if goes_on or (moves and one.lacks("goal", "hold", "facing", "task")):
        yield nowhere(one)


def teammate(one: Suspect) -> Iterator[Doubt]:
    """ "Abel, Baker and Duchess all advance", where Duchess is another player's."""
    first = c.neighbour(one.clause.words, 0)
    theirs = first.meaning == "friend" and one.said.speaker.commands.isdisjoint(first.units)
    if theirs and one.here and one.passage.mood == "order" and one.clause.meanings <= c.SLIGHT | {"friend"}:
        yield Doubt("illegal", f"{first.units[0]} is not this player's to order.")


def group(one: Suspect) -> Iterator[Doubt]:
    """An order that speaks of several units and went to one."""
    words = [term for term in one.clause.all("both", "all", "they") if term.after not in c.SHOOTING | {"at"}]
    if (
        words
        and one.passage.acts
        and len(one.units) == 1 < len(one.said.speaker.units)
        and not one.clause.has("own", "except")
    ):
        yield Doubt("ambiguous", f'It is not clear which units "{words[0].text}" means.')


def second_thoughts(one: Suspect) -> Iterator[Doubt]:
    """ "E5, probably." "Actually, swap those." "Scratch the second bit." """
    clause, first = one.clause, _first_word(one)
    wavers = first.meaning == "maybe" and clause.meanings <= c.SLIGHT | {"maybe"}
    if wavers and one.follows and clause is one.passage.sentence.clauses[-1]:
        yield Doubt("ambiguous", "The player has not made up their mind.")
    elif first.meaning == "manoeuvre" and one.corrects and not one.here:
        yield Doubt("invalid", NOT_UNDERSTOOD)
    elif first.meaning == "cancel" and one.within and not clause.has("enemy", "tile"):
        yield UNCLEAR_CANCEL


def unknown(one: Suspect) -> Iterator[Doubt]:
    """What follows an order's "and" is an order too."""
    clause, first = one.clause, _first_word(one)
    if not (_is_idle(one) and one.follows and clause.links & {"and", "then"}) or clause.has("enemy", "tile"):
        return
    flourish = clause.has("it") or (
        any(term.key in ("a", "an") for term in clause.terms) and not one.lacks("move")
    )
    if flourish and not one.lacks("gun") and not clause.has("way", "number"):
        return  # "and let him have it", "and blow a kiss": the order is whole without it
    vague_verb = first.meaning in ("do", "hold", "go", "has") and (one.said.strangers or clause.has("it"))
    if (first.meaning == "stranger" or vague_verb) and (clause.has("will") or not clause.has("i")):
        word = next(iter(one.said.strangers), first)
        at_him = one.lacks("gun") and clause.has("it")
        yield unclear(word, "fire", Fire(None)) if at_him else unclear(word, "any")
