"""Runs a task within limits, on the worker's main thread, where pytest and `python` would run it."""

from collections.abc import Callable, Iterable
from functools import cache
from sys import getrecursionlimit, setrecursionlimit
from threading import Thread
from threading import enumerate as live_threads
from time import monotonic

from hunch_runner.worker import brakes, memory, now
from hunch_runner.worker.brakes import Stopped
from hunch_runner.worker.run import Limits, Run
from hunch_runner.worker.stacks import is_guest
from hunch_runner.worker.terminal import Keyboard
from hunch_runner.worker.thrown import calls_of
from hunch_runner.worker.watchdog import Watchdog

__all__ = ["Limits", "Stopped", "contain", "exit_status_of", "is_spent", "note_ending", "watchdog"]

_THREADS_END_IN = 0.5
_FEWEST_CALLS = 200


@cache
def watchdog() -> Watchdog:
    return Watchdog()


def is_spent() -> bool:
    return now.is_spent


def contain(task: Callable[[], object], limits: Limits, typed: Iterable[str] | Keyboard | None = ()) -> Run:
    """It must be inside `fresh`. With `typed` None, reading fails as it does under pytest."""
    if now.program is None or now.run is not None:
        raise RuntimeError("a run needs a fresh program, and no other run")
    run = Run(now.program, limits, typed if typed is None or callable(typed) else _keyboard(typed))
    dog, threads = watchdog(), live_threads()
    dog.wake(run)
    now.run = run
    try:
        run.value = task()
    except BaseException as error:
        run.error = error
    setrecursionlimit(max(getrecursionlimit(), _FEWEST_CALLS))
    if run.error is not None:
        note_ending(run, run.error)
        if isinstance(run.error, SystemExit | Stopped) or run.stop:
            run.error = None
    if others := [thread for thread in live_threads() if thread not in threads]:
        _end_threads(run, others)
    with dog.ticking:
        now.run = None
        brakes.release()
    if run.stop and run.stop["reason"] == "memory":
        now.is_spent = True
    return run


def note_ending(run: Run, error: BaseException) -> None:
    """Some exceptions are an exit or a stop."""
    if isinstance(error, SystemExit):
        run.has_exited, run.exit_status = True, exit_status_of(error)
    elif isinstance(error, MemoryError) and not error.args and run.stop is None:
        run.stop = run.stop_at("memory", memory.DETAIL, calls_of(error, run.program))


def exit_status_of(leaving: SystemExit) -> int:
    code = leaving.code
    if code is None or not isinstance(code, int):
        return int(code is not None)
    return int(code) if abs(code) < 1 << 31 else -1


def _keyboard(lines: Iterable[str]) -> Keyboard:
    rest = iter(lines)
    return lambda: next(rest, None)


def _end_threads(run: Run, threads: list[Thread]) -> None:
    run.left_threads = True
    run.ticks_since_ending = 0
    run.ending.set()
    brakes.engage(is_guest)
    deadline = monotonic() + _THREADS_END_IN
    for thread in threads:
        if thread.is_alive() and type(thread).__name__ != "_DummyThread":
            Thread.join(thread, max(0, deadline - monotonic()))
    if any(Thread.is_alive(thread) for thread in threads):
        now.is_spent = True
