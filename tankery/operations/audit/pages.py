"""The reports in a player's files: saved pages of the thread, or text. Quotes of them count for nothing."""

import html
import re
from collections import Counter
from collections.abc import Iterable

from tankery.forums import bbcode
from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.operations.audit.findings import Audit
from tankery.operations.audit.reports import turns_in, verify_pasted
from tankery.records.campaign import Forum
from tankery.records.posts import Post
from tankery.records.problems import InputError
from tankery.text.decoding import decode


def verify_files(inputs: Iterable[Input]) -> Audit:
    audit, posts, texts = Audit(), list[Post](), list[str]()
    for given in inputs:
        if found := _posts_in(given):
            posts += found
        else:
            texts.append(_unquoted(decode(given.data, given.name)[0]))
    return verify_pasted("\n".join([*_by_the_gm(posts, audit), *texts]), audit)


def _posts_in(given: Input) -> list[Post]:
    """Nothing, for what is no page of a forum: reports in a text file, or another site's copy of them."""
    try:
        return [post for post in read_thread([given], Forum()).posts if post.source != "typed"]
    except InputError:
        if re.search(rb"(?im)^content-type:\s*multipart/", given.data[:4000]):
            raise
        return []


def _by_the_gm(posts: list[Post], audit: Audit) -> list[str]:
    """Anyone can type a proof. A turn's is that of whoever has posted those of the most turns, or first."""
    begun = [(post, turns_in(post.text)) for post in posts]
    proved = dict.fromkeys((post.author, turn) for post, turns in begun for turn in turns)
    counts = Counter(author for author, _ in proved)
    gm_of: dict[tuple[str, int], str | None] = {}
    for author, turn in sorted(proved, key=lambda pair: -counts[pair[0]]):
        gm_of.setdefault(turn, author)
    texts = []
    for post, turns in begun:
        if others := [turn for turn in turns if gm_of[turn] != post.author]:
            audit.skip(
                f"Post {post.id} by {post.author} was skipped: it repeats the dice of turn {others[0][1]}, "
                f"which {gm_of[others[0]]} reported."
            )
        elif post.author in gm_of.values():
            texts.append(post.text)
    return texts


def _unquoted(text: str) -> str:
    if re.search(r"<(br|div|pre|code)\b", text):
        text = re.sub(r"(?i)<(/?)blockquote\b[^<>]{0,2000}>", r"[\1quote]", text)
        text = html.unescape(re.sub(r"<[^<>]{0,2000}>", "\n", text))
    kept: list[list[str]] = [[]]
    for token in bbcode.tokens(text):
        if token.name != "quote":
            kept[-1].append(token.source)
        elif token.kind == "open":
            kept.append([])
        elif len(kept) > 1:
            kept.pop()
    return "".join(piece for level in kept for piece in level)  # a quote that never closes is none
