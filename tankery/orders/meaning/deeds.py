"""The acts of one deed."""

from collections.abc import Callable, Iterable
from typing import Any

from tankery.orders.acts import Act, Circle, Doubt, DoubtError, Fire, Hold, Load, Repeat, Work
from tankery.orders.grammar import tree
from tankery.orders.meaning import firing, moving, tasks
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.marks import one_unit
from tankery.orders.text.tokens import Thing
from tankery.records.orders import Task

_BLANK: dict[str, tuple[Act, ...]] = {
    "move": (Hold(),),
    "fire": (Fire(()),),
    "any": (Hold(),),
    "round": (Load(None),),
}


_MEANINGS: dict[type, Callable[[Any, Context], Iterable[Act]]] = {
    tree.Drive: moving.drive,
    tree.Stay: lambda node, context: [moving.stay(node, context)],
    tree.Facing: lambda node, context: [moving.facing(node, context)],
    tree.Turning: lambda node, _: [moving.turning(node)],
    tree.Keeping: firing.keeping,
    tree.Duel: lambda node, context: [one_unit(node.mark, context, "move", Circle)],
    tree.Shoot: firing.shoot,
    tree.HoldFire: lambda *_: [Fire(())],
    tree.Loading: lambda node, context: firing.loads((node.round,), context),
    tree.Job: lambda node, context: [tasks.job(node, context)],
    tree.Special: tasks.special,
    tree.Again: lambda *_: [Repeat()],
    tree.Blank: lambda node, context: _BLANK.get(node.part or context.heading, ()),
}


def acts_of(deed: tree.Deed, context: Context) -> list[Act]:
    acts: list[Act] = []
    try:
        acts += _acts(deed, context)
    except DoubtError as error:
        acts.append(error.doubt)
    return acts


def _acts(deed: tree.Deed, context: Context) -> Iterable[Act]:
    if context.heading == "fire":  # under "Targets:", a tile is a target and "hold" is for the gun
        match deed:
            case tree.Drive(parts=(tree.Onto(at),), verb=None) if at.tiles:
                deed = tree.Shoot((tree.Occupant(at),))
            case tree.Drive(parts=(tree.Toward(tree.Body() as mark, None),), verb=None):
                deed = tree.Shoot((mark,))
            case tree.Stay(firm=False):
                deed = tree.HoldFire()
    return _MEANINGS[type(deed)](deed, context)


def forbidding(deed: tree.Deed) -> list[Act]:
    """What a deed comes to with a "not". Most say only what is not to be done, and so give no order."""
    match deed:
        case tree.Drive(parts=(), phrases=(), full=False, reverse=False, retreat=False):
            return [Hold()]
        case tree.Shoot(targets=(), verb=Thing("get")):  # "I do not want to get shot"
            return []
        case tree.Shoot(targets=() | (tree.Anyone(but=(), parts=()),), round=(), phrases=(), indirect=False):
            return [Fire(())]
        case tree.Job(verb, part=None) if verb.value == "repair":
            return [Work(Task("repair", what="none"), "repair")]
        case tree.HoldFire():
            return [
                Doubt("ambiguous", "It does not say what to shoot at.", "fire", ((Fire(None),),), faint=True)
            ]
    return []
