"""Lists the small mistakes that could be made in a file. Each stays within one line."""

import ast
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from hunch_runner.search.bugs.off_limits import called
from hunch_runner.search.kinds.usage import Usage

_SYMBOLS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
    **{ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not", ast.And: "and", ast.Or: "or"},
}
_ARITHMETIC = {"+": "-", "-": "+", "*": "/", "/": "* //", "//": "/", "%": "//", "**": "*"}
_ARITHMETIC |= {"&": "|", "|": "&", "^": "&", "<<": ">>", ">>": "<<"}
_BOUNDARIES = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_PAIRS = {"==": "!=", "<": ">=", "<=": ">", "in": "not in", "is": "is not", "and": "or"}
_OPPOSITES = _PAIRS | {other: one for one, other in _PAIRS.items()}
_MIXED_UP = {"min": "max", "max": "min", "upper": "lower", "lower": "upper", "any": "all", "all": "any"}
_EMPTY_VALUES = {"bool": ["True", "False"], "text": ['""'], "list": ["[]"], "dict": ["{}"]}
_EMPTY_VALUES |= {kind: ["0"] for kind in ("number", "whole", "decimal")}
_JUMPS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_LONGEST_QUOTE = 30
Located = ast.expr | ast.stmt


class Edit(NamedTuple):
    """`start` and `end` count the line's bytes, as `ast` does."""

    line: int
    start: int
    end: int
    text: str
    kind: str
    change: str


def _quoted(code: str) -> str:
    return f"`{code[: _LONGEST_QUOTE - 1] + '…' if len(code) > _LONGEST_QUOTE else code}`"


class EditFinder:
    def __init__(self, lines: list[bytes], usage: Usage) -> None:
        self._lines = lines
        self._usage = usage

    def edits_of(self, node: ast.AST, parent: ast.AST) -> Iterator[Edit]:
        match node:
            case ast.BinOp(left, op, right) if not self._is_sequence(left, right):
                yield from self._arithmetic(left, op, right, "")
            case ast.AugAssign(target, op, value):
                if not self._is_sequence(target, value):
                    yield from self._arithmetic(target, op, value, "=")
                yield from self._between(target, value, "+=", "=", "assignment")
            case ast.Compare(left, ops, rights):
                for one, comparison, other in zip([left, *rights], ops, rights, strict=False):
                    symbol = _SYMBOLS[type(comparison)]
                    yield from self._between(one, other, symbol, _BOUNDARIES.get(symbol), "boundary")
                    yield from self._between(one, other, symbol, _OPPOSITES.get(symbol), "condition")
            case ast.BoolOp(logic, values):
                symbol = _SYMBOLS[type(logic)]
                for one, other in zip(values, values[1:], strict=False):
                    yield from self._between(one, other, symbol, _OPPOSITES[symbol], "condition")
            case ast.UnaryOp(ast.USub()):
                yield from self._opening(node, rb"-", "", "operator", "the minus sign was removed")
            case ast.UnaryOp(ast.Not()):
                yield from self._opening(node, rb"not\s*", "", "condition", "`not` was removed")
            case ast.Constant():
                yield from self._literal(node, parent)
            case ast.Return(value) if value:
                yield from self._returned(node, value, parent)
            case ast.Expr(ast.Call() as call) if called(call) not in ("", "__init__"):
                yield from self._replace(node, "pass", "call", f"the call to `{called(call)}` was removed")
                if called(call) == "print" and isinstance(parent, ast.FunctionDef) and parent.body[-1] is node:
                    for arg in call.args if len(call.args) == 1 and not isinstance(call.args[0], ast.Constant) else ():
                        change = "it returns the value instead of printing it"
                        yield from self._replace(node, f"return {self._source(arg)}", "result", change)
            case ast.Call():
                yield from self._call(node)
            case ast.Slice(_, upper) if upper:
                yield from self._end(upper, "slice")
            case ast.Break():
                yield from self._replace(node, "continue", "flow")
            case ast.If(test) | ast.While(test) | ast.IfExp(test):
                if isinstance(parent, ast.If) and not isinstance(parent.body[-1], _JUMPS):
                    yield from self._opening(node, rb"elif\b", "if", "layout", "`elif` became `if`")
                if isinstance(test, ast.Name | ast.Call | ast.Attribute | ast.Subscript):
                    change = f"`not` was put before {_quoted(self._source(test))}"
                    yield from self._replace(test, f"not {self._source(test)}", "condition", change)

    def _kind(self, node: ast.expr) -> str:
        return self._usage.expressions[node].likeliest() if node in self._usage.expressions else ""

    def _is_sequence(self, *sides: ast.expr) -> bool:
        return any(self._kind(side) in ("text", "letter", "list", "tuple") for side in sides)

    def _arithmetic(self, left: ast.expr, op: ast.operator, right: ast.expr, suffix: str) -> Iterator[Edit]:
        symbol, operand = _SYMBOLS.get(type(op), ""), right.value if isinstance(right, ast.Constant) else None
        if (symbol, operand) not in (("+", 0), ("-", 0), ("*", 1), ("/", 1)):
            for other in _ARITHMETIC.get(symbol, "").split():
                yield from self._between(left, right, symbol + suffix, other + suffix, "operator")

    def _literal(self, node: ast.Constant, parent: ast.AST) -> Iterator[Edit]:
        match node.value:
            case bool(truth):
                kind = "result" if isinstance(parent, ast.Return) else "condition"
                yield from self._replace(node, str(not truth), kind)
            case int() | float() as number if abs(number) < 1e15:
                yield from self._replace(node, str(Decimal(str(number)) + _direction(node, parent)), "number")
            case str(text) if isinstance(parent, ast.JoinedStr):
                if any(map(str.isalnum, text)) and self._source(node) == text:
                    yield from self._replace(node, "", "text", f"{_quoted(text.strip())} was removed")
            case str(text):
                yield from self._replace(node, '""' if text else '"oops"', "text")

    def _returned(self, node: ast.Return, value: ast.expr, parent: ast.AST) -> Iterator[Edit]:
        if not isinstance(value, ast.Constant):
            for empty in _EMPTY_VALUES.get(self._kind(value), ["None"]):
                yield from self._replace(node, f"return {empty}", "result", f"it returns `{empty}` instead")
        if isinstance(parent, ast.FunctionDef):
            change = "it prints the value instead of returning it"
            yield from self._replace(node, f"print({self._source(value)})", "printing", change)
            loop = parent.body[-2] if len(parent.body) > 1 and parent.body[-1] is node else None
            if isinstance(loop, ast.For | ast.While) and not loop.orelse and loop.body[0].lineno > loop.lineno:
                indent = self._lines[loop.body[0].lineno - 1][: loop.body[0].col_offset].decode()
                yield Edit(node.lineno, 0, node.col_offset, indent, "layout", "`return` was indented into the loop")

    def _call(self, node: ast.Call) -> Iterator[Edit]:
        name, function = called(node), node.func
        if name == "range" and node.args:
            yield from self._end(node.args[:2][-1], "range")
        elif name in _MIXED_UP and function.end_lineno and function.end_col_offset:
            start, other = function.end_col_offset - len(name), _MIXED_UP[name]
            change = f"`{name}` became `{other}`"
            yield Edit(function.end_lineno, start, function.end_col_offset, other, "function", change)

    def _end(self, end: ast.expr, of: str) -> Iterator[Edit]:
        source = self._source(end)
        match end:
            case ast.BinOp(rest, ast.Add() | ast.Sub(), ast.Constant(1)):
                others = [self._source(rest)]
            case ast.Constant() | ast.UnaryOp():
                others = []
            case _:
                others = [f"{source} - 1", f"{source} + 1"]
        for other in others:
            yield from self._replace(
                end, other, "end", f"the {of} ends at {_quoted(other)} instead of {_quoted(source)}"
            )

    def _source(self, node: Located) -> str:
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self._lines[node.lineno - 1][node.col_offset : end].decode().rstrip("\r\n")

    def _replace(self, node: Located, text: str, kind: str, change: str = "") -> Iterator[Edit]:
        if node.end_lineno == node.lineno and node.end_col_offset and text != self._source(node):
            change = change or f"{_quoted(self._source(node))} became {_quoted(text)}"
            yield Edit(node.lineno, node.col_offset, node.end_col_offset, text, kind, change)

    def _opening(self, node: Located, pattern: bytes, text: str, kind: str, change: str) -> Iterator[Edit]:
        if found := re.compile(pattern).match(self._lines[node.lineno - 1].rstrip(), node.col_offset):
            yield Edit(node.lineno, *found.span(), text, kind, change)

    def _between(self, left: ast.expr, right: ast.expr, symbol: str, other: str | None, kind: str) -> Iterator[Edit]:
        """Only brackets, space and comments share the gap between two operands with their operator."""
        pattern = re.compile(rb"[\s()\\]*(" + rb"\s+".join(map(re.escape, symbol.encode().split())) + b")")
        for line in range(left.end_lineno or 1, right.lineno + 1) if other else ():
            start = (left.end_col_offset or 0) if line == left.end_lineno else 0
            if other and (found := pattern.match(self._lines[line - 1], start)):
                yield Edit(line, *found.span(1), other, kind, f"`{symbol}` became `{other}`")
                return


def _direction(literal: ast.Constant, parent: ast.AST) -> int:
    """Moves a limit the other way from its boundary bug: `x < 6` is just `x <= 5` again."""
    if not isinstance(parent, ast.Compare):
        return 1
    side, op = (-1, parent.ops[0]) if parent.left is literal else (1, parent.ops[parent.comparators.index(literal)])
    return -side if isinstance(op, ast.Lt | ast.GtE) else side if isinstance(op, ast.LtE | ast.Gt) else 1
