"""Small campaigns on disk."""

from textwrap import dedent

from tankery.campaign.check import check_files
from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state

CAMPAIGN = """\
format: 1
name: Orchard League
forum: {engine: phpbb, timezone: Europe/Berlin, gm: [Umpire]}
turn_length: 2 days
teams:
  Pear:
    player: pia
    units:
      Comice:
        vehicle: Panzer IV H
        crew:
          - {name: Wren, post: gunner, gunnery: 6}
      Bosc: {vehicle: Hetzer, player: Zoë}
  Quince:
    player: quinn
    units:
      Vranja: {vehicle: T-34/85}
      Meech: {vehicle: KV-2, aliases: [the shed]}
"""
MATCH = """\
format: 1
name: Windfall
map:
  terrain: |
    ......
    .T....
    ...#..
    ......
    ....~.
    ......
  heights: {F3: 1}
  places: {the press: D3, the ridge: F2-F4}
deploy:
  Comice: {at: A6, facing: N}
  Bosc: {at: C6, facing: NE}
  Vranja: {at: A1, facing: S}
  Meech: {at: F1, facing: SW}
"""
MATCH_FILE = "matches/one/match.yaml"


def write(root, campaign=CAMPAIGN, match=MATCH, **maps):
    files = {"campaign.yaml": campaign, MATCH_FILE: match} | {f"maps/{n}.yaml": t for n, t in maps.items()}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return root


def opened(root, *texts, **files):
    return opening_state(load_campaign(write(root, *texts, **files)), "one")


def problems(root, *texts, **files):
    return check_files(write(root, *texts, **files))[2]


def faults(root, *texts, **files):
    return [str(problem) for problem in problems(root, *texts, **files) if problem.blocking]


def swapped(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return next(number for number, line in enumerate(text.split("\n"), 1) if words in line)
