//! What the model is asked, and how far it is believed.

use crate::code::{describe, functions};
use hunch_case::Api;
use hunch_clarify::{briefing, clarify};

/// With a model that is sure of the answers that start with `favourite`.
fn judged(api: &Api, belief: &str, favourite: &str) -> String {
    let mut judge = |_, answers: Vec<String>| {
        Ok(answers
            .iter()
            .map(|answer| if answer.starts_with(favourite) { -1.0 } else { -20.0 })
            .collect::<Vec<_>>()
            .into())
    };
    describe(clarify(api, belief, &mut std::iter::empty(), &mut judge).unwrap())
}

#[test]
fn the_model_decides_what_an_unlisted_word_means() {
    let api = functions(&["int ceiling(double x)", "int floor(double x)"]);
    assert_eq!(judged(&api, "chopping 2.5 gives 2", "floor"), "floor(2.5) returns 2");
    assert_eq!(judged(&api, "chopping 2.5 gives 2", "ceiling"), "ceiling(2.5) returns 2");
}

#[test]
fn the_model_can_abstain() {
    let api = functions(&["int floor(double x)"]);
    assert!(
        judged(&api, "the logarithm of 100 is 2", "unclear")
            .starts_with("ASKS Hunch is not sure what `logarithm` refers to")
    );
}

#[test]
fn the_model_may_not_choose_a_method_by_arithmetic_or_overrule_a_name() {
    let api = functions(&["int ceiling(double x)", "int floor(double x)"]);
    assert!(judged(&api, "2.5 gives 2", "floor").starts_with("ASKS Which did you mean?"));
    assert_eq!(judged(&api, "the ceiling of 2.5 is 2", "floor"), "ceiling(2.5) returns 2");
}

#[test]
fn the_model_may_not_choose_between_methods_that_share_the_only_word() {
    let api = functions(&["int capSpeed(int n)", "int capPower(int n)"]);
    assert!(judged(&api, "cap 40 gives 40", "capSpeed").starts_with("ASKS Which did you mean?"));
}

#[test]
fn every_briefing_starts_with_what_was_prepared() {
    let api = functions(&["int ceiling(double x)", "int floor(double x)"]);
    let mut seen = Vec::new();
    let mut judge = |briefing, answers: Vec<String>| {
        seen.push(briefing);
        Ok(vec![0.0; answers.len()].into())
    };
    clarify(&api, "chopping 2.5\ngives 2", &mut std::iter::empty(), &mut judge).unwrap();
    assert_eq!(seen[0].examples, briefing(&api).examples);
    assert_eq!(seen[0].user, briefing(&api).user + " chopping 2.5 gives 2");
}
