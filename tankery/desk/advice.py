"""The operations advise in terms of the command line. At the desk, the same advice names its controls."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from tankery.records.problems import InputError
from tankery.text.times import parse_when, show_time, zone

# The first that a command or flag begins with.
CONTROLS = {
    "tankery check": "“Check the files”, under Safekeeping",
    "tankery gm admit": "“Admit the post”",
    "tankery gm deadline": "“Move the deadline”",
    "tankery gm effect": "“Make something happen”",
    "tankery gm stunt": "“Rule on a stunt”",
    "tankery gm withdraw": "“Withdraw”",
    "tankery gm end": "“End the match”",
    "tankery gm ignore": "“Ignore the post”",
    "tankery gm order": "“Change”, beside the unit",
    "tankery gm player": "“Hand units to another player”",
    "tankery gm restore": "“Restore the state file”",
    "tankery gm secret": "“Replace the secret”",
    "tankery login": "“Log in”, under Settings",
    "tankery match new": "“Set up a match”",
    "tankery new": "“Begin a campaign”",
    "tankery orders": "the turn's page",
    "tankery posts": "the turn's page",
    "tankery report": "the match's page",
    "tankery roster": "the team's page",
    "tankery season new": "the Seasons page",
    "tankery season": "the season's page",
    "tankery start": "“Start”, on the match's set-up",
    "tankery status": "the match's page",
    "tankery team buy": "“Buy the tank”",
    "tankery team form": "“Show the form”",
    "tankery team refund": "“Refund”, under Teams and Spending",
    "tankery team replace": "“Replace”, under Teams and Sign-ups",
    "tankery team wait": "“Add to the list”",
    "tankery team": "the Teams page",
    "tankery undo": "“Undo”, on the last report",
    "tankery vehicles": "the Vehicles page",
    "tankery turn": "the turn's page",
    "tankery post": "“Post it”, on the report",
    "tankery verify": "“Verify the records and dice”",
    "--at": "“On which tile?”",
    "--vehicle": "“Or a new vehicle”",
    "--season": "the Seasons page",
    "--author": "“Who is it from?”",
    "--force": "“Resolve anyway”",
    "--public": "“Save a public copy”",
    "--salt": "the public value",
    "--saved-at": "“Times of posts”",
    "--since": "“Times of posts”",
    "--winner": "“Winner”",
}
_REWORDED = {
    r"Put its address in campaign\.yaml, as `thread:` under forum": "Give its address under Settings",
    r"Correct forum\.engine in campaign\.yaml": "Correct its software under Settings",
    r"the names in forum\.gm\. Add (.*) to them in campaign\.yaml": r"your names. Add \1 under Settings",
    r"paste what `tankery report` prints": "paste the report",
    r"or (?:add|give) --force to publish": "or tick “Even turns that fail their audit” to publish",
    r"with --from or --at, or leave the map out with --range": "under “From” or “Target on”",
    r"The public value for --salt": "The public value",
    r"raise max_length under forum in campaign\.yaml": "raise the longest post under Settings",
    r"`bot_after` under rules": "“A bot stands in after”, under Rules,",
    r"with units in campaign\.yaml": "with units",
    r"No team in campaign\.yaml has": "No team has",
    r"Delete this match's folder": "Cancel this match",
    r", which stays as campaign\.yaml has it": "",
    r"Run this again": "Press the button again",
    r"change them in match\.yaml": "change them before you start",
    r"Add .flag: true. to one unit under deploy": "Give one unit the flag, under “Starting tiles”",
    r"Not under deploy, and so not in (.*)\.": r"Not in \1. “Line them up afresh” brings them in.",
    r" For `tankery posts` alone,.*?--month-first\.": "",
    r"Set day_first to yes or no under forum in campaign\.yaml": "Choose the order of dates under Settings",
    r"add `gm: \[(.*?)\]` under forum in campaign\.yaml": r"give \1 as your forum name under Settings",
    r"Save the thread's pages, and name them": "Fetch the thread, or drop its pages on the desk",
    r"Save the thread's last page again": "Fetch or save the thread again",
    r"Give it some in campaign\.yaml": "Give it some on its page, under Teams",
    r"Name the file after the player, or give --author\.": "Say who it is from.",
    r"`allowance` in campaign\.yaml says": "“The allowance” says",
}
_COMMAND = re.compile(
    r"(?:\b([Rr]un|add|[Gg]ive|type) )?(?:`(tankery [^`]+)`|(?<![\w-])(--[a-z-]+)(?: [A-Z]{3,}\b)?)"
)
_IN_UTC = re.compile(r"\b[A-Z][a-z]{2} \d\d? [A-Z][a-z]{2} \d{4}, \d\d:\d\d(?::\d\d)? UTC(?![+-]\d)")


def at_the_desk(message: str, timezone: str) -> str:
    for old, new in _REWORDED.items():
        message = re.sub(old, new, message)
    message = re.sub(r"\bwith (the \S+ page)", r"on \1", _COMMAND.sub(_control, message))
    return _IN_UTC.sub(lambda found: _local(found[0], timezone), message)


def _control(found: re.Match[str]) -> str:
    verb, command = found[1], found[2] or found[3]
    control = next((name for start, name in CONTROLS.items() if f"{command} ".startswith(f"{start} ")), None)
    if control is None:
        return found[0]
    if "," in control and re.match(r" \w", found.string[found.end() :]):
        control += ","
    words = f"use {control}" if verb else control
    opens = found.string[: found.start()][-2:] in ("", ". ", "? ")
    return words[0].upper() + words[1:] if opens else words


def _local(time: str, timezone: str) -> str:
    with suppress(InputError):
        return show_time(parse_when(time, UTC, datetime.now(UTC), None), zone(timezone))
    return time
