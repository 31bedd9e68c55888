"""A Case without its expectation, as plain values that can be hashed and never change."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

from hunch_runner.search.api import Member

_NUMERAL = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,9})?")


class Group(NamedTuple):
    """A `list`, `tuple`, `set` or `dict`, a `pair` of a dict, or a `new` object with its constructor's arguments."""

    kind: str
    items: tuple[Value, ...]
    member: Member | None = None


class Constant(NamedTuple):
    owner: str
    name: str


class Earlier(NamedTuple):
    step: int


class Blank(Enum):
    OMITTED = "omitted"
    # A result that no card could show.
    OTHER = "other"


type Value = None | bool | int | float | str | Group | Constant | Earlier | Blank
# The file and line of the call that read a typed line.
Place = tuple[str, int]


class Step(NamedTuple):
    """With no `member`, it only names its one argument."""

    member: Member | None
    args: tuple[Value, ...] = ()
    on: int | None = None
    times: int = 1

    def uses(self, step: int) -> bool:
        return self.on == step or any(isinstance(part, Earlier) and part.step == step for part in parts_of(self.args))

    def renumbered(self, number: Callable[[int], int]) -> Step:
        args = tuple(Earlier(number(arg.step)) if isinstance(arg, Earlier) else arg for arg in self.args)
        return Step(self.member, args, None if self.on is None else number(self.on), self.times)


class Script(NamedTuple):
    """`focus` is the step that it is about: those before it set the scene, and one after it looks at what it did."""

    steps: tuple[Step, ...]
    focus: int
    typed: tuple[tuple[Place, str], ...] = ()

    @property
    def ends_at_focus(self) -> bool:
        return self.focus == len(self.steps) - 1

    def until_focus(self) -> Script:
        return self._replace(steps=self.steps[: self.focus + 1])

    def values(self) -> Iterator[Value]:
        return parts_of(tuple(arg for step in self.steps for arg in step.args))

    def members(self) -> list[Member]:
        constructors = [value.member for value in self.values() if isinstance(value, Group)]
        return [member for member in (*(step.member for step in self.steps), *constructors) if member]

    def with_step(self, at: int, step: Step) -> Script:
        return self._replace(steps=spliced(self.steps, at, 1, step))

    def inserting(self, at: int, step: Step) -> Script:
        steps = tuple(it.renumbered(lambda old: old + (old >= at)) for it in self.steps)
        return Script(spliced(steps, at, 0, step), self.focus + (at <= self.focus), self.typed)

    def without(self, at: int) -> Script:
        """Unchanged if the step is needed."""
        if at == self.focus or any(step.uses(at) for step in self.steps):
            return self
        steps = tuple(it.renumbered(lambda old: old - (old > at)) for it in spliced(self.steps, at, 1))
        return Script(steps, self.focus - (at < self.focus), self.typed)


def spliced[T](items: tuple[T, ...], at: int, removed: int, *added: T) -> tuple[T, ...]:
    return items[:at] + added + items[at + removed :]


def parts_of(values: tuple[Value, ...]) -> Iterator[Value]:
    for value in values:
        yield value
        if isinstance(value, Group):
            yield from parts_of(value.items)


def number_in(value: object) -> int | float | None:
    """Of a number, or of text that spells one plainly."""
    if isinstance(value, str):
        return (float(value) if "." in value else int(value)) if _NUMERAL.fullmatch(value) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None
