"""A project's own tests, in order and on one copy of the code, as plain pytest runs them."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from time import monotonic

from hunch_runner.common.frames import Json
from hunch_runner.worker import now
from hunch_runner.worker.collecting import Cases, Name, path_of
from hunch_runner.worker.ending import Ending, ending_of, explained
from hunch_runner.worker.engine import Report
from hunch_runner.worker.program import Program
from hunch_runner.worker.run import Limits, Run
from hunch_runner.worker.sitting import Sitting, sitting
from hunch_runner.worker.supervisor import contain
from hunch_runner.worker.watch import Seen, watching
from hunch_runner.worker.witness import witness

_WAITING_PER_COMPUTING = 6
_MOST_FAILURES = 10
_MOST_MESSAGE = 500
_STOPS = {
    "time": "It was still running after {}",
    "output": "It printed more than {}",
    "memory": "It used more than {} of memory",
    "threads": "It started more than {}",
    "process": "It tried to start another program with {}",
    "network": "It tried to use the network with {}",
    "file": "It tried to use a file outside the project, {}",
    "halt": "It shut Python down with {}",
    "native": "It tried to reach outside Python with {}",
    "data": "{}",
}


class Progress:
    """Who is told how a run goes, and what it has done already."""

    def __init__(self, finished: Sequence[Json] = (), watches: bool = False, touches: bool = False) -> None:
        # Of the first entry, by an earlier worker.
        self.finished = list(finished)
        self.watches = watches
        self.touches = touches
        self.seen: Seen | None = None
        self.on_start: Callable[[Json], None] = lambda _: None
        self.on_entry_end: Callable[[], None] = lambda: None


def run_together(
    program: Program, tests: Sequence[Json], seconds: float, progress: Progress | None = None
) -> Generator[Json]:
    """Each test runs only when its Outcome is asked for. A spent worker stops early."""
    progress = progress or Progress()
    paths = [path_of(program, test) for test in tests]
    # A test may sleep on purpose, so only the longer limit ends one that waits.
    limits = Limits(seconds, output=None, waiting=_WAITING_PER_COMPUTING * seconds)
    with sitting(program, paths) as sat:
        with watching(sat.program, touches=progress.touches) if progress.watches else nullcontext() as seen:
            progress.seen = seen
            for path, test in zip(paths, tests, strict=True):
                for outcome in _Entry(sat, limits, progress).run(path, test, is_last=test is tests[-1]):
                    yield outcome
                    if now.is_spent:
                        return
                progress.finished.clear()
                progress.on_entry_end()


def outcome_of(test: Json, status: str, told: Json, stop: Json | None) -> Json:
    thrown = told.get("thrown") if status == "failed" else None
    message = told.get("assertion") or (thrown and ": ".join(filter(None, (thrown["class"], thrown.get("message")))))
    if stop:
        place = f" ({stop['file']}, line {stop['line']})" if stop.get("line") else ""
        message = _STOPS[stop["reason"]].format(stop["detail"]) + place
    return {
        "class": test["class"],
        "method": test.get("method") or "",
        "status": status,
        "message": message[:_MOST_MESSAGE] if message else None,
        "assertion": told.get("assertion"),
        "thrown": thrown,
        "stop": stop,
        "cases": {"passed": int(status == "passed"), "failed": int(status in ("failed", "stopped")), "failures": []},
    }


class _Entry:
    def __init__(self, sat: Sitting, limits: Limits, progress: Progress) -> None:
        self._sat = sat
        self._limits = limits
        self._progress = progress

    def run(self, path: str, entry: Json, is_last: bool) -> Iterator[Json]:
        whole, module = {"class": entry["class"], "method": None}, entry["class"].partition("$")[0]
        if whole in self._progress.finished or whole | {"method": ""} in self._progress.finished:
            return
        self._progress.on_start(whole)
        found: dict[Name, Cases] = {}
        run = self._contain(lambda: found.update(self._sat.collector.collect(path, entry)))
        ending = ending_of(run, [Report("passed", None, "")])
        if ending.status != "passed":
            yield outcome_of(entry, ending.status, explained(ending, run), ending.stop)
            return
        named = [({"class": module + classes, "method": name}, cases) for (classes, name), cases in found.items()]
        tests = [(test, cases) for test, cases in named if test not in self._progress.finished]
        for at, (test, cases) in enumerate(tests, 1):
            if self._sat.program.is_cards(path):
                self._sat.scratch.start_again()
            following = tests[at][1][0] if at < len(tests) else None if is_last else self._sat.engine.session
            yield self._run_test(test, cases, following)

    def _run_test(self, test: Json, cases: Cases, following: object) -> Json:
        started = monotonic()
        endings: list[tuple[str, Ending, Json]] = []
        for case, after in zip(cases, [*cases[1:], following], strict=True):
            self._progress.on_start(test)
            witness.start_test()
            run = self._contain(partial(self._sat.engine.run, case, after))
            ending = ending_of(run, run.value if isinstance(run.value, list) else [])
            endings.append((case.name.removeprefix(test["method"]), ending, explained(ending, run)))
            if ending.stop or now.is_spent:
                break
        failed = [each for each in endings if each[1].status in ("failed", "stopped")]
        passed = [each for each in endings if each[1].status == "passed"]
        name, ending, told = failed[-1] if endings[-1][1].stop else (failed or passed or endings)[0]
        outcome = outcome_of(test, ending.status, told, ending.stop)
        failures = [{"name": name, **told} for name, _, told in failed[:_MOST_FAILURES]] if len(cases) > 1 else []
        if failures:
            outcome["message"] = f"{name}: {outcome['message']}"[:_MOST_MESSAGE]
        outcome["cases"] = {"passed": len(passed), "failed": len(failed), "failures": failures}
        if seen := self._progress.seen:
            outcome |= {"varied": seen.varied, "touched": sorted(seen.touched)}
            seen.start_again(keeps_arcs=True)
        return outcome | {"elapsedMs": round(1000 * (monotonic() - started))}

    def _contain(self, task: Callable[[], object]) -> Run:
        return contain(task, self._limits, self._sat.typed)
