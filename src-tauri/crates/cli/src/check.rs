//! `hunch check`.

use crate::card::{self, CardJson};
use crate::conversation::{conclude, converse};
use crate::progress;
use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text};
use anyhow::{Context, Result};
use hunch_clarify::Answer;
use hunch_read::Focus;
use hunch_workspace::{Checked, Outcome, Share, Workspace, files};
use serde::Serialize;
use std::path::Path;
use std::time::Instant;

const SAMPLE: &str = "factorial";
const SAMPLE_BELIEF: &str = "i think 5 should give 100";

#[derive(Serialize)]
struct CheckJson<'a> {
    /// The worst card, with the readings and the tests of them all, and the coverage of the whole file's.
    #[serde(flatten)]
    worst: Option<CardJson<'a>>,
    cards: Vec<CardJson<'a>>,
    test_file: &'a Option<String>,
    notice: &'a Option<String>,
}

#[derive(Serialize)]
struct Effort {
    model: Option<String>,
    elapsed_ms: u64,
}

pub fn check(shell: &Shell, file: &Path, belief: &str, answers: Vec<Answer>) -> Result<Report> {
    let started = Instant::now();
    let (workspace, file) = shell.locate(file)?;
    check_in(shell, &workspace, &file, belief, answers, started)
}

/// What `hunch` does with no display and no arguments.
pub fn sample(shell: &Shell) -> Result<Report> {
    let (workspace, opened) = hunch_app::open_sample(&shell.hunch, SAMPLE)?;
    let file = opened.selected.context("The sample has lost its source file")?;
    let mut report = check_in(shell, &workspace, &file, SAMPLE_BELIEF, Vec::new(), Instant::now())?;

    let mut text = Text::default();
    text.line(PLAIN, "There is no display for the window, so here is a sample in the terminal.").end_line();
    text.indented(DIM, &files::open(&workspace.project, &file)?.text).end_line();
    text.line(BOLD, format!("hunch check {file} \"{SAMPLE_BELIEF}\"")).end_line().append(&report.text);
    text.line(DIM, format!("The sample is in {}. `hunch --help` lists the commands.", opened.root));
    report.text = text;
    // The sample's belief is mistaken on purpose.
    if report.exit == Exit::TestFailed {
        report.exit = Exit::Done;
    }
    Ok(report)
}

fn check_in(
    shell: &Shell,
    workspace: &Workspace,
    file: &str,
    belief: &str,
    answers: Vec<Answer>,
    started: Instant,
) -> Result<Report> {
    let (checker, job) = (shell.hunch.checker(workspace), progress::job());
    let reply = converse(shell, answers, |answers| checker.check(file, belief, &Focus::default(), answers, &job))?;
    Ok(completed(conclude(reply, |checked| describe(&checked))?, shell, workspace, file, started))
}

/// With the fields that `check` has whatever its outcome.
pub fn completed(mut report: Report, shell: &Shell, workspace: &Workspace, file: &str, started: Instant) -> Report {
    report.with_null(&["reading", "expected", "actual", "test", "test_file", "coverage", "question"]);
    let adapter = workspace.lesson(file).ok().and_then(|lesson| lesson.adapter);
    // Naming the model is no reason to download it.
    let mut models = shell.hunch.models.clone();
    models.fetch = None;
    let model = models.reader(adapter.as_deref()).ok().map(|model| model.id);
    report.and(Effort { model, elapsed_ms: started.elapsed().as_millis() as u64 })
}

pub fn describe(checked: &Checked) -> Report {
    let (board, cards) = (&checked.board, checked.cards().collect::<Vec<_>>());
    // Of equally bad cards, `max_by_key` gives the last.
    let worst = cards.iter().rev().max_by_key(|card| card.verdict.outcome);

    let whole = worst.map(|worst| card::to_json(worst)).map(|worst| CardJson {
        reading: cards.iter().map(|card| card.reading_text()).collect::<Vec<_>>().join("; "),
        test: cards.iter().map(|card| card.test.trim_end()).collect::<Vec<_>>().join("\n\n"),
        coverage: board.coverage.as_ref().map_or(worst.coverage, Share::from),
        ..worst
    });
    let json = CheckJson {
        worst: whole,
        cards: cards.iter().map(|card| card::to_json(card)).collect(),
        test_file: &board.test_file,
        notice: &board.notice,
    };

    let mut text = Text::default();
    cards.iter().for_each(|card| card::describe(&mut text, card));
    if let Some(test_file) = &board.test_file {
        text.line(PLAIN, format!("Saved in {test_file}."));
    }
    card::describe_coverage(&mut text, "Your tests", board.coverage.as_ref());
    if let Some(notice) = &board.notice {
        text.line(DIM, notice);
    }
    let passed = worst.is_some_and(|card| card.verdict.outcome == Outcome::Passed);
    Report::new(json, text, if passed { Exit::Done } else { Exit::TestFailed })
}
