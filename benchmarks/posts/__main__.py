"""Score the order reader: python -m benchmarks.posts [-v] [open | sealed | FILE]...

-v shows each post that is not read rightly, unless it is sealed. The sealed posts measure the reader only
for as long as nobody mends it by them.
"""

import sys
from collections import Counter
from pathlib import Path

import msgspec

from benchmarks.posts.labels import HERE, cases, judge, questions, read


def score(file: Path, verbose: bool) -> Counter[str]:
    count = Counter[str]()
    for case in cases(file):
        reading = read(case)
        verdict = judge(case, reading)
        count[verdict] += 1
        if verbose and verdict != "right":
            posted = [msgspec.to_builtins(order) for order in reading.orders if order.origin == "posted"]
            dull = ("origin", "sources", "words", "repeat")
            orders = [
                {k: v for k, v in one.items() if (v or k == "targets") and k not in dull} for one in posted
            ]
            print(f"{verdict} {case.author}: {case.text!r}\n    meant {case.label}")
            print(f"    got   {questions(reading) or orders}")
    return count


def main() -> None:
    for name in [word for word in sys.argv[1:] if word != "-v"] or ["open", "sealed"]:
        for file in sorted((HERE / name).glob("*.txt")) or [Path(name)]:
            part = file.resolve().parent.name
            count = score(file, "-v" in sys.argv and part != "sealed")
            posts = count.total()
            right = f"{count['right']:4} right ({count['right'] / posts:4.0%})"
            rest = f"{count['asked']:3} asked, {count['wrong']:3} wrong"
            print(f"{part:7}{file.stem:23}{posts:5} posts: {right}, {rest}")


if __name__ == "__main__":
    main()
