"""The worker's `hunt`: which planted bugs do the passing tests notice?"""

import ast
import builtins
from collections.abc import Generator
from contextlib import closing
from typing import NamedTuple

from hunch_runner.common.frames import Json, Send
from hunch_runner.search.trials.bounding import HOOKS, Bounder, BugBounder
from hunch_runner.search.trials.goals import Goals
from hunch_runner.search.trials.trace import Trace
from hunch_runner.search.trials.tracing import Tracer
from hunch_runner.worker.program import Program
from hunch_runner.worker.supervisor import is_spent
from hunch_runner.worker.testing import run_alone, run_together

SPARE_STEPS = 100_000
_TIMES_THE_USUAL_STEPS = 20
_ANY_STEPS = 1 << 60


class _Pace(Trace):
    """A test that works with huge values when there is no bug may do so with one, too."""

    allows_huge = True
    met_huge = False

    def overrun(self) -> None:
        self.met_huge = True
        if not self.allows_huge:
            super().overrun()


class _Run(NamedTuple):
    test: Json
    status: str
    steps: int
    lines: frozenset[int]
    met_huge: bool

    def reaches(self, bug: Json) -> bool:
        return not self.lines.isdisjoint(bug["reach"])


class _Hunt:
    def __init__(self, request: Json, send: Send) -> None:
        self._send = send
        self._tests: list[Json] = request["tests"]
        self._seconds: float = request["timeoutMs"] / 1000
        self._program = Program.of(request)
        self._goals = Goals()
        self.pace = _Pace(self._goals)
        # A project's own tests may need each other, so all of them run each time, in pytest's order.
        self._is_together = all(test.get("method") is None for test in self._tests)
        self._usual: list[_Run] = []
        self._functions: dict[str, dict[int, ast.stmt]] = {}

    def run_unharmed(self) -> Json:
        def trace(path: str, tree: ast.Module) -> ast.Module:
            return (Tracer(self._goals) if path in self._program.targets else Bounder()).rewrite(tree)

        self._usual = list(self._runs(self._program.changed(transform=trace), self._tests, _ANY_STEPS, "started"))
        passing = sum(run.status == "passed" for run in self._usual)
        return {"passing": passing, "leftOut": len(self._usual) - passing}

    def attempt(self, bug: Json) -> Json:
        def bound(path: str, tree: ast.Module) -> ast.Module:
            line = bug["line"] if path in bug["classes"] else 0
            return BugBounder(line, self._functions.setdefault(path, {})).rewrite(tree)

        program = self._program.changed(bug["classes"], bound)
        reaching = sorted(
            (it for it in self._usual if it.status == "passed" and it.reaches(bug)), key=lambda it: it.steps
        )
        catchers = (
            self._catchers_together(program, bug) if self._is_together else self._catchers_alone(program, reaching)
        )
        with closing(catchers):
            catcher = next(catchers, None)
        return {"id": bug["id"], "reached": bool(reaching or catcher), "caughtBy": catcher}

    def _catchers_alone(self, program: Program, reaching: list[_Run]) -> Generator[Json]:
        for usual in reaching:
            self.pace.allows_huge = usual.met_huge
            runs = self._runs(program, [usual.test], SPARE_STEPS + _TIMES_THE_USUAL_STEPS * usual.steps, "trying")
            yield from (run.test for run in runs if run.status in ("failed", "stopped"))

    def _catchers_together(self, program: Program, bug: Json) -> Generator[Json]:
        if not any(run.reaches(bug) for run in self._usual):
            return
        self.pace.allows_huge = any(run.met_huge for run in self._usual)
        steps = SPARE_STEPS + _TIMES_THE_USUAL_STEPS * max(run.steps for run in self._usual)
        passing = [run.test for run in self._usual if run.status == "passed"]
        with closing(self._runs(program, self._tests, steps, "trying")) as runs:
            for run in (it for it in runs if it.status in ("failed", "stopped")):
                # A module has an outcome of its own only when it fails outside any test, as on import.
                is_whole = not run.test["method"] and any(it["class"].startswith(run.test["class"]) for it in passing)
                if run.test in passing or is_whole:
                    yield run.test

    def _runs(self, program: Program, tests: list[Json], steps: int, event: str) -> Generator[_Run]:
        """Each test gets `steps`. `event` tells Hunch whom to blame if the worker has to end."""
        pace = self.pace
        with closing(self._outcomes(program, tests, event)) as outcomes:
            while True:
                pace.steps_left, pace.met_huge = steps, False
                pace.lines.clear()
                if (outcome := next(outcomes, None)) is None:
                    return
                status = "stopped" if pace.steps_left < 0 else outcome["status"]
                test = {"class": outcome["class"], "method": outcome["method"]}
                yield _Run(test, status, steps - pace.steps_left, frozenset(pace.lines), pace.met_huge)

    def _outcomes(self, program: Program, tests: list[Json], event: str) -> Generator[Json]:
        if self._is_together:
            self._send({event: tests[0]})
            yield from run_together(program, tests, self._seconds)
            return
        for test in tests:
            self._send({event: test})
            yield test | run_alone(program, test, self._seconds, details=False)


def hunt(request: Json, send: Send) -> Json:
    hunting = _Hunt(request, send)
    vars(builtins)[HOOKS] = hunting.pace
    try:
        unharmed = hunting.run_unharmed()
        for bug in request["bugs"]:
            send({"tried": hunting.attempt(bug)})
            if is_spent():
                break
    finally:
        del vars(builtins)[HOOKS]
    return unharmed
