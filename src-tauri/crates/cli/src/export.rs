//! `hunch export`.

use crate::conversation::conclude;
use crate::progress;
use crate::report::{Exit, Report};
use crate::run;
use crate::shell::Shell;
use crate::text::{BAD, GOOD, PLAIN, WARNING};
use anyhow::{Result, ensure};
use hunch_course::HandedIn;
use std::path::Path;

pub fn export(shell: &Shell, path: &Path, out: &Path) -> Result<Report> {
    let is_zip = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    ensure!(is_zip, "The export is a zip file, so give it a name that ends in .zip.");
    let reply = shell.hunch.hand_in(&shell.workspace_of(path)?, &std::path::absolute(out)?, &progress::job())?;
    conclude(reply, |HandedIn { ran, mut exported }| {
        exported.file = out.display().to_string();
        let mut report = Report { exit: Exit::Done, ..run::describe(&ran) };
        let text = report.text.end_line();
        text.line(PLAIN, format!("{} has your code, data files and tests, and a report.", exported.file));
        text.line(if exported.ready { GOOD } else { BAD }, &exported.summary);
        for sentence in &exported.omitted {
            text.line(WARNING, sentence);
        }
        report.and(exported)
    })
}
