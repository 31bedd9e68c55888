//! Each mistake gets a message and exit code 2.

use crate::support::{BELIEF, Desk, FACTORIAL, HUNCH};
use crate::{Answer, hunch};

#[test]
fn bad_usage_is_json_too() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    hunch(&desk, &["check", "Factorial.java"]).refuses("<BELIEF>");
    hunch(&desk, &["check", "Factorial.java", BELIEF, "--choose", "0"]).refuses("--choose");
    hunch(&desk, &["--colour"]).refuses("--colour");
    hunch(&desk, &["chekc"]).refuses("no file, folder or command called chekc");
}

#[test]
fn an_empty_or_endless_belief_is_refused() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    hunch(&desk, &["check", "Factorial.java", " "]).refuses("empty");
    hunch(&desk, &["check", "Factorial.java", &"5 gives 120 ".repeat(100)]).refuses("500");
    assert!(!desk.path("test").exists());
}

#[test]
fn only_a_java_file_can_be_checked() {
    let desk = Desk::with(&[("notes.txt", "5 gives 120"), ("Photo.java", "\u{89}PNG\0\0\0\rIHDR\0\0\0\u{1}\0")]);
    hunch(&desk, &["check", "notes.txt", BELIEF]).refuses("not a Java");
    hunch(&desk, &["check", "Photo.java", BELIEF]).refuses("Photo.java");
    hunch(&desk, &["check", "Missing.java", BELIEF]).refuses("does not exist");
    hunch(&desk, &["check", ".", BELIEF]).refuses("is a folder");
}

#[test]
fn doctor_says_what_is_missing() {
    let desk = Desk::with(&[]);
    let found = Answer::of(desk.command(HUNCH).env("HUNCH_CACHE", desk.path("empty")).arg("doctor")).exits(2);
    assert_eq!(found["ok"], false);
    assert!(found["problems"].to_string().contains("hunch setup"), "{found:#}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::with(&[]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = desk.command(HUNCH).args(["model", "list"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
