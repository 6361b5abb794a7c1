"""Four schools on disk, with no maps or matches, and the command line to run them with."""

import json

from tankery.operations.play.ending import close_match
from tankery.operations.play.open_turn import open_turn
from tankery.records.state import Result
from tankery.store.matches import MatchFolder
from tests.operations.games import run

CAMPAIGN = """\
# The county's own league.
format: 1
name: County League
forum: {gm: [Umpire]}
teams:
  Ash:
    player: ann   # answers quickly
    units:
      Acorn:
        vehicle: Panzer IV H
        crew:
          - {name: Ida, post: gunner, gunnery: 5}   # the star
          - {name: Wyn, post: radio operator, medicine: 3}
      Alder: StuG III
    reserves:
      - {name: Dot, driving: 4}
      - {name: Gus, gunnery: 3}
  Birch: {player: bob, units: {Bark: {vehicle: T-34/76, crew: [Una, Vic]}}}
  Cedar: {player: cat, units: {Cone: Cromwell}}
  Dale: {player: dan, units: {Dell: M4 Sherman}}
"""


class League:
    def __init__(self, root):
        self.root = root
        root.mkdir()
        self.write("campaign.yaml", CAMPAIGN)

    def run(self, *words, **how):
        return run(*words, "-C", self.root, **how)

    def json(self, *words, **how):
        return json.loads(self.run(*words, "--json", **how).stdout)

    def refused(self, *words, code=1, **how):
        """The message, once it is sure that nothing changed."""
        before = self.files()
        message = self.run(*words, code=code, **how).stderr
        assert self.files() == before
        return message

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.name != ".lock")
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def read(self, file):
        return (self.root / file).read_text("utf-8")

    def write(self, file, text):
        (self.root / file).parent.mkdir(parents=True, exist_ok=True)
        (self.root / file).write_text(text, "utf-8")

    def edit(self, file, old, new):
        assert old in self.read(file)
        self.write(file, self.read(file).replace(old, new))

    def fixture(self, id):
        return next(fixture for fixture in self.json("season", "show")["fixtures"] if fixture["id"] == id)

    def result(self, id, winner):
        self.run("season", "result", id, "--winner", winner)

    def start(self, match, *flags):
        self.run("match", "new", match, "--map", "8x8", *flags)
        self.run("start", "--match", match)
        return self.state(match)

    def state(self, match):
        return MatchFolder(self.root, match).last().record.state

    def finish(self, match, winner, reason="elimination", out=(), hurt=None):
        """`hurt` maps (unit, post) to the stage at which that person ends."""
        turn = open_turn(self.root, match)
        state = turn.state.copy()
        state.result, state.fought = Result(winner, reason), 1
        for unit in state.units:
            unit.out = "exploded" if unit.name in out else None
            for person in unit.crew:
                person.stage = (hurt or {}).get((unit.name, person.post), person.stage)
        close_match(turn, state)
