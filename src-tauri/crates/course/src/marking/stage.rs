//! The one folder that code can read while it is marked. A worker serves one folder, so only its content changes.

use crate::archive::Files;
use anyhow::Result;
use hunch_language::Code;
use hunch_system::disk;
use std::cell::RefCell;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// More than a test is likely to write.
const ROOM: usize = 1 << 20;

pub struct Stage {
    folder: TempDir,
    files: RefCell<Files>,
}

impl Stage {
    pub fn new(parent: &Path) -> Result<Stage> {
        let made =
            fs::create_dir_all(parent).and_then(|()| tempfile::Builder::new().prefix("stage-").tempdir_in(parent));
        Ok(Stage {
            folder: made.map_err(|error| disk::explain("write to", parent, &error))?,
            files: RefCell::default(),
        })
    }

    /// Where code runs that can open `data` and nothing else.
    pub fn with(&self, data: &Files) -> Result<Code> {
        let folder = self.folder.path();
        if *self.files.borrow() != *data {
            self.files.replace(data.clone());
            for entry in fs::read_dir(folder).map_err(|error| disk::explain("open", folder, &error))? {
                disk::remove(&entry?.path())?;
            }
            for (name, bytes) in data {
                let path = folder.join(name);
                let written =
                    fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, bytes));
                written.map_err(|error| disk::explain("save", &path, &error))?;
            }
        }
        Ok(Code { project: folder.into(), data_files: data.keys().cloned().collect(), ..Code::default() })
    }

    /// A test that could not write its files says nothing about the code.
    pub fn check_room(&self) -> Result<()> {
        let written = tempfile::tempfile_in(self.folder.path())
            .and_then(|mut file| std::io::Write::write_all(&mut file, &vec![1; ROOM]));
        written.map_err(|error| disk::explain("write to", self.folder.path(), &error))
    }
}
