//! Versions on disk: `.hunch/history/FILE.versions/WHEN-LOST-CAUSE`. With no index, there is nothing to lock or to damage.

use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_system::{disk, now_ms};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Component, Path, PathBuf};
use ts_rs::TS;
use walkdir::WalkDir;

/// It also keeps a search for `*.java` from finding the folder.
const ENDING: &str = ".versions";

/// What took a version's place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Edit,
    /// The student's own text, over another program's.
    Conflict,
    /// This is text from the editor that was never saved.
    Unsaved,
    Cards,
    Polish,
    Run,
    Restore,
    /// A class that it uses or declares got a new name.
    Rename,
    Delete,
}

pub(super) struct Shelved {
    pub path: PathBuf,
    /// When it was replaced.
    pub ms: u64,
    /// How many of its bytes the replacement lacked.
    pub lost: u64,
    pub cause: Cause,
    pub bytes: u64,
}

impl Shelved {
    fn read(entry: fs::DirEntry) -> Option<Shelved> {
        let name = entry.file_name().into_string().ok()?;
        let [ms, lost, cause] = name.split('-').collect::<Vec<_>>().try_into().ok()?;
        let cause = serde_json::from_value(cause.into()).ok()?;
        let bytes = entry.metadata().ok().filter(fs::Metadata::is_file)?.len();
        Some(Shelved { path: entry.path(), ms: ms.parse().ok()?, lost: lost.parse().ok()?, cause, bytes })
    }

    pub fn id(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn content(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).map_err(|error| disk::explain("read", &self.path, &error))
    }
}

/// Where the file itself is.
pub(super) fn place(project: &Project, file: &str) -> Result<PathBuf> {
    let is_plain = |part| matches!(part, Component::Normal(name) if !name.eq_ignore_ascii_case(".hunch"));
    ensure!(
        !file.is_empty() && Path::new(file).components().all(is_plain),
        "\"{file}\" is not a file inside the project. Use a name like Main.{}.",
        project.language.words().ending
    );
    Ok(project.root.join(file))
}

fn home(project: &Project) -> PathBuf {
    project.root.join(".hunch").join("history")
}

fn folder(project: &Project, file: &str) -> PathBuf {
    home(project).join(format!("{file}{ENDING}"))
}

/// Oldest first.
pub(super) fn versions(project: &Project, file: &str) -> Vec<Shelved> {
    let entries = fs::read_dir(folder(project, file)).into_iter().flatten().flatten();
    let mut versions: Vec<_> = entries.filter_map(Shelved::read).collect();
    versions.sort_by_key(|version| version.ms);
    versions
}

/// Each file that has versions, by name.
pub(super) fn all(project: &Project) -> Vec<(String, Vec<Shelved>)> {
    let home = home(project);
    let files = WalkDir::new(&home).sort_by_file_name().into_iter().flatten().filter_map(|entry| {
        let parts: Option<Vec<_>> = entry.path().strip_prefix(&home).ok()?.iter().map(|part| part.to_str()).collect();
        let file = parts?.join("/").strip_suffix(ENDING)?.to_owned();
        let versions = versions(project, &file);
        (!versions.is_empty()).then_some((file, versions))
    });
    files.collect()
}

pub(super) fn put(project: &Project, file: &str, content: &[u8], lost: usize, cause: Cause) -> Result<()> {
    place(project, file)?;
    let newest = versions(project, file).pop();
    // A save that is refused is tried again and again.
    if newest.as_ref().is_some_and(|newest| newest.content().is_ok_and(|kept| kept == content)) {
        return Ok(());
    }
    let ignore = home(project).join(".gitignore");
    if !ignore.exists() {
        disk::write(&ignore, "*\n")?;
    }
    // The order must hold even when the clock is put back.
    let ms = now_ms().max(newest.map_or(0, |newest| newest.ms.saturating_add(1)));
    let word = serde_json::to_value(cause)?;
    disk::write(&folder(project, file).join(format!("{ms}-{lost}-{}", word.as_str().unwrap_or_default())), content)
}

/// Gives a file's versions to its new name, beside any that the name has from an earlier file.
pub(crate) fn follow(project: &Project, from: &str, to: &str) -> Result<()> {
    let new = folder(project, to);
    for version in versions(project, from) {
        let moved = fs::create_dir_all(&new).and_then(|()| disk::rename(&version.path, new.join(version.id())));
        moved.map_err(|error| disk::explain("move", &version.path, &error))?;
    }
    let _ = fs::remove_dir(folder(project, from));
    Ok(())
}

/// Deletes versions that were replaced for this cause. `is_unwanted` is given the file's name and the version's text.
pub(crate) fn drop_versions(project: &Project, cause: Cause, is_unwanted: impl Fn(&str, &str) -> bool) -> Result<()> {
    for (file, versions) in all(project) {
        for version in versions.iter().filter(|version| version.cause == cause) {
            if is_unwanted(&file, &String::from_utf8_lossy(&version.content()?)) {
                disk::remove(&version.path)?;
            }
        }
        let _ = fs::remove_dir(folder(project, &file));
    }
    Ok(())
}
