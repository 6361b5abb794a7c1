"""Questions for whatever a post mentions and its orders lack.

The earlier stages decide what words mean and let many go as talk. This one takes none of that on trust: it
compares the words with the orders that are left, and allows only the reasons in `excuses`.
"""

from collections.abc import Iterator, Sequence

from tankery.orders.acts import Doubt, Said
from tankery.orders.audit import commands, gunnery, movement, strangers
from tankery.orders.audit.clashes import clashes
from tankery.orders.audit.excuses import is_ruled_out
from tankery.orders.audit.holdings import Holdings
from tankery.orders.audit.retractions import edits, retractions
from tankery.orders.audit.scope import PLAINLY_TALK, has_run_into_talk, may_be_an_order
from tankery.orders.audit.shapes import names_a_goal
from tankery.orders.audit.suspect import Suspect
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
    commands.second_thoughts,
    commands.unknown,
    strangers.names,
)


def unaccounted(passages: Sequence[Passage], kept: Sequence[Said], bold_only: bool) -> Iterator[Said]:
    """`kept` are the acts that count. If only bold text does, sentences without any are left alone."""
    if not passages:
        return
    held = Holdings(kept, passages[0].said.scene)
    talk = {passage.sentence.number for passage in passages if passage.mood in PLAINLY_TALK}
    nearest = kept[0] if kept else None  # the order that a clause with no subject stands beside
    ordering = None  # the last sentence that has begun to give orders
    for before, passage in zip([None, *passages], passages, strict=False):
        said, sentence = passage.said, passage.sentence
        nearest = held.last_in.get(sentence.number, nearest)
        in_an_order = sentence.number in held.last_in
        if bold_only or (sentence.has("later") and not in_an_order):
            in_scope = in_an_order or said.bold
        else:
            in_scope = bool(kept) or (sentence.number not in talk and may_be_an_order(passage))
        bare = (said.bold or not bold_only) and has_run_into_talk(passage, before)
        bare = bare or (not kept and names_a_goal(passage))
        if bare or (in_scope and not is_ruled_out(passage, in_an_order, ordering is sentence, bool(kept))):
            units, certain = _meant(passage, nearest)
            for doubt in _missing(Suspect(passage, units, held, ordering is sentence, bare)):
                held.by_sentence[sentence.number].add(f"asked {doubt.part}")
                yield Said(doubt, units, sentence.text, sentence.number, said.address.run, certain=certain)
        if passage.acts and in_an_order:
            ordering = sentence
    yield from clashes(kept)
    yield from retractions(passages, kept)
    yield from edits(passages, kept)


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
    negated = one.said.negated and one.passage.mood != "condition" and not one.bare
    for check in (gunnery.silence,) if negated else _CHECKS:
        for doubt in check(one):
            if not (doubt.part in asked or "any" in asked or (doubt.part == "any" and asked)):
                asked.add(doubt.part)
                yield doubt
