//! `hunch rank` and `hunch run --changed`.

use crate::conversation::conclude;
use crate::report::{Exit, Report};
use crate::text::{BAD, DIM, PLAIN, Text, harmless};
use crate::{Shell, card, progress};
use anyhow::Result;
use clap::Args;
use hunch_rank::{ChangeEvent, ChangeResult, ChangeRun, Ranker, Suite};
use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;

const NO_CHANGE: &str =
    "Nothing has changed since the last run, or there has been none. --since names a git revision to compare with.";

#[derive(Args)]
pub struct Ranking {
    /// Measure the change from this git revision, and not from the last run
    #[arg(long, value_name = "REV")]
    pub since: Option<String>,
    /// How to rank the tests
    #[arg(long, value_enum, value_name = "RANKER")]
    pub by: Option<Ranker>,
}

pub fn rank(shell: &Shell, path: &Path, ranking: &Ranking) -> Result<Report> {
    let (project, job) = (shell.project_of(path)?, progress::job());
    let (change, mut ranked) = Suite::new(&shell.engine, &project).session(&job, |suite| {
        let change = suite.change(ranking.since.as_deref())?;
        suite.rank(&change, ranking.by.unwrap_or(Ranker::Default), &job).map(|ranked| (change, ranked))
    })?;
    hunch_rank::keep_within(&mut ranked, &project.relative(path)?);
    let mut text = Text::default();
    ranked.iter().for_each(|test| _ = text.put(DIM, format!("{:7.3}  ", test.score)).line(PLAIN, &test.name));
    let notice = if ranked.is_empty() {
        Some("There are no tests here yet.")
    } else {
        change.files.is_empty().then_some(NO_CHANGE)
    };
    notice.iter().for_each(|notice| _ = text.line(DIM, notice));
    Ok(Report::done(json!({ "tests": ranked, "changed": change.files, "notices": Vec::from_iter(notice) }), text))
}

fn headline(result: &ChangeResult) -> String {
    format!("{}: {}", if result.failed_before { "Already failing" } else { "This change broke" }, result.name)
}

pub fn run_changed(shell: &Shell, path: &Path, ranking: &Ranking) -> Result<Report> {
    let (project, job, mut has_told) = (shell.project_of(path)?, progress::job(), false);
    let mut on = |event| {
        if let ChangeEvent::Result { result } = event
            && result.has_failed()
            && !result.failed_before
            && !std::mem::replace(&mut has_told, true)
        {
            progress::clear();
            let _ = writeln!(std::io::stderr(), "{}", harmless(&headline(&result)));
        }
    };
    let (within, by) = (project.relative(path)?, ranking.by.unwrap_or(Ranker::Default));
    let mut suite = Suite::new(&shell.engine, &project);
    suite.measures_coverage = true;
    conclude(suite.run_changed(&within, ranking.since.as_deref(), by, &mut on, &job)?, |run| describe(&run))
}

fn describe(run: &ChangeRun) -> Report {
    let mut text = Text::default();
    for test in run.tests.iter().filter(|test| test.has_failed()) {
        text.put(BAD, headline(test)).line(DIM, format!("  {}:{}", test.file, test.line));
        text.indented(PLAIN, test.detail.as_deref().unwrap_or_default());
    }
    let passed = run.tests.iter().filter(|test| test.outcome == "passed").count();
    text.line(PLAIN, format!("{passed} of {} passed.", run.tests.len()));
    run.notices.iter().for_each(|notice| _ = text.line(DIM, notice));
    let each = |test: &ChangeResult| {
        json!({
            "name": test.name, "outcome": test.outcome, "detail": test.detail,
            "file": test.file, "line": test.line, "failed_before": test.failed_before,
        })
    };
    let tests: Value = run.tests.iter().map(each).collect();
    let json = json!({ "tests": tests, "coverage": card::coverage_json(run.coverage.as_ref()), "changed": run.changed, "notices": run.notices });
    Report {
        json,
        text,
        exit: if run.tests.iter().any(ChangeResult::has_failed) { Exit::TestFailed } else { Exit::Done },
    }
}
