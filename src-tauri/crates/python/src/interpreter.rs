//! CPython and the runner, wherever they are installed, and the command that starts each part.

use crate::embedded;
use anyhow::{Result, ensure};
use hunch_language::Stop;
use hunch_system::{Folders, platform};
use hunch_workers::{Host, Scratch};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Runs the package that the first argument names, from the folder that the second does.
const LAUNCH: &str = "import sys; name = sys.argv.pop(1); sys.path.insert(0, sys.argv.pop(1)); \
                      import runpy; runpy.run_module(name, run_name='__main__')";

#[derive(Clone, Debug)]
pub struct Interpreter {
    cache: PathBuf,
    home: PathBuf,
    runner: PathBuf,
}

impl Interpreter {
    pub fn new(folders: &Folders) -> Result<Interpreter> {
        let interpreter = Interpreter::unchecked(folders);
        let path = interpreter.executable();
        ensure!(path.is_file(), "Hunch cannot find Python at {}. Run `hunch setup` to fetch it.", path.display());
        embedded::unpack(&interpreter.runner, |stage| interpreter.precompile(stage))?;
        Ok(interpreter)
    }

    /// Where everything is, or will be once it is installed.
    pub fn unchecked(folders: &Folders) -> Interpreter {
        let (home, runner) = (folders.resource("python"), embedded::folder(&folders.cache));
        Interpreter { cache: folders.cache.clone(), home, runner }
    }

    pub fn home(&self) -> PathBuf {
        self.home.clone()
    }

    pub fn executable(&self) -> PathBuf {
        self.home.join(if cfg!(windows) { "python.exe" } else { "bin/python" })
    }

    pub fn ruff(&self) -> PathBuf {
        self.home.join(if cfg!(windows) { "ruff.exe" } else { "bin/ruff" })
    }

    /// Such as `3.14.8`. It really runs Python, since files that are present may still not run.
    pub fn version(&self) -> Option<String> {
        let output = self.command().arg("--version").stdin(Stdio::null()).output().ok()?;
        Some(String::from_utf8(output.stdout).ok()?.trim().strip_prefix("Python ")?.into())
    }

    /// What contains student code on this computer, for `hunch doctor`.
    pub fn containment(&self) -> String {
        hunch_workers::describe("audit hooks")
    }

    /// Python by itself, deaf to the user's own settings and packages, and writing no bytecode.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.executable());
        command.args(["-I", "-B"]);
        platform::prepare(&mut command);
        command
    }

    /// Shortens every start. Without it the runner still works.
    fn precompile(&self, folder: &Path) {
        let mut command = self.command();
        command.args(["-m", "compileall", "-q"]).arg(folder);
        let _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}

impl Host for Interpreter {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn service_command(&self) -> Command {
        let mut command = self.command();
        command.args(["-c", LAUNCH, "hunch_runner.service"]).arg(&self.runner);
        command
    }

    /// Not with `-I`, which would ignore the seed that gives a set of strings the same order in every run.
    fn worker_command(&self, scratch: &Scratch, is_loose: bool) -> Command {
        let mut command = Command::new(self.executable());
        command.args(["-s", "-P", "-B", "-c", LAUNCH, "hunch_runner.worker"]).arg(&self.runner);
        command.args(is_loose.then_some("--loose"));
        scratch.isolate(&mut command);
        command.env("PYTHONHASHSEED", "0");
        command
    }

    fn scratch_folders(&self) -> PathBuf {
        self.cache.join("scratch")
    }

    fn runtime(&self) -> PathBuf {
        self.home()
    }

    fn readable(&self) -> Vec<PathBuf> {
        vec![self.runner.clone()]
    }

    fn ran_out_of_memory(&self, last_words: &str) -> bool {
        last_words.contains("MemoryError")
    }

    fn farewell(&self, scratch: &Scratch) -> Option<Stop> {
        crate::farewell::stop_in(&String::from_utf8_lossy(&fs::read(scratch.farewell()).ok()?))
    }
}
