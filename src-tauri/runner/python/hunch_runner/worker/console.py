"""A program that someone types into while it runs."""

import atexit
import math
import os
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock

from hunch_runner.common.frames import Json, Refusal, Send
from hunch_runner.worker import missing, now
from hunch_runner.worker.ending import thrown_by
from hunch_runner.worker.fresh import fresh
from hunch_runner.worker.places import parent
from hunch_runner.worker.program import Program
from hunch_runner.worker.project import home_of
from hunch_runner.worker.run import Limits, Run, current
from hunch_runner.worker.scripts import run_script
from hunch_runner.worker.supervisor import contain, watchdog

_DEFAULT_MS = 10_000

# None ends the input.
typed: SimpleQueue[str | None] = SimpleQueue()


class _Screen:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._sending = Lock()
        self._has_ended = False
        self.run: Run | None = None

    def show(self) -> None:
        with self._sending:
            for piece in self.run.terminal.transcript.drain() if self.run else ():
                self._send({"piece": piece})

    def next_line(self) -> str | None:
        """The limits count from the last typed line."""
        run = current()
        if self._has_ended:
            return None
        self.show()
        if typed.empty():
            self._send({"waiting": True})
        run.is_reading = True
        try:
            while True:
                run.check()
                with suppress(Empty):
                    line = typed.get(timeout=0.25)
                    self._has_ended = line is None
                    run.restart_limits()
                    return line
        finally:
            run.is_reading = False


def console(request: Json, send: Send) -> Json:
    program, path = _seen_from_working_folder(request)
    if path not in program.sources:
        raise Refusal(f"There is no program {request['class']}.")
    journal = os.open(request.get("journal") or os.devnull, os.O_WRONLY | os.O_APPEND)
    screen = _Screen(send)

    def task() -> None:
        screen.run = current()
        atexit._clear()
        try:
            run_script(program, path, request.get("args") or [])
        finally:
            if not screen.run.ending.is_set():
                atexit._run_exitfuncs()

    # Its files stay for Hunch to look at, so no other request may use this worker.
    now.is_spent = True
    watchdog().on_tick = screen.show
    with fresh(program, [parent(path)], journal=journal):
        run = contain(
            task, Limits((request.get("timeoutMs") or _DEFAULT_MS) / 1000, waiting=math.inf), screen.next_line
        )
        screen.show()
        stop = run.stop or missing.stop_for(run.error, program)
        thrown = thrown_by(run.error, run) if run.error and not stop else None
    return {"thrown": thrown, "stop": stop, "exitStatus": run.exit_status}


def _seen_from_working_folder(request: Json) -> tuple[Program, str]:
    """Hunch takes the scratch folder for the working folder, which may lie beneath the project's root."""
    code = request["code"]
    home = home_of(code["project"], [request["class"]])

    def moved(path: str) -> str:
        return path if not home else path[len(home) + 1 :] if path.startswith(f"{home}/") else f".above/{path}"

    classes, path = {moved(path): text for path, text in code["classes"].items()}, moved(request["class"])
    return Program(code | {"classes": classes, "targetClasses": [path]}, {}, {}), path
