//! The student's own library: learning, listing, forgetting, and the switch.

use crate::store::Store;
use crate::{Entry, Library, built_in, inbox};
use anyhow::{Context, Result, ensure};
use hunch_system::{Job, disk};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use ts_rs::TS;

const VERSION: u32 = 1;
const MOST_LISTED: usize = 500;
/// So few are indexed without a progress bar, wherever they are first needed.
const FEW: usize = 20;

#[derive(Serialize, Deserialize)]
struct Settings {
    version: u32,
    learning: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Holdings {
    pub learning: bool,
    pub built_in: usize,
    pub total: usize,
    /// The newest first, and at most 500.
    pub entries: Vec<LibraryEntry>,
    pub folder: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LibraryEntry {
    pub id: String,
    pub title: String,
    pub place: String,
    #[ts(type = "number")]
    pub changed_ms: u64,
    pub beliefs: Vec<String>,
    pub code: String,
}

impl Library {
    fn path(&self, name: &str) -> PathBuf {
        self.folders.data.join("library").join(name)
    }

    /// A file that cannot be read may have said "off", so it counts as that.
    fn is_learning(&self) -> Result<bool> {
        let path = self.path("library.json");
        let Some(settings) = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice::<Settings>(&bytes).ok())
        else {
            return Ok(!path.exists());
        };
        ensure!(
            settings.version <= VERSION,
            "{} is from a newer Hunch. Update Hunch to use the library.",
            path.display()
        );
        Ok(settings.learning)
    }

    pub fn set_learning(&self, learning: bool) -> Result<()> {
        let _turn = disk::lock(&self.path("settings.lock"))?;
        self.is_learning()?;
        disk::write(&self.path("library.json"), serde_json::to_vec(&Settings { version: VERSION, learning })?)
    }

    /// An entry with no examples takes the earlier one away.
    pub fn learn(&self, entry: Entry) -> Result<()> {
        let has_nothing = entry.examples.is_empty() && !self.path("library.json").exists();
        if has_nothing || !self.is_learning()? {
            return Ok(());
        }
        if !self.path("library.json").exists() {
            self.set_learning(true)?;
        }
        // A deletion has no need of the code.
        let entry = if entry.examples.is_empty() { Entry { code: String::new(), ..entry } } else { entry };
        inbox::put(&self.path("inbox"), &entry)
    }

    /// Puts many entries straight into the store.
    pub fn import(&self, entries: &[Entry], job: &Job) -> Result<()> {
        self.set_learning(self.is_learning()?)?;
        Store::open(self, &self.path("store"))?.put(entries, job)
    }

    /// With whatever was waiting in the inbox. None if nothing was ever learnt.
    fn drained(&self) -> Result<Option<Store<'_>>> {
        self.is_learning()?;
        if !self.path("store").exists() && inbox::is_empty(&self.path("inbox")) {
            return Ok(None);
        }
        let open = || -> Result<Store> {
            let store = Store::open(self, &self.path("store"))?;
            inbox::drain(&self.path("inbox"), |entries| {
                let (gone, kept): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.examples.is_empty());
                let gone: Vec<_> = gone.iter().map(|entry| entry.id.as_str()).collect();
                if !store.get(&gone)?.is_empty() {
                    store.remove(&gone)?;
                }
                if kept.is_empty() { Ok(()) } else { store.put(&kept, &Job::quiet()) }
            })?;
            Ok(store)
        };
        open().map(Some).with_context(|| {
            format!("Hunch cannot use your library in {}. Clearing it starts a new one", self.path("").display())
        })
    }

    /// Ready to search. With no `job` to report to, one that needs much indexing is passed over.
    pub(crate) fn own(&self, job: Option<&Job>) -> Result<Option<Store<'_>>> {
        let Some(store) = self.drained()? else { return Ok(None) };
        if !store.is_indexed() {
            if job.is_none() && store.count()? > FEW {
                return Ok(None);
            }
            self.models.embedder()?;
            store.drop_chunks(|_| true)?;
            store.index(job.unwrap_or(&Job::quiet()))?;
        }
        Ok(Some(store))
    }

    pub fn holdings(&self) -> Result<Holdings> {
        let (mut total, mut entries) = (0, Vec::new());
        if let Some(store) = self.drained()? {
            let ids = store.ids()?;
            total = ids.len();
            entries = store.get(&ids.iter().take(MOST_LISTED).map(String::as_str).collect::<Vec<_>>())?;
        }
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.changed_ms));
        let view = |Entry { id, title, origin, code, examples, changed_ms, .. }| {
            let beliefs = examples.into_iter().map(|example| example.belief).collect();
            LibraryEntry { id, title, place: origin, changed_ms, beliefs, code }
        };
        Ok(Holdings {
            learning: self.is_learning()?,
            built_in: built_in::count(),
            total,
            entries: entries.into_iter().map(view).collect(),
            folder: self.path("").display().to_string(),
        })
    }

    pub fn forget(&self, id: &str) -> Result<()> {
        self.forget_searches();
        let missing = || format!("The library has no entry {id}. `hunch library list` shows what it holds.");
        let store = self.drained()?.with_context(missing)?;
        ensure!(!store.get(&[id])?.is_empty(), missing());
        store.remove(&[id])
    }

    /// Every entry whose source file `is_unwanted` picks.
    pub(crate) fn forget_where(&self, is_unwanted: &dyn Fn(&Path) -> bool) -> Result<()> {
        self.forget_searches();
        disk::sweep(&self.path("inbox"));
        let Some(store) = self.drained()? else { return Ok(()) };
        let places = store.origins()?;
        let ids: Vec<_> =
            places.iter().filter(|(_, origin)| is_unwanted(origin.as_ref())).map(|(id, _)| id.as_str()).collect();
        if ids.is_empty() { Ok(()) } else { store.remove(&ids) }
    }

    /// It opens nothing, so it also mends a damaged library.
    pub fn clear(&self) -> Result<()> {
        self.forget_searches();
        let _turn = Store::lock(&self.path("store"))?;
        for folder in ["inbox", "store"].map(|name| self.path(name)).iter().filter(|folder| folder.exists()) {
            fs::remove_dir_all(folder).map_err(|error| disk::explain("delete", folder, &error))?;
        }
        Ok(())
    }
}
