"""Sees which lines, branches and functions run, and whether chance or the clock had a say.

Each place reports once and is then switched off, so watched code runs at full speed.
"""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from sys import monitoring
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodType

from hunch_runner.worker.covered import RETURNS, Arcs, arc_of, reporter
from hunch_runner.worker.places import base
from hunch_runner.worker.program import HELPER, Program
from hunch_runner.worker.stacks import is_guest, outwards

SHARED_RANDOM: random.Random = vars(random)["_inst"]

_TOOL = 4
_EVENTS = monitoring.events
_ARC_EVENTS = _EVENTS.LINE | _EVENTS.PY_RETURN | _EVENTS.BRANCH_LEFT | _EVENTS.BRANCH_RIGHT
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
_DATES = ("localtime", "gmtime", "ctime", "asctime", "strftime")


class Seen:
    def __init__(self, program: Program, arcs: bool, touches: bool) -> None:
        self.program = program
        self.wants_arcs = arcs
        self.wants_touches = touches
        self.is_seeded = False
        # Only noted while the code runs, when it may be deep in recursion or have replaced a built-in function.
        self.events: list[tuple[CodeType, int, int | None]] = []
        self._arcs: Arcs = {}
        self.start_again()

    def start_again(self, keeps_arcs: bool = False) -> None:
        if not keeps_arcs:
            self.events, self._arcs = [], {}
        self.touched: set[str] = set()
        self.has_varied = False
        self._random_state = SHARED_RANDOM.getstate()
        monitoring.restart_events()

    @property
    def arcs(self) -> Arcs:
        events, self.events = self.events, []
        for code, start, end in events:
            path = self.program.path_of(code.co_filename)
            if path in self.program.targets and path in self.program.sources:
                arc = (start, start) if end is None else arc_of(code, start, end, path, self.program.sources[path])
                self._arcs.setdefault(path, set()).update([arc] if arc else [])
        return self._arcs

    @property
    def varied(self) -> bool:
        return self.has_varied or (not self.is_seeded and SHARED_RANDOM.getstate() != self._random_state)

    def lines(self, path: str) -> set[int]:
        """Each statement counts as its first line."""
        lines = {line for arc in self.arcs.get(path, ()) for line in arc if line > 0}
        return reporter(path, self.program.sources[path]).translate_lines(lines)

    def note_seed(self, is_given: bool) -> None:
        self.has_varied, self.is_seeded = self.varied or not is_given, is_given


_seen: Seen | None = None


def install() -> None:
    monitoring.use_tool_id(_TOOL, "hunch watch")
    monitoring.register_callback(_TOOL, _EVENTS.LINE, _on_line)
    monitoring.register_callback(_TOOL, _EVENTS.PY_RETURN, _on_return)
    monitoring.register_callback(_TOOL, _EVENTS.BRANCH_LEFT, _on_branch)
    monitoring.register_callback(_TOOL, _EVENTS.BRANCH_RIGHT, _on_branch)
    monitoring.register_callback(_TOOL, _EVENTS.PY_START, _on_start)
    monitoring.register_callback(_TOOL, _EVENTS.CALL, _on_call)


@contextmanager
def watching(program: Program, arcs: bool = True, touches: bool = False) -> Iterator[Seen]:
    """Of the modules that are run inside it."""
    global _seen
    _seen = seen = Seen(program, arcs, touches)
    try:
        yield seen
    finally:
        seen.has_varied, seen.is_seeded = seen.varied, True
        _seen = None


def adopt(code: object) -> None:
    """Is told of all that `exec` is about to run."""
    if _seen is None or not isinstance(code, CodeType):
        return
    path = _seen.program.path_of(code.co_filename)
    if path is not None and base(path) != HELPER:
        arcs = _ARC_EVENTS if _seen.wants_arcs and path in _seen.program.targets else 0
        _instrument(code, _EVENTS.CALL | arcs | (_EVENTS.PY_START if _seen.wants_touches else 0))


def seeding(generator: random.Random, seed: object, caller: FrameType) -> None:
    if _seen is None:
        return
    if generator is SHARED_RANDOM:
        _seen.note_seed(seed is not None)
    elif seed is None:
        outside = next(frame for frame in outwards(caller) if frame.f_globals is not vars(random))
        _seen.has_varied |= is_guest(outside.f_code.co_filename)


def _instrument(code: CodeType, events: int) -> None:
    if code.co_name != "__annotate__":
        monitoring.set_local_events(_TOOL, code, events)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                _instrument(inner, events)


def _on_line(code: CodeType, line: int) -> object:
    return _on_branch(code, line, None)


def _on_return(code: CodeType, offset: int, _: object) -> object:
    return _on_branch(code, offset, RETURNS)


def _on_branch(code: CodeType, offset: int, destination: int | None) -> object:
    if _seen and _seen.wants_arcs:
        _seen.events.append((code, offset, destination))
    return monitoring.DISABLE


def _on_start(code: CodeType, _: int) -> object:
    path = _seen.program.path_of(code.co_filename) if _seen and _seen.wants_touches else None
    # A class's body is no function, and what is nested in a function counts as that.
    if _seen and path and (code.co_flags & 1 or code.co_name == "<module>"):
        *classes, name = code.co_qualname.partition(".<locals>")[0].split(".")
        name = "<init>" if name == "__init__" else "<clinit>" if name.startswith("<") else name
        _seen.touched.add("$".join([_seen.program.known_as(path), *classes]) + f"#{name}")
    return monitoring.DISABLE


def _on_call(_: CodeType, __: int, called: object, ___: object) -> object:
    if _seen and _varies(called):
        _seen.has_varied = True
    return monitoring.DISABLE


def _varies(called: object) -> bool:
    if type(called) is BuiltinFunctionType:
        owner, name = called.__self__, called.__name__
        if owner is time:
            return name.removesuffix("_ns") in _CLOCKS or name in _DATES
        return name in ("now", "today", "utcnow", "urandom")
    module = called.__module__ if type(called) in (FunctionType, MethodType) else type(called).__module__
    return called is random.SystemRandom or str(module).startswith(("secrets", "uuid", "numpy.random"))
