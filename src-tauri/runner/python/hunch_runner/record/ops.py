"""The `record` op: one test or one program, run once more only to be watched."""

import builtins
import contextlib
from collections.abc import Iterator
from functools import lru_cache
from types import FrameType

from hunch_runner.common.frames import Json, Refusal, Send
from hunch_runner.record.expressions import HOOKS
from hunch_runner.record.hooks import Hooks
from hunch_runner.record.instrument import Instrumenter
from hunch_runner.record.recorder import Recorder
from hunch_runner.record.report import Report
from hunch_runner.record.sites import Site
from hunch_runner.record.tape import Taken
from hunch_runner.worker import now
from hunch_runner.worker.alone import run_alone
from hunch_runner.worker.fresh import fresh
from hunch_runner.worker.places import parent
from hunch_runner.worker.program import Program
from hunch_runner.worker.scripts import run_script
from hunch_runner.worker.stacks import outwards
from hunch_runner.worker.supervisor import Limits, contain
from hunch_runner.worker.watch import watching


class _Follower:
    """Gives the recorder what only the worker sees. Of a test with many rounds, only the last matters."""

    def __init__(self, sites: list[Site], only_ran: bool) -> None:
        self.ran, self.threads = set[int](), set[int]()
        self._sites, self._only_ran = sites, only_ran
        self._hooks = Hooks(self.ran, self.threads)
        self._defaults = set[int]()
        self.next_round()

    def start(self) -> None:
        vars(builtins)[HOOKS] = self._hooks
        now.follower = None if self._only_ran else self

    def next_round(self) -> None:
        self.ran.clear()
        self.recorder = Recorder(self._sites, self.ran, self._defaults, self._aside)
        self.taken: Taken | None = None
        if not self._only_ran:
            self._hooks.follow(self.recorder)

    def printed(self, kind: str, text: str) -> None:
        self.recorder.tape.printed(kind, text)

    def took(self, result: object) -> None:
        self.taken = Taken(max(self.recorder.tape.now, 0), self.recorder.evaluator.heap.show(result, None))

    def _aside(self, called: FrameType) -> contextlib.AbstractContextManager[None] | None:
        """A call is no part of the run if pytest or Hunch makes it, to describe a value."""
        for frame in outwards(called.f_back or called):
            if str(frame.f_globals.get("__name__")).startswith(("_pytest", "hunch_runner")):
                return self._unfollowed()
            if now.program and now.program.path_of(frame.f_code.co_filename):
                break
        return None

    @contextlib.contextmanager
    def _unfollowed(self) -> Iterator[None]:
        ran = set(self.ran)
        self._hooks.stop_following()
        try:
            yield
        finally:
            self.ran &= ran
            self._hooks.follow(self.recorder)


@lru_cache(maxsize=1)
def _instrumenter(sources: tuple[tuple[str, str], ...]) -> Instrumenter:
    try:
        return Instrumenter(dict(sources))
    except RecursionError:
        raise Refusal("This code is nested too deeply to replay. Its tests still run.") from None


def record(request: Json, _: Send) -> Json:
    program, seconds, only_ran = Program.of(request), request["timeoutMs"] / 1000, request.get("onlyRan", False)
    own = tuple((path, text) for path, text in program.sources.items() if program.is_student(program.file_of(path)))
    instrumenter = _instrumenter(own)
    program, sites = program.changed(transform=instrumenter.transform), instrumenter.sites
    follower = _Follower(sites.all, only_ran)
    try:
        if "test" in request:
            result = run_alone(program, request["test"], seconds, before=follower.start)
        else:
            result = _run_program(program, request, seconds, follower)
    finally:
        now.follower = None
    trace: Json = {"ran": sorted(follower.ran), "missedThreads": len(follower.threads) > 1}
    if only_ran:
        return {"trace": trace}
    recorder = follower.recorder
    recorder.close()
    trace |= Report(recorder.tape, recorder.evaluator.heap.statics).trace(follower.taken)
    told = {name: result.get(name) for name in ("status", "actual", "varied", "inputRanOut")}
    return told | {"files": sites.files, "sites": [site.json() for site in sites.all], "trace": trace}


def _run_program(program: Program, request: Json, seconds: float, follower: _Follower) -> Json:
    path = request["class"]
    with fresh(program, [parent(path)]), watching(program, arcs=False) as seen:
        follower.start()
        run = contain(
            lambda: run_script(program, path, request["args"]), Limits(seconds, sleeps=False), request["typed"]
        )
    status = "stopped" if run.stop else "failed" if run.error or run.has_given_up else "passed"
    return {"status": status, "varied": seen.varied, "inputRanOut": run.terminal.ran_out}
