"""Small questions about syntax trees."""

import ast
from collections.abc import Iterable, Iterator

type Def = ast.FunctionDef | ast.AsyncFunctionDef
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """In source order, without the bodies of the functions and classes that are defined there."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, DEFINITIONS):
            waiting += list(ast.iter_child_nodes(node))[::-1]


def dotted(node: ast.AST) -> str:
    """`a.b.c`, or "" for any other expression."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(value, name) if start := dotted(value):
            return f"{start}.{name}"
    return ""


def last_name(node: ast.AST) -> str:
    """Of a decorator or a base: `dataclass` for `dataclasses.dataclass(frozen=True)`."""
    match node:
        case ast.Call(func=inner) | ast.Subscript(value=inner):
            return last_name(inner)
    return dotted(node).rpartition(".")[2]


def keyword(call: ast.AST, name: str) -> ast.expr | None:
    keywords = call.keywords if isinstance(call, ast.Call) else []
    return next((each.value for each in keywords if each.arg == name), None)


def is_constant(node: ast.AST | None, value: object) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is type(value) and node.value == value


def text_of(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Compare(left, [ast.Eq()], [right])):
            return any(dotted(a) == "__name__" and text_of(b) == "__main__" for a, b in [(left, right), (right, left)])
    return False


def leaves(block: list[ast.stmt]) -> bool:
    """Whether the statement after this block is never reached from it."""
    match block[-1:]:
        case [ast.Return() | ast.Raise() | ast.Break() | ast.Continue()]:
            return True
        case [ast.If(body=body, orelse=otherwise)]:
            return leaves(body) and leaves(otherwise)
        case [ast.Expr(ast.Call(func=called))]:
            return dotted(called) in ("sys.exit", "exit", "quit", "os._exit")
    return False


def bound_name(node: ast.AST) -> str | None:
    """The name that this very node gives a value to."""
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            return name
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.alias(name, renamed):
            return renamed or name.partition(".")[0]
        case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar():
            return node.name
        case ast.MatchMapping():
            return node.rest
    return None
