"""A call that has not ended, with its variables, its loops and the values that it is in the middle of using."""

from dataclasses import dataclass, field
from types import FrameType
from typing import NamedTuple

from hunch_runner.record.sites import Role, Site
from hunch_runner.record.tape import Cell, Node, State


class Operand(NamedTuple):
    """A value that is waiting to be used. A module, a class or a function has no node."""

    site: Site
    raw: object
    node: Node | None
    # Where it was read from.
    cell: Cell | None


def having(operands: list[Operand], role: Role) -> Operand | None:
    return next((operand for operand in operands if operand.site.role == role), None)


@dataclass(slots=True)
class Loop:
    site: Site
    began: int
    number: int = 0
    walked: Operand | None = None
    first_size: int | None = None
    # What its counter was last used as an index of.
    indexed: object = None
    # The call that last took something out of what it goes through.
    removal: Node | None = None


@dataclass(slots=True)
class Visits:
    """The places of one list or text that a call has used."""

    sequence: Operand
    places: set[int] = field(default_factory=set)
    # The test that ended a loop through it.
    last_test: Node | None = None


class Frame:
    def __init__(self, method: Site, call: int, python: FrameType) -> None:
        self.method = self.site = method
        self.call = call
        self.python = python
        self.caller: Frame | None = None
        self.depth = 1
        self.variables: dict[str, Cell] = {}
        self.loops: list[Loop] = []
        self.operands: list[Operand] = []
        # What the functions called since the last hook have returned, and which was called last.
        self.results: list[Node] = []
        self.callee: Site | None = None
        self.returned: Node | None = None
        # The value that a statement is sharing out among several places.
        self.shared: Node | None = None
        # The last call of its own that printed, or whose result it dropped.
        self.wasted: Node | None = None
        self.visits: dict[int, Visits] = {}
        # The recorder's counts when the statement began, and when the last call had ended.
        self.effects = self.printings = 0
        self._caller_state: State | None = None

    def attach(self, caller: Frame | None) -> None:
        self.caller, self.depth = caller, caller.depth + 1 if caller else 1
        self._caller_state = caller.state() if caller else None

    def state(self) -> State:
        rounds = tuple((loop.site.id, loop.began, loop.number) for loop in reversed(self.loops))
        variables = tuple(self.variables.values())
        return State(self.method, self.call, self.depth, self.site, variables, rounds, self._caller_state)

    def take(self, user: Site) -> list[Operand]:
        taken = [operand for operand in self.operands if operand.site.parent == user.id]
        if taken:
            self.operands = [operand for operand in self.operands if operand.site.parent != user.id]
        return taken

    def holder(self, name: str) -> Frame:
        """The frame whose variable this is. A function inside another may use that one's."""
        if name in self.python.f_code.co_freevars:
            outer = self.caller
            for _ in range(8):
                if outer and name in outer.python.f_code.co_cellvars:
                    return outer
                outer = outer.caller if outer else None
        return self
