//! A seeded sample of the labelled beliefs, read as a student's would be. No held-out set is among them.

use crate::support::Desk;
use crate::{hunch, text};

const BELIEFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../datasets/beliefs");
const SAMPLE: usize = 20;
/// A little below what it gets, since another processor may round a probability the other way.
const FEWEST_RIGHT: usize = 15;

#[test]
fn most_everyday_beliefs_are_right_and_none_is_wrong() {
    let [a, b, c] = ["set-a", "set-b", "set-c"].map(|set| format!("{BELIEFS}/{set}.jsonl"));
    let answer = hunch(&Desk::with(&[]), &["eval", &a, &b, &c, "--sample", &SAMPLE.to_string()]).exits(0);
    let rows = answer["setups"][0]["rows"].as_array().unwrap();
    let count = |grade: &str| rows.iter().filter(|row| text(&row["grade"]) == grade).count();
    assert_eq!(count("right") + count("asked"), SAMPLE, "{rows:#?}");
    assert!(count("right") >= FEWEST_RIGHT, "{rows:#?}");
}
