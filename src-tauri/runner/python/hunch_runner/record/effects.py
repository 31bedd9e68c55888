"""What a stretch of code would do, read from trees that have no hooks yet."""

import ast
from collections.abc import Collection, Iterable, Iterator, Sequence

from hunch_runner.common.frames import Json

MOST_EFFECTS = 12
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def within(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """In the order of the source, without what has a scope of its own."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda)):
            waiting.extend(list(ast.iter_child_nodes(node))[::-1])


def parameters(function: ast.FunctionDef) -> list[ast.arg]:
    given = function.args
    return [it for it in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if it]


def variables(function: ast.FunctionDef, outer: frozenset[str]) -> frozenset[str]:
    """Its own, and those of the functions around it."""
    names, of_module = {*outer, *(it.arg for it in parameters(function))}, set()
    for node in within(function.body):
        match node:
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                names.add(name)
            case ast.Global():
                of_module.update(node.names)
    return frozenset(names - of_module)


def returns_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in within(function.body))


def ends_in_jump(body: Sequence[ast.stmt]) -> bool:
    return bool(body) and isinstance(body[-1], ast.Return | ast.Raise | ast.Break | ast.Continue)


def hasty_returns(body: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Those that keep a loop with this body from ever having a second round."""
    match body[-1:]:
        case _ if any(isinstance(node, ast.Continue) for node in within(body)):
            return []
        case [ast.Return() as last]:
            return [last]
        case [ast.If() as choice] if hasty_returns(choice.body):
            return hasty_returns(choice.orelse)
    return []


def counter(loop: ast.For | ast.While) -> str | None:
    """The variable that takes a range's values, or the first of a condition's that the loop steps."""
    match loop:
        case ast.For(target=ast.Name(id=name), iter=ast.Call(func=ast.Name(id="range"))):
            return name
        case ast.While():
            stepped = {it.id for it in within(loop.body) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
            return next((it.id for it in within([loop.test]) if isinstance(it, ast.Name) and it.id in stepped), None)
    return None


def called(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


def branch(when: bool | None, body: Sequence[ast.stmt], functions: Collection[str]) -> Json:
    """`functions` are the names of the student's."""
    firsts: dict[tuple[str, str], int] = {}
    for node in within(body):
        if isinstance(node, ast.expr | ast.stmt) and (effect := _effect(node, functions)):
            firsts.setdefault(effect, node.lineno)
    effects = [{"line": line, "deed": deed, "name": name} for (deed, name), line in firsts.items()]
    first, last = (body[0].lineno, body[-1].end_lineno) if body else (0, 0)
    return {"when": when, "line": first, "lastLine": last, "effects": effects[:MOST_EFFECTS]}


def _effect(node: ast.AST, functions: Collection[str]) -> tuple[str, str] | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
            return "SETS", name
        case ast.Subscript(ctx=ast.Store() | ast.Del()):
            return "CHANGES", _holder(node)
        case ast.Return() | ast.Raise() | ast.Break() | ast.Yield():
            return "LEAVES", ""
        case ast.Expr(value=ast.Call() as call) if called(call) in functions:
            return "CALLS", ""
        case ast.Expr(value=ast.Call() as call):
            return ("PRINTS", "") if called(call) == "print" else ("CHANGES", _holder(call))
    return None


def _holder(node: ast.expr) -> str:
    """The `rows` of `rows[i][j]` or `self.rows[i].append(x)`."""
    while isinstance(node, ast.Subscript | ast.Call):
        inner = node.value if isinstance(node, ast.Subscript) else node.func
        node = inner.value if isinstance(node, ast.Call) and isinstance(inner, ast.Attribute) else inner
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
