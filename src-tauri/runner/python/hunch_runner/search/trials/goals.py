"""The numbered things that a call can do, and the conditions in the code that they belong to."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

NONE = -1


class Kind(IntEnum):
    """`TopicKind` in `language`. A later one says more about a card."""

    RETURNS = 0
    PATH = 1
    BOUNDARY = 2
    SKIPPED = 3
    EMPTY = 4
    EXCEPTION = 5
    BESIDE = 6
    REPEATED = 7
    NEGATIVE = 8
    ZERO = 9
    ENDLESS = 10
    OVERFLOW = 11

    @property
    def earns_card(self) -> bool:
        """The others earn one only by catching a planted bug."""
        return self <= Kind.EXCEPTION

    @property
    def is_edge(self) -> bool:
        return Kind.BOUNDARY <= self <= Kind.EXCEPTION

    @property
    def is_outcome(self) -> bool:
        return self in (Kind.RETURNS, Kind.EXCEPTION)


class Goal(NamedTuple):
    """`line` is 0 for one that belongs to the call as a whole."""

    kind: Kind
    name: str
    line: int


@dataclass(slots=True)
class Site:
    """For a loop, `true` is a round and `false` is its running out."""

    line: int
    # Only the outermost call of a function that calls itself says what its input was like.
    is_recursive: bool
    true: int
    false: int
    test: Callable[[Any, Any], Any]
    boundary: int = NONE
    beside: int = NONE
    skipped: int = NONE
    repeated: int = NONE


class Goals:
    def __init__(self) -> None:
        self.all: list[Goal] = []
        self.sites: list[Site] = []
        self._by_name: dict[str, int] = {}
        self._by_place: dict[str, int] = {}

    def named(self, kind: Kind, name: str, line: int = 0) -> int:
        if name not in self._by_name:
            self._by_name[name] = len(self.all)
            self.all.append(Goal(kind, name, line))
        return self._by_name[name]

    def at(self, node: ast.expr | ast.stmt | ast.pattern, kind: Kind, role: str = "") -> int:
        """Named by its place, so that it is the same goal whether the file is loaded or run."""
        return self.named(kind, f"{kind.name.lower()} {_place(node)}{role}", node.lineno)

    def site(self, node: ast.expr, role: str, is_recursive: bool, test: Callable[[Any, Any], Any] = max) -> int:
        place = _place(node) + role
        if place not in self._by_place:
            self._by_place[place] = len(self.sites)
            true, false = (self.at(node, Kind.PATH, role + way) for way in "+-")
            self.sites.append(Site(node.lineno, is_recursive, true, false, test))
        return self._by_place[place]


def _place(node: ast.expr | ast.stmt | ast.pattern) -> str:
    return f"{node.lineno}:{node.col_offset}-{node.end_col_offset}"
