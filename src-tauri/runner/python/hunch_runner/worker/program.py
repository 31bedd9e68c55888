"""One request's code and tests, as text. Paths start at the project's root, for which the scratch folder stands."""

import ast
import copy
import keyword
import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Self

from hunch_runner.common.frames import Json
from hunch_runner.worker import compiling
from hunch_runner.worker.places import FOLDER, HELPERS, above, base, beneath, child, in_scratch, parent
from hunch_runner.worker.project import Project, home_of

type Transform = Callable[[str, ast.Module], ast.Module]

HELPER = "hunch_helpers.py"
CARDS = "hunch_beliefs_test.py"
_TESTS_NAME = re.compile(r"test_.*\.py|.*_test\.py|tests?\.py|conftest\.py|hunch_helpers\.py")


class Program:
    def __init__(self, code: Json, tests: Mapping[str, str], built: Mapping[str, str]) -> None:
        classes: dict[str, str] = code.get("classes", {})
        self.targets: list[str] = code.get("targetClasses", [])
        self.sources = {**built, **tests, **classes}
        self.libraries: list[str] = code.get("classpath", [])
        folder = code.get("project", "")
        self.project = Project(folder, home_of(folder, [*self.targets, *classes]), code.get("dataFiles", []))
        # Files that tests may read, and that the project's folder lacks.
        self.texts = {child(self.project.home, path): text for path, text in code.get("sources", {}).items()}
        self.given_as_tests = set(tests)
        self._own = {*self.targets, *(path for path in classes if path in tests)}
        self._transform: Transform | None = None
        self._index()

    @classmethod
    def of(cls, request: Json) -> Self:
        has_tests = "testClasses" in request or "folder" in request
        tests = request.get("testClasses", {}) if has_tests else {HELPER: helper_text()}
        return cls(request["code"], tests, _built(request["folder"]) if "folder" in request else {})

    def changed(self, sources: Mapping[str, str] | None = None, transform: Transform | None = None) -> Self:
        other = copy.copy(self)
        other.sources = {**self.sources, **(sources or {})}
        other._transform = transform or self._transform
        other._index()
        return other

    def _index(self) -> None:
        self._codes: dict[str, CodeType] = {}
        self._transformed: dict[tuple[object, str], CodeType] = {}
        self._students: dict[str, bool] = {}
        self.folders = {folder: None for path in self.sources for folder in above(path)}
        self.names = {part.removesuffix(".py") for path in self.sources for part in path.split("/")}

    def file_of(self, path: str) -> str:
        return in_scratch(path)

    def path_of(self, filename: str) -> str | None:
        return beneath(filename, FOLDER)

    def holds_tests(self, path: str) -> bool:
        return path in self.given_as_tests or _TESTS_NAME.fullmatch(base(path)) is not None

    def is_student(self, filename: str) -> bool:
        """Whether it is code under test, and neither a test nor a library."""
        known = self._students.get(filename)
        if known is None:
            path = self.path_of(filename)
            known = self._students[filename] = path is not None and (path in self._own or not self.holds_tests(path))
        return known

    def import_root(self, path: str) -> str:
        """The nearest folder above it that is no package."""
        folder = parent(path)
        while folder and self._is_package(folder):
            folder = parent(folder)
        return folder

    def _is_package(self, folder: str) -> bool:
        marker = child(folder, "__init__.py")
        is_marked = marker in self.sources or self.project.own(marker) is not None
        return is_marked and base(folder).isidentifier() and base(folder) != "src"

    def module_name(self, path: str) -> str:
        inside = path.removeprefix(self.import_root(path)).removeprefix("/")
        return inside.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def known_as(self, path: str) -> str:
        """The name that the rest of Hunch has for a module."""
        return ".".join(map(identifier, self.module_name(path).split(".")))

    def is_cards(self, path: str) -> bool:
        return path == CARDS or ("hunch_helpers" in self.sources[path] and "fresh_start(" in self.sources[path])

    def code_of(self, path: str) -> CodeType:
        if path not in self._codes:
            text, filename = self.sources[path], self.file_of(path)
            if self.holds_tests(path) and base(path) != HELPER and not self._transforms(filename):
                self._codes[path] = compiling.tests(text, filename, self.is_cards(path))
            else:
                self._codes[path] = self.compile(text, filename)
        return self._codes[path]

    def compile(self, source: str | bytes | ast.Module, filename: str) -> CodeType:
        if not self._transform or not self._transforms(filename):
            return compiling.plain(source, filename)
        if (source, filename) not in self._transformed:
            tree = copy.deepcopy(source) if isinstance(source, ast.Module) else compiling.parsed(source, filename)
            changed = ast.fix_missing_locations(self._transform(self.path_of(filename) or "", tree))
            self._transformed[source, filename] = compiling.once(changed, filename)
        return self._transformed[source, filename]

    def _transforms(self, filename: str) -> bool:
        return self._transform is not None and self.is_student(filename)


def identifier(stem: str) -> str:
    """`lab 3` is `lab_3`, and `2-loops` is `loops_2`."""
    if stem.isidentifier() and not keyword.iskeyword(stem):
        return stem
    first = next((at for at, letter in enumerate(stem) if letter.isalpha()), len(stem))
    name = "_".join(re.findall(r"\w+", stem[first:] or "module") + re.findall("[0-9]+", stem[:first]))
    return f"{name}_" if keyword.iskeyword(name) else name


@cache
def helper_text() -> str:
    return Path(HELPERS, HELPER).read_text("utf-8")


def _built(folder: str) -> dict[str, str]:
    files = (Path(place, name) for place, _, names in os.walk(folder) for name in names if name.endswith(".built"))
    return {file.relative_to(folder).with_suffix("").as_posix(): file.read_text("utf-8") for file in files}
