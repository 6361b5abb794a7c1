"""Reading a filled-in sign-up form. Lines that are not the form's are the player's own chat."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, get_args

from tankery.campaign import crews
from tankery.campaign.entries import CrewEntry
from tankery.campaign.load import Campaign
from tankery.forums import bbcode
from tankery.records.models import Model
from tankery.records.posts import Post
from tankery.records.problems import InputError, Kind, Problem
from tankery.records.units import Skill
from tankery.seasons.garage import allowed_model, check_rank
from tankery.text.names import did_you_mean, find, nearest

_SKILLS: tuple[Skill, ...] = get_args(Skill)
_ROLLED: tuple[Skill, ...] = ("driving", "gunnery", "engineering", "medicine")
_POSTS = ("commander", "gunner", "driver", "loader", "radio operator")
_LABELS = {
    **dict.fromkeys(("school", "team", "school name", "team name"), "school"),
    **dict.fromkeys(("tank name", "callsign", "tank", "unit"), "tank"),
    **dict.fromkeys(("vehicle", "model"), "vehicle"),
    **dict.fromkeys(("reserves", "reserve"), "reserves"),
    **dict.fromkeys(("motto", "school motto", "team motto"), "motto"),
    **dict.fromkeys(("crew notes", "notes", "about the crew"), "notes"),
    **dict.fromkeys(("waiting list", "waitlist"), "waiting"),
    "player": "player",
    **{post: post for post in _POSTS},
}
_LONG_LABELS = [label for label in _LABELS if len(label) > 5]  # in which a typo is forgiven
_LINE = re.compile(
    r"[\W\d]{0,6}([^\W\d][^:：=(]{1,24}?)[\s#\d]{0,4}(?:\([^()]{0,60}\)\s?)?[*_]{0,2}"
    r"([:：=]|\s[-–—](?=\s))(.*)"
)
_NOBODY = re.compile(
    r"(?i)\W*(none|nobody|no one|nope|nah|n/a|tb[acd]|default|no(?= reserves| thanks|\W*$))\b"
)
_BETWEEN_NAMES = re.compile(r"(?:[,;&]|\band\b)(?![^()]*\))")  # but not among the skills in brackets
_NAME_AND_VEHICLE = re.compile(r"(.+?)\s?(?:\((.+)\)|(?:,|\s[-–—])\s(.+))")


@dataclass
class SignUp:
    post: Post
    school: str = ""
    player: str = ""
    motto: str = ""
    waiting: bool = False  # they ask only for a place on the waiting list
    tanks: list[dict[str, str]] = field(default_factory=list)
    reserves: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def report(self, message: str, kind: Kind = "invalid") -> None:
        post = self.post
        place = {"file": post.file} if post.source == "typed" else {"post": post.id, "author": post.author}
        self.problems.append(Problem(kind, message, kind != "note", **place))  # type: ignore[arg-type]


def read_forms(post: Post) -> list[SignUp]:
    """A blank form, or a post without one, gives nothing."""
    forms = [SignUp(post)]
    for written, answer in _answers(post.text):
        label = _label(written)
        if label == "school" and answer and forms[-1].school:
            forms.append(SignUp(post))
        _fill(forms[-1], label, written, answer)
    for form in forms:
        form.tanks = [tank for tank in form.tanks if any(tank.values())]
    return [
        form
        for form in forms
        if form.school or form.waiting or any(tank.get("vehicle") for tank in form.tanks)
    ]


def has_form_lines(post: Post) -> bool:
    return any(answer and _label(written) for written, answer in _answers(post.text))


def _label(written: str) -> str | None:
    return _LABELS.get(find(written, _LABELS) or nearest(written, _LONG_LABELS) or "")


def live_lines(text: str) -> list[str]:
    """Without quotes, markup and what is struck out."""
    live = "".join(
        re.sub(".", "", words) if "s" in tags else words for words, tags in bbcode.runs(bbcode.parse(text))
    )
    return [" ".join(line.split()) for line in live.splitlines()]


def name_and_vehicle(campaign: Campaign, text: str) -> tuple[str, str] | None:
    """Both on one line, either way round: "Ember (Cromwell)"."""
    both = _NAME_AND_VEHICLE.fullmatch(text[:200])
    if both is None:
        return None
    name, vehicle = both[1], both[2] or both[3]
    turned = campaign.catalogue.find(name) and not campaign.catalogue.find(vehicle)
    return (vehicle, name) if turned else (name, vehicle)


def _answers(text: str) -> Iterator[tuple[str, str]]:
    for line in live_lines(text):
        found = _LINE.fullmatch(line)
        # Chat is full of dashes, so one counts only after a word of the form.
        if found and (len(found[2]) == 1 or _label(found[1])):
            answer = found[3].strip(" *")
            yield found[1].strip(), answer if any(map(str.isalnum, answer)) else ""


def _fill(form: SignUp, label: str | None, written: str, answer: str) -> None:
    if label is None:
        if answer and not answer.startswith("//"):
            form.report(f'The form has no line "{written}", so it was passed over.', "note")
    elif label == "waiting":
        form.waiting = bool(answer) and not re.match(r"(?i)\W*(no|nope|nah|n/a)\b", answer)
    elif label == "notes" and form.tanks:
        form.tanks[-1][label] = f"{form.tanks[-1].get(label, '')} {answer}".strip()
    elif label in ("school", "player", "motto"):
        setattr(form, label, answer or getattr(form, label))
    elif label == "reserves":
        if not _NOBODY.match(answer):
            form.reserves += filter(None, map(str.strip, _BETWEEN_NAMES.split(answer[:2000])))
    else:
        if not form.tanks or label in form.tanks[-1]:
            form.tanks.append({})
        form.tanks[-1][label] = "" if label in _POSTS and _NOBODY.match(answer) else answer


class TeamMaker:
    """Turns a form into a team of campaign.yaml. Faults and rolls are left in the form's problems."""

    def __init__(self, campaign: Campaign, form: SignUp, roll: bool) -> None:
        self.campaign, self.form, self.roll = campaign, form, roll

    def team(self) -> dict[str, Any]:
        form = self.form
        player = form.player or form.post.author
        if not form.school:
            form.report('This sign-up names no school. It needs a line such as "School: Saltmarsh High".')
        if not player:
            form.report(
                "This sign-up has no player, and a file's name may not be a forum name exactly. "
                'Add a line "Player: NAME", or give --author NAME.'
            )
        if not form.tanks:
            form.report('This sign-up has no tank. It needs the lines "Tank name:" and "Vehicle:".')
        units: dict[str, Any] = {}
        reserves = []
        for tank in map(self._with_vehicle, form.tanks):
            if find(name := tank.get("tank", ""), units):
                form.report(f'Two tanks are called "{name}". Each needs its own name.')
            if model := self._model(name, tank.get("vehicle", "")):
                units[name], spare = self._unit(name, model, tank)
                reserves += spare
        reserves += [self._person(answer, crews.RESERVE, None, "reserve") for answer in form.reserves]
        entry = {"player": player, "motto": form.motto, "units": units, "reserves": reserves}
        return {key: value for key, value in entry.items() if value or key in ("player", "units")}

    def _with_vehicle(self, tank: dict[str, str]) -> dict[str, str]:
        both = None if tank.get("vehicle") else name_and_vehicle(self.campaign, tank.get("tank", ""))
        return tank | {"tank": both[0], "vehicle": both[1]} if both else tank

    def _model(self, name: str, vehicle: str) -> Model | None:
        if not (name and vehicle):
            lacking = (
                f'{name} needs a line "Vehicle:"'
                if name
                else f'The {vehicle or "tank"} needs a line "Tank name:"'
            )
            self.form.report(f"{lacking}, filled in.")
            return None
        try:
            return allowed_model(self.campaign, vehicle)
        except InputError as error:
            self.form.report(f"{name}: {error}")
            return None

    def _unit(
        self, name: str, model: Model, tank: dict[str, str]
    ) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        seats = crews.posts_of(model)
        crew = [self._person(tank.get(post, ""), post, model, name) for post in seats]
        spare = [
            self._person(tank[p], crews.RESERVE, None, name) for p in _POSTS if tank.get(p) and p not in seats
        ]
        for person in spare:
            self.form.report(
                f"A {model.name} has no seat for {person['name']}, who joins the reserves.", "note"
            )
        crew = [person for person in crew if len(person) > 1]
        entry = {"vehicle": model.name, "notes": tank.get("notes"), "crew": crew}
        return {key: value for key, value in entry.items() if value}, spare

    def _person(self, answer: str, post: str, model: Model | None, unit: str) -> dict[str, Any]:
        found = re.fullmatch(r"(.*?)\s?\(([^()]*\d[^()]*)\)\W*", answer)
        name, asked = (found[1], found[2]) if found else (answer, "")
        usual = crews.person(CrewEntry(), "", name, post, self.campaign.rules, model)
        defaults: dict[Skill, int] = {skill: getattr(usual, skill) for skill in _SKILLS}
        who = f"{name or post} ({unit})"
        if self.roll and asked:
            self.form.report(f"{who}: the skills asked for give way to the dice.", "note")
        skills = self._rolled(who, defaults) if self.roll else self._chosen(who, asked, defaults)
        return ({"name": name} if name else {}) | ({"post": post} if model else {}) | skills

    def _rolled(self, who: str, defaults: dict[Skill, int]) -> dict[str, Any]:
        """A d3 each, for one below, at or above the usual rank."""
        dice = {skill: 1 + secrets.randbelow(3) for skill in _ROLLED}
        top = self.campaign.allowance.max_skill
        ranks: dict[str, int] = {
            skill: max(0, min(top, defaults[skill] + die - 2)) for skill, die in dice.items()
        }
        rolls = ", ".join(f"{skill} {ranks[skill]} (d3: {die})" for skill, die in dice.items())
        self.form.report(f"{who}: {rolls}.", "note")
        return ranks

    def _chosen(self, who: str, asked: str, defaults: dict[Skill, int]) -> dict[str, Any]:
        """Points may be moved between skills, not added."""
        ranks: dict[str, int] = {}
        for part in filter(str.strip, re.split("[,;/]", asked)):
            words, digits = re.sub(r"[\W\d]", "", part), re.findall("[0-9]+", part)
            skill = find(words, _SKILLS)
            if not skill or len(digits) != 1 or len(digits[0]) > 2:
                guess = did_you_mean(words, _SKILLS) if not skill else ""
                self.form.report(
                    f'{who}: "{part.strip()}" is not a skill and a number, such as gunnery 5.{guess}'
                )
                continue
            ranks[skill] = int(digits[0])
            try:
                check_rank(self.campaign, who, skill, ranks[skill])
            except InputError as error:
                self.form.report(str(error))
        if (
            extra := sum(
                ranks.get(skill, rank) - rank for skill, rank in defaults.items() if skill in _ROLLED
            )
        ) > 0:
            self.form.report(
                f"{who} has {extra} more in skills than the usual crew. Lower another skill to match."
            )
        return ranks
