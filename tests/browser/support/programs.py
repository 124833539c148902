"""System programs that tests need, and the ports they listen on."""

import contextlib
import fcntl
import os
import shutil
import socket
import subprocess
import time

import pytest

from tests.browser.support.host import ROOT

SERVER_FOLDERS = ["/usr/sbin", "/usr/local/sbin"]


def find_program(*names):
    path = os.pathsep.join([os.environ.get("PATH", ""), *SERVER_FOLDERS])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


@contextlib.contextmanager
def exclusively(work):
    """Tests run in several processes, and some work, such as installing, must be done by one at a time."""
    (ROOT / ".cache").mkdir(exist_ok=True)
    with open(ROOT / ".cache" / f"{work}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def install_debian_packages(packages):
    """Installs them if this is a Debian-like system and we are root. Returns why not, or else None."""
    if os.geteuid() != 0 or not find_program("apt-get"):
        return "installing it needs apt-get and root"
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    quietly = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "capture_output": True, "text": True}
    with exclusively("install"):
        subprocess.run([*apt, "update"], **quietly)
        install = subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], **quietly)
    return f"apt-get said: {install.stderr.strip()[-300:]}" if install.returncode else None


def go_without(reason):
    """Skips the test, except in CI, where a missing program must not pass for a success."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason)
    pytest.skip(reason)


def need_program(name, debian_packages):
    """The program's path. `debian_packages` is a list, or one string of names."""
    packages = debian_packages.split() if isinstance(debian_packages, str) else debian_packages
    if not find_program(name):
        why_not = install_debian_packages(packages)
        if not find_program(name):
            go_without(f"{name} is missing (Debian: {' '.join(packages)}); {why_not or 'it was not in them'}")
    return find_program(name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for_port(port, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
