//! `hunch library` and `hunch similar`.

use crate::conversation::conclude;
use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text, percent};
use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use hunch_library::Similar;
use serde::Serialize;
use std::path::Path;

#[derive(Subcommand)]
pub enum LibraryAction {
    /// Show what the library has learnt from you
    List,
    /// Delete one entry
    Forget { id: String },
    /// Delete everything that it has learnt
    Clear,
    /// Let it learn from the tests that you keep, or stop it
    Learn { setting: Switch },
    /// Build its indexes now, so that no search has to
    Index,
}

#[derive(Clone, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Serialize)]
struct Indexed {
    indexed: usize,
}

#[derive(Serialize)]
struct Listing {
    learning: bool,
    built_in: usize,
    total: usize,
    entries: Vec<Learnt>,
    folder: String,
}

#[derive(Serialize)]
struct Learnt {
    id: String,
    title: String,
    place: String,
    beliefs: Vec<String>,
}

#[derive(Serialize)]
struct Matches {
    matches: Vec<Similar>,
}

pub fn perform(shell: &Shell, action: LibraryAction) -> Result<Report> {
    let (library, mut text) = (shell.hunch.library_in_use()?, Text::default());
    match action {
        LibraryAction::List => {}
        LibraryAction::Forget { id } => library.forget(&id)?,
        LibraryAction::Clear => library.clear()?,
        LibraryAction::Learn { setting } => library.set_learning(setting == Switch::On)?,
        LibraryAction::Index => {
            let entries = library.index(&progress::job())?;
            text.line(PLAIN, format!("The library's {entries} entries are indexed."));
            return Ok(Report::done(Indexed { indexed: entries }, text));
        }
    }
    let held = library.holdings()?;
    for entry in &held.entries {
        text.put(DIM, format!("{}  ", entry.id)).line(BOLD, &entry.place).indented(PLAIN, &entry.beliefs.join("\n"));
    }
    let learning = if held.learning { "on" } else { "off" };
    text.line(
        PLAIN,
        format!(
            "The library has {} built-in problems and {} of your files. Learning is {learning}.",
            held.built_in, held.total
        ),
    );
    let entries: Vec<_> = held
        .entries
        .into_iter()
        .map(|it| Learnt { id: it.id, title: it.title, place: it.place, beliefs: it.beliefs })
        .collect();
    let json =
        Listing { learning: held.learning, built_in: held.built_in, total: held.total, entries, folder: held.folder };
    Ok(Report::done(json, text))
}

pub fn similar(shell: &Shell, file: &Path) -> Result<Report> {
    let (workspace, file) = shell.locate(file)?;
    conclude(shell.hunch.library_in_use()?.similar(&workspace, &file, &progress::job())?, |matches| {
        let mut text = Text::default();
        for Similar { title, similarity, tests, coverage, untested, .. } in &matches {
            let (line, branch) = (percent(coverage.line), percent(coverage.branch));
            text.put(BOLD, title).line(DIM, format!("  {} alike", percent(f64::from(*similarity))));
            text.indented(PLAIN, &format!("Its {tests} tests cover {line} of its lines and {branch} of its branches."));
            if !untested.is_empty() {
                text.indented(PLAIN, &format!("They try what yours do not: {}.", untested.join(", ")));
            }
        }
        if matches.is_empty() {
            text.line(PLAIN, "Nothing in the library is like this file.");
        }
        Report::done(Matches { matches }, text)
    })
}
