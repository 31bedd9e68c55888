//! The repository's files as plain values.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Texts by their paths, with `/` between folders.
pub type Files = BTreeMap<String, String>;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap().into()
}

pub fn read(folder: &Path, endings: &[&str]) -> Files {
    let paths = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|ending| endings.iter().any(|it| ending == *it));
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    paths.filter(is_wanted).map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

pub fn planted(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(path, text)| (path.to_string(), text.to_string())).collect()
}

/// The folder of each Rust package.
pub fn packages() -> Vec<PathBuf> {
    let entries = WalkDir::new(root().join("src-tauri")).max_depth(2).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|folder| folder.join("Cargo.toml").exists()).collect()
}
