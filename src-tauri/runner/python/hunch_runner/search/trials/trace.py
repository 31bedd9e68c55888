"""What rewritten code calls as it runs."""

import operator
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from hunch_runner.search.scripts.constants import is_modest
from hunch_runner.search.scripts.mutator import Gap
from hunch_runner.search.trials.goals import NONE, Goals, Site
from hunch_runner.search.trials.tracing import is_in, is_not_in

_MOST_BITS = 40_000
_MOST_ITEMS = 200_000
_MOST_CHOICES = 30
_NUMBERS = (int, float)
_SEQUENCES = (str, list, tuple)
_SETS = (set, frozenset)


class Overrun(BaseException):
    """The code used up its steps. Every later step raises it again, so no `except:` can hold it for long."""


class Trace:
    def __init__(self, goals: Goals) -> None:
        self._sites = goals.sites
        self.steps_left = 0
        self.lines: set[int] = set()
        self.line = self.lines.add
        self.goals: set[int] = set()
        self.reach = self.goals.add
        self.sides: dict[int, tuple[float, Any, Any]] = {}
        self.right: object = None
        self.last_table: dict[object, object] = {}
        self.is_order_shown = False
        self.is_order_reversed = False

    def finish_call(self) -> set[int]:
        """What the call did."""
        did = set(self.goals)
        for site in map(self._sites.__getitem__, self.sides):
            if site.skipped != NONE and site.true not in did:
                did.add(site.skipped)
        return did

    def start_call(self) -> None:
        self.goals.clear()
        self.sides = {}

    def step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Overrun

    def overrun(self) -> None:
        self.steps_left = -1
        raise Overrun

    def each(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in self._in_order(items) if type(items) in _SETS else items:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise Overrun
            yield item

    def traced_each(self, at: int, items: Iterable[Any]) -> Iterator[Any]:
        site, goals = self._sites[at], self.goals
        self.sides[at] = (1, None, None)
        goal = site.true
        for item in self.each(items):
            goals.add(goal)
            goal = site.repeated
            yield item
        goals.add(site.false)

    def round(self, at: int, test: object) -> bool:
        site = self._sites[at]
        self.sides[at] = (1, None, None)
        goes_on = bool(test)
        self.goals.add(site.false if not goes_on else site.repeated if site.true in self.goals else site.true)
        return goes_on

    def truth(self, at: int, value: Any) -> Any:
        site = self._sites[at]
        if not (site.is_recursive and at in self.sides):
            self.sides[at] = (1, value, 0)
            self.goals.add(site.true if value else site.false)
        return value

    def compare(self, at: int, left: Any, right: Any) -> Any:
        site = self._sites[at]
        result = site.test(left, right)
        self.right = right
        nearest = self.sides.get(at)
        if nearest and site.is_recursive or type(result) is not bool:
            return result
        self.goals.add(site.true if result else site.false)
        distance: float = 1
        if type(left) in _NUMBERS and type(right) in _NUMBERS:
            distance = abs(left - right) if -1e300 < left < 1e300 > right > -1e300 else 1e300
            if site.boundary != NONE and distance <= 1 and (not distance or result != site.test(0, 0)):
                self.goals.add(site.beside if distance else site.boundary)
        elif site.boundary != NONE and type(left) is str and left == right:
            self.goals.add(site.boundary)
        if not nearest or 0 < distance and (distance < nearest[0] or not nearest[0]):
            self.sides[at] = (distance, left, right)
        return result

    def table(self, whole: Any) -> Any:
        if type(whole) is dict:
            self.last_table = whole
        return whole

    def _in_order(self, items: Any) -> Any:
        """Only a set of numbers has the same order in every run of Python."""
        if all(type(item) in _NUMBERS for item in items):
            return items
        return sorted(items, key=repr, reverse=self.is_order_reversed)

    def ordered(self, items: Any) -> Any:
        if type(items) is range and items[_MOST_ITEMS:]:
            self.overrun()
        return self._in_order(items) if type(items) in _SETS else items

    def shown(self, value: Any) -> Any:
        if type(value) in _SETS and len(value) > 1 and self._in_order(value) is not value:
            self.is_order_shown = True
        return value

    def modest(self, value: Any) -> Any:
        if type(value) in _SEQUENCES and len(value) > _MOST_ITEMS:
            self.overrun()
        return value

    def before_mult(self, left: Any, right: Any) -> Any:
        if type(left) is int and type(right) is int:
            if left.bit_length() + right.bit_length() > _MOST_BITS:
                self.overrun()
        elif type(left) is int or type(right) is int:
            times, items = (left, right) if type(left) is int else (right, left)
            if type(items) in _SEQUENCES and times * len(items) > _MOST_ITEMS:
                self.overrun()
        return right

    def before_pow(self, left: Any, right: Any) -> Any:
        if type(left) is int and type(right) is int and (left.bit_length() - 1) * right > _MOST_BITS:
            self.overrun()
        return right

    def before_lshift(self, left: Any, right: Any) -> Any:
        if type(right) is int and right > _MOST_BITS:
            self.overrun()
        return right

    def mult(self, left: Any, right: Any) -> Any:
        return left * self.before_mult(left, right)

    def pow(self, left: Any, right: Any) -> Any:
        return left ** self.before_pow(left, right)

    def lshift(self, left: Any, right: Any) -> Any:
        return left << self.before_lshift(left, right)


def gap_at(site: Site, distance: float, left: object, right: object) -> Gap | None:
    """None if the sides are nothing that a value of a script could be."""
    if site.test in (is_in, is_not_in):
        return gap_among(left, right)
    if site.test in (operator.is_, operator.is_not):
        return None
    return (
        Gap(distance, one, other)
        if (one := _plain(left)) is not None and (other := _plain(right)) is not None
        else None
    )


def gap_among(item: object, whole: object) -> Gap | None:
    choices: tuple[float | str, ...] = ()
    if isinstance(whole, str):
        choices = (whole, *whole[:_MOST_CHOICES])
    elif type(whole) in (list, tuple, dict, range, set, frozenset) and isinstance(whole, Iterable):
        plain = (it for it in map(_plain, islice(whole, 10 * _MOST_CHOICES)) if it is not None)
        choices = tuple(sorted(plain, key=repr)[:_MOST_CHOICES])
    return Gap(1, wanted, choices) if choices and (wanted := _plain(item)) is not None else None


def _plain(value: object) -> float | str | None:
    return (
        value
        if isinstance(value, str | int | float) and type(value) in (str, int, float) and is_modest(value)
        else None
    )
