"""The two folders that code may write in, and what it did there."""

import gc
import io
import sys
from contextlib import suppress
from os import chdir, chmod, fspath, makedirs, rmdir, scandir, unlink
from os.path import dirname, isabs
from threading import RLock, get_ident
from time import sleep
from types import TracebackType

from hunch_runner.worker import now
from hunch_runner.worker.mirror import Mirror
from hunch_runner.worker.places import FOLDER, TEMP, beneath, in_scratch
from hunch_runner.worker.program import Program

_OUTERMOST_FIRST = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom, io.BufferedReader, io.FileIO)
_MOST_NOTED = 1000


class Unguarded:
    """While a thread is inside, its use of files is the worker's own."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._threads: list[int] = []

    def __enter__(self) -> None:
        self._lock.acquire()
        self._threads.append(get_ident())

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._threads.pop()
        self._lock.release()

    def is_inside(self) -> bool:
        return get_ident() in self._threads


unguarded = Unguarded()


class Scratch:
    def __init__(self, program: Program, journal: int | None) -> None:
        self._program = program
        self._journal = journal
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._enter()

    @property
    def files_read(self) -> list[str]:
        return sorted(self._read)

    @property
    def files_written(self) -> list[str]:
        return sorted(self._written)

    def note(self, name: str, writes: bool = False, lists: bool = False) -> None:
        """`name` is a path from the root."""
        home = self._program.project.home
        is_code = name in self._program.sources or name.endswith("__init__.py")
        if "__pycache__" in name or (is_code and not writes):
            return
        if not home or f"{name}/".startswith(f"{home}/"):
            inside, names = name[len(home) :].removeprefix("/"), self._written if writes else self._read
            if lists or (inside and len(names) < _MOST_NOTED):
                names.add(f"{inside}/" if lists else inside)
            elif inside and not writes:
                names.add("/")

    def start_again(self) -> None:
        """Takes away what has been written so far. The result still names those files."""
        if not self.is_changed:
            return
        with unguarded:
            is_empty = self.clear()
            self._enter()
        if not is_empty and now.run:
            now.run.halt("data", "Hunch could not clear away the files of an earlier try. Run it again.")

    def clear(self) -> bool:
        """What another program holds, as a virus scanner may, is left to be removed with the worker."""
        chdir(FOLDER)
        if self.is_changed or self.has_opened:
            close_left_open()
        for patience in (0.02, 0.2, 0):
            if _empty(FOLDER) & _empty(TEMP):
                return True
            close_left_open()
            gc.collect()
            sleep(patience)
        now.is_spent = True
        return False

    def _enter(self) -> None:
        self.mirror = Mirror(self._program, self._journal)
        self.is_changed = self.has_opened = False
        working = in_scratch(self._program.project.home)
        if working != FOLDER:
            makedirs(working, exist_ok=True)
        chdir(working)


def close_left_open() -> None:
    """As Python does when it ends. Windows cannot delete an open file."""
    database = getattr(sys.modules.get("_sqlite3"), "Connection", None)
    kinds = [*_OUTERMOST_FIRST, *([database] if database else [])]
    ids = set(map(id, kinds))
    found = [each for each in gc.get_objects() if id(type(each)) in ids]
    for each in sorted(found, key=lambda each: kinds.index(type(each))):
        # It may be detached, or belong to another thread.
        with suppress(Exception):
            if type(each) is database or _is_in_scratch(fspath(each.name)):
                each.close()


def _is_in_scratch(name: str) -> bool:
    return not name.startswith("<") and (not isabs(name) or beneath(name, dirname(FOLDER)) is not None)


def _empty(folder: str) -> bool:
    """Whether all of it has gone."""
    try:
        with scandir(folder) as listing:
            entries = list(listing)
    except OSError:
        return False
    is_empty = True
    for entry in entries:
        try:
            if not entry.is_symlink():
                # The code may have taken permissions away.
                chmod(entry.path, 0o700)
            if entry.is_dir(follow_symlinks=False):
                _empty(entry.path)
                rmdir(entry.path)
            else:
                unlink(entry.path)
        except OSError:
            is_empty = False
    return is_empty
