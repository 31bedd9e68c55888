"""The type of each kind of expression."""

import ast
from itertools import pairwise

from hunch_runner.service.inference.annotations import annotated
from hunch_runner.service.inference.calls import Calls
from hunch_runner.service.inference.hints import ANY, BOOL, FLOAT, INT, NONE, STR, Hint, holding, join, joined
from hunch_runner.service.inference.library import numeric
from hunch_runner.service.inference.operators import SPECIAL_METHODS, compared, operated
from hunch_runner.service.inference.state import RESULT, Round
from hunch_runner.service.inference.usage import KINDS_OF, NUMBERS, SIZED
from hunch_runner.service.nodes import dotted, text_of
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Class, Scope

CONSTANTS: dict[type, Hint] = {bool: BOOL, int: INT, float: FLOAT, str: STR, type(None): NONE}
LONGEST_ROW = 8


class Expressions(Calls):
    def __init__(self, scope: Scope, found: Round) -> None:
        super().__init__(scope, found)
        self.lambdas: dict[str, ast.Lambda] = {}

    def value(self, node: ast.expr) -> Hint:
        self.found.hints[node] = value = self.evaluate(node)
        return value

    def evaluate(self, node: ast.expr) -> Hint:
        match node:
            case ast.Name(name):
                return self.load(name)
            case ast.Constant(constant):
                return CONSTANTS.get(type(constant), ANY)
            case ast.Call():
                return self.call(node)
            case ast.Attribute(holder):
                return self.attribute(node, self.value(holder))
            case ast.Subscript(holder, index):
                return self.index(self.value(holder), self.value(index), index)
            case ast.BinOp(left, operator, right):
                return self.operate(node, self.value(left), operator, right)
            case ast.Compare(first, operators, others):
                values = pairwise((each, self.value(each)) for each in [first, *others])
                for comparison, ((a, one), (b, other)) in zip(operators, values, strict=True):
                    self.special(node, one, comparison, other)
                    compared(one, comparison, other, (a, b), self.usage)
                return BOOL
            case ast.UnaryOp(ast.Not(), ast.Call(ast.Name("isinstance"), [tested, wanted])):
                self.insist(self.value(tested), wanted)
                return BOOL
            case ast.UnaryOp(sign, operand):
                value = self.value(operand)
                if isinstance(sign, ast.Not) or value.kind == "object":
                    return BOOL if isinstance(sign, ast.Not) else ANY
                self.usage.demand(value, NUMBERS)
                return numeric(value)
            case ast.BoolOp(connective, operands):
                sides = [self.value(each) for each in operands]
                # `items and items[0] > 0` is meant as a truth.
                return BOOL if sides[-1] == BOOL and isinstance(connective, ast.And) else joined(sides)
            case ast.IfExp(test, then, otherwise):
                self.value(test)
                return join(self.value(then), self.value(otherwise))
            case ast.NamedExpr(target, given):
                self.store(target, value := self.value(given))
                return value
            case ast.Starred(inner):
                return self.value(inner).element()
            case ast.Slice(lower, upper, step):
                for bound in filter(None, [lower, upper, step]):
                    self.usage.demand(self.value(bound), ["int"])
                return ANY
            case ast.FormattedValue(shown, conversion, layout):
                value = self.value(shown)
                code = text_of(layout.values[-1]) if isinstance(layout, ast.JoinedStr) and layout.values else ""
                if code and code[-1] in "fdbxe%" and conversion == -1 and value.kind != "object":
                    self.usage.demand(value, ["int"] if code[-1] in "dbx" else NUMBERS)
                return STR
            case ast.Lambda(args):
                self.lambdas[str(id(node))] = node
                function = Hint("function", of=str(id(node)))
                taken = [ANY] * len(args.args)
                return Hint("function", (*taken, self.through_lambda(function, taken).bare().cut(2)), function.of)
            case ast.Yield(given) | ast.YieldFrom(given):
                value = self.value(given) if given else NONE
                each = value.element() if isinstance(node, ast.YieldFrom) else value
                self.found.write(Variable(self.scope, RESULT), holding("iterator", each.bare()))
                return ANY
        return self.collection(node)

    def collection(self, node: ast.expr) -> Hint:
        match node:
            case ast.Tuple(items) if 0 < len(items) <= LONGEST_ROW and ast.Starred not in map(type, items):
                return holding("row", *map(self.value, items))
            case ast.List(items) | ast.Set(items) | ast.Tuple(items):
                return holding(type(node).__name__.lower(), joined(map(self.value, items)))
            case ast.Dict(keys, values):
                pairs = [
                    (self.value(key), self.value(value))
                    if key
                    else (self.value(value).element(), self.value(value).item())
                    for key, value in zip(keys, values, strict=True)
                ]
                return holding("dict", joined(key for key, _ in pairs), joined(value for _, value in pairs))
            case ast.ListComp(item, loops) | ast.SetComp(item, loops) | ast.GeneratorExp(item, loops):
                kind = {ast.ListComp: "list", ast.SetComp: "set", ast.GeneratorExp: "iterator"}[type(node)]
                return holding(kind, *self.comprehend(loops, [item]))
            case ast.DictComp(key, item, loops):
                return holding("dict", *self.comprehend(loops, [key, item]))
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.value(child)
        return STR if isinstance(node, ast.JoinedStr) else ANY

    def comprehend(self, loops: list[ast.comprehension], results: list[ast.expr]) -> list[Hint]:
        before = dict(self.locals)
        for loop in loops:
            self.loop_over(loop.iter, loop.target)
            for condition in loop.ifs:
                self.value(condition)
        values = [self.value(each) for each in results]
        self.locals |= before
        return values

    def loop_over(self, items: ast.expr, target: ast.expr) -> None:
        value = self.value(items)
        self.usage.demand(value, SIZED)
        self.usage.sign(value, "word")
        self.store(target, value.element())

    def through_lambda(self, function: Hint, args: list[Hint]) -> Hint:
        node = self.lambdas.pop(str(function.of), None)
        if node is None:
            return function.parts[-1] if function.parts else ANY
        before = dict(self.locals)
        self.locals |= {arg.arg: value for arg, value in zip(node.args.args, [*args, *[ANY] * 8], strict=False)}
        result = self.value(node.body)
        self.locals, self.lambdas[str(function.of)] = before, node
        return result

    def operate(self, node: ast.AST, left: Hint, operator: ast.operator, right: ast.expr) -> Hint:
        value = self.value(right)
        return self.special(node, left, operator, value) or operated(left, operator, value, right, self.usage)

    def special(self, node: ast.AST, left: Hint, operator: ast.AST, right: Hint) -> Hint | None:
        """An operator that the student's class defines."""
        if left.kind != "object" or not isinstance(left.of, Class):
            return None
        method = left.of.method(SPECIAL_METHODS.get(type(operator), ""))
        return self.invoke(node, [method], left, [right]) if method else None

    def insist(self, value: Hint, wanted: ast.expr) -> None:
        """`if not isinstance(n, int)` refuses the other types, and so names the right ones."""
        names = wanted.elts if isinstance(wanted, ast.Tuple) else [wanted]
        types = [annotated(name, self.scope, self.project) for name in names]
        if all(isinstance(it.of, Class) or it.kind in KINDS_OF for it in types):
            kinds = [
                it.of if isinstance(it.of, Class) else dotted(name).lower()
                for it, name in zip(types, names, strict=True)
            ]
            self.usage.demand(value, kinds)
