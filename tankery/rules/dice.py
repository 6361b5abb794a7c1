"""Where rolls come from."""

import hashlib
import hmac
import random
from typing import Protocol

SCHEME = "hmac-sha256-1"


class Dice(Protocol):
    def roll(self, key: str, sides: int) -> int:
        """From 1 to `sides`. A key is asked for once in a turn."""


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def keyed_roll(secret: bytes, salt: str, key: str, sides: int) -> int:
    digest = hmac.digest(secret, f"{salt}:{key}".encode(), "sha256")
    return 1 + int.from_bytes(digest, "big") % sides


class KeyedDice:
    """The dice of a real turn. Each roll depends on its key alone, so players can audit it."""

    def __init__(self, secret: bytes, salt: str) -> None:
        self._secret = secret
        self._salt = salt

    def roll(self, key: str, sides: int) -> int:
        return keyed_roll(self._secret, self._salt, key, sides)


class SeededDice:
    """Quick dice for simulations."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed).random

    def roll(self, key: str, sides: int) -> int:
        return 1 + int(self._random() * sides)
