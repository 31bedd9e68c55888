"""The types of a project's parameters, results and fields.

A parameter's type is its annotation, then its docstring, then its default and its call sites, then its uses.
Each round takes the parameters' types from the one before, since a call site in one function types the next.
"""

import ast
from functools import reduce

from hunch_runner.service.inference.annotations import annotated
from hunch_runner.service.inference.docstrings import doctests, documented, documented_result
from hunch_runner.service.inference.hints import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NONE,
    NUMBER,
    STR,
    UNSET,
    Hint,
    agreed,
    holding,
    instance,
    joined,
    refined,
)
from hunch_runner.service.inference.state import RESULT, Call, Round
from hunch_runner.service.inference.statements import Statements
from hunch_runner.service.nodes import is_constant
from hunch_runner.service.project import Project, Variable
from hunch_runner.service.scopes import Class, Function, Parameter, Scope

MOST_ROUNDS = 6
# Of syntax nodes, over all rounds. It leaves a large project with fewer hints, and no long wait.
MOST_WORK = 60_000
MOST_VISITS = 12
SPECIAL_RESULTS = {"__str__": STR, "__repr__": STR, "__len__": INT, "__bool__": BOOL, "__float__": FLOAT}
COMPARISONS = {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"}


class Types:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.examples = [Scope("doctests", doctests(it.node), it) for it in project.used if ">>>" in "".join(it.lines)]
        every = [parameter for function in project.functions for parameter in function.parameters]
        every += [field for each in project.classes if each.is_record for field in project.record_fields(each)]
        self.stated = {parameter: self.statement_of(parameter) for parameter in every}
        self.found = Round(project, self.stated, self.stated)
        size = sum(len(scope.nodes) for scope in project.scopes) + 1
        for _ in range(min(MOST_ROUNDS, max(1, MOST_WORK // size))):
            self.explore()
            needs = {it: refined(self.stated[it], self.found.usage.of(it, "")) for it in every}
            self.parameters = {it: self.conclusion(it) for it in every}
            if (self.parameters, needs) == (self.found.parameters, self.found.needs):
                return
            self.found = Round(project, self.parameters, needs)
        self.explore()

    def statement_of(self, parameter: Parameter) -> Hint:
        owner = parameter.owner
        where = (owner.parent if isinstance(owner, Function) else None) or owner
        hint = annotated(parameter.annotation, where, self.project)
        if parameter.passing == "spread":
            return holding("tuple", hint)
        if parameter.passing == "spreadNamed":
            return holding("dict", STR, hint)
        written = documented(owner, parameter.name) if isinstance(owner, Function) else None
        return refined(hint, annotated(written, where, self.project))

    def explore(self) -> None:
        found, visits = self.found, dict.fromkeys(self.project.scopes + self.examples, 0)
        found.waiting = dict.fromkeys(visits)
        while found.waiting:
            scope = next(iter(found.waiting))
            del found.waiting[scope]
            visits[scope] += 1
            if visits[scope] <= MOST_VISITS:
                Statements(scope, found).run()

    def conclusion(self, parameter: Parameter) -> Hint:
        usage, owner = self.found.usage, parameter.owner
        witnesses = list(self.found.sites[parameter].values())
        if parameter.default:
            outside = Statements(owner.module, Round(self.project, self.found.parameters, {}))
            outside.found.cells = dict(self.found.cells) if not isinstance(parameter.default, ast.Constant) else {}
            witnesses.append(outside.as_argument(outside.value(parameter.default)))
        seen = reduce(agreed, (it for it in witnesses if usage.permits(parameter, it)), UNSET)
        used = usage.of(parameter, "")
        if seen == INT and used == NUMBER and not self.found.sites[parameter]:
            # `balance=0` is how anyone would start a number of either kind.
            seen = used
        if used.kind == "function" or (used.kind == "object" and isinstance(used.of, Class) and seen.kind != "object"):
            # How a function is called says more than what happens to be passed.
            seen, used = used, seen
        hint = refined(refined(self.stated[parameter], seen), used)
        if parameter.passing == "spread":
            hint = refined(hint, holding("tuple", usage.of(parameter, "e", "i")))
        if isinstance(owner, Function) and owner.owner and owner.name in COMPARISONS:
            hint = instance(owner.owner) if not hint.is_known or hint.of in owner.owner.lineage else hint
        return hint.bare() if hint.is_known else ANY

    def result(self, function: Function) -> Hint:
        """`NONE` only if it gives no value, and says nothing of one."""
        where = function.parent or function
        stated = annotated(function.node.returns, where, self.project)
        written = annotated(documented_result(function), where, self.project)
        inferred = Statements(function, self.found).result_of(Call(function, {})).bare()
        if function.is_generator:
            return inferred
        if stated.is_known and stated != NONE:
            return refined(stated, inferred)
        if any(isinstance(it, ast.Return) and it.value and not is_constant(it.value, None) for it in function.nodes):
            hint = refined(ANY if inferred == NONE else inferred, written)
            return hint if hint.is_known else SPECIAL_RESULTS.get(function.name, ANY)
        if written.is_known:
            return written
        if function.is_stub and stated != NONE:
            classes = self.project.descendants(function.owner) if function.owner else []
            written_out = [it for each in classes if (it := each.method(function.name)) and not it.is_stub]
            return joined(map(self.result, written_out)) if written_out else ANY
        return NONE if inferred.kind in ("none", "unset") else ANY

    def field(self, holder: Scope, name: str) -> Hint:
        holders: list[Scope] = [*holder.lineage] if isinstance(holder, Class) else [holder]
        return joined(self.found.read(Variable(it, name)) for it in holders).bare()

    def returned(self, function: Function) -> Hint:
        """With where it came from."""
        return self.found.read(Variable(function, RESULT))
