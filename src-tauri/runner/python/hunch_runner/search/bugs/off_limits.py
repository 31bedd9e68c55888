"""The parts of a file in which no fair test would notice a bug."""

import ast
import re
from collections.abc import Iterator

_MENU_ENTRY = re.compile(r"^\s*[(\[]?\w[.):\]-]\s|^\s*\w - ", re.MULTILINE)
_HOUSEKEEPING = {"input", "exit", "quit", "_exit", "sleep", "flush", "close", "seed", "open", "system"}


def called(node: ast.AST) -> str:
    """The last name of the function, or "" if the node is no call."""
    if not isinstance(node, ast.Call):
        return ""
    return node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")


def is_main_guard(node: ast.AST) -> bool:
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
    return any(isinstance(side, ast.Name) and side.id == "__name__" for side in sides)


def off_limits(tree: ast.Module) -> set[ast.AST]:
    """Each stands for all that is inside it."""
    reads = any(called(node) == "input" for node in ast.walk(tree))
    return {part for node in ast.walk(tree) for part in _parts(node, reads) if part is not None}


def _parts(node: ast.AST, reads: bool) -> Iterator[ast.AST | None]:
    yield from (getattr(node, name, None) for name in ("annotation", "returns", "format_spec"))
    yield from getattr(node, "decorator_list", ())
    for block in (getattr(node, name, None) for name in ("body", "orelse")):
        yield from _prompts(block) if isinstance(block, list) else ()
    match node:
        case ast.Assert() | ast.Raise() | ast.pattern() | ast.Expr(ast.Constant()):
            yield node
        case ast.FunctionDef(name) if name.startswith("test_"):
            yield node
        case ast.ClassDef(_, bases) if any(ast.unparse(base).endswith(("TestCase", "Exception")) for base in bases):
            yield node
        case ast.Assign([ast.Name(name)]) if name.startswith("__"):
            yield node
        case ast.While(ast.Constant() as test) | ast.Subscript(_, ast.Constant(str()) as test):
            yield test
        case ast.Call() if called(node) == "print":
            yield from _layout(node, reads)
        case _ if is_main_guard(node) or called(node) in _HOUSEKEEPING:
            yield node


def _prompts(block: list[ast.stmt]) -> Iterator[ast.AST]:
    """Fixed text that is printed just before a line is read."""
    is_before_a_read = False
    for statement in reversed(block):
        call = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(call, ast.Call) and called(call) == "print":
            is_before_a_read &= all(isinstance(arg, ast.Constant) for arg in call.args)
            if is_before_a_read:
                yield call
        else:
            is_simple = not hasattr(statement, "body")
            is_before_a_read = is_simple and any(called(part) == "input" for part in ast.walk(statement))


def _layout(call: ast.Call, reads: bool) -> Iterator[ast.AST]:
    """Output is matched by its words and numbers, so rules, blank lines and menus go unseen."""
    yield from call.keywords
    texts = [it for arg in call.args for it in ast.walk(arg) if isinstance(it, ast.Constant)]
    yield from filter(_is_ornament, texts)
    first = call.args[0] if call.args else None
    # A single mark, as in a row of stars, is the result itself.
    is_drawing = isinstance(first, ast.Constant) and len(str(first.value).strip()) == 1
    is_menu = reads and isinstance(first, ast.Constant) and _MENU_ENTRY.search(str(first.value))
    if is_menu or all(map(_is_ornament, call.args)) and not is_drawing:
        yield call


def _is_ornament(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str(text)):
            return not any(map(str.isalnum, text))
        case ast.BinOp(left, ast.Mult(), ast.Constant()):
            return _is_ornament(left)
    return False
