"""Fit the reader's classifier, and store its weights: python -m training.train

Needs the `train` extra. `python -m benchmarks.posts sealed` then shows how it does.
"""

import random
from collections import Counter
from functools import partial
from multiprocessing import Pool

import torch
from torch import nn
from torch.nn.functional import cross_entropy, dropout, softplus

from benchmarks.posts.labels import HERE, cases
from tankery.orders.discourse.classifier import CLUE, OUTPUT, SCALE, WEIGHTS, Odds
from training.lessons import lessons, made_up, plain_posts, sentences, words_of

KINDS = len(Odds._fields)
SENSE, HIDDEN = KINDS + 3, 64  # widths
ROUNDS, BATCH = 10, 256
# The share of features that is hidden at each step. With fewer, it learns the posts by heart.
DROPPED_OF_SENTENCES, DROPPED_OF_PARTS, DROPPED_OF_CLUES = 0.3, 0.8, 0.1
RAREST = 5  # times that a feature must be met
LEAST = 8  # hundredths; a word's feature with no greater weight is not stored


class Table(nn.Module):
    """A row of weights for each name."""

    def __init__(self, examples, width):
        super().__init__()
        met = Counter(name for example in examples for name in example)
        self.names = {name: at for at, name in enumerate(sorted(n for n in met if met[n] >= RAREST))}
        self.rows = nn.EmbeddingBag(len(self.names), width, mode="sum")
        nn.init.normal_(self.rows.weight, std=0.02)

    def coded(self, example):
        known = [name for name in example if name in self.names]
        values = [example[name] if isinstance(example, dict) else 1.0 for name in known]
        return torch.tensor([self.names[name] for name in known]), torch.tensor(values)

    def forward(self, coded, dropped):
        names, values = zip(*coded, strict=True)
        offsets = torch.tensor([0, *map(len, names[:-1])]).cumsum(0)
        return self.rows(torch.cat(names), offsets, dropout(torch.cat(values), dropped, self.training))


class Network(nn.Module):
    def __init__(self, taught, parts):
        super().__init__()
        self.words = Table([*(words for words, _ in taught), *(part.own for part in parts)], SENSE)
        self.clues = Table([part.clues for part in parts], HIDDEN)
        self.senses, self.output = nn.Linear(2 * SENSE, HIDDEN, bias=False), nn.Linear(HIDDEN, 1)
        nn.init.constant_(self.output.bias, -3)

    def coded(self, part):
        return self.words.coded(part.own), self.words.coded(part.wider), self.clues.coded(part.clues)

    def forward(self, parts):
        own, wider, clues = zip(*parts, strict=True)
        senses = self.senses(torch.cat([self._sense(own), self._sense(wider)], 1))
        return self.output(torch.relu(senses + self.clues(clues, DROPPED_OF_CLUES)))[:, 0]

    def _sense(self, words):
        """The scores for the kinds are learnt from the sentences alone, so that they stay true odds."""
        sense = self.words(words, DROPPED_OF_PARTS)
        return torch.cat([sense[:, :KINDS].detach(), sense[:, KINDS:]], 1)

    def loss(self, lessons, taught):
        """A lesson's parts are all right with the product of their odds."""
        parts, amiss, weights = zip(*lessons, strict=True)
        owners = torch.tensor([at for at, some in enumerate(parts) for _ in some])
        scores = softplus(self([part for some in parts for part in some]))
        doubt = torch.zeros(len(lessons)).index_add(0, owners, scores) + 1e-6
        losses = torch.where(torch.tensor(amiss), -torch.log(-torch.expm1(-doubt)), doubt)
        words, kinds = zip(*taught, strict=True)
        told = cross_entropy(
            self.words(words, DROPPED_OF_SENTENCES)[:, :KINDS], torch.tensor(kinds), reduction="sum"
        )
        return told + (losses * torch.tensor(weights)).sum()


def fit(taught, learnt):
    torch.manual_seed(1)
    dice, network = random.Random(1), Network(taught, [part for one in learnt for part in one.parts])
    taught = [(network.words.coded(words), kind) for words, kind in taught]
    learnt = [one._replace(parts=list(map(network.coded, one.parts))) for one in learnt]
    dense = [weights for weights in network.parameters() if weights is not network.words.rows.weight]
    optimisers = [
        torch.optim.Adagrad(network.words.parameters(), 0.3, initial_accumulator_value=0.1),
        torch.optim.AdamW(dense, 0.005, weight_decay=0.05),
    ]
    batches = range(0, len(learnt), BATCH)
    paces = [torch.optim.lr_scheduler.LinearLR(one, 1, 0, ROUNDS * len(batches)) for one in optimisers]
    for _ in range(ROUNDS):
        dice.shuffle(learnt)
        for at in batches:
            network.zero_grad()
            network.loss(learnt[at : at + BATCH], dice.sample(taught, BATCH)).backward()
            for step in (*optimisers, *paces):
                step.step()
    return network


def store(network):
    def whole(weights):
        return (weights * SCALE).round().int().tolist()

    words = zip(network.words.names, whole(network.words.rows.weight), strict=True)
    rows = {name: weights for name, weights in words if max(map(abs, weights)) > LEAST}
    rows |= zip((CLUE + name for name in network.clues.names), whole(network.clues.rows.weight), strict=True)
    rows |= {f"sense {at}": weights for at, weights in enumerate(whole(network.senses.weight.T))}
    rows[OUTPUT] = whole(torch.cat([network.output.bias, network.output.weight[0]]))
    lines = sorted(f"{name}\t{' '.join(map(str, weights))}\n" for name, weights in rows.items())
    WEIGHTS.write_text("".join(lines), "utf-8", newline="\n")
    print(f"{len(lines):,} features, {WEIGHTS.stat().st_size // 1000} kB")


if __name__ == "__main__":
    posts = [case for file in sorted((HERE / "open").glob("*.txt")) for case in cases(file)]
    written, beside_an_order = list(sentences()), partial(made_up, plain=plain_posts(posts[::5]))
    with Pool() as pool:
        found = [*pool.imap(lessons, posts, 500), *pool.imap(beside_an_order, written, 500)]
    store(fit(list(map(words_of, written)), [lesson for some in found for lesson in some]))
