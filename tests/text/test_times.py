from datetime import UTC, datetime, timedelta

import pytest

from tankery.records.problems import InputError
from tankery.text.times import parse_duration, parse_when, show_time, zone

NOW = datetime(2027, 1, 18, 12, tzinfo=UTC)  # a Monday
LIMA = zone("America/Lima")  # five hours behind, all year


def utc(text):
    return datetime.fromisoformat(f"2027-{text}Z")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2027-02-03T20:00:00Z", "02-03 20:00"),
        ("2027-02-03 10:00", "02-03 15:00"),
        ("2027-02-03 20:00 UTC", "02-03 20:00"),
        ("2027-02-03", "02-04 04:59"),
        ("Friday 10:00", "01-22 15:00"),
        ("fri 10.00", "01-22 15:00"),
        ("Monday 6am", "01-25 11:00"),
        ("Monday at noon", "01-18 17:00"),
        ("next Monday noon", "01-25 17:00"),
        ("Friday midnight GMT", "01-23 00:00"),
        ("tomorrow 12:30 a.m.", "01-19 05:30"),
        ("5 March 8pm CET", "03-05 19:00"),
        ("March 5th, 8 PM EST", "03-06 01:00"),
        ("5 July 8pm ET", "07-06 00:00"),
        ("5 March 20:00 GMT+2", "03-05 18:00"),
        ("5 March 20:00 utc - 3:30", "03-05 23:30"),
        ("5 March 20:00 (Asia/Tokyo)", "03-05 11:00"),
        ("5 March 2027 - 10:00", "03-05 15:00"),
        ("3.2.2027 10:00", "02-03 15:00"),
        ("13/2 10:00", "02-13 15:00"),
        ("Wednesday 3/2/2027 10:00", "02-03 15:00"),
        ("in 36 hours", "01-20 00:00"),
    ],
)
def test_deadlines_as_people_type_them(text, meant):
    assert parse_when(text, LIMA, NOW) == utc(meant)


def test_day_order_never_touches_an_iso_date():
    assert parse_when("2027-02-03 10:00 Z", LIMA, NOW, day_first=True) == utc("02-03 10:00")
    assert parse_when("02/03/2027 10:00", UTC, NOW, day_first=True) == utc("03-02 10:00")
    assert parse_when("02/03/2027 10:00", UTC, NOW, day_first=False) == utc("02-03 10:00")


@pytest.mark.parametrize(("text", "meant"), [("Friday 10:00", "01-15 10:00"), ("3 Jan", "01-03 00:00")])
def test_looking_back(text, meant):
    assert parse_when(text, UTC, NOW, past=True) == utc(meant)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("after the match on 5 March", '"after"'),
        ("5 March 8pm XYZ", '"xyz"'),
        ("02/03/2027 10:00", "2 March or 3 February"),
        ("Monday 5 March 20:00", "is a Friday"),
        ("30 February 20:00", "not a date"),
        ("5 March 25:00", "not a date"),
        ("5 March 20", "not a date"),
        ("28 March 2:30 Europe/Oslo", "never happens"),
        ("31 October 2027 2:30 Europe/Oslo", "happens twice"),
        ("", "not a time"),
    ],
)
def test_a_doubtful_time_is_refused(text, says):
    with pytest.raises(InputError, match=says):
        parse_when(text, UTC, NOW)


@pytest.mark.parametrize(
    ("name", "january", "july"),
    [
        ("utc", 0, 0),
        ("GMT+2", 2, 2),
        ("-03:30", -3.5, -3.5),
        ("CET", 1, 2),
        ("EST", -5, -4),
        ("new york", -5, -4),
    ],
)
def test_zones(name, january, july):
    offsets = [utc(f"{month}-15 00:00").astimezone(zone(name)).utcoffset() for month in ("01", "07")]
    assert offsets == [timedelta(hours=january), timedelta(hours=july)]


@pytest.mark.parametrize("name", ["Mars/Olympus", "../zone", "Europe", "", "GMT+25"])
def test_not_a_zone(name):
    with pytest.raises(InputError, match="not a time zone"):
        zone(name)


@pytest.mark.parametrize(
    "name", ["UTC", "Europe/Oslo", "Asia/Shanghai", "Asia/Kolkata", "GMT-3", "Europe/London"]
)
def test_a_time_that_is_shown_reads_back(name):
    for when in (NOW, utc("07-04 23:59:30")):
        assert parse_when(show_time(when, zone(name)), LIMA, NOW) == when


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("3 days", 72),
        ("48H", 48),
        ("a week and 12 hours", 180),
        ("1.5d", 36),
        ("15 min", 0.25),
        ("1:30", 1.5),
        ("0", 0),
    ],
)
def test_lengths_of_time(text, hours):
    assert parse_duration(text) == timedelta(hours=hours)


@pytest.mark.parametrize("text", ["3", "2 months", "-1 day", "soon", "900 weeks"])
def test_not_a_length_of_time(text):
    with pytest.raises(InputError, match=text):
        parse_duration(text)
