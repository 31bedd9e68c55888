//! Each mode on Python. The beliefs are exact, so no model is loaded.

use crate::support::{Desk, HUNCH};
use crate::{Answer, text};
use serde_json::{Value, json};

const TICKET: &str = "def price(age):\n    if age < 12:\n        return 5\n    return 9\n";

fn hunch(desk: &Desk, arguments: &[&str]) -> Answer {
    Answer::of(desk.command(HUNCH).env("HUNCH_LIBRARY", "off").args(arguments))
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| text(&item[field])).collect()
}

#[test]
fn beliefs_properties_and_own_tests_run_again_after_a_change_and_are_exported() {
    let own = "from ticket import price\n\n\ndef test_adult():\n    assert price(40) == 9\n";
    let desk = Desk::with(&[("ticket.py", TICKET), ("test_adults.py", own)]);
    let checked = hunch(&desk, &["check", "ticket.py", "price(3) == 5"]).exits(0);
    assert_eq!(checked["coverage"], json!({"line": 0.75, "branch": 0.5}));
    let property = hunch(&desk, &["check", "ticket.py", "for age in 0..12: price(age) == 5"]).exits(1);
    assert!(text(&property["summary"]).contains("12"), "{property:#}");

    desk.write("ticket.py", TICKET.replace('<', "<="));
    let ran = hunch(&desk, &["run", ".", "--jacoco-xml", "../coverage.xml"]).exits(0);
    assert_eq!(each(&ran["tests"], "outcome"), ["passed"; 3]);
    assert!(desk.read("../coverage.xml").contains(r#"<counter type="BRANCH" missed="0" covered="2"/>"#));

    desk.write("ticket.py", TICKET.replace('<', "<=").replace('9', "8"));
    let ran = hunch(&desk, &["run", ".", "--changed"]).exits(1);
    let failed = ran["tests"].as_array().unwrap().iter().filter(|test| test["outcome"] == "failed");
    assert_eq!(failed.map(|test| text(&test["name"])).collect::<Vec<_>>(), ["test_adults.test_adult"]);

    let exported = hunch(&desk, &["export", ".", "--out", "../work.zip"]).exits(0);
    assert_eq!(exported["summary"], "1 of 3 tests does not pass: test_adults.test_adult.");
    assert!(!desk.path("__pycache__").exists() && !desk.path(".pytest_cache").exists());
}

#[test]
fn a_belief_and_its_follow_up_survive_a_new_default_but_not_the_loss_of_their_function() {
    let desk = Desk::with(&[("ticket.py", TICKET)]);
    hunch(&desk, &["check", "ticket.py", "price(3) == 5"]).exits(0);
    let followed = hunch(&desk, &["check", "ticket.py", "same with 40", "--answer", "9"]).exits(0);
    assert_eq!(followed["reading"], "price(40) returns 9");
    desk.write("ticket.py", TICKET.replace("(age)", "(age, day=1)"));
    hunch(&desk, &["run", "ticket.py"]).exits(0);
    desk.write("ticket.py", TICKET.replace("price", "fare"));
    assert_eq!(each(&hunch(&desk, &["run", "ticket.py"]).exits(1)["tests"], "outcome"), ["outdated"; 2]);
}

#[test]
fn a_file_in_neither_language_is_refused_with_both() {
    let desk = Desk::with(&[("lab.ipynb", "{}"), ("lab.py.txt", TICKET)]);
    hunch(&desk, &["run", "lab.ipynb"]).refuses("ends in .java or .py");
    hunch(&desk, &["run", "lab.py.txt"]).refuses("Rename it to lab.py");
}

#[test]
fn a_guess_uncovers_a_card_and_the_kept_cards_catch_every_bug() {
    let desk = Desk::with(&[("ticket.py", TICKET)]);
    assert_eq!(hunch(&desk, &["guess", "ticket.py", "price(3) == 5"]).exits(0)["outcome"], "found");
    let game = hunch(&desk, &["discover", "ticket.py", "--reveal", "--keep"]).exits(0);
    assert_eq!(game["full_coverage"], json!({"line": 1.0, "branch": 1.0}));
    let hunt = hunch(&desk, &["bugs", "ticket.py"]).exits(0);
    assert!(hunt["total"].as_u64() > Some(2) && hunt["caught"] == hunt["total"], "{hunt:#}");
}
