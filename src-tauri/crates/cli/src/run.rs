//! `hunch run` and `hunch export`.

use crate::conversation::conclude;
use crate::report::{Exit, Report, describe_problems};
use crate::text::{DIM, PLAIN, Text};
use crate::xml::XmlFiles;
use crate::{Shell, card, progress};
use anyhow::Result;
use hunch_engine::{Ran, Reply};
use hunch_rank::Suite;
use serde_json::json;
use std::path::Path;

pub fn run(shell: &Shell, path: &Path, xml: &XmlFiles) -> Result<Report> {
    let project = shell.project_of(path)?;
    let (job, reply) = (hunch_system::Job::quiet(), shell.engine.run(&project, path, &progress::job())?);
    if let Reply::Done { value } = &reply {
        xml.write(&shell.engine, value)?;
        // `--changed` measures from this run. A cache that cannot be written is no reason to lose its results.
        let mut suite = Suite::new(&shell.engine, &project);
        if !suite.is_busy() {
            let _ = suite.session(&job, |suite| suite.note_run(&value.tests));
        }
    }
    conclude(reply, |ran| describe(&ran))
}

pub fn export(shell: &Shell, path: &Path, out: &Path) -> Result<Report> {
    let is_zip = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    anyhow::ensure!(is_zip, "The export is a zip file, so give it a name that ends in .zip.");
    let reply =
        hunch_course::hand_in(&shell.engine, &shell.project_of(path)?, &std::path::absolute(out)?, &progress::job())?;
    conclude(reply, |ran| {
        let mut report = Report { exit: Exit::Done, ..describe(&ran) };
        report.text.line(PLAIN, format!("{} has the tests and the report.", out.display()));
        report.json["file"] = json!(out.to_string_lossy());
        report
    })
}

fn describe(ran: &Ran) -> Report {
    let mut text = Text::default();
    for test in &ran.tests {
        text.put(card::style_of(&test.outcome), format!("{:9}", test.outcome.to_uppercase())).line(PLAIN, &test.name);
        if let Some(detail) = test.detail.as_ref().filter(|_| test.outcome != "passed") {
            text.indented(DIM, detail);
        }
    }
    let count = |outcome: &str| ran.tests.iter().filter(|test| test.outcome == outcome).count();
    if ran.tests.is_empty() && ran.problems.is_empty() {
        text.line(PLAIN, "There are no tests here yet. `hunch check FILE BELIEF` makes one.");
    } else if !ran.tests.is_empty() {
        text.end_line().line(PLAIN, format!("{} of {} passed.", count("passed"), ran.tests.len()));
        card::describe_coverage(&mut text, "Your tests", ran.coverage.as_ref());
    }
    for notice in &ran.notices {
        text.line(DIM, notice);
    }

    let coverage = card::coverage_json(ran.coverage.as_ref());
    let mut json = json!({ "tests": ran.tests, "coverage": coverage, "notices": ran.notices });
    let exit = if !ran.problems.is_empty() {
        describe_problems(&mut text, &ran.problems);
        json["outcome"] = json!("code_error");
        json["diagnostics"] = json!(ran.problems);
        Exit::Error
    } else if count("passed") + count("skipped") < ran.tests.len() {
        Exit::TestFailed
    } else {
        Exit::Done
    };
    Report { json, text, exit }
}
