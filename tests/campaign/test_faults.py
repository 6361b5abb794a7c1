import pytest

from tankery.campaign.load import load_settings
from tests.campaign.folders import CAMPAIGN, MATCH, MATCH_FILE, faults, line_of, problems, swapped, write


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("vehicle: Hetzer", "vehicle: Hezter", 'Did you mean "Hetzer"?'),
        ("vehicle: Hetzer", "vehicel: Hetzer", 'Did you mean "vehicle"?'),
        ("vehicle: Hetzer, ", "", "needs a vehicle"),
        ("vehicle: Hetzer", "soldier: Hetzer", "is no soldier"),
        ("engine: phpbb", "engine: phbbb", 'Did you mean "phpbb"?'),
        ("Europe/Berlin", "Europe/Berlim", "Europe/Berlin"),
        ("player: Zoë", "id: comice", 'The id "comice" is also on line 9'),
        ("player: Zoë", "crew: [Jo, JO]", "cannot be told apart"),
        ("player: Zoë", "crew: [{id: a}, {id: a}]", 'The id "a"'),
        ("turn_length: 2 days", "vocabulary: {revers: [scarper]}", 'Did you mean "reverse"?'),
        ("2 days", "soonish", "turn_length"),
        ("gunnery: 6", "gunnery: lots", "must be a number"),
        ("gunnery: 6", "gunnery: -1", "at least 0"),
        ("post: gunner", "post: guner", 'Did you mean "gunner"?'),
        ("[the shed]", "[COMICÉ]", 'cannot be told apart from "Comice" on line 9'),
        ("turn_length: 2 days", "rules: {modules: [momentun]}", 'Did you mean "momentum"?'),
        ("turn_length: 2 days", "rules: {close_range: 7}", "more than medium_range"),
        ("turn_length: 2 days", "rules: {tables: {fuel: [leak]}}", "needs 6 entries"),
        ("turn_length: 2 days", "font: ../font.ttf", "outside the campaign"),
        ("turn_length: 2 days", "font: " + "f" * 300, "no font file"),
        ("turn_length: 2 days", "players: {pia: [pip], quinn: [Pip]}", "already a name of pia"),
        ("turn_length: 2 days", "vehicles: {Cart: {crew: 2}}", "needs speed_kmh and range_km"),
        ("turn_length: 2 days", "vehicles: {Cart: {like: Crusadr}}", 'Did you mean "Crusader"?'),
        ("Comice: {at: A6", "Comise: {at: A6", 'Did you mean "Comice"?'),
        ("at: A6", "at: G6", "off the map, which runs from A1 to F6"),
        ("at: A6", "at: the ridge", "is 3 tiles"),
        ("at: A6", "at: the prass", 'Did you mean "the press"?'),
        ("at: A6", "at: D3", "cannot stand on D3 (building)"),
        ("at: F1", "at: A1", "Meech and Vranja are both on A1"),
        ("facing: NE", "facing: up", "N, NE, E, SE, S, SW, W, NW"),
        ("facing: NE", "facing: NE, flag: maybe", "yes or no"),
        ("    ...#..", "    ...#.", "Row 3 has 5 tiles, and the others have 6"),
        ("    ....~.", "    ....?.", '"?" at E5'),
        ("{F3: 1}", "{F30: 1}", "off the map"),
        ("name: Windfall", "victory: hold", "needs the ground"),
        ("name: Windfall", "victory: {turn_limit: 1000}", "limit of 999"),
        ("name: Windfall", "teams: [Pear, Quinze]", 'Did you mean "Quince"?'),
        ("name: Windfall", "deadline: whenever", "whenever"),
    ],
)
def test_one_slip_is_one_fault_on_its_line(tmp_path, clean, typed, words):
    file, text = ("campaign.yaml", CAMPAIGN) if clean in CAMPAIGN else (MATCH_FILE, MATCH)
    (found,) = faults(tmp_path, **{"campaign" if text is CAMPAIGN else "match": swapped(text, clean, typed)})
    assert found.startswith(f"{file}:{line_of(text, clean)}: ")
    assert words in found


def test_all_faults_in_all_files_come_at_once(tmp_path):
    campaign = CAMPAIGN.replace("Hetzer", "Hezter").replace("gunnery: 6", "gunery: six")
    match = MATCH.replace("A6", "A60").replace("SW", "WSW")
    found = problems(tmp_path, campaign, match, spare="size: big\n")
    assert [(problem.file, problem.line) for problem in found] == [
        ("campaign.yaml", 12),
        ("campaign.yaml", 12),
        ("campaign.yaml", 13),
        ("maps/spare.yaml", 1),
        (MATCH_FILE, 14),
        (MATCH_FILE, 17),
    ]


def test_a_team_without_a_player(tmp_path):
    assert "Nobody commands Vranja" in faults(tmp_path, swapped(CAMPAIGN, "    player: quinn\n", ""))[0]


def test_each_team_needs_exactly_one_flag(tmp_path):
    match = MATCH.replace("facing: S", "flag: yes, facing: S") + "victory: flag\n"
    assert [found.split(": ")[1].split(".")[0] for found in faults(tmp_path, match=match)] == [
        "Quince has 2 flag tanks",
        "Pear has no flag tank",
    ]


def test_notes_stop_nothing(tmp_path):
    campaign = swapped(CAMPAIGN, "[Umpire]", "[pia]") + "players: {quin: [Q]}\n"
    found = problems(tmp_path, campaign, swapped(MATCH, "  Bosc: {at: C6, facing: NE}\n", ""))
    assert not any(problem.blocking for problem in found)
    for problem, words in zip(
        found, ["never orders", 'Did you mean "quinn"', "not in this match: Bosc"], strict=True
    ):
        assert words in problem.message


def test_a_callsign_that_is_also_a_tile(tmp_path):
    (found,) = problems(tmp_path, CAMPAIGN.replace("Bosc", "B-2"), MATCH.replace("Bosc", "B-2"))
    assert "B-2 is also a place" in found.message


def test_a_unit_that_has_left_the_roster_is_no_fault_in_a_started_match(tmp_path):
    campaign = swapped(CAMPAIGN, "Bosc", "Anjou")
    assert faults(tmp_path, campaign)
    (tmp_path / "matches/one/turns").mkdir()
    assert not faults(tmp_path, campaign)
    assert faults(tmp_path, campaign, MATCH + "victory: [")


def test_a_fault_in_the_roster_does_not_stop_a_turn(tmp_path):
    settings = load_settings(
        write(tmp_path, swapped(CAMPAIGN, "Hetzer", "Hezter") + "players: {pia: Pia P}\n")
    )
    assert (settings.turn_length.days, settings.aliases) == (2, {"Pia P": "pia"})
