"""The last resort against code that is stuck in C: the worker ends itself, and leaves word of why.

Such code may keep every Python thread from running. `faulthandler` has a timer that needs none, and that is put
back for as long as the watchdog can run. It also ends a stuck worker whose parent has been killed.
"""

import os
from faulthandler import cancel_dump_traceback_later, dump_traceback_later
from json import dumps
from os import _exit, ftruncate, lseek, write
from threading import Lock
from time import monotonic
from typing import NoReturn

from hunch_runner.common.frames import Json
from hunch_runner.worker.places import FAREWELL, base
from hunch_runner.worker.program import Program
from hunch_runner.worker.run import Run

_LONGEST = 20.0
_RENEWAL = 0.5


class Farewell:
    def __init__(self) -> None:
        self._file = os.open(FAREWELL, os.O_WRONLY | os.O_CREAT)
        self._lock = Lock()
        self._written_for: tuple[Program, str] | None = None
        self._delay = 0.0
        self._set_at = 0.0

    def expect(self, run: Run, is_importing: bool = False) -> None:
        """Loading a large library from a slow disk can also hold up every thread."""
        with self._lock:
            if self._written_for != (run.program, run.limits.detail):
                self._written_for = (run.program, run.limits.detail)
                self._write({"reason": "time", "detail": run.limits.detail}, run.program, "")
            self._set(_LONGEST if is_importing else min(max(3 * run.limits.seconds, 3), _LONGEST))

    def put_off(self) -> None:
        with self._lock:
            if self._delay:
                self._set(self._delay)

    def cancel(self) -> None:
        with self._lock:
            if self._delay:
                self._delay = 0
                cancel_dump_traceback_later()

    def now(self, stop: Json, program: Program) -> NoReturn:
        self._write(stop, program, "It could not be interrupted.")
        _exit(1)

    def _set(self, delay: float) -> None:
        if delay != self._delay or monotonic() - self._set_at > _RENEWAL:
            self._delay, self._set_at = delay, monotonic()
            dump_traceback_later(delay + _RENEWAL, file=self._file, exit=True)

    def _write(self, stop: Json, program: Program, cause: str) -> None:
        own = (path for path in program.sources if program.is_student(program.file_of(path)))
        files = {program.file_of(path).encode("ascii", "backslashreplace").decode(): base(path) for path in own}
        ftruncate(self._file, 0)
        lseek(self._file, 0, os.SEEK_SET)
        write(self._file, f"{dumps({'stop': stop, 'files': files})}\n{cause}".encode())
