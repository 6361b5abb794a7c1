"""Everything on the map but the ground itself, and the key to it."""

from collections.abc import Iterable, Mapping

from tankery.records.events import Event
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map import action, landmarks, outlook, troops
from tankery.render.map.layers import Scene
from tankery.render.map.sheet import Lettering, Sheet


def lay_out(
    view: View,
    lettering: Lettering,
    events: Iterable[Event] = (),
    orders: Iterable[Order] = (),
    heat: Mapping[Tile, float] | None = None,
    looker: Unit | None = None,
) -> Scene:
    scene = Scene(view, Sheet(view.map, lettering))
    landmarks.add_areas(scene)
    landmarks.add_heat(scene, heat or {})
    if looker:
        outlook.add_outlook(scene, looker)
    troops.add_units(scene)
    action.add_events(scene, events)
    action.add_orders(scene, orders)
    landmarks.add_names(scene)
    landmarks.add_ground_key(scene)
    return scene
