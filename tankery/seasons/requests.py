"""Reading what players ask to buy. A line that begins like a request is read whole, or refused."""

import re
from collections.abc import Iterator
from typing import Literal, get_args

from tankery.campaign.load import Campaign
from tankery.records.base import Fixed
from tankery.records.posts import Post
from tankery.records.problems import InputError
from tankery.records.units import Skill
from tankery.seasons.signup import live_lines, name_and_vehicle
from tankery.text.names import did_you_mean, find, nearest

Kind = Literal["raise", "trait", "swap", "buy"]

EXAMPLES: dict[Kind, str] = {
    "raise": "Raise: Kit gunnery",
    "trait": "Trait: Kit, eagle eye",
    "swap": "Swap: Ember for Cromwell",
    "buy": "Buy: Elder (M3 Stuart)",
}
_VERBS: dict[str, Kind] = {
    **dict.fromkeys(("raise", "train", "improve", "skill"), "raise"),
    **dict.fromkeys(("trait", "teach"), "trait"),
    **dict.fromkeys(("swap", "trade", "exchange", "upgrade"), "swap"),
    **dict.fromkeys(("buy", "purchase"), "buy"),
}
_ASKING = r"(?:please,? |(?:i|we)(?:['’]d| would) like to |(?:i|we) want to |(?:i|we)(?:['’]ll| will) )?"
_REQUEST = re.compile(rf"(?i)[\W\d]{{0,6}}{_ASKING}({'|'.join(_VERBS)})\b(?!['’])[\s:：=*–—-]*(.*)")
_SECOND_THOUGHTS = r"actually|cancel|scratch|instead|never ?mind|forget|ignore|unless|only if|edit"
_SHOPPING = re.compile(rf"(?i)\b({'|'.join(_VERBS)}|sell|spend|refund|{_SECOND_THOUGHTS})\b")
_COURTESY = re.compile(r"(?i)[\s,]*(\bplease|\bthanks|\bthank you)?[\s.!*]*$")
_SKILLS: tuple[Skill, ...] = get_args(Skill)
_AMOUNT = re.compile(r"(?i)(.*?)[\s,]*(?:(\bto|\bby|\+)\s?([0-9]{1,2}))?")
_LONGEST = 200


class Request(Fixed, frozen=True):
    post: Post
    words: str  # as written
    kind: Kind
    rest: str


class Training(Fixed, frozen=True):
    crew: str
    skill: Skill
    by: int = 1
    to: int | None = None


def read_requests(post: Post) -> tuple[list[Request], list[str]]:
    """With the other lines that speak of buying or take something back, which the GM should see."""
    requests, others = [], []
    for line in live_lines(post.text):
        found = _REQUEST.fullmatch(line[:_LONGEST])
        if found and any(map(str.isalnum, found[2])):
            requests.append(Request(post, line, _VERBS[found[1].lower()], _COURTESY.sub("", found[2])))
        elif not found and _SHOPPING.search(line):
            others.append(line)
    return requests, others


def unclear(request: Request, guess: str = "") -> InputError:
    return InputError(f'It is not clear what is wanted.{guess} Write it as "{EXAMPLES[request.kind]}".')


def _halves(text: str) -> Iterator[tuple[str, str]]:
    """Each way to take it as a person and a thing, in either order."""
    words = re.sub(r"(?i)^(my|our) ", "", text).split()
    for cut in range(1, len(words)):
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
        yield re.sub(r"(?i)(['’]s?)?(\s(in|at|with|gets))?[\s,:–—-]*$", "", first), second
        yield re.sub(r"(?i)^(of|for|to|on) ((my|our) )?", "", second), first


def training_in(request: Request) -> Training:
    found = _AMOUNT.fullmatch(request.rest)
    assert found is not None
    number = int(found[3] or 1)
    for match in (find, nearest):
        for crew, word in _halves(found[1]):
            named = match(word, _SKILLS) if word.isalpha() else None
            for skill in (skill for skill in _SKILLS if skill == named):
                to = (found[2] or "").lower() == "to"
                return Training(crew, skill, to=number) if to else Training(crew, skill, number)
    raise unclear(request, f" The skills are {', '.join(_SKILLS)}.")


def trait_in(campaign: Campaign, request: Request) -> tuple[str, str]:
    """Who, and which trait. The longest name that fits is the one meant."""
    traits = campaign.rules.traits
    fits = [(crew, trait) for crew, words in _halves(request.rest) if (trait := find(words, traits))]
    if not fits:
        guesses = (did_you_mean(words, traits) for _, words in _halves(request.rest))
        raise unclear(request, next(filter(None, guesses), ""))
    return max(fits, key=lambda fit: len(fit[1]))


def swap_in(request: Request) -> tuple[str, str]:
    """The unit, and its new vehicle."""
    found = re.fullmatch(
        r"(?i)(.+)(?: (?:in )?(?:for|to|into|with) |\s?(?:->|→)\s?)(?:an? )?(.+)", request.rest
    )
    if not found:
        raise unclear(request)
    return found[1].removesuffix(" in"), found[2]


def purchase_in(campaign: Campaign, request: Request) -> tuple[str, str]:
    """The new unit's name, and its vehicle."""
    if found := re.fullmatch(r"(?i)(?:an? )?(.+?),? (?:called|named) [\"“]?(.+?)[\"”]?", request.rest):
        return found[2], found[1]
    if both := name_and_vehicle(campaign, request.rest):
        return both
    raise unclear(request, " A new tank needs a name and a vehicle.")
