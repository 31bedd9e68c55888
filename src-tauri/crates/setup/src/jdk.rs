//! JDK 25: one that is on this computer, or else Temurin.

use anyhow::{Context, Result};
use hunch_java::Jvm;
use hunch_system::{Job, disk, platform};
use std::path::{Path, PathBuf};
use std::{env, fs};

const TEMURIN: &str = "25.0.1+8";

fn is_jdk(home: &Path) -> bool {
    let release = fs::read_to_string(home.join("release")).unwrap_or_default();
    let is_25 = ["JAVA_VERSION=\"25.", "JAVA_VERSION=\"25\""].iter().any(|start| release.contains(start));
    is_25 && home.join(format!("bin/javac{}", env::consts::EXE_SUFFIX)).is_file()
}

/// The JDKs in a folder of them. A Mac's is further in.
fn homes_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| [entry.path(), entry.path().join("Contents/Home")])
}

fn installed() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let javac = format!("javac{}", env::consts::EXE_SUFFIX);
    let on_path = env::split_paths(&path).filter_map(|folder| {
        Some(hunch_language::paths::canonical(&folder.join(&javac)).ok()?.ancestors().nth(2)?.to_owned())
    });
    let usual = platform::jdk_folders().into_iter().flat_map(|folder| homes_in(&folder));
    env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(on_path).chain(usual).find(|home| is_jdk(home))
}

pub fn install(jvm: &Jvm, job: &Job) -> Result<()> {
    let place = jvm.jdk();
    if is_jdk(&place) {
        return Ok(());
    }
    // It is missing, a link to a JDK that has gone, or another version.
    let _ = fs::remove_file(&place).or_else(|_| fs::remove_dir_all(&place));
    if installed().is_some_and(|home| platform::link_folder(&home, &place).is_ok()) {
        return Ok(());
    }
    let (flavour, ending) = platform::jdk_flavour().context(
        "Hunch cannot download JDK 25 for this computer. Install it, set JAVA_HOME to its folder, and try again.",
    )?;
    let (tag, version) = (TEMURIN.replace('+', "%2B"), TEMURIN.replace('+', "_"));
    let releases = "https://github.com/adoptium/temurin25-binaries/releases/download";
    fetch(&format!("{releases}/jdk-{tag}/OpenJDK25U-jdk_{flavour}_hotspot_{version}.{ending}"), &place, job)
}

fn fetch(address: &str, place: &Path, job: &Job) -> Result<()> {
    let published = hunch_download::text(&format!("{address}.sha256.txt"), job)?;
    let kept = place.with_extension("archive");
    hunch_download::file(address, published.split_whitespace().next().unwrap_or_default(), &kept, job)?;
    let archive = fs::File::open(&kept)?;
    job.stage("Unpacking the JDK");
    let stage = tempfile::tempdir_in(place.with_file_name(""))?;
    let unpacked = match address.ends_with(".zip") {
        true => zip::ZipArchive::new(archive).and_then(|mut zip| zip.extract(stage.path())).map_err(Into::into),
        false => tar::Archive::new(flate2::read::GzDecoder::new(archive)).unpack(stage.path()),
    };
    unpacked.context("Hunch could not unpack the JDK. Check the free disk space, and try again")?;
    let home =
        homes_in(stage.path()).find(|home| is_jdk(home)).with_context(|| format!("{address} holds no JDK 25."))?;
    disk::rename(home, place)?;
    disk::remove(&kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_download::mock::{Server, checksum};

    #[test]
    fn a_downloaded_jdk_is_checked_and_unpacked() {
        let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
        let javac = format!("jdk-25/bin/javac{}", env::consts::EXE_SUFFIX);
        for (path, text) in [("jdk-25/release", "JAVA_VERSION=\"25.0.1\""), (&javac, "")] {
            let mut header = tar::Header::new_gnu();
            header.set_size(text.len() as u64);
            header.set_mode(0o755);
            archive.append_data(&mut header, path, text.as_bytes()).unwrap();
        }
        let archive = archive.into_inner().unwrap().finish().unwrap();
        let sum = format!("{}  file\n", checksum(&archive));
        let server = Server::of(&[("jdk.tar.gz", &archive), (".sha256.txt", sum.as_bytes())], usize::MAX);
        let cache = tempfile::tempdir().unwrap();
        fetch(&format!("{}/jdk.tar.gz", server.address), &cache.path().join("jdk"), &Job::quiet()).unwrap();
        assert!(is_jdk(&cache.path().join("jdk")));
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 1);
    }
}
