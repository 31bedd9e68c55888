"""Looking at values without running any of the student's code, not even a `__repr__`."""

import enum
import itertools
import sys
import types
from collections import deque
from typing import Any, NamedTuple

MOST_CHARACTERS = 100
MOST_CELLS = 50
WRITTEN_BY_PYTHON = ("datetime", "decimal", "fractions")
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, super)


class Form(NamedTuple):
    kind: str
    # What Python writes before its cells, after a key, and after its cells.
    marks: tuple[str, str, str] | None = None


FORMS: dict[type[Any], Form] = {
    list: Form("LIST"),
    deque: Form("LIST"),
    tuple: Form("ARRAY", ("(", "", ")")),
    set: Form("SET", ("{", "", "}")),
    frozenset: Form("SET", ("{", "", "}")),
    dict: Form("MAP", ("{", ": ", "}")),
}
OPAQUE = Form("OPAQUE")


def shortened(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"


def plain(raw: Any) -> str | None:
    """None for an object that is drawn, with arrows to it."""
    cls = type(raw)
    if cls is int:
        return repr(raw) if raw.bit_length() <= 300 else "a very long number"
    if cls is str:
        text = repr(shortened(raw))
        return text if '"' in text else f'"{text[1:-1]}"'
    if raw is None or cls is float or cls is bool:
        return repr(raw)
    if cls in FORMS:
        return None
    if issubclass(cls, enum.Enum):
        return f"{cls.__name__}.{vars(raw).get('_name_')}"
    if issubclass(cls, BaseException):
        return described(raw)
    if (
        cls in (complex, range, bytes)
        or cls.__module__ in WRITTEN_BY_PYTHON
        and sys.modules.get(cls.__module__)
        and _is_pythons(cls)
    ):
        return shortened(repr(raw[:MOST_CHARACTERS] if cls is bytes else raw))
    if issubclass(cls, NOT_DATA):
        return "super()" if cls is super else str(getattr(raw, "__name__", cls.__name__))
    return None


def described(error: BaseException) -> str:
    name, given = type(error).__name__, error.args
    if len(given) != 1 or plain(given[0]) is None:
        return name
    is_message = type(given[0]) is str and not isinstance(error, KeyError)
    return f"{name}: {shortened(given[0]) if is_message else plain(given[0])}"


def _is_pythons(cls: type) -> bool:
    package = str(cls.__module__).partition(".")[0]
    return package in sys.stdlib_module_names or package.startswith(("hunch_", "_pytest"))


def _base(cls: type) -> type[Any] | None:
    return cls if cls in FORMS else next((base for base in FORMS if issubclass(cls, base)), None)


def form(raw: object) -> Form:
    cls = type(raw)
    if base := None if hasattr(cls, "_fields") else _base(cls):
        return FORMS[base]
    return OPAQUE if _is_pythons(cls) else Form("OBJECT", (f"{cls.__name__}(", "=", ")"))


def length(raw: Any) -> int | None:
    base = str if type(raw) is str else _base(type(raw))
    return None if base is None else int(base.__len__(raw))


def cells(raw: Any, kind: str) -> tuple[list[tuple[object, object]], int]:
    """The first few, each with its name, its key or None, and how many there are."""
    cls = type(raw)
    base = _base(cls)
    if kind == "OBJECT":
        named = list(zip(cls._fields, tuple.__iter__(raw), strict=False)) if base is tuple else _attributes(raw)
        return list(named[:MOST_CELLS]), len(named)
    if base is None:
        return [], 0
    if base is dict:
        return list(itertools.islice(dict.items(raw), MOST_CELLS)), dict.__len__(raw)
    return [(None, item) for item in itertools.islice(base.__iter__(raw), MOST_CELLS)], base.__len__(raw)


def _attributes(raw: object) -> list[tuple[str, object]]:
    cls, found = type(raw), dict[str, object]()
    for base in cls.__mro__[:-1]:
        for name, slot in vars(base).items():
            if name == "__dict__" or type(slot) is types.MemberDescriptorType:
                try:
                    found.update(slot.__get__(raw) if name == "__dict__" else {name: slot.__get__(raw)})
                except AttributeError:
                    continue
    mangled = tuple(f"_{base.__name__.lstrip('_')}__" for base in cls.__mro__)
    return [(name[name.index("__", 1) :] if name.startswith(mangled) else name, it) for name, it in found.items()]
