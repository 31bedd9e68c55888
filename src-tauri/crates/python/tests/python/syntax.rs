//! What is told of Python without an interpreter.

use hunch_language::{Declarations, Showing, Syntax};
use hunch_python::Python;
use hunch_python::syntax::names::{identifier, is_identifier, module_name};
use hunch_python::syntax::outline::outline_in;
use hunch_python::syntax::tree::Tree;
use hunch_system::Folders;

pub fn python() -> Python {
    Python::new(&Folders::from_env().unwrap())
}

#[test]
fn a_module_is_named_after_its_file_whatever_that_is_called() {
    let names = ["lab 3.py", "2-loops.py", "class.py", "01.py", "src/shop/cart.py", "shop/__init__.py", "Año.py"];
    assert_eq!(names.map(module_name), ["lab_3", "loops_2", "class_", "module_01", "shop.cart", "shop", "Año"]);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let stem: String =
            (0..random.usize(..6)).filter_map(|_| random.choice(Vec::from_iter("if_ 1-é.(²".chars()))).collect();
        assert!(is_identifier(&identifier(&stem)), "{stem:?}");
    }
}

#[test]
fn an_outline_has_the_tests_that_pytest_and_unittest_would_run() {
    let text = "@pytest.fixture\ndef test_data(): ...\n# Adds.\ndef test_sum():\n    def test_inner(): ...\n\
        class Base(unittest.TestCase): ...\nclass Sums(Base):\n    def test_two(self): 'Two.'\n\
        class Cart:\n    def __init__(self): ...\n    def test_drive(self): ...\n";
    let methods = outline_in("shop", text).methods;
    let found: Vec<_> = methods.iter().map(|it| (&*it.class, &*it.name, it.is_test, &*it.doc, it.lines.0)).collect();
    let wanted = [
        ("shop", "test_data", false, "", 1),
        ("shop", "test_sum", true, "Adds.", 4),
        ("shop$Sums", "test_two", true, "Two.", 8),
        ("shop$Cart", "<init>", false, "", 10),
        ("shop$Cart", "test_drive", false, "", 11),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn only_what_can_change_outlives_a_test() {
    let lasting = ["seen = []", "def f(xs=[]): ...", "def f():\n global n", "class A:\n def f(self):\n  A.n += 1"];
    let passing = ["RATE = 0.2", "def f():\n xs = []", "class A:\n def f(self):\n  self.xs = []"];
    assert!(lasting.iter().all(|it| python().has_lasting_state(it)));
    assert!(!passing.iter().any(|it| python().has_lasting_state(it)));
}

#[test]
fn a_signature_is_told_from_a_call_by_its_setting() {
    for (text, wanted) in [
        ("def fee(hours: int, *, member=False) -> float:", "fee(hours: int, *, member=False) -> float"),
        ("Write a function `mean(marks)` that helps the student(s).", "mean(marks)"),
        ("`is_leap(year)` says whether it is. Use `divmod(a, b)`.", "is_leap(year)"),
        ("Write a function called menu().", "menu()"),
        ("The class `Tank` has `Tank(size)` and `fill(litres)`.", "__init__(self, size); fill(self, litres)"),
        ("So `mean([1, 2])` is 1.5, and `leap(True)` is `f(x=3)`.", ""),
        (">>> marks = [1]\n>>> mean(marks)", ""),
        ("mean(marks)", ""),
    ] {
        let found: Vec<_> = python().declared(text).into_iter().map(|it| it.signature).collect();
        assert_eq!(found.join("; "), wanted, "{text}");
    }
}

#[test]
fn a_listing_gives_each_call_with_its_result() {
    let script = "import a\ndef f(n):\n    return g(n)  # 1\nprint(f('#'))  # 6\nassert 7 == f([1,\n  2]), 'no'\n\
        assert not f(2)\nwith pytest.raises(KeyError):\n    f(3)";
    let session = ">>> f(1)\nHi\n2\n>>> x = f(2)\n>>> f(3)\nTraceback (most recent call last):\nValueError: no";
    let found: Vec<_> = [script, session].iter().flat_map(|it| python().statements(it)).collect();
    let found: Vec<_> = found.iter().map(|it| (&*it.code, it.remark.as_deref(), it.showing)).collect();
    let wanted = [
        ("f('#')", Some("6"), Showing::Printed),
        ("f([1, 2])", Some("7"), Showing::AsCode),
        ("f(2)", Some("False"), Showing::AsCode),
        ("f(3)", Some("throws KeyError"), Showing::AsCode),
        ("f(1)", Some("Hi\n2"), Showing::Echoed),
        ("x = f(2)", None, Showing::AsCode),
        ("f(3)", Some("throws ValueError"), Showing::AsCode),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn the_starters_for_any_jumbled_sheet_parse_and_keep_the_students_code() {
    let pieces = [
        "class `Tank`",
        "`fill(litres)`",
        "def f(a, b=')') -> List[int]:",
        "function g()",
        "def main():",
        "(",
        ")",
        "`",
        "é",
        "\n",
        ">>> ",
        "# ",
        "...",
        "def h(self):",
        "assert ",
        "    ",
        "for x in y:",
    ];
    let own = "'Doc.'\nimport os\nclass Tank:\n\tdef old(self): pass  # mine\nprint(g())\n";
    let (python, mut random) = (python(), fastrand::Rng::with_seed(2));
    for _ in 0..200 {
        let sheet = (0..12).filter_map(|_| random.choice(pieces)).collect::<Vec<_>>().join(" ");
        python.statements(&sheet);
        let members = python.declared_in_turn(std::slice::from_ref(&sheet)).concat();
        let text = python.with_empty_members(own, &members);
        assert!(!Tree::parse(&text).root().has_error() && own.lines().all(|line| text.contains(line)), "{text}");
        let methods = python.outline(&text).methods;
        assert_eq!(methods.len(), members.len() + 1, "{text}");
        assert!(methods.iter().all(|it| python.is_empty_member(&text[it.range.clone()])), "{text}");
    }
}
