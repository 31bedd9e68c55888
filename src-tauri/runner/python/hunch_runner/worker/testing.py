"""The ops that run tests and measure their coverage."""

from contextlib import closing

from hunch_runner.common.frames import Json, Send
from hunch_runner.worker import now
from hunch_runner.worker.alone import run_alone, run_until_sure, singly
from hunch_runner.worker.covered import Arcs, covered, merged, probes_of, xml_of
from hunch_runner.worker.program import Program
from hunch_runner.worker.together import Progress, outcome_of, run_together

__all__ = ["coverage", "run", "run_alone", "run_together", "suite"]


def run(request: Json, send: Send) -> Json:
    program, seconds = Program.of(request), request["timeoutMs"] / 1000
    pending: list[Json] = list(request["tests"])
    probes = []
    while pending and not now.is_spent:
        test = pending.pop(0)
        if test.get("method") is None:
            pending[:0] = singly(program, test, seconds)
            continue
        send({"started": test})
        result = run_until_sure(program, test, seconds)
        probes.append(result["coverage"]["probes"])
        send({"result": result})
    return {"coverage": covered(program, merged(probes)), "remaining": pending}


def suite(request: Json, send: Send) -> Json:
    program, seconds = Program.of(request), request["timeoutMs"] / 1000
    progress = Progress(request.get("finished", ()), watches=True, touches=request.get("record", False))
    progress.on_start = lambda test: send({"started": test})
    progress.on_entry_end = lambda: send({"ended": {}})
    if request.get("cards"):
        arcs = _run_cards(program, request["tests"], seconds, progress, send)
    else:
        with closing(run_together(program, request["tests"], seconds, progress)) as outcomes:
            for outcome in outcomes:
                send({"outcome": outcome})
        arcs = progress.seen.arcs if progress.seen else {}
    return {"probes": {path: probes_of({path: steps}) for path, steps in arcs.items()}}


def coverage(request: Json, _: Send) -> Json:
    program, arcs = Program.of(request), merged(request["probes"])
    return {"coverage": covered(program, arcs), "xml": xml_of(program, arcs) if request.get("xml") else None}


def _run_cards(program: Program, entries: list[Json], seconds: float, progress: Progress, send: Send) -> Arcs:
    probes = []
    for entry in entries:
        progress.on_start(entry)
        is_over = entry.get("method") is None and entry in progress.finished
        for test in [] if is_over else singly(program, entry, seconds):
            if test in progress.finished:
                continue
            progress.on_start(test)
            result = run_alone(program, test, seconds, touches=progress.touches)
            probes.append(result["coverage"]["probes"])
            outcome = outcome_of(test, result["status"], result, result["stop"])
            send({"outcome": outcome | {field: result[field] for field in ("elapsedMs", "varied", "touched")}})
            if now.is_spent:
                return merged(probes)
        progress.finished.clear()
        progress.on_entry_end()
    return merged(probes)
