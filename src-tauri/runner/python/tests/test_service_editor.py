import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from service_shown import unit
from test_service_behaviour import MENUS
from test_service_types import SCHOOL

from hunch_runner.common.frames import Refusal
from hunch_runner.service.main import OPS


def ask(op, text, others=None, **fields):
    return OPS[op]({"unit": unit(text, others), **fields}, print)


def at_bar(op, text, others=None):
    offset = len(text[: text.index("|")].encode("utf-16-le")) // 2
    return ask(op, text.replace("|", ""), others, offset=offset)["found"]


PROBLEMS = {
    "x = 1\nif x > 0\n    print(x)": (2, "A colon is missing"),
    "for i in range(3)  # go\n    pass": (1, "A colon is missing"),
    "if x = 3:\n    pass": (1, "To compare two values, write `==`"),
    "if x > 1 and y = 3:\n    pass": (1, "To compare two values, write `==`"),
    "def f():\nreturn 1": (2, "Line 1 opens a block"),
    "x = 1\n  y = 2": (2, "no block starts above it"),
    "if x:\n    a = 1\n  b = 2": (3, "matches none of the lines above"),
    "if x:\n        a = 1\n\tb = 2": (3, "mixes tabs and spaces"),
    "if x:\n    a = 1\n\tb = 2": (3, "mixes tabs and spaces"),
    'print "hi"': (1, "Python 2"),
    "print(“hi”)": (1, "curly quote"),
    "x =\u00a01": (1, "invisible character"),
    "print(max(1, 2)\nx = 1": (1, "This `(` is never closed"),
    "x = [1, 2)": (1, "opened is `[`, but `)` closes it"),
    "print('it's')": (1, "no closing quote"),
    'print("Total" total)': (1, "side by side"),
    "if x:\n    pass\nelse if y:\n    pass": (3, "`elif`"),
    "if x:\n    pass\nelse y > 1:\n    pass": (3, "takes no condition"),
    "if x:\n    pass\nprint(1)\nelse:\n    pass": (4, "This `else` belongs to nothing"),
    "if a && b:\n    pass": (1, "`and` for `&&`"),
    "if a > 1 and < 5:\n    pass": (1, "whole comparison"),
    "i++": (1, "no `++`"),
    "class = 3": (1, "one of Python's own words"),
    "first name = 3": (1, "cannot hold a space"),
    "If x:\n    pass": (1, "small letters"),
    "x = 1\nreturn x": (2, "only inside a function"),
    "open('C:\\Users')": (1, "backslash"),
    "x = 1\n\0": (2, "not text"),
}


@pytest.mark.parametrize("code", PROBLEMS)
def test_problems_in_plain_words(code):
    [problem] = ask("describe", code)["problems"]
    line, words = PROBLEMS[code]
    assert problem["line"] == line and words in problem["message"]
    assert problem["compiler"].startswith(("SyntaxError: ", "IndentationError: ", "TabError: "))


def test_a_broken_neighbour_counts_only_if_it_is_imported_at_once():
    broken = {"other.py": "def f(:"}
    assert [it["file"] for it in ask("describe", "import other", broken)["problems"]] == ["other.py"]
    assert ask("describe", "def f():\n import other", broken)["problems"] == []


def test_an_undefined_name_is_marked_but_still_compiles():
    code = "total = 1\ndef f[T](a):\n return [Total + x for x in a], T, __name__, math.pi"
    assert ask("describe", code)["problems"] == []
    found = ask("review", code)["problems"]
    assert [(it["line"], it["column"], it["message"].partition(". ")[2]) for it in found] == [
        (3, 10, "Did you mean `total`?"),
        (3, 46, "Put `import math` at the top of the file."),
    ]
    assert ask("review", "from turtle import *\nforward(1)")["problems"] == []


@pytest.mark.parametrize("code", ["x = " + "1 + " * 600 + "1", "x = " + "-" * 100_000 + "1", "#" * 1_000_001], ids=len)
def test_limits(code):
    with pytest.raises(Refusal, match="more than Hunch can read"):
        ask("describe", code)


def test_the_process_describes_code_just_inside_the_limit():
    chain = "def f(a):\n if a == 0: print('a')\n" + " elif a == 1: print('b')\n" * 490
    request = json.dumps({"op": "describe", "unit": unit(f"{chain}f(int(input()))\nx = {'1 + ' * 490}1")}).encode()
    command = [sys.executable, "-B", "-m", "hunch_runner.service"]
    sent = len(request).to_bytes(4) + request
    output = subprocess.run(command, input=sent, capture_output=True, cwd=Path(__file__).parent.parent, check=True)
    assert json.loads(output.stdout[4:])["done"]["described"]["api"]["classes"][0]["program"]["main"]["prints"] == [
        "a",
        "b",
    ]


def test_any_edit_gets_an_answer():
    dice = random.Random(1)
    for _ in range(25):
        lines = unit(dice.choice([SCHOOL, *MENUS]))["sources"][0]["text"].split("\n")
        at = dice.randrange(len(lines))
        lines[at] = lines[at][: dice.randrange(40)] if dice.random() < 0.5 else dice.choice(lines)
        text = "\n".join(lines)
        answer = ask("describe", text)
        assert ("described" in answer) != any(1 <= it["line"] <= len(lines) for it in answer["problems"])
        assert all(it["name"].isidentifier() for it in ask("complete", text, offset=dice.randrange(len(text)))["found"])


def offered(text, others=None):
    found = at_bar("complete", text, others)
    return {it["name"]: it["parameters"] + it["gives"] for it in found if not it["isUniversal"]}


def test_completions_in_unfinished_code():
    pet = "class Pet:\n def __init__(self): self.age = 0\n def older(self, by=1): return self.age > by\n"
    assert offered(pet + "p = Pet()  # 🐕\nif len(p.o|") == {"age": "int", "older": "(by)bool"}
    assert offered("def f(n: int):\n    word = 'a'\n    print(w|\nbroken = = 1") == {
        "f": "(n)None",
        "n": "int",
        "word": "str",
    }
    assert offered("name = input()\nname.|")["upper"] == "()"
    assert offered("import math\nmath.|")["sqrt"] == "(x)"
    assert offered("from other import |", {"other.py": "RATE = 2.5"}) == {"RATE": "float"}
    assert offered("import antigravity\nantigravity.|") == {}


def test_definitions():
    def place(text):
        found = at_bar("define", text, {"other.py": "\nclass Pet:\n def f(self): self.age = 1"})
        return found and tuple(found.values())[1:]

    assert place("import other\nother.Pet().|f()") == ("other.py", 3, 6)
    assert place("from other import Pet\ndef g(p: Pet): return p.ag|e") == ("other.py", 3, 20)
    assert place("a = 1\ndef g(é, a):\n x = = 2\n return é + |a") == ("lab.py", 2, 10)
    assert place("from math import sqrt\nsq|rt(2)") == ("sqrt", "math")
    assert place("unkno|wn") is None


def renamed(text, to="b", path="a.py", moved_to=None, **fields):
    renaming = {"file": path, "movedTo": moved_to or path.replace("a.py", f"{to}.py"), "from": "a", "to": to}
    return ask("rename", text, {path: "def f(): pass"}, renaming=renaming, **fields)["found"]


RENAMED = {
    "import os, a\n@a.f\ndef g(x=a.f()): return 'a', f'é{a.f()}'": (
        "import os, b\n@b.f\ndef g(x=b.f()): return 'a', f'é{b.f()}'"
    ),
    "import a\ndef g(a): return a.f": "import b\ndef g(a): return a.f",
    "from a import f as a\na()": "from b import f as a\na()",
    "import a as x\nx.f()": "import b as x\nx.f()",
    "import a\nb = a.f()": "import b as a\nb = a.f()",
    "patch('a.f')\nlab = load('a.py')": "patch('b.f')\nlab = load(\"b.py\")",
    "a = 1": "a = 1",
}


@pytest.mark.parametrize("code", RENAMED)
def test_renaming(code):
    assert renamed(code) == {"text": RENAMED[code], "clash": None, "mayHaveMissed": False}


def test_renaming_in_a_package():
    code = "import p.a\nfrom p import a\nfrom p.a import f\np.a.f(a.f())"
    assert renamed(code, path="p/a.py")["text"] == "import p.b\nfrom p import b\nfrom p.b import f\np.b.f(b.f())"


def test_renaming_that_would_break_something():
    assert renamed("\nimport random", to="random")["clash"] == 2
    assert renamed("import a\nx = = a.f")["mayHaveMissed"]
    with pytest.raises(Refusal, match="could not import lab 3.py"):
        renamed("import a", to="lab_3", moved_to="lab 3.py")
    card = renamed("import a\na.f()", to="lab_3", moved_to="lab 3.py", isCard=True)
    assert card["text"] == 'lab_3 = load("lab 3.py")\nlab_3.f()'
