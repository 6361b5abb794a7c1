"""Fit the reader's classifier, and store its weights: python -m training.train

Needs the `train` extra. It prints how it does on a fifth of the sentences, held out. Each file has the
sentences of one kind, under the names of the players of `benchmarks/posts/heath` who might write them.
"""

import random
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.posts.labels import opening
from tankery.orders.authors import Authors
from tankery.orders.discourse import classifier
from tankery.orders.discourse.classifier import BIAS, READ, SCALE, WEIGHTS, Odds, Symbol, features
from tankery.orders.text.sentences import sentences_of

SLACK = 4  # scikit-learn's C
LEAST = 20  # hundredths; a feature with no greater weight is not stored
COMMA, AND = Symbol(",", ("PAUSE",)), Symbol("and", ("AND",))


def examples():
    authors = Authors(*opening("heath"), ())
    for kind, name in enumerate(Odds._fields):
        for line in Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines():
            if line.startswith("[") and (player := authors.speaker(line[1:-1])):
                speaker = player
            elif line and not line.startswith("#"):
                spans = [(one, one.first, one.end) for one in sentences_of(line, speaker)]
                words = [word for span in spans for word in classifier.symbols(*span)]
                yield from [(words, classifier.mood_between(*spans[0]), kind)] if spans else []


def unstopped(words):
    return [word for word in words if word.word not in ".!"]


def varied(taught):
    """Some also with no stop, beside an order, or run together with talk. They do the same then."""
    dice = random.Random(1)
    talk = [(words, mood) for words, mood, kind in taught if kind == 0 and len(words) < 9]
    for words, mood, kind in taught:
        yield words, mood, kind
        roll = dice.random()
        if roll < 0.2:
            (first, its_mood), (second, _) = dice.sample([(words, mood), dice.choice(talk)], 2)
            yield [*unstopped(first), *dice.choice([[], [COMMA]]), *second], its_mood, kind
        elif roll < 0.5:
            yield [Symbol(READ), *dice.choice([[], [], [AND]]), *words], mood, kind
        elif roll < 0.6:
            yield [*unstopped(words), *dice.choice([[], [Symbol(READ)]])], mood, kind


def fit(taught):
    rows, kinds = zip(*((features(words, mood), kind) for words, mood, kind in varied(taught)), strict=True)
    met = Counter(name for row in rows for name in row)
    columns = DictVectorizer()
    table = columns.fit_transform(
        {name: value for name, value in row.items() if met[name] > 2} for row in rows
    )
    return columns, LogisticRegression(C=SLACK, max_iter=300).fit(table, kinds)


def report(taught):
    shuffled = random.Random(1).sample(taught, len(taught))
    kept, rest = shuffled[: len(taught) // 5], shuffled[len(taught) // 5 :]
    columns, model = fit(rest)
    taken = model.predict(columns.transform(features(words, mood) for words, mood, _ in kept))
    count = Counter(zip((kind for _, _, kind in kept), taken, strict=True))
    print("is, and was taken for:", *Odds._fields)
    for kind, name in enumerate(Odds._fields):
        print(f"{name:22}", *(f"{count[kind, other]:5}" for other in range(len(Odds._fields))))


def store(columns, model):
    lines = []
    named = zip(columns.feature_names_, model.coef_.T, strict=True)
    for name, (talk, *others) in [(BIAS, model.intercept_), *named]:
        weights = [round(SCALE * (weight - talk)) for weight in others]
        if max(map(abs, weights)) > LEAST:
            lines.append(f"{name}\t{' '.join(map(str, weights))}\n")
    WEIGHTS.write_text("".join(sorted(lines)), "utf-8", newline="\n")
    print(f"{len(lines):,} features, {WEIGHTS.stat().st_size // 1000} kB")


if __name__ == "__main__":
    everything = list(examples())
    report(everything)
    store(*fit(everything))
