"""A small campaign with awkward names, played through the command line."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import yaml

from tests.operations.games import Game

ODD_TEAM = "Rouge & </title><i>Noir"
ODD_TANK = "<script>alert(1)</script>"
ODD_GUNNER = 'Zoë "O\'Hara" <img src=x>'
STORY = (
    "[b]Dawn[/b] <u>breaks</u>. [img]https://example.org/sun.png[/img] [url=javascript:alert(1)]Look[/url]"
)

# No gun can hurt this armour, so no test depends on the dice.
TIN = {
    "speed_kmh": 20,
    "ps_per_tonne": 12,
    "range_km": 6000,
    "armour": dict.fromkeys(("front", "side", "rear", "top"), 200),
    "gun": {"calibre": 37, "ammo": {"AP": 30, "APCR": 50}},
}
GUNNER = {"name": ODD_GUNNER, "post": "gunner", "gunnery": 5}
CAMPAIGN = {
    "format": 1,
    "name": "Fen <League>",
    "forum": {"engine": "smf", "gm": ["Umpire"]},
    "rules": {"close_range": 3},
    "vehicles": {"Tin Can": TIN, "Tin Box": TIN | {"turret": "none"}},
    "teams": {
        ODD_TEAM: {
            "player": "rosa",
            "units": {"Robin": {"vehicle": "Tin Can", "crew": [GUNNER]}, ODD_TANK: {"vehicle": "Tin Can"}},
        },
        "Blue": {"player": "bert", "units": {"Bison": {"vehicle": "Tin Box"}}},
    },
}
OPEN_GROUND = ["......", "......", "..T...", "......", "......", "......"]
WALLED = ["......", "......", "......", "######", "......", "......"]


def match_file(terrain=OPEN_GROUND, bison="A6", **more):
    places = {"Robin": ("A1", "S"), ODD_TANK: ("C1", "S"), "Bison": (bison, "N")}
    deploy = {name: {"at": at, "facing": facing} for name, (at, facing) in places.items()}
    return yaml.safe_dump(
        {"format": 1, "name": "The fen", "map": {"terrain": "\n".join(terrain)}, "deploy": deploy} | more
    )


class League(Game):
    def __init__(self, root, **match):
        super().__init__(root, yaml.safe_dump(CAMPAIGN, sort_keys=False), match_file(**match))
        self.site = self.root.parent / "site"

    def turn(self, red="Robin: fire at Bison", blue="Bison: fire at Robin", *flags):
        return self.json("turn", *self.messages(rosa=red, bert=blue), *flags)

    def build(self, site=None):
        return self.json("archive", site or self.site)

    def published(self, site=None):
        site = site or self.site
        files = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_text("utf-8", "replace") for path in files}

    def page(self, name):
        return Page(self.site / name)

    def data(self, name):
        text = (self.site / "matches/quarry" / name).read_text("utf-8")
        return json.loads(text.removeprefix("tankery.loaded(").removesuffix(");\n"))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.tags, self.links, self.fetches, self.ids, self._words = path, [], [], [], set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.tags.append(tag)
        self.ids.add(found.get("id"))
        if address := found.get("href") or found.get("src"):
            (self.links if tag == "a" else self.fetches).append(address)

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return re.sub(r"\s+", " ", "".join(self._words))

    def target(self, address):
        place = unquote(urlsplit(address).path)
        return (self.path.parent / place).resolve() if place else self.path
