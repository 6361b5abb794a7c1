"""YAML's syntax errors, put in words that tell a GM what to change."""

import re

import yaml

from tankery.records import limits

_QUOTE_IT = 'Put the text in "straight quotes".'
# What a line looks like, and the advice for it; the first that fits is given.
_BY_SIGHT = (
    (r"^(<{7}|>{7})", "This line is left from a merge conflict. Keep one version and remove the markers."),
    (r"^ *\t|^\s*-\t", "This line is indented with a tab. YAML needs spaces: replace each tab with two."),
    (r"^[^#]*[\s\[{,][“”‘„]", 'This line has curly quotes, as word processors type. Use "straight quotes".'),
    (r"^\s*[–—•]", 'This line starts with a dash or bullet from a word processor. Use a plain "-".'),
    (r"^[^#:]*：", 'This line has a full-width colon. Use a plain ":" and a space.'),
    (r"^[\s-]*[\w .'/()-]+:[^\s:][^:]*$", "A colon needs a space after it."),
    (r"^[\s-]*\w[\w ]*=\s*\w[^:]*$", 'Write "name: value", with a colon in place of "=".'),
    (r"^[^#]*(:\s+|[\[,]\s*)[@`%]", f"Text cannot start with @, ` or %. {_QUOTE_IT}"),
    (r"^[^#\"']*[\[{].*\w[\[?]", f"Between brackets, text cannot hold another bracket. {_QUOTE_IT}"),
    (
        r"^[^#{\[\"']*: [^#{\[\"']*:( |$)",
        f"This line has a second colon. If it is part of a name: {_QUOTE_IT}",
    ),
    (r"^[^#{]*: \[[^\]]*\]\s*[^\s#,}\]]", f'Text cannot start with "[". {_QUOTE_IT}'),
)
_INDENT = "Check that this line is indented to line up with its neighbours, and has a colon after its name."
_NO_COLON = 'This line needs a colon and a space after its name, or a "#" if it is a comment.'
TOO_DEEP = f"This is over the nesting limit of {limits.NESTING} levels."
_BY_WORDING = (
    ("escape", "A backslash is special between \"double quotes\". Use 'single quotes' or a forward slash."),
    ("quoted scalar", "A quote opens on this line and is never closed."),
    ("flow mapping", 'A "{" opens on this line, and its "}" or one of its commas is missing.'),
    ("flow sequence", 'A "[" opens on this line, and its "]" or one of its commas is missing.'),
    ("simple key", _NO_COLON),
    ("alias", f'Text cannot start with "*". {_QUOTE_IT}'),
    ("anchor", f'Text cannot start with "&". {_QUOTE_IT}'),
    ("block scalar", f'Text cannot start with "|" or ">". {_QUOTE_IT}'),
)
_LONGEST_LOOK = 300  # so that no pattern takes long over an enormous line


def explain(error: yaml.YAMLError, lines: list[str]) -> tuple[str, int]:
    """The message and its line."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
        line = next((n for n, text in enumerate(lines, 1) if control.search(text)), 1)
        return "This line holds a control character. Retype it, and save the file as UTF-8 text.", line
    stopped = min(error.problem_mark.line, len(lines) - 1)
    wording = f"{error.context} {error.problem}"
    if "nesting depth" in wording:  # libyaml looks ahead, and may meet its own limit before ours
        return TOO_DEEP, stopped + 1
    advice = next((advice for words, advice in _BY_WORDING if words in wording), None)
    began = error.context_mark.line if advice and error.context_mark else stopped
    # A line without its colon runs on into the next, where the parser notices.
    for index in dict.fromkeys((stopped, began, max(0, stopped - 1))):
        for pattern, seen in _BY_SIGHT:
            if re.search(pattern, lines[index][:_LONGEST_LOOK]):
                return seen, index + 1
    if "mapping values" in wording and stopped and re.fullmatch(r"\s*\w[^:#]*", lines[stopped - 1]):
        return _NO_COLON, stopped
    if advice:
        return advice, began + 1
    return f"This is not valid YAML ({error.problem}). {_INDENT}", stopped + 1
