"""Files as people save and type them give the clean result, or a message that names the cause."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tankery.campaign.document import Document
from tankery.campaign.scalars import Unreadable, number
from tankery.campaign.yaml_reader import plain
from tankery.records.problems import InputError
from tests.campaign.folders import CAMPAIGN, MATCH, faults, line_of, opened, problems, swapped

SAVED = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CR alone": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "document markers": lambda text: f"---\n{text}...\n",
    "in a code fence": lambda text: f"```yaml\n{text}```\n",
    "autocorrected dots": lambda text: text.replace("...", "…"),
    "indented with tabs": lambda text: (
        text.replace("\n" + " " * 10, "\n" + "\t" * 5)
        .replace("\n" + " " * 8, "\n" + "\t" * 4)
        .replace("\n" + " " * 6, "\n" + "\t" * 3)
        .replace("\n" + " " * 4, "\n" + "\t" * 2)
        .replace("\n" + " " * 2, "\n\t")
    ),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_is_saved(tmp_path, save):
    assert opened(tmp_path, save(CAMPAIGN), save(MATCH)) == opened(tmp_path)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("vehicle: Panzer IV H", "Vehicle:   panzer 4"),
        ("vehicle: T-34/85", "VEHICLE: t34-85"),
        ("{vehicle: T-34/85}", "T-34/85"),
        ("{vehicle: Hetzer,", "{vehicle:Hetzer,"),
        ("post: gunner, gunnery: 6", "Post: Gunner, gunnery: +6"),
        ("gunnery: 6", 'gunnery: "06.0"'),
        ("gunnery: 6", "gunnery: ６"),
        ("player: pia", "player: “pia”"),
        ("aliases: [the shed]", "aliases: the  shed"),
        ("turn_length", "Turn Length"),
        ("engine: phpbb", "engine: phpBB"),
        ("Comice: {at: A6, facing: N}", "comice: {At: a-6, facing: north, flag: no}"),
        ("facing: NE", "facing: North East"),
        ("F2-F4", "[f2, F3, f4]"),
        ("F2-F4", "F4 to F2"),
        ("F2-F4", '"F2, F3 F4"'),
        ("    ...#..", "    . . . # . ."),
        ("format: 1\n", ""),
    ],
)
def test_however_it_is_typed(tmp_path, clean, typed):
    assert clean in CAMPAIGN + MATCH
    assert opened(tmp_path, CAMPAIGN.replace(clean, typed), MATCH.replace(clean, typed)) == opened(tmp_path)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("40 km/h", "speed_kmh", 40),
        ("40KPH", "speed_kmh", 40),
        ("25 mph", "speed_kmh", 40.234),
        ("1 000 km", "range_km", 1000),
        ("12,5", "ps_per_tonne", 12.5),
        ("10 kW/t", "ps_per_tonne", 13.6),
        ("7.5 cm", "calibre", 75),
        ("−2", "easy", -2),
    ],
)
def test_numbers_with_units(text, key, value):
    assert number(text, key, whole=False) == value


@pytest.mark.parametrize(
    ("text", "key", "whole", "words"),
    [
        ("1,250", "range_km", False, "thousands or a decimal"),
        ("20.000", "max_length", True, "thousands or a decimal"),
        ("40 km", "speed_kmh", False, 'measured in "km"'),
        ("40%", "speed_kmh", False, 'measured in "%"'),
        ("2.5", "gunnery", True, "whole number"),
        ("nan", "front", False, "must be a number"),
        ("1:30", "front", False, "must be a number"),
        ("9" * 5000, "front", False, "must be a number"),
    ],
)
def test_doubtful_numbers_are_refused(text, key, whole, words):
    with pytest.raises(Unreadable, match=words):
        number(text, key, whole)


def test_names_that_yaml_would_take_for_values_stay_text(tmp_path):
    campaign = CAMPAIGN.replace("pia", "007").replace("quinn", "no").replace("Pear", "1:30")
    assert [(team.name, team.player) for team in opened(tmp_path, campaign).teams] == [
        ("1:30", "007"),
        ("Quince", "no"),
    ]


def test_aliases_and_merges():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\nd: *b\n"
    data = plain(Document(text, "f").root)
    assert data["c"] == {"x": "3", "y": "1", "z": "2"}
    assert data["d"] == data["b"]


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ("    player: pia", "\tplayer: pia", "tab"),
        ("    player: pia", "    player:pia", "space after"),
        ("    player: pia", "    player pia", "colon"),
        ("    player: pia", "    player: @pia", "quotes"),
        ("    player: pia", "    player: *pia*", "quotes"),
        ("    player: pia", "    player: [GER] pia", "quotes"),
        ("    player: pia", "    player: !pia", "quotes"),
        ("    player: pia", '    player: "pia', "never closed"),
        ("    player: pia", "    player: p\x07ia", "control character"),
        ("    player: pia", "    player: !!python/object/apply:os.getcwd []", "Tags are not read"),
        ("name: Orchard League", "name: Orchard League: The Return", "second colon"),
        ("player: Zoë}", "player: “Z[o]ë”}", "curly quotes"),
        ("player: Zoë}", "player: Z[o]ë}", "bracket"),
        ("player: Zoë}", "player: Zoë", '"}"'),
        ("          - {name: Wren", "          – {name: Wren", "dash"),
        ("      Bosc:", "     Bosc:", "indented"),
        ("      Meech:", "      Vranja:", "twice"),
        ("turn_length: 2 days", "<<<<<<< HEAD", "merge conflict"),
        ("turn_length: 2 days", "Name: Another", "twice"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, clean, typed, cause):
    first = problems(tmp_path, swapped(CAMPAIGN, clean, typed))[0]
    assert cause in first.message
    assert (first.file, first.line) == ("campaign.yaml", line_of(CAMPAIGN, clean))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("# only\n", "empty"),
        ("- a\n", "name: value"),
        ("a: 1\n---\nb: 2\n", "second document"),
        ("a: &x [*x]", "finished"),
    ],
)
def test_files_of_the_wrong_shape(text, cause):
    with pytest.raises(InputError, match=cause):
        Document(text, "f")


def test_a_newer_format_is_the_only_fault_and_names_both_versions(tmp_path):
    (found,) = faults(tmp_path, swapped(CAMPAIGN, "format: 1", "format: 3\nhovercraft: yes"))
    assert found.startswith("campaign.yaml:1: This file is format 3, and this tankery reads format 1.")


@settings(max_examples=150)
@given(st.data())
def test_no_mangling_crashes_and_every_fault_has_a_place(tmp_path_factory, data):
    texts = [CAMPAIGN, MATCH]
    junk = st.sampled_from(
        ["", "[]", "{}", "~", '""', "-1", "[[a]]", "{a: b}", "x", "A0", "1e9", "\n", ": ", "💥"]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        which = data.draw(st.integers(0, 1))
        word = data.draw(
            st.sampled_from(sorted(set(re.findall(r"[\w/-]+|\{[^{}]*\}|\[.*?\]", texts[which]))))
        )
        texts[which] = texts[which].replace(word, data.draw(junk), 1)
    for problem in problems(tmp_path_factory.getbasetemp() / "mangled", *texts):
        assert problem.file and problem.line
