"""What a report says of a match's objective, weather and secrets."""

from typing import Any

from tankery.records.effects import CLEAR
from tankery.records.state import View
from tankery.render import status
from tankery.text.rule_words import quality_words


def house_of(view: View, digests: list[str], side: str | None) -> dict[str, Any]:
    rules, victory = view.rules, view.victory
    knows = [team for team in view.teams if team.name == side or not rules.fog or view.result]
    scoring = victory.mode == "points" or any(team.points for team in knows)
    places = {view.map.place_of(tile) for tile in victory.tiles}
    weather = rules.weather.get(view.weather)
    return {
        "victory": victory,
        "ground": (places.pop() if len(places) == 1 else None) or status.area(victory.tiles),
        "points": [{"team": team.name, "points": team.points} for team in knows if scoring],
        "weather": None if view.weather == CLEAR else view.weather,
        "weather_means": quality_words(weather) if weather else "",
        "sight_range": view.sight_range,
        "actions": [(action.words or (name,))[0] for name, action in rules.actions.items()],
        "digests": digests,
    }
