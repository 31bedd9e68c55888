//! The projects that Hunch has opened, each with a folder in `HUNCH_DATA/projects`.

use super::records::{key, listed, read, write};
use anyhow::Result;
use hunch_language::Project;
use hunch_system::{Folders, disk, platform};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const RECORD: &str = "project.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Known {
    pub root: PathBuf,
    /// The top folder of the drive that it was on.
    drive: PathBuf,
    /// It is gone and the library has forgotten it, but it still has drafts.
    pub is_unlearnt: bool,
}

#[derive(PartialEq)]
pub enum Whereabouts {
    Here,
    /// On a drive that is not plugged in.
    Away,
    Gone,
}

pub fn home(folders: &Folders) -> PathBuf {
    folders.data.join("projects")
}

pub fn folder(folders: &Folders, root: &Path) -> PathBuf {
    home(folders).join(key(root))
}

pub fn all(folders: &Folders) -> Vec<Known> {
    listed(&home(folders)).iter().filter_map(|folder| read(&folder.join(RECORD))).collect()
}

impl Known {
    pub fn whereabouts(&self) -> Whereabouts {
        match self.root.try_exists() {
            Ok(true) => Whereabouts::Here,
            Ok(false) if platform::drive_of(&self.drive).as_ref() == Some(&self.drive) => Whereabouts::Gone,
            _ => Whereabouts::Away,
        }
    }

    pub fn mark_unlearnt(&self, folders: &Folders) -> Result<()> {
        Known { is_unlearnt: true, ..self.clone() }.save(folders)
    }

    pub fn remove(&self, folders: &Folders) -> Result<()> {
        disk::remove(&folder(folders, &self.root))
    }

    fn save(&self, folders: &Folders) -> Result<()> {
        let path = folder(folders, &self.root).join(RECORD);
        if read(&path).as_ref() == Some(self) { Ok(()) } else { write(&path, self) }
    }
}

/// Notes a project that is about to be worked on, so that it can be forgotten, and clears up after any kill.
pub fn enter(folders: &Folders, project: &Project) {
    if let Some(drive) = platform::drive_of(&project.root) {
        // A full disk should not keep the student from their code.
        let _ = Known { root: project.root.clone(), drive, is_unlearnt: false }.save(folders);
    }
    crate::files::sweep(project);
    disk::sweep(&folder(folders, &project.root));
    crate::history::trim(project);
}
