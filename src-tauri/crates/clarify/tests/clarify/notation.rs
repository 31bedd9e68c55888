//! The notation: its parser, its printer, and the parser as a grammar for the start of a line.

use crate::code::{api, class};
use hunch_case::Api;
use hunch_case::notation::{MOST_DEPTH, MOST_STEPS, continuation, parse};
use hunch_java::Dialect;
use hunch_java::render::test_method;

const LINES: [&str; 22] = [
    "twice(3) == 6",
    "twice(-3) != 6",
    "twice(twice(2)) > twice(2) + 1",
    "half(7) ~= 3.5",
    "half(7) between 3 and 4",
    "twice(1) throws IllegalArgumentException \"too small\"",
    "twice(1) works",
    "flip(\"a\\\"b\\n\") contains \"b\"",
    "len(flip(\"é😀\")) == 3",
    "a = [3, 1]; sort(a); a == [1, 3]",
    "count([\"x\", \"y\"])[\"x\"] == 1",
    "next(SPRING) == HIGH_SUMMER",
    "for n in 1..9 if n % 2 == 0: twice(n) >= n",
    "for s in String: flip(flip(s)) == s",
    "for s in Season: next(s) != s",
    "a = Tin(\"jam\"); repeat 3: a.add(2); a.total() == 6",
    "a = Tin(\"jam\"); b = Tin(\"tea\"); a.add(2); a.total() > b.total()",
    "a = Tin(\"jam\"); a.add(-1) throws; a.total() == 0",
    "show(2); prints \"Total\" = 4",
    "show(2); prints exactly \"Total: 4\"",
    "show(2); omits \"Error\"",
    "file(\"in.txt\") = \"4\"; show(2); file(\"out.txt\") contains \"4\"",
];

fn code() -> Api {
    let functions = [
        "int twice(int n) static",
        "double half(int n) static",
        "String flip(String s) static",
        "void sort(int[] values) static changes",
        "Map<String/int> count(List<String> words) static",
        "Season next(Season s) static",
        "void show(int n) static prints",
        "String kind(int n) static",
        "String kind(long n) static",
        "String kind(float n) static",
        "String kind(double n) static",
    ];
    api(vec![class("Lab", &functions), class("Tin", &["Tin(String name)", "void add(int n) mutates", "int total()"])])
}

#[test]
fn what_is_printed_parses_to_the_same_case() {
    let api = code();
    for line in LINES {
        let case = parse(line, &api, None).unwrap_or_else(|cause| panic!("{line}: {cause}")).cases.pop().unwrap();
        assert_eq!(case.notation(&api), line);
    }
}

#[test]
fn every_start_of_a_line_is_allowed_and_what_must_follow_does() {
    let api = code();
    for line in LINES {
        for (at, _) in line.char_indices() {
            let next = continuation(&line[..at], &api, None).unwrap_or_else(|| panic!("refused {:?}", &line[..at]));
            assert!(line[at..].trim_start().starts_with(&next), "{next:?} after {:?}", &line[..at]);
        }
    }
    for start in ["thri", "twice(\"a\",", "twice(1, 2", "flip(\"a\") > 3", "a = Tin(\"jam\"); a.sub"] {
        assert_eq!(continuation(start, &api, None), None, "{start}");
    }
}

#[test]
fn a_literal_chooses_the_overload_that_java_would() {
    let api = code();
    for (value, wanted) in [("7", "int"), ("7L", "long"), ("3000000000", "long"), ("7f", "float"), ("7.0", "double")] {
        let case = parse(&format!("kind({value}) == \"x\""), &api, None).unwrap().cases.remove(0);
        assert_eq!(case.last().member().unwrap().params[0].ty.to_string(), wanted, "{value}");
    }
}

#[test]
fn java_and_a_cards_own_reading_are_exact_input_too() {
    let cases = |line| parse(line, &code(), None).unwrap().cases;
    for line in ["assertEquals(6, Lab.twice(3));", "assertTrue(twice(3) == 6)", "twice(n: 3) returns 6"] {
        assert_eq!(cases(line), cases("twice(3) == 6"), "{line}");
    }
}

#[test]
fn limits_are_named() {
    let deep = format!("{}1{} == 1", "twice(".repeat(5000), ")".repeat(5000));
    assert!(parse(&deep, &code(), None).unwrap_err().contains(&format!("{MOST_DEPTH} deep")));
    assert!(parse(&"show(1); ".repeat(5000), &code(), None).unwrap_err().contains(&format!("{MOST_STEPS} steps")));
}

#[test]
fn any_splice_of_lines_is_refused_or_round_trips_and_renders() {
    let (api, mut random, mut parsed) = (code(), fastrand::Rng::with_seed(5), 0);
    for _ in 0..6000 {
        let [first, second] = [(); 2].map(|()| random.choice(LINES).unwrap().split(' ').collect::<Vec<_>>());
        let line = [&first[..random.usize(..=first.len())], &second[random.usize(..second.len())..]].concat().join(" ");
        continuation(&line, &api, Some(&hunch_clarify::wording(&line)));
        for case in parse(&line, &api, None).into_iter().flat_map(|parsed| parsed.cases) {
            parsed += 1;
            let printed = case.notation(&api);
            let again = parse(&printed, &api, None).unwrap_or_else(|cause| panic!("{line} => {printed}: {cause}"));
            assert_eq!(again.cases.last().unwrap().notation(&api), printed, "{line}");
            assert_eq!(case.parts().iter().filter(|part| part.slot.is_some()).count(), case.slots().len(), "{line}");
            assert!(test_method(&case, "claim", &api, Dialect::default(), None).source.contains("assert"), "{line}");
        }
    }
    assert!(parsed > 500, "only {parsed} splices came to a Case");
}
