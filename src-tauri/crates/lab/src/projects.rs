//! The folders of code that benchmarks work on.

use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_system::disk;
use hunch_workspace::Workspace;
use std::fs;
use std::path::{Path, PathBuf};

/// Unlike [`Hunch::open`], it leaves no note of the project in the user's data.
pub fn open(hunch: &Hunch, root: &Path) -> Result<Workspace> {
    Ok(hunch.workspace(hunch.languages.open(root, Some(root))?))
}

/// In alphabetical order.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).map_err(|error| disk::explain("read", folder, &error))?;
    let mut paths: Vec<_> = listed.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Empties `work`, puts the Java files of `source` there, and names the first. One folder for all lets them share a worker.
pub fn stage(hunch: &Hunch, source: &Path, work: &Path) -> Result<(Workspace, String)> {
    for old in entries(work)? {
        if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) }?;
    }
    for file in entries(source)?.iter().filter(|path| path.extension().is_some_and(|end| end == "java")) {
        fs::copy(file, work.join(file.file_name().unwrap_or_default()))?;
    }
    let workspace = open(hunch, work)?;
    let file = workspace.project.files()?.into_iter().next();
    Ok((workspace, file.with_context(|| format!("{} has no Java file", source.display()))?))
}
