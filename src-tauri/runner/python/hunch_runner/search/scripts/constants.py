"""The numbers and words in the code, which are likely to matter as inputs."""

import ast
import re
from collections.abc import Iterable, Iterator

from hunch_runner.search.bugs.off_limits import called
from hunch_runner.search.kinds.clues import Example
from hunch_runner.search.scripts.script import number_in

LONGEST_TEXT = 40
# One built-in call can take minutes over a larger one, with no step to stop it at.
LARGEST_NUMBER = 10**9
_PATTERN_FUNCTIONS = ("match", "fullmatch", "search", "findall", "compile", "sub", "split")
_ATOM = re.compile(r"(\(\?P?<\w+>|\(\?[:=]|[()^$]|\\b)|(\[(?:\\.|[^]])+]|\\.|.)(?:[?*+]|\{(\d{1,2}),?\d*})?")
_LETTERS = "abcxyz1234567890ABCXYZ -.,_!@#$%&*+/:;=?()[]{}<>"


class Constants:
    def __init__(self, tree: ast.Module, proposed: Iterable[str]) -> None:
        """A proposed value counts as near to every member."""
        found = list(_in(tree))
        for text in proposed:
            found += [(value, 0) for value in (text, number_in(text)) if value is not None]
        self._found = [(value, line) for value, line in found if is_modest(value)]

    def within(self, lines: range | None) -> list[Example]:
        return list(dict.fromkeys(it for it, line in self._found if lines is None or not line or line in lines))


def is_modest(value: Example) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_TEXT and value.replace("\n", "").replace("\t", "").isprintable()
    return abs(value) <= LARGEST_NUMBER


def _in(node: ast.AST, is_message: bool = False) -> Iterator[tuple[Example, int]]:
    match node:
        case ast.Constant(str() | int() | float() as value) if not isinstance(value, bool):
            if not (is_message and isinstance(value, str)):
                yield value, node.lineno
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            yield -number, node.lineno
        case ast.Call(_, [ast.Constant(str(pattern)), *_]) if called(node) in _PATTERN_FUNCTIONS:
            yield _matching(pattern), node.lineno
    is_message |= called(node) in ("print", "input") or isinstance(node, ast.Raise | ast.JoinedStr)
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from _in(child, is_message and not isinstance(node, ast.Compare))


def _matching(pattern: str) -> str:
    """Text that may match a regular expression, which gives the search no distance to follow."""
    example = ""
    for bracket, atom, times in _ATOM.findall(re.sub(r"\|[^()]*", "", pattern)):
        try:
            example += "" if bracket else next(filter(re.compile(atom).fullmatch, _LETTERS), atom) * int(times or 1)
        except re.PatternError:
            return pattern
    return example
