"""Fit the classifier of afterthoughts, and store its weights: python -m training.train

Needs the `train` extra. It prints how it does on sentences that were held out, by five folds.
"""

import random
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from tankery.orders.classifier import BIAS, SCALE, THRESHOLD, WEIGHTS, features

SLACK = 4  # scikit-learn's C
LEAST = 3  # hundredths; smaller weights are not stored
FILLERS = ("Oh", "Well", "Sorry", "Also", "And", "btw", "lol", "OK", "Right", "Anyway", "Hmm", "please")


def sentences(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def varied(examples):
    """Each also with a filler, and run together with talk: neither alters what a sentence does."""
    dice = random.Random(1)
    talk = [text for text, change in examples if not change]
    for text, change in examples:
        yield text, change
        for extra in (dice.choice(FILLERS), dice.choice(talk)):
            yield " ".join(dice.sample([text, extra], 2)), change


def fit(examples):
    texts, labels = zip(*varied(examples), strict=True)
    columns = DictVectorizer()
    model = LogisticRegression(C=SLACK, max_iter=500).fit(columns.fit_transform(map(features, texts)), labels)
    return columns, model


def held_out(examples):
    labels = [change for _, change in examples]
    for taught, kept in StratifiedKFold(shuffle=True, random_state=1).split(examples, labels):
        columns, model = fit([examples[n] for n in taught])
        chances = model.predict_proba(columns.transform(features(examples[n][0]) for n in kept))[:, 1]
        yield from zip((labels[n] for n in kept), chances >= THRESHOLD, strict=True)


def main():
    examples = [
        (text, name == "change.txt") for name in ("change.txt", "other.txt") for text in sentences(name)
    ]
    results = list(held_out(examples))
    for kind, name in ((True, "changes caught"), (False, "false alarms")):
        raised = [asked for change, asked in results if change == kind]
        print(f"{name}: {sum(raised)} of {len(raised)} ({sum(raised) / len(raised):.0%})")
    columns, model = fit(examples)
    weights = {name: round(SCALE * w) for name, w in zip(columns.feature_names_, model.coef_[0], strict=True)}
    rows = [
        (BIAS, round(SCALE * model.intercept_[0])),
        *(row for row in weights.items() if abs(row[1]) >= LEAST),
    ]
    WEIGHTS.write_text("".join(f"{name}\t{weight}\n" for name, weight in rows), "utf-8", newline="\n")
    print(f"{len(rows):,} weights, {WEIGHTS.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
