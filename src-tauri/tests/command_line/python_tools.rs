//! Explanations, polish, ranking and summaries on Python, with no model.

use crate::support::{Desk, HUNCH};
use crate::{Answer, text};
use serde_json::Value;

fn hunch(desk: &Desk, arguments: &[&str]) -> Answer {
    Answer::of(desk.command(HUNCH).env("HUNCH_LIBRARY", "off").env("HUNCH_MODEL", "no-model.gguf").args(arguments))
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| text(&item[field])).collect()
}

#[test]
fn a_loop_that_is_one_short_is_replayed_and_blamed() {
    let code = "def factorial(n):\n    result = 1\n    for i in range(1, n):\n        result *= i\n    return result\n";
    let told = hunch(&Desk::with(&[("sums.py", code)]), &["explain", "sums.py", "factorial(5) == 120"]).exits(1);
    assert_eq!(each(&told["faults"], "name"), ["A loop that is one short"]);
    assert_eq!(told["suspects"][0]["line"], 3);
    assert!(told.to_string().contains("`range(1, n)` had nothing left, so the loop ended after 4 rounds."), "{told:#}");
}

#[test]
fn moving_a_line_sideways_is_a_change_and_ranks_its_test_first() {
    let code = "def one():\n    return 1\n\n\nclass Till:\n    def sum(self, xs):\n        for x in xs:\n            \
        last = x\n        return last\n";
    let tests = "from till import *\n\n\ndef test_a():\n    assert one() == 1\n\n\n\
        class TestTill:\n    def test_b(self):\n        assert Till().sum([1, 2]) == 2\n";
    let desk = Desk::with(&[("till.py", code), ("test_till.py", tests)]);
    hunch(&desk, &["run", ".", "--changed"]).exits(0);
    desk.write("till.py", code.replace("return last", "    return last"));
    let ranked = hunch(&desk, &["rank", ".", "--by", "coverage"]).exits(0);
    assert_eq!(each(&ranked["tests"], "name"), ["test_till$TestTill.test_b", "test_till.test_a"]);
    assert_eq!(each(&hunch(&desk, &["run", ".", "--changed"]).exits(1)["tests"], "outcome"), ["failed", "passed"]);
}

#[test]
fn a_file_that_python_cannot_decode_is_not_run_on_save_either() {
    let desk = Desk::with(&[("test_till.py", "import till\n\n\ndef test_a():\n    assert till.one() == 1\n")]);
    desk.write("till.py", b"# Jos\xe9\ndef one():\n    return 1\n");
    let refused = hunch(&desk, &["run", ".", "--changed"]).exits(2);
    assert!(refused.to_string().contains("not saved as UTF-8"), "{refused:#}");
}

#[test]
fn polish_takes_its_words_from_the_code_and_the_test_still_passes() {
    let test = "import fees, pytest\n\n\ndef test_refuses():\n    with pytest.raises(ValueError):\n        \
        int_0 = 0\n        fees.fee(int_0)\n";
    let desk = Desk::with(&[("fees.py", "def fee(hours_parked):\n    raise ValueError\n"), ("test_fees.py", test)]);
    hunch(&desk, &["polish", "test_fees.py", "--write"]).exits(0);
    let headed = test.replace("    with", "    # Act and Assert: it raises ValueError\n    with");
    assert_eq!(desk.read("test_fees.py"), headed.replace("int_0", "hours_parked"));
    hunch(&desk, &["polish", "fees.py"]).refuses("no pytest or unittest tests");
}

#[test]
fn a_test_that_is_against_the_brief_is_not_counted_as_passed() {
    let desk = Desk::with(&[
        ("week/fees/brief.md", "# Fees"),
        ("week/fees/solution/fees.py", "def fee(hours):\n    return 2 * hours\n"),
    ]);
    hunch(&desk, &["pack", "build", "week"]).exits(0);
    hunch(&desk, &["pack", "add", "week.hunchpack"]).exits(0);
    let opened = hunch(&desk, &["pack", "open", "week", "fees"]).exits(0);
    let (folder, file) = (text(&opened["folder"]), format!("{}/fees.py", text(&opened["folder"])));
    std::fs::write(&file, "def fee(hours):\n    return 3\n").unwrap();
    hunch(&desk, &["check", &file, "fee(1) == 3"]).exits(0);
    let said = String::from_utf8(desk.command(HUNCH).args(["run", folder]).output().unwrap().stdout).unwrap();
    assert!(said.contains("0 of 1 passed, and 1 went against the brief."), "{said}");
    let exported = hunch(&desk, &["export", folder, "--out", "work.zip"]).exits(0);
    assert!(text(&exported["summary"]).starts_with("The one test does not pass"), "{exported:#}");
}
