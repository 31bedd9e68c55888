//! Fetches the runtime's archives, and puts only a whole, compiled runtime in place.

use crate::python::archives;
use crate::python::layout::Layout;
use crate::python::pins::{self, Pin};
use anyhow::{Context, Result, ensure};
use hunch_system::{Cancelled, Folders, Job, disk, fingerprint, platform};
use std::fs;
use std::path::Path;
use std::process::Command;

const STAMP: &str = "hunch-pins";
/// Pytest colours only Python and diffs.
const NEVER_IMPORTED: &str = r"pygments.lexers.(?!(__init__|_mapping|python|diff)\.py)";

/// Uses the network only if the runtime is missing, or is that of another version of Hunch.
pub fn install_python(folders: &Folders, job: &Job) -> Result<()> {
    let place = folders.cache.join("python");
    if folders.resource("python") != place {
        return Ok(());
    }
    let platform = pins::this_platform()?;
    let (layout, pins) = (Layout::of(platform), pins::of(platform));
    let _only_set_up = disk::lock(&folders.cache.join("python.lock"))?;
    install(&pins, layout, &folders.cache.join("downloads/python"), &place, job, |stage| {
        compile(&stage.join(layout.interpreter()), &stage.join(layout.library()))
    })
}

fn install(
    pins: &[Pin],
    layout: Layout,
    downloads: &Path,
    place: &Path,
    job: &Job,
    finish: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let version = fingerprint(pins.iter().map(|pin| pin.checksum).collect::<String>());
    let is_current = fs::read_to_string(place.join(STAMP)).is_ok_and(|stamp| stamp == version);
    if is_current && place.join(layout.interpreter()).is_file() {
        return Ok(());
    }
    for pin in pins {
        job.stage("Downloading Python");
        // The others are too many and too small for a progress bar each.
        let is_large = ["python-", "ruff-"].iter().any(|start| pin.file().starts_with(start));
        let job = if is_large { job.clone() } else { job.silent() };
        hunch_download::file(pin.address, pin.checksum, &downloads.join(pin.file()), &job)?;
    }
    job.stage("Unpacking Python");
    // A fixed name, so that the next attempt clears up after one that was killed.
    let stage = place.with_added_extension("new");
    disk::remove(&stage)?;
    for pin in pins {
        archives::unpack(&downloads.join(pin.file()), layout, &stage, job).map_err(|error| match error {
            error if error.is::<Cancelled>() => error,
            error => error.context(format!("Hunch could not unpack {}. Check the free disk space", pin.file())),
        })?;
    }
    job.stage("Preparing Python");
    finish(&stage)?;
    disk::write(&stage.join(STAMP), version)?;
    disk::remove(place)?;
    disk::rename(&stage, place).map_err(|error| disk::explain("save", place, &error))?;
    disk::remove(downloads)
}

/// The runtime is never written to again. Bytecode that ignores dates stays good wherever it is copied.
fn compile(interpreter: &Path, library: &Path) -> Result<()> {
    let mut command = Command::new(interpreter);
    command.args(["-I", "-B", "-m", "compileall", "-q", "-f", "--invalidation-mode", "unchecked-hash"]);
    command.args(["-x", NEVER_IMPORTED, "-s"]).args([library, library]);
    platform::prepare(&mut command);
    let output = command.output().context("Hunch could not start the Python that it downloaded")?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "Hunch could not prepare Python: {}", said.trim());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_download::mock::{Server, checksum};
    use std::io::{Cursor, Write};

    fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
        zip.finish().unwrap().into_inner()
    }

    fn conda_package() -> Vec<u8> {
        let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
        header.set_mode(0o755);
        header.set_size(4);
        for path in ["bin/python3.14", "lib/libz.so.1.3", "lib/python3.14/idlelib/run.py", "info/licenses/LICENSE"] {
            tar.append_data(&mut header, path, &b"text"[..]).unwrap();
        }
        header.set_size(0);
        header.set_entry_type(tar::EntryType::Symlink);
        tar.append_link(&mut header, "lib/libz.so.1", "libz.so.1.3").unwrap();
        zipped("pkg-python.tar.zst", &zstd::encode_all(&tar.into_inner().unwrap()[..], 1).unwrap())
    }

    #[test]
    fn a_runtime_appears_only_when_whole_and_no_archive_is_fetched_twice() {
        let (conda, wheel) = (conda_package(), zipped("pytest/__init__.py", b""));
        let server = Server::of(&[("python-3.conda", &conda), ("pytest.whl", &wheel)], usize::MAX);
        let files = [("python-3.conda", &conda), ("pytest.whl", &wheel)]
            .map(|(name, bytes)| (format!("{}/{name}", server.address), checksum(bytes)));
        let pins = files.each_ref().map(|(address, checksum)| Pin { checksum, address });
        let cache = tempfile::tempdir().unwrap();
        let (place, downloads) = (cache.path().join("python"), cache.path().join("downloads"));
        let attempt = |pins: &[Pin], finished: Result<()>| {
            install(pins, Layout::of("linux-64"), &downloads, &place, &Job::quiet(), |_| finished)
        };

        assert!(attempt(&pins, Err(Cancelled.into())).is_err() && !place.exists());
        attempt(&pins, Ok(())).and_then(|()| attempt(&pins, Err(Cancelled.into()))).unwrap();
        assert_eq!(server.starts(), [0, 0]);
        let pytest = "lib/python3.14/site-packages/pytest/__init__.py";
        for file in ["bin/python", "lib/libz.so.1", "licences/python-3/LICENSE", pytest] {
            assert!(fs::symlink_metadata(place.join(file)).unwrap().is_file(), "{file}");
        }
        assert!(!place.join("lib/python3.14/idlelib").exists());
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 1);

        attempt(&pins[..1], Ok(())).unwrap();
        assert!(!place.join(pytest).exists(), "other pins replace the runtime");
    }
}
