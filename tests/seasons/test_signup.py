import re

import pytest

from tankery.campaign.load import load_campaign
from tankery.operations.league.teams import add_teams
from tankery.records.posts import Post
from tankery.records.problems import InputError
from tests.forums import pages
from tests.seasons.league import CAMPAIGN

FORM = """\
Count us in!
School: Elm Park
Tank name: Ember
Vehicle: cromwell
Commander: Jo
Gunner: Kit (gunnery 5, medicine 1)
Driver:

Tank name: Elder
Vehicle: M3 Stuart
Reserves: Lou (driving 3, gunnery 1), Max
"""


def add(league, form, *flags):
    return league.run("team", "add", "-", "--author", "eve", *flags, text=form)


def elm(league):
    return load_campaign(league.root).team("Elm Park")


def test_a_filled_in_form_becomes_a_team_and_the_rest_of_the_file_stays(league):
    add(league, FORM)
    team = elm(league)
    jo, kit = team.units[0].crew[:2]
    assert [(unit.name, unit.model.name) for unit in team.units] == [
        ("Ember", "Cromwell"),
        ("Elder", "M3 Stuart"),
    ]
    assert (team.player, jo.name, kit.name, kit.gunnery, kit.medicine) == ("eve", "Jo", "Kit", 5, 1)
    assert [(one.name, one.driving) for one in team.reserves] == [("Lou", 3), ("Max", 2)]
    assert league.read("campaign.yaml").startswith(CAMPAIGN)


@pytest.mark.parametrize(
    "typed",
    [
        re.sub(r"(?m)^(\w[\w ]*):", r"[b]\1:[/b]", FORM),
        re.sub(r"(?m)^(\w[\w ]*):", lambda label: f"- {label[1].upper()} :", FORM),
        f"[code]{FORM}[/code]".replace("\n", "\r\n"),
        FORM.replace("cromwell", "[s]Maus[/s] cromwell").replace("Commander", "Comander"),
        FORM.replace("Tank name: Ember\nVehicle: cromwell", "Vehicle 1: cromwell\nTank 1: Ember"),
        f"[quote=Zed]School: Other\nTank name: Z\nVehicle: Maus[/quote]\n{FORM}Tank name:\nVehicle: ___\n",
    ],
)
def test_a_form_reads_the_same_however_it_is_typed(league, typed):
    add(league, FORM)
    plain = league.read("campaign.yaml")
    league.write("campaign.yaml", CAMPAIGN)
    add(league, typed)
    assert league.read("campaign.yaml") == plain


def test_the_printed_form_can_be_filled_in(league):
    blank = league.run("team", "form", "--tanks", "1").stdout
    assert "no filled-in" in league.refused("team", "add", "-", text=blank)
    for label, answer in {"School:": "Elm Park", "Tank name:": "Ember", "Vehicle:": "KV-2"}.items():
        blank = blank.replace(label, f"{label} {answer}")
    add(league, blank)
    assert [unit.model.name for unit in elm(league).units] == ["KV-2"]


def test_rolled_skills_are_shown_with_their_dice(league):
    said = add(league, FORM, "--roll").stderr
    kit = elm(league).units[0].crew[1]
    assert (
        f"gunnery {kit.gunnery} (d3: {kit.gunnery - 2})"
        in said.split("Kit (Ember): driving")[1].splitlines()[0]
    )
    assert said.count("d3:") == 4 * (5 + 4 + 2)


def test_a_thread_can_be_read_again_and_a_second_form_corrects_the_first(league):
    posts = [
        Post("1", "Umpire", "School: Example High\nTank name: Sample\nVehicle: Maus", source="page"),
        Post("2", "eve", FORM.replace("cromwell", "Zeppelin"), source="page"),
        Post("3", "eve", FORM, source="page"),
        Post("4", "fay", "Good luck, everyone.", source="page"),
    ]
    assert [team.name for team in add_teams(league.root, posts)[0]] == ["Elm Park"]
    added, [note] = add_teams(league.root, posts[:3])
    assert (added, note.post, note.blocking) == ([], "3", False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("School: Elm Park", "", "names no school"),
        ("Ember", "Acorn", "Acorn"),
        ("Elder", "Ember", "Two tanks"),
        ("cromwell", "Cromwel", 'Did you mean "Cromwell"'),
        ("Vehicle: M3 Stuart", "", 'Elder needs a line "Vehicle:"'),
        (", medicine 1", "", "1 more in skills"),
        ("gunnery 5, medicine 1", "gunnery 7, medicine 0, driving 1", "max_skill"),
        ("gunnery 5", "gunery 5", 'Did you mean "gunnery"'),
    ],
)
def test_a_faulty_form_adds_nobody(league, old, new, message):
    assert message in league.refused("team", "add", "-", "--author", "eve", text=FORM.replace(old, new))


@pytest.mark.parametrize(
    ("page", "quote", "code"),
    [
        (
            pages.smf_20,
            pages.smf_quote,
            '<div class="codeheader">Code: <a>[Select]</a></div><code class="bbc_code">{}</code>',
        ),
        (
            pages.phpbb,
            pages.phpbb_quote,
            '<div class="codebox"><p>Code: <a>Select all</a></p><pre><code>{}</code></pre></div>',
        ),
        (
            pages.xenforo,
            pages.xenforo_quote,
            '<div class="bbCodeBlock bbCodeBlock--code"><pre><code>{}</code></pre></div>',
        ),
    ],
)
def test_forms_are_read_from_a_saved_page(league, tmp_path, page, quote, code):
    def form(school, tank, vehicle):
        return f"<b>School:</b> {school}<br><b>Tank name</b>:&nbsp;{tank}<br>Vehicle: {vehicle}<br>"

    posts = [
        ("Umpire", "Sign up here." + code.format("School:<br>Tank name:<br>Vehicle:")),
        ("eve", form("Elm &amp; Oak", "Ember", "Cromwell")),
        (
            "fay",
            quote(form("Elm &amp; Oak", "Ember", "Cromwell")) + code.format(form("Fir Lane", "Fern", "KV-2")),
        ),
        ("gil", "Good luck, all!"),
        ("eve", "Second thoughts.<br>" + form("Elm &amp; Oak", "Ember", "<del>Cromwell</del> M3 Stuart")),
    ]
    saved = page(*(pages.Reply(n, *post, signature="Team: Old Boys") for n, post in enumerate(posts)))
    (tmp_path / "page1.html").write_text(saved, "utf-8")
    league.run("team", "add", tmp_path / "page1.html")
    added = league.json("roster")["teams"][4:]
    assert [(one["team"], one["player"], one["units"][0]["vehicle"]) for one in added] == [
        ("Elm & Oak", "eve", "M3 Stuart"),
        ("Fir Lane", "fay", "KV-2"),
    ]


@pytest.mark.parametrize(
    "tank",
    [
        "Tank 1: Ember (Cromwell)",
        "Tank - Ember - cromwell",
        "Tank 1: Cromwell (Ember)",
        "Unit: Ember, Cromwell",
    ],
)
def test_a_form_with_dashes_and_a_tank_to_a_line_is_read(league, tank):
    said = add(league, f"Right then - here we go\nSchool - Elm Park\n{tank}\nTank 2: Elder (T-34/85)").stderr
    assert [(unit.name, unit.model.name) for unit in elm(league).units] == [
        ("Ember", "Cromwell"),
        ("Elder", "T-34/85"),
    ]
    assert "Right then" not in said


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Lou and Max", ["Lou", "Max"]),
        ("Lou (driving 3, gunnery 1), Sandy & Max", ["Lou", "Sandy", "Max"]),
        ("none lol", []),
        ("N/A", []),
        ("Nona", ["Nona"]),
    ],
)
def test_reserves_are_the_people_named(league, written, names):
    add(league, f"School: Elm Park\nTank: Ember (Cromwell)\nDriver: tbd\nReserves: {written}")
    assert [one.name for one in elm(league).reserves] == names
    assert "tbd" not in league.read("campaign.yaml")


def test_posts_that_may_have_been_sign_ups_are_listed(league):
    posts = [
        Post("1", "eve", FORM, source="page"),
        Post("2", "fay", "We are Fir Lane, and bring a KV-2.", source="page"),
        Post("3", "eve", "Good luck!", source="page"),
        Post("4", "eve", "Driver: Moss", source="page"),
    ]
    assert [one.post for one in add_teams(league.root, posts)[1]] == ["2", "4"]


def test_a_faulty_form_says_how_to_go_on(league):
    posts = [
        Post("1", "eve", FORM.replace(", medicine 1", ""), source="page"),
        Post("2", "eve", "Fine, Kit has medicine 1.", source="page"),
    ]
    with pytest.raises(InputError, match=r"(?s)post 2 by eve: No sign-up.*whole form.*--ignore 1"):
        add_teams(league.root, posts)
