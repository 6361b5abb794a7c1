import hashlib
import hmac
import html
import json
import quopri
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tankery.operations.audit import records as verify
from tankery.records.base import as_stored
from tests.operations.games import run


@pytest.fixture
def played(game):
    game.play(2)
    game.run("gm", "roll", "2d1000")
    game.play(3, "--salt", "Lotto [3] 11 & é")
    return game


def test_the_dice_are_as_the_manual_says(game):
    promised = game.record(0)["dice"]["next_commitment"]
    dice = game.play()["dice"]
    secret = bytes.fromhex(dice["secret"])
    assert len(secret) == 32
    assert hashlib.sha256(secret).hexdigest() == promised == dice["commitment"]
    posts = sorted([post["id"], post["author"], post["text"]] for post in game.record(1)["posts"])
    assert len(posts) == 3
    assert hashlib.sha256(json.dumps(posts, separators=(",", ":")).encode()).hexdigest() == dice["salt"]
    assert dice["rolls"]
    for roll in dice["rolls"]:
        digest = hmac.digest(secret, f"{dice['salt']}:{roll['key']}".encode(), "sha256")
        assert roll["value"] == 1 + int.from_bytes(digest, "big") % roll["sides"]


def test_the_next_secret_is_nowhere_but_among_the_secrets(played):
    promised = played.record(2)["dice"]["next_commitment"]
    secret = (played.root / ".secrets" / promised[:32]).read_bytes().strip()
    assert [name for name, data in played.snapshot().items() if secret in data] == [
        f".secrets/{promised[:32]}"
    ]
    if sys.platform != "win32":
        assert (played.root / ".secrets").stat().st_mode & 0o077 == 0


def flip(text):
    return ("1" if text[0] == "0" else "0") + text[1:]


TAMPERINGS = {
    "the roll": lambda r: r["dice"]["rolls"][0].update(value=r["dice"]["rolls"][0]["value"] % 6 + 1),
    "the secret does not match": lambda r: r["dice"].update(secret=flip(r["dice"]["secret"])),
    "committed to": lambda r: r["dice"].update(commitment=flip(r["dice"]["commitment"])),
    "the salt does not follow": lambda r: r["dice"].update(public_value="other"),
    "the posts in the salt": lambda r: r["posts"][0].update(text="hold"),
    "the recorded state": lambda r: r["state"]["units"][0].update(at="H1"),
    "give the recorded state": lambda r: [unit.pop("fuel") for unit in r["state"]["units"]],
    "the recorded events": lambda r: r["events"].pop(),
    "the GM's 2d1000": lambda r: r["rulings"][0].update(after="0"),
    "not in the record": lambda r: r["dice"].update(secret=None),
    "not every edit": lambda r: r.update(edited=r["state"]),
    "may have been changed": lambda r: r.update(story="It never happened."),
}


def test_each_kind_of_tampering_is_found_and_placed(played):
    assert played.json("verify")["replayed"] == 2
    good = played.record_file(2).read_bytes()
    for found, tamper in TAMPERINGS.items():
        record = json.loads(good)
        tamper(record)
        played.record_file(2).write_text(json.dumps(record), "utf-8")
        messages = [problem["message"] for problem in played.json("verify", code=1)["problems"]]
        assert any(found in message and "urn 2" in message for message in messages), found


def test_a_changed_or_missing_turn_breaks_the_chain(played):
    record = played.record(1)
    played.record_file(1).write_text(json.dumps(record, indent=3), "utf-8", newline="\r\n")
    played.run("verify")
    played.record_file(1).write_text(json.dumps(record | {"story": "New."}), "utf-8")
    assert "turns/001/record.json" in played.run("verify", code=1).stderr
    shutil.rmtree(played.record_file(1).parent)
    assert "turns/001/record.json" in played.run("verify", code=1).stderr
    assert "turns/001" in played.run("check", code=1).stderr


def test_a_stored_report_may_be_reworded_but_its_dice_may_not(played):
    file = played.match / "turns/002/report-2.txt"
    good = file.read_text("utf-8")
    file.write_text(f"A grand day out.\n{good}", "utf-8")
    played.run("verify")
    dice = played.record(2)["dice"]
    for old, new in ((" d6 = ", " d6 = 1"), (dice["secret"], flip(dice["secret"]))):
        file.write_text(good.replace(old, new, 1), "utf-8")
        assert "in its report as in its record" in played.run("verify", code=1).stderr


def test_turns_under_other_rules_are_named_and_not_replayed(played, monkeypatch):
    monkeypatch.setattr(verify, "RULES_VERSION", 99)
    reply = played.json("verify")
    assert reply["replayed"] == 0 < reply["rolls"]
    assert [problem["message"][:31] for problem in reply["problems"]] == [
        f"Turn {turn}: the replay was skipped." for turn in (1, 2)
    ]


def test_two_pasted_reports_are_enough(played):
    text = played.report(1) + played.report(2)
    rolls = sum(len(played.record(turn)["dice"]["rolls"]) for turn in (1, 2))
    as_copied = re.sub(r"\[/?\w+[^\]]*\]", "", text).replace("\n", "\r\n    ")
    as_saved = "<div>" + html.escape(as_copied).replace("\r\n", "<br />").replace(" ", "&nbsp;")
    assert "stops short" in run("verify", "-", text=text.rpartition("End of dice")[0]).stderr
    for pasted in (text, as_copied, as_saved, played.report(2) + "a/b d6 = 9\n" + played.report(1)):
        reply = json.loads(run("verify", "-", "--json", text=pasted).stdout)
        assert reply["rolls"] == rolls
        assert not [problem for problem in reply["problems"] if "salt" in problem["message"]]


def test_a_forged_report_fails(played):
    first, second = played.report(1), played.report(2)
    dice = played.record(2)["dice"]
    roll = dice["rolls"][0]
    line = f"{roll['key']} d6 = "
    forgeries = {
        roll["key"]: first + second.replace(f"{line}{roll['value']}", f"{line}{roll['value'] % 6 + 1}"),
        "does not match the commitment": first + second.replace(dice["secret"], flip(dice["secret"])),
        "committed to": first.replace(dice["commitment"], flip(dice["commitment"])) + second,
        "public value": first + second.replace("Public value: Lotto", "Public value: Bingo"),
        "posts that the report lists": first + second.replace('"move to B6"', '"move to B5"'),
        "appears twice": first + second + second.replace(dice["salt"], flip(dice["salt"])),
        "turn before": second,
        "no dice proof": "Turn 2 was fun.",
    }
    for found, text in forgeries.items():
        assert found in run("verify", "-", text=text, code=1).stderr


def test_the_lines_in_the_manual_check_a_turn(played, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
    (tmp_path / "check.py").write_text(re.search(r"(?s)```python\n(.*?)```", manual)[1], "utf-8")

    def check(before, after):
        (tmp_path / "a.txt").write_text(before, "utf-8")
        (tmp_path / "b.txt").write_text(after, "utf-8")
        command = [sys.executable, "-S", "check.py", "a.txt", "b.txt"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    rolls = played.record(2)["dice"]["rolls"]
    assert check(played.report(1), played.report(2)).stdout == f"{len(rolls)} rolls are right\n"
    assert "promised" in check(played.report(0), played.report(2)).stderr
    assert check(played.report(1), re.sub("d6 = .", "d6 = 7", played.report(2))).returncode == 1


def test_a_lost_secret_stops_the_turn_until_it_is_replaced_in_public(game):
    assert "not lost" in game.run("gm", "secret", code=1).stderr
    game.run("gm", "roll", "d6")
    shutil.rmtree(game.root / ".secrets")
    assert "gm secret" in game.run("turn", *game.all_to(2), "--force", code=1).stderr
    assert "gm secret" in game.run("check", code=1).output
    game.run("gm", "secret", "--why", "a dead laptop")
    game.play()
    assert "a dead laptop" in game.report(1)
    assert "replaced a lost secret" in game.run("verify").stderr


def test_a_field_that_a_later_release_adds_is_not_held_against_a_record(played, monkeypatch):
    def with_more(value):
        plain = as_stored(value)
        for one in plain if isinstance(plain, list) else plain["units"]:
            one["added later"] = 7
        return plain

    monkeypatch.setattr(verify, "as_stored", with_more)
    audit = verify.verify_campaign(played.root)
    assert audit.sound
    assert audit.replayed == audit.turns > 0


def test_saved_pages_are_read_as_a_turn_reads_them_and_only_the_gms_proofs_count(played, topic):
    honest = played.report(2)
    altered = re.sub(r"(d6 = )(.)", lambda die: f"{die[1]}{int(die[2]) % 6 + 1}", honest, count=1)
    for author, text in (
        ("Umpire", played.report(1)),
        ("Umpire", honest),
        ("bert", altered),
        ("rosa", "QUOTE"),
    ):
        topic.post(author, text)
    page = topic.save()
    text = page.read_text("utf-8").replace("QUOTE", f"<blockquote>{html.escape(altered)}</blockquote>Hm.")
    page.write_text(text := text.replace("\n", "<br />"), "utf-8")
    packed = page.with_suffix(".mhtml")
    head = (
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n--B\n'
        "Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
    )
    packed.write_bytes(head.encode() + quopri.encodestring(text.encode()) + b"\n--B--\n")
    rolls = sum(len(played.record(turn)["dice"]["rolls"]) for turn in (1, 2))
    for file in (page, packed):
        reply = json.loads(run("verify", file, "--json").stdout)
        assert reply["rolls"] == rolls
        assert [one["message"][:16] for one in reply["problems"] if "skipped:" in one["message"]] == [
            "Post 102 by bert"
        ]
    run("verify", "-", text=f"{played.report(1)}{honest}[quote=Umpire]{altered}[/quote]")
    run("verify", "-", text=f"{played.report(1)}{altered}[quote=Umpire]{honest}[/quote]", code=1)
