//! The packages that a student has installed for a project.

use hunch_language::paths::{folder, upwards};
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_NAMES: [&str; 4] = [".venv", "venv", "env", ".env"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut found: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    found.sort();
    found
}

/// The virtual environment directly inside `folder`.
pub fn inside(folder: &Path) -> Option<PathBuf> {
    let usual = USUAL_NAMES.iter().map(|name| folder.join(name));
    let others = std::iter::once_with(|| entries(folder)).flatten();
    usual.chain(others).find(|path| path.join("pyvenv.cfg").is_file())
}

/// The `site-packages` of the environment nearest to `file`, wherever it was made.
pub fn packages(root: &Path, file: &str) -> Vec<PathBuf> {
    let Some(environment) = upwards(folder(file)).find_map(|at| inside(&root.join(at))) else { return Vec::new() };
    let homes = entries(&environment.join("lib")).into_iter().rev().chain([environment.join("Lib")]);
    homes.map(|home| home.join("site-packages")).find(|packages| packages.is_dir()).into_iter().collect()
}
