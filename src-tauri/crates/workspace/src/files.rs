//! What the editor does to a project's files.

use crate::history::{self, Cause};
use crate::state;
use anyhow::Result;
use hunch_language::Project;
use hunch_language::paths::is_test_folder;
use hunch_system::disk;
use serde::Serialize;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use ts_rs::TS;
use walkdir::WalkDir;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub file: String,
    pub text: String,
    pub encoding: String,
    pub line_ends: String,
    pub stamp: String,
    /// Why there is no text to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Saved {
    Saved { stamp: String },
    Conflict,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DiskChange {
    pub files: Vec<String>,
    /// Those of `files` that Hunch wrote from cards.
    pub from_cards: Vec<String>,
    /// Data files that changed, appeared or went.
    pub data: Vec<String>,
    /// Something in `.hunch` has changed.
    pub cards: bool,
}

pub fn open(project: &Project, file: &str) -> Result<FileView> {
    let read = project.read(file)?;
    Ok(FileView {
        file: file.into(),
        text: read.text,
        encoding: read.encoding,
        line_ends: read.line_ends,
        stamp: read.stamp,
        refusal: None,
    })
}

/// With no `stamp`, it overwrites a file that changed on disk.
pub fn save(project: &Project, file: &str, text: &str, stamp: Option<&str>) -> Result<Saved> {
    if let Some(stamp) = stamp
        && !project.read(file).is_ok_and(|now| now.stamp == stamp)
    {
        return Ok(Saved::Conflict);
    }
    let cause = if stamp.is_some() { Cause::Edit } else { Cause::Conflict };
    Ok(Saved::Saved { stamp: history::write_text(project, file, text, cause)? })
}

pub fn create(project: &Project, file: &str) -> Result<FileView> {
    open(project, &project.create(file)?)
}

pub fn rename(project: &Project, from: &str, to: &str) -> Result<FileView> {
    let to = project.rename(from, to)?;
    state::follow(project, from, &to)?;
    open(project, &to)
}

/// Removes the temporary files of writes that were killed. It keeps to where Hunch writes, since the root may be a home folder.
pub(crate) fn sweep(project: &Project) {
    let files = project.files().unwrap_or_default();
    let folders: BTreeSet<_> = files.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).collect();
    let is_ours = |part: &OsStr| part == ".hunch" || part.to_str().is_some_and(is_test_folder);
    let is_visited = |entry: &walkdir::DirEntry| {
        let inside = entry.path().strip_prefix(&project.root).unwrap_or(entry.path());
        entry.file_type().is_dir() && (entry.depth() == 0 || folders.contains(inside) || inside.iter().any(is_ours))
    };
    WalkDir::new(&project.root).into_iter().filter_entry(is_visited).flatten().for_each(|it| disk::sweep(it.path()));
}
