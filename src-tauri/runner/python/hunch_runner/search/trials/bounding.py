"""Makes code count its steps, and keeps it from work that no step would interrupt."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hunch_runner.search.bugs.off_limits import called

# The name in `builtins` of the `Trace` that rewritten code calls. Python mangles no name that ends like this.
HOOKS = "__hunch_search__"
_SHOWS_ORDER = {"list", "tuple", "join", "enumerate", "zip", "iter", "min", "max", "sorted", "extend", "map", "filter"}
_PRINTS_ORDER = {"print", "str", "repr", "format"}


@contextmanager
def deep_walks() -> Iterator[None]:
    """Each `elif` of a long chain takes a walk of the tree several calls deeper."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def hook(name: str, near: ast.AST, *args: ast.expr | int) -> ast.expr:
    place = {it: getattr(near, it) for it in ("lineno", "col_offset", "end_lineno", "end_col_offset")}
    function = ast.Attribute(ast.Name(HOOKS, **place), name, **place)
    return ast.Call(function, [ast.Constant(it, **place) if isinstance(it, int) else it for it in args], **place)


def statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def after_docstring(body: list[ast.stmt]) -> int:
    return int(bool(body) and isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant))


class Bounder(ast.NodeTransformer):
    """Every copy of the code has this, so steps mean the same with and without a bug."""

    def rewrite(self, tree: ast.Module) -> ast.Module:
        with deep_walks():
            self.visit(tree)
        return tree

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.pattern):
            return node
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return node

    def items(self, over: ast.expr) -> ast.expr:
        return hook("each", over, over)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        node.body.insert(after_docstring(node.body), statement(hook("step", node.body[0])))
        return node

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.generic_visit(node)
        node.body.insert(0, statement(hook("step", node.test)))
        return node

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = self.items(node.iter)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = node.iter if node.is_async else self.items(node.iter)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult | ast.Pow | ast.LShift):
            return hook(type(node.op).__name__.lower(), node, node.left, node.right)
        may_double = isinstance(node.op, ast.Add) and not isinstance(node.right, ast.Constant)
        return hook("modest", node, node) if may_double else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult | ast.Pow | ast.LShift) and isinstance(node.target, ast.Name):
            now = ast.copy_location(ast.Name(node.target.id), node.target)
            node.value = hook(f"before_{type(node.op).__name__.lower()}", node.value, now, node.value)
        elif not isinstance(node.value, ast.Constant):
            node.value = hook("modest", node.value, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = called(node)
        watcher = "shown" if name in _PRINTS_ORDER else "ordered" if name in _SHOWS_ORDER or name == "sum" else ""
        if watcher and not (isinstance(node.func, ast.Attribute) and name not in ("join", "extend", "format")):
            node.args = [
                it if isinstance(it, ast.Constant | ast.Starred) else hook(watcher, it, it) for it in node.args
            ]
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        self.generic_visit(node)
        node.value = hook("shown", node.value, node.value)
        return node


class BugBounder(Bounder):
    """For a file that differs from others in one line. It rewrites each of their other functions only once."""

    def __init__(self, line: int, shared: dict[int, ast.stmt]) -> None:
        self._line = line
        self._shared = shared

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if node.lineno <= self._line <= (node.end_lineno or 0):
            return super().visit_FunctionDef(node)
        if node.lineno not in self._shared:
            self._shared[node.lineno] = super().visit_FunctionDef(node)
        return self._shared[node.lineno]
