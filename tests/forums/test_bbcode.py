import pytest

from tankery.forums.bbcode import parse, plain, runs, write


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("[B]a[/b]", "[b]a[/b]"),
        ("[b]never closed", "[b]never closed[/b]"),
        ("[b][s]a[/b]b[/s]c", "[b][s]a[/s][/b][s]b[/s]c"),
        ("[spoiler][b]a[/spoiler]b", "[spoiler][b]a[/b][/spoiler]b"),
        ("[strike]a[/strike]", "[s]a[/s]"),
        ("[list][*][b]a[*]b[/list]", "[list][*][b]a[/b][*]b[/list]"),
        ("[quote author=O'Neil date=1]a", "[quote author=O'Neil date=1]a[/quote]"),
        ("a[hr]b", "a[hr]b"),
    ],
)
def test_tags_as_people_leave_them(typed, understood):
    assert write(parse(typed)) == understood


@pytest.mark.parametrize("text", ["[Ada] to [E5]", "[i think so]", "[left flank]", "a[/b]", "[[]]", "[b"])
def test_other_brackets_are_text(text):
    assert plain(text) == text


@pytest.mark.parametrize("option", ["O'Neil", '"a]b"', "x_[Rex]_x", "a[b", '"ada, post: 4, member: 2"'])
def test_an_option_may_hold_a_difficult_name(option):
    [quote] = parse(f"[quote={option}]words[/quote]")
    assert (quote.option, quote.children) == (option, ["words"])


@pytest.mark.parametrize("tag", ["code", "nobbc", "noparse", "plain"])
def test_tags_in_literal_text_are_text(tag):
    assert plain(f"[{tag}][b]a[/{tag.upper()}]").strip() == "[b]a"


def test_runs_know_the_tags_around_them():
    found = [(text, set(tags)) for text, tags in runs(parse("a[b]b[s]c[/s][/b][img]x[/img]"))]
    assert found == [("a", set()), ("b", {"b"}), ("c", {"b", "s"})]


def test_blocks_and_cells_keep_words_apart():
    assert plain("a[table][tr][td]b[/td][td]c[/td][/tr][/table]d").split() == ["a", "b", "c", "d"]
