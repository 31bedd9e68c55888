"""One version of the file under test, compiled when it is first needed, as a module and as a program."""

import ast
import functools
import os
import sys
import warnings
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import Any

from hunch_helpers import definitions

from hunch_runner.search.trials.bench import Bench
from hunch_runner.search.trials.bounding import Bounder


class Version:
    def __init__(self, bench: Bench, text: str, rewriter: Bounder) -> None:
        self._bench = bench
        self._text = text
        self._rewriter = rewriter
        self._file = bench.program.file_of(bench.path)
        self._module: ModuleType | None = None
        self._found: dict[str, Any] = {}

    def _compiled(self, is_whole: bool) -> CodeType:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(self._text)
            return compile(
                self._rewriter.rewrite(tree if is_whole else definitions(tree)), self._file, "exec", dont_inherit=True
            )

    @functools.cached_property
    def whole(self) -> CodeType:
        return self._compiled(True)

    @functools.cached_property
    def _importable(self) -> CodeType:
        return self.whole if self._bench.is_plain else self._compiled(False)

    def unload(self) -> None:
        self._module = None

    def load(self) -> bool:
        """Whether its top-level code had to run."""
        if self._module is not None:
            sys.modules[self._module.__name__] = self._module
            return False
        module = self._bench.blank_module()
        self._found.clear()
        exec(self._importable, vars(module))
        self._module = module
        return True

    def find(self, name: str) -> Any:
        """The module or class of a canonical name."""
        if name not in self._found:
            declared = self._bench.api.classes[name]
            module = self._module if declared.path == self._bench.path else self._bench.module(declared.path)
            self._found[name] = functools.reduce(getattr, declared.nesting, module)
        return self._found[name]

    def run_as_program(self, name: str, args: Sequence[object]) -> None:
        module = ModuleType("__main__")
        module.__file__, module.__package__ = self._file, name.rpartition(".")[0] or None
        is_alone = len(self._bench.sources) == 1
        earlier = {"__main__": sys.modules["__main__"]} | ({} if is_alone else self._bench.take_modules())
        path, sys.path = sys.path, [os.path.dirname(self._file), *sys.path]
        sys.modules["__main__"], sys.argv = module, [os.path.basename(self._file), *map(str, args)]
        try:
            exec(self.whole, vars(module))
        except SystemExit as leaving:
            if not isinstance(leaving.code, int | None):
                print(leaving.code)
        finally:
            sys.path = path
            if not is_alone:
                self._bench.take_modules()
            sys.modules.update(earlier)
