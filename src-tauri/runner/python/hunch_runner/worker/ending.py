"""How a test ended, from pytest's reports and its run."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from traceback import walk_tb

import pytest

from hunch_runner.common.frames import Json
from hunch_runner.worker import missing
from hunch_runner.worker.brakes import Stopped
from hunch_runner.worker.engine import Report
from hunch_runner.worker.run import Limits, Run
from hunch_runner.worker.sides import expects_first
from hunch_runner.worker.stacks import is_guest
from hunch_runner.worker.supervisor import contain, note_ending
from hunch_runner.worker.thrown import message_of, thrown_of

_MOST_CHARACTERS = 2000
_EXPECTS_FIRST = "The first value is the expected one."
_ASKED_TOO_OFTEN = "It kept asking for input after the last typed line"


@dataclass
class Ending:
    status: str
    error: BaseException | None = None
    remark: str = ""
    stop: Json | None = None


def ending_of(run: Run, reports: Sequence[Report]) -> Ending:
    """What escaped from the run was raised outside any test, as on import."""
    failure = next((report for report in reports if report.outcome == "failed"), None)
    error = _unwrapped(failure.error if failure else run.error)
    if error is not None:
        note_ending(run, error)
    if stop := run.stop or missing.stop_for(error, run.program):
        return Ending("stopped", stop=stop)
    if isinstance(error, Stopped) or run.has_given_up:
        return Ending("failed", remark=_ASKED_TOO_OFTEN)
    if isinstance(error, SystemExit) or (run.has_exited and not failure):
        return Ending("failed", remark=f"It called sys.exit({run.exit_status}) before the test had finished")
    is_skip = isinstance(error, pytest.skip.Exception) or type(error).__name__ == "SkipTest"
    if error is not None and is_skip and not failure:
        return Ending("skipped", remark=message_of(error))
    if failure or error is not None:
        return Ending("failed", error, failure.remark if failure else "")
    if skip := next((report for report in reports if report.outcome == "skipped"), None):
        return Ending("skipped", remark=skip.remark.removeprefix("Skipped: "))
    return Ending("passed") if reports else Ending("skipped", remark="pytest found no such test.")


def explained(ending: Ending, run: Run) -> Json:
    """Its `assertion` and `thrown`."""
    error = ending.error
    if error is None:
        return {"assertion": ending.remark or None, "thrown": None}
    if _is_assertion(error, run):
        return {"assertion": safely(lambda: _assertion_of(error), "The assertion failed"), "thrown": None}
    return {"assertion": None, "thrown": thrown_by(error, run)}


def thrown_by(error: BaseException, run: Run) -> Json:
    return safely(lambda: thrown_of(error, run.program), {"class": type(error).__name__})


def safely[T](describe: Callable[[], T], otherwise: T) -> T:
    """For what may call the student's `__repr__` or `__str__`, once the verdict is settled."""
    found = [otherwise]
    contain(lambda: found.append(describe()), Limits(1, sleeps=False))
    return found[-1]


def _unwrapped(error: BaseException | None) -> BaseException | None:
    doctest = sys.modules.get("doctest")
    if type(error).__name__ == "MultipleDoctestFailures":
        error = vars(error)["failures"][0]
    return vars(error)["exc_info"][1] if doctest and isinstance(error, doctest.UnexpectedException) else error


def _is_assertion(error: BaseException, run: Run) -> bool:
    """An `assert` in the code under test is an exception like any other."""
    if isinstance(error, pytest.fail.Exception | pytest.FixtureLookupError) or type(error).__name__ == "DocTestFailure":
        return True
    if not isinstance(error, AssertionError):
        return False
    guests = [frame.f_code for frame, _ in walk_tb(error.__traceback__) if is_guest(frame.f_code.co_filename)]
    return not guests or guests[-1].co_name.startswith("test") or not run.program.is_student(guests[-1].co_filename)


def _assertion_of(error: BaseException) -> str:
    details = vars(error)
    if isinstance(error, pytest.FixtureLookupError):
        return error.msg or f"fixture '{error.argname}' not found"
    if type(error).__name__ == "DocTestFailure":
        example, got = details["example"], details["got"].rstrip()
        expected = f"Expected:\n    {example.want.rstrip()}" if example.want else "Expected nothing"
        text = f">>> {example.source.rstrip()}\n{expected}\n" + (f"Got:\n    {got}" if got else "Got nothing")
        return text[:_MOST_CHARACTERS]
    message = message_of(error) or "The assertion failed"
    return f"{message.rstrip()}\n{_EXPECTS_FIRST}" if expects_first(error) else message
