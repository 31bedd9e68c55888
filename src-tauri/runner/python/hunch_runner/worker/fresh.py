"""A new start for the student's code: its modules, its files, and whatever else it could change."""

import gc
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os.path import basename, dirname

from hunch_runner.worker import modules, now, streams
from hunch_runner.worker.places import HELPERS, PACKAGE, child, in_scratch
from hunch_runner.worker.preloaded import BY_PYTEST
from hunch_runner.worker.program import Program
from hunch_runner.worker.scratch import Scratch, close_left_open
from hunch_runner.worker.state import State
from hunch_runner.worker.supervisor import Limits, contain
from hunch_runner.worker.watch import SHARED_RANDOM

_OWN = [entry for entry in sys.path if entry not in (HELPERS, dirname(PACKAGE))]
_STANDARD = [entry for entry in _OWN if basename(entry) != "site-packages"]
_BUNDLED = [entry for entry in _OWN if entry not in _STANDARD]


@contextmanager
def fresh(
    program: Program, first: Sequence[str] = (), as_pytest: bool = False, journal: int | None = None
) -> Iterator[Scratch]:
    """Imports start in `first`, and then at the targets' roots. Only those come before the standard library.

    With `as_pytest`, a student's file does not displace what pytest has imported. With `journal`, the files stay.
    """
    if now.program is not None:
        raise RuntimeError("another program is still fresh")
    roots = dict.fromkeys([*first, *map(program.import_root, program.targets)])
    hidden = modules.shadows(program, roots) - (BY_PYTEST if as_pytest else set())
    state, before = State(modules.standard_ones(program, hidden)), dict(sys.modules)
    scratch = Scratch(program, journal)
    had_shadows = modules.hide(hidden)
    others = {**program.folders, **{child(folder, "src"): None for folder in ("", program.project.home)}}
    later = [in_scratch(folder) for folder in others if folder not in roots]
    sys.path = [*map(in_scratch, roots), *_STANDARD, *later, *program.libraries, *_BUNDLED]
    sys.argv = [basename(path) for path in program.targets[:1]] or [""]
    streams.connect()
    SHARED_RANDOM.seed()
    now.program, now.scratch = program, scratch
    try:
        with warnings.catch_warnings():
            yield scratch
    finally:
        state.restore()
        modules.restore(before, program, had_shadows)
        if any("__del__" in text for text in program.sources.values()):
            # Or they would run in the middle of another test.
            contain(gc.collect, Limits(1))
        now.program = now.scratch = None
        if journal is None:
            scratch.clear()
        else:
            close_left_open()
