import pytest
from service_shown import classes, described, members, reads


def program(text):
    return classes(text)["lab"]["program"]


def menu(text):
    return [(it["key"], it["label"], reads(it)) for it in program(text)["menu"]]


EFFECTS = {
    "def g(): print(1)\ndef f(): g()": (["prints"], []),
    "def f(out): print(1, file=out)": ([], []),
    "def f(): return input('Name?')": (["reads"], []),
    "from sys import exit as leave\ndef f(): leave()": (["exits"], []),
    "import random as r\ndef f(a): r.shuffle(a)": (["varies"], [0]),
    "from datetime import date\ndef f(): return date.today()": (["varies"], []),
    "import threading\ndef f(): threading.Thread().start()": (["threads"], []),
    "from tkinter import messagebox\ndef f(): messagebox.showinfo('a')": (["dialogs"], []),
    "def g(b): b.sort()\ndef f(n, a): g(a)": ([], [1]),
    "def f(a):\n for row in a: row[0] = 1": ([], [0]),
    "def f(a):\n a = a[:]\n a.append(1)\n b = sorted(a)\n b.pop()": ([], []),
    "def f(a): a += [1]": ([], [0]),
    "def f(a): a += 1": ([], []),
    "def f(a, seen=[]): seen.append(a)": (["remembers"], [1]),
    "n = 0\ndef g():\n global n\n n += 1\ndef f(): return n": (["remembers"], []),
    "log = []\ndef f(a): log.append(a)": (["mutates", "remembers"], []),
    "RATES = {'a': 1}\ndef f(a): return RATES[a]": ([], []),
    "class A:\n n = 0\n def f(self): A.n += 1": (["mutates", "remembers"], []),
    "class A:\n def __init__(self): self.a = [[]]\n def g(self): return self.a[0]\n def f(self): self.g().append(1)": (
        ["mutates"],
        [],
    ),
    "class A:\n def __init__(self): self.a = []\n def f(self):\n  b = list(self.a)\n  b.append(1)": ([], []),
}


@pytest.mark.parametrize("code", EFFECTS)
def test_effects_and_changes(code):
    function = members(code)["f"]
    assert (function["effects"], function["changes"]) == EFFECTS[code]
    assert described(code)["api"]["staticState"] == ("remembers" in function["effects"])


# Whether each is plain, and whether it is a program.
TOP_LEVELS = {
    "RATE = 2\nSQUARES = [n * n for n in range(9)]": (True, False),
    "def main(): raise NotImplementedError\nif __name__ == '__main__': main()": (True, True),
    "import doctest\nif __name__ == '__main__': doctest.testmod()": (True, False),
    "def main(): print(1)\nmain()": (False, True),
    "def f(n): return 1 / n\nf(0)": (False, True),
    "name = input()": (False, True),
    "while True: pass": (False, True),
    "import turtle\nturtle.forward(9)": (False, True),
    "import sys\nN = int(sys.argv[1])": (False, False),
    "from pathlib import Path\nWORDS = Path('a').read_text()": (False, False),
    "class A:\n print(1)": (False, False),
    "class A:\n def __init__(self): print(1)\nFIRST = A()": (False, True),
    "import noisy": (False, False),
    "import lab": (True, False),
}


@pytest.mark.parametrize("code", TOP_LEVELS)
def test_plain_modules_and_programs(code):
    found = described(code, {"noisy.py": "print(1)"})
    is_program = found["api"]["classes"][0]["program"] is not None
    assert (found["dialect"]["modules"]["lab"]["plain"], is_program) == TOP_LEVELS[code]


@pytest.mark.parametrize("path", ["random.py", "lab 3.py"])
def test_a_name_that_import_cannot_find_is_not_plain(path):
    assert list(described("X = 1", path=path)["dialect"]["modules"].values()) == [{"path": path, "plain": False}]


def test_a_script_s_working_variables_are_no_fields():
    found = classes("RATE = 2\nfee = 1\ndef f(): return fee\nN = int(input())\nDOUBLE = N * 2\ntotal = 0\nprint(total)")
    assert [it["name"] for it in found["lab"]["fields"]] == ["RATE", "fee"]


def test_exceptions():
    code = "class Late(ValueError): pass\ndef f(a):\n if a: raise KeyError\n raise Late('x')"
    assert sorted(described(code)["api"]["exceptions"]) == ["KeyError", "lab.Late"]


def test_prints_in_every_style():
    found = members("""
        def say(text): print(text)
        def f(a, b):
            print(f"Total: ${a:.2f}")
            print("Sum", a, "and", b, sep="|")
            print("%s is %d%% done" % (a, b))
            print("{} beats {}".format(a, b))
            print("Hi " + str(a) + "!")
            say("Yes" if a else "No")
            word = "odd"
            if b: word = "even"
            print("It is", word)
            print(word)
            print("-" * 20, a)
    """)
    assert found["f"]["prints"] == [
        "Total: $_",
        "Sum|_|and|_",
        "_ is _% done",
        "_ beats _",
        "Hi _!",
        "Yes",
        "No",
        "It is _",
        "even",
        "odd",
    ]


def test_reads_in_the_order_that_they_run():
    main = program("""
        def ask(question):
            while True:
                try:
                    return int(input(question))
                except ValueError:
                    print("Not a number")
        print("What is your name?")
        name = input("> ").strip()
        age = ask("Age: ")
        text = input("Height: ")
        height = float(text)
        if age > 17:
            licence = input("Licence? ")
        marks = [int(input(f"Mark {i}: ")) for i in range(3)]
        price = input("Price or done: ")
        while price != "done":
            print("Got", float(price))
            price = input("Next: ")
    """)["main"]
    assert reads(main) == [
        "line name 'What is your name?'",
        "int age 'Age:' repeats",
        "decimal height 'Height:'",
        "line licence 'Licence?' optional",
        "int marks 'Mark :' repeats",
        "line price 'Price or done:' repeats",
    ]
    assert main["prints"] == ["Not a number", "Got _"]


BANK = [("1", "Pay in", ["decimal amount 'Amount:'"]), ("2", "Show", []), ("3", "Quit", [])]
MENUS = [
    """
    while True:
        print("1. Pay in\\n2. Show\\n3. Quit")
        choice = int(input("Choose: "))
        if choice == 3: break
        if choice == 2:
            print("Balance")
            continue
        amount = float(input("Amount: "))
    """,
    """
    def pick():
        for number, label in enumerate(["Pay in", "Show", "Quit"], 1): print(f"{number}) {label}")
        return input("Choose: ")
    choice = pick()
    while choice != "3":
        match choice:
            case "1": amount = float(input("Amount: "))
            case _: print("Balance")
        choice = pick()
    """,
    """
    import sys
    def pay(): amount = float(input("Amount: "))
    def show(): print("Balance")
    ACTIONS = {"1": pay, "2": show}
    def main():
        while True:
            choice = input("Press 1 to Pay in, 2 to Show or 3 to Quit\\nChoose: ")
            if choice in ACTIONS: ACTIONS[choice]()
            else: sys.exit()
    if __name__ == "__main__": main()
    """,
    """
    class Bank:
        def run(self):
            choice = ""
            while choice != "3":
                print("[1] Pay in  [2] Show  [3] Quit")
                choice = input("Choose: ")
                if choice == "1": self.amount = float(input("Amount: "))
                elif choice in ("2", "s"): print("Balance")
    Bank().run()
    """,
]


@pytest.mark.parametrize("code", MENUS)
def test_menus(code):
    main = program(code)["main"]
    assert menu(code) == BANK
    assert [(it["prompt"], it["repeats"], it["choice"]) for it in main["reads"]] == [("Choose:", True, True)]
    assert main["prints"] == ["Balance"]


def test_menus_of_letters_and_of_words():
    loop = "while True:\n c = input({!r})\n if c == {!r}: n = input('Name: ')\n elif c == {!r}: break"
    assert menu(loop.format("[a]dd or e(x)it? ", "a", "x")) == [("a", "add", ["line n 'Name:'"]), ("x", "exit", [])]
    assert [it[0] for it in menu(loop.format("add or quit? ", "add", "quit"))] == ["add", "quit"]
    assert menu(loop.format("Again, yes or no? ", "yes", "no")) == []


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("import sys\nn = int(sys.argv[2])\nprint(n)", ["", "n"]),
        ("from sys import argv\nscript, a, b = argv\nprint(a)", ["a", "b"]),
        ("import sys\ndef main(args):\n word = args[0]\n print(word)\nmain(sys.argv[1:])", ["word"]),
        ("import argparse\np = argparse.ArgumentParser()\np.add_argument('size')\nprint(p.parse_args())", ["size"]),
    ],
)
def test_arguments(code, names):
    assert (program(code)["usesArgs"], program(code)["argNames"]) == (True, names)


def test_reading_to_the_end():
    assert program("import sys\nfor line in sys.stdin: print(int(line))")["readsToEnd"]
    assert program("while True:\n try: input()\n except EOFError: break")["readsToEnd"]
    assert not program("print(input())")["readsToEnd"]
