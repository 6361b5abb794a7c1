"""The manual and the help are held to the product."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from tankery.cli import main
from tests.operations.games import run

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def commands(group=main, words=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


COMMANDS = dict(commands())


def parse(line):
    """Raises a usage error for a command line that tankery would not take."""
    words = shlex.split(re.split(r" [>|] ", line)[0], comments=True)[1:]
    name = next(name for name in (" ".join(words[:2]), words[0]) if name in COMMANDS)
    COMMANDS[name].make_context(name, words[len(name.split()) :])
    return name


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_a_working_example_and_is_in_the_manual_with_its_flags(name):
    examples = re.findall(
        r"(?m)^\s+(tankery .*)", run(*name.split(), "--help").stdout.partition("Example")[2]
    )
    assert name in map(parse, examples)
    assert f"`{name}" in PAGES[ROOT / "docs" / "commands.md"]
    manual = "".join(PAGES.values())
    options = [option for option in COMMANDS[name].params if isinstance(option, click.Option)]
    assert [option.opts for option in options if not any(flag in manual for flag in option.opts)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_every_command_line_in_the_manual_parses_and_every_link_leads_somewhere(page):
    for line in re.findall(
        r"(?m)^(?:\$ )?(tankery [a-z]+(?: .*)?)$", "".join(PAGES[page].split("```")[1::2])
    ):
        assert re.search(r" turn \d+ rev ", line) or parse(line)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target])
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_first_game_plays_as_it_is_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    codes = []
    steps = r"(?ms)`(\w+\.txt)`:\n\n```text\n(.*?)```|^\$ ([^\n]*)"
    for file, text, line in re.findall(steps, PAGES[ROOT / "docs" / "first-game.md"]):
        if file:
            Path(file).write_text(text, "utf-8")
        elif line.startswith("cd "):
            monkeypatch.chdir(line[3:])
        else:
            codes.append((line.split()[1], run(*shlex.split(line)[1:], code=None).exit_code))
    assert [step for step in codes if step[1]] == [("turn", 1)]
    assert "Rowan meant D10" in run("report").stdout


@pytest.mark.parametrize(
    ("typed", "offered"), [("si", "simulate"), ("season wi", "withdraw"), ("turn --dr", "--dry-run")]
)
def test_the_shell_completes_commands_and_flags(typed, offered):
    env = {
        "_TANKERY_COMPLETE": "bash_complete",
        "COMP_WORDS": f"tankery {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert CliRunner().invoke(main, prog_name="tankery", env=env).stdout.split() == [f"plain,{offered}"]
