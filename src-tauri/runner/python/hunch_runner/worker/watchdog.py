"""The thread that holds each run to its limits."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from sys import _current_frames
from threading import Event, Lock, Thread
from time import monotonic, process_time, sleep
from types import FrameType

from hunch_runner.worker import brakes, memory, now
from hunch_runner.worker.blame import sample_of
from hunch_runner.worker.brakes import Stopped
from hunch_runner.worker.farewell import Farewell
from hunch_runner.worker.program import HELPER
from hunch_runner.worker.run import Run
from hunch_runner.worker.stacks import called_by_guest, can_be_interrupted, is_guest, is_importing

_TICK = 0.025
# After a stop, the ticks until a test may no longer tidy up, and until the worker gives up.
_TIDYING, _STUCK = 20, 80
_FREE_IMPORTING = 25.0
# A longer gap between two ticks is the computer's doing, as when it sleeps.
_LONGEST_GAP = 1.0


class Watchdog:
    def __init__(self) -> None:
        self.farewell = Farewell()
        # Held by a tick, so that a run cannot be stopped once it has finished.
        self.ticking = Lock()
        self.on_tick: Callable[[], None] | None = None
        self._awake = Event()
        self._position: object = None
        Thread(target=self._watch, name="watchdog", daemon=True).start()
        if sys.platform != "win32":
            # Arithmetic on huge numbers and matching a pattern let no thread in, but do heed a signal.
            signal.signal(signal.SIGVTALRM, _on_signal)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.1, 0.1)

    def wake(self, run: Run) -> None:
        self.farewell.expect(run)
        if not self._awake.is_set():
            self._awake.set()

    def rest(self) -> None:
        with self.ticking:
            self._awake.clear()
            self.farewell.cancel()

    def _watch(self) -> None:
        while self._awake.wait():
            clock, computing = monotonic(), process_time()
            while self._awake.is_set():
                sleep(4 * _TICK if (run := now.run) and run.is_reading else _TICK)
                before, clock, computing = (clock, computing), monotonic(), process_time()
                with self.ticking, suppress(MemoryError, RecursionError):
                    if run := now.run:
                        self._tick(run, min(clock - before[0], _LONGEST_GAP), before[1], computing)
                    else:
                        self.farewell.put_off()
                if self.on_tick:
                    self.on_tick()

    def _tick(self, run: Run, elapsed: float, computing_before: float, computing: float) -> None:
        frames = _current_frames()
        frame = frames.get(run.thread)
        if run.is_reading and not run.ending.is_set() and computing - computing_before < _TICK / 4:
            self.farewell.cancel()
            run.restart_limits()
            return
        importing = is_importing(frame) and run.importing < _FREE_IMPORTING
        self.farewell.expect(run, importing)
        if run.ending.is_set():
            return self._hurry(run, frames)
        if importing:
            run.importing += elapsed
            run.computing_since += computing - max(computing_before, min(run.computing_since, computing))
            run.memory_at_start = max(run.memory_at_start, memory.used())
            return
        run.clock += elapsed
        position, self._position = self._position, frame and (id(frame), frame.f_lasti)
        # Code that queues for a busy processor still gets on a little.
        if position == self._position and computing - computing_before < _TICK / 20 and not run.sleepers:
            # The helper's wait for other threads has a limit of its own.
            is_helpers = any(file.endswith(HELPER) for file in called_by_guest(frame) or ())
            run.waited += 0 if is_helpers else min(elapsed, 2 * _TICK)
        guests = [each for each in (frame, *frames.values()) if called_by_guest(each) is not None]
        if not guests:
            return
        busiest = next((each for each in guests if sample_of(each, run.program)), guests[0])
        run.samples.append(sample_of(busiest, run.program))
        if memory.used() - run.memory_at_start > memory.MOST:
            run.end("memory", memory.DETAIL, busiest)
        elif limit := run.overtime():
            run.end("time", limit, busiest)

    def _hurry(self, run: Run, frames: dict[int, FrameType]) -> None:
        run.ticks_since_ending += 1
        if run.ticks_since_ending > _STUCK:
            self.farewell.now(run.stop or {"reason": "time", "detail": run.limits.detail}, run.program)
        if run.ticks_since_ending > _TIDYING:
            brakes.engage(is_guest)
        if brakes.are_engaged():
            for thread in frames:
                brakes.poke(thread)
            if sys.platform != "win32":
                signal.pthread_kill(run.thread, signal.SIGVTALRM)


def _on_signal(_: int, frame: FrameType | None) -> None:
    run = now.run
    if run is None or not can_be_interrupted(frame):
        return
    if not run.ending.is_set() and (limit := run.overtime()) and not is_importing(frame):
        run.end("time", limit, frame)
    if run.ending.is_set() and brakes.are_engaged():
        raise Stopped
