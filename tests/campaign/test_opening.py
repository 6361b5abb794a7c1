import pytest

from tankery.campaign.check import check_files
from tankery.campaign.load import load_campaign
from tankery.records import grid
from tankery.text.names import fold
from tests.campaign.folders import CAMPAIGN, MATCH, faults, opened, swapped, write

FIELD = "size: 8x8\nzones: {south: A7-H8, north: A1-H2}\n"


def people(root, campaign):
    teams = load_campaign(write(root, campaign)).teams
    return {
        p.id: p for team in teams for p in (*team.reserves, *(p for unit in team.units for p in unit.crew))
    }


def test_the_opening_state(tmp_path):
    state = opened(tmp_path)
    assert [(u.name, u.team, u.player, u.at, u.facing, u.fuel, len(u.crew)) for u in state.units] == [
        ("Comice", "Pear", "pia", "A6", "N", 21, 5),
        ("Bosc", "Pear", "Zoë", "C6", "NE", 17, 4),
        ("Vranja", "Quince", "quinn", "A1", "S", 30, 5),
        ("Meech", "Quince", "quinn", "F1", "SW", 16, 6),
    ]
    assert state.units[0].rounds == {"APCR": 3, "HEAT": 3}
    assert state.map.places == {"the press": ("D3",), "the ridge": ("F2", "F3", "F4")}
    assert (state.name, state.turn, state.deploying) == ("Windfall", 0, ())


def test_default_crew_have_four_in_their_trade_and_two_in_the_rest(tmp_path):
    crew = opened(tmp_path).units[0].crew
    assert [(p.post, p.driving, p.gunnery, p.engineering, p.medicine) for p in crew] == [
        ("commander", 2, 2, 4, 2),
        ("gunner", 2, 6, 2, 2),
        ("driver", 4, 2, 2, 2),
        ("loader", 2, 2, 2, 4),
        ("radio operator", 2, 2, 2, 2),
    ]
    assert crew[1].name == "Wren"


def test_crew_without_posts_fill_the_free_seats_and_any_title_takes_a_spare_one(tmp_path):
    campaign = swapped(
        CAMPAIGN,
        "gunnery: 6}\n",
        "gunnery: 6}\n          - Lark\n          - Jay\n          - {name: Tit, post: Cook}\n",
    )
    seats = {p.post: p.name for p in opened(tmp_path, campaign).units[0].crew}
    assert (seats["commander"], seats["driver"], seats["cook"], len(seats)) == ("Lark", "Jay", "Tit", 5)


def test_too_many_crew(tmp_path):
    (found,) = faults(tmp_path, swapped(CAMPAIGN, "player: Zoë", "crew: [A, B, C, D, E]"))
    assert "5 crew are listed, and a Hetzer has 4" in found


def test_people_stay_themselves_as_the_roster_changes(tmp_path):
    before = people(tmp_path, CAMPAIGN)
    changed = CAMPAIGN.replace("post: gunner", "post: driver").replace("T-34/85", "Maus")
    after = people(tmp_path, changed + "  Medlar: {player: bot, units: {Royal: Panther}}\n")
    assert after["pear/wren"].post == "driver"
    assert all(after[key].name == before[key].name for key in before if key != "comice.driver")
    benched = swapped(CAMPAIGN, "- {name: Wren, post: gunner, gunnery: 6}", "[]")
    assert (
        people(tmp_path, swapped(benched, "pia\n", "pia\n    reserves: [Wren]\n"))["pear/wren"].post
        == "reserve"
    )


def test_default_names_differ_from_each_other_and_from_callsigns(tmp_path):
    callsigns = ["Greta", "Otto", "Sigrit", *(f"U{number}" for number in range(300))]
    campaign = (
        f"teams: {{Pear: {{player: pia, units: {{{', '.join(f'{name}: Tiger' for name in callsigns)}}}}}}}"
    )
    names = [fold(person.name) for person in people(tmp_path, campaign).values()]
    assert len(set(names)) == 303 * 5
    assert not {"greta", "otto", "sigrid"} & set(names)


def test_a_match_changes_rules_key_by_key(tmp_path):
    campaign = CAMPAIGN + "rules: {fog: yes, factors: {far: 5, moving: 1}, km_per_turn: 5}\n"
    state = opened(tmp_path, campaign, MATCH + "rules: {factors: {moving: +3}, trade_skill: 5}\n")
    factors = state.rules.factors
    assert (state.rules.fog, factors.close, factors.far, factors.moving) == (True, 1, 5, 3)
    assert (state.units[0].fuel, state.units[0].crew[2].driving) == (42, 5)


def test_own_vehicles(tmp_path):
    vehicles = """vehicles:
  Hetzer: {like: Hetzer, Armor: {front: 9 cm}, gun: {ammo: {ap: 99, HEAT: }}}
  Barrow: {aliases: [cart], speed_kmh: 25 km/h, ps_per_tonne: 9.5, range_km: 99, crew: 1}
"""
    state = opened(tmp_path, swapped(CAMPAIGN, "T-34/85", "cart") + vehicles)
    hetzer, barrow = state.units[1].model, state.units[2]
    assert (hetzer.armour.front, hetzer.armour.side, hetzer.gun.ammo) == (90, 20, {"AP": 99, "APCR": 120})
    assert (barrow.model.rating(state.rules), barrow.model.mobility, barrow.fuel) == (3, 35, 9)
    assert [(person.driving, person.gunnery) for person in barrow.crew] == [(4, 4)]


def test_players_go_by_their_main_name_and_bots_by_theirs(tmp_path):
    campaign = CAMPAIGN.replace("quinn", "Bot") + "players:\n  Pia Prime: {aliases: [pia]}\n"
    assert [team.player for team in opened(tmp_path, campaign).teams] == ["Pia Prime", "bot"]


@pytest.mark.parametrize(
    ("match", "rows"),
    [
        ("map: field", {"Pear": "78", "Quince": "12"}),
        ("map: Field\nteams: [Quince, Pear]", {"Pear": "12", "Quince": "78"}),
        ("map: field\nzones: {pear: North, Quince: A4-H4}", {"Pear": "12", "Quince": "4"}),
        ("map: {size: 8x8, zones: {Quince: A3-B3, Pear: A5-H5}}", {"Pear": "5", "Quince": "3"}),
    ],
)
def test_deployment_by_post(tmp_path, match, rows):
    state = opened(tmp_path, match=match, field=FIELD)
    assert len(state.deploying) == len({unit.at for unit in state.units}) == 4
    for unit in state.units:
        assert unit.at in state.map.zones[unit.team]
        assert {tile[1] for tile in state.map.zones[unit.team]} == set(rows[unit.team])


def test_some_are_placed_and_some_deploy_by_post(tmp_path):
    state = opened(
        tmp_path,
        match="map: field\nvictory: flag\ndeploy:\n  Comice: {at: D8, flag: on}\n  Bosc: H4\n  Meech:\n",
        field=FIELD,
    )
    assert [(unit.name, unit.facing) for unit in state.units] == [
        ("Comice", "N"),
        ("Bosc", "W"),
        ("Meech", "S"),
    ]
    assert state.deploying == ("Meech",)
    assert grid.xy(state.units[2].at)[1] < 2


@pytest.mark.parametrize(
    ("match", "words"),
    [
        ("map: {size: 8x8}", "has nowhere to start"),
        ("map: field\nzones: {Pear: A1, Quince: south}", "room for 1 of its 2 units"),
        ("map: feild", 'Did you mean "field"?'),
        ("map: field\ndeploy: {Comice: A1}", "at least two teams"),
        ("deploy: {Comice: A1, Meech: A2}", "needs a map"),
    ],
)
def test_matches_that_cannot_open(tmp_path, match, words):
    assert words in faults(tmp_path, match=match, field=FIELD)[0]


@pytest.mark.parametrize(
    ("sample", "match", "units"), [("village", "opener", 8), ("mud-and-thunder", "melee", 6)]
)
def test_the_reference_campaigns_load_as_they_are(shared, sample, match, units):
    _, states, found = check_files(shared / "samples" / sample)
    assert (len(states[match].units), found) == (units, [])
