use crate::tree::{Tree, python};
use hunch_language::{Exporter, Portion, Source, Sources};

fn shown(sources: &[Source]) -> String {
    let show =
        |it: &Source| format!("{}={}", it.path, format!("{}.{}", it.package, it.types[0]).trim_start_matches('.'));
    sources.iter().map(show).collect::<Vec<_>>().join(" ")
}

/// The unit of the first file, in a project that holds them all.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    assert_eq!(shown(&Tree::of(files).open("").unit(files[0].0).unwrap().sources), expected);
}

#[test]
fn a_unit_holds_what_python_would_import_under_that_name() {
    check(&[("a.py", "import os, b as c\n'import d'"), ("b.py", "import a"), ("d.py", "")], "a.py=a b.py=b");
    check(&[("w2/a.py", "def f():\n  from b import g"), ("w1/b.py", ""), ("w2/b.py", "")], "w2/a.py=a w2/b.py=b");
    check(&[("w2/a.py", "import b"), ("w1/b.py", "")], "w2/a.py=a");
    check(&[("w2/a.py", "sys.path.append('../w1')\nimport b"), ("w1/b.py", "")], "w2/a.py=a w1/b.py=b");
    check(
        &[("a.py", "from lib import b"), ("lib/b.py", "from .c import *"), ("lib/c.py", "")],
        "a.py=a lib/b.py=lib.b lib/c.py=lib.c",
    );
    check(
        &[("src/s/t/a.py", "from ..b import x"), ("src/s/b.py", ""), ("src/s/__init__.py", "")],
        "src/s/t/a.py=s.t.a src/s/__init__.py=s src/s/b.py=s.b",
    );
    check(
        &[("a.py", "importlib.import_module('2-b')\nrunpy.run_path('c d.py')"), ("2-b.py", ""), ("c d.py", "")],
        "a.py=a 2-b.py=b_2 c d.py=c_d",
    );
    check(&[("a.py", "import b\ndef (:"), ("b.py", "")], "a.py=a b.py=b");
}

#[test]
fn only_a_file_beside_the_program_shadows_a_standard_module() {
    check(&[("a.py", "import random"), ("random.py", "")], "a.py=a random.py=random");
    check(&[("w1/a.py", "import random"), ("random.py", "")], "w1/a.py=a");
    check(&[("s/a.py", "import random"), ("s/random.py", ""), ("s/__init__.py", "")], "s/a.py=s.a s/__init__.py=s");
}

#[test]
fn importers_are_hints_and_subclasses_are_optional() {
    let tree = Tree::of(&[
        ("shape.py", "class Shape: pass"),
        ("square.py", "from shape import Shape\nclass Square(Shape): pass"),
        ("main.py", "import shape"),
        ("other.py", "shape = 1"),
        ("tests/test_shape.py", "# Saved by Hunch\nimport shape"),
    ]);
    let unit = tree.open("").unit("shape.py").unwrap();
    assert_eq!(
        (shown(&unit.sources).as_str(), shown(&unit.callers).as_str()),
        ("shape.py=shape square.py=square", "main.py=main")
    );
    assert_eq!(unit.optional, ["square.py"]);
}

#[test]
fn code_runs_where_its_data_is() {
    let home = |code, data| {
        let tree = Tree::of(&[("w1/a.py", code), (data, "")]);
        let project = tree.open("");
        let place = project.place(&project.unit("w1/a.py").unwrap()).unwrap();
        format!("/{} {}", place.project.strip_prefix(tree.path("")).unwrap().display(), place.data_files.join(" "))
    };
    assert_eq!(home("open('./in/x.txt')", "w1/in/x.txt"), "/w1 in/x.txt");
    assert_eq!(home(r#"open("w1\\x.txt")"#, "w1/x.txt"), "/ w1/x.txt");
    assert_eq!(home("open(input())", "w1/x.txt"), "/w1 x.txt");
}

const TESTED: [(&str, &str); 9] = [
    ("src/shop/__init__.py", "from .cart import total"),
    ("src/shop/cart.py", "def total(xs):\n    '''\n    >>> total([1])\n    1\n    '''\n    return sum(xs)\n"),
    ("marks.py", "def test_score(mark):\n    assert mark\n"),
    ("tests/test_shop.py", "from shop import total\ndef test_none():\n    assert total([]) == 0\n"),
    (
        "checks.py",
        "import unittest, marks\nclass A(unittest.TestCase):\n    def test_a(self):\n        marks.test_score(1)\n",
    ),
    ("tests/unit/conftest.py", "import pytest, marks\n@pytest.fixture\ndef code():\n    return marks\n"),
    ("tests/unit/test_given.py", "def test_given(code):\n    assert code\n"),
    ("tests/test_nothing.py", "import marks"),
    ("tests/hunch_helpers.py", "def test_helper():\n    assert 1\n"),
];

#[test]
fn own_tests_are_found_with_the_files_that_they_are_about() {
    let tree = Tree::of(&TESTED);
    let project = tree.open("");
    let about = |file| project.own_tests(file).unwrap().into_iter().map(|test| test.class).collect::<Vec<_>>();
    assert_eq!(about(None), ["checks", "shop.cart", "test_shop", "test_given"]);
    assert_eq!(about(Some("src/shop/cart.py")), ["shop.cart", "test_shop"]);
    assert_eq!(about(Some("marks.py")), ["checks", "test_given"]);
    assert_eq!(shown(&project.unit("tests/unit/test_given.py").unwrap().sources[1..]), "marks.py=marks");
}

/// Exports each list of test files as a portion, and runs the copy as its own command says.
fn exported(tree: &Tree, portions: &[(&str, &[&str])]) -> (String, String) {
    let (project, python) = (tree.open(""), python());
    let tests = project.own_tests(None).unwrap();
    let portion = |(home, files): &(&str, &[&str])| Portion {
        home: home.to_string(),
        sources: files.iter().flat_map(|file| project.unit(file).unwrap().sources).collect(),
        tests: tests.iter().filter(|test| files.contains(&&*test.file)).map(|test| test.class.clone()).collect(),
        ..Portion::default()
    };
    let standalone = python.standalone(project.root(), &portions.iter().map(portion).collect::<Vec<_>>()).unwrap();
    let copy = Tree::of(&[]);
    standalone.made.iter().for_each(|(file, bytes)| copy.put(file, bytes));
    project.data_files("").unwrap().iter().for_each(|file| copy.put(file, std::fs::read(tree.path(file)).unwrap()));
    let mut command = python.interpreter().unwrap().command();
    command.args(standalone.command.strip_prefix("python ").map_or(vec!["-m", "pytest"], |script| vec![script]));
    let output = command.current_dir(copy.path("")).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    (standalone.command, printed)
}

#[test]
fn an_export_runs_with_plain_pytest() {
    let tree = Tree::of(&TESTED);
    let (command, printed) =
        exported(&tree, &[("", &["checks.py", "src/shop/cart.py", "tests/test_shop.py", "tests/unit/test_given.py"])]);
    assert!(command == "pytest" && printed.contains("4 passed"), "{command} {printed}");
}

#[test]
fn exported_exercises_that_share_a_name_run_apart_each_with_its_data() {
    let (main, test) =
        ("def week():\n    return open('n.txt').read()\n", "import main\ndef test_it():\n    assert main.week() == ");
    let (one, two) = (format!("{test}'1'"), format!("{test}'2'"));
    let tree = Tree::of(&[("w1/main.py", main), ("w1/n.txt", "1"), ("w1/test_main.py", &one)]);
    [("w2/main.py", main), ("w2/n.txt", "2"), ("w2/test_main.py", &two)]
        .iter()
        .for_each(|(file, text)| tree.put(file, text));
    let (_, printed) = exported(&tree, &[("w1", &["w1/test_main.py"]), ("w2", &["w2/test_main.py"])]);
    assert_eq!(printed.matches("1 passed").count(), 2, "{printed}");
}
