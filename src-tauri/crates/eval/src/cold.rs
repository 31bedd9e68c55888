//! `javac`, JUnit with the JaCoCo agent, and the formatter, each as a process of its own.
//! Nothing here is contained: the tests run with the user's rights, under only a time and a heap limit.

use anyhow::Result;
use hunch_java::Jvm;
use hunch_language::{Code, Source, Unit};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const DOES_NOT_COMPILE: &str = "the test does not compile";
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Toolchain(pub Jvm);

impl Toolchain {
    /// Only its time matters, so a source that does not parse is no error.
    pub fn format(&self, source: &Source) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut java = Command::new(self.0.tool("java"));
        finish(java.arg("-jar").arg(self.0.jar("google-java-format.jar")).arg(save(folder.path(), source)?)).map(drop)
    }

    /// The outcome, or why there is none.
    pub fn test(
        &self,
        unit: &Unit,
        code: &Code,
        test: &Source,
        helpers: &[Source],
    ) -> Result<Result<&'static str, &'static str>> {
        let folder = tempfile::tempdir()?;
        let (sources, classes) = (folder.path().join("sources"), folder.path().join("classes"));
        let saved = [test].into_iter().chain(&unit.sources).chain(helpers).map(|source| save(&sources, source));
        let saved = saved.collect::<Result<Vec<_>>>()?;
        let classpath = |first: PathBuf| std::env::join_paths([first].iter().chain(&unit.libraries));

        let mut javac = Command::new(self.0.tool("javac"));
        javac.args(["-proc:none", "-encoding", "UTF-8", "-d"]).arg(&classes).arg("-sourcepath").arg(&sources);
        if finish(javac.arg("-cp").arg(classpath(self.0.jar("junit.jar"))?).args(&saved[..2]))? != Some(0) {
            return Ok(Err(DOES_NOT_COMPILE));
        }

        let (agent, record) = (self.0.jar("jacoco-agent.jar"), folder.path().join("jacoco.exec"));
        let watched = code.target_classes.join(":");
        let mut java = Command::new(self.0.tool("java"));
        java.current_dir(&code.project).args(["-Xmx256m", "-Djava.awt.headless=true"]);
        java.arg(format!("-javaagent:{}=destfile={},includes={watched}", agent.display(), record.display()));
        java.arg("-jar").arg(self.0.jar("junit.jar")).args(["execute", "--fail-if-no-tests", "--details=none"]);
        Ok(match finish(java.arg("-cp").arg(classpath(classes)?).arg("-c").arg(class_name(test)))? {
            Some(0) => Ok("passed"),
            Some(1) => Ok("failed"),
            Some(_) => Err("JUnit ran no test"),
            None => Ok("stopped"),
        })
    }
}

pub fn class_name(source: &Source) -> String {
    format!("{}.{}", source.package, source.types[0]).trim_start_matches('.').into()
}

/// Where javac would look for it. Of two sources with one name, the first is kept.
fn save(root: &Path, source: &Source) -> Result<PathBuf> {
    let folder = root.join(source.package.replace('.', "/"));
    let path = folder.join(Path::new(&source.path).file_name().unwrap_or_default());
    if !path.exists() {
        fs::create_dir_all(folder)?;
        fs::write(&path, &source.text)?;
    }
    Ok(path)
}

/// The exit code, or None if it had to be killed.
fn finish(command: &mut Command) -> Result<Option<i32>> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let started = Instant::now();
    while child.try_wait()?.is_none() {
        if started.elapsed() > PATIENCE {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(child.wait()?.code())
}
