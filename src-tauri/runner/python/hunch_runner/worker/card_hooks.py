"""Makes a card's test tell its `Witness` what it stores, when a round starts and when it asserts."""

import ast

# No program can spell this name.
WITNESS = "@hunch"


def add_hooks(tree: ast.Module) -> None:
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.name.startswith("test"):
            _Hooks().generic_visit(function)
    ast.fix_missing_locations(tree)


class _Hooks(ast.NodeTransformer):
    def visit_For(self, loop: ast.For) -> ast.For:
        self.generic_visit(loop)
        if any(name == "attempt" or name.startswith("any_") for name in _names(loop.target)):
            loop.body[:0] = [_hook(loop, "next_round"), *_stores(loop, loop.target)]
        return loop

    def visit_Assign(self, statement: ast.Assign) -> list[ast.stmt]:
        return [statement, *(hook for target in statement.targets for hook in _stores(statement, target))]

    def visit_Assert(self, statement: ast.Assert) -> list[ast.stmt]:
        return [_hook(statement, "asserting"), statement]

    def visit_Expr(self, statement: ast.Expr) -> list[ast.stmt]:
        asserts = _called(statement.value).startswith("assert")
        return [_hook(statement, "asserting"), statement] if asserts else [statement]

    def visit_With(self, statement: ast.With) -> list[ast.stmt]:
        self.generic_visit(statement)
        asserts = any(_called(item.context_expr) in ("raises", "does_not_raise") for item in statement.items)
        return [_hook(statement, "asserting"), statement] if asserts else [statement]


def _called(node: ast.expr) -> str:
    match node:
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)):
            return name
    return ""


def _names(target: ast.expr) -> list[str]:
    return [node.id for node in ast.walk(target) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def _stores(at: ast.stmt, target: ast.expr) -> list[ast.stmt]:
    watched = (name for name in _names(target) if name == "result" or name.startswith(("expected", "any_")))
    return [_hook(at, "stored", ast.Constant(name), ast.Name(name, ast.Load())) for name in watched]


def _hook(at: ast.stmt, method: str, *args: ast.expr) -> ast.stmt:
    call = ast.Call(ast.Attribute(ast.Name(WITNESS, ast.Load()), method, ast.Load()), list(args), [])
    return ast.copy_location(ast.Expr(call), at)
