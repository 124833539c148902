"""A phone that runs the first release's Python, taken from git, in a process of its own."""

import contextlib
import io
import json
import subprocess
import sys
import tarfile
from base64 import b64decode, b64encode
from pathlib import Path

from handful.core.errors import Refusal
from tests.browser.support.programs import go_without
from tests.exchange.phones import TABLE, Phone

RELEASE = "d1b1be2"
SERVE = """
import json, sys
from handful.page import dispatch
for line in sys.stdin:
    print(dispatch(*json.loads(line)), flush=True)
"""


def unpack_release(folder):
    archive = subprocess.run(["git", "archive", f"{RELEASE}:py"], cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        go_without(f"git has no commit {RELEASE}; fetch the whole history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


class OldPhone(Phone):
    def __init__(self, seed, process):
        super().__init__(seed)
        self.process, self.connections = process, 0

    def ask(self, op, **args):
        as_text = json.dumps(args, default=lambda blob: b64encode(blob).decode())
        print(json.dumps([op, as_text]), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise Refusal(**reply["error"])
        return reply["ok"]

    def view(self):
        return self.ask("table.view", table=TABLE, writer=self.writer)["table"]

    def visit(self, broker):
        """Connects, reads all that the broker kept, and sends what it lacks. Returns what was wrong with it."""
        self.connections += 1
        inbox, wrong = [(*each, True) for each in broker.retained.items()], []
        while True:
            messages = [{"topic": topic, "body": body, "retained": old} for topic, body, old in inbox]
            heard = self.commit("live.hear", connection=str(self.connections), inbox=messages)
            wrong += [other for other in heard["others"] if other != "garbage"] + ["refused"] * heard["refused"]
            plan = self.commit("live.plan", connection=str(self.connections), may_send=True, sent={}, character=None)
            inbox = [(each["name"], b64decode(each["body"]), False) for each in plan["outbox"]]
            if not inbox:
                return wrong
            for topic, body, _ in inbox:
                broker.publish(topic, body)


@contextlib.contextmanager
def old_phone(folder, seed=50):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-S", "-c", SERVE], cwd=folder, **pipes) as process:
        yield OldPhone(seed, process)
