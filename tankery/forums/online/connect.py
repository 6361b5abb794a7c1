"""From an address to a forum that can be read: as a member if the GM has logged in there, else as a guest."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from msgspec.structs import replace

from tankery.forums.inputs import FETCHED, Input
from tankery.forums.markup import address_of, attribute
from tankery.forums.online.account import account_for
from tankery.forums.online.address import Address, origin_of, thread_at
from tankery.forums.online.member import Member
from tankery.forums.online.phpbb import Phpbb
from tankery.forums.online.site import Site
from tankery.forums.online.smf import Smf
from tankery.forums.online.trouble import ForumError
from tankery.forums.online.visitor import Visitor
from tankery.forums.page import Page
from tankery.records.problems import note

_SITES: dict[str, type[Site]] = {"smf": Smf, "phpbb": Phpbb, "xenforo": Site}
_GUESTS_ZONE = (
    "The forum shows a guest its own zone without naming it, and its times were read as forum.timezone."
    " If that is not the forum's own, run `tankery login`."
)


class Connections(ExitStack):
    """Each forum is logged in to once, however many of its threads are visited."""

    def __init__(self, as_guest: bool = False) -> None:
        super().__init__()
        self.as_guest = as_guest
        self._visitors: dict[str, Visitor] = {}
        self._sites: dict[tuple[str, str], Site] = {}

    def site(self, url: str) -> Site:
        origin = origin_of(url)
        if origin not in self._visitors:
            self._visitors[origin] = Visitor(origin)
            self.enter_context(self._visitors[origin].client)
        address = thread_at(url) or _thread_behind(self._visitors[origin], url)
        if (site := self._sites.get((address.engine, address.base))) is None:
            site = _SITES[address.engine](self._visitors[origin], address)
            if isinstance(site, Member) and not self.as_guest and (account := account_for(origin)):
                site.log_in(account)
            self._sites[address.engine, address.base] = site
        site.turn_to(address)
        return site


def _thread_behind(visitor: Visitor, url: str) -> Address:
    """A link to one post, or a rewritten address, leads to a page that names its thread."""
    answer = visitor.get(url.strip())
    printable = answer.page.css_first('a[href*="action=printpage"]')
    for named in (answer.url, address_of(answer.page), attribute(printable, "href")):
        address = thread_at(named) if named.startswith("http") else None
        if address and origin_of(address.base) == visitor.origin:
            return address
    raise ForumError(
        f"{url[:200]} is not a thread of SMF, phpBB or XenForo that I can find. Open the thread's first page"
        " and copy its address, or save the pages."
    )


def thread_inputs(site: Site, enough: Callable[[Page], bool]) -> list[Input]:
    pages = [fetched.page for fetched in site.pages(enough)]
    inputs = [as_input(f"page {page.number or 1} of thread {site.address.topic}", [page]) for page in pages]
    if site.address.engine == "smf" and not pages[-1].clock:
        inputs[-1] = replace(inputs[-1], notes=(note(_GUESTS_ZONE),))
    return inputs


def as_input(name: str, pages: Sequence[Page]) -> Input:
    return Input(FETCHED + name, b"", pages[0].saved, pages=tuple(pages))


def whole_thread(url: str) -> list[Input]:
    with Connections() as forums:
        return thread_inputs(forums.site(url), lambda _: False)
