use crate::code::functions;
use hunch_case::{Api, Case};
use hunch_clarify::{Answer, Clarified, FollowUp, Wish, clarify, example, follow_up, wish};

fn api() -> Api {
    functions(&[
        "int factorial(int n)",
        "double interest(double amount, double rate)",
        "int total(int[] values)",
        "boolean isShouting(String text)",
    ])
}

fn case(belief: &str) -> Case {
    match clarify(&api(), belief, &mut std::iter::empty(), &mut hunch_clarify::NoModel).unwrap() {
        Clarified::Cases(mut cases) => cases.remove(0),
        other => panic!("{belief}: {other:?}"),
    }
}

fn then(first: &str, second: &str, answers: Vec<Answer>) -> String {
    match follow_up(&api(), second, first, &case(first), &mut answers.into_iter()).unwrap() {
        Some(FollowUp::Another(case)) => format!("+ {}", case.reading()),
        Some(FollowUp::Instead(case)) => format!("= {}", case.reading()),
        Some(FollowUp::Question(question)) => format!("? {}", question.text),
        None => "a belief".into(),
    }
}

const FACTORIAL: &str = "factorial of 5 is 120";
const INTEREST: &str = "interest(5, 200) is 10";

#[test]
fn a_follow_up_varies_or_corrects_the_earlier_card() {
    for (first, second, wanted) in [
        (FACTORIAL, "same with 0", "? What do you think `factorial(0)` gives?"),
        (FACTORIAL, "Same with zero gives 1.", "+ factorial(0) returns 1"),
        (FACTORIAL, "and 3 should give six", "+ factorial(3) returns 6"),
        (FACTORIAL, "what about a negative number?", "? What do you think `factorial(-1)` gives?"),
        (FACTORIAL, "now -2 throws IllegalArgumentException", "+ factorial(-2) throws IllegalArgumentException"),
        ("factorial of -1 throws an exception", "same for -7", "+ factorial(-7) throws an exception"),
        ("total of [1, 2] is 3", "what about an empty list", "? What do you think `total([])` gives?"),
        ("total of [1, 2] is 3", "and 4, 5 and 6 gives 15", "+ total([4, 5, 6]) returns 15"),
        ("isShouting(\"HI\") is true", "same with \"OH, AND YOU\"", "+ isShouting(\"OH, AND YOU\") returns true"),
        (INTEREST, "same with 0", "? Which did you mean?"),
        (INTEREST, "same but with a rate of 0 gives 0", "+ interest(amount: 5, rate: 0) returns 0"),
        (INTEREST, "what if the amount is 9", "? What do you think `interest(amount: 9, rate: 200)` gives?"),
        (INTEREST, "no, the first number is the rate", "= interest(amount: 200, rate: 5) returns 10"),
        (INTEREST, "no 200 is the amount", "a belief"),
        (INTEREST, "no, 200 is the amount", "= interest(amount: 200, rate: 5) returns 10"),
        (INTEREST, "the other way round", "= interest(amount: 200, rate: 5) returns 10"),
        (INTEREST, "sorry, the rate is 7", "= interest(amount: 5, rate: 7) returns 10"),
        (FACTORIAL, "no, it should give 24", "= factorial(5) returns 24"),
        (FACTORIAL, "i meant 4", "? Which did you mean?"),
        (FACTORIAL, "and total of [1] is 1", "a belief"),
        (FACTORIAL, "no items gives 0", "a belief"),
        (FACTORIAL, "and 4 gives more than 3", "a belief"),
        (FACTORIAL, "and 4 never gives 3", "a belief"),
        ("isShouting(\"HI\") is true", "what about a long text", "a belief"),
    ] {
        assert_eq!(then(first, second, Vec::new()), wanted, "{second}");
    }
    assert_eq!(then(FACTORIAL, "same with 0", vec![Answer::Text { text: "1".into() }]), "+ factorial(0) returns 1");
}

#[test]
fn a_wish_holds_no_claim() {
    assert_eq!(wish("More edge cases, please"), Some(Wish::EdgeCases));
    assert_eq!(wish("what should I test next?"), Some(Wish::WhatNext));
    assert_eq!(wish("next of 4 is 5"), None);
    assert_eq!(wish("edge is a boundary"), None);
}

#[test]
fn an_example_never_shows_its_expected_value() {
    let shown = |belief| example(belief, &case(belief), &api());
    assert_eq!(shown(FACTORIAL).unwrap(), "Claim: factorial of 5 is ?\nTest: factorial(5) == ?\n");
    assert_eq!(shown("factorial of 3 is six"), None);
    assert_eq!(shown("factorial of -1 throws an exception"), None);
}

#[test]
fn any_jumble_that_is_read_as_a_follow_up_is_well_typed() {
    let words =
        "same with no, the second number is rate 0 -1 \" [ ] é 😀 and , gives throws a negative = i meant first";
    let (words, mut random): (Vec<_>, _) = (words.split(' ').collect(), fastrand::Rng::with_seed(3));
    let (api, earlier, mut cases) = (api(), case(INTEREST), 0);
    for _ in 0..2000 {
        let sentence: Vec<_> = (0..random.usize(1..8)).map(|_| words[random.usize(..words.len())]).collect();
        let answers = [Answer::Choice { index: 0 }, Answer::Text { text: "3".into() }];
        let opening = ["", "same with ", "no, "][random.usize(..3)];
        // The answers fit some questions and not others, which is an error and no panic.
        let read =
            follow_up(&api, &(opening.to_owned() + &sentence.join(" ")), INTEREST, &earlier, &mut answers.into_iter());
        let read = read.unwrap_or_default();
        if let Some(FollowUp::Another(case) | FollowUp::Instead(case)) = read {
            assert!(case.slots().iter().all(|slot| slot.value.fits(&slot.ty, &api)), "{sentence:?}");
            cases += 1;
        }
    }
    assert!(cases > 10, "only {cases} jumbles came to a Case");
}
