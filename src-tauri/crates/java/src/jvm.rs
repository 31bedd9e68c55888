//! The JDK, jars and runner that set-up installed, and the command that starts each part.

use crate::containment;
use anyhow::{Result, ensure};
use hunch_system::Folders;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const JARS: &str = include_str!("../../../runner/jars.txt");

/// A user's own JVM options could lift the limits, load an agent or print on the channel.
const UNWANTED_VARIABLES: [&str; 4] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "CLASSPATH"];

#[derive(Clone, Debug)]
pub struct Jvm {
    cache: PathBuf,
}

impl Jvm {
    pub fn new(folders: &Folders) -> Result<Jvm> {
        let jvm = Jvm { cache: folders.cache.clone() };
        let jars = JARS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split(' ').nth(1));
        let runner = ["service.args", "service.jar", "worker.args", "worker.jar"];
        let needed = std::iter::once(("Java 25", jvm.java()))
            .chain(jars.map(|jar| ("a Java library that it needs", jvm.cache.join("jars").join(jar))))
            .chain(runner.map(|file| ("its test runner", jvm.cache.join("runner").join(file))));
        for (what, path) in needed {
            let place = path.display();
            ensure!(path.is_file(), "Hunch cannot find {what} at {place}. Start it with scripts/run to set that up.");
        }
        Ok(jvm)
    }

    /// Such as `25.0.2`.
    pub fn version(&self) -> String {
        let release = fs::read_to_string(self.cache.join("jdk/release")).unwrap_or_default();
        let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="));
        version.unwrap_or("unknown").trim_matches('"').into()
    }

    /// What contains student code on this computer, for `hunch doctor`.
    pub fn containment(&self) -> String {
        containment::describe()
    }

    /// The `java` launcher, or with another `name` its sibling, such as `javac`.
    pub fn tool(&self, name: &str) -> PathBuf {
        self.jdk().join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn jar(&self, name: &str) -> PathBuf {
        self.cache.join("jars").join(name)
    }

    pub(crate) fn jdk(&self) -> PathBuf {
        self.cache.join("jdk")
    }

    pub(crate) fn own_folders(&self) -> [PathBuf; 2] {
        [self.cache.join("jars"), self.cache.join("runner")]
    }

    pub(crate) fn scratch_folders(&self) -> PathBuf {
        self.cache.join("scratch")
    }

    fn java(&self) -> PathBuf {
        self.tool("java")
    }

    pub(crate) fn command(&self, part: &str, scratch: Option<&Path>) -> Command {
        let mut command = Command::new(self.java());
        if let Some(scratch) = scratch {
            command.current_dir(scratch).arg(format!("-Djava.io.tmpdir={}", scratch.display()));
        }
        command.arg(format!("@{}", self.cache.join("runner").join(format!("{part}.args")).display()));
        for variable in UNWANTED_VARIABLES {
            command.env_remove(variable);
        }
        containment::prepare(&mut command);
        command
    }
}
