"""Tells a turn's events in sentences. The wording is in `templates/story` and `templates/modules`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment
from jinja2.runtime import Macro

from tankery.campaign.bundled import bundled
from tankery.records.events import Damage, End, Event, KnockOut
from tankery.records.state import State
from tankery.records.turn import Record
from tankery.render import markup, sandbox
from tankery.render.cast import cast_of
from tankery.render.memory import Notes, Past, recall
from tankery.render.plot import Beat, Scene, links_in, scenes_of
from tankery.render.voices import voices_in
from tankery.rules.fog import foggy
from tankery.rules.modules import modules_of

_WORDS = "story/words.txt"
_CORE = [
    f"story/{name}.txt"
    for name in ("movement", "fire", "damage", "crew", "standing", "rolls", "headline", "telling", "house")
]
_SUFFERED = ("incoming", "damage")
_MOST_QUOTED = 3  # players in a report
_LONG_LINE = 240  # characters
_TIMES = 3  # that a flourish may be used in a match
_LINE_BREAK = re.compile(r"\s*\n\s*([,.;:!?)])?")


class Line(NamedTuple):
    """One event in plain text. `text` is empty for a type that no template knows."""

    event: int
    type: str
    phase: str
    text: str
    roll: str  # its dice and sums, if it has any


class Paragraph(NamedTuple):
    text: str
    weight: int


def tell(record: Record, before: State | None, root: Path | None) -> list[Line]:
    """Every event by itself. Under fog, give a record that is already cut to one side."""
    with sandbox.blamed():
        narrator = Narrator(sandbox.environment(root), record, before, brief=False)
        return [
            Line(
                event.id,
                event.type,
                event.phase,
                markup.plain(narrator.say(event.type, event)),
                markup.plain(narrator.roll(event)),
            )
            for event in record.events
        ]


def paragraphs(
    record: Record, before: State | None, root: Path | None, past: Past | None = None
) -> list[str]:
    """The action as the report tells it, in plain text."""
    with sandbox.blamed():
        narrator = Narrator(sandbox.environment(root), record, before, past=past)
        return [markup.plain(paragraph.text) for paragraph in narrator.paragraphs()]


def headline(record: Record, root: Path | None) -> str:
    with sandbox.blamed():
        return markup.plain(Narrator(sandbox.environment(root), record, None).headline())


class Narrator:
    """Gives the templates' own BBCode. When `brief`, a sentence may lean on the one before it.

    Under fog, `record` and `past` hold only what `side` saw. Without a `past`, nothing is remembered.
    """

    def __init__(
        self,
        env: Environment,
        record: Record,
        before: State | None,
        brief: bool = True,
        past: Past | None = None,
        side: str | None = None,
    ) -> None:
        self._record, self._before, self._past, self._side, self._brief = record, before, past, side, brief
        self.events = record.events
        self._cast = cast_of(record, before)
        self.units = markup.protect(self._cast)
        self.turn = record.turn
        self._suspect = sandbox.culprit(env, _WORDS)
        # A match that was conceded, or ended by a ruling, has a result but no event for it.
        result, self._news = record.state.result, list(self.events)
        if result and not any(isinstance(event, End) for event in self.events):
            self._news.append(End(result.winner, result.reason, phase="end"))
        self._worded = {id(event): markup.protect(event) for event in self._news}
        self._said: Counter[str] = Counter()
        self._rolls: dict[int | None, list[Any]] = defaultdict(list)
        for roll in record.dice.rolls:
            self._rolls[roll.event].append(roll)
        places = {tile: name for name, tiles in reversed(record.state.map.places.items()) for tile in tiles}
        self.shared: dict[str, Any] = {
            "turn": record.turn,
            "units": self.units,
            "places": markup.protect(places),
            "brief": brief,
            **self._wordings(),
        }
        self.shared |= _exports(env, _WORDS, self.shared)
        self._macros: dict[str, list[Macro]] = defaultdict(list)
        for template in (*_module_templates(record.state), *_CORE):
            for name, macro in _exports(env, template, self.shared).items():
                if isinstance(macro, Macro):
                    self._macros[name].append(macro)

    def _wordings(self) -> dict[str, Callable[..., str]]:
        """They depend on the turn's number alone, so a report reads the same whenever it is rendered."""

        def vary(*choices: str) -> str:
            """Takes each plain wording in turn, from a start that moves on every turn."""
            opening = str(choices[0])[:8]  # wordings that differ only in a name take turns together
            self._said[opening] += 1
            return choices[(self.turn + self._said[opening] - 2) % len(choices)]

        def flourish(plain: str, *colourful: str) -> str:
            """Each turn has its share of them. When that, or the match's, is used up, it says the plain."""
            share, key = 1 + len(colourful) // 8, "|".join(map(str, colourful))
            self._said[key] += 1
            slot = (self.turn - 1) * share + self._said[key] - 1
            free = self._brief and self._said[key] <= share and 0 <= slot < _TIMES * len(colourful)
            return colourful[slot % len(colourful)] if free else plain

        return {"vary": vary, "flourish": flourish}

    def say(self, name: str, *about: object) -> str:
        """What the first macro of this name that has anything to say says. Modules come before the core."""
        for macro in self._macros.get(name, ()):
            try:
                text = str(macro(*map(self._for_template, about))).strip()
            except Exception as error:
                sandbox.blame(error, self._suspect)
            if text:
                return _LINE_BREAK.sub(lambda found: found[1] or " ", text)
        return ""

    def _for_template(self, value: object) -> object:
        """An event goes to a template with the same fields, as plain data whose text is inert."""
        if isinstance(value, Event):
            return self._worded[id(value)]
        if isinstance(value, dict):
            return {key: self._for_template(item) for key, item in value.items()}
        return [self._for_template(item) for item in value] if isinstance(value, list) else value

    def roll(self, event: Event) -> str:
        """An event without a line of its own has its dice listed bare, so that none goes unshown."""
        line = self.say(f"roll_{event.type}", event)
        rolls = self._rolls.get(event.id, [])
        return self.say("bare_rolls", event, markup.protect(rolls)) if rolls and not line else line

    def rolls(self) -> list[str]:
        """Every roll. Several in a row for one person share a line."""
        lines: list[str] = []
        for (kind, _, crew), run in groupby(
            self.events, lambda e: (e.type, e.units, getattr(e, "crew", None))
        ):
            several = list(run)
            together = self.say(f"roll_many_{kind}", several) if crew and len(several) > 1 else ""
            lines += [together] if together else filter(None, map(self.roll, several))
        return lines

    def headline(self) -> str:
        if self._record.headline:
            return str(markup.protect(self._record.headline))
        by_type = defaultdict(list)
        for event in self._news:
            by_type[event.type].append(event)
        return self.say("headline", dict(by_type))

    def paragraphs(self) -> list[Paragraph]:
        scenes = scenes_of(self._news, self._cast)
        self._link(scenes)
        quoted, notable = self._quotes(scenes), self._notable()
        told = [Paragraph(self._lead(), 100)]
        for scene in scenes:
            text = "\n".join(self._lines(scene, quoted, notable))
            own = [event for event in scene.events if hasattr(event, "unit")]
            label = self.say("opening", own) if scene.kind == "team" and text and own else ""
            told.append(Paragraph(f"{label} {text}".strip(), scene.weight))
        self.say("new_paragraph")
        return [paragraph for paragraph in told if paragraph.text]

    def _lines(self, scene: Scene, quoted: dict[int, str], notable: Notes) -> list[str]:
        """A long paragraph takes a new line where it turns to another unit."""
        lines, subject = [""], None
        self.say("new_paragraph")
        for beat in scene.beats:
            if beat[0].units[:1] != subject:
                self.say("new_subject")
                lines += [""] * (len(lines[-1]) > _LONG_LINE or id(beat) in quoted)
            subject = next((event.units[:1] for event in reversed(beat) if hasattr(event, "unit")), None)
            unseen = scene.kind == "fight" and isinstance(beat[0], Damage)
            opening = self.say("opening", beat) if unseen else quoted.get(id(beat), "")
            sentences = [lines[-1], opening, *self._sentences(beat), self._remark(beat, notable)]
            lines[-1] = " ".join(filter(None, sentences))
        return list(filter(None, lines))

    def _lead(self) -> str:
        """The turn's losses. The last turn leads with its result."""
        state = self._record.state
        losses = [
            event.unit for event in self.events if isinstance(event, KnockOut) and event.reason != "removed"
        ]
        if state.result or not losses or not self._before:
            return ""
        fighting = [unit for unit in state.units if not (unit.out or unit.bailed_from)]
        sides = [
            {
                "name": team.name,
                "lost": [name for name in losses if self._cast[name]["team"] == team.name],
                "left": None if foggy(state) else sum(unit.team == team.name for unit in fighting),
            }
            for team in state.teams
        ]
        first = not foggy(state) and not any(unit.out for unit in self._before.units)
        return self.say("lead", markup.protect(sides), first) if any(side["lost"] for side in sides) else ""

    def _link(self, scenes: Sequence[Scene]) -> None:
        for event, links in links_in(scenes, self.events):
            self._worded[id(event)] |= markup.protect(links)

    def _notable(self) -> Notes:
        return {} if self._past is None else recall(self._past, self.turn, self.events, self._cast)

    def _remark(self, beat: Beat, notable: Notes) -> str:
        """Under fog a side has counted only its own units' doings in full."""
        for event in reversed(beat):
            past = notable.get(event.id)
            if past and self._side in (None, self._cast[past.get("unit", event.units[0])]["team"]):
                remark = self.say(f"remark_{event.type}", event, markup.protect(past))
                if remark:
                    return remark
        return ""

    def _quotes(self, scenes: Sequence[Scene]) -> dict[int, str]:
        """Each line goes before the first thing that its unit does, by the id of that beat."""
        waiting, quoted = voices_in(self._record), dict[int, str]()
        for beat in (beat for scene in scenes if scene.kind != "idle" for beat in scene.beats):
            doer = next((event.units[0] for event in beat if hasattr(event, "unit") and event.units), None)
            voice = next((voice for voice in waiting if doer in voice.units), None)
            if (
                voice
                and len(quoted) < _MOST_QUOTED
                and beat[0].phase != "end"
                and beat[0].type not in _SUFFERED
            ):
                waiting.remove(voice)
                quoted[id(beat)] = self.say("voice", markup.protect(voice._asdict()))
        return quoted

    def _sentences(self, events: Sequence[Event]) -> list[str]:
        sentences = []
        for kind, run in groupby(self._squads_summed_up(events), _type_of):
            several = list(run)
            if not kind:
                sentences += several
            elif len(several) > 1 and (together := self.say(f"many_{kind}", several)):
                sentences.append(together)
            else:
                sentences += [self.say(kind, event) for event in several]
        return [str(sentence) for sentence in sentences if sentence]

    def _squads_summed_up(self, events: Sequence[Event]) -> list[Event | str]:
        """A squad's events of one type become one sentence, where the first of them stood."""
        keys = [(self._squad_of(event), event.type) for event in events]
        alike = defaultdict(list)
        for key, event in zip(keys, events, strict=True):
            alike[key].append(event)
        summed: dict[tuple[str | None, str], str] = {
            (squad, kind): self.say(f"squad_{kind}", markup.protect(squad), several)
            for (squad, kind), several in alike.items()
            if squad and len(several) > 1
        }
        return [
            summed.get(key) or event
            for key, event in zip(keys, events, strict=True)
            if not summed.get(key) or event is alike[key][0]
        ]

    def _squad_of(self, event: Event) -> str | None:
        return self._cast.get(getattr(event, "unit", ""), {}).get("squad")


def _type_of(told: Event | str) -> str:
    return "" if isinstance(told, str) else told.type


def _exports(env: Environment, name: str, shared: dict[str, Any]) -> dict[str, Any]:
    module = sandbox.load(env, name).make_module(shared)
    return {name: value for name, value in vars(module).items() if not name.startswith("_")}


def _module_templates(state: State) -> list[str]:
    names = (f"modules/{module.name}.txt" for module in modules_of(state.rules))
    return [name for name in names if (bundled("templates") / name).is_file()]
