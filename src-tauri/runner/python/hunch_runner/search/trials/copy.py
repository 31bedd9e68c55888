"""One copy of the code, with or without a bug, on which scripts are tried."""

import ast
import dis
import traceback
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from hunch_runner.search.scripts.script import Blank, Group, Script, Step, number_in
from hunch_runner.search.scripts.typist import Typist
from hunch_runner.search.trials.bench import Bench
from hunch_runner.search.trials.bounding import Bounder
from hunch_runner.search.trials.goals import Kind
from hunch_runner.search.trials.loading import Version
from hunch_runner.search.trials.objects import Maker, attribute, call, snapshot
from hunch_runner.search.trials.terminal import Terminal
from hunch_runner.search.trials.trace import gap_among
from hunch_runner.search.trials.trial import Trial

_STEPS_TO_LOAD = 1_000_000
# What a trial costs besides its steps, in the time of one step.
_EFFORT_OF_A_TRIAL = 250
_MOST_OUTPUT = 64 << 10
_MOST_YIELDED = 50


class Copy:
    def __init__(self, bench: Bench, text: str, rewriter: Bounder) -> None:
        self.version = Version(bench, text, rewriter)
        # The lines that run when it is loaded.
        self.loaded: frozenset[int] = frozenset()
        self._bench = bench
        self._trace = bench.trace
        self._named = bench.goals.named
        self._text = text

    def run(self, script: Script, steps: int, typist: Typist | None = None) -> Trial:
        bench, trace, trial = self._bench, self._trace, Trial(script, self._bench.goals)
        terminal = Terminal(script, typist, bench.program.path_of, trace.overrun)
        bench.start_trial()
        trace.is_order_shown = False
        try:
            self._load(script)
            trace.steps_left = steps
            terminal.connect()
            self._perform(trial, terminal)
        except BaseException as thrown:
            self._note(trial, thrown)
        was_stopped, varied = bench.end_trial()
        if bench.is_worn_by(script):
            self.version.unload()
        trial.text, trial.prompts = terminal.screen.getvalue(), terminal.prompts
        trial.script = script._replace(typed=tuple(terminal.typed))
        trial.lines = frozenset(trace.lines)
        trial.steps = max(0, steps - trace.steps_left)
        # Reading `sys.stdin` to its end is no lack of input.
        trial.ran_out = terminal.has_refused or terminal.reads_after_the_end > 0 and trial.thrown is not None
        trial.varied = varied or trace.is_order_shown
        trial.ran_on = trace.steps_left < 0 or len(trial.text) > _MOST_OUTPUT
        trial.is_stopped = trial.ran_on or was_stopped
        if trial.is_stopped:
            trial.thrown = None
        if trial.ran_on and trial.goals:
            did = {goal for goal in trial.goals[-1] if not bench.goals.all[goal].kind.is_outcome}
            trial.goals[-1] = frozenset(did | {self._named(Kind.ENDLESS, "never ends")})
        bench.effort += trial.steps + _EFFORT_OF_A_TRIAL
        return trial

    def _load(self, script: Script) -> None:
        trace = self._trace
        trace.lines.clear()
        if all(step.member and step.member.use == "run" for step in script.steps):
            self._bench.effort += self._bench.effort_of_a_load
            return
        trace.steps_left = _STEPS_TO_LOAD
        Terminal(Script((), 0), None, str, trace.overrun).connect()
        if self.version.load():
            self.loaded = frozenset(trace.lines)
            self._bench.effort += self._bench.effort_of_a_load + _STEPS_TO_LOAD - trace.steps_left
            trace.lines.clear()

    def _perform(self, trial: Trial, terminal: Terminal) -> None:
        results: list[object] = []
        maker = Maker(self.version.find, results)
        for at, step in enumerate(trial.script.steps):
            trial.step = at
            is_last, heard = trial.step == len(trial.script.steps) - 1, terminal.screen.tell()
            did: set[int] = set()
            result = None
            try:
                for _ in range(step.times):
                    result = self._perform_once(trial, step, maker, results, did)
            finally:
                trial.goals.append(frozenset(did))
            results.append(result)
            if is_last:
                trial.result = snapshot(result)
            elif not step.member or "reads" not in step.member.effects:
                # A test listens only to its last step, and to those that read.
                terminal.forget(heard)

    def _perform_once(self, trial: Trial, step: Step, maker: Maker, results: list[object], did: set[int]) -> object:
        member, args = step.member, [maker.make(arg) for arg in step.args]
        if member is None:
            return args[0]
        self._trace.start_call()
        result: Any = None
        try:
            if member.use == "run":
                self.version.run_as_program(member.owner, args)
            elif member.use == "new":
                result = call(self.version.find(member.owner), member, args)
            else:
                result = attribute(self.version.find(member.owner) if step.on is None else results[step.on], member)
                result = call(result, member, args) if member.use == "call" else result
            if trial.step == len(trial.script.steps) - 1:
                result = list(islice(result, _MOST_YIELDED)) if isinstance(result, Iterator) else result
                trial.arguments_after = {
                    at: snapshot(args[at]) for at in member.changes if args[at] is not Blank.OMITTED
                }
            did.add(self._named(Kind.RETURNS, "returns"))
        except BaseException as thrown:
            kind = Kind.OVERFLOW if isinstance(thrown, RecursionError) else Kind.EXCEPTION
            did.add(self._named(kind, f"throws {type(thrown).__name__}"))
            raise
        finally:
            did |= self._trace.finish_call()
            did.update(self._goals_of_inputs(step))
            if trial.step == trial.script.focus:
                trial.sides = self._trace.sides
        if isinstance(result, bool):
            did.add(self._named(Kind.PATH, f"gives {result}"))
        return result

    def _goals_of_inputs(self, step: Step) -> Iterator[int]:
        for arg in step.args:
            if arg == "" or isinstance(arg, Group) and not arg.items and not arg.member:
                yield self._named(Kind.EMPTY, "empty")
            elif not isinstance(arg, str) and (number := number_in(arg)) is not None and number <= 0:
                yield self._named(Kind.NEGATIVE, "negative") if number else self._named(Kind.ZERO, "zero")

    def _note(self, trial: Trial, thrown: BaseException) -> None:
        """Then it lets go of the frames, of which there can be a thousand."""
        program, innermost, lines = self._bench.program, thrown.__traceback__, set()
        while innermost and innermost.tb_next:
            innermost = innermost.tb_next
        for frame, line in traceback.walk_tb(thrown.__traceback__):
            if path := program.path_of(frame.f_code.co_filename):
                trial.line_of_throw = line
                lines.add(line if path == self._bench.path else 0)
        if innermost and program.is_student((code := innermost.tb_frame.f_code).co_filename):
            trial.was_raised = dis.opname[code.co_code[innermost.tb_lasti]] == "RAISE_VARARGS"
        trial.is_in_a_while = self._trace.steps_left < 0 and not lines.isdisjoint(self._lines_of_whiles)
        if type(thrown) is KeyError and len(thrown.args) == 1:
            trial.missing_key = gap_among(thrown.args[0], self._trace.last_table)
        trial.thrown = thrown.with_traceback(None)

    @cached_property
    def _lines_of_whiles(self) -> set[int]:
        loops = (node for node in ast.walk(ast.parse(self._text)) if isinstance(node, ast.While))
        return {line for loop in loops for line in range(loop.lineno, (loop.end_lineno or 0) + 1)}
