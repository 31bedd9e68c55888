//! `hunch check`.

use crate::conversation::{conclude, converse};
use crate::report::{Exit, Report};
use crate::text::{BOLD, DIM, PLAIN, Text};
use crate::{Shell, card, progress};
use anyhow::{Context, Result};
use hunch_engine::{Answer, Checked, Outcome};
use hunch_java::Project;
use serde_json::{Value, json};
use std::path::Path;
use std::time::Instant;

const SAMPLE: &str = "factorial";
const SAMPLE_BELIEF: &str = "i think 5 should give 100";

pub fn check(shell: &Shell, file: &Path, belief: &str, answers: Vec<Answer>) -> Result<Report> {
    let started = Instant::now();
    let (project, file) = shell.locate(file)?;
    check_in(shell, &project, &file, belief, answers, started)
}

/// What `hunch` does with no display and no arguments.
pub fn sample(shell: &Shell) -> Result<Report> {
    let (project, opened) = shell.engine.open_sample(SAMPLE)?;
    let file = opened.selected.context("The sample has lost its Java file")?;
    let mut report = check_in(shell, &project, &file, SAMPLE_BELIEF, Vec::new(), Instant::now())?;

    let mut text = Text::default();
    text.line(PLAIN, "There is no display for the window, so here is a sample in the terminal.").end_line();
    text.indented(DIM, &shell.engine.open_file(&project, &file)?.text).end_line();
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
    project: &Project,
    file: &str,
    belief: &str,
    answers: Vec<Answer>,
    started: Instant,
) -> Result<Report> {
    let job = progress::job();
    let reply = converse(shell, answers, |answers| shell.engine.check(project, file, belief, answers, &job))?;
    let mut report = conclude(reply, |checked| describe(&checked))?;
    report.with_null(&["reading", "expected", "actual", "test", "test_file", "coverage", "question"]);
    let adapter = shell.engine.lesson(project, file).ok().and_then(|lesson| lesson.adapter);
    report.json["model"] = json!(shell.engine.reader_with(adapter.as_deref()).ok().map(|model| model.id));
    report.json["elapsed_ms"] = json!(started.elapsed().as_millis());
    Ok(report)
}

pub fn describe(checked: &Checked) -> Report {
    let (board, cards) = (&checked.board, checked.cards().collect::<Vec<_>>());
    // Of equally bad cards, `max_by_key` gives the last.
    let worst = cards.iter().rev().max_by_key(|card| card.verdict.outcome);

    let mut json = worst.map_or(json!({}), |worst| card::to_json(worst));
    json["reading"] = json!(cards.iter().map(|card| card.reading_text()).collect::<Vec<_>>().join("; "));
    json["test"] = json!(cards.iter().map(|card| card.test.trim_end()).collect::<Vec<_>>().join("\n\n"));
    json["cards"] = cards.iter().map(|card| card::to_json(card)).collect::<Value>();
    json["test_file"] = json!(board.test_file);
    json["notice"] = json!(board.notice);
    if board.coverage.is_some() {
        json["coverage"] = card::coverage_json(board.coverage.as_ref());
    }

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
    Report { json, text, exit: if passed { Exit::Done } else { Exit::TestFailed } }
}
