"""A written date taken apart, in the languages that forums speak.

dateutil's parser knows only English, fills in what is missing and swaps day and month without a word.
Here the parts stay as written, so that the caller can ask when they leave a doubt.
"""

import re
from datetime import date, timedelta
from functools import cache

from tankery.records.base import Fixed
from tankery.text.names import unaccented

# Any beginning of three letters or more names the month. Where two languages clash the earlier wins.
_MONTHS = """
january february march april may june july august september october november december
januar februar märz april mai juni juli august september oktober november dezember
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
januari februari maart april mei juni juli augustus september oktober november december
jänner feber mrz april maj juni juli augusti september oktober november desember
januar februar marts/mrt april maj juni juli august september oktober november december
styczeń/stycznia luty/lutego marzec/marca kwiecień/kwietnia maja czerwiec/czerwca lipiec/lipca \
    sierpień/sierpnia wrzesień/września październik/października listopada grudzień/grudnia
leden/ledna únor/února březen/března duben/dubna květen/května červen/června červenec/července/čvc \
    srpen/srpna září říjen/října listopadu prosinec/prosince
январь/января февраль/февраля марта апрель/апреля май/мая июнь/июня июль/июля августа \
    сентябрь/сентября октябрь/октября ноябрь/ноября декабрь/декабря
січень/січня лютий/лютого березень/березня квітень/квітня травень/травня червень/червня липень/липня \
    серпень/серпня вересень/вересня жовтень/жовтня листопада грудень/грудня
tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta \
    lokakuuta marraskuuta joulukuuta
január február március április május június július augusztus szeptember október november december
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie
"""
_DAYS_AHEAD = {
    0: "today tonight heute aujourd hoy oggi hoje vandaag idag dag dzisiaj dziś dnes сегодня сьогодні"
    " tänään bugün astăzi azi 今日 今天 本日",
    -1: "yesterday gestern hier ayer ieri ontem gisteren igår går wczoraj včera вчера вчора eilen tegnap dün"
    " 昨日 昨天",
    1: "tomorrow",
}
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MORNING = {"vormittag", "vormittags", "oo", "午前", "上午"}
_AFTERNOON = {"nachmittag", "nachmittags", "os", "午後", "下午"}
_CLOCK = re.compile(
    r"(?<![\d:])(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)"
    r"|(?:\.(\d\d))?(?= ?(?:[ap]\.?m\b|uhr\b|h\b)))(?: ?([ap])\.? ?m\b\.?| ?uhr\b| ?h\b)?"
)
# 20.00 is a time after a date, or where it cannot be a day and a month.
_DOTTED_CLOCK = r"(?:(?<=\d )|(?<=\d, ))(\d\d?)\.(\d\d)(?:\.(\d\d))?$|(?<![\d.])(\d\d?)\.(00|1[3-9]|[2-5]\d)$"


class Written(Fixed, frozen=True):
    numbers: tuple[str, ...] = ()  # of the date, in the order written
    month: int | None = None  # where it is a word
    weekday: int | None = None  # Monday is 0
    days_ahead: int | None = None  # "Today" is 0
    clock: timedelta | None = None  # since midnight
    exact: bool = False  # it has seconds
    dotted: bool = False  # 04.03.2026, which is only ever written day first
    rest: tuple[str, ...] = ()  # words that are none of these

    def day(self, near: date, day_first: bool) -> date | None:
        """The date, if there is such a one. Without a year it is the one closest to `near`."""
        numbers = list(self.numbers)
        year_first = bool(numbers) and len(numbers[0]) == 4
        if self.month and numbers:
            numbers.insert(1, str(self.month))
        elif not day_first and not year_first:
            numbers[:2] = numbers[1::-1]
        if year_first:
            numbers.reverse()
        if len(numbers) not in (2, 3) or any(len(number) not in (1, 2, 4) for number in numbers):
            return None
        day, month, *year = map(int, numbers)
        years = [year[0] + 2000 * (year[0] < 100)] if year else [near.year - 1, near.year, near.year + 1]
        dates = [found for each in years if (found := _date(each, month, day))]
        return min(dates, key=lambda found: abs(found - near), default=None)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1970 < year < 3000 else None
    except ValueError:
        return None


def split_date(text: str) -> Written:
    text = " ".join(unaccented(text[:200]).split())
    text = re.sub(r"(?<=\d)(st|nd|rd|th|er)\b", "", re.sub(r"(?<=\d)t(?=\d)", " ", text))
    text, clock, exact = _take_clock(text)
    month = weekday = days_ahead = None
    rest = []
    for word in re.findall(r"[^\W\d_]+", text):
        if word in _month_words():
            # The last, since "mar." may be a French Tuesday.
            month = _month_words()[word]
        elif word in _day_words():
            days_ahead = _day_words()[word]
        elif len(word) > 2 and (days := [day for day in WEEKDAYS if day.lower().startswith(word)]):
            weekday = WEEKDAYS.index(days[0])
        else:
            rest.append(word)
    numbers = tuple(re.findall("[0-9]+", text))
    if re.search(r"\d[-./]\d\d?[-./]\d", text):
        month = None
    dotted = bool(re.search(r"\d\. ?\d", text))
    return Written(numbers, month, weekday, days_ahead, clock, exact, dotted, tuple(rest))


def _take_clock(text: str) -> tuple[str, timedelta | None, bool]:
    found = _CLOCK.search(text) or re.search(_DOTTED_CLOCK, text)
    if not found:
        return text, None, False
    figures = [int(part) for part in found.groups() if part and part.isdigit()]
    hour, minute, second = (*figures, 0, 0)[:3]
    before, after = text[: found.start()], text[found.end() :]
    beside = {*before.split()[-1:], *after.split()[:1]}
    half = found[5] if found.re is _CLOCK else None
    if half or beside & (_MORNING | _AFTERNOON):
        afternoon = half == "p" or bool(beside & _AFTERNOON)
        hour = hour % 12 + 12 * afternoon if hour <= 12 else hour
    if minute > 59 or second > 59 or (hour, minute, second) > (24, 0, 0):
        return text, None, False
    return f"{before} {after}", timedelta(hours=hour, minutes=minute, seconds=second), len(figures) == 3


@cache
def _month_words() -> dict[str, int]:
    words: dict[str, int] = {}
    for index, spellings in enumerate(unaccented(_MONTHS).split()):
        for name in spellings.split("/"):
            for length in range(3, len(name) + 1):
                words.setdefault(name[:length], index % 12 + 1)
    return words


@cache
def _day_words() -> dict[str, int]:
    return {word: days for days, words in _DAYS_AHEAD.items() for word in unaccented(words).split()}
