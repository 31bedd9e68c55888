import ast
from pathlib import Path
from textwrap import dedent

import pytest
from driving import code_of

from hunch_runner.search.bugs.planting import plant

PROJECTS = Path(__file__).parents[4] / "datasets" / "beliefs" / "python-a"


def changes(source):
    return {bug["after"].strip(): bug["change"] for bug in plant("m.py", dedent(source))["bugs"]}


@pytest.mark.parametrize(
    ("line", "after", "change"),
    [
        ("return a / b", "return a // b", "`/` became `//`"),
        ("return a / b", "print(a / b)", "it prints the value instead of returning it"),
        ("print(a * b)", "return a * b", "it returns the value instead of printing it"),
        ("return (a) and b", "return (a) or b", "`and` became `or`"),
        ("return a not  in b", "return a in b", "`not in` became `in`"),
        ("return 0 <= a < 6", "return 0 <= a <= 6", "`<` became `<=`"),
        ("return a < 6", "return a < 5", "`6` became `5`"),
        ("return range(1, a + 1)", "return range(1, a)", "the range ends at `a` instead of `a + 1`"),
        ("return a[:b]", "return a[:b - 1]", "the slice ends at `b - 1` instead of `b`"),
        ("return 'é', a - b", "return 'é', a + b", "`-` became `+`"),
        ("a += b", "a = b", "`+=` became `=`"),
        ("a.append(b)", "pass", "the call to `append` was removed"),
    ],
)
def test_each_mistake_is_described(line, after, change):
    assert changes(f"def f(a, b):\n    {line}\n")[after] == change


def test_no_bug_goes_where_no_fair_test_would_notice_it():
    source = '''
        """A docstring."""
        def menu(size: list[3]):
            print("1. Add")
            print("-" * 20)
        while True:
            print("Type a word")
            word = input("Word? ")
            assert word != "x"
            raise ValueError("bad " + word)
        if __name__ == "__main__":
            exit(1)
    '''
    assert changes(source) == {}


def test_a_bug_changes_one_line_and_keeps_its_id_when_lines_are_added():
    files = sorted(PROJECTS.glob("[bg]*/*.py"))
    assert files
    for file in files:
        text = file.read_text("utf-8").replace("\n", "\r\n")
        bugs = plant("m.py", text)["bugs"]
        for bug in bugs:
            pairs = enumerate(zip(text.split("\r\n"), bug["classes"]["m.py"].split("\r\n"), strict=True), 1)
            assert [(at, new) for at, (old, new) in pairs if old != new] == [(bug["line"], bug["after"])]
            assert ast.dump(ast.parse(bug["classes"]["m.py"])) != ast.dump(ast.parse(text))
        assert [bug["id"] for bug in plant("m.py", "\n" + text)["bugs"]] == [bug["id"] for bug in bugs]


def test_a_sample_is_spread_over_the_functions_and_lines_narrow_it():
    text = "def many(a):\n    return a + 2 * a - 3 * a + 4\ndef few(a):\n    return -a\n"
    sample = plant("m.py", text, most=4)
    assert [bug["method"] for bug in sample["bugs"]] == ["many", "many", "few", "few"]
    assert sample["planted"] == len(plant("m.py", text)["bugs"])
    assert {bug["line"] for bug in plant("m.py", text, lines=[4])["bugs"]} == {4}


CODE = """\
LIMIT = 3
def count(n):
    steps = 0
    while n > 0:
        try:
            n -= 1
            steps += 1
        except:
            pass
    return min(steps, LIMIT)
def unused(a):
    return a + 1
"""
TESTS = """\
import m
def test_wrong():
    assert m.unused(1) == 5
def test_two():
    assert m.count(2) == 2
def test_many():
    assert m.count(9) == 3
"""


@pytest.mark.parametrize("methods", [["test_wrong", "test_two", "test_many"], [None]])
def test_the_hunt_uses_the_passing_tests_and_stops_endless_loops(worker, methods):
    bugs = plant("m.py", CODE)["bugs"]
    tests = [{"class": "test_m", "method": method} for method in methods]
    fields = {"testClasses": {"test_m.py": TESTS}, "tests": tests, "bugs": bugs, "timeoutMs": 60_000}
    events, done = worker.ask("hunt", code=code_of({"m.py": CODE}), **fields)
    tried = [event["tried"] for event in events if "tried" in event]
    seen = {
        bug["after"].strip(): (it["reached"], it["caughtBy"] and it["caughtBy"]["method"])
        for bug, it in zip(bugs, tried, strict=True)
    }
    assert (done["passing"], done["leftOut"]) == (2, 1)
    assert seen["n += 1"] == (True, "test_two")
    assert seen["LIMIT = 4"] == (True, "test_many")
    assert seen["return a - 1"] == (False, None)
