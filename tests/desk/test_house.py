"""The GM's own rules, stunts and effects, by form."""

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.desk.house import KINDS
from tests.desk.desks import MATCH, Visitor
from tests.operations.games import CAMPAIGN, Game, run


def form(key, name="", match=""):
    return f"rules/entry?key={key}&name={name}&match={match}"


def test_rules_are_added_changed_turned_off_and_removed(tmp_path):
    game = Game(tmp_path, CAMPAIGN + "rules:\n  preset: sport  # for now\n")
    gm = Visitor(game.root)
    cover = {
        "modifier/0/roll": "difficulty",
        "modifier/0/add": "+1",
        "modifier/0/when/0/test": "target.ground",
    }
    refused = gm.submit(
        form("modifiers"), "Save", name="reeds", **cover, **{"modifier/0/when/0/value": "bgo"}
    )
    assert refused["problems"] == ['There is no ground "bgo". Did you mean "bog"?']
    gm.again(name="reeds", **cover, **{"modifier/0/when/0/value": "bog, shallows"})
    gm.submit(form("modifiers", "reeds"), "Save", **{"modifier/0/add": "3"})
    gm.look("rules/")
    gm.send("drop", "rules/", key="actions", name="smoke")
    rules = load_campaign(game.root).rules
    reeds = rules.modifiers[-1]
    assert (reeds.name, reeds.add, reeds.when.target.ground) == ("reeds", 3, ("bog", "shallows"))
    assert "smoke" not in rules.actions
    gm.submit("rules/", "Turn on smoke")
    gm.submit("rules/", "Remove reeds")
    assert "# for now" in (game.root / "campaign.yaml").read_text("utf-8")
    rules = load_campaign(game.root).rules
    assert "smoke" in rules.actions
    assert "reeds" not in [modifier.name for modifier in rules.modifiers]


def test_saving_an_entry_as_the_form_shows_it_changes_nothing(tmp_path):
    run("new", tmp_path / "club", "--example", "squalls")
    gm = Visitor(tmp_path / "club")

    def opening():
        return opening_state(load_campaign(gm.desk.root), "beacon")

    before = opening()
    entries = [
        ("match events", "the mire"),
        ("match events", "event 2"),
        ("weather", "rain"),
        ("statuses", "stuck"),
    ]
    for key, name in [*entries, ("actions", "smoke")]:
        assert gm.submit(form(key, name, "beacon"), "Save")["said"][0] == "Saved."
    assert opening() == before
    assert all(gm.get(form(key, match="beacon")).status_code == 200 for key in KINDS)


def test_a_secret_event_is_added_to_a_match_in_play(game, gm):
    fields = {"when/0/test": "unit.enters", "when/0/value": "A2", "do/0/verb": "remove", "secret": "on"}
    assert "next report" in gm.submit(form("match events", match="quarry"), "Save", **fields)["said"][0]
    assert [unit["name"] for unit in game.play(2)["units"] if unit["out"]] == ["Robin"]


def test_a_stunt_and_an_effect_are_given_and_one_is_withdrawn(game, gm):
    test = {
        "answer": "test",
        "unit": "Robin",
        "request": "leap",
        "difficulty": "-9",
        "do-says": "Up it goes.",
    }
    assert gm.submit(MATCH, "Give this answer", **test, **{"do/0/verb": "move"})["problems"]
    gm.again(**test, **{"do/0/verb": "move", "do/0/to": "D4", "fail/0/verb": "remove"})
    gm.submit(MATCH, "Make it happen", **{"do/0/verb": "remove", "do/0/who": "Gecko, Bison"})
    assert len(gm.texts(".made li")) == 2
    gm.send("withdraw", number=2)
    game.play(2)
    assert game.tiles()["Robin"] == "D4"
    assert "Up it goes." in game.report(1)
    assert game.json("status")["result"] is None


def test_a_person_is_given_a_trait(tmp_path):
    gm = Visitor(Game(tmp_path, CAMPAIGN + "rules: {preset: sport}\n").root)
    assert (
        "Did you mean"
        in gm.submit("team?team=Red", "Save Robin", **{"crew/1/traits": "eagle ey"})["problems"][0]
    )
    gm.again(**{"crew/1/traits": "eagle eye"})
    gunner = load_campaign(gm.desk.root).teams[0].units[0].crew[1]
    assert (gunner.post, gunner.traits) == ("gunner", ("eagle eye",))


def test_a_request_is_answered_beside_it(game, gm):
    gm.drop(
        *game.messages(rosa="Robin: move to A2. Robin tries to lasso the gate.", bert="hold", gwen="hold")
    )
    assert "lasso the gate" in gm.texts("#orders .question:has(.stunt) blockquote")[0]
    gm.submit(MATCH, "Give this answer", answer="allow", **{"do-says": "The gate flies open."})
    assert not gm.texts("#orders .stunt")
    gm.send("resolve")
    assert "The gate flies open." in game.report(1)
