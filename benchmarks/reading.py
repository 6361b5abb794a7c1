"""Time the way from saved pages to the posts that count: python -m benchmarks.reading

Each post has a quote, bold orders and a signature. Exits 1 if 1,500 posts take 2 s or more.
"""

import sys
import time

from tankery.forums.window import choose_posts
from tankery.records.campaign import Settings
from tests.forums.pages import FORUMS, Reply, read

SIZES = (1500, 6000)
PER_PAGE = 15
BUDGET_SECONDS = 2
TALK = "That was <i>close</i>. We lost a track guard and most of the tea, but the gun still works.<br>" * 3


def seconds_to_read(build, quote, count):
    body = quote(f"{TALK}<b>Move to C4</b>") + TALK + "<b>Move to E5, face north, fire at Heron</b>"
    replies = [Reply(n, f"player {n % 12}", body, signature=TALK) for n in range(count)]
    pages = [build(*replies[first : first + PER_PAGE]) for first in range(0, count, PER_PAGE)]
    times = []
    for _ in range(3):
        began = time.process_time()
        window = choose_posts(read(*pages), Settings("Benchmark"))
        times.append(time.process_time() - began)
        assert len(window.posts) == count and not window.problems
    return min(times)


def main():
    print(f"{'forum':10}" + "".join(f"{size:>8,} posts" for size in SIZES))
    slowest = 0
    for name, (build, quote) in FORUMS.items():
        seconds = [seconds_to_read(build, quote, size) for size in SIZES]
        print(f"{name:10}" + "".join(f"{each:12.2f} s" for each in seconds))
        slowest = max(slowest, seconds[0])
    sys.exit(slowest >= BUDGET_SECONDS)


if __name__ == "__main__":
    main()
