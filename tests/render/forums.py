"""What a forum makes of a post, worked out apart from the code that writes it."""

import re

import bbcode

TAGS = {
    "smf": "b i u s size color url img quote code list li table tr td hr nobbc",
    "phpbb": "b i u size color url img quote code list *",
    "xenforo": "b i u s size color url img quote code list * table tr td th plain spoiler",
}
SMILEYS = r"""
:) ;) :D ;D >:( :( :o 8) ??? ::) :P :-[ :-X :-\ :-* :'( >:D ^-^ O0 :)) C:-) O:-) 8-) :? :x :|
(y) (n) o_O :cool:
""".split()  # noqa: SIM905
ACTIVE = re.compile(r"\w://|www\.\w|\w@\w|@[a-z]|[a-z]\.[a-z]{2}|^/me |&#\d", re.MULTILINE)
LITERAL = ("code", "nobbc", "plain", "img")


def shown(post, engine, spoiler=False):
    """The text on the page. Fails on a foreign or unbalanced tag, a smiley or a link."""
    known = [*TAGS[engine].split(), *["spoiler"] * spoiler]
    text, stack = [], []
    pieces = iter(re.split(r"(\[/?(?:[a-zA-Z]+|[*+#@0])(?:=[^\[\]]*)?\])", post))
    for words in pieces:
        if not (stack and stack[-1] in LITERAL):
            _check_inert(words, engine)
        text.append(words)
        tag = next(pieces, "")
        name = re.split("[=\\]]", tag.lstrip("[/"))[0].lower()
        if stack and stack[-1] in LITERAL and tag.lower() != f"[/{stack[-1]}]":
            text.append(tag)
        elif tag.startswith("[/"):
            assert stack and stack.pop() == name, f"{tag} closes nothing in {post!r}"
        elif tag:
            assert name in known, f"{engine} has no {tag}"
            stack += [] if name in ("*", "hr") else [name]
    assert not stack, f"left open: {stack}"
    return "".join(text)


def _check_inert(words, engine):
    for smiley in SMILEYS:
        stock = engine != "phpbb" or smiley[0] in ":;" or smiley == "8-)"
        assert not (stock and re.search(rf"(?<![^\W_]){re.escape(smiley)}", words)), f"{smiley} in {words!r}"
    live = [found for found in ACTIVE.findall(words) if engine != "phpbb" or found[0] not in "/&"]
    assert not live, f"{live} in {words!r}"


def html(post):
    """By a second parser, which knows the literal tags."""
    parser = bbcode.Parser(replace_links=False, replace_cosmetic=False)
    for tag in ("nobbc", "plain"):
        parser.add_simple_formatter(tag, "%(value)s", render_embedded=False, replace_cosmetic=False)
    return parser.format(post)


def length(post, engine):
    if engine == "phpbb":
        escaped = post.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
        return len(escaped)
    return len(post.replace("\n", "\r\n"))
