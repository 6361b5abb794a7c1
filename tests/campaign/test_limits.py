"""Each limit just under and just over, in a process with little memory and little time."""

import json
import subprocess
import sys

import pytest

from tankery.campaign.check import check_files
from tankery.campaign.paths import inside
from tankery.records.problems import InputError
from tests.campaign.folders import CAMPAIGN, MATCH, faults, write

CAPPED = """
import json, pathlib, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)
from tankery.campaign.check import check_files
folders = pathlib.Path(sys.argv[1]).iterdir()
print(json.dumps({f.name: [p.message for p in check_files(f)[2] if p.blocking] for f in folders}))
"""
TWO = "deploy: {Comice: A1, Meech: A2}\n"


def padded(size):
    return (CAMPAIGN + "#").encode().ljust(size, b"x")


def army(units):
    teams = "".join(
        f"  T{side}:\n    player: p\n    units:\n"
        + "".join(f"      U{n}: CV-33\n" for n in range(side, units, 2))
        for side in (0, 1)
    )
    return {
        "campaign": "teams:\n" + teams,
        "match": "map: {size: 52x99}\nzones: {T0: A1-AZ9, T1: A90-AZ99}\n",
    }


def nested(levels):
    return {"campaign": CAMPAIGN + "notes: " + "[" * (levels - 1) + "]" * (levels - 1)}


def aliased(values):
    thousands, rest = divmod(values - 1005, 1000)
    return {"campaign": f"a: &a [{'x,' * 999}]\nb: [{'*a,' * thousands}{'x,' * (rest + 1)}]\n"}


def laughs(leaf, levels):
    rows = [f"l{n}: &l{n} [{f'*l{n - 1},' * 9}]" for n in range(1, levels)]
    return {"campaign": "\n".join([f"l0: &l0 {leaf}", *rows])}


def drawn(columns, rows):
    return {"match": TWO + "map:\n  terrain: |\n" + f"    {'.' * columns}\n" * rows}


def named(length):
    return {"campaign": CAMPAIGN.replace("Pear", "P" * length)}


# The words of the refusal, what is just under the limit, and what is over it.
LIMITS = {
    "bytes": ("limit of 5 MB", {"campaign": padded(5_000_000)}, {"campaign": padded(5_000_001)}),
    "columns": ("52 columns", drawn(52, 2), drawn(53, 2)),
    "rows": ("99 rows", drawn(2, 99), drawn(2, 100), drawn(1, 200_000)),
    "size": (
        "52 columns by 99 rows",
        *(
            {"match": TWO + f"map: {{size: {size}}}"}
            for size in ("52x99", "53x99", "52x100", "99999999x99999999")
        ),
    ),
    "units": ("limit of 500 units", army(500), army(501)),
    "roster": ("5000 in a campaign", army(5000), army(5001)),
    "turns": ("limit of 999", *({"match": MATCH + f"victory: {{turn_limit: {n}}}"} for n in (999, 1000))),
    "nesting": ("limit of 50", nested(50), nested(51), nested(1_000_000)),
    "name": ("limit of 120", named(120), named(121)),
    "values": (
        "500,000 values",
        aliased(500_000),
        aliased(500_001),
        laughs("x", 12),
        laughs("x" * 1_000_000, 4),
    ),
    "tiles": (
        "500,000 values",
        *({"match": TWO + f"map: {{size: 50x50, places: {{a: {'A1-AX50 ' * n}}}}}"} for n in (200, 201)),
    ),
}
UNDER_WITH_OTHER_FAULTS = {"nesting", "values", "roster"}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for name, (_, *cases) in LIMITS.items():
        for number, files in enumerate(cases):
            write(folder / f"{name}-{number}", **files)
    done = subprocess.run([sys.executable, "-c", CAPPED, folder], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", LIMITS)
def test_just_under_passes_and_over_is_refused_by_name(found, name):
    words, _, *over = LIMITS[name]
    assert not any(words in message for message in found[f"{name}-0"])
    assert name in UNDER_WITH_OTHER_FAULTS or not found[f"{name}-0"]
    for number in range(1, len(over) + 1):
        assert words in found[f"{name}-{number}"][0]


def test_a_file_of_nothing_but_faults_gets_a_short_list(tmp_path):
    found = faults(tmp_path, "".join(f"key{n}: 1\n" for n in range(1000)))
    assert len(found) == 201


@pytest.mark.parametrize("path", ["../x", "a/../../x", "/x", "..\\x", "C:\\x", "C:x", "\\\\host\\x", "a\0b"])
def test_no_path_leads_outside(tmp_path, path):
    with pytest.raises(InputError, match="outside"):
        inside(tmp_path, path)


@pytest.mark.parametrize("name", ["../outside", "../../outside", "/outside", "..\\outside"])
def test_a_map_is_never_read_from_outside(tmp_path, name):
    (tmp_path / "outside.yaml").write_text("size: 9x9\n", "utf-8")
    assert "outside the maps folder" in faults(tmp_path / "campaign", match=f"{TWO}map: '{name}'\n")[0]


@pytest.mark.parametrize("part", ["campaign.yaml", "maps", "maps/field.yaml", "matches", "matches/one"])
def test_no_link_leads_outside(tmp_path, part):
    root = write(tmp_path / "campaign", match=TWO + "map: field\n", field="size: 9x9\n")
    (root / part).rename(tmp_path / "moved")
    try:
        (root / part).symlink_to(tmp_path / "moved")
    except OSError:
        pytest.skip("this account may not make links")
    assert any("link leads outside" in problem.message for problem in check_files(root)[2])
