"""Where in the student's code a run was stopped."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from types import FrameType
from typing import NamedTuple

from hunch_runner.common.frames import Json
from hunch_runner.worker.compiling import parsed
from hunch_runner.worker.places import base
from hunch_runner.worker.program import Program
from hunch_runner.worker.stacks import outwards


class Call(NamedTuple):
    path: str
    starts: int
    line: int


# The student's calls at one moment, outermost first.
type Sample = list[Call]


def sample_of(frame: FrameType | None, program: Program) -> Sample:
    own = ((each, code) for each in outwards(frame) if program.is_student((code := each.f_code).co_filename))
    calls = [Call(program.path_of(code.co_filename) or "", code.co_firstlineno, each.f_lineno) for each, code in own]
    return [call for call in reversed(calls) if call.line]


def place_of(sample: Sample) -> Json:
    file, line = (base(sample[-1].path), sample[-1].line) if sample else (None, None)
    return {"file": file, "line": line, "inLoop": False}


def loop_of(samples: Sequence[Sample], program: Program) -> Json | None:
    """The innermost loop that the code never left in all the samples. A `while` is likelier to be endless."""
    last = samples[-1]
    if len({call[:2] for call in last}) < len(last):
        return None
    around: list[tuple[str, ast.For | ast.While]] = []
    for calls in zip(*samples, strict=False):
        if len({call[:2] for call in calls}) > 1:
            break
        path, starts, _ = calls[0]
        lines = {call.line for call in calls}
        loops = [loop for loop in _loops(program.sources.get(path, "")) if loop.lineno >= starts]
        around += [(path, loop) for loop in loops if loop.lineno <= min(lines) and max(lines) <= (loop.end_lineno or 0)]
        if len(lines) > 1:
            break
    if not around:
        return None
    path, loop = max(reversed(around), key=lambda found: isinstance(found[1], ast.While))
    return {"file": base(path), "line": loop.lineno, "inLoop": True}


@lru_cache(maxsize=16)
def _loops(text: str) -> list[ast.For | ast.While]:
    """Outer ones first."""
    try:
        return [node for node in ast.walk(parsed(text, "")) if isinstance(node, ast.For | ast.While)]
    except SyntaxError, RecursionError, MemoryError:
        return []
