"""Conditions. "If I can see him" makes a list of targets; any other is a question for the GM."""

from msgspec import Struct

from tankery.orders.acts import Act, Doubt, Fire, Hold, Load
from tankery.orders.language import classes as c
from tankery.orders.language.sentence import Clause

_OF_SIGHT = (
    c.SLIGHT
    | c.PRONOUNS
    | {"see", "gone", "can", "is", "has", "not", "do", "to", "at", "for", "shot", "none"}
)
_OF_SIGHT |= {
    "own",
    "enemy",
    "anyone",
    "there",
    "muse",
    "nobody",
    "target",
    "role",
    "crew",
    "me",
    "from",
    "someone",
}
_OF_SIGHT |= {"they", "both", "describe"}
UNSUPPORTED = Doubt("invalid", "Only a choice of targets can depend on a condition. Say what the unit does.")


class Condition(Struct, frozen=True):
    of_sight: bool  # it only asks whether a target can be shot at
    failing: bool  # "if I can't"
    enemies: tuple[str, ...]
    idle: bool  # "if I can": it changes nothing
    waits: bool = False  # "until I know more": it changes nothing for a unit that stays put


def conditions_in(clauses: list[Clause], is_condition: list[bool]) -> dict[int, list[Condition]]:
    """By clause, the conditions that it stands under."""
    governed: dict[int, list[Condition]] = {}
    leading: list[Condition] = []
    last_main = max((at for at, flag in enumerate(is_condition) if not flag), default=-1)
    previous = None
    for at, clause in enumerate(clauses):
        if not is_condition[at]:
            governed[at] = leading[-2:]
            leading = [condition for condition in leading if not condition.of_sight]
            previous = at
            continue
        condition = _condition(clause)
        follows = at < last_main and not clauses[at + 1].links & {"else", "or", "and", "but"}
        attached = previous is not None and not clause.links & {"pause", "and", "but", "else", "colon"}
        # After a bold order, a plain "if" with a clause of its own to govern is talk.
        apart = follows and previous is not None and clauses[previous].is_loud and not clause.is_bold
        opens = "and" in clause.links and (
            at < last_main or clause.meanings.isdisjoint(c.OBJECTS | c.VERBS | {"see", "gone"})
        )
        if (
            previous is not None
            and (attached or not follows)
            and not (opens or (apart and not condition.of_sight))
        ):
            governed[previous] = [*governed[previous][-2:], condition]
        else:
            leading.append(condition)
    return governed


def _condition(clause: Clause) -> Condition:
    meanings = {
        term.meaning for term in clause.terms if not (term.meaning in c.SHOOTING and _is_able(clause))
    }
    nicknamed = clause.has("gone") and len(clause.all("stranger")) == 1  # "if the coward hides"
    screens = {"place", "terrain", "friend"} if clause.has("gone") else set()  # "if the church is in the way"
    of_sight = meanings - screens - ({"stranger"} if nicknamed else set()) <= _OF_SIGHT
    enemies = tuple(term.units[0] for term in clause.all("enemy") if len(term.units) == 1)
    failing = clause.has("not", "gone", "none", "nobody")
    if (
        failing
        and any(term.after in ("at", "it", "gone") for term in clause.all("enemy"))
        and not clause.has("shot", "see", *c.SHOOTING)
    ):
        of_sight = False  # the next target has run into it, for want of a comma
    if "unless" in clause.links:
        off_the_field = clause.meanings.isdisjoint(
            c.OBJECTS | c.VERBS | {"see", "foe", "it", "someone", "they"}
        )
        return Condition(
            of_sight and failing,
            False,
            enemies,
            False,
            off_the_field and clause.has("i", "now", "later", "next turn"),
        )
    return Condition(
        of_sight,
        failing,
        enemies,
        of_sight and not failing and not clause.has("see", "enemy", "shot", "fire", "anyone", "describe"),
    )


def _is_able(clause: Clause) -> bool:
    """ "If I can hit him" and "if I have a shot", not "if he hits me"."""
    has_a_shot = any(term.key in ("has", "have") for term in clause.all("fire"))
    return (
        (clause.has("can", "muse") or has_a_shot)
        and not clause.has("me")
        and clause.terms[0].meaning != "enemy"
    )


def under(conditions: list[Condition], act: Act) -> tuple[Act, bool, Doubt | None]:
    """The act as the conditions leave it, whether it is a second choice, and any question that they raise."""
    second = False
    for condition in conditions:
        if condition.idle or (condition.waits and (isinstance(act, Hold) or act == Fire(()))):
            continue
        if not condition.of_sight or not isinstance(act, Fire | Load | Doubt):
            return act, False, UNSUPPORTED
        if isinstance(act, Load) and condition.failing:
            return act, False, UNSUPPORTED
        if isinstance(act, Fire) and condition.failing:
            act, second = (
                Fire(tuple(dict.fromkeys((*condition.enemies, *(act.targets or ())))), act.indirect),
                True,
            )
        elif isinstance(act, Fire) and act.targets is None:
            act = Fire(condition.enemies or None, act.indirect)
        elif (
            isinstance(act, Fire)
            and condition.enemies
            and not set(condition.enemies) & set(act.targets or ())
        ):
            return act, False, UNSUPPORTED
    return act, second, None
