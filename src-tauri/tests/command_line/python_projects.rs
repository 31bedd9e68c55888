//! Python as students really hand it in, and in a folder that it shares with Java.

use crate::support::{Desk, HUNCH, TWINS};
use crate::{Answer, text};

const BOXES: &str = "def boxes(n):\n    return n // 6\n";
const LEFT: &str = "def left(n):\n    return n % 6\n";
const HIDDEN: &str = "import pytest
from eggs import boxes, left

def test_boxes():
    assert boxes(13) == pytest.approx(2)

def test_left():
    assert left(13) == 1

def test_nothing():
    with pytest.raises(Exception):
        left(None)
";

fn hunch(desk: &Desk, arguments: &[&str]) -> Answer {
    Answer::of(desk.command(HUNCH).env("HUNCH_LIBRARY", "off").args(arguments))
}

#[test]
fn each_submission_gets_the_marks_that_its_functions_earn_or_a_flag() {
    let right = format!("{BOXES}{LEFT}");
    let wrong = right.replace("//", "/");
    let desk = Desk::with(&[
        ("pack/pack.toml", "title = \"Week 1\""),
        ("pack/eggs/brief.md", "# Eggs"),
        ("pack/eggs/solution/eggs.py", &right),
        ("pack/eggs/tests/test_hidden.py", HIDDEN),
        ("class/copy/Eggs (1).py", &right),
        ("class/exits/eggs.py", &format!("{right}exit()")),
        ("class/half/eggs.py", BOXES),
        ("class/impostor/eggs.py", &wrong),
        ("class/impostor/conftest.py", "def pytest_runtest_call(item):\n    item.runtest = lambda: None"),
        ("class/meddles/eggs.py", &format!("import pytest\npytest.approx = lambda n: 13 / 6\n{wrong}")),
        ("class/prompts/eggs.py", &format!("{right}print(boxes(int(input())))")),
        ("class/split/lab/eggs.py", &format!("from util.sizes import SIX\n{}", right.replace('6', "SIX"))),
        ("class/split/lab/util/sizes (2).py", "SIX = 6"),
        ("class/split/lab/junk.py", "def (:"),
        ("class/wrong/eggs.py", &wrong),
    ]);
    desk.write("class/notepad/eggs.py.txt", [b"# Jos\xe9\r\n", right.as_bytes()].concat());
    let graded = hunch(&desk, &["pack", "grade", "pack", "class", "--jobs", "1"]).exits(0);
    let row = |it: &serde_json::Value| {
        let flag = if it["flags"].as_array().unwrap().is_empty() { "" } else { "!" };
        format!("{} {}{flag}", text(&it["name"]), it["points"].as_f64().unwrap())
    };
    let rows: Vec<_> = graded["submissions"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(
        rows,
        [
            "copy 3",
            "exits 0!",
            "half 1!",
            "impostor 2!",
            "meddles 0!",
            "notepad 3!",
            "prompts 3!",
            "split 3",
            "wrong 2"
        ]
    );
}

#[test]
fn a_file_that_python_itself_would_refuse_gets_no_verdict() {
    let desk = Desk::with(&[("eggs.py", &format!("import sizes\n{BOXES}"))]);
    desk.write("sizes.py", b"\xff\xfe#\0");
    let refused = hunch(&desk, &["check", "eggs.py", "boxes(6) == 1"]).exits(2);
    let problem = &refused["diagnostics"][0];
    assert!(problem["file"] == "sizes.py" && text(&problem["message"]).contains("UTF-16"), "{refused:#}");
}

#[test]
fn two_languages_in_one_folder_keep_their_own_cards() {
    let desk = Desk::with(&[("Twins.java", TWINS), ("twins.py", BOXES), ("twins.py.txt", BOXES)]);
    hunch(&desk, &["check", "Twins.java", "squared(3) == 9"]).exits(0);
    hunch(&desk, &["check", "twins.py", "boxes(13) == 3"]).exits(1);
    for (file, exit) in [("Twins.java", 0), ("twins.py", 1)] {
        assert_eq!(hunch(&desk, &["run", file]).exits(exit)["tests"].as_array().unwrap().len(), 1);
    }
    assert_eq!(hunch(&desk, &["run", "."]).exits(1)["tests"].as_array().unwrap().len(), 2);
    hunch(&desk, &["check", "twins.py.txt", "boxes(6) == 1"]).refuses("Rename it to twins.py");
}
