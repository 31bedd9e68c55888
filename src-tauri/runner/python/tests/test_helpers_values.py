import ast
import dataclasses
from decimal import Decimal
from fractions import Fraction

import pytest
from hunch_helpers import agree, between, contains, definitions, examples, few, list_or_tuple, same


class Point:
    def __init__(self, x):
        self.x = x


@dataclasses.dataclass
class Pair:
    x: float


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (5.0, 5),
        (0.1 + 0.2, 0.3),
        (Decimal("0.1"), 0.1),
        (Fraction(1, 4), 0.25),
        (float("nan"), float("nan")),
        ({"a": [(0.1 + 0.2,)]}, {"a": [(0.3,)]}),
        ({0.1 + 0.2, 2}, {2, 0.3}),
        ((1, [2]), list_or_tuple(1, list_or_tuple(2))),
        (range(3), [0, 1, 2]),
        (iter([1]), list_or_tuple(1)),
        ([Point(0.1 + 0.2)], [Point(0.3)]),
        (Pair(0.1 + 0.2), Pair(0.3)),
    ],
)
def test_these_are_the_same(actual, expected):
    assert same(actual, expected)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ("5", 5),
        (True, 1),
        (1, True),
        (0, False),
        (None, 0),
        ([True], [1]),
        ({True: 2}, {1: 2}),
        ((1, 2), [1, 2]),
        ([1, 2], (1, 2)),
        ({1, 2}, list_or_tuple(1, 2)),
        ("ab", list_or_tuple("a", "b")),
        ([1, 2], [1]),
        (10**20 + 1, 10**20),
        (10**400, 1.5),
        (1_000_000.5, 1_000_000),
        (1e-12, 2e-12),
        (Point(1), Point(2)),
        (Point(1), Pair(1)),
        (iter(int, 1), [0, 0]),
    ],
)
def test_these_differ(actual, expected):
    assert not same(actual, expected)


def test_objects_that_hold_themselves_can_be_compared():
    one, other = Point(None), Point(None)
    one.x, other.x = one, other
    assert same(one, other)


def test_rounding_is_allowed_only_as_asked():
    assert same([3.14159], [3.14], within=0.005) and not same([3.146], [3.14], within=0.005)
    assert agree(1e6 + 1e-4, 1e6) and not agree(10**12 + 1, 1e12)


def test_nothing_contains_nothing_and_true_is_not_one():
    assert contains([0.1 + 0.2], 0.3) and contains({"a": 1}, "a") and contains("room 5", 5)
    assert not contains([True], 1)
    with pytest.raises(AssertionError):
        contains(None, "x")


def test_samples_repeat_and_start_small():
    assert examples(int)[:3] == [0, 1, -1] and examples(str)[0] == "" and examples(list[int])[:2] == [[], [0]]
    for kind in (int, float, str, list[float], list[str], list[list[int]]):
        assert examples(kind) == examples(kind) and len(examples(kind)) >= 200
    assert between(-1, 2) == [0, 1, -1, 2] and between("a", "c") == ["a", "b", "c"]
    assert {5, 10**30} <= set(between(5, 10**30)) and all(0.5 <= value <= 2 for value in between(0.5, 2))
    assert len(few(examples(int), 20)) == 20 and {0, 10_000, -10_000} <= set(few(examples(int), 20))


def test_loading_keeps_what_the_functions_need_and_nothing_else():
    script = """
import random
RATE = 2
table, log = {}, []
def fill():
    table[9] = 81
def square(n):
    log.append(n)
    return table[n] * RATE
def ask():
    return int(input())
for i in range(3):
    table[i] = i * i
fill()
print(square(2))
answer = square(1)
RATE = ask()
while True:
    pass
"""
    names = {}
    exec(compile(definitions(ast.parse(script)), "script.py", "exec"), names)
    assert (names["table"], names["RATE"], names["log"]) == ({0: 0, 1: 1, 2: 4, 9: 81}, 2, [])
