//! `hunch polish`.

use crate::conversation::conclude;
use crate::report::Report;
use crate::text::{DIM, PLAIN, Text};
use crate::{Shell, progress};
use anyhow::Result;
use hunch_engine::Reply;
use serde_json::{Value, json};
use std::path::Path;

pub fn polish(shell: &Shell, file: &Path, write: bool) -> Result<Report> {
    let (project, file) = shell.locate(file)?;
    let mut reply = hunch_polish::polish(&shell.engine, &project, &file, &mut |_| {}, &progress::job())?;
    if let (Reply::Done { value }, true) = (&mut reply, write) {
        value.source = hunch_polish::accept(&shell.engine, &project, value, None)?.text;
    }
    conclude(reply, |polished| {
        let (mut text, improved) = (Text::default(), polished.tests.iter().filter(|test| test.improved).count());
        text.line(PLAIN, &polished.source);
        for (test, note) in polished.tests.iter().flat_map(|test| test.notes.iter().map(move |note| (test, note))) {
            text.line(DIM, format!("// {}: {note}", test.was));
        }
        let advice =
            if write { format!("Saved in {file}.") } else { "Run this again with --write to save them.".into() };
        text.line(DIM, format!("// {improved} of {} tests were improved. {advice}", polished.tests.len()));
        let tests: Value = polished
            .tests
            .iter()
            .map(|it| json!({ "was": it.was, "name": it.name, "improved": it.improved, "notes": it.notes }))
            .collect();
        Report::done(
            json!({ "source": polished.source, "tests": tests, "counts": polished.counts, "written": write }),
            text,
        )
    })
}
