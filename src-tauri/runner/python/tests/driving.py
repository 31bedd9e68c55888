"""A real worker process, started and spoken to as Hunch does."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

from hunch_runner.common.frames import Channel

RUNNER = Path(__file__).parent.parent
HELPER = (RUNNER / "helpers" / "hunch_helpers.py").read_text("utf-8")
_LAUNCH = "import sys, runpy; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module('hunch_runner.worker')"


def code_of(files, project="", **more):
    """The first file is the target."""
    classes = {path: dedent(text) for path, text in files.items()}
    return {"classes": classes, "targetClasses": list(files)[:1], "classpath": [], "project": str(project)} | more


class Ended(Exception):
    """The worker went before it had answered."""


class Worker:
    """It starts when it is first asked, and again after it was spent."""

    def __init__(self, folder, *options):
        self.folder, self._options = Path(folder), options
        self.process = None
        self.starts = 0

    def ask(self, op, on_event=None, **fields):
        if self.process is None:
            self._start()
        self.send({"op": op, **fields})
        events = []
        while (frame := self._channel.read()) and "event" in frame:
            events.append(frame["event"])
            if on_event:
                on_event(frame["event"])
        if frame is None or "error" in frame or frame["done"]["spent"]:
            self.close()
        if frame is None:
            raise Ended
        assert "error" not in frame, frame["error"]
        return events, frame["done"]

    def send(self, request):
        self._channel.send(request)

    def close(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def _start(self):
        self.starts += 1
        self.home = self.folder / str(self.starts)
        for name in ("files", "temp"):
            (self.home / name).mkdir(parents=True)
        kept = {name: os.environ[name] for name in ("SYSTEMROOT", "LC_ALL") if name in os.environ}
        self.process = subprocess.Popen(
            [sys.executable, "-s", "-P", "-B", "-c", _LAUNCH, RUNNER, *self._options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self.home / "files",
            env=kept | {"PYTHONHASHSEED": "0"},
        )
        self._channel = Channel(self.process.stdout, self.process.stdin)


def cards(worker, files, bodies, ms=2000, imports=None, **code):
    """Runs each body as a card's test, with the first file imported, and gives their Results."""
    stem = Path(next(iter(files))).stem
    head = f"import pytest\nfrom hunch_helpers import *\n{f'import {stem}' if imports is None else imports}\n"
    tests = [f"def test_{at}(capsys, monkeypatch):\n{indent(dedent(body), '    ')}\n" for at, body in enumerate(bodies)]
    classes = {"hunch_beliefs_test.py": head + "".join(tests), "hunch_helpers.py": HELPER}
    pending = [{"class": "hunch_beliefs_test", "method": f"test_{at}"} for at in range(len(bodies))]
    results = []
    while pending:
        events, done = worker.ask("run", code=code_of(files, **code), testClasses=classes, tests=pending, timeoutMs=ms)
        results += [event["result"] for event in events if "result" in event]
        pending = done["remaining"]
    return results


def card(worker, source, body, **options):
    """The source is `work.py`."""
    return cards(worker, {"work.py": source}, [body], **options)[0]
