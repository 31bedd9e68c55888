"""Ends code that would catch any exception: each further line of the student's raises again, handlers included."""

import sys
from collections.abc import Callable
from sys import monitoring
from threading import get_ident
from types import CodeType

from hunch_runner.worker.stacks import can_be_interrupted, is_ours

_TOOL = 3
_EVENTS = (monitoring.events.LINE, monitoring.events.JUMP, monitoring.events.PY_START)


class Stopped(BaseException):
    """Unwinds code that may not go on. Its run says why."""


_must_end: Callable[[str], bool] | None = None
_poked: set[int] = set()


def install() -> None:
    monitoring.use_tool_id(_TOOL, "hunch brakes")
    for event in _EVENTS:
        monitoring.register_callback(_TOOL, event, _on_event)


def engage(must_end: Callable[[str], bool]) -> None:
    """`must_end` is given a file's name."""
    global _must_end
    was_off, _must_end = _must_end is None, must_end
    if was_off:
        monitoring.set_events(_TOOL, sum(_EVENTS))


def are_engaged() -> bool:
    return _must_end is not None


def poke(thread: int) -> None:
    """Raises once in any other code, so that a library or a test can still tidy up."""
    _poked.add(thread)


def release() -> None:
    global _must_end
    _poked.clear()
    if _must_end is not None:
        _must_end = None
        monitoring.set_events(_TOOL, 0)


def _on_event(code: CodeType, *_: int) -> object:
    filename, must_end = code.co_filename, _must_end
    if is_ours(filename):
        return monitoring.DISABLE
    if must_end and (must_end(filename) or (get_ident() in _poked and can_be_interrupted(sys._getframe(1)))):
        _poked.discard(get_ident())
        raise Stopped
    return None
