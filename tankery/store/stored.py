"""The JSON files that the store keeps: how they are written, read and digested."""

import codecs
import hashlib
from pathlib import Path
from typing import TypeVar

import msgspec

from tankery.records.base import FORMAT
from tankery.records.events import read_events
from tankery.records.problems import InputError, fault
from tankery.records.turn import Record
from tankery.rules.modules import modules_of

T = TypeVar("T")


class _Version(msgspec.Struct):
    format: int


def encode(value: msgspec.Struct) -> bytes:
    try:
        return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"
    except UnicodeError:
        raise InputError("Some of what you typed is not valid text. Set the terminal to UTF-8.") from None


def read_bytes(path: Path, file: str) -> bytes:
    if not path.is_file():
        raise fault("This file is missing. Put it back from a backup.", file)
    return path.read_bytes().removeprefix(codecs.BOM_UTF8)


def decode(data: bytes, kind: type[T], file: str) -> T:
    try:
        version = msgspec.json.decode(data, type=_Version).format
        if version > FORMAT:
            raise fault(
                f"This file has format {version}, and this tankery reads format {FORMAT}. Upgrade tankery.",
                file,
            )
        value = msgspec.json.decode(data, type=kind)
        if isinstance(value, Record):
            modules_of(value.state.rules)  # a module's types of event are known once it is imported
            msgspec.structs.force_setattr(value, "events", read_events(value.events))
        return value
    except (msgspec.DecodeError, UnicodeError, RecursionError) as trouble:
        raise fault(f"This file is damaged ({trouble}). Put it back from a backup.", file) from None


def digest(data: bytes) -> str:
    """Of what a file says, so that line ends changed by git or an editor break no chain."""
    return hashlib.sha256(msgspec.json.encode(msgspec.json.decode(data), order="sorted")).hexdigest()
