//! The library of known-good examples: the built-in problems, and the tests that the student has kept.
//! Only this crate knows LanceDB.

#![recursion_limit = "256"]

mod built_in;
mod chunks;
mod entry;
mod evidence;
mod inbox;
mod kinds;
mod lance;
mod own;
mod search;
mod similar;
mod store;
mod transplant;

pub use built_in::verify;
pub use entry::{BUILT_IN, Entry, Example};
pub use evidence::Evidence;
pub use own::{Holdings, LibraryEntry};
pub use similar::{Match, Similar};

use anyhow::Result;
use hunch_case::Case;
use hunch_language::Languages;
use hunch_model::{Embedder, Store as Models};
use hunch_system::{Folders, Job, lock};
use hunch_workspace::{Memory, Target, Verified};
use std::path::Path;
use std::sync::{Arc, Mutex};

/// Examples go into a prompt only from code at least this near. None of 40 unrelated programs came nearer than 0.79.
pub const NEAR: f32 = 0.8;

/// What was last worked out, and for which code.
type Latest<T> = Mutex<Option<(String, T)>>;

pub struct Library {
    folders: Folders,
    languages: Languages,
    models: Models,
    embedder: Latest<Arc<Embedder>>,
    examples: Latest<Vec<(String, Case)>>,
    matches: Latest<Vec<Match>>,
}

fn latest<T: Clone>(slot: &Latest<T>, key: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut slot = lock(slot);
    if let Some((_, known)) = slot.as_ref().filter(|(known, _)| known == key) {
        return Ok(known.clone());
    }
    Ok(slot.insert((key.into(), work()?)).1.clone())
}

impl Library {
    /// Opens nothing yet.
    pub fn new(folders: &Folders, languages: &Languages, models: &Models) -> Library {
        let (embedder, examples, matches) = Default::default();
        Library {
            folders: folders.clone(),
            languages: languages.clone(),
            models: models.clone(),
            embedder,
            examples,
            matches,
        }
    }

    /// Brings both indexes up to date, so that nothing has to wait for that later. Gives the number of entries.
    pub fn index(&self, job: &Job) -> Result<usize> {
        let own = self.own(Some(job))?.map_or(Ok(0), |store| store.count())?;
        Ok(own + self.built_in(Some(job))?.map_or(Ok(0), |store| store.count())?)
    }

    fn embedder(&self) -> Result<Arc<Embedder>> {
        let files = self.models.embedder()?;
        latest(&self.embedder, &files.id, || files.load().map(Arc::new))
    }

    fn forget_searches(&self) {
        *lock(&self.examples) = None;
        *lock(&self.matches) = None;
    }
}

impl Memory for Library {
    fn examples(&self, target: &Target) -> Vec<(String, Case)> {
        let search = || {
            let mut found = self.search(target, None)?;
            found.retain(|hit| hit.cosine >= NEAR);
            found.sort_by(|a, b| b.cosine.total_cmp(&a.cosine));
            Ok(found.into_iter().take(3).flat_map(|hit| hit.entry.examples).map(|it| (it.belief, it.case)).collect())
        };
        latest(&self.examples, &target.stamp, search).unwrap_or_default()
    }

    fn remember(&self, verified: Verified) {
        // The card itself is safe in the project, and the next change to it tries again.
        let _ = self.learn(Entry::of(&verified));
    }

    fn forget_files(&self, is_unwanted: &dyn Fn(&Path) -> bool) -> Result<()> {
        self.forget_where(is_unwanted)
    }

    fn forget_all(&self) -> Result<()> {
        self.clear()
    }
}
