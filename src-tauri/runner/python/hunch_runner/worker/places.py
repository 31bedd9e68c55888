"""The worker's folders. It starts in the scratch folder, and the others lie beside that."""

import os
import sys
from os.path import dirname, join, normcase, realpath

FOLDER = realpath(os.getcwd())
TEMP = join(dirname(FOLDER), "temp")
FAREWELL = join(dirname(FOLDER), "farewell")
PACKAGE = dirname(dirname(__file__))
HELPERS = join(dirname(PACKAGE), "helpers")

# The project lies in a place such as Downloads, among files that are none of its business.
IS_LOOSE = "--loose" in sys.argv


def beneath(path: str, folder: str) -> str | None:
    """The way from `folder` to `path`, with slashes. None if it is outside."""
    folder = folder.rstrip(os.sep)
    head, rest = path[: len(folder)], path[len(folder) :]
    if rest[:1] not in ("", os.sep) or normcase(head) != normcase(folder):
        return None
    return rest[1:].replace(os.sep, "/")


def in_scratch(path: str) -> str:
    return FOLDER + os.sep + path.replace("/", os.sep) if path else FOLDER


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def base(path: str) -> str:
    return path.rpartition("/")[2]


def child(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name


def above(path: str) -> list[str]:
    """The folders that hold it, nearest first, ending with the root."""
    return [parent(path), *above(parent(path))] if path else []
