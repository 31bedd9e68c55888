"""One test on a fresh copy of the code, with all that it did."""

from collections.abc import Callable
from itertools import zip_longest
from time import monotonic

from hunch_runner.common.frames import Json
from hunch_runner.worker import now
from hunch_runner.worker.collecting import Name, path_of
from hunch_runner.worker.covered import covered
from hunch_runner.worker.ending import Ending, ending_of, explained, safely, thrown_by
from hunch_runner.worker.engine import Report
from hunch_runner.worker.program import CARDS, Program
from hunch_runner.worker.run import Limits, Run, current
from hunch_runner.worker.sitting import sitting
from hunch_runner.worker.supervisor import contain
from hunch_runner.worker.values import Observed
from hunch_runner.worker.watch import watching
from hunch_runner.worker.witness import witness

_MOST_TRIES, _ENOUGH_TRIES = 300, 100
_SECONDS_UNTIL_ENOUGH, _SECONDS_AFTER_ENOUGH = 3, 1


def run_alone(
    program: Program,
    test: Json,
    seconds: float,
    details: bool = True,
    before: Callable[[], object] | None = None,
    touches: bool = False,
) -> Json:
    """Without `details` it has only `status` and `stop`. `before` is called once everything is fresh."""
    path, started = path_of(program, test), monotonic()
    reports: list[Report] = []
    with sitting(program, [path]) as sat:

        def task() -> None:
            cases = [case for cases in sat.collector.collect(path, test).values() for case in cases]
            current().restart_limits()
            for case, following in zip_longest(cases, cases[1:]):
                reports.extend(sat.engine.run(case, following))
                if any(report.outcome == "failed" for report in reports):
                    break

        witness.start_test()
        if before:
            before()
        if not details:
            ending = ending_of(contain(task, Limits(seconds), sat.typed), reports)
            return {"status": ending.status, "stop": ending.stop}
        with watching(sat.program, touches=touches) as seen:
            run = contain(task, Limits(seconds), sat.typed)
        result = {
            "class": test["class"],
            "method": test.get("method") or "",
            "elapsedMs": round(1000 * (monotonic() - started)),
            "filesRead": sat.scratch.files_read,
            "filesWritten": sat.scratch.files_written,
            "varied": seen.varied,
            "touched": sorted(seen.touched),
        }
        result |= _told(run, ending_of(run, reports))
        witness.start_test()
    return result | {"coverage": covered(program, seen.arcs)}


def run_until_sure(program: Program, test: Json, seconds: float) -> Json:
    """One lucky try proves nothing, so a card that passed on one is tried again."""
    started, result = monotonic(), run_alone(program, test, seconds)
    if not result["varied"] or result["tries"] != 1 or path_of(program, test) != CARDS:
        return result
    for tries in range(2, _MOST_TRIES + 1):
        allowed = _SECONDS_UNTIL_ENOUGH if tries <= _ENOUGH_TRIES else _SECONDS_AFTER_ENOUGH
        if result["status"] != "passed" or now.is_spent or (tries > 2 and monotonic() - started > allowed):
            break
        result = run_alone(program, test, seconds) | {"varied": True, "tries": tries}
    return result


def singly(program: Program, test: Json, seconds: float) -> list[Json]:
    """Each test that it stands for. A module that cannot be imported stands for itself."""
    if test.get("method") is not None:
        return [test]
    path = path_of(program, test)
    names: list[Name] = []
    with sitting(program, [path]) as sat:
        run = contain(lambda: names.extend(sat.collector.collect(path, test)), Limits(seconds), sat.typed)
    if run.error or run.stop or run.has_exited or run.has_given_up:
        return [{"class": test["class"], "method": ""}]
    return [{"class": test["class"].partition("$")[0] + classes, "method": method} for classes, method in names]


def _told(run: Run, ending: Ending) -> Json:
    latest, terminal, has_passed = witness.round, run.terminal, ending.status == "passed"
    told = explained(ending, run)
    crash = latest.crash or (run.crashes[0] if run.crashes and ending.status == "failed" else None)
    if not told["thrown"] and not ending.stop and (error := latest.caught or crash):
        told["thrown"] = None if isinstance(error, SystemExit) else thrown_by(error, run)
    remarks = {"inOtherThread": crash is not None, "threadsUnfinished": run.left_threads and not ending.stop}
    return told | {
        "status": ending.status,
        "stop": ending.stop,
        "actual": _described(latest.result) if latest.result and not ending.stop else None,
        "locals": {name: _described(value) for name, value in (witness.variables | latest.expected).items()},
        "transcript": terminal.pieces(),
        "inputRanOut": terminal.ran_out,
        "inputUnused": max(0, latest.lines_given - terminal.lines_read),
        "negatedMatch": latest.negated,
        "exitStatus": run.exit_status,
        # A round that went wrong counts, however far it got.
        "tries": witness.rounds_asserted + (not has_passed and not latest.has_asserted),
        "remarks": remarks | latest.remarks,
    }


def _described(value: Observed) -> Json:
    return safely(value.describe, {"kind": "other", "text": "an object that cannot be shown"})
