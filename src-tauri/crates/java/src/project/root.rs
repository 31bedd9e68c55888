//! Where a project begins.

use super::customs::is_java;
use super::layout::Layout;
use super::tools::build_of;
use hunch_language::paths::{self, beneath, is_shared};
use std::path::{Path, PathBuf};

const MAX_CLIMB: usize = 8;

pub fn root_of_folder(folder: &Path) -> PathBuf {
    claimant(folder).unwrap_or(folder).into()
}

pub fn root_of_file(file: &Path, package: &str) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    let package: PathBuf = package.split('.').filter(|part| !part.is_empty()).collect();
    let source_root = without(folder, &package).filter(|_| !folder.join(".hunch").is_dir()).unwrap_or(folder);
    let by_custom = || {
        let above = ["src/main/java", "src/test/java", "src"].iter().find_map(|it| without(source_root, it.as_ref()));
        above.or_else(|| without(source_root, "test".as_ref()).filter(|parent| holds_code(parent)))
    };
    claimant(source_root).or_else(by_custom).unwrap_or(source_root).into()
}

/// The nearest folder that Hunch has used, or whose build has `start` among its sources.
fn claimant(start: &Path) -> Option<&Path> {
    for folder in start.ancestors().take(MAX_CLIMB).take_while(|folder| !is_shared(folder)) {
        let inside = paths::slashed(start.strip_prefix(folder).ok()?)?;
        let builds_it = || {
            let build = build_of(folder, "");
            let mut roots = build.sources.iter().chain(&build.tests).map(String::as_str).chain(["src", "test"]);
            inside.is_empty() || roots.any(|root| !root.is_empty() && beneath(root, &inside).is_some())
        };
        if folder.join(".hunch").is_dir() || Layout::of(folder) != Layout::Loose && builds_it() {
            return Some(folder);
        }
        if folder.join(".git").exists() {
            break;
        }
    }
    None
}

fn without<'a>(folder: &'a Path, ending: &Path) -> Option<&'a Path> {
    let above = folder.ancestors().nth(ending.iter().count())?;
    (folder.ends_with(ending) && !is_shared(above)).then_some(above)
}

fn holds_code(folder: &Path) -> bool {
    let mut names = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.any(|name| name == "src" || is_java(&name.to_string_lossy()))
}
