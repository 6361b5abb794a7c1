"""Each team as it stands between matches: who is fit, what they have done, and what it has left to spend."""

from collections.abc import Sequence
from typing import get_args

from tankery.campaign.load import Campaign
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.records.base import Fixed
from tankery.records.roster import Change
from tankery.records.units import Person, Skill
from tankery.seasons.careers import Career, careers
from tankery.seasons.crews import Absence, absences, outings
from tankery.seasons.garage import Balance, balance
from tankery.seasons.load import load_seasons
from tankery.seasons.purse import Account, Ledger


class Member(Fixed, frozen=True):
    id: str
    name: str
    post: str
    skills: dict[str, int]
    fit: bool
    absence: Absence | None
    career: Career
    traits: tuple[str, ...] = ()


class Tank(Fixed, frozen=True):
    id: str
    name: str
    vehicle: str
    player: str
    crew: tuple[Member, ...]
    career: Career
    notes: str = ""
    experience: Account | None = None  # where the campaign has a purse


class Roster(Fixed, frozen=True):
    team: str
    player: str
    playing: tuple[str, ...]  # matches; wounds count only when one ends
    allowance: Balance
    units: tuple[Tank, ...]
    reserves: tuple[Member, ...]
    changes: tuple[Change, ...]
    players: tuple[str, ...] = ()
    motto: str = ""
    purse: Account | None = None


def rosters(campaign: Campaign, teams: Sequence[RosterTeam]) -> list[Roster]:
    history, seasons, done = outings(campaign), load_seasons(campaign), careers(campaign)
    people, units = ({career.id: career for career in rows} for rows in (done.people, done.units))
    ledger = Ledger(campaign, history, seasons) if campaign.purse else None

    def roster(team: RosterTeam) -> Roster:
        absent = absences(history, team.name, campaign.rules)

        def member(person: Person) -> Member:
            skills = {skill: getattr(person, skill) for skill in get_args(Skill)}
            career = people.get(person.id) or Career(person.id, person.name, team.name)
            absence = absent.get(person.id)
            return Member(
                person.id, person.name, person.post, skills, absence is None, absence, career, person.traits
            )

        def tank(unit: RosterUnit) -> Tank:
            career = units.get(unit.id) or Career(unit.id, unit.name, team.name)
            crew, earned = tuple(map(member, unit.crew)), ledger.experience(team, unit) if ledger else None
            return Tank(unit.id, unit.name, unit.model.name, unit.player, crew, career, unit.notes, earned)

        return Roster(
            team.name,
            team.player,
            tuple(out.state.match for out in history if team.name in out.teams and not out.state.result),
            balance(campaign, team, history, seasons),
            tuple(map(tank, team.units)),
            tuple(map(member, team.reserves)),
            team.changes,
            tuple(team.players),
            team.motto,
            ledger.money(team) if ledger else None,
        )

    return list(map(roster, teams))
