"""Fills the scratch folder from the project, each file when code first names it."""

import os
import sys
from hashlib import sha256
from io import FileIO
from json import dumps
from os import mkdir, stat, utime
from os.path import isdir
from stat import S_ISDIR, S_ISREG
from tokenize import detect_encoding

from hunch_runner.worker.places import above, in_scratch, parent
from hunch_runner.worker.program import Program
from hunch_runner.worker.project import is_reserved

_MOST_BYTES = 256 << 20
_IGNORES_CASE = sys.platform in ("win32", "darwin")


class Unavailable(Exception):
    """In whole sentences, why the code cannot have a file that is there."""


class Mirror:
    def __init__(self, program: Program, journal: int | None) -> None:
        """`journal` is a file that is told of each copy, so that Hunch can tell what a program did."""
        self._program = program
        self._journal = journal
        self._texts = {**program.texts, **program.sources}
        self._folders = {*program.folders, *(folder for path in program.texts for folder in above(path))}
        # What the code has deleted must not come back.
        self._seen = {_key(name) for name in (program.project.home, *above(program.project.home))}
        # They have only the size and time of their originals, which is enough until they are opened.
        self._stand_ins: dict[str, tuple[str, str]] = {}

    def show(self, name: str) -> None:
        """Makes it exist, if it does in the project."""
        if _key(name) in self._seen or "__pycache__" in name or is_reserved(name):
            return
        self.show(parent(name))
        if name in self._texts:
            self._write(name, _encoded(self._texts[name]))
        elif name in self._folders:
            self._make_folder(name)
        elif original := self._program.project.original(name):
            self._show_original(self._program.project.as_spelt(name), original)
        self._seen.add(_key(name))

    def overlook(self, name: str) -> None:
        """The code replaces it without reading it."""
        self._seen.add(_key(name))

    def fill(self, name: str) -> None:
        self.show(name)
        if _key(name) in self._stand_ins:
            spelt, original = self._stand_ins[_key(name)]
            about = stat(original)
            if about.st_size > _MOST_BYTES:
                raise Unavailable(f"`{name}` is over Hunch's limit of 256 MB for a file. Try a smaller sample of it.")
            try:
                self._copy(spelt, original)
            except OSError as failure:
                raise Unavailable(f"Hunch could not give the code a copy of `{name}` ({failure.strerror}).") from None
            utime(in_scratch(spelt), ns=(about.st_atime_ns, about.st_mtime_ns))
            del self._stand_ins[_key(name)]

    def show_children(self, name: str) -> list[str]:
        self.show(name)
        project = self._program.project
        own = [each for each in project.children(name) if project.own(each)]
        names = [*own, *(each for each in (*self._texts, *self._folders) if each and parent(each) == name)]
        for each in names if isdir(in_scratch(name)) else ():
            self.show(each)
        return names

    def fill_tree(self, name: str) -> None:
        self.fill(name)
        if isdir(in_scratch(name)):
            for each in self.show_children(name):
                self.fill_tree(each)

    def _show_original(self, name: str, original: str) -> None:
        if not self._program.project.belongs(original):
            raise Unavailable(
                f"The code uses `{name}`, which Hunch does not count as part of this project. "
                "Put the code and its files together in a folder of their own."
            )
        about = stat(original)
        if S_ISDIR(about.st_mode):
            self._make_folder(name)
        elif S_ISREG(about.st_mode):
            self._note(name, "pending")
            with FileIO(in_scratch(name), "w") as stand_in:
                stand_in.truncate(min(about.st_size, _MOST_BYTES + 1))
            utime(in_scratch(name), ns=(about.st_atime_ns, about.st_mtime_ns))
            self._stand_ins[_key(name)] = (name, original)

    def _make_folder(self, name: str) -> None:
        self._note(name, "folder")
        mkdir(in_scratch(name))

    def _copy(self, name: str, original: str) -> None:
        digest = sha256()
        with FileIO(original) as source, FileIO(in_scratch(name), "w") as copy:
            while block := source.read(1 << 20):
                if self._journal is not None:
                    digest.update(block)
                copy.write(block)
        self._note(name, "copy", digest.hexdigest())

    def _write(self, name: str, content: bytes) -> None:
        self._note(name, "pending")
        with FileIO(in_scratch(name), "w") as copy:
            copy.write(content)
        self._note(name, "copy", sha256(content).hexdigest())

    def _note(self, name: str, kind: str, digest: str = "") -> None:
        if self._journal is not None:
            os.write(self._journal, f"{dumps({'file': name, 'kind': kind, 'fingerprint': digest[:20]})}\n".encode())


def _key(name: str) -> str:
    return name.lower() if _IGNORES_CASE else name


def _encoded(text: str) -> bytes:
    """As its `coding:` line says, if it has one."""
    try:
        return text.encode(detect_encoding(iter(text.encode().splitlines(keepends=True)).__next__)[0])
    except SyntaxError, UnicodeError, LookupError:
        return text.encode("utf-8-sig", "replace")
