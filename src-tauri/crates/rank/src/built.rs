//! What is in the folder of classes, and which files of it have to be compiled again.

use hunch_language::BuiltFile;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

#[derive(Default, Serialize, Deserialize)]
pub struct Built {
    /// A fingerprint of the libraries.
    pub against: String,
    /// Each with the hash of the text that it was compiled from, which is empty while it has to be compiled again.
    pub files: BTreeMap<String, (String, BuiltFile)>,
}

impl Built {
    /// Marks the files that use any of these classes, however indirectly.
    pub fn spoil(&mut self, classes: Vec<String>) {
        let (mut changed, mut seen) = (HashSet::<_>::from_iter(classes), HashSet::new());
        loop {
            let users = self.files.iter_mut().filter(|(path, (_, file))| {
                !seen.contains(*path) && file.uses.iter().any(|used| changed.contains(used))
            });
            let users: Vec<_> = users.collect();
            if users.is_empty() {
                return;
            }
            for (path, (hash, file)) in users {
                hash.clear();
                changed.extend(file.classes.iter().cloned());
                seen.insert(path.clone());
            }
        }
    }
}
