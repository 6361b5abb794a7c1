"""Data flows one way, and so do imports."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tankery.rules.modules import MODULES

PACKAGE = Path(__file__).parents[1] / "tankery"
LAYERS = [
    *("records", "text", "rules", "forums", "orders", "campaign", "store", "render"),
    *("seasons", "analysis", "archive", "operations", "desk", "cli"),
]
IMPURE = {"os", "pathlib", "io", "sys", "time", "subprocess", "secrets", "logging"}


def imports_in(folder):
    """Each imported name with its file, those inside functions too."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path, f"{node.module}.{alias.name}") for alias in node.names)


def test_every_package_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    allowed = tuple(f"tankery.{name}." for name in LAYERS[: LAYERS.index(layer) + 1])
    ours = [(path, name) for path, name in imports_in(PACKAGE / layer) if name.startswith("tankery.")]
    assert [(path.name, name) for path, name in ours if not name.startswith(allowed)] == []


def test_the_rules_touch_no_file_or_clock():
    assert [
        (path, name) for path, name in imports_in(PACKAGE / "rules") if name.split(".")[0] in IMPURE
    ] == []


def test_nothing_outside_the_rule_modules_imports_one():
    modules = tuple(f"tankery.rules.modules.{name}." for name in MODULES)
    users = {path for path, name in imports_in(PACKAGE) if f"{name}.".startswith(modules)}
    assert [path for path in users if not path.is_relative_to(PACKAGE / "rules" / "modules")] == []


def test_the_core_rules_import_each_other_in_no_circle():
    """Imports for annotations alone count too."""
    names = {
        path: ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        for path in (PACKAGE / "rules").rglob("*.py")
    }
    needs = {name: set() for name in names.values()}
    for path, name in imports_in(PACKAGE / "rules"):
        if path.parent.name in ("rules", "modules"):
            needs[names[path]].add(name if name in needs else name.rpartition(".")[0])
    assert "tankery.rules.hooks" in needs["tankery.rules.modules"]
    TopologicalSorter(needs).prepare()
