//! The caches that hold a student's code or values. Each entry has the key of the folder that it came from in its name.

use super::records::{key, listed};
use anyhow::Result;
use hunch_system::{Folders, disk};
use std::fs;
use std::path::{Path, PathBuf};

const CACHES: [&str; 3] = ["suites", "discovery", "statements"];
/// For each key, a file that holds the folder's path.
const ORIGINS: &str = "origins";

/// What to put in the name of a cache entry made from the code in `folder`. One without it is soon deleted.
pub fn origin(folders: &Folders, folder: &Path) -> String {
    let key = key(folder);
    let note = folders.cache.join(ORIGINS).join(&key);
    if !note.exists() {
        // Without the note, the entry is only made again.
        let _ = disk::write(&note, folder.display().to_string());
    }
    key
}

/// The entries and then the notes, apart from those of the folders that `stays` wants.
fn unwanted(folders: &Folders, stays: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    // A note is written before its entries, so it is read after them.
    let mut entries: Vec<_> = CACHES.iter().flat_map(|name| listed(&folders.cache.join(name))).collect();
    let mut notes = listed(&folders.cache.join(ORIGINS));
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_kept = |note: &mut PathBuf| fs::read_to_string(note).is_ok_and(|folder| stays(folder.as_ref()));
    let kept: Vec<_> = notes.extract_if(.., is_kept).map(|note| name(&note)).collect();
    entries.retain(|entry| !kept.iter().any(|key| name(entry).contains(key)));
    entries.extend(notes);
    entries
}

/// Those whose folder cannot be found, also on a drive that is not plugged in: all of it can be made again.
pub fn remove_orphans(folders: &Folders) {
    for path in unwanted(folders, Path::exists).iter().filter(|path| !is_in_use(path)) {
        let _ = disk::remove(path);
    }
}

/// Those from folders that `is_unwanted` picks. It waits for any Hunch that is using one.
pub fn remove(folders: &Folders, is_unwanted: impl Fn(&Path) -> bool) -> Result<()> {
    for path in unwanted(folders, |folder| !is_unwanted(folder)) {
        if is_in_use(&path) {
            drop(disk::lock(&path.join("lock"))?);
        }
        disk::remove(&path)?;
    }
    Ok(())
}

/// What killed workers left. A worker that is running clears its own.
pub fn remove_scratch(folders: &Folders) -> Result<()> {
    let all = listed(&folders.cache.join("scratch"));
    all.iter().filter(|home| !is_in_use(home)).try_for_each(|home| disk::remove(home))
}

/// A folder whose `lock` is held, or a file that is still being written.
fn is_in_use(path: &Path) -> bool {
    let lock = if path.is_dir() { path.join("lock") } else { path.to_owned() };
    fs::File::open(lock).is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
}
