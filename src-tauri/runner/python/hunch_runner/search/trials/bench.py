"""What all the copies of one request share: the worker's containment, the other modules, and the hooks."""

import ast
import builtins
import importlib
import sys
from collections.abc import Callable
from types import ModuleType

import hunch_helpers

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Api
from hunch_runner.search.scripts.script import Script
from hunch_runner.search.trials.bounding import HOOKS, Bounder
from hunch_runner.search.trials.goals import Goals
from hunch_runner.search.trials.trace import Trace
from hunch_runner.worker.fresh import fresh
from hunch_runner.worker.program import Program
from hunch_runner.worker.run import current
from hunch_runner.worker.supervisor import Limits, contain
from hunch_runner.worker.watch import watching

# For one trial. Steps stop nearly everything long before.
_SECONDS = 2
_EFFORT_OF_CLEARING_FILES = 8000


class Bench:
    def __init__(self, request: Json) -> None:
        self.api = Api(request["api"])
        self.goals = Goals()
        self.trace = Trace(self.goals)
        self.program = Program.of(request).changed(transform=lambda _, tree: Bounder().rewrite(tree))
        self.sources = self.program.sources
        self.path: str = self.program.targets[0]
        # The steps of all trials so far, with some more for each trial itself.
        self.effort = 0
        self._names = {it["path"]: name for name, it in request["dialect"]["modules"].items() if it["plain"]}
        self.is_plain = self.path in self._names
        tree = ast.parse(self.sources[self.path])
        shares_a_default = _has_shared_default(tree)
        self.has_state = self.api.has_static_state or shares_a_default
        methods = (method for each in self.api.classes.values() for method in each.methods)
        self._knows_who = not shares_a_default and any("remembers" in method.effects for method in methods)
        classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        self.effort_of_a_load = 300 + sum(2000 if it.decorator_list or it.bases else 100 for it in classes)
        self._original: ModuleType | None = None
        self._has_neighbours = False

    def work(self, task: Callable[[], None]) -> None:
        """Trials can be run only inside this."""
        with fresh(self.program) as self._scratch, watching(self.program, arcs=False) as self._seen:
            vars(builtins)[HOOKS] = self.trace
            run = contain(task, Limits(_SECONDS, sleeps=False, output=None))
        if run.error is not None:
            raise run.error

    def start_trial(self) -> None:
        self.effort += _EFFORT_OF_CLEARING_FILES * self._scratch.is_changed
        self._scratch.start_again()
        current().start_round()
        current().clock = 0

    def end_trial(self) -> tuple[bool, bool]:
        """Whether the worker stopped it, and whether it drew a random number or read the clock."""
        was_stopped = current().forgive() is not None
        current().start_round()
        if varied := self._seen.varied:
            # That makes every call report again, which is too slow to do each time.
            self._seen.start_again()
        return was_stopped, varied

    def is_worn_by(self, script: Script) -> bool:
        """Whether it may leave something behind in the modules."""
        return self.has_state and (not self._knows_who or any("remembers" in it.effects for it in script.members()))

    def module(self, path: str) -> ModuleType:
        """As a saved test gets it."""
        module: ModuleType = (
            importlib.import_module(self._names[path]) if path in self._names else hunch_helpers.load(path)
        )
        return module

    def blank_module(self) -> ModuleType:
        """An empty one in the place of the file under test, with what that imports loaded as a test would load it."""
        if self._original is None or self._has_neighbours and self.has_state:
            self.take_modules()
            self._original = self.module(self.path)
            self._has_neighbours = len(self._own_modules()) > 1
        module = sys.modules[self._original.__name__] = ModuleType(self._original.__name__)
        vars(module).update({it: getattr(self._original, it, None) for it in ("__file__", "__package__", "__spec__")})
        if hasattr(self._original, "__path__"):
            module.__path__ = self._original.__path__
        return module

    def take_modules(self) -> dict[str, ModuleType]:
        """Makes Python forget the student's modules, so that the next import runs them anew."""
        return {name: sys.modules.pop(name) for name in self._own_modules()}

    def _own_modules(self) -> list[str]:
        files = ((name, getattr(module, "__dict__", {}).get("__file__")) for name, module in sys.modules.items())
        return [name for name, file in files if isinstance(file, str) and self.program.is_student(file)]


def _has_shared_default(tree: ast.Module) -> bool:
    defaults = (
        it for node in ast.walk(tree) if isinstance(node, ast.arguments) for it in node.defaults + node.kw_defaults
    )
    return any(isinstance(it, ast.List | ast.Dict | ast.Set | ast.Call) for it in defaults)
