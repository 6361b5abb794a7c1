"""Prizes, prices and experience, and what players ask for by post."""

import pytest

from tankery.campaign.load import load_campaign
from tankery.operations.league.spending import answer_requests
from tankery.records.posts import Post

PURSE = """\
rules: {traits: {eagle eye: [{roll: shot, add: 1}]}}
purse:
  start: 100
  win: 300
  draw: 120
  knockout: 20
  floor: 80
  champion: 500
  prices: {Cromwell: 200, StuG III: 300, M3 Stuart: 90, Panther: 500}
  experience: {match: 2, win: 3, skill: 4, traits: {eagle eye: 5}}
teams:"""


@pytest.fixture
def rich(league):
    league.edit("campaign.yaml", "teams:", PURSE)
    return league


@pytest.fixture
def won(rich):
    """Ash has 400, and 5 experience in each tank. Birch has 180, and 2."""
    rich.start("m", "--team", "Ash", "--team", "Birch")
    rich.finish("m", "Ash")
    return rich


def roster(league, team="Ash"):
    return league.json("roster", team)["teams"][0]


def sums(account):
    assert account["balance"] == sum(line["sum"] for line in account["lines"])
    return [line["sum"] for line in account["lines"]]


def ask(league, text, author="ann", id="7", **how):
    return answer_requests(league.root, [Post(id, author, text, source="page")], **how)


def test_the_winner_has_the_prize_and_the_loser_the_floor(won):
    ash, birch = roster(won), roster(won, "Birch")
    assert (sums(ash["purse"]), sums(birch["purse"])) == ([100, 300], [100, 80])
    assert (sums(ash["units"][0]["experience"]), sums(birch["units"][0]["experience"])) == ([2, 3], [2])
    assert "Acorn 5, Alder 5" in won.run("match", "summary").stdout


def test_typed_results_knock_outs_and_the_title_pay(rich):
    rich.run("season", "new", "cup", "--format", "single", "--team", "Ash", "--team", "Birch")
    rich.run("season", "result", "F", "--winner", "Ash", "--knockouts", "Ash=1", "--knockouts", "Birch=2")
    assert sums(roster(rich)["purse"]) == [100, 300, 20, 500]
    assert sums(roster(rich, "Birch")["purse"]) == [100, 40, 40]
    rich.run("team", "buy", "Ash", "Aspen", "Panther")
    assert "400 short" in rich.refused("season", "result", "F", "--clear")


def test_a_vehicle_with_no_price_has_one_from_its_figures(rich):
    # Armour of 51 and 38, twice a penetration of 61, and 34 km/h make 245.
    assert "costs 250" in rich.refused("team", "buy", "Ash", "Aspen", "M4 Sherman")


def test_a_sign_up_pays_for_its_tanks_and_a_joiner_brings_as_much_again(rich):
    form = "School: Ash\nTank: Aspen (Cromwell)"
    assert "cost 200" in rich.refused("team", "add", "-", "--author", "eve", text=form)
    rich.run("team", "add", "-", "--author", "eve", text=form.replace("Cromwell", "M3 Stuart"))
    assert sums(roster(rich)["purse"]) == [100, 100, -90]


def test_a_list_is_shown_then_approved_once(won):
    post = "GG\nRaise: Ida gunnery\nSwap: Alder for Panther\nBuy: Aspen (M3 Stuart)\nTrait: Ida eagle eye"
    before = won.files()
    shown = won.run("team", "spend", "-", "--author", "ann", text=post).stdout
    assert won.files() == before
    assert "has 50 in its purse, and this costs 90" in shown and "have 1 experience" in shown
    for _ in range(2):
        won.run("team", "spend", "-", "--author", "ann", "--approve", text=post)
        ash = roster(won)
        assert sums(ash["purse"]) == [100, 300, -350]
        assert [unit["experience"]["balance"] for unit in ash["units"]] == [1, 5]
    assert (ash["units"][0]["crew"][1]["skills"]["gunnery"], ash["units"][1]["vehicle"]) == (6, "Panther")


def test_declining_one_leaves_its_price_for_the_next(won):
    ask(won, "Raise: Ida gunnery\nTrait: Ida, eagle eye", approve=True, decline=[1])
    ida = won.start("next", "--team", "Ash", "--team", "Dale").unit("Acorn").crew[1]
    assert (ida.gunnery, ida.traits) == (5, ("eagle eye",))


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("[b]Raise:[/b] Ida's gunnery, please.", "Ida's gunnery from 5 to 6"),
        ("1. train Wyn in medicine to 4", "Wyn's medicine from 3 to 4"),
        ("I'd like to raise gunnery for Ida", "Ida's gunnery from 5 to 6"),
        ("Skill - Ida gunery +1", "Ida's gunnery from 5 to 6"),
        ("Buy eagle eye for Ida", "Ida gains eagle eye"),
        ("Buy a Cromwell called Aspen", "Aspen bought (Cromwell)"),
        ("Trade Alder in for a Cromwell", "Alder from StuG III to Cromwell"),
        ("Swap: Alder -> [s]Panther[/s] Cromwell", "Alder from StuG III to Cromwell"),
        ("Raise Ida gunnery or driving", "nobody called"),
        ("Raise Ida gunnery if there is enough", "not clear"),
        ("Raise Wyn medicine by 2", "have 5 experience, and this takes 8"),
        ("Buy a Cromwell", "needs a name"),
        ("Buy: Aspen (Cromwell)?", "a question"),
        ("Buy: Bark (Cromwell)", "another name"),
        ("Raise: Dot driving", "is a reserve"),
    ],
)
def test_a_request_is_read_whole_or_refused(won, words, outcome):
    [answer] = ask(won, words).answers
    assert outcome in answer.outcome


def test_other_talk_of_buying_is_shown_and_a_quote_is_not(won):
    text = "[quote]Buy: Aspen (Cromwell)[/quote]\nMaybe we should sell Alder."
    found = won.json("team", "spend", "-", "--author", "ann", text=text)
    assert found["requests"] == []
    assert [one["words"] for one in found["problems"]] == ["Maybe we should sell Alder."]


def test_experience_is_spent_only_by_the_crews_own_player(won):
    won.run("team", "add", "-", "--author", "eve", text="School: Ash\nTank: Aspen (M3 Stuart)")
    refusals = [one.refusal for one in ask(won, "Raise Ida gunnery\nRaise my gunner gunnery", "eve").answers]
    assert "are ann's" in refusals[0] and "Aspen's crew have 0 experience" in refusals[1]
    assert "plays for no team" in ask(won, "Raise Ida gunnery", "zed").answers[0].refusal


def test_requests_draw_on_the_allowance_where_there_is_no_purse(league):
    league.start("m", "--team", "Ash", "--team", "Birch")
    league.finish("m", "Birch")
    found = ask(league, "Raise Wyn medicine by 2\nRaise Ida gunnery\nSwap Alder for Cromwell", approve=True)
    assert [bool(one.change) for one in found.answers] == [True, False, True]
    assert "Ash has spent 2 skill points and 1 vehicle swap" in league.run("undo").stderr


def test_undo_takes_back_what_a_match_paid_or_says_what_is_in_the_way(won):
    ask(won, "Buy: Aspen (M3 Stuart)\nTrait: Ida, eagle eye\nSwap: Alder for Cromwell", approve=True)
    said = won.refused("undo")
    assert "40 short" in said and "team refund Ash 3`" in said and "team refund Ash 2`" in said
    won.run("team", "refund", "Ash", "2", "3")
    won.run("undo")
    ash = load_campaign(won.root).team("Ash")
    assert (ash.units[0].crew[1].traits, ash.units[1].model.name) == ((), "StuG III")
    assert (sums(roster(won)["purse"]), roster(won)["units"][0]["experience"]["balance"]) == ([100, -90], 0)


def test_a_purchase_that_was_built_on_is_refunded_last(won):
    ask(won, "Buy: Aspen (M3 Stuart)\nSwap: Aspen for Cromwell", approve=True)
    assert "built on" in won.refused("team", "refund", "Ash", "1")
    won.run("team", "refund", "Ash", "1", "2")
    assert (len(roster(won)["units"]), roster(won)["purse"]["balance"]) == (2, 400)


def test_the_shop_post_has_prices_traits_and_funds(won):
    post = won.run("team", "shop").stdout
    assert all(words in post for words in ("400 in the purse", "eagle eye", "Acorn 5", "Buy: "))


def test_the_archive_shows_the_motto_the_notes_and_every_sum(rich, tmp_path):
    form = "School: Ash\nMotto: <b>Rise</b>\nTank: Aspen (M3 Stuart)\nCrew notes: All cousins."
    rich.run("team", "add", "-", "--author", "eve", text=form)
    rich.run("archive", tmp_path / "site")
    team, tank = (
        (tmp_path / "site" / page).read_text("utf-8") for page in ("teams/ash.html", "tanks/aspen.html")
    )
    assert all(words in team for words in ("&lt;b&gt;Rise", "+100", "-90", ">110<", "played by eve"))
    assert "All cousins." in tank
