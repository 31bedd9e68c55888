//! What a program has done to its scratch folder, found by comparing that with the worker's journal of its copies.

use crate::scratch::Scratch;
use anyhow::anyhow;
use hunch_language::{FileWrite, WriteKind};
use hunch_system::fingerprint;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

/// The worker copies no larger file in, either.
const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Known {
    /// An empty stand-in, or a copy that is not whole yet.
    Pending,
    Copy {
        fingerprint: String,
    },
    Folder,
}

#[derive(Deserialize)]
struct Entry {
    file: String,
    #[serde(flatten)]
    known: Known,
}

pub(crate) struct Writes {
    folder: PathBuf,
    journal: PathBuf,
    bytes_read: usize,
    known: BTreeMap<String, Known>,
    /// Saves reading every copy again at each prompt.
    looked_at: HashMap<String, (u64, Option<SystemTime>)>,
}

impl Writes {
    pub fn of(scratch: &Scratch) -> Writes {
        let (folder, journal) = (scratch.folder(), scratch.journal());
        Writes { folder, journal, bytes_read: 0, known: BTreeMap::new(), looked_at: HashMap::new() }
    }

    /// For when the worker has ended. Times can be too coarse to show a change, so everything is read.
    pub fn finish(mut self, keep: &mut dyn FnMut(FileWrite) -> bool) {
        self.looked_at.clear();
        self.offer(keep);
    }

    /// Each change since the last offer. One that `keep` does not take is offered again.
    pub fn offer(&mut self, keep: &mut dyn FnMut(FileWrite) -> bool) {
        // Listed first, since the journal names a file before it is made.
        let found = WalkDir::new(&self.folder).min_depth(1).sort_by_file_name().into_iter().flatten();
        let found: Vec<_> = found.filter_map(|entry| Some((self.name_of(entry.path())?, entry.file_type()))).collect();
        let Some(journal_length) = self.read_journal() else { return };
        // Backwards, so that a folder comes after what was in it.
        for (name, known) in self.known.clone().iter().rev() {
            let is_gone = match fs::symlink_metadata(self.folder.join(name)) {
                Ok(about) => about.is_dir() != matches!(known, Known::Folder),
                Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
            };
            let (before, kind) = match known {
                Known::Copy { fingerprint } if is_gone => (Some(fingerprint.as_str()), WriteKind::Deleted),
                Known::Folder if is_gone => (None, WriteKind::DeletedFolder),
                _ => continue,
            };
            if keep(FileWrite { name, before, kind }) {
                self.known.remove(name);
                self.looked_at.remove(name);
            }
        }
        for (name, kind) in found {
            if kind.is_file() {
                self.offer_file(name, journal_length, keep);
            } else if kind.is_dir()
                && !self.known.contains_key(&name)
                && keep(FileWrite { name: &name, before: None, kind: WriteKind::MadeFolder })
            {
                self.known.insert(name, Known::Folder);
            }
        }
    }

    fn offer_file(&mut self, name: String, journal_length: u64, keep: &mut dyn FnMut(FileWrite) -> bool) {
        let before = match self.known.get(&name) {
            Some(Known::Pending) => return,
            Some(Known::Copy { fingerprint }) => Some(fingerprint.as_str()),
            _ => None,
        };
        let path = self.folder.join(&name);
        let Ok(about) = fs::symlink_metadata(&path) else { return };
        let look = (about.len(), about.modified().ok());
        if self.looked_at.get(&name) == Some(&look) {
            return;
        }
        let bytes = match about.len() {
            ..=MOST_BYTES => fs::read(&path).map_err(|error| anyhow!("Hunch could not read it: {error}.")),
            _ => Err(anyhow!("It is over Hunch's limit of 256 MB for a file. Does a loop write more than you meant?")),
        };
        // Another thread of the program is running, and the worker may be renewing this very copy.
        if !fs::metadata(&self.journal).is_ok_and(|about| about.len() == journal_length) {
            return;
        }
        let now = bytes.as_ref().ok().map(fingerprint);
        let is_same = now.is_some() && now.as_deref() == before;
        if (is_same || keep(FileWrite { name: &name, before, kind: WriteKind::Wrote(bytes) }))
            && let Some(fingerprint) = now
        {
            self.known.insert(name.clone(), Known::Copy { fingerprint });
            self.looked_at.insert(name, look);
        }
    }

    /// Gives its length. Without it nothing can be told apart.
    fn read_journal(&mut self) -> Option<u64> {
        let bytes = fs::read(&self.journal).ok()?;
        let lines = bytes.get(self.bytes_read..)?.split_inclusive(|byte| *byte == b'\n');
        for line in lines.take_while(|line| line.ends_with(b"\n")) {
            self.bytes_read += line.len();
            if let Ok(Entry { file, known }) = serde_json::from_slice(line) {
                self.known.insert(file, known);
            }
        }
        Some(bytes.len() as u64)
    }

    fn name_of(&self, path: &Path) -> Option<String> {
        let parts = path.strip_prefix(&self.folder).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }
}
