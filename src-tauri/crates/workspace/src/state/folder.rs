//! Reading, writing and moving the files in `.hunch/`.

use super::sketch::{self, Sketch};
use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_system::disk;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub enum Loaded<T> {
    Missing,
    Damaged,
    Found(T),
}

/// Changes nothing on disk. A file from a newer Hunch is an error.
pub fn read<T: DeserializeOwned>(project: &Project, kind: &str, file: &str) -> Result<Loaded<T>> {
    #[derive(Deserialize)]
    struct Anything {}
    let path = path(project, kind, file)?;
    let bytes = match fs::read(&path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Loaded::Missing);
        }
        Err(error) => return Err(disk::explain("read", &path, &error)),
    };
    let is_newer = serde_json::from_slice::<Versioned<Anything>>(&bytes).is_ok_and(|found| found.version > VERSION);
    ensure!(!is_newer, "{} was written by a newer Hunch. Update Hunch, or move that file away.", path.display());
    Ok(serde_json::from_slice::<Versioned<T>>(&bytes).map_or(Loaded::Damaged, |found| Loaded::Found(found.content)))
}

/// None if the file is missing or damaged. `T` is a struct.
pub fn load<T: DeserializeOwned>(project: &Project, kind: &str, file: &str) -> Result<Option<T>> {
    Ok(match read(project, kind, file)? {
        Loaded::Found(content) => Some(content),
        _ => None,
    })
}

/// Says where a damaged file went, if there was one.
pub fn save<T: Serialize + DeserializeOwned>(
    project: &Project,
    kind: &str,
    file: &str,
    content: &T,
) -> Result<Option<PathBuf>> {
    let held = lock(project)?;
    save_holding(&held, project, kind, file, content)
}

/// [`save`] for a caller that holds the [`lock`] from before it read.
pub fn save_holding<T: Serialize + DeserializeOwned>(
    _lock: &fs::File,
    project: &Project,
    kind: &str,
    file: &str,
    content: &T,
) -> Result<Option<PathBuf>> {
    let path = path(project, kind, file)?;
    let aside = match read::<T>(project, kind, file)? {
        Loaded::Damaged => Some(set_aside(&path, "damaged")?),
        _ => None,
    };
    sketch(project, file)?;
    write(project, kind, file, content)?;
    Ok(aside)
}

/// Notes what the source file looks like, so that its state can find it under another name.
fn sketch(project: &Project, file: &str) -> Result<()> {
    match Sketch::of(project, file) {
        Some(now) if load(project, sketch::KIND, file)?.as_ref() != Some(&now) => {
            write(project, sketch::KIND, file, &now)
        }
        _ => Ok(()),
    }
}

fn write(project: &Project, kind: &str, file: &str, content: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(&Versioned { version: VERSION, content })?;
    disk::write(&path(project, kind, file)?, json + "\n")
}

/// What to tell the student of a damaged file that a save has moved out of the way.
pub fn kept_aside(what: &str, path: &Path) -> String {
    format!("The earlier {what} could not be read. Hunch kept that file as {}.", path.display())
}

pub fn remove(project: &Project, kind: &str, file: &str) -> Result<()> {
    let _held = lock(project)?;
    disk::remove(&path(project, kind, file)?)
}

/// Every kind of a file's state, and what was set aside of each.
pub(crate) fn remove_all(project: &Project, file: &str) -> Result<()> {
    let _held = lock(project)?;
    for kind in kinds(project) {
        let path = path(project, &kind, file)?;
        let beside = fs::read_dir(path.parent().unwrap_or(&path)).into_iter().flatten().flatten().map(|it| it.path());
        for found in
            beside.filter(|it| it.is_file() && (*it == path || it.with_extension("").with_extension("json") == path))
        {
            disk::remove(&found)?;
        }
    }
    Ok(())
}

pub fn kinds(project: &Project) -> Vec<String> {
    let entries = fs::read_dir(project.root.join(".hunch")).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

/// Keeps other threads and other copies of Hunch from changing the project's state.
pub fn lock(project: &Project) -> Result<fs::File> {
    disk::lock(&project.root.join(".hunch/lock"))
}

/// Moves every kind of state, and the history, to a file's new name.
pub fn follow(project: &Project, from: &str, to: &str) -> Result<()> {
    if kinds(project).is_empty() {
        return Ok(());
    }
    let _held = lock(project)?;
    for kind in kinds(project) {
        let (old, new) = (path(project, &kind, from)?, path(project, &kind, to)?);
        if old.is_file() {
            if new.exists() {
                set_aside(&new, "old")?;
            }
            let moved = fs::create_dir_all(new.parent().unwrap_or(&new)).and_then(|()| disk::rename(&old, &new));
            moved.map_err(|error| disk::explain("move", &old, &error))?;
        }
    }
    crate::history::follow(project, from, to)
}

fn set_aside(path: &Path, why: &str) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("{why}-{number}.json")));
    let aside = names.find(|name| !name.exists()).expect("numbers do not run out");
    disk::rename(path, &aside).map_err(|error| disk::explain("move", path, &error))?;
    Ok(aside)
}

fn path(project: &Project, kind: &str, file: &str) -> Result<PathBuf> {
    let is_inside = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
    ensure!(
        is_inside,
        "\"{file}\" is not a file inside the project. Use a name like Main.{}.",
        project.language.words().ending
    );
    Ok(project.root.join(".hunch").join(kind).join(format!("{file}.json")))
}
