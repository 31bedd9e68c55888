//! Results of the search, kept under the content of the code. Any of them can be found again.

use crate::{Engine, Target};
use hunch_system::{disk, fingerprint};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::path::{Path, PathBuf};

/// Part of the key, so files of another version are never opened.
const VERSION: u32 = 2;
const MOST_FILES: usize = 200;

impl Engine {
    /// Changes with anything that could change a card, the worker's own numbering of behaviours included.
    pub(crate) fn content_key(&self, target: &Target) -> String {
        let stamp = |path: &Path| fs::metadata(path).ok().map(|about| (about.len(), about.modified().ok()));
        let code = &target.code;
        let data = code.data_files.iter().map(|file| code.project.join(file));
        let files: Vec<_> = data.chain(code.classpath.iter().cloned()).map(|path| stamp(&path)).collect();
        let worker = stamp(&self.folders().cache.join("runner/worker.jar"));
        let content = fingerprint(format!("{VERSION} {} {} {files:?} {worker:?}", target.stamp, target.build()));
        format!("{}-{content}", self.origin(&code.project))
    }

    pub(crate) fn recall<T: DeserializeOwned>(&self, key: &str, kind: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.cached_file(key, kind)).ok()?).ok()
    }

    /// A cache that cannot be written costs only time.
    pub(crate) fn remember(&self, key: &str, kind: &str, content: &impl Serialize) {
        let path = self.cached_file(key, kind);
        let is_saved = serde_json::to_vec(content).is_ok_and(|json| disk::write(&path, json).is_ok());
        let Some(files) = path.parent().filter(|_| is_saved).and_then(|folder| fs::read_dir(folder).ok()) else {
            return;
        };
        let dated = |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        let mut files: Vec<_> = files.flatten().filter_map(dated).collect();
        files.sort();
        files.iter().rev().skip(MOST_FILES).for_each(|(_, old)| drop(fs::remove_file(old)));
    }

    fn cached_file(&self, key: &str, kind: &str) -> PathBuf {
        self.folders().cache.join("discovery").join(format!("{key}.{kind}.json"))
    }
}
