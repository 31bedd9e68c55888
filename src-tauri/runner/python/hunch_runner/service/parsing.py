"""From text to a syntax tree, within limits."""

import ast
import warnings
from functools import lru_cache

from hunch_runner.common.frames import Refusal

MOST_CHARACTERS = 1_000_000
MOST_LEVELS = 500


@lru_cache(maxsize=64)
def parse(path: str, text: str) -> ast.Module:
    """Raises SyntaxError for all that stops Python from compiling `text`. The tree is shared, so leave it unchanged."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"{path} has over {MOST_CHARACTERS:,} characters, more than Hunch can read. Split it up.")
    if "\0" in text:
        before = text[: text.index("\0")].split("\n")
        raise SyntaxError("source code cannot contain null bytes", (path, len(before), len(before[-1]) + 1, ""))
    try:
        with warnings.catch_warnings(action="ignore"):
            # Under a real file's name, Python would take an error's line from the disk.
            tree = ast.parse(text.removeprefix("\ufeff"), "<student>")
            if is_too_deep(tree):
                raise RecursionError
            # A misplaced `return` or `break` parses, and fails only here.
            compile(tree, "<student>", "exec", dont_inherit=True)
    except (RecursionError, MemoryError) as error:
        raise Refusal(
            f"{path} is nested over {MOST_LEVELS} levels deep, more than Hunch can read. "
            "Each `elif` and each `+` of a chain is one level."
        ) from error
    return tree


def is_too_deep(tree: ast.AST) -> bool:
    level = [tree]
    for _ in range(MOST_LEVELS):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return False
    return True
