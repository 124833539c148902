"""build.sh says plainly what is wrong, and the package installs from a clone."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run_script(folder, *args, programs=None):
    """Runs a copy of build.sh in an empty folder, where PATH holds only `programs`: shell scripts by name."""
    shutil.copy(ROOT / "build.sh", folder)
    (folder / "web").mkdir()
    (folder / "tests/bench").mkdir(parents=True)
    (folder / "tests/bench/bench_startup.py").touch()
    (tools := folder / "bin").mkdir()
    for name in ("dirname", "cat", "cmp", "ls", "sed", "xargs", "echo"):
        (tools / name).symlink_to(shutil.which(name))
    for name, script in (programs or {}).items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    return subprocess.run([folder / "build.sh", *args], env={"PATH": str(tools)}, capture_output=True, text=True)


WORKING_NODE = {"node": "true", "npm": "true", "cp": "true"}


@pytest.mark.parametrize(
    ("args", "programs", "complaint"),
    [
        ([], {}, "Node 20 or newer is needed. Install it"),
        ([], {"node": '[ "$1" = --version ] && echo v18.1.0'}, "Node 20 or newer is needed, and this is v18.1.0"),
        ([], {"node": "true"}, "npm is needed"),
        ([], {"node": "true", "npm": "false"}, "npm could not install"),
        ([], WORKING_NODE, "Python 3.11 or newer is needed"),
        ([], WORKING_NODE | {"python3": '[ "$1" = -c ]'}, "install python3-venv"),
        (["tset"], {}, "there is no command called tset"),
        (["check", "--statc"], {}, "check takes only --static, but got: --statc"),
        (["bench", "speed"], {}, "no benchmark called speed. There are: startup"),
    ],
)
def test_what_is_missing_is_named(tmp_path, args, programs, complaint):
    result = run_script(tmp_path, *args, programs=programs)
    assert result.returncode == 1
    assert complaint in result.stderr


def test_the_wheel_holds_the_whole_package_and_its_command(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
        scripts = wheel.read(next(name for name in names if name.endswith("entry_points.txt"))).decode()
    assert names >= {file.relative_to(ROOT / "py").as_posix() for file in ROOT.glob("py/handful/**/*.py")}
    assert "handful = handful.cli:main" in scripts


def test_lock_files_name_no_registry():
    for lock in [ROOT / "web/package-lock.json", *ROOT.glob("requirements/*.txt")]:
        assert not any(mark in lock.read_text() for mark in ('"resolved"', "index-url", "find-links")), lock
