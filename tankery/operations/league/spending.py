"""Between matches: skills, traits and vehicles, out of a team's allowance or its purse."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.roster import RosterTeam, RosterUnit, player_named
from tankery.campaign.yaml_reader import read_text
from tankery.operations.league.teams import by_gm, dated, save_campaign
from tankery.orders.ask.questions import shortened
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem, note
from tankery.records.roster import Change
from tankery.records.units import Person, Skill
from tankery.seasons import garage, requests
from tankery.seasons.crews import absences, outings
from tankery.seasons.load import load_seasons
from tankery.seasons.purse import Ledger, describe, price_of
from tankery.seasons.requests import Request
from tankery.seasons.sheets import Cell, Sheet, price_paid
from tankery.store.disk import locked
from tankery.text.names import find, fold

_NO_PURSE = f"That needs a purse, and {CAMPAIGN_FILE} has none."


class Shop:
    """Changes to campaign.yaml, each checked against those before it. One that is refused leaves no trace."""

    def __init__(self, root: Path) -> None:
        self.text = read_text(root, CAMPAIGN_FILE)
        self.campaign = load_campaign(root)
        self.notes: list[Problem] = []
        self.history, self._seasons = outings(self.campaign), load_seasons(self.campaign)
        self._ledger = Ledger(self.campaign, self.history, self._seasons)
        self.player: str | None = None  # who asks, if not the GM
        self.post: str | None = None
        self.why: str | None = None

    def raise_skill(self, team: str, crew: str, skill: Skill, by: int = 1, to: int | None = None) -> Change:
        side = self._idle(team)
        unit, person = self._pupil(side, crew)
        rank: int = getattr(person, skill)
        by = by if to is None else to - rank
        if by < 1:
            raise InputError(f"{person.name}'s {skill} is {rank} already.")
        garage.check_rank(self.campaign, person.name, skill, rank + by)
        change = Change(
            "", "skill", str(rank), str(rank + by), unit.name if unit else None, person.name, skill
        )
        if purse := self.campaign.purse:
            change = self._for_experience(side, unit, change, by * purse.experience.skill)
        else:
            garage.require_left(side, self._left(side).skill_points, by, "skill point")
        text = garage.with_person(self.text, self.campaign, side, unit, person, skill, rank + by)
        return self._log(side, text, change)

    def buy_trait(self, team: str, crew: str, trait: str) -> Change:
        side, purse = self._idle(team), self.campaign.purse
        if purse is None:
            raise InputError(_NO_PURSE)
        unit, person = self._pupil(side, crew)
        prices = purse.experience.traits
        if (listed := find(trait, prices)) is None:
            offer = (
                f"These are: {', '.join(prices)}." if prices else "None is listed under purse: experience."
            )
            raise InputError(f'"{trait}" is not one of the traits for sale. {offer}')
        trait = find(listed, self.campaign.rules.traits) or listed
        if find(trait, person.traits):
            raise InputError(f"{person.name} has {trait} already.")
        change = Change("", "trait", "", trait, unit.name if unit else None, person.name)
        change = self._for_experience(side, unit, change, prices[listed])
        traits = [*person.traits, trait]
        text = garage.with_person(self.text, self.campaign, side, unit, person, "traits", traits)
        return self._log(side, text, change)

    def swap_vehicle(self, team: str, unit: str, vehicle: str) -> Change:
        """Swapping back, before the new vehicle has been fielded, takes the first swap back."""
        side, campaign = self._idle(team), self.campaign
        old, model = garage.find_unit(side, unit), garage.allowed_model(campaign, vehicle)
        self._require_own(old)
        text = garage.with_vehicle(self.text, campaign, side, old, model)
        change = Change("", "vehicle", old.model.name, model.name, old.name)
        if (mistake := garage.swap_reversed(side, change, self.history)) is not None:
            self._keep(garage.without_change(text, campaign, side, mistake))
            self.notes.append(note("The earlier swap is refunded."))
            first = side.changes[mistake]
            return structs.replace(change, on=first.on, why=self.why, cost=-first.cost)
        if campaign.purse:
            trade_in = price_of(campaign, old.model) * campaign.purse.trade_in // 100
            change = self._for_money(side, change, price_of(campaign, model) - trade_in)
        else:
            garage.require_left(side, self._left(side).vehicle_swaps, 1, "vehicle swap")
        return self._log(side, text, change)

    def buy_vehicle(self, team: str, name: str, vehicle: str, player: str | None = None) -> Change:
        """A new tank, with default crew."""
        side, campaign, name = self._idle(team), self.campaign, " ".join(name.split())
        if campaign.purse is None:
            raise InputError(_NO_PURSE)
        model = garage.allowed_model(campaign, vehicle)
        if find(name, [unit.name for other in campaign.teams for unit in other.units]):
            raise InputError(f'There is a unit called "{name}" already. The new one needs another name.')
        change = Change("", "bought", "", model.name, name)
        change = self._for_money(side, change, price_of(campaign, model))
        entry = {"soldier" if model.locomotion == "foot" else "vehicle": model.name}
        text = garage.with_unit(self.text, campaign, side, name, entry, self.player or player)
        return self._log(side, text, change)

    def refund(self, team: str, number: int | None) -> Change:
        """Takes back an entry of the team's log, by default the last."""
        side = self._idle(team)
        index = len(side.changes) - 1 if number is None else number - 1
        if not 0 <= index < len(side.changes):
            raise InputError(f"{side.name} has no such change. `tankery roster` lists them.")
        text = garage.as_before(self.text, self.campaign, side, index)
        self._keep(garage.without_change(text, self.campaign, side, index))
        return side.changes[index]

    def save(self) -> None:
        if self.text != read_text(self.campaign.root, CAMPAIGN_FILE):
            save_campaign(self.campaign, self.text)

    def _idle(self, name: str) -> RosterTeam:
        team = self.campaign.team(name)
        for out in self.history:
            if team.name in out.teams and not out.state.result:
                raise InputError(
                    f"{team.name} is playing {out.state.match}. Changes wait until that match is over."
                )
        return team

    def _left(self, team: RosterTeam) -> garage.Balance:
        return garage.balance(self.campaign, team, self.history, self._seasons)

    def _pupil(self, team: RosterTeam, crew: str) -> tuple[RosterUnit | None, Person]:
        own = [unit for unit in team.units if self.player and fold(unit.player) == fold(self.player)]
        try:  # "my gunner" and a namesake are the asker's own
            unit, person = garage.find_person(structs.replace(team, units=tuple(own), reserves=()), crew)
        except InputError:
            unit, person = garage.find_person(team, crew)
        self._require_own(unit)
        absence = absences(self.history, team.name, self.campaign.rules).get(person.id)
        if absence and absence.misses is None:
            raise InputError(f"{person.name} was {absence}.")
        if absence:
            self.notes.append(note(f"{person.name} will not play next time ({absence})."))
        return unit, person

    def _require_own(self, unit: RosterUnit | None) -> None:
        if unit and self.player and fold(unit.player) != fold(self.player):
            raise InputError(f"{unit.name} and its crew are {unit.player}'s, who must ask for this.")

    def _for_money(self, team: RosterTeam, change: Change, cost: int) -> Change:
        if cost > max(0, left := self._ledger.money(team).balance):
            raise InputError(f"{team.name} has {left} in its purse, and this costs {cost}.")
        return structs.replace(change, cost=cost)

    def _for_experience(self, team: RosterTeam, unit: RosterUnit | None, change: Change, cost: int) -> Change:
        if unit is None:
            raise InputError(f"{change.crew} is a reserve, and experience belongs to the crew of a tank.")
        if cost > max(0, left := self._ledger.experience(team, unit).balance):
            raise InputError(f"{unit.name}'s crew have {left} experience, and this takes {cost}.")
        return structs.replace(change, experience=cost, unit_id=unit.id)

    def _log(self, team: RosterTeam, text: str, change: Change) -> Change:
        change = dated(self.campaign, structs.replace(change, why=self.why, post=self.post))
        self._keep(garage.with_change(text, self.campaign, team, change))
        return change

    def _keep(self, text: str) -> None:
        try:
            self.campaign, self.text = load_campaign(self.campaign.root, text), text
        except InputError as error:  # its line is of a text that was never written
            raise InputError(structs.replace(one, file=None, line=None) for one in error.problems) from None


@contextmanager
def shopping(root: Path, why: str | None = None) -> Iterator[Shop]:
    """All that is done inside is one write, with its entries in the log."""
    with locked(root):
        shop = Shop(root)
        shop.why = why
        yield shop
        shop.save()


@dataclass(frozen=True)
class Answer:
    number: int
    request: Request
    team: str | None = None
    change: Change | None = None
    refusal: str | None = None

    @property
    def outcome(self) -> str:
        return describe(self.change) if self.change else self.refusal or ""


@dataclass
class ShoppingList:
    answers: list[Answer] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @property
    def granted(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.change]

    def sheet(self) -> Sheet:
        rows: list[tuple[Cell, ...]] = [
            (
                one.number,
                one.request.post.author or "",
                shortened(one.request.words),
                one.outcome if one.change else f"No. {one.refusal}",
                price_paid(one.change) if one.change else "",
            )
            for one in self.answers
        ]
        return Sheet("Requests", ("No.", "Player", "Asked", "Answer", "Cost"), rows)

    @property
    def digest(self) -> str:
        """Of what the GM is shown."""
        shown = [
            (one.outcome, one.change and (one.change.cost, one.change.experience)) for one in self.answers
        ]
        return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def answer_requests(
    root: Path,
    posts: Sequence[Post],
    *,
    approve: bool = False,
    decline: Collection[int] = (),
    expect: str | None = None,
) -> ShoppingList:
    """In the order posted. Only `approve` changes anything. `expect` is the digest that the GM saw."""
    with locked(root):
        shop = Shop(root)
        found = _answer_all(shop, posts, decline)
        if unknown := [number for number in decline if not 1 <= number <= len(found.answers)]:
            raise InputError(f"There is no request {unknown[0]} in this list.")
        if expect not in (None, found.digest):
            raise InputError("The campaign has changed since this list was drawn. Read it over again.")
        if approve:
            shop.save()
        return found


def _answer_all(shop: Shop, posts: Sequence[Post], decline: Collection[int]) -> ShoppingList:
    found = ShoppingList()
    granted = {change.post for team in shop.campaign.teams for change in team.changes}
    for post in (post for post in posts if not by_gm(shop.campaign, post)):
        asked, others = requests.read_requests(post)
        shop.player = player_named(post.author, shop.campaign.settings)
        teams = [team.name for team in shop.campaign.teams if find(shop.player, team.players)]
        # A message has only its words for an id, and after another match the same words are a new request.
        played = sum(bool(out.state.result and set(teams) & set(out.teams)) for out in shop.history)
        shop.post = f"{post.id}/{played}" if post.source == "typed" else post.id
        if shop.post in granted:
            said = "It has been answered already. Anything more needs a new post."
            found.notes.append(note(said, post=post.id, author=post.author))
            continue
        for line in others if teams else ():
            passed = note("This was not read as a request.", post=post.id, author=post.author)
            found.notes.append(structs.replace(passed, words=shortened(line)))
        for request in asked:
            number = len(found.answers) + 1
            declined = Answer(number, request, next(iter(teams), None), refusal="The GM declined it.")
            found.answers.append(declined if number in decline else _answer(shop, number, request, teams))
    found.notes += dict.fromkeys(shop.notes)
    return found


def _answer(shop: Shop, number: int, request: Request, teams: Sequence[str]) -> Answer:
    refusals = []
    if not teams:
        nobody = "It does not say whose it is. Give --author NAME."
        refusals.append(f"{shop.player} plays for no team." if shop.player else nobody)
    elif request.rest.endswith("?"):
        refusals.append("It is a question.")
    elif request.kind == "buy" and len(teams) > 1:
        refusals.append(f"{shop.player} plays for several teams. Buy it with `tankery team buy`.")
    for team in () if refusals else teams:
        try:
            return Answer(number, request, team, _grant(shop, team, request))
        except InputError as error:
            refusals.append(" ".join(problem.message for problem in error.problems))
    return Answer(number, request, next(iter(teams), None), refusal=" ".join(dict.fromkeys(refusals)))


def _grant(shop: Shop, team: str, request: Request) -> Change:
    if request.kind == "swap":
        return shop.swap_vehicle(team, *requests.swap_in(request))
    if request.kind == "trait":
        return shop.buy_trait(team, *requests.trait_in(shop.campaign, request))
    if request.kind == "raise":
        return shop.raise_skill(team, *structs.astuple(requests.training_in(request)))
    trait = None
    with suppress(InputError):  # "Buy eagle eye for Kit"
        trait = requests.trait_in(shop.campaign, request)
    if trait:
        return shop.buy_trait(team, *trait)
    return shop.buy_vehicle(team, *requests.purchase_in(shop.campaign, request))
