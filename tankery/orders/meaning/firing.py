"""What a clause tells a unit to shoot at, and with what."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from tankery.orders.acts import UNSURE, Act, Doubt, DoubtError, Fire, Load, OnlyIf, Repeat, Target
from tankery.orders.grammar import tree
from tankery.orders.intent.wishes import Description
from tankery.orders.meaning.conditions import CONDITIONAL, condition_of, subject_of
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.marks import (
    description_of,
    is_described,
    names_now,
    one_unit,
    standing_on,
    units_of,
)
from tankery.orders.meaning.tasks import phrase_acts
from tankery.orders.text.tokens import SPECIAL, Thing
from tankery.records.conditions import Condition, UnitTest, kept_for
from tankery.records.orders import AT_WILL


def shoot(node: tree.Shoot, context: Context) -> Iterator[Act]:
    if _is_a_remark(node, context):
        raise DoubtError(UNSURE)
    node = _guarding(node, node.ward) if node.ward else node
    indirect = node.indirect or _lobs(node, context)
    targets: list[Target] = []
    others: list[Act] = []
    context.ground = node.watched or context.ground
    subjects = (subject_of(test) for test in node.parts)  # "wait for a side shot on the KV"
    for aim in node.targets or [body for body in subjects if isinstance(body, tree.Body)]:
        for found in aimed(aim, context):
            if isinstance(found, Fire):
                targets += found.targets or ()
            else:
                others.append(found)
    apposed = len(node.targets) == len(set(targets)) == 2 and getattr(node.targets[1], "on", None)
    if apposed and isinstance(node.targets[1], tree.Body):  # "Misha, the tank on K3", where it is not
        yield Doubt(
            "ambiguous", "It gives two orders for the gun.", "fire", tuple((Fire((one,)),) for one in targets)
        )
        return
    will = node.will and not _urges_on(context)
    targets += [AT_WILL] * (will or bool(node.parts and not (targets or others)))
    if targets:
        yield Fire(tuple(dict.fromkeys(targets)), indirect, node.listed, node.only and not node.round)
    elif not others and node.verb and node.verb.kind == "TARGET" and not node.round:
        yield Doubt("invalid", "It names no target.", "fire", faint=True)
    elif not others:
        yield Fire(context.in_view if len(context.in_view) == 1 else None, indirect)  # "face Misha and fire"
    yield from others
    tests = (test for test in node.parts if not isinstance(test, tree.Sight) or test.unseen)
    yield from (OnlyIf(_about(test, targets, context), tuple(targets)) for test in tests)
    yield from loads(node.round, context)
    yield from phrase_acts(node.phrases, context)


def _is_a_remark(node: tree.Shoot, context: Context) -> bool:
    """With no verb, "is that the one on the right" and "who goes to E5" only look like targets."""
    if not node.listed or context.heading == "fire" or isinstance(context.last_act(), Fire | OnlyIf):
        return False
    named = any(isinstance(aim, tree.Body) and aim.thing for aim in node.targets)
    return not named and context.words.lower().startswith(("is ", "are ", "who "))


def _urges_on(context: Context) -> bool:
    """After "anyone but Misha", "fire away" does not let Misha back in."""
    last = context.last_act()
    spares = isinstance(last, Fire) and any(getattr(aim, "but", ()) for aim in last.targets or ())
    return spares and context.words.lower().endswith("away")


def _about(test: tree.Node, targets: list[Target], context: Context) -> Condition:
    """A condition is tested on the target, so it cannot be about another enemy."""
    subject, named = subject_of(test), [name for name in targets if isinstance(name, str) and name != AT_WILL]
    about = units_of(subject, context) if isinstance(subject, tree.Body) and subject.thing else ()
    if named and about and set(named).isdisjoint(about):
        raise DoubtError(CONDITIONAL)
    return condition_of(test, context)


def _guarding(node: tree.Shoot, ward: Thing) -> tree.Shoot:
    def guarded(tests: tuple[tree.Node, ...]) -> tuple[tree.Node, ...]:
        return tuple(
            structs.replace(test, at=(ward,)) if isinstance(test, tree.Fired) and test.at_her else test
            for test in tests
        )

    aims = (
        structs.replace(aim, parts=guarded(aim.parts)) if isinstance(aim, tree.Anyone) else aim
        for aim in node.targets
    )
    return structs.replace(node, targets=tuple(aims), parts=guarded(node.parts))


def _lobs(node: tree.Shoot, context: Context) -> bool:
    """Reports say "lobs a shell" of indirect fire, so a gun that can fire so is taken to."""
    gun = context.unit.model.gun if context.unit else None
    return bool(gun and gun.indirect and node.verb and node.verb.text.lower().startswith("lob"))


def aimed(aim: tree.Body | tree.Occupant | tree.Anyone, context: Context) -> Iterator[Act]:
    match aim:
        case tree.Anyone(
            (), (tree.Enters(ground=Thing("TILE") as tile) | tree.Within(Thing("TILE") as tile),)
        ):
            there = context.scene.occupants.get(tile.tiles[0])  # "whatever occupies E2"
            aim = tree.Occupant(tile) if there and context.foes((there.name,)) else aim
    if isinstance(aim, tree.Occupant):
        body = tree.Body((Thing("ENEMY", aim.on.text, units=standing_on(aim.on, context)),))
        yield one_unit(body, context, "fire", lambda name: Fire((name,)))
    elif isinstance(aim, tree.Anyone):
        spared = tuple(name for body in aim.but for name in names_now(body, context))
        yield Fire((Description(but=spared, every=True, words=context.words) if spared else AT_WILL,))
        yield from (OnlyIf(condition_of(test, context)) for test in aim.parts)
    elif aim.same:
        yield _same_target(aim, context)
    elif aim.any or _is_anyone(aim, context) or _is_nearest(aim):
        yield Fire((AT_WILL,))
    elif awaited := _awaited(aim, context):
        yield from (Fire((AT_WILL,)), OnlyIf(awaited))
    elif aim.every:
        yield Fire((Description(units_of(aim, context), every=True, words=context.words),))
    elif is_described(aim):
        yield Fire((description_of(aim, context),))
    elif not aim.some and any(thing.many for thing in aim.thing):
        yield Fire(units_of(aim, context))
    else:
        yield one_unit(aim, context, "fire", lambda name: Fire((name,)))


def _awaited(aim: tree.Body, context: Context) -> Condition | None:
    """ "Anything in the woods" waits for somebody to be there, unless just one enemy is there now."""
    by_ground = aim.on or (aim.where and isinstance(aim.where.mark, tree.Ground))
    if not (aim.whoever and by_ground) or aim.trait or (aim.on and aim.on.kind == "TILE"):
        return None
    if aim.where and aim.where.relation in ("closest", "before"):
        return None
    with suppress(DoubtError):
        name, *more = names_now(aim, context)
        if not more and _is_there(name, aim, context):
            return None
    return condition_of(tree.Within(aim.on, aim.where), context)


def _is_there(name: str, aim: tree.Body, context: Context) -> bool:
    """The best fit for "by the bridge" may yet be some way from it."""
    if aim.where is None or name not in context.scene.units:
        return True
    there = condition_of(tree.Within(None, aim.where), context).target
    return there is None or context.scene.units[name].at in there.at


def _is_anyone(aim: tree.Body, context: Context) -> bool:
    """ "It" is whatever a condition spoke of, and "they" are the enemy if none was named."""
    if aim.pronoun is None:
        return False
    return context.anyone or (aim.pronoun.kind == "THEY" and not (context.enemies or context.in_view))


def _is_nearest(aim: tree.Body) -> bool:
    """With no more said, that is left to the gunner when he fires."""
    plain = aim == tree.Body(trait=aim.trait, whoever=aim.whoever, theirs=aim.theirs, mapwise=aim.mapwise)
    return plain and {thing.value for thing in aim.trait} in ({"nearest"}, {"closest"}, {"near"}, {"close"})


def keeping(node: tree.Keeping, context: Context) -> Iterator[Act]:
    names = names_now(node.mark, context)
    yield from [Fire((*names, AT_WILL))] if node.first else []
    yield OnlyIf(kept_for(_kind(node.round, context), Condition(target=UnitTest(name=names))))


def _same_target(aim: tree.Body, context: Context) -> Act:
    leader = set(aim.as_unit.units) if aim.as_unit else None
    shots = [
        said
        for said in context.recent()
        if isinstance(said.act, Fire) and said.act.targets and (leader is None or leader & set(said.units))
    ]
    if shots:
        acts = [said.act for said in reversed(shots) if said.run == shots[0].run]
        return Fire(tuple(target for act in acts if isinstance(act, Fire) for target in act.targets or ()))
    if aim.as_unit:
        return Doubt("ambiguous", f"This post gives {aim.as_unit.text} no such order.", "fire")
    return Repeat("target")


def loads(rounds: tuple[Thing, ...], context: Context) -> Iterator[Act]:
    if any(thing.kind == "SAME_ROUND" for thing in rounds):
        yield next((said.act for said in context.recent() if isinstance(said.act, Load)), Repeat("round"))
        return
    named = [thing for thing in rounds if thing.kind == "ROUND"]
    exact = [thing for thing in named if thing.value != SPECIAL] or named
    kinds = list(dict.fromkeys(_kind(thing, context) for thing in exact))
    if len(kinds) > 1:
        options = tuple((Load(kind),) for kind in kinds)
        yield Doubt("ambiguous", "A unit fires one kind of round a turn.", "fire", options)
    elif rounds:
        yield Load(kinds[0] if kinds else None)


def _kind(thing: Thing, context: Context) -> str:
    """ "Sabot" is whichever round the guns carry besides their first. A shaped charge is only ever HEAT."""
    if thing.value != SPECIAL:
        return thing.text.upper() if thing.value == "round" else thing.value
    word, units = thing.text.lower(), context.scene.units
    if word.startswith(("hollow", "shaped")):
        return "HEAT"
    guns = [units[name].model.gun for name in context.units if name in units]
    kinds = {kind for gun in guns if gun for kind in list(gun.ammo)[1:]}
    if word.startswith(("sab", "sub", "tung")):
        kinds = {kind for kind in kinds if kind.upper().startswith(("AP", "HV"))}
    return kinds.pop() if len(kinds) == 1 else thing.text
