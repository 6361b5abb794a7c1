"""The GM's forum account: in the system's keyring or the environment, and always for one origin."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field

from tankery.forums.online.address import is_loopback, origin_of
from tankery.records.problems import InputError

_VARIABLES = ("TANKERY_FORUM_USER", "TANKERY_FORUM_PASSWORD", "TANKERY_FORUM_ORIGIN")
_INSTEAD = f"Set {_VARIABLES[0]}, {_VARIABLES[1]} and {_VARIABLES[2]} instead."
_ENTRY = "account"


@dataclass(frozen=True)
class Account:
    origin: str
    name: str
    password: str = field(repr=False)  # empty once the forum has refused it
    kept: bool = False  # in the keyring


def require_safe(origin: str) -> None:
    if not (origin.startswith("https:") or is_loopback(origin)):
        raise InputError(
            f"{origin} is not https, so anyone on the way could read your password, and I do not send it."
            " Use the forum's https address, or save and paste by hand."
        )


def account_for(origin: str) -> Account | None:
    name, password, whose = (os.environ.get(variable, "") for variable in _VARIABLES)
    if name and password and whose and origin_of(whose) == origin:
        return Account(origin, name, password)
    import keyring

    # Each system's keyring fails in ways of its own, and a guest can do without it.
    with suppress(Exception):
        name, password = json.loads(keyring.get_password(_service(origin), _ENTRY) or "")
        return Account(origin, name, password, kept=True)
    return None


def why_no_account(origin: str) -> str:
    if os.environ.get(_VARIABLES[1]):
        return (
            f"The password in the environment goes to {origin} only if {_VARIABLES[2]} names that forum,"
            f" and {_VARIABLES[0]} is set."
        )
    return f"You are not logged in to {origin}. Run `tankery login`."


def keep(account: Account) -> None:
    import keyring

    try:
        keyring.set_password(_service(account.origin), _ENTRY, json.dumps([account.name, account.password]))
    except Exception:
        raise InputError(f"This system has no keyring that I can keep a password in. {_INSTEAD}") from None


def forget(origin: str) -> bool:
    """Whether there was anything to forget."""
    import keyring

    try:
        keyring.delete_password(_service(origin), _ENTRY)
    except keyring.errors.KeyringLocked:
        raise InputError("The system's keyring is locked. Unlock it and try again.") from None
    except keyring.errors.KeyringError:
        return False
    return True


def _service(origin: str) -> str:
    return f"tankery {origin}"
