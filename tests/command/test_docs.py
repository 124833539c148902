"""The examples in the docs run, and give what the docs say."""

import doctest
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from handful.api import handle
from handful.cli import main
from handful.notation.writing import as_text

ROOT = Path(__file__).parents[2]
MODULES_WITH_EXAMPLES = [
    ".".join(file.relative_to(ROOT / "py").with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(ROOT.glob("py/handful/**/*.py"))
    if b">>> " in file.read_bytes()
]


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_examples():
    test = doctest.DocTestParser().get_doctest(doc("python.md").replace("\n```", "\n\n"), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("name", MODULES_WITH_EXAMPLES)
def test_the_examples_in_docstrings(name):
    failed, tried = doctest.testmod(import_module(name))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    ("line", "shown"), re.findall(r"^\$ handful (.*)\n((?:(?!\$ |```).*\n)*)", doc("command.md"), re.M)
)
def test_a_command_example(line, shown, capsys):
    main(shlex.split(line))
    assert "".join(capsys.readouterr()) == shown


@pytest.mark.parametrize(("typed", "same"), re.findall(r"^\|.*?\| (`.*`) \| `(.*)` \|$", doc("typing.md"), re.M))
def test_a_typing_example(typed, same):
    for text in re.findall("`(.*?)`", typed):
        assert as_text(handle({"op": "parse", "text": text})["request"]) == same


def test_importing_the_package_loads_nothing_else():
    script = "import sys, handful; print([name for name in sys.modules if name.startswith('handful.')])"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT / "py", capture_output=True).stdout.strip() == b"[]"
