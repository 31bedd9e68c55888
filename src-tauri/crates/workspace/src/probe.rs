//! Running Cases only to see what happens: no layout, no verdicts and no cards.

use crate::refresh;
use crate::target::Target;
use anyhow::Result;
use hunch_case::{Case, Style};
use hunch_language::{Claim, Suite, TestResult};
use hunch_system::Job;
use std::time::Duration;

/// One result for each Case, or None where its test does not compile against `target`.
pub fn probe(target: &Target, cases: &[Case], timeout: Duration, job: &Job) -> Result<Vec<Option<TestResult>>> {
    if cases.is_empty() {
        return Ok(Vec::new());
    }
    let write = |(at, case): (usize, &Case)| {
        let mut case = case.clone();
        refresh::members(&mut case, &target.api);
        target.language.render(Claim::Case(&case), &format!("probe{at}"), target, &Style::default(), None)
    };
    let tests: Vec<_> = cases.iter().enumerate().map(write).collect();
    let (suite, _) = target.language.compile_cards(target, &tests.iter().collect::<Vec<_>>(), job)?;
    let results = target.language.run_apart(&Suite { timeout, ..suite }, job, &mut |_| {})?;
    Ok(tests.iter().map(|test| results.iter().find(|result| result.method == test.name).cloned()).collect())
}
