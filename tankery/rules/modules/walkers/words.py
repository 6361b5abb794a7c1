"""The orders that walkers add, and those that are illegal."""

from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.steering import sidestep
from tankery.rules.modules.walkers.actions import DOING, impossible, job_of, jobs_in, wants_to_move
from tankery.rules.modules.walkers.body import BODY, on_legs
from tankery.rules.modules.walkers.closing import attack_in, engaged_with
from tankery.rules.modules.walkers.gait import TOO_FAST_TO_SIDESTEP

_SPOTS = {
    "tracks": ("legs", "tracks"),
    "turret": ("turret", "gun"),
    "crew": ("crew", "cockpit", "engine"),
    "fuel": ("fuel", "fuel tank"),
    "ammo": ("ammunition", "ammo"),
}
_FORMS = ("transform to", "transform into", "change to", "switch to", "convert to")
_FIGHT = ("fight", "punch", "kick", "grapple", "grapple with", "brawl with", "melee", "melee with")
_IN_COMBAT = ("in close combat", "in melee", "hand to hand", "close combat")
_INTO_COMBAT = ("", "enter ", "go into ", "engage in ")

PHRASES = (
    Phrase(
        "stance",
        ("squat", "squat down", "hunker down", "crouch", "crouch down"),
        what="kneeling",
        also="duck down, go/sink/drop/lower/hunker down? into/to a squat/crouch",
    ),
    Phrase("stance", ("stand up", "stand", "get up"), what="standing"),
    Phrase(
        "brace",
        ("brace", "brace legs", "brace for recoil", "brace for the shot", "lock legs"),
        also="plant feet/legs, brace itself/herself/himself/yourself/up, set legs/feet, get braced, braced",
    ),
    Phrase("unbrace", ("unbrace", "unlock legs"), slot="brace"),
    Phrase(
        "ready",
        tuple(f"{verb} the {what}" for verb in ("ready", "raise") for what in ("gun", "arm", "weapon")),
    ),
    Phrase(
        "seal",
        ("seal the hull", "seal", "seal up", "seal hatches", "fit the snorkel", "rig for wading"),
        also="seal up? for wading/water, button up, make/get hull/herself/itself? watertight, waterproof",
    ),
    Phrase("transform", ("transform",), also="change/switch/shift mode/modes/form, reconfigure"),
    *(
        Phrase(
            "transform",
            tuple(f"{verb} {form}" for form in forms for verb in _FORMS),
            what=forms[0],
            also=f"change/switch/convert/transform/go/fold/unfold/shift to/into "
            f"{modes} mode/form/configuration",
        )
        for forms, modes in (
            (("legs", "walker", "walker mode", "walking mode"), "walker/walking/legged"),
            (
                ("wheels", "tracks", "vehicle", "vehicle mode", "transport mode"),
                "vehicle/wheeled/tracked/car",
            ),
        )
    ),
    Phrase(
        "club",
        tuple(f"{verb} a {what}" for verb in ("pick up", "grab") for what in ("club", "girder", "tree")),
        also="pick/grab/tear/rip/uproot/pull/take up? a tree/trunk/girder/log to? use? as/for a club, "
        "pick/take/find/get/equip/improvise/grab up? a? club, as/for a club, improvised weapon",
    ),
    Phrase("clear wire", ("clear the wire", "cut the wire", "untangle"), slot="wire"),
    Phrase(
        "tear free", ("tear free", "tear free of the wire", "drag the wire", "ignore the wire"), slot="wire"
    ),
    Phrase("bail out", ("jump out", "jump down", "jump clear", "fast exit", "bail out fast"), what="fast"),
    Phrase(
        "repair",
        tuple(f"{verb} the {legs}" for verb in ("repair", "fix", "mend") for legs in ("legs", "leg")),
        what="legs",
    ),
    Phrase(
        "fight",
        (
            *_FIGHT,
            *_IN_COMBAT,
            *(f"{verb}close combat {link}" for verb in _INTO_COMBAT for link in ("with", "against")),
        ),
        takes="enemy",
        slot="close combat",
        also="get/go/wade into melee with/against, engage in melee with, wrestle, "
        "get into close combat with, "
        "melee/punch attack on/against, throw/swing/land a punch/fist at/on, go toe to toe with, "
        "fist fight with",
    ),
    Phrase(
        "ram",
        ("ram", "ram into", "barge", "body slam"),
        also="shoulder barge/barges, smash/slam/crash straight/right? into, ramming attack on/against, "
        "bodycheck",
        takes="enemy",
        slot="close combat",
    ),
    Phrase("break off", ("break off", "break away", "disengage"), slot="close combat", moves=True),
    *(
        Phrase(
            "aim blows",
            tuple(f"{verb} the {word}" for word in words for verb in ("strike at", "go for")),
            what=spot,
            also=f"aim for/at {'/'.join(word for word in words if ' ' not in word)}",
        )
        for spot, words in _SPOTS.items()
    ),
    *sidestep.PHRASES,
)


def objection(state: State, unit: Unit, order: Order) -> str | None:
    return (
        _to_jobs(state, unit, order)
        or _to_attack(state, unit, order)
        or sidestep.objection(state, unit, order)
        or _to_sidestep(state, unit, order)
    )


def _to_jobs(state: State, unit: Unit, order: Order) -> str | None:
    told = [job_of(task) for task in order.tasks]
    for job in jobs_in(unit, order):
        if job in told and (reason := impossible(state, unit, job)):
            return f"{unit.name} is told to start {DOING[job]}, but cannot: {reason}."
        if job != "stand" and wants_to_move(unit, order):
            return (
                f"{unit.name} is told to move, but {DOING[job]} takes its move. It can do one or the other."
            )
    return None


def _to_attack(state: State, unit: Unit, order: Order) -> str | None:
    task = attack_in(order)
    fighting = task or engaged_with(state, unit)
    if order.task("aim blows") and not fighting:
        return f"{unit.name} is not in close combat, and a shot cannot be aimed at one part of its target."
    if order.task("break off") and not fighting and not wants_to_move(unit, order):
        return f"{unit.name} is not in close combat. Name a tile for it to go to."
    if task is None:
        return None
    foe = state.unit(task.unit or "")
    if task.kind == "fight" and not on_legs(unit):
        return f"{unit.name} cannot start close combat: only a walker on its legs can."
    if foe and foe.on_foot:
        advice = f' Write "stomp {foe.name}".' if on_legs(unit) else ""
        return f"{unit.name} cannot {task.kind} {foe.name}, who is on foot.{advice}"
    if foe and not on_legs(unit) and not on_legs(foe):
        return f"{unit.name} cannot ram {foe.name}: the rules cover a ram only by a walker, or at one."
    return None


def _to_sidestep(state: State, unit: Unit, order: Order) -> str | None:
    if not order.task("sidestep"):
        return None
    if BODY.of(unit).hurried:
        return f"{unit.name} cannot sidestep: {TOO_FAST_TO_SIDESTEP}."
    if (goal := sidestep.with_sidestep(state, unit, order, 1).to) != sidestep.beside(unit, order):
        return f"A sidestep is one tile and {unit.name}'s whole move, so it cannot go on to {goal}."
    return None
