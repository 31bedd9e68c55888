"""Which modules a run starts with, and which of those that it imports may stay for the next."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.machinery import FrozenImporter
from os.path import dirname
from types import ModuleType

from hunch_runner.worker.places import FOLDER, base, beneath, parent
from hunch_runner.worker.program import HELPER, Program, helper_text

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+([^#;\n]+))", re.MULTILINE)
# Importing one of these does something by itself.
_NOT_AHEAD = frozenset({"antigravity", "ctypes", "idlelib", "this", "turtledemo"})
_NEVER_HIDDEN = frozenset({"pytest", "_pytest", "hunch_runner", "hunch_helpers", "encodings", "__main__"})


def shadows(program: Program, roots: Iterable[str]) -> set[str]:
    """The names that the student's files take from any other module."""
    wanted = set(roots)
    stems = (path.removesuffix("/__init__.py").removesuffix(".py") for path in program.sources)
    names = {base(stem) for stem in stems if parent(stem) in wanted} - _NEVER_HIDDEN
    names = {name for name in names if name not in sys.builtin_module_names and not FrozenImporter.find_spec(name)}
    # The worker's own copy of the helper stands in only for an identical one.
    helpers = [text for path, text in program.sources.items() if base(path) == HELPER]
    return names if helpers and all(text == helper_text() for text in helpers) else names | {"hunch_helpers"}


def standard_ones(program: Program, hidden: set[str]) -> list[ModuleType]:
    """Those that the code imports. They load now, so that their state before it runs is known."""
    names = {name for text in program.sources.values() for name in _standard_names(text)}
    for name in names - sys.modules.keys():
        if name.partition(".")[0] not in hidden:
            with suppress(Exception):
                import_module(name)
    return [module for name in names if type(module := sys.modules.get(name)) is ModuleType]


@lru_cache(maxsize=4096)
def _standard_names(text: str) -> frozenset[str]:
    listed = (part.split() for found in _IMPORT.finditer(text) for part in (found[1] or found[2]).split(","))
    dotted = (words[0].split(".") for words in listed if words)
    standard = (parts for parts in dotted if parts[0] in sys.stdlib_module_names and parts[0] not in _NOT_AHEAD)
    public = [parts for parts in standard if not any(part.startswith("_") for part in parts)]
    return frozenset(".".join(parts[:length]) for parts in public for length in range(1, len(parts) + 1))


def hide(names: set[str]) -> bool:
    """Whether any of them had been imported."""
    if taken := names & sys.modules.keys():
        for name in [name for name in sys.modules if name.partition(".")[0] in taken]:
            del sys.modules[name]
    return bool(taken - {"hunch_helpers"})


def restore(before: dict[str, ModuleType], program: Program, had_shadows: bool) -> None:
    """Libraries stay, since many cannot be loaded twice."""
    modules = sys.modules
    new = modules.keys() - before.keys()
    tops = {name.partition(".")[0] for name in new}
    # A standard module that loaded beside a student's `random.py` may be holding on to it.
    libraries = {
        top for top in tops if _is_library(top, program) and not (had_shadows and top in sys.stdlib_module_names)
    }
    for name in new:
        if name.partition(".")[0] not in libraries:
            del modules[name]
    modules.update(before)


def _is_library(name: str, program: Program) -> bool:
    module = sys.modules.get(name)
    if not issubclass(type(module), ModuleType):
        return False
    file = vars(module).get("__file__") or next(iter(vars(module).get("__path__", ())), None)
    if not isinstance(file, str):
        return name in sys.builtin_module_names or name.startswith("_")
    if beneath(file, dirname(FOLDER)) is not None:
        return False
    return any(beneath(file, folder) is not None for folder in (sys.base_prefix, *program.libraries))
