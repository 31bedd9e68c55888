"""The worker's loop. Student code runs on the main thread, while another reads the requests."""

import gc
import os
import sys
import threading
from importlib import import_module
from os import _exit
from pkgutil import resolve_name
from queue import SimpleQueue

from hunch_runner.common.frames import Channel, Json, Op, Send, answer
from hunch_runner.worker import brakes, console, engine, guard, importing, memory, now, stand_ins, watch
from hunch_runner.worker.alone import run_alone
from hunch_runner.worker.places import HELPERS, TEMP
from hunch_runner.worker.program import CARDS, HELPER, Program, helper_text
from hunch_runner.worker.supervisor import watchdog
from hunch_runner.worker.witness import witness

# Each is imported when it is first used.
OPS = {
    "run": "hunch_runner.worker.testing:run",
    "suite": "hunch_runner.worker.testing:suite",
    "coverage": "hunch_runner.worker.testing:coverage",
    "record": "hunch_runner.record.ops:record",
    "console": "hunch_runner.worker.console:console",
    "hunt": "hunch_runner.search.hunting:hunt",
    "explore": "hunch_runner.search.exploring:explore",
    "behaviours": "hunch_runner.search.following:behaviours",
    "contrast": "hunch_runner.search.following:contrast",
}

_ENVIRONMENT = {
    **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), TEMP),
    **dict.fromkeys(("USER", "USERNAME"), "student"),
    "PYTHONBREAKPOINT": "0",
    # Popular packages then open no window, and start no thread for each processor.
    "MPLBACKEND": "Agg",
    **dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy"),
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
}
_THREAD_STACK = 4 << 20
_MOST_WHILE_IDLE = 2 * memory.MOST


def main() -> None:
    channel = Channel.of_process()
    requests: SimpleQueue[Json] = SimpleQueue()
    threading.stack_size(_THREAD_STACK)
    threading.Thread(target=_read, args=(channel, requests), name="requests", daemon=True).start()
    _prepare()
    if requests.empty():
        _rehearse()
    # What is here for good need never be searched for garbage.
    gc.freeze()
    ops = {name: _op(target) for name, target in OPS.items()}
    while True:
        if not answer(channel, requests.get(), ops):
            # Nothing can be trusted after a fault of the worker's own.
            _exit(1)


def _read(channel: Channel, requests: SimpleQueue[Json]) -> None:
    try:
        while (request := channel.read()) is not None:
            if request.get("op") == "type":
                console.typed.put(request.get("line"))
            else:
                requests.put(request)
    finally:
        _exit(0)


def _prepare() -> None:
    os.environ.update(_ENVIRONMENT)
    sys.path.append(HELPERS)
    witness.attend(import_module(HELPER.removesuffix(".py")))
    sys.path.remove(HELPERS)
    for part in (brakes, watch, stand_ins, importing, engine, guard):
        part.install()
    watchdog()
    memory.set_ceiling()
    # Hunch reads the pipe behind this only for the cause of a failed start.
    os.dup2(1, 2)


def _rehearse() -> None:
    """The first verdict need not wait for pytest to start."""
    code = {"classes": {"sample.py": "def half(n):\n    return n / 2 if n else 0\n"}, "targetClasses": ["sample.py"]}
    test = "import sample\ndef test_half(capsys, monkeypatch):\n    result = sample.half(3)\n    assert result == 1\n"
    program = Program(code, {CARDS: test, HELPER: helper_text()}, {})
    run_alone(program, {"class": CARDS.removesuffix(".py"), "method": "test_half"}, 10)
    watchdog().rest()


def _op(target: str) -> Op:
    def op(request: Json, send: Send) -> Json:
        try:
            done: Json = resolve_name(target)(request, send)
        finally:
            watchdog().rest()
        return done | {"spent": now.is_spent or memory.used() > _MOST_WHILE_IDLE}

    return op
