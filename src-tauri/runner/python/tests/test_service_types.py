import pytest
from service_shown import classes, described, members, signature, type_of

# Each is about the function `f`.
STATED = {
    "def f(a: int, b: list[str], c: dict[str, float] | None) -> bool: ...": (
        "(whole, list[string], dict[string, double]) boolean"
    ),
    "from typing import *\ndef f(a: Optional['List[int]'], b: Tuple[int, int]) -> Set[str]: ...": (
        "(list[whole], tuple[whole]) set[string]"
    ),
    "Grid = list[list[int]]\ndef f(a: Grid, b: int | str): return 1": "(list[list[whole]], any) whole",
    "def f(a: list): return sum(a) / 2": "(list[double]) double",
    "def f(a: int) -> int: print(a)": "(whole) whole",
    "def f(a='x', b=False, c=None, d=2.5): pass": "(string, boolean, any, double) any",
    "def f(a=0): return a + 1": "(double) double",
    "def f(*a, b=3, **c): return [sum(a)] * b": "(tuple[double], whole, dict[string, any]) list[double]",
    "def f(a, b):\n '''Args:\n  a (int): x\n  b (list of str, optional): y\n Returns:\n  bool: z'''": (
        "(whole, list[string]) boolean"
    ),
    "def f(a, b):\n ''':param float a: x\n :type b: dict\n :rtype: str'''": "(double, dict[any, any]) string",
    "def f(a, b):\n '''(str, list of int) -> int\n '''": "(string, list[whole]) whole",
    "def f(a):\n '''\n a : int\n '''\n return a": "(whole) whole",
    "def f(a):\n '''\n a: number of rows\n Returns: list of the rows'''\n return a": "(any) any",
    "def f(a):\n '''\n >>> f(['x'])\n 'x'\n '''\n return a[0]": "(list[string]) string",
}
CALLED = {
    "def f(a): return a * 2\nn = input()\nn = int(n)\nprint(f(n))": "(whole) whole",
    "def f(a): return a * 2\nprint(f(input()))": "(string) string",
    "def f(a): return a\nf(1); f(2.5)": "(double) double",
    "def f(a): return a\nf(1); f('x')": "(any) any",
    "def f(a): return a >= 18\nf(input())": "(double) boolean",
    "def f(a): return a\ndef g(b): return f(b)\ndef h(c): return g(c)\nh((1, 2))": "(tuple[whole]) tuple[whole]",
    "def f(a): return a[0]\nxs = []\nfor i in range(3): xs.append(float(input()))\nf(xs)": "(list[double]) double",
    "def f(a): return a\nlist(map(f, input().split()))": "(string) string",
}
USED = {
    "def f(name, count, numbers, is_ok): return name": "(any, any, any, any) any",
    "def f(a, b): return a + b": "(any, any) any",
    "def f(a, b): return a * b": "(any, any) any",
    "def f(a, b): return a * b / 2": "(double, double) double",
    "def f(a): return a * a": "(double) double",
    "def f(a): return a[::-1]": "(any) any",
    "def f(a): return len(a)": "(any) whole",
    "def f(a): return 'Hi ' + a": "(string) string",
    "def f(a): return a % 2 == 0": "(whole) boolean",
    "def f(n): return 1 if n == 0 else n * f(n - 1)": "(whole) whole",
    "def f(n):\n t = 0\n for i in range(1, n + 1): t += i\n return t": "(whole) whole",
    "def f(s): return sum(1 for c in s if c.lower() in 'aeiou')": "(string) whole",
    "def f(ws): return [w for w in ws if w.startswith('a')]": "(list[string]) list[string]",
    "def f(ws): return [len(w) for w in ws]": "(list[any]) list[whole]",
    "def f(xs):\n top = xs[0]\n for x in xs:\n  if x > top: top = x\n return top": "(list[any]) any",
    "def f(board): return [row for row in board if row[0] == 'x']": "(list[any]) list[any]",
    "def f(ws): return ', '.join(ws)": "(list[string]) string",
    "def f(s): return ''.join(reversed(s))": "(any) string",
    "def f(d): return [k for k, v in d.items() if v > 5]": "(dict[any, double]) list[any]",
    "def f(d): return d['age'] + 1": "(dict[string, any]) double",
    "def f(g): return sum(g[i][i] for i in range(len(g)))": "(list[list[double]]) double",
    "def f(p):\n x, y = p\n return x - y": "(tuple[double]) double",
    "def f(a):\n if isinstance(a, str): return a.upper()\n return a": "(any) any",
    "def f(a):\n if not isinstance(a, int): raise TypeError\n return a": "(whole) whole",
    "def f(a, b): return (a - b).days + a.year": "(any, double) any",
    "def g(n): return chr(n)\ndef f(a): return g(a)": "(whole) string",
    "def f(g, xs): return [g(x) + 1 for x in xs if x > 0]": "(Callable[double, double], list[double]) list[double]",
    "class A:\n def hop(self): return 1\ndef f(a, bs): return a.hop() + bs[0].hop()": "(A, list[A]) whole",
}
RETURNED = {
    "def f(): print(12)": "() void",
    "def f(a):\n if a: return\n return None": "(any) void",
    "def f(a):\n if a: return 'x'": "(any) string",
    "def f(a):\n if a: return 'none'\n return 1": "(any) any",
    "def f(a, b):\n if a: return -1\n return b": "(any, any) any",
    "def f(): return print(1)": "() any",
    "def f(): raise NotImplementedError('Not written yet')": "() any",
    "def f(t):\n c = {}\n for w in t.split(): c[w] = c.get(w, 0) + 1\n return c": "(string) dict[string, whole]",
    "def f(t):\n c = {}\n for w in t.split(): c.setdefault(len(w), []).append(w)\n return c": (
        "(string) dict[whole, list[string]]"
    ),
    "def f(): return 1, 'a'": "() tuple[any]",
    "def g(): return 1, 'a'\ndef f():\n a, b = g()\n return b": "() string",
    "from math import *\ndef f(r): return round(pi * r ** 2, 2)": "(double) double",
    "def f(r): return round(r)": "(double) whole",
    "def f(n):\n for i in range(n): yield str(i)": "(whole) Iterator[string]",
    "def f():\n while True:\n  a = input()\n  if a.isdigit():\n   a = int(a)\n   break\n return a": "() whole",
    "def f():\n a = []\n while a: a = [a]\n return len(a)": "() whole",
    "f = lambda n: n % 2": "(whole) whole",
    "class Maths:\n def f(a, b): return a - b": "(double, double) double",
    "def twice(g): return g\n@twice\ndef f(): return 1": "() any",
}
EXPECTED = STATED | CALLED | USED | RETURNED


@pytest.mark.parametrize("code", EXPECTED)
def test_signature(code):
    assert signature(members(code)["f"]) == EXPECTED[code]


def test_a_test_gives_types_but_its_bad_input_does_not():
    tests = "import lab\ndef test_it():\n assert lab.f(3, 'a')\n with raises(TypeError): lab.f('x', 'b')"
    found = classes("def f(a, b): return a - 1", callers={"test_lab.py": tests})
    assert list(found) == ["lab"]
    assert signature(found["lab"]["methods"][0]) == "(whole, string) whole"


def test_parameters_keep_their_defaults_and_passing():
    listed = members("def f(a, b=[1,2], *c, d='x', **e): pass")["f"]["params"]
    assert [(it["passing"], it.get("default")) for it in listed] == [
        ("plain", None),
        ("plain", "[1, 2]"),
        ("spread", None),
        ("named", "'x'"),
        ("spreadNamed", None),
    ]


def test_a_function_parameter_is_listed_with_its_shape():
    api = described("def f(test, n): return test(n % 2)\nf(lambda x: x > 0, 3)")["api"]
    [function] = api["functions"]
    assert function["type"] == api["classes"][0]["methods"][0]["params"][0]["type"]
    assert ([type_of(it) for it in function["params"]], type_of(function["returns"])) == (["whole"], "boolean")


SCHOOL = """
    from abc import ABC, abstractmethod
    from collections import namedtuple
    from dataclasses import dataclass, field
    from enum import Enum
    from shop.people import Person

    Point = namedtuple("Point", "x y", defaults=[0])
    ORIGIN = Point(1, 2)

    class Band(Enum):
        PASS = "p"
        FAIL = "f"

    class Shape(ABC):
        @abstractmethod
        def area(self): ...

    class Square(Shape):
        def area(self): return 4.0

    @dataclass
    class Course:
        title: str
        marks: list = field(default_factory=list)

    class Student(Person):
        count = 0

        def __init__(self, name):
            super().__init__(name)
            self.marks = []
            self._note = ""

        def add(self, mark): self.marks.append(mark)
        def __len__(self): return len(self.marks)
        def __eq__(self, other): return self.name == other.name

        @property
        def band(self): return Band.PASS if sum(self.marks) > 40 else Band.FAIL

        @classmethod
        def nobody(cls): return cls("?")
"""
PEOPLE = """
    class Person:
        def __init__(self, name):
            self.name = name
            self.__pin = 1
        def __str__(self): return self.name.title()
"""


def test_classes_of_every_kind():
    found = classes(SCHOOL, others={"shop/people.py": PEOPLE})
    kinds = {name: it["kind"] for name, it in found.items() if it["inTarget"]}
    assert kinds == {
        "lab": "module",
        "Point": "record",
        "Band": "enum",
        "Shape": "abstract",
        "Square": "class",
        "Course": "record",
        "Student": "class",
    }
    assert [signature(found[name]["constructors"][0]) for name in ("Point", "Course", "Student")] == [
        "(whole, whole) Point",
        "(string, list[any]) Course",
        "(string) Student",
    ]
    assert found["Band"]["constants"] == ["PASS", "FAIL"]
    assert (found["Shape"]["constructors"], signature(found["Shape"]["methods"][0])) == ([], "() double")
    student = found["Student"]
    assert student["supertypes"] == ["shop.people.Person"]
    assert {it["name"]: (signature(it), it["static"]) for it in student["methods"]} == {
        "add": ("(double) void", False),
        "__len__": ("() whole", False),
        "__eq__": ("(Student) boolean", False),
        "nobody": ("() Student", True),
        "__str__": ("() string", False),
    }
    assert {it["name"]: (type_of(it["returns"]), it["static"], it["hidden"]) for it in student["fields"]} == {
        "count": ("whole", True, False),
        "marks": ("list[double]", False, False),
        "_note": ("string", False, True),
        "name": ("string", False, False),
        "band": ("Band", False, False),
    }


def test_a_method_that_lacks_self_is_still_called_on_an_object():
    assert not members("class Dog:\n def sit(self): pass\n def speak(): return 1")["speak"]["static"]


def test_docs_are_prose_and_never_code():
    found = members('''
        # Doubles a number.
        # return n * 2
        def a(n): pass
        def b(n):
            """Halves it,
            exactly.

            >>> b(4)
            2
            """
    ''')
    assert [found[name]["doc"] for name in "ab"] == ["Doubles a number.", "Halves it, exactly."]
