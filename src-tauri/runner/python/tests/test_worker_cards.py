import random

import pytest
from driving import card, cards

from hunch_runner.worker.transcript import Transcript


def number(text):
    return {"kind": "number", "text": text}


def test_nothing_that_one_test_changes_meets_the_next(worker):
    source = "sold = []\ndef sell(n):\n sold.append(n)\n return sum(sold)\n"
    test = """
        import builtins, decimal, logging, math, os, random, sys
        assert work.sell(5) == 5 and math.pi > 3 and not hasattr(builtins, "extra") and len("ab") == 2
        assert "extra" not in sys.path + list(os.environ) + list(sys.modules) + os.listdir()
        assert sys.getrecursionlimit() == 1000 and decimal.getcontext().prec == 28 and not logging.root.manager.disable
        assert random.random() != random.Random(1).random() and os.path.basename(os.getcwd()) == "files"
        print("still open")
        random.seed(1); sys.setrecursionlimit(5000); sys.path.append("extra"); os.mkdir("extra"); os.chdir("extra")
        math.pi = builtins.extra = decimal.getcontext().prec = 3
        os.environ["extra"] = "1"; sys.modules["extra"] = work; builtins.hex = None
        logging.disable(); sys.stdin.close()
    """
    results = cards(worker, {"work.py": source}, [test, test])
    assert [(result["status"], result["assertion"]) for result in results] == [("passed", None)] * 2


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("5", number("5")),
        ("5.0", number("5.0")),
        ("-float('inf')", number("-Infinity")),
        ("'5'", {"kind": "text", "text": "5"}),
        ("'\\ud800'", {"kind": "text", "text": "\ufffd"}),
        ("None", {"kind": "null"}),
        ("(True,)", {"kind": "collection", "class": "tuple", "items": [{"kind": "bool", "value": True}]}),
        ("{9, 1}", {"kind": "collection", "class": "set", "items": [number("1"), number("9")]}),
        ("{1: 2}", {"kind": "entries", "entries": [[number("1"), number("2")]]}),
        ("work.Light.RED", {"kind": "constant", "name": "RED"}),
        ("work.Box()", {"kind": "other", "text": "<Box object>"}),
        ("10 ** 9000", {"kind": "other", "text": "a number of about 9,001 digits"}),
    ],
)
def test_a_result_is_reported_as_what_it_is(worker, value, shown):
    source = "import enum\nLight = enum.Enum('Light', 'RED')\nclass Box: pass"
    assert card(worker, source, f"result = {value}")["actual"] == shown


def test_a_result_is_taken_when_it_is_stored(worker):
    actual = card(worker, "", "result = [1]\nresult.append(result)")["actual"]
    assert actual["items"] == [number("1")]


def test_an_exception_is_placed_even_when_the_test_expected_it(worker):
    source = "class Broke(Exception): pass\ndef f():\n raise Broke('no money')\ndef g():\n assert False, 'mine'"
    tests = ["with pytest.raises(work.Broke):\n    work.f()", "work.g()", "with pytest.raises(KeyError):\n    pass"]
    caught, asserted, missed = cards(worker, {"work.py": source}, tests)
    assert caught["status"] == "passed"
    assert [caught["thrown"][field] for field in ("class", "message", "line")] == ["work.Broke", "no money", 3]
    assert (asserted["thrown"]["class"], asserted["assertion"]) == ("AssertionError", None)
    assert (missed["thrown"], missed["assertion"]) == (None, "DID NOT RAISE KeyError")


def test_the_transcript_has_what_was_typed_and_matched(worker):
    test = """
        type_in(monkeypatch, "21", "unused")
        with Screen(capsys) as screen:
            run("lab 3.py")
        screen.assert_printed("42")
    """
    source = "n = int(input('Number? '))\nprint('Twice:', 2 * n)\n"
    [result] = cards(worker, {"lab 3.py": source}, [test], imports="")
    assert [tuple(piece.values()) for piece in result["transcript"]] == [
        ("out", "Number? ", False),
        ("typed", "21", False),
        ("out", "Twice: ", False),
        ("out", "42", True),
        ("out", "\n", False),
    ]
    assert (result["status"], result["inputUnused"], result["coverage"]["linesCovered"]) == ("passed", 1, 2)
    assert result["filesRead"] == []


def test_a_long_transcript_keeps_its_ends_and_its_first_match():
    dice = random.Random(1)
    for _ in range(100):
        transcript = Transcript()
        for _ in range(dice.randrange(1, 30)):
            transcript.add(dice.choice(["out", "err"]), "".join(dice.choices("ab", k=dice.randrange(9, 900))))
        printed, start = transcript.printed(), dice.randrange(transcript.length - 1)
        transcript.matches.append((start, start + 1))
        assert "".join(piece["text"] for piece in transcript.whole()) == printed
        pieces = transcript.shortened()
        text = "".join(piece["text"] for piece in pieces)
        assert text.startswith(printed[:2000]) and text.endswith(printed[-2000:]) and len(text) <= 6000
        assert [piece["text"] for piece in pieces if piece["matched"]] == [printed[start]]


def test_only_the_round_that_failed_is_reported(worker):
    test = "for any_n in [3, 2, 0, 1]:\n    result = work.f(any_n)\n    assert result > 0"
    result = card(worker, "def f(n):\n print(n)\n return 1 / n", test)
    assert (result["locals"], result["tries"], result["actual"]) == ({"any_n": number("0")}, 3, None)
    assert [piece["text"] for piece in result["transcript"]] == ["0\n"]


def test_a_lucky_pass_is_tried_again(worker):
    lucky = card(worker, "import random\ndef f(): return random.randint(1, 4)", "result = work.f()\nassert result < 4")
    assert (lucky["status"], lucky["varied"], lucky["actual"]) == ("failed", True, number("4"))


@pytest.mark.parametrize(
    ("body", "varies"),
    [
        ("random.seed(4); random.random()", False),
        ("random.Random(4).random()", False),
        ("random.Random().random()", True),
        ("datetime.date.today()", True),
        ("time.time()", True),
        ("datetime.date(2020, 1, 1).strftime('%Y')", False),
    ],
)
def test_chance_and_the_clock_are_noticed(worker, body, varies):
    assert card(worker, f"import random, datetime, time\n{body}", "assert False")["varied"] == varies


def test_a_file_may_shadow_a_standard_module(worker):
    files = {"game.py": "import random, string\ndef f(): return random.mine + string.mine"}
    files |= {"random.py": "mine = 1", "string.py": "mine = 2"}
    assert cards(worker, files, ["assert game.f() == 3"])[0]["status"] == "passed"
    assert card(worker, "import random", "assert work.random.randint")["status"] == "passed"


def test_packages_import_from_their_root(worker):
    files = {
        "src/shop/cart.py": "from . import tax\nRATE = tax.RATE",
        "src/shop/__init__.py": "",
        "src/shop/tax.py": "RATE = 2",
    }
    assert cards(worker, files, ["assert cart.RATE == 2"], imports="from shop import cart")[0]["status"] == "passed"


def test_a_window_never_opens_but_the_other_functions_run(worker):
    source = """\
        from turtle import *
        import tkinter
        class App(tkinter.Tk): pass
        def turn(n): return 360 / n
        def draw(): forward(9)
    """
    turns, draws, opens = cards(worker, {"work.py": source}, ["assert work.turn(4) == 90", "work.draw()", "work.App()"])
    assert turns["status"] == "passed"
    assert (draws["stop"]["line"], draws["stop"]["reason"]) == (5, "data") and "window" in opens["stop"]["detail"]


def test_packages_come_from_the_projects_environment(worker, tmp_path):
    for name, text in {
        "pure/__init__.py": "import subprocess\ntry: subprocess.run(['absent'])\nexcept PermissionError: pass",
        "fast/__init__.py": "from . import _c",
        "fast/_c.cp312-win_amd64.pyd": "",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    pure, fast, absent = (
        card(worker, f"import {name}", "pass", classpath=[str(tmp_path)]) for name in ("pure", "fast", "absent")
    )
    assert pure["status"] == "passed"
    assert "`fast`" in fast["stop"]["detail"] and "Python 3.12" in fast["stop"]["detail"]
    assert "`absent`" in absent["stop"]["detail"] and absent["stop"]["line"] == 1
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_test_that_breaks_a_fixture_does_not_spoil_pytest_for_the_next(worker):
    closes, prints = cards(worker, {"work.py": "import sys"}, ["work.sys.stdout.close()", "print('hello')"])
    assert (closes["status"], prints["status"], prints["transcript"][0]["text"]) == ("failed", "passed", "hello\n")
