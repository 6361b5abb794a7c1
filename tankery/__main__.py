"""The `tankery` program."""

import gc


def run() -> None:
    # A command is short, and collecting garbage as it starts and ends would take a sixth of its time.
    gc.set_threshold(100_000)
    from tankery.cli import main

    try:
        main(prog_name="tankery")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
