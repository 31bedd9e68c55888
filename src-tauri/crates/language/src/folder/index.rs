//! What has been made of each source file, kept until the file changes.

use hunch_system::lock;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

type Kept<T> = ((Option<SystemTime>, u64), Arc<T>);

pub struct Index<T>(Mutex<HashMap<String, Kept<T>>>);

impl<T> Default for Index<T> {
    fn default() -> Self {
        Index(Mutex::default())
    }
}

impl<T> Index<T> {
    /// One for each of `files` that exists, in their order. It forgets all others.
    pub fn refresh<'a>(&self, root: &Path, files: &'a [String], mut make: impl FnMut(&'a str) -> T) -> Vec<Arc<T>> {
        let mut known = lock(&self.0);
        let (mut before, mut all) = (std::mem::take(&mut *known), Vec::new());
        for file in files {
            let Ok(about) = root.join(file).metadata() else { continue };
            let version = (about.modified().ok(), about.len());
            let kept = before.remove(file).filter(|(then, _)| *then == version);
            let made = kept.map_or_else(|| Arc::new(make(file)), |(_, made)| made);
            known.insert(file.clone(), (version, made.clone()));
            all.push(made);
        }
        all
    }

    /// Some disks keep times too coarsely to show a quick edit.
    pub fn forget(&self, file: &str) {
        lock(&self.0).remove(file);
    }
}
