"""One sitting of pytest on fresh code, with the project's `conftest.py` files and settings."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from hunch_runner.worker.collecting import Collector, has_hooks
from hunch_runner.worker.engine import Engine
from hunch_runner.worker.fresh import fresh
from hunch_runner.worker.places import above, base, child
from hunch_runner.worker.program import CARDS, Program
from hunch_runner.worker.scratch import Scratch
from hunch_runner.worker.supervisor import Limits, contain

# In pytest's order, each with what shows that it is meant for pytest.
_SETTINGS = {
    "pytest.toml": "",
    ".pytest.toml": "",
    "pytest.ini": "",
    ".pytest.ini": "",
    "pyproject.toml": "[tool.pytest",
    "tox.ini": "[pytest]",
    "setup.cfg": "[tool:pytest]",
}

_engines: dict[tuple[str, str] | None, Engine] = {}


class Sitting(NamedTuple):
    program: Program
    engine: Engine
    collector: Collector
    scratch: Scratch
    # Cards meet the end of input, and other tests pytest's refusal to read it.
    typed: tuple[()] | None


@contextmanager
def sitting(program: Program, paths: Sequence[str]) -> Iterator[Sitting]:
    """`paths` are the test modules. Cards share nothing, not even a conftest."""
    are_cards = all(map(program.is_cards, paths))
    folders = [] if are_cards else list(dict.fromkeys(folder for path in paths for folder in above(path)))
    conftests = _conftests(program, folders)
    if conftests.keys() - program.sources.keys():
        program = program.changed(conftests)
    if not are_cards:
        # pytest imports these only when it needs them, by when a student's `code.py` could be in their way.
        for name in ("doctest", "unittest", "difflib"):
            import_module(name)
    for path in paths:
        # Rewriting hundreds of tests takes time that is not the code's.
        with suppress(SyntaxError, RecursionError):
            program.code_of(path)
    settings = _settings(program, folders)
    engine = _engines.pop(settings, None) or _start(settings)
    with (
        fresh(program, _first(program, [*paths, *conftests], are_cards), as_pytest=not are_cards) as scratch,
        engine.lent(),
    ):
        try:
            collector = Collector(program, engine, uses_conftests=not are_cards)
            yield Sitting(program, engine, collector, scratch, () if are_cards else None)
        finally:
            if engine.session._setupstate.stack:
                contain(lambda: engine.tear_down(None), Limits(1))
            if engine.is_sound and not any(map(has_hooks, conftests.values())):
                _engines[settings] = engine


def _first(program: Program, paths: list[str], are_cards: bool) -> list[str]:
    """As under `python -m pytest` and in an editor, tests can also import from the project's top folder."""
    tests = [program.import_root(path) for path in paths if path != CARDS]
    targets = [program.import_root(path) for path in program.targets]
    if are_cards and targets:
        return targets
    return [*tests, *targets, *(folder for folder in (program.project.home, "", "src") if folder in program.folders)]


def _start(settings: tuple[str, str] | None) -> Engine:
    if settings:
        # They may name a plugin or a warning that only the student's own pytest has.
        with suppress(Exception):
            return Engine(settings[0])
    return Engine(None)


def _conftests(program: Program, folders: list[str]) -> dict[str, str]:
    found = {}
    for path in (child(folder, "conftest.py") for folder in folders):
        if path in program.sources:
            found[path] = program.sources[path]
        elif original := program.project.own(path):
            with suppress(OSError, SyntaxError, UnicodeError):
                found[path] = decode_source(Path(original).read_bytes())
    return found


def _settings(program: Program, folders: list[str]) -> tuple[str, str] | None:
    """The nearest file, and its text."""
    for path in (child(folder, name) for folder in folders for name in _SETTINGS):
        if original := program.project.own(path):
            with suppress(OSError):
                if _SETTINGS[base(path)] in (text := Path(original).read_text("utf-8", "replace")):
                    return original, text
    return None
