"""Hooks for assignments. They come after the statement, once the value is in its place."""

import ast
from collections.abc import Iterator

from hunch_runner.record.expressions import Expressions, told
from hunch_runner.record.sites import STORED, Site

# The `op` of a store that has no value of its own, and takes a part of the one that the statement began with.
SHARES = "shares"


def leaves(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        for element in target.elts:
            yield from leaves(element)
    else:
        yield target.value if isinstance(target, ast.Starred) else target


def stored(hooks: Expressions, target: ast.expr, op: str) -> tuple[Site, ast.stmt]:
    site = hooks.place("STORE", target)
    site.op = op
    if isinstance(target, ast.Name):
        return site, told("value", site, target, ast.Name(target.id, ast.Load()))
    hooks.reach(target, site)
    return site, told("put", site, target)


def assignment(hooks: Expressions, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> list[ast.stmt]:
    if node.value is None:
        return [node]
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    if isinstance(node, ast.AugAssign):
        site, after = stored(hooks, node.target, type(node.op).__name__)
        site.parts = [hooks.place("READ", node.target, site)]
        node.value = hooks.part(node.value, site, STORED)
        return [node, after]
    match targets, node.value:
        case [ast.Tuple(elts=places)], ast.Tuple(elts=values) if _pair_up(places, values):
            stores = [stored(hooks, place, "=") for place in places]
            values[:] = [hooks.part(value, site, STORED) for value, (site, _) in zip(values, stores, strict=True)]
        case _:
            places = [leaf for target in targets for leaf in leaves(target)]
            stores = [stored(hooks, place, "=" if places == targets[:1] else SHARES) for place in places]
            node.value = hooks.part(node.value, stores[0][0] if stores else None, STORED)
    return [node, *(after for _, after in stores)]


def _pair_up(places: list[ast.expr], values: list[ast.expr]) -> bool:
    is_flat = not any(isinstance(it, ast.Tuple | ast.List | ast.Starred) for it in places)
    return is_flat and len(places) == len(values) and not any(isinstance(it, ast.Starred) for it in values)


def deletion(hooks: Expressions, node: ast.Delete) -> list[ast.stmt]:
    """Deleting an element counts as a call that changes its container."""
    after = []
    for target in node.targets:
        if isinstance(target, ast.Subscript):
            site = hooks.site("CALL", target)
            site.text, site.name, site.is_dropped = f"del {hooks.sites.text(hooks.source, target)}", "del", True
            hooks.reach(target, site)
            after.append(told("value", site, target, ast.Constant(None)))
    return [node, *after]
