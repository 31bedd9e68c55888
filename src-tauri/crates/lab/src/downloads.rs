//! What only benchmarks need from Maven, pinned by checksum.

use anyhow::{Result, ensure};
use hunch_eval::figures::note;
use hunch_system::{Folders, Job};
use std::path::PathBuf;

const PINNED: &str = include_str!("downloads.txt");

/// The files for one use, which is the second word of their lines.
pub fn fetch(folders: &Folders, wanted: &str) -> Result<Vec<PathBuf>> {
    let rows = PINNED.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    ensure!(rows.clone().any(|row| row[1] == wanted), "Hunch knows no download called {wanted}.");
    rows.filter(|row| row[1] == wanted).map(|row| fetch_one(folders, row[0], row[2])).collect()
}

/// `artifact` is `group:name:version`, and then `:jar:classifier` if it has one.
fn fetch_one(folders: &Folders, checksum: &str, artifact: &str) -> Result<PathBuf> {
    let name = artifact.split(':').skip(1).filter(|part| *part != "jar").collect::<Vec<_>>().join("-") + ".jar";
    let file = folders.cache.join("bench").join(name);
    let job = Job::new(|progress| {
        if progress.fraction.is_none() {
            note(&progress.stage);
        }
    });
    hunch_setup::maven(artifact, checksum, &file, &job).map(|()| file)
}
