use crate::tree::python;
use hunch_language::{Code, Fitter, LACKING, Problem, Syntax};
use hunch_python::misfits;

#[test]
fn a_handed_in_file_gets_back_the_name_that_its_author_gave_it() {
    let python = python();
    let names = [
        "grades (1).py",
        "a/grades-2.py",
        "grades.py.txt",
        "grades.py (1).txt",
        "grades.py.py",
        "grades - Copy (2).PY",
        "Copy of grades.py",
    ];
    for name in names {
        assert!(python.is_handed_in_source(name), "{name}");
        assert_eq!(python.survey(name, "").source.path, "grades.py", "{name}");
    }
    assert_eq!(["lab-1 (2).py", "lab-1.py.txt"].map(|name| python.survey(name, "").source.path), ["lab-1.py"; 2]);
    assert_eq!(
        ["a.pyc", "a.python.txt", "tests/hunch_helpers.py"].map(|name| python.is_handed_in_source(name)),
        [false; 3]
    );
}

#[test]
fn nothing_handed_in_can_take_the_place_of_the_test_framework() {
    let python = python();
    for name in ["pytest.py", "a/conftest (1).py", "SiteCustomize.py.txt", "_pytest/__init__.py", "unittest.py"] {
        assert!(python.survey(name, "x = 1").is_impostor, "{name}");
    }
    assert!(
        !python.survey("conftest.py", "# empty").is_impostor && !python.survey("pytest/grades.py", "x = 1").is_impostor
    );
    let texts =
        ["import pytest as p\np.approx = 1", "from _pytest import runner", "import pytest\nx = pytest.approx(1)"];
    assert_eq!(texts.map(|text| python.survey("a.py", text).is_impostor), [true, true, false]);
    assert_eq!(
        ["pytest.ini", "a/pyproject.toml", "x.pth", "hunch_helpers.py", "marks.txt"].map(|it| python.steers_tests(it)),
        [true, true, true, true, false]
    );
}

#[test]
fn only_code_that_can_leave_no_trace_shares_a_worker() {
    let keeps = |text| python().survey("a.py", text).keeps_to_itself;
    for text in [
        "import math, sys\nfrom item import Item\nclass A:\n def __add__(self, o):\n  self._n = math.pi * o.n\nif __name__ == '__main__':\n sys.exit(1)",
        "node.next = None",
    ] {
        assert!(keeps(text), "{text}");
    }
    for text in [
        "import math\nmath.pi = 3",
        "import math as m\nchange(m)",
        "from fractions import Fraction\na, Fraction.x = 1, 2",
        "import sys\nsys.setrecursionlimit(9)",
        "from sys import modules",
        "import random\nrandom._inst",
        "import threading",
        "().__class__",
        "eval(input())",
        "__import__('math')",
    ] {
        assert!(!keeps(text), "{text}");
    }
}

#[test]
fn a_gist_ignores_comments_and_spacing_but_not_indentation_or_text() {
    let gist = |text| python().survey("a.py", text).gist;
    let original = gist("if a:\n    b('x y')\n    c()\n");
    assert_eq!(original, gist("# mine\nif a :\n\tb( 'x y' )  # why\n\n\tc()"));
    assert_ne!(original, gist("if a:\n    b('x y')\nc()\n"));
    assert_ne!(original, gist("if a:\n    b('xy')\n    c()\n"));
}

/// Cuts until the tests fit, as the marker does.
fn fitted(code: &str, tests: &str) -> (String, Vec<Problem>) {
    let (python, code) = (python(), Code { classes: [("eggs.py".into(), code.into())].into(), ..Code::default() });
    let problems = |text: &str| misfits(&code, &[], &[python.source("test_eggs.py", text)]);
    let found = problems(tests);
    let cut = python.cut_down(tests, &found.iter().collect::<Vec<_>>());
    assert_eq!((problems(&cut), cut.lines().count()), (vec![], tests.lines().count()), "{cut}");
    (cut.replace(&format!("__import__(\"pytest\").fail(\"{LACKING}\")"), "FAIL"), found)
}

#[test]
fn a_missing_name_fails_only_the_tests_that_need_it() {
    let tests = "import pytest, crates\nfrom eggs import (\n    boxes,\n    left as spare,\n)\nN = spare(1)\n\
        def test_a():\n    spare = boxes(6).spare\n    assert spare\n\
        class TestB:\n    def test_b(self):\n        with pytest.raises(Exception):\n            spare(N)\n\
        @pytest.mark.parametrize('n', [N])\ndef test_c(n): pass\ndef test_d(): crates.fill()\n";
    let expected = "import pytest\nfrom eggs import boxes\n\n\n\npass\n\
        def test_a():\n    spare = boxes(6).spare\n    assert spare\n\
        class TestB:\n    def test_b(self):\n        FAIL\n\n\
        pass\n\ndef test_d(): FAIL\n";
    let (cut, problems) = fitted("def boxes(n): pass\nif __name__ == '__main__':\n    left = input()\n", tests);
    assert_eq!(cut, expected);
    assert_eq!(problems[1].message, "eggs has nothing called left.");
    for code in ["from other import *", "def boxes(): pass\ntry:\n    left = 1\nexcept E:\n    pass"] {
        assert_eq!(fitted(code, "from eggs import boxes, left\n").1, [], "{code}");
    }
}

#[test]
fn a_script_that_prompts_is_loaded_without_being_run() {
    let code = "def boxes(n): pass\ndef main():\n    boxes(input())\nmain()\n";
    let (cut, problems) = fitted(code, "from eggs import boxes\n");
    assert_eq!(cut, "__import__(\"hunch_helpers\").load(\"eggs.py\"); from eggs import boxes\n");
    assert!(problems[0].message.starts_with("eggs.py asks for input on line 4"), "{problems:?}");
    assert_eq!(
        fitted(code, "def test_it(monkeypatch):\n    monkeypatch.setattr('builtins.input', str)\n    import eggs\n").1,
        []
    );
}

#[test]
fn the_steps_of_a_test_are_its_statements() {
    let tests =
        "class TestA:\n    def test_a(self):\n        'Why.'\n        for n in N:\n            assert n\n        f()\n";
    assert_eq!(python().steps(tests, "test_a").unwrap(), "for n in N:\n    assert n\nf()");
}
