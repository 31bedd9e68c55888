//! The files of a download, listed without being read.

use super::platform::Label;
use crate::archive::is_litter;
use anyhow::{Result, anyhow, ensure};
use hunch_system::{disk, lock};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 500_000;

#[derive(Clone)]
pub struct Entry {
    /// A folder's ends in `/`.
    pub path: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    File(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    Link,
}

pub fn is_zip(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

/// A student's name may start with a dot.
pub fn is_left_by_a_tool(part: &str) -> bool {
    is_litter(part) && (part.starts_with("._") || !part.starts_with('.') || Label::of(part).is_none())
}

/// The path of an entry, and whether it is a link. Many programs write UTF-8 without saying so.
pub fn name_in<R: Read + Seek>(archive: &mut ZipArchive<R>, at: usize) -> zip::result::ZipResult<(String, bool)> {
    let entry = archive.by_index_raw(at)?;
    let name = match str::from_utf8(entry.name_raw()) {
        Ok(name) => name.replace('\\', "/"),
        Err(_) => entry.name()?.replace('\\', "/"),
    };
    Ok((name.trim_start_matches("./").trim_start_matches('/').into(), entry.is_symlink()))
}

/// One byte more than `most`, if there is more. The size that a zip file declares may be a lie.
pub fn read_up_to(content: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    content.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// `path` is a folder or a zip file.
pub fn list(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = if path.is_dir() { in_folder(path)? } else { in_zip(path)? };
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    // A folder with something in it needs no entry of its own.
    entries.dedup_by(|next, folder| {
        let holds_it = folder.path.ends_with('/') && next.path.starts_with(&folder.path);
        if holds_it {
            std::mem::swap(next, folder);
        }
        holds_it
    });
    Ok(entries)
}

fn too_many(path: &Path) -> String {
    format!("{} is over the limit of {MOST_ENTRIES} files. Mark the class in parts.", path.display())
}

fn in_zip(path: &Path) -> Result<Vec<Entry>> {
    let file = File::open(path).map_err(|error| disk::explain("open", path, &error))?;
    let damaged = |_| anyhow!("{} is not a folder or a whole zip file. Download it again.", path.display());
    let archive = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file)).map_err(damaged)?));
    let (mut opened, mut entries) = (lock(&archive), Vec::new());
    ensure!(opened.len() <= MOST_ENTRIES, too_many(path));
    for at in 0..opened.len() {
        let (path, is_link) = name_in(&mut opened, at).map_err(damaged)?;
        let place = if is_link { Place::Link } else { Place::Zipped(archive.clone(), at) };
        entries.extend((!path.is_empty()).then_some(Entry { path, place }));
    }
    Ok(entries)
}

fn in_folder(folder: &Path) -> Result<Vec<Entry>> {
    let (mut walk, mut entries) = (walkdir::WalkDir::new(folder).min_depth(1).into_iter(), Vec::new());
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            disk::explain("open", &path, &error.into())
        })?;
        let parts: Vec<_> = entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
        let (mut path, kind) = (parts.join("/"), entry.file_type());
        if kind.is_dir() {
            path.push('/');
            if is_left_by_a_tool(&entry.file_name().to_string_lossy()) {
                walk.skip_current_dir();
            }
        }
        entries.push(Entry { path, place: if kind.is_file() { Place::File(entry.into_path()) } else { Place::Link } });
        ensure!(entries.len() <= MOST_ENTRIES, too_many(folder));
    }
    Ok(entries)
}

impl Entry {
    /// None for a link or a device. A failure is the download's or the computer's, and never the student's.
    pub fn read(&self, most: u64) -> Result<Option<Vec<u8>>> {
        let bytes = match &self.place {
            Place::Link => return Ok(None),
            Place::File(path) => File::open(path)
                .and_then(|file| read_up_to(file, most))
                .map_err(|it| disk::explain("read", path, &it))?,
            Place::Zipped(archive, at) => {
                let bytes = lock(archive).by_index(*at).ok().and_then(|entry| read_up_to(entry, most).ok());
                bytes
                    .ok_or_else(|| anyhow!("{} is damaged or locked in the zip file. Download it again.", self.path))?
            }
        };
        Ok(Some(bytes))
    }

    /// What it holds, if it is a zip file on the disk.
    pub fn inside(&self) -> Option<Vec<Entry>> {
        let Place::File(path) = &self.place else { return None };
        let entries = is_zip(&self.path).then(|| list(path).ok())??;
        Some(
            entries.into_iter().map(|entry| Entry { path: format!("{}/{}", self.path, entry.path), ..entry }).collect(),
        )
    }
}
