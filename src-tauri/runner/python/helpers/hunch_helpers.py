"""What the tests beside this file use to load your code, type for it, and check what it gives and prints.

It needs only pytest, and behaves the same with and without Hunch.
"""

from __future__ import annotations

import ast
import bisect
import builtins
import collections
import contextlib
import copy
import dataclasses
import enum
import functools
import getpass
import importlib
import importlib.util
import io
import itertools
import math
import numbers
import os
import re
import shutil
import sys
import threading
import time
import types
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Sequence, Set
from decimal import Decimal
from pathlib import Path
from typing import Any, NoReturn

import pytest

# Hunch puts itself here, to serve unsaved code and to draw the transcript on a card.
hunch: Any = None


def _report(event: str, *details: object) -> None:
    if hunch is not None:
        hunch.report(event, *details)


def only_in_hunch(reason: str) -> None:
    """Skips the test unless Hunch is running it."""
    if hunch is None:
        pytest.skip(f"Runs only in Hunch: {reason}")


def does_not_raise() -> contextlib.nullcontext[None]:
    """The opposite of `pytest.raises`. Any exception inside it fails the test."""
    return contextlib.nullcontext()


# ---- Comparing values ----

MOST_ITEMS = 100_000


class _ListOrTuple(list[object]):
    pass


def list_or_tuple(*items: object) -> list[object]:
    """For `same`: these items in this order, in either a list or a tuple."""
    return _ListOrTuple(items)


def is_number(value: object) -> bool:
    """Python counts True as 1, and a test does not."""
    return isinstance(value, (numbers.Real, Decimal)) and not isinstance(value, bool)


def items_of(value: Any) -> Any:
    """The items of a generator or a range as a list, cut short if they never end. Anything else stays as it is."""
    is_lazy = isinstance(value, (Iterator, range, MappingView, collections.deque))
    return list(itertools.islice(value, MOST_ITEMS)) if is_lazy else value


def same(actual: Any, expected: Any, within: float | None = None) -> bool:
    """Like ==, but True is not 1, fractions may differ in their last digits, and objects are compared by their fields.

    Numbers may be `within` of each other, if that is given.
    """
    return _same(_listed(actual), expected, _rounding if within is None else lambda *_: within, set())


def agree(actual: Any, expected: Any) -> bool:
    """Like `same`, for two ways of working out a value, whose fractions need agree to only nine digits."""

    def reach(got: object, wanted: float) -> float:
        # A whole result that is out by one must not pass because it is large.
        return (1e-14 if isinstance(got, int) else 1e-9) * max(1, abs(wanted))

    return _same(_listed(actual), expected, reach, set())


def copy_of(value: Any) -> Any:
    """The value as it is now, whatever happens to it later."""
    return copy.deepcopy(value)


def _listed(value: Any) -> Any:
    if isinstance(value, Iterator):
        value = items_of(value)
        _report("items", value)
    return value


def _rounding(_: object, wanted: float) -> float:
    """The error that binary fractions can bring about."""
    magnitude = math.floor(math.log10(abs(wanted))) if wanted else 0
    return 10.0 ** min(max(magnitude - 13, -9), magnitude - 6)


def _same(actual: Any, expected: Any, within: Callable[[object, float], float], seen: set[tuple[int, int]]) -> bool:
    def alike(one: object, other: object) -> bool:
        return _same(one, other, within, inside)

    if actual is expected or (id(actual), id(expected)) in seen:
        return True
    if any(value is None or isinstance(value, bool) for value in (actual, expected)):
        return False
    if is_number(actual) and is_number(expected):
        return _is_close(actual, expected, within)
    inside = seen | {(id(actual), id(expected))}
    actual, expected = items_of(actual), items_of(expected)
    if isinstance(expected, (list, tuple)):
        kinds = (list, tuple) if isinstance(expected, _ListOrTuple) else list if isinstance(expected, list) else tuple
        return isinstance(actual, kinds) and len(actual) == len(expected) and all(map(alike, actual, expected))
    if isinstance(expected, Mapping):
        return isinstance(actual, Mapping) and _pair_up(list(actual.items()), list(expected.items()), alike)
    if isinstance(expected, Set):
        return isinstance(actual, Set) and _pair_up(list(actual), list(expected), alike)
    if type(actual) is not type(expected):
        return bool(actual == expected)
    has_eq = any("__eq__" in vars(kind) for kind in type(actual).__mro__[:-1])
    if dataclasses.is_dataclass(actual) or not (has_eq or isinstance(actual, enum.Enum) or callable(actual)):
        return bool(actual == expected) or alike(_fields(actual), _fields(expected))
    return bool(actual == expected)


def _fields(value: object) -> dict[str, object]:
    slots = (slot for kind in type(value).__mro__ for slot in vars(kind).values())
    named = {slot.__name__: getattr(value, slot.__name__, None) for slot in slots if _is_slot(slot)}
    return {**named, **getattr(value, "__dict__", {})}


def _is_slot(member: object) -> bool:
    return isinstance(member, types.MemberDescriptorType)


def _pair_up(actual: list[Any], expected: list[Any], alike: Callable[[object, object], bool]) -> bool:
    for item in actual:
        place = next((at for at, other in enumerate(expected) if alike(item, other)), None)
        if place is None:
            return False
        del expected[place]
    return not expected


def _is_close(actual: Any, expected: Any, within: Callable[[object, float], float]) -> bool:
    if actual == expected or isinstance(actual, int) and isinstance(expected, int):
        return bool(actual == expected)
    try:
        got, wanted = float(actual), float(expected)
    except OverflowError:
        return False
    if not (math.isfinite(got) and math.isfinite(wanted)):
        return math.isnan(got) and math.isnan(wanted)
    return abs(got - wanted) <= within(actual, wanted)


def contains(whole: Any, part: object) -> bool:
    """Like `part in whole`, with items compared by `same`. It fails for something that holds nothing, such as None."""
    __tracebackhide__ = True
    whole = _listed(whole)
    if isinstance(whole, str):
        return str(part) in whole
    if isinstance(whole, Iterable):
        return any(_same(item, part, _rounding, set()) for item in itertools.islice(whole, MOST_ITEMS))
    if hasattr(whole, "__contains__"):
        return part in whole
    if whole is None or isinstance(whole, numbers.Number):
        raise AssertionError(f"{whole!r} cannot contain anything")
    return str(part) in str(whole)


# ---- Values for a test to loop over: the same on every run, and the smallest first ----

LARGEST_WHOLE_RANGE = 10_000
SAMPLE = 300


def _dice() -> Callable[[int], int]:
    """Its own, so that your code's random numbers are left alone."""
    state = 1

    def below(limit: int) -> int:
        nonlocal state
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (state >> 16) * limit >> 48

    return below


def _smallest_first(values: Iterable[Any]) -> list[Any]:
    return sorted(set(values), key=lambda value: (abs(value), value < 0))


def between(first: Any, last: Any) -> list[Any]:
    """Both ends count. Of fractions, or more than 10,000 whole numbers, it gives a sample."""
    below = _dice()
    if isinstance(first, str):
        return [chr(code) for code in between(ord(first), ord(last))]
    if isinstance(first, int) and isinstance(last, int):
        if last - first < LARGEST_WHOLE_RANGE:
            return _smallest_first(range(first, last + 1))
        near = [value for step in range(100) for value in (first + step, last - step, step, -step)]
        values = _smallest_first(near + [first + below(last - first) for _ in range(SAMPLE)])
    else:
        whole = [float(value) for value in (first, last, *few(between(int(first), int(last)), 101))]
        fractions = [first + (last - first) * below(10**9) / 10**9 for _ in range(SAMPLE)]
        fractions = [round(value, 2) for value in fractions] if last - first >= 1 else fractions
        values = list(dict.fromkeys(_smallest_first(whole) + _smallest_first(fractions)))
    return [value for value in values if first <= value <= last]


def examples(kind: Any) -> list[Any]:
    """A sample of int, float, bool or str, or of lists, tuples or sets of these."""
    below = _dice()
    if kind is bool:
        return [False, True]
    if kind is int:
        edges = (127, 128, 255, 256, 999, 1000, 1001, 1024, 9999, 10_000)
        whole = {*range(-100, 101), *edges, *(-edge for edge in edges)}
        while len(whole) < 400:
            whole.add((below(2001) - 1000) * (1, 9)[below(2)] + below(9))
        return _smallest_first(whole)
    if kind is float:
        small = [value / parts for parts in (1, 2, 10) for value in between(-20, 20)]
        return list(dict.fromkeys([*small, 0.01, -0.01, 100.0, -100.0, *between(-1000.0, 1000.0)]))
    if kind is str:
        chosen = "|a|b|A|1| |aa|ab|ba|Ab|12|  |abc|aba|a b| a |-12|1.5|Anna|noon|hello|Hello|HELLO|level|banana|rhythm"
        texts = dict.fromkeys([*chosen.split("|"), "hello world", "Hello, World!", "one  two three"])
        while len(texts) < SAMPLE:
            letters = ("ab", "abcdefghijklmnopqrstuvwxyz", "aeiouAEnstNST  ", "abXY0189 .,!?-_")[below(4)]
            texts["".join(letters[below(len(letters))] for _ in range(1 + below(12)))] = None
        return sorted(texts, key=len)
    container, item = kind.__origin__, kind.__args__[0]
    if hasattr(item, "__origin__"):
        shapes = sorted(itertools.product(range(1, 6), repeat=2), key=math.prod)
        return [
            container(item.__origin__(below(2 * most + 1) - most for _ in range(columns)) for _ in range(rows))
            for rows, columns in shapes
            for most in (0, 1, 2, 3, 9, 9, 99, 99)
        ]
    items = examples(item) if item in (str, bool) else between(-100, 100)
    items = [value / 2 for value in items] if item is float else items
    lists = dict.fromkeys(short for size in range(4) for short in itertools.product(items[:3], repeat=size))
    while len(lists) < SAMPLE:
        choice = min(12 if len(lists) < SAMPLE / 2 else SAMPLE, len(items))
        lists[tuple(items[below(choice)] for _ in range(1 + below(10)))] = None
    return [container(values) for values in sorted(lists, key=len)]


def few(values: Sequence[Any], count: int) -> list[Any]:
    """At most this many of the values: the first few, the extremes, and an even spread."""
    if len(values) <= count:
        return list(values)
    extremes = [values.index(min(values)), values.index(max(values))] if is_number(values[0]) else []
    places = dict.fromkeys([0, len(values) - 1, *extremes, *range(count // 2)])
    left = count - len(places)
    spread = (count // 2 + at * (len(values) - count // 2) // (left + 1) for at in range(1, left + 1))
    return [values[place] for place in sorted(list(dict.fromkeys([*places, *spread, *range(count)]))[:count])]


def attempts() -> Iterator[int]:
    """Counts from 1: up to 10,000 tries while they are quick, and fewer when they are slow."""
    yield 1
    start = before = time.perf_counter()
    for count in range(2, 10_001):
        yield count
        now = time.perf_counter()
        if now - start + now - before >= (1.2 if count < 1000 else 0.4):
            return
        before = now


# ---- A fresh start for each test ----

MOST_FILES = 1_000
MOST_BYTES = 20_000_000
# Python has these in hand before it looks at your folder, so a file of yours cannot take their place.
_ALWAYS_STANDARD = {*sys.builtin_module_names, "abc", "codecs", "encodings", "io", "os", "site", "stat", "pytest"}


class _Place:
    """Where the project is, and the copy of it that the running test works in."""

    root = Path(__file__).parent
    code = root
    copy: Path | None = None


@functools.cache
def _project_files(root: Path) -> list[Path]:
    """Of a large folder such as Downloads, only the code and the files that it names."""
    found: list[Path] = []
    folders = collections.deque([root])
    while folders and len(found) + len(folders) < 20 * MOST_FILES:
        with contextlib.suppress(OSError):
            for path in sorted(folders.popleft().iterdir()):
                if path.is_file():
                    found.append(path)
                elif path.is_dir() and not path.is_symlink() and not _is_for_tools(path):
                    found.append(path)
                    folders.append(path)
    if len(found) > MOST_FILES or sum(path.stat().st_size for path in found) > MOST_BYTES:
        code = b"".join(path.read_bytes() for path in found if path.suffix == ".py" and path.is_file())
        found = [path for path in found if path.suffix == ".py" or os.fsencode(path.name) in code]
    return found


def _is_for_tools(folder: Path) -> bool:
    is_named = folder.name.startswith(".") or folder.name in ("__pycache__", "node_modules", "site-packages")
    return is_named or (folder / "pyvenv.cfg").exists()


@functools.cache
def _finds_files_beside_itself(root: Path) -> bool:
    code = (path for path in _project_files(root) if path.suffix == ".py" and path.name != Path(__file__).name)
    return any(b"__file__" in path.read_bytes() for path in code if not path.name.startswith(("test_", "conftest")))


def _fill_copy() -> None:
    assert _Place.copy is not None
    for path in _project_files(_Place.root):
        twin = _Place.copy / path.relative_to(_Place.root)
        (twin if path.is_dir() else twin.parent).mkdir(parents=True, exist_ok=True)
        if path.is_file():
            shutil.copyfile(path, twin)


def _is_yours(file: object) -> bool:
    if not isinstance(file, str):
        return False
    if hunch is not None:
        return bool(hunch.is_student(file))
    is_inside = file.startswith((f"{_Place.root}{os.sep}", f"{_Place.code}{os.sep}"))
    is_test = os.path.basename(file).startswith(("test_", "conftest.", "hunch_helpers."))
    return is_inside and not is_test and "site-packages" not in file


def _take_modules() -> dict[str, types.ModuleType]:
    """Makes Python forget your modules, so that the next import runs them anew."""
    names = [name for name, module in list(sys.modules.items()) if _is_yours(_file_of(module))]
    return {name: sys.modules.pop(name) for name in names}


def _file_of(module: object) -> object:
    return vars(module).get("__file__") if isinstance(module, types.ModuleType) else None


def _import_again(names: dict[str, Any]) -> None:
    for name, module in list(names.items()):
        if isinstance(module, types.ModuleType) and (_is_yours(_file_of(module)) or _is_from_a_copy(module)):
            names[name] = importlib.import_module(module.__name__)
            _imported.add(str(_file_of(names[name])))


_imported: set[str] = set()


def _is_from_a_copy(module: types.ModuleType) -> bool:
    return _file_of(module) in _imported


def fresh_start(root: str = ".", imports: Sequence[str] = (".",), works_in: str = ".") -> Any:
    """A fixture that gives each test newly imported code, and a copy of the project's files to work in.

    `root` leads from the tests to the project. From there, `imports` are where imports start, and `works_in` is where
    the code runs.
    """

    @pytest.fixture(autouse=True)
    def fixture(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
        before: dict[str, types.ModuleType] = {}
        if hunch is None:
            _Place.root = Path(os.path.normpath(request.path.parent / root))
            _Place.copy = request.getfixturevalue("tmp_path") / "project"
            assert _Place.copy is not None
            _Place.code = _Place.copy if _finds_files_beside_itself(_Place.root) else _Place.root
            (_Place.copy / works_in).mkdir(parents=True)
            _fill_copy()
            monkeypatch.chdir(_Place.copy / works_in)
            for folder in reversed(imports):
                monkeypatch.syspath_prepend(_Place.code / folder)
            monkeypatch.setattr(sys, "argv", [request.path.name])
            type_in(monkeypatch)
            # Your random.py takes the place of Python's, and this week's utils.py that of last week's.
            own = {path.stem for path in (_Place.root / imports[0]).glob("*.py")} - _ALWAYS_STANDARD
            own -= {request.path.stem, "conftest", "hunch_helpers", "__main__"}
            before = {name: sys.modules.pop(name) for name in own & sys.modules.keys()}
        before.update(_take_modules())
        try:
            _import_again(vars(request.module))
            yield
        finally:
            _take_modules()
            sys.modules.update(before)
            if sys.gettrace() is _trace_nothing:
                sys.settrace(None)

    return fixture


def start_afresh() -> None:
    """Between the rounds of a loop: imports your code again, and puts the files back as they were."""
    _report("afresh")
    if hunch is None and _Place.copy is not None:
        for path in list(_Place.copy.rglob("*")):
            if path.is_file():
                path.unlink()
            elif not Path.cwd().is_relative_to(path):
                shutil.rmtree(path, ignore_errors=True)
        _fill_copy()
    _take_modules()
    _import_again(sys._getframe(1).f_globals)


def write_file(name: str, text: object) -> None:
    """Makes a file for your code to find."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(str(text).encode())


def read_file(name: str) -> str:
    """A file's text, without its last line break."""
    return _without_last_break(Path(name).read_bytes().decode(errors="replace"))


# ---- Loading a file without running its script ----

_WAITS = {"input", "stdin", "getpass", "argv", "parse_args", "exit", "quit", "_exit", "sleep", "mainloop"}
_WINDOWS = {"turtle", "tkinter", "pygame"}
_PRINTS = {"print", "stdout", "pprint"}
_USES_FILES = {"open", "write_text", "write_bytes", "remove", "unlink", "mkdir", "system"}
_SETS_UP = {"seed", "setrecursionlimit", "path", "getcontext"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, use)}


def _changed(node: ast.AST) -> set[str]:
    """The names that it sets, and those whose contents it may change."""
    changed = _names(node, ast.Store)
    for it in ast.walk(node):
        if isinstance(it, (ast.Attribute, ast.Subscript)) and not isinstance(it.ctx, ast.Load):
            changed |= _names(it.value, ast.Load)
        elif isinstance(it, ast.Expr) and isinstance(it.value, ast.Call) and isinstance(it.value.func, ast.Attribute):
            changed |= _names(it.value.func.value, ast.Load)
    return changed


def _locals(node: ast.AST) -> set[str]:
    declared = {name for it in ast.walk(node) if isinstance(it, ast.Global) for name in it.names}
    return (_names(node, ast.Store) | {it.arg for it in ast.walk(node) if isinstance(it, ast.arg)}) - declared


class _Script:
    """What a file's top-level statements do, going by the names in them and in the functions that they call."""

    def __init__(self, tree: ast.Module) -> None:
        self.bodies: dict[str, list[ast.AST]] = collections.defaultdict(list)
        self.imported: set[str] = set()
        self.waits = _WAITS | _WINDOWS
        self.needed: set[str] = set()
        for node in ast.walk(tree):
            if isinstance(node, _FUNCTIONS):
                self.bodies[node.name].append(node)
                self.needed |= _names(node, ast.Load) - _locals(node)
                self.needed |= {name for it in ast.walk(node) if isinstance(it, ast.Global) for name in it.names}
            elif isinstance(node, ast.ClassDef):
                self.bodies[node.name] += [it for it in node.body if isinstance(it, _FUNCTIONS) and "__" in it.name]
            elif isinstance(node, _IMPORTS):
                for alias in node.names:
                    name = (alias.asname or alias.name).split(".")[0]
                    self.imported.add(name)
                    if (getattr(node, "module", None) or alias.name).split(".")[0] in _WINDOWS:
                        self.waits |= {name, "Turtle", "Screen", "Tk"}

    def reach(self, statement: ast.stmt) -> tuple[set[str], list[ast.AST]]:
        """The names that it comes to, and the functions that it may call."""
        words: set[str] = set()
        nodes: list[ast.AST] = [statement]
        for node in nodes:
            found = _names(node, ast.Load) | {it.attr for it in ast.walk(node) if isinstance(it, ast.Attribute)}
            nodes += [body for word in found - words for body in self.bodies.get(word, [])]
            words |= found
        return words, nodes[1:]

    def keeps(self, statement: ast.stmt, for_import: bool) -> bool:
        words, called = self.reach(statement)
        if words & self.waits or isinstance(statement, ast.If) and "__name__" in words:
            return False
        changed = _changed(statement)
        if isinstance(statement, _ASSIGNMENTS):
            calls = any(isinstance(it, ast.Call) for it in ast.walk(statement))
            is_harmless = not calls or not called and not words & _USES_FILES
            return is_harmless or for_import or any(name in self.needed or name.isupper() for name in changed)
        if changed & self.imported and words & _SETS_UP and not words & (_PRINTS | _USES_FILES):
            return True
        if not words & _PRINTS:
            changed |= {name for body in called for name in _changed(body) - _locals(body)}
            if for_import or any(isinstance(it, (*_FUNCTIONS, *_IMPORTS, ast.ClassDef)) for it in ast.walk(statement)):
                return True
        return bool((changed - self.imported) & self.needed)


def _is_definition(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Try):
        return all(isinstance(it, _IMPORTS) for it in statement.body)
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, (*_FUNCTIONS, *_IMPORTS, ast.ClassDef))


def is_script(tree: ast.Module) -> bool:
    """Whether importing it would print, draw or wait for input."""
    script = _Script(tree)
    guards = [it for it in tree.body if isinstance(it, ast.If) and "__name__" in _names(it.test, ast.Load)]
    runs = (it for it in tree.body if not _is_definition(it) and it not in guards)
    return any(script.reach(statement)[0] & (script.waits | _PRINTS) for statement in runs)


def definitions(tree: ast.Module, for_import: bool = False) -> ast.Module:
    """The imports, functions and classes of a file, with the statements that set up what these use.

    With `for_import`, also all that another file might use.
    """
    script = _Script(tree)
    kept: list[ast.stmt] = []
    for statement in reversed(tree.body):
        if _is_definition(statement):
            kept.append(statement)
        elif script.keeps(statement, for_import):
            script.needed |= _names(statement, ast.Load)
            # It may need a value that only the script gives.
            passes = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
            kept.append(ast.copy_location(ast.Try([statement], [passes], [], []), statement))
    return ast.fix_missing_locations(ast.Module(kept[::-1], []))


def _cannot_test(name: str, file: str) -> NoReturn:
    reason = (
        f"It needs `{name}`, which gets its value only when {Path(file).name} runs as a program. "
        f"Pass `{name}` to the function as a parameter, or test the whole program."
    )
    _report("cannot", reason)
    pytest.skip(reason)


class _Builtins(dict[str, object]):
    """Python looks here last, so this is where a name that only the script sets is found missing."""

    def __init__(self, unset: set[str], file: str) -> None:
        replaceable = ("input", "print", "open", "__import__")
        super().__init__({name: value for name, value in vars(builtins).items() if name not in replaceable})
        self.unset, self.file, self.is_loading = unset, file, True

    def __missing__(self, name: str) -> object:
        if name in self.unset and name not in vars(builtins) and not self.is_loading:
            _cannot_test(name, self.file)
        return vars(builtins)[name]


@dataclasses.dataclass
class _Parsed:
    imports: list[str]
    is_script: bool
    kept: ast.Module
    script_names: set[str]


@functools.lru_cache(maxsize=32)
def _parsed(source: bytes, file: str, for_import: bool) -> _Parsed:
    tree = ast.parse(source, file)
    imports = []
    for node in (node for statement in tree.body if _is_definition(statement) for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            imports += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = "." * node.level + (node.module or "")
            imports += [start, *(f"{start}{'.' * bool(node.module)}{alias.name}" for alias in node.names)]
    script = _Script(tree)
    names: set[str] = set()
    for statement in tree.body:
        is_plain = isinstance(statement, ast.Assign) and not _names(statement, ast.Load)
        if not _is_definition(statement) and not is_plain:
            set_by_calls = (_names(body, ast.Store) - _locals(body) for body in script.reach(statement)[1])
            names = names.union(_names(statement, ast.Store), *set_by_calls)
    return _Parsed(imports, is_script(tree), definitions(tree, for_import), names)


def _source(file: str) -> bytes:
    with open(file, "rb") as source:
        return source.read()


def _locate(path: str) -> tuple[str, str]:
    """Its file, and the name by which other files import it."""
    file = Path(hunch.file_of(path) if hunch is not None else _Place.code / path)
    starts = [folder for folder in file.parents if str(folder) in sys.path and not (folder / "__init__.py").exists()]
    parts = file.with_suffix("").relative_to(starts[0] if starts else file.parent).parts
    return str(file), ".".join(part.replace(".", "_") for part in parts if part != "__init__")


def load(path: str) -> Any:
    """Like `import`, for a file with any name, and without running the script around its definitions."""
    file, name = _locate(path)
    is_taken = name in sys.modules and _file_of(sys.modules[name]) != file
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", io.StringIO())
        patch.setattr(sys, "stdin", io.StringIO())
        patch.setattr(builtins, "input", _no_input)
        return _load(file, f"{name}_" if is_taken else name, False)


def _no_input(prompt: object = "") -> str:
    raise EOFError("EOF when reading a line")


def _load(file: str, name: str, for_import: bool) -> types.ModuleType:
    if name in sys.modules:
        return sys.modules[name]
    parsed = _parsed(_source(file), file, for_import)
    module = types.ModuleType(name)
    module.__file__, module.__package__ = file, name.rpartition(".")[0]
    if Path(file).stem == "__init__":
        module.__package__, module.__path__ = name, [str(Path(file).parent)]
    names = _Builtins(parsed.script_names, file)
    if parsed.script_names:
        vars(module).update(__builtins__=names, __getattr__=functools.partial(_missing, names))
    sys.modules[name] = module
    try:
        _load_scripts(parsed.imports, module.__package__, {file})
        exec(compile(parsed.kept, file, "exec", dont_inherit=True), vars(module))
    except BaseException:
        sys.modules.pop(name, None)
        raise
    names.is_loading = False
    return module


def _missing(names: _Builtins, name: str) -> NoReturn:
    if name in names.unset and not names.is_loading:
        _cannot_test(name, names.file)
    raise AttributeError(f"module {Path(names.file).stem!r} has no attribute {name!r}")


def _load_scripts(imports: list[str], package: str, seen: set[str]) -> None:
    """A file that this one imports may have a script around its definitions too."""
    for relative in imports:
        try:
            name = importlib.util.resolve_name(relative, package)
            parent = name.rpartition(".")[0]
            # Looking inside a module would run it.
            outer = importlib.util.find_spec(parent) if parent and name not in sys.modules else None
            is_reachable = name not in sys.modules and (not parent or outer and outer.submodule_search_locations)
            spec = importlib.util.find_spec(name) if is_reachable else None
        except Exception:
            continue
        if spec is not None and spec.origin is not None and spec.origin not in seen and _is_yours(spec.origin):
            seen.add(spec.origin)
            parsed = _parsed(_source(spec.origin), spec.origin, True)
            if parsed.is_script:
                _load(spec.origin, name, True)
            else:
                _load_scripts(parsed.imports, spec.parent or "", seen)


# ---- Running a program ----

SECONDS_FOR_OTHER_THREADS = 2
MOST_READS_AFTER_THE_END = 50


def run(path: str, typed: Iterable[object] | None = None, args: Iterable[object] = (), may_exit: bool = True) -> None:
    """Runs a file as `python` would. With `may_exit`, `sys.exit` ends only the program, and the test goes on."""
    __tracebackhide__ = True
    file, name = _locate(path)
    module = types.ModuleType("__main__")
    module.__file__, module.__package__ = file, name.rpartition(".")[0] or None
    earlier = _take_modules()
    with pytest.MonkeyPatch.context() as patch:
        if typed is not None:
            type_in(patch, *typed)
        patch.setitem(sys.modules, "__main__", module)
        patch.setattr(sys, "argv", [Path(file).name, *map(str, args)])
        patch.setattr(sys, "path", [str(Path(file).parent), *sys.path])
        try:
            with other_threads(), until_exit() if may_exit else contextlib.nullcontext():
                exec(compile(_source(file), file, "exec", dont_inherit=True), vars(module))
        finally:
            # A program's end saves the files that it forgot to close.
            for value in list(vars(module).values()):
                if isinstance(value, (io.TextIOWrapper, io.BufferedWriter)) and not value.closed:
                    value.flush()
            _take_modules()
            sys.modules.update(earlier)


@contextlib.contextmanager
def until_exit() -> Iterator[None]:
    """`sys.exit` ends the code inside, and the test goes on."""
    try:
        yield
    except SystemExit as leaving:
        status = leaving.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
        _report("exited", status if isinstance(status, int) else 1)


@contextlib.contextmanager
def other_threads() -> Iterator[None]:
    """Waits for the threads that the code inside starts, and raises the exception that ended one."""
    earlier, hook = set(threading.enumerate()), threading.excepthook
    crashes: list[BaseException | None] = []
    threading.excepthook = lambda crash: crashes.append(crash.exc_value)
    try:
        yield
        deadline = None
        while started := [thread for thread in threading.enumerate() if thread not in earlier and not thread.daemon]:
            deadline = deadline or time.perf_counter() + SECONDS_FOR_OTHER_THREADS
            started[0].join(max(0, deadline - time.perf_counter()))
            if started[0].is_alive():
                _report("threadsUnfinished")
                break
    finally:
        threading.excepthook = hook
    for crash in crashes:
        if isinstance(crash, Exception):
            _report("threadCrashed", crash)
            raise crash


def type_in(monkeypatch: pytest.MonkeyPatch, *lines: object) -> None:
    """These lines are typed, each followed by Enter, when your code asks for input."""
    keyboard = _Keyboard([line for text in lines for line in str(text).split("\n")])
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(builtins, "input", keyboard.input)
    monkeypatch.setattr(getpass, "getpass", lambda prompt="Password: ", stream=None: keyboard.input(prompt))
    _report("typing", len(keyboard.lines))


class _Keyboard(io.TextIOBase):
    def __init__(self, lines: list[str]) -> None:
        self.lines = collections.deque(lines)
        self.rest = ""
        self.reads_after_the_end = 0

    def input(self, prompt: object = "", /) -> str:
        __tracebackhide__ = True
        line, self.rest = self.rest or self.next_line(str(prompt)), ""
        if not line:
            raise EOFError("EOF when reading a line")
        return line[:-1]

    def next_line(self, prompt: str = "") -> str:
        screen = Screen.watching
        start = screen.catch_up() if screen else 0
        sys.stdout.write(prompt)
        if screen:
            screen.prompts.append((start, screen.catch_up()))
        if self.lines:
            _report("typed", self.lines[0])
            return self.lines.popleft() + "\n"
        _report("ranOut")
        self.reads_after_the_end += 1
        if self.reads_after_the_end > MOST_READS_AFTER_THE_END:
            _give_up()
        return ""

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        line = self.rest or self.next_line()
        end = len(line) if size is None or size < 0 else size
        self.rest = line[end:]
        return line[:end]

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, "")) if size is None or size < 0 else self.readline(size)

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """`exit()` closes the keyboard, which the test may still need."""


def _give_up() -> NoReturn:
    """A bare `except:` catches any failure, so this raises it once more on the next line of your code."""

    def fail(*_: object) -> NoReturn:
        pytest.fail("It kept asking for input after the last typed line")

    def trace(frame: types.FrameType, event: str, _: object) -> Any:
        is_in_handler = event == "line" and sys.exc_info()[1] is not None
        return fail() if is_in_handler and frame.f_lineno != lines[frame] else trace

    frame: types.FrameType | None = sys._getframe(1)
    lines = {}
    while frame is not None:
        if _is_yours(frame.f_code.co_filename):
            frame.f_trace, lines[frame] = trace, frame.f_lineno
        frame = frame.f_back
    if sys.gettrace() is None:
        sys.settrace(_trace_nothing)
    fail()


def _trace_nothing(*_: object) -> None:
    return None


# ---- Checking what was printed ----


class Screen:
    """What is printed inside `with Screen(capsys) as screen:`. `PrintedText` says what counts as a match."""

    watching: Screen | None = None

    def __init__(self, capsys: pytest.CaptureFixture[str]) -> None:
        self.capsys = capsys
        self.text = ""
        self.prompts: list[tuple[int, int]] = []
        self.ending = contextlib.ExitStack()

    def __enter__(self) -> Screen:
        self.capsys.readouterr()
        _report("watching")
        Screen.watching = self
        self.ending.enter_context(other_threads())
        self.ending.enter_context(until_exit())
        return self

    def __exit__(self, *error: Any) -> bool:
        try:
            return bool(self.ending.__exit__(*error))
        finally:
            Screen.watching = None
            self.catch_up()

    def catch_up(self) -> int:
        self.text += "".join(self.capsys.readouterr())
        return len(self.text)

    @functools.cached_property
    def printed(self) -> PrintedText:
        return PrintedText(self.text, [end for _, end in self.prompts], self.prompts)

    def assert_printed(self, value: object, how: str = "words", beside: object = None) -> None:
        """`how` is "words", "about", "as written", "line", "exactly" or "somewhere". `beside` is the value's label."""
        __tracebackhide__ = True
        text, match = self._search(value, how, beside)
        if match is None and how == "exactly":
            self._differs(text, self.printed.without_prompts())
        if match is None and how in ("as written", "line"):
            loose = self.printed.find(text)
            if loose is not None and loose.kind is Kind.FOUND:
                self._differs(text, self.printed.lines_around(loose))
        self._require(match, f'{"about " * (how == "about")}"{text}"', beside)

    def assert_not_printed(self, value: object, how: str = "words", beside: object = None) -> None:
        __tracebackhide__ = True
        text, match = self._search(value, how, beside)
        if self._is_shown(match):
            self._fail(f'Did not expect it to print "{text}"')

    def assert_printed_nothing(self) -> None:
        """Apart from prompts for input."""
        __tracebackhide__ = True
        if self._is_shown(self.printed.find_anything()):
            self._fail("Expected it to print nothing")

    def assert_printed_something(self) -> None:
        __tracebackhide__ = True
        self._require(self.printed.find_anything(), "something")

    def number(self, beside: object = None) -> float:
        """The number that belongs to the label, or else the last one that is not in a prompt or a menu."""
        __tracebackhide__ = True
        match = self.printed.find_last_number() if beside is None else self.printed.find_number_beside(str(beside))
        self._require(match, "a number", beside)
        assert match is not None and match.number is not None
        return int(match.number) if match.number == match.number.to_integral_value() else float(match.number)

    def _search(self, value: object, how: str, beside: object) -> tuple[str, Match | None]:
        printed, text = self.printed, str(value)
        if isinstance(value, float) and math.isfinite(value) and how in ("words", "about"):
            text = f"{value:.2f}" if how == "about" else printed.spelling(value)
        _report("wanted", text)
        if beside is not None:
            return text, printed.find_beside(str(beside), text)
        if how == "exactly" or how == "somewhere" and text in self.text:
            is_found = how == "somewhere" or printed.is_exactly(text)
            return text, Match(Kind.FOUND, 0, 0, "") if is_found else None
        finders = {"about": printed.find_about, "as written": printed.find_as_written, "line": printed.find_line}
        return text, finders.get(how, printed.find)(text)

    def _require(self, match: Match | None, wanted: str, beside: object = None) -> None:
        __tracebackhide__ = True
        if match is None and beside is not None:
            place = self.printed.find_number_beside(str(beside)) or self.printed.find_label(str(beside))
            if place is not None:
                _report("nearest", place.line)
        if not self._is_shown(match):
            notes = {Kind.IN_PROMPT: "a prompt or a menu", Kind.IN_STACK_TRACE: "a stack trace"}
            note = f" ({notes[match.kind]} does not count)" if match and match.kind in notes else ""
            label = "" if beside is None else f' beside "{beside}"'
            self._fail(f"Expected it to print {wanted}{label}".replace("\n", "\\n") + note)

    def _is_shown(self, match: Match | None) -> bool:
        if match is not None and match.kind is Kind.NEGATED:
            _report("negated", match.line)
        if match is not None and match.kind is Kind.FOUND and match.end > match.start:
            _report("matched", match.start, match.end)
        return match is not None and match.kind is Kind.FOUND

    def _differs(self, expected: str, actual: str) -> NoReturn:
        __tracebackhide__ = True
        _report("nearest", actual)
        _report("results", self.printed.results())
        expected, actual = _shortened(_without_last_break(expected)), _shortened(actual)
        raise AssertionError(f"The output differs: expected {expected!r}, but it was {actual!r}")

    def _fail(self, expectation: str) -> NoReturn:
        __tracebackhide__ = True
        _report("results", self.printed.results())
        text = _shortened(self.text.strip())
        raise AssertionError(f"{expectation}, but it printed" + (f":\n{text}" if text else " nothing"))


def _shortened(text: str) -> str:
    return text if len(text) <= 600 else f"{text[:300]} ... {text[-300:]}"


def _without_last_break(text: str) -> str:
    return re.sub(_BREAK, "\n", text).removesuffix("\n")


_BREAK = r"\r\n|\r(?!\n)|\n"
_LETTER = r"[^\W\d_]"
_THOUSANDS = r"(?<!\d,)[1-9]\d{0,2}(?:,\d{3}){1,9}(?!,?\d)"
_OTHER_THOUSANDS = (
    r"(?<!\d[.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2,9}(?:,\d+)?|\.\d{3},\d+"
    r"|(?:['\u2019\u00a0\u202f]\d{3}){1,9}(?:[.,]\d+)?)(?![.,]?\d)"
)
# Not where the comma is one of several, or where brackets make a pair of the two parts.
_DECIMAL_COMMA = (
    r"(?<!\S,)(?<!\S,-)(?<!\d\.)(?:(?<![\[({])(?<![\[({]-)\d+,\d+(?!\d)|\d+,\d+(?![\d\])}]))(?!\.\d|,\S|,$)"
)
_NUMBER = (
    r"(?:(?<![^\W_])(?<![)-])[-\u2212][$\u00a2-\u00a5\u20a0-\u20bf]?)?"
    rf"(?:{_OTHER_THOUSANDS}|{_THOUSANDS}(?:\.\d+)?|{_DECIMAL_COMMA}|\d+(?:\.\d+)?|(?<![^\W_])(?<!\.)\.\d+)"
    r"(?:[eE][-+]?\d{1,3}(?!\d))?"
)
_GRADE = r"[A-Fa-f](?:\+\+?|[-#])(?![-+#>]|[^\W_])"
_TOKEN = rf"({_NUMBER})|{_GRADE}|{_LETTER}(?:[^\W_]|[\u0300-\u036f])*(?:['\u2019][tT]\b)?"
_TRACEBACK = r"(Traceback \(most recent call last\):\n(?:[ \t].*\n)+).*"
_ASKS = (
    r"(?i)[?:>]\s*(?:[(\[][^()]{0,40}[)\]]\s*)?$|^\W*(?:enter|type|choose|please|select"
    r"|pick|press|(?:input|guess|give) (?:an?|the|your|me)|how (?:many|much)|what is) "
)
_MENU_ITEM = rf"(?i)\W{{0,8}}(?:(\d\d?|[a-z])\s*(?:[.):\]]|->?|=>?)\s*{_LETTER}|(?:press|enter|type) \w+ (?:to|for) )"
_MENU_ON_ONE_LINE = rf"\b1[.)] ?{_LETTER}.*\b2[.)] ?{_LETTER}"
_SENTENCE_BREAK = r"[.!?]\W*\s"
_HELPING_VERBS = {"is", "are", "was", "can", "will", "do", "does", "did", "has", "have"}
_NOT = {"not", "never", "cannot", "neither", "nor", "unable"} | {
    verb + "nt" for verb in {*_HELPING_VERBS, "were", "ca", "wo", "had", "could", "would", "should", "must", "ai"}
}
_NO = {"no", "non", "without"}
_NEW_CLAUSE = {"but", "and", "so", "because", "then"}
_FILLERS = {"the", "a", "an", "your", "my", "our", "its", "of", "s"}
_LINKING_WORDS = {"is", "are", "was", "were", "be", "equals"}
_SMALL_WORDS = _FILLERS - {"a"} | _LINKING_WORDS


class Kind(enum.IntEnum):
    """From best to worst."""

    FOUND = 0
    NEGATED = 1
    IN_PROMPT = 2
    IN_STACK_TRACE = 3


@dataclasses.dataclass
class Match:
    kind: Kind
    start: int
    end: int
    line: str
    number: Decimal | None = None


@dataclasses.dataclass(eq=False)
class Line:
    start: int
    end: int
    text: str
    asks_for_input: bool = False

    def match(self, start: int, end: int) -> Match:
        return Match(Kind.IN_PROMPT if self.asks_for_input else Kind.FOUND, start, end, self.text.strip())


@dataclasses.dataclass
class _Token:
    """A word or a number."""

    line: Line
    start: int
    end: int
    gap_before: str
    text: str
    number: Decimal | None

    @property
    def rest_of_line(self) -> str:
        return self.line.text[self.end - self.line.start :]

    def is_same(self, got: _Token, checks_operator: bool = False) -> bool:
        # A leading zero is written on purpose: 10:05 is not 10:5.
        if self.number is None or got.number is None or re.match(r"0\d", self.text):
            return self.text == got.text
        operators = {self.gap_before.strip(), got.gap_before.strip()}
        differ = (
            checks_operator and len(operators) == 2 and all(re.fullmatch(r"[-+*/<>=]{1,2}", it) for it in operators)
        )
        return self.number == got.number and not differ

    def is_like(self, got: _Token) -> bool:
        """One coin and two coins have the same label."""
        one, many = sorted((self.text, got.text), key=len)
        return self.is_same(got) or len(one) > 2 and many in (one + "s", one + "es", re.sub("y$", "ies", one))

    def is_pair(self, others: list[_Token], at: int) -> bool:
        """Whether this is "3,4" where the other side has a 3 and a 4."""
        if "," not in self.text or at + 1 >= len(others) or _is_grouped_by_commas(self.text):
            return False
        first, second = others[at : at + 2]
        is_next = first.line is second.line and not second.gap_before.removeprefix(",").strip(" ")
        return is_next and self.text == f"{first.text},{second.text}"


def _is_grouped_by_commas(number: str) -> bool:
    return bool(re.match(rf"[^\d.]*{_THOUSANDS}", number))


def _value_of(number: str) -> Decimal:
    plain = re.sub(r"[^-+\d.,eE]", "", number.replace("\u2212", "-"))
    if "," in plain and _is_grouped_by_commas(number):
        return Decimal(plain.replace(",", ""))
    return Decimal(plain.replace(".", "").replace(",", ".") if "," in plain or plain.count(".") > 1 else plain)


def _lines_of(text: str, start: int, end: int) -> list[Line]:
    return [Line(*it.span(), it[0]) for it in re.compile(r"[^\r\n]+").finditer(text, start, end) if it[0].strip()]


def _tokens_in(lines: list[Line]) -> list[_Token]:
    tokens, pattern = [], re.compile(_TOKEN)
    for line in lines:
        end = 0
        for it in pattern.finditer(line.text):
            text, gap = it[0].lower().replace("'", "").replace("\u2019", ""), line.text[end : it.start()]
            end = it.end()
            tokens.append(
                _Token(line, line.start + it.start(), line.start + end, gap, text, _value_of(it[1]) if it[1] else None)
            )
    return tokens


def _tokens_of(text: str) -> list[_Token]:
    return _tokens_in(_lines_of(text, 0, len(text)))


def _best(matches: Iterable[Match]) -> Match | None:
    best = None
    for match in matches:
        if match.kind is Kind.FOUND:
            return match
        best = match if best is None or match.kind < best.kind else best
    return best


def _mark_prompt(before_read: list[Line], last_break: int) -> None:
    has_prompt = False
    for line in reversed(before_read):
        has_words, asks = bool(re.search(_LETTER, line.text)), bool(re.search(_ASKS, line.text))
        if line.start <= last_break:
            line.asks_for_input = asks and not has_prompt
            return
        # Bare numbers with no line break after them are results that the next read came upon.
        line.asks_for_input = has_words or asks
        has_prompt |= has_words


def _menu(before_read: list[Line]) -> list[str]:
    """A menu is the last numbered list before a read. An earlier list is a result."""
    whole: list[str] = []
    items: list[str] = []
    reached_first = False
    for line in reversed(before_read):
        item = re.match(_MENU_ITEM, line.text)
        if re.search(_MENU_ON_ONE_LINE, line.text):
            whole.append(line.text)
        elif item and (not reached_first or item[1] == "0"):
            items.append(line.text)
            reached_first |= item[1] == "1"
        elif len(items) > 1:
            break
        else:
            items, reached_first = [], False
    return whole + (items if len(items) > 1 else [])


class PrintedText:
    """Decides whether a program printed something, the way a person reading the screen would.

    - Words match whole. Case, spacing and the punctuation between words do not matter.
    - Numbers match whole and by value: 300 is $300.00, and 35 is not in 350.
    - 12,50 is one number. 1,250 has thousands, and 1,2,3 and (1,2) are lists.
    - A number or a passing word in a prompt or a menu is not a result. Nor is a traceback.
    - "prime" is not found in "not prime".

    `reads` holds how much had been printed at each wait for input, and `prompts` the spans that `input` printed.
    """

    def __init__(self, text: str, reads: Sequence[int] = (), prompts: Iterable[tuple[int, int]] = ()) -> None:
        self.text, self.reads = text, set(reads)
        self.lines: list[Line] = []
        menu, start, starts = set(), 0, {end: start for start, end in prompts if start < end}
        for read in reads:
            before_read = _lines_of(text, start, read)
            _mark_prompt(before_read, text.rfind("\n", 0, read))
            menu.update(_menu(before_read))
            for line in before_read:
                line.asks_for_input |= line.end > starts.get(read, read)
            self.lines += before_read
            start = read
        self.lines += _lines_of(text, start, len(text))
        for line in self.lines:
            line.asks_for_input |= line.text in menu
        self.tracebacks = list(re.finditer(_TRACEBACK, text))

    @functools.cached_property
    def tokens(self) -> list[_Token]:
        return _tokens_in(self.lines)

    def find(self, expected: str) -> Match | None:
        """The best place where the text appears."""
        wanted = _tokens_of(expected)
        return self.find_among(wanted, 0, len(self.tokens)) if wanted else self._find_punctuation(expected.strip())

    def find_as_written(self, expected: str) -> Match | None:
        """The same, but capitals, spacing and punctuation count."""
        starts = [token.start for token in self.tokens]

        def cuts(at: int) -> bool:
            after = bisect.bisect_left(starts, at)
            is_in_run = 0 < at < len(self.text) and self.text[at - 1] == self.text[at] and not self.text[at].isspace()
            return is_in_run or after > 0 and self.tokens[after - 1].end > at

        def judged(start: int, end: int) -> Match:
            first, last = bisect.bisect_left(starts, start), bisect.bisect_left(starts, end) - 1
            match = self._line_at(start).match(start, end)
            return dataclasses.replace(match, kind=self.judge(first, last).kind) if first <= last else match

        return _best(judged(start, end) for start, end in self._places(expected) if not cuts(start) and not cuts(end))

    def find_line(self, expected: str) -> Match | None:
        """The best place where whole lines are exactly the text."""
        text = self.text
        return _best(
            Match(Kind.IN_STACK_TRACE if self._is_traced(end - 1, 1) else Kind.FOUND, start, end, text[start:end])
            for start, end in self._places(_without_last_break(expected))
            if start == 0 or start in self.reads or text[start - 1] in "\r\n" and text[start - 1 : start + 1] != "\r\n"
            if end == len(text) or text[end] in "\r\n" or end > start and end in self.reads
        )

    def is_exactly(self, expected: str) -> bool:
        """Whether this is all the output, with or without the prompts."""
        return _without_last_break(expected) in (self.without_prompts(), _without_last_break(self.text))

    def without_prompts(self) -> str:
        kept, start = "", 0
        for line in self.lines:
            if line.asks_for_input:
                kept += self.text[start : line.start]
                own_break = re.compile(_BREAK).match(self.text, line.end)
                start = own_break.end() if own_break and line.end not in self.reads else line.end
        return _without_last_break(kept + self.text[start:])

    def results(self) -> list[str]:
        """The lines that are not blank, a prompt, a menu or a traceback."""
        return [line.text for line in self.lines if not line.asks_for_input and not self._is_traced(line.end - 1)]

    def lines_around(self, match: Match) -> str:
        start = max([self.text.rfind("\n", 0, match.start) + 1, *(at for at in self.reads if at <= match.start)])
        return _without_last_break(self.text[start : (self.text + "\n").find("\n", match.end) + 1])

    def find_beside(self, label: str, value: str) -> Match | None:
        """The value, if it is the one that belongs to the label where that was last printed."""
        wanted = _tokens_of(value)
        if len(wanted) == 1 and wanted[0].number is not None:
            match = self.find_number_beside(label)
            return match if match and match.number == wanted[0].number else None
        for place in self._labels(label):
            match = place.find(wanted) if wanted else place.find_punctuation(value.strip())
            if match or place.start < place.end or place.start_of_clause() < place.first:
                return match
        return None

    def find_number_beside(self, label: str) -> Match | None:
        return next((self.judge(at, at) for place in self._labels(label) if (at := place.number()) >= 0), None)

    def find_label(self, label: str) -> Match | None:
        return next((self.judge(place.first, place.last) for place in self._labels(label)), None)

    def find_about(self, expected: str) -> Match | None:
        """The best place with a number that rounds to the expected one."""
        if not re.fullmatch(_NUMBER, expected.strip()):
            return self.find(expected)
        wanted = _value_of(expected)
        half = Decimal(5).scaleb(int(wanted.as_tuple().exponent) - 1)
        found = enumerate(token.number for token in self.tokens)
        return _best(self.judge(at, at) for at, number in found if number is not None and abs(number - wanted) <= half)

    def spelling(self, value: float) -> str:
        """The last printed number that agrees with this one to nine digits, or else this one."""
        reach = min(0.001, 1e-9 * max(1, abs(value)))
        found = (token.number for token in reversed(self.tokens) if token.number is not None)
        return f"{next((near for near in found if abs(float(near) - value) <= reach), Decimal(f'{value:.15g}')):f}"

    def find_last_number(self) -> Match | None:
        places = (at for at in reversed(range(len(self.tokens))) if self.is_number(at) and self.is_result(at))
        return next((dataclasses.replace(self.judge(at, at), kind=Kind.FOUND) for at in places), None)

    def find_anything(self) -> Match | None:
        """The first line that is not blank, a prompt or a menu."""
        return _best(line.match(line.start, line.end) for line in self.lines)

    def find_among(self, wanted: list[_Token], start: int, end: int) -> Match | None:
        spans = ((first, self._end_of_match(first, wanted)) for first in range(start, end))
        return _best(self.judge(first, last) for first, last in spans if last >= 0)

    def _end_of_match(self, first: int, wanted: list[_Token]) -> int:
        at, index = first, 0
        while index < len(wanted):
            if at >= len(self.tokens):
                return -1
            if wanted[index].is_pair(self.tokens, at):
                at += 1
            elif self.tokens[at].is_pair(wanted, index):
                index += 1
            elif not wanted[index].is_same(self.tokens[at], index > 0):
                return -1
            at, index = at + 1, index + 1
        return at - 1 if len(wanted) > 1 or not self._is_article(first) else -1

    def _is_article(self, at: int) -> bool:
        """The "a" of "You got a B" is not the grade A."""
        is_inside = self.text.startswith("a ", self.tokens[at].start) and self.in_clause(at) and self.in_clause(at + 1)
        return is_inside and len(self.word(at - 1)) > 1 and not self.is_number(at - 1)

    def _places(self, text: str) -> Iterator[tuple[int, int]]:
        pattern = f"(?:{_BREAK})".join(map(re.escape, re.split(_BREAK, text)))
        return (it.span(1) for it in re.finditer(f"(?=({pattern}))", self.text) if it.start() < len(self.text))

    def _line_at(self, at: int) -> Line:
        return next((line for line in self.lines if at < line.end), Line(0, 0, ""))

    def _is_traced(self, at: int, part: int = 0) -> bool:
        """Part 1 of a traceback is its frames."""
        return any(it.start(part) <= at < it.end(part) for it in self.tracebacks)

    def _find_punctuation(self, expected: str) -> Match | None:
        """Text such as "***" has to match a whole run, not a part of "*****"."""
        runs = expected.split()
        if not runs:
            return None
        symbol = f"[{''.join(map(re.escape, sorted(set(''.join(runs)))))}]"
        before, after = (f"(?<!{symbol} )", " ?") if len(runs) > 1 else ("", "")
        pattern = f"(?<!{symbol}){before}" + r"\s+".join(map(re.escape, runs)) + f"(?!{after}{symbol})"

        def judged(start: int, end: int) -> Match:
            match = self._line_at(start).match(start, end)
            kind = (
                Kind.IN_STACK_TRACE if self._is_traced(start) else Kind.FOUND if match.line == expected else match.kind
            )
            return dataclasses.replace(match, kind=kind)

        return _best(judged(*it.span()) for it in re.finditer(pattern, self.text))

    def judge(self, first: int, last: int) -> Match:
        tokens = self.tokens[first : last + 1]
        only_numbers = all(token.number is not None for token in tokens)
        in_prompt = [token.line.asks_for_input for token in tokens]
        says_not = any(token.text in _NOT or token.text in _NO for token in tokens)
        names_exception = any(re.fullmatch(".*exception|.+error", token.text) for token in tokens)
        kind = Kind.FOUND
        if any(self._is_traced(token.start, int(names_exception)) for token in tokens):
            kind = Kind.IN_STACK_TRACE
        elif any(in_prompt) if only_numbers else all(in_prompt) and not self._is_much_of_its_sentence(first, last):
            kind = Kind.IN_PROMPT
        elif self._follows_not(first, 1) if only_numbers else not says_not and self._is_negated(first, last):
            kind = Kind.NEGATED
        return Match(kind, tokens[0].start, tokens[-1].end, tokens[0].line.text.strip(), tokens[0].number)

    def _is_much_of_its_sentence(self, first: int, last: int) -> bool:
        start, end, matched = first, last + 1, last + 1 - first
        while self._in_sentence(start):
            start -= 1
        while self._in_sentence(end):
            end += 1
        # The "Invalid input." of "Invalid input. Try again:" is news, though it shares the line.
        is_news = self.in_line(end) and "?" not in self.tokens[end].gap_before
        return matched >= 3 or 2 * matched > end - start or start == first and (matched >= 2 or is_news)

    def _labels(self, label: str) -> list[_Label]:
        """Each place where its words stand in a sentence of a result, in order. The last comes first."""
        words = [word for word in _tokens_of(label) if word.text not in _SMALL_WORDS] or _tokens_of(label)
        together: list[_Label] = []
        apart: list[_Label] = []
        for first in reversed(range(len(self.tokens) if words else 0)):
            if not words[0].is_like(self.tokens[first]) or not self.is_result(first):
                continue
            last, matched, has_gap = first, 1, False
            while matched < len(words) and self._in_sentence(last + 1):
                last += 1
                if words[matched].is_like(self.tokens[last]):
                    matched += 1
                else:
                    has_gap |= self.word(last) not in _SMALL_WORDS
            # "Not passed: 3" says nothing of how many passed.
            if matched == len(words) and (words[0].text in _NOT or not self._follows_not(first, 1)):
                (apart if has_gap else together).append(_Label(self, first, last))
        return together or apart

    def _is_negated(self, first: int, last: int) -> bool:
        return (
            self._follows_not(first, 4)
            or (self.in_clause(first) and self.word(first - 1) in _NO)
            or (self.in_clause(first - 1) and (self.word(first - 2), self.word(first - 1)) == ("no", "longer"))
            or (self.in_clause(last + 1) and self.word(last) in _HELPING_VERBS and self.word(last + 1) in _NOT)
            or bool(re.match(r"(?i) *[:?=]+ *(?:false|no)[.! ]*$", self.tokens[last].rest_of_line))
        )

    def _follows_not(self, first: int, reach: int) -> bool:
        for at in range(first, first - reach, -1):
            if not self.in_clause(at) or self.word(at - 1) in _NEW_CLAUSE:
                break
            if self.word(at - 1) in _NOT:
                return True
        return False

    def word(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def is_number(self, at: int) -> bool:
        return 0 <= at < len(self.tokens) and self.tokens[at].number is not None

    def is_result(self, at: int) -> bool:
        return not self.tokens[at].line.asks_for_input and not self._is_traced(self.tokens[at].start)

    def in_line(self, at: int) -> bool:
        """Whether this token goes on from the one before it. So too for a clause and a sentence."""
        return 0 < at < len(self.tokens) and self.tokens[at].line is self.tokens[at - 1].line

    def in_clause(self, at: int) -> bool:
        return self.in_line(at) and bool(re.fullmatch("[ \t\"'*]*|-", self.tokens[at].gap_before))

    def _in_sentence(self, at: int) -> bool:
        if not self.in_line(at):
            return False
        token = self.tokens[at]
        follows_menu_key = not self.in_line(at - 1) and re.match(_MENU_ITEM, token.line.text)
        asks_again = "," in token.gap_before and token.text in ("try", "please", "enter", "guess", "choose")
        return not follows_menu_key and not asks_again and not re.search(_SENTENCE_BREAK, token.gap_before)


class _Label:
    """One place where a label was printed. Its value would be from `start` up to `end`."""

    def __init__(self, printed: PrintedText, first: int, last: int) -> None:
        self.printed, self.first, self.last = printed, first, last
        is_number, word = printed.is_number, printed.word
        has_own_value = is_number(last + 1) and not is_number(last + 2) and word(last + 2) not in ("x", "of")
        link = last + 1
        # In "Sum of 3, 4 and 5 is 12", the value comes after "is". In "min 3 max: 9", it does not.
        while self._stays(link) and not self._is_link(link) and not (link == last + 2 and has_own_value):
            link += 1
        self.is_linked = printed.in_line(link) and self._is_link(link) or link == last + 1 and self._is_below(link)
        self.start = link if self.is_linked else last + 1
        end = self.start + self.is_linked
        while self._stays(end) and (not self._has_sign(end) or is_number(end - 1) or word(end - 1) in _LINKING_WORDS):
            end += 1
        self.end = end

    def number(self) -> int:
        """The position of its number, or -1."""
        is_number = self.printed.is_number
        after = next((self._result_of_sum(at) for at in range(self.start, self.end) if is_number(at)), -1)
        before = self._number_before()
        is_counted = before >= 0 and (before == self.first - 1 or self._is_beside_link())
        # "6 coins 3 notes" ends with a label, and "width 3 height 4" with a number.
        follows_at_once = after == self.last + 1 and is_number(self.end - 1)
        return after if after >= 0 and (self.is_linked or not is_counted or follows_at_once) else before

    def find(self, wanted: list[_Token]) -> Match | None:
        after, before = self.printed.find_among(wanted, self.start, self.end), self.start_of_clause()
        stands_before = self.start == self.end or self.first > before and self._is_beside_link()
        return after if after or not stands_before else self.printed.find_among(wanted, before, self.first)

    def find_punctuation(self, value: str) -> Match | None:
        word = self.printed.tokens[self.last]
        is_all = re.sub(r"^\s*(?:[:=]|is )?", "", word.rest_of_line).strip() == value
        return word.line.match(word.end, word.line.end) if is_all else None

    def start_of_clause(self) -> int:
        at = self.first
        while self.printed.in_clause(at) and self.printed.word(at - 1) not in _NEW_CLAUSE:
            at -= 1
        return at

    def _number_before(self) -> int:
        """As in "6 coins", "6 gold coins" and "6 is the most"."""
        printed, at, words = self.printed, self.first, 0
        while printed.in_clause(at) and words < 2:
            at -= 1
            if printed.is_number(at):
                # In "Score: 5 lives", it has a label already.
                is_taken = self._has_sign(at) and printed.is_number(self.last + 1) and printed.in_line(self.last + 1)
                return -1 if is_taken else at
            words += 2 if printed.word(at) in _NEW_CLAUSE else printed.word(at) not in _SMALL_WORDS
        return -1

    def _result_of_sum(self, number: int) -> int:
        """The 7 of "3 + 4 = 7"."""
        printed = self.printed
        for at in itertools.takewhile(printed.in_line, itertools.count(number + 1)):
            gap = printed.tokens[at].gap_before
            if printed.is_number(at) and "=" in gap:
                return at
            if not re.fullmatch(r"[-+*/^%!()\s\u00d7\u00f7]+", gap):
                break
            if not printed.is_number(at) and printed.word(at) != "x":
                break
        return number

    def _is_beside_link(self) -> bool:
        at = self.first
        while self.printed.in_clause(at) and self.printed.word(at - 1) in _FILLERS:
            at -= 1
        return self.printed.in_clause(at) and self.printed.word(at - 1) in _LINKING_WORDS

    def _stays(self, at: int) -> bool:
        """In the clause. A comma or an "and" before a number only continues a list."""
        if not self.printed.in_line(at):
            return False
        is_number, word, gap = self.printed.is_number, self.printed.word(at), self.printed.tokens[at].gap_before
        is_in_list = is_number(at - 1) and (is_number(at) or is_number(at + 1) and word == "and")
        breaks = re.search("[,;|]", gap) or word in _NEW_CLAUSE and is_number(at - 1)
        return (is_in_list or not breaks) and (self._is_link(at) or not re.search(_SENTENCE_BREAK, gap))

    def _is_below(self, at: int) -> bool:
        """A label that ends its line with a colon has its value on the next."""
        printed, tokens = self.printed, self.printed.tokens
        is_next = at < len(tokens) and not printed.in_line(at) and printed.is_result(at)
        return is_next and tokens[self.last].line.text.strip().endswith(":") and ": " not in tokens[at].line.text

    def _is_link(self, at: int) -> bool:
        return self._has_sign(at) or self.printed.word(at) in _LINKING_WORDS

    def _has_sign(self, at: int) -> bool:
        """The colon of 10:30 links nothing."""
        gap = self.printed.tokens[at].gap_before
        return bool(re.search("[:=]|->", gap)) and not (gap == ":" and self.printed.is_number(at - 1))
