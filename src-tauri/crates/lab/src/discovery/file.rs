//! Every measurement of one source file.

use super::mutmut::Mutmut;
use super::options::Options;
use super::outside::{Outside, Rival};
use anyhow::{Result, ensure};
use hunch_app::Hunch;
use hunch_eval::cold::Toolchain;
use hunch_eval::figures::{rounded, timed};
use hunch_hunt::hunt_cards;
use hunch_java::Jvm;
use hunch_java::render::{class_source, frame, helpers_beside};
use hunch_language::{Source, Status, Test};
use hunch_search::Aids;
use hunch_system::Job;
use hunch_workspace::{Card, Target, Workspace};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Instant;

const TEST_CLASS: &str = "DiscoveredTest";
pub const RERUNS: usize = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measured {
    pub file: String,
    pub cards: usize,
    pub members: usize,
    pub rejected: usize,
    pub line: f64,
    pub branch: f64,
    pub branches: u32,
    pub planted: usize,
    pub caught: usize,
    pub undecided: usize,
    pub failed_reruns: usize,
    pub failed_reruns_outside: Option<usize>,
    pub first_cards_ms: Option<f64>,
    pub all_cards_ms: f64,
    pub cold_ms: Option<f64>,
    pub hunt_ms: f64,
    pub pit: Option<Rival>,
    pub mutmut: Option<Rival>,
}

/// None for a file with no code to run, such as an interface.
pub fn measure(
    hunch: &Hunch,
    workspace: &Workspace,
    file: &str,
    options: &Options,
    pit: &[PathBuf],
) -> Result<Option<Measured>> {
    let (job, started) = (&Job::quiet(), Instant::now());
    let elapsed_ms = || rounded(started.elapsed().as_secs_f64() * 1000.0);
    let (target, mut first_cards_ms) = (workspace.target(file, job)??, None);
    let aids = Aids { bugs: !options.unguided, model: options.model };
    let deck = hunch.search().find_deck(
        &target,
        aids,
        &mut |_| first_cards_ms = first_cards_ms.or(Some(elapsed_ms())),
        job,
    )?;
    let all_cards_ms = elapsed_ms();
    if deck.coverage.lines.is_empty() {
        return Ok(None);
    }
    let cards: Vec<Card> = deck.secrets.iter().map(|secret| secret.card.clone()).collect();
    let (hunt, hunt_ms) = timed(|| hunt_cards(&workspace.target(file, job)??, cards.clone(), options.bugs, job));
    let (hunt, tests) = (hunt?, cards.iter().map(|card| &card.test).collect::<Vec<_>>());
    let mut members: Vec<_> = deck.secrets.iter().map(|secret| secret.member()).collect();
    members.dedup();
    let mut measured = Measured {
        file: file.into(),
        cards: cards.len(),
        members: members.len(),
        rejected: deck.rejected,
        line: deck.coverage.line,
        branch: deck.coverage.branch,
        branches: target.language.coverage(&target.code, &[], job)?.branches_total,
        planted: hunt.bugs.len(),
        caught: hunt.caught,
        undecided: hunt.bugs.len() - hunt.total,
        first_cards_ms,
        all_cards_ms,
        hunt_ms,
        ..Measured::default()
    };
    if tests.is_empty() {
        return Ok(Some(measured));
    }
    measured.failed_reruns = rerun(&target, &tests, options.seed)?;
    if options.mutmut {
        measured.mutmut = Mutmut::find(&hunch.folders)?.run(workspace, &target, &tests)?;
    }
    if options.outside {
        let jvm = Jvm::new(&hunch.folders)?;
        let (first, helpers) = (source(&target, &tests[..1]), helpers_beside(&target.api));
        let (cold, ms) = timed(|| Toolchain(jvm.clone()).test(&target.unit, &target.code, &first, &helpers));
        measured.cold_ms = cold?.is_ok().then_some(ms);
        let outside = Outside::compile(&jvm, &target, &source(&target, &tests))?;
        measured.failed_reruns_outside = Some(outside.shuffled(RERUNS)?);
        measured.pit = if options.pit { outside.pit(pit)? } else { None };
    }
    Ok(Some(measured))
}

/// How many tests did not pass, over all the reruns.
fn rerun(target: &Target, tests: &[&Test], seed: u64) -> Result<usize> {
    let job = &Job::quiet();
    let (mut suite, misfits) = target.language.compile_cards(target, tests, job)?;
    ensure!(misfits.is_empty(), "The cards of {} do not compile.", target.file);
    let (mut random, mut failed) = (fastrand::Rng::with_seed(seed), 0);
    for _ in 0..RERUNS {
        random.shuffle(&mut suite.tests);
        let results = target.language.run_apart(&suite, job, &mut |_| {})?;
        failed += tests.len() - results.iter().filter(|result| result.status == Status::Passed).count();
    }
    Ok(failed)
}

fn source(target: &Target, tests: &[&Test]) -> Source {
    Source {
        path: format!("{TEST_CLASS}.java"),
        text: class_source(TEST_CLASS, tests, &frame(target)).0,
        package: target.api.package.clone(),
        types: vec![TEST_CLASS.into()],
    }
}
