"""Groups, and the knock-out that is drawn from their top places."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from tankery.seasons.fixtures import Schedule, Seat
from tankery.seasons.formats.single import knock_out, seeded
from tankery.seasons.standings import league_table


def split(teams: Sequence[str], count: int) -> dict[str, list[str]]:
    """Seeds are dealt there and back: A B B A A B. A lone group has no letter."""
    letters = list(ascii_uppercase[:count]) if count > 1 else [""]
    snake = letters + letters[::-1]
    return {
        letter: [team for seed, team in enumerate(teams) if snake[seed % len(snake)] == letter]
        for letter in letters
    }


def draw_playoff(schedule: Schedule, groups: Mapping[str, Sequence[str]]) -> None:
    """Group winners are the top seeds. It is drawn when every group has finished."""
    league = list(schedule.fixtures)
    round = max(fixture.round for fixture in league) + 1
    after = tuple(fixture.id for fixture in league)
    finished = all(fixture.settled for fixture in league)
    qualifiers = {}
    for letter, teams in groups.items():
        standing = schedule.remaining(teams, round)
        table = league_table(teams, league, schedule.plan, set(teams) - set(standing), letter)
        qualifiers[letter] = [row.team for row in table if row.team in standing]

    def seat(letter: str, place: int) -> Seat:
        if not finished:
            return Seat(None, f"Group {letter} no. {place + 1}" if letter else f"No. {place + 1}", after)
        return Seat(next(iter(qualifiers[letter][place:]), None), after=after)

    places = [(letter, place) for place in range(schedule.plan.qualify) for letter in groups]
    knock_out(schedule, seeded([seat(*place) for place in _kept_apart(places)]), round)


def _kept_apart(places: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Trade low seeds until no first-round tie is between two teams of one group."""
    last = (1 << (len(places) - 1).bit_length()) - 1
    lows = range(last // 2 + 1, len(places))

    def clashes(low: int, guest: int) -> bool:
        return places[last - low][0] == places[guest][0]

    for low in lows:
        others = sorted(lows, key=lambda other: abs(other - low)) if clashes(low, low) else []
        other = next((other for other in others if not clashes(low, other) and not clashes(other, low)), low)
        places[low], places[other] = places[other], places[low]
    return places
