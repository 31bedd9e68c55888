//! `hunch bugs`.

use crate::conversation::conclude;
use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text, WARNING};
use anyhow::Result;
use hunch_hunt::{Bug, BugStatus, Hunt};
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
struct HuntJson<'a> {
    caught: usize,
    total: usize,
    bugs: Vec<BugJson<'a>>,
    note: &'a Option<String>,
}

#[derive(Serialize)]
struct BugJson<'a> {
    id: &'a str,
    line: u32,
    change: &'a str,
    status: &'a BugStatus,
    before: &'a str,
    after: &'a str,
    reached: bool,
    caught_by: &'a Option<String>,
}

pub fn bugs(shell: &Shell, file: &Path) -> Result<Report> {
    let (workspace, file) = shell.locate(file)?;
    conclude(shell.hunch.hunt(&workspace, &file, &progress::job())?, |hunt| describe(&hunt))
}

fn describe(hunt: &Hunt) -> Report {
    let mut text = Text::default();
    let survivors: Vec<_> = hunt.bugs.iter().filter(|bug| bug.status == BugStatus::Survived).collect();
    for bug in &survivors {
        text.put(WARNING, "GOT AWAY  ").line(PLAIN, format!("Line {}: {}", bug.line, bug.change));
        text.indented(DIM, &format!("yours:    {}\nwith bug: {}", bug.before.trim(), bug.after.trim())).end_line();
    }
    text.line(BOLD, format!("Your tests caught {} of {}.", hunt.caught, hunt.total));
    if let Some(note) = &hunt.note {
        text.line(DIM, note);
    }
    if !survivors.is_empty() {
        text.line(DIM, "Catch one with a belief that is true of your code, but not with the bug.");
    }
    let bugs = hunt.bugs.iter().map(to_json).collect();
    Report::done(HuntJson { caught: hunt.caught, total: hunt.total, bugs, note: &hunt.note }, text)
}

fn to_json(Bug { id, line, change, status, before, after, reached, caught_by }: &Bug) -> BugJson<'_> {
    BugJson { id, line: *line, change, status, before, after, reached: *reached, caught_by }
}
