use crate::code::{answered, check, functions};
use hunch_clarify::{Answer, clarify};

fn typed(text: &str) -> Answer {
    Answer::Text { text: text.into() }
}

#[test]
fn what_the_sentence_leaves_open_is_asked() {
    check(
        &functions(&["int gcd(int a, int b)", "int lcm(int a, int b)"]),
        &[
            ("6 and 6 gives 6", "ASKS Which did you mean?"),
            ("what is the gcd of 6 and 9", "ASKS What do you think `gcd(a: 6, b: 9)` gives?"),
            ("gcd of 6 is 3", "ASKS What is `b`"),
            ("gcd of 6.5 and 2 is 1", "ASKS Hunch could not place `6.5`"),
            ("getRatio of 6 and 9 is 3", "ASKS Hunch could not place `getRatio`"),
            ("is the lab on friday", "ASKS Hunch checks what the code does"),
        ],
    );
}

#[test]
fn answers_complete_the_case_one_at_a_time() {
    let api = functions(&["int gcd(int a, int b)"]);
    assert_eq!(answered(&api, "what is the gcd of 6", vec![typed("9"), typed("3")]), "gcd(a: 6, b: 9) returns 3");
    assert_eq!(answered(&api, "gcd(6, 0)", vec![Answer::Choice { index: 0 }]), "gcd(a: 6, b: 0) throws an exception");
    assert!(
        answered(&api, "gcd of 6 is 3", vec![typed("nine-ish")]).starts_with("ASKS Hunch needs a whole number here.")
    );
}

#[test]
fn bad_input_is_an_error_that_says_what_to_do() {
    let api = functions(&["int gcd(int a, int b)"]);
    let error = |belief: &str, answers: Vec<Answer>| {
        clarify(&api, belief, &mut answers.into_iter(), &mut |_, _| unreachable!()).unwrap_err().to_string()
    };
    assert!(error(" \n", Vec::new()).contains("Type what you believe"));
    assert!(error(&"x".repeat(501), Vec::new()).contains("at most 500 characters"));
    assert!(error(&"1 ".repeat(200), Vec::new()).contains("[brackets]"));
    assert!(error("gcd(6, 9)", vec![Answer::Choice { index: 7 }]).contains("not one of the 1 answers"));
}

#[test]
fn the_longest_belief_and_a_name_without_letters_are_read_like_any_other() {
    let api = functions(&["int $(int n)"]);
    assert_eq!(answered(&api, &format!("{}3 gives 4", "i ".repeat(124)), Vec::new()), "$(3) returns 4");
}
