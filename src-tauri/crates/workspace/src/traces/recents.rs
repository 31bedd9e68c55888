//! The projects on the welcome screen, the newest first.

use super::records::{read, write};
use anyhow::Result;
use hunch_system::{Folders, disk};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use ts_rs::TS;

const MOST: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Recent {
    pub root: String,
    pub name: String,
    /// The one that was on show last.
    pub file: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecents {
    recents: Vec<Recent>,
}

pub(super) fn path(folders: &Folders) -> PathBuf {
    folders.data.join("recents.json")
}

pub fn recents(folders: &Folders) -> Vec<Recent> {
    read::<StoredRecents>(&path(folders)).map_or(Vec::new(), |stored| stored.recents)
}

/// Puts `add` at the top, and takes the projects in the folders `remove` off.
pub fn change_recents(folders: &Folders, add: Vec<Recent>, remove: &[String]) -> Result<Vec<Recent>> {
    let _turn = disk::lock(&folders.data.join("recents.lock"))?;
    let mut others = recents(folders);
    others.retain(|old| !remove.contains(&old.root) && add.iter().all(|new| new.root != old.root));
    let stored = StoredRecents { recents: add.into_iter().chain(others).take(MOST).collect() };
    write(&path(folders), &stored)?;
    Ok(stored.recents)
}
