"""Between a script's values and the objects that code is given and gives."""

import math
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from hunch_runner.search.api import Member
from hunch_runner.search.scripts.script import Blank, Constant, Earlier, Group, Value

_MOST_ELEMENTS = 40
_MOST_CHARACTERS = 300
_CONTAINERS: dict[str, Callable[[Any], Any]] = {"list": list, "tuple": tuple, "set": set, "dict": dict, "pair": tuple}


class Maker:
    def __init__(self, find: Callable[[str], Any], results: Sequence[object] = ()) -> None:
        """`find` gives the module or class of a canonical name."""
        self._find = find
        self._results = results

    def make(self, value: Value) -> Any:
        if not isinstance(value, tuple):
            return value
        if isinstance(value, Earlier):
            return self._results[value.step]
        if isinstance(value, Constant):
            return getattr(self._find(value.owner), value.name)
        items = [self.make(item) for item in value.items]
        return (
            call(self._find(value.member.owner), value.member, items)
            if value.member
            else _CONTAINERS[value.kind](items)
        )


def call(function: Any, member: Member, args: Sequence[Any]) -> Any:
    """After an argument that is left out, the rest go by name."""
    positional: list[Any] = []
    named: dict[str, Any] = {}
    has_gap = False
    for param, arg in zip(member.params, args, strict=True):
        passing = param.get("passing", "plain")
        if arg is Blank.OMITTED:
            has_gap = True
        elif passing == "spread":
            positional += arg
        elif passing == "spreadNamed":
            named |= arg
        elif passing == "named" or has_gap:
            named[param["name"]] = arg
        else:
            positional.append(arg)
    return function(*positional, **named)


def attribute(owner: object, member: Member) -> Any:
    is_mangled = member.name.startswith("__") and not member.name.endswith("__")
    mangled = f"_{member.owner.rpartition('.')[2].lstrip('_')}{member.name}"
    return getattr(owner, mangled if is_mangled and hasattr(owner, mangled) else member.name)


def is_showable(text: str) -> bool:
    """An address differs from run to run."""
    return len(text) <= _MOST_CHARACTERS and " at 0x" not in text and "".join(text.split()).isprintable()


def snapshot(result: object) -> Value:
    """As a card could show it, or `OTHER`."""
    elements = 0

    def take(part: object) -> Value:
        nonlocal elements
        elements += 1
        if elements > _MOST_ELEMENTS:
            raise ValueError
        match part:
            case Enum():
                return Constant(type(part).__qualname__, part.name)
            case None | bool():
                return part
            case int() | float() if type(part) in (int, float) and abs(part) < 1e40 and math.isfinite(part):
                return part
            case str() if type(part) is str and is_showable(part):
                return part
            case list() | tuple():
                return Group("list" if isinstance(part, list) else "tuple", tuple(map(take, part)))
            case set() | frozenset():
                return Group("set", tuple(sorted(map(take, part), key=repr)))
            case dict():
                return Group("dict", tuple(Group("pair", (take(key), take(item))) for key, item in part.items()))
        raise ValueError

    try:
        return take(result)
    except ValueError:
        return Blank.OTHER


def comparable(value: Value) -> Any:
    """A snapshot as an object again, with each constant standing for itself."""
    return _CONTAINERS[value.kind](map(comparable, value.items)) if isinstance(value, Group) else value
