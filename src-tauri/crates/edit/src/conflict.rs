//! Unsaved text, beside what another program has saved meanwhile.

use crate::document;
use crate::merge::{Merged, merge};
use anyhow::{Result, bail};
use hunch_language::Project;
use hunch_workspace::files::FileView;
use hunch_workspace::history::{self, VersionLine};
use serde::Serialize;
use ts_rs::TS;

const MOST_LINES: usize = 2000;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Conflict {
    pub theirs: FileView,
    /// From their text to mine: what `goes` is only theirs, and what `returns` is only mine.
    pub lines: Vec<VersionLine>,
    /// How many more there are.
    pub unshown: usize,
    pub both: Merged,
}

/// `base` is the text that the editor began with, if it is known. Nothing is written.
pub fn conflict(project: &Project, file: &str, base: Option<&str>, mine: &str) -> Result<Conflict> {
    let theirs = document::open(project, file)?;
    if let Some(why) = &theirs.refusal {
        bail!("Hunch cannot compare {file}. {why}");
    }
    let mut lines = history::compare(&theirs.text, mine);
    let unshown = lines.len().saturating_sub(MOST_LINES);
    lines.truncate(MOST_LINES);
    Ok(Conflict { lines, unshown, both: merge(base, mine, &theirs.text), theirs })
}
