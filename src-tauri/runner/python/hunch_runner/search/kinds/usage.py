"""Follows values through a project's source, and gathers the clues about each parameter and each typed line."""

import ast
from collections.abc import Mapping, Sequence

from hunch_runner.search.kinds.clues import AT, EACH, KEY, Clues
from hunch_runner.search.kinds.library import KINDS_BY_NAME, function_result, items_of, list_of, method_result, row_of

Function = ast.FunctionDef | ast.AsyncFunctionDef
_LITERALS: dict[type, str] = {bool: "bool", int: "number", float: "decimal", str: "text", type(None): "none"}


class Usage:
    """Functions and attributes are told apart by name alone, which is nearly always enough in a first course."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self.reads: dict[tuple[str, int], Clues] = {}
        self.other_lines = Clues()
        self.arguments = Clues()
        self.expressions: dict[ast.expr, Clues] = {}
        self._named: dict[tuple[object, str], Clues] = {}
        self._signatures: dict[str, list[str]] = {}
        self._rests: dict[str, str] = {}
        self._classes: set[str] = set()
        self._scopes: list[tuple[object, set[str]]] = []
        self._function_names: dict[Function, str] = {}
        for tree in trees.values():
            self._declare(tree, None)
        for self._path, tree in trees.items():
            self._visit(tree)

    def parameter(self, function: str, name: str) -> Clues:
        """A constructor goes by the name of its class."""
        return self._named.get((function, name)) or self._variable(".", name)

    def _declare(self, parent: ast.AST, owner: ast.ClassDef | None) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.ClassDef):
                self._classes.add(node.name)
                fields = [it.target for it in node.body if isinstance(it, ast.AnnAssign)]
                self._signatures[node.name] = [it.id for it in fields if isinstance(it, ast.Name)]
                for field in self._signatures[node.name]:
                    self._named[node.name, field] = self._variable(".", field)
            elif isinstance(node, Function):
                name = self._function_names[node] = owner.name if owner and node.name == "__init__" else node.name
                names = [arg.arg for arg in node.args.posonlyargs + node.args.args]
                self._signatures[name] = names[1:] if owner and names[:1] in (["self"], ["cls"]) else names
                if node.args.vararg:
                    self._rests[name] = node.args.vararg.arg
            self._declare(node, node if isinstance(node, ast.ClassDef) else None)

    def _variable(self, scope: object, name: str) -> Clues:
        if (scope, name) not in self._named:
            self._named[scope, name] = Clues()
            self._named[scope, name].names.append(name)
        return self._named[scope, name]

    def _scope_of(self, name: str) -> object:
        return next((scope for scope, names in reversed(self._scopes) if name in names), None)

    def _visit(self, node: ast.AST) -> None:
        match node:
            case ast.expr():
                self._of(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.Assign(targets, value):
                clues = self._of(value)
                for target in targets:
                    self._assign(target, value, clues)
            case ast.AnnAssign(target, _, value) if value:
                self._of(target).merge(self._of(value))
            case ast.AugAssign(target, op, value):
                self._operation(target, op, value)
            case ast.For(target, over):
                self._of(target).merge(items_of(self._of(over)))
                for statement in node.body + node.orelse:
                    self._visit(statement)
            case ast.Return(value) if value and self._scopes:
                self._variable(self._scopes[-1][0], "return").merge(self._of(value))
            case ast.If(test) | ast.While(test):
                self._of(test).vote("bool", 0.05)
                for statement in node.body + node.orelse:
                    self._visit(statement)
            case ast.Match(subject, cases):
                for case in cases:
                    for pattern in ast.walk(case.pattern):
                        if isinstance(pattern, ast.MatchValue):
                            self._of(subject).merge(self._of(pattern.value))
                    self._visit(case)
            case _:
                for child in ast.iter_child_nodes(node):
                    self._visit(child)

    def _function(self, node: Function) -> None:
        name, args = self._function_names[node], node.args
        stored = {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        shared = {shared for it in ast.walk(node) if isinstance(it, ast.Global | ast.Nonlocal) for shared in it.names}
        params = {it.arg for it in ast.walk(args) if isinstance(it, ast.arg)}
        defaults = list(zip(reversed(args.posonlyargs + args.args), reversed(args.defaults), strict=False))
        for arg, default in [*defaults, *zip(args.kwonlyargs, args.kw_defaults, strict=True)]:
            if default:
                self._variable(name, arg.arg).merge(self._of(default))
        for param in params:
            self._named[(name, "now"), param] = self._variable(name, param)
        self._named[(name, "now"), "return"] = self._variable(name, "return")
        if any(isinstance(it, ast.Name) and it.id == "property" for it in node.decorator_list):
            self._variable(".", name).merge(self._variable(name, "return"))
        self._scopes.append(((name, "now"), stored - shared | params))
        for statement in node.body:
            self._visit(statement)
        self._scopes.pop()

    def _assign(self, target: ast.expr, value: ast.expr, clues: Clues) -> None:
        used = {it.id for it in ast.walk(value) if isinstance(it, ast.Name)}
        if isinstance(target, ast.Name) and isinstance(value, ast.Call) and target.id in used:
            # After `age = int(age)`, the name holds something else.
            clues.root.names.append(target.id)
            self._named[self._scope_of(target.id), target.id] = clues
        else:
            self._of(target).merge(clues)

    def _of(self, node: ast.expr) -> Clues:
        if node not in self.expressions:
            self.expressions[node] = self._work_out(node)
        return self.expressions[node].root

    def _work_out(self, node: ast.expr) -> Clues:
        match node:
            case ast.Constant(value):
                clues = Clues(_LITERALS.get(type(value), ""))
                if isinstance(value, str | int | float) and not isinstance(value, bool):
                    clues.examples.append(value)
                return clues
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
                return self._work_out(ast.Constant(-number))
            case ast.UnaryOp(op, operand):
                self._of(operand).vote(*(("bool", 0.05) if isinstance(op, ast.Not) else ("number", 1)))
                return Clues("bool" if isinstance(op, ast.Not) else "number")
            case ast.Name(name):
                return self._variable(self._scope_of(name), name)
            case ast.Attribute(ast.Name("sys"), "stdin"):
                return list_of(self.other_lines)
            case ast.Call(ast.Attribute(ast.Attribute(ast.Name("sys"), "stdin"), "readline" | "read")):
                return self.other_lines
            case ast.Attribute(ast.Name("sys"), "argv"):
                return list_of(self.arguments).holding(AT, self.arguments)
            case ast.Attribute(ast.Name(owner), name) if owner in self._classes and name.isupper():
                return Clues(f"class {owner}", 2)
            case ast.Attribute(owner, name):
                self._of(owner).attributes.add(name)
                return self._variable(".", name)
            case ast.NamedExpr(target, value):
                return self._of(target).merge(self._of(value))
            case ast.BinOp(left, op, right):
                return self._operation(left, op, right)
            case ast.BoolOp(_, values):
                return [self._of(value).vote("bool", 0.05) for value in values][-1]
            case ast.IfExp(test, body, orelse):
                self._of(test).vote("bool", 0.05)
                return self._of(body).merge(self._of(orelse))
            case ast.Compare(left, ops, rights):
                for one, comparison, other in zip([left, *rights], ops, rights, strict=False):
                    self._compare(one, comparison, other)
                return Clues("bool")
            case ast.Subscript(whole, index):
                return self._subscript(self._of(whole), index)
            case ast.Call():
                return self._call(node)
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return self._display(node, [self._of(item) for item in items])
            case ast.Dict(keys, values):
                return self._table(keys, values)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
            case ast.FormattedValue(value, _, ast.JoinedStr([ast.Constant(str(spec))])) if spec.endswith(("f", "d")):
                return self._of(value).vote("whole" if spec.endswith("d") else "number")
        for child in ast.iter_child_nodes(node):
            self._visit(child)
        return Clues("text" if isinstance(node, ast.JoinedStr) else "function" if isinstance(node, ast.Lambda) else "")

    def _operation(self, left: ast.expr, op: ast.operator, right: ast.expr) -> Clues:
        one, other = self._of(left), self._of(right)
        kinds = (one.likeliest(), other.likeliest())
        if isinstance(op, ast.Add | ast.BitOr | ast.BitAnd) or isinstance(op, ast.Sub) and "set" in kinds:
            known = "text" if "text" in kinds else "number" if {"number", "whole", "decimal"} & set(kinds) else ""
            if known:
                # Merging would make each message, and each sum so far, an example of an input.
                one.vote(known)
                other.vote(known)
                return Clues(known)
            return one.merge(other).vote("number" if isinstance(op, ast.Add) else "set", 0.3)
        if isinstance(op, ast.Mod) and kinds[0] == "text":
            return one
        if isinstance(op, ast.Mult) and {"text", "list"} & set(kinds):
            repeated, count = (one, other) if kinds[0] in ("text", "list") else (other, one)
            count.vote("whole", 3)
            return repeated
        for side in (one, other):
            side.vote("whole" if isinstance(op, ast.Mod | ast.FloorDiv) else "number", 1.2)
        return Clues("number")

    def _compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> None:
        one, other = self._of(left), self._of(right)
        if not isinstance(op, ast.In | ast.NotIn):
            one.merge(other).vote("number", 0.3 if isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) else 0.01)
        elif other.likeliest() == "text" and other.examples and not isinstance(left, ast.Constant):
            one.vote("letter", 2).examples.extend(str(other.examples[0]))
        else:
            items_of(other).merge(one)
            if isinstance(left, ast.Constant) and isinstance(left.value, str):
                other.vote("text", 0.7).root.examples.append(left.value)

    def _subscript(self, whole: Clues, index: ast.expr) -> Clues:
        whole.vote("sized", 0.1)
        if isinstance(index, ast.Slice):
            for bound in filter(None, (index.lower, index.upper, index.step)):
                self._of(bound).vote("whole", 3)
            return whole
        if isinstance(index, ast.Constant) and whole.root.votes.get("sorted"):
            return whole.part(EACH)
        if isinstance(index, ast.Constant) and isinstance(index.value, str | int):
            return whole.part(("field", index.value))
        return whole.holding(KEY, self._of(index)).part(AT)

    def _display(self, node: ast.expr, items: Sequence[Clues]) -> Clues:
        is_unpacking = isinstance(getattr(node, "ctx", None), ast.Store)
        kinds = {item.likeliest() for item in items}
        if is_unpacking or isinstance(node, ast.Tuple) and (len(kinds) > 1 or not all(it.examples for it in items)):
            return row_of(items).vote("row", 0.01)
        whole = Clues(type(node).__name__.lower())
        if len(kinds) > 1:
            return whole.merge(row_of(items)).vote("row", 0.01)
        for item in items:
            whole.holding(EACH, item)
        return whole.merge(row_of(items)) if isinstance(node, ast.Tuple) and len(items) <= 3 else whole

    def _table(self, keys: Sequence[ast.expr | None], values: Sequence[ast.expr]) -> Clues:
        table = Clues("dict", 2)
        is_record = len({self._of(value).likeliest() for value in values}) > 1
        for key, value in zip(keys, values, strict=True):
            if is_record and isinstance(key, ast.Constant) and isinstance(key.value, str):
                table.holding(("field", key.value), self._of(value))
            elif key:
                table.holding(KEY, self._of(key)).holding(EACH, self._of(key)).holding(AT, self._of(value))
        return table

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Clues:
        for loop in node.generators:
            self._of(loop.target).merge(items_of(self._of(loop.iter)))
            for test in loop.ifs:
                self._of(test)
        if isinstance(node, ast.DictComp):
            return self._table([node.key], [node.value])
        return Clues("set" if isinstance(node, ast.SetComp) else "list").holding(EACH, self._of(node.elt))

    def _call(self, node: ast.Call) -> Clues:
        args = [self._of(arg) for arg in node.args]
        named = {keyword.arg: self._of(keyword.value) for keyword in node.keywords}
        on = self._of(node.func.value) if isinstance(node.func, ast.Attribute) else None
        name = node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")
        if on and name in self._signatures and on.likeliest() not in KINDS_BY_NAME.values():
            on.attributes.add(name)
        elif on:
            return method_result(on, name, args)
        if name in self._signatures:
            return self._own_call(name, args, named)
        if self._scope_of(name):
            self._of(node.func).vote("function", 5)
        elif name == "input":
            line = self.reads.setdefault((self._path, node.lineno), Clues("text")).root
            # The prompt names what is asked for as well as a variable does.
            line.names += [str(prompt) for arg in args for prompt in arg.examples[:1]]
            return line
        elif name == "isinstance" and len(args) == 2:
            for kind in (it.id for it in ast.walk(node.args[1]) if isinstance(it, ast.Name)):
                args[0].vote(KINDS_BY_NAME.get(kind, f"class {kind}"), 0.9).vote("checked", 0.01)
        elif name == "map" and len(args) == 2:
            return list_of(function_result(getattr(node.args[0], "id", ""), [items_of(args[1])]))
        for key in (it.value for it in node.keywords if isinstance(it.value, ast.Lambda) and args):
            for arg in key.args.args:
                items_of(args[0]).merge(self._variable(self._scope_of(arg.arg), arg.arg))
        return function_result(name, args)

    def _own_call(self, name: str, args: Sequence[Clues], named: Mapping[str | None, Clues]) -> Clues:
        params = self._signatures[name]
        for param, arg in [*zip(params, args, strict=False), *named.items()]:
            self._variable(name, param or "").merge(arg)
        for arg in args[len(params) :] if name in self._rests else ():
            self._variable(name, self._rests[name]).holding(EACH, arg)
        return Clues(f"class {name}", 2) if name in self._classes else self._variable(name, "return")
