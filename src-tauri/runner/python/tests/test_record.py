import random
from textwrap import dedent

import pytest
from driving import HELPER, code_of


def record(worker, source, body, timeout_ms=5000, **more):
    test = "import a\ndef test_it():\n" + "".join(f"    {line}\n" for line in body.split("; "))
    tests = {"hunch_beliefs_test.py": test, "hunch_helpers.py": HELPER}
    which = {"class": "hunch_beliefs_test", "method": "test_it"}
    code = code_of({"a.py": source})
    return worker.ask("record", code=code, testClasses=tests, test=which, timeoutMs=timeout_ms, **more)[1]


def run(worker, source, typed=()):
    fields = {"class": "a.py", "args": [], "typed": typed, "timeoutMs": 5000}
    return worker.ask("record", code=code_of({"a.py": source}), **fields)[1]


def printed(recording):
    return "".join(piece["text"] for piece in recording["trace"]["output"])


def faults(recording):
    found = (node["fault"] for node in recording["trace"]["nodes"] if "fault" in node)
    return {(fault["name"], recording["sites"][fault["site"]]["line"]) for fault in found}


def assert_sound(recording):
    trace = recording["trace"]
    for numbers in ([step["at"] for step in trace["steps"]], [node["id"] for node in trace["nodes"]]):
        assert numbers == sorted(set(numbers))
    assert [node["step"] for node in trace["nodes"]] == sorted(node["step"] for node in trace["nodes"])
    assert all(step["frame"] < len(trace["frames"]) for step in trace["steps"])
    assert all(frame["caller"] is None or frame["caller"] < len(trace["frames"]) for frame in trace["frames"])


PIECES = [
    "a, (b, *c) = 1, (2, 3, 4); xs[0], xs[-1] = xs[-1], xs[0]; print(a, b, c, xs)",
    "d = {(1, 2): 1}; d[1, 2] += 1; del d[1, 2]; d['k'] = e = xs[1:]; xs[1:2] = [7, 8]; print(d, e, xs)",
    "print([n * k for n in xs if (k := n % 2)], sorted(xs, key=lambda n: -twice(n)), f'{xs[0]:>{3}}!')",
    "p = Point(1); p.y = 4; p.y += 1; Point.made += 1; print(p, p + p, p.y, p.secret(), Point.made)",
    "for n in evens(xs):\n    if n > 6: break\n    print(n)\nelse:\n    print('end')",
    "try:\n    xs[99]\nexcept (KeyError, IndexError) as error:\n    print(error)\nfinally:\n    print('done')",
    "match xs:\n    case [first, *_] if first > 2: print(first)\n    case _: print('other')",
    "n = 0\nwhile (n := n + 1) < 4:\n    if n == 2: continue\n    print(n, n and not xs or None)",
    "g = evens(xs); print(next(g, None)); g.close(); count = counter(); print(count(), count())",
    "with open('t.txt', 'w') as f: f.write('hi')\nprint(open('t.txt').read(), Pair(1, 2).x, Colour.RED)",
]
AROUND = '''
"""A docstring."""
from __future__ import annotations
import enum
from collections import namedtuple
Pair = namedtuple("Pair", "x y")
class Colour(enum.Enum):
    RED = 1
class Point:
    __slots__ = ("x", "_y", "__hidden")
    made = 0
    def __init__(self, x, /, *, y=0): self.x, self._y, self.__hidden = x, y, 5; super().__init__()
    def __repr__(self): print("repr"); return f"P{self.x}"
    def __eq__(self, other): print("eq"); return False
    def __add__(self, other): return Point(self.x + other.x)
    def secret(self): return self.__hidden
    @property
    def y(self): return self._y
    @y.setter
    def y(self, y): self._y = y
def twice(n): return 2 * n
def evens(items):
    try:
        yield from (n for n in items if n % 2 == 0)
        yield 0
    finally:
        print("closed")
def counter():
    n = 0
    def count():
        nonlocal n
        n += 1
        return n
    return count
'''


def test_a_recorded_program_does_just_what_it_does_without_hooks(worker, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for seed in range(4):
        body = "xs = [3, 4, 5, 8]\n" + "\n".join(random.Random(seed).sample(PIECES, len(PIECES)))
        in_function = "def main():\n" + "".join(f"    {line}\n" for line in body.splitlines()) + "main()"
        source = AROUND + (in_function if seed % 2 else body)
        exec(source, {"__name__": "__main__"})
        recording = run(worker, source)
        assert (recording["status"], printed(recording)) == ("passed", capsys.readouterr().out)
        assert_sound(recording)


@pytest.mark.parametrize(
    ("source", "call", "expected"),
    [
        ("def f(a, b):\n print(a + b)", "f(5, 7)", ("Printed, not returned", 2)),
        ("def f(n):\n if n == 0: return 1\n f(n - 1)", "f(1)", ("A missing return", 3)),
        ("def f(xs):\n xs = xs.sort()\n return xs", "f([2, 1])", ("A result that is None", 2)),
        ("def f(s):\n s.upper()\n return s", "f('a')", ("A result that is ignored", 2)),
        ("def f(s):\n return s == 5", "f('5')", ("Text that looks like a number", 2)),
        ("def f(s):\n return s == 'a' or 'e'", "f('b')", ("An `or` that is always true", 2)),
        ("def f(n):\n return n * 1000 is n * 1000", "f(7)", ("`is` in place of `==`", 2)),
        ("def f(xs):\n for x in xs:\n  xs.remove(x)\n return xs", "f([1, 2, 3])", ("Removing while looping", 3)),
        ("def f(xs):\n for i in range(4):\n  xs[i]", "f([1, 2, 3])", ("A loop that is one over", 2)),
        ("def f(s):\n for i in range(2):\n  s[i]\n return 0", "f('abc')", ("A loop that is one short", 2)),
        ("def f(xs):\n for x in xs:\n  return x", "f([1, 2])", ("A return inside the loop", 3)),
        ("def f(xs=[]):\n xs.append(1)\n return xs", "f() and a.f()", ("A shared default", 1)),
        ("n = 0\ndef f():\n n = 1", "n; a.f()", ("A hidden global", 3)),
        ("def f(xs):\n xs.sort()\n print(xs[0], xs[1])", "f; a.f([2, 1])", None),
        ("def f(s):\n n = s[0]\n for i in range(1, 3):\n  n += s[i]\n return n", "f('abc')", None),
    ],
)
def test_a_classic_fault_is_seen_at_its_line(worker, source, call, expected):
    assert faults(record(worker, source, f"result = a.{call}")) == ({expected} if expected else set())


def test_describing_a_failure_is_no_part_of_the_run(worker):
    source = "class A:\n def __init__(self):\n  self.n = 1\n def __repr__(self):\n  return 'A'"
    recording = record(worker, source, "result = a.A(); assert result == 1")
    assert recording["status"] == "failed"
    assert {recording["sites"][at]["line"] for at in recording["trace"]["ran"]} == {2, 3}


def test_a_long_run_keeps_its_two_ends_and_an_endless_one_is_stopped(worker):
    source = """
        def f(n):
            xs = [0]
            while xs[0] != n:
                try:
                    xs[0] += 1
                except:
                    pass
            return xs
    """
    trace = record(worker, dedent(source), "result = a.f(3000)")["trace"]
    assert (len(trace["steps"]), trace["steps"][-1]["at"]) == (2000, 6003)
    assert len(trace["changes"]) < 1100
    assert trace["changes"][-1]["cells"][0]["value"] == {"text": "3000"}
    endless = record(worker, dedent(source), "result = a.f(-1)", timeout_ms=100)
    assert endless["status"] == "stopped"
    assert_sound(endless)


def test_endless_recursion_ends_in_one_exception(worker):
    recording = record(worker, "def f(n):\n return f(n + 1)", "result = a.f(0)")
    thrown = [node["value"]["text"] for node in recording["trace"]["nodes"] if node.get("throwing")]
    assert [text.partition(":")[0] for text in thrown] == ["RecursionError"]
    assert recording["trace"]["steps"][-1]["kind"] == "THROW"
    assert_sound(recording)


def test_another_thread_runs_unrecorded_and_only_the_last_round_is_kept(worker):
    source = "import threading\ndef g(): print(1)\ndef f(n):\n t = threading.Thread(target=g)\n t.start()\n t.join()"
    trace = record(worker, source, "for any_n in (1, 2): a.f(any_n)")["trace"]
    assert trace["missedThreads"]
    assert [frame["variables"][0]["value"]["text"] for frame in trace["frames"][:1]] == ["2"]


def test_the_sites_that_ran_have_the_numbers_of_a_recording(worker):
    source, body = "def f(n):\n if n:\n  return 1\n return 2", "result = a.f(0)"
    ran, whole = record(worker, source, body, onlyRan=True)["trace"]["ran"], record(worker, source, body)
    assert set(ran) <= set(whole["trace"]["ran"])
    assert {whole["sites"][at]["line"] for at in ran} == {2, 4}
