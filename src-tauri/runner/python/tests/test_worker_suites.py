import json
import subprocess
import sys
from textwrap import dedent
from xml.etree import ElementTree

from driving import code_of

TILL = '''
    """
    >>> 1 + 1
    2
    """
    sold = []

    def price(n, member=False):
        """
        >>> price(2)
        5
        """
        if n < 0 or (
            member and n > 99
        ):
            raise ValueError("too few")
        total = 0
        for _ in range(n):
            total += 2
            if total > 50:
                break
        else:
            total += 0
        while total > 1000: total -= 1
        return [total for _ in "a"][0] if n else 0

    class Till:
        def __init__(self):
            self.open = True

        def kind(self, value):
            match value:
                case 1:
                    return "one"
                case _:
                    with open(__file__):
                        try:
                            1 / value
                        except ZeroDivisionError:
                            return "none"

    def never():  # pragma: no cover
        return 1

    if __name__ == "__main__":
        print(price(1))
'''

TESTS = {
    "conftest.py": "import pytest, till\n@pytest.fixture(scope='session')\ndef shared():\n    yield till.Till()\n",
    "tests/conftest.py": """
        def pytest_generate_tests(metafunc):
            if "n" in metafunc.fixturenames: metafunc.parametrize("n", [1, -1, 40])
    """,
    "tests/test_a.py": """
        import pytest, till
        def test_cases(n): assert till.price(n) > 0
        def test_sells(shared, tmp_path, capsys, caplog):
            till.sold.append(shared)
            (tmp_path / "x").write_text("x")
            assert shared.kind(0) == "none"
        def test_reads(): input()
        def test_no_fixture(absent): pass
        def test_exits(): raise SystemExit(0)
        @pytest.mark.skip(reason="later")
        def test_skipped(): pass
        @pytest.mark.xfail
        def test_known(): assert False
        @pytest.mark.xfail
        def test_mended(): pass
        @pytest.fixture
        def broken():
            yield
            raise KeyError
        def test_torn_down(broken): pass
        class TestOuter:
            def test_wrong(self): assert till.price(1) == 3
            class TestInner:
                def test_right(self): assert till.price(1) == pytest.approx(2)
    """,
    "tests/test_b.py": """
        import unittest, unittest.mock, till
        def test_shares(shared): assert till.sold == [shared]
        class Checks(unittest.TestCase):
            @classmethod
            def setUpClass(cls): cls.till = till.Till()
            def test_equal(self): self.assertEqual(self.till.kind(1), "two")
            @unittest.mock.patch("builtins.input", return_value="3")
            @unittest.mock.patch("builtins.open", unittest.mock.mock_open())
            def test_mocked(self, _): self.assertEqual(till.price(int(input())), 6)
            def test_parts(self):
                for n in (1, 2):
                    with self.subTest(n=n): self.assertEqual(n, 1)
        if __name__ == "__main__": unittest.main()
    """,
}


def suite(worker, code, modules, **fields):
    tests = [{"class": module, "method": None} for module in modules]
    events, done = worker.ask("suite", code=code, tests=tests, **{"timeoutMs": 5000} | fields)
    assert sum("ended" in event for event in events) == len(modules)
    outcomes = [event["outcome"] for event in events if "outcome" in event]
    return {f"{outcome['class']}#{outcome['method']}": outcome for outcome in outcomes}, done


def test_outcomes_and_coverage_are_those_of_plain_pytest_and_coverage(worker, tmp_path):
    files = {
        name: dedent(text)
        for name, text in {"till.py": TILL, **TESTS, "pytest.ini": "[pytest]\nxfail_strict=1"}.items()
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    code, tests = (
        code_of({"till.py": TILL}, tmp_path),
        {name: files[name] for name in ("tests/test_a.py", "tests/test_b.py")},
    )
    found, done = suite(worker, code, ["tests.test_a", "tests.test_b"], testClasses=tests)
    assert {path.name for path in tmp_path.rglob("*")} == {"tests", *(name.rpartition("/")[2] for name in files)}

    for command in ("run --branch --include=till.py -m pytest --tb=no --junitxml=plain.xml", "json -q"):
        subprocess.run([sys.executable, "-B", "-m", "coverage", *command.split()], cwd=tmp_path, capture_output=True)
    plain = {}
    for case in ElementTree.parse(tmp_path / "plain.xml").iter("testcase"):
        key = "tests." + case.get("classname")[6:].replace(".", "$") + "#" + case.get("name").partition("[")[0]
        tags = {part.tag for part in case}
        status = "failed" if tags & {"failure", "error"} else "skipped" if "skipped" in tags else "passed"
        plain[key] = "failed" if plain.get(key) == "failed" else status
    assert len(plain) == 15 and [(key, outcome["status"]) for key, outcome in found.items()] == list(plain.items())
    cases = found["tests.test_a#test_cases"]
    assert (cases["message"], cases["cases"]["passed"], cases["thrown"]["line"]) == ("[-1]: ValueError: too few", 2, 16)
    assert found["tests.test_a$TestOuter#test_wrong"]["assertion"].startswith("assert 2 == 3")
    assert found["tests.test_b$Checks#test_equal"]["assertion"].startswith("'one' != 'two'")
    assert found["tests.test_a#test_no_fixture"]["message"] == "fixture 'absent' not found"

    _, answer = worker.ask("coverage", code=code, probes=list(done["probes"].values()), xml=True)
    ours, theirs = answer["coverage"], json.loads((tmp_path / "coverage.json").read_text())["files"]["till.py"]
    lines = {status: [it["line"] for it in ours["lines"] if it["status"] == status] for status in ("missed", "partly")}
    assert lines["missed"] == theirs["missing_lines"]
    assert lines["partly"] == sorted({line for line, _ in theirs["missing_branches"]} - set(lines["missed"]))
    counts = [
        theirs["summary"][name] for name in ("covered_lines", "num_statements", "covered_branches", "num_branches")
    ]
    assert [ours[name] for name in ("linesCovered", "linesTotal", "branchesCovered", "branchesTotal")] == counts
    counters = ElementTree.fromstring(answer["xml"].encode()).findall("counter")
    assert {it.get("type"): int(it.get("covered")) for it in counters} == {"LINE": counts[0], "BRANCH": counts[2]}


def test_the_source_tells_which_side_of_an_equation_was_expected(worker):
    tests = """
        import unittest, till
        class Sides(unittest.TestCase):
            def test_last(self): self.assertEqual(till.price(1), 3)
            def test_first(self): self.assertEqual(3, till.price(1))
            def test_lines(self):
                got = [till.price(1)]
                self.assertListEqual(
                    [3], got, "my note")
            def test_names(self):
                expected, result = 3, till.price(1)
                self.assertEqual(expected, result)
            def test_unknown(self):
                a, b = 3, till.price(1)
                self.assertEqual(a, b)
            def test_other(self): self.assertIn(3, [till.price(1)])
    """
    found, _ = suite(worker, code_of({"till.py": TILL}), ["test_s"], testClasses={"test_s.py": dedent(tests)})
    assert [it["status"] for it in found.values()] == ["failed"] * 6
    turned = {it["method"] for it in found.values() if it["assertion"].endswith("The first value is the expected one.")}
    assert turned == {"test_first", "test_lines", "test_names"}


def test_doctests_run(worker):
    code = code_of({"till.py": TILL})
    found, _ = suite(worker, code, ["till"], testClasses=code["classes"])
    assert {key: outcome["message"] for key, outcome in found.items()} == {
        "till#__doc__": None,
        "till#price": ">>> price(2)\nExpected:\n    5\nGot:\n    4",
    }


def test_a_stopped_test_is_tidied_up_and_the_rest_go_on(worker):
    tests = """
        import builtins, unittest.mock, work
        real = input
        def test_endless(monkeypatch, capsys):
            monkeypatch.setattr(work, "x", 2)
            with unittest.mock.patch("builtins.input"):
                work.spin()
        def test_after(): assert work.x == 1 and builtins.input is real
    """
    classes = {
        "test_work.py": dedent(tests),
        "test_broken.py": "import work\n1 / 0",
        "test_zz.py": "def test_z(): pass",
    }
    code = code_of({"work.py": "x = 1\ndef spin():\n while x: pass"})
    found, _ = suite(worker, code, ["test_broken", "test_work", "test_zz"], testClasses=classes, timeoutMs=150)
    assert {key: outcome["message"] for key, outcome in found.items()} == {
        "test_broken#": "ZeroDivisionError: division by zero",
        "test_work#test_endless": "It was still running after 150 ms (work.py, line 3)",
        "test_work#test_after": None,
        "test_zz#test_z": None,
    }


def test_built_tests_say_what_they_touched_and_a_bug_replaces_a_file(worker, tmp_path):
    tests = "from shop import till\ndef test_a(): till.Till().kind(1)\ndef test_b(): till.Till()"
    for name, text in {"shop/__init__.py": "", "shop/till.py": dedent(TILL), "tests/test_till.py": tests}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.built").write_text(text)
    found, _ = suite(worker, code_of({}), ["test_till"], folder=str(tmp_path), record=True)
    assert {"shop.till$Till#<init>", "shop.till$Till#kind"} < set(found["test_till#test_a"]["touched"])
    assert found["test_till#test_b"]["touched"] == ["shop.till$Till#<init>", "test_till#test_b"]
    bug = code_of({"shop/till.py": "class Till: pass"})
    found, _ = suite(worker, bug, ["test_till"], folder=str(tmp_path), cards=True)
    assert [outcome["status"] for outcome in found.values()] == ["failed", "passed"]
