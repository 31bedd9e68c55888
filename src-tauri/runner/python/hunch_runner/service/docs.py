"""A definition's docstring, or the comment by it, as a few plain sentences."""

import ast
import re
from itertools import takewhile

from hunch_runner.service.scopes import Module

LONGEST = 200
SECTION = re.compile(
    r">>>|[:@]\w+.*:|@param|(?i:(args|arguments|parameters|params|returns?|raises|examples?|attributes):?$)"
)
NOT_PROSE = re.compile(r"[\W_]*$|TODO\b|!|.*coding[:=]|(type|pylint|noqa)\b")


def doc_of(node: ast.AST, module: Module) -> str:
    has_body = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
    docstring = ast.get_docstring(node) if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) else None
    if docstring:
        lines = list(takewhile(lambda line: not SECTION.match(line), map(str.strip, docstring.split("\n"))))
    elif isinstance(node, ast.stmt):
        first = min(it.lineno for it in [node, *getattr(node, "decorator_list", [])])
        above = comments(module.lines[: first - 1][::-1])[::-1]
        lines = above or (comments(module.lines[node.lineno :]) if has_body else [])
    else:
        lines = comments(module.lines)
    return shortened(" ".join(" ".join(line for line in lines if not NOT_PROSE.match(line)).split()))


def comments(lines: list[str]) -> list[str]:
    """Switched-off code would leak a body, so it is left out."""
    texts = (line.strip().lstrip("#").strip() for line in takewhile(lambda line: line.lstrip().startswith("#"), lines))
    return [text for text in texts if not is_code(text)]


def is_code(text: str) -> bool:
    try:
        lines = ast.parse(text[:LONGEST] + (" pass" if text.endswith(":") else "")).body
    except SyntaxError, ValueError, MemoryError, RecursionError:
        return text.startswith(("elif ", "else:", "except"))
    return any(
        isinstance(node, ast.Call | ast.Assign | ast.AugAssign | ast.Return | ast.Pass)
        for it in lines
        for node in ast.walk(it)
    )


def shortened(prose: str) -> str:
    if len(prose) <= LONGEST:
        return prose
    end = prose.rfind(". ", 0, LONGEST) + 1 or prose.rfind(" ", 0, LONGEST)
    return prose[: end if end > 0 else LONGEST]
