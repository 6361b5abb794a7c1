"""Bytes into text, however the file was saved."""

import codecs
import re

from tankery.records.problems import Problem, fault, note

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word document or a ZIP file",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "a rich text (RTF) document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"bplist": "a Safari web archive",
}
_WESTERN = ("iso88591", "latin1", "windows1252", "cp1252")
_OTHER_CHARSETS = ("iso8859", "iso2022", "windows", "cp", "koi8", "shift", "euc", "gb", "big5")


def decode(data: bytes, file: str, declared: str | None = None) -> tuple[str, list[Problem]]:
    """By byte order mark, declared charset, UTF-8, then Windows-1252 with a note. Lines end in LF."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise fault(f"This is {kind}, not text. Save it as plain text, or a page as HTML.", file)
    text, notes = _decoded(data, file, declared)
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    if "\x00" in text:
        raise fault("This is not a text file. Save it as plain text, or a page as HTML.", file)
    return text.replace("\r\n", "\n").replace("\r", "\n"), notes


def _decoded(data: bytes, file: str, declared: str | None) -> tuple[str, list[Problem]]:
    charset = re.sub("[^a-z0-9]", "", (declared or "").lower())
    certain = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if certain:
        return data.decode(certain, "replace"), []
    # A page declared Western that is valid UTF-8 has been through an editor since.
    trusted = (
        [declared] if declared and charset.startswith(_OTHER_CHARSETS) and charset not in _WESTERN else []
    )
    for encoding in (*trusted, "utf-8"):
        try:
            return data.decode(encoding), []
        except (ValueError, LookupError):
            continue
    if charset in _WESTERN:
        return data.decode("cp1252", "replace"), []
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    line = text.count("\n", 0, text.index("\ufffd")) + 1
    if len(text) - len(text.encode("ascii", "ignore")) > 3 * broken:
        return text, [note("Some characters are damaged, and are shown as \ufffd.", file=file, line=line)]
    advice = "This is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8."
    return data.decode("cp1252", "replace"), [note(advice, file=file, line=line)]


def _unmarked_utf16(data: bytes) -> str | None:
    """Mostly Latin text in UTF-16 has a zero in every second byte."""
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 and 0 not in even:
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 and 0 not in odd else None
