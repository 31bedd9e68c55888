//! `hunch rank` and `hunch run --changed`.

use crate::conversation::conclude;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{BAD, DIM, PLAIN, Text};
use crate::{card, progress};
use anyhow::Result;
use clap::Args;
use hunch_rank::{ChangeEvent, ChangeResult, ChangeRun, OnSave, Ranked, Ranker};
use hunch_system::text::harmless;
use hunch_workspace::Share;
use serde::Serialize;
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

#[derive(Serialize)]
struct RankedJson<'a> {
    tests: &'a [Ranked],
    changed: &'a [String],
    notices: &'a [&'a str],
}

#[derive(Serialize)]
struct ChangedJson<'a> {
    tests: Vec<TestJson<'a>>,
    coverage: Share,
    changed: &'a [String],
    notices: &'a [String],
}

#[derive(Serialize)]
struct TestJson<'a> {
    name: &'a str,
    outcome: &'a str,
    detail: &'a Option<String>,
    file: &'a str,
    line: u32,
    failed_before: bool,
}

impl<'a> From<&'a ChangeResult> for TestJson<'a> {
    fn from(ChangeResult { name, outcome, detail, file, line, failed_before }: &'a ChangeResult) -> TestJson<'a> {
        TestJson { name, outcome, detail, file, line: *line, failed_before: *failed_before }
    }
}

pub fn rank(shell: &Shell, path: &Path, ranking: &Ranking) -> Result<Report> {
    let (workspace, job) = (shell.workspace_of(path)?, progress::job());
    let (change, mut ranked) = OnSave::new(&workspace, &shell.hunch.models).with_index(&job, |on_save| {
        let change = on_save.change(ranking.since.as_deref())?;
        on_save.rank(&change, ranking.by.unwrap_or(Ranker::Default), &job).map(|ranked| (change, ranked))
    })?;
    hunch_rank::keep_within(&mut ranked, &workspace.project.relative(path)?);
    let mut text = Text::default();
    ranked.iter().for_each(|test| _ = text.put(DIM, format!("{:7.3}  ", test.score)).line(PLAIN, &test.name));
    let notice = if ranked.is_empty() {
        Some("There are no tests here yet.")
    } else {
        change.files.is_empty().then_some(NO_CHANGE)
    };
    notice.iter().for_each(|notice| _ = text.line(DIM, notice));
    Ok(Report::done(RankedJson { tests: &ranked, changed: &change.files, notices: notice.as_slice() }, text))
}

fn headline(result: &ChangeResult) -> String {
    format!("{}: {}", if result.failed_before { "Already failing" } else { "This change broke" }, result.name)
}

pub fn run_changed(shell: &Shell, path: &Path, ranking: &Ranking) -> Result<Report> {
    let (workspace, job, mut has_told) = (shell.workspace_of(path)?, progress::job(), false);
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
    let (within, by) = (workspace.project.relative(path)?, ranking.by.unwrap_or(Ranker::Default));
    let mut on_save = OnSave::new(&workspace, &shell.hunch.models);
    on_save.measures_coverage = true;
    conclude(on_save.run_changed(&within, ranking.since.as_deref(), by, &mut on, &job)?, |run| describe(&run))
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
    let json = ChangedJson {
        tests: run.tests.iter().map(TestJson::from).collect(),
        coverage: card::coverage_json(run.coverage.as_ref()),
        changed: &run.changed,
        notices: &run.notices,
    };
    Report::new(json, text, if run.tests.iter().any(ChangeResult::has_failed) { Exit::TestFailed } else { Exit::Done })
}
