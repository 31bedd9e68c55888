//! Faulty programs, each explained from one failing card and up to three passing ones.

use crate::projects::stage;
use anyhow::Result;
use fastrand::Rng;
use hunch_app::Hunch;
use hunch_case::Case;
use hunch_eval::figures::timed;
use hunch_explain::{Evidence, replay_card};
use hunch_language::Status;
use hunch_search::Aids;
use hunch_system::Job;
use hunch_workspace::{Card, Origin, Outcome, Target, Workspace, probe, run_cards, try_cases};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

const BUGS_A_PROGRAM: usize = 2;
const MOST_TRIED: usize = 6;
const MOST_PASSING: usize = 3;
const MOST_CASES: usize = 12;
const TIMEOUT: Duration = Duration::from_millis(100);

#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    pub program: String,
    pub is_planted: bool,
    pub change: String,
    pub faulty: Vec<u32>,
    /// In Hunch's order.
    pub lines: Vec<Evidence>,
    pub passing: usize,
    pub differed: bool,
    pub run_ms: f64,
    pub replay_ms: f64,
    pub suspects_ms: f64,
}

pub fn planted(hunch: &Hunch, program: &Path, work: &Path, seed: u64) -> Result<Vec<Row>> {
    let (job, mut random) = (Job::quiet(), Rng::with_seed(seed));
    let (workspace, file) = stage(hunch, program, work)?;
    let right = workspace.target(&file, &job)??;
    let (cases, mut bugs) =
        (cases_of(hunch, &right, &mut random)?, right.language.plant(&right.unit, None, None, &job)?.bugs);
    let mut rows = Vec::new();
    // Programs of one size would otherwise all get their bugs in the same places.
    random =
        Rng::with_seed(right.text().bytes().fold(seed, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())));
    random.shuffle(&mut bugs);
    for bug in bugs.iter().take(MOST_TRIED) {
        let lines =
            (1..).zip(right.text().lines()).map(|(line, text)| if line == bug.line { &*bug.after } else { text });
        std::fs::write(work.join(&file), lines.collect::<Vec<_>>().join("\n"))?;
        let Some(row) = explained(&workspace, &file, &cases, &mut random)? else { continue };
        let faulty = if bug.after.trim().is_empty() { around(bug.line, &row.lines) } else { vec![bug.line] };
        rows.push(Row { program: name(program), is_planted: true, change: bug.change.clone(), faulty, ..row });
        if rows.len() == BUGS_A_PROGRAM {
            break;
        }
    }
    Ok(rows)
}

/// The sheet's wrong solution, with cards that hold for its right one. Empty if none of them fails.
pub fn of_sheet(hunch: &Hunch, sheet: &Path, work: &Path, seed: u64) -> Result<Vec<Row>> {
    let (job, mut random) = (Job::quiet(), Rng::with_seed(seed));
    let (workspace, file) = stage(hunch, &sheet.join("right"), work)?;
    let right = workspace.target(&file, &job)??;
    let cases = cases_of(hunch, &right, &mut random)?;
    let (workspace, file) = stage(hunch, &sheet.join("wrong"), work)?;
    let Some(row) = explained(&workspace, &file, &cases, &mut random)? else { return Ok(Vec::new()) };
    let wrong = workspace.project.read(&file)?.text;
    let (before, after): (Vec<_>, Vec<_>) =
        (right.text().lines().map(str::trim).collect(), wrong.lines().map(str::trim).collect());
    let start = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
    let end = before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let stretch = start..after.len() - end;
    let mut faulty: Vec<_> =
        stretch.clone().filter(|&at| !before[start..before.len() - end].contains(&after[at])).collect();
    if faulty.is_empty() {
        // The lines were only put in another order.
        faulty = stretch.collect();
    }
    let faulty = match faulty.is_empty() {
        true => [around(start as u32 + 1, &row.lines), vec![start as u32 + 1]].concat(),
        false => faulty.into_iter().map(|at| at as u32 + 1).collect(),
    };
    Ok(vec![Row { program: name(sheet), change: "the sheet's fault".into(), faulty, ..row }])
}

fn cases_of(hunch: &Hunch, right: &Target, random: &mut Rng) -> Result<Vec<Case>> {
    let deck = hunch.search().find_deck(right, Aids { bugs: false, model: false }, &mut |_| {}, &Job::quiet())?;
    let passed =
        deck.secrets.into_iter().map(|secret| secret.card).filter(|card| card.verdict.outcome == Outcome::Passed);
    let mut cases: Vec<_> = passed.filter_map(|card| card.case).collect();
    random.shuffle(&mut cases);
    cases.truncate(MOST_CASES);
    Ok(cases)
}

/// None if no Case fails.
fn explained(workspace: &Workspace, file: &str, cases: &[Case], random: &mut Rng) -> Result<Option<Row>> {
    let job = Job::quiet();
    let Ok(target) = workspace.target(file, &job)? else { return Ok(None) };
    let mut tried: Vec<_> = cases
        .iter()
        .zip(probe(&target, cases, TIMEOUT, &job)?)
        .filter_map(|(case, it)| Some((case, it?.status)))
        .collect();
    random.shuffle(&mut tried);
    let Some((failing, _)) = tried.iter().find(|(_, status)| *status != Status::Passed) else { return Ok(None) };
    let passing = tried.iter().filter(|(_, status)| *status == Status::Passed).take(MOST_PASSING);
    let passing = try_cases(&target, passing.map(|(case, _)| (*case).clone()).collect(), "", Origin::Belief, &job)?;
    let mut cards = [Card::new(Some((*failing).clone()), "", Origin::Belief)];
    run_cards(&target, &mut cards, &job)?;
    if cards[0].verdict.outcome == Outcome::Passed {
        return Ok(None);
    }
    let (ran, run_ms) = timed(|| run_cards(&workspace.target(file, &job)??, &mut cards, &job));
    ran?;
    let (opened, replay_ms) = timed(|| -> Result<_> {
        let explanation = replay_card(&workspace.target(file, &job)??, &cards[0], &job)?;
        Ok((explanation.replay(), explanation))
    });
    let (replay, explanation) = opened?;
    let (evidence, suspects_ms) = timed(|| explanation.evidence(&passing, &job));
    let ((lines, passing), differed) = (evidence?, !replay.failed || replay.summary != cards[0].verdict.summary);
    Ok(Some(Row { lines, passing, differed, run_ms, replay_ms, suspects_ms, ..Row::default() }))
}

/// Code that is missing has no line, so those that ran on each side of it count.
fn around(gone: u32, lines: &[Evidence]) -> Vec<u32> {
    let numbers = || lines.iter().map(|line| line.line);
    numbers()
        .filter(|line| *line < gone)
        .max()
        .into_iter()
        .chain(numbers().filter(|line| *line >= gone).min())
        .collect()
}

fn name(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}
