//! The cards' tests without Hunch: plain `javac`, JUnit and PIT. Nothing here is contained.

use anyhow::{Result, ensure};
use hunch_eval::figures::timed;
use hunch_java::Jvm;
use hunch_java::render::helpers_beside;
use hunch_language::Source;
use hunch_system::disk;
use hunch_workspace::Target;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const SHUFFLED: &str = include_str!("Shuffled.java");

/// What another mutation tester made of the same tests.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rival {
    pub killed: usize,
    pub mutants: usize,
    pub ms: f64,
}

pub struct Outside<'a> {
    jvm: &'a Jvm,
    target: &'a Target,
    test_class: String,
    folder: TempDir,
}

impl<'a> Outside<'a> {
    pub fn compile(jvm: &'a Jvm, target: &'a Target, test: &Source) -> Result<Outside<'a>> {
        let test_class = target.beside(&test.types[0]);
        let outside = Outside { jvm, target, test_class, folder: tempfile::tempdir()? };
        let shuffled = Source { path: "Shuffled.java".into(), text: SHUFFLED.into(), ..Source::default() };
        let mut javac = outside.command("javac");
        javac.args(["-J-XX:TieredStopAtLevel=1", "-g", "-proc:none", "-encoding", "UTF-8", "-d", "classes", "-cp"]);
        javac.arg(outside.classpath(&[])?);
        for (at, source) in
            [test, &shuffled].into_iter().chain(&target.unit.sources).chain(&helpers_beside(&target.api)).enumerate()
        {
            let name = source.path.rsplit('/').next().unwrap_or_default();
            let path = outside.folder.path().join(format!("sources/{at}/{name}"));
            disk::write(&path, &source.text)?;
            javac.arg(path);
        }
        ensure!(javac.status()?.success(), "The cards of {} do not compile with plain javac.", target.file);
        for file in &target.code.data_files {
            // As in the worker, a data file is also a class path resource.
            for copy in [file.clone(), format!("classes/{file}")] {
                disk::write(&outside.folder.path().join(copy), fs::read(target.code.project.join(file))?)?;
            }
        }
        Ok(outside)
    }

    /// The failures in so many runs, which share one JVM and so its static state.
    pub fn shuffled(&self, runs: usize) -> Result<usize> {
        let mut java = self.command("java");
        java.args(["-XX:TieredStopAtLevel=1", "-cp"]).arg(self.classpath(&[])?);
        let status = java.args(["Shuffled", &self.test_class, &runs.to_string()]).status()?;
        Ok(status.code().map_or(runs, |failures| failures as usize))
    }

    /// With PIT's default settings, on classes that are compiled already. None if it refused to run.
    pub fn pit(&self, jars: &[PathBuf]) -> Result<Option<Rival>> {
        let asm = ["asm.jar", "asm-commons.jar", "asm-tree.jar", "asm-analysis.jar"].map(|jar| self.jvm.jar(jar));
        let mut java = self.command("java");
        java.arg("-cp").arg(self.classpath(&[jars, &asm].concat())?);
        java.arg("org.pitest.mutationtest.commandline.MutationCoverageReport");
        java.args(["--reportDir", "report", "--outputFormats", "CSV", "--sourceDirs", "sources"]);
        java.args(["--targetTests", &self.test_class, "--targetClasses", &self.target.code.target_classes.join(",")]);
        let (status, ms) = timed(|| java.status());
        let report = fs::read_to_string(self.folder.path().join("report/mutations.csv")).ok();
        let is_killed =
            |line: &&str| [",KILLED,", ",TIMED_OUT,", ",MEMORY_ERROR,"].iter().any(|end| line.contains(end));
        let succeeded = status?.success();
        Ok(report.filter(|_| succeeded).map(|report| Rival {
            killed: report.lines().filter(is_killed).count(),
            mutants: report.lines().count(),
            ms,
        }))
    }

    fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(self.jvm.tool(tool));
        command.current_dir(self.folder.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn classpath(&self, more: &[PathBuf]) -> Result<OsString> {
        let ours = [self.folder.path().join("classes"), self.jvm.jar("junit.jar")];
        Ok(std::env::join_paths(ours.iter().chain(&self.target.unit.libraries).chain(more))?)
    }
}
