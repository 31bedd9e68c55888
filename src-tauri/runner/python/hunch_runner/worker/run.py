"""One contained stretch of student code, and all that happened in it."""

import sys
from collections import deque
from dataclasses import dataclass
from threading import Event, get_ident
from time import process_time
from types import FrameType
from typing import NoReturn

from hunch_runner.common.frames import Json
from hunch_runner.worker import brakes, memory, now
from hunch_runner.worker.blame import Sample, loop_of, place_of, sample_of
from hunch_runner.worker.brakes import Stopped
from hunch_runner.worker.program import Program
from hunch_runner.worker.stacks import is_importing_package
from hunch_runner.worker.terminal import Keyboard, Terminal

MOST_OUTPUT = 65_536
_MOST_READS_PAST_END = 50
_MOST_KEPT = 1 << 20
_RUNAWAYS = ("time", "output", "memory", "threads")


@dataclass(frozen=True)
class Limits:
    seconds: float
    # Whether `time.sleep` takes any time.
    sleeps: bool = True
    output: int | None = MOST_OUTPUT
    # How long it may sleep or wait, if that is not part of `seconds`.
    waiting: float | None = None

    @property
    def clock(self) -> float:
        """However busy the computer is."""
        return 4 * self.seconds + 2 + (self.waiting or 0)

    @property
    def detail(self) -> str:
        return f"{round(self.seconds * 1000)} ms"


class Run:
    def __init__(self, program: Program, limits: Limits, keyboard: Keyboard | None) -> None:
        self.program = program
        self.limits = limits
        self.terminal = Terminal(keyboard)
        self.thread = get_ident()
        self.value: object = None
        self.error: BaseException | None = None
        self.stop: Json | None = None
        self.exit_status: int | None = None
        # What ended the other threads that it started.
        self.crashes: list[BaseException] = []
        self.left_threads = False
        self.has_exited = False
        # It went on asking for input that it was not going to get.
        self.has_given_up = False
        self.ending = Event()
        self.ticks_since_ending = 0
        self.is_reading = False
        self.sleepers = 0
        self.memory_at_start = memory.used()
        self.clock = 0.0
        self.importing = 0.0
        self.samples: deque[Sample] = deque(maxlen=40)
        self.restart_limits()

    def restart_limits(self) -> None:
        self.computing_since = process_time()
        self.waited = 0.0
        self._output = 0
        self.samples.clear()

    def start_round(self, keeps_clock: bool = False) -> None:
        """Each round has the limits of a whole run."""
        self.check()
        if not keeps_clock:
            self.clock = 0.0
        self.restart_limits()
        self.terminal.start_again()

    def overtime(self) -> str | None:
        """The limit that it has passed."""
        computed, limits = process_time() - self.computing_since, self.limits
        if limits.waiting is not None and self.waited > limits.waiting:
            return f"{round(limits.waiting * 1000)} ms"
        own = computed + (self.waited if limits.waiting is None else 0)
        return limits.detail if own > limits.seconds or self.clock > limits.clock else None

    def check(self) -> None:
        if self.ending.is_set():
            raise Stopped

    def halt(self, reason: str, detail: str) -> NoReturn:
        self.end(reason, detail, sys._getframe(1))
        raise Stopped

    def end(self, reason: str, detail: str, frame: FrameType | None) -> None:
        """Only the first reason counts."""
        if not self.ending.is_set():
            self.stop = self.stop_at(reason, detail, sample_of(frame, self.program))
            # Half of a package cannot be loaded again.
            now.is_spent |= is_importing_package(frame)
            self._brake()

    def stop_at(self, reason: str, detail: str, sample: Sample) -> Json:
        earlier = [each for each in list(self.samples) if each]
        # The earlier half may be from before the trouble began.
        recent = earlier[len(earlier) // 2 :] + ([sample] if sample else [])
        loop = loop_of(recent, self.program) if recent and reason in _RUNAWAYS else None
        return {"reason": reason, "detail": detail, **(loop or place_of(sample))}

    def forgive(self) -> Json | None:
        """Takes back a stop, so that the next of many trials can go on."""
        stop, self.stop = self.stop, None
        if self.ending.is_set():
            self.ending.clear()
            self.ticks_since_ending = 0
            brakes.release()
        return stop

    def write(self, kind: str, text: str) -> None:
        if self.ending.is_set():
            return
        limit, before = self.limits.output, self._output
        self._output += len(text)
        if limit is None:
            if before < _MOST_KEPT:
                self.terminal.transcript.add(kind, text)
            return
        self.terminal.transcript.add(kind, text[: limit - before])
        if self._output > limit:
            self.halt("output", f"{limit // 1024} KB")
        if before >> 12 != self._output >> 12:
            self.samples.append(sample_of(sys._getframe(1), self.program))

    def read_line(self) -> str | None:
        terminal = self.terminal
        self.check()
        line = terminal.keyboard() if terminal.keyboard else None
        if line is not None:
            terminal.typed(line)
            return line
        terminal.reads_past_end += 1
        if terminal.reads_past_end > _MOST_READS_PAST_END:
            self.has_given_up = True
            self._brake()
            raise Stopped
        if terminal.keyboard is None:
            raise OSError("pytest: reading from stdin while output is captured!  Consider using `-s`.")
        return None

    def _brake(self) -> None:
        self.ending.set()
        brakes.engage(self.program.is_student)


def current() -> Run:
    if now.run is None:
        raise RuntimeError("no student code is running")
    return now.run
