//! `hunch run`.

use crate::card;
use crate::conversation::conclude;
use crate::progress;
use crate::report::{CodeError, Exit, Report, describe_problems};
use crate::shell::Shell;
use crate::text::{DIM, PLAIN, Text};
use crate::xml::XmlFiles;
use anyhow::Result;
use hunch_workspace::run::Ran;
use hunch_workspace::{OwnTest, Reply, Share};
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
struct RunJson<'a> {
    tests: &'a [OwnTest],
    coverage: Share,
    notices: &'a [String],
    /// Only when some of a folder's files do not compile.
    #[serde(flatten)]
    code_error: Option<CodeError<'a>>,
}

pub fn run(shell: &Shell, path: &Path, xml: &XmlFiles) -> Result<Report> {
    let first = shell.workspace_of(path)?;
    let others = if path.is_dir() { shell.hunch.tested_beside(&first.project) } else { Vec::new() };
    let mut runs = Vec::new();
    for workspace in [first].into_iter().chain(others.into_iter().map(|project| shell.hunch.workspace(project))) {
        let ran = match hunch_workspace::run::run(&workspace, path, &progress::job())? {
            Reply::Done { value } => value,
            Reply::CodeError { problems } => Ran { problems, ..Ran::default() },
            other => return conclude(other, |ran| describe(&ran)),
        };
        if !ran.tests.is_empty() || ran.problems.is_empty() {
            // `--changed` measures from this run. A cache that cannot be written is no reason to lose its results.
            let _ = hunch_rank::OnSave::new(&workspace, &shell.hunch.models).note_run(&ran.tests);
        }
        runs.push((workspace.project.language, ran));
    }
    // The folder may be a part of the project in which only one language has tests.
    let is_empty = |ran: &Ran| ran.tests.is_empty() && ran.problems.is_empty();
    if !runs.iter().all(|(_, ran)| is_empty(ran)) {
        runs.retain(|(_, ran)| !is_empty(ran));
    }
    let mut all = runs[0].1.clone();
    runs[1..].iter().for_each(|(_, ran)| all.absorb(ran));
    if all.tests.is_empty() && !all.problems.is_empty() {
        return conclude(Reply::CodeError { problems: all.problems }, |ran| describe(&ran));
    }
    xml.write(&all, &runs)?;
    Ok(describe(&all))
}

pub fn describe(ran: &Ran) -> Report {
    let mut text = Text::default();
    for test in &ran.tests {
        let headline = test.headline();
        text.put(card::style_of(headline), format!("{:8} ", headline.to_uppercase()))
            .line(PLAIN, test.name.replace('$', "."));
        if let Some(detail) = test.detail.as_ref().filter(|_| test.outcome != "passed") {
            text.indented(DIM, detail);
        }
    }
    let count = |outcome: &str| ran.tests.iter().filter(|test| test.outcome == outcome).count();
    if ran.tests.is_empty() && ran.problems.is_empty() {
        text.line(PLAIN, "There are no tests here yet. `hunch check FILE BELIEF` makes one.");
    } else if !ran.tests.is_empty() {
        let against = ran.tests.iter().filter(|test| test.against_brief).count();
        let rest = if against > 0 { format!(", and {against} went against the brief") } else { String::new() };
        text.end_line().line(PLAIN, format!("{} of {} passed{rest}.", count("passed") - against, ran.tests.len()));
        card::describe_coverage(&mut text, "Your tests", ran.coverage.as_ref());
    }
    for notice in &ran.notices {
        text.line(DIM, notice);
    }

    let code_error = (!ran.problems.is_empty()).then_some(CodeError { diagnostics: &ran.problems });
    let exit = if code_error.is_some() {
        describe_problems(&mut text, &ran.problems);
        Exit::Error
    } else if count("passed") + count("skipped") < ran.tests.len() {
        Exit::TestFailed
    } else {
        Exit::Done
    };
    let coverage = card::coverage_json(ran.coverage.as_ref());
    Report::new(RunJson { tests: &ran.tests, coverage, notices: &ran.notices, code_error }, text, exit)
}
