//! What is learnt waits here as a file until the store is next opened. A belief therefore never waits for
//! an embedding or a lock, and what it confirmed survives a kill at any point of the store's own write.

use crate::Entry;
use anyhow::Result;
use hunch_system::disk;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Oldest first.
fn files(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut files: Vec<_> = all.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
    files.sort();
    files
}

pub fn is_empty(folder: &Path) -> bool {
    files(folder).is_empty()
}

pub fn put(folder: &Path, entry: &Entry) -> Result<()> {
    let ending = format!("-{}.json", entry.id);
    let older: Vec<_> = files(folder).into_iter().filter(|path| path.to_string_lossy().ends_with(&ending)).collect();
    let path = folder.join(format!("{:015}-{:08x}{ending}", entry.changed_ms, std::process::id()));
    disk::write(&path, serde_json::to_vec(entry)?)?;
    older.iter().filter(|old| **old != path).for_each(|old| drop(fs::remove_file(old)));
    Ok(())
}

/// Hands over the newest of each entry, and removes the files only once that has succeeded.
pub fn drain(folder: &Path, take: impl FnOnce(Vec<Entry>) -> Result<()>) -> Result<()> {
    let read = |path: PathBuf| Some((serde_json::from_slice::<Entry>(&fs::read(&path).ok()?).ok()?, path));
    let (entries, paths): (Vec<_>, Vec<_>) = files(folder).into_iter().filter_map(read).unzip();
    let newest: BTreeMap<_, _> = entries.into_iter().map(|entry| (entry.id.clone(), entry)).collect();
    take(newest.into_values().collect())?;
    paths.iter().for_each(|path| drop(fs::remove_file(path)));
    Ok(())
}
