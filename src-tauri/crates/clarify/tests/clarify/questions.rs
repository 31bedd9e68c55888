use crate::code::{answered, api, class, compare, functions};
use hunch_clarify::{Answer, NoModel, clarify};

fn typed(text: &str) -> Answer {
    Answer::Text { text: text.into() }
}

#[test]
fn what_the_sentence_leaves_open_is_asked() {
    let api = functions(&["int gcd(int a, int b)", "int lcm(int a, int b)"]);
    compare(
        &[
            ("6 and 6 gives 6", "ASKS Which did you mean?"),
            ("gcd of 6 and 9 is 3", "gcd(a: 6, b: 9) returns 3"),
            ("gcd(6, 9) == ?", "ASKS What do you think `gcd(a: 6, b: 9)` gives?"),
            ("gcd(6, ?) == 3", "ASKS What is `b`"),
            ("gcd of 6.5 and 2 is 1", "ASKS"),
            ("gcd of 6 and 9 is not 3", "gcd(a: 6, b: 9) does not return 3"),
            ("is the lab on friday", "ASKS"),
        ],
        |belief| answered(&api, belief, Vec::new()),
    );
}

#[test]
fn answers_complete_the_case_one_at_a_time() {
    let api = functions(&["int gcd(int a, int b)"]);
    assert_eq!(answered(&api, "gcd(6, ?) == ?", vec![typed("9"), typed("3")]), "gcd(a: 6, b: 9) returns 3");
    assert_eq!(
        answered(&api, "gcd(6, 0) == ?", vec![Answer::Choice { index: 0 }]),
        "gcd(a: 6, b: 0) throws an exception"
    );
    assert!(
        answered(&api, "gcd(6, ?) == 3", vec![typed("nine-ish")]).starts_with("ASKS Hunch needs a whole number here.")
    );
}

#[test]
fn bad_input_is_an_error_that_says_what_to_do() {
    let api = functions(&["int gcd(int a, int b)"]);
    let error = |belief: &str, answers: Vec<Answer>| {
        clarify(&api, belief, &mut answers.into_iter(), &mut NoModel).unwrap_err().to_string()
    };
    assert!(error(" \n", Vec::new()).contains("Type what you believe"));
    assert!(error(&"x".repeat(501), Vec::new()).contains("at most 500 characters"));
    assert!(error("gcd(6, 9) == ?", vec![Answer::Choice { index: 7 }]).contains("not one of the 1 answers"));
}

#[test]
fn the_form_reaches_a_case_about_an_object_with_no_model() {
    let api = api(vec![class("Tin", &["Tin(String name)", "void add(int[] coins) mutates", "int total()"])]);
    let first = Answer::Choice { index: 0 };
    let answers = vec![first, typed("jam"), typed("[1, 2]"), Answer::Choice { index: 1 }, typed("3")];
    let by_form = answered(&api, "is this ok", answers);
    assert_eq!(by_form, answered(&api, "t = Tin(\"jam\"); t.add([1, 2]); t.total() == 3", Vec::new()));
    assert!(by_form.ends_with("returns 3"), "{by_form}");
}

#[test]
fn a_name_without_letters_is_read_like_any_other() {
    assert_eq!(answered(&functions(&["int $(int n)"]), "3 gives 4", Vec::new()), "$(3) returns 4");
}
