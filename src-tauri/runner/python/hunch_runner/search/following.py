"""The worker's `behaviours` and `contrast`: what Cases make the code do, whatever they expect."""

from hunch_runner.common.frames import Json, Send
from hunch_runner.search.cards.candidate import Candidate
from hunch_runner.search.scripts.cases import script_of
from hunch_runner.search.trials.bench import Bench
from hunch_runner.search.trials.lab import Lab
from hunch_runner.search.trials.trial import Trial

_STEPS_FOR_A_GUESS = 1_000_000
_STEPS_FOR_A_CONTRAST = 30_000
_SPARE_STEPS = 1000


def behaviours(request: Json, send: Send) -> Json:
    lab = Lab(Bench(request), request, 0)
    trials = (lab.original.run(script_of(case), _STEPS_FOR_A_GUESS) for case in request["cases"])
    found: list[list[str]] = []
    lab.bench.work(lambda: found.extend(sorted(trial.behaviour()) for trial in trials))
    return {"behaviours": found}


def contrast(request: Json, send: Send) -> Json:
    lab = Lab(Bench(request), request, _SPARE_STEPS)
    trials = (lab.original.run(script_of(case), _STEPS_FOR_A_CONTRAST) for case in request["cases"] if lab.has_time())
    found: list[Json] = []
    lab.bench.work(lambda: found.extend(_contrast(lab, trial) for trial in trials))
    return {"contrasts": found}


def _contrast(lab: Lab, trial: Trial) -> Json:
    candidate, ending = Candidate(trial, lab), _ending_of(trial)
    return {
        "behaviour": sorted(candidate.behaviour),
        "shows": [bug for bug in range(len(lab.bugs)) if ending in ("returned", "threw") and candidate.catchers(bug)],
        "lines": sorted(trial.lines),
        "ending": ending,
        "linesRead": len(trial.script.typed),
    }


def _ending_of(trial: Trial) -> str:
    if trial.varied:
        return "varies"
    if trial.ran_out and not trial.returned:
        return "wantsInput"
    if trial.is_stopped:
        return "stopped"
    if not trial.reached_last_step:
        return "threwEarlier"
    return "returned" if trial.returned else "threw"
