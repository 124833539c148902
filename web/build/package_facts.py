"""Prints, as JSON, what the build needs of the package: its generated `modules`, or its outside `imports`."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from protocol import modules

import handful


def imported_by(source: bytes) -> Iterator[str]:
    """Every name that may be a module, including those imported inside a function."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            # `from urllib import parse` names a module, and `from typing import Any` does not.
            yield from (f"{node.module}.{alias.name}" for alias in node.names if alias.name.islower())


def imports() -> list[str]:
    """Those of the command are left out, as the command itself is from the site's wheel."""
    package = Path(handful.__file__).parent
    files = set(package.rglob("*.py")) - {package / "cli.py", package / "__main__.py"}
    names = {name for file in files for name in imported_by(file.read_bytes())}
    return sorted(name for name in names if name.partition(".")[0] != "handful")


if __name__ == "__main__":
    json.dump(modules() if sys.argv[1] == "modules" else imports(), sys.stdout)
