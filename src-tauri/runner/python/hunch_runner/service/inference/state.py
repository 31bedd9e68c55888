"""What one round of inference over a project has found so far."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from hunch_runner.service.inference.hints import UNSET, Hint, join
from hunch_runner.service.inference.usage import Usage
from hunch_runner.service.project import Project, Variable
from hunch_runner.service.scopes import Function, Parameter, Scope

# No variable can have these names.
RESULT, FROM_ELSEWHERE = "return", "!"


class Call(NamedTuple):
    callee: Function
    given: dict[Parameter, Hint]


@dataclass
class Facts:
    """About one scope's own code."""

    calls: dict[ast.AST, list[Call]] = field(default_factory=dict)
    changed: set[Parameter | Variable] = field(default_factory=set)
    shared: set[Variable] = field(default_factory=set)


class Round:
    """A cell's type only widens, and each scope that has read it is then looked at again."""

    def __init__(self, project: Project, parameters: dict[Parameter, Hint], needs: dict[Parameter, Hint]) -> None:
        self.project, self.parameters, self.needs = project, parameters, needs
        self.usage = Usage()
        self.sites: dict[Parameter, dict[ast.AST, Hint]] = defaultdict(dict)
        self.hints: dict[ast.AST, Hint] = {}
        self.facts: dict[Scope, Facts] = defaultdict(Facts)
        self.cells: dict[Variable, Hint] = {}
        self.readers: dict[Variable, dict[Scope, None]] = defaultdict(dict)
        self.waiting: dict[Scope, None] = {}

    def read(self, cell: Variable, reader: Scope | None = None) -> Hint:
        if reader:
            self.readers[cell][reader] = None
        return self.cells.get(cell, UNSET)

    def write(self, cell: Variable, value: Hint) -> None:
        old = self.cells.get(cell, UNSET)
        if (new := join(old, value)) != old:
            self.cells[cell] = new
            self.waiting |= self.readers[cell]
