//! Results of a search, kept under the content of the code. Any of them can be found again.

use crate::target::Target;
use crate::traces;
use hunch_system::{Folders, disk, fingerprint};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::path::{Path, PathBuf};

/// Part of the key, so files of another version are never opened.
const VERSION: u32 = 2;
const MOST_FILES: usize = 200;

pub struct Cache {
    folder: PathBuf,
    /// Changes with anything that could change a card, the runner's own numbering of behaviours included.
    pub key: String,
}

impl Cache {
    pub fn of(folders: &Folders, target: &Target) -> Cache {
        let stamp = |path: &Path| fs::metadata(path).ok().map(|about| (about.len(), about.modified().ok()));
        let (code, runner) = (&target.code, target.language.stamp());
        let data = code.data_files.iter().map(|file| code.project.join(file));
        let files: Vec<_> = data.chain(code.libraries.iter().cloned()).map(|path| stamp(&path)).collect();
        let content = fingerprint(format!("{VERSION} {} {} {files:?} {runner}", target.stamp, target.build()));
        let key = format!("{}-{content}", traces::origin(folders, &code.project));
        Cache { folder: folders.cache.join("discovery"), key }
    }

    pub fn recall<T: DeserializeOwned>(&self, kind: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.file(kind)).ok()?).ok()
    }

    /// A cache that cannot be written costs only time.
    pub fn remember(&self, kind: &str, content: &impl Serialize) {
        if !serde_json::to_vec(content).is_ok_and(|json| disk::write(&self.file(kind), json).is_ok()) {
            return;
        }
        let dated = |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        let mut files: Vec<_> = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(dated).collect();
        files.sort();
        files.iter().rev().skip(MOST_FILES).for_each(|(_, old)| drop(fs::remove_file(old)));
    }

    fn file(&self, kind: &str) -> PathBuf {
        self.folder.join(format!("{}.{kind}.json", self.key))
    }
}
