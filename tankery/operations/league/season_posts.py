"""What there is to show and post about seasons and teams. Nothing here changes the campaign."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from tankery.campaign.load import Campaign
from tankery.operations.choose import choose_match, in_play
from tankery.operations.folder.naming import check_out
from tankery.operations.play.publish import font_of
from tankery.records.campaign import Engine
from tankery.records.models import Model
from tankery.records.problems import InputError
from tankery.records.state import State
from tankery.records.units import DEAD
from tankery.rules.victory import armed
from tankery.seasons import sheets
from tankery.seasons.awards import awards, hall_of_fame, season_awards
from tankery.seasons.bracket import brackets, text_bracket
from tankery.seasons.careers import events_of, tallies, tally
from tankery.seasons.crews import Absence, Outing, absences, outings
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.garage import on_offer
from tankery.seasons.load import fixture_of, load_seasons
from tankery.seasons.purse import Account, Ledger, price_of
from tankery.seasons.requests import EXAMPLES
from tankery.seasons.rosters import Roster, rosters
from tankery.seasons.season import Season
from tankery.seasons.sheets import Sheet
from tankery.store.disk import replace_file
from tankery.text.names import find

Part = Literal["bracket", "fixtures", "table", "awards"]


def season_fields(season: Season) -> dict[str, Any]:
    """For JSON."""
    fixtures = [msgspec.to_builtins(fixture) for fixture in season.fixtures]
    return {
        "season": season.name,
        "name": season.title,
        "system": season.system,
        "over": season.over,
        "fixtures": [
            {key: value for key, value in fixture.items() if key != "seats"} for fixture in fixtures
        ],
        "standings": season.standings,
        "champion": season.champion,
    }


def season_page(campaign: Campaign, season: Season, part: Part | None = None) -> dict[str, Any]:
    """What the terminal and the template show: one part, or all that are worth seeing."""
    usual = {"bracket": True, "fixtures": True, "table": FORMATS[season.system].league, "awards": season.over}
    wanted = {name for name in usual if name == part or (part is None and usual[name])}
    if part == "bracket":
        _require_bracket(season)
    drawn = brackets(season) if "bracket" in wanted else []
    won = season_awards(season, tallies(campaign)) if "awards" in wanted else []
    return {
        "title": season.title,
        "system": FORMATS[season.system].title + " and a knock-out" * bool(season.plan.qualify),
        "entrants": season.plan.entrants,
        "over": season.over,
        "champion": season.champion,
        "brackets": list(map(text_bracket, drawn)),
        "tables": sheets.table_sheets(season) if "table" in wanted else [],
        "fixtures": sheets.fixture_sheets(season) if "fixtures" in wanted else [],
        "awards": sheets.award_sheets("Awards" if season.over else "Awards so far", won),
    }


def save_bracket(campaign: Campaign, season: Season, out: Path) -> None:
    from tankery.seasons.bracket_picture import draw_bracket

    _require_bracket(season)
    check_out(out, "bracket")
    replace_file(out, draw_bracket(season, font_of(campaign.root, campaign.settings)) or b"")


def _require_bracket(season: Season) -> None:
    if season.final is None:
        raise InputError(f"{season.title} has no knock-out, so there is no bracket.")


def posts(
    campaign: Campaign, template: str, data: Mapping[str, Any], engine: Engine | None = None
) -> list[str]:
    from tankery.render.posts import render_posts

    data = {"campaign": campaign.settings.name, **data}
    return render_posts(
        f"season/{template}.txt", data, campaign.settings.forum, root=campaign.root, engine=engine
    )


def fame_page(campaign: Campaign) -> dict[str, Any]:
    hall = hall_of_fame(campaign)
    return {"hall": hall, "sheets": sheets.fame_sheets(hall)}


def roster_page(rosters: Sequence[Roster], careers: bool = False) -> dict[str, Any]:
    def team(roster: Roster) -> dict[str, Any]:
        return {
            "roster": roster,
            "sheet": sheets.roster_sheet(roster, careers),
            "to_spend": sheets.to_spend(roster),
            "crews": sheets.crew_lines(roster),
            "accounts": sheets.account_sheets(roster),
            "changes": list(map(sheets.change_line, roster.changes)),
        }

    return {"teams": list(map(team, rosters))}


def form_page(campaign: Campaign, tanks: int) -> dict[str, Any]:
    rules, limit = campaign.rules, campaign.allowance.max_players
    return {
        "tanks": tanks,
        "vehicles": _vehicles(campaign),
        "trade_skill": rules.trade_skill,
        "other_skill": rules.other_skill,
        "max_skill": campaign.allowance.max_skill,
        "max_players": limit,
        "with_room": [team.name for team in campaign.teams if len(team.players) < limit],
        "start": campaign.purse.start if campaign.purse else None,
    }


def shop_page(campaign: Campaign) -> dict[str, Any]:
    """How to ask, what there is to buy, and what each team has."""
    purse, found = campaign.purse, rosters(campaign, campaign.teams)
    prices = purse.experience.traits if purse else {}
    traits: list[tuple[sheets.Cell, ...]] = [
        (name, campaign.rules.traits[find(name, campaign.rules.traits) or name].about, price)
        for name, price in prices.items()
    ]
    funds: list[tuple[sheets.Cell, ...]] = [
        (
            one.team,
            sheets.to_spend(one),
            *[", ".join(f"{u.name} {u.experience.balance}" for u in one.units if u.experience)] * bool(purse),
        )
        for one in found
    ]
    offered = ("raise", "swap", *["buy"] * bool(purse), *["trait"] * bool(traits))
    return {
        "examples": [example for kind, example in EXAMPLES.items() if kind in offered],
        "purse": purse,
        "max_skill": campaign.allowance.max_skill,
        "sheets": [
            Sheet("To spend", ("School", "Has", *["Experience"] * bool(purse)), funds),
            *[Sheet("Traits", ("Trait", "What it does", "Experience"), traits)] * bool(traits),
            _vehicles(campaign),
        ],
    }


def _vehicles(campaign: Campaign) -> Sheet:
    def figures(model: Model) -> tuple[sheets.Cell, ...]:
        front = round(model.armour.front) if model.armour else 0
        depth = round(model.gun.ammo.get(model.gun.default_round or "", 0)) if model.gun else 0
        price = [price_of(campaign, model)] if campaign.purse else []
        return (model.name, model.locomotion, model.rating(campaign.rules), front, depth, *price)

    headings = ("Vehicle", "Runs as", "Tiles a turn", "Front armour, mm", "Penetration, mm")
    priced = ("Price",) if campaign.purse else ()
    return Sheet("Vehicles to choose from", headings + priced, list(map(figures, on_offer(campaign))))


def summary_page(campaign: Campaign, match: str | None) -> dict[str, Any]:
    """The end of a match: by default, the one that ended last."""
    history = outings(campaign)
    match = match or next((out.state.match for out in reversed(history) if out.state.result), None)
    if match is None:
        raise InputError("No match is over yet.")
    folder = choose_match(campaign.root, match)
    if not folder.turns() or in_play(folder):
        raise InputError(f'The match "{folder.name}" is not over yet.')
    outing = next(out for out in history if out.state.match == folder.name)
    state, done = outing.state, tally(outing.state, events_of(folder))
    ends = {
        unit.id: unit.out or ("still fighting" if armed(state, unit) else "unarmed") for unit in state.units
    }
    rows: list[tuple[sheets.Cell, ...]] = [
        (unit.name, unit.team, unit.shots, unit.hits, unit.knockouts, ends[unit.id]) for unit in done.units
    ]
    absent = {
        id: why for team in outing.teams for id, why in absences([outing], team, campaign.rules).items()
    }
    return {
        "name": state.name,
        "turns": state.fought,
        "result": state.result,
        "units": Sheet("The tanks", ("Unit", "Team", "Shots", "Hits", "KOs", "At the end"), rows),
        "awards": sheets.award_sheets("Honours", awards(done)),
        "casualties": _casualties(state, absent),
        "revived": any(why.stage == DEAD and why.misses for why in absent.values()),
        "season": _season_news(campaign, folder.name),
        "pay": _pay(campaign, outing),
    }


def _pay(campaign: Campaign, outing: Outing) -> list[Sheet]:
    ledger, match = Ledger(campaign, [outing], load_seasons(campaign)), outing.state.match

    def earned(account: Account) -> int:
        return sum(line.sum for line in account.lines if line.match == match)

    rows: list[tuple[sheets.Cell, ...]] = []
    for team in (team for team in campaign.teams if team.name in outing.teams):
        crews = [f"{unit.name} {n}" for unit in team.units if (n := earned(ledger.experience(team, unit)))]
        if (money := earned(ledger.money(team))) or crews:
            rows.append((team.name, money, ", ".join(crews)))
    return [Sheet("Earned", ("School", "Money", "Experience"), rows)] if rows else []


def _casualties(state: State, absent: Mapping[str, Absence]) -> list[dict[str, Any]]:
    """Together, where a crew shares one fate."""
    fates: dict[tuple[str, int | None], list[str]] = {}
    for unit in state.units:
        for person in (person for person in unit.crew if person.id in absent):
            fates.setdefault((unit.name, absent[person.id].misses), []).append(person.name)
    return [{"unit": unit, "misses": misses, "names": names} for (unit, misses), names in fates.items()]


def _season_news(campaign: Campaign, match: str) -> dict[str, Any] | None:
    found = fixture_of(campaign, match)
    if found is None:
        return None
    season, played = found
    theirs = [f for f in season.fixtures if not f.settled and set(played.teams) & set(f.teams)]
    nexts = {team: next((f for f in theirs if team in f.teams), None) for team in played.teams}
    return {
        "title": season.title,
        "champion": season.champion,
        "replay": not played.settled,
        "next": [
            f"{sheets.meeting(f)} ({f.stage})" for f in theirs if f in nexts.values() and f is not played
        ],
        "tables": [] if played.bracket else sheets.table_sheets(season),
    }
