//! Compiles the Java runner from the sources that are in the binary.

use anyhow::{Context, Result, ensure};
use hunch_java::{Jvm, Part, SERVICE, WORKER};
use hunch_system::{Job, disk, fingerprint, platform};
use include_dir::{Dir, File, include_dir};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runner/common/src");
static OF_SERVICE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runner/service/src");
static OF_WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../runner/worker/src");
/// The search judges output as a saved test does.
static PRINTED_TEXT: File = File::new("PrintedText.java", include_bytes!("../../../runner/helpers/PrintedText.java"));

fn sources(part: Part) -> Vec<&'static File<'static>> {
    let mut folders = vec![&COMMON, if part.name == SERVICE.name { &OF_SERVICE } else { &OF_WORKER }];
    let mut files = vec![&PRINTED_TEXT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "java")));
    }
    files
}

fn version(part: Part) -> String {
    fingerprint(sources(part).iter().map(|file| file.contents()).collect::<Vec<_>>().concat())
}

/// Only a runner that was built here has one.
fn stamp(jvm: &Jvm, part: Part) -> PathBuf {
    jvm.program(part).with_extension("built")
}

fn is_stale(jvm: &Jvm, part: Part) -> bool {
    fs::read_to_string(stamp(jvm, part)).is_ok_and(|built| built != version(part))
}

pub fn is_outdated(jvm: &Jvm) -> bool {
    [SERVICE, WORKER].into_iter().any(|part| is_stale(jvm, part))
}

pub fn build(jvm: &Jvm, job: &Job) -> Result<()> {
    for part in [SERVICE, WORKER].into_iter().filter(|&part| !jvm.program(part).exists() || is_stale(jvm, part)) {
        job.stage(&format!("Building the Java {}", part.name));
        let stage = tempfile::tempdir()?;
        let mut javac = Command::new(jvm.tool("javac"));
        javac
            .args(["-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", "classes", "-cp"])
            .arg(env::join_paths(jvm.libraries(part))?);
        // The service puts the recorder's hooks in javac's own trees.
        javac.args(part.options.lines().filter(|line| line.starts_with("--add-exports")));
        for file in sources(part) {
            disk::write(&stage.path().join(file.path()), file.contents())?;
            javac.arg(file.path());
        }
        let mut jar = Command::new(jvm.tool("jar"));
        jar.args(["--create", "--file", "new.jar", "-C", "classes", "."]);
        for mut command in [javac, jar] {
            platform::prepare(&mut command);
            let output =
                command.current_dir(stage.path()).output().context("Hunch could not start the JDK's compiler")?;
            ensure!(
                output.status.success(),
                "Hunch could not build its runner: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            );
        }
        // The recording of the old one is of no use, and there may be none.
        let _ = fs::remove_file(jvm.program(part).with_extension("aot"));
        disk::write(&jvm.program(part), fs::read(stage.path().join("new.jar"))?)?;
        disk::write(&stamp(jvm, part), version(part))?;
    }
    Ok(())
}
