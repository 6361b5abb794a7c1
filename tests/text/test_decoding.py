import pytest

from tankery.records.problems import InputError
from tankery.text.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_declaration(encoding):
    assert decode("Zoë\r\nand Ян\rhold".encode(encoding), "a.txt") == ("Zoë\nand Ян\nhold", [])


@pytest.mark.parametrize("charset", ["windows-1251", "KOI8-R", "Shift_JIS"])
def test_a_declared_charset(charset):
    assert decode("Ян".encode(charset), "a.html", charset) == ("Ян", [])


@pytest.mark.parametrize("declared", [None, "utf-8", "rot13", "cp-nothing"])
def test_windows_1252_is_the_last_resort_and_is_noted(declared):
    text, [note] = decode("a\nZoë’s".encode("cp1252"), "a.txt", declared)
    assert (text, note.blocking, note.file, note.line) == ("a\nZoë’s", False, "a.txt", 2)


def test_one_broken_character_does_not_spoil_the_rest():
    text, [note] = decode("Ян и Зоя".encode() + b"\xd0", "a.txt")
    assert text == "Ян и Зоя\ufffd" and "damaged" in note.message


@pytest.mark.parametrize(
    ("data", "says"),
    [(b"PK\x03\x04", "Word"), (b"{\\rtf1", "RTF"), (b"\x01\x00\x00\x00\x02", "not a text file")],
)
def test_other_files_are_named_for_what_they_are(data, says):
    with pytest.raises(InputError, match=says):
        decode(data, "a.txt")
