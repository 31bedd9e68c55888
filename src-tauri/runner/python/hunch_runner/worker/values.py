"""Python objects as the Values of a Case."""

import math
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import Any

from hunch_runner.common.frames import Json

MOST_ITEMS = 200
MOST_CHARACTERS = 2000
_DEEPEST = 20


@dataclass
class _Unshown:
    """An object that only its own `repr` can describe."""

    value: object


class _TooLarge(Exception):
    pass


class Observed:
    """A value as it is now. Taking it runs none of the student's code, so it cannot change a verdict."""

    def __init__(self, value: object) -> None:
        self._room = MOST_ITEMS
        try:
            self._taken = self._take(value, 0)
        except _TooLarge:
            self._taken = _Unshown(_start_of(value))

    def describe(self) -> Json:
        """This may call the student's `__repr__`."""
        described: Json = _shown(self._taken)
        return described

    def _take(self, value: Any, depth: int) -> Json | _Unshown:
        kind = type(value)
        if value is None:
            return {"kind": "null"}
        if kind is bool:
            return {"kind": "bool", "value": value}
        if issubclass(kind, Enum) and isinstance(value._name_, str):
            return {"kind": "constant", "name": value._name_}
        if kind is int and value.bit_length() <= 3 * MOST_CHARACTERS:
            return {"kind": "number", "text": repr(value)}
        if issubclass(kind, float):
            text = float.__repr__(value)
            spelt = text if math.isfinite(value) else text.replace("inf", "Infinity").replace("nan", "NaN")
            return {"kind": "number", "text": spelt}
        if kind is str and len(value) <= MOST_CHARACTERS:
            return {"kind": "text", "text": value}
        if issubclass(kind, dict):
            self._spend(dict.__len__(value), depth)
            pairs = list(dict.items(value))
            return {"kind": "entries", "entries": [[self._take(part, depth + 1) for part in pair] for pair in pairs]}
        if kind is list or kind is tuple or kind is set:
            self._spend(len(value), depth)
            items = _in_order(value) if kind is set else list(value)
            return {"kind": "collection", "class": kind.__name__, "items": [self._take(it, depth + 1) for it in items]}
        return _Unshown(value)

    def _spend(self, items: int, depth: int) -> None:
        self._room -= items
        if self._room < 0 or depth > _DEEPEST:
            raise _TooLarge


def value_of(value: object) -> Json:
    return Observed(value).describe()


def _start_of(value: Any) -> object:
    """More than can be shown, but not millions."""
    kind = type(value)
    if kind in (list, tuple, set):
        return kind(islice(value, MOST_CHARACTERS))
    return dict(islice(value.items(), MOST_CHARACTERS)) if kind is dict else value


def _in_order(items: set[Any]) -> list[Any]:
    kinds = {type(item) for item in items}
    return sorted(items) if kinds <= {int, float} or kinds == {str} else list(items)


def _shown(taken: Any) -> Any:
    if isinstance(taken, _Unshown):
        return {"kind": "other", "text": _text_of(taken.value)}
    if isinstance(taken, dict):
        return {key: _shown(part) for key, part in taken.items()}
    return [_shown(part) for part in taken] if isinstance(taken, list) else taken


def _text_of(value: object) -> str:
    kind: Any = type(value)
    if kind is int and isinstance(value, int):
        return f"a number of about {int(value.bit_length() * math.log10(2)) + 1:,} digits"
    # The default holds an address, which differs in every run.
    anonymous = f"<{kind.__name__} object>"
    try:
        if kind.__repr__ is not object.__repr__:
            text = repr(value)
        else:
            text = anonymous if kind.__str__ is object.__str__ else str(value)
    except Exception:
        text = anonymous
    if text.startswith("<") and " at 0x" in text:
        text = text.rpartition(" at 0x")[0] + ">"
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"
