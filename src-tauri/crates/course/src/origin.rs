//! What ties a folder to the exercise that it is.

use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_system::disk;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

/// `.hunch/exercise.json`. It moves with the folder.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    version: u32,
    pub pack: String,
    pub exercise: String,
    pub attempt: Option<String>,
}

impl Origin {
    pub fn new(pack: &str, exercise: &str, attempt: Option<&str>) -> Origin {
        Origin { version: VERSION, pack: pack.into(), exercise: exercise.into(), attempt: attempt.map(String::from) }
    }

    pub fn path(folder: &Path) -> PathBuf {
        folder.join(".hunch/exercise.json")
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        disk::write(&Origin::path(folder), serde_json::to_vec_pretty(self)?)
    }

    /// The command line may take a folder inside the exercise's as the project.
    pub fn of(project: &Project) -> Result<Option<Origin>> {
        let read = |folder| serde_json::from_slice::<Origin>(&std::fs::read(Origin::path(folder)).ok()?).ok();
        let origin = project.root.ancestors().take(4).find_map(read);
        ensure!(
            origin.as_ref().is_none_or(|it| it.version <= VERSION),
            "A newer Hunch opened this exercise. Update Hunch."
        );
        Ok(origin)
    }
}
