"""What tracing can tell about the value of an expression. None stands for nothing at all."""

import ast
import operator
import re
import string
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count, islice, product
from typing import Any

from hunch_runner.service.console.dialogue import (
    BLANK,
    LONGEST_SCREEN,
    MAYBE,
    MOST_LINES,
    NO,
    YES,
    Ask,
    Condition,
    any_of,
    fixed,
    negated,
)
from hunch_runner.service.scopes import Function


@dataclass(frozen=True)
class Text:
    """`is_picked`: branches have chosen among the versions, so inside other text it is just a value."""

    versions: tuple[str, ...]
    is_picked: bool = False


@dataclass(frozen=True)
class Whole:
    """`is_label`: it numbers the lines of a list, and so is printed as it is."""

    number: int
    is_label: bool = False


@dataclass(frozen=True)
class Answer:
    ask: Ask


@dataclass(frozen=True)
class Check:
    condition: Condition


@dataclass(frozen=True)
class Items:
    """A collection that is written out. A dict's items are its keys."""

    items: tuple[Known, ...]
    values: tuple[Known, ...] = ()


@dataclass(frozen=True)
class LookedUp:
    """What a dict has for an answer."""

    options: tuple[tuple[Condition, Known], ...]


type Known = Text | Whole | Answer | Check | Items | LookedUp | Function | None
ORDERS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def text(written: str) -> Text:
    return Text((written,))


def versions_of(value: Known) -> tuple[str, ...]:
    if isinstance(value, Whole) and value.is_label:
        return (str(value.number),)
    return value.versions if isinstance(value, Text) else (BLANK,)


def joined(parts: Iterable[Known]) -> Text:
    versions = [(BLANK,) if isinstance(it, Text) and it.is_picked else versions_of(it) for it in parts]
    return Text(tuple("".join(each)[-LONGEST_SCREEN:] for each in islice(product(*versions), MOST_LINES)))


def separated(parts: Iterable[Known], separator: Known) -> Text:
    return joined([each for part in parts for each in (separator, part)][1:])


def one_of(first: Known, second: Known) -> Known:
    if first == second or isinstance(first, Answer):
        return first
    if isinstance(first, Text) and isinstance(second, Text):
        return Text(tuple(dict.fromkeys(first.versions + second.versions))[:MOST_LINES], is_picked=True)
    return second if isinstance(second, Answer) else None


def with_percent(pattern: Text, args: list[Known]) -> Text:
    values = iter(args)

    def filled(place: re.Match[str]) -> str:
        return "%" if place[0] == "%%" else joined([next(values, None)]).versions[0]

    return text(re.sub(r"%(?:\(\w+\))?[-#+ 0-9.*]*[a-zA-Z%]", filled, pattern.versions[0]))


def with_format(pattern: Text, args: list[Known]) -> Text | None:
    positions, parts = count(), list[Known]()
    try:
        for literal, name, _, _ in string.Formatter().parse(pattern.versions[0]):
            parts.append(text(literal))
            if name is not None:
                at = next(positions) if not name else int(name) if name.isdecimal() else len(args)
                parts.append(args[at] if at < len(args) else None)
    except ValueError:
        return None
    return joined(parts)


def key_of(value: Known) -> str | None:
    if isinstance(value, Text) and len(value.versions) == 1 and BLANK not in value.versions[0]:
        return value.versions[0].lower()
    return str(value.number) if isinstance(value, Whole) else None


def condition_of(value: Known) -> Condition:
    return value.condition if isinstance(value, Check) else fixed(MAYBE)


def equal(left: Known, right: Known) -> Condition:
    answer, constant = (left, key_of(right)) if isinstance(left, Answer) else (right, key_of(left))
    if not isinstance(answer, Answer) or constant is None:
        return fixed(MAYBE)
    answer.ask.original.compared_with.add(constant)
    return lambda choice, key: MAYBE if answer.ask.original is not choice else YES if key.lower() == constant else NO


def comparison(left: Known, how: ast.cmpop, right: Known) -> Condition:
    if isinstance(how, ast.NotEq | ast.NotIn):
        return negated(comparison(left, ast.Eq() if isinstance(how, ast.NotEq) else ast.In(), right))
    if isinstance(how, ast.Eq):
        return equal(left, right)
    if isinstance(how, ast.In) and isinstance(right, Items) and right.items:
        return any_of([equal(left, item) for item in right.items])
    if isinstance(how, ast.In) and isinstance(right, Text) and (letters := key_of(right)):
        return any_of([equal(left, text(letter)) for letter in letters[:40]])

    def ordered(choice: Ask, key: str) -> int:
        def number(side: Known) -> int | None:
            if isinstance(side, Answer):
                return int(key) if side.ask.original is choice and key.isdecimal() else None
            return side.number if isinstance(side, Whole) else None

        if type(how) not in ORDERS or None in (number(left), number(right)):
            return MAYBE
        return YES if ORDERS[type(how)](number(left), number(right)) else NO

    return ordered
