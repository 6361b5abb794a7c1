"""Questions for whatever a post mentions and its orders lack.

The earlier stages decide what words mean and let many go as talk. This one takes none of that on trust: it
compares the words with the orders that are left, and allows only the reasons in `excuses`.
"""

from collections.abc import Iterator, Sequence

from tankery.orders.acts import Doubt, Said
from tankery.orders.audit import commands, gunnery, movement
from tankery.orders.audit.clashes import clashes
from tankery.orders.audit.excuses import is_remark, is_ruled_out
from tankery.orders.audit.holdings import Holdings
from tankery.orders.audit.shapes import has_a_bare_order, names_a_goal
from tankery.orders.audit.suspect import Suspect
from tankery.orders.language import classes as c
from tankery.orders.passage import Passage

_CHECKS = (
    gunnery.silence,
    gunnery.enemies,
    movement.tiles,
    gunnery.rounds,
    gunnery.turret,
    movement.ways,
    movement.distances,
    movement.places,
    gunnery.verbs,
    movement.verbs,
    commands.unordered,
    commands.foreign,
    commands.vague_move,
    commands.teammate,
    commands.group,
    commands.unknown,
)
_PLAINLY_TALK = ("question", "past", "report", "musing")
_DECIDING = frozenset(["correction", "now", "instead", "orders", "intend", "will", "so"])


def unaccounted(passages: Sequence[Passage], kept: Sequence[Said], bold_only: bool) -> Iterator[Said]:
    """`kept` are the acts that count. If only bold text does, sentences without any are left alone."""
    if not passages:
        return
    held = Holdings(kept, passages[0].said.scene)
    talk = {passage.sentence.number for passage in passages if passage.mood in _PLAINLY_TALK}
    nearest = kept[0] if kept else None  # the order that a clause with no subject stands beside
    last = None
    ordering = None  # the last sentence that has begun to give orders
    for passage in passages:
        said, sentence = passage.said, passage.sentence
        nearest = held.last_in.get(sentence.number, nearest)
        in_an_order = sentence.number in held.last_in
        # An order may have run into talk only where the talk is in the clause itself.
        runs_in = (
            not passage.acts
            and not sentence.has("?")
            and not sentence.has("elsewhere")
            and _talks_itself(passage, last)
        )
        last = passage
        if bold_only or (sentence.has("later") and not in_an_order):
            in_scope = in_an_order or said.bold
        else:
            in_scope = bool(kept) or (sentence.number not in talk and _may_be_an_order(passage))
        bare = runs_in and (said.bold or not bold_only) and has_a_bare_order(passage)
        bare = bare or (not kept and names_a_goal(passage))
        if bare or (in_scope and not is_ruled_out(passage, in_an_order, ordering is sentence)):
            units, certain = _meant(passage, nearest)
            for doubt in _missing(Suspect(passage, units, held, ordering is sentence, bare)):
                held.by_sentence[sentence.number].add(f"asked {doubt.part}")
                yield Said(doubt, units, sentence.text, sentence.number, said.address.run, certain=certain)
        if passage.acts and in_an_order:
            ordering = sentence
    yield from clashes(kept)


def _talks_itself(passage: Passage, last: Passage | None) -> bool:
    """Not a condition, a reason, or the rest of what an earlier clause made talk."""
    carried = (
        last is not None
        and last.sentence is passage.sentence
        and (last.mood in _PLAINLY_TALK or last.said.address.party != "own")
    )
    advises = passage.said.address.party != "own" and not passage.said.clause.has("own")
    return (
        not (carried or advises or (passage.said.negated and not passage.said.clause.has("not")))
        and passage.mood != "condition"
        and (passage.mood != "reason" or passage.said.clause is passage.sentence.clauses[0])
    )


def _may_be_an_order(passage: Passage) -> bool:
    """In a post that gives none: words about the author's unit, bold words, or a command."""
    said, sentence = passage.said, passage.sentence
    clause = said.clause
    if any(map(commands.is_foreign, said.strangers)):
        return True
    if sentence.has("later") or (
        sentence.has("life") and not (clause.terms[0].meaning == "own" and clause.has("to"))
    ):
        return False
    ours = any(term.units and said.speaker.commands.issuperset(term.units) for term in clause.terms)
    if ours and clause.has("enemy") and clause.has("will", "to") and clause.has("shot", *c.SHOOTING):
        return True  # "Misha will be shot by Abel"
    if is_remark(passage, False) or passage.mood not in ("order", "remark"):
        decides = not sentence.meanings.isdisjoint(_DECIDING)
        return decides and clause.has("tile") and said.address.party == "own"
    spelt_out = (clause.has("i") and clause.has("tile")) or (
        clause.has("number")
        and any(
            len(way.value) < 3 or way.value == "forward" for way in clause.all("way") if way.value != "up"
        )
    )
    return said.bold or sentence.has("own") or passage.commands or spelt_out


def _meant(passage: Passage, nearest: Said | None) -> tuple[tuple[str, ...], bool]:
    """The units that a question about the clause is for, and whether it is for all of them."""
    said = passage.said
    if said.address.party == "own" and (said.address.certain or said.clause.has("own")):
        return said.address.units, said.address.certain
    own = tuple(
        name
        for term in said.clause.all("own", "friend")
        for name in term.units
        if name in said.speaker.commands
    )
    if own or nearest is None:
        own = own or said.speaker.units
        return own, len(own) == 1
    return nearest.units, nearest.certain


def _missing(one: Suspect) -> Iterator[Doubt]:
    """At most one doubt for each part, and none for a part that is being asked about."""
    asked = {fact.removeprefix("asked ") for fact in one.here if fact.startswith("asked ")}
    for check in (
        _CHECKS[:1] if one.said.negated and one.passage.mood != "condition" and not one.bare else _CHECKS
    ):
        for doubt in check(one):
            if not (doubt.part in asked or "any" in asked or (doubt.part == "any" and asked)):
                asked.add(doubt.part)
                yield doubt
