"""Money and experience. What is earned follows from the results, and what is spent from each team's log."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tankery.campaign.load import Campaign
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.records.base import Fixed
from tankery.records.models import Model
from tankery.records.roster import Change, Purse
from tankery.seasons.careers import Careers, events_of, tally
from tankery.seasons.crews import Outing, outings
from tankery.seasons.load import load_seasons
from tankery.seasons.season import Season, play_out
from tankery.store.matches import MatchFolder
from tankery.text.english import count_of, names
from tankery.text.names import find
from tankery.text.shell import argument


class Line(Fixed, frozen=True):
    what: str
    sum: int
    match: str | None = None  # that paid it
    change: int | None = None  # or its number in the team's log


class Account(Fixed, frozen=True):
    balance: int
    lines: tuple[Line, ...]  # what was earned, then what was spent


def price_of(campaign: Campaign, model: Model) -> int:
    """Unless the GM has set one: front and side armour, twice the penetration, and speed."""
    prices = campaign.purse.prices if campaign.purse else {}
    for name, price in prices.items():
        if (priced := campaign.catalogue.find(name)) and priced.name == model.name:
            return price
    armour = model.armour.front + model.armour.side if model.armour else 0
    depth = model.gun.ammo.get(model.gun.default_round or "", 0) if model.gun else 0
    return max(1, int((armour + 2 * depth + model.speed_kmh + 5) // 10)) * 10


def paying(campaign: Campaign, history: Sequence[Outing], seasons: Sequence[Season]) -> list[Outing]:
    """Not one given up before a first turn, nor a friendly made harmless: teams could earn without risk."""
    fixtures = {game.match for season in seasons for game in season.games}
    harmless = campaign.rules.casualties == "none"
    return [
        out
        for out in history
        if out.state.result and out.state.fought
        if out.state.match in fixtures or out.state.rules.casualties != "none" or harmless
    ]


def describe(change: Change) -> str:
    match change.kind:
        case "skill":
            return f"{change.crew}'s {change.skill} from {change.before} to {change.after}"
        case "trait":
            return f"{change.crew} gains {change.after}"
        case "bought":
            return f"{change.unit} bought ({change.after})"
        case "joined":
            return f"{change.after} joins"
        case "player":
            return f"{change.after} takes over from {change.before}"
    return f"{change.unit} from {change.before} to {change.after}"


class Ledger:
    """Of a campaign that has a purse."""

    def __init__(self, campaign: Campaign, history: Sequence[Outing], seasons: Sequence[Season]) -> None:
        self._purse = campaign.purse or Purse()
        self._seasons = seasons
        self._played: list[tuple[Outing, Careers]] = [
            (out, tally(out.state, events_of(MatchFolder(campaign.root, out.state.match))))
            for out in (paying(campaign, history, seasons) if campaign.purse else ())
        ]

    def money(self, team: RosterTeam) -> Account:
        spent = (Line(describe(one), -one.cost, change=n) for n, one in enumerate(team.changes, 1))
        return _account(Line("to begin with", self._purse.start), *self._prizes(team.name), *spent)

    def experience(self, team: RosterTeam, unit: RosterUnit) -> Account:
        rates, lines = self._purse.experience, []
        for out, done in self._played:
            match = out.state.match
            for career in (career for career in done.units if career.id == unit.id):
                lines += [
                    Line(f"fought in {match}", rates.match, match),
                    Line(f"won {match}", rates.win * career.wins, match),
                    _for_knockouts(career.knockouts, rates.knockout, match, match),
                ]
        own = ((n, one) for n, one in enumerate(team.changes, 1) if one.unit_id == unit.id)
        return _account(*lines, *(Line(describe(one), -one.experience, change=n) for n, one in own))

    def _prizes(self, team: str) -> Iterator[Line]:
        for out, done in self._played:
            state, result = out.state, out.state.result
            for school, career in zip(out.teams, done.teams, strict=True):
                if school == team and result:
                    drawn = not result.winner and result.reason not in ("all lost", "conceded")
                    yield from self._pay(state.match, bool(career.wins), drawn, career.knockouts, state.match)
        for season in self._seasons:
            for entry in season.plan.results:
                if (name := find(team, entry.teams)) and entry.outcome != "forfeit":
                    where, knockouts = f"{entry.fixture} of {season.title}", entry.knockouts.get(name, 0)
                    yield from self._pay(where, entry.winner == name, entry.outcome == "drawn", knockouts)
            if season.champion and find(team, [season.champion]):
                yield Line(f"champions of {season.title}", self._purse.champion)

    def _pay(
        self, where: str, won: bool, drawn: bool, knockouts: int, match: str | None = None
    ) -> list[Line]:
        purse = self._purse
        lines = [
            Line(f"won {where}", purse.win * won, match),
            Line(f"drew {where}", purse.draw * drawn, match),
            _for_knockouts(knockouts, purse.knockout, where, match),
        ]
        short = max(0, purse.floor - sum(line.sum for line in lines))
        return [*lines, Line(f"{where}, made up to the floor of {purse.floor}", short, match)]


def _for_knockouts(count: int, rate: int, where: str, match: str | None) -> Line:
    return Line(f"{count_of(count, 'knock-out')} in {where}", count * rate, match)


def _account(*lines: Line) -> Account:
    return Account(sum(line.sum for line in lines), tuple(line for line in lines if line.sum))


def spent_already(
    campaign: Campaign, *, match: str | None = None, season: Season | None = None
) -> str | None:
    """What stands in the way of taking a match's result back, or of a season's becoming this one."""
    if not campaign.purse:
        return None
    history, seasons = outings(campaign), load_seasons(campaign)
    now = Ledger(campaign, history, seasons)
    then = Ledger(
        campaign,
        [out for out in history if out.state.match != match],
        [season if season and one.name == season.name else _without(one, match) for one in seasons],
    )
    found = []
    for team in campaign.teams:
        accounts = [(f"{team.name} has spent money", now.money(team), then.money(team))]
        accounts += [
            (
                f"{unit.name}'s crew have spent experience",
                now.experience(team, unit),
                then.experience(team, unit),
            )
            for unit in team.units
        ]
        for who, before, after in accounts:
            if after.balance < min(0, before.balance):
                found.append(f"{who} that this result paid, and would be {-after.balance} short.")
                found.append(_how_to_cover(team, after))
    return " ".join(found) or None


def _without(season: Season, match: str | None) -> Season:
    games = (
        structs.replace(game, outcome=None, winner=None) if match and game.match == match else game
        for game in season.games
    )
    return play_out(season.name, season.plan, games)


def _how_to_cover(team: RosterTeam, account: Account) -> str:
    """The latest purchases that come to as much."""
    short, latest = -account.balance, []
    for line in reversed(account.lines):
        if short > 0 and line.change and line.sum < 0:
            short += line.sum
            latest.append(line)
    if not latest:
        return ""
    numbers = " ".join(str(line.change) for line in latest)
    bought = names(f'"{line.what}"' for line in latest)
    return f"First take back {bought} with `tankery team refund {argument(team.name)} {numbers}`."
