"""From text to code objects, which are kept, since the same text comes with every request."""

import ast
import warnings
from builtins import compile
from functools import lru_cache
from types import CodeType

from _pytest.assertion.rewrite import rewrite_asserts

from hunch_runner.worker.card_hooks import add_hooks


def parsed(source: str | bytes, filename: str) -> ast.Module:
    # A warning would show only in the first run of a text.
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, filename)


@lru_cache(maxsize=1024)
def tests(text: str, filename: str, are_cards: bool) -> CodeType:
    """With pytest's explanations of failed assertions."""
    tree = parsed(text, filename)
    if are_cards:
        add_hooks(tree)
    with warnings.catch_warnings(action="ignore"):
        rewrite_asserts(tree, text.encode(), filename)
    return once(tree, filename)


def once(source: str | bytes | ast.Module, filename: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(source, filename, "exec", dont_inherit=True)


# A tree is known by its identity, so it must not change afterwards.
plain = lru_cache(maxsize=1024)(once)
