"""Keeps a campaign's own templates within bounds of time and memory.

Jinja's sandbox stops a template from reaching Python, but not from looping for a day or building a
terabyte of text. Signals and process limits do not exist on Windows, so the templates do the counting:
every value that one makes or prints is weighed, every loop looks at the clock, and an operation that
could multiply its input is refused beforehand.
"""

import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator, MappingView
from functools import wraps
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer
from msgspec import Struct

from tankery.records import limits

_ITEM = 16  # what a place in a list weighs, in characters
_BIT = 500  # long numbers are slow to multiply, so they weigh far more than their memory
_WIDE_FORMAT = r"[%)][-+ #.0]*(\d{0,3}\.)?(\*|\d{4})"
_MAKERS = (nodes.List, nodes.Dict, nodes.Tuple, nodes.Concat, nodes.Slice)

# Filters and methods whose result is never much larger than their input.
_MODEST_NAMES = """
abs attr capital capitalize compass count count_of spelt d default dictsort e endswith escape first float
forceescape get groupby index int items keys last length list lower map max min percent reject rejectattr
reverse safe select selectattr sentence sort split splitlines startswith string title truncate unique upper
urlencode values
"""
# Those whose result, or work, is at most the size of the input times the size of an argument.
_MULTIPLYING_NAMES = """
batch center format indent join ljust lstrip names replace rjust round rstrip slice strip sum tojson trim
zfill
"""
_MULTIPLYING = frozenset(_MULTIPLYING_NAMES.split())
_ALLOWED = _MULTIPLYING.union(_MODEST_NAMES.split())


class RunawayError(Exception):
    """A template has passed one of its limits."""


class _Budget(threading.local):
    deadline = 0.0  # in the thread's own time, so that a busy computer fails no sound template
    spent = 0


_budget = _Budget()


def open_budget() -> None:
    """For one piece of work, such as a report or a page."""
    _budget.deadline, _budget.spent = time.thread_time() + limits.TEMPLATE_SECONDS, 0


class _Namespace(Namespace):
    def __repr__(self) -> str:
        # Its contents can change after it was weighed.
        return "namespace"


def _too_large() -> RunawayError:
    return RunawayError(f"it makes a text, list or number of more than {limits.TEMPLATE_VALUE:,} characters")


def _weight(value: object) -> int:
    """About how long the value is as text. A part that it holds twice counts twice."""
    total, waiting = 0, [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            total += len(part)
        elif isinstance(part, int) and part.bit_length() > 64:
            total += part.bit_length() * _BIT
        elif isinstance(part, list | tuple | dict | range | MappingView):
            total += len(part) * _ITEM
            waiting.extend([*part, *part.values()] if isinstance(part, dict) else part)  # type: ignore[arg-type]
        elif isinstance(part, Struct):
            total += len(repr(part))
        if total > limits.TEMPLATE_VALUE:
            raise _too_large()
    return total


def _refuse_blow_up(name: str, subject: Any, arguments: Iterable[Any]) -> None:
    if name == "format" and re.search(_WIDE_FORMAT, str(subject)):
        raise RunawayError("it pads a text to a width of 1,000 or more")
    sizes = [abs(value) if isinstance(value, int) else _weight(value) for value in arguments]
    places = _weight(subject) + _ITEM
    if name == "sum" and any(not isinstance(item, int | float | dict) for item in subject):
        raise RunawayError("it sums things that are not numbers")
    if name == "round":
        places *= _BIT
    if places * max(sizes, default=1) > limits.TEMPLATE_MEMORY:
        raise _too_large()


class _Meter(NodeTransformer):
    """Rewrites a parsed template so that it pays for what it does."""

    @staticmethod
    def paid(node: nodes.Expr) -> nodes.Expr:
        return nodes.Filter(node, "_pay", [], [], None, None, lineno=node.lineno)

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [self.paid(child) for child in node.nodes]
        elif isinstance(node, nodes.For | nodes.Template):
            line = node.lineno or 1
            node.body.insert(0, nodes.ExprStmt(self.paid(nodes.Const("", lineno=line)), lineno=line))
            if isinstance(node, nodes.For) and isinstance(node.test, nodes.Expr):
                node.test = self.paid(node.test)
        made = node.arg if isinstance(node, nodes.Getitem) else node
        if isinstance(made, _MAKERS) and not isinstance(node, nodes.Slice):
            return self.paid(node) if getattr(node, "ctx", "load") == "load" else node  # type: ignore[arg-type]
        return node


class GuardedEnvironment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def guard(self) -> None:
        """Put the filters and tests under the budget. Call it once, when all have been added."""
        self.optimized = False  # folding constants would run the template while compiling it
        self.filters = {
            name: self._metered(name, job) for name, job in self.filters.items() if name in _ALLOWED
        }
        self.filters["_pay"] = pass_context(lambda _, value: self._pay(value))
        self.tests = {name: self._metered(name, job) for name, job in self.tests.items()}
        self.globals["namespace"] = _Namespace
        del self.globals["lipsum"]

    def _pay(self, value: Any) -> Any:
        if time.thread_time() > _budget.deadline:
            raise RunawayError(f"it is still running after {limits.TEMPLATE_SECONDS} seconds")
        if isinstance(value, Iterator) and not hasattr(value, "cycle"):  # `loop` must not be used up
            value = list(value)
        _weight(value)
        if isinstance(value, str | list | tuple | dict):
            _budget.spent += len(value) * (1 if isinstance(value, str) else _ITEM)
        if _budget.spent > limits.TEMPLATE_MEMORY:
            raise RunawayError(f"it makes more than {limits.TEMPLATE_MEMORY:,} characters of text in all")
        return value

    def _metered(self, name: str, job: Any) -> Callable[..., Any]:
        subject = int(hasattr(job, "jinja_pass_arg"))

        @wraps(job)
        def metered(*args: Any, **kwargs: Any) -> Any:
            if name in _MULTIPLYING:
                _refuse_blow_up(name, args[subject], [*args[subject + 1 :], *kwargs.values()])
            return self._pay(job(*args, **kwargs))

        return metered

    def compile(
        self,
        source: str | nodes.Template,
        name: str | None = None,
        filename: str | None = None,
        *how: Any,
        **more: Any,
    ) -> Any:
        tree = self.parse(source, name, filename) if isinstance(source, str) else source
        return super().compile(_Meter().visit(tree).set_environment(self), name, filename, *how, **more)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            _refuse_blow_up("format", left, [[right]])
        elif operator == "*":
            for many, thing in ((left, right), (right, left)):
                if isinstance(many, int) and many * _weight(thing) > limits.TEMPLATE_VALUE:
                    raise _too_large()
        elif operator == "**":
            whole = isinstance(left, int) and isinstance(right, int)
            if whole and left.bit_length() * right * _BIT > limits.TEMPLATE_VALUE:
                raise _too_large()
        return self._pay(super().call_binop(context, operator, left, right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str | int | float | list | tuple | dict) and callable(value):
            return attr in _ALLOWED
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        # `"...".format` can take a width from any argument. The `format` filter does the same job.
        if getattr(value, "__name__", "") in ("format", "format_map"):
            raise RunawayError('it calls ".format"; use the format filter')

    def call(self, context: Context, job: Any, /, *args: Any, **kwargs: Any) -> Any:
        name = "" if isinstance(job, Macro) else getattr(job, "__name__", "")
        if name in _MULTIPLYING and hasattr(job, "__self__"):
            given = [value for key, value in kwargs.items() if not key.startswith("_")]
            _refuse_blow_up(name, job.__self__, [*args, *given])
        return self._pay(super().call(context, job, *args, **kwargs))
