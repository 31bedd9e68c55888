//! Files that someone else made, read into memory from a zip file or a folder, within limits.

use anyhow::{Context, Result, anyhow, ensure};
use hunch_system::disk;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;

/// By path, with `/` between folders. Every path is safe to join to a folder on any system.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const MOST_BYTES: u64 = 50 << 20;
pub const MOST_FILES: usize = 5000;
pub const MOST_TEXT_BYTES: usize = 1 << 20;
const MOST_DEPTH: usize = 12;
const MOST_NAME_BYTES: usize = 120;

/// Whether Windows, macOS and Linux would all take it as the name of an ordinary file.
pub fn is_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let is_port =
        stem.len() == 4 && (stem.starts_with("COM") || stem.starts_with("LPT")) && stem.ends_with(char::is_numeric);
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str());
    (1..=MOST_NAME_BYTES).contains(&name.len())
        && !name.starts_with('.')
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
        && !is_device
}

/// What editors, compilers and file managers leave behind.
pub fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "..";
    is_hidden
        || name.ends_with('~')
        || name.ends_with(".class")
        || name.ends_with(".pyc")
        || ["__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "venv", "site-packages"].contains(&name)
}

#[derive(Default)]
struct Gathered {
    files: Files,
    bytes: u64,
    folded: HashSet<String>,
}

impl Gathered {
    fn add(&mut self, path: &str, content: impl Read) -> Result<()> {
        ensure!(
            !path.starts_with('/') && path.split('/').all(|part| part != ".."),
            "the path {path:?} leads out of its folder"
        );
        ensure!(path.split('/').all(is_name), "the name {path:?} would not work on every computer");
        ensure!(path.split('/').count() <= MOST_DEPTH, "{path:?} is over the limit of {MOST_DEPTH} folders deep");
        ensure!(self.folded.insert(path.to_lowercase()), "it has two files called {path:?}");
        ensure!(self.files.len() < MOST_FILES, "it is over the limit of {MOST_FILES} files");
        // The size that a zip file declares may be a lie.
        let mut bytes = Vec::new();
        let read = content.take(MOST_BYTES - self.bytes + 1).read_to_end(&mut bytes);
        self.bytes += read.map_err(|_| anyhow!("{path:?} in it is damaged or cannot be read"))? as u64;
        ensure!(self.bytes <= MOST_BYTES, "it unpacks to more than the limit of {} MB", MOST_BYTES >> 20);
        self.files.insert(path.into(), bytes);
        Ok(())
    }
}

/// An error finishes the sentence "Hunch cannot use this: …".
pub fn unzip(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let file = fs::File::open(path).map_err(|error| disk::explain("open", path, &error))?;
    ensure!(file.metadata()?.len() <= 2 * MOST_BYTES, "it is over the limit of {} MB", MOST_BYTES >> 20);
    let damaged = |_| anyhow!("it is cut short, damaged, or another kind of file");
    let mut archive = zip::ZipArchive::new(std::io::BufReader::new(file)).map_err(damaged)?;
    let mut gathered = Gathered::default();
    for at in 0..archive.len() {
        let entry = archive.by_index(at).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let name = name.trim_start_matches("./");
        if !wanted(name) {
            continue;
        }
        ensure!(!entry.is_symlink(), "{name:?} is a link, which could lead out of its folder");
        if !name.ends_with('/') && !name.is_empty() && (name.contains("../") || !name.split('/').any(is_litter)) {
            gathered.add(name, entry)?;
        }
    }
    Ok(gathered.files)
}

/// The files whose names are `wanted`. No link is followed.
pub fn gather(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let mut gathered = Gathered::default();
    let is_kept = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept) {
        let entry = entry?;
        let parts: Vec<_> = entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
        let path = parts.join("/");
        if entry.depth() == 0 || entry.file_type().is_dir() || !wanted(&path) {
            continue;
        }
        ensure!(entry.file_type().is_file(), "{path:?} is a link or a device, and not an ordinary file");
        gathered.add(&path, fs::File::open(entry.path()).with_context(|| format!("{path:?} cannot be read"))?)?;
    }
    Ok(gathered.files)
}

/// The same files always give the same bytes.
pub fn zip<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(path, SimpleFileOptions::default().last_modified_time(zip::DateTime::default()))?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

/// Those in `folder`, by their paths from it.
pub fn inside(files: &Files, folder: &str) -> Files {
    let prefix = format!("{folder}/");
    files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&prefix)?.to_owned(), bytes.clone()))).collect()
}

/// The names of the folders at the top.
pub fn folders(files: &Files) -> Vec<String> {
    let mut names: Vec<_> = files.keys().filter_map(|path| Some(path.split_once('/')?.0.to_owned())).collect();
    names.dedup();
    names
}

/// A file that is there already is left as it is.
pub fn unpack(files: &Files, folder: &Path) -> Result<()> {
    let mut missing = files.iter().map(|(path, bytes)| (folder.join(path), bytes)).filter(|(path, _)| !path.exists());
    missing.try_for_each(|(path, bytes)| disk::write(&path, bytes))
}

/// In alphabetical order. A folder that is not there is empty.
pub fn listed(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
