"""Whose code a thread is running. A guest is the student's code or a test."""

import os
from collections.abc import Iterator
from types import FrameType

from hunch_runner.worker.places import FOLDER, HELPERS, PACKAGE

_GUESTS = (FOLDER + os.sep, "<doctest ")
_STANDARD = (os.path.dirname(os.__file__) + os.sep, "<frozen ")
_DEEPEST = 3000


def is_guest(filename: str) -> bool:
    return filename.startswith(_GUESTS)


def is_ours(filename: str) -> bool:
    return filename.startswith(PACKAGE)


def is_standard(filename: str) -> bool:
    return filename.startswith(_STANDARD) and "site-packages" not in filename


def outwards(frame: FrameType | None) -> Iterator[FrameType]:
    for _ in range(_DEEPEST):
        if frame is None:
            return
        yield frame
        frame = frame.f_back


def called_by_guest(frame: FrameType | None) -> list[str] | None:
    """The files of the calls between `frame` and the nearest guest, innermost first. None if there is no guest."""
    files: list[str] = []
    for each in outwards(frame):
        filename = each.f_code.co_filename
        if is_guest(filename):
            return files
        files.append(filename)
    return None


def is_importing(frame: FrameType | None) -> bool:
    """Whether a guest is waiting for a library to load."""
    return "<frozen importlib._bootstrap>" in (called_by_guest(frame) or ())


def is_importing_package(frame: FrameType | None) -> bool:
    """The same, for one that is no part of Python."""
    files = called_by_guest(frame) or ()
    return is_importing(frame) and not all(is_standard(file) or file.startswith((PACKAGE, HELPERS)) for file in files)


def can_be_interrupted(frame: FrameType | None) -> bool:
    """Only a guest, or a library that is working for one, and never the worker itself."""
    files = called_by_guest(frame)
    return files is not None and not any(map(is_ours, files))
