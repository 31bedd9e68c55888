//! What only this benchmark needs from Maven Central, pinned by checksum.

use crate::bench::figures::note;
use anyhow::{Context, Result, ensure};
use hunch_system::{Folders, disk, hex};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PINNED: &str = include_str!("downloads.txt");
const CENTRAL: &str = "https://maven.central.example/maven2";

/// The files for one use, `pit` or `library`.
pub fn fetch(folders: &Folders, wanted: &str) -> Result<Vec<PathBuf>> {
    let rows = PINNED.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    rows.filter(|row| row[1] == wanted).map(|row| fetch_one(folders, row[0], row[2])).collect()
}

fn fetch_one(folders: &Folders, checksum: &str, path: &str) -> Result<PathBuf> {
    let name = path.rsplit('/').next().unwrap_or(path);
    let file = folders.cache.join("bench").join(name);
    let is_right = |bytes: &[u8]| hex(&Sha256::digest(bytes)) == checksum;
    if !fs::read(&file).is_ok_and(|bytes| is_right(&bytes)) {
        note(&format!("Downloading {name}"));
        let mut curl = Command::new("curl");
        curl.args(["--fail", "--silent", "--location", "--max-time", "300", &format!("{CENTRAL}/{path}")]);
        let got = curl.output().context("This benchmark needs curl")?;
        ensure!(got.status.success(), "Hunch could not download {name}. Check the internet connection.");
        ensure!(is_right(&got.stdout), "{name} is not the file that Hunch expects: its checksum differs.");
        disk::write(&file, got.stdout)?;
    }
    Ok(file)
}
