"""Follows the types of a scope's variables through its branches and loops."""

import ast
from itertools import chain

from hunch_runner.service.inference.annotations import annotated
from hunch_runner.service.inference.expressions import Expressions
from hunch_runner.service.inference.hints import ANY, NONE, UNSET, Hint, Origin, instance, joined, refined
from hunch_runner.service.inference.state import RESULT, Round
from hunch_runner.service.nodes import DEFINITIONS, bound_name, is_constant, keyword, last_name
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Class, Function, Scope

type Locals = dict[str, Hint]
MOST_TURNS = 3


class Statements(Expressions):
    def __init__(self, scope: Scope, found: Round) -> None:
        super().__init__(scope, found)
        self.is_reached = True
        self.breaks: list[Locals] = []
        self.continues: list[Locals] = []
        self.depth = 0

    def run(self) -> None:
        scope = self.scope
        if isinstance(scope, Function):
            if scope.receiver and scope.owner:
                this = Hint("named", of=scope.owner) if scope.is_static else instance(scope.owner)
                self.bind(scope.receiver.name, this.with_origins([Origin(scope.receiver)]))
            for parameter in scope.parameters:
                self.bind(parameter.name, self.found.parameters[parameter].with_origins([Origin(parameter)]))
        self.block(scope.body)
        if isinstance(scope, Class) and scope.is_record:
            for field in self.project.record_fields(scope):
                self.bind(field.name, self.found.parameters[field].with_origins([Origin(field)]))
        if self.is_reached and isinstance(scope, Function) and not scope.is_generator:
            self.found.write(Variable(scope, RESULT), NONE)
        self.found.facts[scope] = self.facts

    def block(self, lines: list[ast.stmt]) -> None:
        for line in lines:
            self.statement(line)

    def path(self, start: Locals, lines: list[ast.stmt]) -> list[Locals]:
        """The variables at the end of one way through, if that is reached."""
        self.locals, self.is_reached = dict(start), True
        self.block(lines)
        return [self.locals] if self.is_reached else []

    def meet(self, ends: list[Locals]) -> None:
        self.is_reached = bool(ends)
        if ends:
            self.locals = {name: joined(end.get(name, UNSET) for end in ends) for name in dict.fromkeys(chain(*ends))}

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([ast.Name(name)]) if isinstance(self.scope.definitions.get(name), Class):
                pass
            case ast.Assign(targets, given):
                value = self.value(given)
                for target in targets:
                    self.store(target, value)
            case ast.AnnAssign(target, annotation, given):
                self.declare(target, annotated(annotation, self.scope, self.project), given)
            case ast.AugAssign(target, operator, given):
                old = self.value(target)
                new = self.operate(node, old, operator, given)
                if new.kind in ("list", "set"):
                    self.change(old)
                if is_constant(given, 1):
                    self.usage.sign(old, "whole")
                self.store(target, new)
            case ast.Delete(targets):
                for target in targets:
                    self.store(target, UNSET)
            case ast.Return(given):
                value = self.value(given) if given else NONE
                if isinstance(self.scope, Function) and not self.scope.is_generator and not is_refusal(given):
                    origins = [it for it in value.origins if it.bond == "same"]
                    self.found.write(Variable(self.scope, RESULT), value.bare().with_origins(origins))
                self.is_reached = False
            case ast.If(test, then, otherwise):
                self.value(test)
                start = self.locals
                self.meet(self.path(start, then) + self.path(start, otherwise))
            case ast.For() | ast.AsyncFor() | ast.While():
                self.loop(node)
            case ast.Break() | ast.Continue():
                (self.breaks if isinstance(node, ast.Break) else self.continues).append(dict(self.locals))
                self.is_reached = False
            case ast.Try() | ast.TryStar():
                self.attempt(node)
            case ast.With(items, body) | ast.AsyncWith(items, body):
                for item in items:
                    opened = self.value(item.context_expr)
                    if item.optional_vars:
                        self.store(item.optional_vars, opened if opened.kind == "file" else ANY)
                self.block(body)
            case ast.Match():
                self.select(node)
            case _ if not isinstance(node, DEFINITIONS):
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.expr):
                        self.value(child)
                self.is_reached &= not isinstance(node, ast.Raise)
        if isinstance(node, (*DEFINITIONS, ast.Import, ast.ImportFrom)):
            self.redefine(node)

    def redefine(self, node: ast.stmt) -> None:
        """A name that is both defined and assigned may be either."""
        for part in node.names if isinstance(node, ast.Import | ast.ImportFrom) else [node]:
            if (name := bound_name(part)) and isinstance(self.project.meaning(name, self.scope), Variable):
                self.bind(name, ANY)

    def declare(self, target: ast.expr, stated: Hint, given: ast.expr | None) -> None:
        value = self.value(given) if given else UNSET
        if isinstance(self.scope, Class) and self.scope.is_record:
            # A field gets its type as a parameter of the constructor, unless it is none.
            is_parameter = any(it.name == bound_name(target) for it in self.project.record_fields(self.scope))
            if is_parameter:
                return
            value = UNSET if given and last_name(given) == "field" and not keyword(given, "default") else value
        if given or (stated.is_known and isinstance(self.scope, Class)):
            self.store(target, refined(stated, value).with_origins(value.origins) if stated.is_known else value)

    def loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        outer, start = (self.breaks, self.continues), self.locals
        self.depth += 1
        # Each level multiplies the work.
        for _ in range(MOST_TURNS if self.depth <= 6 else 1):
            self.breaks, self.continues, self.locals = [], [], dict(start)
            if isinstance(node, ast.While):
                self.value(node.test)
            else:
                self.loop_over(node.iter, node.target)
            entered = self.locals
            self.meet([entered, *self.path(entered, node.body), *self.continues, start])
            is_settled, start = self.locals == start, self.locals
            if is_settled:
                break
        self.depth -= 1
        breaks, (self.breaks, self.continues) = self.breaks, outer
        is_endless = isinstance(node, ast.While) and isinstance(node.test, ast.Constant) and bool(node.test.value)
        self.meet(breaks + ([] if is_endless else self.path(start, node.orelse)))

    def attempt(self, node: ast.Try | ast.TryStar) -> None:
        start = self.locals
        ends = self.path(start, node.body + node.orelse)
        self.meet([start, self.locals])
        midway = self.locals
        for handler in node.handlers:
            ends += self.path(midway | ({handler.name: ANY} if handler.name else {}), handler.body)
        self.meet(ends or [midway])
        self.block(node.finalbody)
        self.is_reached &= bool(ends)

    def select(self, node: ast.Match) -> None:
        subject, start = self.value(node.subject), self.locals
        ends = [start]
        for case in node.cases:
            self.locals = dict(start)
            for part in ast.walk(case.pattern):
                if name := bound_name(part):
                    self.bind(name, subject if part is case.pattern else ANY)
            for pattern in case.pattern.patterns if isinstance(case.pattern, ast.MatchOr) else [case.pattern]:
                if isinstance(pattern, ast.MatchValue):
                    label = self.value(pattern.value)
                    self.usage.demand_as(subject, label)
            if case.guard:
                self.value(case.guard)
            ends += self.path(self.locals, case.body)
        self.meet(ends)


def is_refusal(result: ast.expr | None) -> bool:
    return isinstance(result, ast.Name) and result.id == "NotImplemented"
