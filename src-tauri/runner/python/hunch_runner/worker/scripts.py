"""Runs a file as `python` would."""

import sys
from collections.abc import Sequence
from threading import enumerate as live_threads
from types import ModuleType

from hunch_runner.worker.places import base, in_scratch, parent
from hunch_runner.worker.program import Program
from hunch_runner.worker.run import current


def run_script(program: Program, path: str, args: Sequence[str]) -> None:
    """A task for `contain`. Like a program, it ends when the last of its threads does."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = program.file_of(path)
    # So that a file inside a package can use relative imports, as under `python -m`.
    main.__package__ = program.module_name(path).rpartition(".")[0] or None
    sys.argv = [base(path), *args]
    sys.path.insert(0, in_scratch(parent(path)))
    earlier = live_threads()
    try:
        exec(program.compile(program.sources[path], main.__file__), vars(main))
    except SystemExit as leaving:
        if leaving.code is not None and not isinstance(leaving.code, int):
            print(leaving.code, file=sys.stderr)
        raise
    run = current()
    for thread in (each for each in live_threads() if each not in earlier and not each.daemon):
        # An idle pool waits for work that will never come.
        while thread.is_alive() and not thread.name.startswith("ThreadPoolExecutor") and not run.ending.is_set():
            thread.join(0.02)
    if run.crashes:
        raise run.crashes[0]
