"""Finds a module's tests as pytest does, but from texts and without walking any folder."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import pytest
from _pytest.doctest import DoctestItem, DoctestModule
from _pytest.nodes import Node

from hunch_runner.common.frames import Json, Refusal
from hunch_runner.worker.engine import Engine
from hunch_runner.worker.importing import import_file
from hunch_runner.worker.places import above, child, in_scratch, parent
from hunch_runner.worker.program import Program, identifier

type Cases = list[pytest.Item]
# The classes that a test is in, each after a `$`, and its name.
type Name = tuple[str, str]


def path_of(program: Program, test: Json) -> str:
    """A module goes by any dotted end of its path."""
    wanted: str = test["class"].partition("$")[0]

    def is_end(path: str) -> bool:
        parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
        return [identifier(part) for part in parts[-1 - wanted.count(".") :]] == wanted.split(".")

    found = [path for path in program.sources if is_end(path)]
    if not found:
        raise Refusal(f"There is no test module {wanted}.")
    return max(found, key=lambda path: (path in program.given_as_tests, program.known_as(path) == wanted))


def is_asked_for(test: Json, name: Name) -> bool:
    inner, method = test["class"].removeprefix(test["class"].partition("$")[0]), test.get("method")
    return name == (inner, method) if method is not None else f"{name[0]}$".startswith(f"{inner}$")


class _Module(pytest.Module):
    loaded: ModuleType
    only: str | None

    def _getobj(self) -> ModuleType:
        return self.loaded

    def istestfunction(self, obj: object, name: str) -> bool:
        return self.only in (None, name) and super().istestfunction(obj, name)


class _Examples(DoctestModule):
    loaded: ModuleType

    def _getobj(self) -> ModuleType:
        return self.loaded


class Collector:
    def __init__(self, program: Program, engine: Engine, uses_conftests: bool) -> None:
        self._program = program
        self._engine = engine
        self._uses_conftests = uses_conftests
        self._folders: dict[str, pytest.Collector] = {}

    def collect(self, path: str, test: Json) -> dict[Name, Cases]:
        """This imports it. The tests are in the order in which they run."""
        with warnings.catch_warnings(action="ignore"):
            items = list(self._items(path, test.get("method")))
            if self._uses_conftests:
                config, session = self._engine.config, self._engine.session
                config.hook.pytest_collection_modifyitems(session=session, config=config, items=items)
        tests: dict[Name, Cases] = {}
        for item in items:
            if is_asked_for(test, name := _name_of(item)):
                tests.setdefault(name, []).append(item)
        return tests

    def _items(self, path: str, only: str | None) -> Iterator[pytest.Item]:
        folder, file = self._folder(parent(path)), Path(in_scratch(path))
        loaded = import_file(self._program, path)
        if ">>>" in self._program.sources[path] and not self._program.is_cards(path):
            examples = _Examples.from_parent(folder, path=file)
            examples.loaded = loaded
            yield from examples.collect()
        if self._program.holds_tests(path) or "def test" in self._program.sources[path]:
            module = _Module.from_parent(folder, path=file)
            module.loaded, module.only = loaded, only
            yield from _beneath(module)

    def _folder(self, name: str) -> pytest.Collector:
        if name not in self._folders:
            session, outer = self._engine.session, above(name)[:1]
            node = pytest.Dir.from_parent(self._folder(*outer) if outer else session, path=Path(in_scratch(name)))
            conftest = child(name, "conftest.py")
            if self._uses_conftests and conftest in self._program.sources:
                module = import_file(self._program, conftest)
                if has_hooks(self._program.sources[conftest]):
                    self._engine.config.pluginmanager.register(module, in_scratch(conftest))
                session._fixturemanager.parsefactories(holder=module, node=node)
            self._folders[name] = node
        return self._folders[name]


def has_hooks(conftest: str) -> bool:
    """These change the session for good."""
    return "pytest_" in conftest


def _beneath(node: Node) -> Iterator[pytest.Item]:
    if isinstance(node, pytest.Item):
        yield node
    elif isinstance(node, pytest.Collector):
        for each in node.collect():
            yield from _beneath(each)


def _name_of(item: pytest.Item) -> Name:
    if isinstance(item, DoctestItem):
        inside = item.name.removeprefix(item.dtest.globs.get("__name__", "")).removeprefix(".")
        *classes, name = (inside or "__doc__").split(".")
    else:
        classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
        name = getattr(item, "originalname", item.name)
    return "".join(f"${each}" for each in classes), name
