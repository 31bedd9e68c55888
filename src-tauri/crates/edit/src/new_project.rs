//! Making the folder of a new project.

use crate::names;
use anyhow::{Result, ensure};
use hunch_system::disk;
use std::fs;
use std::path::{Path, PathBuf};

pub fn usual_place() -> PathBuf {
    dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
}

/// Gives the new folder. One of that name will do if it is empty.
pub fn create(place: &Path, name: &str) -> Result<PathBuf> {
    names::check(name.trim())?;
    ensure!(place.is_absolute() && place.is_dir(), "There is no folder {}. Choose another place.", place.display());
    let root = place.join(name.trim());
    let is_free = !root.exists() || fs::read_dir(&root).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is there already. Open it, or choose another name.", root.display());
    // This marks where the project begins, even inside another.
    fs::create_dir_all(root.join(".hunch")).map_err(|error| disk::explain("make", &root, &error))?;
    Ok(root)
}
