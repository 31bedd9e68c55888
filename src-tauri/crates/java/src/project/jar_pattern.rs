//! Jars named with `*`, `**` and `?`.

use super::settings::is_jar;
use glob::{MatchOptions, Pattern};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const MAX_ENTRIES: usize = 20_000;

pub struct JarPattern {
    /// The path up to the first wildcard, which may itself have brackets or stars in it.
    base: PathBuf,
    rest: Pattern,
    depth: usize,
}

impl JarPattern {
    pub fn new(home: &Path, pattern: &str) -> Option<JarPattern> {
        let (start, pattern) = match pattern.strip_prefix("~/") {
            Some(rest) => (dirs::home_dir()?, rest),
            None => (home.to_owned(), pattern),
        };
        let fixed = match pattern.find(['*', '?']) {
            Some(wildcard) => pattern[..wildcard].rfind('/').map_or(0, |slash| slash + 1),
            None => pattern.len(),
        };
        let part = |part: &str| if part == "**" { part.into() } else { part.replace("**", "*").replace('[', "[[]") };
        let parts: Vec<String> = pattern[fixed..].split_terminator('/').map(part).collect();
        let depth = if parts.iter().any(|part| part == "**") { usize::MAX } else { parts.len() };
        Some(JarPattern { base: start.join(&pattern[..fixed]), rest: Pattern::new(&parts.join("/")).ok()?, depth })
    }

    pub fn matches(&self, jar: &Path) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::default() };
        jar.strip_prefix(&self.base).is_ok_and(|rest| self.rest.matches_path_with(rest, options))
    }

    pub fn jars(&self) -> impl Iterator<Item = PathBuf> {
        let entries = WalkDir::new(&self.base).max_depth(self.depth).sort_by_file_name().into_iter();
        let is_seen =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let paths = entries.filter_entry(is_seen).take(MAX_ENTRIES).flatten().map(|entry| entry.into_path());
        paths.filter(|path| is_jar(path) && self.matches(path))
    }
}
