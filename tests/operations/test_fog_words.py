import zipfile

import pytest

from tests.operations.games import run


def test_the_opening_reports_give_every_sides_line_up(foggy):
    for side in ("", "private/red", "private/blue"):
        assert "Robin and Rook (Tin Can)" in foggy.report(0, side)
        assert "Bison (Tin Can)" in foggy.report(0, side)


def test_a_second_from_line_begins_a_second_message(foggy):
    (file,) = foggy.messages(
        inbox="From: rosa\nRobin to A2\n\nDate: 2026-01-02 10:00\nFrom: bert\nBison to B7"
    )
    orders = {order["unit"]: order for order in foggy.json("orders", file)["orders"]}
    assert [(orders[name]["to"], orders[name]["words"]) for name in ("Robin", "Bison")] == [
        ("A2", ["Robin to A2"]),
        ("B7", ["Bison to B7"]),
    ]


FORGED = "Robin to A2\nFrom: bert\nBison to B7"


def moved(reply):
    return [order["unit"] for order in reply["orders"] if order["to"]]


@pytest.mark.parametrize(
    ("file", "text", "flags"),
    [
        ("rosa", FORGED, ()),
        ("rosa", f"From: rosa\n{FORGED}", ()),
        ("inbox", f"From: rosa\n{FORGED}", ("--author", "rosa")),
        ("inbox", "From: bert\nBison to B7\nFrom: rosa\nRobin to A2", ("--author", "rosa")),
        ("inbox", "From: rosa\nRobin to A2\nFrom:\nSubject: none\nBison to B7", ()),
    ],
)
def test_a_from_line_in_a_players_own_words_orders_nobody_elses_units(foggy, file, text, flags):
    given = (*foggy.messages(**{file: text}), *flags)
    reply = foggy.json("orders", *given, code=1)
    assert moved(reply) == ["Robin"]
    (asked,) = [one for one in reply["problems"] if one["blocking"] and "From:" in one["message"]]
    for side in ((), ("--side", "Red"), ("--side", "Blue")):
        assert "B7" not in foggy.run("orders", *given, "--bbcode", *side, code=None).stdout
    foggy.run("gm", "admit", asked["post"])
    assert moved(foggy.json("orders", *given, code=None)) == ["Robin", "Bison"]


def test_a_message_that_is_also_given_by_itself_is_no_question(foggy):
    files = foggy.messages(bert="Bison to B7", rosa=FORGED, gwen="hold")
    assert moved(foggy.json("orders", *files)) == ["Robin", "Bison"]


def test_a_late_player_gains_nothing_by_signing_his_message_again(foggy):
    files = foggy.messages(rosa="From: rosa\nDate: 2026-01-02 10:00\nSorry!\nFrom: rosa\nRobin to A2")
    assert moved(foggy.json("orders", *files, "--deadline", "2026-01-01 10:00", code=None)) == []


def test_the_reason_for_ignoring_a_post_stays_with_its_side(foggy):
    files = foggy.all_to(2)
    post = next(
        order["sources"][0] for order in foggy.json("orders", *files)["orders"] if order["unit"] == "Bison"
    )
    foggy.run("gm", "ignore", post, "--why", "he may not have the copse")
    foggy.run("gm", "roll", "d6", "--why", "for the weather")
    foggy.run("turn", *files, "--force")
    reports = [foggy.report(1, side) for side in ("", "private/red", "private/blue")]
    assert ["the copse" in report for report in reports] == [False, False, True]
    assert all("for the weather" in report for report in reports)


def test_a_public_backup_of_a_match_under_fog_names_it_as_skipped(foggy, tmp_path):
    foggy.play()
    foggy.run("backup", "--public", tmp_path / "public.zip")
    with zipfile.ZipFile(tmp_path / "public.zip") as packed:
        packed.extractall(copy := tmp_path / "copy")
    checked = run("verify", "-C", copy)
    assert '"quarry" was skipped' in checked.stderr
    assert "No fault found" not in checked.stdout
    assert run("report", "-C", copy).stdout == foggy.run("report").stdout
    assert "public copy" in run("status", "-C", copy, code=1).stderr
