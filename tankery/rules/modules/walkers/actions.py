"""A walker's two actions. Anything special takes the move first, and then the shot."""

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Idle, Move
from tankery.records.orders import Order, Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.driving import wanted_facing
from tankery.rules.modules.steering.course import CANNOT_FACE
from tankery.rules.modules.walkers.body import BODY, Job, build, mount, on_legs, running
from tankery.rules.modules.walkers.events import Action
from tankery.rules.modules.walkers.gait import RISEN, STANDING_UP, free_turn, rises_and_walks
from tankery.rules.modules.walkers.ground import DEEP_WATER
from tankery.rules.movement import cannot_turn

ACTIONS = 2
DOING: dict[Job, str] = {
    "squat": "squatting down",
    "stand": "standing up",
    "brace": "bracing",
    "ready": "readying its gun",
    "seal": "sealing its hull",
    "transform": "transforming",
    "club": "picking up a club",
    "clear wire": "clearing wire",
    "haul": "hauling its leg over",
}
_TASKS: tuple[Job, ...] = ("brace", "ready", "seal", "transform", "club")
_DICE: dict[Job, int] = {"seal": 4, "clear wire": 10, "haul": 6}
_CHANGES: dict[Job, dict[str, bool]] = {
    "squat": {"squatting": True},
    "stand": {"squatting": False, "braced": False},
    "brace": {"braced": True},
    "ready": {"unready": False},
    "seal": {"sealed": True},
    "club": {"club": True},
    "clear wire": {"trailing_wire": False},
    "transform": {"squatting": False, "braced": False, "club": False},
}
_NEED_A_HALT = ("squat", "brace", "transform")
_CLUBS_LIE_IN = ("woods", "heavy woods", "orchard", "ruins", "rubble", "heavy rubble", "roadblock")


def job_of(task: Task) -> Job | None:
    if task.kind == "stance":
        return "stand" if task.what == "standing" else "squat"
    return next((job for job in (*_TASKS, "clear wire") if job == task.kind), None)


def wants_to_move(unit: Unit, order: Order) -> bool:
    return order.leaves(unit.at) or bool(order.circle or order.task("sidestep"))


def jobs_in(unit: Unit, order: Order) -> list[Job]:
    """Those that are ordered and not done already, and those that go without saying."""
    body = BODY.of(unit)
    jobs = [job for task in order.tasks if (job := job_of(task)) and not _done(unit, job, task)]
    if order.task("brace") and (order.face or order.face_unit or wants_to_move(unit, order)):
        jobs.append("brace")  # afresh, since any turn or step unlocks the legs
    if body.squatting and wants_to_move(unit, order):
        jobs.insert(0, "stand")
    elif (
        not jobs and not _done(unit, "ready", None) and not wants_to_move(unit, order) and order.targets != ()
    ):
        jobs.append("ready")
    return [job for job in dict.fromkeys(jobs) if job != body.job]


def _done(unit: Unit, job: Job, task: Task | None) -> bool:
    if job == "transform":
        return task is not None and task.what == ("legs" if on_legs(unit) else "wheels")
    if job == "ready" and (mount(unit) != "arm" or not on_legs(unit)):
        return True
    name, value = next(iter(_CHANGES[job].items()))
    return bool(getattr(BODY.of(unit), name) == value)


def impossible(state: State, unit: Unit, job: Job) -> str | None:
    """Why it could not do this, however long it waited where it is."""
    body, walker, ground = BODY.of(unit), build(unit), state.map.ground[unit.at].name
    if job == "transform":
        if walker.transforms is None:
            return "it is not built to"
        if body.buckled or body.legs or unit.damage.tracks != "ok":
            return "it is too badly damaged"
        if ground == DEEP_WATER:
            return "it is under water"
    elif not on_legs(unit):
        return "only a walker on its legs can"
    if body.down and job != "ready":
        return f"it has {body.down}"
    if job == "club" and not (walker.arms or walker.close_combat):
        return "it has no arm to hold one"
    if job == "club" and ground not in _CLUBS_LIE_IN:
        return "there is nothing here to pick up"
    return None


def act(battle: Battle, unit: Unit) -> None:
    order, left = battle.order(unit), ACTIONS
    if order.task("tear free") and BODY.of(unit).job == "clear wire":
        BODY.change(unit, job=None, actions_left=0, trailing_wire=True)
        battle.log(Action(unit.name, "tear free"))
    if order.task("unbrace"):
        BODY.change(unit, braced=False)
    if job := BODY.of(unit).job:
        left = _work(battle, unit, Action(unit.name, job), job, BODY.of(unit).actions_left, left)
    for job in jobs_in(unit, order):
        if reason := _not_now(battle.state, unit, job, left):
            battle.log(Idle(unit.name, job, reason))
            continue
        if left == ACTIONS and not wants_to_move(unit, order):
            _turn_for_nothing(battle, unit, order)
        event, length = _begun(battle, unit, job)
        left = _work(battle, unit, event, job, length, left)
        if job == "stand" and left and wants_to_move(unit, order) and rises_and_walks(battle.state, order):
            del battle.no_move[unit.name]
            battle.no_shot[unit.name] = STANDING_UP
            add_task(battle, unit, RISEN)
            left = 0


def add_task(battle: Battle, unit: Unit, kind: str) -> None:
    order = battle.order(unit)
    battle.orders[unit.name] = structs.replace(order, tasks=(*order.tasks, Task(kind)))


def _not_now(state: State, unit: Unit, job: Job, left: int) -> str | None:
    if not left:
        return "it has no action left"
    if job in _NEED_A_HALT and running(state, unit):
        return "it must spend this turn stopping"
    if job not in ("ready", "seal") and unit.manning("driver") is None:
        return Why.NO_DRIVER
    return impossible(state, unit, job)


def _turn_for_nothing(battle: Battle, unit: Unit, order: Order) -> None:
    """The free turn takes no action, so it is left to a walker that spends its move on something else."""
    wanted = wanted_facing(battle.state, unit, order.face, order.face_unit)
    if wanted and wanted != unit.facing and on_legs(unit) and not cannot_turn(battle.state, unit):
        most = free_turn(unit)
        unit.facing = grid.turned(unit.facing, max(-most, min(most, grid.eighths_to(unit.facing, wanted))))
        BODY.change(unit, braced=False)
        battle.log(
            Move(unit.name, [], unit.at, unit.facing, short=None if unit.facing == wanted else CANNOT_FACE)
        )


def _begun(battle: Battle, unit: Unit, job: Job) -> tuple[Action, int]:
    """Its event, and the actions that it will take."""
    event = Action(unit.name, job, sides=_DICE.get(job))
    if event.sides:
        event.die = battle.roll(unit, job.replace(" ", "-"), sides=event.sides)
    return event, event.die or (ACTIONS if job == "transform" else 1)


def _work(battle: Battle, unit: Unit, event: Action, job: Job, length: int, left: int) -> int:
    """Returns the actions that the turn still has."""
    spent = min(length, left)
    event.left = length - spent
    BODY.change(unit, job=job if event.left else None, actions_left=event.left)
    if not event.left:
        _finish(unit, job, event)
    battle.log(event)
    if spent:
        battle.no_move.setdefault(unit.name, f"it spent its move {DOING[job]}")
    if spent and spent == left:
        battle.no_shot[unit.name] = f"it was busy {DOING[job]}"
    return left - spent


def _finish(unit: Unit, job: Job, event: Action) -> None:
    BODY.change(unit, **_CHANGES.get(job, {}))
    if job in ("transform", "haul") and mount(unit) == "arm":
        BODY.change(unit, unready=True)
    if job == "transform":
        into = build(unit).transforms if on_legs(unit) else None
        unit.model = structs.replace(unit.model, locomotion=into or "walker")
        event.into = unit.model.locomotion


def begin_in_mid_move(battle: Battle, unit: Unit, job: Job, at_once: bool) -> None:
    """If work starts at once, the move is its first action and the shot its second."""
    event, length = _begun(battle, unit, job)
    _work(battle, unit, event, job, length, ACTIONS if at_once else 0)
