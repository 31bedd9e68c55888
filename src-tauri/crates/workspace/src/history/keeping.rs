//! Writing and deleting a student's file, with what was there kept as a version.

use super::bounds;
use super::shelf::{self, Cause};
use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_system::disk;
use std::fs;
use std::io::ErrorKind;

/// Writes `file`, a path from the project's root. If what it replaces cannot be kept, the file is left as it was.
pub fn write(project: &Project, file: &str, bytes: &[u8], cause: Cause) -> Result<()> {
    let (path, old) = (shelf::place(project, file)?, current(project, file)?);
    if old.as_deref() == Some(bytes) {
        return Ok(());
    }
    disk::sweep(path.parent().unwrap_or(&project.root));
    old.map_or(Ok(()), |old| put(project, file, &old, lost(&old, bytes), cause))?;
    disk::write(&path, bytes)
}

/// [`write`] for a source file, which keeps its encoding and line ends. Gives its new stamp.
pub fn write_text(project: &Project, file: &str, text: &str, cause: Cause) -> Result<String> {
    if let Some(old) = current(project, file)? {
        let now = project.read(file)?;
        if now.text == text {
            return Ok(now.stamp);
        }
        put(project, file, &old, lost(now.text.as_bytes(), text.as_bytes()), cause)?;
    }
    project.write(file, text)
}

/// A file that is not there is no error.
pub fn delete(project: &Project, file: &str, cause: Cause) -> Result<()> {
    let Some(old) = current(project, file)? else { return Ok(()) };
    let path = shelf::place(project, file)?;
    put(project, file, &old, old.len(), cause)?;
    fs::remove_file(&path).map_err(|error| disk::explain("delete", &path, &error))
}

/// Keeps text that was never on disk, and that the student is about to give up.
pub fn keep_unsaved(project: &Project, file: &str, text: &str) -> Result<()> {
    put(project, file, text.as_bytes(), text.len(), Cause::Unsaved)
}

fn put(project: &Project, file: &str, content: &[u8], lost: usize, cause: Cause) -> Result<()> {
    shelf::put(project, file, content, lost, cause)?;
    bounds::trim_after(project, file, content.len());
    Ok(())
}

pub(super) fn current(project: &Project, file: &str) -> Result<Option<Vec<u8>>> {
    let path = shelf::place(project, file)?;
    let about = match fs::metadata(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        about => about.map_err(|error| disk::explain("open", &path, &error))?,
    };
    ensure!(about.is_file(), "Hunch left {file} alone, because it is not an ordinary file. Use another name.");
    ensure!(
        about.len() <= bounds::MOST_VERSION_BYTES,
        "Hunch left {file} alone, because it is over the {} MB that the history can keep. Move it away first.",
        bounds::MOST_VERSION_BYTES >> 20
    );
    fs::read(&path).map(Some).map_err(|error| disk::explain("open", &path, &error))
}

/// How many of the old bytes lie in the part that changed.
fn lost(old: &[u8], new: &[u8]) -> usize {
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    old.len() - start - end
}
