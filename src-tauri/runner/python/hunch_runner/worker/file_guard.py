"""Decides each use of a file, and has the scratch folder ready for it."""

import os
import sys
from enum import Enum, auto
from os import fsdecode, getcwd
from os.path import dirname, isabs, join, lexists, normpath, realpath
from threading import get_ident
from typing import Any

from hunch_runner.worker import now
from hunch_runner.worker.mirror import Unavailable
from hunch_runner.worker.places import FOLDER, IS_LOOSE, PACKAGE, TEMP, beneath
from hunch_runner.worker.project import is_reserved
from hunch_runner.worker.run import Run
from hunch_runner.worker.scratch import Scratch, unguarded
from hunch_runner.worker.stacks import called_by_guest, is_importing

_SYSTEM = ("/proc", "/sys", "/dev/random", "/dev/urandom", "/etc/localtime", "/etc/timezone", "/etc/fonts")
_SHARED = ("/usr/share/zoneinfo", "/usr/share/fonts", "/usr/share/locale")
_RUNTIME = (sys.base_prefix, realpath(sys.base_prefix), dirname(PACKAGE), *_SYSTEM, *_SHARED)


class Use(Enum):
    LOOK = auto()
    READ = auto()
    LIST = auto()
    # What was in the file matters, as when it is appended to.
    CHANGE = auto()
    REPLACE = auto()
    # A folder goes with all that it holds.
    MOVE = auto()


_WRITES = (Use.CHANGE, Use.REPLACE, Use.MOVE)


def use_file(given: Any, use: Use) -> None:
    run, scratch = now.run, now.scratch
    if run is None or scratch is None or isinstance(given, int) or unguarded.is_inside():
        return
    try:
        spelt = fsdecode("." if given is None else given)
    except TypeError:
        return
    if not spelt or "\0" in spelt or spelt == os.devnull:
        return
    path = normpath(spelt if isabs(spelt) else join(getcwd(), spelt))
    if beneath(path, TEMP) is not None:
        scratch.is_changed |= use in _WRITES
        return
    name = beneath(path, FOLDER)
    if name is None and use not in _WRITES:
        if any(beneath(path, folder) is not None for folder in (*_RUNTIME, *run.program.libraries)):
            return
    # pytest looks at files too.
    is_guest = get_ident() != run.thread or called_by_guest(sys._getframe()) is not None
    try:
        with unguarded:
            if name is not None:
                is_allowed = _provide(scratch, name, use, is_guest)
            else:
                is_allowed = not is_guest or _may_use_in_place(run, scratch, spelt, path, use)
    except Unavailable as reason:
        if is_guest:
            run.halt("data", str(reason))
        return
    if not is_allowed:
        # A library that looks for its settings can do without them.
        if is_importing(sys._getframe()):
            raise PermissionError(13, "Hunch does not let code use this file", spelt)
        run.halt("file", spelt)


def _provide(scratch: Scratch, name: str, use: Use, is_guest: bool) -> bool:
    if (is_reserved(name) and use is not Use.LOOK) or (not name and use is Use.MOVE):
        return False
    if is_guest:
        if use is not Use.REPLACE:
            scratch.note(name, lists=use is Use.LIST)
        if use in _WRITES:
            scratch.note(name, writes=True)
    scratch.is_changed |= use in _WRITES
    scratch.has_opened |= use is Use.READ
    mirror = scratch.mirror
    try:
        match use:
            case Use.LOOK:
                mirror.show(name)
            case Use.LIST:
                mirror.show_children(name)
            case Use.MOVE:
                mirror.fill_tree(name)
            case _:
                mirror.fill(name)
    except Unavailable:
        if use is not Use.REPLACE:
            raise
        mirror.overlook(name)
    except OSError:
        # The code has put something else in its way, and meets that itself.
        pass
    return True


def _may_use_in_place(run: Run, scratch: Scratch, spelt: str, path: str, use: Use) -> bool:
    project = run.program.project
    if use in _WRITES:
        # A folder that is not there gives the usual error.
        return isabs(spelt) and not lexists(dirname(path))
    if not isabs(spelt) or beneath(path, dirname(FOLDER)) is not None:
        # It leads out of the scratch folder, and would have led out of the project.
        meant = project.original(os.path.relpath(path, FOLDER))
        return (meant is None and not lexists(path)) or (use is Use.LOOK and (meant is None or lexists(path)))
    name = project.name_of(realpath(path))
    if name is not None and (project.belongs(path) or not lexists(path)):
        scratch.note(name, lists=use is Use.LIST)
        return not (IS_LOOSE and use is Use.LIST)
    return use is Use.LOOK or not lexists(path)
