//! A project's tests, with everything that is kept in the cache to rank and run them.

use crate::built::Built;
use crate::history::History;
use crate::index::{Index, Test};
use crate::vectors::Vectors;
use anyhow::Result;
use hunch_model::Models;
use hunch_system::{Job, disk};
use hunch_workspace::{Workspace, traces};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

/// Part of the folder's name, so that another version starts afresh.
const VERSION: u32 = 1;
const KEPT: &str = "suite.json";
/// It exists while the folder of classes may be ahead of what is kept.
pub(crate) const BUILDING: &str = "building";

pub struct OnSave {
    pub workspace: Workspace,
    pub(crate) models: Models,
    /// Whether a run also works out the coverage of the changed code, which takes a second run.
    pub measures_coverage: bool,
    pub(crate) folder: PathBuf,
    pub(crate) kept: Kept,
    /// When the file was written that `kept` came from or went to.
    saved: Option<SystemTime>,
    pub(crate) is_dirty: bool,
    pub(crate) vectors: Option<Vectors>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub index: Index,
    pub history: History,
    pub built: Built,
}

fn read<T: DeserializeOwned + Default>(path: PathBuf) -> T {
    fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

impl OnSave {
    /// Reads nothing yet.
    pub fn new(workspace: &Workspace, models: &Models) -> OnSave {
        let origin = traces::origin(&workspace.folders, &workspace.project.root);
        let ending = workspace.project.language.words().ending;
        let folder = workspace.folders.cache.join("suites").join(format!("{VERSION}-{ending}-{origin}"));
        OnSave {
            workspace: workspace.clone(),
            models: models.clone(),
            measures_coverage: false,
            folder,
            kept: Kept::default(),
            saved: None,
            is_dirty: false,
            vectors: None,
        }
    }

    /// Does `work` on an index that is up to date, while no other Hunch uses this project's folder.
    pub fn with_index<T>(&mut self, job: &Job, work: impl FnOnce(&mut OnSave) -> Result<T>) -> Result<T> {
        if self.is_busy() {
            job.stage("Waiting for another Hunch to finish with these tests");
        }
        let _turn = disk::lock(&self.folder.join("lock"))?;
        if self.written() != self.saved {
            (self.kept, self.saved) = (read(self.folder.join(KEPT)), self.written());
        }
        if self.folder.join(BUILDING).exists() {
            (self.kept.built, self.is_dirty) = (Built::default(), true);
        }
        let done = self.kept.index.update(&self.workspace.project, job).and_then(|changed| {
            self.is_dirty |= changed;
            work(self)
        });
        if std::mem::take(&mut self.is_dirty) {
            disk::write(&self.folder.join(KEPT), serde_json::to_vec(&self.kept)?)?;
            self.saved = self.written();
        }
        let _ = fs::remove_file(self.folder.join(BUILDING));
        done
    }

    /// Whether another Hunch is at work on this project's tests.
    pub(crate) fn is_busy(&self) -> bool {
        fs::File::open(self.folder.join("lock"))
            .is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }

    fn written(&self) -> Option<SystemTime> {
        fs::metadata(self.folder.join(KEPT)).and_then(|about| about.modified()).ok()
    }

    pub fn tests(&self) -> Vec<Test<'_>> {
        self.kept.index.tests()
    }
}
