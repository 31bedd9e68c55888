//! What Hunch keeps about a project outside its folder, and forgetting all of it. See docs/privacy.md.

mod copies;
mod drafts;
mod forget;
mod known;
mod recents;

pub use drafts::Draft;
pub use forget::{Farewell, Scope};
pub use recents::Recent;

use crate::{Engine, Memory};
use anyhow::{Result, ensure};
use hunch_system::disk;
use known::Whereabouts;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

impl Engine {
    /// Removes the copies of projects that are gone. What fails is tried again at the next start.
    pub fn tidy(&self, library: &dyn Memory) {
        copies::remove_orphans(self.folders());
        let all = known::all(self.folders());
        for project in all.iter().filter(|project| project.whereabouts() == Whereabouts::Gone) {
            // The folder may only have moved, and unsaved text is nowhere else.
            let has_drafts = drafts::expire(self.folders(), &project.root);
            let is_its_own = |file: &Path| file.starts_with(&project.root) && !file.exists();
            if !project.is_unlearnt && library.forget_files(&is_its_own).is_err() {
                continue;
            }
            let _ = if has_drafts { project.mark_unlearnt(self.folders()) } else { project.remove(self.folders()) };
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// None if it is missing, damaged, or from a newer Hunch. `T` is a struct.
fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let found: Versioned<T> = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    (found.version <= VERSION).then_some(found.content)
}

fn write(path: &Path, content: &impl Serialize) -> Result<()> {
    let old: Option<serde_json::Value> = fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    ensure!(
        old.and_then(|old| old["version"].as_u64()) <= Some(VERSION.into()),
        "{} was written by a newer Hunch. Update Hunch, or move that file away.",
        path.display()
    );
    disk::write(path, serde_json::to_vec(&Versioned { version: VERSION, content })?)
}

fn listed(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// A folder's name among Hunch's own files.
fn key(folder: &Path) -> String {
    hunch_system::fingerprint(folder.display().to_string())
}
