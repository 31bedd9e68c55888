"""Replaces the few standard functions that raise no audit event, or that could not be interrupted."""

import builtins
import getpass
import os
import random
import sys
import threading
import time
from collections.abc import Callable
from functools import wraps
from importlib.machinery import ModuleSpec
from os import _exit, system
from time import sleep
from types import ModuleType
from typing import Any, NoReturn

from hunch_runner.worker import now, watch
from hunch_runner.worker.brakes import Stopped
from hunch_runner.worker.file_guard import Use, use_file
from hunch_runner.worker.run import current

_NO_WINDOW = (
    "This code opens a window, with turtle or tkinter, and Hunch cannot test what a window shows. "
    "Put the calculations in functions that return their results, and test those."
)


def install() -> None:
    _replace(time, "sleep", _sleep)
    _replace(os, "system", _system)
    _replace(os, "_exit", _ending("os._exit"))
    _replace(os, "abort", _ending("os.abort"))
    # It would read the real terminal.
    _replace(getpass, "getpass", lambda prompt="Password: ", *_, **__: builtins.input(prompt))
    for name in ("stat", "lstat", "access"):
        _look_first(os, name)
    # On Windows these do not go through `os.stat`.
    for name in ("exists", "lexists", "isfile", "isdir") if sys.platform == "win32" else ():
        _look_first(os.path, name)
    _watch_seeds()
    threading.excepthook = _on_crash
    sys.modules["_tkinter"] = _tkinter()


def _replace(owner: object, name: str, stand_in: Callable[..., object]) -> None:
    setattr(owner, name, wraps(getattr(owner, name))(stand_in))


def _sleep(seconds: float, /) -> None:
    run = now.run
    if run is None or not isinstance(seconds, int | float) or not seconds > 0:
        return sleep(seconds)
    is_main = threading.get_ident() == run.thread
    while seconds > 0 and run.limits.sleeps and not run.ending.is_set():
        part = min(seconds, 0.05)
        run.sleepers += is_main
        run.ending.wait(part)
        run.sleepers -= is_main
        run.waited += part * is_main
        seconds -= part
    run.check()


def _system(command: Any) -> int:
    """Clearing the screen is all that most beginners want of it."""
    return 0 if isinstance(command, str) and command.strip().lower() in ("cls", "clear", "") else system(command)


def _ending(name: str) -> Callable[..., NoReturn]:
    def end(status: int = 1) -> NoReturn:
        if now.run:
            now.run.halt("halt", name)
        _exit(status)

    return end


def _look_first(owner: ModuleType, name: str) -> None:
    real = getattr(owner, name)

    def look(path: Any, *args: Any, **named: Any) -> Any:
        if now.run and named.get("dir_fd") is None:
            use_file(path, Use.LOOK)
        return real(path, *args, **named)

    _replace(owner, name, look)
    for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks, os.supports_effective_ids):
        if real in supported:
            supported.add(look)


def _watch_seeds() -> None:
    real = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        watch.seeding(self, a, sys._getframe(1))
        real(self, a, version)

    _replace(random.Random, "seed", seed)
    vars(random)["seed"] = watch.SHARED_RANDOM.seed


def _on_crash(crash: threading.ExceptHookArgs) -> None:
    if now.run and crash.exc_value and not isinstance(crash.exc_value, Stopped | SystemExit):
        now.run.crashes.append(crash.exc_value)


def _tkinter() -> ModuleType:
    """With it turtle and tkinter can be imported, so that the other functions of such a file can be tested."""
    module = ModuleType("_tkinter")
    vars(module).update(
        __spec__=ModuleSpec("_tkinter", None),
        TclError=type("TclError", (Exception,), {"__module__": "_tkinter"}),
        Tcl_Obj=type("Tcl_Obj", (), {}),
        TK_VERSION="8.6",
        TCL_VERSION="8.6",
        READABLE=2,
        WRITABLE=4,
        EXCEPTION=8,
        create=lambda *_: current().halt("data", _NO_WINDOW),
    )
    return module
