"""A small campaign on disk, and the command line to play it with."""

import html
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from click.testing import CliRunner

from tankery.cli import main

CAMPAIGN = """\
format: 1
name: Quarry League
forum: {engine: smf, timezone: UTC, gm: [Umpire]}
vehicles:
  Tin Can:
    speed_kmh: 40
    ps_per_tonne: 12
    range_km: 6000
    armour: {front: 200, side: 200, rear: 200, top: 200}
    gun: {calibre: 37, ammo: {AP: 30}}
teams:
  Red: {player: rosa, units: {Robin: {vehicle: Tin Can}, Rook: {vehicle: Tin Can}}}
  Blue: {player: bert, units: {Bison: {vehicle: Tin Can}}}
  Green: {player: gwen, units: {Gecko: {vehicle: Tin Can}}}
"""
MATCH = """\
format: 1
name: The quarry
map: {size: 8x8}
victory: {mode: elimination}
deploy:
  Robin: {at: A1, facing: S}
  Rook: {at: C1, facing: S}
  Bison: {at: A8, facing: N}
  Gecko: {at: H8, facing: N}
"""
# A wall hides the north from the south.
FOGGY_MATCH = MATCH.replace(
    "map: {size: 8x8}",
    "rules: {fog: true}\nmap:\n  terrain: |\n" + "".join(f"    {c * 8}\n" for c in "...#...."),
)


class Game:
    """Its guns cannot hurt its armour, so that a test's outcome never depends on the dice."""

    def __init__(self, root, campaign=CAMPAIGN, match=MATCH):
        self.root = Path(root)
        self.match = self.root / "matches" / "quarry"
        self.state_file = self.match / "state.yaml"
        self.match.mkdir(parents=True, exist_ok=True)
        (self.root / "campaign.yaml").write_text(campaign, "utf-8")
        (self.match / "match.yaml").write_text(match, "utf-8")

    def run(self, *words, text=None, code=0):
        return run(*words, "-C", self.root, text=text, code=code)

    def json(self, *words, **how):
        return json.loads(self.run(*words, "--json", **how).stdout)

    def spawn(self, *words, code="from tankery.cli import main; main()"):
        command = [sys.executable, "-c", code, *map(str, words), "-C", str(self.root)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")

    def messages(self, **by_player):
        """A file for each player's private message."""
        folder = self.root.parent / "inbox"
        folder.mkdir(exist_ok=True)
        for player, text in by_player.items():
            (folder / f"{player}.txt").write_text(text, "utf-8")
        return [folder / f"{player}.txt" for player in by_player]

    def all_to(self, row):
        """Orders from every player, which differ for each row from 1 to 3."""
        return self.messages(
            rosa=f"Robin: move to A{row}", bert=f"move to B{9 - row}", gwen=f"move to G{9 - row}"
        )

    def play(self, row=2, *flags):
        return self.json("turn", *self.all_to(row), *flags)

    def tiles(self):
        return {unit["name"]: unit["at"] for unit in self.json("status")["units"]}

    def edit(self, old, new):
        text = self.state_file.read_text("utf-8")
        assert old in text
        self.state_file.write_text(text.replace(old, new, 1), "utf-8")

    def report(self, turn, side=""):
        files = sorted(
            (self.match / "turns" / f"{turn:03}" / side).glob("report*.txt"), key=lambda f: (len(f.name), f)
        )
        return "".join(file.read_text("utf-8") for file in files)

    def record(self, turn):
        return json.loads(self.record_file(turn).read_bytes())

    def record_file(self, turn):
        return self.match / "turns" / f"{turn:03}" / "record.json"

    def snapshot(self):
        files = (path for path in self.root.rglob("*") if path.is_file() and path.name != ".lock")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}


def run(*words, text=None, code=0):
    result = CliRunner().invoke(main, list(map(str, words)), input=text, catch_exceptions=False)
    assert code is None or result.exit_code == code, result.output
    return result


class Topic:
    """A thread on an SMF forum, where a post is made every hour."""

    def __init__(self, folder):
        self.folder, self.posts = Path(folder), []

    def time(self, number):
        return datetime(2025, 1, 6, tzinfo=UTC) + timedelta(hours=number)

    def post(self, author, text):
        """Returns the post's id."""
        number = len(self.posts)
        self.posts.append(
            f'<div class="post_wrapper"><div class="poster"><h4><a>{html.escape(author)}</a></h4></div>'
            f'<div class="keyinfo"><div class="smalltext">« <strong>Reply #{number} on:</strong> '
            f"{self.time(number):%B %d, %Y, %I:%M:%S %p} »</div></div>"
            f'<div class="inner" id="msg_{100 + number}">{html.escape(text)}</div></div>'
        )
        return str(100 + number)

    def report(self, turn, revision=1, match="quarry"):
        self.post("Umpire", f"Much happened. tankery {match} turn {turn} rev {revision}")

    def all_to(self, row):
        self.post("rosa", f"Robin: move to A{row}")
        self.post("bert", f"Bison: move to B{9 - row}")
        self.post("gwen", f"Gecko: move to G{9 - row}")

    def deadline(self):
        """Just after the last post so far."""
        return (self.time(len(self.posts)) - timedelta(minutes=30)).isoformat()

    def save(self, first=0, last=None):
        path = self.folder / f"page-{first}-{last or len(self.posts)}.html"
        body = "".join(self.posts[first:last])
        path.write_text(f'<!DOCTYPE html><html><meta charset="utf-8"><body>{body}</body></html>', "utf-8")
        return path
