"""These run under `make other-systems`, which installs what they need and says where."""

import os
from pathlib import Path

import pytest

collect_ignore_glob = [] if "TANKERY_OTHER_SYSTEMS" in os.environ else ["test_*.py"]


@pytest.fixture(scope="session")
def installed():
    return Path(os.environ["TANKERY_OTHER_SYSTEMS"]).resolve()
