"""An exception, as a student should see it."""

from collections.abc import Iterator
from itertools import groupby
from traceback import walk_tb

from hunch_runner.common.frames import Json
from hunch_runner.worker.blame import Call, Sample, place_of
from hunch_runner.worker.places import base
from hunch_runner.worker.program import CARDS, HELPER, Program, identifier

_MOST_CHARACTERS = 2000
_MOST_CALLS = 30


def calls_of(error: BaseException, program: Program) -> Sample:
    """The student's own, outermost first."""
    codes = ((frame.f_code, line) for frame, line in walk_tb(error.__traceback__))
    own = ((code, line) for code, line in codes if line and program.is_student(code.co_filename))
    return [Call(program.path_of(code.co_filename) or "", code.co_firstlineno, line) for code, line in own]


def thrown_of(error: BaseException, program: Program) -> Json:
    """This may call the student's `__str__`."""
    place, name, message = place_of(calls_of(error, program)), class_of(error, program), message_of(error)
    calls = list(_calls(error, program))
    if len(calls) > _MOST_CALLS:
        calls[_MOST_CALLS // 2 : -_MOST_CALLS // 2] = ["  …"]
    trace = "\n".join(["Traceback (most recent call last):", *calls, f"{name}: {message}" if message else name])
    return {"class": name, "message": message or None, "file": place["file"], "line": place["line"], "trace": trace}


def class_of(error: BaseException, program: Program) -> str:
    kind = type(error)
    module = kind.__module__
    if module == "__main__" and (calls := calls_of(error, program)):
        module = program.module_name(calls[0].path)
    if module in ("builtins", "__main__"):
        return kind.__qualname__
    return ".".join([*map(identifier, str(module).split(".")), kind.__qualname__])


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:_MOST_CHARACTERS]
    except Exception:
        return ""


def _calls(error: BaseException, program: Program) -> Iterator[str]:
    places = ((frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in walk_tb(error.__traceback__))
    for (filename, line, function), same in groupby(places):
        path = program.path_of(filename)
        if path is None or path == CARDS or base(path) == HELPER:
            continue
        text = "".join(program.sources.get(path, "").split("\n")[(line or 0) - 1 : line]).strip()
        yield f'  File "{path}", line {line}, in {function}' + (f"\n    {text}" if text else "")
        if repeats := sum(1 for _ in same) - 1:
            yield f"  [Previous line repeated {repeats} more times]"
