"""The command line. Each command's module is imported only when it runs, to keep a cold start short."""

from importlib import import_module

import click

# Command -> the module here that defines it, in the order that `--help` lists them.
COMMANDS = {
    "demo": "demo",
    "new": "campaign",
    "check": "campaign",
    "vehicles": "campaign",
    "preset": "campaign",
    "schema": "campaign",
    "start": "play",
    "posts": "posts",
    "orders": "play",
    "turn": "play",
    "story": "play",
    "gm": "gm",
    "login": "online",
    "logout": "online",
    "post": "online",
    "run": "online",
    "status": "show",
    "report": "show",
    "map": "maps",
    "guide": "guide",
    "undo": "keep",
    "verify": "keep",
    "backup": "keep",
    "odds": "odds",
    "simulate": "simulate",
    "season": "season",
    "match": "match",
    "roster": "roster",
    "team": "team",
    "log": "history",
    "archive": "history",
    "planner": "history",
    "desk": "desk",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command


@click.group("tankery", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tankery")
def main() -> None:
    """Run a play-by-forum tank game: save the thread, resolve the turn, paste the report.

    \b
    Example:
      tankery demo
    """
