import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from tankery.desk.preview import forum_post, own_words, with_commands
from tankery.records.campaign import Forum

SMF, PHPBB, XENFORO = map(Forum, ("smf", "phpbb", "xenforo"))


@pytest.mark.parametrize(
    ("text", "forum", "html"),
    [
        ("[table]\n[tr][td]a[/td][/tr]\n[/table]", SMF, "<table><tr><td>a</td></tr></table>"),
        ("[list][*]a[*]b[/list]\nc", PHPBB, "<ul><li>a</li><li>b</li></ul>c"),
        ("[nobbc][b]<i>[/nobbc]", SMF, "[b]&lt;i&gt;"),
        ("[s]a[/s]", PHPBB, "[s]a[/s]"),
        ("[spoiler=Dice]a[/spoiler]", SMF, "[spoiler=Dice]a[/spoiler]"),
        ('[spoiler="Dice"]a[/spoiler]', XENFORO, "<details><summary>Dice</summary>a</details>"),
        ("[size=85]a[/size]", PHPBB, '<span class="bb-small">a</span>'),
        ("[size=14pt]a[/size]", SMF, '<span class="bb-big">a</span>'),
        ("[color=red]a[/color]", SMF, '<font color="red">a</font>'),
    ],
)
def test_a_post_shows_as_its_forum_would_show_it(text, forum, html):
    assert forum_post(text, forum) == html


def test_a_player_can_hide_nothing_from_the_gm():
    shown = own_words("[spoiler][color=white][size=1]fire[/size][/color][/spoiler]")
    assert shown == "<details open><summary>Spoiler</summary>fire</details>"


def test_a_command_in_a_message_is_code_and_the_rest_is_text():
    assert with_commands("<b> `gm <i>`") == "&lt;b&gt; <code>gm &lt;i&gt;</code>"


PIECES = [
    *("[url=", "[img]", "[/img]", "[color=", "[size=", "[spoiler=", "[/spoiler]", "[list=", "[center]", "]"),
    *("javascript:x", "https://forum.example/", '" onclick="x', "<script>", "<img src=x>", "'", "red"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from([SMF, XENFORO]))
def test_no_text_becomes_a_script_or_a_request(text, forum):
    page = LexborHTMLParser(str(forum_post(text, forum) + own_words(text)))
    assert page.css("script, img, [onclick], [style], [href]:not([href^='https://'])") == []
