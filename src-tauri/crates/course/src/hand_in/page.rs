//! The report in an export.

use crate::page::{page, percent};
use anyhow::Result;
use hunch_language::Standalone;
use hunch_language::paths::stem;
use hunch_workspace::Workspace;
use hunch_workspace::run::Ran;
use maud::html;
use std::collections::{BTreeSet, HashMap};

/// By which a later export knows this page from one of the student's.
pub const SIGNATURE: &str = "Hunch ran these tests as it made this export.";

pub fn report(
    workspace: &Workspace,
    ran: &Ran,
    summary: &str,
    standalone: &Standalone,
    omitted: &[String],
) -> Result<String> {
    let (project, mut beliefs) = (&workspace.project, HashMap::new());
    for file in project.files()? {
        let board = workspace.board(&file)?;
        let class = stem(board.test_file.as_ref().unwrap_or(&file));
        let cards = workspace.cards(&file)?.into_iter().filter(|card| !card.belief.is_empty());
        beliefs.extend(cards.map(|card| (format!("{class}.{}", card.test.name), card.belief)));
    }
    let test_files: BTreeSet<_> = project.own_tests(None)?.into_iter().map(|test| test.file).collect();

    let body = html! {
        p { strong { (summary) } }
        p {
            (SIGNATURE)
            @if let Some(it) = &ran.coverage { " They cover " (percent(it.line)) "% of the lines and " (percent(it.branch)) "% of the branches in the files that they test." }
        }
        @for problem in &ran.problems { p { (problem.file) " does not compile. Line " (problem.line) ": " (problem.message) } }
        @for sentence in omitted { p { (sentence) } }
        table {
            thead { tr { th { "Test" } th { "Outcome" } th { "What happened" } } }
            tbody { @for test in &ran.tests { tr {
                th scope="row" { (test.name) @if let Some(belief) = beliefs.get(&test.name) { p { (belief) } } }
                td { @if test.headline() == "passed" { "passed" } @else { strong { (test.headline()) } } }
                td { (test.detail.as_deref().unwrap_or_default()) }
            } } }
        }
        h2 { "Running the tests without Hunch" }
        p { "Unzip everything, and type this in that folder. It needs " (standalone.needs) "." }
        pre { (standalone.command) }
        p { "It skips those of Hunch’s tests that were stopped, that write files, or that could end the program or open a dialog." }
        @for file in &test_files { h2 { (file) } pre { (project.read(file)?.text) } }
    };
    Ok(page(&format!("Tests of {}", project.root.file_name().unwrap_or_default().display()), body))
}
