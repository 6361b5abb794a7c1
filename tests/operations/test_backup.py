import json
import zipfile

from tests.operations.games import run


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def unpacked(path, folder):
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder)
    return folder


def test_a_backup_restores_the_campaign_with_its_next_dice(game, tmp_path):
    game.play()
    game.run("gm", "order", "Rook: move to D2")
    assert "secrets" in game.run("backup", tmp_path / "all.zip").stderr
    assert contents(tmp_path / "all.zip") == game.snapshot()
    twin = unpacked(tmp_path / "all.zip", tmp_path / "twin")
    there = json.loads(run("turn", *game.all_to(3), "--json", "-C", twin).stdout)
    here = game.play(3)
    assert (there["events"], there["dice"]["rolls"]) == (here["events"], here["dice"]["rolls"])


def test_backups_hold_no_backups_and_overwrite_nothing(game):
    (first,), (second,) = game.json("backup")["files"], game.json("backup")["files"]
    assert first != second
    assert contents(first) == contents(second)
    assert "exists already" in game.run("backup", first, code=1).stderr


def test_a_public_backup_verifies_but_holds_no_secret_or_saved_page(game, tmp_path):
    promised = game.play()["dice"]["next_commitment"]
    secret = (game.root / ".secrets" / promised[:32]).read_bytes().strip()
    for name in ("page1.html", "matches/quarry/pm.txt"):
        (game.root / name).write_text("Logged: 192.0.2.7", "utf-8")
    game.run("backup", "--public", tmp_path / "public.zip")
    packed = b"".join(contents(tmp_path / "public.zip").values())
    assert secret not in packed
    assert b"192.0.2.7" not in packed
    assert str(tmp_path).encode() not in packed
    assert "replayed: 1" in run("verify", "-C", unpacked(tmp_path / "public.zip", tmp_path / "copy")).stdout


def test_a_public_backup_leaves_out_a_withdrawn_turn_whose_dice_are_still_to_come(game, tmp_path):
    secret = game.play()["dice"]["secret"]
    game.run("undo")
    game.run("backup", "--public", tmp_path / "public.zip")
    assert secret.encode() not in b"".join(contents(tmp_path / "public.zip").values())


def test_a_public_backup_under_fog_has_only_what_the_thread_has(foggy, tmp_path):
    foggy.play()
    foggy.run("backup", "--public", tmp_path / "public.zip")
    names = {name.rpartition("/")[2] for name in contents(tmp_path / "public.zip") if "private" not in name}
    assert {"campaign.yaml", "report.txt", "map.png"} == names - {"report-2.txt"}
    assert not any("private" in name for name in contents(tmp_path / "public.zip"))
