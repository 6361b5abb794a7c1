"""The `tankery` program."""

import gc
import sys


def run(words: list[str] | None = None) -> None:
    # A command is short, and collecting garbage as it starts and ends would take a sixth of its time.
    gc.set_threshold(100_000)
    from tankery.cli import main

    try:
        main(words, prog_name="tankery")
    finally:
        gc.freeze()


def desk() -> None:
    """`tankery-desk`, a program that can be double-clicked."""
    run(["desk", *sys.argv[1:]])


if __name__ == "__main__":
    run()
