"""How far a script is from one that a person would write. Lower is plainer."""

from functools import lru_cache

from hunch_runner.search.kinds.names import typical_for
from hunch_runner.search.scripts.script import Blank, Group, Script, Value, number_in
from hunch_runner.search.scripts.slots import Shapes, Slot

WORDS = ("cat", "dog", "hello", "apple", "Python", "banana", "level", "Hello", "hello world", "abc", "the cat sat")
MORE_WORDS = ("to be or not to be", "ABC", "a", "abc123", "Hello, World!", "Secret123", "Secret123!", "elephant")
ALL_WORDS = (*WORDS, *MORE_WORDS, " cat ", " ", "a,b,c", "zoo", "Zoo", "123")
NUMBERS = (2, 3, 5, 4, 10, 7, 6, 8, 9, 1, 20, 50, 100, 12, 15, 30, 25, 40, 60, 200, 1000, 0, -1, -2, -5, -10)
# More than a whole step: withdrawing -5 is no plain way to get money into an account.
_COST_OF_A_MINUS = 7


def cost_of(script: Script, shapes: Shapes) -> float:
    cost = sum(1.2 + 0.8 * step.times for step in script.steps) + len(script.typed)
    seen = set()
    for slot in shapes.slots(script):
        if isinstance(slot.value, str | int | float):
            # With equal values, a reader cannot tell which one went where.
            cost += _of_scalar(slot.value, slot.shape.name, slot.value in slot.shape.examples)
            cost += 0.7 * (slot.value in seen)
            seen.add(slot.value)
        else:
            cost += _of_other(slot)
    return cost


def cost_of_result(value: Value) -> float:
    if isinstance(value, int | float):
        return 0.2 * len(repr(value))
    return 0.03 * len(value) if isinstance(value, str) else 6 if value is None else 0


def _of_other(slot: Slot) -> float:
    value = slot.value
    if not isinstance(value, Group) or value.member or slot.shape.kind in ("row", "record"):
        return 8 if value is None else 0 if value is Blank.OMITTED else 1
    widths = {len(row.items) for row in value.items if isinstance(row, Group) and row.kind == "list"}
    # One item is rarely a fair example of a list.
    return (4.5 if len(value.items) == 1 else 0.6 * len(value.items)) + 12 * (len(widths) > 1 or 0 in widths)


@lru_cache(4096, typed=True)
def _of_scalar(value: str | float, name: str, is_in_the_code: bool) -> float:
    number = number_in(value)
    if (value if number is None else number) in typical_for(name):
        return 0.4
    if number is not None:
        return _of_number(str(value))
    if not isinstance(value, str):
        return 1
    if value in ALL_WORDS and len(value) > 1:
        return 1 + 0.06 * ALL_WORDS.index(value)
    letters = sum(0.3 if "a" <= letter <= "z" else 0.6 if " " <= letter <= "~" else 4 for letter in value)
    return 0.9 + letters / 10 if is_in_the_code and value.strip() else letters + (2.2 if len(value) == 1 else 3)


def _of_number(text: str) -> float:
    digits = text.removeprefix("-")
    cost = _COST_OF_A_MINUS * (digits != text)
    if "." in digits:
        return cost + 1 + len(digits) * (0.7 if digits.endswith("5") else 1)
    if digits in ("0", "1"):
        return cost + (3 if digits == "0" else 1.8)
    return cost + 1 + sum({"0": 0.3, "5": 0.8}.get(digit, 1.3) for digit in digits[1:])
