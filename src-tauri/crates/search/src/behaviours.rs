//! What a card made the code do. It matches a guess with a hidden card, and decides no verdict.

use anyhow::Result;
use hunch_case::{Case, Check, Expect};
use hunch_language::{Behaviour, NEVER_ENDS};
use hunch_system::Job;
use hunch_workspace::{Card, Outcome, Target};

/// One for each card, which has run. It is empty where the search had to give up.
pub fn behaviours(target: &Target, cards: &[&Card], job: &Job) -> Result<Vec<Behaviour>> {
    let examples: Vec<_> = cards.iter().filter_map(|card| example(card)).collect();
    let mut traced = target.language.behaviours(target, &examples, job)?.into_iter();
    let behaviour = |card: &&Card| {
        let is_stopped = card.verdict.outcome == Outcome::Stopped;
        let mut goals = match example(card) {
            Some(_) => traced.next().unwrap_or_default(),
            None => Behaviour::from([card.claim()]),
        };
        // The test has the last word on whether the code ends, and code that does not shows nothing else.
        goals.retain(|goal| goal.ends_with(NEVER_ENDS) == is_stopped);
        goals
    };
    Ok(cards.iter().map(behaviour).collect())
}

/// The search follows only calls with values that are written out. Any other Case is unlike every card.
fn example(card: &Card) -> Option<&Case> {
    let case = card.case.as_ref()?;
    let inputs = Case { expect: Expect { negated: false, check: Check::PrintsNothing }, ..case.clone() }.values();
    let is_worked_out = inputs.iter().any(|value| value.any(&|part| part.computed().is_some()));
    (!is_worked_out && case.every.is_empty() && case.files.is_empty() && case.throwing.is_empty()).then_some(case)
}
