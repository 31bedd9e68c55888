//! The editor's answers and the wording of errors, through the real service and ruff.

use hunch_language::{Definition, Editing, NameKind, Renaming, Test, Thrown, Unit, Wording};
use hunch_python::Python;
use hunch_python::syntax::names::source;
use hunch_system::{Folders, Job};
use std::sync::LazyLock;

static PYTHON: LazyLock<Python> = LazyLock::new(|| Python::new(&Folders::from_env().unwrap()));

fn unit(files: &[(&str, &str)]) -> Unit {
    let sources = files.iter().map(|(path, text)| source(path, path, text)).collect();
    Unit { target: files[0].0.into(), sources, ..Unit::default() }
}

#[test]
fn the_editor_gets_problems_names_and_places() {
    let job = Job::quiet();
    let problems = PYTHON.problems(&unit(&[("a.py", "x = 1\nif x\n    pass\n")]), &job).unwrap();
    assert_eq!((problems[0].line, &*problems[0].compiler), (2, "SyntaxError: expected ':'"));

    let code = unit(&[("a.py", "import b\nb.twice"), ("b.py", "def twice(n): return 2 * len(n)")]);
    let offered = &PYTHON.completions(&code, 12, &job).unwrap()[0];
    assert_eq!((&*offered.name, offered.kind, &*offered.gives), ("twice", NameKind::Method, "int"));
    let place = Definition::Source { file: "b.py".into(), line: 1, column: 5 };
    assert_eq!(PYTHON.definition(&code, 12, &job).unwrap(), Some(place));
}

#[test]
fn formatting_keeps_the_indent_and_reports_syntax() {
    let formatted = |text| PYTHON.formatted(&unit(&[("a.py", text)]), 2, &Job::quiet()).unwrap();
    assert_eq!(formatted("def f( a ):\n      return a+unknown").unwrap(), "def f(a):\n  return a + unknown\n");
    assert_eq!(formatted("x = 1\ny = (").unwrap_err().first().line, 2);
}

#[test]
fn a_saved_test_follows_its_module() {
    let source = "def test_f():\n    assert a.f() == \"a\"\n".into();
    let test = Test { name: "test_f".into(), source, imports: ["import a".into()].into(), ..Test::default() };
    let renamed = |to: &str, moved_to: &str| {
        let renaming = Renaming { file: "a.py".into(), moved_to: moved_to.into(), from: "a".into(), to: to.into() };
        PYTHON.renamed_in_test(&unit(&[("a.py", "")]), &test, Some("a.f()"), &renaming, &Job::quiet()).unwrap()
    };
    let (imported, statements) = renamed("b", "b.py");
    assert_eq!(imported.source, "def test_f():\n    assert b.f() == \"a\"\n");
    assert_eq!((imported.imports, statements), (["import b".into()].into(), Some("b.f()".into())));

    let (loaded, _) = renamed("lab_3", "lab 3.py");
    assert_eq!(loaded.source, "def test_f():\n    lab_3 = load(\"lab 3.py\")\n    assert lab_3.f() == \"a\"\n");
    assert!(loaded.imports.is_empty() && loaded.helpers.contains("load"));
}

/// The messages are the interpreter's own, so that a new wording of one cannot go unnoticed.
#[test]
fn common_exceptions_are_put_in_plain_words() {
    let cases = [
        ("totl", "`totl` has no value here"),
        ("true", "with a capital"),
        ("math.pi", "`import math`"),
        ("def f():\n n += 1\nf()", "`global n`"),
        ("'a' + 1", "cannot join text and a number"),
        ("1 + 'a'", "`+` was given text and a number"),
        ("'5' > 3", "`>` was given text and a number"),
        ("'5' ** 2", "`**` was given text and a number"),
        ("[1] - 1", "`-` does not work between `list` and `int`"),
        ("None + 1", "no `return`"),
        ("'a' + None", "no `return`"),
        ("for x in None: pass", "no `return`"),
        ("len + 1", "needs brackets"),
        ("'5' * 1.5", "whole number of times"),
        ("range(4 / 2)", "`//` a whole number"),
        ("[1][0.0]", "A position must be"),
        ("for x in 5: pass", "`range(…)`"),
        ("def f(a): pass\nf()", "`f` was called with too few"),
        ("class A:\n def f(): pass\nA().f()", "must be `self`"),
        ("class A: pass\nA(1)", "two underscores"),
        ("{[]: 1}", "cannot be a key"),
        ("int('2.5')", "decimal point"),
        ("int('x')", "text was not one. Its message: invalid literal"),
        ("max([])", "`max` was given nothing"),
        ("[].index(1)", "not there"),
        ("import math\nmath.sqrt(-1)", "root of a negative"),
        ("[][0]", "`len(items) - 1`"),
        ("{}['a']", "key that is not there"),
        ("1 % 0", "divided by zero"),
        ("[].push(1)", "`list` has nothing called `push`"),
        ("None.size", "`size` of `None`"),
        ("def f(): f()\nf()", "base case"),
        ("input()", "more input"),
        ("open('no such file')", "could not find a file"),
        ("import no_such_package", "`no_such_package`. If it is your own file"),
        ("raise KeyError('mine')", "on purpose"),
        ("assert 1 > 2", "`assert 1 > 2` was false"),
    ];
    let script = "import json, sys\nfor code in sys.argv[1:]:\n try: exec(code, {})\n except Exception as error: \
                  print(json.dumps({'class': type(error).__name__, 'message': str(error)}))";
    let mut python = PYTHON.interpreter().unwrap().command();
    let output = python.args(["-c", script]).args(cases.map(|(code, _)| code)).output().unwrap().stdout;
    let thrown: Vec<Thrown> = serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect();
    assert_eq!(thrown.len(), cases.len());
    for (thrown, (code, words)) in thrown.iter().zip(cases) {
        let meaning = PYTHON.meaning(thrown, code);
        assert!(meaning.contains(words), "{code}: {meaning}");
    }
}

#[test]
fn a_failed_assertion_gives_its_two_values() {
    let cases = [
        ("assert 3 == 4\n +  where 3 = f(1)", Some(("4", "3"))),
        ("assert 4 == 3\n +  where 3 = f(1)", Some(("4", "3"))),
        ("AssertionError: assert 'a == b' == \"it's\"\n  - it's", Some(("\"it's\"", "'a == b'"))),
        ("assert 72.0 == 72.5 ± 7.2e-05\n  comparison failed", Some(("72.5", "72.0"))),
        ("too low\nassert None is True", Some(("True", "None"))),
        ("assert <Suit.A: 1> == <Suit.B: 2>", Some(("<Suit.B: 2>", "<Suit.A: 1>"))),
        ("assert False\n +  where False = same([1, 2], [1], within=0.5)", Some(("[1]", "[1, 2]"))),
        ("assert 3 > 4", None),
        ("assert 3 != 3", None),
        ("assert (1 == 2 or 3 == 4)", None),
        ("Lists differ: [1, 2] != [1, 3]\n\nFirst differing", Some(("[1, 3]", "[1, 2]"))),
        ("3.0 != 4 within 7 places (1.0 difference)", Some(("4", "3.0"))),
        ("'a b' != 'c' : my note", Some(("'c'", "'a b'"))),
        ("3 != 2\nThe first value is the expected one.", Some(("3", "2"))),
        ("the total != what was paid", None),
        ("Failed example:\n    f(1)\nExpected:\n    4\nGot:\n    3\n", Some(("4", "3"))),
    ];
    for (message, values) in cases {
        assert_eq!(PYTHON.compared(message), values, "{message}");
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut text =
            || (0..random.usize(..8)).map(|_| *random.choice(&['é', ' ', '=', '(', '<', '"']).unwrap()).collect();
        let [actual, expected] = [text(), text()].map(|text: String| format!("'{text}'"));
        assert_eq!(PYTHON.compared(&format!("assert {actual} == {expected}")), Some((&*expected, &*actual)));
    }
}

#[test]
fn a_loop_is_blamed_on_the_variable_that_it_tests() {
    let lines = [
        "  while n > 0:",
        "while (self.left != 0):",
        "while not done:",
        "while True:",
        "while f(n) < 2:",
        "whiles = 1",
    ];
    assert_eq!(
        lines.map(|line| PYTHON.loop_variable(line)),
        [Some("n"), Some("self.left"), Some("done"), None, None, None]
    );
}
