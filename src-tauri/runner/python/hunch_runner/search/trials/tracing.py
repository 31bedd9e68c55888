"""Makes the file under test report its lines, and the sides of each of its conditions."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from hunch_runner.search.bugs.off_limits import called, is_main_guard
from hunch_runner.search.trials.bounding import HOOKS, Bounder, after_docstring, hook, statement
from hunch_runner.search.trials.goals import Goals, Kind


def is_in(item: Any, whole: Any) -> bool:
    return item in whole


def is_not_in(item: Any, whole: Any) -> bool:
    return item not in whole


_ORDERINGS: dict[type, Callable[[Any, Any], Any]] = {ast.Lt: operator.lt, ast.LtE: operator.le}
_ORDERINGS |= {ast.Gt: operator.gt, ast.GtE: operator.ge}
_TESTS = _ORDERINGS | {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Is: operator.is_, ast.IsNot: operator.is_not}
_TESTS |= {ast.In: is_in, ast.NotIn: is_not_in}


class Tracer(Bounder):
    def __init__(self, goals: Goals) -> None:
        self._goals = goals
        self._is_recursive = False
        self._tests: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.If | ast.While | ast.IfExp | ast.Assert):
            self._tests.add(node.test)
        elif isinstance(node, ast.comprehension):
            self._tests.update(node.ifs)
        elif isinstance(node, ast.BoolOp):
            self._tests.update(node.values if node in self._tests else node.values[:-1])
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self._tests.add(node.operand)
        is_truth = node in self._tests and not isinstance(node, ast.Compare | ast.BoolOp | ast.Constant)
        if isinstance(node, ast.expr) and is_truth and not isinstance(getattr(node, "op", None), ast.Not):
            return hook("truth", node, self._goals.site(node, "?", self._is_recursive), super().visit(node))
        return super().visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, name, None), list):
                docstring = (
                    after_docstring(block) if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) else 0
                )
                block[docstring:] = [it for each in block[docstring:] for it in _marked(each)]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        outer, self._is_recursive = self._is_recursive, any(called(it) == node.name for it in ast.walk(node))
        super().visit_FunctionDef(node)
        self._is_recursive = outer
        return node

    def visit_While(self, node: ast.While) -> ast.stmt:
        # That a loop need not ask again is the usual case, and no edge.
        test, asks = node.test, any(called(it) == "input" for it in ast.walk(node))
        super().visit_While(node)
        if not (asks or isinstance(test, ast.Constant)):
            node.test = hook("round", test, self._loop(test, "w"), node.test)
        return node

    def items(self, over: ast.expr) -> ast.expr:
        return hook("traced_each", over, self._loop(over, "f"), over)

    def _loop(self, head: ast.expr, role: str) -> int:
        at = self._goals.site(head, role, False)
        self._goals.sites[at].skipped = self._goals.at(head, Kind.SKIPPED)
        self._goals.sites[at].repeated = self._goals.at(head, Kind.REPEATED)
        return at

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        if is_main_guard(node):
            return node
        left: ast.expr = self.visit(node.left)
        links = []
        for link, (op, right) in enumerate(zip(node.ops, node.comparators, strict=True)):
            at = self._goals.site(node, f"c{link}", self._is_recursive, _TESTS[type(op)])
            if type(op) in _ORDERINGS:
                self._goals.sites[at].boundary = self._goals.at(node, Kind.BOUNDARY, f"c{link}")
                self._goals.sites[at].beside = self._goals.at(node, Kind.BESIDE, f"c{link}")
            links.append(hook("compare", node, at, left, self.visit(right)))
            left = ast.copy_location(ast.Attribute(ast.copy_location(ast.Name(HOOKS), node), "right"), node)
        return links[0] if len(links) == 1 else ast.copy_location(ast.BoolOp(ast.And(), links), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        is_lookup = isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Constant | ast.Slice)
        self.generic_visit(node)
        node.value = hook("table", node.value, node.value) if is_lookup else node.value
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        first = node.body[0]
        self.generic_visit(node)
        node.body.insert(0, statement(hook("reach", first, self._goals.at(first, Kind.PATH, "e"))))
        return node

    def visit_Match(self, node: ast.Match) -> ast.stmt:
        self.generic_visit(node)
        if node.cases[-1].guard or not isinstance(last := node.cases[-1].pattern, ast.MatchAs) or last.pattern:
            node.cases.append(ast.match_case(ast.copy_location(ast.MatchAs(), node.subject), None, []))
        for case in node.cases:
            case.body.insert(0, statement(hook("reach", case.pattern, self._goals.at(case.pattern, Kind.PATH, "m"))))
        return node


def _marked(each: ast.stmt) -> list[ast.stmt]:
    if isinstance(each, ast.ImportFrom) and each.module == "__future__":
        return [each]
    return [statement(hook("line", each, each.lineno)), each]
