"""The types that annotations state."""

import ast

from hunch_runner.service.inference.hints import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NONE,
    NUMBER,
    STR,
    Hint,
    holding,
    instance,
    joined,
)
from hunch_runner.service.nodes import is_constant, last_name
from hunch_runner.service.project import Project, Variable
from hunch_runner.service.scopes import Class, Scope

SIMPLE = {"int": INT, "float": FLOAT, "str": STR, "bool": BOOL, "number": NUMBER, "real": NUMBER}
CONTAINERS = {
    **dict.fromkeys(["list", "sequence", "mutablesequence"], "list"),
    **dict.fromkeys(["dict", "mapping", "mutablemapping", "defaultdict", "ordereddict"], "dict"),
    **dict.fromkeys(["iterator", "generator"], "iterator"),
    "iterable": "view",
    "collection": "view",
    "set": "set",
    "tuple": "tuple",
    "callable": "function",
}


def annotated(node: ast.AST | None, scope: Scope, project: Project, depth: int = 0) -> Hint:
    def inner(part: ast.AST | None, where: Scope = scope) -> Hint:
        return annotated(part, where, project, depth + 1)

    if node is None or depth > 8:
        return ANY
    match node:
        case ast.Constant(None):
            return NONE
        case ast.Constant(str(text)):
            return inner(expression_in(text))
        case ast.BinOp(left, ast.BitOr(), right) | ast.BoolOp(ast.Or(), [left, right]):
            return joined([inner(left), inner(right)])
        case ast.List([only]):
            return holding("list", inner(only))
        case ast.Tuple(parts) if parts:
            return holding("row", *map(inner, parts))
    base = node.value if isinstance(node, ast.Subscript) else node
    meaning = project.resolve(base, scope)
    if isinstance(meaning, Class):
        return holding("dict", STR, ANY) if meaning.inherits("TypedDict") else instance(meaning)
    if isinstance(meaning, Variable):
        return inner(aliased(meaning), meaning.scope)
    name, args = last_name(base).lower(), []
    if isinstance(node, ast.Subscript):
        args = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    match CONTAINERS.get(name, name), args:
        case "optional" | "final" | "classvar" | "annotated" | "initvar", [first, *_]:
            return inner(first)
        case "union", [_, *_]:
            return joined(map(inner, args))
        case "literal", [_, *_]:
            return joined(
                SIMPLE.get(type(it.value).__name__, ANY) if isinstance(it, ast.Constant) else ANY for it in args
            )
        case "self", _:
            owner = scope if isinstance(scope, Class) else scope.parent
            return instance(owner) if isinstance(owner, Class) else ANY
        case "function", [ast.List(taken), result]:
            return holding("function", *map(inner, taken), inner(result))
        case "function", _:
            return Hint("function")
        case "tuple", [_, *_] if not is_constant(args[-1], ...):
            return holding("row", *map(inner, args))
        case "dict", _:
            return holding("dict", *(map(inner, args) if len(args) == 2 else [ANY, ANY]))
        case ("list" | "set" | "tuple" | "iterator" | "view") as kind, _:
            return holding(kind, inner(args[0]) if args else ANY)
    return SIMPLE.get(name, ANY)


def aliased(variable: Variable) -> ast.expr | None:
    for line in variable.scope.body:
        match line:
            case ast.Assign([ast.Name(variable.name)], value) | ast.TypeAlias(ast.Name(variable.name), _, value):
                return value
    return None


def expression_in(text: str) -> ast.expr | None:
    try:
        return ast.parse(text.strip(), mode="eval").body if len(text) < 200 else None
    except SyntaxError, ValueError:
        return None
