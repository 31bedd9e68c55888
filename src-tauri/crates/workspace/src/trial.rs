//! Running cards, and giving each its verdict. Nothing here is saved.

use crate::card::Card;
use crate::reference::check_reference;
use crate::target::Target;
use crate::verdict;
use crate::view::{Coverage, Origin, Outcome};
use crate::writing::{compile_cards, write_test};
use anyhow::{Context, Result};
use hunch_case::{Case, Check, Select, Subject};
use hunch_language::data::DataUsed;
use hunch_language::{Status, TestResult};
use hunch_system::Job;
use std::time::SystemTime;

/// One card for each Case, in order. A Case whose test does not compile gets an `Outdated` one.
pub fn try_cases(target: &Target, cases: Vec<Case>, belief: &str, origin: Origin, job: &Job) -> Result<Vec<Card>> {
    let mut cards: Vec<_> = cases.into_iter().map(|case| Card::new(Some(case), belief, origin)).collect();
    run_cards(target, &mut cards, job)?;
    Ok(cards)
}

/// Writes each card's test for today's code, runs it, and gives the card its verdict.
pub fn run_cards(target: &Target, cards: &mut [Card], job: &Job) -> Result<Vec<Option<TestResult>>> {
    let results = run_own_code(target, cards, job)?;
    check_reference(target.lesson.reference.as_deref(), cards, &results, job)?;
    Ok(results)
}

/// The coverage of earlier runs of this code, taken together.
pub fn coverage_of(target: &Target, probes: Vec<String>, job: &Job) -> Result<Option<Coverage>> {
    if probes.is_empty() {
        return Ok(None);
    }
    Ok(Some(Coverage::from(&target.language.coverage(&target.code, &probes, job)?)))
}

fn run_own_code(target: &Target, cards: &mut [Card], job: &Job) -> Result<Vec<Option<TestResult>>> {
    let (mut suite, live) = compile_cards(target, cards, job)?;
    let mut results = vec![None; cards.len()];
    if live.is_empty() {
        return Ok(results);
    }
    let (mut done, total) = (0, live.len() as u64);
    job.stage(if total == 1 { "Running the test" } else { "Running the tests" });
    suite.code = suite.code.given(live.iter().flat_map(|&at| cards[at].test.source.split('"')));
    let started = SystemTime::now();
    let ran = target.language.run_apart(&suite, job, &mut |_| {
        done += 1;
        if total > 1 {
            job.advance("Running the tests", done, total);
        }
    })?;
    for at in live {
        let card = &mut cards[at];
        let result = ran.iter().find(|result| result.method == card.test.name);
        let result =
            result.with_context(|| format!("{} did not run the test. Try again.", target.language.words().name))?;
        card.verdict = verdict::of_card(card, result, target);
        card.verdict.notes.extend(card.case.as_ref().and_then(|case| about_an_old_file(case, result)));
        // What the assignment says is never traded for what the code does.
        let case = card.case.as_ref().filter(|_| card.quote.is_none() && card.verdict.outcome == Outcome::Failed);
        card.instead = case.and_then(|case| verdict::instead(case, result, target));
        card.blames_code &= card.verdict.outcome != Outcome::Passed;
        (card.actual, card.probes) = (result.actual.clone(), result.coverage.probes.clone());
        (card.stamp, card.context) = (target.stamp.clone(), target.context());
        card.data =
            DataUsed::of(&*target.language, &target.root, &target.file, &suite.code, &result.files_read, started);
        card.only_in_hunch = only_in_hunch(card, result, target).map(String::from);
        write_test(target, card, job)?;
        results[at] = Some(result.clone());
    }
    Ok(results)
}

fn only_in_hunch(card: &Card, result: &TestResult, target: &Target) -> Option<&'static str> {
    if result.status == Status::Stopped {
        Some("Hunch had to stop this code, and elsewhere nothing would")
    } else {
        target.language.only_in_hunch(card.case.as_ref(), result, target)
    }
}

/// The text that an earlier run left in the project must not be taken for the work of today's code.
fn about_an_old_file(case: &Case, result: &TestResult) -> Option<String> {
    let Check::Value { subject: Subject::File, select: Some(Select::Key(name)), .. } = &case.expect.check else {
        return None;
    };
    let name = name.plain().replace('\\', "/");
    let name = name.trim_start_matches("./");
    let is_written = result.files_written.iter().any(|file| file.eq_ignore_ascii_case(name));
    (result.actual.is_some() && !is_written)
        .then(|| format!("The code did not write to `{name}`. This is the text that it already had in your project."))
}
