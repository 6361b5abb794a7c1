"""Jobs for the crew, the rule modules' orders and the GM's own actions."""

from collections.abc import Iterator, Sequence

from tankery.orders.acts import Act, Doubt, Work
from tankery.orders.grammar import tree
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.marks import one_unit
from tankery.orders.text.tokens import Thing
from tankery.records.orders import Phrase, Task
from tankery.text.names import fold

_SEATS = {"take the gun": "gunner", "take the wheel": "driver"}
_PARTS = ("tracks", "gun", "fuel", "turret")
_NEEDS = {"enemy": "an enemy", "friend": "a friendly unit"}


def work(task: Task) -> Work:
    """Two people may change seats in one turn, but one job of any other kind replaces the last."""
    return Work(task, f"take post {task.what}" if task.kind == "take post" else task.kind)


def phrased(phrase: Phrase, what: str | None = None, unit: str | None = None) -> Work:
    return Work(Task(phrase.kind, what=what or phrase.what, unit=unit), phrase.slot or phrase.kind)


def job(node: tree.Job, context: Context) -> Act:
    verb, who = node.verb.value, _who(context)
    match verb:
        case "repair":
            return work(Task(verb, who, node.part.value if node.part and node.part.value in _PARTS else None))
        case "rescue" | "first aid":
            if node.mark:
                return one_unit(node.mark, context, "task", lambda name: work(Task(verb, who, unit=name)))
            unsaid = Doubt("invalid", "It does not say which unit to rescue.", "task")
            return unsaid if verb == "rescue" else work(Task(verb, who))
        case "firefight":
            return work(Task(verb, who))
        case "bail out" | "surrender" | "flag":
            return work(Task(verb))
    return work(Task("take post", who, node.post.text.lower() if node.post else _SEATS[verb]))


def _who(context: Context) -> str | None:
    """The crew member who is addressed, by name or by post."""
    if context.person is None or context.unit is None:
        return None
    key, crew = fold(context.person.text), context.unit.aboard
    named = (person for person in crew if key in (fold(person.name), *map(fold, person.name.split())))
    person = next(named, None) or next((person for person in crew if fold(person.post) == key), None)
    return person.name if person else None


def special(node: tree.Special, context: Context) -> Iterator[Act]:
    phrase, thing = node.phrase.phrase, node.thing
    if phrase is None:
        return
    if node.mark:
        yield one_unit(node.mark, context, "task", lambda name: phrased(phrase, unit=name))
    elif thing:
        yield phrased(phrase, thing.tiles[0] if thing.tiles else thing.value or str(thing.count))
    elif phrase.takes:
        needs = _NEEDS.get(phrase.takes, f"a {phrase.takes}")
        yield Doubt("invalid", f'"{node.phrase.text}" needs {needs} after it.', "task", faint=True)
    else:
        yield phrased(phrase)


def phrase_acts(things: Sequence[Thing], context: Context) -> Iterator[Act]:
    """Of the phrases that go with a move or a shot. A tank that "runs" just moves."""
    units = context.scene.units
    on_foot = all(name in units and units[name].on_foot for name in context.units)
    for phrase in (thing.phrase for thing in things):
        if phrase and (on_foot or not phrase.on_foot):
            yield phrased(phrase)


def worded(text: str, context: Context) -> Iterator[Act]:
    """The task that these words give, if the rules in play have them."""
    if phrase := context.scene.vocabulary.phrase(text):
        yield phrased(phrase)
