"""Commands about a campaign's own files: new, check, vehicles and schema."""

from pathlib import Path

import click
import msgspec

from tankery.campaign.document import Document
from tankery.campaign.editor import set_value
from tankery.campaign.own.presets import CLASSIC, PRESETS, preset_named, preset_text
from tankery.campaign.paths import CAMPAIGN_FILE, find_root
from tankery.campaign.scaffold import BLANK, copy_example, examples
from tankery.cli.common import Command, folder_option, json_option, say, say_problems, show, show_json
from tankery.cli.screens import show_columns
from tankery.operations.folder.catalogue import campaign_near, catalogue_of
from tankery.records.problems import InputError
from tankery.render.data_sheets import HEADINGS, data_sheet, table_row, with_derived
from tankery.text.english import count_of


@click.command("new", cls=Command)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--example", metavar="NAME", default=BLANK, help=f"Start from one of: {', '.join(examples())}.")
@click.option(
    "--preset", type=click.Choice(list(PRESETS), case_sensitive=False), help="The rules to play by."
)
def new_command(folder: Path, example: str, preset: str | None) -> None:
    """Make a campaign in a new folder. It is commented, and runs as it is.

    \b
    Example:
      tankery new spring-cup
    """
    copy_example(example, folder)
    if preset:
        file = folder / CAMPAIGN_FILE
        text = set_value(file.read_text("utf-8"), ("rules", "preset"), preset)
        file.write_text(text, "utf-8", newline="\n")
    typed = f'"{folder}"' if " " in str(folder) else folder
    show(f"Made a campaign in {folder}")
    chosen = preset_named(Document.open(folder, CAMPAIGN_FILE)) or CLASSIC
    others = (f"--preset {name} is {about}" for name, about in PRESETS.items() if name != chosen)
    say(f"It plays by {chosen}, {PRESETS[chosen]}; {'; '.join(others)}.")
    say(f"Put your forum, players and tanks in {folder / CAMPAIGN_FILE}, then:")
    say(f"  cd {typed}\n  tankery check\n  tankery start")


@click.command("preset", cls=Command)
@click.argument("name", type=click.Choice(list(PRESETS), case_sensitive=False))
def preset_command(name: str) -> None:
    """Print a preset's rules, to read and to copy from.

    \b
    Example:
      tankery preset sport
    """
    show(preset_text(name).rstrip())


@click.command("check", cls=Command)
@folder_option
@json_option
def check_command(folder: Path | None, as_json: bool) -> None:
    """List every fault in the campaign's files, with file and line. Changes nothing.

    \b
    Example:
      tankery check -C spring-cup
    """
    from tankery.operations.folder.check import check_campaign

    problems = check_campaign(find_root(folder))
    faults = sum(problem.blocking for problem in problems)
    if as_json:
        show_json({}, problems)
    else:
        say_problems(problems)
        show(f"{count_of(faults, 'fault')} to mend." if faults else "No faults.")
    if faults:
        raise click.exceptions.Exit(1)


@click.command("vehicles", cls=Command)
@click.argument("name", nargs=-1, metavar="[NAME]")
@folder_option
@json_option
def vehicles_command(name: tuple[str, ...], folder: Path | None, as_json: bool) -> None:
    """Show the catalogue, or one vehicle by name or nickname. In a campaign, with its own and by its rules.

    \b
    Example:
      tankery vehicles "King Tiger"
    """
    catalogue, rules = catalogue_of(campaign_near(folder))
    models = catalogue.models
    if wanted := " ".join(name):
        found = catalogue.find(wanted)
        if found is None:
            raise InputError(catalogue.unknown(wanted))
        models = [found]
    if as_json:
        show_json({"vehicles": [with_derived(model, rules) for model in models]})
    elif wanted:
        show(models[0].name)
        show_columns(line for line in data_sheet(models[0], rules) if line[1])
    else:
        show_columns([HEADINGS, *(table_row(model, rules) for model in models)])
        say("\nMove is tiles a turn, fuel is turns, and * is an estimate. For more, give a NAME.")


@click.command("schema", cls=Command)
@click.argument(
    "file",
    type=click.Choice(["campaign", "match", "map", "season", "state"], case_sensitive=False),
    default="campaign",
)
@folder_option
def schema_command(file: str, folder: Path | None) -> None:
    """Print the JSON Schema of a hand-written file, for an editor's completion.

    \b
    Example:
      tankery schema match > match.schema.json
    """
    from tankery.campaign.schema import FILES, schema_of
    from tankery.seasons.plan import Plan

    schema = schema_of(Plan if file == "season" else FILES[file])
    show(msgspec.json.format(msgspec.json.encode(schema)).decode())
