"""The code of one request: a traced copy of it, and a copy with each planted bug."""

import ast
import time

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Api, Target
from hunch_runner.search.kinds.usage import Usage
from hunch_runner.search.scripts.constants import Constants
from hunch_runner.search.scripts.script import Script
from hunch_runner.search.scripts.slots import Shapes
from hunch_runner.search.trials.bench import Bench
from hunch_runner.search.trials.bounding import BugBounder, deep_walks
from hunch_runner.search.trials.copy import Copy
from hunch_runner.search.trials.tracing import Tracer
from hunch_runner.search.trials.trial import Trial


class Lab:
    def __init__(self, bench: Bench, request: Json, spare_steps: int) -> None:
        """`spare_steps` is what a bug may add to a script's steps before it counts as endless."""
        self.bench = bench
        self.api: Api = bench.api
        self.goals = bench.goals
        self.is_plain = bench.is_plain
        self.spare_steps = spare_steps
        self.bugs: list[Json] = request.get("bugs", [])
        self.data_files: list[str] = request["code"].get("dataFiles", [])
        self._deadline: float = time.process_time() + request.get("budgetMs", 0) / 1000
        text = bench.sources[bench.path]
        paths = dict.fromkeys(each.path for each in self.api.classes.values())
        self._trees = {path: ast.parse(bench.sources[path]) for path in paths if path in bench.sources}
        with deep_walks():
            self.shapes = Shapes(self.api, Usage(self._trees))
            self.constants = Constants(self._trees[bench.path], request.get("values", ()))
        self.original = Copy(bench, text, Tracer(self.goals))
        self._functions: dict[int, ast.stmt] = {}
        self._bugged: dict[int, Copy] = {}

    def has_time(self) -> bool:
        """Effort is counted in steps, so this only stops code whose steps are very slow."""
        return time.process_time() < self._deadline

    def targets(self) -> list[Target]:
        functions = (it for it in ast.walk(self._trees[self.bench.path]) if isinstance(it, ast.FunctionDef))
        decorated = {function.lineno for function in functions if function.decorator_list}
        return [target for target in self.api.targets(decorated) if self.shapes.can_call(target.member)]

    def with_bug(self, bug: int) -> Copy:
        if bug not in self._bugged:
            rewriter = BugBounder(self.bugs[bug]["line"], self._functions)
            self._bugged[bug] = Copy(self.bench, self.bugs[bug]["classes"][self.bench.path], rewriter)
        return self._bugged[bug]

    def run_anew(self, script: Script, steps: int, reverses_sets: bool) -> Trial:
        self.original.version.unload()
        self.bench.trace.is_order_reversed = reverses_sets
        trial = self.original.run(script, steps)
        self.bench.trace.is_order_reversed = False
        return trial
