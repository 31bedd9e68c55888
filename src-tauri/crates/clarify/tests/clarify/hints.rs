//! A language whose types are only hints, and whose parameters may be named or left out.

use crate::code::{answered, compare};
use hunch_case::{Api, Type, Value, notation};
use serde_json::{Value as Json, json};

fn ty(name: &str) -> Json {
    match name.split_once(':') {
        Some((class, of)) => json!({"kind": "collection", "class": class, "of": ty(of)}),
        None => json!({"kind": name}),
    }
}

/// `whole twice(whole n=2, tuple:whole *rest)`, and then ` prints` if it does.
fn function(line: &str) -> Json {
    let ((head, rest), prints) = (line.split_once('(').unwrap(), line.ends_with("prints"));
    let (returns, name) = head.split_once(' ').unwrap();
    let param = |(its_type, rest): (&str, &str)| {
        let (name, default) = rest.split_once('=').map_or((rest, None), |(name, default)| (name, Some(default)));
        let passing = if name.starts_with('*') { "spread" } else { "plain" };
        json!({"name": name.trim_start_matches('*'), "type": ty(its_type), "default": default, "passing": passing})
    };
    let params = rest.split_once(')').unwrap().0.split(", ").filter_map(|it| it.split_once(' ')).map(param);
    json!({
        "owner": "lab", "name": name, "params": params.collect::<Vec<_>>(), "returns": ty(returns),
        "static": true, "line": 1, "effects": if prints { vec!["prints"] } else { Vec::new() },
    })
}

fn module(functions: &[&str]) -> Api {
    let methods: Vec<_> = functions.iter().map(|line| function(line)).collect();
    let api = json!({"classes": [{"name": "lab", "kind": "module", "inTarget": true, "methods": methods}]});
    serde_json::from_value::<Api>(api).unwrap().speaking(&hunch_python::PythonIdiom)
}

fn lab() -> Api {
    module(&[
        "double tip(double bill, whole percent=10, boolean rounded=False)",
        "whole total(tuple:whole *numbers)",
        "tuple:whole extremes(list:whole marks)",
        "string binary(whole n)",
        "any echo(any thing)",
        "boolean is_even(whole n)",
        "void area(whole width, whole height) prints",
    ])
}

#[track_caller]
fn check(rows: &[(&str, &str)]) {
    compare(rows, |belief| answered(&lab(), belief, Vec::new()));
}

#[test]
fn typed_python_means_just_what_it_means_in_python() {
    check(&[
        ("tip(40) == 44", "tip(40) returns 44"),
        ("tip(40, rounded=True) == 44", "tip(bill=40, rounded=True) returns 44"),
        ("assert tip(percent=25, bill=40) == pytest.approx(50.0)", "tip(bill=40, percent=25) returns 50.0"),
        ("total(1, 2, 3) == 6", "total(numbers=(1, 2, 3)) returns 6"),
        ("total() == 0", "total() returns 0"),
        ("extremes([3, 1]) == [1, 3]", "extremes([3, 1]) returns [1, 3]"),
        ("extremes((3, 1)) == (1, 3)", "extremes((3, 1)) returns (1, 3)"),
        ("binary(5) == 101", "binary(5) returns 101"),
        ("binary('5') raises TypeError", "binary(\"5\") raises TypeError"),
        ("echo({'a': None}) is not None", "echo({\"a\": None}) does not return None"),
        ("echo({1, 2}) == set()", "echo({1, 2}) returns set()"),
        ("assert not is_even(3)", "is_even(3) returns False"),
        ("area(3, 4) == 12", "area(width=3, height=4) returns 12"),
        (
            "for n in int: is_even(n) != is_even(n + 1)",
            "is_even(n) does not return the same as is_even(n + 1), for every whole number n",
        ),
    ]);
}

#[test]
fn a_sentence_may_leave_out_what_has_a_default() {
    check(&[
        ("tip of 40 is 44", "tip(40) returns 44"),
        ("the tip on a bill of 40 at 25 percent should be 50", "tip(bill=40, percent=25) returns 50"),
        ("the total of 1, 2 and 3 is 6", "total(numbers=(1, 2, 3)) returns 6"),
        ("extremes of an empty list raises a ValueError", "extremes([]) raises ValueError"),
        ("echo of 5 gives None", "echo(5) returns None"),
    ]);
}

#[test]
fn a_hint_never_decides_between_a_number_and_text_or_a_list_and_a_tuple() {
    check(&[
        ("binary of 5 is 101", "ASKS Which did you mean? binary(5) returns \"101\" | binary(5) returns 101 |"),
        ("binary of 5 is \"101\"", "binary(5) returns \"101\""),
        ("total of 2 and 3 is \"5\"", "total(numbers=(2, 3)) returns \"5\""),
        ("extremes of [3, 1] gives [1, 3]", "extremes([3, 1]) returns [1, 3]"),
        ("extremes of [3, 1] gives 1 and 3", "extremes([3, 1]) returns (1, 3)"),
    ]);
}

#[test]
fn printing_is_not_taken_for_returning() {
    check(&[
        ("area of 3 and 4 returns 12", "area(width=3, height=4) returns 12"),
        ("area of 3 and 4 prints 12", "area(width=3, height=4) prints 12"),
        ("with width 3 and height 4 area should return 12", "area(width=3, height=4) returns 12"),
    ]);
}

#[test]
fn the_model_may_write_every_start_of_a_call_and_no_value_of_its_own() {
    let (api, wording) = (lab(), hunch_clarify::wording("a rounded 40 comes to 44"));
    let line = "tip(40, rounded=true) == 44";
    for end in 0..line.len() {
        assert!(notation::continuation(&line[..end], &api, Some(&wording)).is_some(), "{}", &line[..end]);
    }
    let read = |line| notation::parse(line, &api, Some(&wording)).map(|parsed| parsed.cases[0].reading());
    assert_eq!(read("tip(40, _, true) == 44"), read(line));
    assert_eq!(read("tip(40, ?) == 44").unwrap(), "tip(40) returns 44");
    assert!(read("tip(40, 10) == 44").is_err() && read("area(40, 1) == 44").is_err());
}

#[test]
fn what_a_card_shows_of_a_value_reads_back_unchanged() {
    fn value(random: &mut fastrand::Rng, depth: usize) -> Value {
        let some = |random: &mut fastrand::Rng| (0..random.usize(..3)).map(|_| value(random, depth + 1)).collect();
        match random.usize(..if depth < 3 { 6 } else { 4 }) {
            0 => Value::Null,
            1 => Value::Bool { value: random.bool() },
            2 => Value::number(random.i8(..)),
            3 => Value::text(random.choice(["5", "None", "a, b)", "'", ""]).unwrap()),
            4 => Value::Entries { entries: vec![(Value::text("k"), value(random, depth + 1))] },
            _ => Value::Collection {
                class: random.choice(["list", "tuple", "set"]).unwrap().into(),
                items: some(random),
            },
        }
    }
    let (api, mut random) = (lab(), fastrand::Rng::with_seed(3));
    for _ in 0..500 {
        let value = value(&mut random, 0);
        assert_eq!(Value::parse(&api.accent().write(&value), &Type::Any, &api), Ok(value));
    }
}

#[test]
fn a_list_that_the_call_changes_may_be_left_out() {
    let mut api = module(&["list:string pack(string item, list:string bag=[])"]);
    api.classes[0].methods[0].changes = vec![1];
    assert_eq!(answered(&api, "packing \"cup\" gives [\"cup\"]", Vec::new()), "pack(\"cup\") returns [\"cup\"]");
}
