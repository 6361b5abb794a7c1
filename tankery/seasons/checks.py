"""What can be wrong with a season's plan, whether it comes from its file or from a command."""

from collections.abc import Iterator, Sequence

from tankery.campaign.convert import At
from tankery.records import limits
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.plan import Entry, Plan
from tankery.text.english import names
from tankery.text.names import did_you_mean, fold

Faults = Iterator[tuple[At, str]]


def plan_faults(plan: Plan) -> Faults:
    """Each with its place in the file."""
    if not 2 <= len(plan.entrants) <= limits.ENTRANTS:
        field = f"A season takes from 2 teams up to the limit of {limits.ENTRANTS}"
        yield ("entrants",), f"{field}, and this has {len(plan.entrants)}."
    elif plan.system not in FORMATS:
        yield ("system",), f'There is no system "{plan.system}". Choose one of: {", ".join(FORMATS)}.'
    else:
        yield from _option_faults(plan)
        yield from _group_faults(plan)
    yield from _team_faults(("entrants",), plan.entrants, plan.entrants)
    yield from _team_faults(("withdrawn",), [entry.team for entry in plan.withdrawn], plan.entrants)
    for index, teams in enumerate(plan.extras):
        yield from _team_faults(("extras", index), teams, plan.entrants)
        if len(teams) < 2:
            yield ("extras", index), "A fixture needs at least two teams."
    for index, entry in enumerate(plan.results):
        yield from _team_faults(("results", index, "teams"), entry.teams, plan.entrants)
        yield from _entry_faults(("results", index), entry)


def _option_faults(plan: Plan) -> Faults:
    format, blank = FORMATS[plan.system], Plan(plan.system, ())
    allowed = format.options + (FORMATS["single"].options if plan.qualify else ())
    for option in sorted({option for other in FORMATS.values() for option in other.options}):
        if getattr(plan, option) != getattr(blank, option) and option not in allowed:
            yield (option,), f"The setting {option} means nothing in {format.title}. Leave it out."
    smallest = len(plan.entrants) // plan.groups
    most = smallest - 1 + smallest % 2
    if format.no_rematches and smallest > 1 and (plan.rounds or 0) > most:
        yield (
            ("rounds",),
            f"{smallest} teams cannot play {plan.rounds} rounds without a rematch. The most is {most}.",
        )


def _group_faults(plan: Plan) -> Faults:
    format, smallest = FORMATS[plan.system], len(plan.entrants) // plan.groups
    if not format.league and (plan.groups > 1 or plan.qualify):
        at = ("qualify",) if plan.qualify else ("groups",)
        leagues = names((system for system, other in FORMATS.items() if other.league), "or")
        yield at, f"There are no groups or qualifiers in {format.title}. Use {leagues}."
    elif smallest < 2:
        yield ("groups",), f"{len(plan.entrants)} teams are too few for {plan.groups} groups of at least two."
    elif plan.qualify > smallest:
        yield ("qualify",), f"{plan.qualify} teams cannot qualify from {smallest}."
    elif plan.groups > 1 and not plan.qualify:
        yield ("groups",), "Say how many of each group qualify for the knock-out."
    elif plan.groups == plan.qualify == 1:
        yield ("qualify",), "A knock-out needs at least 2 qualifiers."


def _team_faults(at: At, teams: Sequence[str], entrants: Sequence[str]) -> Faults:
    seen = set()
    for index, team in enumerate(teams):
        if team not in entrants:
            yield (*at, index), f'"{team}" is not one of the entrants.{did_you_mean(team, entrants)}'
        elif fold(team) in seen:
            yield (*at, index), f"{team} is named twice."
        seen.add(fold(team))


def _entry_faults(at: At, entry: Entry) -> Faults:
    if entry.winner is None and entry.outcome == "won":
        yield at, "This result needs a winner, or an outcome: drawn, all lost or forfeit."
    elif entry.winner and entry.outcome not in ("won", "forfeit"):
        yield at, f'This result has a winner, and yet its outcome is "{entry.outcome}".'
    for team in filter(None, (entry.winner, *entry.knockouts)):
        if team not in entry.teams:
            yield at, f"{team} is not in {entry.fixture}, which is {' v '.join(entry.teams)}."
