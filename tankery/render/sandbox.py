"""The Jinja environment: built-in templates, a campaign's overrides, and faults with their lines."""

import os
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment as Sandbox

from tankery.campaign.bundled import bundled
from tankery.campaign.yaml_reader import read_text
from tankery.records import limits
from tankery.records.problems import InputError, Problem, TankeryError, fault, note
from tankery.render.guard import GuardedEnvironment, open_budget
from tankery.text.english import capital, compass, count_of, names, percent, sentence, spelt
from tankery.text.names import did_you_mean

FOLDER = "templates"
FILTERS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (names, count_of, spelt, percent, capital, sentence, compass)
}
_SUFFIXES = (".txt", ".html")


class _Loader(jinja2.FileSystemLoader):
    def __init__(self, root: Path | None, overrides: frozenset[str]) -> None:
        super().__init__(bundled("templates"))
        self.root, self.overrides = root, overrides

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if self.root is None or template not in self.overrides:
            return super().get_source(environment, template)
        file = f"{FOLDER}/{template}"
        source = read_text(self.root, file)
        if len(source) > limits.TEMPLATE_BYTES:
            raise fault(f"A template may have at most {limits.TEMPLATE_BYTES:,} characters.", file)
        return source, file, lambda: True


class _Bytecode(jinja2.FileSystemBytecodeCache):
    """Compiled built-in templates. A campaign's own are compiled afresh, and the cache may always fail."""

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_compiler_stamp() + source)

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return "" if _is_override(filename) else super().get_cache_key(name, filename)

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            with suppress(Exception):
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            with suppress(OSError):
                super().dump_bytecode(bucket)


@cache
def _compiler_stamp() -> str:
    """Changes when Jinja, or what is asked of it here, does."""
    compilers = (jinja2.__file__, __file__, Path(__file__).with_name("guard.py"))
    return str([Path(file).stat().st_mtime_ns for file in compilers])


def _is_override(filename: str | None) -> bool:
    return filename is not None and filename.startswith(f"{FOLDER}/")


def _bytecode(flavour: str) -> _Bytecode | None:
    """Beside Python's own bytecode, which is trusted already, or else in Jinja's owner-only folder."""
    beside = Path(__file__).with_name("__pycache__")
    try:
        return _Bytecode(str(beside) if os.access(beside, os.W_OK) else None, f"tankery-{flavour}-%s.cache")
    except (OSError, RuntimeError):
        return None


def _overrides(root: Path | None) -> dict[str, tuple[int, int]]:
    """The time and size of each of a campaign's templates, by name."""
    if root is None:
        return {}
    found = {}
    for parent, _, files in os.walk(root / FOLDER):
        for file in (Path(parent, name) for name in files if name.endswith(_SUFFIXES)):
            about = file.lstat()
            found[file.relative_to(root / FOLDER).as_posix()] = about.st_mtime_ns, about.st_size
    return found


@lru_cache(maxsize=8)
def _environment(root: Path | None, html: bool, overrides: frozenset[tuple[str, object]]) -> Sandbox:
    kind = GuardedEnvironment if overrides else Sandbox
    built = kind(
        loader=_Loader(root, frozenset(name for name, _ in overrides)),
        autoescape=html,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_bytecode(f"{kind.__name__}-{html}"),
    )
    built.filters.update(FILTERS)
    if isinstance(built, GuardedEnvironment):
        built.guard()
    return built


def environment(root: Path | None, html: bool = False) -> Sandbox:
    """Render inside `blamed`, and on plain data only. Callers share it, so change nothing in it."""
    overrides = frozenset(item for item in _overrides(root).items() if item[0].endswith(".html") == html)
    return _environment(root if overrides else None, html, overrides)


@contextmanager
def blamed(template: str | None = None) -> Iterator[None]:
    """One piece of work, with its own budget. A campaign's template that fails is named, with its line."""
    open_budget()
    try:
        yield
    except Exception as error:
        blame(error, template)


def blame(error: Exception, template: str | None) -> NoReturn:
    """Raise it as a fault in an override: the one that it came from, or else `template`."""
    frames = [_place(frame, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, jinja2.TemplateSyntaxError):
        frames.append((error.filename or "", error.lineno))
    places = [(file, line) for file, line in frames if _is_override(file)]
    if isinstance(error, TankeryError) or not (places or template):
        raise error
    file, line = places[-1] if places else (f"{FOLDER}/{template}", 1)
    message = f"This template fails: {_cause(error)}. Mend it, or delete it to use the built-in one."
    raise fault(message, file, line) from error


def _place(frame: FrameType, line: int) -> tuple[str, int]:
    """Jinja translates the lines of its compiled code in a whole template, but not in a lone macro."""
    compiled = frame.f_globals.get("__jinja_template__")
    return frame.f_code.co_filename, compiled.get_corresponding_lineno(line) if compiled else line


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "it nests or calls itself too deeply"
    if isinstance(error, jinja2.TemplateNotFound):
        return f'there is no template "{error.name}"'
    message = error.message if isinstance(error, jinja2.TemplateError) else str(error)
    return (message or type(error).__name__)[:300].rstrip(".")


def load(env: jinja2.Environment, name: str) -> jinja2.Template:
    with blamed(culprit(env, name)):
        return env.get_template(name)


def culprit(env: jinja2.Environment, name: str) -> str | None:
    """The override to blame for a fault that has no line in one: this template, or else the first."""
    assert isinstance(env.loader, _Loader)
    return name if name in env.loader.overrides else min(env.loader.overrides, default=None)


def check_templates(root: Path) -> list[Problem]:
    """Every override that does not compile, and a note for each that replaces nothing."""
    problems = []
    known = _Loader(None, frozenset()).list_templates()
    for name in sorted(_overrides(root)):
        if name.startswith("desk/"):
            problems.append(
                note("A campaign cannot change the desk, so this is not used.", file=f"{FOLDER}/{name}")
            )
            continue
        if name not in known:
            message = f"No built-in template has this name.{did_you_mean(name, known)}"
            problems.append(note(message, file=f"{FOLDER}/{name}"))
        try:
            load(environment(root, name.endswith(".html")), name)
        except InputError as error:
            problems += error.problems
    return problems
