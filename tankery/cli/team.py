"""The commands that change teams: sign-ups, players, and spending between matches."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, get_args

import click

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    engine_option,
    folder_option,
    json_option,
    say,
    say_problems,
    show,
    show_json,
)
from tankery.cli.screens import show_posts
from tankery.cli.sheets import at_most_one, bbcode_option
from tankery.forums.inputs import gather
from tankery.operations.league import players, season_posts, teams
from tankery.operations.league.spending import Shop, answer_requests, shopping
from tankery.records.campaign import Engine
from tankery.records.roster import Change
from tankery.records.units import Skill
from tankery.seasons.sheets import change_line, price_paid
from tankery.text.english import count_of

F = TypeVar("F", bound=Callable[..., None])
reason_option = click.option("--why", metavar="TEXT", help="The reason, for the team's log of changes.")


def thread_options(command: F) -> F:
    author = click.option("--author", metavar="NAME", help="The player who sent a plain text.")
    ignore = click.option("--ignore", metavar="POST", multiple=True, help="Leave this post out.")
    return click.argument("files", metavar="FILE...", nargs=-1, required=True)(author(ignore(command)))


@click.group("team")
def team_command() -> None:
    """Sign players up, replace them, and spend what they earn between matches.

    \b
    Example:
      tankery team add signups.html
    """


@team_command.command("form", cls=Command)
@click.option(
    "--tanks", type=click.IntRange(1, 20), default=3, show_default=True, help="How many to a player."
)
@engine_option
@folder_option
def form(tanks: int, engine: Engine | None, folder: Path | None) -> None:
    """Print a sign-up form to post.

    \b
    Example:
      tankery team form --tanks 2
    """
    campaign = load_campaign(find_root(folder))
    show_posts(season_posts.posts(campaign, "form", season_posts.form_page(campaign, tanks), engine))


@team_command.command("add", cls=Command)
@thread_options
@click.option("--roll", is_flag=True, help="Roll the crews' skills.")
@folder_option
def add(
    files: tuple[str, ...], author: str | None, ignore: tuple[str, ...], roll: bool, folder: Path | None
) -> None:
    """Take each filled-in form in saved pages or text files: a new school, or a player who joins one.

    \b
    Example:
      tankery team add page1.html page2.html --roll
    """
    root = find_root(folder)
    before = load_campaign(root)
    grown, notes = teams.add_teams(root, teams.posts_in(root, gather(files), author, ignore), roll)
    say_problems(notes)
    for line in (line for team in grown for line in teams.welcome(team, before)):
        show(line)


@team_command.command("wait", cls=Command)
@click.argument("player", required=False)
@click.option("--school", metavar="TEAM", help="The one that they would like.")
@click.option("--remove", is_flag=True, help="Take them off the list.")
@folder_option
def wait(player: str | None, school: str | None, remove: bool, folder: Path | None) -> None:
    """Show the waiting list, or put a player on it.

    \b
    Example:
      tankery team wait Greta --school Northgate
    """
    root = find_root(folder)
    at_most_one(school=school, remove=remove)
    if player is not None:
        show(
            players.leave_waiting_list(root, player)
            if remove
            else players.join_waiting_list(root, player, school)
        )
    elif school or remove:
        raise click.UsageError("Name the player.")
    else:
        waiting = load_campaign(root).file.waiting
        lines = [
            f"{n}. {one.player}" + f", for {one.school}" * bool(one.school)
            for n, one in enumerate(waiting, 1)
        ]
        show("\n".join(lines) or "Nobody is waiting.")


@team_command.command("replace", cls=Command)
@click.argument("player")
@click.argument("new", required=False)
@reason_option
@folder_option
def replace(player: str, new: str | None, why: str | None, folder: Path | None) -> None:
    """Hand a player's tanks for good to NEW, to `bot`, or to the next on the waiting list.

    \b
    Example:
      tankery team replace tom.b --why "no word since March"
    """
    show("\n".join(players.replace_for_good(find_root(folder), player, new, why)))


@team_command.command("shop", cls=Command)
@engine_option
@folder_option
def shop(engine: Engine | None, folder: Path | None) -> None:
    """Print a post of what each team has, what there is to buy, and how to ask.

    \b
    Example:
      tankery team shop
    """
    campaign = load_campaign(find_root(folder))
    show_posts(season_posts.posts(campaign, "shop", season_posts.shop_page(campaign), engine))


@team_command.command("spend", cls=Command)
@thread_options
@click.option("--approve", is_flag=True, help="Grant all that can be granted.")
@click.option("--decline", metavar="N", type=int, multiple=True, help="Turn down the request of that number.")
@bbcode_option
@folder_option
@json_option
def spend(
    files: tuple[str, ...],
    author: str | None,
    ignore: tuple[str, ...],
    approve: bool,
    decline: tuple[int, ...],
    bbcode: bool,
    folder: Path | None,
    as_json: bool,
) -> None:
    """List what players ask for in saved pages or text files, and approve it at once.

    \b
    Example:
      tankery team spend page3.html --approve --decline 4
    """
    at_most_one(json=as_json, bbcode=bbcode)
    root = find_root(folder)
    posts = teams.posts_in(root, gather(files), author, ignore)
    found = answer_requests(root, posts, approve=approve, decline=decline)
    if as_json:
        requests = [
            {"number": one.number, "post": one.request.post.id, "author": one.request.post.author}
            | {"words": one.request.words, "team": one.team, "change": one.change, "refusal": one.refusal}
            for one in found.answers
        ]
        show_json({"approved": approve, "requests": requests}, found.notes)
        return
    if bbcode:
        show_posts(season_posts.posts(load_campaign(root), "receipt", {"sheet": found.sheet()}))
    for one in () if bbcode else found.answers:
        paid = price_paid(one.change) if one.change else ""
        show(f'{one.number}. {one.request.post.author or "?"}: "{one.request.words}"')
        show(f"   {'yes' if one.change else 'NO'}: {one.outcome}" + f" ({paid})" * bool(paid))
    say_problems(found.notes)
    count = f"{len(found.granted)} of {count_of(len(found.answers), 'request')}"
    if not found.answers:
        say("There is no new request here. `tankery team shop` prints how to ask.")
    else:
        say(f"Approved {count}." if approve else f"Nothing was changed. --approve grants {count}.")


def _buy(folder: Path | None, why: str | None, purchase: Callable[[Shop], Change]) -> None:
    with shopping(find_root(folder), why) as opened:
        change = purchase(opened)
    show(change_line(change))
    say_problems(opened.notes)


@team_command.command("raise", cls=Command)
@click.argument("team")
@click.argument("crew")
@click.argument("skill", type=click.Choice(get_args(Skill), case_sensitive=False))
@click.option("--by", type=click.IntRange(1, 20), default=1, show_default=True, help="How many points.")
@reason_option
@folder_option
def raise_skill(team: str, crew: str, skill: Skill, by: int, why: str | None, folder: Path | None) -> None:
    """Spend skill points or experience on someone, by name or as "UNIT POST".

    \b
    Example:
      tankery team raise Northgate "Misha gunner" gunnery
    """
    _buy(folder, why, lambda shop: shop.raise_skill(team, crew, skill, by))


@team_command.command("trait", cls=Command)
@click.argument("team")
@click.argument("crew")
@click.argument("trait")
@reason_option
@folder_option
def trait(team: str, crew: str, trait: str, why: str | None, folder: Path | None) -> None:
    """Spend a crew's experience on a trait for one of them.

    \b
    Example:
      tankery team trait Northgate "Misha gunner" "eagle eye"
    """
    _buy(folder, why, lambda shop: shop.buy_trait(team, crew, trait))


@team_command.command("swap", cls=Command)
@click.argument("team")
@click.argument("unit")
@click.argument("vehicle")
@reason_option
@folder_option
def swap(team: str, unit: str, vehicle: str, why: str | None, folder: Path | None) -> None:
    """Give a crew another vehicle. To take a swap back, swap again before the next match.

    \b
    Example:
      tankery team swap Northgate Misha "T-34/85"
    """
    _buy(folder, why, lambda shop: shop.swap_vehicle(team, unit, vehicle))


@team_command.command("buy", cls=Command)
@click.argument("team")
@click.argument("name")
@click.argument("vehicle")
@click.option("--player", metavar="NAME", help="Who commands it. By default, the team's own player.")
@reason_option
@folder_option
def buy(team: str, name: str, vehicle: str, player: str | None, why: str | None, folder: Path | None) -> None:
    """Buy another tank out of the team's purse.

    \b
    Example:
      tankery team buy Northgate Sasha "BT-7"
    """
    _buy(folder, why, lambda shop: shop.buy_vehicle(team, name, vehicle, player))


@team_command.command("refund", cls=Command)
@click.argument("team")
@click.argument("numbers", metavar="[N]...", type=int, nargs=-1)
@folder_option
def refund(team: str, numbers: tuple[int, ...], folder: Path | None) -> None:
    """Take back a team's last purchase, or those of these numbers in `tankery roster`.

    \b
    Example:
      tankery team refund Northgate 3
    """
    with shopping(find_root(folder)) as opened:
        latest_first = sorted(set(numbers), reverse=True)
        taken = [opened.refund(team, n) for n in latest_first] or [opened.refund(team, None)]
    show("\n".join(f"Taken back: {change_line(change)}" for change in taken))
