"""Which ground a word or a description stands for."""

from tankery.orders.acts import ON_THE_MAP, Doubt, DoubtError
from tankery.orders.grammar.tree import Ground
from tankery.orders.intent.marks import COVER, GROUNDS, running
from tankery.orders.intent.wishes import Feature, Hand, Mark
from tankery.orders.meaning.context import Context
from tankery.orders.text.tokens import Thing
from tankery.records import grid
from tankery.records.grid import Facing
from tankery.records.ground import BY_NAME

_PICKING = """far farther further farthest furthest distant other second bigger biggest larger largest smaller
    smallest"""
_FEATURES: dict[Feature, str] = {
    "woods": """wood wooded woods forest tree trees treeline woodland copse grove thicket spinney
        orchard foliage bush bushes shrubbery shrubs scrub undergrowth greenery""",
    "road": "road street lane highway",
    "building": "house houses building buildings cottage",
    "ruins": "ruins rubble",
    "water": "water river stream lake pond creek brook",
    "wall": "wall",
    "hedge": "hedge hedges hedgerow",
    "trench": "trench",
    "high ground": """hill hills hilltop uphill ridge high higher highest rising heights crest summit rise
        hillock mound knoll vantage slope raised elevated""",
    "cover": "cover shelter concealment shadows safety hiding dead",
    "open": "open",
    "self": "self",
    "edge": "edge baseline side end lines border corner flank wing row line zone area",
    "middle": "middle centre center",
}
_SIDES: dict[Facing | Hand, str] = {
    "left": "left leftmost",
    "right": "right rightmost",
    "N": "northern northernmost northerly",
    "E": "eastern easternmost easterly",
    "S": "southern southernmost southerly",
    "W": "western westernmost westerly",
    "NE": "northeastern",
    "SE": "southeastern",
    "SW": "southwestern",
    "NW": "northwestern",
}


def side_of(word: str, mapwise: bool = False) -> Facing | Hand | None:
    side = next((side for side, words in _SIDES.items() if word in words.split()), grid.parse_facing(word))
    return ON_THE_MAP.get(side, side) if side and mapwise else side


def ground_of(ground: Ground, context: Context) -> Mark:
    map = context.scene.view.map
    if ground.row is not None:
        return Mark(tuple(grid.tile_at(x, max(0, ground.row - 1)) for x in range(map.columns)))
    found = landmark(ground.thing)
    if (
        ground.axis
        and found.feature == "road"
        and (tiles := running(map, "N" if ground.axis == "N" else "E"))
    ):
        return Mark(tiles, feature="road")
    feature: Feature | None = "our edge" if ground.own else "their edge" if ground.theirs else found.feature
    side = side_of(ground.way.value, ground.mapwise) if ground.way else None
    if ground.way and ground.way.value == "forward" and context.unit:
        side = context.unit.facing
    if ground.thing.text.lower() == "corner" and side not in ("NE", "SE", "SW", "NW"):
        raise DoubtError(Doubt("ambiguous", "It does not say which corner.", "move"))
    if ground.trait in _PICKING.split() and feature in ("woods", "high ground", "building"):
        raise DoubtError(Doubt("ambiguous", f"It is not clear which is the {ground.trait} one.", "move"))
    near = landmark(ground.near) if ground.near else None
    return Mark(found.tiles, None, None, feature, found.ground, near, side, bool(ground.trait))


def column_of(thing: Thing, context: Context) -> Mark:
    """ "Column E"."""
    map, top = context.scene.view.map, grid.parse_tile(f"{thing.text.split()[-1]}1")
    if top is None or top not in map:
        raise DoubtError(Doubt("invalid", f'"{thing.text}" is not a tile.', "move"))
    return Mark(tuple(grid.tile_at(grid.xy(top)[0], y) for y in range(map.rows)))


def landmark(thing: Thing) -> Mark:
    if thing.tiles:
        return Mark(thing.tiles)
    word = (thing.text or thing.value).lower().split()[0]
    if feature := next((feature for feature, words in _FEATURES.items() if word in words.split()), None):
        return Mark(feature=feature)
    name = {"ford": "shallows"}.get(word, word)
    if name in BY_NAME:
        return Mark(ground=name)
    raise DoubtError(
        Doubt("invalid", f'It names no tile, and the map has no "{thing.text}".', "move", faint=True)
    )


def ground_names(thing: Thing) -> tuple[str, ...]:
    """The kinds of ground that a word for terrain covers."""
    if thing.text.lower() == "open":
        return ("open", "road")
    mark = landmark(thing)
    return (
        tuple(sorted(COVER))
        if mark.feature == "cover"
        else GROUNDS.get(mark.feature or "", (mark.ground,) if mark.ground else ())
    )
