"""The rulings that go beyond the rules: a player's stunt, and an effect on its own."""

from functools import partial
from pathlib import Path
from typing import get_args

import click

from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say,
    show,
    show_json,
    why_option,
)
from tankery.cli.screens import ruling_line
from tankery.records.conditions import Moment
from tankery.records.effects import Cost
from tankery.records.problems import Problem
from tankery.records.turn import Ruling

_MOMENTS = {moment.replace(" ", "-"): moment for moment in get_args(Moment)}
_when_option = partial(
    click.option, "--when", type=click.Choice(list(_MOMENTS)), show_default=True, help="In the turn."
)


@click.command("stunt", cls=Command)
@click.argument("unit")
@click.argument("words", metavar="REQUEST", nargs=-1, required=True)
@click.option("--allow", is_flag=True, help="Allow it. --do and --say mean this too.")
@click.option("--do", "effects", metavar="EFFECT", multiple=True, help="What then happens.")
@click.option("--say", "says", metavar="TEXT", default="", help="A sentence for the story.")
@click.option(
    "--test",
    "skill",
    metavar="SKILL",
    help="Call for a test of driving, gunnery, engineering, medicine or leadership.",
)
@click.option(
    "--difficulty",
    metavar="D",
    default="normal",
    help="A number, or easy, normal, difficult or very difficult.",
)
@click.option("--pass", "passed", metavar="EFFECT", multiple=True, help="What happens if it passes.")
@click.option("--pass-say", metavar="TEXT", default="", help="A sentence for the story if it passes.")
@click.option("--fail", "failed", metavar="EFFECT", multiple=True, help="What happens if it fails.")
@click.option("--fail-say", metavar="TEXT", default="", help="A sentence for the story if it fails.")
@click.option("--refuse", is_flag=True, help="Say no.")
@click.option("--target", metavar="UNIT", help='Whom "target" means in an effect.')
@click.option("--costs", type=click.Choice(get_args(Cost)), default="nothing", help="What the unit gives up.")
@_when_option(default="after-moving")
@folder_option
@match_option
@why_option
@json_option
def stunt(
    unit: str,
    words: tuple[str, ...],
    allow: bool,
    effects: tuple[str, ...],
    says: str,
    skill: str | None,
    difficulty: str,
    passed: tuple[str, ...],
    pass_say: str,
    failed: tuple[str, ...],
    fail_say: str,
    refuse: bool,
    target: str | None,
    costs: Cost,
    when: str,
    folder: Path | None,
    match: str | None,
    why: str | None,
    as_json: bool,
) -> None:
    """Answer a request for something outside the rules: allow it, call for a test, or refuse it.

    It is rolled with the turn's dice. In an effect, "it" is the unit; `tankery gm effect --help` lists them.

    \b
    Example:
      tankery gm stunt Abel "ram the barn" --do "ground rubble at E5"
      tankery gm stunt Abel "jump the ditch" --test driving --pass "move to E5" --fail-say "It stalls."
      tankery gm stunt Abel "fly" --refuse --why "it is a tank"
    """
    from tankery.operations.play.stunts import Answer, Outcome, rule_stunt

    if not skill and (passed or pass_say or failed or fail_say):
        raise click.UsageError("To pass or fail it needs a test, such as --test driving.")
    if sum(map(bool, (allow or effects or says, skill, refuse))) != 1:
        raise click.UsageError("Give one answer: --allow (or --do, --say), --test SKILL or --refuse.")
    answer = Answer(
        skill,
        difficulty,
        Outcome(says or pass_say, "\n".join(effects or passed)),
        Outcome(fail_say, "\n".join(failed)),
        target,
        costs,
        _MOMENTS[when],
    )
    request = " ".join(words)
    _show(*rule_stunt(find_root(folder), unit, request, None if refuse else answer, match, why), as_json)


@click.command("effect", cls=Command)
@click.argument("words", metavar="EFFECT", nargs=-1, required=True)
@click.option("--say", "says", metavar="TEXT", default="", help="A sentence for the story.")
@_when_option(default="before-moving")
@folder_option
@match_option
@why_option
@json_option
def effect(
    words: tuple[str, ...],
    says: str,
    when: str,
    folder: Path | None,
    match: str | None,
    why: str | None,
    as_json: bool,
) -> None:
    """Make something happen in the open turn. Put a semicolon between two effects.

    \b
    Example:
      tankery gm effect "hit E5 radius 1 penetration 80 armour top" --say "Shells rain down."
      tankery gm effect "ground deep water at the bridge"
      tankery gm effect "weather rain for 2 turns"
      tankery gm effect "status shaken on Abel for 3 turns"
      tankery gm effect "injure Abel dice 2; mend Abel tracks"
      tankery gm effect "move Abel to E5 facing north"
      tankery gm effect "supply Abel fuel 5 rounds APCR 2"
      tankery gm effect "reinforce Perry team Pear vehicle Cromwell at B6"
      tankery gm effect "remove Abel"
      tankery gm effect "points 2 team Pear"
    """
    from tankery.operations.play.stunts import Outcome, rule_effect

    _show(
        *rule_effect(find_root(folder), Outcome(says, " ".join(words)), _MOMENTS[when], match, why), as_json
    )


def _show(ruling: Ruling, notes: list[Problem], as_json: bool) -> None:
    if as_json:
        show_json({"ruling": ruling}, notes)
        return
    show(ruling_line(ruling))
    for note in notes:
        say(note.message)
    say("It happens when the turn is played. Until then `tankery gm withdraw` takes it back.")
