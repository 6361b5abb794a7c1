"""A campaign and its forum.

`club` is on the stand-ins. With TANKERY_TEST_THREAD set it is on that forum instead: see docs/forum.md.
`trap` is always on the stand-ins, since its tests make the forum misbehave.
"""

import os
import time

import keyring
import pytest
from keyring.backend import KeyringBackend

from tankery.forums.online import visitor
from tankery.operations.play import publish
from tests.online.clubs import PICTURE, STAND_INS, Club
from tests.online.standin import PASSWORD

REAL = os.environ.get("TANKERY_TEST_THREAD")


class Ring(KeyringBackend):
    priority = 0.1

    def __init__(self):
        self.kept = {}

    def get_password(self, service, username):
        return self.kept.get((service, username))

    def set_password(self, service, username, password):
        self.kept[service, username] = password

    def delete_password(self, service, username):
        if not self.kept.pop((service, username), None):
            raise keyring.errors.PasswordDeleteError


@pytest.fixture(autouse=True)
def ring(monkeypatch):
    """No test touches the system's keyring, or the account of whoever runs it."""
    for name in ("USER", "PASSWORD", "ORIGIN"):
        monkeypatch.delenv(f"TANKERY_FORUM_{name}", raising=False)
    monkeypatch.setattr(keyring.core, "_keyring_backend", ring := Ring())
    return ring


@pytest.fixture
def on_stand_in(tmp_path, monkeypatch):
    forums = []

    def build(kind):
        forums.append(forum := STAND_INS[kind]())
        monkeypatch.setattr(visitor, "wait", forum.wait)
        monkeypatch.setattr(visitor, "clock", lambda: forum.seconds)
        monkeypatch.setattr(publish, "draw", lambda *_: PICTURE)
        return Club(tmp_path, forum.thread, ["Umpire", "rosa", "bert"], PASSWORD, forum, monkeypatch)

    yield build
    for forum in forums:
        forum.close()


@pytest.fixture(params=["smf-2.1", "phpbb"])
def trap(request, on_stand_in):
    return on_stand_in(request.param)


@pytest.fixture
def smf(on_stand_in):
    return on_stand_in("smf-2.1")


@pytest.fixture(params=["real"] if REAL else ["smf-2.0", "phpbb"])
def club(request, tmp_path, monkeypatch):
    if not REAL:
        return request.getfixturevalue("on_stand_in")(request.param)
    time.sleep(16)  # the flood limit of the test before
    names, password = os.environ["TANKERY_TEST_NAMES"].split(","), os.environ["TANKERY_TEST_PASSWORD"]
    return Club(tmp_path, REAL, names, password, None, monkeypatch)
