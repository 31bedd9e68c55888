//! The projects on the welcome screen, the newest first.

use super::{read, write};
use crate::Engine;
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
struct Stored {
    recents: Vec<Recent>,
}

pub(super) fn path(folders: &Folders) -> PathBuf {
    folders.data.join("recents.json")
}

impl Engine {
    pub fn recents(&self) -> Vec<Recent> {
        read::<Stored>(&path(self.folders())).map_or(Vec::new(), |stored| stored.recents)
    }

    /// Puts `add` at the top, and takes the projects in the folders `remove` off.
    pub fn change_recents(&self, add: Vec<Recent>, remove: &[String]) -> Result<Vec<Recent>> {
        let _turn = disk::lock(&self.folders().data.join("recents.lock"))?;
        let mut others = self.recents();
        others.retain(|old| !remove.contains(&old.root) && add.iter().all(|new| new.root != old.root));
        let stored = Stored { recents: add.into_iter().chain(others).take(MOST).collect() };
        write(&path(self.folders()), &stored)?;
        Ok(stored.recents)
    }
}
