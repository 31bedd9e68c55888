//! The marks of a class so far, from which an interrupted run goes on. It holds no code.

use super::mark::Assessed;
use crate::archive::{Files, listed};
use crate::pack::Pack;
use anyhow::Result;
use hunch_system::{Folders, disk, fingerprint};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct Progress {
    pub folder: PathBuf,
    _turn: File,
}

/// It is on the disk on which tests write their files.
pub fn home(folders: &Folders) -> PathBuf {
    folders.cache.join("marking")
}

impl Progress {
    /// Waits for any other Hunch that is marking the same download.
    pub fn open(folders: &Folders, pack: &Pack, download: &Path) -> Result<Progress> {
        let is_old =
            |path: &PathBuf| path.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok()) > Some(KEPT_FOR);
        listed(&home(folders)).into_iter().filter(is_old).for_each(|old| drop(disk::remove(&old)));
        let (runner, version) = (pack.language().stamp(), env!("CARGO_PKG_VERSION"));
        let folder = home(folders).join(fingerprint(format!("{download:?} {} {runner} {version}", pack.stamp)));
        let turn = disk::lock(&folder.join("lock"))?;
        // A run that was killed may have left one student's data files in each.
        listed(&folder).iter().filter(|path| path.is_dir()).try_for_each(|stage| disk::remove(stage))?;
        Ok(Progress { folder, _turn: turn })
    }

    /// Where the marks of exactly these files are kept.
    pub fn file_for(&self, files: &Files) -> PathBuf {
        let each: Vec<_> = files.iter().map(|(path, bytes)| (path, fingerprint(bytes))).collect();
        self.folder.join(format!("{}.json", fingerprint(format!("{each:?}"))))
    }
}

pub fn recall(file: &Path) -> Option<Assessed> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

pub fn remember(file: &Path, assessed: &Assessed) -> Result<()> {
    disk::write(file, serde_json::to_vec(assessed)?)
}
