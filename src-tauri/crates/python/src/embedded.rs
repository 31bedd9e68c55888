//! The runner's source, which is part of the program and is unpacked into the cache.

use anyhow::Result;
use hunch_system::{disk, fingerprint};
use include_dir::{Dir, File, include_dir};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

static PACKAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runner/python/hunch_runner");
static HELPERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runner/python/helpers");

/// Another version of Hunch may still be using a copy that is younger.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Changes whenever the runner does.
pub static STAMP: LazyLock<String> = LazyLock::new(|| {
    let described = |(path, file): (PathBuf, &File)| format!("{path:?} {}\n", fingerprint(file.contents()));
    fingerprint(files().map(described).collect::<String>())
});

pub fn folder(cache: &Path) -> PathBuf {
    cache.join("python-runner").join(&*STAMP)
}

/// `finish` is given the files before they get their name, so that nobody finds half of them.
pub fn unpack(into: &Path, finish: impl FnOnce(&Path)) -> Result<()> {
    let Some(parent) = into.parent().filter(|_| !into.is_dir()) else { return Ok(()) };
    let attempt = || -> io::Result<()> {
        fs::create_dir_all(parent)?;
        sweep(parent);
        let stage = tempfile::tempdir_in(parent)?;
        for (path, file) in files() {
            let path = stage.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, file.contents())?;
        }
        finish(stage.path());
        // Another Hunch may have got there first.
        disk::rename(stage.path(), into).or_else(|error| if into.is_dir() { Ok(()) } else { Err(error) })
    };
    attempt().map_err(|error| disk::explain("write to", parent, &error))
}

fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|about| about.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > KEPT_FOR) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn files() -> impl Iterator<Item = (PathBuf, &'static File<'static>)> {
    let named = |(name, folder): (&'static str, &'static Dir<'static>)| {
        beneath(folder).into_iter().map(move |file| (Path::new(name).join(file.path()), file))
    };
    let all = [("hunch_runner", &PACKAGE), ("helpers", &HELPERS)].into_iter().flat_map(named);
    all.filter(|(path, _)| path.extension().is_none_or(|ending| ending != "pyc"))
}

fn beneath(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(beneath)).collect()
}
