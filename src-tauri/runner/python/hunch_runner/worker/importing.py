"""Imports the student's modules from their texts, wherever `sys.path` leads into the scratch folder."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from os.path import abspath, dirname, isabs, isdir, isfile
from types import CodeType, ModuleType

from hunch_runner.worker import now
from hunch_runner.worker.card_hooks import WITNESS
from hunch_runner.worker.places import FOLDER, base, beneath, child, in_scratch
from hunch_runner.worker.program import HELPER, Program
from hunch_runner.worker.scratch import unguarded
from hunch_runner.worker.witness import witness


def install() -> None:
    sys.path_hooks.insert(0, _Finder)


def import_file(program: Program, path: str) -> ModuleType:
    """Under its usual name, even if another file has that name too."""
    name, filename = program.module_name(path), program.file_of(path)
    if package := name.rpartition(".")[0]:
        __import__(package)
    known = sys.modules.get(name)
    if known is not None and vars(known).get("__file__") == filename:
        return known
    spec = _spec_of(name, path, program)
    module = module_from_spec(spec)
    # A test file that is named after a standard module must not take that away from pytest.
    if known is None or program.path_of(str(vars(known).get("__file__"))) is not None:
        sys.modules[name] = module
    try:
        _Loader(name, filename).exec_module(module)
    except BaseException:
        if sys.modules.get(name) is module:
            del sys.modules[name]
        raise
    return module


class _Finder:
    def __init__(self, entry: str) -> None:
        if isabs(entry) and beneath(abspath(entry), FOLDER) is None:
            raise ImportError
        self._entry = entry

    def find_spec(self, name: str, _: ModuleType | None = None) -> ModuleSpec | None:
        program, folder = now.program, beneath(abspath(self._entry), FOLDER)
        if program is None or folder is None:
            return None
        last = name.rpartition(".")[2]
        stem = child(folder, last)
        # What the unit was made with is never displaced by some other file on the disk.
        may_be_on_disk = "." in name or (last not in program.names and last not in sys.stdlib_module_names)
        for path in (f"{stem}/__init__.py", f"{stem}.py"):
            if path in program.sources or (may_be_on_disk and _is_on_disk(program, path, isfile)):
                return _spec_of(name, path, program)
        if stem in program.folders or (may_be_on_disk and _is_on_disk(program, stem, isdir)):
            namespace = ModuleSpec(name, None, is_package=True)
            namespace.submodule_search_locations = [in_scratch(stem)]
            return namespace
        return None

    def invalidate_caches(self) -> None:
        """It has none."""


def _is_on_disk(program: Program, path: str, is_such: Callable[[str], bool]) -> bool:
    with unguarded:
        return path in program.texts or is_such(in_scratch(path)) or is_such(program.project.own(path) or "")


def _spec_of(name: str, path: str, program: Program) -> ModuleSpec:
    filename = program.file_of(path)
    inside = [dirname(filename)] if base(path) == "__init__.py" else None
    spec = spec_from_file_location(name, filename, loader=_Loader(name, filename), submodule_search_locations=inside)
    assert spec is not None
    return spec


class _Loader(SourceFileLoader):
    def get_code(self, _: str) -> CodeType | None:
        program, path = now.program, beneath(self.path, FOLDER) or ""
        if program is None:
            return None
        if path in program.sources:
            return program.code_of(path)
        return program.compile(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        program, path = now.program, beneath(self.path, FOLDER) or ""
        if program and path in program.sources and program.is_cards(path):
            vars(module)[WITNESS] = witness
        super().exec_module(module)
        if base(path) == HELPER:
            witness.attend(module)
