//! Listing versions, comparing one with the file as it is now, and bringing it back.

use super::keeping::{current, write, write_text};
use super::shelf::{self, Cause, Shelved};
use anyhow::{Context, Result};
use hunch_language::Project;
use hunch_system::text::{decode, decode_text, encode};
use serde::Serialize;
use similar::{ChangeTag, TextDiff};
use std::time::Duration;
use ts_rs::TS;

const MOST_SHOWN_BYTES: usize = 2 << 20;
const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 2000;
const CONTEXT_LINES: usize = 4;

#[derive(Clone, Debug, Serialize, TS)]
pub struct FileHistory {
    pub file: String,
    pub exists: bool,
    /// The newest first.
    pub versions: Vec<Version>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Version {
    pub id: String,
    #[ts(type = "number")]
    pub replaced_ms: u64,
    pub cause: Cause,
    #[ts(type = "number")]
    pub bytes: u64,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VersionText {
    pub lines: Vec<VersionLine>,
    /// Why some or all of it is not shown.
    pub note: Option<String>,
    /// The file holds just this now.
    pub is_current: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct VersionLine {
    pub kind: LineKind,
    /// Its line in the version, if it is there.
    pub number: Option<usize>,
    pub text: String,
}

/// What restoring the version does to a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    Stays,
    Returns,
    Goes,
    /// It stands for lines that stay and are not shown.
    Gap,
}

pub fn all(project: &Project) -> Vec<FileHistory> {
    let view = |it: &Shelved| Version { id: it.id(), replaced_ms: it.ms, cause: it.cause, bytes: it.bytes };
    let files = shelf::all(project).into_iter().map(|(file, versions)| FileHistory {
        exists: project.root.join(&file).exists(),
        versions: versions.iter().rev().map(view).collect(),
        file,
    });
    files.collect()
}

/// With no `id`, the file as it is now.
pub fn version(project: &Project, file: &str, id: Option<&str>) -> Result<VersionText> {
    let now = current(project, file)?;
    let then = match id {
        Some(id) => find(project, file, id)?.content()?,
        None => now.clone().with_context(|| format!("{file} is no longer in the project."))?,
    };
    let is_current = now.as_ref() == Some(&then);
    let Some(then) = shown(&then) else {
        let note = "This is not text, or is over 2 MB, so Hunch cannot show it.";
        return Ok(VersionText { note: Some(note.into()), is_current, ..VersionText::default() });
    };
    let mut lines = compare(&now.as_deref().and_then(shown).unwrap_or_default(), &then);
    let note = (lines.len() > MOST_LINES).then(|| format!("These are the first {MOST_LINES} lines."));
    lines.truncate(MOST_LINES);
    Ok(VersionText { lines, note, is_current })
}

/// What it replaces becomes a version in its turn.
pub fn restore(project: &Project, file: &str, id: &str) -> Result<()> {
    let version = find(project, file, id)?;
    let content = version.content()?;
    match version.cause {
        // It is the editor's text, which has yet to be put into the file's encoding.
        Cause::Unsaved if project.language.is_source(file) => {
            write_text(project, file, &String::from_utf8_lossy(&content), Cause::Restore).map(drop)
        }
        Cause::Unsaved => {
            let format = current(project, file)?.and_then(|now| decode(&now, None).ok()).map(|now| now.format);
            let encoded = format.and_then(|format| encode(&String::from_utf8_lossy(&content), &format).ok());
            write(project, file, &encoded.unwrap_or(content), Cause::Restore)
        }
        _ => write(project, file, &content, Cause::Restore),
    }
}

fn find(project: &Project, file: &str, id: &str) -> Result<Shelved> {
    shelf::place(project, file)?;
    let found = shelf::versions(project, file).into_iter().find(|version| version.id() == id);
    found.with_context(|| format!("That version of {file} is no longer in the history. Choose another."))
}

fn shown(bytes: &[u8]) -> Option<String> {
    (bytes.len() <= MOST_SHOWN_BYTES).then(|| decode_text(bytes).ok())?
}

/// What would happen to the lines of `now` if it became `then`.
pub fn compare(now: &str, then: &str) -> Vec<VersionLine> {
    let line = |kind, at: Option<usize>, text: &str| VersionLine {
        kind,
        number: at.map(|at| at + 1),
        text: text.chars().take(LONGEST_LINE).collect(),
    };
    let (now, then): (Vec<_>, Vec<_>) = (now.lines().collect(), then.lines().collect());
    if now == then {
        return then.iter().enumerate().map(|(at, text)| line(LineKind::Stays, Some(at), text)).collect();
    }
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&now, &then);
    let (mut lines, mut reached) = (Vec::new(), 0);
    let changes = diff.grouped_ops(CONTEXT_LINES).concat();
    for change in changes.iter().flat_map(|op| diff.iter_changes(op)) {
        if let Some(at) = change.new_index() {
            if at > reached {
                lines.push(line(LineKind::Gap, None, ""));
            }
            reached = at + 1;
        }
        let kind = match change.tag() {
            ChangeTag::Equal => LineKind::Stays,
            ChangeTag::Insert => LineKind::Returns,
            ChangeTag::Delete => LineKind::Goes,
        };
        lines.push(line(kind, change.new_index(), change.value()));
    }
    if reached < then.len() {
        lines.push(line(LineKind::Gap, None, ""));
    }
    lines
}
