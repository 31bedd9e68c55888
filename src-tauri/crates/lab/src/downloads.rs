//! What only benchmarks need from Maven, pinned by checksum.

use anyhow::{Context, Result, ensure};
use hunch_eval::figures::note;
use hunch_system::{Folders, hex};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PINNED: &str = include_str!("downloads.txt");
const COPY: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy";

/// The files for one use, which is the second word of their lines.
pub fn fetch(folders: &Folders, wanted: &str) -> Result<Vec<PathBuf>> {
    let rows = PINNED.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    ensure!(rows.clone().any(|row| row[1] == wanted), "Hunch knows no download called {wanted}.");
    rows.filter(|row| row[1] == wanted).map(|row| fetch_one(folders, row[0], row[2])).collect()
}

/// `artifact` is `group:name:version`, and then `:jar:classifier` if it has one.
fn fetch_one(folders: &Folders, checksum: &str, artifact: &str) -> Result<PathBuf> {
    let name = artifact.split(':').skip(1).filter(|part| *part != "jar").collect::<Vec<_>>().join("-") + ".jar";
    let folder = folders.cache.join("bench");
    let file = folder.join(&name);
    let is_right = || fs::read(&file).is_ok_and(|bytes| hex(&Sha256::digest(bytes)) == checksum);
    if !is_right() {
        note(&format!("Downloading {name}"));
        fs::create_dir_all(&folder)?;
        let mut maven = Command::new("mvn");
        maven.args(["--batch-mode", "--quiet", COPY, "-DoutputDirectory=.", "-Dmdep.overWriteReleases=true"]);
        maven.arg(format!("-Dartifact={artifact}")).current_dir(&folder);
        let got = maven.output().context("This benchmark needs Maven")?;
        ensure!(got.status.success(), "Hunch could not download {name}. Check the internet connection.");
        ensure!(is_right(), "{name} is not the file that Hunch expects: its checksum differs.");
    }
    Ok(file)
}
