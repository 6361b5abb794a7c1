"""Between matches: what the teams have, what players ask for, and approving it at once."""

from dataclasses import dataclass, field
from typing import get_args

from flask import Blueprint, Response, abort, current_app, render_template, request

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.desk.desk import StaleError, desk, done, required, typed
from tankery.desk.files import Source
from tankery.desk.players import posts_given
from tankery.desk.posting import as_download, as_post
from tankery.operations.folder.editing import Edit, edit_file, text_of, version_of
from tankery.operations.league import season_posts
from tankery.operations.league.spending import ShoppingList, answer_requests, shopping
from tankery.records.posts import Post
from tankery.records.problems import InputError
from tankery.records.roster import Allowance, Purse
from tankery.records.units import Skill
from tankery.seasons import sheets
from tankery.seasons.garage import on_offer
from tankery.seasons.purse import price_of
from tankery.seasons.rosters import rosters
from tankery.text.english import count_of

pages = Blueprint("spending", __name__)

_SKILLS: tuple[Skill, ...] = get_args(Skill)


@dataclass
class _Counter:
    """The posts whose requests are being looked over. Nothing is promised until they are approved."""

    posts: dict[str, Post] = field(default_factory=dict)
    declined: set[int] = field(default_factory=set)
    approved: ShoppingList | None = None

    def answers(self, approve: bool = False, expect: str | None = None) -> ShoppingList:
        posts = list(self.posts.values())
        return answer_requests(desk().root, posts, approve=approve, decline=self.declined, expect=expect)

    def clear(self) -> None:
        self.posts, self.declined, self.approved = {}, set(), None


def _counter() -> _Counter:
    counters: dict[str, _Counter] = current_app.extensions.setdefault("counters", {})
    return counters.setdefault(desk().key, _Counter())


@pages.get("/teams/spending")
def index() -> str:
    campaign, counter = load_campaign(desk().root), _counter()
    try:
        asked = counter.answers() if counter.posts else None
    except InputError:  # a request that was declined has been answered by a command meanwhile
        counter.declined.clear()
        asked = counter.answers()
    return render_template(
        "desk/spending.html",
        campaign=campaign,
        teams=season_posts.roster_page(rosters(campaign, campaign.teams))["teams"],
        asked=asked,
        counter=counter,
        prices={model.name: price_of(campaign, model) for model in on_offer(campaign)},
        skills=_SKILLS,
        price_paid=sheets.price_paid,
        source=Source(CAMPAIGN_FILE),
        usual=Purse() if campaign.purse else Allowance(),
    )


@pages.post("/teams/requests")
def read() -> Response:
    counter, posts = _counter(), posts_given()
    counter.posts |= {post.id: post for post in posts}
    counter.declined, counter.approved = set(), None
    return done(said=[f"Found {count_of(len(counter.answers().answers), 'request')}."])


@pages.post("/teams/requests/decide")
def decide() -> Response:
    """Declines one or allows it again, approves them all, or puts them away."""
    counter = _counter()
    if typed("digest") != counter.answers().digest:
        raise StaleError("The list has changed since this page was drawn. Nothing was done: read it over.")
    if typed("toggle"):
        number = request.form.get("toggle", 0, int)
        counter.declined ^= {number} & {one.number for one in counter.answers().answers}
        return done()
    approved = counter.answers(approve=True, expect=typed("digest")) if typed("approve") else None
    counter.clear()
    counter.approved = approved
    return done(said=[f"Approved {count_of(len(approved.granted), 'request')}."] if approved else [])


@pages.post("/teams/spend/<any(skill, trait, swap, buy, refund):what>")
def spend(what: str) -> Response:
    team = typed("team")
    with shopping(desk().root) as shop:
        if typed("version") != version_of(text_of(desk().root, CAMPAIGN_FILE)):  # or a second click
            raise StaleError(
                "The teams were changed meanwhile. Nothing was done, and the page is up to date."
            )
        if what == "refund":
            return done(
                said=[f"Taken back: {sheets.change_line(shop.refund(team, request.args.get('n', 0, int)))}."]
            )
        if what == "skill":
            skill = next((skill for skill in _SKILLS if skill == typed("skill")), None) or abort(400)
            change = shop.raise_skill(team, typed("crew"), skill)
        elif what == "trait":
            change = shop.buy_trait(team, typed("crew"), typed("trait"))
        elif what == "swap":
            change = shop.swap_vehicle(team, typed("unit"), typed("vehicle"))
        else:
            name = required("name", "Give the new tank a callsign.")
            change = shop.buy_vehicle(team, name, typed("vehicle"), typed("player") or None)
    return done(said=[f"{sheets.change_line(change)}.", *shop.notes])


@pages.post("/teams/purse")
def open_purse() -> Response:
    edit_file(desk().root, CAMPAIGN_FILE, [Edit(("purse",), {"start": Purse().start}, was=None)])
    return done(said=["The teams now earn money and experience."])


@pages.post("/teams/price")
def set_price() -> Response:
    """Of a vehicle or a trait. With none, a vehicle has its usual one, and a trait is not for sale."""
    path = ("prices", typed("vehicle")) if typed("vehicle") else ("experience", "traits", typed("trait"))
    price = int(typed("price")) if typed("price").isdecimal() and len(typed("price")) < 10 else typed("price")
    edit_file(
        desk().root, CAMPAIGN_FILE, [Edit(("purse", *path), None if price == "" else price, field="price")]
    )
    return done(said=["Saved."])


@pages.get("/teams/<any(shop, roster, careers, receipt):which>")
def post(which: str) -> str:
    campaign, hint = load_campaign(desk().root), "For the thread."
    if which == "shop":
        return as_post(campaign, "shop", season_posts.shop_page(campaign), "What there is to buy", hint)
    if which == "receipt":
        approved = _counter().approved or abort(404)
        return as_post(campaign, "receipt", {"sheet": approved.sheet()}, "Your answers", hint)
    page = season_posts.roster_page(rosters(campaign, campaign.teams), which == "careers")
    return as_post(campaign, "roster", page, which.capitalize(), hint)


@pages.get("/teams/<any(roster, careers):which>.csv")
def spreadsheet(which: str) -> Response:
    campaign = load_campaign(desk().root)
    found = [sheets.roster_sheet(one, which == "careers") for one in rosters(campaign, campaign.teams)]
    return as_download(found, "Team", which)
