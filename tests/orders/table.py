"""The match that these tests read posts against, and short ways to say what was read."""

from tankery.orders.notation.write import write_order
from tankery.orders.read import TRIPPED, read_orders
from tankery.records.campaign import Settings
from tankery.records.posts import Post
from tankery.rules.fog import whole
from tests.builders import drawn_map, match, model, unit

PICTURE = """
    ............
    ............
    ............
    ......#.....
    ............
    ............
    TT..........
    ............
    ............
    ............
    ............
    ............
"""
PLACES = {"the mill": ("C6",), "the chapel": ("G4",), "the ridge": ("J7", "J8")}
ONLY_AP = {"calibre": 75, "ammo": {"AP": 90}}
HOWITZER = {"calibre": 152, "ammo": {"AP": 70}, "indirect": True}


def skirmish(**rules):
    """Every tank moves 4. `blue` has Badger, Otter and Stoat, `una` has Heron, and `red` the enemy."""
    badger = unit("Badger", "Blue", "D10", model=model(name="Panzer III"), flag=True)
    badger.crew[0].name = "Edda"
    return match(
        badger,
        unit("Otter", "Blue", "F11", model=model(name="Panzer II", gun=ONLY_AP)),
        unit("Stoat", "Blue", "H11", model=model(name="Hetzer", gun=HOWITZER)),
        unit("Heron", "Blue", "K10", model=model(name="Crusader"), player="una"),
        unit("Viper", "Red", "E2", "S", model=model(name="T-34/76")),
        unit("Wasp", "Red", "H2", "S", model=model(name="T-34/85"), flag=True),
        unit("Mammoth", "Red", "K3", "SW", model=model(name="KV-1"), aliases=("the shed",)),
        map=drawn_map(PICTURE, places=PLACES),
        **rules,
    )


def reading(*posts, state=None, settings=None, **options):
    """Each post is a Post, or `author: text`."""
    posts = [
        post if isinstance(post, Post) else Post(str(number), *post.split(": ", 1))
        for number, post in enumerate(posts, 1)
    ]
    read = read_orders(state or skirmish(), posts, settings or Settings("Test"), **options)
    assert not any(TRIPPED.why in problem.message for problem in read.problems), posts
    return read


def questions(read):
    return [problem for problem in read.problems if problem.blocking and problem.kind != "missing"]


def notes(read):
    return " ".join(problem.message for problem in read.problems if problem.kind == "note")


def order_of(read, name):
    return next(order for order in read.orders if order.unit == name)


def given(read, state=None):
    """The orders that were given, in the reader's own words."""
    view = whole(state or skirmish())
    return "; ".join(write_order(view, order) for order in read.orders if order.origin != "default")


def understood(*posts, state=None, **options):
    read = reading(*posts, state=state, **options)
    assert questions(read) == []
    return given(read, state)
