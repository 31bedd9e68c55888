//! `hunch polish`.

use crate::conversation::conclude;
use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{DIM, PLAIN, Text};
use anyhow::Result;
use hunch_polish::Counts;
use hunch_workspace::Reply;
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
struct PolishedJson<'a> {
    source: &'a str,
    tests: Vec<TestJson<'a>>,
    counts: Counts,
    written: bool,
}

#[derive(Serialize)]
struct TestJson<'a> {
    was: &'a str,
    name: &'a str,
    improved: bool,
    notes: &'a [String],
}

pub fn polish(shell: &Shell, file: &Path, write: bool) -> Result<Report> {
    let (workspace, file) = shell.locate(file)?;
    let mut reply = hunch_polish::polish(&workspace, &shell.hunch.models, &file, &mut |_| {}, &progress::job())?;
    if let (Reply::Done { value }, true) = (&mut reply, write) {
        value.source = hunch_polish::accept(&workspace, value, None)?.text;
    }
    let comment = |words: String| workspace.project.language.comment(&words);
    conclude(reply, |polished| {
        let (mut text, improved) = (Text::default(), polished.tests.iter().filter(|test| test.improved).count());
        text.line(PLAIN, &polished.source);
        for (test, note) in polished.tests.iter().flat_map(|test| test.notes.iter().map(move |note| (test, note))) {
            text.line(DIM, comment(format!("{}: {note}", test.was)));
        }
        let advice =
            if write { format!("Saved in {file}.") } else { "Run this again with --write to save them.".into() };
        text.line(DIM, comment(format!("{improved} of {} tests were improved. {advice}", polished.tests.len())));
        let tests = polished.tests.iter();
        let tests = tests.map(|it| TestJson { was: &it.was, name: &it.name, improved: it.improved, notes: &it.notes });
        let json =
            PolishedJson { source: &polished.source, tests: tests.collect(), counts: polished.counts, written: write };
        Report::done(json, text)
    })
}
