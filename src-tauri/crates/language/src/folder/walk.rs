//! The files of a project, within limits.

use crate::folder::source_folder::SourceFolder;
use crate::paths::slashed;
use anyhow::{Result, ensure};
use hunch_system::disk;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

const MAX_DEPTH: usize = 32;
const MAX_ENTRIES: usize = 100_000;
const MAX_SOURCES: usize = 10_000;

const NEVER_CODE: [&str; 3] = ["node_modules", "__MACOSX", "__pycache__"];

#[derive(Default)]
pub struct Listing {
    /// In alphabetical order.
    pub sources: Vec<String>,
    pub others: Vec<String>,
}

/// A folder of installed Python packages, whatever it is called. It may lie in a project of any language.
pub fn is_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists() || folder.join("conda-meta").exists()
}

impl SourceFolder {
    pub fn list(&self) -> Result<Listing> {
        let root = &self.root;
        std::fs::read_dir(root).map_err(|error| disk::explain("open", root, &error))?;
        let entries = WalkDir::new(root).min_depth(1).max_depth(MAX_DEPTH).into_iter();
        let mut listing = Listing::default();
        for (seen, entry) in entries.filter_entry(|entry| self.is_visited(entry)).flatten().enumerate() {
            ensure!(
                seen < MAX_ENTRIES && listing.sources.len() <= MAX_SOURCES,
                "{} is too large: Hunch opens up to 10,000 {} files, among up to 100,000 files. Open a folder inside it.",
                root.display(),
                self.customs.language
            );
            match self.name_of(&entry) {
                Some(file) if self.customs.is_source(&file) && entry.path().is_file() => listing.sources.push(file),
                Some(file) if entry.file_type().is_file() => listing.others.push(file),
                _ => {}
            }
        }
        listing.sources.sort_by_cached_key(|file| (file.to_lowercase(), file.clone()));
        Ok(listing)
    }

    /// The root, as "", and all beneath it.
    pub fn folders(&self) -> Vec<String> {
        let entries = WalkDir::new(&self.root).min_depth(1).into_iter();
        let folders = entries.filter_entry(|entry| entry.file_type().is_dir() && self.is_visited(entry)).flatten();
        let names = folders.filter_map(|entry| self.name_of(&entry));
        [String::new()].into_iter().chain(names.take(MAX_ENTRIES)).collect()
    }

    fn name_of(&self, entry: &DirEntry) -> Option<String> {
        slashed(entry.path().strip_prefix(&self.root).ok()?)
    }

    fn is_visited(&self, entry: &DirEntry) -> bool {
        let (name, is_folder) = (entry.file_name().to_string_lossy(), entry.file_type().is_dir());
        let is_unrelated = || self.is_loose && entry.depth() == 1 && !(self.customs.is_related)(entry.path());
        !(name.starts_with('.')
            || NEVER_CODE.contains(&&*name)
            || is_folder && (is_unrelated() || is_environment(entry.path()))
            || (self.customs.is_skipped)(entry, &self.root))
    }
}
