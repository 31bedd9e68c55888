"""Puts a hook round each part of an expression. Every part is still worked out once, and in its turn."""

import ast
from dataclasses import dataclass

from hunch_runner.record.effects import COMPREHENSIONS, called
from hunch_runner.record.sites import INDEX, OWNER, STORED, Located, Role, Site, Sites

# The builtin through which code reaches the hooks. Python does not mangle such a name in a class.
HOOKS = "__hunch__"


def hook(name: str, site: Site | None, at: Located, *given: ast.expr) -> ast.expr:
    first = [] if site is None else [ast.Constant(site.id)]
    call = ast.Call(ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load()), [*first, *given], [])
    call.lineno = call.end_lineno = at.lineno
    call.col_offset = call.end_col_offset = 0
    return call


def told(name: str, site: Site, at: Located, *given: ast.expr) -> ast.stmt:
    call = hook(name, site, at, *given)
    return ast.copy_location(ast.Expr(call), call)


@dataclass(frozen=True)
class Expressions:
    sites: Sites
    source: int
    # The names that are variables of a function here. Any other is the module's.
    variables: frozenset[str] = frozenset()

    def site(self, kind: str, node: Located, parent: Site | None = None, role: Role = None) -> Site:
        site = self.sites.at(kind, self.source, node)
        site.parent, site.role = parent.id if parent else None, role
        return site

    def place(self, kind: str, node: ast.expr, parent: Site | None = None, role: Role = None) -> Site:
        """The site that reads or sets a variable, an attribute or an element."""
        site = self.site(kind, node, parent, role)
        match node:
            case ast.Name():
                site.name, site.place = node.id, "LOCAL" if node.id in self.variables else "STATIC"
            case ast.Attribute():
                site.name, site.place = node.attr, "FIELD"
            case _:
                site.place = "ELEMENT"
        return site

    def reach(self, node: ast.expr, site: Site) -> None:
        """Hooks what leads to an attribute or an element."""
        if isinstance(node, ast.Attribute | ast.Subscript):
            node.value = self.part(node.value, site, OWNER)
        if isinstance(node, ast.Subscript):
            node.slice = self.part(node.slice, site, INDEX)

    def condition(self, node: ast.expr, parent: Site | None = None) -> tuple[Site, ast.expr]:
        site = self.site("CONDITION", node, parent)
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp):
            site.text = f"bool({self.sites.text(self.source, node)})"
        return site, hook("test", site, node, self.part(node, site))

    def part(self, node: ast.expr, parent: Site | None, role: Role = None, is_dropped: bool = False) -> ast.expr:
        match node:
            case ast.Starred() | ast.Slice():
                self._children(node, parent)
                return node
            case ast.Yield() | ast.YieldFrom():
                site = self.site("RETURN", node)
                given = self.part(node.value, site) if node.value else ast.Constant(None)
                node.value = hook("pause", site, node, given)
                return hook("resume", None, node, node)
            case ast.Constant() | ast.UnaryOp(op=ast.USub(), operand=ast.Constant()):
                site = self.site("LITERAL", node, parent, role)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                site = self.place("READ", node, parent, role)
                self.reach(node, site)
            case ast.NamedExpr():
                site = self.place("STORE", node.target, parent, role)
                node.value = self.part(node.value, site, STORED)
            case ast.Call():
                site = self.site("CALL", node, parent, role)
                self._call(node, site, is_dropped)
            case _:
                site = self.site("OPERATION", node, parent, role)
                self._operation(node, site)
        return hook("value", site, node, node)

    def _call(self, call: ast.Call, site: Site, is_dropped: bool) -> None:
        site.name = site.op = called(call)
        site.is_dropped = is_dropped
        if isinstance(call.func, ast.Attribute):
            self.reach(call.func, site)
        elif not isinstance(call.func, ast.Name):
            call.func = self.part(call.func, site)
        call.args = [self.part(given, site, at) for at, given in enumerate(call.args)]
        for keyword in call.keywords:
            keyword.value = self.part(keyword.value, site, keyword.arg)

    def _operation(self, node: ast.expr, site: Site) -> None:
        operators = node.ops if isinstance(node, ast.Compare) else [getattr(node, "op", node)]
        site.op = " ".join(type(operator).__name__ for operator in operators)
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda, ast.TemplateStr)):
            self._whole(node, site)
        elif isinstance(node, ast.IfExp):
            node.test = self.condition(node.test, site)[1]
            node.body, node.orelse = self.part(node.body, site), self.part(node.orelse, site)
        elif isinstance(node, ast.JoinedStr):
            for piece in node.values:
                if isinstance(piece, ast.FormattedValue):
                    piece.value = self.part(piece.value, site)
        else:
            self._children(node, site)

    def _whole(self, node: ast.expr, site: Site) -> None:
        """What has a scope of its own counts as one operation on the variables that it names."""
        names = [it for it in ast.walk(node) if isinstance(it, ast.Name)]
        own = {it.id for it in names if isinstance(it.ctx, ast.Store)}
        own |= {it.arg for it in ast.walk(node) if isinstance(it, ast.arg)}
        if isinstance(node, COMPREHENSIONS):
            names = [it for it in names if it not in ast.walk(node.generators[0].iter)]
            node.generators[0].iter = self.part(node.generators[0].iter, site)
        site.parts = [self.place("READ", it, site) for it in {it.id: it for it in names if it.id not in own}.values()]

    def _children(self, node: ast.expr, parent: Site | None) -> None:
        for name, child in ast.iter_fields(node):
            if isinstance(child, ast.expr):
                setattr(node, name, self.part(child, parent))
            elif isinstance(child, list):
                child[:] = [self.part(it, parent) if isinstance(it, ast.expr) else it for it in child]
