//! What cards say of Python, whose results can be of any kind.

use hunch_fixture::*;
use hunch_workspace::Outcome::{Failed, Passed, Stopped};

const CODE: &str = r#"def add(a, b):
    print(a + b)
def table(n):
    for i in range(n):
        print(i)
def ask():
    print("Twice that is", 2 * int(input("Up to 60? ")))
def forget(n):
    n + 1
def echo(value):
    return value
def pair(n):
    return n, n + 1
def half(n) -> int:
    return n // 2
def share(n):
    return 1 / n
def evens(n):
    return filter(lambda i: i % 2 == 0, range(n))
def greet():
    return "Hi " + name
name = input("Name? ")
print("Not found")
"#;

const ROWS: &[Row] = &[
    ("add(5, 7) == 12", Failed, "It printed 12 but returned None | Printing only shows a value on the screen"),
    ("add(5, 7) > 11", Failed, "It printed 12 but returned None"),
    ("add([1], [2]) == [1, 2]", Failed, "It printed [1, 2] but returned None"),
    ("add(5, 7) == None", Passed, "got None, as you expected"),
    ("table(3) == 2", Failed, "It printed 3 lines but returned None"),
    ("input(4); ask() == 8", Failed, "It printed \"Twice that is 8\" but returned None"),
    ("input(4); ask(); prints 60", Failed, "only in a prompt"),
    ("ask() == 8", Failed, "asked for more input"),
    ("forget(1) == 2", Failed, "expected 2, got None | A function gives None when"),
    ("echo(\"5\") == 5", Failed, "expected 5, got \"5\" | \"5\" is text, but 5 is a number"),
    ("echo([1, \"2\"]) == [1, 2]", Failed, "\"2\" is text, but 2 is a number"),
    ("echo(1) == True", Failed, "expected True, got 1 | 1 is a number, but True is a truth value"),
    ("echo((1, 2)) == [1, 2]", Failed, "expected [1, 2], got (1, 2) | (1, 2) is a tuple, but [1, 2] is a list"),
    ("pair(1) == (2, 1)", Failed, "expected (2, 1), got (1, 2) | They hold the same items in a different order"),
    ("pair(1)[2] == 3", Failed, "IndexError"),
    ("echo(\"Hi\") == \"hi\"", Failed, "only in capital letters, which count in text"),
    ("echo(\"A\") == \"A\"", Passed, ""),
    ("half(7) == 3.5", Failed, "expected 3.5, got 3"),
    ("evens(4) == [0]", Failed, "expected [0], got [0, 2]"),
    ("share(0) throws", Passed, "it raised ZeroDivisionError on line 17, as you expected"),
    ("share(0) throws ValueError", Failed, "expected ValueError, but it raised ZeroDivisionError on line 17"),
    ("share(1) throws", Failed, "nothing was raised"),
    ("for n in int: half(n) * 2 == n", Failed, "not so for n = 1: expected 1 (from `n`), got 0"),
    ("for n in 1..5: share(n) works", Passed, "held for all 5 values"),
    ("greet() == \"Hi Bo\"", Stopped, "needs `name`, which gets its value only when sums.py runs as a program"),
    ("run(\"Bo\"); prints line \"Not found\"", Passed, ""),
    ("run(\"Bo\"); prints \"found\"", Failed, "only to say the opposite"),
];

#[test]
fn cards_speak_of_python_and_show_what_kind_of_thing_came_back() {
    let cards = project(&[("sums.py", CODE)]).says(ROWS);
    assert!(cards.iter().any(|card| card.test.name == "test_echo_of_a_returns_a"));
    for card in cards {
        let said = format!("{} {}", card.verdict.summary, card.verdict.notes.join(" "));
        assert!(["null", "threw", "thrown", "Java", "JUnit"].iter().all(|word| !said.contains(word)), "{said}");
        assert!(card.test.name.starts_with("test_") && !card.test.name.contains(char::is_uppercase));
    }
}
