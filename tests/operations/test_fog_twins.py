"""Two campaigns that differ only in what Red cannot see tell Red, a third side and the public the same."""

import json
import random
import re
import zipfile

import pytest
import yaml

from tankery.operations.play import dice
from tests.operations.games import Game

CAMPAIGN = """\
format: 1
name: Quarry League
forum: {engine: smf, timezone: UTC, gm: [Umpire]}
vehicles:
  Tin Can:
    speed_kmh: 40
    ps_per_tonne: 12
    range_km: 300
    armour: {front: 200, side: 200, rear: 200, top: 200}
    gun: {calibre: 37, ammo: {AP: 30}}
teams:
  Red: {player: rosa, units: {Robin: {vehicle: Tin Can}, Rook: {vehicle: Tin Can, player: bot}}}
  Blue:
    player: bert
    units: {Bison: {vehicle: Tin Can}, Badger: {vehicle: Cromwell}, Beetle: {vehicle: KV-2, player: bea}}
  Green: {player: gwen, units: {Gecko: {vehicle: Tin Can}}}
"""
# A wall that nothing crosses. Red, Green and Bison fight south of it; Badger and Beetle lurk north of it.
MATCH = """\
format: 1
name: The quarry
rules: {{fog: true, modules: [{modules}]}}
map:
  terrain: |
    ........
    ..T.....
    ........
    ########
    ~~~~~~~~
    ........
    ...T....
    ........
  zones: {{Red: A6-C8, Blue: [A1-H3, F6-H8], Green: E6-E8}}
victory: {{mode: hold, tiles: [A1, B1, C1, D1], turn_limit: 20}}
"""
NORTH = [f"{column}{row}" for column in "ABCDEFGH" for row in (1, 3)]
FACINGS = ["north", "east", "south", "west"]
CLOCK_AND_DIGESTS = re.compile(rb"[0-9a-f]{16,}|\d{4}-\d\d-\d\dT[\d:.]+Z|\d\d:\d\d")


class Twin(Game):
    """Whatever `chance` decides is out of Red's sight. `told` is all that Red and the public get."""

    def __init__(self, root, seed, modules, placed):
        self.chance, self.told = random.Random(seed), {}
        self.badger, self.beetle = self.chance.sample(NORTH, 2)
        deploy = (
            "deploy:\n  Robin: {at: A6, facing: E}\n  Rook: {at: A8, facing: E}\n"
            "  Bison: {at: H6, facing: W}\n  Gecko: {at: E6, facing: S}\n"
            f"  Badger: {{at: {self.badger}, facing: S}}\n  Beetle: {{at: {self.beetle}, facing: N}}\n"
        )
        super().__init__(root / "league", CAMPAIGN, MATCH.format(modules=modules) + deploy * placed)
        self.run("start")
        if not placed:
            self.turn(
                rosa="Robin: A6, face east",
                gwen="Gecko: E6, face south",
                bert=f"Bison: H6, face west\nBadger: {self.badger}, face south",
                bea=f"Beetle: {self.beetle}, face north",
            )

    def lurk(self, unit):
        move = f"move to {self.chance.choice(NORTH)}, face {self.chance.choice(FACINGS)}"
        return f"{unit}: " + self.chance.choice(
            [move, move, f"{move}, fire at Robin", "hold fire", f"standing order: {move}", "move to Z9"]
        )

    def turn(self, **messages):
        files = self.messages(**messages)
        self.ask("orders", *files, "--bbcode", code=None)
        for side in ("Red", "Green"):
            self.ask("orders", *files, "--bbcode", "--side", side, code=None)
        reply = self.json("orders", *files, "--bbcode", "--side", "Red", code=None)
        self.told[f"{len(self.told)} json"] = json.dumps(
            [reply["orders"], [one["message"] for one in reply["problems"]]]
        ).encode()
        self.run("turn", *files, "--force")

    def fight(self, robin):
        talk = f'"Nobody will look for us at {self.beetle}," the commander whispered.'
        bert = f"Bison: fire at Robin\n{self.lurk('Badger')}\n{talk}"
        self.turn(rosa=robin, bert=bert, bea=self.lurk("Beetle"), gwen="Gecko: fire at Bison")

    def speak_for_two_sides(self):
        """In the GM's own text, in two messages pasted as one, and in the reasons for rulings."""
        tile = self.chance.choice(NORTH)
        pasted = f"From: gwen\nGecko: face west\n\nFrom: bea\nBeetle: move to {tile}"
        (ignored,) = self.json("posts", *self.messages(bert=f"From: bert\nBison: hold. Mind {tile}"))["posts"]
        self.run("gm", "ignore", ignored["id"], "--why", f"He meant {self.badger}")
        self.run("gm", "deadline", "2099-01-01T12:00Z", "--why", f"Beetle's owner is away ({self.beetle})")
        self.turn(typed=f"Robin to A7, Badger to {tile}\nRook to Z9, Badger to {tile}", inbox=pasted)

    def meddle(self):
        """The GM rules on, and edits, what is hidden."""
        if self.chance.random() < 0.7:
            self.run("gm", "order", f"Badger: move to {self.chance.choice(NORTH)}", "--why", self.badger)
        state = yaml.safe_load(self.state_file.read_text("utf-8"))
        state["units"]["Beetle"] |= {"fuel": self.chance.randint(1, 5), "flag": self.chance.random() < 0.5}
        state["teams"]["Blue"]["held"] = self.chance.randint(3, 99)
        self.state_file.write_text(yaml.safe_dump(state, sort_keys=False), "utf-8")

    def ask(self, *words, code=0):
        self.told[f"{len(self.told)} {words[0]}"] = self.run(*words, code=code).stdout_bytes

    def look(self):
        for side in ([], ["--side", "Red"], ["--side", "Green"]):
            for command in (["map", "--text"], ["log", "--json"], ["log", "--rolls"]):
                self.ask(*command, *side)
        for command in (["status"], ["status", "--json"], ["odds", "Robin", "Badger", "--json"]):
            self.ask(*command, "--side", "Red", code=None)
        self.ask("roster", "--careers", "--json")
        self.ask("log", "--bbcode")

    def publish(self):
        site, packed = self.root.parent / "site", self.root.parent / "public.zip"
        self.run("archive", site, "--force")  # the twins share dice, which no secret gave
        self.run("backup", "--public", packed)
        with zipfile.ZipFile(packed) as backup:
            self.told |= {f"backup/{name}": backup.read(name) for name in backup.namelist()}
        for file in (*site.rglob("*.*"), *self.match.glob("turns/*/private/[rg]*/*")):
            self.told[file.relative_to(self.root.parent).as_posix()] = file.read_bytes()
        return {
            name: data if name.endswith(".png") else CLOCK_AND_DIGESTS.sub(b"", data).decode()
            for name, data in self.told.items()
        }


def played(root, seed, modules, placed):
    root.mkdir()
    twin = Twin(root, seed, modules, placed)
    twin.fight("Robin: move to B7, face Badger, fire at Badger, else Bison")
    twin.meddle()
    twin.look()
    twin.fight("Robin: circle Beetle\nBadger: move to A1")
    twin.run("undo", "--why", "A slip")
    twin.run("gm", "order", f"Beetle: face {twin.chance.choice(FACINGS)}")
    twin.ask("gm", "order", "Robin: fire at the tank on A3", "--json", code=None)
    twin.ask("gm", "order", "Robin: move towards the Cromwell", "--json", code=None)
    twin.run("turn", "--force")
    twin.speak_for_two_sides()
    twin.look()
    return twin


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """Real dice hang on the secret, and on every side's posts through the salt."""
    keyed = dice.KeyedDice
    monkeypatch.setattr(dice, "KeyedDice", lambda secret, salt: keyed(b"fog", "salt"))


@pytest.mark.parametrize(
    ("seed", "modules", "placed"), [(0, "", False), (4, "momentum, terrain, walkers, soldiers", True)]
)
def test_what_is_hidden_changes_nothing_that_is_told(tmp_path, seed, modules, placed):
    one, other = (played(tmp_path / f"twin{n}", seed + n, modules, placed) for n in (0, 1))
    assert one.tiles() != other.tiles()
    told, retold = one.publish(), other.publish()
    assert told.keys() == retold.keys()
    assert [name for name in told if told[name] != retold[name]] == []
    assert "Robin: move to B7" in told["1 orders" if placed else "5 orders"]
    assert "Robin: move to A7" in one.report(3 if placed else 4, "private/red")
    assert "face west" in one.report(3 if placed else 4, "private/green")
