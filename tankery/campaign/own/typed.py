"""Effects as a GM types them on one line: `hit E5 radius 1 penetration 80`."""

import re
from typing import Any

from tankery.campaign.document import Document
from tankery.campaign.own.binding import Binder
from tankery.campaign.own.glossary import Glossary
from tankery.campaign.scalars import quoted, spelling
from tankery.campaign.yaml_reader import plain
from tankery.campaign.yaml_writer import flow
from tankery.records import limits
from tankery.records.effects import IT, PARTS, TAKES, Effect
from tankery.records.problems import InputError, Problem, note
from tankery.text.names import did_you_mean

EXAMPLES = {
    "say": "say The church bell rings.",
    "status": "status dug in on Abel for 3 turns",
    "weather": "weather rain for 2 turns",
    "ground": "ground deep water at the bridge",
    "hit": "hit E5 radius 1 penetration 80 armour top",
    "injure": "injure Abel dice 2",
    "mend": "mend Abel tracks",
    "move": "move Abel to E5 facing north",
    "supply": "supply Abel fuel 5 rounds APCR 2",
    "reinforce": "reinforce Perry team Pear vehicle Cromwell at B6",
    "remove": "remove Abel",
    "points": "points 2 team Pear",
}
_ARRIVAL = ("team", "vehicle", "soldier", "at", "facing", "player", "traits")
_LISTS = ("hit", "injure", "mend", "move", "supply", "remove", "unit", "at", "traits")
_ALSO = {
    "status": {"on": "unit", "for": "turns"},
    "weather": {"for": "turns"},
    "ground": {"on": "at", "for": "turns"},
    "points": {"to": "team", "for": "team"},
    "reinforce": {"for": "team"},
}
_WORD = re.compile(r'"[^"]*"|[^\s,:=]+|,')


def written_effects(text: str) -> list[Any]:
    """As they would stand in a file. A line or a semicolon ends one, but `say` takes the rest of its line."""
    if len(text) > limits.POST_BYTES:
        raise InputError(f"This effect is past the limit of {limits.POST_BYTES // 1000} kB.")
    if text.lstrip().startswith(("{", "[")):
        found = plain(Document(f"do: {' '.join(text.splitlines())}", "the effect").root)["do"]
        return found if isinstance(found, list) else [found]
    effects = []
    for rest in text.splitlines():
        while rest := rest.strip(" ;\t"):
            if said := re.fullmatch(r"(?i)say\b:?\s*(.+)", rest):
                effects.append({"say": said[1].strip('"')})
                break
            piece, _, rest = rest.partition(";")
            effects.append(_effect(piece))
    return effects


def _effect(text: str) -> dict[str, Any]:
    first, *words = _WORD.findall(text.strip().rstrip(".")) or [text]
    verb = first.lower()
    if verb not in EXAMPLES:
        advice = did_you_mean(first, EXAMPLES) or f" An effect starts with one of: {', '.join(EXAMPLES)}."
        raise InputError(f"{quoted(text)} is not an effect.{advice}")
    keys = {key: key for key in (_ARRIVAL if verb == "reinforce" else TAKES[verb])} | _ALSO.get(verb, {})
    parts: dict[str, list[str]] = {verb: []}
    key = verb
    for word in words:
        if verb == "mend" and word.lower() in PARTS:
            parts["part"] = [word]
        elif spelling(word) in keys and word[0] != '"' and keys[spelling(word)] not in parts:
            parts[key := keys[spelling(word)]] = []
        elif word.lower() != "with":
            parts[key].append(word.strip('"'))
    effect = {key: _value(verb, key, found) for key, found in parts.items()}
    if lacking := [key for key, value in effect.items() if not value]:
        example = f' Write it like this: "{EXAMPLES[verb]}".'
        raise InputError(f'In {quoted(text)}, "{lacking[0]}" needs something after it.{example}')
    return {verb: {effect.pop(verb): effect}} if verb == "reinforce" else effect


def _value(verb: str, key: str, words: list[str]) -> Any:
    items = [item.strip() for item in re.split(r" (?:,|and) ", f" {' '.join(words)} ") if item.strip()]
    if key == "wreck":
        return " ".join(items) or "yes"
    if key == "rounds":
        numbers = [word for word in words if re.fullmatch(r"[+-]?[0-9]+", word)]
        kinds = [word for word in words if word not in (*numbers, ",", "and")]
        return dict(zip(kinds, numbers, strict=True)) if len(kinds) == len(numbers) else None
    if key in _LISTS and (verb, key) != ("reinforce", "at"):
        return items or ([IT] if key == verb else [])
    return " ".join(word for word in words if word != ",")


def bound_effects(
    written: list[Any], glossary: Glossary, it: bool, target: bool
) -> tuple[tuple[Effect, ...], list[Problem]]:
    """Checked against a match, with any notes. No file is theirs, so no fault names one."""
    document = Document(f"effect: {flow(written)}", "the effect")
    effects = document.convert(tuple[Effect, ...], "effect") or ()
    bound = Binder(document, glossary, it, target).effects(("effect",), effects)
    if faults := [problem.message for problem in document.problems if problem.blocking]:
        verbs = [
            verb for effect in written if isinstance(effect, dict) for verb in effect if verb in EXAMPLES
        ]
        example = f' For example: "{EXAMPLES[verbs[0]]}".' if len(verbs) == 1 else ""
        raise InputError([Problem("invalid", message + example) for message in faults])
    return bound, [note(problem.message) for problem in document.problems]
