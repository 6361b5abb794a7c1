"""Which unit or ground a name or a description stands for."""

from collections.abc import Callable
from typing import get_args

from tankery.orders.acts import Act, Doubt, DoubtError, Fire, Go, Part, Plain, wheres_of
from tankery.orders.grammar.tree import Body, Ground, Spot
from tankery.orders.intent.marks import EDGES, GROUNDS, LINES
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.targets import choose_targets
from tankery.orders.intent.wishes import (
    Description,
    Mark,
    Relation,
    Trait,
    UnclearError,
    Where,
)
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.grounds import ground_of, landmark, side_of
from tankery.orders.text.tokens import Thing
from tankery.records import grid
from tankery.text import english

MOST_CANDIDATES = 8
_TRAITS: dict[Trait, str] = {
    "nearest": "nearest closest nearer closer near close lead leading foremost",
    "farthest": "farthest furthest farther further far distant rearmost",
    "weakest": "weakest weaker weak softest thinnest softer soft squishiest squishy flimsiest",
    "toughest": "toughest tougher tough strongest stronger strong",
    "heaviest": """heaviest heavier heavy biggest bigger big large largest larger huge fat fattest giant
        massive enormous""",
    "lightest": "lightest lighter light smallest smaller small little lil littlest tiny tiniest",
    "fastest": "fastest faster fast quickest quicker quick speedy nippy",
    "slowest": "slowest slower slow",
    "most dangerous": "dangerous deadliest scariest nastiest",
    "damaged": "damaged wounded crippled burning",
    "middle": "middle centre center",
    "easiest": "easiest",
    "turretless": "turretless",
    "on foot": "infantry",
    "walker": "walker",
}
_FRIENDLY = ("beside", "near", "behind", "in front of", "between", "level with", "side of")
# "The far side of the hill from the KV", "protect Abel from the KV".
_FROM_ANOTHER: dict[Relation, Relation] = {"past": "behind", "near": "between"}
_TO_A_FRIEND: dict[str, Relation] = {"ere": "in front of", "flank": "side of"}
_PARTS = ("end", "tip", "part", "half", "corner", "edge", "border", "fringe", "slope", "tile", "square")
_RELATIONS: dict[str, Relation] = {
    **{how: how for how in get_args(Relation)},
    "at": "beside",
    "closest": "near",
    "ere": "short of",
    "off": "not in",
    "before": "in front of",
    "before line": "this side of",
    "short": "short of",
    "beyond": "past",
    "level": "level with",
    "side": "side of",
    "away": "away from",
    "clear": "beyond",
    "hidden": "hidden from",
    "sight": "sees",
}


def either(names: tuple[str, ...]) -> str:
    shown = [*names[:MOST_CANDIDATES], *(["another"] if len(names) > MOST_CANDIDATES else [])]
    return english.names(shown, "or")


def one_unit(body: Body, context: Context, part: Part, act: Callable[[str], Plain]) -> Act:
    """The act for the unit that is meant, or a question if it could be any of several."""
    names = units_of(body, context, part)
    if len(names) == 1 or any(thing.many for thing in body.thing):  # of a squad, its nearest man
        return act(names[0])
    text = next((thing.text for thing in (*body.thing, body.player, body.pronoun) if thing), context.words)
    options = tuple((act(name),) for name in names[:MOST_CANDIDATES])
    return Doubt("ambiguous", f'"{text}" could be {either(names)}.', part, options)


def is_described(body: Body) -> bool:
    """Whether it takes a look at the field to tell which enemy it is."""
    if len(body.thing) == 1 and len(body.thing[0].units) == 1:
        return False
    return bool(body.trait or body.where or (body.on and not body.on.tiles))


def units_of(body: Body, context: Context, part: Part = "fire") -> tuple[str, ...]:
    """Those that fit its name, owner, flag and tile. There is at least one."""
    scene = context.scene
    if body.absent:
        raise DoubtError(Doubt("illegal", f'No enemy is called "{body.absent.text}".', part))
    if body.pronoun:
        return _antecedent(body.pronoun, context, part)
    if body.thing:
        first, last = body.thing[0].units, body.thing[-1].units
        names = tuple(name for name in first if name in last) or (*first, *last)
        names = context.foes(names) or names
    else:
        names = tuple(name for name in scene.team_of if not getattr(scene.units.get(name), "out", None))
        foes = context.foes(names)
        names = tuple(name for name in names if name not in foes) if body.own else foes
    if body.player:
        names = tuple(name for name in names if name in body.player.units) or body.player.units
    names = _armed_so(names, body, context)
    names = tuple(name for name in names if not (body.unlike and name in body.unlike.units))
    if body.other:
        names = _others(names, body, context)
    if (body.flag or body.unflagged) and not (body.thing and len(names) == 1):
        known = not set(scene.flags).isdisjoint(names)
        names = tuple(name for name in names if known and (name in scene.flags) == body.flag)
        if not names:
            raise DoubtError(Doubt("ambiguous", "It is not known which tank has that flag.", part))
    if body.on and body.on.tiles and (len(names) != 1 or body.on.kind == "TILE"):
        there = standing_on(body.on, context, part)
        if body.thing and set(there).isdisjoint(names):
            options = tuple((Fire((name,)),) for name in (*names[:1], *there) if part == "fire")
            raise DoubtError(Doubt("ambiguous", f"It is {either(there)} on {body.on.text}.", part, options))
        names = tuple(name for name in there if name in names) or there
    if not names:
        raise DoubtError(Doubt("illegal", f'Nothing fits "{context.words}".', part))
    return names


def _armed_so(names: tuple[str, ...], body: Body, context: Context) -> tuple[str, ...]:
    if not (body.calibre or body.lobbing or body.gunned):
        return names
    guns = {
        unit.name: unit.model.gun for unit in context.scene.line_up if unit.name in names and unit.model.gun
    }
    if body.lobbing:
        return tuple(name for name, gun in guns.items() if gun.indirect)
    wanted = body.calibre or max((gun.calibre for gun in guns.values()), default=0)
    return tuple(name for name, gun in guns.items() if abs(gun.calibre - wanted) < 1)


def _others(names: tuple[str, ...], body: Body, context: Context) -> tuple[str, ...]:
    """ "The other one" is the other of the kind that was last named."""
    left = tuple(name for name in names if name not in context.named)
    if body.thing or len(left) == 1 or not context.enemies:
        return left or names
    return twins(context.enemies[-1][0], context) or left


def twins(name: str, context: Context) -> tuple[str, ...]:
    """The other units of a side that are of much the same type, as two marks of T-34 are."""
    family = {
        unit.name: (unit.team, unit.model.name.replace("/", " ").split()[0]) for unit in context.scene.line_up
    }
    return tuple(other for other in family if other != name and family[other] == family[name])


def standing_on(ground: Thing, context: Context, part: Part = "fire") -> tuple[str, ...]:
    """The words are the same whether the tile is empty or hides a unit."""
    there = tuple(
        unit.name for unit in map(context.scene.occupants.get, ground.tiles) if unit and not unit.out
    )
    if not there:
        why = f"No enemy can be seen on {ground.value or ground.tiles[0]} to shoot at."
        raise DoubtError(Doubt("illegal", why, part, ((Fire(None),),) if part == "fire" else ()))
    return there


def _antecedent(pronoun: Thing, context: Context, part: Part) -> tuple[str, ...]:
    names = context.in_view or tuple(
        dict.fromkeys(name for names in context.enemies for name in context.foes(names))
    )
    if not names:
        raise DoubtError(
            Doubt(
                "ambiguous",
                f'Nothing says who "{pronoun.text}" is.' if pronoun.text else "It names nobody to follow.",
                part,
                faint=True,
            )
        )
    return names


def description_of(body: Body, context: Context) -> Description:
    traits, side = list[Trait](), None
    for word in (thing.value for thing in body.trait):
        if trait := next((trait for trait, words in _TRAITS.items() if word in words.split()), None):
            traits.append(trait)
        elif (side := side_of(word, body.mapwise)) is None:
            raise DoubtError(Doubt("ambiguous", f'It is not clear which enemy is "{context.words}".', "fire"))
    wheres = [where_of(body.where, context)] if body.where else []
    wheres += [Where("in", landmark(body.on))] if body.on and not body.on.tiles else []
    is_narrowed = any(
        (
            body.thing,
            body.player,
            body.flag,
            body.unflagged,
            body.calibre,
            body.lobbing,
            body.gunned,
            body.unlike,
        )
    )
    among = units_of(body, context) if is_narrowed else ()
    return Description(among, (), tuple(traits), side, tuple(wheres), words=context.words)


def names_now(body: Body, context: Context) -> tuple[str, ...]:
    """The enemies that a condition is about. One that is described is picked as the field stands."""
    if not is_described(body):
        return units_of(body, context)
    unit = context.scene.units[context.units[0]]
    try:
        return choose_targets(description_of(body, context), Situation(context.scene.view, unit))
    except UnclearError as error:
        raise DoubtError(Doubt(error.kind, error.why, "fire")) from None


def where_of(spot: Spot, context: Context) -> Where:
    how = _RELATIONS[spot.relation]
    of = Body(flag=True, own=True) if spot.mark == Body(flag=True) and how in _FRIENDLY else spot.mark
    if how in _FRIENDLY and isinstance(of, Body) and of.trait and of == Body(trait=of.trait):
        raise DoubtError(Doubt("ambiguous", "That may be a friend or an enemy. Name it.", "move"))
    mark, other = mark_of(of, context), mark_of(spot.other, context) if spot.other else None
    if _is_a_side(spot.mark, context) and (goal := _goal(context)) and not goal.unit:
        return Where("side of", goal, way=mark.side)  # "to the woods, but stop at the edge"
    way = side_of(spot.way.value, spot.mapwise) if spot.way else None
    is_friend = mark.unit is not None and not context.foes((mark.unit,))
    if spot.his and way in ("left", "right") and not is_friend and mark.unit in context.scene.units:
        way = grid.turned(context.scene.units[mark.unit].facing, -2 if way == "left" else 2)
    if way and (how in ("beside", "near") or (how == "follow" and spot.side)) and spot.side not in _PARTS:
        return Where("side of", mark, spot.count or 1, way)  # "by the mill, on the north side"
    if spot.side in ("rear", "back", "tail", "behind"):
        how = "behind"
    elif other:
        how = _FROM_ANOTHER.get(how, how)
    elif is_friend:
        how = _TO_A_FRIEND.get(spot.relation, how)
    elif isinstance(spot.mark, Ground) or not (mark.unit or mark.enemy):
        how = _to_ground(how, spot, mark.feature or "")
    return Where(how, mark, spot.count, way, other)


def _to_ground(how: Relation, spot: Spot, feature: str) -> Relation:
    if how == "beside" and feature in EDGES:
        return "in"
    if how == "follow" and feature == "road":
        return "along"
    if spot.way and spot.side in _PARTS and not spot.count and feature != "road":
        return "in"  # "the north end of the hill"
    if how == "along" and feature not in LINES and not spot.way:
        return "in"  # "up the hill", "through the woods"
    if how == "away from" and spot.count and isinstance(spot.mark, Ground):
        return "within"  # "two from the church"
    return how


def _is_a_side(mark: Body | Ground, context: Context) -> bool:
    """Of something that it does not name: "the edge", "the south side", or a wall where the map has none."""
    if not isinstance(mark, Ground) or mark.own or mark.theirs or mark.mapwise:
        return False
    if (word := mark.thing.text.lower()) == "wall":
        return not any(ground.name in GROUNDS["wall"] for ground in context.scene.view.map.ground.values())
    return word == ("side" if mark.way else "edge")


def mark_of(mark: Body | Ground, context: Context) -> Mark:
    """What a position is measured from."""
    if isinstance(mark, Ground):
        return ground_of(mark, context)
    if is_described(mark):
        return Mark(enemy=description_of(mark, context))
    if mark.any and mark.own:
        return Mark(feature="friends")
    if mark.any or (mark.pronoun and mark.pronoun.kind == "THEY" and not context.enemies):
        return Mark(feature="enemy")
    if mark.pronoun and (spoken_of := _spoken_of(mark.pronoun, context)):
        return spoken_of
    names = units_of(mark, context, "move")
    if len(names) > 1 and any(thing.form == "s" for thing in mark.thing):  # "the T-34s"
        return Mark(enemy=Description(names, every=True))
    if len(names) > 1 and not any(thing.many for thing in mark.thing):
        raise DoubtError(Doubt("ambiguous", f"That could be {either(names)}.", "move"))
    return Mark(unit=names[0])


def _goal(context: Context) -> Mark | None:
    """The ground or unit that the unit has just been sent to."""
    last = next(iter(context.recent()), None)
    if last is None or last.units != context.units or (isinstance(last.act, Go) and not last.act.place):
        return None
    return next((where.of for where in wheres_of(last.act)), None)


def _spoken_of(pronoun: Thing, context: Context) -> Mark | None:
    """The unit's goal, or as in "Abel to E5, Baker behind her". Ground is never "her"."""
    goal, last = _goal(context), next(iter(context.recent()), None)
    if goal and (goal.unit or goal.enemy or pronoun.text.lower() not in ("him", "his", "her")):
        return goal
    earlier = next((said.units for said in context.recent() if said.units != context.units), ())
    if len(earlier) == 1 and not (context.enemies and last and last.units == context.units):
        return Mark(unit=earlier[0])
    return Mark(feature="self") if goal and not context.enemies else None  # "to the road, west of her"
