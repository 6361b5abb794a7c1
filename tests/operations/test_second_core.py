import subprocess
import sys

import pytest

PROGRAM = """
import os
from tankery.operations import second_core
second_core.allowed, parent = True, os.getpid()
def work():
    if os.getpid() != parent and {dies}:
        os._exit(9)
    return (b"here" if os.getpid() == parent else b"aside") * 100_000
with second_core.meanwhile(work) as result:
    print(result()[:4].decode() if {waits} else "left")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    ("dies", "waits", "printed"), [(False, True, "asid"), (True, True, "here"), (False, False, "left")]
)
def test_work_is_done_aside_or_else_here_and_never_hangs(dies, waits, printed):
    command = [sys.executable, "-c", PROGRAM.format(dies=dies, waits=waits)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert (done.stdout.strip(), done.stderr) == (printed, "")
