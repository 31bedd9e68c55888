//! The data files that code names, and their versions.

use crate::paths::{beneath, canonical, folder, slashed, upwards};
use hunch_system::fingerprint;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::path::{Component, Path};
use std::time::{SystemTime, UNIX_EPOCH};
use walkdir::WalkDir;

const MOST_WALKED: usize = 100_000;

/// A run that began at `started` may have read either side of a later change, so that matches no version.
pub fn version(could_be_data: &dyn Fn(&str) -> bool, root: &Path, path: &str, started: Option<SystemTime>) -> String {
    let of_file = |about: Metadata| {
        let modified = about.modified().unwrap_or(UNIX_EPOCH);
        if started.is_some_and(|started| (started..=SystemTime::now()).contains(&modified)) {
            return "changing".into();
        }
        format!("{} {}", about.len(), modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos())
    };
    let name = path.strip_suffix('/').unwrap_or(path);
    if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
        return "missing".into();
    }
    if name == path {
        return match fs::metadata(root.join(name)) {
            Ok(about) if about.is_dir() => "folder".into(),
            Ok(about) => of_file(about),
            Err(_) => "missing".into(),
        };
    }
    // Saving a card writes a source file, which must not make that card stale.
    let is_data = |entry: &walkdir::DirEntry| could_be_data(&entry.file_name().to_string_lossy());
    let entries = WalkDir::new(root.join(name)).min_depth(1).into_iter().filter_entry(is_data).flatten();
    let files = entries.take(MOST_WALKED).filter(|entry| !entry.file_type().is_dir());
    let described = |entry: walkdir::DirEntry| {
        let name = slashed(entry.path().strip_prefix(root).ok()?)?;
        Some(format!("{name} {}\n", of_file(fs::metadata(entry.path()).ok()?)))
    };
    fingerprint(files.filter_map(described).collect::<BTreeSet<_>>().into_iter().collect::<String>())
}

pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.'))
}

/// Every string literal, and what lies between two of them, which names no file.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).filter(|piece| !piece.contains('\n'))
}

/// Where a name in loose code may lead: beside it, or into its `test` folder. A resource's name starts with `/`.
pub fn places(name: &str) -> Vec<String> {
    let name = name.replace(r"\\", "/");
    let name = name.strip_prefix("./").or(name.strip_prefix('/')).unwrap_or(&name);
    let is_plain = name.split('/').all(|part| !part.is_empty() && !part.contains(['\\', ':'])) && !is_hidden(name);
    let is_near = |path: &String| is_plain && (!path.contains('/') || path.starts_with("test/"));
    [name.to_owned(), format!("test/{name}")].into_iter().filter(is_near).collect()
}

/// As the disk spells them. A link is left out, since it leads to something else.
pub fn named<'a>(root: &Path, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let found = |path: String| {
        fs::symlink_metadata(root.join(&path)).ok().filter(Metadata::is_file)?;
        let spelt = slashed(canonical(&root.join(&path)).ok()?.strip_prefix(root).ok()?)?;
        (spelt.matches('/').count() == path.matches('/').count() && !is_hidden(&spelt)).then_some(spelt)
    };
    let paths: BTreeSet<_> = names.flat_map(places).collect();
    paths.into_iter().filter_map(found).collect()
}

/// In a folder of exercises, each is run from its own folder. The `paths` in the code of `file` show which that is.
pub fn working_folder<'a>(file: &'a str, paths: &BTreeSet<&str>, data_files: &[String]) -> Option<&'a str> {
    let found =
        |home: &&str| data_files.iter().filter_map(|it| beneath(home, it)).filter(|it| paths.contains(it)).count();
    upwards(folder(file)).filter(|home| found(home) > 0).min_by_key(|home| Reverse(found(home)))
}
