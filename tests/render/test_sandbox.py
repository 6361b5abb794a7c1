import shutil
import tracemalloc
from pathlib import Path

import pytest

from tankery.records import limits
from tankery.records.campaign import Forum
from tankery.records.orders import Order
from tankery.records.problems import InputError
from tankery.render import sandbox
from tankery.render.posts import render_posts
from tankery.render.story import tell
from tests.builders import match, unit
from tests.render.turns import brawl, play, report

DOUBLING = (
    "{% set ns = namespace(x=START) %}{% for n in range(99) %}{% set ns.x = STEP %}{% endfor %}{{ ns.x }}"
)
TOO_MUCH = [
    "{{ 'x' * 10**10 }}",
    "{{ 10**9 * [0] }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 'x'|center(10**10) }}",
    "{{ ['x']|map('center', 10**10)|list }}",
    "{{ 'x'.ljust(10**10) }}",
    "{{ 'a\\nb'|indent(10**10) }}",
    "{{ '%9999999999s' % 'x' }}",
    "{{ '%.9999999999f'|format(1.5) }}",
    "{{ '%*s'|format(10**10, 'x') }}",
    "{{ '{:>9999999999}'.format('x') }}",
    "{{ [1]|batch(10**10, 0)|list }}",
    "{{ [1]|slice(10**10)|list }}",
    "{{ 5|round(-(10**8)) }}",
    "{{ ('x' * 10**5)|replace('x', 'y' * 10**5) }}",
    "{{ range(2000)|join('y' * 10**5) }}",
    "{{ ('y' * 10**5).join('x' * 10**5) }}",
    "{{ ([[0]] * 5000)|sum(start=[]) }}",
    "{{ ('\\t' * 999).expandtabs(10**8) }}",
    "{{ lipsum(10**9) }}",
    "{{ range(10**9)|list }}",
    "{% set big = 'x' * 10**5 %}{% set all %}{% for n in range(99999) %}{{ big }}{% endfor %}{% endset %}",
    *(
        DOUBLING.replace("START", start).replace("STEP", step)
        for start, step in [
            ("'x'", "ns.x ~ ns.x"),
            ("'x'", "ns.x + ns.x"),
            ("[]", "[ns.x, ns.x]"),
            ("[]", "dict(a=ns.x, b=ns.x)"),
            ("3", "ns.x * ns.x"),
        ]
    ),
]
ENDLESS = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% for a in range(99999) %}{% for b in range(99999) if b < 0 %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{{ range(99999)|select('in', range(99999)|list)|list }}",
]
BROKEN = [
    ("{{ nmae }}", "nmae"),
    ("{% if %}", "Expected an expression"),
    ("{{ name|shout }}", "shout"),
    ("{{ 1 / 0 }}", "division by zero"),
    ("{{ name.__class__.__mro__ }}", "unsafe"),
    ("{{ names.append(1) }}", "unsafe"),
    ("{% include '../campaign.yaml' %}", "no template"),
    ("{% include 'receipt.txt' %}", "too deeply"),
]


def override(root, text, name="receipt.txt", encoding="utf-8"):
    path = root / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def render(root):
    return render_posts("receipt.txt", {"name": "Zoë [b]", "names": ["a"]}, Forum("phpbb"), root=root)


def failure(root, line):
    override(root, f"Fine\nso far\n{line}\n")
    with pytest.raises(InputError) as caught:
        render(root)
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("templates/receipt.txt", 3)
    return problem.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_override_is_used_however_it_was_saved(tmp_path, encoding):
    override(tmp_path, "Olé\r\n[center]{{ name|upper ~ '!' }}[/center]", encoding=encoding)
    assert render(tmp_path) == ["Olé\n[center]ZOË [[b][/b]B]![/center]"]


def test_an_override_that_changes_is_read_again(tmp_path):
    override(tmp_path, "one")
    assert render(tmp_path) == ["one"]
    override(tmp_path, "three")
    assert render(tmp_path) == ["three"]


@pytest.mark.parametrize(("line", "cause"), BROKEN)
def test_a_broken_override_is_named_with_its_line(tmp_path, line, cause):
    assert cause in failure(tmp_path, line)


@pytest.mark.parametrize("line", TOO_MUCH)
def test_an_override_cannot_use_up_memory(tmp_path, monkeypatch, line):
    monkeypatch.setattr(limits, "TEMPLATE_VALUE", 200_000)
    monkeypatch.setattr(limits, "TEMPLATE_MEMORY", 2_000_000)
    tracemalloc.start()
    try:
        failure(tmp_path, line)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("line", ENDLESS)
def test_an_override_cannot_run_for_ever(tmp_path, monkeypatch, line):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.1)
    assert "still running" in failure(tmp_path, line)


def test_the_size_of_an_override_is_limited(tmp_path):
    override(tmp_path, "{#" + "x" * (limits.TEMPLATE_BYTES - 6) + "#}ok")
    assert render(tmp_path) == ["ok"]
    override(tmp_path, "x" * (limits.TEMPLATE_BYTES + 1))
    with pytest.raises(InputError, match="200,000"):
        render(tmp_path)


def test_an_override_that_links_out_of_the_campaign_is_refused(tmp_path):
    (tmp_path / "diary.txt").write_text("private", encoding="utf-8")
    (tmp_path / "cup/templates").mkdir(parents=True)
    try:
        (tmp_path / "cup/templates/receipt.txt").symlink_to(tmp_path / "diary.txt")
    except OSError:
        pytest.skip("this system makes no links")
    with pytest.raises(InputError, match="outside"):
        render(tmp_path / "cup")


def test_no_compiled_code_is_kept_for_or_in_a_campaign(tmp_path):
    path = override(tmp_path, "mine")
    cache = sandbox.environment(tmp_path).bytecode_cache
    render(tmp_path)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]
    assert (
        cache.get_bucket(sandbox.environment(tmp_path), "receipt.txt", "templates/receipt.txt", "mine").code
        is None
    )


def test_a_fault_in_an_overridden_sentence_is_named(tmp_path):
    override(
        tmp_path,
        "{% macro headline(events) %}\n{{ events.nothing.at_all }}\n{% endmacro %}",
        "story/headline.txt",
    )
    with pytest.raises(InputError, match=r"templates/story/headline\.txt:2: "):
        report(play(match(unit("Abel", "Red", "A1"), unit("Misha", "Blue", "A9"))), root=tmp_path)


def test_an_override_that_lacks_a_shared_helper_is_named(tmp_path):
    override(tmp_path, "{# nothing #}", "story/words.txt")
    record = play(match(unit("Abel", "Red", "A1"), unit("Misha", "Blue", "A9")), Order("Abel", to="B2"))
    with pytest.raises(InputError, match=r"templates/story/words\.txt:1: .*'place' is undefined"):
        tell(record, None, tmp_path)


def test_the_built_in_templates_read_the_same_under_the_guard(tmp_path):
    override(tmp_path, "unused")
    state = match(
        *(unit(f"Tank {n}", "Red" if n % 2 else "Blue", f"{'BDFH'[n % 4]}{n + 1}") for n in range(6))
    )
    for seed in range(4):
        for before, record in brawl(state, seed):
            assert report(record, before, tmp_path) == report(record, before)


def test_check_lists_every_fault_and_misnamed_file(tmp_path):
    override(tmp_path, "\n{% if %}")
    override(tmp_path, "fine", "reprot.txt")
    broken, misnamed = sandbox.check_templates(tmp_path)
    assert (broken.file, broken.line, broken.blocking) == ("templates/receipt.txt", 2, True)
    assert 'Did you mean "report.txt"?' in misnamed.message and not misnamed.blocking


def test_a_copy_of_all_the_built_in_templates_has_no_fault(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "templates", tmp_path / "templates")
    assert [problem for problem in sandbox.check_templates(tmp_path) if problem.blocking] == []
