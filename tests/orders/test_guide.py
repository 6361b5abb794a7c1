import pytest
from click.testing import CliRunner

from tankery.cli import main
from tankery.orders.guide import TOPICS, guide_data
from tankery.records.campaign import Settings
from tankery.records.house import Rules
from tests.orders.table import order_of, questions, reading, skirmish


@pytest.mark.parametrize("example", [example for topic in TOPICS for example in topic.examples])
def test_every_example_is_understood(example):
    state = skirmish()
    state.unit("Badger").last_order = "hold"
    read = reading(f"blue: Badger: {example}", state=state)
    order = order_of(read, "Badger")
    assert questions(read) == []
    assert order.origin == "posted" or order.standing == ""


def test_it_lists_the_words_of_the_modules_that_are_on():
    assert "at the double" in guide_data(Settings(""), Rules(modules=("momentum",)))["module_words"]
    assert guide_data(Settings(""), Rules())["module_words"] == []


def test_it_prints_as_text_or_as_a_post_without_a_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, post = (CliRunner().invoke(main, ["guide", *flags]).output for flags in ([], ["--bbcode"]))
    assert "Duel: circle Viper" in text
    assert "[" not in text
    assert "[b]Duel:[/b] circle Viper" in post


def test_a_folder_without_a_campaign_is_refused_when_it_is_named(tmp_path):
    assert CliRunner().invoke(main, ["guide", "-C", str(tmp_path)]).exit_code == 1
