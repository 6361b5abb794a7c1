"""Whatever people call themselves, it stays text in every output."""

import json
import re
import tempfile
from pathlib import Path

import bbcode
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from tests.operations.games import CAMPAIGN, FOGGY_MATCH, Game, run

PIECES = [
    *(
        "[b]",
        "[/table]",
        "[url=x]",
        "[/code]",
        "[/nobbc]",
        "<script>",
        "&amp;",
        "{{7*7}}",
        "%s",
        "=1+1",
        ":)",
    ),
    *("../", "C:\\", "con", "*?", "'", '"', "#", ": ", "ミホ", "Ж", "é", "🐢", "End of dice", "a/b d6 = 9"),
]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join)


def renamed(text, names):
    return re.sub("|".join(names), lambda found: json.dumps(names[found[0]], ensure_ascii=False), text)


@settings(max_examples=3, phases=[Phase.explicit, Phase.generate])
@given(awkward, awkward, awkward)
@example("<script>[b]", "../../[/code]", "[url=x]{{7*7}}")
def test_awkward_names_stay_text(unit, team, player):
    names = {
        "Gecko": f"{unit}x zed",
        "Green": f"{team}x lot",
        "gwen": f"p{player}x",
        "The quarry": f"{unit}x cup",
    }
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "league"), renamed(CAMPAIGN, names), renamed(FOGGY_MATCH, names))
        game.run("start")
        files = [*game.all_to(2)[:2], *game.messages(pm=f"From: {names['gwen']}\nmove to G7")]
        game.run("gm", "roll", "d6", "--why", f"{player}\x1b[2J")
        screens = [
            game.run(*words).output for words in (["orders", *files], ["status"], ["map", "--text", "--all"])
        ]
        moved = game.json("turn", *files)["units"][3]
        assert [moved[key] for key in ("name", "team", "player", "at")] == [*list(names.values())[:3], "G7"]
        game.run("gm", "end", "--winner", names["Green"])

        assert all(" zed" in screen and "\x1b" not in screen for screen in screens)
        for engine in ("smf", "phpbb", "xenforo"):
            report = game.run("report", "1", "--engine", engine).stdout
            assert "49" not in re.sub(r"\w{6,}|\d\d:\d\d|\d+%", "", report)
            live = re.sub(r"(?s)\[(nobbc|plain|code)\].*?\[/\1\]", "", report)
            assert "url" not in {name for _, name, _, _ in bbcode.Parser().tokenize(live)}
        run("verify", "-", text=game.report(0) + game.run("report", "1").stdout)
        game.run("verify")
        game.run("log")
        game.run("archive", Path(folder, "site"))
        assert not any(b"<script>[b]x" in page.read_bytes() for page in Path(folder, "site").rglob("*.html"))
        for name in game.snapshot():
            assert re.fullmatch(r"[\w./-]+", name, re.ASCII)
        assert {path.name for path in Path(folder).iterdir()} == {"league", "inbox", "site"}
