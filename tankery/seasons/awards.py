"""Awards, and the hall of fame across seasons."""

from collections.abc import Callable, Mapping, Sequence

from tankery.campaign.load import Campaign
from tankery.records.base import Fixed
from tankery.seasons.careers import Career, Careers, merged, tallies
from tankery.seasons.load import load_seasons
from tankery.seasons.season import Season
from tankery.text.english import count_of

_SHOTS_FOR_ACCURACY = 5
_MOST_SHARING = 4  # more than this have not stood out


class Award(Fixed, frozen=True):
    title: str
    names: tuple[str, ...]
    figure: str
    ids: tuple[str, ...] = ()


class Honours(Fixed, frozen=True):
    """Of a season that is over."""

    season: str
    title: str
    champion: str | None
    runner_up: str | None
    awards: tuple[Award, ...]


class HallOfFame(Fixed, frozen=True):
    seasons: tuple[Honours, ...]
    records: tuple[Award, ...]  # over every match, friendlies too


def awards(careers: Careers) -> list[Award]:
    people, units = careers.people, careers.units
    found = [
        _award("Top gun", people, lambda career: career.knockouts, "knock-out"),
        _award("Sharpest eye", people, _accuracy, None),
        _award("Golden spanner", people, lambda career: career.repairs, "repair"),
        _award("Most bandaged", people, lambda career: 0 if career.dead else career.wounds, "wound"),
        _award("Tank ace", units, lambda career: career.knockouts, "knock-out"),
        _award("Old reliable", units, _unbeaten, "match survived", "matches survived"),
    ]
    return [award for award in found if award]


def _accuracy(career: Career) -> int:
    return round(100 * career.hits / career.shots) if career.shots >= _SHOTS_FOR_ACCURACY else 0


def _unbeaten(career: Career) -> int:
    return len(career.matches) if len(career.matches) > 1 and not career.lost else 0


def _award(
    title: str,
    field: Sequence[Career],
    score: Callable[[Career], int],
    noun: str | None,
    plural: str | None = None,
) -> Award | None:
    best = max(map(score, field), default=0)
    winners = [career for career in field if score(career) == best]
    if not best or len(winners) > _MOST_SHARING:
        return None
    names = tuple(f"{one.name} ({', '.join(filter(None, (one.unit, one.team)))})" for one in winners)
    figure = count_of(best, noun, plural) if noun else f"{best}% of shots hit"
    return Award(title, names, figure, tuple(one.id for one in winners))


def season_awards(season: Season, by_match: Mapping[str, Careers]) -> list[Award]:
    matches = {game.match for game in season.games}
    return awards(merged(part for match, part in by_match.items() if match in matches))


def hall_of_fame(campaign: Campaign, by_match: Mapping[str, Careers] | None = None) -> HallOfFame:
    """`by_match` saves counting again, for a caller that has the tallies."""
    by_match = tallies(campaign) if by_match is None else by_match
    honours = [
        Honours(
            season.name,
            season.title,
            season.champion,
            season.runner_up,
            tuple(season_awards(season, by_match)),
        )
        for season in load_seasons(campaign)
        if season.over
    ]
    return HallOfFame(tuple(honours), tuple(awards(merged(by_match.values()))))
