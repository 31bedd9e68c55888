"""What code can change in the interpreter outside its own modules."""

import builtins
import decimal
import gc
import linecache
import locale
import logging
import os
import signal
import sys
from collections.abc import Iterable
from locale import setlocale
from operator import is_
from os import environ
from signal import getsignal
from sys import set_int_max_str_digits, setprofile, setrecursionlimit, settrace
from types import ModuleType

from hunch_runner.worker.stacks import is_guest

_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGALRM", "SIGVTALRM")]


class State:
    """As it is now."""

    def __init__(self, modules: Iterable[ModuleType]) -> None:
        self._names = [(module, dict(vars(module))) for module in {builtins, sys, os, *modules}]
        self._builtins = dict(vars(builtins))
        self._lists = [(each, list(each)) for each in (sys.meta_path, sys.path_hooks, logging.root.handlers)]
        self._environment = dict(environ)
        self._recursion_limit = sys.getrecursionlimit()
        self._digits = sys.get_int_max_str_digits()
        self._locale = setlocale(locale.LC_ALL)
        self._handlers = [(number, getsignal(number)) for number in _SIGNALS]
        self._loggers = set(logging.root.manager.loggerDict)
        self._log_level = logging.root.level

    def restore(self) -> None:
        # First, since the rest uses them.
        builtins.__dict__.update(self._builtins)
        for module, names in self._names:
            _restore_names(module, names)
        for each, items in self._lists:
            each[:] = items  # type: ignore[assignment]
        if dict(environ) != self._environment:
            environ.clear()
            environ.update(self._environment)
        setrecursionlimit(self._recursion_limit)
        set_int_max_str_digits(self._digits)
        settrace(None)
        setprofile(None)
        gc.enable()
        decimal.setcontext(decimal.Context())
        if setlocale(locale.LC_ALL) != self._locale:
            setlocale(locale.LC_ALL, self._locale)
        self._restore_signals()
        self._restore_logging()
        for filename in [name for name in linecache.cache if is_guest(name)]:
            del linecache.cache[filename]

    def _restore_signals(self) -> None:
        if sys.platform != "win32":
            signal.alarm(0)
        for number, handler in self._handlers:
            if getsignal(number) != handler:
                signal.signal(number, handler)

    def _restore_logging(self) -> None:
        loggers = logging.root.manager.loggerDict
        for name in loggers.keys() - self._loggers:
            del loggers[name]
        if logging.root.level != self._log_level or logging.root.manager.disable:
            logging.root.setLevel(self._log_level)
            logging.disable(logging.NOTSET)


def _restore_names(module: ModuleType, before: dict[str, object]) -> None:
    """A module's private names are its own business."""
    names = module.__dict__
    if names.keys() == before.keys() and False not in map(is_, names.values(), before.values(), strict=False):
        return
    is_all = module is builtins or module is sys
    names.update({name: value for name, value in before.items() if is_all or name[:1] != "_"})
    for name in names.keys() - before.keys():
        is_submodule = f"{module.__name__}.{name}" in sys.modules
        if (is_all or name[:1] != "_") and not is_submodule:
            del names[name]
