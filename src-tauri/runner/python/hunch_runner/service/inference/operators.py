"""What operators give, and what they show of their operands."""

import ast

from hunch_runner.service.inference.hints import ANY, FLOAT, INT, NUMBER, STR, UNSET, Hint, holding, join
from hunch_runner.service.inference.library import numeric
from hunch_runner.service.inference.usage import NUMBERS, SEQUENCES, SIZED, Usage
from hunch_runner.service.scopes import Parameter

SPECIAL_METHODS: dict[type, str] = {
    ast.Add: "__add__",
    ast.Sub: "__sub__",
    ast.Mult: "__mul__",
    ast.Div: "__truediv__",
    ast.Eq: "__eq__",
    ast.Lt: "__lt__",
    ast.Gt: "__gt__",
}
REPEATED = ("str", "list", "tuple", "row")


def operated(left: Hint, operator: ast.operator, right: Hint, right_node: ast.expr, usage: Usage) -> Hint:
    kinds = {left.kind, right.kind}
    known, other = (left, right) if left.is_known else (right, left)
    if isinstance(operator, ast.Mod) and left.kind == "str":
        return STR
    if "unset" in kinds:
        return FLOAT if isinstance(operator, ast.Div) else UNSET
    if kinds & {"object", "named"}:
        return ANY
    if "set" in kinds:
        return holding("set", join(left.element(), right.element()))
    if isinstance(operator, ast.Add) and not (known.is_number or known.kind == "bool"):
        usage.demand_like(left, right)
        usage.demand_like(right, left)
        if known.kind in ("list", "tuple", "row"):
            return holding("list" if known.kind == "list" else "tuple", join(left.element(), right.element()))
        return STR if known.kind == "str" else ANY.with_origins(left.like().origins | right.like().origins)
    if isinstance(operator, ast.Mult):
        if left.kind in REPEATED or right.kind in REPEATED:
            repeated, times = (left, right) if left.kind in REPEATED else (right, left)
            usage.demand(times, ["int"])
            return STR if repeated.kind == "str" else holding(repeated.kind.replace("row", "tuple"), repeated.element())
        is_square = bool(left.origins) and left.origins == right.origins
        if not other.is_known and known.kind != "float" and not is_square:
            for each in (left, right):
                usage.demand(each, NUMBERS | SEQUENCES)
            return ANY.with_origins(left.like("factor").origins | right.like("factor").origins)
    if isinstance(operator, ast.BitAnd | ast.BitOr | ast.BitXor | ast.LShift | ast.RShift | ast.MatMult):
        if not known.is_number and not isinstance(operator, ast.LShift | ast.RShift):
            return known.bare() if len(kinds) == 1 else ANY
        usage.demand(left, ["int"])
        usage.demand(right, ["int"])
        return INT
    return arithmetic(left, operator, right, right_node, usage)


def arithmetic(left: Hint, operator: ast.operator, right: Hint, right_node: ast.expr, usage: Usage) -> Hint:
    for each in (left, right):
        usage.demand(each, NUMBERS)
    is_unknown = not any(each.is_known or each.origins for each in (left, right))
    if is_unknown and not isinstance(operator, ast.Div):
        # They may be dates, sets or a library's own numbers.
        return ANY
    left, right = numeric(left), numeric(right)
    if isinstance(operator, ast.Div):
        return FLOAT
    result = join(left, right)
    if isinstance(operator, ast.Mod | ast.FloorDiv) and result.kind != "float":
        usage.sign(left, "whole")
        usage.sign(right, "whole")
    if isinstance(operator, ast.Pow) and result.kind == "int" and isinstance(right_node, ast.UnaryOp):
        return NUMBER
    # `range(n + 1)` shows that `n` is whole, but `range(n // 2)` says no more than the division did.
    return result if isinstance(operator, ast.Add | ast.Sub | ast.Mult) else result.bare()


def compared(left: Hint, operator: ast.cmpop, right: Hint, nodes: tuple[ast.expr, ast.expr], usage: Usage) -> None:
    if isinstance(operator, ast.In | ast.NotIn):
        usage.demand(right, SIZED)
        usage.demand_like(left, right.element())
        if left.is_known and left.kind != "str":
            usage.demand_like(right.element(), left)
        if right.kind == "str" and not any(isinstance(it.root, Parameter) for it in right.origins):
            usage.sign(left, "letter")
        match nodes[1]:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                for item in items:
                    sign_of_constant(left, item, usage, is_exact=True)
    elif not isinstance(operator, ast.Is | ast.IsNot) or "object" in (left.kind, right.kind):
        for value, other, written in ((left, right, nodes[1]), (right, left, nodes[0])):
            usage.demand_like(value, other)
            if not isinstance(operator, ast.Eq | ast.NotEq) and value.origins and other.origins:
                # Items that are put in order among themselves are seldom the letters of a text.
                usage.sign(value, "word")
            sign_of_constant(value, written, usage, is_exact=isinstance(operator, ast.Eq | ast.NotEq))


def sign_of_constant(value: Hint, compared_with: ast.expr, usage: Usage, is_exact: bool) -> None:
    match compared_with:
        case ast.Constant(float()):
            usage.sign(value, "fraction")
        case ast.Constant(int(number)) if is_exact and number:
            usage.sign(value, "whole")
        # A list of grades is compared with "A" as often as a text's letters are.
        case ast.Constant(str(text)) if not (len(text) == 1 and text.isupper()):
            usage.sign(value, "letter" if len(text) == 1 else "word")
