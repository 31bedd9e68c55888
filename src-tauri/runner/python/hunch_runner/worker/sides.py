"""Which value of a failed `assertEqual` was the expected one. unittest takes them in either order."""

import ast
import linecache
from traceback import extract_tb

from hunch_runner.worker.stacks import is_guest


def expects_first(error: BaseException) -> bool:
    frames = extract_tb(error.__traceback__)
    guests = [frame for frame in frames if is_guest(frame.filename)]
    if not guests or guests[-1] is frames[-1]:
        return False
    at = guests[-1]
    for node in ast.walk(ast.parse("".join(linecache.getlines(at.filename)))):
        if isinstance(node, ast.Call) and (node.lineno, node.col_offset) == (at.lineno, at.colno):
            is_equation = isinstance(node.func, ast.Attribute) and node.func.attr.endswith("Equal")
            return is_equation and len(node.args) > 1 and _work(node.args[0]) < _work(node.args[1])
    return False


def _work(side: ast.expr) -> int:
    """A value that is written out is less likely to be the result than a variable, and that than a call."""
    names = [node.id.lower() for node in ast.walk(side) if isinstance(node, ast.Name)]
    if all(name.startswith("expect") for name in names):
        return 0
    return 2 if any(isinstance(node, ast.Call) for node in ast.walk(side)) else 1
