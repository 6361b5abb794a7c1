"""How likely it is that words beside an order retract, amend or condition it.

Logistic regression, which `python -m training.train` fits. It may raise a question, but makes no order.
"""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

WEIGHTS = Path(__file__).with_name("classifier.tsv")
THRESHOLD = 0.7
SCALE = 100  # weights are stored as whole hundredths
BIAS = "bias"
_MOST_WORDS = 60  # from each end; more would only drown the cue

# Words of a kind share their evidence, so that one that is rare in training still counts.
_KINDS = {
    "undo": """cancel cancelled canceled scratch scrap scrapped scrub ignore disregard forget withdraw
        withdrawn retract retracted rescind rescinded revoke revoked belay abort delete erase strike undo
        void null annul nix bin ditch drop skip countermand countermanded recant remove unsend unsent unsaid
        invalid suspend nevermind nvm veto overrule abandon discard expunge shelve off back""",
    "draft": """draft provisional tentative placeholder wip example sample specimen test testing
        hypothetical hypothetically idea joke joking kidding jk theory template demonstration practice
        pencilled""",
    "final": """final valid official binding real count counts decided confirm confirmed stands applies
        serious""",
    "amend": """instead rather meant mean correction correct amend change switch swap exchange flip reverse
        reversed invert opposite versa replace substitute typo wrong mistake misspoke shift other actually
        better""",
    "if": """if unless provided providing assuming supposing presuming depends depending conditional
        condition contingent subject pending permitting otherwise whether should until case hinges proviso
        assumption""",
    "only": "only just merely",
    "not": "no not dont never nope nah isnt arent doesnt wont cant havent none nothing shant",
    "order": """that this it these those them above order orders move post plan lot all everything foregoing
        previous command thing""",
    "part": """target targets shot square squares tile tiles field row column facing destination
        destinations left right north south east west one two three further tank priority TILE""",
    "run": "run process use execute adjudicate resolve submit play enter do go apply",
    "leave": """agree agrees approve approves approval allow allows allowed legal permit permits ruling
        rules consent okay objects refuses accepts promises gm umpire referee judge""",
    "crew": """commander gunner driver loader crew operator captain colonel major girls engine turret hatch
        radio""",
    "life": """work boss school exam exams class homework wife husband mum mom kids baby cat dog phone
        laptop train bus car dinner lunch tea coffee beer pizza weekend holiday club football birthday dice
        luck fun game report story deadline thanks thank cheers hope love""",
    "later": "later tomorrow tonight morning next follow yet until till",
    "past": "was were had did wrote said typed thought wanted last earlier before",
    "self": "i im ive ill id me my we our us",
    "small": """a an the to of in on at for with and or but so as is are be am its thats there then than you
        your u he she him her his they their have has will would can could please pls by from up out about
        what""",
    "oops": "sorry sry oops whoops wait hmm ugh pardon er",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}


def change_likelihood(sentence: str) -> float:
    """From 0 to 1. `THRESHOLD` is where a question is worth its cost."""
    weights, found = _weights(), features(sentence)
    score = weights[BIAS] + sum(weights.get(name, 0) * value for name, value in found.items())
    return 1 / (1 + math.exp(-max(-30, score / SCALE)))


def features(sentence: str) -> dict[str, float]:
    """Words, letters and kinds of word, each group of one length whatever the sentence's."""
    words = re.findall(r"[^\W_]+|[?*]", re.sub("['’]", "", sentence.lower()))
    if len(words) > 2 * _MOST_WORDS:
        words = words[:_MOST_WORDS] + words[-_MOST_WORDS:]
    words = ["TILE" if re.fullmatch(r"[a-z]\d\d?", word) else word[:20] for word in words]
    found: dict[str, float] = {}
    for group in (_of_words, _of_letters, _of_kinds):
        names = sorted(set(group(words)))
        found |= dict.fromkeys(names, 1 / math.sqrt(len(names) or 1))
    return found


def _of_words(words: list[str]) -> Iterator[str]:
    yield from (f"w {word}" for word in words)
    yield from (f"w {first} {second}" for first, second in pairwise(["^", *words, "$"]))


def _of_letters(words: list[str]) -> Iterator[str]:
    for word in (f"<{word}>" for word in words):
        yield from (f"l {word[at : at + size]}" for size in (3, 4) for at in range(len(word) - size + 1))


def _of_kinds(words: list[str]) -> Iterator[str]:
    kinds = [_KIND_OF.get(word, "-") for word in words]
    known = [kind for kind in kinds if kind not in ("-", "small")]
    yield f"k strange {min(5, kinds.count('-'))}"  # an afterthought has few words of its own
    yield from (f"k {kind}" for kind in known)
    yield from (f"k {first} {second}" for first, second in pairwise(["^", *kinds, "$"]))
    yield from (f"k {first}..{second}" for first, second in pairwise(["^", *known, "$"]))
    yield from (f"k {first}+{second}" for first, second in combinations(sorted(set(known)), 2))


@cache
def _weights() -> dict[str, int]:
    rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines())
    return {name: int(weight) for name, weight in rows}
