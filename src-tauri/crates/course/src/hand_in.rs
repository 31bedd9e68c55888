//! A project's tests and a report on them, as one zip file to hand in.

use crate::report::percent;
use crate::{archive, page};
use anyhow::{Result, ensure};
use hunch_engine::{Engine, Ran, Reply, is_saved_by_hunch, looks_like_a_test};
use hunch_java::Project;
use hunch_system::{Job, disk};
use maud::html;
use std::collections::HashMap;

/// Runs every test first, so that the report is about the code as it is now.
pub fn hand_in(engine: &Engine, project: &Project, out: &std::path::Path, job: &Job) -> Result<Reply<Ran>> {
    let reply = engine.run(project, &project.root, job)?;
    let Reply::Done { value: ran } = &reply else { return Ok(reply) };
    ensure!(!ran.tests.is_empty(), "There are no tests to hand in yet. Type a belief about your code to make one.");
    let (own, mut beliefs, mut sources) = (project.own_tests(None)?, HashMap::new(), Vec::new());
    for file in project.files()? {
        let board = engine.board(project, &file)?;
        let class = crate::pack::file_name(board.test_file.as_ref().unwrap_or(&file)).trim_end_matches(".java");
        beliefs.extend(
            engine.cards(project, &file)?.into_iter().map(|card| (format!("{class}.{}", card.test.name), card.belief)),
        );
        let is_test = own.iter().any(|test| test.file == file);
        if is_test || looks_like_a_test(&file) || is_saved_by_hunch(project, &file) {
            sources.push((project.read(&file)?.text, file, is_test));
        }
    }

    let body = html! {
        p {
            (ran.tests.iter().filter(|test| test.outcome == "passed").count()) " of " (ran.tests.len()) " tests passed."
            @if let Some(it) = &ran.coverage { " They cover " (percent(it.line)) "% of the lines and " (percent(it.branch)) "% of the branches in the files that they test." }
        }
        @for problem in &ran.problems { p { (problem.file) " does not compile. Line " (problem.line) ": " (problem.message) } }
        table {
            thead { tr { th { "Test" } th { "Outcome" } th { "What happened" } } }
            tbody { @for test in &ran.tests { tr {
                th scope="row" { (test.name) @if let Some(belief) = beliefs.get(&test.name).filter(|it| !it.is_empty()) { p { (belief) } } }
                td { (test.outcome) }
                td { (test.detail.as_deref().unwrap_or_default()) }
            } } }
        }
        @for (text, file, _) in sources.iter().filter(|source| source.2) { h2 { (file) } pre { (text) } }
    };
    let report = page(&format!("Tests of {}", project.root.file_name().unwrap_or_default().to_string_lossy()), body);
    let files = sources.iter().map(|(text, file, _)| (file.as_str(), text.as_bytes()));
    disk::write(out, archive::zip([("report.html", report.as_bytes())].into_iter().chain(files))?)?;
    Ok(reply)
}
