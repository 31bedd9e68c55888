//! Writes that either happen whole or not at all, and disk errors in plain words.

use anyhow::{Result, anyhow};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| file.write_all(content.as_ref()))
}

/// Fills a temporary file beside `path`, then moves it into place. A link keeps its target.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut fs::File) -> io::Result<()>) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let attempt = || {
        let folder = target.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // An ordinary `create` gives the file the user's usual permissions.
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(".hunch-").make_in(folder, create)?;
        fill(file.as_file_mut())?;
        if let Ok(old) = fs::metadata(&target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_data()?;
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| explain("save", path, &error))
}

/// Holds an exclusive lock, shared between processes, until the file is dropped.
pub fn lock(path: &Path) -> Result<fs::File> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let file = fs::File::options().create(true).append(true).open(path)?;
        // Some network drives have no locks. Working without one beats not working.
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    };
    attempt().map_err(|error| explain("write to", path, &error))
}

pub fn explain(verb: &str, path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full. Free some space and try again".into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "you do not have permission there. Copy the project to a folder of your own".into()
        }
        ErrorKind::NotFound => "it does not exist. Check the name and the folder".into(),
        _ => error.to_string(),
    };
    anyhow!("Hunch could not {verb} {}: {cause}.", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_keeps_the_old_file_and_names_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cards.json");
        write(&path, "old").unwrap();
        let failure = write_with(&path, |file| {
            file.write_all(b"half of the n")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(failure.unwrap_err().to_string().contains("the disk is full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
