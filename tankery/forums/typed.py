"""Plain text or BBCode as one post: a private message, or orders that the GM typed."""

import re
from collections.abc import Collection
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import PurePath

from msgspec.structs import replace

from tankery.forums.inputs import STANDARD_INPUT, Input
from tankery.forums.page import Words
from tankery.forums.seen import short_digest
from tankery.forums.thread import Copy, Origin
from tankery.forums.words import QUOTE_HEADER, one_line, own_words, tidy, visible
from tankery.records.campaign import Forum
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem, fault, note
from tankery.text.names import find, fold, nearest, slug, unaccented
from tankery.text.times import parse_when, zone

_HEADER = r"(?i)\s*(?:\[b\])?(from|date|sent|to|subject)\s*[:：]\s*(?:\[/b\])?(.*)"
_FILE_WORDS = r"\b(pm|dm|from|orders?|message|copy|txt|turn ?\d*|t\d+|\d+)\b"


def forum_name(name: str) -> str:
    """Forums ignore the case of a name, and nothing else."""
    return one_line(name).casefold()


def is_message(text: str, file: str, players: Collection[str]) -> bool:
    """Whether it says who it is from, so that nothing in it can pass for another's post."""
    return "from" in _split_headers(text, players)[0] or _named_after(file, players) is not None


def read_messages(
    text: str, given: Input, forum: Forum, players: Collection[str], author: str | None
) -> tuple[list[Copy], list[Problem]]:
    """Messages that were pasted in a row each begin with their own From: line.

    A player can type such a line too, so it is believed only where nothing else says whose the text is.
    """
    messages = _messages_in(text, players)
    if len(messages) == 1:
        post, problems = read_typed(text, given, forum, players, author)
        return [Copy(post, post.posted)], problems
    known = author or _named_after(given.name, players)
    copies, problems = list[Copy](), []
    for line, message in messages:
        headed = "from" in _split_headers(message, players)[0]
        if headed or copies:
            post, notes = read_typed(
                message, Input(STANDARD_INPUT, b"", given.modified), forum, players, None
            )
        else:
            post, notes = read_typed(message, given, forum, players, author)
            known = post.author or "the GM"
        whose = known or (copies[0].post.author if copies and post.author is None else None)
        foreign = whose and (headed or copies) and forum_name(whose) != forum_name(post.author or "")
        if copies and not post.posted and post.author == copies[-1].post.author:
            post = replace(post, posted=copies[-1].post.posted)  # or it would escape the deadline
        copies.append(
            Copy(replace(post, file=given.name), post.posted, Origin(within=whose if foreign else None))
        )
        problems += [replace(one, file=given.name, line=line) for one in notes]
    return copies, problems


def _messages_in(text: str, players: Collection[str]) -> list[tuple[int, str]]:
    """Each with the number of its first line. A From: line inside a quote begins nothing."""
    lines, starts, quoted, body = visible(text).split("\n"), [0], 0, False
    headers = [re.fullmatch(_HEADER, line[:400]) for line in lines]
    for number, (line, header) in enumerate(zip(lines, headers, strict=True)):
        if header and body and not quoted and header[1].lower() == "from":
            others = [one for one in headers[number + 1 : number + 2] if one and one[1].lower() != "to"]
            if others or any(forum_name(_sender(header[2])) == forum_name(player) for player in players):
                start = number
                while (above := headers[start - 1]) and above[1].lower() in ("date", "sent", "subject"):
                    start -= 1
                starts.append(start)
                body = False
        body = body or (bool(line.strip()) and not header)
        quoted = max(0, quoted + line.lower().count("[quote") - line.lower().count("[/quote]"))
    if len(starts) == 1:
        return [(1, text)]
    return [(start + 1, "\n".join(lines[start:end])) for start, end in pairwise([*starts, len(lines)])]


def _sender(header: str) -> str:
    return re.sub(r"\s*<[^<>]*@[^<>]*>$", "", one_line(header)).strip('" ')


def read_typed(
    text: str, given: Input, forum: Forum, players: Collection[str], author: str | None
) -> tuple[Post, list[Problem]]:
    headers, body = _split_headers(text, players)
    words = _words(body, headers.get("subject", (0, ""))[1])
    if words.problems:
        raise fault(
            words.problems[0].message.partition(". ")[0] + ". Keep only the orders in it.", given.name
        )
    sender = _sender(headers["from"][1]) if "from" in headers else None
    author, whose = _whose(given, author, sender, players)
    posted = None
    if "date" in headers:
        line, date = headers["date"]
        try:
            now = given.modified or datetime.now(UTC)
            posted = parse_when(date, zone(forum.timezone), now, forum.day_first, past=True)
        except InputError as error:
            raise fault(f"{error} Or take this line out.", given.name, line) from None
    id = f"{slug(author or 'gm')}-{short_digest(f'{posted} {words.own} {words.quotes} {words.doubtful}')[:6]}"
    post = Post(id, author, words.own, posted, quotes=words.quotes, doubtful=words.doubtful, file=given.name)
    return post, [whose]


def _split_headers(text: str, players: Collection[str]) -> tuple[dict[str, tuple[int, str]], str]:
    """Leading From:, Date:, To: and Subject: lines with their line numbers, and the rest."""
    headers: dict[str, tuple[int, str]] = {}
    lines = visible(text).split("\n")
    end = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        found = re.fullmatch(_HEADER, line[:400])
        name, value = (found[1].lower().replace("sent", "date"), one_line(found[2])) if found else ("", "")
        # "From: C12" and "To: C9" are an order.
        tile = name in ("from", "to") and re.match(r"(?i)[a-z]{1,2}-?\d\d?\b", value) and value not in players
        if (
            not found
            or tile
            or name in headers
            or (name == "to" and not lines[number - 2].strip() and headers)
        ):
            break
        headers[name], end = (number, value), number
    return (headers, "\n".join(lines[end:])) if headers.keys() & {"from", "date"} else ({}, text)


def _words(body: str, subject: str) -> Words:
    """As BBCode, and as copied from a message or an e-mail, where nothing marks the end of a quote."""
    replied = r"(?m)^.{0,200}wrote:[ \n]{1,4}((?:>.*\n?)+)"
    quotes = [re.sub(r"(?m)^[> ]+", "", quote) for quote in re.findall(replied, body)]
    words = own_words(re.sub(replied, "", body), quotes)
    unclear = re.search(rf"(?m)^(?:-- ?|{QUOTE_HEADER})$", words.own)
    cut = unclear.start() if unclear else len(words.own)
    doubtful = tidy([subject, words.own[cut:], words.doubtful])
    return Words(words.own[:cut].strip(), words.quotes, doubtful, words.problems)


def _whose(
    given: Input, author: str | None, sender: str | None, players: Collection[str]
) -> tuple[str | None, Problem]:
    file = given.name
    named = _named_after(file, players)
    claimed = one_line(author or sender or "")
    if not claimed and named:
        return named, note(f"Taken to be from {named}, after whom the file is named.", file=file)
    if not claimed:
        stem = PurePath(file).stem
        if file != STANDARD_INPUT and (close := _close_to(stem, players)):
            return stem, _question(
                f"Is this from {close}? Name the file after the player, or give --author.", file
            )
        return None, note("Taken to be typed by the GM, for any unit.", file=file)
    player = next((player for player in players if forum_name(player) == forum_name(claimed)), None)
    how = "your choice" if given.author else "--author" if author else "its From: line"
    if not author and named and player != named:
        return named, _question(
            f"It is named after {named}, but says it is from {claimed}. Correct one.", file
        )
    if player or not players:
        return player or claimed, note(f"Taken to be from {player or claimed}, by {how}.", file=file)
    if close := nearest(claimed, players):
        return claimed, _question(f'"{claimed}" is no player. Did you mean "{close}"? Correct {how}.', file)
    return claimed, note(
        f"Taken to be from {claimed}, by {how}. That is no player, so it orders nothing.", file=file
    )


def _question(message: str, file: str) -> Problem:
    return Problem("ambiguous", message, file=file)


def _named_after(file: str, players: Collection[str]) -> str | None:
    """As in "Old Gregg.txt", "old-gregg (2).txt" or "pm old gregg turn 3.txt"."""
    if file == STANDARD_INPUT:
        return None
    path = PurePath(file)
    bare = re.sub(_FILE_WORDS, "", re.sub(r"[\W_]+", " ", unaccented(path.stem)))
    for name in (path.name, path.stem, bare):
        alike = [player for player in players if find(name, [player])]
        exact = [player for player in alike if forum_name(player) == forum_name(name)]
        if len(set(exact or alike)) == 1:
            return (exact or alike)[0]
    return None


def _close_to(stem: str, players: Collection[str]) -> str | None:
    bare = re.sub(_FILE_WORDS, "", re.sub(r"[\W_]+", " ", unaccented(stem)))
    parts = {part for part in bare.split() if len(part) > 2}
    for player in players:
        inside = len(fold(player)) > 3 and fold(player) in fold(stem)
        if inside or (parts and parts <= set(re.split(r"[\W_]+", unaccented(player)))):
            return player
    return nearest(bare, players) if len(fold(bare)) > 2 else None
