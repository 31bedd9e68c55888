//! A program's Cases, each verified by running its test.

use crate::{Program, from_tests, vary, wording};
use anyhow::Result;
use fastrand::Rng;
use hunch_case::Case;
use hunch_search::{Aids, Search};
use hunch_system::Job;
use hunch_workspace::{Card, Origin, Outcome, Target, coverage_of, run_cards};
use std::collections::HashSet;

/// The share of a program's lines that its Cases must cover more than.
pub const LEAST_COVERAGE: f64 = 0.7;
const MOST_FROM_TESTS: usize = 20;

pub struct Verified {
    /// Every one has a test that compiled, ran to its end, and has comments. Some fail on purpose.
    pub cards: Vec<Card>,
    pub coverage: f64,
}

pub fn verified(
    search: &Search,
    target: &Target,
    program: &Program,
    wanted: usize,
    random: &mut Rng,
    job: &Job,
) -> Result<Verified> {
    let mut seen = HashSet::new();
    let mut run = |cases: Vec<(String, Case)>| {
        let new = cases.into_iter().filter(|(belief, case)| seen.insert(belief.clone() + &case.reading()));
        let mut cards: Vec<_> = new.map(|(belief, case)| Card::new(Some(case), &belief, Origin::Belief)).collect();
        let results = run_cards(target, &mut cards, job)?;
        let steady = cards.into_iter().zip(results).filter(|(_, result)| {
            result.as_ref().is_some_and(|it| !it.varied && !it.input_ran_out && it.input_unused == 0)
        });
        anyhow::Ok(steady.map(|(card, _)| card).collect::<Vec<_>>())
    };
    let unsaid = |cases: Vec<Case>| cases.into_iter().map(|case| (String::new(), case)).collect::<Vec<_>>();
    let passes = |card: &Card| card.verdict.outcome == Outcome::Passed;

    let deck = search.find_deck(target, Aids { bugs: false, model: false }, &mut |_| {}, job)?;
    let written = program.tests.iter().flat_map(|test| from_tests::cases(test, &target.api)).take(MOST_FROM_TESTS);
    let mut cards = run([program.beliefs.clone(), unsaid(written.collect())].concat())?;
    cards.retain(passes);
    cards.extend(deck.secrets.into_iter().map(|secret| secret.card).filter(passes));
    let probes = cards.iter().map(|card| card.probes.clone()).collect();
    let coverage = coverage_of(target, probes, job)?.map_or(0.0, |coverage| coverage.line);

    let seeds: Vec<_> = cards.iter().filter_map(|card| card.case.clone()).filter(wording::is_sayable).collect();
    if coverage > LEAST_COVERAGE && !seeds.is_empty() {
        let tried = run(unsaid((0..wanted / 2).map(|at| vary::inputs(&seeds[at % seeds.len()], random)).collect()))?;
        let observed = |card: &Card| Some(Case { expect: card.instead.clone()?, ..card.case.clone()? });
        let mut further: Vec<_> = tried.iter().filter_map(observed).collect();
        let right = [&further[..], &seeds].concat();
        further.extend((0..wanted / 4).filter_map(|_| vary::mistaken(&right[random.usize(..right.len())], random)));
        cards.extend(tried.into_iter().filter(passes));
        cards.extend(run(unsaid(further))?);
    }
    cards.retain(|card| card.verdict.outcome <= Outcome::Failed && card.test.source.contains("//"));
    cards.retain(|card| card.case.as_ref().is_some_and(wording::is_sayable));
    Ok(Verified { cards, coverage })
}
