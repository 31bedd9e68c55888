//! `hunch forget`.

use crate::report::{Exit, Report};
use crate::shell::Shell;
use crate::text::{BOLD, DIM, PLAIN, Text};
use anyhow::Result;
use clap::Args;
use hunch_app::Hunch;
use hunch_workspace::traces::{self, Farewell, Scope};
use serde::Serialize;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

#[derive(Args)]
pub struct ForgetOptions {
    /// The project's folder, or a source file in it
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    path: Option<PathBuf>,
    /// Forget every project, and all that the library has learnt
    #[arg(long)]
    all: bool,
    /// Do it without asking first
    #[arg(long)]
    yes: bool,
}

#[derive(Serialize)]
struct Forgetting<'a> {
    forgotten: bool,
    #[serde(flatten)]
    farewell: &'a Farewell,
}

pub fn forget(shell: &Shell, ForgetOptions { path, yes, .. }: ForgetOptions) -> Result<Report> {
    let scope = path.map_or(Scope::Everything, |path| Scope::Project(shell.project.clone().unwrap_or(path)));
    let Hunch { folders, languages, library, .. } = &shell.hunch;
    let farewell = traces::farewell(folders, languages, &scope)?;
    let mut text = describe(&farewell);
    if !yes {
        if shell.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            text.line(DIM, "Nothing has been deleted yet. Run this again with --yes to go ahead.");
            return Ok(Report { exit: Exit::Question, ..report(&farewell, false, text) });
        }
        if !agrees(&std::mem::take(&mut text))? {
            text.line(PLAIN, "Nothing was deleted.");
            return Ok(report(&farewell, false, text));
        }
    }
    // A library that is switched off may still hold what it learnt before.
    traces::forget(folders, languages, &scope, &**library)?;
    traces::forget_window_storage(folders, &scope)?;
    text.line(BOLD, "Forgotten.");
    Ok(report(&farewell, true, text))
}

fn agrees(text: &Text) -> io::Result<bool> {
    write!(io::stdout(), "{}This cannot be undone. Type yes to go ahead: ", text.as_str())?;
    io::stdout().flush()?;
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    Ok(matches!(line.trim().to_lowercase().as_str(), "y" | "yes"))
}

fn describe(Farewell { projects, goes, stays }: &Farewell) -> Text {
    let mut text = Text::default();
    for (title, lines) in [("Projects", projects), ("What goes", goes), ("What stays", stays)] {
        if !lines.is_empty() {
            text.line(BOLD, title).indented(PLAIN, &lines.join("\n"));
        }
    }
    text
}

fn report(farewell: &Farewell, forgotten: bool, text: Text) -> Report {
    Report::done(Forgetting { forgotten, farewell }, text)
}
