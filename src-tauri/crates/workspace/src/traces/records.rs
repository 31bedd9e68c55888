//! The small JSON files that Hunch keeps outside a project.

use anyhow::{Result, ensure};
use hunch_system::disk;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// None if it is missing, damaged, or from a newer Hunch. `T` is a struct.
pub fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let found: Versioned<T> = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    (found.version <= VERSION).then_some(found.content)
}

pub fn write(path: &Path, content: &impl Serialize) -> Result<()> {
    let old: Option<serde_json::Value> = fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    ensure!(
        old.and_then(|old| old["version"].as_u64()) <= Some(VERSION.into()),
        "{} was written by a newer Hunch. Update Hunch, or move that file away.",
        path.display()
    );
    disk::write(path, serde_json::to_vec(&Versioned { version: VERSION, content })?)
}

pub fn listed(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// A folder's name among Hunch's own files.
pub fn key(folder: &Path) -> String {
    hunch_system::fingerprint(folder.display().to_string())
}
