//! A file in the editor, whether it holds code or data.

use crate::data;
use anyhow::Result;
use hunch_language::Project;
use hunch_workspace::files::{self, FileView, Saved};

const MOST_LISTED: usize = 5000;

/// The shallowest come first, so that one huge folder does not push out the rest.
pub fn data_files(project: &Project) -> Result<Vec<String>> {
    let mut files = project.data_files("")?;
    files.retain(|file| project.language.could_be_data(file));
    files.sort_by_key(|file| file.matches('/').count());
    files.truncate(MOST_LISTED);
    Ok(files)
}

pub fn open(project: &Project, file: &str) -> Result<FileView> {
    if project.language.is_source(file) { files::open(project, file) } else { data::open(project, file) }
}

/// With no `stamp`, it overwrites a file that changed on disk.
pub fn save(project: &Project, file: &str, text: &str, stamp: Option<&str>) -> Result<Saved> {
    let save = if project.language.is_source(file) { files::save } else { data::save };
    save(project, file, text, stamp)
}
