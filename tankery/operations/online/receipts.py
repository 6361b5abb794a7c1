"""What players are told while a turn is open: the receipt in the thread, and each one's own by message."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from tankery.forums.seen import short_digest
from tankery.forums.typed import forum_name
from tankery.operations.online.letters import Letter, key_of, messages, players_on, posts
from tankery.operations.play.orders import OrderSheet, for_side, receipt_of
from tankery.operations.play.players import player_named
from tankery.operations.play.secrecy import in_public, of_player, secretive
from tankery.render.posts import render_posts
from tankery.render.readings import deadline_of, for_players, readings
from tankery.rules.fog import foggy, view_of
from tankery.store.sent import Journal

_LAST_DAY = timedelta(hours=24)


def open_turn_letters(sheet: OrderSheet, now: datetime, journal: Journal) -> list[Letter]:
    letters = [*_in_thread(sheet, now, journal), *_to_players(sheet, now), *_reminders(sheet, now)]
    return [letter._replace(optional=True) for letter in letters]


def _in_thread(sheet: OrderSheet, now: datetime, journal: Journal) -> list[Letter]:
    """It begins with the first orders, and has no countdown, so it is edited only when they change."""
    turn = sheet.turn
    key = key_of(turn.current.record, "receipt")
    begun = any(known.startswith(f"{key}/") for known in journal.sent)
    if not begun and not any(order.sources for order in sheet.orders) and not _questions(sheet):
        return []
    texts = _receipt(in_public(for_side(sheet, None), typed_too=True), None, now)
    return posts(key, f"the receipt for turn {turn.number}", texts, turn.settings.forum)


def _to_players(sheet: OrderSheet, now: datetime) -> Iterator[Letter]:
    """An edit tells nobody, so a question goes by message. So does the reading of a secret order."""
    turn, fog = sheet.turn, foggy(sheet.turn.state)
    secret = secretive(sheet, typed_too=True)
    heard = {player_named(post.author or "", turn.settings) for post in sheet.chosen.posts}
    for team in turn.state.teams:
        side = for_side(sheet, team.name)
        for player in (
            one for one in players_on(turn.state, team.name, turn.settings) if forum_name(one) in heard
        ):
            own = of_player(side, player)
            given = [order for order in own.orders if order.origin != "default"]
            shown = (
                readings(view_of(turn.state, team.name), given) if fog or forum_name(player) in secret else []
            )
            if shown or _questions(own):
                news = short_digest(repr(([one["reading"] for one in shown], _questions(own))))
                what = "a question" if _questions(own) else "a receipt"
                texts = _receipt(own, team.name, now)
                subject = f"Your orders for turn {turn.number}"
                yield from messages(key_of(turn.current.record, f"own/{news}"), what, texts, player, subject)


def _questions(sheet: OrderSheet) -> list[dict[str, str]]:
    """Those that a player can settle by posting again."""
    theirs = (one for one in sheet.problems if one.blocking and one.kind != "missing")
    return for_players(one for one in theirs if one.ruling not in ("admit", "ignore"))


def _reminders(sheet: OrderSheet, now: datetime) -> Iterator[Letter]:
    """In the last day, or the second half of a shorter turn."""
    turn, settings = sheet.turn, sheet.turn.settings
    span = min(_LAST_DAY, (settings.turn_length or 2 * _LAST_DAY) / 2)
    if not sheet.deadline or not sheet.deadline - span <= now < sheet.deadline:
        return
    players = {one for team in turn.state.teams for one in players_on(turn.state, team.name, settings)}
    for player in (one for one in sheet.silent if one in players):
        data = {
            "match": turn.state.name,
            "turn": turn.number,
            "player": player,
            "deadline": deadline_of(sheet.deadline, settings.forum),
            "fog": foggy(turn.state),
        }
        texts = render_posts("reminder.txt", data, settings.forum, root=turn.folder.root)
        key, subject = key_of(turn.current.record, "reminder"), f"Orders for turn {turn.number} are due"
        yield from messages(key, "a reminder", texts, player, subject)


def _receipt(sheet: OrderSheet, side: str | None, now: datetime) -> list[str]:
    passed = sheet.deadline is not None and now >= sheet.deadline
    return receipt_of(sheet, side, now if passed else sheet.turn.current.record.resolved, countdown=False)
