//! The files of a project, within limits.

use super::{Layout, vscode};
use anyhow::{Result, ensure};
use hunch_language::paths::slashed;
use hunch_system::disk;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

const MAX_DEPTH: usize = 32;
const MAX_ENTRIES: usize = 100_000;
const MAX_SOURCES: usize = 10_000;
const MAX_OUTPUT_DEPTH: usize = 3;

const BUILD_OUTPUT: [&str; 6] = ["bin", "build", "dist", "nbproject", "out", "target"];
const NEVER_CODE: [&str; 2] = ["node_modules", "__MACOSX"];

#[derive(Default)]
pub struct Listing {
    pub sources: Vec<String>,
    pub others: Vec<String>,
}

pub fn list(root: &Path, shallow: bool) -> Result<Listing> {
    std::fs::read_dir(root).map_err(|error| disk::explain("open", root, &error))?;
    // Saved tests belong even to a shallow project.
    let wanted = |entry: &DirEntry| {
        let is_unrelated = shallow && entry.depth() == 1 && entry.file_type().is_dir() && entry.file_name() != "test";
        !is_unrelated && !is_skipped(entry, root)
    };
    let entries = WalkDir::new(root).min_depth(1).max_depth(MAX_DEPTH).into_iter().filter_entry(wanted).flatten();
    let mut listing = Listing::default();
    for (seen, entry) in entries.enumerate() {
        ensure!(
            seen < MAX_ENTRIES && listing.sources.len() <= MAX_SOURCES,
            "{} is too large: Hunch opens up to 10,000 Java files, among up to 100,000 files. Open a folder inside it.",
            root.display()
        );
        match entry.path().strip_prefix(root).ok().and_then(slashed) {
            Some(file) if is_java(&file) && entry.path().is_file() => listing.sources.push(file),
            Some(file) if entry.file_type().is_file() => listing.others.push(file),
            _ => {}
        }
    }
    listing.sources.sort_by_cached_key(|file| (file.to_lowercase(), file.clone()));
    Ok(listing)
}

pub fn is_skipped(entry: &DirEntry, root: &Path) -> bool {
    let name = entry.file_name().to_string_lossy();
    // Anywhere but at the top of a build, `out` or `build` is a package.
    let is_output = || {
        let parent = entry.path().parent().unwrap_or(root);
        entry.file_type().is_dir()
            && (!matches!(Layout::of(parent), Layout::Loose | Layout::BlueJ) || parent.join("src").is_dir())
    };
    let is_chosen_output = || {
        let mut homes = entry.path().ancestors().skip(1).take(MAX_OUTPUT_DEPTH).take_while(|it| it.starts_with(root));
        homes.any(|home| vscode::output_folder(home).is_some_and(|output| home.join(output) == entry.path()))
    };
    name.starts_with('.')
        || NEVER_CODE.contains(&&*name)
        || BUILD_OUTPUT.contains(&&*name) && is_output()
        || entry.file_type().is_dir() && is_chosen_output()
}

pub fn is_java(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("java"))
}
