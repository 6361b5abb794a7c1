"""A line as words and marks. Letters and digits are split apart, so "E5", "e-5" and "E 5" look alike."""

import re

from msgspec import Struct

from tankery.text.names import unaccented

_TOKEN = re.compile(
    r"""(?P<noise>https?://\S+|(?<!\S)(?:[>]?[:;]-?[()DPpO/|]+|<3|:3|:\w{2,20}:|[xX]D|\^_*\^)(?!\w))
    |(?P<arrow>[-=–—]{0,9}>+|[→⇒➡➔➜⟶➝➞►▶»])
    |(?P<pause>\.{2,}|(?<!\S)\((?:i{1,3}|iv|[a-d])\)(?=\s)|(?<=[:,;]\s)[1-4][.)](?=\s[A-Z][a-z])
        |(?<=[a-z]\s)[2-4]\)(?=\s[A-Z]))
    |(?P<word>\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:['’`][^\W\d_]+)?|(?<=[\d)])['’]s\b)
    |\S""",
    re.VERBOSE,
)
_BULLET = re.compile(
    r"\s*(?:\(?(?:\d{1,2}|[a-z]|i{2,3}|iv)\)|(?:\d{1,2}|[a-z])\.(?=\s)|[Ss]tep \d\s*[:.)]"
    r"|(?:I{1,3}|i{2,3}|IV)\.(?=\s)|[-•·–—#]+(?![->])|\*+(?=\s))"
)
_ENDINGS = {"ll": "will", "d": "would", "m": "am", "re": "are", "ve": "have", "s": "'s"}
_CONTRACTIONS = {
    "wont": "will not",
    "cant": "can not",
    "cannot": "can not",
    "cannae": "can not",
    "shant": "shall not",
    "aint": "is not",
    "lets": "let us",
    "im": "i am",
    "ill": "i will",
    "ive": "i have",
    "id": "i would",
    "gimme": "give me",
    "lemme": "let me",
    "imma": "i will",
    "ima": "i will",
    "youre": "you are",
    "theyre": "they are",
}
_CONTRACTIONS |= {
    f"{word}s": f"{word} is"
    for word in ("he", "she", "that", "what", "there", "where", "who", "how", "whoever", "whatever")
}
_CONTRACTIONS |= {
    f"{verb}nt": f"{verb} not"
    for verb in (
        "do",
        "does",
        "did",
        "is",
        "are",
        "was",
        "has",
        "have",
        "would",
        "could",
        "should",
        "must",
        "need",
    )
}


class Word(Struct):
    key: str  # lower case without accents; a contraction is spelt out
    text: str
    start: int
    end: int
    gap: str = " "  # what parts it from the word before: a space, a hyphen, an apostrophe or nothing
    mark: bool = False  # punctuation, not a word

    @property
    def joined(self) -> bool:
        """Like the 5 of E5."""
        return not self.gap and not self.mark


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    bullet = _BULLET.match(text)
    hyphen = -1
    telegram, starred = text.count("STOP") > 1, text.count("*") == 1
    for found in _TOKEN.finditer(text, bullet.end() if bullet else 0):
        token, (start, end) = found[0], found.span()
        touches = bool(words) and words[-1].end == start
        if token in "-_‐‑" and touches and text[end : end + 1].isalnum():
            hyphen = end
        elif token == "*" and starred and not touches:
            words.append(Word("correction", token, start, end))  # "*G10" puts a slip right
        elif telegram and token == "STOP":
            words.append(Word(".", token, start, end, mark=True))
        elif found.lastgroup == "word":
            gap = "-" if hyphen == start else "" if touches and words[-1].text[-1:].isalnum() else " "
            words += _spelt_out(
                Word(token.lower() if token.isascii() else unaccented(token), token, start, end, gap)
            )
        else:
            key = {"noise": ",", "pause": ",", "arrow": ">"}.get(found.lastgroup or "", token)
            words.append(Word(key, token, start, end, "" if touches else " ", mark=True))
    return words


def _spelt_out(word: Word) -> list[Word]:
    if word.key.isalnum() and word.key not in _CONTRACTIONS:
        return [word]
    stem, apostrophe, ending = word.key.replace("’", "'").replace("`", "'").partition("'")
    word.key = stem + apostrophe + ending
    if apostrophe and not stem:
        word.gap = "'"
        return [word]
    if stem + ending in _CONTRACTIONS and (apostrophe or stem != "lets" or word.start == 0):
        first, second = _CONTRACTIONS[stem + ending].split()
    elif ending in _ENDINGS:
        first, second = stem, _ENDINGS[ending]
    else:
        return [word]
    cut = len(word.text) - len(ending) - len(apostrophe)
    return [
        Word(first, word.text[:cut], word.start, word.end, word.gap),
        Word(second, word.text[cut:], word.start, word.end, "'"),
    ]
