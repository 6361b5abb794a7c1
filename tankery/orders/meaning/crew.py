"""Jobs for the crew, the rule modules' own orders, and orders about orders."""

from collections.abc import Iterator

from tankery.orders.acts import UNCLEAR_CANCEL, Act, Cancel, Doubt, Part, Repeat, Work
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.targets import one_unit
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid
from tankery.records.orders import Phrase, Task
from tankery.text.names import fold

_PARTS = ("tracks", "gun", "fuel", "turret")
_SEATS = {"take the gun": "gunner", "take the wheel": "driver"}
WORDS_FOR: dict[Part, frozenset[str]] = {
    "move": c.MOVING | {"tile", "place"},
    "fire": c.SHOOTING | {"shot", "enemy"},
    "facing": c.FACING,
    "task": c.CREW_WORK,
}


def work(task: Task) -> Work:
    """Two people may change seats in one turn, but one job of any other kind replaces the last."""
    return Work(task, f"take post {task.what}" if task.kind == "take post" else task.kind)


def tasks(said: Utterance) -> Iterator[Act]:
    for verb in said.take(*c.CREW_WORK):
        if act := _task(said, verb):
            yield act
    for verb in said.take("phrase"):
        if verb.phrase and verb.phrase.on_foot and not _is_on_foot(said):
            continue
        acts = list(_module_task(said, verb, verb.phrase)) if verb.phrase else []
        # "Double", "stand" and "board" are everyday words too.
        if " " in verb.text or not said.strangers or said.clause.has("tile", "place", "enemy", "friend"):
            yield from acts
        elif said.trusted:
            options = tuple((act,) for act in acts if isinstance(act, Work))
            yield Doubt("ambiguous", f'Is "{verb.text}" meant as an order?', "task", options)
    if said.scene.view.deploying and said.take("flag"):
        yield work(Task("flag"))


def _is_on_foot(said: Utterance) -> bool:
    return all(name in said.scene.units and said.scene.units[name].on_foot for name in said.address.units)


def _task(said: Utterance, verb: Term) -> Act | None:
    who = _who(said, verb)
    match verb.meaning:
        case "repair" if any(term.start > verb.start for term in said.clause.all("crew", "role")):
            return work(Task("first aid", who))  # "see to Pavel"
        case "repair":
            parts = said.take(*_PARTS)
            everyday = bool(said.strangers) or (
                verb.key.startswith(("fix", "work", "see")) and not said.trusted
            )
            return (
                work(Task("repair", who, parts[0].meaning if parts else None))
                if parts or not everyday
                else None
            )
        case "firefight":
            return work(Task("firefight", who))
        case "rescue" | "first aid":
            return _help(said, verb, who)
        case "bail out" | "surrender":
            return _give_up(said, verb)
    posts = [term.text.lower() for term in said.clause.all("role") if term.start > verb.start]
    post = _SEATS.get(verb.meaning) or next(iter(posts), None)
    return work(Task("take post", who, post)) if post else None


def _who(said: Utterance, verb: Term) -> str | None:
    """The crew member who is named before the verb, by name or by post."""
    term = said.clause.first({"crew", "role"})
    term = term if term and term.start < verb.start else said.thread.person
    if term is None or said.unit is None:
        return None
    key, crew = fold(term.text), said.unit.aboard
    named = (person for person in crew if key in (fold(person.name), *map(fold, person.name.split())))
    person = next(named, None) or next((person for person in crew if fold(person.post) == key), None)
    return person.name if person else None


def _help(said: Utterance, verb: Term, who: str | None) -> Act | None:
    kind = verb.meaning
    if others := said.take("friend", "enemy"):
        return one_unit(others[0], "task", lambda name: work(Task(kind, who, unit=name)))
    if kind == "first aid":
        return work(Task(kind, who)) if said.trusted or not said.strangers else None
    return Doubt("invalid", "It does not say which unit to rescue.", "task") if said.trusted else None


def _give_up(said: Utterance, verb: Term) -> Act | None:
    """These cannot be taken back, and players say them in jest."""
    act = work(Task(verb.meaning))
    if said.clause.has("life") or (said.strangers and not said.trusted):
        return None
    if said.strangers or not (said.address.named or said.bold or said.thread.terse):
        return Doubt("ambiguous", f'Is "{verb.text}" meant as an order?', "task", ((act,),))
    return act


def _module_task(said: Utterance, verb: Term, phrase: Phrase) -> Iterator[Act]:
    def done(what: str | None = phrase.what, unit: str | None = None) -> Work:
        return Work(Task(phrase.kind, what=what, unit=unit), phrase.slot or phrase.kind)

    if phrase.takes is None:
        yield done()
        return
    wanted = {"enemy": ("enemy",), "friend": ("friend",), "unit": ("enemy", "friend"), "facing": ("way",)}
    found = said.open(*wanted.get(phrase.takes, (phrase.takes,)))
    term = next((term for term in found if term.start > verb.start), found[0] if found else None)
    said.explain(term)
    if term is None and phrase.everyday:
        return
    if term is None or (term.meaning == "way" and term.value not in grid.FACINGS):
        needs = {"enemy": "an enemy", "friend": "a friendly unit"}.get(phrase.takes, f"a {phrase.takes}")
        yield Doubt("invalid", f'"{verb.text}" needs {needs} after it.', "task", asked="unless given")
    elif term.units:
        yield one_unit(term, "task", lambda name: done(unit=name))
    else:
        yield done(term.tiles[0] if term.tiles else term.value or str(term.count))


def about_orders(said: Utterance) -> Act | None:
    """ "Same as last turn", "scratch that", "ignore my last post", "cancel the shot"."""
    verb = next((term for term in said.terms if term.meaning == "cancel" or term.key == "ignore"), None)
    if said.clause.has("no standing order") or (verb and said.clause.has("standing order")):
        return Cancel("standing order")
    if said.negated:
        return None
    again = any(term.key == "again" for term in said.terms) and said.clause.meanings <= c.OWN | {
        "filler",
        "with",
        "same round",
    }
    if said.take("repeat") or (again and said.thread.terse and not said.thread.ordering):
        return Repeat()
    if (
        verb
        and verb.key in ("ignore", "forget")
        and said.thread.after_talk
        and said.thread.chained
        and said.thread.previous.has("number", *c.OBJECTS)
    ):
        return UNCLEAR_CANCEL  # "(I typed four before, ignore that)"
    return _cancelled(said, verb) if verb and (verb.form != "past" or verb.after == "is") else None


def _cancelled(said: Utterance, verb: Term) -> Cancel | None:
    clause = said.clause
    words = {word for term in said.terms for word in term.text.lower().split()}
    if words & {"post", "message", "above"}:
        return Cancel("first post" if "first" in words else "last post")
    parts = (part for part, meanings in WORDS_FOR.items() if clause.has(*meanings))
    part: Part = "move" if "move" in words else next(parts, "any")
    if words & {"orders", "order", "posts", "everything", "all"}:
        return Cancel("orders", part)
    if verb.meaning != "cancel" or any(term.key != "move" for term in said.strangers):
        return None  # "ignore the Sherman", "cancel my dentist"
    if clause.has("enemy", "tile") and not verb.key.startswith("cancel"):
        return None  # "forget the Sherman"
    return Cancel("orders", part) if clause.has("own") or part != "any" else Cancel("that")
