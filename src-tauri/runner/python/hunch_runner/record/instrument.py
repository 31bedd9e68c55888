"""All of a program's files with hooks in them, numbered alike in every request."""

import ast
import posixpath

from hunch_runner.record.expressions import Expressions
from hunch_runner.record.sites import Sites
from hunch_runner.record.statements import Statements


class Instrumenter:
    def __init__(self, sources: dict[str, str]) -> None:
        trees = {path: tree for path, text in sorted(sources.items()) if (tree := _parsed(text))}
        self.sites = Sites({path: sources[path] for path in trees})
        nodes = (node for tree in trees.values() for node in ast.walk(tree))
        self._functions = frozenset(node.name for node in nodes if isinstance(node, ast.FunctionDef))
        for path, tree in trees.items():
            self.transform(path, tree)

    def transform(self, path: str, tree: ast.Module) -> ast.Module:
        if path in self.sites.files:
            hooks = Expressions(self.sites, self.sites.files.index(path))
            Statements(hooks, self._functions).module(tree, posixpath.basename(path))
        return ast.fix_missing_locations(tree)


def _parsed(text: str) -> ast.Module | None:
    """A file that the run never imports need not be sound."""
    try:
        return ast.parse(text)
    except SyntaxError:
        return None
