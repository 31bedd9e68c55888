//! The JDK, the jars and the runner, wherever they are installed, and the command that starts each part.

use anyhow::{Result, ensure};
use hunch_system::{Folders, fingerprint, platform};
use hunch_workers::{Host, Scratch};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use walkdir::WalkDir;

const JARS: &str = include_str!("../../../runner/jars.txt");

/// A user's own JVM options could lift the limits, load an agent or print on the channel.
const UNWANTED_VARIABLES: [&str; 4] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "CLASSPATH"];

/// One of the runner's two programs.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub options: &'static str,
    libraries: &'static str,
}

pub const SERVICE: Part = Part {
    name: "service",
    options: include_str!("../../../runner/service/jvm.options"),
    libraries: include_str!("../../../runner/service/libraries.txt"),
};

pub const WORKER: Part = Part {
    name: "worker",
    options: include_str!("../../../runner/worker/jvm.options"),
    libraries: include_str!("../../../runner/worker/libraries.txt"),
};

/// The SHA-256, the file's name and the Maven coordinates of every jar.
pub fn jars() -> impl Iterator<Item = [&'static str; 3]> {
    JARS.lines().filter_map(|line| line.split(' ').collect::<Vec<_>>().try_into().ok())
}

#[derive(Clone, Debug)]
pub struct Jvm {
    cache: PathBuf,
    jdk: PathBuf,
    jars: PathBuf,
    runner: PathBuf,
}

impl Jvm {
    pub fn new(folders: &Folders) -> Result<Jvm> {
        let jvm = Jvm::unchecked(folders);
        let needed = std::iter::once(("Java 25", jvm.tool("java")))
            .chain(jars().map(|[_, jar, _]| ("a Java library that it needs", jvm.jar(jar))))
            .chain([SERVICE, WORKER].map(|part| ("its test runner", jvm.program(part))));
        for (what, path) in needed {
            ensure!(path.is_file(), "Hunch cannot find {what} at {}. Run `hunch setup` to fetch it.", path.display());
            ensure!(
                platform::local_name(&path).is_some(),
                "Java cannot use {}, which has letters that this computer's language lacks. \
                 Move Hunch to a folder with a plain name, such as C:\\Hunch.",
                path.display()
            );
        }
        Ok(jvm)
    }

    /// Where everything is, or will be once it is installed.
    pub fn unchecked(folders: &Folders) -> Jvm {
        let [jdk, jars, runner] = ["jdk", "jars", "runner"].map(|name| folders.resource(name));
        Jvm { cache: folders.cache.clone(), jdk, jars, runner }
    }

    /// Such as `25.0.2`.
    pub fn version(&self) -> String {
        let release = fs::read_to_string(self.jdk.join("release")).unwrap_or_default();
        let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="));
        version.unwrap_or("unknown").trim_matches('"').into()
    }

    /// What contains student code on this computer, for `hunch doctor`.
    pub fn containment(&self) -> String {
        hunch_workers::describe("bytecode guard")
    }

    /// The `java` launcher, or with another `name` its sibling, such as `javac`.
    pub fn tool(&self, name: &str) -> PathBuf {
        self.jdk.join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn jar(&self, name: &str) -> PathBuf {
        self.jars.join(name)
    }

    pub fn jdk(&self) -> PathBuf {
        self.jdk.clone()
    }

    pub fn program(&self, part: Part) -> PathBuf {
        self.runner.join(format!("{}.jar", part.name))
    }

    pub fn libraries(&self, part: Part) -> impl Iterator<Item = PathBuf> {
        part.libraries.lines().map(|name| self.jar(name))
    }

    /// The JDK's ahead-of-time cache. It suits only these very files, so an installed copy records its own.
    fn recording(&self, part: Part) -> PathBuf {
        let program = self.program(part);
        if program.starts_with(&self.cache) {
            return program.with_extension("aot");
        }
        let stamp = fs::metadata(&program).and_then(|file| Ok((file.len(), file.modified()?))).ok();
        self.cache.join("recordings").join(format!(
            "{}-{}.aot",
            part.name,
            fingerprint(format!("{program:?}{stamp:?}"))
        ))
    }

    /// One rehearsal records the classes in use, which shortens every later start.
    /// A JVM that cannot record them still works, only more slowly.
    pub fn record(&self) {
        for part in [SERVICE, WORKER] {
            let recording = self.recording(part);
            let Some(folder) = recording.parent().filter(|_| !recording.exists()) else { continue };
            let Ok(stage) = fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder)) else { continue };
            let options = [temp_option(stage.path()), "-XX:AOTCacheOutput=new.aot".into()];
            let mut command = self.java(part, &options);
            command.current_dir(stage.path());
            command.arg("--rehearse").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            if command.status().is_ok_and(|status| status.success()) {
                let older = fs::read_dir(self.cache.join("recordings")).into_iter().flatten().flatten();
                let older = older.filter(|file| file.file_name().to_string_lossy().starts_with(part.name));
                older.for_each(|file| drop(fs::remove_file(file.path())));
                let _ = fs::rename(stage.path().join("new.aot"), &recording);
            }
        }
    }

    fn command(&self, part: Part, options: Option<&[String]>) -> Command {
        let recording = Some(self.recording(part)).filter(|path| path.exists());
        let option = recording.map_or("-Xshare:auto".into(), |path| format!("-XX:AOTCache={}", local(&path).display()));
        // With Windows's own, `%n` would give another verdict, and another mark, than elsewhere.
        self.java(part, &[options.unwrap_or_default(), &[option, "-Dline.separator=\n".into()]].concat())
    }

    fn java(&self, part: Part, options: &[String]) -> Command {
        let mut command = Command::new(local(&self.tool("java")));
        let jars = [self.program(part)].into_iter().chain(self.libraries(part));
        // It fails only for a path with the separator in it, and Java then says that it cannot find its class.
        let classpath = std::env::join_paths(jars.map(|jar| local(&jar)));
        command.args(part.options.lines()).args(options).arg("-cp").arg(classpath.unwrap_or_default());
        command.arg(format!("hunch.{}.Main", part.name));
        for variable in UNWANTED_VARIABLES {
            command.env_remove(variable);
        }
        platform::prepare(&mut command);
        command
    }
}

impl Host for Jvm {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn service_command(&self) -> Command {
        self.command(SERVICE, None)
    }

    fn worker_command(&self, scratch: &Scratch, is_loose: bool) -> Command {
        let options = [temp_option(&scratch.temp()), format!("-Dhunch.loose={is_loose}")];
        let mut command = self.command(WORKER, Some(&options));
        scratch.isolate(&mut command);
        command
    }

    fn scratch_folders(&self) -> PathBuf {
        self.cache.join("scratch")
    }

    fn runtime(&self) -> PathBuf {
        self.jdk()
    }

    /// Distributions keep a JDK's configuration in /etc, and link to it.
    fn readable(&self) -> Vec<PathBuf> {
        let folders = ["conf", "lib"].into_iter().filter(|_| cfg!(target_os = "linux"));
        let entries = folders.flat_map(|folder| WalkDir::new(self.jdk.join(folder))).flatten();
        let linked = entries.filter(|entry| entry.path_is_symlink()).map(|entry| entry.into_path());
        linked.chain([self.jars.clone(), self.runner.clone(), self.recording(WORKER)]).collect()
    }

    fn resource_folders(&self) -> &'static [&'static str] {
        &["src/test/resources", "src/main/resources"]
    }

    fn ran_out_of_memory(&self, last_words: &str) -> bool {
        last_words.contains("OutOfMemory")
    }
}

fn temp_option(folder: &Path) -> String {
    format!("-Djava.io.tmpdir={}", local(folder).display())
}

fn local(path: &Path) -> PathBuf {
    platform::local_name(path).unwrap_or_else(|| path.into())
}
