import json
import shutil
from collections import Counter
from urllib.parse import urlsplit

import pytest

from tankery.archive.folder import MANIFEST
from tankery.archive.markup import as_html
from tankery.archive.press import page_of
from tankery.campaign.bundled import bundled
from tests.archive.league import ODD_GUNNER, ODD_TANK, ODD_TEAM, League, Page
from tests.operations.games import Topic, run

TURN = "matches/quarry/turn-{}.html"


def assert_sound(site):
    """Whatever a page names is there, nothing is fetched from afar, and no page is an orphan."""
    pages = {path.resolve(): Page(path.resolve()) for path in site.rglob("*.html")}
    linked = set()
    for page in pages.values():
        assert [address for address in page.fetches if urlsplit(address).scheme or address[0] == "/"] == []
        for address in page.fetches + page.links:
            parts, target = urlsplit(address), page.target(address)
            if parts.scheme:
                assert parts.scheme in ("http", "https")
                continue
            assert target.is_file(), f"{page.path} names {address}"
            assert not parts.fragment or parts.fragment in pages[target].ids
            linked.add(target)
    assert set(pages) <= linked


def test_every_link_leads_somewhere(played):
    assert_sound(played.site)
    kinds = Counter(name.split("/")[0] for name in played.published() if name.endswith(".html"))
    assert (kinds["teams"], kinds["tanks"], kinds["crew"], kinds["seasons"]) == (2, 3, 15, 1)


def test_a_campaign_with_no_match_started_has_a_site(tmp_path):
    run("new", tmp_path / "cup", "--example", "cup")
    run("archive", tmp_path / "site", "-C", tmp_path / "cup")
    assert_sound(tmp_path / "site")
    assert "Semi-finals" in Page(tmp_path / "site/seasons/cup.html").text


def test_orders_link_to_their_posts_and_the_saved_page_stays_out(league, tmp_path):
    topic, address = Topic(tmp_path), "https://forum.example/index.php?topic=4.msg100#msg100"
    topic.post("rosa", "Robin: move to B2")
    topic.post("bert", "Bison: move to B5")
    subject = f'<div class="keyinfo"><h5 id="subject_100"><a href="{address}">Re: The fen</a></h5>'
    topic.posts[0] = topic.posts[0].replace('<div class="keyinfo">', subject) + "<p>IP 192.0.2.7</p>"
    saved = topic.save()
    league.run("turn", saved, "--force")
    league.build()
    assert address in league.page(TURN.format(1)).links
    assert not any(saved.name in text or "192.0.2.7" in text for text in league.published().values())


def test_awkward_names_stay_text(played):
    team = played.page(page_of("teams", ODD_TEAM))
    assert all(name in team.text for name in (ODD_TEAM, ODD_TANK, ODD_GUNNER, "Fen <League>"))
    for name, text in played.published().items():
        if name.endswith((".html", ".svg")):
            assert not any(markup in text for markup in ("<script>alert", "<img src=x", "<i>Noir", "<u>")), (
                name
            )


def test_a_turn_has_its_story_rulings_correction_and_rolls(played):
    first, second = played.page(TURN.format(1)), played.page(TURN.format(2))
    assert "Dawn <u>breaks</u>. (picture) Look" in first.text
    assert all(words in second.text for words in ("a misread post", "Order set by the GM", "as meant"))
    shot = next(event for event in played.record(2)["events"] if event["type"] == "shot")
    assert f"die {shot['die']} + gunnery {shot['skill']}" in second.text
    assert {"turn-1.html", "turn-3.html"} <= set(second.links)


@pytest.mark.parametrize(
    ("bbcode", "html"),
    [
        ("[b]a [i]b[/b]", "<strong>a <em>b</em></strong><em></em>"),
        ('[url=https://a.example/?x="y]z[/url]', "z"),
        ("[url]https://a.example/?a&b[/url]", '<a href="https://a.example/?a&amp;b" rel="noreferrer">'),
        ("[color=red]<b>[/color]", "&lt;b&gt;"),
    ],
)
def test_a_story_keeps_only_safe_markup(bbcode, html):
    assert as_html(bbcode).startswith(html)


def test_the_dice_page_counts_every_roll_that_stands(played):
    rolls = [
        roll for turn in (1, 2, 3) for roll in played.record(turn)["dice"]["rolls"] if roll["sides"] == 6
    ]
    faces = Counter(roll["value"] for roll in rolls)
    assert " ".join(f"{face} {faces[face]}" for face in range(1, 7)) in played.page("dice.html").text


def test_house_rules_are_marked(played):
    assert '<span class="house" title="Usually 2">3</span>' in played.published()["rules.html"]


def test_the_next_secret_is_not_published(played):
    secrets = [file.read_text("utf-8") for file in (played.root / ".secrets").rglob("*") if file.is_file()]
    revealed = [played.record(turn)["dice"]["secret"] for turn in (1, 2, 3)]
    (unrevealed,) = (s.strip() for s in secrets if len(s.strip()) == 64 and s.strip() not in revealed)
    assert not any(unrevealed in text for text in played.published().values())


def without_manifest(files):
    return {name: text for name, text in files.items() if name != MANIFEST}


def test_a_rebuilt_site_equals_a_fresh_one_after_turns_an_undo_and_a_lost_page(league, tmp_path):
    def check():
        league.build()
        shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
        league.build(tmp_path / "fresh")
        assert without_manifest(league.published()) == without_manifest(league.published(tmp_path / "fresh"))

    league.turn()
    league.build()
    league.turn("Robin: move to B2", "Bison: move to B5")
    check()
    league.run("undo")
    check()
    assert not (league.site / TURN.format(2)).exists()
    (league.site / TURN.format(0)).unlink()
    check()
    shutil.rmtree(league.match)
    check()
    assert not (league.site / "matches/quarry").exists()


def test_only_new_turns_are_made_again(league):
    league.turn()
    league.build()
    assert league.build()["changed"] == 0
    (league.site / TURN.format(0)).write_text("kept", "utf-8")
    league.turn("Robin: move to B2", "Bison: move to B5")
    league.build()
    assert league.published()[TURN.format(0)] == "kept"
    assert "turn-2.html" in league.page(TURN.format(1)).links


def test_a_campaign_may_override_a_template_and_the_rest_still_work(league):
    league.turn()
    league.run("season", "new", "spring", "--format", "single")
    league.build()
    override = league.root / "templates/archive/base.html"
    override.parent.mkdir(parents=True)
    built_in = (bundled("templates") / "archive/base.html").read_text("utf-8")
    override.write_text(built_in.replace("<footer>", "<footer>Up the Fens!"), "utf-8")
    league.build()
    assert all("Up the Fens!" in text for name, text in league.published().items() if name.endswith(".html"))


def test_an_override_cannot_multiply_a_record_into_a_vast_text(league):
    override = league.root / "templates/archive/match.html"
    override.parent.mkdir(parents=True)
    override.write_text("{% set many = [board] * 100000 %}{{ many|length }}", "utf-8")
    assert "templates/archive/match.html" in league.run("archive", league.site, code=1).stderr


@pytest.mark.parametrize("out", ["letters", "letters/to-mum.txt", "league", "league/matches/new"])
def test_it_writes_nowhere_that_it_did_not_make(league, tmp_path, out):
    (tmp_path / "letters").mkdir()
    (tmp_path / "letters/to-mum.txt").write_text("Dear Mum", "utf-8")
    before = league.published(tmp_path)
    assert "Name a new or empty folder" in league.run("archive", tmp_path / out, code=1).stderr
    assert league.published(tmp_path) == before


def test_other_files_in_its_own_folder_stay_whatever_the_manifest_says(league, tmp_path):
    league.build()
    for file in (league.site / "CNAME", tmp_path / "outside.txt"):
        file.write_text("mine", "utf-8")
    listed = {"format": 1, "files": ["../outside.txt", str(tmp_path / "outside.txt")], "matches": [7]}
    (league.site / MANIFEST).write_text(json.dumps(listed), "utf-8")
    league.build()
    assert (league.published()["CNAME"], (tmp_path / "outside.txt").exists()) == ("mine", True)


def test_a_damaged_record_is_named_and_the_site_stays_as_it_was(league):
    league.turn()
    league.build()
    before = league.published()
    league.record_file(0).write_text("{", "utf-8")
    assert "turns/000/record.json" in league.run("archive", league.site, code=1).stderr
    assert league.published() == before


def test_a_tank_that_has_left_the_roster_keeps_its_page(tmp_path):
    league = League(tmp_path / "league")
    league.run("start")
    file = league.root / "campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("Bison", "Buffalo"), "utf-8")
    league.build()
    assert_sound(league.site)
    assert "The fen" in league.page("tanks/bison.html").text
