//! What the student has typed and not saved. It is kept outside the project, which may be what cannot be written to.

use super::known;
use super::records::{listed, read, write};
use crate::history;
use anyhow::Result;
use hunch_language::Project;
use hunch_system::{Folders, disk, fingerprint};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use ts_rs::TS;

/// The `field` of the editor's text.
const CODE: &str = "code";
/// How long a draft outlives its project.
const GRACE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Draft {
    /// Empty for a field that all the project's files share.
    pub file: String,
    /// Where in the window it was typed.
    pub field: String,
    /// None takes the draft away.
    pub text: Option<String>,
    /// That of the file on disk which the editor's text began as.
    pub stamp: Option<String>,
}

fn stored(folders: &Folders, root: &Path) -> Vec<(PathBuf, Draft)> {
    let files = listed(&known::folder(folders, root)).into_iter();
    let is_whole = |path: &PathBuf| path.extension().is_some_and(|end| end == "draft");
    files.filter(is_whole).filter_map(|path| read(&path).map(|draft| (path, draft))).collect()
}

pub(super) fn count(folders: &Folders, root: &Path) -> usize {
    stored(folders, root).len()
}

/// Deletes the old ones of a project that is gone, and says whether any are left.
pub(super) fn expire(folders: &Folders, root: &Path) -> bool {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    for (path, _) in stored(folders, root).iter().filter(|(path, _)| age(path).is_some_and(|age| age > GRACE)) {
        let _ = disk::remove(path);
    }
    count(folders, root) > 0
}

/// It takes `root`, since the window may have moved on to another project by now.
pub fn keep_draft(folders: &Folders, root: &Path, draft: &Draft) -> Result<()> {
    let name = fingerprint(format!("{}\n{}", draft.file, draft.field));
    let path = known::folder(folders, root).join(format!("{name}.draft"));
    if draft.text.is_some() { write(&path, draft) } else { disk::remove(&path) }
}

/// The text of a file that has gone since moves to the history, where the student can still find it.
pub fn drafts(folders: &Folders, project: &Project) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for (path, draft) in stored(folders, &project.root) {
        if draft.field != CODE || project.root.join(&draft.file).exists() {
            drafts.push(draft);
        } else if history::keep_unsaved(project, &draft.file, &draft.text.unwrap_or_default()).is_ok() {
            let _ = disk::remove(&path);
        }
    }
    drafts
}

/// All of a file's but its code.
pub(super) fn drop_drafts(folders: &Folders, project: &Project, file: &str) -> Result<()> {
    let all = stored(folders, &project.root);
    let mut unwanted = all.iter().filter(|(_, draft)| draft.file == file && draft.field != CODE);
    unwanted.try_for_each(|(path, _)| disk::remove(path))
}
