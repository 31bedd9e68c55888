"""Puts a step before each statement, and has each function, loop and choice tell what it does."""

import ast
from dataclasses import dataclass, replace

from hunch_runner.record import effects, stores
from hunch_runner.record.expressions import Expressions, hook, told
from hunch_runner.record.sites import Located, Site

SILENT = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.AsyncFunctionDef, ast.TypeAlias)


def _opening(body: list[ast.stmt]) -> int:
    """How many statements have to stay first: a docstring, and imports from `__future__`."""
    stays = [_is_remark(it) or isinstance(it, ast.ImportFrom) and it.module == "__future__" for it in body]
    return [*stays, False].index(False)


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


@dataclass(frozen=True)
class Statements:
    hooks: Expressions
    # The names of the student's functions, in any file.
    functions: frozenset[str]
    guard: Site | None = None
    depth: int = 0
    hasty: tuple[ast.stmt, ...] = ()

    def module(self, tree: ast.Module, name: str) -> None:
        site = self.hooks.sites.at("METHOD", self.hooks.source, tree)
        site.name, site.op = name, "module"
        if body := tree.body[_opening(tree.body) :]:
            tree.body[-len(body) :] = [self._as_call(site, body[0], [], body)]

    def _as_call(self, site: Site, at: ast.stmt, given: list[ast.expr], body: list[ast.stmt]) -> ast.stmt:
        call = hook("call", site, at, *given)
        return ast.copy_location(ast.With([ast.withitem(call)], self.block(body) or [ast.Pass()]), call)

    def _define(self, node: ast.stmt, prefix: str) -> None:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                self._define(member, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            hooks = replace(self.hooks, variables=effects.variables(node, self.hooks.variables))
            site = hooks.site("METHOD", node)
            site.name, site.text = prefix + node.name, node.name
            site.op = "function" if effects.returns_a_value(node) else "procedure"
            is_generator = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in effects.within(node.body))
            is_setter = any(getattr(it, "attr", "") in ("setter", "deleter") for it in node.decorator_list)
            if not (is_generator or is_setter or node.name in ("__init__", "__post_init__", "__setitem__")):
                site.ending = hooks.site("RETURN", node)
            site.parts = [hooks.site("PARAMETER", it) for it in effects.parameters(node)]
            for part, it in zip(site.parts, effects.parameters(node), strict=True):
                part.name = part.text = it.arg
            node.args.defaults = [hook("default", None, it, it) for it in node.args.defaults]
            given: list[ast.expr] = [ast.Name(part.text, ast.Load()) for part in site.parts]
            start = _opening(node.body)
            node.body[start:] = [Statements(hooks, self.functions)._as_call(site, node, given, node.body[start:])]

    def _step(self, node: Located, kind: str = "STEP") -> Site:
        site = self.hooks.site(kind, node)
        site.guard, site.depth = self.guard.id if self.guard else None, self.depth
        return site

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        here, hooked = self, list[ast.stmt]()
        for at, node in enumerate(body):
            if isinstance(node, ast.If):
                hooked += [told("step", here._step(node), node), node]
                here = here._choice(node, body[at + 1 :])
            else:
                hooked += here._statement(node)
        return hooked

    def _choice(self, node: ast.If, rest: list[ast.stmt]) -> Statements:
        """Gives the setting of the statements after it, which depend on it too if just one of its ways leaves."""
        leaves = [effects.ends_in_jump(node.body), effects.ends_in_jump(node.orelse)]
        ways = [
            way + rest if any(leaves) and not jumps else way
            for way, jumps in zip((node.body, node.orelse), leaves, strict=True)
        ]
        site, node.test = self.hooks.condition(node.test)
        site.branches = [effects.branch(True, ways[0], self.functions), effects.branch(False, ways[1], self.functions)]
        under = replace(self, guard=site)
        node.body, node.orelse = under.block(node.body), under.block(node.orelse)
        return under if leaves[0] != leaves[1] else self

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                self._define(node, "")
            case ast.For() | ast.While():
                return self._loop(node)
            case ast.Try() | ast.TryStar():
                self._attempt(node)
            case _ if not (isinstance(node, SILENT) or _is_remark(node)):
                step = self._step(node)
                return [told("step", step, node), *self._plain(node, step)]
        return [node]

    def _plain(self, node: ast.stmt, step: Site) -> list[ast.stmt]:
        hooks = self.hooks
        match node:
            case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
                return stores.assignment(hooks, node)
            case ast.Delete():
                return stores.deletion(hooks, node)
            case ast.Expr():
                step.name = effects.called(node.value) if isinstance(node.value, ast.Call) else None
                node.value = hooks.part(node.value, None, is_dropped=True)
            case ast.Return(value=ast.expr() as value):
                site = hooks.site("RETURN", node)
                site.op = "hasty" if node in self.hasty else None
                node.value = hook("value", site, node, hooks.part(value, site))
            case ast.Return():
                step.ending = hooks.site("RETURN", node)
            case ast.Raise(exc=ast.expr() as raised):
                node.exc = hooks.part(raised, step)
            case ast.Assert():
                node.test = hooks.condition(node.test, step)[1]
            case ast.With():
                opened = []
                for item in node.items:
                    named = item.optional_vars
                    store = stores.stored(hooks, named, "=") if isinstance(named, ast.Name) else None
                    item.context_expr = hooks.part(item.context_expr, store and store[0])
                    opened += [store[1]] if store else []
                node.body = opened + self.block(node.body)
            case ast.Match():
                site = hooks.site("CONDITION", node.subject)
                site.branches = [effects.branch(None, case.body, self.functions) for case in node.cases]
                node.subject = hook("value", site, node, hooks.part(node.subject, site))
                for case in node.cases:
                    case.body = replace(self, guard=site).block(case.body)
        return [node]

    def _loop(self, node: ast.For | ast.While) -> list[ast.stmt]:
        site = self._step(node, "LOOP")
        site.name = effects.counter(node)
        branches, opening = [effects.branch(True, node.body, self.functions)], []
        guard, hasty = self.guard, tuple(effects.hasty_returns(node.body))
        if isinstance(node, ast.For):
            site.ending = self.hooks.site("CONDITION", node.iter)
            site.ending.op = site.op = "each"
            for target in stores.leaves(node.target):
                if isinstance(target, ast.Name):
                    guard, after = stores.stored(self.hooks, target, "each")
                    opening.append(after)
            node.iter = hook("each", site, node, self.hooks.part(node.iter, site))
        elif isinstance(node.test, ast.Constant):
            opening, hasty = [told("round", site, node)], ()
        else:
            site.ending, test = self.hooks.condition(node.test)
            guard, node.test = site.ending, ast.BoolOp(ast.Or(), [hook("round", site, node), test])
        if site.ending:
            site.ending.loop, site.ending.branches = site.id, branches
        node.body = opening + replace(self, guard=guard, depth=self.depth + 1, hasty=hasty).block(node.body)
        node.orelse = self.block(node.orelse)
        return [told("loop", site, node), node]

    def _attempt(self, node: ast.Try | ast.TryStar) -> None:
        node.body, node.orelse, node.finalbody = map(self.block, (node.body, node.orelse, node.finalbody))
        for handler in node.handlers:
            caught = self.hooks.site("STORE", handler)
            caught.op, caught.name, caught.text = "catch", handler.name, handler.name or "the exception"
            caught.place = "LOCAL" if handler.name in self.hooks.variables else "STATIC"
            step = self._step(handler)
            step.ending = caught
            handler.body = [told("caught", step, handler), *replace(self, guard=caught).block(handler.body)]
