import html
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tankery.records.campaign import Forum
from tankery.records.problems import InputError
from tankery.render.markup import protect
from tankery.render.posts import as_posts
from tankery.text.marker import Marker, markers_in
from tests.render import forums

ENGINES = ["smf", "phpbb", "xenforo"]
BITS = [
    *forums.SMILEYS,
    *[
        "[b]",
        "[/b]",
        "[/nobbc]",
        "[/PLAIN]",
        "[/code]",
        "[*]",
        "[o]",
        "[",
        "]",
        "[/typed]",
        "[fold]",
        "&#91;",
    ],
    *[
        "/me ",
        "@tom",
        "tom.be",
        "www.example.com",
        "http://a.example",
        " ",
        "8",
        ")",
        "-",
        ":",
        "Ж",
        '"',
        "<",
    ],
]
awkward = st.lists(st.sampled_from(BITS), min_size=1, max_size=8).map("".join).filter(str.strip)


def post(text, engine="smf", **forum):
    (only,) = as_posts(text, Forum(engine, **forum))
    return only


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=150)
@given(words=awkward)
def test_any_text_is_shown_as_typed(engine, words):
    written = post(f"{protect(words)} and [b]{protect(words)}[/b].", engine)
    assert forums.shown(written, engine) == f"{words} and {words}.".lstrip()


@pytest.mark.parametrize("engine", ENGINES)
def test_the_probes_of_real_forums_are_shown_as_typed(shared, engine):
    for words in json.loads((shared / "samples/bbcode-probes.json").read_text(encoding="utf-8")):
        expected = words.replace("\n", " ").replace("\u200b", "")
        assert forums.shown(post(protect(words), engine), engine) == expected


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("name", ["xX_[Rex]_Xx", "[b]old", "a[/nobbc][i]x", "[/plain][u]x", "[url=x]y"])
def test_a_second_parser_finds_no_tag_in_a_name(engine, name):
    page = forums.html(post(f"[i]{protect(name)}[/i]", engine)).replace("<strong></strong>", "")
    assert html.unescape(page) == f"<em>{name}</em>"


@pytest.mark.parametrize("engine", ENGINES)
def test_ordinary_words_need_no_escapes(engine):
    words = "Abel's T-34/85 fires at B8 (58%): 20:00, 3.5 mm, Panzer 38(t)."
    assert post(words, engine) == words


def test_the_templates_own_words_make_no_smiley():
    assert post("(roll 8)") == "(roll [nobbc]8)[/nobbc]"


def test_words_on_both_sides_of_a_dropped_tag_make_no_smiley():
    assert forums.shown(post("a :[s])[/s]", "phpbb"), "phpbb") == "a :)"


@pytest.mark.parametrize("engine", ENGINES)
@given(words=awkward)
def test_nothing_ends_a_code_block(engine, words):
    written = post(f"[code]x{protect(words)}x[/code]", engine)
    assert forums.shown(written, engine).replace("\u2060", "") == f"x{words}x"


def test_a_wide_table_is_labelled_lines_where_there_are_no_tables():
    long = "wrecked " * 9 + "twice"
    table = "[table][tr][th]Red[/th][th]At[/th][th]Fuel[/th][th]State[/th][/tr]"
    table += f"[tr][td]Abel[/td][td]E5[/td][td][/td][td]{long}[/td][/tr][/table]"
    shown = forums.shown(post(table, "phpbb"), "phpbb")
    assert " ".join(shown.split()) == f"Red Abel \u2013 At: E5; State: {long}"


def test_xenforo_cannot_take_a_players_words_for_markdown():
    assert post(protect("> *a* __b__ `c` d"), "xenforo") == (
        "[plain]>[/plain] [plain]*a*[/plain] [plain]__b__[/plain] [plain]`c`[/plain] d"
    )


def test_a_narrow_table_is_columns_where_there_are_no_tables():
    table = "[table]\n[tr][th]Unit[/th][th]At[/th][/tr]\n[tr][td]Abel[/td][td]E5[/td][/tr]\n[/table]"
    assert post(table.replace("Abel", "ミホ号"), "phpbb") == "[code]Unit    At\nミホ号  E5[/code]"
    assert "[th]Unit[/th]" in post(table, "xenforo")
    assert forums.shown(post(table), "smf").split() == ["Unit", "At", "Abel", "E5"]


def test_without_spoilers_what_is_folded_goes_in_a_second_post():
    text = "Top\n[fold=The dice]\n4[/fold]\nFoot"
    first, second = as_posts(text, Forum("smf"))
    assert forums.shown(first, "smf").split()[:2] == ["Top", "Foot"]
    assert second.startswith("[b][u]The dice[/u][/b]\n4")
    assert post(text, "smf", spoiler=True) == "Top\n[spoiler=The dice]4[/spoiler]\nFoot"
    assert post(text, "xenforo") == 'Top\n[spoiler="The dice"]4[/spoiler]\nFoot'


def test_another_engine_does_not_inherit_the_campaigns_spoiler():
    assert len(as_posts("Top[fold=A]b[/fold]", Forum("smf", spoiler=True), "phpbb")) == 2


def test_only_web_addresses_become_links():
    address = protect("https://img.example/a b].png[/img][b]")
    assert post(f"[img]{address}[/img]") == "[img]https://img.example/a%20b%5D.png%5B/img%5D%5Bb%5D[/img]"
    assert post("[url=javascript:go()]here[/url]") == "here"


def test_the_gms_own_text_keeps_its_tags_and_smileys_and_is_closed():
    story = protect("[strike]Rain[/strike] :)\n[glow=red]x[/glow] [i]and mud[/b]")
    assert post(f"[typed]{story}[/typed] after") == (
        "[strike]Rain[/strike] :)\n[glow=red]x[/glow] [i]and mud[/i] after"
    )


def test_quoted_words_cannot_pass_for_a_marker():
    written = as_posts(protect("see tankery cup turn 4 rev 1"), Forum(), marker=Marker("cup", 3))[0]
    assert markers_in(written) == [Marker("cup", 3)] and "cup turn 4" in written


lines = st.lists(awkward | st.text("ab &\"'", min_size=1, max_size=900), min_size=1, max_size=12)


@pytest.mark.parametrize("engine", ENGINES)
@given(lines=lines, limit=st.integers(400, 1500), spoiler=st.booleans())
def test_every_part_fits_and_balances_and_nothing_is_lost(engine, lines, limit, spoiler):
    safe = protect(lines)
    rows = "".join(f"[tr][td][b]{line}[/b][/td][/tr]" for line in safe)
    text = (
        f"[i]{' '.join(safe)}[/i]\n[fold=T][table]{rows}[/table]\n[list][*]{'[*]'.join(safe)}[/list][/fold]"
    )
    parts = as_posts(text, Forum(engine, spoiler=spoiler, max_length=limit), marker=Marker("cup", 3))
    assert all(forums.length(part, engine) <= limit for part in parts)
    assert all(markers_in(part) == [Marker("cup", 3)] for part in parts)
    page = "".join(forums.shown(part, engine, spoiler).rpartition("tankery")[0] for part in parts)
    once = "".join("".join(lines).split())
    page = page.replace("\u2060", "")  # in a table that became a code block
    assert "".join(page.split()) == once + ("" if spoiler else "T") + once * 2


def test_smf_posts_stay_under_what_it_can_store():
    parts = as_posts(protect('"' * 50 + "'\n") * 700, Forum("smf"))
    stored = [len(html.escape(part).replace("\n", "<br />")) for part in parts]
    assert len(parts) > 1 and max(stored) <= 65_534


def test_a_code_block_is_cut_between_lines():
    rolls = [f"abel/shot/{number} d6 = 4" for number in range(100)]
    parts = as_posts("[code]" + "\n".join(rolls) + "[/code]", Forum(max_length=600))
    blocks = [re.match(r"\[code\](.*)\[/code\]", part, re.DOTALL)[1] for part in parts]
    assert "\n".join(blocks).splitlines() == rolls


def test_a_link_too_long_for_any_post_is_refused():
    with pytest.raises(InputError, match="max_length"):
        as_posts(f"[img]https://a.example/{'x' * 900}[/img]", Forum(max_length=500))
