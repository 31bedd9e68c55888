"""The classic faults that show in one statement. Each is named only if it has had a part in the result."""

import math
from typing import Any

from hunch_runner.record.frames import Frame, Operand
from hunch_runner.record.heap import cells_of
from hunch_runner.record.tape import Cell, Fault, Node

ORDERS = ("Lt", "LtE", "Gt", "GtE")
IN_PLACE = frozenset(("sort", "reverse", "append", "extend", "insert", "remove", "clear", "add", "update", "shuffle"))
RETURN_HINT = "Which value should the code that calls this function get back, and which line hands it over?"
TEXT_HINT = "Is each side a number, or a text that only looks like one?"


def _blame(node: Node, name: str, text: str, hint: str, instead: float | None = None) -> None:
    node.fault = Fault(name, node.site.id, text, hint, instead)


def _number(raw: object) -> float | None:
    """Also of a text that spells one."""
    if not isinstance(raw, int | float | str) or type(raw) not in (int, float, str):
        return None
    try:
        return float(raw) if math.isfinite(float(raw)) else None
    except ValueError, OverflowError:
        return None


def in_operation(node: Node, operands: list[Operand]) -> None:
    op, was = node.site.op, f"`{node.site.text}` was `{node.value.text}`"
    if op == "Or" and len(operands) > 1 and _is_bare_choice(operands[0], operands[-1]):
        text = f"`{operands[-1].site.text}` stands alone after `or`. It is compared with nothing, and counts as true."
        _blame(node, "An `or` that is always true", text, "What exactly is tested on each side of the `or`?")
    if len(operands) != 2 or not (operands[0].node and operands[1].node):
        return
    left: Any = operands[0].raw
    right: Any = operands[1].raw
    sides = f"`{operands[0].node.value.text}` and `{operands[1].node.value.text}`"
    if op in ("Is", "IsNot") and type(left) is type(right) and type(left) in (int, float, str):
        if left is not right and left == right:
            text = f"{was}, although the sides were {sides}. `is` asks whether they are the very same object."
            _blame(node, "`is` in place of `==`", text, "Do you want to know whether they are one object, or equal?")
    elif (a := _number(left)) is not None and (b := _number(right)) is not None:
        texts = (type(left) is str) + (type(right) is str)
        if texts == 1 and op in ("Eq", "NotEq") and a == b:
            _blame(node, "Text that looks like a number", f"{was}. A text never equals a number: {sides}.", TEXT_HINT)
        elif texts == 2 and op in ORDERS and (left < right, left > right) != (a < b, a > b):
            text = f"{was}, since {sides} are texts, which are put in order one character at a time."
            _blame(node, "Text that looks like a number", text, TEXT_HINT)
        elif texts and op in ("Add", "Mult"):
            text = f"{was}. With {sides}, Python puts text together and does no sum."
            _blame(node, "Text that looks like a number", text, TEXT_HINT, a + b if op == "Add" else a * b)
        elif op == "FloorDiv" and a % b:
            text = f"{was}, not {a / b:.6g}. `//` rounds down to a whole number."
            _blame(node, "Division that rounds down", text, "Python has two ways to divide. Which is this?", a / b)
        elif op == "BitXor" and 0 <= b < 64 and 0 < a < 1e4:
            text = f"{was}. In Python `^` works on bits, and is not a power."
            _blame(node, "`^` in place of a power", text, "What does `^` do in Python? Try it on 2 and 3.", a**b)


def _is_bare_choice(first: Operand, last: Operand) -> bool:
    is_true = type(last.raw) in (int, float, str) and bool(last.raw)
    return first.site.op in ("Eq", "NotEq") and last.site.kind == "LITERAL" and is_true


def in_keeping(node: Node, operands: list[Operand]) -> None:
    """For a store or a return."""
    for call in (it for it in operands if it.site.kind == "CALL" and it.raw is None and it.node):
        if call.node and call.node.prints:
            text = f"`{call.site.text}` shows its text on the screen, and gives back `None`."
            _blame(node, "Printed, not returned", text, RETURN_HINT)
        elif call.site.name in IN_PLACE and node.value.text == "None":
            text = f"`{call.site.text}` makes its change in place, and gives back `None`. That is what this line kept."
            _blame(node, "A result that is None", text, f"What does `{call.site.name}` give back?")


def no_return(node: Node, frame: Frame) -> None:
    """For a function that gave None without saying so, to code that used the result."""
    ended, wasted = f"`{frame.method.text}` ended without returning a value, so it gave back `None`.", frame.wasted
    if wasted:
        node.uses(wasted.id)
    if wasted and wasted.prints:
        text = f"`{wasted.site.text}` only shows its text on the screen. {ended}"
        node.fault = Fault("Printed, not returned", wasted.site.id, text, RETURN_HINT)
    elif wasted:
        text = f"`{wasted.site.text}` gave `{wasted.value.text}`, but nothing kept that. {ended}"
        node.fault = Fault("A missing return", wasted.site.id, text, RETURN_HINT)
    else:
        _blame(node, "A missing return", ended, RETURN_HINT)


def ignored_result(call: Node, raw: object, operands: list[Operand]) -> None:
    """For a call that changed nothing, and whose result was dropped."""
    for site, given, _, cell in operands:
        if cell and type(given) is type(raw) and type(raw) is not bool and cell.value != call.value:
            cell.missed = call.id
            gave = "a new one" if call.value.shadow else f"`{call.value.text}`"
            text = f"`{call.site.text}` gave {gave}, but nothing kept that. `{site.text}` stayed as it was."
            _blame(
                call, "A result that is ignored", text, "This call changes nothing by itself. Where does its result go?"
            )
            return


def hidden(store: Node, frame: Frame, of_module: Cell | None) -> None:
    """For a variable of a function that returns nothing, and so is there to change something."""
    name, own = store.site.name, frame.variables.get("self")
    attribute = next((cell for cell in cells_of(own.value) if cell.name == name), None) if own else None
    if (cell := attribute or of_module) and cell.value != store.value:
        cell.missed = store.id
        other = f"`self.{name}`" if attribute else f"The `{name}` outside it"
        text = f"This line set a variable of the function's own called `{name}`. {other} stayed as it was."
        hint = f"Two things are called `{name}` here. Which one did you mean to change?"
        _blame(store, "A hidden attribute" if attribute else "A hidden global", text, hint)


def shared_default(parameter: Node) -> None:
    shadow = parameter.value.shadow
    if shadow and len(shadow.images) > 1:
        parameter.uses(shadow.images[-1].origin)
        text = f"The default of `{parameter.site.text}` is made just once, so it still holds what earlier calls put in."
        _blame(parameter, "A shared default", text, "When does Python make a default value, and how often?")
